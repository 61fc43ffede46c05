#include "generate/land/river_bed.hpp"

#include <algorithm>

namespace realmgen {

std::vector<Point> cut_bed(WorldData& world, const Course& course, std::vector<RiverCut>& cuts) {
    const Point mouth = course.back().at;
    const bool leaves_the_map = !holds_water(world, mouth);
    const std::uint16_t floor = leaves_the_map ? 0 : world.elevation[mouth];
    std::uint16_t level = UINT16_MAX;
    std::vector<Point> path;
    path.reserve(course.size());
    for (const auto [at, width] : course) {
        level = std::max(std::min(level, world.elevation[at]), floor);
        if (!holds_water(world, at)) {
            if (const RiverCut cut{at, world.elevation[at] - level}; cut.reach() > 0) cuts.push_back(cut);
            world.elevation[at] = level;
        }
        if (world.river[at] == 0) world.river_width[at] = static_cast<std::uint8_t>(width);
        path.push_back(at);
    }
    for (std::size_t k = 1; k < path.size(); ++k) {
        const int side = side_toward(path[k - 1], path[k]);
        world.river[path[k - 1]] |= side_bit(side);
        world.river[path[k]] |= side_bit(opposite_side(side));
    }
    for (int side = 0; leaves_the_map && side < 4; ++side) {
        if (world.extent.contains(mouth + side_steps[side])) continue;
        world.river[mouth] |= side_bit(side);
        break;
    }
    return path;
}

}  // namespace realmgen
