// The whole map in a corner of the screen.
#pragma once

#include <optional>
#include <realmgen/world.hpp>

#include "textures.hpp"

class Minimap {
public:
    /// Its longer side is `side` pixels, and it lies at the top of the screen, just left of `right`.
    Minimap(SDL_Renderer* renderer, const realmgen::World& world, const realmgen::TileArt& art, int side, int right);

    /// On the screen, with its border.
    SDL_Rect bounds() const { return {place_.x - 1, place_.y - 1, place_.w + 2, place_.h + 2}; }
    /// Nothing if the pixel is not on the minimap.
    std::optional<realmgen::Point> tile_under(SDL_Point pixel) const;
    /// Marks the tiles that are in view, and the hero.
    void draw(realmgen::Area in_view, realmgen::Point hero) const;

private:
    int pixels(int tiles) const { return static_cast<int>(tiles * scale_); }

    SDL_Renderer* renderer_;
    double scale_;  ///< Pixels a tile.
    SdlOwned<SDL_Texture> texture_;
    SDL_Rect place_{};
};
