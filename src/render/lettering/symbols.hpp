// The signs for settlements and sites.
#pragma once

#include "realmgen/world.hpp"
#include "render/brush.hpp"

namespace realmgen {

/// In pixels. A smaller symbol is a plain shape.
inline constexpr float smallest_drawing = 11;

/// Stays within a square `size` pixels wide.
void draw_settlement_symbol(Brush& brush, Vec2 centre, float size, SettlementKind kind, bool nomadic, Color color);
/// A ruined arch, or when small a diamond.
void draw_site_symbol(Brush& brush, Vec2 centre, float size);

}  // namespace realmgen
