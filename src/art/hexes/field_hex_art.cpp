// A battlefield's hexes: one ground and one feature for each of its terrains.
#include "art/hexes/hex_canvas.hpp"
#include "art/tiles/art.hpp"
#include "art/tiles/own_tiles.hpp"

namespace realmgen {
namespace {

/// What lies under woods, rocks and buildings.
Ground open_ground(Terrain biome) {
    if (biome == Terrain::mountain) return Ground::scree;
    const bool is_bare = biome == Terrain::steppe || biome == Terrain::desert || biome == Terrain::snow;
    return is_bare ? base_art(biome).ground : Ground::grass;
}

Ground ground_of(FieldTerrain terrain, Terrain biome) {
    switch (terrain) {
        case FieldTerrain::grass: return Ground::grass;
        case FieldTerrain::steppe: return Ground::steppe;
        case FieldTerrain::sand:
        case FieldTerrain::dune: return Ground::sand;
        case FieldTerrain::snow: return Ground::snow;
        case FieldTerrain::marsh: return Ground::marsh;
        case FieldTerrain::scree: return Ground::scree;
        case FieldTerrain::woods:
            return open_ground(biome) == Ground::grass ? Ground::forest_floor : open_ground(biome);
        case FieldTerrain::cliff: return Ground::rock;
        case FieldTerrain::shallows:
        case FieldTerrain::ford: return Ground::shallows;
        case FieldTerrain::deep_water: return Ground::slope;
        case FieldTerrain::scrub:
        case FieldTerrain::rocks: return open_ground(biome);
        default: return Ground::pale_sand;
    }
}

/// Courses of `block` pixels, with a dark joint and a lit upper edge.
void lay_courses(HexCanvas& canvas, const palette::Ramp& ramp, Extent block, int variant) {
    canvas.shade_hex([&](Point pixel, Vec2 /*at*/) {
        const int course = pixel.y / block.height;
        const int along = pixel.x + course * (block.width / 2 + 1);
        if (pixel.y % block.height == 0 || along % block.width == 0) return ramp[1];
        return ramp[speckle(variant, {along / block.width, course}) > 0.3F ? 3 : 2];
    });
}

palette::Ramp ramp_of(Rgba color) {
    return {mix(color, palette::ink, 170), mix(color, palette::ink, 100), mix(color, palette::ink, 30),
            mix(color, palette::white, 20), mix(color, palette::white, 90)};
}

void tint(HexCanvas& canvas, Rgba color, int alpha) {
    canvas.shade_hex([&](Point /*pixel*/, Vec2 /*at*/) { return palette::faded(color, alpha); });
}

void lay_crops(HexCanvas& canvas, int variant) {
    canvas.shade_hex([&](Point pixel, Vec2 at) {
        if (canvas.inset_of(hex_masks - 1, at) < 0.9F) return palette::wood[2];
        const int furrow = (pixel.y + pixel.x / 2) % 4;
        return furrow == 0 ? palette::wood[2]
                           : palette::straw[speckle(variant, pixel) > 0.4F ? 4 : 5 - std::max(furrow, 2)];
    });
}

void lay_stakes(HexCanvas& canvas) {
    constexpr Sprite stake = ".j. jih jig ihg jig fff ihg jig ihg ihg hgf";
    for (const int y : {-2, 11}) {
        for (int x = -12; x <= 12; x += 4) canvas.stamp_outlined(stake, HexCanvas::middle + Point{x, y + (x / 4 & 1)});
    }
}

}  // namespace

void draw_field_hex_ground(HexCanvas& canvas, FieldTerrain terrain, Terrain biome, int height, Rgba livery) {
    using namespace palette;
    canvas.lay_ground(ground_of(terrain, biome), height);
    switch (terrain) {
        case FieldTerrain::shallows:
        case FieldTerrain::deep_water:
        case FieldTerrain::yard: return;
        case FieldTerrain::ford: return tint(canvas, sand[3], 90);
        case FieldTerrain::road: return tint(canvas, wood[3], 120);
        case FieldTerrain::crops: return lay_crops(canvas, height);
        case FieldTerrain::bridge:
        case FieldTerrain::deck: return lay_courses(canvas, wood, {16, 4}, height);
        case FieldTerrain::house: return lay_courses(canvas, ramp_of(mix(poppy, wood[2], 150)), {4, 4}, height);
        case FieldTerrain::tent: return lay_courses(canvas, ramp_of(mix(wood[4], white, 150)), {8, 64}, height);
        case FieldTerrain::keep: return lay_courses(canvas, ramp_of(mix(livery, stone[1], 170)), {4, 4}, height);
        case FieldTerrain::wall: return lay_courses(canvas, stone, {8, 4}, height);
        case FieldTerrain::tower:
            return lay_courses(canvas, ramp_of(stone[2]), {8, 4}, height), tint(canvas, stone[0], 60);
        default:
            return height < 2 ? tint(canvas, water[0], 26 - 14 * height) : tint(canvas, sand[4], 26 * (height - 2));
    }
}

void draw_field_hex_feature(HexCanvas& canvas, FieldTerrain terrain, Terrain biome, int variant, Rgba livery) {
    const bool is_cold = biome == Terrain::snow;
    switch (terrain) {
        case FieldTerrain::grass: return variant == 0 ? draw_hex_details(canvas, Detail::tuft, variant) : void();
        case FieldTerrain::steppe: return variant == 0 ? draw_hex_details(canvas, Detail::dry_tuft, variant) : void();
        case FieldTerrain::dune: return draw_hex_stand(canvas, Stand::dunes, full_stand, variant);
        case FieldTerrain::marsh: return draw_hex_details(canvas, Detail::reeds, variant);
        case FieldTerrain::scree:
        case FieldTerrain::ford: return draw_hex_details(canvas, Detail::stones, variant);
        case FieldTerrain::scrub:
            return draw_hex_details(canvas, Detail::bush, variant), draw_hex_details(canvas, Detail::bush, variant + 1);
        case FieldTerrain::woods:
            return draw_hex_stand(canvas,
                                  is_cold                      ? Stand::snowy_firs
                                  : biome == Terrain::desert   ? Stand::palms
                                  : biome == Terrain::mountain ? Stand::firs
                                                               : Stand::oaks,
                                  full_stand, variant);
        case FieldTerrain::rocks: return draw_hex_stand(canvas, Stand::crags, open_stand, variant);
        case FieldTerrain::cliff:
            return draw_hex_stand(canvas, is_cold ? Stand::snowy_peaks : Stand::crags, full_stand, variant);
        case FieldTerrain::palisade: return lay_stakes(canvas);
        default: return draw_field_building(canvas, terrain, livery);
    }
}

}  // namespace realmgen
