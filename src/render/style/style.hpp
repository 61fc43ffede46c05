// How a look is coloured, weighted and lettered. The built-in looks are styles, and a style file changes one of them.
#pragma once

#include <array>
#include <map>
#include <memory>
#include <string>

#include "art/image.hpp"
#include "base/status.hpp"
#include "realmgen/pictures.hpp"
#include "render/type/fonts.hpp"

namespace realmgen {

/// It starts as Terrain does. style_table.cpp says what each is for.
enum class Hue : std::uint8_t {
    grassland,
    forest,
    mountain,
    lake,
    sea,
    hills,
    steppe,
    desert,
    swamp,
    snow,
    paper,
    ink,
    accent,
    gold,
    shade,
    foliage,
    coast,
    river,
    riverbank,
    highway,
    highway_edge,
    trail,
    ferry,
    border,
    region,
    names,
    water_names,
    forest_names,
    land_names,
    site_names,
};

enum class Measure : std::uint8_t {
    coast,
    river,
    highway,
    trail,
    ferry,
    border,
    region,
    outlines,
    lettering,
    symbols,
    nation_tint,
    waterlines,
    stains,
};

/// One of the two is set.
struct SymbolChoice {
    std::shared_ptr<const Image> image{};
    std::string drawing{};  ///< The name of a built-in one.
};

struct Style {
    Rgba operator[](Hue hue) const { return colors[static_cast<std::size_t>(hue)]; }
    Rgba operator[](Terrain terrain) const { return colors[static_cast<std::size_t>(terrain)]; }
    float operator[](Measure measure) const { return measures[static_cast<std::size_t>(measure)]; }

    /// Then colour tells no nation from another, and nothing else may rely on it.
    bool is_monochrome() const { return nations.size() == 1; }
    /// The lightest ground that letters and symbols stand on.
    Rgba highlight() const {
        return look == Look::ink ? (*this)[Hue::paper] : mix((*this)[Hue::paper], {255, 255, 255}, 120);
    }

    Look look = Look::atlas;
    std::array<Rgba, static_cast<std::size_t>(Hue::site_names) + 1> colors{};
    std::array<float, static_cast<std::size_t>(Measure::stains) + 1> measures{};
    std::vector<Color> nations{};  ///< In place of the nations' own, in turn.
    std::string title{};
    std::string subtitle{};
    Fonts fonts{};
    std::map<std::string, SymbolChoice> symbols{};  ///< By the name_key() of a kind of site or settlement.
};

/// Those of the looks come first, in the order of Look.
inline constexpr std::array<std::string_view, 5> style_names{"atlas", "tiles", "hexcrawl", "ink", "black-and-white"};
inline constexpr auto look_names = std::span(style_names).first<4>();

/// By its place in style_names.
const Style& built_in_style(int index);
inline const Style& built_in_style(Look look) { return built_in_style(static_cast<int>(look)); }

/// The colours and the numbers that the look has a use for, such as "colors.sea".
std::vector<std::string> value_keys_of(Look look);
/// `key` is one of those.
Status set_value(Style& style, std::string_view key, std::string_view text);
/// A built-in style as a file to start from.
std::string style_file_of(int index);

}  // namespace realmgen
