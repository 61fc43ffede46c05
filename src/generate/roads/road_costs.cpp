#include "generate/roads/road_costs.hpp"

#include <algorithm>
#include <cstdlib>

#include "algo/noise.hpp"
#include "base/integer_math.hpp"
#include "shaping/road_network.hpp"
#include "world/movement.hpp"

namespace realmgen {
namespace {

// A tile of grassland costs 20.
constexpr int mountain_cost = 150;
constexpr int shallows_cost = 40;  ///< Added beside a shore, so that ferries stand out to sea.
constexpr int beach_cost = 8;      ///< Added beside water, so that roads keep a little inland.
constexpr int embarking_cost = 320;
constexpr int bridge_cost = 70;
constexpr int bridge_cost_per_width = 12;
constexpr int river_bend_cost = 70;  ///< A bridge on a bend would have to turn a corner.
constexpr int along_river_cost = 400;
constexpr int usual_slope_cost = 12;
constexpr int steepest_slope_cost = 160;
constexpr int most_wandering_cost = 40;  ///< Noise must not make a ridge as cheap as its pass.
constexpr int dearest_kept_road = 70;    ///< A pass or bridge is paid for only once.
constexpr int beside_road_cost = 24;

constexpr int east = 1;
constexpr int south = 2;
constexpr int block_side = CorridorSearch::block_side;
constexpr int surveyed_tiles = block_side * block_side;
constexpr int most_top_cells = 128 * 128;
constexpr int wander_side = 64;

/// Smooth factors on the cost of land, in 128ths. Without them a road over a plain would be ruled.
Layer<std::uint8_t> make_wander(std::uint64_t seed) {
    constexpr int reach = 64;
    NoiseField noise({.seed = seed, .cell_size = 9, .octaves = 2, .gain_percent = 60}, wander_side);
    Layer<int> raw({wander_side, wander_side});
    int total = 0;
    for (int y = 0; y < wander_side; ++y) {
        const std::span<const std::uint16_t> row = noise.row(y);
        for (int x = 0; x < wander_side; ++x) total += std::abs(raw[Point{x, y}] = row[x] - noise_midpoint);
    }
    const int spread = 1 + 5 * total / (2 * raw.extent().area());
    Layer<std::uint8_t> wander(raw.extent());
    for (int index = 0; index < raw.extent().area(); ++index)
        wander[index] = static_cast<std::uint8_t>(128 + std::clamp(raw[index] * reach / spread, -reach, reach));
    return wander;
}

/// Folds a coordinate back and forth over the wander map, which so repeats without a seam.
constexpr int mirrored(int value) { return ((value & wander_side) != 0 ? ~value : value) & (wander_side - 1); }

constexpr std::uint16_t capped(int cost) {
    return static_cast<std::uint16_t>(std::min(cost, CorridorSearch::dearest_step));
}

bool any_link_near(const Layer<std::uint8_t>& links, Point corner) {
    const Point first = links.extent().clamp(corner - Point{1, 1});
    const Point last = links.extent().clamp(corner + Point{block_side + 1, block_side + 1});
    int any = 0;
    for (int y = first.y; y <= last.y; ++y) {
        for (const std::uint8_t mask : links.row(y).subspan(first.x, last.x - first.x + 1)) any |= mask;
    }
    return any != 0;
}

}  // namespace

RoadCosts::RoadCosts(const WorldDraft& draft)
    : world_(draft.world), wander_(make_wander(draft.random("roads").next64())) {
    for (int kind = 0; kind < terrain_count; ++kind) {
        const TerrainType& type = world_.terrain_types[kind];
        terrain_costs_[kind] = type.passable ? type.cost + 2 * type.road_cost : mountain_cost;
    }
    for (Extent size = world_.extent; size.area() > most_top_cells || coarse_.empty();) {
        size = {divide_up(size.width, block_side), divide_up(size.height, block_side)};
        coarse_.push_back({Layer<CellSample>(size), Layer<std::uint8_t>(size)});
    }
    measure_land();
}

/// Slopes are judged against the map's own, since they depend on its size and its method.
void RoadCosts::measure_land() {
    const int stride = 1 + square_root(world_.extent.area()) / 96;
    std::int64_t samples = 0;
    std::int64_t walkable = 0;
    std::int64_t rise = 0;
    for (int y = 0; y + 1 < world_.extent.height; y += stride) {
        for (int x = 0; x + 1 < world_.extent.width; x += stride, ++samples) {
            if (!is_passable(world_.terrain[Point{x, y}])) continue;
            ++walkable;
            rise += std::abs(world_.elevation[Point{x, y}] - world_.elevation[Point{x + 1, y}]);
        }
    }
    walkable_land_ = scale(world_.extent.area(), walkable, samples);
    climb_cost_ = scale(usual_slope_cost << 16, walkable, std::max(rise, 16 * walkable) + 1);
}

void RoadCosts::add_road(std::span<const Point> path) {
    for (int level = 1; level < level_count(); ++level) {
        for (std::size_t step = 1; step < path.size(); ++step) {
            const Point a = cell_of(path[step - 1], level);
            const Point b = cell_of(path[step], level);
            if (a != b) add_link(coarse_[level - 1].links, a, b);
        }
    }
}

inline int RoadCosts::tile_cost(int tile) const {
    const int cost = terrain_costs_[static_cast<std::size_t>(world_.terrain[tile])];
    const int river = world_.river[tile];
    if (river == 0) return cost;
    const bool straight = river == (link_north | link_south) || river == (link_east | link_west);
    return cost + bridge_cost + bridge_cost_per_width * world_.river_width[tile] + (straight ? 0 : river_bend_cost);
}

RoadCosts::Patch RoadCosts::tile_patch(Point corner, int water_cost) const {
    // One bit for each tile of the patch and of a ring around it, which tells the shores at once.
    constexpr int ring_side = patch.width + 2;
    std::uint64_t wet = 0;
    for_each_point({ring_side, ring_side}, [&](Point at) {
        const bool water = is_water(world_.terrain[world_.extent.clamp(corner + at - Point{1, 1})]);
        wet |= std::uint64_t{water} << (at.y * ring_side + at.x);
    });
    const std::uint64_t shores =
        (wet ^ wet << 1) | (wet ^ wet >> 1) | (wet ^ wet << ring_side) | (wet ^ wet >> ring_side);
    Patch grounds;
    for_each_point(patch, [&](Point at) {
        const int bit = (at.y + 1) * ring_side + at.x + 1;
        const int tile = world_.extent.index(world_.extent.clamp(corner + at));
        const auto shore = static_cast<int>(shores >> bit & 1);
        grounds[patch.index(at)] = (wet >> bit & 1) != 0
                                       ? Ground{0, water_cost + shore * shallows_cost, true}
                                       : Ground{world_.elevation[tile], tile_cost(tile) + shore * beach_cost, false};
    });
    return grounds;
}

RoadCosts::CellSample RoadCosts::sample_cell(int level, Point cell) const {
    const int stride = 1 << cell_bits(level - 1);
    const Point first{(cell.x << cell_bits(level)) + stride / 2, (cell.y << cell_bits(level)) + stride / 2};
    int cost = 0;
    int height = 0;
    int dry = 0;
    for_each_point({block_side, block_side}, [&](Point sample) {
        const int tile = world_.extent.index(world_.extent.clamp(first + Point{sample.x * stride, sample.y * stride}));
        if (is_water(world_.terrain[tile])) return;
        cost += tile_cost(tile);
        height += world_.elevation[tile];
        ++dry;
    });
    CellSample found{static_cast<std::uint16_t>(height / std::max(dry, 1)), 0, 0};
    found.dry_cost = static_cast<unsigned>(cost / surveyed_tiles) & 0x7FFU;
    found.wet_tiles = static_cast<unsigned>(surveyed_tiles - dry) & 0x1FU;
    return found;
}

RoadCosts::Patch RoadCosts::cell_patch(int level, Point corner, int water_cost) {
    Layer<CellSample>& samples = coarse_[level - 1].samples;
    Patch grounds;
    for_each_point(patch, [&](Point at) {
        const Point cell = samples.extent().clamp(corner + at);
        CellSample& known = samples[cell];
        if (known.dry_cost == 0 && known.wet_tiles == 0) known = sample_cell(level, cell);
        grounds[patch.index(at)] = {known.height, known.dry_cost + known.wet_tiles * water_cost / surveyed_tiles,
                                    3 * known.wet_tiles > 2 * surveyed_tiles};
    });
    return grounds;
}

void RoadCosts::add_wander(int level, Point corner, Patch& grounds) const {
    const Point noise_origin = corner + Point{23 * level, 41 * level};
    for_each_point(patch, [&](Point at) {
        Ground& ground = grounds[patch.index(at)];
        const int factor = wander_[Point{mirrored(noise_origin.x + at.x), mirrored(noise_origin.y + at.y)}];
        ground.cost += ground.wet ? 0 : std::min(ground.cost, most_wandering_cost) * (factor - 128) / 128;
    });
}

inline int RoadCosts::open_step_cost(int level, Ground a, Ground b) const {
    const int cost = (a.cost + b.cost) / 2;
    if (a.wet != b.wet) return cost + (embarking_cost >> cell_bits(level));
    const std::int64_t climb = std::int64_t{std::abs(a.height - b.height)} * climb_cost_ >> (16 + cell_bits(level));
    return cost + (a.wet ? 0 : static_cast<int>(std::min<std::int64_t>(climb, steepest_slope_cost)));
}

int RoadCosts::step_cost_near_road(int level, Point at, int side, int open_cost, int reuse_percent) const {
    const Layer<std::uint8_t>& road = links(level);
    const Point next = at + side_steps[side];
    if (!road.extent().contains(at) || !road.extent().contains(next)) return open_cost;
    if (has_link(road, at, side)) return 1 + std::min(open_cost, dearest_kept_road) * reuse_percent / 100;
    const int beside = (is_beside_road(road, at) ? 1 : 0) + (is_beside_road(road, next) ? 1 : 0);
    return open_cost + beside * beside_road_cost / 2 + (level == 0 ? parallel_cost(road, at, side) : 0);
}

CorridorSearch::BlockCosts RoadCosts::price(int level, Point corner, RoadStyle style) {
    Patch grounds = level == 0 ? tile_patch(corner, style.water_cost) : cell_patch(level, corner, style.water_cost);
    add_wander(level, corner, grounds);
    const bool near_river = level == 0 && any_link_near(world_.river, corner);
    const bool near_road = any_link_near(links(level), corner);
    CorridorSearch::BlockCosts costs;
    for_each_point({block_side, block_side}, [&](Point offset) {
        const Point at = corner + offset;
        const int index = patch.index(offset);
        int to_east = open_step_cost(level, grounds[index], grounds[index + 1]);
        int to_south = open_step_cost(level, grounds[index], grounds[index + patch.width]);
        if (near_river) {
            to_east += has_link(world_.river, at, east) ? along_river_cost : 0;
            to_south += has_link(world_.river, at, south) ? along_river_cost : 0;
        }
        if (near_road) {
            to_east = step_cost_near_road(level, at, east, to_east, style.reuse_percent);
            to_south = step_cost_near_road(level, at, south, to_south, style.reuse_percent);
        }
        costs[offset.y * block_side + offset.x] = {capped(to_east), capped(to_south)};
    });
    return costs;
}

}  // namespace realmgen
