// Puts the walls and structures in order: all shadows first, and then each thing from north to south.
#include <vector>

#include "art/field/buildings.hpp"
#include "base/lists.hpp"
#include "battlefield/field_shape.hpp"

namespace realmgen {
namespace {

Box pixels_of(const Structure& structure) {
    return {{structure.corner.x * tile_pixels, structure.corner.y * tile_pixels},
            {structure.width * tile_pixels, structure.height * tile_pixels}};
}

bool holds(const Battlefield& field, Point cell, FieldTerrain terrain) {
    const Extent extent{field.width, field.height};
    return extent.contains(cell) && field.terrain[extent.index(cell)] == terrain;
}

/// Each cell of wall or palisade counts as one.
std::vector<Structure> back_to_front(const Battlefield& field) {
    std::vector<Structure> all;
    for_each_point({field.width, field.height}, [&](Point cell) {
        for (const FieldTerrain kind : {FieldTerrain::wall, FieldTerrain::palisade}) {
            if (holds(field, cell, kind)) all.push_back({kind, cell, 1, 1});
        }
    });
    all.insert(all.end(), field.structures.begin(), field.structures.end());
    sort_stably(all,
                [](const Structure& a, const Structure& b) { return a.corner.y + a.height < b.corner.y + b.height; });
    return all;
}

void cast_shadow(TileCanvas& canvas, const Structure& structure) {
    const Box ground = pixels_of(structure);
    if (structure.kind == FieldTerrain::deck || structure.kind == FieldTerrain::palisade) return;
    if (structure.kind == FieldTerrain::tent || structure.kind == FieldTerrain::tower) {
        const Extent radii{ground.size.width / 2, ground.size.height / 4};
        return canvas.ellipse(centre_of(ground) + Point{radii.width / 3, radii.height + 1}, radii, palette::shadow);
    }
    const Point fall = structure.kind == FieldTerrain::house ? Point{3, 2} : Point{7, 4};
    shade_box(canvas, {ground.corner + fall, ground.size}, [](Point /*at*/) { return palette::shadow; });
}

int open_sides(const Battlefield& field, const Structure& wall) {
    int open = 0;
    for (int side = 0; side < 4; ++side)
        open |= holds(field, wall.corner + side_steps[side], wall.kind) ? 0 : side_bit(side);
    return open;
}

bool leads_east(const Battlefield& field, const Structure& gate) {
    const Point north = gate.corner + Point{gate.width / 2, -1};
    return holds(field, north, FieldTerrain::wall) || holds(field, north, FieldTerrain::tower);
}

bool stands_before_gate(const Battlefield& field, const Structure& tower) {
    return holds(field, tower.corner + Point{tower.width / 2, -1}, FieldTerrain::gate);
}

bool is_water_before(const Battlefield& field, const Structure& wall) {
    const Point south = wall.corner + Point{0, 1};
    const bool is_wet = holds(field, south, FieldTerrain::shallows) || holds(field, south, FieldTerrain::deep_water) ||
                        holds(field, south, FieldTerrain::ford);
    return is_wet && field.river[wall.corner.y * field.width + wall.corner.x] != 0;
}

Rgba crew_color(const Battlefield& field, const Structure& deck) {
    const auto aboard = [&](Point cell) { return Extent{deck.width, deck.height}.contains(cell - deck.corner); };
    return any_of(field.attackers, aboard) ? attacker_color : defender_color;
}

/// The widest dwelling of a place with a market, which is its temple or its great tent. Null anywhere else.
const Structure* landmark_among(const std::vector<Structure>& all) {
    const Structure* widest = nullptr;
    bool has_market = false;
    for (const Structure& built : all) {
        has_market = has_market || is_well(built) || is_stall(built);
        const bool is_dwelling = built.kind == FieldTerrain::house || built.kind == FieldTerrain::tent;
        if (is_dwelling && (widest == nullptr || built.width > widest->width)) widest = &built;
    }
    return has_market ? widest : nullptr;
}

void draw_dwelling(TileCanvas& canvas, const Structure& built, const Structure* landmark, std::uint32_t dice,
                   Rgba livery) {
    const Box ground = pixels_of(built);
    if (is_well(built)) return draw_well(canvas, ground);
    if (is_stall(built)) return draw_stall(canvas, ground, dice, livery);
    // Dice of 0 give stripes.
    if (built.kind == FieldTerrain::tent) return draw_tent(canvas, ground, &built == landmark ? 0 : dice, livery);
    if (&built == landmark) return draw_temple(canvas, ground, livery);
    (landmark != nullptr ? draw_town_house : draw_house)(canvas, ground, dice, livery);
}

}  // namespace

void draw_structures(TileCanvas& canvas, const Battlefield& field, Rgba livery) {
    const std::vector<Structure> all = back_to_front(field);
    for (const Structure& structure : all) cast_shadow(canvas, structure);
    const bool timber = std::count(field.terrain.begin(), field.terrain.end(), FieldTerrain::palisade) > 0;
    const Structure* const landmark = landmark_among(all);
    bool flag_flies = false;
    for (const Structure& structure : all) {
        const Box ground = pixels_of(structure);
        const std::uint32_t dice = roll(Dice::town, structure.corner + field.tile);
        switch (structure.kind) {
            case FieldTerrain::wall:
                // A stronghold is always a siege, so any other walls are a ruin's.
                (field.engagement == Engagement::siege ? draw_wall : draw_broken_wall)(canvas, ground,
                                                                                       open_sides(field, structure));
                if (is_water_before(field, structure)) draw_water_gate(canvas, ground);
                break;
            case FieldTerrain::palisade: draw_palisade(canvas, ground, open_sides(field, structure)); break;
            case FieldTerrain::tower:
                (timber ? draw_watchtower : draw_tower)(canvas, ground, stands_before_gate(field, structure), livery);
                break;
            case FieldTerrain::keep: draw_keep(canvas, ground, livery); break;
            case FieldTerrain::gate:
                (timber ? draw_timber_gate : draw_gate)(canvas, ground, leads_east(field, structure), livery);
                break;
            case FieldTerrain::deck: draw_rigging(canvas, ground, crew_color(field, structure)); break;
            default:
                draw_dwelling(canvas, structure, landmark, dice, livery);
                // The great tent flies the flag, or else the first dwelling to reach the middle of the field.
                if (flag_flies || (landmark != nullptr ? !timber || &structure != landmark
                                                       : structure.corner.y + structure.height < field.height / 2))
                    break;
                draw_flag(canvas, {centre_of(ground).x, ground.corner.y + 2}, livery);
                flag_flies = true;
        }
    }
}

}  // namespace realmgen
