#include "recipe/setting_table.hpp"

#include <type_traits>
#include <utility>
#include <vector>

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
constexpr Range map_side{min_map_side, max_map_side, "tiles"};
constexpr Range distance{0, 2 * max_map_side, "tiles"};

template <auto Member>
SettingSpec number(std::string_view key, std::string_view fallback, Range range, std::string_view help) {
    return {{key, SettingType::number, range.least, range.most, {}, range.unit, help}, fallback, store<Member>};
}

template <auto Member>
SettingSpec number_or_auto(std::string_view key, Range range, std::string_view help) {
    return {{key, SettingType::number_or_auto, range.least, range.most, {}, range.unit, help}, "auto", store<Member>};
}

template <auto Member>
SettingSpec choice(std::string_view key, std::string_view fallback, std::vector<std::string_view> choices,
                   std::string_view help) {
    return {{key, SettingType::choice, 0, 0, std::move(choices), {}, help}, fallback, store<Member>};
}

SettingSpec advanced(SettingSpec spec) {
    spec.info.advanced = true;
    return spec;
}

}  // namespace

std::span<const SettingSpec> setting_specs() {
    using S = Settings;
    static const std::vector<SettingSpec> specs{
        number<&S::width>("map.width", "256", map_side, "Size from west to east."),
        number<&S::height>("map.height", "256", map_side, "Size from north to south."),

        number<&S::water_percent>("terrain.water_percent", "12", percent, "Share of lakes and sea."),
        number<&S::mountain_percent>("terrain.mountain_percent", "14", percent, "Share of mountains."),
        number<&S::forest_percent>("terrain.forest_percent", "22", percent, "Share of forest."),
        advanced(
            number_or_auto<&S::sea_level>("terrain.sea_level", {0, 65535, "elevation"},
                                          "Ground below it is under water. A number replaces terrain.water_percent.")),
        advanced(number_or_auto<&S::feature_size>("terrain.feature_size", {4, 4096, "tiles"},
                                                  "Rough distance from one range, lake or wood to the next.")),
        advanced(number_or_auto<&S::noise_shift>(
            "terrain.noise_shift", distance,
            "How far the lake noise is moved from the elevation noise. At 0, lakes sit on the peaks.")),

        number<&S::capitals>("settlements.capitals", "5", {1, max_capitals, ""},
                             "One for each nation. Of two or more nations, the last is nomadic."),
        number_or_auto<&S::castles>("settlements.castles", {0, max_castles, ""},
                                    "Met exactly. auto gives one for about 2,000 tiles."),
        number_or_auto<&S::villages>("settlements.villages", {0, max_villages, ""},
                                     "Met exactly. auto gives three for each castle."),
        advanced(number_or_auto<&S::capital_spacing>(
            "settlements.capital_spacing", distance,
            "Least distance between capitals. A number is a hard rule; auto shrinks to fit.")),
        advanced(number_or_auto<&S::castle_spacing>("settlements.castle_spacing", distance,
                                                    "Least distance from a castle to any castle or capital.")),
        advanced(number_or_auto<&S::village_spacing>("settlements.village_spacing", distance,
                                                     "Least distance from a village to any settlement.")),

        choice<&S::connect>("roads.connect", "capitals", {"capitals", "castles", "all"},
                            "Highways join the capitals; trails can add the castles, or all settlements."),
    };
    return specs;
}

std::span<const SettingInfo> settings() {
    static const std::vector<SettingInfo> infos = [] {
        std::vector<SettingInfo> list;
        for (const SettingSpec& spec : setting_specs()) list.push_back(spec.info);
        return list;
    }();
    return infos;
}

}  // namespace realmgen
