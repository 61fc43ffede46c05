// The container of a .realm file: a header, tagged chunks and one checksum. See docs/save-format.md.
#pragma once

#include <string_view>
#include <vector>

#include "base/bytes.hpp"
#include "base/lists.hpp"
#include "realmgen/result.hpp"

namespace realmgen {

struct Chunk {
    std::string_view tag;  ///< Four bytes.
    ByteView bytes;
};

class ChunkWriter {
public:
    explicit ChunkWriter(std::uint32_t format_version = 1);

    /// Calls write(bytes), which appends the chunk's content.
    template <class Write>
    void add(std::string_view tag, Write write) {
        const std::size_t start = open(tag);
        write(file_);
        close(start);
    }

    Bytes finish() &&;

private:
    std::size_t open(std::string_view tag);
    void close(std::size_t start);

    Bytes file_;
};

inline auto find_chunk(const std::vector<Chunk>& chunks, std::string_view tag) {
    return find_if(chunks, [tag](const Chunk& chunk) { return chunk.tag == tag; });
}

/// The chunks are views into `file`, and no two have the same tag.
Result<std::vector<Chunk>> read_chunks(ByteView file);

}  // namespace realmgen
