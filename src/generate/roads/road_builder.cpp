#include "generate/roads/road_builder.hpp"

#include <algorithm>
#include <utility>

#include "algo/staircase.hpp"
#include "base/integer_math.hpp"
#include "base/lists.hpp"

namespace realmgen {
namespace {

/// A trip of more cells than this is planned on a coarser grid first.
constexpr int longest_unguided_trip = 20;
/// A path's length against the shortest that there could be.
constexpr int suspect_detour_percent = 135;

/// For where land is scarce: they share more road, and take to the water sooner.
constexpr RoadStyle thrifty_styles[] = {{.reuse_percent = 15, .water_cost = 36},
                                        {.reuse_percent = 10, .water_cost = 16},
                                        {.reuse_percent = 5, .water_cost = 4}};

/// Beyond this share of the land, roads come near the 3% that they must not pass.
constexpr int last_resort_per_thousand = 26;
/// The map that the budget is set for. On a smaller one, saving land is not worth a stranger line.
constexpr int usual_area = 256 * 256;

bool is_small(const WorldData& world) { return world.extent.area() < usual_area; }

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

/// Two diagonals can make a notch one tile wide: out, along and straight back. One step does as well, unless it would
/// run along a river or near a road.
TilePath without_notches(const WorldData& world, const TilePath& path) {
    TilePath way;
    for (const Point at : path) {
        if (way.size() >= 3 && manhattan_distance(way.end()[-3], at) == 1) {
            const Point before = way.end()[-3];
            const bool clear = !is_near_road(world, before) && !is_near_road(world, at);
            if (clear && !has_link(world.river, before, side_toward(before, at))) way.resize(way.size() - 2);
        }
        way.push_back(at);
    }
    return way;
}

/// A guess at the tiles that a search will look at: it spreads all round its start, about as far as the goal.
Area likely_reach(const RoadQuery& query) {
    const int radius = chessboard_distance(query.from, query.to);
    return {query.from - Point{radius, radius}, 2 * radius + 1, 2 * radius + 1};
}

}  // namespace

RoadBuilder::RoadBuilder(WorldDraft& draft) : draft_(draft), costs_(draft) {}

TilePath RoadBuilder::find(Point from, Point to, RoadStyle style) {
    Finding finding{{from, to, style}};
    for (const Finding& ahead : found_ahead_) {
        if (ahead.query == finding.query) return ahead.path;
    }
    search(finding);
    return std::move(finding.path);
}

int RoadBuilder::queries_ahead() const {
    constexpr int tiles_a_query = 1 << 19;
    constexpr int most = 32;
    return std::clamp(draft_.world.extent.area() / tiles_a_query, 1, most);
}

void RoadBuilder::find_ahead(std::span<const RoadQuery> queries) {
    constexpr int least_worth_sharing = 8;
    found_ahead_.clear();
    if (queries_ahead() < least_worth_sharing) return;
    for (auto query = queries.begin(); query != queries.end(); ++query) {
        const auto may_spoil_it = [&](const RoadQuery& earlier) {
            return have_overlap(widened({earlier.from, 1, 1}, earlier.to), likely_reach(*query));
        };
        if (std::none_of(queries.begin(), query, may_spoil_it)) found_ahead_.push_back({*query});
    }
    costs_.sample_all(draft_.workers);
    draft_.workers.run(count_of(found_ahead_), [this](int index) { search(found_ahead_[index]); });
}

void RoadBuilder::search(Finding& finding) {
    const Point from = finding.query.from;
    const auto cells_apart = [&](int level) {
        return chessboard_distance(RoadCosts::cell_of(from, level), RoadCosts::cell_of(finding.query.to, level));
    };
    int level = 0;
    while (level + 1 < costs_.level_count() && cells_apart(level) > longest_unguided_trip) ++level;
    const auto search_with = [&](CorridorSearch& corridors) {
        search_from_level(level, corridors, finding);
        // A coarse grid can miss a channel between islands. A small map is cheap to search again, tile by tile.
        const bool roundabout =
            100 * count_of(finding.path) > suspect_detour_percent * manhattan_distance(from, finding.path.back());
        if (level > 0 && roundabout && is_small(draft_.world)) search_from_level(0, corridors, finding);
    };
    searches_.lend(search_with, draft_.world.extent);
}

void RoadBuilder::search_from_level(int level, CorridorSearch& corridors, Finding& finding) {
    const RoadQuery query = finding.query;
    Area seen = finding.seen;
    TilePath path;
    for (; level >= 0; --level) {
        const CorridorSearch::Goal goal{RoadCosts::cell_of(query.to, level),
                                        query.style.ends_at_a_road ? &costs_.links(level) : nullptr};
        const auto price = [&](Point corner) {
            const Area reach = RoadCosts::reach_of_price(level, corner);
            seen = widened(widened(seen, reach.corner), reach.corner + Point{reach.width - 1, reach.height - 1});
            return costs_.price(level, corner, query.style);
        };
        path = corridors.find(costs_.extent(level), RoadCosts::cell_of(query.from, level), goal, price, path);
        // The middle of a diagonal may be a goal too.
        path.erase(find_if(path, [&](Point at) { return goal.is_met(at); }) + 1, path.end());
    }
    finding.seen = seen;
    finding.path = with_straight_crossings(draft_.world, without_notches(draft_.world, path));
}

TilePath RoadBuilder::find_within(Link link, RoadStyle style, int land_tiles) {
    const Point from = draft_.world.settlements[link.from].at;
    const Point to = draft_.world.settlements[link.to].at;
    TilePath path = find(from, to, style);
    if (is_small(draft_.world)) return path;
    const int longest = 8 + count_of(path) * 5 / 4;
    for (const RoadStyle thrifty : thrifty_styles) {
        if (new_land_tiles(path) <= land_tiles) break;
        if (thrifty.water_cost >= style.water_cost) continue;
        TilePath other = find(from, to, thrifty);
        // A small saving is not worth a stranger line, and a long voyage is the last resort.
        const bool bearable = count_of(other) <= longest || new_land_tiles(path) > room_below(last_resort_per_thousand);
        if (bearable && 10 * new_land_tiles(other) < 9 * new_land_tiles(path)) path = std::move(other);
    }
    return path;
}

int RoadBuilder::room_below(int per_thousand) const {
    constexpr int usual_gap = square_root(usual_area / 5);
    const int gap = std::min(square_root(draft_.world.extent.area() / draft_.capital_count()), usual_gap);
    return scale(costs_.walkable_land(), per_thousand * usual_gap, 1000 * gap) - paved_land_;
}

int RoadBuilder::new_land_tiles(const TilePath& path) const {
    const WorldData& world = draft_.world;
    return count_where(path, [&](Point at) { return world.road[at] == 0 && !is_water(world.terrain[at]); });
}

const TilePath& RoadBuilder::lay(Link link, const TilePath& path, RoadKind kind) {
    WorldData& world = draft_.world;
    paved_land_ += new_land_tiles(path);
    draft_.recorder.add(StepKind::route, count_of(world.routes));
    world.routes.push_back({link.from, link.to, pave(world, path, kind)});
    const TilePath& laid = world.routes.back().path;
    costs_.add_road(laid);
    Area changed{};
    for (const Point at : laid) changed = widened(changed, at);
    std::erase_if(found_ahead_, [changed](const Finding& ahead) { return have_overlap(ahead.seen, changed); });
    return laid;
}

}  // namespace realmgen
