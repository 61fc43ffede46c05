// The game's own places. They come after the settlements and change no terrain, so they move nothing.
#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <tuple>

#include "algo/spacing_mask.hpp"
#include "base/errors.hpp"
#include "base/integer_math.hpp"
#include "base/runs.hpp"
#include "generate/stages.hpp"
#include "generate/story/site_ways.hpp"
#include "world/movement.hpp"

namespace realmgen {
namespace {

constexpr int least_gap = 4;

struct Search {
    std::string_view kind;
    unsigned terrains;  ///< A bit for each that suits.
    int spacing;
    bool choosy;

    friend bool operator<(const Search& a, const Search& b) {
        return std::tie(a.spacing, a.terrains, a.choosy, a.kind) < std::tie(b.spacing, b.terrains, b.choosy, b.kind);
    }
};

/// Where a search can still find room. Tiles only ever stop fitting, so one rule after another can go on with it.
struct Vacancies {
    std::optional<SpacingMask> mask;  ///< Dropped once nothing fits.
    int sites_counted = 0;
};

class SitePlacer {
public:
    SitePlacer(WorldDraft& draft, const SiteWays& ways)
        : draft_(draft),
          world_(draft.world),
          ways_(ways),
          occupied_(world_.extent, 1),
          crowded_(world_.extent, least_gap) {
        for_each_run<Terrain>(world_.terrain.values(), [this](int begin, int end, Terrain kind) {
            tiles_of_[static_cast<std::size_t>(kind)] += end - begin;
        });
        for (const Settlement& settlement : world_.settlements) occupy(settlement.at);
        for (const SiteRule& rule : world_.recipe.sites) {
            if (rule.at) occupy(rule.kind, *rule.at);
        }
    }

    Status place(const SiteRule& rule, int number) {
        if (rule.at) {
            world_.sites.push_back({rule.kind, rule.name, *rule.at, true});
            return {};
        }
        Random random = draft_.random(concat("sites ", number));
        const int end = count_of(world_.sites) + rule.count;
        int area = 0;
        for (int kind = 0; kind < terrain_count; ++kind)
            area += suits(rule, static_cast<Terrain>(kind)) ? tiles_of_[kind] : 0;
        // First only where there is room and a way in; then anywhere of the right terrain.
        for (const bool choosy : {true, false}) {
            int spacing = rule.spacing.value_or(square_root(area / std::max(rule.count, 1)) * 2 / 3);
            fill(rule, end, spacing, choosy, random);
            while (!rule.spacing && count_of(world_.sites) < end && spacing > 1)
                fill(rule, end, spacing = spacing * 3 / 4, choosy, random);
        }
        if (count_of(world_.sites) == end) return {};
        return impossible("placed ", rule.count - (end - count_of(world_.sites)), " of ", rule.count, " sites of kind ",
                          rule.kind, " ([[site]] number ", number + 1,
                          "): there is too little of its terrain. Lower its count or spacing, or allow more terrain");
    }

private:
    static bool suits(const SiteRule& rule, Terrain kind) {
        return rule.terrain.empty() ? is_passable(kind)
                                    : std::find(rule.terrain.begin(), rule.terrain.end(), kind) != rule.terrain.end();
    }

    void occupy(Point at) {
        occupied_.take_around(at);
        crowded_.take_around(at);
    }

    void occupy(std::string_view kind, Point at) {
        occupy(at);
        taken_by_kind_[kind].push_back(at);
    }

    /// With the room taken around every site of the kind so far.
    Vacancies& vacancies_for(const Search& search) {
        const int most_masks = std::max((1 << 30) / world_.extent.area(), 16);
        if (masks_kept_ > most_masks) {
            std::erase_if(vacancies_, [](const auto& entry) { return entry.second.mask.has_value(); });
            masks_kept_ = 0;
        }
        const auto [entry, is_new] = vacancies_.try_emplace(search);
        Vacancies& vacancies = entry->second;
        if (is_new) {
            vacancies.mask.emplace(world_.extent, search.spacing);
            ++masks_kept_;
        }
        const std::vector<Point>& taken = taken_by_kind_[search.kind];
        while (vacancies.mask && vacancies.sites_counted < count_of(taken))
            vacancies.mask->take_around(taken[vacancies.sites_counted++]);
        return vacancies;
    }

    bool has_way_in(Point at) const {
        bool beside = false;
        for_each_side(world_.extent, at,
                      [&](Point next, int /*side*/) { beside = beside || ways_.is_reachable(next); });
        return beside && world_.road[at] == 0 && world_.river[at] == 0 && !world_.extent.on_edge(at);
    }

    void fill(const SiteRule& rule, int end, int spacing, bool choosy, Random& random) {
        constexpr int throws = 200;
        Search search{rule.kind, 0, spacing, choosy};
        for (int kind = 0; kind < terrain_count; ++kind)
            search.terrains |= suits(rule, static_cast<Terrain>(kind)) ? 1U << kind : 0;
        const auto fits = [&](Point at) {
            return (search.terrains >> static_cast<int>(world_.terrain[at]) & 1) != 0 &&
                   (choosy ? crowded_.is_free(at) && has_way_in(at) : occupied_.is_free(at));
        };
        if (count_of(world_.sites) == end) return;
        Vacancies& vacancies = vacancies_for(search);
        std::optional<SpacingMask>& kin = vacancies.mask;
        while (count_of(world_.sites) < end) {
            // The throws are made even where nothing fits, since the next spacing draws from the same stream.
            Point start = random.point_in(world_.extent);
            for (int attempt = 0; attempt < throws && !(kin && kin->is_free(start) && fits(start)); ++attempt)
                start = random.point_in(world_.extent);
            if (!kin) return;
            const std::optional<Point> at =
                kin->find_free(start, [&](int tile) { return fits(world_.extent.point(tile)); });
            if (!at) {
                kin.reset();
                --masks_kept_;
                return;
            }
            world_.sites.push_back({rule.kind, rule.name, *at, false});
            occupy(rule.kind, *at);
            kin->take_around(*at);
            ++vacancies.sites_counted;
        }
    }

    WorldDraft& draft_;
    WorldData& world_;
    const SiteWays& ways_;
    SpacingMask occupied_;
    SpacingMask crowded_;
    std::array<int, terrain_count> tiles_of_{};
    std::map<std::string_view, std::vector<Point>> taken_by_kind_;  ///< With the pins that are still to come.
    std::map<Search, Vacancies> vacancies_;
    int masks_kept_ = 0;
};

}  // namespace

Status place_sites(WorldDraft& draft) {
    const std::vector<SiteRule>& rules = draft.world.recipe.sites;
    if (rules.empty()) return {};
    SiteWays ways(draft);
    SitePlacer placer(draft, ways);
    for (int number = 0; number < count_of(rules); ++number) {
        if (Status placed = placer.place(rules[number], number); !placed) return placed;
    }
    ways.connect_all();
    return {};
}

}  // namespace realmgen
