#include "generate/roads/road_builder.hpp"

#include <algorithm>

#include "algo/staircase.hpp"

namespace realmgen {
namespace {

/// A trip of more cells than this is planned on a coarser grid first.
constexpr int longest_unguided_trip = 20;

/// Water with no land or road beside it.
bool is_open_water(const WorldData& world, Point at) {
    bool open = is_water(world.terrain[at]);
    for_each_side(world.extent, at, [&](Point next, int /*side*/) {
        open = open && is_water(world.terrain[next]) && world.road[next] == 0;
    });
    return open;
}

/// Extends `way` by straight lines in place of `lane`, halving it until they keep to open water.
void sail_straight(const WorldData& world, std::span<const Point> lane, TilePath& way) {
    const auto before = static_cast<std::ptrdiff_t>(way.size());
    extend_straight(way, lane.back());
    const auto is_open = [&](Point at) { return is_open_water(world, at); };
    if (lane.size() == 1 || std::all_of(way.begin() + before, way.end(), is_open)) return;
    way.resize(before);
    sail_straight(world, lane.first(lane.size() / 2), way);
    sail_straight(world, lane.subspan(lane.size() / 2), way);
}

/// On water all ways of one length cost the same, and the search would give a dog-leg.
TilePath with_straight_crossings(const WorldData& world, const TilePath& path) {
    TilePath way;
    for (auto at = path.begin(); at != path.end();) {
        way.push_back(*at++);
        if (!is_open_water(world, way.back())) continue;
        const auto shore = std::find_if_not(at, path.end(), [&](Point next) { return is_open_water(world, next); });
        if (shore != at) sail_straight(world, {&*at, static_cast<std::size_t>(shore - at)}, way);
        at = shore;
    }
    return way;
}

}  // namespace

RoadBuilder::RoadBuilder(WorldDraft& draft) : draft_(draft), costs_(draft), search_(draft.world.extent) {}

TilePath RoadBuilder::find(Point from, Point to, RoadStyle style) {
    const auto cells_apart = [&](int level) {
        return chessboard_distance(RoadCosts::cell_of(from, level), RoadCosts::cell_of(to, level));
    };
    int level = 0;
    while (level + 1 < costs_.level_count() && cells_apart(level) > longest_unguided_trip) ++level;
    TilePath path;
    for (; level >= 0; --level) {
        const Point goal = RoadCosts::cell_of(to, level);
        const auto is_goal = [&](Point at) {
            return at == goal || (style.ends_at_a_road && costs_.has_road(level, at));
        };
        const auto price = [&](Point corner) { return costs_.price(level, corner, style); };
        path = search_.find(costs_.extent(level), RoadCosts::cell_of(from, level), is_goal, price, path);
        // The middle of a diagonal may be a goal too.
        path.erase(std::find_if(path.begin(), path.end(), is_goal) + 1, path.end());
    }
    return with_straight_crossings(draft_.world, path);
}

const TilePath& RoadBuilder::lay(Link link, const TilePath& path, RoadKind kind) {
    WorldData& world = draft_.world;
    draft_.recorder.add(StepKind::route, count_of(world.routes));
    world.routes.push_back({link.from, link.to, pave(world, path, kind)});
    costs_.add_road(world.routes.back().path);
    return world.routes.back().path;
}

}  // namespace realmgen
