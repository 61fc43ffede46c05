// Highways: a spanning tree of the capitals, then short cuts where the way round by road is long.
//
// Roads on land have a budget, which is an aim and no guarantee: every needed link is built, but one that would take
// more than its share uses more old road and more water. Villages have no effect on highways.
#include <algorithm>
#include <cstdlib>
#include <utility>

#include "algo/disjoint_sets.hpp"
#include "algo/nearest_index.hpp"
#include "algo/staircase.hpp"
#include "base/integer_math.hpp"
#include "base/lists.hpp"
#include "generate/roads/road_builder.hpp"

namespace realmgen {
namespace {

constexpr int highway_budget_per_thousand = 25;
/// The way round by road, against a short cut that is worth building.
constexpr int least_detour_percent = 135;
constexpr RoadStyle short_cut_style{.reuse_percent = 75};
/// How far, in tiles, a highway goes out of its way for a castle.
constexpr int castle_pull = 5;
/// At each end of a bend through a castle. They show whether it meets the rest of the highway cleanly.
constexpr int kept_steps = 4;

/// Whether a short path comes back to itself, as in a hairpin.
bool doubles_back(const TilePath& path) {
    for (int step = 0; step < count_of(path); ++step) {
        for (int later = step + 2; later < count_of(path); ++later) {
            if (manhattan_distance(path[step], path[later]) <= std::min(2, (later - step) / 3)) return true;
        }
    }
    return false;
}

/// The edge step that best matches the way from one tile to another.
Point heading(Point from, Point to) {
    const Point gap = to - from;
    return std::abs(gap.x) > std::abs(gap.y) ? Point{gap.x > 0 ? 1 : -1, 0} : Point{0, gap.y > 0 ? 1 : -1};
}

class Highways {
public:
    Highways(const WorldDraft& draft, RoadBuilder& builder)
        : draft_(draft), world_(draft.world), builder_(builder), seats_(world_.extent, draft.seat_count()) {
        for (int id = 0; id < draft.seat_count(); ++id) seats_.insert(place_of(id), id);
    }

    void run() {
        DisjointSets joined(draft_.capital_count());
        std::vector<Link> tree;
        std::vector<Link> spare;
        for (const Link link : capital_pairs(draft_)) (joined.join(link.from, link.to) ? tree : spare).push_back(link);
        spare.resize(std::min(count_of(spare), 2 * draft_.capital_count()));
        lay_tree(tree);
        add_short_cuts(spare);
    }

private:
    Point place_of(SettlementId id) const { return world_.settlements[id].at; }

    int new_tiles(const TilePath& path) const {
        return count_where(path, [&](Point at) { return world_.road[at] == 0; });
    }

    /// Both ends count. 0 if there is no way.
    int steps_by_road(Link link) const {
        return count_road_steps(world_, place_of(link.from), place_of(link.to)).value_or(-1) + 1;
    }

    int room() const { return builder_.room_below(highway_budget_per_thousand); }
    int span_of(Link link) const { return manhattan_distance(place_of(link.from), place_of(link.to)); }
    int detour_percent(Link link) const { return 100 * steps_by_road(link) / span_of(link); }

    /// A guess at how much of a link will be on land: as much as of the straight line.
    int land_span_of(Link link) const {
        TilePath line{place_of(link.from)};
        extend_straight(line, place_of(link.to));
        return count_where(line, [&](Point at) { return !is_water(world_.terrain[at]); });
    }

    /// A link may take its share of the budget, or all that the later links will not need.
    void lay_tree(const std::vector<Link>& tree) {
        int span_left = 0;
        for (const Link link : tree) span_left += land_span_of(link);
        for (const Link link : tree) {
            const int span = land_span_of(link);
            const int share = scale(room(), span, span_left);
            span_left -= span;
            lay(link, builder_.find_within(link, {}, std::max(share, room() - span_left)));
        }
    }

