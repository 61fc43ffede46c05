// What the library offers: presets, settings and kinds of ground.
#include "capi/generated/mirrors.hpp"

namespace realmgen::capi {
namespace {

struct Catalogue {
    Loans loans;
    std::vector<realmgen_preset> presets = mirror_all(realmgen::presets(), loans);
    std::vector<realmgen_setting> settings = mirror_all(realmgen::settings(), loans);
    std::vector<realmgen_setting> campaign_settings = mirror_all(realmgen::campaign_settings(), loans);
    std::vector<realmgen_field_terrain_type> field_types = mirror_all(field_terrain_types(), loans);
    realmgen_library_info info{
        REALMGEN_VERSION,     latest_edition, count_of(presets), count_of(settings), count_of(campaign_settings),
        count_of(field_types)};
};

const Catalogue& catalogue() {
    static const Catalogue whole;
    return whole;
}

}  // namespace

const realmgen_library_info* get_info() { return &catalogue().info; }
Result<const realmgen_preset*> get_preset(int index) { return row(catalogue().presets, index, "preset"); }
Result<const realmgen_setting*> get_setting(int index) { return row(catalogue().settings, index, "setting"); }

Result<const realmgen_setting*> get_campaign_setting(int index) {
    return row(catalogue().campaign_settings, index, "campaign setting");
}

Result<const realmgen_field_terrain_type*> get_field_terrain_type(int index) {
    return row(catalogue().field_types, index, "field terrain type");
}

}  // namespace realmgen::capi
