// The game's own places. They come after the settlements and change no terrain, so they move nothing.
#include <algorithm>
#include <array>
#include <optional>

#include "algo/spacing_mask.hpp"
#include "base/errors.hpp"
#include "base/integer_math.hpp"
#include "base/runs.hpp"
#include "generate/stages.hpp"
#include "generate/story/site_ways.hpp"
#include "world/movement.hpp"

namespace realmgen {
namespace {

constexpr int elbow_room = 4;

class SitePlacer {
public:
    SitePlacer(WorldDraft& draft, const SiteWays& ways)
        : draft_(draft),
          world_(draft.world),
          ways_(ways),
          occupied_(world_.extent, 1),
          crowded_(world_.extent, elbow_room) {
        for_each_run<Terrain>(world_.terrain.values(), [this](int begin, int end, Terrain kind) {
            tiles_of_[static_cast<std::size_t>(kind)] += end - begin;
        });
        for (const Settlement& settlement : world_.settlements) occupy(settlement.at);
        for (const SiteRule& rule : world_.recipe.sites) {
            if (rule.at) occupy(*rule.at);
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

    bool has_way_in(Point at) const {
        bool beside = false;
        for_each_side(world_.extent, at,
                      [&](Point next, int /*side*/) { beside = beside || ways_.is_reachable(next); });
        return beside && world_.road[at] == 0 && world_.river[at] == 0 && !world_.extent.on_edge(at);
    }

    void fill(const SiteRule& rule, int end, int spacing, bool choosy, Random& random) {
        constexpr int throws = 200;
        SpacingMask kin(world_.extent, spacing);
        for (const Site& site : world_.sites) {
            if (site.kind == rule.kind) kin.take_around(site.at);
        }
        for (const SiteRule& other : world_.recipe.sites) {
            if (other.at && other.kind == rule.kind) kin.take_around(*other.at);
        }
        std::array<bool, terrain_count> suited{};
        for (int kind = 0; kind < terrain_count; ++kind) suited[kind] = suits(rule, static_cast<Terrain>(kind));
        const auto fits = [&](Point at) {
            return suited[static_cast<std::size_t>(world_.terrain[at])] &&
                   (choosy ? crowded_.is_free(at) && has_way_in(at) : occupied_.is_free(at));
        };
        while (count_of(world_.sites) < end) {
            Point start = random.point_in(world_.extent);
            for (int attempt = 0; attempt < throws && !(kin.is_free(start) && fits(start)); ++attempt)
                start = random.point_in(world_.extent);
            const std::optional<Point> at =
                kin.find_free(start, [&](int tile) { return fits(world_.extent.point(tile)); });
            if (!at) return;
            world_.sites.push_back({rule.kind, rule.name, *at, false});
            kin.take_around(*at);
            occupy(*at);
        }
    }

    WorldDraft& draft_;
    WorldData& world_;
    const SiteWays& ways_;
    SpacingMask occupied_;
    SpacingMask crowded_;
    std::array<int, terrain_count> tiles_of_{};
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
