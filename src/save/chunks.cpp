#include "save/chunks.hpp"

#include <cassert>
#include <cstring>
#include <utility>

#include "base/errors.hpp"
#include "base/hash.hpp"

namespace realmgen {
namespace {

constexpr std::string_view magic = "REALMGEN";
constexpr std::uint32_t newest_format = 2;
constexpr std::size_t tag_size = 4;
constexpr std::size_t most_chunks = 1000;

std::string_view as_text(ByteView bytes) { return {reinterpret_cast<const char*>(bytes.data()), bytes.size()}; }

/// Gives what lies between the magic word and the checksum.
Result<ByteView> checked_content(ByteView file) {
    if (file.empty()) return bad_input("the save is damaged or cut short: it is empty. Restore it from a copy");
    if (!as_text(file).starts_with(magic.substr(0, file.size())))
        return bad_input("this is not a realmgen save: it does not start as one");
    if (file.size() >= magic.size() + sizeof(std::uint64_t)) {
        const ByteView summed = file.first(file.size() - sizeof(std::uint64_t));
        if (ByteReader(file.subspan(summed.size())).take_fixed<std::uint64_t>() == hash_bytes(std::as_bytes(summed)))
            return summed.subspan(magic.size());
    }
    return bad_input("the save is damaged or cut short: its checksum does not match. Restore it from a copy");
}

}  // namespace

ChunkWriter::ChunkWriter(std::uint32_t format_version) : file_(magic.begin(), magic.end()) {
    put_fixed(file_, format_version);
}

std::size_t ChunkWriter::open(std::string_view tag) {
    assert(tag.size() == tag_size);
    file_.insert(file_.end(), tag.begin(), tag.end());
    put_fixed(file_, std::uint64_t{0});
    return file_.size();
}

void ChunkWriter::close(std::size_t start) {
    const std::uint64_t length = file_.size() - start;
    std::memcpy(&file_[start - sizeof length], &length, sizeof length);
}

Bytes ChunkWriter::finish() && {
    put_fixed(file_, hash_bytes(std::as_bytes(ByteView(file_))));
    return std::move(file_);
}

Result<std::vector<Chunk>> read_chunks(ByteView file) {
    // The checksum comes first, so that a damaged version number is not taken for a newer format.
    const Result<ByteView> content = checked_content(file);
    if (!content) return content.error();
    ByteReader reader(*content);
    const auto version = reader.take_fixed<std::uint32_t>();
    if (version == 0) return bad_input("the save is damaged: it has no format version");
    if (version > newest_format) {
        return bad_input("the save has format version ", version, ", and this realmgen reads up to ", newest_format,
                         "; upgrade realmgen");
    }
    std::vector<Chunk> chunks;
    while (reader.remaining() > 0) {
        if (chunks.size() == most_chunks)
            return bad_input("the save is damaged: it has more than ", most_chunks, " chunks");
        const std::string_view tag = as_text(reader.take_bytes(tag_size));
        if (find_chunk(chunks, tag) != chunks.end()) return bad_input("the save is damaged: two chunks have one tag");
        chunks.push_back({tag, reader.take_bytes(reader.take_fixed<std::uint64_t>())});
    }
    if (reader.failed()) return bad_input("the save is damaged: a chunk runs past its end");
    return chunks;
}

}  // namespace realmgen
