#include "recipe/editions.hpp"

#include <array>

#include "realmgen/recipe.hpp"

namespace realmgen {
namespace {

constexpr PresetValue edition_1_defaults[] = {{"", "roads.connect", "capitals"}};

constexpr std::array<Edition, latest_edition> editions{{
    {.defaults = edition_1_defaults},
    {.lakes_drain = true,
     .cross_links = true,
     .straits = true,
     .heightmaps_keep_their_coast = true,
     .calm_colors = true,
     .screens_later_words = true,
     .typed_text_is_composed = true,
     .refuses_respelt_seeds = true,
     .capitals_are_towns = true,
     .lanes_fade = true,
     .keeps_are_certain = true},
}};

}  // namespace

const Edition& edition_numbered(int number) { return editions[number - 1]; }

}  // namespace realmgen
