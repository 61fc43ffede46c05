// usage: sdl_game [SEED]
// Lead a party over a world with the arrow keys or WASD, or click on the map, the minimap or bandits. Enter takes work
// and buys food at a settlement, Backspace withdraws from a battle, and Escape quits. The window's title has the news.
#define SDL_MAIN_HANDLED
#include <exception>
#include <iostream>
#include <realmgen/generate.hpp>

#include "game.hpp"

namespace {

void play(const realmgen::World& world) {
    const SdlOwned<SDL_Window> window(
        checked(SDL_CreateWindow("realmgen", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1280, 800,
                                 SDL_WINDOW_RESIZABLE)),
        SDL_DestroyWindow);
    const SdlOwned<SDL_Renderer> renderer(checked(SDL_CreateRenderer(window.get(), -1, SDL_RENDERER_PRESENTVSYNC)),
                                          SDL_DestroyRenderer);
    // The game draws in these pixels, and SDL enlarges them to the window.
    SDL_RenderSetLogicalSize(renderer.get(), screen_width, screen_height);
    Hero hero(*realmgen::Campaign::start(world, {{"building.enabled", "0"}}));
    hero.post_bounty();
    Game game(renderer.get(), hero);
    for (Uint32 last = SDL_GetTicks(); game.take_input();) {
        const Uint32 now = SDL_GetTicks();
        game.advance(static_cast<int>(now - last));
        last = now;
        game.draw();
        SDL_SetWindowTitle(window.get(), game.hero().news().c_str());
        SDL_RenderPresent(renderer.get());
        SDL_Delay(1);
    }
}

}  // namespace

int main(int argc, char** argv) {
    const auto world = realmgen::generate({.seed = argc > 1 ? argv[1] : "Hiwa"});
    if (!world) {
        std::cerr << world.error().message << '\n';
        return 1;
    }
    int status = 0;
    try {
        SDL_SetMainReady();
        if (SDL_Init(SDL_INIT_VIDEO) != 0) throw std::runtime_error(SDL_GetError());
        play(*world);
    } catch (const std::exception& problem) {
        std::cerr << problem.what() << '\n';
        status = 1;
    }
    SDL_Quit();
    return status;
}
