#include "formats/tiled/world_layers.hpp"
#include "world/fields.hpp"

namespace realmgen::tiled {
namespace {

std::string_view name_of_layer(MappedLayer layer) { return mapped_layer_names[static_cast<int>(layer)]; }

CellLayer terrain_layer(const WorldData& world, const Mapping& mapping, MappedLayer layer) {
    // The type that each is drawn as: itself if the table has its name, and otherwise its base.
    std::array<Terrain, max_terrain_types> drawn_as{};
    std::array<const TileChoice*, max_terrain_types> choices{};
    for (int id = 0; id < count_of(world.terrain_types); ++id) {
        const auto type = static_cast<Terrain>(id);
        const TileChoice* own = id < terrain_count ? nullptr : mapping.find_own(layer, world.type_of(type).name);
        drawn_as[id] = own != nullptr ? type : world.base_of(type);
        choices[id] = own != nullptr ? own : mapping.find(layer, name_of(drawn_as[id]));
    }
    return layer_of(name_of_layer(layer), [&world, drawn_as, choices, layer](Point at) {
        // A road clears the trees and peaks from its tile.
        if (layer == MappedLayer::features && world.road[at] != 0) return Gid{0};
        const auto type_at = [&](Point tile) { return drawn_as[static_cast<int>(world.typed_terrain()[tile])]; };
        const Terrain own = type_at(at);
        const auto alike = [&](Point next) {
            return type_at(next) == own || (is_water(own) && is_water(world.terrain[next]));
        };
        return pick(choices[static_cast<int>(own)], at, sides_where(world.extent, at, alike));
    });
}

Gid road_at(const WorldData& world, const Mapping& mapping, Point at) {
    if (world.road[at] == 0) return 0;
    const RoadKind kind = world.road_kind[at];
    const bool on_bridge = kind != RoadKind::ferry && (world.river[at] != 0 || is_water(world.terrain[at])) &&
                           mapping.tables[static_cast<int>(MappedLayer::roads)].contains("bridge");
    return pick(mapping.find(MappedLayer::roads, on_bridge ? "bridge" : name_of(kind)), at, world.road[at]);
}

int foreign_sides(const WorldData& world, Point at) {
    return sides_where(world.extent, at, [&](Point next) {
        if (world.region[next] == world.region[at]) return false;
        const std::optional<NationId> own = owner_at(world, at);
        const std::optional<NationId> other = owner_at(world, next);
        return own && other && *own != *other;
    });
}

CellLayer town_layer(const WorldData& world, const Mapping& mapping) {
    std::multimap<int, std::pair<int, Gid>> by_row;
    const auto add = [&](std::string_view key, Point at) {
        by_row.insert({at.y, {at.x, pick(mapping.find(MappedLayer::towns, key), at, 0)}});
    };
    for (const Site& site : world.sites) add("site", site.at);
    const ChoiceTable& table = mapping.tables[static_cast<int>(MappedLayer::towns)];
    for (const Settlement& settlement : world.settlements)
        add(is_ruin(settlement) && !table.contains("ruin") ? "site" : name_of(settlement.kind), settlement.at);
    const auto row = [by_row = std::move(by_row)](int y, std::span<Gid> cells) {
        std::fill(cells.begin(), cells.end(), 0);
        for (auto [town, end] = by_row.equal_range(y); town != end; ++town)
            cells[town->second.first] = town->second.second;
    };
    return {name_of_layer(MappedLayer::towns), row};
}

}  // namespace

void add_mapped_layers(Document& map, const WorldData& world, const Mapping& mapping, Overlays overlays) {
    const auto river = [&world, choice = mapping.find(MappedLayer::rivers, "river")](Point at) {
        return world.river[at] == 0 ? 0 : pick(choice, at, world.river[at]);
    };
    const auto road = [&world, &mapping](Point at) { return road_at(world, mapping, at); };
    const auto border = [&world, choice = mapping.find(MappedLayer::borders, "border")](Point at) {
        const int sides = foreign_sides(world, at);
        return sides == 0 ? 0 : pick(choice, at, sides);
    };
    map.layers.push_back(terrain_layer(world, mapping, MappedLayer::ground));
    map.layers.push_back(terrain_layer(world, mapping, MappedLayer::features));
    map.layers.push_back(layer_of(name_of_layer(MappedLayer::rivers), river, overlays.rivers));
    map.layers.push_back(layer_of(name_of_layer(MappedLayer::roads), road, overlays.roads));
    map.layers.push_back(layer_of(name_of_layer(MappedLayer::borders), border, overlays.borders));
    map.layers.push_back(town_layer(world, mapping));
}

}  // namespace realmgen::tiled
