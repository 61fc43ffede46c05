// realmgen settings
#include <iostream>

#include "arguments.hpp"
#include "base/text.hpp"
#include "formats/json/settings_json.hpp"
#include "realmgen/campaign.hpp"
#include "report.hpp"

namespace realmgen::cli {
namespace {

std::string range_of(const Setting& setting) {
    if (setting.type == SettingType::seed) return "a seed, or auto";
    if (setting.type == SettingType::choice) return list_alternatives(setting.choices);
    return concat(setting.minimum, " to ", setting.maximum, setting.unit.empty() ? "" : " ", setting.unit,
                  setting.type == SettingType::number_or_auto ? ", or auto" : "");
}

void print_setting(const Setting& setting, std::string_view value) {
    std::cout << "\n" << setting.key << " = " << value << "  (" << range_of(setting) << ")\n";
    std::cout << "    " << setting.help << "\n";
}

void print_group(const Recipe& recipe, bool advanced) {
    for (const Setting& setting : settings()) {
        if (setting.advanced != advanced) continue;
        print_setting(setting, *recipe.get(setting.key));
        if (const std::string reason = *recipe.why_unused(setting.key); !reason.empty())
            std::cout << "    It has no effect while " << reason << ".\n";
    }
}

void print_settings(const Recipe& recipe) {
    std::cout << "Defaults of the preset " << recipe.preset << ". Change one with --set KEY=VALUE or in a recipe.\n";
    print_group(recipe, false);
    std::cout << "\nAdvanced settings:\n";
    print_group(recipe, true);
}

void print_settings_json(const Recipe& recipe) {
    JsonWriter json(std::cout);
    json.object(Layout::item_a_line, [&] {
        json.key("edition").value(recipe.edition);
        json.key("preset").value(recipe.preset);
        write_settings_json(json.key("settings"), recipe);
    });
}

void print_campaign_text() {
    std::cout << "A campaign's defaults. Change one as it starts, with: realmgen simulate --set KEY=VALUE\n";
    for (const Setting& setting : campaign_settings()) print_setting(setting, setting.default_value);
}

void print_campaign_json() {
    JsonWriter json(std::cout);
    json.object(Layout::item_a_line, [&] { write_campaign_settings_json(json.key("settings")); });
}

}  // namespace

Status run_settings(const Arguments& arguments) {
    const Result<ChosenRecipe> chosen = choose_recipe(arguments.recipe);
    if (!chosen) return chosen.error();
    if (arguments.campaign_settings) {
        if (arguments.recipe.preset || arguments.recipe.edition)
            print_note("--preset and --edition have no effect, since a campaign's settings are the same for all");
        (arguments.json ? print_campaign_json : print_campaign_text)();
    } else {
        (arguments.json ? print_settings_json : print_settings)(chosen->recipe);
    }
    return {};
}

}  // namespace realmgen::cli
