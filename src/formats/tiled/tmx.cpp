// Written a layer at a time. An XML library would hold every layer in memory first.
#include <ostream>

#include "base/integer_math.hpp"
#include "base/text.hpp"
#include "formats/images/deflate.hpp"
#include "formats/text/base64.hpp"
#include "formats/text/markup.hpp"
#include "formats/tiled/document.hpp"

namespace realmgen::tiled {
namespace {

template <class... Parts>
std::string attribute(std::string_view name, const Parts&... parts) {
    return concat(" ", name, "=\"", escaped(concat(parts...)), "\"");
}

std::string size_attributes(std::string_view prefix, Extent size) {
    return attribute(concat(prefix, "width"), size.width) + attribute(concat(prefix, "height"), size.height);
}

std::string layer_attributes(int id, const auto& layer) {
    return attribute("id", id) + attribute("name", layer.name) + (layer.visible ? "" : attribute("visible", 0)) +
           (layer.transparent ? attribute("opacity", 0) : "");
}

/// libGDX refuses a type on a string.
std::string value_attributes(const std::string& text) { return attribute("value", text); }
std::string value_attributes(int number) { return attribute("type", "int") + attribute("value", number); }
std::string value_attributes(bool flag) {
    return attribute("type", "bool") + attribute("value", flag ? "true" : "false");
}

std::string spell_properties(const Properties& properties) {
    if (properties.empty()) return "";
    std::string text = "<properties>";
    for (const Property& property : properties) {
        text += "<property" + attribute("name", property.name) +
                std::visit([](const auto& value) { return value_attributes(value); }, property.value) + "/>";
    }
    return text + "</properties>";
}

void write_tile(std::ostream& out, const TileFacts& tile, Extent size) {
    out << "  <tile" << attribute("id", tile.id) << (tile.unpicked ? attribute("probability", 0) : "") << ">";
    out << spell_properties(tile.properties);
    if (tile.solid) {
        out << R"(<objectgroup><object id="1" x="0" y="0")" << size_attributes("", size) << "/></objectgroup>";
    }
    out << "</tile>\n";
}

void write_wang_set(std::ostream& out, const WangSet& set) {
    out << "   <wangset" << attribute("name", set.name) << attribute("type", set.type)
        << attribute("tile", set.colors.front().tile) << ">\n";
    for (const WangColor& color : set.colors) {
        out << "    <wangcolor" << attribute("name", color.name) << attribute("color", color.color)
            << attribute("tile", color.tile) << attribute("probability", 1) << "/>\n";
    }
    for (const WangTile& tile : set.tiles) {
        std::string colors;
        for (const int color : tile.colors) colors += concat(colors.empty() ? "" : ",", color);
        out << "    <wangtile" << attribute("tileid", tile.id) << attribute("wangid", colors) << "/>\n";
    }
    out << "   </wangset>\n";
}

void write_tileset(std::ostream& out, const MapTileset& tileset) {
    const SheetGrid& grid = tileset.grid;
    out << " <tileset" << attribute("firstgid", tileset.first_gid) << attribute("name", tileset.name)
        << size_attributes("tile", grid.tile) << attribute("spacing", grid.spacing) << attribute("margin", grid.margin)
        << attribute("tilecount", grid.tile_count()) << attribute("columns", grid.columns()) << ">\n";
    out << "  <image" << attribute("source", tileset.image) << size_attributes("", grid.image) << "/>\n";
    for (const TileFacts& tile : tileset.tiles) write_tile(out, tile, grid.tile);
    if (!tileset.wang_sets.empty()) {
        out << "  <wangsets>\n";
        for (const WangSet& set : tileset.wang_sets) write_wang_set(out, set);
        out << "  </wangsets>\n";
    }
    out << " </tileset>\n";
}

void write_layer(std::ostream& out, const CellLayer& layer, int id, const Document& map) {
    const Extent size = map.size;
    out << " <layer" << layer_attributes(id, layer) << size_attributes("", size) << ">\n"
        << R"(  <data encoding="base64" compression="zlib">)";
    constexpr int piece_cells = 1 << 18;
    const int rows = std::max(piece_cells / size.width, 1);
    const auto produce = [&](int piece, ByteSink feed) {
        const int count = std::min(rows, size.height - piece * rows);
        std::vector<Gid> cells(Extent{size.width, count}.area());
        for (int y = 0; y < count; ++y)
            layer.row(piece * rows + y, std::span(cells).subspan(size.index({0, y}), size.width));
        // Little-endian, as are all of realmgen's targets.
        feed({reinterpret_cast<const char*>(cells.data()), cells.size() * sizeof(Gid)});
    };
    // Only the end of base64 may be padded, so up to two bytes wait for more.
    std::string waiting;
    const auto encode = [&](std::string_view packed) {
        waiting += packed;
        const std::size_t whole = waiting.size() / 3 * 3;
        out << base64_of(std::string_view(waiting).substr(0, whole));
        waiting.erase(0, whole);
    };
    deflate_pieces(divide_up(size.height, rows), produce, encode, map.workers);
    out << base64_of(waiting);
    out << "</data>\n </layer>\n";
}

std::string spell_object(const Object& object, int id) {
    const bool is_box = object.size != Extent{};
    // Unity's importer names an object by its id if it has no name. Empty names clash, and thousands would stall it.
    const std::string name = object.name.empty() ? "" : attribute("name", object.name);
    std::string text = "  <object" + attribute("id", id) + name + attribute("type", object.type) +
                       attribute("x", object.at.x) + attribute("y", object.at.y) +
                       (is_box ? size_attributes("", object.size) : "") + ">" + spell_properties(object.properties);
    std::string points;
    for (const Point at : object.outline) {
        if (!points.empty()) points += ' ';
        points.append(std::to_string(at.x)).append(1, ',').append(std::to_string(at.y));
    }
    if (!is_box) text += points.empty() ? "<point/>" : "<polygon points=\"" + points + "\"/>";
    return text + "</object>\n";
}

void write_objects(std::ostream& out, std::span<const Object> objects, int first_id, const Workers& workers) {
    constexpr int batch = 1 << 13;
    constexpr int job_size = 64;
    for (int first = 0; first < count_of(objects); first += batch) {
        const int end = std::min(first + batch, count_of(objects));
        std::vector<std::string> texts(divide_up(end - first, job_size));
        workers.run(count_of(texts), [&](int job) {
            for (int index = first + job * job_size; index < std::min(first + (job + 1) * job_size, end); ++index)
                texts[job] += spell_object(objects[index], first_id + index);
        });
        for (const std::string& text : texts) out << text;
    }
}

}  // namespace

void write_tmx(std::ostream& out, const Document& map) {
    out << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map" << attribute("version", format_version)
        << attribute("orientation", map.orientation()) << R"( renderorder="right-down" infinite="0")"
        << (map.hexes ? attribute("hexsidelength", hex_side_pixels) + attribute("staggeraxis", map.stagger_axis()) +
                            attribute("staggerindex", "odd")
                      : "")
        << size_attributes("", map.size) << size_attributes("tile", map.tile)
        << attribute("nextlayerid", map.next_layer_id()) << attribute("nextobjectid", map.next_object_id()) << ">\n ";
    out << spell_properties(map.properties) << "\n";
    for (const MapTileset& tileset : map.tilesets) write_tileset(out, tileset);
    int layer_id = 0;
    int object_id = 1;
    for (const CellLayer& layer : map.layers) write_layer(out, layer, ++layer_id, map);
    for (const ObjectLayer& layer : map.object_layers) {
        // The lock keeps clicks in Tiled from picking objects that cannot be seen.
        out << " <objectgroup" << layer_attributes(++layer_id, layer)
            << (layer.transparent ? attribute("locked", 1) : "") << ">";
        out << spell_properties(layer.properties) << "\n";
        write_objects(out, layer.objects, object_id, map.workers);
        object_id += count_of(layer.objects);
        out << " </objectgroup>\n";
    }
    out << "</map>\n";
}

}  // namespace realmgen::tiled
