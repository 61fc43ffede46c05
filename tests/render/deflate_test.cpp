#include "formats/images/deflate.hpp"

#include <gtest/gtest.h>

#include <cstring>
#include <future>
#include <string>

#include "base/random.hpp"

namespace realmgen::test {
namespace {

std::string packed_piece(const std::string& piece) {
    std::string packed;
    deflate_pieces(
        1, [&](int /*piece*/, ByteSink feed) { feed(piece); }, [&](std::string_view bytes) { packed += bytes; });
    return packed;
}

// igzip can hash bits 16 to 47 of its address as if they were input. That shows once in some thousands of pieces, but
// every time in one that starts with those bits. Another thread has another heap, and so another address.
TEST(Deflate, TheBytesDoNotDependOnWhereThePackerLies) {
    Random random(1, "noise");
    std::string noise(300, '\0');
    for (char& byte : noise) byte = static_cast<char>(random.below(256));
    const std::string as_large_as_a_packer(90'000, ' ');
    const auto nearby = static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(as_large_as_a_packer.data()) >> 16);
    for (int offset = -32; offset <= 32; ++offset) {
        const std::uint32_t start = nearby + static_cast<std::uint32_t>(offset);
        std::memcpy(noise.data(), &start, sizeof start);
        std::string piece;
        for (int repeat = 0; repeat < 8; ++repeat) piece += noise + std::string(100, '\0');
        EXPECT_TRUE(packed_piece(piece) == std::async(std::launch::async, packed_piece, piece).get()) << offset;
    }
}

}  // namespace
}  // namespace realmgen::test
