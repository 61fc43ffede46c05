// The whole picture that a .png has, of a world or a campaign, on tiles or on hexes.
#pragma once

#include "realmgen/campaign.hpp"
#include "render/picture.hpp"

namespace realmgen {

/// `campaign` may be null. Fails only if the hexes cannot be made.
Result<Image> draw_map(const World& world, const Campaign* campaign, const PictureOptions& options, const View& view);

}  // namespace realmgen
