#include "formats/book/locators.hpp"

#include "base/text.hpp"
#include "formats/images/svg.hpp"
#include "render/shapes/contours.hpp"
#include "render/shapes/fog.hpp"
#include "render/shapes/realms.hpp"
#include "render/style/inks.hpp"

namespace realmgen::book {

Locators::Locators(const MapScene& map) {
    constexpr float longer_side = 400;
    const Extent tiles = map.world.extent;
    MapScene scene = map;
    scene.view = {{{}, tiles}, longer_side / real(std::max(tiles.width, tiles.height))};
    const Style& style = scene.style;
    const Extent size = scene.view.size();
    std::vector<Shape> shapes = nation_shapes(scene);

    // The sea goes over the nations, and cuts them to the coast.
    Brush cover(size);
    cover.start_layer("Outline");
    for (const Shape& shape : shapes) cover.outline(shape, 0.7F);
    cover.paint(style[Hue::ink]);
    const Lattice lattice(scene, 2, 8);
    const Shape sea =
        shape_above(level_of(scene, lattice, [&](Point tile) { return is_water(scene.world.terrain[tile]); }), lattice);
    cover.fill(sea);
    cover.paint(mix(style[Hue::sea], style[Hue::paper], 100));
    cover.outline(sea, 1);
    cover.paint(style[Hue::ink]);
    draw_fog(cover, scene);
    shared = concat(R"(<svg class="unseen"><g id="outline">)", svg_group_of(std::move(cover).finish()), "</g></svg>\n");

    for (NationId id = 0; id < count_of(shapes); ++id) {
        Brush brush(size);
        brush.start_layer("Nation");
        brush.rectangle(brush.page());
        brush.paint(style[Hue::paper]);
        brush.fill(std::move(shapes[id]));
        brush.paint(ink_of(scene.world.nations[id].color));
        nations.push_back(concat(R"(<svg class="locator" viewBox="0 0 )", size.width, " ", size.height, "\">",
                                 svg_group_of(std::move(brush).finish()), "<use href=\"#outline\"/></svg>\n"));
    }
}

}  // namespace realmgen::book
