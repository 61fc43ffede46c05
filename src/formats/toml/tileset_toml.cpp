#include "formats/toml/tileset_toml.hpp"

#include <algorithm>
#include <array>

#include "base/errors.hpp"
#include "formats/images/png.hpp"
#include "formats/text/text_input.hpp"
#include "formats/toml/parse_toml.hpp"
#include "realmgen/battlefield.hpp"
#include "world/fields.hpp"

namespace realmgen {
namespace {

using KeyNames = std::vector<std::string_view>;
using tiled::MappedLayer;

constexpr std::uintmax_t largest_tileset_image = 1 << 28;
constexpr int longest_image_side = 32767;
constexpr int longest_tile_side = 256;
constexpr int most_sheet_tiles = 1 << 24;  // Tiled takes the top four bits of a tile's number for flips.

KeyNames terrain_names(MapKind kind) {
    const auto of_worlds = value_names(Terrain{});
    if (kind == MapKind::world) return {of_worlds.begin(), of_worlds.end()};
    KeyNames names;
    for (const FieldTerrainType& type : field_terrain_types()) names.push_back(type.name);
    return names;
}

KeyNames mapping_keys_of(MappedLayer layer) {
    switch (layer) {
        case MappedLayer::rivers: return {"river"};
        case MappedLayer::roads: return {"trail", "highway", "ferry", "bridge"};
        case MappedLayer::borders: return {"border"};
        case MappedLayer::towns: return {"capital", "castle", "village", "ruin", "site"};
        default: break;
    }
    KeyNames names = terrain_names(MapKind::world);
    for (const std::string_view name : terrain_names(MapKind::battlefield)) {
        if (std::find(names.begin(), names.end(), name) == names.end()) names.push_back(name);
    }
    return names;
}

/// The size is in the first chunk, at a fixed place.
Result<Extent> png_size(const std::string& path, const Host& host) {
    const std::string start = concat(png_signature, std::string_view("\0\0\0\rIHDR", 8));
    const Result<FileBytes> image = host.read(path, largest_tileset_image);
    if (!image) return image.error();
    const ByteView bytes = image->view();
    const std::string_view file(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    if (file.size() < start.size() + 8 || !file.starts_with(start))
        return bad_input(path, ": not a PNG; save it as one");
    std::array<std::int64_t, 2> sides{};
    for (std::size_t at = 0; at < 8; ++at) sides[at / 4] = sides[at / 4] << 8 | bytes[start.size() + at];
    if (std::max(sides[0], sides[1]) > longest_image_side)
        return bad_input(path, ": too large; the limit is ", longest_image_side, " pixels a side");
    return Extent{static_cast<int>(sides[0]), static_cast<int>(sides[1])};
}

class MappingReader {
public:
    MappingReader(const toml::table& root, const std::string& path, const Host& host)
        : root_(root), path_(path), host_(host) {}

    Result<tiled::Mapping> read(MapKind kind) {
        KeyNames known{"image", "tile_size", "margin", "spacing"};
        known.insert(known.end(), tiled::mapped_layer_names.begin(), tiled::mapped_layer_names.end());
        Status status = check_keys(root_, known);
        if (status) status = read_grid();
        if (status) status = read_image();
        for (int layer = 0; status && layer < count_of(mapping_.tables); ++layer) status = read_table(layer);
        if (status) status = check_ground(kind);
        if (!status) return status.error();
        return std::move(mapping_);
    }

private:
    template <class... Parts>
    Error fault(const toml::node& node, const Parts&... parts) const {
        return bad_input(path_, ":", node.source().begin.line, ": ", parts...);
    }

    /// With `may_be_own`, an unknown key may yet name a terrain type of the world, which is not known here.
    Status check_keys(const toml::table& table, const KeyNames& known, bool may_be_own = false) {
        for (const auto& [key, node] : table) {
            if (std::find(known.begin(), known.end(), key.str()) != known.end()) continue;
            const Error mistake = fault(node, "there is no key '", key.str(), "' here; the nearest is ",
                                        nearest_word(key.str(), known), ". Use ", list_alternatives(known));
            if (!may_be_own) return mistake;
            mapping_.own_keys.emplace_back(key.str(), mistake);
        }
        return {};
    }

    static std::optional<int> number_in(const toml::node& node, int least, int most) {
        const auto* number = node.as_integer();
        if (number == nullptr || number->get() < least || number->get() > most) return std::nullopt;
        return static_cast<int>(number->get());
    }

    Status read_grid() {
        tiled::SheetGrid& grid = mapping_.grid;
        const toml::node* size = root_.get("tile_size");
        if (size == nullptr)
            return bad_input(path_, ": give the pixels a tile above the first table, as in tile_size = 32");
        const toml::array* pair = size->as_array();
        const auto side = [&](int axis) {
            return number_in(pair != nullptr && pair->size() == 2 ? (*pair)[axis] : *size, 1, longest_tile_side);
        };
        grid.tile = {side(0).value_or(0), side(1).value_or(0)};
        if (grid.tile.area() == 0)
            return fault(*size, "give tile_size as a number or as [width, height], from 1 to ", longest_tile_side);
        for (const auto& [key, gap] : {std::pair{"margin", &grid.margin}, std::pair{"spacing", &grid.spacing}}) {
            const toml::node* node = root_.get(key);
            if (node == nullptr) continue;
            *gap = number_in(*node, 0, longest_tile_side).value_or(-1);
            if (*gap < 0) return fault(*node, "give ", key, " in pixels, from 0 to ", longest_tile_side);
        }
        return {};
    }

    Status read_image() {
        const toml::node* image = root_.get("image");
        if (image == nullptr || !image->is_string())
            return bad_input(path_, ": name the tileset's picture above the first table, as in image = \"tiles.png\"");
        const Result<std::string> file = file_beside(path_, image->as_string()->get(), host_);
        if (!file) return fault(*image, file.error().message);
        mapping_.image = *file;
        const Result<Extent> size = png_size(mapping_.image, host_);
        if (!size) return fault(*image, size.error().message);
        mapping_.grid.image = *size;
        if (mapping_.grid.tile_count() > most_sheet_tiles)
            return fault(*image, "the image would have more than ", most_sheet_tiles, " tiles; check tile_size");
        if (mapping_.grid.tile_count() > 0) return {};
        return fault(*image, "the image is ", size->width, "x", size->height,
                     ", too small for one tile; check tile_size");
    }

    Status read_table(int layer) {
        const std::string_view name = tiled::mapped_layer_names[layer];
        const toml::node* node = root_.get(name);
        if (node == nullptr) return {};
        if (!node->is_table()) return fault(*node, name, " is a table; start it with the line [", name, "]");
        KeyNames known = mapping_keys_of(static_cast<MappedLayer>(layer));
        known.push_back(tiled::default_key);
        const bool of_terrain = layer <= static_cast<int>(MappedLayer::features);
        if (Status checked = check_keys(*node->as_table(), known, of_terrain); !checked) return checked;
        for (const auto& [key, value] : *node->as_table()) {
            Result<tiled::TileChoice> choice = read_choice(key.str(), value);
            if (!choice) return choice.error();
            mapping_.tables[layer].emplace(key.str(), std::move(*choice));
        }
        return {};
    }

    Result<tiled::TileChoice> read_choice(std::string_view key, const toml::node& node) const {
        const toml::table* table = node.as_table();
        const toml::array* list = table != nullptr ? table->get_as<toml::array>("sides") : node.as_array();
        if (table != nullptr && (table->size() != 1 || list == nullptr || list->size() != tiled::side_masks)) {
            return fault(node, "give ", key,
                         " as { sides = [...] } with 16 tiles, one for each sum of north 1, east 2, ",
                         "south 4 and west 8");
        }
        tiled::TileChoice choice{{}, table != nullptr};
        const int last = mapping_.grid.tile_count() - 1;
        const auto add = [&](const toml::node& tile) { choice.tiles.push_back(number_in(tile, 0, last).value_or(-1)); };
        if (list == nullptr) {
            add(node);
        } else {
            for (const toml::node& tile : *list) add(tile);
        }
        if (!choice.tiles.empty() && *std::min_element(choice.tiles.begin(), choice.tiles.end()) >= 0) return choice;
        return fault(node, "give ", key, " as a tile or a list of tiles; the image has tiles 0 to ", last,
                     ", in rows of ", mapping_.grid.columns());
    }

    Status check_ground(MapKind kind) const {
        KeyNames missing = terrain_names(kind);
        std::erase_if(missing,
                      [&](std::string_view name) { return mapping_.find(MappedLayer::ground, name) != nullptr; });
        if (missing.empty()) return {};
        // A key that is misspelt is the likelier cause.
        for (const auto& [key, mistake] : mapping_.own_keys) {
            const std::string_view meant = nearest_word(key, mapping_keys_of(MappedLayer::ground));
            if (std::count(missing.begin(), missing.end(), meant) > 0 && meant.substr(0, 2) == key.substr(0, 2))
                return mistake;
        }
        return bad_input(path_, ": [ground] has no tile for ", list_alternatives(missing), "; add each, or a default");
    }

    const toml::table& root_;
    const std::string& path_;
    const Host& host_;
    tiled::Mapping mapping_;
};

}  // namespace

Result<tiled::Mapping> read_tileset_toml(const std::string& path, MapKind kind, const Host& host) {
    if (const std::string name = lower_case(path);
        name.ends_with(".png") || name.ends_with(".tsx") || name.ends_with(".tsj"))
        return bad_input(path, ": ", host.wording.tileset,
                         " takes a TOML file that names your image and its tiles; see docs/tiled.md");
    const Result<std::string> text = read_text_file(path, largest_toml, host);
    if (!text) return text.error();
    const Result<toml::table> root =
        parse_toml(*text, path, "Write key = value, with text in straight quotes, as in image = \"tiles.png\"");
    if (!root) return root.error();
    return MappingReader(*root, path, host).read(kind);
}

}  // namespace realmgen
