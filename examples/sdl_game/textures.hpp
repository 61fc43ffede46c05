// SDL's objects with owners, and realmgen's pictures as textures.
#pragma once

#include <SDL.h>

#include <memory>
#include <realmgen/art.hpp>
#include <stdexcept>

template <class Object>
using SdlOwned = std::unique_ptr<Object, void (*)(Object*)>;

/// Throws if SDL could not make the object.
template <class Object>
Object* checked(Object* object) {
    if (object == nullptr) throw std::runtime_error(SDL_GetError());
    return object;
}

SdlOwned<SDL_Texture> make_texture(SDL_Renderer* renderer, const realmgen::Picture& picture);

inline constexpr SDL_Color friendly_color{70, 110, 230, 255};
inline constexpr SDL_Color hostile_color{200, 40, 40, 255};
inline constexpr SDL_Color goal_color{250, 210, 60, 255};

/// A square with a dark edge.
void draw_token(SDL_Renderer* renderer, SDL_Rect place, SDL_Color color);
