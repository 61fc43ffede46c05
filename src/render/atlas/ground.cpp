#include "render/atlas/ground.hpp"

#include "render/atlas/style.hpp"

namespace realmgen::atlas {
namespace {

constexpr Tint lush_grass{172, 202, 142};
constexpr Tint dry_grass{212, 214, 156};
constexpr Tint tundra{204, 208, 178};
constexpr Tint upland{222, 204, 160};
constexpr Tint high_rock{186, 180, 176};
constexpr Tint shallows = tint_of(river_water);
constexpr Tint shelf{164, 204, 212};

Tint color_of(Terrain kind) { return tint_of(terrain_colors[static_cast<int>(kind)]); }

Tint land_tint(const WorldData& world, const Survey& survey, Point tile) {
    const Terrain kind = world.terrain[tile];
    const float altitude = survey.altitude(world.elevation[tile]);
    const float wetness = survey.has_climate ? ramp(80, 210, world.moisture[tile]) : 1 - ramp(0, 0.7F, altitude);
    switch (kind) {
        case Terrain::mountain:
            return blend(color_of(kind), high_rock, ramp(0.4F, 1, altitude));
            // Steppe that is not dry is there for the cold.
        case Terrain::steppe:
            return blend(blend(color_of(kind), upland, 0.35F * altitude), tundra, ramp(0, 0.3F, wetness));
        case Terrain::snow: return color_of(kind);
        case Terrain::grassland: return blend(blend(dry_grass, lush_grass, wetness), upland, 0.6F * altitude);
        case Terrain::hills: return blend(blend(color_of(kind), lush_grass, 0.3F * wetness), upland, 0.4F * altitude);
        default: return blend(color_of(kind), upland, 0.35F * altitude);
    }
}

/// Water counts for almost nothing in the blur, so each biome runs right up to the shore.
Layer<Tint> land_tints(const WorldData& world, const Survey& survey, const Sheet& sheet) {
    constexpr float water_weight = 0.001F;
    Layer<Tint> tints = tabulate(sheet.cells.size, [&](Point cell) {
        const Point tile = sheet.tile(cell);
        const bool wet = is_water(world.terrain[tile]);
        return ((wet ? dry_grass : land_tint(world, survey, tile)) + Tint{.extra = 1}) * (wet ? water_weight : 1);
    });
    blur(tints, 1);
    Plane crags = tabulate(sheet.cells.size, [&](Point cell) {
        const Terrain kind = world.terrain[sheet.tile(cell)];
        if (kind == Terrain::mountain) return 1.0F;
        return kind == Terrain::hills || kind == Terrain::snow ? 0.3F : 0.0F;
    });
    blur(crags, 2);
    for (int cell = 0; cell < sheet.cells.size.area(); ++cell) {
        tints[cell] = tints[cell] * (1 / tints[cell].extra);
        tints[cell].extra = crags[cell];
    }
    return tints;
}

Layer<Tint> water_tints(const WorldData& world, const Survey& survey, const Sheet& sheet, const Layer<bool>& dry) {
    const Plane offshore = distance_to(dry, true, sheet.cells_across(sheet.glow));
    Plane depth = tabulate(sheet.cells.size, [&](Point cell) {
        const Point tile = sheet.tile(cell);
        if (world.terrain[tile] != Terrain::sea) return 0.0F;
        return saturate((survey.sea_level - real(world.elevation[tile])) / (survey.sea_level - survey.sea_floor));
    });
    blur(depth, 2);
    return tabulate(sheet.cells.size, [&](Point cell) {
        const float pixels = (offshore[cell] - 0.5F) * sheet.cell_pixels;
        const float nearness = 1 - saturate(pixels / sheet.glow);
        Tint tint = blend(blend(shelf, tint_of(deep_water), depth[cell]), shallows, nearness * nearness);
        tint.extra = pixels;
        return tint;
    });
}

Plane broad_light_on(const Plane& height) {
    constexpr float hollow_shade = 0.1F;
    Plane broad(height);
    blur_widely(broad);
    const Extent size = height.extent();
    return tabulate(size, [&](Point cell) {
        const auto rise = [&](Point by) { return (broad[size.clamp(cell + by)] - broad[size.clamp(cell - by)]) / 2; };
        return facing_light({rise({1, 0}), rise({0, 1})}) + hollow_shade * (height[cell] - broad[cell]);
    });
}

/// On the highest peaks, and lower down on mountains that stand among snow.
Plane snow_cover(const WorldData& world, const Survey& survey, const Sheet& sheet) {
    constexpr float fade = 0.2F;  // Of the land's whole relief.
    constexpr float chill = 7;
    Plane cold = tabulate(sheet.cells.size,
                          [&](Point cell) { return world.terrain[sheet.tile(cell)] == Terrain::snow ? 1.0F : 0.0F; });
    blur_widely(cold);
    return tabulate(sheet.cells.size, [&](Point cell) {
        const Point tile = sheet.tile(cell);
        if (world.terrain[tile] == Terrain::snow) return 1.0F;
        if (world.terrain[tile] != Terrain::mountain)
            return std::min(cold[cell] * chill / 2 - 1, is_water(world.terrain[tile]) ? 1 : -0.6F);
        const float above = (real(world.elevation[tile]) - survey.snow_line) / (survey.summit - survey.sea_level);
        return std::clamp(above / fade + chill * cold[cell], -1.0F, 0.6F);
    });
}

}  // namespace

Ground::Ground(const WorldData& world, const Survey& survey, const Sheet& sheet)
    : dry(tabulate(sheet.cells.size, [&](Point cell) { return !is_water(world.terrain[sheet.tile(cell)]); })),
      coast(outline(dry)),
      height(tabulate(sheet.cells.size,
                      [&](Point cell) {
                          return std::max(real(world.elevation[sheet.tile(cell)]) - survey.sea_level, 0.0F) *
                                 survey.exaggeration;
                      })),
      broad_light(broad_light_on(height)),
      snow(snow_cover(world, survey, sheet)),
      land(land_tints(world, survey, sheet)),
      water(water_tints(world, survey, sheet, dry)),
      plain_gain(survey.plain_gain) {}

}  // namespace realmgen::atlas
