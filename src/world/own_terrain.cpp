#include "world/own_terrain.hpp"

#include "base/text.hpp"
#include "names/name_set.hpp"
#include "recipe/terrain_rules.hpp"
#include "world/fields.hpp"
#include "world/movement.hpp"

namespace realmgen {

static_assert(built_in_terrain_names == value_names(Terrain{}));
static_assert(terrain_count + max_own_terrain_types == max_terrain_types && max_terrain_cost == max_single_cost);

Result<TerrainType> make_terrain_type(std::span<const TerrainType> known, const TerrainTypeRule& rule) {
    std::vector<std::string_view> taken;
    for (const TerrainType& type : known) taken.push_back(type.name);
    if (const Status sound = check_terrain_rule(rule, taken); !sound) return sound.error();

    const std::string name(trim(rule.name));
    const TerrainType& base = known[static_cast<std::size_t>(rule.base)];
    const bool passable = rule.passable.value_or(base.passable);
    // Mountains and water have no cost of their own to pass on.
    const int cost = rule.cost.value_or(base.passable ? base.cost : std::min(3 * base.road_cost, max_single_cost));
    return TerrainType{
        name,      passable,  passable ? cost : 0, passable ? std::min(base.road_cost, cost) : base.road_cost,
        rule.base, rule.color};
}

std::optional<Terrain> find_terrain_type(std::span<const TerrainType> types, std::string_view name) {
    for (int id = 0; id < count_of(types); ++id) {
        if (is_same_name(types[id].name, trim(name))) return static_cast<Terrain>(id);
    }
    return std::nullopt;
}

}  // namespace realmgen
