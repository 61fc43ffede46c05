#include "generate/realms/effort.hpp"

#include <algorithm>

#include "algo/noise.hpp"
#include "base/runs.hpp"

namespace realmgen {
namespace {

constexpr int lake_effort = 60;
constexpr int mountain_effort = 36;
constexpr int mountain_crest_toll = 300;
constexpr int hill_crest_toll = 40;
constexpr int range_barrier = 400;
constexpr int bridgehead_reach = 2;

int river_toll(int width) { return 260 + 24 * width; }

/// Smooth factors for the terrain's cost, in sixteenths, so that borders wander on a plain too. The rows repeat.
Layer<std::uint8_t> make_unevenness(const WorldDraft& draft) {
    constexpr int period = 181;
    const Extent extent{draft.world.extent.width, std::min(draft.world.extent.height, period)};
    NoiseField noise({.seed = draft.random("regions").next64(), .cell_size = 13, .octaves = 2, .gain_percent = 70},
                     extent.width);
    Layer<std::uint8_t> factors(extent);
    for (int y = 0; y < extent.height; ++y) {
        const std::span<const std::uint16_t> values = noise.row(y);
        std::transform(values.begin(), values.end(), factors.row(y).begin(), [](int value) {
            return static_cast<std::uint8_t>(std::clamp(value / 512 - noise_midpoint / 512 + 22, 9, 44));
        });
    }
    return factors;
}

/// Higher than the ground on two opposite sides. Such tiles form lines along the ridges.
bool is_crest(const Layer<std::uint16_t>& elevation, Point at) {
    const auto beside = [&](int side) { return elevation[elevation.extent().clamp(at + side_steps[side])]; };
    return std::min(std::max(beside(0), beside(2)), std::max(beside(1), beside(3))) < elevation[at];
}

void survey_row(const WorldData& world, int y, std::span<const std::uint8_t> factors, std::span<std::int8_t> codes) {
    for_each_run(world.terrain.row(y), [&](int begin, int end, Terrain terrain) {
        if (terrain == Terrain::sea) return;
        if (terrain == Terrain::lake) return std::fill(&codes[begin], &codes[end - 1] + 1, MarchGround::sink);
        const int cost = terrain == Terrain::mountain ? mountain_effort : world.type_of(terrain).cost;
        for (int x = begin; x < end; ++x) {
            codes[x] = static_cast<std::int8_t>(std::min(cost * factors[x] / 16, MarchGround::exact_costs));
        }
        if (terrain != Terrain::mountain && terrain != Terrain::hills) return;
        const int toll = terrain == Terrain::mountain ? mountain_crest_toll : hill_crest_toll;
        for (int x = begin; x < end; ++x) {
            if (is_crest(world.elevation, {x, y})) codes[x] = MarchGround::code_of(codes[x] + toll);
        }
    });
    for_each_run(world.river_width.row(y), [&](int begin, int end, int width) {
        for (int x = begin; width != 0 && x < end; ++x) {
            if (!is_water(world.terrain[Point{x, y}])) codes[x] = MarchGround::code_of(river_toll(width));
        }
    });
}

/// A seat by a river holds both banks.
void open_bridgehead(const WorldData& world, Point seat, MarchGround& ground) {
    constexpr int side = 2 * bridgehead_reach + 1;
    for_each_point({side, side}, [&](Point offset) {
        const Point at = world.extent.clamp(seat + offset - Point{bridgehead_reach, bridgehead_reach});
        if (world.river[at] != 0 && !is_water(world.terrain[at])) ground[at] = plain_effort;
    });
}

}  // namespace

MarchGround survey_effort(const WorldDraft& draft) {
    const WorldData& world = draft.world;
    const Layer<std::uint8_t> factors = make_unevenness(draft);
    MarchGround ground(world.extent, lake_effort);
    for (int y = 0; y < world.extent.height; ++y) {
        survey_row(world, y, factors.row(y % factors.extent().height), ground.row(y));
    }
    for (const Region& region : world.regions) open_bridgehead(world, world.settlements[region.seat].at, ground);
    return ground;
}

int barrier_at(const WorldData& world, int tile) {
    if (world.terrain[tile] == Terrain::mountain) return range_barrier;
    return world.river_width[tile] != 0 ? river_toll(world.river_width[tile]) : 0;
}

}  // namespace realmgen
