// Each nation as a faint wash, with a band of its colour that fades inward from its borders and, paler, from its
// shores.
#include <limits>

#include "render/atlas/canvas.hpp"
#include "render/atlas/edge.hpp"
#include "render/atlas/style.hpp"

namespace realmgen::atlas {
namespace {

constexpr int nobody = -1;
constexpr int offshore_claim =
    3;  // Cells of water that follow the land beside them, so borders meet the shore squarely.
constexpr float wash = 0.02F;
constexpr float border_band = 0.7F;
constexpr float shore_band = 0.62F;
constexpr float border_reach = 0.9F;  // Of the sheet's glow.
constexpr float shore_reach = 0.5F;
constexpr float usual_brightness = 195;
constexpr float relief_showing = 0.55F;
constexpr float thinnest_line = 0.7F;
constexpr float line_width = 0.85F;  // Each side draws its own half.

Layer<int> owners_on(const WorldData& world, const Sheet& sheet, const Layer<bool>& dry) {
    const Extent size = sheet.cells.size;
    Layer<int> owners = tabulate(
        size, [&](Point cell) { return dry[cell] ? owner_at(world, sheet.tile(cell)).value_or(nobody) : nobody; });
    for (int round = 0; round < offshore_claim; ++round) {
        owners = tabulate(size, [&](Point cell) {
            int owner = owners[cell];
            if (owner == nobody && !dry[cell])
                for_each_side(size, cell, [&](Point next, int /*side*/) { owner = std::max(owner, owners[next]); });
            return owner;
        });
    }
    return owners;
}

/// Along one axis.
struct Span {
    int first = std::numeric_limits<int>::max();
    int last = -1;
};

struct Bounds {
    Span columns;
    Span rows;
};

std::vector<Bounds> bounds_of(const Layer<int>& owners, int nation_count) {
    std::vector<Bounds> bounds(nation_count);
    const auto widen = [](Span& span, int at) { span = {std::min(span.first, at), std::max(span.last, at)}; };
    for_each_point(owners.extent(), [&](Point cell) {
        if (owners[cell] == nobody) return;
        widen(bounds[owners[cell]].columns, cell.x);
        widen(bounds[owners[cell]].rows, cell.y);
    });
    return bounds;
}

/// The part of the sheet that covers the bounds. It may be empty.
Box pixels_of(const Sheet& sheet, const Bounds& bounds) {
    const auto clip = [&](Span cells, int Point::*axis, int length) {
        const auto pixel = [&](int cell) {
            const int at = static_cast<int>(real(cell + sheet.cells.corner.*axis) * sheet.cell_pixels);
            return std::clamp(at - (sheet.origin - sheet.pixels.corner).*axis, sheet.pixels.corner.*axis,
                              sheet.pixels.corner.*axis + length);
        };
        return Span{pixel(cells.first - 2), pixel(cells.last + 3)};
    };
    const Span across = clip(bounds.columns, &Point::x, sheet.pixels.size.width);
    const Span down = clip(bounds.rows, &Point::y, sheet.pixels.size.height);
    return {{across.first, down.first}, {across.last - across.first, down.last - down.first}};
}

/// Dark colours are thinned and pale ones deepened, so that every nation's band has about the same weight.
Tint band_color(Tint pigment) {
    constexpr float lightest = 168;
    constexpr float darkest = 128;
    const float brightness = 0.3F * pigment.red + 0.59F * pigment.green + 0.11F * pigment.blue;
    if (brightness < darkest) return blend(pigment, {255, 255, 255}, (darkest - brightness) / (255 - brightness));
    return pigment * std::min(lightest / brightness, 1.0F);
}

void paint_nation(const Sheet& part, const Plane& level, const Plane& strength, Color color, Canvas& canvas) {
    const Tint pigment = tint_of({color.red, color.green, color.blue});
    const Tint pastel = band_color(pigment);
    const Tint ink = blend(pigment, tint_of(border_ink), 0.62F);
    const float width = std::max(line_width * line_weight(part.view.scale), thinnest_line);
    EdgeSampler edge(part, level, Edge::smooth);
    Sampler<float> band(part, strength, Spline::soft);
    for (int y = 0; y < part.pixels.size.height; ++y) {
        edge.seek(y);
        band.seek(y);
        Rgba* pixels = &canvas.image[part.pixels.corner + Point{0, y}];
        const std::uint8_t* land = &canvas.land[part.pixels.corner + Point{0, y}];
        for (int x = 0; x < part.pixels.size.width; ++x) {
            if (land[x] == 0) continue;
            const float inside = edge[x];
            if (inside <= -0.5F) continue;
            const Tint ground = tint_of(pixels[x]);
            // Only the ground's brightness is kept under the pigment, so relief shows and the hue stays clean.
            Tint tint = blend(ground, pastel * (1 + relief_showing * (ground.green / usual_brightness - 1)), band[x]);
            if (inside < width + 0.5F)
                tint = blend(ground, blend(tint, ink, saturate(width + 0.5F - inside)), saturate(inside + 0.5F));
            pixels[x] = rgba_of(blend(ground, tint, saturate(real(land[x] - inked_land) / (255 - inked_land))));
        }
    }
}

}  // namespace

void paint_nations(const WorldData& world, const Sheet& sheet, const Ground& ground, Canvas& canvas) {
    const Layer<int> owners = owners_on(world, sheet, ground.dry);
    const std::vector<Bounds> bounds = bounds_of(owners, count_of(world.nations));
    const int reach = sheet.cells_across(sheet.glow * border_reach);
    const Layer<bool> sea =
        tabulate(sheet.cells.size, [&](Point cell) { return world.terrain[sheet.tile(cell)] == Terrain::sea; });
    const Plane inland = distance_to(sea, true, reach);
    const auto fade = [&](float cells, float share) {
        const float nearness = 1 - saturate((cells - 0.5F) * sheet.cell_pixels / (sheet.glow * share));
        return nearness * nearness;
    };
    for (int nation = 0; nation < count_of(bounds); ++nation) {
        if (bounds[nation].rows.last < 0) continue;
        const Sheet part(sheet.map, sheet.view, pixels_of(sheet, bounds[nation]));
        if (part.pixels.size.area() == 0) continue;
        const Point shift = part.cells.corner - sheet.cells.corner;
        const Layer<bool> held = tabulate(part.cells.size, [&](Point cell) { return owners[cell + shift] == nation; });
        const Layer<bool> foreign =
            tabulate(part.cells.size, [&](Point cell) { return ground.dry[cell + shift] && !held[cell]; });
        const Plane to_border = distance_to(foreign, true, reach);
        const Plane strength = tabulate(part.cells.size, [&](Point cell) {
            return wash + std::max(border_band * fade(to_border[cell], border_reach),
                                   shore_band * fade(inland[cell + shift], shore_reach));
        });
        paint_nation(part, outline(held), strength, world.nations[nation].color, canvas);
    }
}

}  // namespace realmgen::atlas
