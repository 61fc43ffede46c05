#include "art/tiles/landscape.hpp"

#include <vector>

#include "base/hash.hpp"
#include "base/lists.hpp"
#include "recipe/globe.hpp"

namespace realmgen {
namespace {

constexpr std::array<Point, 8> compass{{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

/// A world with no climate has no moisture at all, and is green.
constexpr bool is_parched(int moisture) { return moisture > 0 && moisture < 72; }

/// Patches from about -40 to 40, which keep a level plain from being one flat colour. Three askew lattices hide each
/// other.
int dapple(Point at) {
    const auto patch = [](std::uint32_t seed, int x, int y) {
        return static_cast<int>(hash_point(seed, x / 12, y / 12) % 29) - 14;
    };
    return patch(1, 3 * at.x + at.y, 4 * at.y) + patch(2, 2 * at.x + 5, at.x + 3 * at.y) +
           patch(3, at.x + 2 * at.y, 3 * at.x + 7);
}

/// One of `count` shades from `first` on, by a height from 0 to 100.
Ground shade(Ground first, int count, int height) {
    return static_cast<Ground>(static_cast<int>(first) + std::clamp(height * count / 100, 0, count - 1));
}

}  // namespace

Landscape::Landscape(const WorldData& world)
    : world_(world),
      wraps_(wraps_east_west(world.recipe)),
      polar_rows_(polar_rows_of(world.recipe, world.extent.height)),
      own_tiles_(world) {
    constexpr int samples_a_side = 128;
    constexpr int extremes = 16;  // One tile in this many is left out at each end.
    const Extent grid{std::min(world.extent.width, samples_a_side), std::min(world.extent.height, samples_a_side)};
    std::array<std::vector<int>, terrain_count> heights;
    for_each_point(grid, [&](Point cell) {
        const Point at{cell.x * world.extent.width / grid.width, cell.y * world.extent.height / grid.height};
        heights[static_cast<int>(world.terrain[at])].push_back(world.elevation[at]);
    });
    for (int kind = 0; kind < terrain_count; ++kind) {
        std::vector<int>& sorted = heights[kind];
        if (sorted.empty()) continue;
        std::sort(sorted.begin(), sorted.end());
        const int cut = count_of(sorted) / extremes;
        ranges_[kind] = {sorted[cut], sorted[count_of(sorted) - 1 - cut] - sorted[cut] + 1};
    }
}

Point Landscape::brought_in(Point at) const { return wraps_ ? world_.extent.wrap(at) : world_.extent.clamp(at); }

int Landscape::height(Point at) const {
    at = nearest(at);
    const Range range = ranges_[static_cast<int>(world_.terrain[at])];
    return (world_.elevation[at] - range.low) * 100 / range.span;
}

Ground Landscape::ground(Point at) const {
    constexpr int foothill_height = 15;
    switch (terrain(at)) {
        case Terrain::grassland: return shade(Ground::lush_grass, 3, height(at) + dapple(at));
        case Terrain::forest: return Ground::forest_floor;
        case Terrain::mountain:
            if (polar_rows_[nearest(at).y] || sees(at, 2, Terrain::snow)) return Ground::old_snow;
            return height(at) < foothill_height ? Ground::scree : Ground::rock;
        case Terrain::hills: return is_parched(world_.moisture[nearest(at)]) ? Ground::dry_upland : Ground::upland;
        case Terrain::steppe: return shade(Ground::steppe, 2, 25 + height(at) / 2 + dapple(at));
        case Terrain::desert: return shade(Ground::sand, 2, height(at));
        case Terrain::swamp: return Ground::marsh;
        case Terrain::snow: return shade(Ground::old_snow, 2, height(at) + 15);
        default: return water_at(at);
    }
}

bool Landscape::sees(Point at, int distance, Terrain kind) const {
    if (is_inside(world_.extent, at, distance)) {
        const Terrain* const centre = &world_.terrain[at];
        int seen = 0;
        for (const Point step : compass) seen += centre[world_.extent.index(step) * distance] == kind ? 1 : 0;
        return seen > 0;
    }
    return any_of(compass, [&](Point step) {
        return terrain(at + Point{step.x * distance, step.y * distance}) == kind;
    });
}

/// Water beside land is always shallow, since the shore tiles are painted with shallows.
Ground Landscape::water_at(Point at) const {
    at = nearest(at);
    if (!all_around(world_.terrain, at, [](Terrain kind) { return is_water(kind); })) return Ground::shallows;
    const auto is_dry = [&](Point step) { return !wet(at + step); };
    if (wraps_ && world_.extent.on_edge(at) && any_of(compass, is_dry)) return Ground::shallows;
    return terrain(at) == Terrain::lake ? Ground::shoal : shade(Ground::shoal, 6, 100 - height(at));
}

}  // namespace realmgen
