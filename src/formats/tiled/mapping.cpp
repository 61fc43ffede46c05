#include "formats/tiled/mapping.hpp"

#include <set>

#include "base/errors.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "formats/tiled/wang_sets.hpp"
#include "names/name_set.hpp"
#include "world/own_terrain.hpp"

namespace realmgen::tiled {
namespace {

WangSet set_of(std::string_view layer, const std::string& key, const std::vector<int>& tiles) {
    WangSet set{concat(layer, " ", key), "edge", {{key, "#e25c54", tiles.back()}}};
    // A tile can have only one pattern in a set, so one that is used twice keeps its last.
    std::set<int> seen;
    for (int sides = side_masks - 1; sides > 0; --sides) {
        if (seen.insert(tiles[sides]).second) set.tiles.push_back(edge_tile(tiles[sides], sides));
    }
    return set;
}

}  // namespace

Status Mapping::check_own_keys(std::span<const TerrainType> types) const {
    const std::span<const TerrainType> own = types.subspan(terrain_count);
    std::vector<std::string_view> names;
    for (const TerrainType& type : own) names.push_back(type.name);
    for (const auto& [key, mistake] : own_keys) {
        if (find_terrain_type(own, key)) continue;
        return own.empty() ? mistake : bad_input(mistake.message, ", or the world's own ", list_alternatives(names));
    }
    return {};
}

const TileChoice* Mapping::find_own(MappedLayer layer, std::string_view name) const {
    for (const auto& [key, choice] : tables[static_cast<int>(layer)]) {
        if (is_same_name(trim(key), name)) return &choice;
    }
    return nullptr;
}

const TileChoice* Mapping::find(MappedLayer layer, std::string_view key) const {
    const ChoiceTable& table = tables[static_cast<int>(layer)];
    auto entry = table.find(key);
    if (entry == table.end()) entry = table.find(default_key);
    return entry == table.end() ? nullptr : &entry->second;
}

Gid pick(const TileChoice* choice, Point at, int sides) {
    if (choice == nullptr) return 0;
    return 1 + choice->tiles[choice->by_sides ? sides : hash_point(0, at.x, at.y) % choice->tiles.size()];
}

MapTileset mapped_tileset(const Mapping& mapping) {
    MapTileset tileset{"custom", mapping.image, mapping.grid};
    for (int layer = 0; layer <= static_cast<int>(MappedLayer::roads); ++layer) {
        for (const auto& [key, choice] : mapping.tables[layer]) {
            if (choice.by_sides) tileset.wang_sets.push_back(set_of(mapped_layer_names[layer], key, choice.tiles));
        }
    }
    return tileset;
}

}  // namespace realmgen::tiled
