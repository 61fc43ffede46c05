#include "render/atlas/atlas_look.hpp"

#include "recipe/globe.hpp"
#include "render/atlas/painting.hpp"

namespace realmgen {

Image draw_atlas_look(const WorldData& world, const View& view) {
    atlas::Painting painting{Image(view.size()), Layer<std::uint8_t>(view.size())};
    const atlas::ReliefScale relief_scale(world, atlas::cell_step(view.scale));
    View on_globe = view;
    on_globe.wraps = wraps_east_west(world.recipe);
    for (const atlas::Section& section : atlas::cut_into_sections(world.extent, on_globe)) {
        const atlas::Ground ground(world, relief_scale, section);
        paint_surface(section, ground, draw_marks(world, relief_scale, section), painting);
        if (view.overlays.borders) paint_nations(world, section, ground, painting);
    }
    if (view.overlays.borders) draw_region_borders(world, view, painting);
    if (view.overlays.rivers) draw_rivers(world, view, painting);
    if (view.overlays.roads) draw_roads(world, view, painting);
    return std::move(painting.image);
}

}  // namespace realmgen
