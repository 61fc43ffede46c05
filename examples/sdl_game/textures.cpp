#include "textures.hpp"

SdlOwned<SDL_Texture> make_texture(SDL_Renderer* renderer, const realmgen::Picture& picture) {
    // RGBA32 names the order of the bytes, which is the one that a Picture has.
    SdlOwned<SDL_Texture> texture(checked(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                                                            picture.width, picture.height)),
                                  SDL_DestroyTexture);
    SDL_UpdateTexture(texture.get(), nullptr, picture.pixels.data(), 4 * picture.width);
    SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);
    return texture;
}

void draw_token(SDL_Renderer* renderer, SDL_Rect place, SDL_Color color) {
    SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, color.a);
    SDL_RenderFillRect(renderer, &place);
    SDL_SetRenderDrawColor(renderer, 30, 24, 20, 255);
    SDL_RenderDrawRect(renderer, &place);
}
