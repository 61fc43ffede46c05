#include <gtest/gtest.h>

#include <cmath>

#include "realmgen/pictures.hpp"
#include "support/refusals.hpp"
#include "support/worlds.hpp"

namespace realmgen::test {
namespace {

const World& recorded_world() {
    static const World world = [] {
        Recording steps;
        return *generate(recipe_of("continent", 1, {96, 80}), {.recording = &steps});
    }();
    return world;
}

TEST(Painter, DrawsTheTileArtThatTheCoreDoes) {
    const Area area{{20, 10}, 30, 40};
    const Picture painted = *Painter().draw(recorded_world(), {.look = Look::tiles, .scale = 5, .crop = area});
    EXPECT_EQ(painted.height, 200);
    EXPECT_TRUE(painted.pixels == tile_art(recorded_world()).draw(area, 5)->pixels);
}

TEST(Painter, GivesWhatANewOneWouldWhateverItDrewBefore) {
    const World& world = recorded_world();
    const World other = classic_world(2, {96, 80});
    const Campaign start = *Campaign::start(world);
    Campaign later = start;
    const SettlementId castle = count_of(world.nations());
    ASSERT_TRUE(later.order({.kind = OrderKind::hand_over,
                             .nation = world.settlements()[castle].nation == 0 ? 1 : 0,
                             .settlement = castle}));
    int steps_before_roads = 0;
    while (world.recording()[steps_before_roads].kind != StepKind::route) ++steps_before_roads;
    Painter kept;
    for (const Look look : {Look::atlas, Look::tiles}) {
        const auto draw = [&](const auto& map, std::optional<int> steps = {}) {
            const DrawOptions options{.look = look, .scale = 2, .steps = steps};
            const Picture picture = *kept.draw(map, options);
            EXPECT_TRUE(picture.pixels == Painter().draw(map, options)->pixels);
            return picture.pixels;
        };
        const std::vector<std::uint8_t> finished = draw(world);
        EXPECT_TRUE(draw(start) == finished);
        EXPECT_FALSE(draw(later) == finished);
        EXPECT_FALSE(draw(world, steps_before_roads) == finished);
        EXPECT_FALSE(draw(world, 2) == finished);
        EXPECT_FALSE(draw(world, 0) == finished);
        EXPECT_FALSE(draw(other) == finished);
        EXPECT_TRUE(draw(world) == finished);
    }
}

TEST(Painter, AddsAndLeavesOutWhatItIsAskedTo) {
    const auto pixels = [](DrawOptions options) {
        options.scale = 6;
        return Painter().draw(recorded_world(), options)->pixels;
    };
    EXPECT_FALSE(pixels({.annotated = true}) == pixels({}));
    EXPECT_FALSE(pixels({.show = {.roads = false}}) == pixels({}));
    EXPECT_FALSE(pixels({.look = Look::tiles, .town_art = false}) == pixels({.look = Look::tiles}));
    EXPECT_GT(Painter().draw(*Campaign::start(recorded_world()), {.scale = 6, .annotated = true})->height, 6 * 80);
}

TEST(Painter, RefusesBadOptions) {
    const World& world = recorded_world();
    Painter painter;
    EXPECT_THAT(painter.draw(world, {.look = static_cast<Look>(4)}), IsRefusedWith("atlas, tiles, hexcrawl or ink"));
    EXPECT_THAT(painter.draw(world, {.scale = std::nan("")}), IsRefusedWith("0.05 to 128"));
    EXPECT_THAT(painter.draw(world, {.scale = 0}), IsRefusedWith("0.05 to 128"));
    EXPECT_THAT(painter.draw(world, {.crop = Area{{1, 1}, 0, 1}}), IsRefusedWith("crop is empty"));
    EXPECT_THAT(painter.draw(world, {.crop = Area{{90, 1}, 7, 1}}), IsRefusedWith("off the map"));
    EXPECT_THAT(painter.draw(classic_world(1), {.scale = 128}), IsRefusedWith("use scale 95 or less, or crop"));
    EXPECT_THAT(painter.draw(world, {.steps = -1}), IsRefusedWith("steps must be from 0"));
    EXPECT_THAT(painter.draw(world, {.steps = count_of(world.recording()) + 1}), IsRefusedWith("steps must be from 0"));
    EXPECT_THAT(painter.draw(world, {.steps = 1, .annotated = true}), IsRefusedWith("annotated"));
    EXPECT_THAT(painter.draw(classic_world(1), {.steps = 0}), IsRefusedWith("recording"));
    EXPECT_THAT(painter.draw(*Campaign::start(world), {.steps = 1}), IsRefusedWith("campaign"));
}

}  // namespace
}  // namespace realmgen::test
