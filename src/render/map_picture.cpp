#include "render/map_picture.hpp"

#include "render/hexes/hex_picture.hpp"
#include "render/politics/political_map.hpp"

namespace realmgen {

Result<Image> draw_map(const World& world, const Campaign* campaign, const PictureOptions& options, const View& view) {
    std::optional<HexMap> hexes;
    if (options.hex) {
        const Result<HexMap> made =
            campaign != nullptr ? make_hexes(*campaign, *options.hex) : make_hexes(world, *options.hex);
        if (!made) return made.error();
        hexes = *made;
    }
    const HexMap* const on_hexes = hexes ? &*hexes : nullptr;
    return campaign != nullptr ? draw_political_map(*campaign, options, view, on_hexes)
                               : draw_picture(data_of(world), options, view, on_hexes);
}

}  // namespace realmgen
