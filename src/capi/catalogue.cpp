// What the library offers: presets, settings and kinds of ground.
#include "base/grid.hpp"
#include "capi/handles.hpp"
#include "realmgen/battlefield.hpp"

using namespace realmgen;
using namespace realmgen::capi;

namespace {

struct Catalogue {
    Catalogue() {
        presets = records_of(realmgen::presets(), [&](const Preset& preset) {
            return realmgen_preset{loans.text(preset.name), loans.text(preset.help)};
        });
        const auto record_of = [&](const Setting& setting) { return describe(setting); };
        settings = records_of(realmgen::settings(), record_of);
        campaign_settings = records_of(realmgen::campaign_settings(), record_of);
        field_types = records_of(field_terrain_types(), [&](const FieldTerrainType& type) {
            return realmgen_field_terrain_type{loans.text(type.name), type.passable, type.cost, type.cover};
        });
        info = {
            REALMGEN_VERSION,     latest_edition, count_of(presets), count_of(settings), count_of(campaign_settings),
            count_of(field_types)};
    }

    realmgen_setting describe(const Setting& setting) {
        const auto keep = [&](std::string_view choice) { return loans.text(choice); };
        return {.key = loans.text(setting.key),
                .unit = loans.text(setting.unit),
                .help = loans.text(setting.help),
                .default_value = setting.default_value.c_str(),
                .choices = loans.texts(records_of(setting.choices, keep)),
                .choice_count = count_of(setting.choices),
                .type = to_c(setting.type),
                .minimum = setting.minimum,
                .maximum = setting.maximum,
                .advanced = setting.advanced};
    }

    Loans loans;
    realmgen_library_info info{};
    std::vector<realmgen_preset> presets;
    std::vector<realmgen_setting> settings;
    std::vector<realmgen_setting> campaign_settings;
    std::vector<realmgen_field_terrain_type> field_types;
};

const Catalogue& library_catalogue() {
    static const Catalogue catalogue;
    return catalogue;
}

}  // namespace

realmgen_status realmgen_get_info(const realmgen_library_info** info, realmgen_error* error) {
    Call call(error);
    if (call.gives(info)) *info = &library_catalogue().info;
    return call.status();
}

realmgen_status realmgen_get_preset(int32_t index, const realmgen_preset** preset, realmgen_error* error) {
    return Call(error).lend(library_catalogue().presets, index, "preset", preset);
}

realmgen_status realmgen_get_setting(int32_t index, const realmgen_setting** setting, realmgen_error* error) {
    return Call(error).lend(library_catalogue().settings, index, "setting", setting);
}

realmgen_status realmgen_get_campaign_setting(int32_t index, const realmgen_setting** setting, realmgen_error* error) {
    return Call(error).lend(library_catalogue().campaign_settings, index, "campaign setting", setting);
}

realmgen_status realmgen_get_field_terrain_type(int32_t index, const realmgen_field_terrain_type** type,
                                                realmgen_error* error) {
    return Call(error).lend(library_catalogue().field_types, index, "field terrain type", type);
}
