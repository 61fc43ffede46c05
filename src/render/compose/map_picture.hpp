// The whole picture of a world or a campaign, in any look, on tiles or on hexes.
#pragma once

#include "render/artwork/brush.hpp"
#include "render/map_scene.hpp"
#include "render/shown.hpp"

namespace realmgen {

MapScene scene_of(const Shown& shown, const PictureOptions& options, const View& view, bool is_vector = false);

/// The land alone, with no symbols or names. Crops of it fit together.
Artwork compose_land(const MapScene& scene, const Workers& workers = {});
/// With its symbols, names and panels, on square tiles.
void draw_annotated_map(Brush& brush, const MapScene& scene, const PictureOptions& options,
                        const HexMap* grid = nullptr);

/// All that a .png or an .svg has. `campaign` may be null. The artwork needs the shown world and the options' style
/// for as long as it lives.
Artwork compose_map(const Shown& shown, const Campaign* campaign, const PictureOptions& options, const MapScene& scene);

Result<Image> draw_map(const World& world, const Campaign* campaign, const PictureOptions& options, const View& view);

}  // namespace realmgen
