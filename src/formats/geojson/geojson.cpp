#include "formats/geojson/geojson.hpp"

#include <fmt/format.h>

#include "base/hash.hpp"
#include "base/lists.hpp"
#include "formats/geojson/road_spurs.hpp"
#include "formats/json/world_json.hpp"
#include "formats/note_names.hpp"
#include "formats/outlines/outlines.hpp"
#include "formats/standing.hpp"
#include "world/fields.hpp"

namespace realmgen {
namespace {

/// A tile is a thousandth of a degree, so the largest map stays near the equator, where projections distort little.
/// Counting in half tiles keeps every coordinate an exact decimal.
std::string degrees(int half_tiles) {
    const int ten_thousandths = 5 * std::abs(half_tiles);
    std::string text =
        fmt::format("{}{}.{:04}", half_tiles < 0 ? "-" : "", ten_thousandths / 10000, ten_thousandths % 10000);
    if (half_tiles % 2 == 0) text.pop_back();
    return text;
}

std::string position(Point half_tiles) { return fmt::format("[{},{}]", degrees(half_tiles.x), degrees(-half_tiles.y)); }
std::string corner_of(Point tile) { return position(tile + tile); }
std::string tile_middle(Point tile) { return position(tile + tile + Point{1, 1}); }

/// The ends of a path, and the tiles at which it turns.
std::vector<Point> bends_of(const std::vector<Point>& path) {
    std::vector<Point> bends{path.front()};
    for (int at = 1; at < count_of(path); ++at) {
        const bool goes_on = at + 1 < count_of(path) && path[at + 1] - path[at] == path[at] - path[at - 1];
        if (!goes_on && path[at] != bends.back()) bends.push_back(path[at]);
    }
    return bends;
}

class FeatureWriter {
public:
    FeatureWriter(JsonWriter& json, const WorldData& world, bool in_campaign)
        : json_(json), world_(world), in_campaign_(in_campaign) {}

    /// In the order in which a map would draw them.
    void write_all() {
        write_table("nation", world_.nations, trace_nations());
        write_table("region", world_.regions, trace_outlines(world_.region, count_of(world_.regions)));
        write_table("river", world_.rivers);
        write_table("road", world_.routes);
        write_table("spur", find_spurs(world_));
        write_table("feature", world_.features);
        write_table("site", world_.sites);
        write_table("settlement", world_.settlements);
    }

private:
    using Outlines = std::vector<std::vector<Polygon>>;

    Outlines trace_nations() const {
        return trace_outlines(world_.extent, count_of(world_.nations), [&](int y, std::span<std::uint16_t> labels) {
            for (int x = 0; x < count_of(labels); ++x)
                labels[x] = static_cast<std::uint16_t>(owner_at(world_, {x, y}).value_or(no_region));
        });
    }

    template <class Record>
    void write_table(std::string_view layer, const std::vector<Record>& table, const Outlines& outlines = {}) {
        for (int id = 0; id < count_of(table); ++id) {
            if constexpr (requires { is_gone(table[id]); }) {
                if (is_gone(table[id])) continue;
            }
            json_.object(Layout::one_line, [&] {
                json_.key("type").value("Feature");
                json_.key("id").value(features_written_++);
                json_.key("properties").object(Layout::one_line, [&] {
                    json_.key("layer").value(layer);
                    // GDAL would take a property named "id" for the feature's own.
                    json_.key("index").value(id);
                    write_properties(table[id]);
                    if constexpr (requires { table[id].properties; }) write_notes(table[id].properties);
                });
                json_.key("geometry");
                if constexpr (requires { table[id].at; }) {
                    write_geometry("Point", [&] { json_.literal(tile_middle(table[id].at)); });
                } else if constexpr (requires { table[id].path; }) {
                    write_line(bends_of(table[id].path));
                } else {
                    write_area(outlines[id]);
                }
            });
        }
    }

    void write_notes(const std::vector<Property>& notes) {
        // Those of every layer, since GDAL makes one table of them all, and the columns that it adds itself.
        constexpr std::string_view reserved =
            "layer index name color capital alive nomadic culture seat nation kind ferry from to x y elevation liege "
            "id fid geometry";
        const std::vector<std::string> names = note_names(notes, reserved, NameRules::any_text);
        for (int index = 0; index < count_of(notes); ++index) json_.key(names[index]).value(notes[index].value);
    }

