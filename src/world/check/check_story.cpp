// Whether the world holds what its recipe's story asks for.
#include <algorithm>
#include <unordered_map>

#include "world/check/audit.hpp"

namespace realmgen {
namespace {

template <class Rule, class Place>
bool is_as_asked(const Rule& rule, const Place& place) {
    return place.kind == rule.kind && (rule.name.empty() || place.name == rule.name) &&
           rule.at.value_or(place.at) == place.at;
}

/// Narrows down the places that a rule can mean, since a story may have a rule for each.
template <class Place>
class Candidates {
public:
    Candidates(Extent map, const std::vector<Place>& places) : map_(map) {
        for (const Place& place : places) {
            by_name_[place.name].push_back(&place);
            by_tile_[map.index(place.at)].push_back(&place);
            by_kind_[place.kind].push_back(&place);
        }
    }

    /// How many are as the rule asks and also pass `matches`, up to `enough`.
    template <class Rule, class Matches>
    int count(const Rule& rule, int enough, Matches matches) {
        int found = 0;
        for (const Place* place : rule.at              ? by_tile_[map_.index(*rule.at)]
                                  : !rule.name.empty() ? by_name_[rule.name]
                                                       : by_kind_[rule.kind]) {
            if (found == enough) break;
            found += is_as_asked(rule, *place) && matches(*place) ? 1 : 0;
        }
        return found;
    }

private:
    Extent map_;
    std::unordered_map<std::string_view, std::vector<const Place*>> by_name_;
    std::unordered_map<int, std::vector<const Place*>> by_tile_;
    std::unordered_map<decltype(Place::kind), std::vector<const Place*>> by_kind_;
};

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

void check_settlement_rules(Audit& audit) {
    const WorldData& world = audit.world;
    if (world.recipe.settlements.empty()) return;
    Candidates settlements(world.extent, world.settlements);
    int number = 0;
    for (const SettlementRule& rule : world.recipe.settlements) {
        ++number;
        if (!audit.is_fresh() && (rule.nation || rule.kind != SettlementKind::village)) continue;
        const auto is_of_its_nation = [&](const Settlement& one) {
            return rule.nation.value_or(one.nation) == one.nation;
        };
        if (settlements.count(rule, 1, is_of_its_nation) > 0) continue;
        audit.report("pins", rule.at, "there is no ", name_of(rule.kind), " as [[settlement]] number ", number, " asks",
                     rule.at ? concat(" at ", *rule.at) : "");
    }
}

void check_site_rules(Audit& audit) {
    const WorldData& world = audit.world;
    Candidates sites(world.extent, world.sites);
    int number = 0;
    for (const SiteRule& rule : world.recipe.sites) {
        ++number;
        const int count = sites.count(rule, rule.count, [&](const Site& site) {
            const std::vector<Terrain>& suited = rule.terrain;
            return rule.at || suited.empty() || std::count(suited.begin(), suited.end(), world.terrain[site.at]) > 0;
        });
        if (count == rule.count) continue;
        audit.report("sites", rule.at, "only ", count, " of the ", rule.count, " sites that [[site]] number ", number,
                     " asks for are there");
    }
}

}  // namespace

void check_story(Audit& audit) {
    if (audit.is_edited) return;
    if (audit.is_fresh()) check_nations(audit);
    check_settlement_rules(audit);
    check_site_rules(audit);
}

}  // namespace realmgen
