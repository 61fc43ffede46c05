// What regions grown by travel promise: regions and nations in one piece, whole islands, and fair starts.
#include <algorithm>

#include "world/check/audit.hpp"
#include "world/movement.hpp"

namespace realmgen {
namespace {

/// Floods the land from `start`, as far as `joins` holds between neighbours.
template <class Joins>
void flood_land(const WorldData& world, Layer<bool>& reached, Point start, Joins joins) {
    if (reached[start]) return;
    flood(reached, start,
          [&](Point from, Point to, int /*side*/) { return !is_water(world.terrain[to]) && joins(from, to); });
}

class Landmasses {
public:
    /// Only those with a seat are told apart.
    explicit Landmasses(const WorldData& world) : first_region_(world.extent) {
        first_region_.fill(no_region);
        Layer<bool> reached(world.extent);
        for (RegionId id = 0; id < count_of(world.regions); ++id) {
            const auto mark = [&](Point /*from*/, Point to) {
                first_region_[to] = static_cast<std::uint16_t>(id);
                return true;
            };
            if (!is_seat(world.settlements[world.regions[id].seat])) continue;
            const Point seat = world.settlements[world.regions[id].seat].at;
            if (!reached[seat]) mark(seat, seat);
            flood_land(world, reached, seat, mark);
        }
    }

    /// False on water too.
    bool has_seat(Point at) const { return first_region_[at] != no_region; }
    bool are_same(Point a, Point b) const { return first_region_[a] == first_region_[b]; }

private:
    Layer<std::uint16_t> first_region_;
};

/// Land that is not joined to its region's seat may only be a whole island with no seat, or be listed by an edit.
void check_whole_regions(Audit& audit, const Landmasses& landmasses) {
    const WorldData& world = audit.world;
    const auto same_region = [&](Point a, Point b) { return world.region[a] == world.region[b]; };
    Layer<bool> reached(world.extent);
    for (const Settlement& seat : world.settlements) {
        if (is_seat(seat)) flood_land(world, reached, seat.at, same_region);
    }
    for (const Concession& listed : world.concessions) {
        if (listed.rule == exclave_concession && listed.at) flood_land(world, reached, *listed.at, same_region);
    }
    for_each_point(world.extent, [&](Point at) {
        if (reached[at] || is_water(world.terrain[at]) || world.region[at] == no_region) return;
        if (landmasses.has_seat(at)) {
            audit.report("whole_regions", at, "the part of region ", world.region[at], " at ", at,
                         " is not joined to its seat");
            return flood_land(world, reached, at, same_region);
        }
        bool whole = true;
        flood_land(world, reached, at, [&](Point /*from*/, Point to) {
            whole = whole && same_region(at, to);
            return true;
        });
        if (!whole) audit.report("whole_islands", at, "the island at ", at, " has no seat, yet is shared by regions");
    });
}

/// Regions are whole, so it is enough to look at their seats.
void check_whole_nations(Audit& audit, const Landmasses& landmasses) {
    const WorldData& world = audit.world;
    Layer<bool> reached(world.extent);
    for (const Nation& nation : world.nations) {
        flood_land(world, reached, world.settlements[nation.capital].at, [&](Point from, Point to) {
            return world.region[from] == world.region[to] || owner_at(world, from) == owner_at(world, to);
        });
    }
    for (const Region& region : world.regions) {
        const Settlement& seat = world.settlements[region.seat];
        const Settlement& capital = world.settlements[world.nations[seat.nation].capital];
        if (!reached[seat.at] && landmasses.are_same(seat.at, capital.at)) {
            audit.report("whole_nations", seat.at, seat, " is cut off from ", capital, " on the same landmass");
        }
    }
}

void check_balance(Audit& audit) {
    const WorldData& world = audit.world;
    const Movement movement(world);
    std::vector<std::int64_t> land(world.nations.size());
    for_each_run(world.region.values(), [&](int begin, int end, std::uint16_t /*region*/) {
        const std::optional<NationId> owner = owner_at(world, world.extent.point(begin));
        if (!owner) return;
        int walkable = 0;
        for (int tile = begin; tile < end; ++tile) walkable += movement.cost(tile) != 0 ? 1 : 0;
        land[*owner] += walkable;
    });
    std::optional<NationId> largest;
    std::optional<NationId> smallest;
    for (NationId id = 0; id < count_of(land); ++id) {
        if (world.nations[id].nomadic) continue;
        if (!largest || land[id] > land[*largest]) largest = id;
        if (!smallest || land[id] < land[*smallest]) smallest = id;
    }
    if (!largest || !smallest || 100 * land[*largest] <= audit.settings.balance_percent * land[*smallest]) return;
    audit.report("balance", std::nullopt, world.nations[*largest].name, " has ", land[*largest], " walkable tiles and ",
                 world.nations[*smallest].name, " has ", land[*smallest], ", but regions.balance_percent is ",
                 audit.settings.balance_percent);
}

}  // namespace

void check_realms(Audit& audit) {
    const Landmasses landmasses(audit.world);
    check_whole_regions(audit, landmasses);
    if (!audit.is_fresh()) return;
    if (!audit.gave_way("whole_nations")) check_whole_nations(audit, landmasses);
    if (!audit.gave_way("balance")) check_balance(audit);
}

}  // namespace realmgen
