#include "edit/repairs/river_beds.hpp"

#include "base/integer_math.hpp"

namespace realmgen::editing {
namespace {

bool is_bank(const WorldData& world, Point at) { return world.river[at] == 0 && !is_water(world.terrain[at]); }

/// A deep cut brings its banks down with it, or it would be a slot one tile wide.
void cut_down(Job& job, Point at, int bed) {
    const WorldData& world = job.world;
    const int depth = world.elevation[at] - bed;
    job.set_elevation(at, bed);

    const int reach = std::min((depth + 1000) / 1500, 3);
    for_each_within(world.extent, at, reach, [&](Point near, int distance) {
        const int highest = bed + (depth + 300) * square_root(std::int64_t{distance} * 64) / (8 * reach + 8);
        if (is_bank(world, near) && world.elevation[near] > highest)
            job.set_elevation(near, std::max(highest, world.elevation[near] - depth / 2));
    });
}

/// Where the edit has lowered the banks, the river would be left on a dyke.
void sink_to_banks(Job& job, const std::vector<Point>& path) {
    const WorldData& world = job.world;
    for (int step = count_of(path) - 2; step >= 0; --step) {
        if (!job.is_touched(path[step]) || is_water(world.terrain[path[step]])) continue;
        int bed = world.elevation[path[step]];
        for_each_side(world.extent, path[step], [&](Point next, int /*side*/) {
            if (is_bank(world, next) && world.elevation[next] < job.before(next).elevation)
                bed = std::min<int>(bed, world.elevation[next]);
        });
        bed = std::max<int>(bed, world.elevation[path[step + 1]]);
        if (bed < world.elevation[path[step]]) job.set_elevation(path[step], bed);
    }
}

}  // namespace

void lower_beds(Job& job, const Waterworks& works, std::vector<RiverId> rivers) {
    const WorldData& world = job.world;
    for (std::size_t next = 0; next < rivers.size(); ++next) {
        const std::vector<Point>& path = world.rivers[rivers[next]].path;
        for (int step = 1; step < count_of(path); ++step) {
            const Point at = path[step];
            const int level = world.elevation[path[step - 1]];
            if (world.elevation[at] <= level || works.natural_terrain(at) == Terrain::lake) continue;
            cut_down(job, at, level);
            const std::optional<RiverId> joined = works.river_from(at);
            if (joined && joined != rivers[next]) rivers.push_back(*joined);
        }
    }
}

std::vector<RiverId> fill_beds(Job& job, const Waterworks& works, std::vector<RiverId> rivers) {
    const WorldData& world = job.world;
    std::vector<RiverId> climbing;
    for (std::size_t next = 0; next < rivers.size(); ++next) {
        const RiverId id = rivers[next];
        const std::vector<Point>& path = world.rivers[id].path;
        sink_to_banks(job, path);
        for (int step = count_of(path) - 2; step >= 0; --step) {
            const int level = world.elevation[path[step + 1]];
            if (world.elevation[path[step]] >= level) continue;
            if (works.is_wet(path[step])) {
                climbing.push_back(id);
                continue;
            }
            job.set_elevation(path[step], level);
            for (const RiverId tributary : works.rivers_at(path[step])) {
                if (tributary != id) rivers.push_back(tributary);
            }
        }
    }
    return climbing;
}

}  // namespace realmgen::editing
