// The tiles look: the world in the 16-pixel tileset.
#pragma once

#include "art/tiles/appearance.hpp"
#include "art/view.hpp"
#include "base/workers.hpp"
#include "world/world_data.hpp"

namespace realmgen {

/// Keep one to draw a world piece by piece. The world must outlive it.
class TileLook {
public:
    explicit TileLook(const WorldData& world);

    Image draw(const View& view, const Workers& workers = {}) const;
    const Appearance& appearance() const { return appearance_; }
    const Image& sheet() const { return sheet_; }

private:
    Appearance appearance_;
    Image sheet_;
};

inline Image draw_tile_look(const WorldData& world, const View& view, const Workers& workers = {}) {
    return TileLook(world).draw(view, workers);
}

}  // namespace realmgen
