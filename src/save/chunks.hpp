// The container of a .realm file: a header, tagged chunks and one checksum. See docs/save-format.md.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "base/bytes.hpp"
#include "base/status.hpp"

namespace realmgen {

struct Chunk {
    std::string_view tag;  ///< Four bytes.
    ByteView bytes;
};

class ChunkWriter {
public:
    ChunkWriter();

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

/// The chunks are views into `file`.
Result<std::vector<Chunk>> read_chunks(ByteView file);

}  // namespace realmgen
