// The picture as it is painted, and the passes that paint it.
#pragma once

#include "render/atlas/ground.hpp"
#include "render/atlas/marks.hpp"

namespace realmgen::atlas {

/// In Painting::land, a pixel that is all coastline.
inline constexpr int inked_land = 250;

struct Painting {
    Image image;
    Layer<std::uint8_t> land;  ///< How much of each pixel is land, from 0 to 255.
};

/// Land and water. It must come first.
void paint_surface(const Section& section, const Ground& ground, const Layer<Mark>& marks, Painting& painting);
void paint_nations(const WorldData& world, const Section& section, const Ground& ground, Painting& painting);

void draw_region_borders(const WorldData& world, const View& view, Painting& painting);
void draw_rivers(const WorldData& world, const View& view, Painting& painting);
void draw_roads(const WorldData& world, const View& view, Painting& painting);

}  // namespace realmgen::atlas
