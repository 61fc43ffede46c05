// The scrolling map: each tile in view is copied from the tileset, layer over layer.
#pragma once

#include <realmgen/world.hpp>

#include "textures.hpp"

class MapView {
public:
    MapView(SDL_Renderer* renderer, const realmgen::World& world, const realmgen::TileArt& art);

    /// Pixels a side.
    int tile_size() const { return tile_size_; }
    /// `camera` is the part of the map to show, in pixels. It must be on the map.
    void draw(SDL_Rect camera) const;

private:
    MapView(SDL_Renderer* renderer, const realmgen::Tileset& tileset, realmgen::TileGrid grid);

    SDL_Renderer* renderer_;
    SdlOwned<SDL_Texture> tileset_;
    int tile_size_;
    int columns_;
    realmgen::TileGrid grid_;
};
