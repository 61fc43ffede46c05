#include "generate/settle/placement.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "algo/spacing_mask.hpp"
#include "base/errors.hpp"
#include "world/fields.hpp"
#include "world/movement.hpp"
#include "world/nation_colors.hpp"

namespace realmgen {
namespace {

constexpr int tighter(int spacing) { return spacing * 9 / 10; }

/// Gathers the sites of one quota. Each way of adding stops when the quota is met or nothing fits at its spacing.
class SiteSearch {
public:
    SiteSearch(const WorldDraft& draft, const Quota& quota, const Preferences& preferences)
        : world_(draft.world),
          quota_(quota),
          preferences_(preferences),
          random_(draft.random(name_of(quota.kind))),
          promised_(preferences.promised) {}

    const std::vector<Point>& sites() const { return sites_; }

    /// Returns the spacing that was kept.
    int shrink_to_fit() {
        int spacing = quota_.roomy_spacing;
        // Good sites a little closer together are better than poor ones far apart.
        while (!add_best(spacing, preferences_.good_score) && !preferences_.candidates.empty() && spacing > 1 &&
               spacing > quota_.roomy_spacing * 2 / 3) {
            spacing = tighter(spacing);
        }
        while (!add_best(spacing) && !add_any(spacing, preferences_.shunned) && spacing > 1) spacing = tighter(spacing);
        add_any(spacing);
        return spacing;
    }

    void keep_spacing(int spacing) {
        if (add_best(spacing) || (preferences_.shunned && add_any(spacing, preferences_.shunned))) return;
        if (!sites_.empty() && add_any(spacing)) return;
        // An unlucky start can jam where another would fit, so there are as many tries as stay quick.
        const int tries = std::clamp(2'000'000 / world_.extent.area(), 1, 100);
        for (int attempt = 0; attempt < tries && !met(); ++attempt) {
            std::vector<Point> best = std::exchange(sites_, {});
            add_any(spacing);
            if (best.size() >= sites_.size()) sites_ = std::move(best);
        }
    }

private:
    bool met() const { return count_of(sites_) == quota_.count; }

    SpacingMask mask_at(int spacing) const {
        SpacingMask mask(world_.extent, spacing);
        for (const Settlement& settlement : world_.settlements) mask.take_around(settlement.at);
        for (const Point at : sites_) mask.take_around(at);
        return mask;
    }

    bool try_add(SpacingMask& mask, Point at) {
        if (met() || !mask.is_free(at)) return false;
        sites_.push_back(at);
        mask.take_around(at);
        return true;
    }

    bool add_best(int spacing, int least_score = any_score) {
        if (met() || preferences_.candidates.empty()) return met();
        SpacingMask mask = mask_at(spacing);
        for (const Candidate& candidate : preferences_.candidates) {
            if (candidate.group == no_group || promised_[candidate.group] == 0) continue;
            if (try_add(mask, candidate.at)) --promised_[candidate.group];
        }
        for (const Candidate& candidate : preferences_.candidates) {
            if (met() || candidate.score < least_score) break;
            try_add(mask, candidate.at);
        }
        return met();
    }

    bool add_any(int spacing, const Zone& shunned = {}) {
        if (met()) return true;
        SpacingMask mask = mask_at(spacing);
        const auto suits = [&](Point at) { return is_passable(world_.terrain[at]) && !(shunned && shunned(at)); };
        while (!met()) {
            const std::optional<Point> at = draw_free_tile(mask, suits);
            if (!at) return false;
            try_add(mask, *at);
        }
        return true;
    }

    template <class Suits>
    std::optional<Point> draw_free_tile(SpacingMask& mask, Suits suits) {
        constexpr int throws = 48;
        const Extent extent = world_.extent;
        const int margin = edge_margin(extent);
        const Extent inner{extent.width - 2 * margin, extent.height - 2 * margin};
        for (int attempt = 0; attempt < throws; ++attempt) {
            const Point at = random_.point_in(inner) + Point{margin, margin};
            if (mask.is_free(at) && suits(at)) return at;
        }
        // The map is nearly full. Only a search can tell whether it is quite full.
        return mask.find_free(random_.point_in(extent), [&](int tile) { return suits(extent.point(tile)); });
    }

    const WorldData& world_;
    const Quota& quota_;
    const Preferences& preferences_;
    Random random_;
    std::vector<int> promised_;
    std::vector<Point> sites_;
};

Error refuse(const WorldDraft& draft, const Quota& quota, int placed, int spacing) {
    const std::string_view kind = name_of(quota.kind);
    const std::string count = concat("placed ", placed, " of ", quota.count, " ", kind, "s");
    const std::string_view water = draft.settings.sea_level == automatic ? "water_percent" : "sea_level";
    if (spacing <= 1 || passable_area(draft.world) == 0) {
        return impossible(count, ": no passable tile is left. Lower settlements.", kind, "s, terrain.", water,
                          " or terrain.mountain_percent, or enlarge the map");
    }
    return impossible(count, " at settlements.", kind, "_spacing = ", spacing,
                      ". Lower that or set it to auto, lower settlements.", kind, "s, or enlarge the map");
}

}  // namespace

int edge_margin(Extent extent) { return std::clamp(std::min(extent.width, extent.height) / 32, 1, 6); }

int passable_area(const WorldData& world) {
    return static_cast<int>(std::count_if(world.terrain.values().begin(), world.terrain.values().end(), is_passable));
}

Status place(WorldDraft& draft, const Quota& quota, const Preferences& preferences) {
    WorldData& world = draft.world;
    const Settings& settings = draft.settings;
    const auto kind = static_cast<std::size_t>(quota.kind);
    int& spacing = *std::array{&world.spacing.capital, &world.spacing.castle, &world.spacing.village}[kind];
    spacing = std::array{settings.capital_spacing, settings.castle_spacing, settings.village_spacing}[kind];

    SiteSearch search(draft, quota, preferences);
    if (spacing == automatic) {
        spacing = search.shrink_to_fit();
    } else {
        search.keep_spacing(spacing);
    }
    if (count_of(search.sites()) < quota.count) return refuse(draft, quota, count_of(search.sites()), spacing);

    world.settlements.reserve(world.settlements.size() + search.sites().size());
    for (const Point at : search.sites()) {
        const SettlementId id = count_of(world.settlements);
        Settlement& settlement = world.settlements.emplace_back();
        settlement.kind = quota.kind;
        settlement.at = at;
        if (is_seat(settlement)) world.regions.push_back({id, {}});
        draft.recorder.add(StepKind::settlement, id);
    }
    return {};
}

void found_nations(WorldData& world) {
    const int count = count_of(world.settlements);
    for (NationId id = 0; id < count; ++id) {
        const bool nomadic = count > 1 && id == count - 1;
        world.nations.push_back({{}, id, nomadic, nation_color(id), {}});
        world.settlements[id].nation = id;
    }
}

int village_count(const WorldDraft& draft) {
    constexpr int villages_per_castle = 3;
    const int wanted = draft.settings.villages;
    return wanted == automatic ? villages_per_castle * (draft.seat_count() - draft.capital_count()) : wanted;
}

}  // namespace realmgen
