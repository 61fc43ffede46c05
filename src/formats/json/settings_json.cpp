#include "formats/json/settings_json.hpp"

#include "base/text.hpp"
#include "realmgen/campaign.hpp"

namespace realmgen {
namespace {

std::string_view type_name(SettingType type) {
    if (type == SettingType::seed) return "seed";
    if (type == SettingType::choice) return "choice";
    return type == SettingType::number ? "number" : "number_or_auto";
}

void write_setting(JsonWriter& json, const Setting& setting, std::string_view value, std::string_view unused = {}) {
    json.object(Layout::one_line, [&] {
        json.key("key").value(setting.key);
        json.key("type").value(type_name(setting.type));
        json.key("default").literal(setting_literal(value));
        if (setting.type == SettingType::choice) {
            json.key("choices").array(Layout::one_line, [&] {
                for (const std::string_view choice : setting.choices) json.value(choice);
            });
        } else if (setting.type != SettingType::seed) {
            json.key("minimum").value(setting.minimum);
            json.key("maximum").value(setting.maximum);
        }
        json.key("unit").value(setting.unit);
        json.key("help").value(setting.help);
        json.key("advanced").value(setting.advanced);
        if (!unused.empty()) json.key("unused").value(unused);
    });
}

}  // namespace

void write_settings_json(JsonWriter& json, const Recipe& recipe) {
    json.array(Layout::item_a_line, [&] {
        const Recipe bare{.edition = recipe.edition, .preset = recipe.preset};
        for (const Setting& setting : settings())
            write_setting(json, setting, *bare.get(setting.key), *recipe.why_unused(setting.key));
    });
}

void write_campaign_settings_json(JsonWriter& json) {
    json.array(Layout::item_a_line, [&] {
        for (const Setting& setting : campaign_settings()) write_setting(json, setting, setting.default_value);
    });
}

}  // namespace realmgen
