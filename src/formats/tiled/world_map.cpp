#include <numeric>

#include "art/moment.hpp"
#include "art/tiles/tileset.hpp"
#include "base/hash.hpp"
#include "formats/standing.hpp"
#include "formats/tiled/assembly.hpp"
#include "formats/tiled/world_layers.hpp"
#include "formats/tiled/world_objects.hpp"
#include "world/fields.hpp"
#include "world/movement.hpp"

namespace realmgen {
namespace tiled {

constexpr int road_kinds = count_through(RoadKind::ferry);
constexpr int cases_a_type = road_kinds * 2;
static_assert(most_world_tiles + sheet_columns + elevation_tile_count + max_terrain_types * cases_a_type <=
              sheet_capacity);

std::vector<TerrainTile> world_terrain_tiles(const WorldData& world) {
    std::vector<TerrainTile> kinds;
    // Movement is asked about a sample of each case, so that the rules of cost stay in one place.
    WorldData sample({1, 1});
    sample.terrain_types = world.terrain_types;
    sample.extra_costs = world.extra_costs;
    const Movement movement(sample);
    for (int index = 0; index < count_of(world.terrain_types) * cases_a_type; ++index) {
        const auto terrain = static_cast<Terrain>(index / 2 / road_kinds);
        const auto road = static_cast<RoadKind>(index / 2 % road_kinds);
        const bool river = index % 2 == 1;
        sample.terrain[0] = terrain;
        sample.road_kind[0] = road;
        sample.road[0] = road != RoadKind::none ? link_north : 0;
        sample.river[0] = river ? link_north : 0;
        kinds.push_back(
            {world.type_of(terrain).name, movement.cost(0), {{"road", std::string(name_of(road))}, {"river", river}}});
        if (const std::optional<Terrain> base = world.type_of(terrain).base)
            kinds.back().more.push_back({"base", std::string(name_of(*base))});
    }
    return kinds;
}

namespace {

int case_of(const WorldData& world, int tile) {
    const RoadKind kind = world.road_kind[tile] == RoadKind::none ? RoadKind::highway : world.road_kind[tile];
    return world_case(static_cast<int>(world.typed_terrain()[tile]), world.road[tile] != 0 ? kind : RoadKind::none,
                      world.river[tile] != 0);
}

Facts facts_of(const WorldData& world) {
    return {world.extent, world_terrain_tiles(world), [&world](int tile) { return case_of(world, tile); },
            world.elevation.values()};
}

/// `shown` is the world's own data, or a copy with other owners.
Assembly assemble(const World& world, const WorldData& shown, std::span<const NationId> nation_ids,
                  const TiledOptions& options, Overlays overlays) {
    Assembly assembly(options, facts_of(shown),
                      options.mapping != nullptr ? Image() : draw_tileset(shown.nations, OwnTiles(shown)));
    Document& map = assembly.map;
    map.properties = {
        {"seed", world.recipe().seed}, {"edition", world.recipe().edition}, {"hash", hash_to_text(world.hash())}};
    add_world_objects(map, shown, nation_ids);
    options.mapping != nullptr ? add_mapped_layers(map, shown, *options.mapping, overlays)
                               : add_art_layers(map, shown, overlays);
    return assembly;
}

}  // namespace
}  // namespace tiled

std::vector<StreamedFile> tiled_files(const World& world, const TiledOptions& options, Overlays overlays) {
    std::vector<NationId> nation_ids(world.nations().size());
    std::iota(nation_ids.begin(), nation_ids.end(), 0);
    return tiled::files_of(tiled::assemble(world, data_of(world), nation_ids, options, overlays), options.name);
}

std::vector<StreamedFile> tiled_files(const Campaign& campaign, const TiledOptions& options, Overlays overlays) {
    const Moment moment(campaign);
    const auto shown = std::make_shared<WorldData>(data_of(campaign.world()));
    redraw_holdings(*shown, campaign, moment);
    const std::vector<NationId> living = living_ids(moment);
    tiled::Assembly assembly = tiled::assemble(campaign.world(), *shown, living, options, overlays);
    assembly.map.properties.push_back({"day", moment.day});
    assembly.source = shown;
    return tiled::files_of(std::move(assembly), options.name);
}

}  // namespace realmgen
