#include "recipe/setting_table.hpp"

#include <type_traits>
#include <utility>
#include <vector>

#include "recipe/setting_values.hpp"

namespace realmgen {
namespace {

template <auto Member>
void store(Settings& settings, int value) {
    settings.*Member = static_cast<std::remove_reference_t<decltype(settings.*Member)>>(value);
}

struct Range {
    int least;
    int most;
    std::string_view unit;
};

constexpr Range percent{0, 100, "% of tiles"};
constexpr Range dial{0, 100, ""};
constexpr Range map_side{min_map_side, max_map_side, "tiles"};
constexpr Range latitude{-pole_latitude, pole_latitude, latitude_unit};
constexpr Range tile_distance{0, 2 * max_map_side, "tiles"};

template <auto Member>
SettingSpec number(std::string_view key, const char* fallback, Range range, std::string_view help) {
    return {{key, SettingType::number, fallback, range.least, range.most, {}, range.unit, help}, store<Member>};
}

template <auto Member>
SettingSpec number_or_auto(std::string_view key, Range range, std::string_view help) {
    return {{key, SettingType::number_or_auto, "auto", range.least, range.most, {}, range.unit, help}, store<Member>};
}

template <auto Member>
SettingSpec choice(std::string_view key, const char* fallback, std::vector<std::string_view> choices,
                   std::string_view help) {
    return {{key, SettingType::choice, fallback, 0, 0, std::move(choices), {}, help}, store<Member>};
}

SettingSpec seed(std::string_view key, std::string_view help) {
    return {{key, SettingType::seed, "auto", 0, 0, {}, {}, help, true}};
}

SettingSpec advanced(SettingSpec spec) {
    spec.info.advanced = true;
    return spec;
}

using S = Settings;
using Specs = std::vector<SettingSpec>;

Specs land_specs() {
    return {
        number<&S::width>("map.width", "256", map_side, "Size from west to east."),
        number<&S::height>("map.height", "256", map_side, "Size from north to south."),
        advanced(number<&S::tile_length>("map.tile_length", "0", {0, 1000, decimal_length_unit},
                                         "A tile's side, such as 1.5, for the scale bar and the size of a hex. 0 gives "
                                         "those in tiles. It changes no world.")),
        advanced(choice<&S::length_unit>("map.length_unit", "miles", {"miles", "kilometres"},
                                         "The unit of map.tile_length.")),

        choice<&S::shape>("terrain.shape", "continent", {"continent", "islands", "inland", "planet"},
                          "The large form of eroded land. Only inland runs off the map's edges. On a planet, east "
                          "meets west."),
        number<&S::water_percent>("terrain.water_percent", "56", percent, "Share of lakes and sea."),
        number<&S::mountain_percent>("terrain.mountain_percent", "6", percent, "Share of mountains."),
        number<&S::forest_percent>("terrain.forest_percent", "11", percent, "Share of forest."),
        advanced(number<&S::hill_percent>("terrain.hill_percent", "5", percent,
                                          "Share of hills, as far as the other shares leave room.")),
        advanced(number<&S::lake_percent>("terrain.lake_percent", "1", percent,
                                          "The most of terrain.water_percent that goes to lakes above sea level.")),
        advanced(number_or_auto<&S::sea_level>("terrain.sea_level", {0, 65535, elevation_unit},
                                               "Ground below it is under water. 20% and 51/255 are levels too. A level "
                                               "replaces terrain.water_percent.")),
        advanced(number_or_auto<&S::feature_size>("terrain.feature_size", {4, 4096, "tiles"},
                                                  "Rough distance from one range, lake or wood to the next.")),
        advanced(number_or_auto<&S::noise_shift>(
            "terrain.noise_shift", tile_distance,
            "How far the lake noise is moved from the elevation noise. At 0, lakes sit on the peaks.")),

        number<&S::temperature>("climate.temperature", "50", dial,
                                "Low brings snow; high brings desert where it is dry."),
        number<&S::rainfall>("climate.rainfall", "50", dial,
                             "Low brings steppe and desert; high brings swamps and rivers."),
        advanced(number_or_auto<&S::top_from_south_pole>(
            "climate.top_latitude", latitude,
            "Of the map's top edge. A latitude brings belts of wind, rain and ice. With both at auto, the north is "
            "just colder.")),
        advanced(number_or_auto<&S::bottom_from_south_pole>(
            "climate.bottom_latitude", latitude, "Of the map's bottom edge. The south is negative: -30, or 30S.")),
        advanced(number_or_auto<&S::catchment>("rivers.catchment", {20, 100'000, "tiles"},
                                               "How much land it takes to feed a river. Lower gives more rivers.")),
    };
}

Specs people_specs() {
    return {
        number<&S::capitals>("settlements.capitals", "5", {1, max_capitals, ""},
                             "One for each nation. Of two or more nations, the last is nomadic."),
        number_or_auto<&S::castles>(
            "settlements.castles", {0, max_castles, ""},
            "Met exactly. auto gives one for 1,200 tiles of land, or for 2,000 of any kind with random placement."),
        number_or_auto<&S::villages>("settlements.villages", {0, max_villages, ""},
                                     "Met exactly. auto gives three for each castle."),
        advanced(number_or_auto<&S::capital_spacing>(
            "settlements.capital_spacing", tile_distance,
            "Least distance between capitals. A number is a hard rule; auto shrinks to fit.")),
        advanced(number_or_auto<&S::castle_spacing>("settlements.castle_spacing", tile_distance,
                                                    "Least distance from a castle to any castle or capital.")),
        advanced(number_or_auto<&S::village_spacing>("settlements.village_spacing", tile_distance,
                                                     "Least distance from a village to any settlement.")),

        choice<&S::connect>("roads.connect", "castles", {"capitals", "castles", "all"},
                            "Highways join the capitals; trails can add the castles, or all settlements."),
        number<&S::balance_percent>("regions.balance_percent", "150", {110, 10'000, "%"},
                                    "The most walkable land that a settled nation should have, against the smallest. "
                                    "Raise it for lopsided worlds."),
    };
}

Specs method_specs() {
    return {
        advanced(choice<&S::terrain_method>("terrain.method", "eroded", {"noise", "eroded"},
                                            "Plain noise, or ranges and lowlands worn by water.")),
        advanced(choice<&S::water_method>("water.method", "basins", {"noise", "basins"},
                                          "Lakes from a noise map, or sea and lakes where water would lie.")),
        advanced(choice<&S::river_method>("rivers.method", "drainage", {"none", "drainage"},
                                          "No rivers, or rivers where the rain runs together.")),
        advanced(choice<&S::biome_method>("biomes.method", "climate", {"noise", "climate"},
                                          "Forest from a noise map, or all biomes from temperature and rain.")),
        advanced(choice<&S::settlement_method>("settlements.method", "suited", {"random", "suited"},
                                               "Anywhere passable, or where people would build.")),
        advanced(choice<&S::road_method>("roads.method", "terrain", {"straight", "terrain"},
                                         "Shortest paths over anything, or roads that follow the land, with ferries.")),
        advanced(choice<&S::region_method>("regions.method", "travel", {"rings", "travel"},
                                           "Square rings and straight-line lieges, or both by the cost of travel.")),
        advanced(choice<&S::nomad_capital>("names.nomad_capital", "generated", {"generated", "hiwa"},
                                           "The name of the nomads' capital.")),

        advanced(number<&S::battlefield_size>("battlefield.size", "64", {min_field_side, max_field_side, "cells"},
                                              "The side of the battlefield that a tile opens into.")),
    };
}

/// In the order of Seed.
Specs seed_specs() {
    return {
        seed("seeds.land", "Relief, water and rivers. auto is the world's seed."),
        seed("seeds.climate", "Rain and biomes. auto follows seeds.land."),
        seed("seeds.nations", "Capitals, castles and borders. auto is the world's seed."),
        seed("seeds.villages", "Villages. auto follows seeds.nations."),
        seed("seeds.roads", "How roads wander. auto follows seeds.nations."),
        seed("seeds.sites", "Sites. auto is the world's seed."),
        seed("seeds.names", "All names. auto is the world's seed."),
    };
}

}  // namespace

std::span<const SettingSpec> setting_specs() {
    static const Specs specs = [] {
        Specs all;
        for (const Specs& group : {land_specs(), people_specs(), method_specs(), seed_specs()})
            all.insert(all.end(), group.begin(), group.end());
        return all;
    }();
    return specs;
}

std::span<const Setting> settings() {
    static const std::vector<Setting> infos = [] {
        std::vector<Setting> list;
        for (const SettingSpec& spec : setting_specs()) list.push_back(spec.info);
        return list;
    }();
    return infos;
}

}  // namespace realmgen
