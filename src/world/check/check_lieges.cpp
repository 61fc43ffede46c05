// Who belongs to whom.

#include "base/lists.hpp"
#include "world/check/audit.hpp"
#include "world/check/settlement_sweep.hpp"

namespace realmgen {
namespace {

void check_capitals(Audit& audit) {
    const WorldData& world = audit.world;
    for (NationId id = 0; id < count_of(world.nations); ++id) {
        const Settlement& capital = world.settlements[world.nations[id].capital];
        if (capital.kind != SettlementKind::capital || capital.nation != id) {
            audit.report("nations", capital.at, world.nations[id].name, " is ruled from ", capital,
                         ", which is not a capital of its own");
        }
    }
    for (SettlementId id = 0; id < count_of(world.settlements); ++id) {
        const Settlement& settlement = world.settlements[id];
        if (settlement.kind == SettlementKind::capital && world.nations[settlement.nation].capital != id) {
            audit.report("nations", settlement.at, settlement, " is not the capital of its nation");
        }
    }
}

void check_fealty(Audit& audit, const Settlement& vassal) {
    const WorldData& world = audit.world;
    if (!vassal.liege) {
        if (vassal.kind != SettlementKind::capital && !is_ruin(vassal))
            audit.report("lieges", vassal.at, vassal, " has no liege");
        return;
    }
    const Settlement& liege = world.settlements[*vassal.liege];
    if (liege.kind >= vassal.kind || is_ruin(vassal))
        audit.report("lieges", vassal.at, vassal, " cannot belong to ", liege);
    if (liege.nation != vassal.nation)
        audit.report("lieges", vassal.at, vassal, " is not of the nation of its liege, ", liege);
    if (vassal.kind == SettlementKind::castle && world.nations[vassal.nation].nomadic && audit.is_fresh()) {
        audit.report("nomads", vassal.at, vassal, " belongs to nomads");
    }
}

template <class MayRule>
void check_nearest_liege(Audit& audit, SettlementKind kind, MayRule may_rule) {
    const std::vector<Settlement>& all = audit.world.settlements;
    const SettlementSweep lieges(audit.world, may_rule);
    for (const Settlement& vassal : all) {
        if (vassal.kind != kind || !vassal.liege || vassal.pinned) continue;
        const SettlementId liege = *vassal.liege;
        const int distance = distance_squared(vassal.at, all[liege].at);
        bool nearest = may_rule(all[liege]);
        lieges.for_each_within(vassal.at, distance, [&](int other) {
            if (distance_squared(vassal.at, all[other].at) < distance || other < liege) nearest = false;
        });
        if (!nearest)
            audit.report("lieges", vassal.at, vassal, " belongs to ", all[liege], ", not to the nearest liege");
    }
}

void check_nearest_lieges(Audit& audit) {
    const WorldData& world = audit.world;
    check_nearest_liege(audit, SettlementKind::castle, [&](const Settlement& liege) {
        return liege.kind == SettlementKind::capital && !world.nations[liege.nation].nomadic;
    });
    const bool has_castles =
        any_of(world.settlements, [](const Settlement& s) { return s.kind == SettlementKind::castle; });
    check_nearest_liege(audit, SettlementKind::village, [has_castles](const Settlement& liege) {
        return liege.kind == (has_castles ? SettlementKind::castle : SettlementKind::capital);
    });
}

void check_village_seats(Audit& audit) {
    const WorldData& world = audit.world;
    for (const Settlement& village : world.settlements) {
        const RegionId region = world.region[village.at];
        if (village.kind != SettlementKind::village || village.pinned || region == no_region ||
            village.liege == world.regions[region].seat)
            continue;
        audit.report("lieges", village.at, village, " does not belong to the seat of its region, ",
                     world.settlements[world.regions[region].seat]);
    }
}

}  // namespace

void check_lieges(Audit& audit) {
    check_capitals(audit);
    for (const Settlement& settlement : audit.world.settlements) check_fealty(audit, settlement);
    if (audit.is_of_a_campaign) return;
    if (audit.settings.region_method == RegionMethod::travel) return check_village_seats(audit);
    if (!audit.is_edited) check_nearest_lieges(audit);
}

}  // namespace realmgen
