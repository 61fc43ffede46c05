// Single pictures, for which a painter is not worth keeping.
#include "capi/generated/mirrors.hpp"

namespace realmgen::capi {

/// Any part of the map as pixels. For many pieces of one map, a painter is quicker.
Result<Picture> world_draw(const World& world, const DrawOptions& options) { return Painter().draw(world, options); }

/// Any part of the map as pixels, with the owners as they are now.
Result<Picture> campaign_draw(const Campaign& campaign, const DrawOptions& options) {
    return Painter().draw(campaign, options);
}

}  // namespace realmgen::capi
