#include "formats/tiled/world_objects.hpp"

#include <numeric>

#include "formats/note_names.hpp"
#include "formats/outlines/outlines.hpp"
#include "formats/tiled/assembly.hpp"
#include "world/fields.hpp"

namespace realmgen::tiled {
namespace {

void add_notes(Object& object, const std::vector<realmgen::Property>& notes) {
    // Our own, those that tell Godot's importer what to do, and those that pytmx has as attributes of an object.
    constexpr std::string_view reserved =
        "kind nation nation_id liege liege_id settlement_id seat seat_id region_id river_id feature_id "
        "godot_node_type godot_group godot_script res_path no_import "
        "id name type class x y width height rotation gid visible opacity template parent properties image closed "
        "points as_points allow_duplicate_names apply_transformations parse_xml from_xml_string";
    std::vector<std::string> names = note_names(notes, reserved, NameRules::identifier);
    for (int index = 0; index < count_of(notes); ++index)
        object.properties.push_back({std::move(names[index]), notes[index].value});
}

class Describer {
public:
    Describer(const Document& map, const WorldData& world, std::span<const NationId> nation_ids)
        : map_(map), world_(world), nation_ids_(nation_ids) {}

    ObjectLayer settlements() const {
        ObjectLayer layer{"settlements"};
        for (const Settlement& settlement : world_.settlements) {
            Object object = place(settlement.name, name_of(settlement.kind), settlement.at, settlement.nation);
            add_liege(object, settlement.liege);
            object.properties.push_back({"settlement_id", count_of(layer.objects)});
            add_notes(object, settlement.properties);
            layer.objects.push_back(std::move(object));
        }
        return layer;
    }

    ObjectLayer sites() const {
        ObjectLayer layer{"sites"};
        for (const Site& site : world_.sites) {
            layer.objects.push_back(place(site.name, site.kind, site.at, owner_at(world_, site.at)));
            add_notes(layer.objects.back(), site.properties);
        }
        return layer;
    }

    /// Nations, rivers and features have no object unless the game has given them properties.
    ObjectLayer notes() const {
        ObjectLayer layer{"notes"};
        const auto add = [&](const auto& noted, std::string_view kind, Point at, Properties ids) {
            if (noted.properties.empty()) return;
            Object& object = layer.objects.emplace_back(place(noted.name, kind, at, owner_at(world_, at)));
            object.properties.insert(object.properties.end(), ids.begin(), ids.end());
            add_notes(object, noted.properties);
        };
        for (const Nation& nation : world_.nations) add(nation, "nation", world_.settlements[nation.capital].at, {});
        for (int id = 0; id < count_of(world_.rivers); ++id) {
            const River& river = world_.rivers[id];
            if (!is_gone(river)) add(river, "river", river.path[river.path.size() / 2], {{"river_id", id}});
        }
        for (int id = 0; id < count_of(world_.features); ++id) {
            const Feature& feature = world_.features[id];
            if (!is_gone(feature)) add(feature, name_of(feature.kind), feature.at, {{"feature_id", id}});
        }
        return layer;
    }

    /// A polygon of Tiled's has one ring, so each piece of a region is an object, and holes are left out.
    ObjectLayer regions() const {
        const auto pieces = trace_outlines(world_.region, count_of(world_.regions));
        ObjectLayer layer{.name = "regions", .visible = false, .holds_shapes = true};
        for (RegionId id = 0; id < count_of(pieces); ++id) {
            for (const Polygon& piece : pieces[id]) layer.objects.push_back(region(id, piece.front()));
        }
        return layer;
    }

private:
    Object place(const std::string& name, std::string_view kind, Point at, std::optional<NationId> nation) const {
        return {name,
                std::string(kind),
                centre_of(map_, at),
                {{"kind", std::string(kind)},
                 {"nation", nation ? world_.nations[*nation].name : ""},
                 {"nation_id", nation ? nation_ids_[*nation] : -1}}};
    }

    void add_liege(Object& object, std::optional<SettlementId> liege) const {
        object.properties.push_back({"liege", liege ? world_.settlements[*liege].name : ""});
        object.properties.push_back({"liege_id", liege.value_or(-1)});
    }

    Object region(RegionId id, const Ring& ring) const {
        const SettlementId seat_id = world_.regions[id].seat;
        const Settlement& seat = world_.settlements[seat_id];
        Object object = place(world_.regions[id].name, "region", seat.at, seat.nation);
        add_liege(object, seat.liege);
        object.properties.insert(object.properties.end(),
                                 {{"seat", seat.name}, {"seat_id", seat_id}, {"region_id", id}});
        add_notes(object, world_.regions[id].properties);
        object.at = corner_of(map_, ring.front());
        object.outline.reserve(ring.size());
        for (const Point corner : ring) object.outline.push_back(corner_of(map_, corner - ring.front()));
        return object;
    }

    const Document& map_;
    const WorldData& world_;
    std::span<const NationId> nation_ids_;
};

}  // namespace

void add_world_objects(Document& map, const WorldData& world, std::span<const NationId> nation_ids) {
    const Describer describer(map, world, nation_ids);
    map.object_layers.push_back(describer.regions());
    map.object_layers.push_back(describer.sites());
    map.object_layers.push_back(describer.settlements());
    if (ObjectLayer notes = describer.notes(); !notes.objects.empty()) map.object_layers.push_back(std::move(notes));
}

void add_hex_objects(Document& map, const hexes::HexData& hexes) {
    WorldData places({1, 1});
    places.extent = hexes.grid.size;
    places.region = Layer<std::uint16_t>(hexes.region);
    places.nations = hexes.nations;
    places.regions = hexes.regions;
    places.settlements = hexes.settlements;
    places.sites = hexes.sites;
    std::vector<NationId> nation_ids(hexes.nations.size());
    std::iota(nation_ids.begin(), nation_ids.end(), 0);
    const Describer describer(map, places, nation_ids);
    map.object_layers.push_back(describer.sites());
    map.object_layers.push_back(describer.settlements());
}

}  // namespace realmgen::tiled
