// Input, time and drawing, which the main loop calls in that order.
#pragma once

#include "hero.hpp"
#include "map_view.hpp"
#include "minimap.hpp"

inline constexpr int screen_width = 640;
inline constexpr int screen_height = 400;

class Game {
public:
    /// The hero starts at the first capital.
    Game(SDL_Renderer* renderer, const realmgen::World& world);

    /// Empties SDL's queue of events. Returns false if the player quits.
    bool take_input();
    void advance(int milliseconds);
    void draw() const;

    const Hero& hero() const { return hero_; }
    const Minimap& minimap() const { return minimap_; }
    /// The part of the map that is on the screen, in pixels. It follows the hero, and stops at the map's edges.
    SDL_Rect camera() const;

private:
    Game(SDL_Renderer* renderer, const realmgen::World& world, const realmgen::TileArt& art);

    void click(SDL_Point pixel);
    void draw_route(SDL_Rect view) const;

    SDL_Renderer* renderer_;
    realmgen::World world_;
    MapView map_;
    Minimap minimap_;
    Hero hero_;
    SdlOwned<SDL_Texture> hero_sprite_;
    std::optional<realmgen::Point> held_direction_;
};
