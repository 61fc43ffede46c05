// Raising, lowering and smoothing. Terrain follows the heights: land drowns, and the sea bed comes up as land.
#include "edit/actions/actions.hpp"
#include "edit/tools/ridges.hpp"
#include "edit/tools/shores.hpp"

namespace realmgen::editing {
namespace {

/// All in the middle, and none beyond the fringe.
int falloff(const Dab& dab, int radius) {
    if (radius == 0) return dab.depth > 0 ? whole : 0;
    return eased(dab.depth > 0 ? whole / 4 + dab.depth * 3 / 4 : dab.fringe / 4);
}

/// The change for each dab. It is exact in the middle, and on the flanks has ridges or bumps.
std::vector<int> changes_of(const Job& job, const Edit& edit, const std::vector<Dab>& dabs) {
    std::vector<int> shares;
    shares.reserve(dabs.size());
    for (const Dab& dab : dabs) shares.push_back(falloff(dab, edit.radius));

    const std::vector<int> carved =
        edit.radius >= 3 && edit.by > 0 ? carve_ridges(job, dabs, shares, edit.radius) : shares;
    const Wobble bumps{job.random("bumps").next32(), 4 + edit.radius / 2};
    for (int index = 0; index < count_of(dabs); ++index) {
        const int flank = 4 * shares[index] * (whole - shares[index]) / whole;
        const int rough = std::clamp(carved[index] + shares[index] * bumps(dabs[index].at) / (4 * whole), 0, whole);
        shares[index] = edit.by * blend(shares[index], rough, flank) / whole;
    }
    return shares;
}

/// Land that lies below a lake or the sea beside it is flooded from there. What is left below the sea is a lake.
void flood_hollows(Job& job, const Relief& relief, const std::vector<Point>& lowered) {
    const WorldData& world = job.world;
    TileSet may_flood(lowered.size());
    std::vector<Point> shores;
    for (const Point at : lowered) {
        may_flood.add(at);
        for_each_side(world.extent, at, [&](Point next, int /*side*/) {
            if (is_water(world.terrain[next])) shores.push_back(next);
        });
    }

    TileMap<int> levels;
    for (const Point at : shores)
        levels.add(at, world.terrain[at] == Terrain::sea ? relief.sea_level : world.elevation[at]);
    spread_over(world.extent, std::move(shores), [&](Point from, Point to, int /*side*/) {
        const int level = *levels.find(from);
        if (!may_flood.contains(to) || world.elevation[to] >= level || !levels.add(to, level)) return false;
        job.set_terrain(to, world.terrain[from]);
        return true;
    });
    for (const Point at : lowered) {
        if (!is_water(world.terrain[at]) && world.elevation[at] < relief.sea_level) job.set_terrain(at, Terrain::lake);
    }
    settle_new_water(job, relief, 0);
}

/// Of the land on a square of nine tiles that lie `apart`.
int mean_height(const WorldData& world, Point middle, int apart) {
    int sum = 0;
    int count = 0;
    for_each_point({3, 3}, [&](Point step) {
        const Point at = world.extent.clamp(middle + Point{(step.x - 1) * apart, (step.y - 1) * apart});
        if (!is_water(world.terrain[at])) sum += world.elevation[at], ++count;
    });
    return sum / count;
}

int count_changed_heights(const Job& job) {
    return count_of(job.touched_where(
        [&](Point at, const TileState& before) { return before.elevation != job.world.elevation[at]; }));
}

}  // namespace

Status raise_land(Job& job, const Edit& edit) {
    constexpr int lake_depth = 400;
    const WorldData& world = job.world;
    const Relief relief(world);
    const std::vector<Dab> dabs = stroke_of(job, edit);
    const std::vector<int> changes = changes_of(job, edit, dabs);
    const TileSet clearings = clearings_in(job, dabs, edit.radius);

    std::vector<Point> lowered;
    for (int index = 0; index < count_of(dabs); ++index) {
        const Point at = dabs[index].at;
        const Terrain kind = world.terrain[at];
        const int old = world.elevation[at];
        const int height = old + changes[index];
        if (height == old || (kind == Terrain::lake && changes[index] < lake_depth)) continue;

        if (kind == Terrain::sea && (height < old || height <= relief.sea_level)) {
            job.set_elevation(at, height);
        } else if (clearings.contains(at) && !is_water(kind)) {
            job.set_elevation(at, std::max(height, std::min(old, relief.sea_level + 128)));
        } else {
            if (is_water(kind)) job.set_terrain(at, lowland_at(job, at));
            reshape_land(job, relief, at, height);
            if (height < old) lowered.push_back(at);
        }
    }
    flood_hollows(job, relief, lowered);
    job.tell("The ground is ", edit.by > 0 ? "raised" : "lowered", " on ", tiles_in_words(count_changed_heights(job)));
    return {};
}

Status smooth_land(Job& job, const Edit& edit) {
    const WorldData& world = job.world;
    const Relief relief(world);
    std::vector<Dab> dabs = stroke_of(job, edit);
    std::erase_if(dabs, [&](const Dab& dab) { return is_water(world.terrain[dab.at]); });

    std::vector<int> heights(dabs.size());
    for (int apart = 1 + edit.radius / 4; apart > 0; apart /= 2) {
        for (int index = 0; index < count_of(dabs); ++index) {
            const Point at = dabs[index].at;
            heights[index] =
                blend(world.elevation[at], mean_height(world, at, apart), falloff(dabs[index], edit.radius));
        }
        for (int index = 0; index < count_of(dabs); ++index) job.set_elevation(dabs[index].at, heights[index]);
    }

    // The terrain goes by the whole change, and not by each round of it.
    for (int index = 0; index < count_of(dabs); ++index) {
        job.set_elevation(dabs[index].at, job.before(dabs[index].at).elevation);
        reshape_land(job, relief, dabs[index].at, heights[index]);
    }
    job.tell("The ground is smoothed on ", tiles_in_words(count_changed_heights(job)));
    return {};
}

}  // namespace realmgen::editing
