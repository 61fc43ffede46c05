// A PNG as greys.
#include "formats/heightmaps/image_samples.hpp"
#include "formats/images/png_reader.hpp"

namespace realmgen {
namespace {

/// The weights of ITU-R BT.709. They add up to 65536, so a grey keeps its value.
constexpr std::uint16_t luminance(std::uint16_t red, std::uint16_t green, std::uint16_t blue) {
    return static_cast<std::uint16_t>((13933U * red + 46871U * green + 4732U * blue + 32768U) >> 16);
}

}  // namespace

Result<Samples> decode_png(std::span<const std::uint8_t> bytes) {
    if (!is_png(bytes))
        return bad_input("a heightmap is a PNG, a JPEG or a raw .r16 or .raw file, and this is none of those");
    Samples samples;
    const auto start = [&](Extent size, const std::string& sea_level) {
        samples = {size, std::vector<std::uint16_t>(size.area()), {}, sea_level};
    };
    const auto take_row = [&](int y, std::span<const WidePixel> row) {
        std::size_t at = samples.size.index({0, y});
        for (const auto& [red, green, blue, alpha] : row) samples.set(at++, luminance(red, green, blue), alpha);
    };
    if (const Status read = read_png(bytes, longest_heightmap_side, {start, take_row, sea_level_keyword}); !read)
        return read.error();
    return samples;
}

}  // namespace realmgen
