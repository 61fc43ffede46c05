#include "render/atlas/atlas_look.hpp"

#include "render/atlas/canvas.hpp"

namespace realmgen {

Image draw_atlas_look(const WorldData& world, const View& view) {
    atlas::Canvas canvas{Image(view.size()), Layer<std::uint8_t>(view.size())};
    const atlas::Survey survey(world, atlas::cell_step(view.scale));
    for (const atlas::Sheet& sheet : atlas::cut_into_sheets(world.extent, view)) {
        const atlas::Ground ground(world, survey, sheet);
        paint_surface(sheet, ground, draw_marks(world, survey, sheet), canvas);
        if (view.overlays.borders) paint_nations(world, sheet, ground, canvas);
    }
    if (view.overlays.borders) draw_region_borders(world, view, canvas);
    if (view.overlays.rivers) draw_rivers(world, view, canvas);
    if (view.overlays.roads) draw_roads(world, view, canvas);
    return std::move(canvas.image);
}

}  // namespace realmgen
