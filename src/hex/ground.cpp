// Each hex's terrain, and the ways on foot over it.
#include <algorithm>
#include <map>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "hex/derivation.hpp"

namespace realmgen::hexes {
namespace {

/// The tile that stands for a hex, among those for which fits(tile) holds. If it has none, those of its neighbours
/// serve.
template <class Fits>
std::optional<Point> elect_ground(const Derivation& job, Point hex, Fits fits) {
    const auto vote_of = [&](Point tile) {
        // Ranges are narrow, and would break up in a plain vote.
        const int weight = job.world.terrain[tile] == Terrain::mountain ? 5 : 4;
        return Cover::Vote{static_cast<int>(job.world.typed_terrain()[tile]), fits(tile) ? weight : 0};
    };
    std::optional<Point> tile = job.cover.elect(hex, vote_of);
    job.grid.for_each_neighbour(hex, [&](Point next, int /*side*/) {
        if (!tile) tile = job.cover.elect(next, vote_of);
    });
    return tile;
}

void take_ground(Derivation& job, Point hex, std::optional<Point> elected, Terrain otherwise) {
    const Point tile = elected.value_or(job.grid.tile_under(hex));
    HexData& hexes = job.hexes;
    hexes.tile[hex] = tile;
    hexes.terrain[hex] = static_cast<std::uint8_t>(elected ? job.world.typed_terrain()[tile] : otherwise);
    hexes.elevation[hex] = job.world.elevation[tile];
    hexes.region[hex] = hexes.base_at(hex) == Terrain::sea ? no_region : job.world.region[tile];
}

void make_passable(Derivation& job, Point hex) {
    const auto fits = [&](Point tile) {
        return job.is_passable_tile(tile) && job.landmasses.at(tile) == job.landmass[hex];
    };
    take_ground(job, hex, elect_ground(job, hex, fits), Terrain::hills);
}

/// On the tiles, one can step off the side of a bridge, as onto an islet. The hexes may have moved the two apart.
void lay_crossing(Derivation& job, Point hex, const std::vector<Point>& ways) {
    HexData& hexes = job.hexes;
    job.grid.for_each_neighbour(hex, [&](Point next, int /*side*/) {
        if (std::find(ways.begin(), ways.end(), next) == ways.end()) return;
        hexes.link(hexes.road, hex, next);
        for (const Point end : {hex, next}) {
            if (hexes.road_kind[end] == RoadKind::none)
                hexes.road_kind[end] = job.is_land(end) ? RoadKind::trail : RoadKind::ferry;
        }
    });
}

void open_passes(Derivation& job) {
    open_necks(job, Neck::pass, [&](const std::vector<Point>& way) {
        const auto can_open = [&](Point hex) {
            return job.is_passable(hex) || (job.is_land(hex) && job.hold[hex] != Hold::landmark);
        };
        // A road over the range is pass enough.
        const auto is_walkable = [&](Point hex) { return job.hexes.cost(hex) != 0; };
        if (!all_of(way, can_open) || all_of(way, is_walkable)) return;
        for (const Point hex : way) {
            if (!job.is_passable(hex)) make_passable(job, hex);
        }
    });
}

Components find_walks(const WorldData& world) {
    const Movement movement(world);
    return {world.extent, [&](int y, std::span<std::uint8_t> classes) {
                for (int x = 0; x < world.extent.width; ++x) classes[x] = movement.cost(Point{x, y}) != 0 ? 1 : 0;
            }};
}

}  // namespace

void choose_ground(Derivation& job) {
    for_each_point(job.grid.size, [&](Point hex) {
        const bool is_land = job.is_land(hex);
        const auto is_alike = [&](Point tile) { return job.is_land_tile(tile) == is_land; };
        std::optional<Point> tile = elect_ground(job, hex, is_alike);
        if (is_land && tile && job.landmasses.at(*tile) != job.landmass[hex])
            tile = elect_ground(job, hex, [&](Point other) { return job.landmasses.at(other) == job.landmass[hex]; });
        take_ground(job, hex, tile, is_land ? Terrain::grassland : Terrain::sea);
    });
    for (const Landmark& landmark : job.landmarks) take_ground(job, landmark.hex, landmark.tile, {});
}

Misfit open_ways(Derivation& job) {
    open_passes(job);
    const Components walks = find_walks(job.world);
    std::map<int, std::vector<Point>> joined;
    for (const Landmark& landmark : job.landmarks) joined[walks.at(landmark.tile)].push_back(landmark.hex);
    joined.erase(-1);
    for (const auto& [walk, members] : joined) {
        const auto ways = job.search.join(members, [&](Point hex) {
            if (job.hexes.cost(hex) != 0) return HexSearch::free;
            if (!job.is_land(hex)) return max_step_cost;
            return job.cover.any_tile(hex, [&](Point tile) { return job.is_passable_tile(tile); }) ? 100 : 300;
        });
        std::vector<Point> closed;
        for (const Point hex : ways.value_or(std::vector<Point>{})) {
            if (job.hexes.cost(hex) == 0) closed.push_back(hex);
        }
        for (const Point hex : closed) {
            job.is_land(hex) ? make_passable(job, hex) : lay_crossing(job, hex, *ways);
            if (job.hexes.cost(hex) == 0)
                return concat("no way on foot leads over ", describe_tile(job.world, job.hexes.tile[hex]));
        }
    }
    return std::nullopt;
}

}  // namespace realmgen::hexes
