// Hexes as a hexagonal Tiled map.
#include "art/hexes/hex_art.hpp"
#include "base/hash.hpp"
#include "formats/tiled/assembly.hpp"
#include "formats/tiled/mapping.hpp"
#include "formats/tiled/world_objects.hpp"
#include "world/fields.hpp"

namespace realmgen {
namespace tiled {
namespace {

Facts facts_of(const hexes::HexData& map) {
    if (!map.world)
        return {map.grid.size, field_terrain_tiles(), [&map](int hex) { return map.terrain[hex]; },
                map.elevation.values()};
    const auto kind_of = [&map](int hex) {
        return world_case(map.terrain[hex], map.road_kind[hex], map.river[hex] != 0);
    };
    return {map.grid.size, world_terrain_tiles(data_of(*map.world)), kind_of, map.elevation.values()};
}

}  // namespace
}  // namespace tiled

std::vector<StreamedFile> tiled_files(const HexMap& hexes, const Battlefield* field, const TiledOptions& options,
                                      Overlays overlays) {
    const hexes::HexData& data = data_of(hexes);
    const auto art = std::make_shared<const HexArt>(data, field);
    tiled::Assembly assembly(options, tiled::facts_of(data), art->sheet, data.grid.top);
    assembly.source = std::make_shared<const HexMap>(hexes);
    tiled::Document& map = assembly.map;
    map.properties = {{"hash", hash_to_text(hexes.hash())}, {"tiles", data.grid.span}};
    if (data.world) map.properties.push_back({"seed", data_of(*data.world).recipe.seed});
    if (data.day) map.properties.push_back({"day", *data.day});
    for (int layer = 0; layer < count_of(hex_layer_names); ++layer) {
        const auto cell_at = [art, layer](Point at) { return tiled::art_gid(art->stacks[at][layer]); };
        map.layers.push_back(
            tiled::layer_of(hex_layer_names[layer], cell_at, is_shown(static_cast<HexLayer>(layer), overlays)));
    }
    data.world ? tiled::add_hex_objects(map, data)
               : map.object_layers.push_back(tiled::deployment_layer(map, data.attackers, data.defenders));
    return tiled::files_of(std::move(assembly), options.name);
}

}  // namespace realmgen
