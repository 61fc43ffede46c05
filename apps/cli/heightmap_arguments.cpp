// The flag that sizes a heightmap.
#include "arguments.hpp"
#include "base/errors.hpp"
#include "formats/heightmaps/heightmap_file.hpp"
#include "formats/heightmaps/heightmap_writer.hpp"

namespace realmgen::cli {

Result<Extent> choose_heightmap_size(const OutputArguments& arguments, Extent map) {
    if (!arguments.height_size) return map;
    const std::string text = lower_case(trim(*arguments.height_size));
    if (text == "unity") return unity_heightmap_size(map);
    if (text == "unreal") return unreal_heightmap_size(map);
    const auto [across, down] = split_size(text);
    const std::uint64_t width = parse_digits(trim(across)).value_or(0);
    const std::uint64_t height = parse_digits(trim(down)).value_or(0);
    if (std::min(width, height) < 2 || std::max(width, height) > longest_heightmap_side) {
        return bad_input("--height-size ", *arguments.height_size,
                         ": use unity, unreal, N or WxH, with sides from 2 to ", longest_heightmap_side);
    }
    return Extent{static_cast<int>(width), static_cast<int>(height)};
}

}  // namespace realmgen::cli
