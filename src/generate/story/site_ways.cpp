#include "generate/story/site_ways.hpp"

#include <algorithm>

#include "algo/components.hpp"
#include "algo/nearest_tile.hpp"
#include "algo/staircase.hpp"
#include "base/text.hpp"
#include "world/movement.hpp"

namespace realmgen {
namespace {

Layer<bool> mark_main_area(const WorldDraft& draft) {
    const WorldData& world = draft.world;
    const Components areas(
        world.extent, [&](int y, std::span<std::uint8_t> row) { mark_walkable(world, y, row); }, draft.workers);
    const int main_area = areas.at(world.settlements.front().at);
    Layer<bool> marks(world.extent);
    for (int y = 0; y < world.extent.height; ++y) {
        for (const auto [begin, end, area] : areas.runs(y)) {
            if (area == main_area) std::fill_n(&marks[Point{begin, y}], end - begin, true);
        }
    }
    return marks;
}

}  // namespace

SiteWays::SiteWays(WorldDraft& draft)
    : world_(draft.world),
      classic_(draft.settings.road_method == RoadMethod::straight),
      main_area_(mark_main_area(draft)),
      settled_(world_.extent),
      has_site_(world_.extent) {
    for (const Settlement& settlement : world_.settlements) settled_[settlement.at] = true;
}

void SiteWays::connect_all() {
    for (const Site& site : world_.sites) has_site_[site.at] = true;
    for (const Site& site : world_.sites) {
        if (!is_reachable(site.at)) lay(choose_way(site.at));
    }
}

SiteWays::Way SiteWays::choose_way(Point site) {
    constexpr int longest_detour = 8;
    const Extent map = world_.extent;
    const auto reachable = [this](Point at) { return is_reachable(at); };
    const Point nearest = nearest_tile(map, site, map.width + map.height, reachable).value_or(site);
    Way way = way_toward(site, nearest);
    if (classic_ || !would_double_a_road(way)) return way;
    const auto serves = [&](Point at) { return is_reachable(at) && !would_double_a_road(way_toward(site, at)); };
    return way_toward(site, nearest_tile(map, site, count_of(way) + longest_detour, serves).value_or(nearest));
}

/// It ends at the first reachable tile, so all its links are new.
SiteWays::Way SiteWays::way_toward(Point site, Point goal) const {
    Way way{site};
    extend_straight(way, goal);
    const auto end = std::find_if(way.begin(), way.end() - 1, [this](Point at) { return is_reachable(at); });
    way.erase(end + 1, way.end());
    return way;
}

bool SiteWays::would_double_a_road(const Way& way) {
    bool doubles = false;
    toggle_links(way);
    for (std::size_t step = 1; step < way.size(); ++step) {
        const int side = side_toward(way[step - 1], way[step]);
        const Point before = way[step - 1] + side_steps[opposite_side(side)];
        for (const int across : {side ^ 1, side ^ 3}) {
            doubles = doubles || doubles_a_road(way[step - 1], side, side_steps[across]) ||
                      doubles_a_road(before, side, side_steps[across]);
        }
    }
    toggle_links(way);
    return doubles;
}

/// Whether roads go on for two links toward `side`, both from `from` and from the tile across, and past no place.
bool SiteWays::doubles_a_road(Point from, int side, Point across) const {
    for (Point at : {from, from + across}) {
        for (int links = 0; links <= 2; ++links, at = at + side_steps[side]) {
            if (!world_.extent.contains(at) || settled_[at] || has_site_[at]) return false;
            if (links < 2 && (world_.road[at] & side_bit(side)) == 0) return false;
        }
    }
    return true;
}

void SiteWays::toggle_links(const Way& way) {
    for (std::size_t step = 1; step < way.size(); ++step) {
        const int side = side_toward(way[step - 1], way[step]);
        world_.road[way[step - 1]] ^= side_bit(side);
        world_.road[way[step]] ^= side_bit(opposite_side(side));
    }
}

void SiteWays::lay(const Way& way) {
    for (const Point at : way) {
        const bool afloat = classic_ ? world_.terrain[at] == Terrain::sea : is_water(world_.terrain[at]);
        if (world_.road_kind[at] == RoadKind::none) world_.road_kind[at] = afloat ? RoadKind::ferry : RoadKind::trail;
    }
    toggle_links(way);
    if (!classic_) return;
    for (const Point at : way) {
        for_each_side(world_.extent, at, [&](Point next, int side) {
            if (world_.road_kind[next] == RoadKind::none && !settled_[next]) return;
            world_.road[at] |= side_bit(side);
            world_.road[next] |= side_bit(opposite_side(side));
        });
    }
}

}  // namespace realmgen
