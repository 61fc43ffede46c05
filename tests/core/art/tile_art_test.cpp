#include <gtest/gtest.h>

#include <cmath>

#include "support/refusals.hpp"
#include "support/worlds.hpp"

namespace realmgen::test {
namespace {

const World& art_world() {
    static const World world = *generate(recipe_of("continent", 1, {96, 80}));
    return world;
}

/// As a game would, from nothing but what the header says.
Picture composed(const Tileset& tileset, const TileGrid& grid) {
    const int size = tileset.tile_size;
    Picture picture{grid.width * size, grid.height * size, {}};
    picture.pixels.assign(std::size_t{4} * picture.width * picture.height, 255);
    for (std::size_t layer = 0; layer < grid.layers.size(); ++layer) {
        for_each_point({picture.width, picture.height}, [&](Point at) {
            const int tile = grid.tiles.at((layer * grid.height + at.y / size) * grid.width + at.x / size);
            const Point from{tile % tileset.columns * size + at.x % size, tile / tileset.columns * size + at.y % size};
            const std::uint8_t* over =
                &tileset.picture.pixels.at(std::size_t{4} * (from.y * tileset.picture.width + from.x));
            std::uint8_t* under = &picture.pixels[std::size_t{4} * (at.y * picture.width + at.x)];
            for (int channel = 0; channel < 3; ++channel)
                under[channel] =
                    static_cast<std::uint8_t>((under[channel] * (255 - over[3]) + over[channel] * over[3] + 127) / 255);
        });
    }
    return picture;
}

void expect_tiles_compose(const TileArt& art, Area area) {
    const Tileset tileset = art.tileset();
    const Picture drawn = *art.draw(area, tileset.tile_size);
    EXPECT_EQ(drawn.width, area.width * tileset.tile_size);
    EXPECT_TRUE(composed(tileset, *art.tiles(area)).pixels == drawn.pixels);
}

Area around_first_capital() { return {art_world().settlements()[0].at - Point{4, 3}, 9, 7}; }

TEST(TileArt, TheTilesetAndTheGridComposeToTheDrawnPixels) {
    expect_tiles_compose(tile_art(art_world()), around_first_capital());
    expect_tiles_compose(tile_art(art_world()), {{76, 70}, 20, 10});
    expect_tiles_compose(tile_art(*make_battlefield(art_world(), art_world().settlements()[0].at)), {{9, 14}, 22, 17});
}

TEST(TileArt, AnAreaHasTheTilesThatItHasInTheWholeMap) {
    const TileArt art = tile_art(art_world());
    const TileGrid whole = *art.tiles({{0, 0}, 96, 80});
    const TileGrid part = *art.tiles({{31, 17}, 20, 30});
    ASSERT_EQ(part.layers, whole.layers);
    EXPECT_EQ(part.layers.front(), "ground");
    int unlike = 0;
    for (int layer = 0; layer < count_of(part.layers); ++layer) {
        for_each_point({20, 30}, [&](Point at) {
            if (part.tiles[(layer * 30 + at.y) * 20 + at.x] != whole.tiles[(layer * 80 + at.y + 17) * 96 + at.x + 31])
                ++unlike;
        });
    }
    EXPECT_EQ(unlike, 0);
}

TEST(TileArt, OutlivesItsMap) {
    const TileArt art = tile_art(*load_world(save(art_world())));
    EXPECT_TRUE(art.draw(around_first_capital(), 3)->pixels ==
                tile_art(art_world()).draw(around_first_capital(), 3)->pixels);
}

TEST(TileArt, ShowsACampaignsOwnersAsTheyWereWhenItWasMade) {
    Campaign campaign = *Campaign::start(art_world());
    const SettlementId castle = count_of(art_world().nations());
    const Settlement& place = art_world().settlements()[castle];
    const Area area{place.at - Point{1, 1}, 3, 3};
    const TileArt before = tile_art(campaign);
    ASSERT_TRUE(
        campaign.order({.kind = OrderKind::hand_over, .nation = place.nation == 0 ? 1 : 0, .settlement = castle}));
    EXPECT_EQ(before.tiles(area)->tiles, tile_art(art_world()).tiles(area)->tiles);
    EXPECT_NE(before.tiles(area)->tiles, tile_art(campaign).tiles(area)->tiles);
    expect_tiles_compose(tile_art(campaign), area);
}

TEST(TileArt, RefusesBadAreasAndScales) {
    const TileArt art = tile_art(art_world());
    for (const Area area : {Area{{0, 0}, 0, 5}, Area{{0, 0}, 5, -1}}) {
        EXPECT_THAT(art.tiles(area), IsRefusedWith("empty"));
        EXPECT_THAT(art.draw(area, 1), IsRefusedWith("empty"));
    }
    for (const Area area : {Area{{-1, 0}, 5, 5}, Area{{92, 0}, 5, 5}, Area{{9, 9}, 1, INT32_MAX}}) {
        EXPECT_THAT(art.tiles(area), IsRefusedWith("off the map, which is 96x80"));
        EXPECT_THAT(art.draw(area, 1), IsRefusedWith("off the map, which is 96x80"));
    }
    for (const double scale : {0.04, 129.0, -1.0, std::nan("")})
        EXPECT_THAT(art.draw({{0, 0}, 2, 2}, scale), IsRefusedWith("0.05 to 128"));
    EXPECT_THAT(tile_art(classic_world(1)).draw({{0, 0}, 128, 128}, 128), IsRefusedWith("use scale 95 or less"));
}

TEST(TileArt, RefusesABattlefieldWhosePartsDoNotFit) {
    EXPECT_THAT(tile_art(Battlefield{}).tiles({{0, 0}, 1, 1}), IsRefusedWith("sides"));
    EXPECT_TRUE(tile_art(Battlefield{}).tileset().picture.pixels.empty());
    Battlefield field = *make_battlefield(art_world(), art_world().settlements()[0].at);
    field.structures.push_back({FieldTerrain::house, {field.width - 1, 0}, 4, 4});
    EXPECT_THAT(tile_art(field).draw({{0, 0}, 1, 1}, 1), IsRefusedWith("off it"));
    field.terrain.pop_back();
    EXPECT_THAT(tile_art(field).draw({{0, 0}, 1, 1}, 1), IsRefusedWith("each cell"));
}

}  // namespace
}  // namespace realmgen::test
