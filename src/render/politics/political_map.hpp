// A campaign as a picture.
#pragma once

#include "realmgen/campaign.hpp"
#include "render/picture.hpp"

namespace realmgen {

/// With the legend, a strip below the map gives the balance of power and the date.
Image draw_political_map(const Campaign& campaign, const PictureOptions& options, const View& view,
                         const HexMap* hexes = nullptr);

}  // namespace realmgen
