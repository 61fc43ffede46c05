#include "recipe/globe.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/grid.hpp"
#include "names/name_set.hpp"
#include "recipe/latitude.hpp"
#include "recipe/terrain_rules.hpp"

namespace realmgen {
namespace {

/// From top to bottom, if only one of them is given. The climate of a map with no latitudes spans about as much.
constexpr int usual_degrees = 50;
constexpr int least_ocean_percent = 25;

Status check_ocean(const Settings& settings) {
    constexpr std::string_view need = "terrain.shape is planet, whose east and west edges meet in an ocean, but ";
    if (settings.water_method != WaterMethod::basins)
        return bad_input(need, "water.method is noise, which makes no sea; use basins, or another shape");
    if (settings.water_percent - settings.lake_percent < least_ocean_percent) {
        return bad_input(need, "terrain.water_percent (", settings.water_percent, ") less terrain.lake_percent (",
                         settings.lake_percent, ") leaves too little sea; make that ", least_ocean_percent,
                         " or more, or use another shape");
    }
    if (settings.sea_level != automatic && settings.sea_level < lowest_planet_sea_level) {
        return bad_input(need, "terrain.sea_level (", settings.sea_level, ") would lay that dry; raise it to ",
                         lowest_planet_sea_level, " or more, or use another shape");
    }
    return {};
}

Status check_room_for_ice(std::span<const TerrainTypeRule> types) {
    constexpr std::string_view reason = "a map with latitudes, such as a planet, has a terrain type for its frozen sea";
    for (int number = 1; const TerrainTypeRule& rule : types) {
        if (is_same_name(trim(rule.name), sea_ice_name))
            return bad_input("[[terrain_type]] number ", number, ": ", reason, ", called ", sea_ice_name,
                             "; use another name");
        if (number++ == max_own_terrain_types)
            return bad_input("[[terrain_type]] number ", max_own_terrain_types, ": ", reason,
                             ", which leaves room for ", max_own_terrain_types - 1, " others; remove one");
    }
    return {};
}

}  // namespace

bool wraps_east_west(const Recipe& recipe) {
    const Result<Settings> settings = read_settings(recipe);
    return settings && settings->wraps;
}

std::vector<bool> polar_rows_of(const Recipe& recipe, int rows) {
    const Result<Settings> settings = read_settings(recipe);
    std::vector<bool> polar(rows);
    for (int y = 0; settings && settings->latitudes && y < std::min(rows, settings->height); ++y)
        polar[y] = is_polar_row(*settings, y);
    return polar;
}

void place_on_globe(const Recipe& recipe, Settings& settings) {
    settings.wraps =
        settings.shape == LandShape::planet && settings.terrain_method == TerrainMethod::eroded && !recipe.heightmap;
    const bool has_top = settings.top_from_south_pole != automatic;
    const bool has_bottom = settings.bottom_from_south_pole != automatic;
    if (settings.biome_method != BiomeMethod::climate || !(has_top || has_bottom || settings.wraps)) return;
    const int top = settings.top_from_south_pole - pole_latitude;
    const int bottom = settings.bottom_from_south_pole - pole_latitude;
    const auto beyond = [&](int given, int way) {
        if (settings.wraps) return way * pole_latitude;
        return std::clamp(given + way * usual_degrees, -pole_latitude, pole_latitude);
    };
    settings.latitudes = {has_top ? top : beyond(bottom, 1), has_bottom ? bottom : beyond(top, -1)};
}

Status check_globe(const Recipe& recipe, const Settings& settings) {
    if (const Status ocean = settings.wraps ? check_ocean(settings) : Status{}; !ocean) return ocean.error();
    if (!settings.latitudes) return {};
    if (const auto [top, bottom] = *settings.latitudes; top < bottom) {
        return bad_input("climate.top_latitude (", top, ") is south of climate.bottom_latitude (", bottom,
                         "), but north is up; swap them, and give the south as a negative number");
    }
    return check_room_for_ice(recipe.terrain_types);
}

}  // namespace realmgen
