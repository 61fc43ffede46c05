// Settlements' ground, numbers, spacing and names.
#include <algorithm>
#include <unordered_set>

#include "world/check/audit.hpp"
#include "world/check/settlement_sweep.hpp"

namespace realmgen {
namespace {

void check_kind(Audit& audit, SettlementKind kind, int asked_count, int asked_spacing, int kept_spacing) {
    const std::vector<Settlement>& all = audit.world.settlements;
    const std::string_view name = name_of(kind);
    const auto count = std::count_if(all.begin(), all.end(), [kind](const Settlement& s) { return s.kind == kind; });
    if (asked_count != automatic && count != asked_count) {
        audit.report("counts", std::nullopt, "there are ", count, " ", name, "s, but settlements.", name, "s is ",
                     asked_count);
    }
    const int spacing = std::max({asked_spacing, kept_spacing, 1});
    const SettlementSweep rivals(audit.world, [kind](const Settlement& other) { return other.kind <= kind; });
    for (int id = 0; id < count_of(all); ++id) {
        if (all[id].kind != kind) continue;
        rivals.for_each_within(all[id].at, spacing * spacing - 1, [&](int other) {
            if (all[other].kind == kind && other >= id) return;
            audit.report("spacing", all[id].at, all[id], " is less than ", spacing, " tiles from ", all[other]);
        });
    }
}

void check_names(Audit& audit) {
    std::unordered_set<std::string> names;
    for (const Settlement& settlement : audit.world.settlements) {
        if (trim(settlement.name).empty()) {
            audit.report("names", settlement.at, "the ", name_of(settlement.kind), " at ", settlement.at,
                         " has no name");
        } else if (!names.insert(lower_case(settlement.name)).second) {
            audit.report("names", settlement.at, settlement, " has the name of another settlement");
        }
    }
}

}  // namespace

void check_settlements(Audit& audit) {
    const WorldData& world = audit.world;
    const Settings& settings = audit.settings;
    for (const Settlement& settlement : world.settlements) {
        const TerrainType& ground = world.type_of(world.terrain[settlement.at]);
        if (!ground.passable) audit.report("ground", settlement.at, settlement, " stands on ", ground.name);
    }
    check_kind(audit, SettlementKind::capital, settings.capitals, settings.capital_spacing, world.spacing.capital);
    check_kind(audit, SettlementKind::castle, settings.castles, settings.castle_spacing, world.spacing.castle);
    check_kind(audit, SettlementKind::village, settings.villages, settings.village_spacing, world.spacing.village);
    check_names(audit);
}

}  // namespace realmgen
