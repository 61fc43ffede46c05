#include "battlefield/field_shape.hpp"

#include "base/errors.hpp"
#include "base/grid.hpp"
#include "recipe/settings.hpp"

namespace realmgen {

Status check_field_shape(const Battlefield& field) {
    const Extent cells{field.width, field.height};
    if (std::min(cells.width, cells.height) < 2 || std::max(cells.width, cells.height) > max_field_side)
        return bad_input("a battlefield's sides must be from 2 to ", max_field_side, " cells");
    for (const int count :
         {count_of(field.elevation), count_of(field.terrain), count_of(field.road), count_of(field.river)}) {
        if (count != cells.area()) return bad_input("each layer of a battlefield needs one value for each cell");
    }
    const auto is_terrain = [](FieldTerrain kind) { return static_cast<int>(kind) < count_of(field_terrain_types()); };
    bool sound = field.biome <= Terrain::snow && field.from <= Side::west && field.engagement <= Engagement::boarding;
    for (const FieldTerrain kind : field.terrain) sound = sound && is_terrain(kind);
    for (const RoadKind kind : field.road) sound = sound && kind <= RoadKind::ferry;
    for (const Point cell : field.attackers) sound = sound && cells.contains(cell);
    for (const Point cell : field.defenders) sound = sound && cells.contains(cell);
    for (const Structure& built : field.structures) {
        sound = sound && is_terrain(built.kind) && cells.contains(built.corner, {built.width, built.height});
    }
    return sound ? Status{} : bad_input("the battlefield has a kind that is out of range, or a place that is off it");
}

}  // namespace realmgen