    void add_short_cuts(const std::vector<Link>& spare) {
        std::vector<std::pair<int, int>> worst_first;
        worst_first.reserve(spare.size());
        for (int index = 0; index < count_of(spare); ++index)
            worst_first.emplace_back(-detour_percent(spare[index]), index);
        std::sort(worst_first.begin(), worst_first.end());
        int tries = 1 + draft_.capital_count() / 3;
        for (const auto& [rank, index] : worst_first) {
            const Link link = spare[index];
            if (tries == 0 || -rank < least_detour_percent || room() <= 0) return;
            const int way_round = steps_by_road(link);
            if (100 * way_round < least_detour_percent * span_of(link)) continue;
            --tries;
            const TilePath path = builder_.find(place_of(link.from), place_of(link.to), short_cut_style);
            const bool worthwhile = 100 * way_round >= least_detour_percent * count_of(path);
            if (worthwhile && new_tiles(path) <= room()) lay(link, path);
        }
    }

    void lay(Link link, TilePath path) {
        call_at_castles(path);
        builder_.lay(link, path, RoadKind::highway);
    }

    /// Each castle near the path is tried once, from where the path comes closest to it.
    void call_at_castles(TilePath& path) {
        SettlementId tried = -1;
        for (int step = 0; step + 1 < count_of(path); ++step) {
            if (world_.road[path[step]] != 0 || is_water(world_.terrain[path[step]])) continue;
            const SettlementId castle = seats_.nearest(path[step]);
            const int gap = distance_squared(path[step], place_of(castle));
            if (castle == tried || gap > castle_pull * castle_pull) continue;
            if (distance_squared(path[step + 1], place_of(castle)) < gap) continue;
            tried = castle;
            step = gap == 0 ? step : bend_through(path, step, place_of(castle));
        }
    }

    /// Relays the stretch around `step` through `castle`, if that is easy. Gives the step from which to go on.
    int bend_through(TilePath& path, int step, Point castle) {
        const int reach = kept_steps + 4 + 2 * manhattan_distance(path[step], castle);
        if (step < reach || step + reach >= count_of(path) || world_.extent.on_edge(castle)) return step;
        const auto first = path.begin() + step - reach;
        const auto end = path.begin() + step + reach + 1;
        const TilePath old(first, end);
        const auto is_other_seat = [&](Point at) { return seats_.find(at) >= 0; };
        if (any_of(old, is_other_seat)) return step;
        const TilePath bent = bent_through(old, castle);
        const auto meets_road = [&](Point at) { return is_near_road(world_, at); };
        if (doubles_back(bent) || any_of(bent, meets_road)) return step;
        if (obstacles(bent) > obstacles(old) || count_of(bent) > count_of(old) + reach - kept_steps) return step;
        path.insert(path.erase(first, end), bent.begin(), bent.end());
        return step - reach + static_cast<int>(std::find(bent.begin(), bent.end(), castle) - bent.begin());
    }

    /// In by one gate and out by the opposite one, so that the two legs do not share a tile.
    TilePath bent_through(const TilePath& old, Point castle) {
        const Point onward = heading(old.front(), old.back());
        const TilePath in = builder_.find(old[kept_steps], castle - onward);
        const TilePath out = builder_.find(castle + onward, old.end()[-kept_steps - 1]);
        TilePath bent(old.begin(), old.begin() + kept_steps);
        bent.insert(bent.end(), in.begin(), in.end());
        bent.push_back(castle);
        bent.insert(bent.end(), out.begin(), out.end());
        bent.insert(bent.end(), old.end() - kept_steps, old.end());
        return bent;
    }

    int obstacles(const TilePath& path) const {
        return count_where(
            path, [&](Point at) { return world_.river[at] != 0 || !world_.type_of(world_.terrain[at]).passable; });
    }

    const WorldDraft& draft_;
    const WorldData& world_;
    RoadBuilder& builder_;
    NearestIndex seats_;
};

}  // namespace

void lay_highways(const WorldDraft& draft, RoadBuilder& builder) { Highways(draft, builder).run(); }

}  // namespace realmgen
