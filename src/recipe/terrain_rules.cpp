#include "recipe/terrain_rules.hpp"

#include <vector>

#include "base/errors.hpp"
#include "base/grid.hpp"
#include "base/lists.hpp"
#include "names/name_set.hpp"
#include "recipe/story_rules.hpp"

namespace realmgen {
namespace {

/// `covered` is the percent that earlier types have taken of the same land or water.
Status check_spread(const TerrainTypeRule& rule, int covered) {
    const std::string_view name = trim(rule.name);
    if (rule.percent < 0 || rule.percent > 100)
        return bad_input("the percent of ", name, " is ", rule.percent, "; use one from 0 to 100");
    if (rule.climate > ClimateKind::wet) return bad_input(name, " has an unknown climate");
    if (rule.climate != ClimateKind::any && rule.percent == 0)
        return bad_input(name, " has a climate, but is spread nowhere; give it a percent, or leave the climate out");
    if (covered + rule.percent <= 100) return {};
    return bad_input("with ", name, ", the terrain types cover ", covered + rule.percent, "% of ",
                     spread_names[static_cast<std::size_t>(spread_of(rule.base))],
                     "; lower them to 100 or less together");
}

}  // namespace

Status check_terrain_rule(const TerrainTypeRule& rule, std::span<const std::string_view> taken) {
    const std::string_view name = trim(rule.name);
    if (name.empty() || !is_utf8(name) || name.size() > longest_name)
        return bad_input("a terrain type needs a name, as UTF-8 text of at most ", longest_name, " bytes");
    if (any_of(taken, [name](std::string_view other) { return is_same_name(other, name); }))
        return bad_input("there is a terrain type called ", name, " already");
    if (count_of(taken) >= count_of(built_in_terrain_names) + max_own_terrain_types)
        return bad_input("a world can have at most ", max_own_terrain_types, " terrain types of its own");
    if (rule.base > Terrain::snow) return bad_input("the base of ", name, " must be a built-in terrain");
    // A world's own table gives 0 as the cost of what is impassable.
    if (!rule.cost || (rule.cost == 0 && rule.passable == false)) return {};
    if (*rule.cost < 1 || *rule.cost > max_terrain_cost)
        return bad_input("the cost of ", name, " is ", *rule.cost, "; use one from 1 to ", max_terrain_cost);
    if (!rule.passable.value_or(rule.base != Terrain::mountain && spread_of(rule.base) == Spread::land))
        return bad_input(name, " has a cost, but is not passable; make it passable, or leave the cost out");
    return {};
}

Status check_terrain_rules(std::span<const TerrainTypeRule> rules) {
    std::vector<std::string_view> taken(built_in_terrain_names.begin(), built_in_terrain_names.end());
    std::array<int, spread_names.size()> covered{};
    for (int number = 1; const TerrainTypeRule& rule : rules) {
        int& so_far = covered[static_cast<std::size_t>(spread_of(rule.base))];
        Status status = check_terrain_rule(rule, taken);
        if (status) status = check_spread(rule, so_far);
        if (!status) return bad_input("[[terrain_type]] number ", number, ": ", status.error().message);
        taken.push_back(trim(rule.name));
        so_far += rule.percent;
        ++number;
    }
    return {};
}

}  // namespace realmgen
