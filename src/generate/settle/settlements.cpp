// Capitals, castles and villages: how many, how far apart, and the refusal when they do not fit.
#include <algorithm>

#include "algo/spacing_mask.hpp"
#include "base/errors.hpp"
#include "base/integer_math.hpp"
#include "generate/settle/nation_colors.hpp"
#include "generate/stages.hpp"
#include "world/fields.hpp"
#include "world/movement.hpp"

namespace realmgen {
namespace {

constexpr int tiles_per_castle = 2000;
constexpr int villages_per_castle = 3;
constexpr int roomy_castle_spacing = 20;
constexpr int roomy_village_spacing = 5;

struct Quota {
    SettlementKind kind;
    int count;
    int spacing_setting;
    int roomy_spacing;  ///< Where an automatic spacing starts.
};

/// Random placement jams at about 0.83 of the side of each point's share of the area. This stays well short of it.
int spacing_that_fits(int area, int count) { return std::max(square_root(area / std::max(count, 1)) * 7 / 10, 1); }

int passable_area(const WorldData& world) {
    return static_cast<int>(std::count_if(world.terrain.values().begin(), world.terrain.values().end(), is_passable));
}

std::optional<Point> draw_free_tile(const WorldData& world, SpacingMask& mask, Random& random) {
    constexpr int throws = 48;
    // A settlement on the very edge is half hidden in most games, so the edge is only a last resort.
    const int margin = std::clamp(std::min(world.extent.width, world.extent.height) / 32, 1, 6);
    const Extent inner{world.extent.width - 2 * margin, world.extent.height - 2 * margin};
    for (int attempt = 0; attempt < throws; ++attempt) {
        const Point at = random.point_in(inner) + Point{margin, margin};
        if (mask.is_free(at) && is_passable(world.terrain[at])) return at;
    }
    // The map is nearly full. Only a search can tell whether it is quite full.
    return mask.find_free(random.point_in(world.extent), [&](int tile) { return is_passable(world.terrain[tile]); });
}

/// Adds to `sites` until the quota is met or no tile is left at this spacing.
void add_sites(const WorldData& world, const Quota& quota, int spacing, Random& random, std::vector<Point>& sites) {
    SpacingMask mask(world.extent, spacing);
    for (const Settlement& settlement : world.settlements) mask.take_around(settlement.at);
    for (const Point at : sites) mask.take_around(at);
    while (count_of(sites) < quota.count) {
        const std::optional<Point> at = draw_free_tile(world, mask, random);
        if (!at) return;
        sites.push_back(*at);
        mask.take_around(*at);
    }
}

std::vector<Point> find_sites(const WorldDraft& draft, const Quota& quota, int& spacing) {
    const WorldData& world = draft.world;
    Random random = draft.random(name_of(quota.kind));
    std::vector<Point> sites;
    if (quota.spacing_setting == automatic) {
        for (spacing = quota.roomy_spacing;; spacing = spacing * 9 / 10) {
            add_sites(world, quota, spacing, random, sites);
            if (count_of(sites) == quota.count || spacing == 1) return sites;
        }
    }
    // An unlucky start can jam where another would fit, so a hard spacing gets as many tries as stay quick.
    spacing = quota.spacing_setting;
    const int tries = std::clamp(2'000'000 / world.extent.area(), 1, 100);
    for (int attempt = 0; attempt < tries && count_of(sites) < quota.count; ++attempt) {
        std::vector<Point> fresh;
        add_sites(world, quota, spacing, random, fresh);
        if (fresh.size() > sites.size()) sites = std::move(fresh);
    }
    return sites;
}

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

Status place(WorldDraft& draft, const Quota& quota, int& kept_spacing) {
    const std::vector<Point> sites = find_sites(draft, quota, kept_spacing);
    if (count_of(sites) < quota.count) return refuse(draft, quota, count_of(sites), kept_spacing);
    WorldData& world = draft.world;
    for (const Point at : sites) {
        const SettlementId id = count_of(world.settlements);
        Settlement& settlement = world.settlements.emplace_back();
        settlement.kind = quota.kind;
        settlement.at = at;
        if (is_seat(settlement)) world.regions.push_back({id, {}});
        draft.recorder.add(StepKind::settlement, id);
    }
    return {};
}

int roomy_spacing(const WorldData& world, int count, int most) {
    return std::min(most, spacing_that_fits(passable_area(world), count_of(world.settlements) + count));
}

}  // namespace

Status place_capitals(WorldDraft& draft) {
    WorldData& world = draft.world;
    const int count = draft.settings.capitals;
    const int along_a_strip = std::max(world.extent.width, world.extent.height) * 6 / 10 / count;
    const int roomy = std::max(spacing_that_fits(world.extent.area(), count), along_a_strip);
    Status status =
        place(draft, {SettlementKind::capital, count, draft.settings.capital_spacing, roomy}, world.spacing.capital);
    for (NationId id = 0; status && id < count; ++id) {
        const bool nomadic = count > 1 && id == count - 1;
        world.nations.push_back({{}, id, nomadic, nation_color(id), {}});
        world.settlements[id].nation = id;
    }
    return status;
}

Status place_castles(WorldDraft& draft) {
    WorldData& world = draft.world;
    const int wanted = draft.settings.castles;
    const int count = wanted == automatic ? (world.extent.area() + tiles_per_castle / 2) / tiles_per_castle : wanted;
    const int roomy = roomy_spacing(world, count, roomy_castle_spacing);
    return place(draft, {SettlementKind::castle, count, draft.settings.castle_spacing, roomy}, world.spacing.castle);
}

Status place_villages(WorldDraft& draft) {
    WorldData& world = draft.world;
    const int wanted = draft.settings.villages;
    const int count = wanted == automatic ? villages_per_castle * (draft.seat_count() - draft.capital_count()) : wanted;
    const int roomy = roomy_spacing(world, count, roomy_village_spacing);
    return place(draft, {SettlementKind::village, count, draft.settings.village_spacing, roomy}, world.spacing.village);
}

}  // namespace realmgen
