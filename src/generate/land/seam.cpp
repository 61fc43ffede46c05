#include "generate/land/seam.hpp"

namespace realmgen {
namespace {

/// From 0 at the edge to 256 at the margin, without a crease at either.
int ease_inward(int inward, int margin) {
    const int part = std::clamp(inward * 256 / margin, 0, 256);
    return part * part * (768 - 2 * part) >> 16;
}

}  // namespace

void fade_toward_seam(Extent extent, std::span<int> row) {
    const int margin = seam_margin(extent) / 2;
    for (int x = 0; x < margin; ++x) {
        const int kept = ease_inward(x, margin);
        for (int* value : {&row[x], &row[extent.width - 1 - x]}) *value = *value * kept >> 8;
    }
}

void drown_margins(Field& land, std::uint64_t seed) {
    constexpr int ocean_floor = -9000;
    constexpr int highest_shoal = -4000;
    const auto [width, height] = land.extent();
    const int across = seam_margin(land.extent());
    const int down = height / 10 + 2;
    NoiseField wander(
        {.seed = seed, .cell_size = std::max(height / 6, 4), .octaves = 6, .gain_percent = 62, .wraps = true}, width);
    for (int y = 0; y < height; ++y) {
        const std::span<const std::uint16_t> bends = wander.row(y);
        const std::span<int> row = land.row(y);
        for (int x = 0; x < width; ++x) {
            if (row[x] <= ocean_floor) continue;
            // The margin's width wanders, so that no coast runs straight along it.
            const int shut = std::clamp(100 + centred(bends[x]) / 100, 10, 256);
            const auto openness = [shut](int inward, int margin) {
                return inward >= 2 * margin ? 256 : ease_inward(inward - margin * shut / 256, margin / 2 + 1);
            };
            const int kept = openness(std::min(x, width - 1 - x), across) * openness(std::min(y, height - 1 - y), down);
            const int drowned = std::min(ocean_floor + (row[x] - ocean_floor) / 3, highest_shoal);
            row[x] = drowned + ((row[x] - drowned) * (kept >> 8) >> 8);
        }
    }
}

void flood_seam(WorldData& world, int sea_level) {
    const auto surface = static_cast<std::uint16_t>(std::max(sea_level - 1, 0));
    for (int y = 0; y < world.extent.height; ++y) {
        for (const Point at : {Point{0, y}, Point{world.extent.width - 1, y}}) {
            world.terrain[at] = Terrain::sea;
            world.elevation[at] = std::min(world.elevation[at], surface);
        }
    }
}

}  // namespace realmgen
