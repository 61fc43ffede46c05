#include "recipe/presets.hpp"

#include <array>

#include "recipe/editions.hpp"

namespace realmgen {
namespace {

constexpr std::array preset_list{
    Preset{"continent", "One great land in the sea, with ranges, rivers and offshore islands."},
    Preset{"archipelago", "Islands large and small, joined by ferries."},
    Preset{"highlands", "Inland country of ranges, passes and lakes."},
    Preset{"steppe", "Wide, dry plains with long rivers and few woods."},
    Preset{"classic", "Noise terrain, straight roads and square borders, by the rules of The Swords & Dungeons."},
    Preset{"planet", "Continents and island chains from pole to pole, where east meets west."},
};

constexpr PresetValue preset_values[] = {
    {"archipelago", "terrain.shape", "islands"},
    {"archipelago", "terrain.water_percent", "71"},
    {"archipelago", "terrain.mountain_percent", "3"},
    {"archipelago", "terrain.forest_percent", "8"},
    {"archipelago", "terrain.hill_percent", "4"},
    {"archipelago", "terrain.lake_percent", "0"},
    {"archipelago", "climate.temperature", "70"},
    {"archipelago", "climate.rainfall", "62"},
    {"archipelago", "regions.balance_percent", "200"},

    {"highlands", "terrain.shape", "inland"},
    {"highlands", "terrain.water_percent", "3"},
    {"highlands", "terrain.mountain_percent", "24"},
    {"highlands", "terrain.forest_percent", "25"},
    {"highlands", "terrain.hill_percent", "16"},
    {"highlands", "terrain.lake_percent", "3"},
    {"highlands", "climate.temperature", "56"},
    {"highlands", "climate.rainfall", "62"},

    {"steppe", "terrain.shape", "inland"},
    {"steppe", "terrain.water_percent", "2"},
    {"steppe", "terrain.mountain_percent", "4"},
    {"steppe", "terrain.forest_percent", "6"},
    {"steppe", "terrain.hill_percent", "7"},
    {"steppe", "terrain.lake_percent", "2"},
    {"steppe", "climate.temperature", "78"},
    {"steppe", "climate.rainfall", "25"},

    {"classic", "terrain.method", "noise"},
    {"classic", "water.method", "noise"},
    {"classic", "rivers.method", "none"},
    {"classic", "biomes.method", "noise"},
    {"classic", "settlements.method", "random"},
    {"classic", "roads.method", "straight"},
    {"classic", "roads.connect", "capitals"},
    {"classic", "regions.method", "rings"},
    {"classic", "names.nomad_capital", "hiwa"},
    {"classic", "terrain.water_percent", "12"},
    {"classic", "terrain.mountain_percent", "14"},
    {"classic", "terrain.forest_percent", "22"},

    {"planet", "map.width", "512"},
    {"planet", "terrain.shape", "planet"},
    {"planet", "terrain.water_percent", "70"},
    {"planet", "terrain.mountain_percent", "3"},
    {"planet", "terrain.forest_percent", "9"},
    {"planet", "terrain.hill_percent", "3"},
    {"planet", "climate.top_latitude", "90"},
    {"planet", "climate.bottom_latitude", "-90"},
    {"planet", "settlements.capitals", "8"},
};

}  // namespace

std::span<const Preset> presets() { return preset_list; }

std::optional<std::string_view> preset_value(const Recipe& standard, std::string_view key) {
    for (const std::span<const PresetValue> values : {edition_numbered(standard.edition).defaults, {preset_values}}) {
        for (const PresetValue& entry : values) {
            if ((entry.preset.empty() || entry.preset == standard.preset) && entry.key == key) return entry.value;
        }
    }
    return std::nullopt;
}

}  // namespace realmgen
