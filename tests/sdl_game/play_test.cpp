// Plays examples/sdl_game with no screen, through SDL's own queue of events.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <realmgen/generate.hpp>

#include "game.hpp"

namespace {

using realmgen::Point;

constexpr int tile_size = 16;
constexpr int frame_milliseconds = 16;

class SdlGame : public testing::Test {
protected:
    static void SetUpTestSuite() { ASSERT_EQ(SDL_Init(SDL_INIT_VIDEO), 0) << SDL_GetError(); }
    static void TearDownTestSuite() { SDL_Quit(); }

    static void send_key(Uint32 type, SDL_Scancode key) {
        SDL_Event event{};
        event.type = type;
        event.key.keysym.scancode = key;
        SDL_PushEvent(&event);
    }

    static void send_click(Point pixel) {
        SDL_Event event{};
        event.type = SDL_MOUSEBUTTONDOWN;
        event.button.x = pixel.x;
        event.button.y = pixel.y;
        SDL_PushEvent(&event);
    }

    void run_frames(int count) {
        for (int frame = 0; frame < count; ++frame) {
            ASSERT_TRUE(game.take_input());
            game.advance(frame_milliseconds);
        }
    }

    Point on_screen(Point tile) const {
        return {tile.x * tile_size - game.camera().x, tile.y * tile_size - game.camera().y};
    }

    bool is_walkable(Point tile) const { return world.tile(tile).value_or(realmgen::Tile{}).walkable; }

    /// A settlement in view, well away from the hero and not under the minimap.
    Point place_in_view() const {
        for (const realmgen::Settlement& place : world.settlements()) {
            const Point pixel = on_screen(place.at);
            const Point hero = game.hero().tile();
            if (pixel.x >= 0 && pixel.x < game.minimap().bounds().x && pixel.y >= 0 && pixel.y < screen_height &&
                std::abs(place.at.x - hero.x) + std::abs(place.at.y - hero.y) > 8)
                return place.at;
        }
        ADD_FAILURE() << "no settlement is in view";
        return {};
    }

    realmgen::Picture frame() const {
        game.draw();
        realmgen::Picture picture{screen_width, screen_height, {}};
        picture.pixels.resize(std::size_t{4} * screen_width * screen_height);
        EXPECT_EQ(SDL_RenderReadPixels(renderer.get(), nullptr, SDL_PIXELFORMAT_RGBA32, picture.pixels.data(),
                                       4 * screen_width),
                  0);
        return picture;
    }

    /// How many pixels of `part` of the frame are not those of `expected` from `from` on. `covered` is left out.
    static int count_unlike(const realmgen::Picture& shown, SDL_Rect part, const realmgen::Picture& expected,
                            Point from, const std::vector<SDL_Rect>& covered = {}) {
        constexpr int rounding = 4;  // SDL rounds down where it blends, for each layer.
        int unlike = 0;
        for (int y = 0; y < part.h; ++y) {
            for (int x = 0; x < part.w; ++x) {
                const SDL_Point pixel{part.x + x, part.y + y};
                const auto covers = [&](const SDL_Rect& rect) { return SDL_PointInRect(&pixel, &rect) == SDL_TRUE; };
                if (std::any_of(covered.begin(), covered.end(), covers)) continue;
                const auto one = shown.pixels.begin() + std::ptrdiff_t{4} * (pixel.y * shown.width + pixel.x);
                const auto other =
                    expected.pixels.begin() + std::ptrdiff_t{4} * ((from.y + y) * expected.width + from.x + x);
                unlike +=
                    std::equal(one, one + 3, other, [](int a, int b) { return std::abs(a - b) <= rounding; }) ? 0 : 1;
            }
        }
        return unlike;
    }

