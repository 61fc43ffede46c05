// Maps as pixels, in any look. This header needs the library realmgen::io.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "realmgen/art.hpp"
#include "realmgen/hexes.hpp"

namespace realmgen {

enum class Look : std::uint8_t {
    atlas,
    tiles,
    hexcrawl,  ///< A sheet for the table, with one symbol in each numbered hex. It is always on hexes.
    ink,       ///< The map in the front of a novel: parchment, mountains in profile and drawn towns.
};

/// What a picture shows besides the land.
struct Overlays {
    bool borders = true;
    bool labels = true;
    bool roads = true;
    bool rivers = true;
    bool legend = true;  ///< With the title and the scale bar.
    bool grid = false;
    bool sites = true;  ///< With false, a players' copy: the trails that lead only to sites go too.
};

struct NamedFile {
    std::string name;  ///< With no folder.
    std::vector<std::uint8_t> bytes;
};

struct DrawOptions {
    Look look = Look::atlas;
    /// Pixels a tile, from 0.05 to 128. Without it, the longer side has about 2,000 pixels.
    std::optional<double> scale{};
    std::optional<Area> crop{};  ///< Without it, the whole map.
    Overlays show{};
    /// Shows the land, rivers and roads as they were after this many steps of the world's recording.
    std::optional<int> steps{};
    bool town_art = true;  ///< With false, the tile art leaves the towns out.
    /// Adds the symbols, names, legend, grid and armies that a .png has. Such pictures do not fit together.
    bool annotated = false;
    /// Tiles a hex. Atlas and ink gain a numbered grid, and the others are drawn on hexes. It needs `annotated`.
    std::optional<int> hex{};
    std::optional<HexTop> hex_top{};  ///< Without it, pointy.
    /// A built-in style, such as "black-and-white", or the name of a TOML file among `inputs`. It may set the look.
    std::string style{};
    std::vector<std::string> fonts{};     ///< Among `inputs`, for the letters that the style's fonts lack.
    std::vector<NamedFile> inputs{};      ///< The files that the options name, and those that they name in turn.
    std::optional<ArmyId> explored_by{};  ///< A players' copy of a campaign, with only what this party has explored.
    int threads = 1;                      ///< For large pictures and files, up to 256. The result is the same.
};

/// Draws maps. Crops of one scale fit together, so a map can be drawn in pieces. It keeps what the pieces of its last
/// map share, so keep one for many pictures. Use one for each thread.
class Painter {
public:
    Painter();
    Painter(Painter&& other) noexcept;
    Painter& operator=(Painter&& other) noexcept;
    ~Painter();

    Result<Picture> draw(const World& world, const DrawOptions& options = {});
    /// With the owners as they are now.
    Result<Picture> draw(const Campaign& campaign, const DrawOptions& options = {});

private:
    struct Kept;
    std::unique_ptr<Kept> kept_;
};

/// The symbol that the atlas has for a kind of site, from 12 to 1024 pixels a side. Around it is transparent.
Result<Picture> draw_site_symbol(std::string_view kind, int size);

}  // namespace realmgen
