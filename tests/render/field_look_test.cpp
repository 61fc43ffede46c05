#include "art/field/field_look.hpp"

#include <gtest/gtest.h>

#include <cstring>

#include "art/field/field_tiles.hpp"
#include "art/tiles/tile_canvas.hpp"
#include "art/tiles/tileset.hpp"
#include "base/random.hpp"

namespace realmgen {
namespace {

constexpr Extent cells{16, 16};

Battlefield meadow() {
    Battlefield field;
    field.width = cells.width;
    field.height = cells.height;
    field.elevation.assign(cells.area(), 20000);
    field.terrain.assign(cells.area(), FieldTerrain::grass);
    field.road.assign(cells.area(), RoadKind::none);
    field.river.assign(cells.area(), 0);
    return field;
}

Rgba middle_pixel(const Image& image, Point cell) {
    return image[Point{cell.x * tile_pixels + tile_pixels / 2, cell.y * tile_pixels + tile_pixels / 2}];
}

int count_pixels(const Image& image, Rgba color) {
    const auto is_color = [color](Rgba pixel) { return std::memcmp(&pixel, &color, sizeof color) == 0; };
    return static_cast<int>(std::count_if(image.values().begin(), image.values().end(), is_color));
}

bool same(const Image& a, const Image& b) { return std::memcmp(a.data(), b.data(), a.size() * sizeof(Rgba)) == 0; }

TEST(FieldLook, HigherGroundIsLighterHoweverGentleTheSlope) {
    for (const int rise : {2, 600}) {
        Battlefield field = meadow();
        for_each_point(cells, [&](Point cell) {
            field.elevation[cells.index(cell)] += static_cast<std::uint16_t>(cell.x * rise);
        });
        const Image image = draw_field(field, {.scale = 1});
        const auto lightness = [&](int x) {
            int sum = 0;
            for (int y = 0; y < cells.height; ++y) sum += image[Point{x, y}].red + image[Point{x, y}].green;
            return sum / cells.height;
        };
        EXPECT_GT(lightness(8), lightness(0) + 10) << rise;
        EXPECT_GT(lightness(15), lightness(8) + 10) << rise;
    }
}

TEST(FieldLook, SmoothingKeepsAPondAndAnIsletOfOneCell) {
    constexpr Point spot{8, 8};
    const auto looks_wet = [&](FieldTerrain one, FieldTerrain rest) {
        Battlefield field = meadow();
        field.terrain.assign(cells.area(), rest);
        field.terrain[cells.index(spot)] = one;
        const Rgba pixel = middle_pixel(draw_field(field, {}), spot);
        return pixel.blue > pixel.red + 10;
    };
    EXPECT_TRUE(looks_wet(FieldTerrain::shallows, FieldTerrain::grass));
    EXPECT_FALSE(looks_wet(FieldTerrain::grass, FieldTerrain::shallows));
}

TEST(FieldLook, EveryKindOfBuildingShowsItsOwnersColour) {
    constexpr Rgba livery{201, 3, 177};
    for (const FieldTerrain kind :
         {FieldTerrain::house, FieldTerrain::tent, FieldTerrain::tower, FieldTerrain::keep, FieldTerrain::gate}) {
        Battlefield field = meadow();
        field.structures.push_back({kind, {6, 7}, 4, 4});
        field.livery = Color{livery.red, livery.green, livery.blue};
        EXPECT_GT(count_pixels(draw_field(field, {}), livery), 20) << static_cast<int>(kind);
    }
}

TEST(FieldLook, HiddenDeploymentLeavesNoTrace) {
    Battlefield field = meadow();
    field.attackers = {{3, 3}, {4, 3}};
    field.defenders = {{10, 12}};
    const Image bare = draw_field(meadow(), {});
    EXPECT_FALSE(same(draw_field(field, {}), bare));
    EXPECT_TRUE(same(draw_field(field, {.deployment = false}), bare));
}

TEST(FieldTiles, AnyJumbleHasOpaqueGroundAndOnlyIdsOnTheSheet) {
    Random random(1, "jumble");
    const Image fixed = draw_tileset({});
    for (const Terrain biome : {Terrain::grassland, Terrain::mountain, Terrain::desert, Terrain::snow}) {
        Battlefield field = meadow();
        field.biome = biome;
        for_each_point(cells, [&](Point cell) {
            const auto terrain = static_cast<FieldTerrain>(random.below(count_through(FieldTerrain::palisade)));
            field.terrain[cells.index(cell)] = terrain;
            field.elevation[cells.index(cell)] = static_cast<std::uint16_t>(random.next32());
            if (terrain == FieldTerrain::deck || terrain >= FieldTerrain::house)
                field.structures.push_back({terrain, cell, 1 + cell.x % 3, 1 + cell.y % 3});
        });
        const FieldTiles tiles = choose_field_tiles(field, {});
        EXPECT_TRUE(same(fixed, tiles.sheet));
        for (const FieldStack& stack : tiles.stacks) {
            EXPECT_NE(stack[0], no_tile);
            EXPECT_LT(*std::max_element(stack.begin(), stack.end()) * tile_pixels * tile_pixels,
                      tiles.sheet.extent().area());
        }
        const Image image = draw_field(field, {});
        EXPECT_TRUE(
            std::all_of(image.values().begin(), image.values().end(), [](Rgba pixel) { return pixel.alpha == 255; }));
    }
}

TEST(FieldTiles, AFullSheetChangesOnlyTheCliffsAndOnlyALittle) {
    Random random(1, "crags");
    Battlefield field = meadow();
    for (int cell = 0; cell < cells.area(); ++cell) {
        if (random.chance(50)) field.terrain[cell] = FieldTerrain::cliff;
        field.elevation[cell] = static_cast<std::uint16_t>(random.next32());
    }
    const FieldTiles roomy = choose_field_tiles(field, {});
    const int most = roomy.sheet.extent().area() / tile_extent.area() - sheet_columns;
    const FieldTiles tight = choose_field_tiles(field, {}, most);
    EXPECT_EQ(tight.sheet.extent().area(), most * tile_extent.area());

    constexpr int cliffs = static_cast<int>(FieldLayer::cliffs);
    int replaced = 0;
    int misplaced_pixels = 0;
    for (int cell = 0; cell < cells.area(); ++cell) {
        FieldStack expected = roomy.stacks[cell];
        const int wanted = expected[cliffs];
        const int given = tight.stacks[cell][cliffs];
        if (wanted >= most) expected[cliffs] = given;
        EXPECT_EQ(tight.stacks[cell], expected);
        ASSERT_LT(given, most);
        replaced += wanted != given ? 1 : 0;
        for_each_point(tile_extent, [&](Point at) {
            const int wanted_alpha = roomy.sheet[sheet_corner(wanted) + at].alpha;
            misplaced_pixels += std::abs(wanted_alpha - tight.sheet[sheet_corner(given) + at].alpha) > 127 ? 1 : 0;
        });
    }
    ASSERT_GT(replaced, 0);
    EXPECT_LT(misplaced_pixels, replaced * tile_extent.area() / 10);
}

}  // namespace
}  // namespace realmgen