    const realmgen::World world =
        *realmgen::generate({.seed = "Hiwa", .settings = {{"map.width", "128"}, {"map.height", "128"}}});
    const SdlOwned<SDL_Window> window{checked(SDL_CreateWindow("", 0, 0, screen_width, screen_height, 0)),
                                      SDL_DestroyWindow};
    const SdlOwned<SDL_Renderer> renderer{checked(SDL_CreateRenderer(window.get(), -1, SDL_RENDERER_SOFTWARE)),
                                          SDL_DestroyRenderer};
    /// Nothing crosses its way, unless a test sees to it.
    Hero start{*realmgen::Campaign::start(world, {{"building.enabled", "0"}, {"bandits.rate", "0"}})};
    Game game{renderer.get(), start};
};

TEST_F(SdlGame, AClickWalksTheHeroThereAndTheFrameShowsTheLibrarysArt) {
    const SDL_Rect first_view = game.camera();
    const Point first_tile = game.hero().tile();
    const Point goal = place_in_view();
    std::vector<Point> walked{first_tile};
    send_click(on_screen(goal));
    run_frames(1);
    std::vector<Point> route = game.hero().campaign().army_path(game.hero().id());
    route.insert(route.begin(), first_tile);
    for (int count = 0; count < 5000 && game.hero().tile() != goal; ++count) {
        run_frames(1);
        if (game.hero().tile() != walked.back()) walked.push_back(game.hero().tile());
    }
    EXPECT_TRUE(walked == route && walked.back() == goal);
    const SDL_Rect view = game.camera();
    EXPECT_TRUE(view.x != first_view.x || view.y != first_view.y);

    const realmgen::TileArt art = realmgen::tile_art(world);
    const realmgen::Area all{{0, 0}, world.width(), world.height()};
    const realmgen::Picture map = *art.draw(all, tile_size);
    const realmgen::Picture shown = frame();
    const SDL_Rect hero{on_screen(goal).x, on_screen(goal).y, tile_size, tile_size};
    const SDL_Rect minimap = game.minimap().bounds();
    std::vector covered{hero, minimap};
    for (const Game::Token& token : game.tokens()) covered.push_back(token.place);
    EXPECT_EQ(count_unlike(shown, {0, 0, screen_width, screen_height}, map, {view.x, view.y}, covered), 0);
    EXPECT_GT(count_unlike(shown, hero, map, {goal.x * tile_size, goal.y * tile_size}), 100);
    // Only the outline of the view and the hero's dot lie over the minimap.
    const int marks = count_unlike(shown, {minimap.x + 1, minimap.y + 1, 128, 128}, *art.draw(all, 1), {});
    EXPECT_GT(marks, 100);
    EXPECT_LE(marks, 2 * (screen_width + screen_height) / tile_size + 9);
}

TEST_F(SdlGame, AHeldKeyWalksUntilTheWayIsBarred) {
    Point end = game.hero().tile();
    while (is_walkable({end.x + 1, end.y})) ++end.x;
    ASSERT_GT(end.x, game.hero().tile().x + 1);
    send_key(SDL_KEYDOWN, SDL_SCANCODE_RIGHT);
    run_frames(5000);
    EXPECT_TRUE(game.hero().tile() == end);

    send_key(SDL_KEYUP, SDL_SCANCODE_RIGHT);
    send_key(SDL_KEYDOWN, SDL_SCANCODE_A);
    send_key(SDL_KEYUP, SDL_SCANCODE_A);
    run_frames(200);
    EXPECT_TRUE(game.hero().tile() == Point({end.x - 1, end.y}));
}

TEST_F(SdlGame, AClickOnTheMinimapGoesFarAndOneOnTheSeaNowhere) {
    const SDL_Rect minimap = game.minimap().bounds();
    ASSERT_FALSE(is_walkable({0, 0}));
    send_click({minimap.x + 1, minimap.y + 1});
    run_frames(1);
    EXPECT_TRUE(game.hero().campaign().army_path(game.hero().id()).empty());

    const Point capital = world.settlements()[1].at;
    send_click({minimap.x + 1 + capital.x, minimap.y + 1 + capital.y});
    run_frames(20000);
    EXPECT_TRUE(game.hero().tile() == capital);
}

/// It has taken the bounty and caught the bandits.
class SdlBattle : public SdlGame {
protected:
    void SetUp() override {
        start.post_bounty();
        game = Game(renderer.get(), start);
        send_key(SDL_KEYDOWN, SDL_SCANCODE_RETURN);
        run_frames(1);
        ASSERT_EQ(party().contracts.size(), 1U);
        const SDL_Rect goal = game.tokens().at(0).place;
        send_click({goal.x + 1, goal.y + 1});
        for (int count = 0; count < 5000 && !game.is_fighting(); ++count) run_frames(1);
        ASSERT_TRUE(game.is_fighting()) << game.hero().news();
    }

    realmgen::Party party() const { return game.hero().campaign().party(game.hero().id()).value_or(realmgen::Party{}); }
};

TEST_F(SdlBattle, IsFoughtOnItsFieldAndFulfilsTheContract) {
    const realmgen::Battlefield field = *realmgen::make_battlefield(game.hero().campaign(), 48);
    const realmgen::Picture ground = *realmgen::tile_art(field).draw({{0, 0}, 48, 48}, screen_height / 48.0);
    const int men_drawn =
        count_unlike(frame(), {(screen_width - screen_height) / 2, 0, screen_height, screen_height}, ground, {});
    EXPECT_GT(men_drawn, 10 * 49);
    EXPECT_LE(men_drawn, 20 * 49);
    run_frames(400);
    EXPECT_FALSE(game.is_fighting());
    EXPECT_EQ(party().contracts_completed, 1);
    EXPECT_EQ(party().prisoners, 2);
    EXPECT_GE(party().gold, 70);
}

TEST_F(SdlBattle, CanBeLeft) {
    send_key(SDL_KEYDOWN, SDL_SCANCODE_BACKSPACE);
    run_frames(1);
    EXPECT_FALSE(game.is_fighting());
    EXPECT_EQ(game.hero().army().troops.total(), 12);
    EXPECT_EQ(party().contracts.size(), 1U);
}

TEST_F(SdlGame, EscapeQuits) {
    send_key(SDL_KEYDOWN, SDL_SCANCODE_ESCAPE);
    EXPECT_FALSE(game.take_input());
}

}  // namespace
