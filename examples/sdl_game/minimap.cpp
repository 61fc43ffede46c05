#include "minimap.hpp"

#include <algorithm>

Minimap::Minimap(SDL_Renderer* renderer, const realmgen::World& world, const realmgen::TileArt& art, int side,
                 int right)
    : renderer_(renderer),
      scale_(static_cast<double>(side) / std::max(world.width(), world.height())),
      texture_(make_texture(renderer, *art.draw({{0, 0}, world.width(), world.height()}, scale_))) {
    constexpr int margin = 6;
    SDL_QueryTexture(texture_.get(), nullptr, nullptr, &place_.w, &place_.h);
    place_.x = right - margin - place_.w;
    place_.y = margin;
}

std::optional<realmgen::Point> Minimap::tile_under(SDL_Point pixel) const {
    if (SDL_PointInRect(&pixel, &place_) == SDL_FALSE) return std::nullopt;
    return realmgen::Point{static_cast<int>((pixel.x - place_.x) / scale_),
                           static_cast<int>((pixel.y - place_.y) / scale_)};
}

void Minimap::draw(realmgen::Area in_view, realmgen::Point hero) const {
    const SDL_Rect border = bounds();
    SDL_SetRenderDrawColor(renderer_, 30, 24, 20, 255);
    SDL_RenderFillRect(renderer_, &border);
    SDL_RenderCopy(renderer_, texture_.get(), nullptr, &place_);

    const SDL_Rect view{place_.x + pixels(in_view.corner.x), place_.y + pixels(in_view.corner.y), pixels(in_view.width),
                        pixels(in_view.height)};
    SDL_SetRenderDrawColor(renderer_, 255, 255, 255, 255);
    SDL_RenderDrawRect(renderer_, &view);
    const SDL_Rect dot{place_.x + pixels(hero.x) - 1, place_.y + pixels(hero.y) - 1, 3, 3};
    SDL_SetRenderDrawColor(renderer_, 230, 30, 30, 255);
    SDL_RenderFillRect(renderer_, &dot);
}
