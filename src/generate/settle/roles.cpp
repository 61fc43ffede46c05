#include "generate/settle/roles.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "recipe/editions.hpp"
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

/// Hands out the places of unpinned settlements, nearest to a capital first. It trades as bring_nearest would, without
/// looking through them all for each rule.
class NearestPlaces {
public:
    explicit NearestPlaces(std::span<Settlement> all) : all_(all) {
        for (int index = 0; index < count_of(all); ++index) {
            places_.push_back(all[index].at);
            holders_.push_back(index);
            held_.push_back(index);
        }
    }

    /// Gives the settlement `index` the free place nearest to `capital`, and pins it there.
    void settle_near(int index, NationId nation, Point capital) {
        const auto distance = [&](int place) { return distance_squared(places_[place], capital); };
        const auto is_free = [&](int place) { return !all_[holders_[place]].pinned; };
        const auto [entry, is_new] = farthest_first_.try_emplace(nation, held_);
        std::vector<int>& order = entry->second;
        if (is_new) sort_stably(order, [&](int a, int b) { return distance(a) > distance(b); });
        while (!is_free(order.back())) order.pop_back();
        // Of equally near places it keeps its own, or else takes that of the first settlement.
        int best = held_[index];
        const int least = distance(order.back());
        for (auto place = order.rbegin(); place != order.rend() && distance(*place) == least; ++place) {
            if (!is_free(*place) || distance(held_[index]) == least) continue;
            if (distance(best) > least || holders_[*place] < holders_[best]) best = *place;
        }
        const int other = holders_[best];
        std::swap(all_[index].at, all_[other].at);
        std::swap(holders_[held_[index]], holders_[best]);
        std::swap(held_[index], held_[other]);
        all_[index].pinned = true;
    }

private:
    std::span<Settlement> all_;
    std::vector<Point> places_;
    std::vector<int> holders_;  ///< By place.
    std::vector<int> held_;     ///< By settlement.
    std::map<NationId, std::vector<int>> farthest_first_;
};

void suit_nomads(WorldData& world, NomadChoice best_for_nomads, std::vector<bool>& fixed) {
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

/// For the nations that the recipe gives none.
void choose_colors(WorldData& world, Random random) {
    const std::vector<NationRule>& rules = world.recipe.nations;
    const auto is_given = [&](NationId id) { return id < count_of(rules) && rules[id].color; };
    std::vector<FlownColor> flown;
    for (const bool given : {true, false}) {
        for (NationId id = 0; id < count_of(world.nations); ++id) {
            if (is_given(id) != given) continue;
            if (!given) world.nations[id].color = distinct_color(flown, world.settlements[id].at, random);
            flown.push_back({world.nations[id].color, world.settlements[id].at});
        }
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
    std::optional<NearestPlaces> places;
    for (int index = 0; index < count_of(rules); ++index) {
        added[index].name = rules[index].name;
        const std::optional<NationId> nation = rules[index].nation;
        if (!nation || added[index].pinned) continue;
        if (!places) places.emplace(added);
        places->settle_near(index, *nation, world.settlements[*nation].at);
    }
}

void found_nations(WorldDraft& draft, NomadChoice best_for_nomads) {
    WorldData& world = draft.world;
    const int count = count_of(world.settlements);
    std::vector<bool> fixed;
    for (NationId id = 0; id < count; ++id) {
        const NationRule rule = id < count_of(world.recipe.nations) ? world.recipe.nations[id] : NationRule{};
        world.nations.push_back({rule.name, id, is_nomadic(world.recipe, count, id),
                                 rule.color.value_or(heraldic_color(id)), lower_case(rule.culture)});
        world.settlements[id].nation = id;
        fixed.push_back(world.settlements[id].pinned);
    }
    for (const SettlementRule& rule : world.recipe.settlements) {
        if (!rule.at || !rule.nation || fixed[*rule.nation]) continue;
        bring_nearest(world.settlements, *rule.nation, *rule.at, [&](int other) { return !fixed[other]; });
        fixed[*rule.nation] = true;
    }
    if (best_for_nomads) suit_nomads(world, best_for_nomads, fixed);
    if (edition_numbered(world.recipe.edition).calm_colors) choose_colors(world, draft.random("colors"));
}

}  // namespace realmgen