    void write_properties(const Nation& nation) {
        json_.key("name").value(nation.name);
        json_.key("color").value(color_text(nation.color));
        in_campaign_ ? write_fate(json_, nation) : json_.key("capital").value(nation.capital);
        json_.key("nomadic").value(nation.nomadic);
        json_.key("culture").value(nation.culture);
    }

    void write_properties(const Region& region) {
        json_.key("name").value(region.name);
        json_.key("seat").value(region.seat);
        write_nation(world_.settlements[region.seat].nation);
    }

    void write_properties(const River& river) { json_.key("name").value(river.name); }

    void write_properties(const Route& route) {
        write_road(route.path);
        json_.key("from").value(route.from);
        json_.key("to").value(route.to);
    }

    void write_properties(const Spur& spur) { write_road(spur.path); }

    void write_road(const std::vector<Point>& path) {
        const auto uses = [&](RoadKind kind) {
            return any_of(path, [&](Point at) { return world_.road_kind[at] == kind; });
        };
        const bool is_highway = uses(RoadKind::highway) && !uses(RoadKind::trail);
        json_.key("kind").value(name_of(is_highway ? RoadKind::highway : RoadKind::trail));
        json_.key("ferry").value(uses(RoadKind::ferry));
    }

    void write_properties(const Feature& feature) { write_place(feature.name, name_of(feature.kind), feature.at); }
    void write_properties(const Site& site) { write_place(site.name, site.kind, site.at); }

    void write_properties(const Settlement& settlement) {
        write_place(settlement.name, name_of(settlement.kind), settlement.at);
        write_nation(settlement.nation);
        json_.key("liege").literal(settlement.liege ? std::to_string(*settlement.liege) : "null");
    }

    void write_place(std::string_view name, std::string_view kind, Point at) {
        json_.key("name").value(name);
        json_.key("kind").value(kind);
        json_.place(at);
        json_.key("elevation").value(int{world_.elevation[at]});
    }

    void write_nation(NationId nation) {
        json_.key("nation").value(nation);
        json_.key("color").value(color_text(world_.nations[nation].color));
    }

    void write_geometry(std::string_view type, const auto& write_coordinates) {
        json_.object(Layout::one_line, [&] {
            json_.key("type").value(type);
            json_.key("coordinates");
            write_coordinates();
        });
    }

    void write_each(const auto& items, const auto& write_item) {
        json_.array(Layout::one_line, [&] {
            for (const auto& item : items) write_item(item);
        });
    }

    void write_line(const std::vector<Point>& bends) {
        if (bends.size() < 2) return json_.literal("null");
        write_geometry("LineString", [&] { write_each(bends, [&](Point at) { json_.literal(tile_middle(at)); }); });
    }

    void write_ring(const Ring& ring) {
        json_.array(Layout::one_line, [&] {
            for (const Point at : ring) json_.literal(corner_of(at));
            json_.literal(corner_of(ring.front()));
        });
    }

    void write_area(const std::vector<Polygon>& polygons) {
        if (polygons.empty()) return json_.literal("null");
        const auto write_polygon = [&](const Polygon& rings) {
            write_each(rings, [&](const Ring& ring) { write_ring(ring); });
        };
        write_geometry("MultiPolygon", [&] { write_each(polygons, write_polygon); });
    }

    JsonWriter& json_;
    const WorldData& world_;
    bool in_campaign_;
    int features_written_ = 0;
};

/// A campaign has a day.
void write_collection(std::ostream& out, const WorldData& world, std::uint64_t hash, std::optional<int> day) {
    const Extent size = world.extent;
    JsonWriter json(out);
    json.object(Layout::item_a_line, [&] {
        json.key("type").value("FeatureCollection");
        json.key("name").value("world");
        json.key("bbox").literal(fmt::format("[0,{},{},0]", degrees(-2 * size.height), degrees(2 * size.width)));
        json.key("realmgen").object(Layout::one_line, [&] {
            json.key("seed").value(world.recipe.seed);
            json.key("edition").value(world.recipe.edition);
            json.key("hash").value(hash_to_text(hash));
            json.key("width").value(size.width);
            json.key("height").value(size.height);
            if (day) json.key("day").value(*day);
        });
        json.key("features").array(Layout::item_a_line, [&] {
            FeatureWriter(json, world, day.has_value()).write_all();
        });
    });
}

}  // namespace

void write_geojson(std::ostream& out, const World& world) {
    write_collection(out, data_of(world), world.hash(), std::nullopt);
}

void write_standing_geojson(std::ostream& out, const Standing& standing) {
    write_collection(out, standing.world, standing.hash, standing.day);
}

}  // namespace realmgen
