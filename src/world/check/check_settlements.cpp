// Settlements' ground, numbers and spacing, and everything that has a name.
#include <algorithm>

#include "names/name_set.hpp"
#include "world/check/audit.hpp"
#include "world/check/settlement_sweep.hpp"
#include "world/features.hpp"

namespace realmgen {
namespace {

void check_kind(Audit& audit, SettlementKind kind, int asked_count, int asked_spacing, int kept_spacing) {
    const std::vector<Settlement>& all = audit.world.settlements;
    const std::string_view name = name_of(kind);
    const auto count = std::count_if(all.begin(), all.end(), [kind](const Settlement& s) { return s.kind == kind; });
    if (!audit.is_edited && asked_count != automatic && count != asked_count) {
        audit.report("counts", std::nullopt, "there are ", count, " ", name, "s, but settlements.", name, "s is ",
                     asked_count);
    }
    const int spacing = std::max({audit.is_edited ? 1 : asked_spacing, kept_spacing, 1});
    const SettlementSweep rivals(audit.world, [kind](const Settlement& other) { return other.kind <= kind; });
    const SettlementSweep unpinned(audit.world,
                                   [kind](const Settlement& other) { return other.kind <= kind && !other.pinned; });
    // In a file that was changed by hand every pair may be too close, so this meets only pairs that are faults, and
    // stops early.
    for (int id = 0; id < count_of(all) && !audit.has_enough_of("spacing"); ++id) {
        if (all[id].kind != kind) continue;
        const auto report = [&](int other) {
            if (all[other].kind == kind && other >= id) return;
            audit.report("spacing", all[id].at, all[id], " is less than ", spacing, " tiles from ", all[other]);
        };
        (all[id].pinned ? unpinned : rivals).for_each_within(all[id].at, spacing * spacing - 1, report);
        if (all[id].pinned)
            rivals.for_each_within(all[id].at, 0, [&](int other) {
                if (all[other].pinned) report(other);
            });
    }
}

void check_names(Audit& audit) {
    const WorldData& world = audit.world;
    const std::size_t expected = world.settlements.size() + world.regions.size() + world.rivers.size();
    NameSet names(expected);
    const auto check_name = [&](std::string_view kind, int id, const std::string& name, std::optional<Point> at) {
        if (trim(name).empty()) {
            audit.report("names", at, kind, " ", id, " has no name");
        } else if (!names.insert(name)) {
            audit.report("names", at, kind, " ", id, " is not the only one called ", name);
        }
    };
    const auto check_all = [&](std::string_view kind, const auto& table, auto place_of) {
        for (int id = 0; id < count_of(table); ++id) check_name(kind, id, table[id].name, place_of(table[id]));
    };
    const auto own_place = [](const auto& named) { return named.at; };
    check_all("nation", world.nations, [&](const Nation& nation) { return world.settlements[nation.capital].at; });
    // A nation that is born in a campaign may share its name with a place.
    if (audit.is_of_a_campaign) names = NameSet(expected);
    check_all("settlement", world.settlements, own_place);
    check_all("region", world.regions, [&](const Region& region) { return world.settlements[region.seat].at; });
    check_all("river", world.rivers,
              [](const River& river) { return river.path.empty() ? std::nullopt : std::optional(river.path.front()); });
    check_all("site", world.sites, own_place);
    check_all("feature", world.features, own_place);
}

void check_features(Audit& audit) {
    for (const Feature& feature : audit.world.features) {
        if (audit.is_edited && is_gone(feature)) continue;
        const Terrain ground = audit.world.terrain[feature.at];
        const std::string what = concat("the ", name_of(feature.kind), " ", feature.name, " at ", feature.at);
        if (!can_lie_on(feature.kind, ground)) audit.report("features", feature.at, what, " lies on ", name_of(ground));
        if (feature.area == 0) {
            audit.report("features", feature.at, what, " has no area");
        }
    }
}

}  // namespace

void check_settlements(Audit& audit) {
    const WorldData& world = audit.world;
    const Settings& settings = audit.settings;
    for (const Settlement& settlement : world.settlements) {
        const TerrainType& ground = world.type_at(settlement.at);
        if (!ground.passable && !is_ruin(settlement))
            audit.report("ground", settlement.at, settlement, " stands on ", ground.name);
    }
    if (!audit.is_of_a_campaign) {
        check_kind(audit, SettlementKind::capital, settings.capitals, settings.capital_spacing, world.spacing.capital);
        check_kind(audit, SettlementKind::castle, settings.castles, settings.castle_spacing, world.spacing.castle);
    }
    check_kind(audit, SettlementKind::village, settings.villages, settings.village_spacing, world.spacing.village);
    check_names(audit);
    check_features(audit);
}

}  // namespace realmgen
