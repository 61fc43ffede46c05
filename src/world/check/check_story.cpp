// Whether the world holds what its recipe's story asks for.
#include <algorithm>

#include "world/check/audit.hpp"

namespace realmgen {
namespace {

template <class Record, class Matches>
bool has(const std::vector<Record>& table, Matches matches) {
    return std::any_of(table.begin(), table.end(), matches);
}

template <class Rule, class Place>
bool is_as_asked(const Rule& rule, const Place& place) {
    return place.kind == rule.kind && (rule.name.empty() || place.name == rule.name) &&
           rule.at.value_or(place.at) == place.at;
}

void check_nations(Audit& audit) {
    const WorldData& world = audit.world;
    for (NationId id = 0; id < std::min(count_of(world.recipe.nations), count_of(world.nations)); ++id) {
        const NationRule& rule = world.recipe.nations[id];
        const Nation& nation = world.nations[id];
        const Settlement& capital = world.settlements[nation.capital];
        const bool as_asked = (rule.name.empty() || rule.name == nation.name) &&
                              rule.nomadic.value_or(nation.nomadic) == nation.nomadic &&
                              rule.color.value_or(nation.color) == nation.color &&
                              is_as_asked(SettlementRule{SettlementKind::capital, rule.capital, id, rule.at}, capital);
        if (!as_asked)
            audit.report("pins", capital.at, nation.name, ", ruled from ", capital, ", is not as [[nation]] number ",
                         id + 1, " asks");
    }
}

void check_site_rule(Audit& audit, const SiteRule& rule, int number) {
    const std::vector<Site>& sites = audit.world.sites;
    const auto matches = [&](const Site& site) {
        const Terrain ground = audit.world.terrain[site.at];
        return is_as_asked(rule, site) && (rule.at || rule.terrain.empty() ||
                                           has(rule.terrain, [ground](Terrain kind) { return kind == ground; }));
    };
    const auto count = std::count_if(sites.begin(), sites.end(), matches);
    if (count < rule.count)
        audit.report("sites", rule.at, "only ", count, " of the ", rule.count, " sites that [[site]] number ", number,
                     " asks for are there");
}

}  // namespace

void check_story(Audit& audit) {
    const WorldData& world = audit.world;
    check_nations(audit);
    int number = 0;
    for (const SettlementRule& rule : world.recipe.settlements) {
        ++number;
        if (has(world.settlements, [&](const Settlement& one) {
                return is_as_asked(rule, one) && rule.nation.value_or(one.nation) == one.nation;
            }))
            continue;
        audit.report("pins", rule.at, "there is no ", name_of(rule.kind), " as [[settlement]] number ", number, " asks",
                     rule.at ? concat(" at ", *rule.at) : "");
    }
    number = 0;
    for (const SiteRule& rule : world.recipe.sites) check_site_rule(audit, rule, ++number);
}

}  // namespace realmgen
