#include "render/politics/political_map.hpp"

#include "base/text.hpp"
#include "render/caption.hpp"
#include "render/politics/balance_bar.hpp"

namespace realmgen {
namespace {

std::string wars_caption(const Campaign& campaign, const Moment& moment) {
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

}  // namespace

Moment on_hexes(Moment moment, const HexMap& hexes) {
    const auto centred = [&](Point tile) { return data_of(hexes).grid.tile_under(*hexes.hex_of_tile(tile)); };
    for (Army& army : moment.armies) army.at = army.next = centred(army.at);
    for (Point& seat : moment.sieges) seat = centred(seat);
    return moment;
}

void add_state_of_play(Brush& brush, const MapScene& scene, const Campaign& campaign, const Moment& moment) {
    if (scene.known != nullptr)
        return add_caption(brush, scene.style, moment.season, concat("Day ", moment.day, "."), 0);
    add_balance(brush, scene.style, moment);
    add_caption(brush, scene.style, moment.season,
                concat("Day ", moment.day, ". ", wars_caption(campaign, moment), "."), 0);
}

}  // namespace realmgen
