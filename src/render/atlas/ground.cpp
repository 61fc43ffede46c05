#include "render/atlas/ground.hpp"

#include "render/style/pens.hpp"

namespace realmgen::atlas {
namespace {

/// The style's colours, and those that moisture and height shade them toward.
struct GroundTints {
    Tint of(Terrain kind) const { return tint_of(style[kind]); }
    Tint shifted(Terrain kind, Tint by) const {
        const Tint sum = of(kind) + by;
        return {std::max(sum.red, 0.0F), std::max(sum.green, 0.0F), std::max(sum.blue, 0.0F)};
    }

    const Style& style;
    Tint lush_grass = shifted(Terrain::grassland, {-24, -8, -8});
    Tint dry_grass = shifted(Terrain::grassland, {16, 4, 6});
    Tint tundra = shifted(Terrain::steppe, {-22, -9, 16});
    Tint upland = shifted(Terrain::hills, {14, 6, 12});
    Tint high_rock = shifted(Terrain::mountain, {-2, 6, 24});
    Tint shelf = blend(of(Terrain::sea), of(Terrain::lake), 0.58F);
};

Tint land_tint(const GroundTints& palette, const ReliefScale& relief_scale, Terrain kind, std::uint16_t elevation,
               std::uint8_t moisture) {
    const float altitude = relief_scale.altitude(elevation);
    const float wetness = relief_scale.has_climate ? ramp(80, 210, moisture) : 1 - ramp(0, 0.7F, altitude);
    switch (kind) {
        case Terrain::mountain:
            return blend(palette.of(kind), palette.high_rock, ramp(0.4F, 1, altitude));
            // Steppe that is not dry is there for the cold.
        case Terrain::steppe:
            return blend(blend(palette.of(kind), palette.upland, 0.35F * altitude), palette.tundra,
                         ramp(0, 0.3F, wetness));
        case Terrain::snow: return palette.of(kind);
        case Terrain::grassland:
            return blend(blend(palette.dry_grass, palette.lush_grass, wetness), palette.upland, 0.6F * altitude);
        case Terrain::hills:
            return blend(blend(palette.of(kind), palette.lush_grass, 0.3F * wetness), palette.upland, 0.4F * altitude);
        default: return blend(palette.of(kind), palette.upland, 0.35F * altitude);
    }
}

Layer<Tint> own_tints(const WorldData& world, const Style& style, const Section& section) {
    if (!world.has_own_terrain()) return {};
    std::vector<Tint> by_type;
    for (const TerrainType& type : world.terrain_types) {
        const std::optional<Rgba> color = own_color_of(type, style);
        by_type.push_back(color ? tint_of(*color) + Tint{.extra = 1} : Tint{});
    }
    return mapped(cells_of(section, world.own_terrain), [&](Terrain type) { return by_type[static_cast<int>(type)]; });
}

/// Of the land or of the water. The other counts for almost nothing in the blur, so a colour runs right up to the
/// shore.
Layer<Tint> spread_dye(const Ground& ground, bool on_land) {
    if (ground.own.size() == 0) return {};
    Plane weight = mapped(ground.dry, [on_land](bool dry) { return dry == on_land ? 1.0F : 0.001F; });
    Layer<Tint> dye =
        tabulate(weight.extent(), [&](Point cell) { return ground.dry[cell] == on_land ? ground.own[cell] : Tint{}; });
    blur(weight, 1);
    blur(dye, 1);
    for (int cell = 0; cell < weight.extent().area(); ++cell) dye[cell] = dye[cell] * (1 / weight[cell]);
    return dye;
}

/// Water counts for almost nothing in the blur, so each biome runs right up to the shore.
Layer<Tint> land_tints(const Ground& ground, const GroundTints& palette, const ReliefScale& relief_scale,
                       const Layer<std::uint8_t>& moisture) {
    const Tint water_tint = (palette.dry_grass + Tint{.extra = 1}) * 0.001F;
    Layer<Tint> tints = tabulate(moisture.extent(), [&](Point cell) {
        if (!ground.dry[cell]) return water_tint;
        return land_tint(palette, relief_scale, ground.terrain[cell], ground.elevation[cell], moisture[cell]) +
               Tint{.extra = 1};
    });
    blur(tints, 1);
    Plane crags = mapped(ground.terrain, [](Terrain kind) {
        if (kind == Terrain::mountain) return 1.0F;
        return kind == Terrain::hills || kind == Terrain::snow ? 0.3F : 0.0F;
    });
    blur(crags, 2);
    for (int cell = 0; cell < tints.extent().area(); ++cell) {
        tints[cell] = tints[cell] * (1 / tints[cell].extra);
        tints[cell].extra = crags[cell];
    }
    return tints;
}

Layer<Tint> water_tints(const Ground& ground, const GroundTints& palette, const ReliefScale& relief_scale,
                        const Section& section) {
    const Plane offshore = distance_to(ground.dry, true, section.cells_across(section.glow));
    Plane depth = tabulate(section.cells.size, [&](Point cell) {
        const float part =
            (relief_scale.sea_level - real(ground.elevation[cell])) / (relief_scale.sea_level - relief_scale.sea_floor);
        return ground.terrain[cell] == Terrain::sea ? saturate(part) : 0.0F;
    });
    blur(depth, 2);
    return tabulate(section.cells.size, [&](Point cell) {
        const float pixels = (offshore[cell] - 0.5F) * section.cell_pixels;
        const float nearness = 1 - saturate(pixels / section.glow);
        Tint tint = blend(blend(palette.shelf, palette.of(Terrain::sea), depth[cell]), palette.of(Terrain::lake),
                          nearness * nearness);
        tint.extra = pixels;
        return tint;
    });
}

Plane broad_light_on(const Plane& height) {
    constexpr float hollow_shade = 0.1F;
    Plane broad(height);
    blur_widely(broad);
    const Extent size = height.extent();
    Plane light(size);
    for (int y = 0; y < size.height; ++y) {
        const float* above = broad.row(std::max(y - 1, 0)).data();
        const float* middle = broad.row(y).data();
        const float* below = broad.row(std::min(y + 1, size.height - 1)).data();
        const float* own = height.row(y).data();
        float* row = light.row(y).data();
        // The first and last columns lie in the section's margin, which no pixel reads.
        for (int x = 1; x < size.width - 1; ++x) {
            row[x] = facing_light((middle[x + 1] - middle[x - 1]) / 2, (below[x] - above[x]) / 2) +
                     hollow_shade * (own[x] - middle[x]);
        }
    }
    return light;
}

/// On the highest peaks, and lower down on mountains that stand among snow or near a pole.
Plane snow_cover(const Ground& ground, const ReliefScale& relief_scale, const Section& section) {
    constexpr float fade = 0.2F;  // Of the land's whole relief.
    constexpr float chill = 7;
    Plane cold = mapped(ground.terrain, [](Terrain kind) { return kind == Terrain::snow ? 1.0F : 0.0F; });
    for (int y = 0; y < cold.extent().height; ++y) {
        if (!relief_scale.polar_rows[section.tile({0, y}).y]) continue;
        for (Point cell{0, y}; cell.x < cold.extent().width; ++cell.x)
            cold[cell] = ground.terrain[cell] == Terrain::mountain ? 1 : cold[cell];
    }
    for (int cell = 0; cell < ground.own.extent().area(); ++cell) cold[cell] *= 1 - ground.own[cell].extra;
    blur_widely(cold);
    return tabulate(cold.extent(), [&](Point cell) {
        const Terrain kind = ground.terrain[cell];
        if (ground.own.size() > 0 && ground.own[cell].extra > 0) return -1.0F;
        if (kind == Terrain::snow) return 1.0F;
        if (kind != Terrain::mountain) return std::min(cold[cell] * chill / 2 - 1, is_water(kind) ? 1 : -0.6F);
        const float above =
            (real(ground.elevation[cell]) - relief_scale.snow_line) / (relief_scale.summit - relief_scale.sea_level);
        return std::clamp(above / fade + chill * cold[cell], -1.0F, 0.6F);
    });
}

}  // namespace

Ground::Ground(const MapScene& scene, const ReliefScale& relief_scale, const Section& section)
    : terrain(cells_of(section, scene.world.terrain)),
      elevation(cells_of(section, scene.world.elevation)),
      own(own_tints(scene.world, scene.style, section)),
      dry(mapped(terrain, [](Terrain kind) { return !is_water(kind); })),
      coast(outline(dry)),
      height(mapped(elevation,
                    [&](std::uint16_t level) {
                        return std::max(real(level) - relief_scale.sea_level, 0.0F) * relief_scale.exaggeration;
                    })),
      broad_light(broad_light_on(height)),
      snow(snow_cover(*this, relief_scale, section)),
      land(land_tints(*this, {scene.style}, relief_scale, cells_of(section, scene.world.moisture))),
      water(water_tints(*this, {scene.style}, relief_scale, section)),
      land_dye(spread_dye(*this, true)),
      water_dye(spread_dye(*this, false)),
      plain_gain(relief_scale.plain_gain) {}

}  // namespace realmgen::atlas
