#include <gtest/gtest.h>

#include <cstring>
#include <vector>

#include "art/tiles/appearance.hpp"
#include "art/tiles/tile_canvas.hpp"
#include "art/tiles/tile_look.hpp"
#include "art/tiles/tileset.hpp"
#include "base/random.hpp"
#include "support/worlds.hpp"
#include "views.hpp"
#include "world/references.hpp"

namespace realmgen {
namespace {

using test::whole;

constexpr Point tile_centre{tile_pixels / 2, tile_pixels / 2};

bool same(Rgba a, Rgba b) { return std::memcmp(&a, &b, sizeof a) == 0; }

/// Counts the pixels of `part` that differ from those of `whole` from `corner` on.
int differences(const Image& part, const Image& whole, Point corner = {}) {
    int count = 0;
    for_each_point(part.extent(), [&](Point at) { count += same(part[at], whole[corner + at]) ? 0 : 1; });
    return count;
}

/// Every layer at random: no generator makes it, but a file may hold it.
WorldData jumble(Extent size, int nations) {
    WorldData world(size);
    Random random(1, "jumble");
    for (int id = 0; id < nations; ++id) {
        world.nations.push_back({"", id, id % 3 == 0, {200, static_cast<std::uint8_t>(id * 3), 0}, ""});
        world.settlements.push_back({static_cast<SettlementKind>(id % 3), "", random.point_in(size), id, {}, false});
        world.regions.push_back({id, ""});
    }
    for_each_point(size, [&](Point at) {
        const auto sometimes = [&](int bound) {
            return static_cast<std::uint8_t>(random.chance(20) ? random.below(bound) : 0);
        };
        world.elevation[at] = static_cast<std::uint16_t>(random.next32());
        world.terrain[at] = static_cast<Terrain>(random.below(terrain_count));
        world.road[at] = sometimes(16);
        world.road_kind[at] = static_cast<RoadKind>(random.below(4));
        world.river[at] = sometimes(16);
        world.river_width[at] = sometimes(max_river_width + 1);
        world.region[at] = random.chance(20) ? no_region : static_cast<std::uint16_t>(random.below(nations));
    });
    return world;
}

TEST(Tileset, FixedTilesAreTheSameForEveryWorld) {
    const Image bare = draw_tileset({});
    EXPECT_EQ(bare.extent().area(), fixed_tile_count * tile_extent.area());
    EXPECT_EQ(differences(bare, draw_tileset(jumble({16, 16}, 7).nations)), 0);
}

TEST(Tileset, SixtyFourNationsFitATextureOf4096Pixels) {
    EXPECT_LE(draw_tileset(jumble({16, 16}, most_liveries).nations).extent().height, 4096);
}

TEST(Tileset, EveryWayReachesTheSidesOfItsMaskAndNoOthers) {
    constexpr std::array<Point, 4> middles{{{8, 0}, {15, 8}, {8, 15}, {0, 8}}};
    const Image sheet = draw_tileset({});
    for (const Way way : {Way::brook, Way::stream, Way::river, Way::trail, Way::highway, Way::highway_bridge}) {
        for_each_point({16, way_tiles.variants}, [&](Point piece) {
            const Point corner = sheet_corner(way_tiles.id(way, piece.x, piece.y));
            int reached = 0;
            for (int side = 0; side < 4; ++side)
                reached |= sheet[corner + middles[side]].alpha == 255 ? side_bit(side) : 0;
            EXPECT_EQ(reached, piece.x) << "way " << static_cast<int>(way);
        });
    }
}

TEST(Tileset, EveryTownFliesItsNationsColour) {
    const WorldData world = jumble({16, 16}, 2);
    const Image sheet = draw_tileset(world.nations);
    const auto [red, green, blue] = world.nations[1].color;
    const Rgba color{red, green, blue};
    const TileBlock towns = livery_of(1).towns;
    for (int town = 0; town < towns.kinds; ++town) {
        int colored = 0;
        for (int part = 0; part < towns.shapes; ++part) {
            for_each_point(tile_extent, [&](Point at) {
                colored += same(sheet[sheet_corner(towns.id(town, part)) + at], color) ? 1 : 0;
            });
        }
        EXPECT_GE(colored, 20) << "town " << town;
    }
}

TEST(Appearance, ATileIsTheSameAloneAsInARow) {
    const WorldData world = jumble({31, 17}, 5);
    const Appearance appearance(world);
    AppearanceRows rows(appearance, 0, world.extent.width);
    std::span<const TileStack> row;
    for_each_point(world.extent, [&](Point at) {
        if (at.x == 0) row = rows.row(at.y);
        EXPECT_EQ(appearance.at(at).ids, row[at.x].ids);
    });
}

TEST(Appearance, AShoreLeavesTheCentreOfWaterWetAndOfLandDry) {
    const WorldData world = jumble({64, 64}, 1);
    const Appearance appearance(world);
    const Image sheet = draw_tileset({});
    int shores = 0;
    for_each_point(world.extent, [&](Point at) {
        const TileId shore = appearance.at(at)[TileLayer::shore];
        if (shore == no_tile) return;
        ++shores;
        const Rgba centre = sheet[sheet_corner(shore) + tile_centre];
        EXPECT_EQ(centre.blue > centre.red + 80, is_water(world.terrain[at])) << "tile " << shore;
    });
    EXPECT_GT(shores, 500);
}

TEST(Appearance, RoadsRiversAndTownsShowWhereTheWorldHasThem) {
    const WorldData world = jumble({40, 40}, 30);
    const Appearance appearance(world);
    for_each_point(world.extent, [&](Point at) {
        EXPECT_EQ(appearance.at(at)[TileLayer::roads] != no_tile, world.road[at] != 0);
        EXPECT_EQ(appearance.at(at)[TileLayer::rivers] != no_tile, world.river[at] != 0);
    });
    for (const Settlement& settlement : world.settlements) {
        const int id = appearance.at(settlement.at)[TileLayer::settlements];
        ASSERT_GE(id, fixed_tile_count);
        EXPECT_EQ((id - fixed_tile_count) % livery_tile_count % (town_side * town_side), town_side * town_side / 2);
    }
}

TEST(TileLook, IsTheAppearanceLaidTileOnTile) {
    const WorldData world = jumble({19, 16}, most_liveries + 6);
    ASSERT_TRUE(check_references(world));
    const Appearance appearance(world);
    const Image sheet = draw_tileset(world.nations);
    Image expected({world.extent.width * tile_pixels, world.extent.height * tile_pixels});
    for_each_point(world.extent, [&](Point tile) {
        for (const TileId id : appearance.at(tile).ids) {
            for_each_point(tile_extent, [&](Point at) {
                const Rgba color = sheet[sheet_corner(id) + at];
                Rgba& pixel = expected[Point{tile.x * tile_pixels, tile.y * tile_pixels} + at];
                pixel = mix(pixel, palette::faded(color, 255), color.alpha);
            });
        }
    });
    EXPECT_EQ(differences(expected, draw_tile_look(world, whole(world, tile_pixels))), 0);
}

TEST(TileLook, ACropIsAPartOfTheWhole) {
    const World world = test::classic_world(3, {57, 87});
    const Image all = draw_tile_look(data_of(world), whole(data_of(world), 8));
    EXPECT_EQ(differences(draw_tile_look(data_of(world), {{{21, 33}, {36, 20}}, 8}), all, {21 * 8, 33 * 8}), 0);
}

TEST(TileLook, WholeMultiplesRepeatPixels) {
    const WorldData world = jumble({16, 16}, 3);
    const Image small = draw_tile_look(world, whole(world, tile_pixels));
    Image tripled({small.extent().width * 3, small.extent().height * 3});
    for_each_point(tripled.extent(), [&](Point at) { tripled[at] = small[Point{at.x / 3, at.y / 3}]; });
    EXPECT_EQ(differences(tripled, draw_tile_look(world, whole(world, 3 * tile_pixels))), 0);
}

TEST(TileLook, ShrinkingKeepsTheMeanColour) {
    const WorldData world = jumble({40, 23}, 3);
    const auto mean_green = [&](float scale) {
        const Image image = draw_tile_look(world, whole(world, scale));
        EXPECT_EQ(image.extent(), whole(world, scale).size());
        double sum = 0;
        for (const Rgba pixel : image.values()) sum += pixel.green;
        return sum / image.extent().area();
    };
    const double full = mean_green(tile_pixels);
    for (const float scale : {0.05F, 1.F, 2.7F, 11.F}) EXPECT_NEAR(mean_green(scale), full, 2) << scale;
}

TEST(TileLook, EachOverlayCanBeHidden) {
    const WorldData world = jumble({16, 16}, 3);
    const Image all = draw_tile_look(world, whole(world, 4));
    for (const auto overlay : {&Overlays::borders, &Overlays::roads, &Overlays::rivers}) {
        View view = whole(world, 4);
        view.overlays.*overlay = false;
        EXPECT_GT(differences(draw_tile_look(world, view), all), 0);
    }
}

}  // namespace
}  // namespace realmgen
