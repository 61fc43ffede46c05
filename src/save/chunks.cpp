#include "save/chunks.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "base/errors.hpp"
#include "base/hash.hpp"

namespace realmgen {
namespace {

constexpr std::string_view magic = "REALMGEN";
constexpr std::uint32_t format_version = 1;
constexpr std::size_t tag_size = 4;

std::string_view as_text(ByteView bytes) { return {reinterpret_cast<const char*>(bytes.data()), bytes.size()}; }

}  // namespace

ChunkWriter::ChunkWriter() : file_(magic.begin(), magic.end()) { put_fixed(file_, format_version); }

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
    if (!as_text(file).starts_with(magic)) return bad_input("this is not a realmgen save: it does not start as one");
    const ByteView content = file.first(file.size() - sizeof(std::uint64_t));
    // The checksum comes first, so that a damaged version number is not taken for a newer format.
    if (ByteReader(file.last(sizeof(std::uint64_t))).take_fixed<std::uint64_t>() !=
        hash_bytes(std::as_bytes(content))) {
        return bad_input("the save is damaged or cut short: its checksum does not match. Restore it from a copy");
    }
    ByteReader reader(content);
    reader.take_bytes(magic.size());
    if (const auto version = reader.take_fixed<std::uint32_t>(); version > format_version) {
        return bad_input("the save has format version ", version, ", and this realmgen reads up to ", format_version,
                         "; upgrade realmgen");
    }
    std::vector<Chunk> chunks;
    while (reader.remaining() > 0) {
        const std::string_view tag = as_text(reader.take_bytes(tag_size));
        chunks.push_back({tag, reader.take_bytes(reader.take_fixed<std::uint64_t>())});
    }
    if (reader.failed()) return bad_input("the save is damaged: a chunk runs past its end");
    return chunks;
}

}  // namespace realmgen
