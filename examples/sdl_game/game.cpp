#include "game.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace {

constexpr int minimap_side = 128;

std::optional<realmgen::Side> direction_of(SDL_Scancode key) {
    if (key == SDL_SCANCODE_UP || key == SDL_SCANCODE_W) return realmgen::Side::north;
    if (key == SDL_SCANCODE_RIGHT || key == SDL_SCANCODE_D) return realmgen::Side::east;
    if (key == SDL_SCANCODE_DOWN || key == SDL_SCANCODE_S) return realmgen::Side::south;
    if (key == SDL_SCANCODE_LEFT || key == SDL_SCANCODE_A) return realmgen::Side::west;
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

Game::Game(SDL_Renderer* renderer, const Hero& hero)
    : Game(renderer, hero, realmgen::tile_art(hero.campaign().world())) {}

Game::Game(SDL_Renderer* renderer, const Hero& hero, const realmgen::TileArt& art)
    : renderer_(renderer),
      world_(hero.campaign().world()),
      map_(renderer, world_, art),
      minimap_(renderer, world_, art, minimap_side, screen_width),
      hero_(hero),
      hero_sprite_(make_texture(renderer, hero_picture())) {}

bool Game::take_input() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_QUIT) return false;
        if (event.type == SDL_MOUSEBUTTONDOWN && !skirmish_) click({event.button.x, event.button.y});
        if (event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) continue;
        const SDL_Scancode key = event.key.keysym.scancode;
        if (key == SDL_SCANCODE_ESCAPE) return false;
        if (event.type == SDL_KEYDOWN) press(key);
        if (event.type == SDL_KEYUP && direction_of(key) == held_direction_) held_direction_.reset();
    }
    return true;
}

void Game::press(SDL_Scancode key) {
    if (skirmish_) {
        if (key == SDL_SCANCODE_BACKSPACE) skirmish_->withdraw();
    } else if (key == SDL_SCANCODE_RETURN) {
        hero_.do_business();
    } else if (const auto direction = direction_of(key)) {
        held_direction_ = direction;
        // At once, or a tap that ends within the frame would be lost.
        hero_.step(*direction);
    }
}

void Game::click(SDL_Point pixel) {
    const SDL_Rect view = camera();
    const realmgen::Point on_map{(view.x + pixel.x) / map_.tile_size(), (view.y + pixel.y) / map_.tile_size()};
    hero_.go_to(minimap_.tile_under(pixel).value_or(on_map));
}

void Game::advance(int milliseconds) {
    if (skirmish_) {
        skirmish_->advance(milliseconds);
        const std::optional<realmgen::BattleResult> result = skirmish_->result();
        if (!result) return;
        hero_.report(*result);
        skirmish_.reset();
    } else if (hero_.is_alive()) {
        if (held_direction_) hero_.step(*held_direction_);
        hero_.advance(milliseconds);
    }
    if (hero_.campaign().pending_battle())
        skirmish_.emplace(renderer_, hero_.campaign(), hero_.id(), SDL_Rect{0, 0, screen_width, screen_height});
}

realmgen::Point Game::pixel_of(const realmgen::Army& army) const {
    const int size = map_.tile_size();
    const int along = size * army.progress / 1000;
    return {army.at.x * size + (army.next.x - army.at.x) * along, army.at.y * size + (army.next.y - army.at.y) * along};
}

realmgen::Point Game::hero_pixel() const { return pixel_of(hero_.army()); }

std::vector<Game::Token> Game::tokens() const {
    const realmgen::Campaign& campaign = hero_.campaign();
    const std::optional<realmgen::Party> party = campaign.party(hero_.id());
    if (!party) return {};
    const SDL_Rect view = camera();
    const int size = map_.tile_size();
    std::vector<Token> tokens;
    const auto add = [&](realmgen::Point tile, int inset, SDL_Color color) {
        tokens.push_back(
            {{tile.x * size - view.x + inset, tile.y * size - view.y + inset, size - 2 * inset, size - 2 * inset},
             color});
    };
    for (const realmgen::Contract& contract : party->contracts) {
        if (contract.goal) add(*contract.goal, 0, goal_color);
    }
    const auto sight = campaign.party_sight(hero_.id(), realmgen::Area{hero_.tile(), 1, 1});
    for (const realmgen::Sighting& seen : sight->armies)
        add(seen.at, 3, campaign.encounter(hero_.id(), seen.army)->hostile ? hostile_color : friendly_color);
    return tokens;
}

SDL_Rect Game::camera() const {
    const int size = map_.tile_size();
    const int map_width = world_.width() * size;
    const int map_height = world_.height() * size;
    const int width = std::min(screen_width, map_width);
    const int height = std::min(screen_height, map_height);
    const realmgen::Point hero = hero_pixel();
    return {std::clamp(hero.x + (size - width) / 2, 0, map_width - width),
            std::clamp(hero.y + (size - height) / 2, 0, map_height - height), width, height};
}

void Game::draw_route(SDL_Rect view) const {
    const int size = map_.tile_size();
    SDL_SetRenderDrawColor(renderer_, 150, 20, 20, 255);
    for (const realmgen::Point tile : hero_.campaign().army_path(hero_.id())) {
        const SDL_Rect dot{tile.x * size + size / 2 - 1 - view.x, tile.y * size + size / 2 - 1 - view.y, 3, 3};
        SDL_RenderFillRect(renderer_, &dot);
    }
}

void Game::draw() const {
    const SDL_Rect view = camera();
    const int size = map_.tile_size();
    SDL_SetRenderDrawColor(renderer_, 0, 0, 0, 255);
    SDL_RenderClear(renderer_);
    if (skirmish_) return skirmish_->draw();
    map_.draw(view);
    draw_route(view);
    for (const Token& token : tokens()) draw_token(renderer_, token.place, token.color);
    const realmgen::Point hero = hero_pixel();
    const SDL_Rect sprite{hero.x - view.x, hero.y - view.y, size, size};
    SDL_RenderCopy(renderer_, hero_sprite_.get(), nullptr, &sprite);
    minimap_.draw({{view.x / size, view.y / size}, view.w / size, view.h / size}, hero_.tile());
}
