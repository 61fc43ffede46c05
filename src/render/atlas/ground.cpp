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

Tint land_tint(const ReliefScale& relief_scale, Terrain kind, std::uint16_t elevation, std::uint8_t moisture) {
    const float altitude = relief_scale.altitude(elevation);
    const float wetness = relief_scale.has_climate ? ramp(80, 210, moisture) : 1 - ramp(0, 0.7F, altitude);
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

Layer<Tint> own_tints(const WorldData& world, const Section& section) {
    if (!world.has_own_terrain()) return {};
    std::vector<Tint> by_type;
    for (const TerrainType& type : world.terrain_types) {
        const std::optional<Rgba> color = own_color_of(type);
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
Layer<Tint> land_tints(const Ground& ground, const ReliefScale& relief_scale, const Layer<std::uint8_t>& moisture) {
    constexpr Tint water_tint = (dry_grass + Tint{.extra = 1}) * 0.001F;
    Layer<Tint> tints = tabulate(moisture.extent(), [&](Point cell) {
        if (!ground.dry[cell]) return water_tint;
        return land_tint(relief_scale, ground.terrain[cell], ground.elevation[cell], moisture[cell]) + Tint{.extra = 1};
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

Layer<Tint> water_tints(const Ground& ground, const ReliefScale& relief_scale, const Section& section) {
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
    Plane light(size);
    for (int y = 0; y < size.height; ++y) {
        const float* above = broad.row(std::max(y - 1, 0)).data();
        const float* middle = broad.row(y).data();
        const float* below = broad.row(std::min(y + 1, size.height - 1)).data();
        const float* own = height.row(y).data();
        float* row = light.row(y).data();
        // The first and last columns lie in the section's margin, which no pixel reads.
        for (int x = 1; x < size.width - 1; ++x) {
            row[x] = facing_light({(middle[x + 1] - middle[x - 1]) / 2, (below[x] - above[x]) / 2}) +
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

Ground::Ground(const WorldData& world, const ReliefScale& relief_scale, const Section& section)
    : terrain(cells_of(section, world.terrain)),
      elevation(cells_of(section, world.elevation)),
      own(own_tints(world, section)),
      dry(mapped(terrain, [](Terrain kind) { return !is_water(kind); })),
      coast(outline(dry)),
      height(mapped(elevation,
                    [&](std::uint16_t level) {
                        return std::max(real(level) - relief_scale.sea_level, 0.0F) * relief_scale.exaggeration;
                    })),
      broad_light(broad_light_on(height)),
      snow(snow_cover(*this, relief_scale, section)),
      land(land_tints(*this, relief_scale, cells_of(section, world.moisture))),
      water(water_tints(*this, relief_scale, section)),
      land_dye(spread_dye(*this, true)),
      water_dye(spread_dye(*this, false)),
      plain_gain(relief_scale.plain_gain) {}

}  // namespace realmgen::atlas
