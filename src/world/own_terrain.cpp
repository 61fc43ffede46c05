#include "world/own_terrain.hpp"

#include "base/errors.hpp"
#include "names/name_set.hpp"
#include "recipe/story_rules.hpp"
#include "world/movement.hpp"

namespace realmgen {

Result<TerrainType> make_terrain_type(std::span<const TerrainType> known, const TerrainRule& rule) {
    const std::string name(trim(rule.name));
    if (name.empty() || !is_utf8(name) || name.size() > longest_name)
        return bad_input("a terrain type needs a name, as UTF-8 text of at most ", longest_name, " bytes");
    if (find_terrain_type(known, name)) return bad_input("there is a terrain type called ", name, " already");
    if (count_of(known) == max_terrain_types)
        return bad_input("a world can have at most ", max_terrain_types - terrain_count, " terrain types of its own");
    if (rule.base > Terrain::snow) return bad_input("the base of ", name, " must be a built-in terrain");
    if (rule.cost && (*rule.cost < 1 || *rule.cost > max_single_cost))
        return bad_input("the cost of ", name, " is ", *rule.cost, "; use one from 1 to ", max_single_cost);

    const TerrainType& base = known[static_cast<std::size_t>(rule.base)];
    const bool passable = rule.passable.value_or(base.passable);
    if (rule.cost && !passable)
        return bad_input(name, " has a cost, but is not passable; make it passable, or leave the cost out");
    // Mountains and water have no cost of their own to pass on.
    const int cost = rule.cost.value_or(base.passable ? base.cost : std::min(3 * base.road_cost, max_single_cost));
    return TerrainType{name, passable, passable ? cost : 0, std::min(base.road_cost, cost), rule.base, rule.color};
}

std::optional<Terrain> find_terrain_type(std::span<const TerrainType> types, std::string_view name) {
    for (int id = 0; id < count_of(types); ++id) {
        if (is_same_name(types[id].name, trim(name))) return static_cast<Terrain>(id);
    }
    return std::nullopt;
}

}  // namespace realmgen
