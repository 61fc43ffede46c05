// Highways: a spanning tree of the capitals, then short cuts where the way round by road is long.
#include <algorithm>
#include <utility>

#include "algo/disjoint_sets.hpp"
#include "algo/nearest_index.hpp"
#include "base/integer_math.hpp"
#include "generate/roads/road_builder.hpp"

namespace realmgen {
namespace {

/// For where land is scarce: they share more road, and take to the water sooner.
constexpr RoadStyle thrifty_styles[] = {{.reuse_percent = 15, .water_cost = 36},
                                        {.reuse_percent = 5, .water_cost = 12}};
/// The way round by road, against a short cut that is worth building.
constexpr int least_detour_percent = 135;
constexpr RoadStyle short_cut_style{.reuse_percent = 75};
/// How far, in tiles, a highway goes out of its way for a castle.
constexpr int castle_pull = 5;

/// 2.5% of the walkable land, for up to five capitals on 256x256 tiles. Where capitals are closer, the same network
/// covers a larger share, and the budget grows with it.
int road_budget(const WorldDraft& draft, int walkable_land) {
    constexpr int usual_gap = square_root(256 * 256 / 5);
    const int gap = std::min(square_root(draft.world.extent.area() / draft.capital_count()), usual_gap);
    return scale(walkable_land, 25 * usual_gap, 1000 * gap);
}

template <class Matches>
int count_where(const TilePath& path, Matches matches) {
    return static_cast<int>(std::count_if(path.begin(), path.end(), matches));
}

/// Whether the legs into and out of a castle come back to each other, as in a hairpin.
bool legs_touch(const TilePath& in, const TilePath& out) {
    for (int back = 1; back < count_of(in); ++back) {
        for (int on = 1; on < count_of(out); ++on) {
            if (manhattan_distance(in[in.size() - 1 - back], out[on]) <= std::min(2, back + on - 1)) return true;
        }
    }
    return false;
}

class Highways {
public:
    Highways(const WorldDraft& draft, RoadBuilder& builder)
        : draft_(draft),
          world_(draft.world),
          builder_(builder),
          seats_(world_.extent, draft.seat_count()),
          budget_(road_budget(draft, builder.walkable_land())) {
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

    int steps_by_road(Link link) const {
        return count_of(follow_roads(world_, place_of(link.from), [&](Point at) { return at == place_of(link.to); }));
    }

    int span_of(Link link) const { return manhattan_distance(place_of(link.from), place_of(link.to)); }
    int detour_percent(Link link) const { return 100 * steps_by_road(link) / span_of(link); }

    int new_land_tiles(const TilePath& path) const {
        return count_where(path, [&](Point at) { return world_.road[at] == 0 && !is_water(world_.terrain[at]); });
    }

    /// Each link may take its share of what is left of the budget. One that needs more is tried in thriftier styles.
    void lay_tree(const std::vector<Link>& tree) {
        int span_left = 0;
        int tiles_left = budget_;
        for (const Link link : tree) span_left += span_of(link);
        for (const Link link : tree) {
            const int share =
                std::max(scale(tiles_left, span_of(link), span_left), tiles_left - span_left + span_of(link));
            TilePath path = builder_.find(place_of(link.from), place_of(link.to));
            for (const RoadStyle style : thrifty_styles) {
                if (new_land_tiles(path) <= share) break;
                TilePath other = builder_.find(place_of(link.from), place_of(link.to), style);
                if (10 * new_land_tiles(other) <= 9 * new_land_tiles(path)) path = std::move(other);
            }
            tiles_left -= new_land_tiles(path);
            span_left -= span_of(link);
            lay(link, std::move(path));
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
            if (tries == 0 || -rank < least_detour_percent || road_tiles_ >= budget_) return;
            const int way_round = steps_by_road(link);
            if (100 * way_round < least_detour_percent * span_of(link)) continue;
            --tries;
            const TilePath path = builder_.find(place_of(link.from), place_of(link.to), short_cut_style);
            const bool worthwhile = 100 * way_round >= least_detour_percent * count_of(path);
            if (worthwhile && road_tiles_ + new_tiles(path) <= budget_) lay(link, path);
        }
    }

    void lay(Link link, TilePath path) {
        call_at_castles(path);
        road_tiles_ += new_tiles(path);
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
        const int reach = 4 + 2 * manhattan_distance(path[step], castle);
        if (step < reach || step + reach >= count_of(path) || world_.road[castle] != 0) return step;
        const auto first = path.begin() + step - reach;
        const auto last = path.begin() + step + reach;
        const TilePath old(first, last + 1);
        const auto is_other_seat = [&](Point at) { return seats_.find(at) >= 0; };
        if (new_tiles(old) < count_of(old) || std::any_of(old.begin(), old.end(), is_other_seat)) return step;
        TilePath bent = builder_.find(*first, castle);
        const TilePath out = builder_.find(castle, *last);
        if (legs_touch(bent, out)) return step;
        const int at_castle = step - reach + count_of(bent) - 1;
        bent.insert(bent.end(), out.begin() + 1, out.end());
        if (new_tiles(bent) < count_of(bent) || obstacles(bent) > obstacles(old)) return step;
        if (count_of(bent) > count_of(old) + reach / 2) return step;
        path.insert(path.erase(first, last + 1), bent.begin(), bent.end());
        return at_castle;
    }

    int obstacles(const TilePath& path) const {
        return count_where(
            path, [&](Point at) { return world_.river[at] != 0 || !world_.type_of(world_.terrain[at]).passable; });
    }

    const WorldDraft& draft_;
    const WorldData& world_;
    RoadBuilder& builder_;
    NearestIndex seats_;
    int budget_;
    int road_tiles_ = 0;
};

}  // namespace

void lay_highways(const WorldDraft& draft, RoadBuilder& builder) { Highways(draft, builder).run(); }

}  // namespace realmgen
