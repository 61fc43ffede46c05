#include "edit/tools/shores.hpp"

#include "base/integer_math.hpp"

namespace realmgen::editing {
namespace {

bool is_new(const Job& job, Point at, Terrain kind) {
    return job.world.terrain[at] == kind && job.before(at).terrain != kind;
}

/// That of the lowest lake which it joins. A lake of its own lies as low as most of the ground that it covers.
int level_for(const Job& job, const Relief& relief, const std::vector<Point>& water) {
    const WorldData& world = job.world;
    std::optional<int> joined;
    std::vector<int> heights;
    bool meets_sea = false;
    for (const Point at : water) {
        heights.push_back(world.elevation[at]);
        for_each_side(world.extent, at, [&](Point next, int /*side*/) {
            meets_sea = meets_sea || world.terrain[next] == Terrain::sea;
            if (world.terrain[next] == Terrain::lake && !is_new(job, next, Terrain::lake))
                joined = std::min<int>(joined.value_or(UINT16_MAX), world.elevation[next]);
        });
    }
    if (joined) return *joined;
    const auto low = heights.begin() + count_of(heights) / 10;
    std::nth_element(heights.begin(), low, heights.end());
    return meets_sea ? relief.sea_level : std::max(*low, relief.sea_level + 128);
}

void level_new_lakes(Job& job, const Relief& relief) {
    const WorldData& world = job.world;
    TileSet levelled;
    for (const Point start :
         job.touched_where([&](Point at, const TileState& /*before*/) { return is_new(job, at, Terrain::lake); })) {
        if (levelled.contains(start)) continue;
        std::vector<Point> water = spread_over(world.extent, {start}, [&](Point /*from*/, Point to, int /*side*/) {
            return is_new(job, to, Terrain::lake);
        });
        for (const Point at : water) levelled.add(at);
        const int level = level_for(job, relief, water);

        // A higher lake that it joins sinks to that level. Lakes of plain noise never had one.
        const auto is_higher = [&](Point /*from*/, Point to, int /*side*/) {
            return world.terrain[to] == Terrain::lake && world.elevation[to] > level;
        };
        const int own_tiles = count_of(water);
        if (job.settings.water_method == WaterMethod::basins)
            water = spread_over(world.extent, std::move(water), is_higher);
        if (count_of(water) > own_tiles)
            job.tell_repair("The lake at ", water.back(), " sinks to the level of the one that it now joins");
        for (const Point at : water) job.set_elevation(at, level);
    }
}

}  // namespace

void settle_new_water(Job& job, const Relief& relief, int reach) {
    constexpr int bank_height = 96;
    const WorldData& world = job.world;
    level_new_lakes(job, relief);

    // Each tile of land, with the nearest new water.
    TileMap<Point> nearest;
    for (const Point at : job.touched_where([&](Point tile, const TileState&before) {
             return is_water(world.terrain[tile]) && !is_water(before.terrain);
         }))
        nearest.add(at, at);
    for (int next = 0; next < nearest.size(); ++next) {
        const auto entry = nearest.entry(next);
        for_each_side(world.extent, entry.at, [&](Point at, int /*side*/) {
            const int distance = distance_squared(at, entry.value);
            if (is_water(world.terrain[at]) || distance > reach * reach || !nearest.add(at, entry.value)) return;
            // repair_rivers() brings a bed down with its banks.
            if (world.river[at] != 0) return job.touch(at);

            const int bank = bank_height + (world.terrain[entry.value] == Terrain::sea ? relief.sea_level
                                                                                       : world.elevation[entry.value]);
            const int inland = square_root(std::int64_t{distance} * whole * whole) / (reach + 1);
            reshape_land(job, relief, at, blend(bank, world.elevation[at], (inland + eased(inland)) / 2));
        });
    }
}

TileSet clearings_in(Job& job, const std::vector<Dab>& dabs, int radius) {
    const Wobble ragged{job.random("clearings").next32(), 4, 70};
    TileSet clearings;
    for (const Dab& dab : dabs) {
        if (!job.is_occupied(dab.at)) continue;
        clearings.add(dab.at);
        if (radius < 2) continue;

        // Each has its own size and lies to one side of its place, or a sea would be dotted with like islets.
        Random random(hash_point(ragged.seed, dab.at.x, dab.at.y), "clearing");
        const int size = random.between(1, std::min(2 + radius / 4, 5));
        const Point middle = dab.at + random.point_in({size + 1, size + 1}) - Point{size / 2, size / 2};
        const auto is_spared = [&](Point /*from*/, Point at, int /*side*/) {
            const int reach = size * (whole + ragged(at));
            return manhattan_distance(at, dab.at) == 1 ||
                   square_root(std::int64_t{distance_squared(at, middle)} * whole * whole) < reach;
        };
        for (const Point at : spread_over(job.world.extent, {dab.at}, is_spared)) clearings.add(at);
    }
    return clearings;
}

}  // namespace realmgen::editing
