#include "generate/settle/roles.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "recipe/story_rules.hpp"
#include "world/nation_colors.hpp"

namespace realmgen {
namespace {

/// Gives all[index] the place nearest to `target`, by trading with one for which is_free(index) holds.
template <class IsFree>
void bring_nearest(std::span<Settlement> all, int index, Point target, IsFree is_free) {
    int best = index;
    for (int other = 0; other < count_of(all); ++other) {
        if (is_free(other) && distance_squared(all[other].at, target) < distance_squared(all[best].at, target))
            best = other;
    }
    std::swap(all[index].at, all[best].at);
}

void suit_nomads(WorldData& world, const NomadChoice& best_for_nomads, std::vector<bool>& fixed) {
    for (NationId id = count_of(world.nations) - 1; id >= 0; --id) {
        if (!world.nations[id].nomadic || fixed[id]) continue;
        std::vector<NationId> free;
        std::vector<Point> places;
        for (NationId other = 0; other < count_of(world.nations); ++other) {
            if (fixed[other]) continue;
            free.push_back(other);
            places.push_back(world.settlements[other].at);
        }
        std::swap(world.settlements[free[best_for_nomads(places)]].at, world.settlements[id].at);
        fixed[id] = true;
    }
}

}  // namespace

void cast_roles(WorldData& world, std::span<Settlement> added, std::span<const Point> sites,
                const std::vector<SettlementRule>& rules) {
    auto free_site = sites.begin() + std::count_if(rules.begin(), rules.end(),
                                                   [](const SettlementRule& rule) { return rule.at.has_value(); });
    for (int index = 0; index < count_of(added); ++index) {
        const std::optional<Point> pin = index < count_of(rules) ? rules[index].at : std::nullopt;
        added[index].at = pin ? *pin : *free_site++;
        added[index].pinned = pin.has_value();
    }
    for (int index = 0; index < count_of(rules); ++index) {
        added[index].name = rules[index].name;
        const std::optional<NationId> nation = rules[index].nation;
        if (!nation || added[index].pinned) continue;
        bring_nearest(added, index, world.settlements[*nation].at, [&](int other) { return !added[other].pinned; });
        added[index].pinned = true;
    }
}

void found_nations(WorldDraft& draft, const NomadChoice& best_for_nomads) {
    WorldData& world = draft.world;
    const int count = count_of(world.settlements);
    std::vector<bool> fixed;
    for (NationId id = 0; id < count; ++id) {
        const NationRule rule = id < count_of(world.recipe.nations) ? world.recipe.nations[id] : NationRule{};
        world.nations.push_back({rule.name, id, is_nomadic(world.recipe, count, id),
                                 rule.color.value_or(nation_color(id)), lower_case(rule.culture)});
        world.settlements[id].nation = id;
        fixed.push_back(world.settlements[id].pinned);
    }
    for (const SettlementRule& rule : world.recipe.settlements) {
        if (!rule.at || !rule.nation || fixed[*rule.nation]) continue;
        bring_nearest(world.settlements, *rule.nation, *rule.at, [&](int other) { return !fixed[other]; });
        fixed[*rule.nation] = true;
    }
    if (best_for_nomads) suit_nomads(world, best_for_nomads, fixed);
}

}  // namespace realmgen
