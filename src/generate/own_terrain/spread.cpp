// The game's own terrain types. They are laid over the finished world, so that adding one moves and renames nothing.
#include <algorithm>
#include <cstdlib>

#include "base/errors.hpp"
#include "generate/own_terrain/patches.hpp"
#include "generate/stages.hpp"
#include "recipe/terrain_rules.hpp"
#include "world/movement.hpp"
#include "world/own_terrain.hpp"

namespace realmgen {
namespace {

void spread_type(WorldDraft& draft, const TerrainTypeRule& rule, Terrain id) {
    WorldData& world = draft.world;
    const TerrainType& type = world.type_of(id);
    const Spread spread = spread_of(rule.base);
    const auto ground = world.terrain.values();
    const std::int64_t room =
        std::count_if(ground.begin(), ground.end(), [spread](Terrain kind) { return spread_of(kind) == spread; });
    const auto wanted = static_cast<int>((room * rule.percent + 50) / 100);
    // By its name, so that a type keeps its patches when another is listed before it.
    const std::uint64_t seed = draft.random(concat("terrain type ", type.name)).next64();
    const Layer<bool> chosen =
        choose_patches(world, type, find_appeal(world, draft.settings, rule, type, seed), wanted);
    std::int64_t covered = 0;
    for (int tile = 0; tile < world.extent.area(); ++tile) {
        if (!chosen[tile]) continue;
        world.terrain[tile] = rule.base;
        world.own_terrain[tile] = id;
        ++covered;
    }
    draft.recorder.add_terrain(world.own_terrain, id);
    if (covered > 0 && 200 * (wanted - covered) <= room) return;
    const std::string shortfall =
        room == 0 ? "the map has none" : concat("there was room for ", covered, " of its ", room, " tiles");
    world.concessions.push_back(
        {"terrain_types", concat(type.name, " was to cover ", rule.percent, "% of ",
                                 spread_names[static_cast<std::size_t>(spread)], ", but ", shortfall, ".")});
}

/// With mountains that were opened for access counted as mountains still.
ByCover<int> tiles_by_cover(const WorldData& world) {
    const auto count = [&](Terrain kind) {
        return static_cast<int>(std::count(world.terrain.values().begin(), world.terrain.values().end(), kind));
    };
    const auto opened = std::count_if(world.carved.begin(), world.carved.end(),
                                      [](const CarvedTile& tile) { return tile.former == Terrain::mountain; });
    return {count(Terrain::mountain) + static_cast<int>(opened), count(Terrain::forest)};
}

void concede_moved_shares(WorldDraft& draft, ByCover<int> before) {
    // A little inside the promise of two points, which covers the rounding.
    constexpr int tolerance = 19 * whole_map / 1000;
    WorldData& world = draft.world;
    if (std::min(world.extent.width, world.extent.height) < least_side_for_shares) return;
    const auto share_of = [&](std::int64_t tiles) { return static_cast<int>(tiles * whole_map / world.extent.area()); };
    const int land =
        whole_map - share_of(std::count_if(world.terrain.values().begin(), world.terrain.values().end(), is_water));
    const auto compare = [&](std::string_view name, int was, int now, int asked) {
        if (now == was || std::abs(share_of(now) - asked) <= tolerance) return;
        const auto percent = [&](int tiles) { return (share_of(tiles) * 100 + whole_map / 2) / whole_map; };
        world.concessions.push_back({"shares", concat("The recipe's terrain types took ", name, " from ", percent(was),
                                                      "% of the map to ", percent(now), "%.")});
    };
    const ByCover<int> after = tiles_by_cover(world);
    // The draft's own settings may have been fitted to a heightmap's coast.
    const ByCover<int> asked = resolve(world.recipe)->cover_shares(land);
    // The checker counts the land in whole points, which can add up to one more to it.
    const int room = (land + whole_map / 100 - 1) / (whole_map / 100) * (whole_map / 100);
    const int mountain = std::min(asked.mountain, room);
    compare("mountain", before.mountain, after.mountain, mountain);
    compare("forest", before.forest, after.forest, std::min(asked.forest, room - mountain));
}

void concede_lost_balance(WorldDraft& draft) {
    WorldData& world = draft.world;
    if (draft.settings.region_method != RegionMethod::travel || world.gave_way("balance")) return;
    const Movement movement(world);
    std::vector<std::int64_t> walkable(world.nations.size());
    for_each_point(world.extent, [&](Point at) {
        if (const std::optional<NationId> owner = owner_at(world, at); owner && movement.cost(at) != 0)
            ++walkable[*owner];
    });
    std::int64_t least = world.extent.area();
    std::int64_t most = 0;
    for (NationId id = 0; id < count_of(walkable); ++id) {
        if (world.nations[id].nomadic) continue;
        least = std::min(least, walkable[id]);
        most = std::max(most, walkable[id]);
    }
    if (100 * most <= draft.settings.balance_percent * least) return;
    world.concessions.push_back({"balance", concat("The recipe's terrain types left the largest settled nation with ",
                                                   most, " walkable tiles, and the smallest with ", least, ".")});
}

}  // namespace

Status spread_own_terrain(WorldDraft& draft) {
    WorldData& world = draft.world;
    const ByCover<int> before = tiles_by_cover(world);
    world.own_terrain = Layer<Terrain>(world.terrain);
    for (const TerrainTypeRule& rule : world.recipe.terrain_types) {
        Result<TerrainType> type = make_terrain_type(world.terrain_types, rule);
        if (!type) return type.error();
        world.terrain_types.push_back(*std::move(type));
        if (rule.percent > 0) spread_type(draft, rule, static_cast<Terrain>(count_of(world.terrain_types) - 1));
    }
    concede_moved_shares(draft, before);
    concede_lost_balance(draft);
    return {};
}

}  // namespace realmgen
