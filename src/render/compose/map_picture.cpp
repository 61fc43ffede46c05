#include "render/compose/map_picture.hpp"

#include "art/tiles/tile_look.hpp"
#include "recipe/globe.hpp"
#include "render/artwork/rasterizer.hpp"
#include "render/atlas/atlas_look.hpp"
#include "render/compose/grid_lines.hpp"
#include "render/hexes/hex_picture.hpp"
#include "render/ink/ink_look.hpp"
#include "render/lettering/annotate.hpp"
#include "render/lettering/panels.hpp"
#include "render/politics/political_map.hpp"
#include "render/shapes/fog.hpp"

namespace realmgen {
namespace {

/// An image keeps what the fog lies over, and an SVG would give it away, so the unknown is painted out first.
void lay_tiles(Brush& brush, const MapScene& scene, Image image) {
    if (scene.known != nullptr) {
        for_each_pixel(image, scene.view, [&](Rgba& pixel, Point tile) {
            if (!scene.is_known(tile)) pixel = scene.style[Hue::paper];
        });
    }
    brush.start_layer("Tiles");
    brush.underlay(std::move(image));
    draw_fog(brush, scene);
}

void draw_ground(Brush& brush, const MapScene& scene, const PageLayout* layout, const Workers& workers) {
    MapScene on_globe = scene;
    on_globe.view.wraps = wraps_east_west(scene.world.recipe);
    switch (scene.style.look) {
        case Look::tiles: return lay_tiles(brush, scene, draw_tile_look(scene.world, scene.view, workers));
        case Look::ink:
            return draw_ink_look(brush, on_globe, layout != nullptr ? clearings_of(*layout) : std::vector<Rect>(),
                                 layout != nullptr && layout->frame > 0);
        default: return draw_atlas_look(brush, on_globe);
    }
}

}  // namespace

MapScene scene_of(const Shown& shown, const PictureOptions& options, const View& view, bool is_vector) {
    return {shown.world(),         view, options.style(), is_vector, shown.known.size() > 0 ? &shown.known : nullptr,
            &data_of(shown.source)};
}

Artwork compose_land(const MapScene& scene, const Workers& workers) {
    Brush brush(scene.view.size());
    draw_ground(brush, scene, nullptr, workers);
    return std::move(brush).finish();
}

void draw_annotated_map(Brush& brush, const MapScene& scene, const PictureOptions& options, const HexMap* grid) {
    const PageLayout layout = options.raw ? PageLayout{} : lay_out(scene);
    options.raw ? lay_tiles(brush, scene, draw_raw_layer(scene.world, *options.raw, scene.view))
                : draw_ground(brush, scene, &layout, options.workers);
    if (scene.view.overlays.grid) draw_grid(brush, scene.view);
    if (grid != nullptr) draw_hex_grid(brush, scene.style, frame_hexes(*grid, options, scene.view));
    annotate(brush, scene.style, layout);
}

Artwork compose_map(const Shown& shown, const Campaign* campaign, const PictureOptions& options,
                    const MapScene& scene) {
    const HexMap* const hexes = shown.hexes ? &*shown.hexes : nullptr;
    const std::optional<HexFrame> frame =
        draws_hexes(options) ? std::optional(frame_hexes(*hexes, options, scene.view)) : std::nullopt;
    const View& view = frame ? frame->view : scene.view;
    std::optional<Moment> moment;
    if (campaign != nullptr && !options.raw) moment = frame ? on_hexes(*shown.moment, *hexes) : *shown.moment;
    const std::vector<Rect> forces = moment ? room_of_forces(view, *moment) : std::vector<Rect>();
    MapScene under_forces = scene;
    under_forces.forces = forces;

    Brush brush(frame ? frame->size : scene.view.size());
    frame ? draw_hex_picture(brush, under_forces, *hexes, *frame)
          : draw_annotated_map(brush, under_forces, options, hexes);
    if (moment) draw_forces(brush, scene.style, view, *moment);
    if (frame && scene.style.look == Look::hexcrawl && scene.view.overlays.legend)
        add_hexcrawl_key(brush, scene, data_of(*hexes), *frame);
    if (moment && scene.view.overlays.legend) add_state_of_play(brush, scene, *campaign, *shown.moment);
    return std::move(brush).finish(title_of(scene));
}

Result<Image> draw_map(const World& world, const Campaign* campaign, const PictureOptions& options, const View& view) {
    const Result<Shown> shown = select_shown(world, campaign, options);
    if (!shown) return shown.error();
    return rasterize(compose_map(*shown, campaign, options, scene_of(*shown, options, view)), options.workers);
}

}  // namespace realmgen
