#include "recipe/presets.hpp"

#include <array>

#include "realmgen/recipe.hpp"

namespace realmgen {
namespace {

constexpr std::array preset_list{
    PresetInfo{"classic", "Noise terrain, straight roads and square borders, by the rules of The Swords & Dungeons."},
};

struct PresetValue {
    std::string_view preset;
    std::string_view key;
    std::string_view value;
};

constexpr PresetValue preset_values[] = {
    {"classic", "terrain.water_percent", "12"},
    {"classic", "terrain.mountain_percent", "14"},
    {"classic", "terrain.forest_percent", "22"},
};

}  // namespace

std::span<const PresetInfo> presets() { return preset_list; }

std::optional<std::string_view> preset_value(std::string_view preset, std::string_view key) {
    for (const PresetValue& entry : preset_values) {
        if (entry.preset == preset && entry.key == key) return entry.value;
    }
    return std::nullopt;
}

}  // namespace realmgen
