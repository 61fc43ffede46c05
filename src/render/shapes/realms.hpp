// Nations and regions as shapes and lines.
#pragma once

#include "render/shapes/ways.hpp"

namespace realmgen {

/// Cells of water that follow the land beside them, so that a nation reaches past the drawn coast, and its borders meet
/// the shore squarely.
inline constexpr int cells_offshore = 3;

/// By NationId. Each reaches a little past its coast.
std::vector<Shape> nation_shapes(const MapScene& scene);

/// Each nation as a faint wash, with its colour along its borders and, if `tints_shores`, along its shores.
void draw_nation_tints(Brush& brush, const MapScene& scene, const std::shared_ptr<const Shape>& land,
                       bool tints_shores);
/// In the view, or within `margin` pixels of it. `line` is Measure::border or Measure::region.
std::vector<Curve> border_curves(const MapScene& scene, Measure line, float margin);
/// `land` is as for Brush::start_clip().
void draw_borders(Brush& brush, const MapScene& scene, const std::shared_ptr<const Shape>& land, Measure line);

}  // namespace realmgen
