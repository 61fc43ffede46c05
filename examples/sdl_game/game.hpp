// Input, time and drawing, which the main loop calls in that order.
#pragma once

#include "hero.hpp"
#include "map_view.hpp"
#include "minimap.hpp"
#include "skirmish.hpp"

inline constexpr int screen_width = 640;
inline constexpr int screen_height = 400;

class Game {
public:
    /// The map is drawn as it is at the start, so the campaign's nations should not build.
    Game(SDL_Renderer* renderer, const Hero& hero);
    struct Token {
        SDL_Rect place;  ///< On the screen.
        SDL_Color color;
    };

    /// Empties SDL's queue of events. Returns false if the player quits.
    bool take_input();
    void advance(int milliseconds);
    void draw() const;

    const Hero& hero() const { return hero_; }
    const Minimap& minimap() const { return minimap_; }
    /// The part of the map that is on the screen, in pixels. It follows the hero, and stops at the map's edges.
    SDL_Rect camera() const;
    /// The goals of the party's contracts, and then the armies that it knows of.
    std::vector<Token> tokens() const;
    bool is_fighting() const { return skirmish_.has_value(); }

private:
    Game(SDL_Renderer* renderer, const Hero& hero, const realmgen::TileArt& art);

    void click(SDL_Point pixel);
    void press(SDL_Scancode key);
    /// Of the north-west corner on the map, which lies between two tiles during a step.
    realmgen::Point pixel_of(const realmgen::Army& army) const;
    realmgen::Point hero_pixel() const;
    void draw_route(SDL_Rect view) const;

    SDL_Renderer* renderer_;
    realmgen::World world_;
    MapView map_;
    Minimap minimap_;
    Hero hero_;
    SdlOwned<SDL_Texture> hero_sprite_;
    std::optional<realmgen::Side> held_direction_;
    std::optional<Skirmish> skirmish_;
};
