// The readers of heightmaps. A file that starts as a PNG or a JPEG is read as one, and any other as raw samples.
#include <algorithm>
#include <array>

#include "formats/heightmaps/heightmap_file.hpp"
#include "formats/images/deflate.hpp"
#include "fuzz/core/field_mutator.hpp"
#include "fuzz/core/use.hpp"
#include "fuzz/formats/given_file.hpp"
#include "fuzz/target.hpp"
#include "realmgen/generate.hpp"

#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace realmgen::fuzz {
namespace {

constexpr std::string_view png_signature = "\x89PNG\r\n\x1A\n";

std::string big_endian(std::uint32_t number) {
    std::string bytes;
    for (const int shift : {24, 16, 8, 0}) bytes += static_cast<char>(number >> shift);
    return bytes;
}

/// With no checksum yet.
std::string png_chunk(std::string_view type, std::string_view content) {
    return concat(big_endian(count_of(content)), type, content, big_endian(0));
}

Bytes mend_png(Bytes file) {
    std::string text(file.begin(), file.end());
    for (std::size_t at = png_signature.size(); text.starts_with(png_signature) && at + 12 <= text.size();) {
        std::size_t length = 0;
        for (const std::uint8_t byte : text.substr(at, 4)) length = length << 8 | byte;
        if (length > text.size() - at - 12) break;
        text.replace(at + 8 + length, 4, big_endian(extend_crc32(0, text.substr(at + 4, length + 4))));
        at += length + 12;
    }
    return bytes_of_text(text);
}

/// Of any colour type, depth and interlacing. Each byte is a sound filter type, so it is no matter where rows begin.
Bytes random_png(Random& random) {
    struct Kind {
        char color_type;
        char depth;
    };
    constexpr std::array<Kind, 12> kinds{
        {{0, 1}, {0, 2}, {0, 4}, {0, 8}, {0, 16}, {2, 8}, {2, 16}, {3, 2}, {3, 8}, {4, 16}, {6, 8}, {6, 16}}};
    const Kind kind = random.pick(kinds);
    std::string header;
    for (int side = 0; side < 2; ++side)
        header += big_endian(random.chance(90) ? random.between(1, 20) : static_cast<int>(awkward_number(random)));
    header += {kind.depth, kind.color_type, 0, 0, static_cast<char>(random.below(2))};
    std::string rows(random.chance(90) ? 3300 : random.below(3300), '\0');
    for (char& byte : rows) byte = static_cast<char>(random.below(5));
    std::string packed;
    deflate_pieces(
        1, [&](int /*piece*/, ByteSink feed) { feed(rows); }, [&](std::string_view bytes) { packed += bytes; });
    const std::string palette = kind.color_type == 3 ? png_chunk("PLTE", "abcRGB123xyz") : "";
    const std::string_view extra = random.pick(std::array{"tEXt", "zTXt", "iCCP", "tRNS", "gAMA", "sBIT", "eXIf"});
    return mend_png(bytes_of_text(concat(png_signature, png_chunk("IHDR", header), palette,
                                         png_chunk(extra, std::string("a\0\0", 3) + packed.substr(0, random.below(9))),
                                         png_chunk("IDAT", packed), png_chunk("IEND", ""))));
}

/// A slope above a flat floor, turned on its side by Exif.
Bytes sloping_jpeg(int channels, int quality) {
    constexpr int side = 20;
    constexpr std::string_view exif{
        "\xFF\xE1\0\x1E"
        "Exif\0\0II*\0\x08\0\0\0\1\0\x12\1\3\0\1\0\0\0\6\0\0\0",
        32};
    Bytes pixels(std::size_t{side} * side * channels);
    for (std::size_t at = pixels.size() / 2; at < pixels.size(); ++at) pixels[at] = static_cast<std::uint8_t>(at / 5);
    std::string file;
    const auto append = [](void* text, void* data, int size) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(data), size);
    };
    stbi_write_jpg_to_func(append, &file, side, side, channels, pixels.data(), quality);
    return bytes_of_text(file.insert(2, exif));
}

Result<Heightmap> read_image(ByteView file) {
    const bool is_image = !file.empty() && (file[0] == static_cast<std::uint8_t>(png_signature[0]) || file[0] == 0xFF);
    const std::string name = is_image ? "land.png" : "land.r16";
    return read_heightmap({.file = name}, {}, edition_numbered(latest_edition), MemoryHost(name, file));
}

bool run_heightmap(ByteView file) {
    const Result<Heightmap> image = read_image(file);
    if (!image) return refused(image.error());
    const Recipe recipe{.settings = {{"map.width", "20"}, {"map.height", "16"}, {"settlements.capitals", "2"}},
                        .heightmap = *image};
    Random random = choices_for(file);
    if (const Result<World> world = generate(recipe)) use_world(*world, random);
    return true;
}

std::vector<Bytes> heightmap_seeds() {
    std::vector<Bytes> files{bytes_of_text("Sixteen samples of sixteen bits."), sloping_jpeg(1, 95),
                             sloping_jpeg(3, 50)};
    for (Random random(1, "images"); files.size() < 14;) {
        Bytes file = random_png(random);
        if (read_image(file)) files.push_back(std::move(file));
    }
    return files;
}

Bytes mutate_heightmap(Bytes file, Random& random) {
    return random.chance(50) ? random_png(random) : change_bytes(std::move(file), random);
}

}  // namespace

Target heightmap_target() { return {"heightmap", heightmap_seeds, mutate_heightmap, run_heightmap, mend_png}; }

}  // namespace realmgen::fuzz
