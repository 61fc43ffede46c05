// Land that has no owner goes to the regions around it. So does land that is cut off from its seat, unless that would
// hand much of it to another nation.
#include <map>
#include <tuple>

#include "base/lists.hpp"
#include "edit/repairs/repairs.hpp"
#include "edit/tools/territory.hpp"

namespace realmgen::editing {
namespace {

class RegionRepair {
public:
    RegionRepair(Job& job, std::optional<RegionId> claimant) : job_(job), world_(job.world), claimant_(claimant) {}

    void run(const std::vector<Point>& changed) {
        for (const Point at : changed) {
            const bool is_new_land = is_land(at) && is_water(job_.before(at).terrain);
            if (world_.terrain[at] == Terrain::sea || is_new_land) job_.set_region(at, no_region);
        }
        list_exclaves();
        // Rings pay no heed to water, so they never were in one piece.
        if (job_.settings.region_method == RegionMethod::travel) {
            for (const Point middle : changed)
                for_each_within(world_.extent, middle, 1, [&](Point at, int /*distance*/) { loosen_if_cut_off(at); });
        }

        const std::vector<Point> loose =
            job_.touched_where([&](Point at, const TileState& /*before*/) { return is_loose(at); });
        while (spread_regions(loose, true)) {
        }
        keep_large_pieces();
        while (spread_regions(loose, false)) {
        }
        for (const Point at : loose) {
            if (is_loose(at) && is_land(at)) give_island(at);
        }
        give_lakes(loose);
        concede_exclaves();
        tell_of_losses();
    }

private:
    bool is_land(Point at) const { return !is_water(world_.terrain[at]); }
    bool is_loose(Point at) const { return world_.region[at] == no_region && world_.terrain[at] != Terrain::sea; }
    bool is_owned_land(Point at) const { return is_land(at) && !is_loose(at); }
    NationId holder_of(RegionId region) const { return world_.settlements[world_.regions[region].seat].nation; }

    /// Before it came loose.
    RegionId former_region(Point at) const {
        const RegionId* region = cut_off_.find(at);
        return region != nullptr ? *region : job_.before(at).region;
    }

    /// A piece that was let stand before counts as joined, for as long as its marked tile is part of it.
    void list_exclaves() {
        job_.erase_where(&WorldData::concessions, [&](const Concession& listed) {
            if (listed.rule != exclave_concession || !listed.at) return false;
            const bool stands =
                is_owned_land(*listed.at) && job_.before(*listed.at).region == world_.region[*listed.at];
            if (stands) joined_.add(*listed.at);
            return !stands;
        });
    }

    bool claimed_now(Point at) const { return world_.region[at] == claimant_ && job_.before(at).region != claimant_; }

    /// It makes straight for the seat, so it seldom sees much of a region that is whole.
    void loosen_if_cut_off(Point start) {
        if (!is_owned_land(start) || joined_.contains(start)) return;
        const RegionId region = world_.region[start];
        const auto is_own = [&](Point at) { return is_land(at) && world_.region[at] == region; };
        bool joined = false;
        for_each_side(world_.extent, start,
                      [&](Point next, int /*side*/) { joined = joined || (is_own(next) && joined_.contains(next)); });
        if (joined) return static_cast<void>(joined_.add(start));

        const Point seat = world_.settlements[world_.regions[region].seat].at;
        WaySearch search(
            world_.extent,
            {[&](Point at) { return is_own(at) ? 1 : 0; }, {}, [&](Point at) { return rough_distance(at, seat, 16); }});
        search.start_at(start);
        std::vector<Point> piece;
        for (std::optional<Point> at; !joined && (at = search.take()); search.go_on()) {
            joined = *at == seat || joined_.contains(*at);
            piece.push_back(*at);
        }
        if (!joined && any_of(piece, [&](Point at) { return claimed_now(at); })) {
            exclaves_.push_back(start);
            joined = true;
        }
        for (const Point at : piece) {
            joined ? joined_.add(at) : cut_off_.add(at, region);
            if (!joined) job_.set_region(at, no_region);
        }
        if (!joined) pieces_.push_back(std::move(piece));
    }

    /// Of those that no region of their own nation has taken. Empty land behind a new border goes with that border.
    void keep_large_pieces() {
        constexpr int largest_crumb = 24;
        const auto has_drowned = [&](Point at, const TileState& before) {
            return !is_land(at) && !is_water(before.terrain);
        };
        const bool by_water = !pieces_.empty() && !job_.touched_where(has_drowned).empty();
        for (const std::vector<Point>& piece : pieces_) {
            const bool is_settled = any_of(piece, [&](Point at) { return job_.is_occupied(at); });
            const bool stays = is_settled || (by_water && count_of(piece) > largest_crumb);
            if (!is_loose(piece.front()) || !stays) continue;
            for (const Point at : piece) job_.set_region(at, former_region(at));
            exclaves_.push_back(piece.front());
        }
    }

    /// A whole island needs no concession.
    void concede_exclaves() {
        for (const Point start : exclaves_) {
            const RegionId region = world_.region[start];
            bool has_neighbour = false;
            spread_over(world_.extent, {start}, [&](Point /*from*/, Point to, int /*side*/) {
                has_neighbour = has_neighbour || (is_land(to) && world_.region[to] != region);
                return !has_neighbour && is_land(to);
            });
            if (!has_neighbour) continue;
            const std::string reason =
                concat("The part of ", world_.regions[region].name, " at ", start, " is not joined to its seat");
            job_.concede(exclave_concession, reason + ".", start);
            job_.tell_repair(reason);
        }
    }

