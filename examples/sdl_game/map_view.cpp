#include "map_view.hpp"

#include <utility>

// This map is small enough to ask for all its tiles at once. A larger one would ask for the areas near the camera.
MapView::MapView(SDL_Renderer* renderer, const realmgen::World& world, const realmgen::TileArt& art)
    : MapView(renderer, art.tileset(), *art.tiles({{0, 0}, world.width(), world.height()})) {}

MapView::MapView(SDL_Renderer* renderer, const realmgen::Tileset& tileset, realmgen::TileGrid grid)
    : renderer_(renderer),
      tileset_(make_texture(renderer, tileset.picture)),
      tile_size_(tileset.tile_size),
      columns_(tileset.columns),
      grid_(std::move(grid)) {}

void MapView::draw(SDL_Rect camera) const {
    const int size = tile_size_;
    for (std::size_t layer = 0; layer < grid_.layers.size(); ++layer) {
        for (int y = camera.y / size; y * size < camera.y + camera.h; ++y) {
            for (int x = camera.x / size; x * size < camera.x + camera.w; ++x) {
                const int tile = grid_.tiles[(layer * grid_.height + y) * grid_.width + x];
                if (tile == 0) continue;
                const SDL_Rect from{tile % columns_ * size, tile / columns_ * size, size, size};
                const SDL_Rect to{x * size - camera.x, y * size - camera.y, size, size};
                SDL_RenderCopy(renderer_, tileset_.get(), &from, &to);
            }
        }
    }
}
