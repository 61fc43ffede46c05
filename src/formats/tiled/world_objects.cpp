#include "formats/tiled/world_objects.hpp"

#include "formats/geojson/outlines.hpp"
#include "formats/tiled/assembly.hpp"
#include "world/fields.hpp"

namespace realmgen::tiled {
namespace {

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
            layer.objects.push_back(std::move(object));
        }
        return layer;
    }

    ObjectLayer sites() const {
        ObjectLayer layer{"sites"};
        for (const Site& site : world_.sites)
            layer.objects.push_back(place(site.name, site.kind, site.at, owner_at(world_, site.at)));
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
}

}  // namespace realmgen::tiled
