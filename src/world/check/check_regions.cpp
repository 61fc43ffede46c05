// Seats, and who owns the land.
#include <utility>

#include "world/check/audit.hpp"

namespace realmgen {
namespace {

void check_seats(Audit& audit) {
    const WorldData& world = audit.world;
    std::vector<int> regions_held(world.settlements.size());
    std::vector<bool> has_land(world.regions.size());
    for_each_run(world.region.values(), [&](int /*begin*/, int /*end*/, std::uint16_t region) {
        if (region != no_region) has_land[region] = true;
    });
    for (RegionId id = 0; id < count_of(world.regions); ++id) {
        const Settlement& seat = world.settlements[world.regions[id].seat];
        // A castle that was razed keeps its region, with no land.
        if (audit.is_edited && !is_seat(seat) && !has_land[id]) continue;
        ++regions_held[world.regions[id].seat];
        if (world.region[seat.at] != id) audit.report("seats", seat.at, seat, " lies outside its own region");
    }
    for (SettlementId id = 0; id < count_of(world.settlements); ++id) {
        const Settlement& settlement = world.settlements[id];
        if (regions_held[id] != (is_seat(settlement) ? 1 : 0)) {
            audit.report("seats", settlement.at, settlement, " is the seat of ", regions_held[id], " regions");
        }
    }
}

void check_ownership(Audit& audit) {
    const WorldData& world = audit.world;
    const auto is_wrong = [&](int tile) {
        return (world.terrain[tile] == Terrain::sea) != (world.region[tile] == no_region);
    };
    for_each_suspect(world.extent, is_wrong, [&](Point at) {
        const bool sea = world.terrain[at] == Terrain::sea;
        audit.report("ownership", at, "the ", name_of(world.terrain[at]), " at ", at,
                     sea ? " has an owner" : " has no owner");
    });
}

/// The right seat of a tile also owns the neighbour on the way to it. So it is enough to try the neighbours' seats.
void check_rings(Audit& audit) {
    const WorldData& world = audit.world;
    for_each_point(world.extent, [&](Point at) {
        const RegionId own = world.region[at];
        if (own == no_region) return;
        const auto claim = [&](RegionId id) {
            return std::pair(chessboard_distance(at, world.settlements[world.regions[id].seat].at), id);
        };
        for (int around = 0; around < 9; ++around) {
            const RegionId other = world.region[world.extent.clamp(at + Point{around % 3 - 1, around / 3 - 1})];
            if (other != own && other != no_region && claim(other) < claim(own)) {
                return audit.report("rings", at, at, " is in region ", own, ", but region ", other,
                                    " reaches it first");
            }
        }
    });
}

}  // namespace

void check_regions(Audit& audit) {
    check_seats(audit);
    check_ownership(audit);
    if (audit.settings.region_method == RegionMethod::travel) return check_realms(audit);
    if (!audit.is_edited) check_rings(audit);
}

}  // namespace realmgen
