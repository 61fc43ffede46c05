#include "art/field/field_tiles.hpp"
#include "base/hash.hpp"
#include "formats/tiled/assembly.hpp"
#include "formats/tiled/mapping.hpp"
#include "formats/tiled/wang_sets.hpp"
#include "world/fields.hpp"

namespace realmgen {
namespace tiled {
namespace {

static_assert(most_field_tiles + elevation_tile_count + count_through(FieldTerrain::palisade) <= sheet_capacity);

Facts facts_of(const Battlefield& field) {
    const auto kind_of = [&field](int cell) { return static_cast<int>(field.terrain[cell]); };
    return {{field.width, field.height}, field_terrain_tiles(), kind_of, field.elevation};
}

Assembly in_own_art(const Battlefield& field, const TiledOptions& options, const FieldLook& look) {
    const auto tiles = std::make_shared<const FieldTiles>(choose_field_tiles(field, livery_of(field)));
    Assembly assembly(options, facts_of(field), tiles->sheet);
    Document& map = assembly.map;
    for (int layer = 0; layer < count_of(field_layer_names); ++layer) {
        if (layer == static_cast<int>(FieldLayer::water)) map.layers.push_back(paint_layer());
        const auto cell_at = [tiles, layer, size = map.size](Point at) {
            return art_gid(tiles->stacks[size.index(at)][layer]);
        };
        const bool visible = look.deployment || layer != static_cast<int>(FieldLayer::deployment);
        map.layers.push_back(layer_of(field_layer_names[layer], cell_at, visible));
    }
    return assembly;
}

Assembly in_mapped_tiles(const Battlefield& field, const TiledOptions& options) {
    Assembly assembly(options, facts_of(field), Image());
    for (const MappedLayer layer : {MappedLayer::ground, MappedLayer::features}) {
        const auto cell_at = [&field, mapping = options.mapping, layer, size = assembly.map.size](Point at) {
            const FieldTerrainType& own = field.type_at(at);
            const auto alike = [&](Point next) { return &field.type_at(next) == &own; };
            return pick(mapping->find(layer, own.name), at, sides_where(size, at, alike));
        };
        assembly.map.layers.push_back(layer_of(mapped_layer_names[static_cast<int>(layer)], cell_at));
    }
    return assembly;
}

void add_objects(Document& map, const Battlefield& field) {
    ObjectLayer structures{.name = "structures", .visible = false, .holds_shapes = true};
    for (const Structure& structure : field.structures) {
        const std::string kind(field_terrain_types()[static_cast<int>(structure.kind)].name);
        const Point size = corner_of(map, {structure.width, structure.height});
        structures.objects.push_back({"", kind, corner_of(map, structure.corner), {{"kind", kind}}, {size.x, size.y}});
    }
    map.object_layers.push_back(std::move(structures));
    map.object_layers.push_back(deployment_layer(map, field.attackers, field.defenders));
}

}  // namespace

std::vector<TerrainTile> field_terrain_tiles() {
    std::vector<TerrainTile> kinds;
    for (const FieldTerrainType& type : field_terrain_types())
        kinds.push_back({type.name, type.cost, {{"cover", type.cover}}});
    return kinds;
}

ObjectLayer deployment_layer(const Document& map, std::span<const Point> attackers, std::span<const Point> defenders) {
    ObjectLayer deployment{"deployment", {}, false};
    const auto deploy = [&](const std::string& kind, std::span<const Point> cells) {
        for (const Point cell : cells) deployment.objects.push_back({"", kind, centre_of(map, cell), {{"kind", kind}}});
    };
    deploy("attacker", attackers);
    deploy("defender", defenders);
    return deployment;
}

}  // namespace tiled

std::vector<StreamedFile> tiled_files(const Battlefield& field, const TiledOptions& options, const FieldLook& look) {
    tiled::Assembly assembly =
        options.mapping != nullptr ? tiled::in_mapped_tiles(field, options) : tiled::in_own_art(field, options, look);
    assembly.map.properties = {{"hash", hash_to_text(field.hash())},
                               {"tile_x", field.tile.x},
                               {"tile_y", field.tile.y},
                               {"biome", std::string(name_of(field.biome))},
                               {"from", std::string(name_of(field.from))},
                               {"engagement", std::string(name_of(field.engagement))}};
    tiled::add_objects(assembly.map, field);
    return tiled::files_of(std::move(assembly), options.name);
}

}  // namespace realmgen
