#include "generate/settle/placement.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <optional>
#include <utility>

#include "algo/nearest_index.hpp"
#include "algo/spacing_mask.hpp"
#include "base/errors.hpp"
#include "base/integer_math.hpp"
#include "generate/settle/roles.hpp"
#include "recipe/story_rules.hpp"
#include "world/fields.hpp"
#include "world/movement.hpp"

namespace realmgen {
namespace {

constexpr int tighter(int spacing) { return spacing * 9 / 10; }

int spacing_setting(const Settings& settings, SettlementKind kind) {
    return std::array{settings.capital_spacing, settings.castle_spacing,
                      settings.village_spacing}[static_cast<std::size_t>(kind)];
}

std::vector<Point> pins_of(const Recipe& recipe, SettlementKind kind) {
    std::vector<Point> pins;
    for (const SettlementRule& rule : rules_for(recipe, kind)) {
        if (rule.at) pins.push_back(*rule.at);
    }
    return pins;
}

/// Gathers the sites of one quota. Each way of adding stops when the quota is met or nothing fits at its spacing.
class SiteSearch {
public:
    SiteSearch(const WorldDraft& draft, const Quota& quota, const Preferences& preferences)
        : world_(draft.world),
          quota_(quota),
          preferences_(preferences),
          random_(draft.random(name_of(quota.kind))),
          promised_(preferences.promised),
          settings_(draft.settings),
          pins_(pins_of(world_.recipe, quota.kind)),
          sites_(pins_) {}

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
            std::vector<Point> best = std::exchange(sites_, pins_);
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
        // The pins of the kinds that are still to come need their room too.
        for (const SettlementRule& rule : world_.recipe.settlements) {
            if (!rule.at || rule.kind <= quota_.kind) continue;
            const int asked = spacing_setting(settings_, rule.kind);
            // No more than generated places keep, so that pinning one where it stands moves nothing.
            const int usual =
                rule.kind == SettlementKind::castle ? std::min(spacing / 3, 10) : std::min(spacing / 5, 4);
            const int room = std::max(asked != automatic ? asked : usual, 1);
            for_each_within(world_.extent, *rule.at, room, [&](Point at, int distance) {
                if (distance < room * room) mask.take(at);
            });
        }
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
    const Settings& settings_;
    std::vector<Point> pins_;
    std::vector<Point> sites_;  ///< The pins first.
};

Error refuse(const WorldDraft& draft, const Quota& quota, int placed, int spacing) {
    const std::string_view kind = name_of(quota.kind);
    const std::string count = concat("placed ", placed, " of ", quota.count, " ", kind, "s");
    const std::string_view water = draft.settings.sea_level == automatic ? "water_percent" : "sea_level";
    if (spacing <= 1 || passable_area(draft) == 0) {
        return impossible(count, ": no passable tile is left. Lower settlements.", kind, "s, terrain.", water,
                          " or terrain.mountain_percent, or enlarge the map");
    }
    return impossible(count, " at settlements.", kind, "_spacing = ", spacing,
                      ". Lower that or set it to auto, lower settlements.", kind, "s, or enlarge the map");
}

/// An automatic spacing is recorded no wider than these pins stand from the settlements that were placed before them.
int spacing_left_by(const WorldData& world, const std::vector<Point>& pins, int spacing) {
    if (pins.empty()) return spacing;
    NearestIndex earlier(world.extent, count_of(world.settlements));
    for (SettlementId id = 0; id < count_of(world.settlements); ++id) {
        if (!world.settlements[id].pinned) earlier.insert(world.settlements[id].at, id);
    }
    for (const Point pin : pins) {
        const SettlementId nearest = earlier.nearest(pin);
        if (nearest >= 0)
            spacing = std::min(spacing, square_root(distance_squared(pin, world.settlements[nearest].at)));
    }
    return spacing;
}

int count_passable(std::span<const Terrain> tiles) {
    // Counting in single bytes fills the vector lanes, so a block is as long as a byte can count.
    constexpr std::size_t block = 240;
    int area = 0;
    for (; tiles.size() >= block; tiles = tiles.subspan(block)) {
        std::uint8_t count = 0;
        for (const Terrain kind : tiles.first<block>())
            count = static_cast<std::uint8_t>(count + (is_passable(kind) ? 1 : 0));
        area += count;
    }
    return area + static_cast<int>(std::count_if(tiles.begin(), tiles.end(), is_passable));
}

}  // namespace

int edge_margin(Extent extent) { return std::clamp(std::min(extent.width, extent.height) / 32, 1, 6); }

int passable_area(const WorldDraft& draft) {
    const Extent extent = draft.world.extent;
    std::vector<int> areas(Workers::band_count(extent));
    draft.workers.for_each_band(extent, [&](Workers::Band band) {
        const int tiles = (band.bottom - band.top) * extent.width;
        areas[band.index] = count_passable(draft.world.terrain.values().subspan(extent.index({0, band.top}), tiles));
    });
    return std::accumulate(areas.begin(), areas.end(), 0);
}

Status place(WorldDraft& draft, const Quota& quota, const Preferences& preferences) {
    WorldData& world = draft.world;
    const auto kind = static_cast<std::size_t>(quota.kind);
    int& spacing = *std::array{&world.spacing.capital, &world.spacing.castle, &world.spacing.village}[kind];
    spacing = spacing_setting(draft.settings, quota.kind);

    SiteSearch search(draft, quota, preferences);
    if (spacing == automatic) {
        spacing = spacing_left_by(world, pins_of(world.recipe, quota.kind), search.shrink_to_fit());
    } else {
        search.keep_spacing(spacing);
    }
    if (count_of(search.sites()) < quota.count) return refuse(draft, quota, count_of(search.sites()), spacing);

    const SettlementId first = count_of(world.settlements);
    world.settlements.resize(first + quota.count);
    for (SettlementId id = first; id < count_of(world.settlements); ++id) {
        world.settlements[id].kind = quota.kind;
        if (is_seat(world.settlements[id])) world.regions.push_back({id, {}});
        draft.recorder.add(StepKind::settlement, id);
    }
    cast_roles(world, std::span(world.settlements).subspan(first), search.sites(), rules_for(world.recipe, quota.kind));
    return {};
}

int castle_count(const WorldDraft& draft, int usual) {
    if (draft.settings.castles != automatic) return draft.settings.castles;
    return draft.settings.only_nomads
               ? 0
               : std::max(usual, count_of(rules_for(draft.world.recipe, SettlementKind::castle)));
}

int village_count(const WorldDraft& draft) {
    constexpr int villages_per_castle = 3;
    constexpr int camps_per_horde = 8;
    if (draft.settings.villages != automatic) return draft.settings.villages;
    const int usual = draft.settings.only_nomads
                          ? std::min(camps_per_horde * draft.capital_count(), passable_area(draft) / 100)
                          : villages_per_castle * (draft.seat_count() - draft.capital_count());
    return std::max(usual, count_of(rules_for(draft.world.recipe, SettlementKind::village)));
}

}  // namespace realmgen
