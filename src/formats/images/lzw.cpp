#include "formats/images/lzw.hpp"

#include <cassert>
#include <vector>

namespace realmgen {
namespace {

/// Packs codes of any width, the lowest bit first.
class CodeWriter {
public:
    void write(int code, int width) {
        pending_ |= static_cast<std::uint32_t>(code) << pending_bits_;
        for (pending_bits_ += width; pending_bits_ >= 8; pending_bits_ -= 8, pending_ >>= 8)
            bytes_ += static_cast<char>(pending_);
    }

    std::string finish() {
        if (pending_bits_ > 0) bytes_ += static_cast<char>(pending_);
        return std::move(bytes_);
    }

private:
    std::string bytes_;
    std::uint32_t pending_ = 0;
    int pending_bits_ = 0;
};

}  // namespace

std::string pack_lzw(std::span<const std::uint8_t> indices, int index_bits) {
    assert(!indices.empty());
    constexpr int most_codes = 4096;
    const int clear_code = 1 << index_bits;
    const int end_code = clear_code + 1;
    // For each code and each index that may follow it: the code of the two together, or 0.
    std::vector<std::uint16_t> longer(std::size_t{most_codes} << index_bits);
    std::vector<int> filled;  // The places in `longer` that are set, since clearing all of it would take long.
    int next_code = end_code + 1;
    int width = index_bits + 1;

    CodeWriter writer;
    const auto write_string = [&](int code) {
        writer.write(code, width);
        if (next_code == 1 << width && next_code < most_codes) ++width;
    };
    writer.write(clear_code, width);
    int code = indices.front();
    for (const std::uint8_t index : indices.subspan(1)) {
        const int place = index * most_codes + code;
        if (longer[place] != 0) {
            code = longer[place];
            continue;
        }
        write_string(code);
        code = index;
        if (next_code < most_codes) {
            longer[place] = static_cast<std::uint16_t>(next_code++);
            filled.push_back(place);
            continue;
        }
        writer.write(clear_code, width);
        for (const int used : filled) longer[used] = 0;
        filled.clear();
        next_code = end_code + 1;
        width = index_bits + 1;
    }
    write_string(code);
    writer.write(end_code, width);
    return writer.finish();
}

}  // namespace realmgen
