#include "game.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace {

constexpr int minimap_side = 128;

std::optional<realmgen::Point> direction_of(SDL_Scancode key) {
    if (key == SDL_SCANCODE_UP || key == SDL_SCANCODE_W) return realmgen::Point{0, -1};
    if (key == SDL_SCANCODE_RIGHT || key == SDL_SCANCODE_D) return realmgen::Point{1, 0};
    if (key == SDL_SCANCODE_DOWN || key == SDL_SCANCODE_S) return realmgen::Point{0, 1};
    if (key == SDL_SCANCODE_LEFT || key == SDL_SCANCODE_A) return realmgen::Point{-1, 0};
    return std::nullopt;
}

realmgen::Picture hero_picture() {
    constexpr std::string_view letters =
        "..####.."
        ".#wwww#."
        ".#ffff#."
        "#rrrrrr#"
        "#frrrrf#"
        ".#rrrr#."
        ".#w##w#."
        ".##..##.";
    constexpr std::string_view key = ".#wfr";
    constexpr std::array<std::array<std::uint8_t, 4>, key.size()> colors{
        {{0, 0, 0, 0}, {30, 24, 20, 255}, {225, 230, 240, 255}, {240, 190, 150, 255}, {210, 40, 40, 255}}};
    realmgen::Picture picture{8, 8, {}};
    for (const char letter : letters) {
        for (const std::uint8_t channel : colors[key.find(letter)]) picture.pixels.push_back(channel);
    }
    return picture;
}

}  // namespace

Game::Game(SDL_Renderer* renderer, const realmgen::World& world) : Game(renderer, world, realmgen::tile_art(world)) {}

Game::Game(SDL_Renderer* renderer, const realmgen::World& world, const realmgen::TileArt& art)
    : renderer_(renderer),
      world_(world),
      map_(renderer, world, art),
      minimap_(renderer, world, art, minimap_side, screen_width),
      hero_(world, world.settlements().front().at),
      hero_sprite_(make_texture(renderer, hero_picture())) {}

bool Game::take_input() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_QUIT) return false;
        if (event.type == SDL_MOUSEBUTTONDOWN) click({event.button.x, event.button.y});
        if (event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) continue;
        if (event.key.keysym.scancode == SDL_SCANCODE_ESCAPE) return false;
        const auto direction = direction_of(event.key.keysym.scancode);
        if (event.type == SDL_KEYUP && direction == held_direction_) held_direction_.reset();
        if (event.type == SDL_KEYDOWN && direction) {
            held_direction_ = direction;
            // At once, or a tap that ends within the frame would be lost.
            hero_.step(*direction);
        }
    }
    return true;
}

void Game::click(SDL_Point pixel) {
    const SDL_Rect view = camera();
    const realmgen::Point on_map{(view.x + pixel.x) / map_.tile_size(), (view.y + pixel.y) / map_.tile_size()};
    hero_.walk_to(minimap_.tile_under(pixel).value_or(on_map));
}

void Game::advance(int milliseconds) {
    if (held_direction_) hero_.step(*held_direction_);
    hero_.advance(milliseconds);
}

SDL_Rect Game::camera() const {
    const int size = map_.tile_size();
    const int map_width = world_.width() * size;
    const int map_height = world_.height() * size;
    const int width = std::min(screen_width, map_width);
    const int height = std::min(screen_height, map_height);
    const realmgen::Point hero = hero_.pixel(size);
    return {std::clamp(hero.x + (size - width) / 2, 0, map_width - width),
            std::clamp(hero.y + (size - height) / 2, 0, map_height - height), width, height};
}

void Game::draw_route(SDL_Rect view) const {
    const int size = map_.tile_size();
    SDL_SetRenderDrawColor(renderer_, 150, 20, 20, 255);
    for (const realmgen::Point tile : hero_.route()) {
        const SDL_Rect dot{tile.x * size + size / 2 - 1 - view.x, tile.y * size + size / 2 - 1 - view.y, 3, 3};
        SDL_RenderFillRect(renderer_, &dot);
    }
}

void Game::draw() const {
    const SDL_Rect view = camera();
    const int size = map_.tile_size();
    SDL_SetRenderDrawColor(renderer_, 0, 0, 0, 255);
    SDL_RenderClear(renderer_);
    map_.draw(view);
    draw_route(view);
    const realmgen::Point hero = hero_.pixel(size);
    const SDL_Rect sprite{hero.x - view.x, hero.y - view.y, size, size};
    SDL_RenderCopy(renderer_, hero_sprite_.get(), nullptr, &sprite);
    minimap_.draw({{view.x / size, view.y / size}, view.w / size, view.h / size}, hero_.tile());
}
