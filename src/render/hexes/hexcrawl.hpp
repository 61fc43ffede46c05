// The hexcrawl look: a flat colour and one symbol for each numbered hex, as on a sheet for the table.
#pragma once

#include "art/hexes/hex_frame.hpp"
#include "hex/hex_data.hpp"
#include "render/brush.hpp"

namespace realmgen {

inline constexpr Rgba hexcrawl_paper{250, 245, 230};

Image draw_hexcrawl(const hexes::HexData& map, const HexFrame& frame);

// What the map shares with its key. `width` is that of a hex, in pixels.

Rgba hexcrawl_color(const TerrainType& type, Terrain base);
void draw_terrain_symbol(Brush& brush, Terrain base, Rgba ground, Vec2 centre, float width);

enum class Stroke : std::uint8_t { river, highway, trail, ferry };
/// `weight` is a river's width in sixteenths of a tile.
void trace_stroke(Brush& brush, Stroke stroke, std::span<const Vec2> points, float width, int weight = 6);
void paint_stroke(Brush& brush, Stroke stroke);

}  // namespace realmgen
