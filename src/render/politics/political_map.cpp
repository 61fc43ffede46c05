#include "render/politics/political_map.hpp"

#include "base/text.hpp"
#include "render/film/frames.hpp"
#include "render/hexes/hex_picture.hpp"
#include "render/politics/balance_bar.hpp"
#include "render/politics/banners.hpp"

namespace realmgen {
namespace {

std::string wars_of(const Campaign& campaign, const Moment& moment) {
    std::string wars;
    for (NationId one = 0; one < count_of(moment.realms); ++one) {
        for (NationId other = one + 1; other < count_of(moment.realms); ++other) {
            if (campaign.relation(one, other)->stance != Stance::war) continue;
            wars += concat(wars.empty() ? "At war: " : "; ", moment.realms[one].name, " against ",
                           moment.realms[other].name);
        }
    }
    return wars.empty() ? "At peace" : wars;
}

void move_onto_hexes(Moment& moment, const HexMap& hexes) {
    const auto centred = [&](Point tile) { return data_of(hexes).grid.tile_under(*hexes.hex_at(tile)); };
    for (Army& army : moment.armies) army.at = army.next = centred(army.at);
    for (Point& seat : moment.sieges) seat = centred(seat);
}

}  // namespace

Image draw_political_map(const Campaign& campaign, const PictureOptions& options, const View& view,
                         const HexMap* hexes) {
    Moment moment(campaign);
    WorldData world = data_of(campaign.world());
    redraw_borders(world, moment);
    Image map = draw_picture(world, options, view, hexes);
    if (options.raw) return map;
    const bool is_on_hexes = hexes != nullptr && draws_hexes(options);
    if (is_on_hexes) move_onto_hexes(moment, *hexes);
    draw_forces(map, is_on_hexes ? frame_hexes(*hexes, options, view).view : view, moment);
    if (!view.overlays.legend) return map;
    map = with_balance(map, moment);
    return with_caption(map, moment.season, concat("Day ", moment.day, ". ", wars_of(campaign, moment), "."), 0);
}

}  // namespace realmgen
