// What a game needs to show a map itself: realmgen's pixel art as tiles, and where the names go.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "realmgen/battlefield.hpp"
#include "realmgen/campaign.hpp"

namespace realmgen {

struct Picture {
    int width = 0;
    int height = 0;
    /// Row by row, four bytes each: red, green, blue, and an alpha that is not premultiplied.
    std::vector<std::uint8_t> pixels;
};

/// Tile n is in column n % columns and row n / columns of the picture. Tile 0 is empty.
struct Tileset {
    Picture picture;
    int tile_size = 0;  ///< Pixels a side.
    int columns = 0;
};

/// The tiles that show an area. Draw the layers in order, each over the last.
struct TileGrid {
    int width = 0;
    int height = 0;
    std::vector<std::string> layers;  ///< Their names, such as "ground" or "roads".
    /// Layer by layer, and each row by row: (x, y) of the area is at (layer * height + y) * width + x.
    std::vector<std::uint16_t> tiles;
};

/// The art of one map. It never changes, copies are cheap, and any number of threads may read one.
class TileArt {
public:
    Tileset tileset() const;
    /// Refuses an area that is empty or reaches off the map.
    Result<TileGrid> tiles(Area area) const;
    /// The same tiles as pixels, at from 0.05 to 128 pixels a tile.
    Result<Picture> draw(Area area, double scale) const;

private:
    friend struct TileArtAccess;  // The library's own way in; no part of the API.
    struct Source;
    explicit TileArt(std::shared_ptr<const Source> source);

    std::shared_ptr<const Source> source_;
};

/// The pixel art of the map, for a game that draws tiles itself.
TileArt tile_art(const World& world);
/// The pixel art of the map, with the owners as they are now.
TileArt tile_art(const Campaign& campaign);
/// The pixel art of the field, for a game that draws tiles itself.
TileArt tile_art(const Battlefield& battlefield);

/// A house's arms on a shield, from 8 to 1024 pixels high. The corners are transparent.
Result<Picture> draw_arms(const Campaign& campaign, HouseId house, int height);

enum class LabelKind : std::uint8_t {
    capital,
    nation,
    castle,
    sea,
    range,
    site,
    village,
    bay,
    lake,
    island,
    desert,
    forest,
    river,
    ruin,
};

/// A name, and where it belongs on the map.
struct MapLabel {
    LabelKind kind = LabelKind::village;
    int id = 0;  ///< Of the nation, settlement, site, feature or river.
    std::string text;
    Point at;  ///< A place's name goes beside this tile, and any other across it.
    /// Of what it names, in tiles: the breadth of an area or the length of a river. 0 for a place.
    int reach = 0;
    int priority = 0;  ///< Where two names want the same room, the higher gets it.
};

/// Every name of the map, the highest priority first.
std::vector<MapLabel> labels(const World& world);
/// Every name of the map, with the nations and capitals as they are now. The highest priority comes first. With
/// `day`, the places are those of that day, and the nations are named on the land that they held then.
std::vector<MapLabel> labels(const Campaign& campaign, std::optional<int> day = {});

}  // namespace realmgen