    /// False if no tile was gained.
    bool spread_regions(const std::vector<Point>& loose, bool keeps_nation) {
        const auto may_take = [&](Point from, Point at) {
            const RegionId former = former_region(at);
            return is_owned_land(from) &&
                   (!keeps_nation || former == no_region || holder_of(former) == holder_of(world_.region[from]));
        };
        const std::function<int(Point)> costs = spreading_costs(job_);
        WaySearch search(world_.extent, {[&](Point at) { return is_loose(at) ? costs(at) : 0; }});
        for (const Point at : loose) {
            if (!is_loose(at) || !is_land(at)) continue;
            for_each_side(world_.extent, at, [&](Point next, int /*side*/) {
                if (may_take(next, at)) search.start_at(next, world_.region[next]);
            });
        }

        bool gained = false;
        while (const std::optional<Point> at = search.take()) {
            // A tile that was reached by a diagonal must still share an edge with its region.
            RegionId taker = world_.region[*at];
            for_each_side(world_.extent, *at, [&](Point next, int /*side*/) {
                if (is_loose(*at) && taker != search.label() && may_take(next, *at)) taker = world_.region[next];
            });
            if (taker == no_region) continue;
            gained = gained || is_loose(*at);
            job_.set_region(*at, taker);
            search.go_on();
        }
        return gained;
    }

    /// Its former region, or else the nearest of its former nation, or else the nearest.
    RegionId heir_to(Point at) const {
        const RegionId former = former_region(at);
        const auto rank = [&](RegionId id) {
            const Settlement& seat = world_.settlements[world_.regions[id].seat];
            const bool is_foreign = former != no_region && holder_of(id) != holder_of(former);
            return std::tuple(!is_seat(seat), id != former, is_foreign, distance_squared(seat.at, at));
        };
        RegionId best = 0;
        for (RegionId id = 1; id < count_of(world_.regions); ++id) best = rank(id) < rank(best) ? id : best;
        return best;
    }

    /// Land with no owner on it goes whole to one region.
    void give_island(Point start) {
        const std::vector<Point> island =
            spread_over(world_.extent, {start},
                        [&](Point /*from*/, Point to, int /*side*/) { return is_land(to) && is_loose(to); });
        const auto old_land = find_if(island, [&](Point at) { return former_region(at) != no_region; });
        const RegionId region = heir_to(old_land != island.end() ? *old_land : start);
        for (const Point at : island) job_.set_region(at, region);
    }

    /// Each shore's region spreads over the water.
    void give_lakes(const std::vector<Point>& loose) {
        const auto spread_from = [&](std::vector<Point> owned) {
            spread_over(world_.extent, std::move(owned), [&](Point from, Point to, int /*side*/) {
                if (!is_loose(to)) return false;
                job_.set_region(to, world_.region[from]);
                return true;
            });
        };
        std::vector<Point> shores;
        for (const Point at : loose) {
            for_each_side(world_.extent, at, [&](Point next, int /*side*/) {
                if (is_loose(at) && world_.region[next] != no_region) shores.push_back(next);
            });
        }
        spread_from(std::move(shores));
        for (const Point at : loose) {
            if (!is_loose(at)) continue;
            job_.set_region(at, heir_to(at));
            spread_from({at});
        }
    }

    void tell_of_losses() {
        std::map<RegionId, int> losses;
        for (const auto& [at, region] : cut_off_.entries()) {
            if (world_.region[at] != region && job_.before(at).region == region) ++losses[region];
        }
        for (const auto& [region, count] : losses)
            job_.tell_repair(world_.regions[region].name, " loses ", tiles_in_words(count), " cut off from its seat");
    }

    Job& job_;
    const WorldData& world_;
    std::optional<RegionId> claimant_;
    TileSet joined_;  ///< To their seats, or to a piece that is let stand.
    TileMap<RegionId> cut_off_;
    std::vector<std::vector<Point>> pieces_;  ///< Of `cut_off_`.
    std::vector<Point> exclaves_;             ///< A tile of each piece that is newly let stand.
};

}  // namespace

void repair_regions(Job& job, std::optional<RegionId> claimant) {
    const WorldData& world = job.world;
    std::vector<Point> changed = job.touched_where([&](Point at, const TileState& before) {
        const Terrain kind = world.terrain[at];
        return before.region != world.region[at] ||
               (before.terrain != kind && (is_water(before.terrain) || is_water(kind)));
    });
    changed.insert(changed.end(), job.marked_places().begin(), job.marked_places().end());
    if (!changed.empty()) RegionRepair(job, claimant).run(changed);
}

void repair_lieges(Job& job) {
    const WorldData& world = job.world;
    for (SettlementId id = 0; id < count_of(world.settlements); ++id) {
        const Settlement& vassal = world.settlements[id];
        if (!vassal.liege) continue;
        const Settlement& liege = world.settlements[*vassal.liege];
        if (is_seat(vassal)) {
            if (liege.kind == SettlementKind::capital && liege.nation == vassal.nation) continue;
            job.row(&WorldData::settlements, id).liege = world.nations[vassal.nation].capital;
        } else if (!is_seat(liege) ||
                   (job.is_touched(vassal.at) && job.before(vassal.at).region != world.region[vassal.at])) {
            if (seat_for(world, vassal.at) == vassal.liege && vassal.nation == liege.nation) continue;
            swear_to_region(job, id);
            job.tell_repair(vassal.name, " now belongs to ", world.settlements[*vassal.liege].name);
        } else if (vassal.nation != liege.nation) {
            job.row(&WorldData::settlements, id).nation = liege.nation;
            job.tell_repair(vassal.name, " goes with its liege, ", liege.name);
        }
    }
}

}  // namespace realmgen::editing
