// A world as a picture: the options, their limits, and the choice of look.
#pragma once

#include <cstdint>
#include <optional>

#include "art/framing.hpp"
#include "base/status.hpp"
#include "realmgen/world.hpp"
#include "render/jobs.hpp"
#include "render/raw_layers.hpp"
#include "render/style/style.hpp"

namespace realmgen {

struct PictureOptions {
    const Style& style() const { return own_style ? *own_style : built_in_style(look); }

    Look look = Look::atlas;
    std::optional<double> scale{};  ///< Pixels a tile.
    std::optional<Box> crop{};      ///< In tiles.
    Overlays overlays{};
    std::optional<RawLayer> raw{};             ///< Shown in place of the look.
    std::optional<HexOptions> hex{};           ///< The hexcrawl look always has them.
    std::shared_ptr<const Style> own_style{};  ///< Of the same look.
    std::optional<ArmyId> explored_by{};
    Workers workers{};  ///< For all of a call's files.
};

/// Whether the hexes are drawn in place of the tiles, rather than as a grid over them.
inline bool draws_hexes(const PictureOptions& options) {
    return options.hex && (options.look == Look::tiles || options.look == Look::hexcrawl) && !options.raw;
}

/// Refuses a crop off the map, and a picture that is too large. It needs no world, so it can run before generation.
/// The names are what the caller knows those two options by.
Result<View> frame_view(Extent map, const PictureOptions& options, SizeLimits limits,
                        std::string_view scale_name = "scale", std::string_view crop_name = "crop");

/// Sets `options.hex`, for a look that is chosen already. The names are what the caller knows the two options by.
Status choose_hexes(PictureOptions& options, std::optional<int> tiles, std::optional<HexTop> top,
                    std::string_view tiles_name = "hex", std::string_view top_name = "hex_top");

}  // namespace realmgen
