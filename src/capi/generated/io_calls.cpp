// Made by scripts/describe from the C++ headers. Do not edit.
#include "capi/generated/mirrors.hpp"

// NOLINTBEGIN(performance-*,readability-*)
namespace realmgen::capi {
std::string world_tables_json(const World& world);
std::string recipe_json(const Recipe& recipe);
Result<Recipe> recipe_from_json(std::string_view json);
std::string recipe_settings_json(const Recipe& recipe);
std::string campaign_settings_json();
std::string campaign_state_json(const Campaign& campaign);
Result<Events> campaign_order_json(realmgen_campaign& campaign, std::string_view json);
Result<EditReport> editor_apply_json(Editor& editor, std::string_view json);
Result<EditReport> campaign_edit_json(realmgen_campaign& campaign, std::string_view json);
Result<Picture> world_draw(const World& world, const DrawOptions& options);
Result<Picture> campaign_draw(const Campaign& campaign, const DrawOptions& options);
}  // namespace realmgen::capi

realmgen_status realmgen_time_lapse_new(const realmgen_campaign* campaign, realmgen_time_lapse** time_lapse,
                                        realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(time_lapse) && call.has(campaign, "campaign");
    if (!sound) return call.status();
    auto value = TimeLapse(campaign->value);
    if (time_lapse != nullptr) *time_lapse = new realmgen_time_lapse(std::move(value));
    return REALMGEN_OK;
}

realmgen_status realmgen_time_lapse_watch(realmgen_time_lapse* time_lapse, const realmgen_campaign* campaign,
                                          realmgen_error* error) {
    Call call(error);
    const bool sound = call.has(time_lapse, "time_lapse") && call.has(campaign, "campaign");
    if (!sound) return call.status();
    time_lapse->value.watch(campaign->value);
    time_lapse->lent.forget();
    return REALMGEN_OK;
}

realmgen_status realmgen_time_lapse_film(const realmgen_time_lapse* time_lapse, const realmgen_campaign* campaign,
                                         const realmgen_export_options* options, const uint8_t** result,
                                         size_t* result_size, realmgen_error* error) {
    Call call(error);
    ExportOptions options_given{};
    const bool sound = call.gives(result) && call.gives(result_size) && call.has(time_lapse, "time_lapse") &&
                       call.has(campaign, "campaign") && take(call, options, "options", options_given);
    if (!sound) return call.status();
    auto outcome = time_lapse->value.film(campaign->value, options_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *result_size = kept.size();
    *result = give(kept.data(), *result_size, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_painter_new(realmgen_painter** painter, realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(painter);
    if (!sound) return call.status();
    auto value = Painter();
    if (painter != nullptr) *painter = new realmgen_painter(std::move(value));
    return REALMGEN_OK;
}

realmgen_status realmgen_painter_draw_world(realmgen_painter* painter, const realmgen_world* world,
                                            const realmgen_draw_options* options, const realmgen_picture** picture,
                                            realmgen_error* error) {
    Call call(error);
    DrawOptions options_given{};
    const bool sound = call.gives(picture) && call.has(painter, "painter") && call.has(world, "world") &&
                       take(call, options, "options", options_given);
    if (!sound) return call.status();
    auto outcome = painter->value.draw(world->value, options_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    painter->lent.forget();
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *picture = give(lend(kept, loans), 1, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_painter_draw_campaign(realmgen_painter* painter, const realmgen_campaign* campaign,
                                               const realmgen_draw_options* options, const realmgen_picture** picture,
                                               realmgen_error* error) {
    Call call(error);
    DrawOptions options_given{};
    const bool sound = call.gives(picture) && call.has(painter, "painter") && call.has(campaign, "campaign") &&
                       take(call, options, "options", options_given);
    if (!sound) return call.status();
    auto outcome = painter->value.draw(campaign->value, options_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    painter->lent.forget();
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *picture = give(lend(kept, loans), 1, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_file_formats(const realmgen_file_format* const** result, int32_t* result_count,
                                      realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(result) && call.gives(result_count);
    if (!sound) return call.status();
    auto value = realmgen::file_formats();
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *result_count = count_of(kept);
    *result = give(lend_each(kept, loans), *result_count, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_world_export(const realmgen_world* world, const char* name,
                                      const realmgen_export_options* options, const realmgen_named_file** result,
                                      int32_t* result_count, realmgen_error* error) {
    Call call(error);
    std::string_view name_given{};
    ExportOptions options_given{};
    const bool sound = call.gives(result) && call.gives(result_count) && call.has(world, "world") &&
                       call.has(name, "name") && take(call, name, "name", name_given) &&
                       take(call, options, "options", options_given);
    if (!sound) return call.status();
    auto outcome = realmgen::export_files(world->value, name_given, options_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *result_count = count_of(kept);
    *result = give(lend_array(kept, loans), *result_count, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_export(const realmgen_campaign* campaign, const char* name,
                                         const realmgen_export_options* options, const realmgen_named_file** result,
                                         int32_t* result_count, realmgen_error* error) {
    Call call(error);
    std::string_view name_given{};
    ExportOptions options_given{};
    const bool sound = call.gives(result) && call.gives(result_count) && call.has(campaign, "campaign") &&
                       call.has(name, "name") && take(call, name, "name", name_given) &&
                       take(call, options, "options", options_given);
    if (!sound) return call.status();
    auto outcome = realmgen::export_files(campaign->value, name_given, options_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *result_count = count_of(kept);
    *result = give(lend_array(kept, loans), *result_count, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_battlefield_export(const realmgen_battlefield* battlefield, const char* name,
                                            const realmgen_export_options* options, const realmgen_named_file** result,
                                            int32_t* result_count, realmgen_error* error) {
    Call call(error);
    std::string_view name_given{};
    ExportOptions options_given{};
    const bool sound = call.gives(result) && call.gives(result_count) && call.has(battlefield, "battlefield") &&
                       call.has(name, "name") && take(call, name, "name", name_given) &&
                       take(call, options, "options", options_given);
    if (!sound) return call.status();
    auto outcome = realmgen::export_files(battlefield->value, name_given, options_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *result_count = count_of(kept);
    *result = give(lend_array(kept, loans), *result_count, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_read_recipe(const void* bytes, size_t bytes_size, const char* name, realmgen_recipe** recipe,
                                     realmgen_error* error) {
    Call call(error);
    std::span<const std::uint8_t> bytes_given{};
    std::string_view name_given{"recipe.toml"};
    const bool sound = call.gives(recipe) && take(call, bytes, bytes_size, "bytes", bytes_given) &&
                       take(call, name, "name", name_given);
    if (!sound) return call.status();
    auto outcome = realmgen::read_recipe(bytes_given, name_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    if (recipe != nullptr) *recipe = new realmgen_recipe(std::move(value));
    return REALMGEN_OK;
}

realmgen_status realmgen_recipe_complete(const realmgen_recipe* recipe, const void* heightmap, size_t heightmap_size,
                                         const char* name, realmgen_recipe** result, realmgen_error* error) {
    Call call(error);
    std::span<const std::uint8_t> heightmap_given{};
    std::string_view name_given{""};
    const bool sound = call.gives(result) && call.has(recipe, "recipe") &&
                       take(call, heightmap, heightmap_size, "heightmap", heightmap_given) &&
                       take(call, name, "name", name_given);
    if (!sound) return call.status();
    auto outcome = realmgen::complete_recipe(recipe->value, heightmap_given, name_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    if (result != nullptr) *result = new realmgen_recipe(std::move(value));
    return REALMGEN_OK;
}

realmgen_status realmgen_read_world(const void* bytes, size_t bytes_size, const char* name, realmgen_world** world,
                                    realmgen_error* error) {
    Call call(error);
    std::span<const std::uint8_t> bytes_given{};
    std::string_view name_given{"world.realm"};
    const bool sound = call.gives(world) && take(call, bytes, bytes_size, "bytes", bytes_given) &&
                       take(call, name, "name", name_given);
    if (!sound) return call.status();
    auto outcome = realmgen::read_world(bytes_given, name_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    if (world != nullptr) *world = new realmgen_world(std::move(value));
    return REALMGEN_OK;
}

realmgen_status realmgen_draw_site_symbol(const char* kind, int32_t size, const realmgen_picture** picture,
                                          realmgen_error* error) {
    Call call(error);
    std::string_view kind_given{};
    int size_given{};
    const bool sound = call.gives(picture) && call.has(kind, "kind") && take(call, kind, "kind", kind_given) &&
                       take(call, size, "size", size_given);
    if (!sound) return call.status();
    auto outcome = realmgen::draw_site_symbol(kind_given, size_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *picture = give(lend(kept, loans), 1, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_world_tables_json(const realmgen_world* world, const char** result, realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(result) && call.has(world, "world");
    if (!sound) return call.status();
    auto value = capi::world_tables_json(world->value);
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *result = give(mirror(kept, loans), kept.size() + 1, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_recipe_json(const realmgen_recipe* recipe, const char** result, realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(result) && call.has(recipe, "recipe");
    if (!sound) return call.status();
    auto value = capi::recipe_json(recipe->value);
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *result = give(mirror(kept, loans), kept.size() + 1, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_recipe_from_json(const char* json, realmgen_recipe** recipe, realmgen_error* error) {
    Call call(error);
    std::string_view json_given{};
    const bool sound = call.gives(recipe) && call.has(json, "json") && take(call, json, "json", json_given);
    if (!sound) return call.status();
    auto outcome = capi::recipe_from_json(json_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    if (recipe != nullptr) *recipe = new realmgen_recipe(std::move(value));
    return REALMGEN_OK;
}

realmgen_status realmgen_recipe_settings_json(const realmgen_recipe* recipe, const char** result,
                                              realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(result) && call.has(recipe, "recipe");
    if (!sound) return call.status();
    auto value = capi::recipe_settings_json(recipe->value);
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *result = give(mirror(kept, loans), kept.size() + 1, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_settings_json(const char** result, realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(result);
    if (!sound) return call.status();
    auto value = capi::campaign_settings_json();
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *result = give(mirror(kept, loans), kept.size() + 1, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_state_json(const realmgen_campaign* campaign, const char** result,
                                             realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(result) && call.has(campaign, "campaign");
    if (!sound) return call.status();
    auto value = capi::campaign_state_json(campaign->value);
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *result = give(mirror(kept, loans), kept.size() + 1, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_order_json(realmgen_campaign* campaign, const char* json, realmgen_events** events,
                                             realmgen_error* error) {
    Call call(error);
    std::string_view json_given{};
    const bool sound = Call::may_give(events) && call.has(campaign, "campaign") && call.has(json, "json") &&
                       take(call, json, "json", json_given);
    if (!sound) return call.status();
    auto outcome = capi::campaign_order_json(*campaign, json_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    if (events != nullptr) *events = new realmgen_events(std::move(value));
    return REALMGEN_OK;
}

realmgen_status realmgen_editor_apply_json(realmgen_editor* editor, const char* json,
                                           const realmgen_edit_report** edit_report, realmgen_error* error) {
    Call call(error);
    std::string_view json_given{};
    const bool sound = call.gives(edit_report) && call.has(editor, "editor") && call.has(json, "json") &&
                       take(call, json, "json", json_given);
    if (!sound) return call.status();
    auto outcome = capi::editor_apply_json(editor->value, json_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *edit_report = give(lend(kept, loans), 1, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_edit_json(realmgen_campaign* campaign, const char* json,
                                            const realmgen_edit_report** edit_report, realmgen_error* error) {
    Call call(error);
    std::string_view json_given{};
    const bool sound = call.gives(edit_report) && call.has(campaign, "campaign") && call.has(json, "json") &&
                       take(call, json, "json", json_given);
    if (!sound) return call.status();
    auto outcome = capi::campaign_edit_json(*campaign, json_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *edit_report = give(lend(kept, loans), 1, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_world_draw(const realmgen_world* world, const realmgen_draw_options* options,
                                    const realmgen_picture** picture, realmgen_error* error) {
    Call call(error);
    DrawOptions options_given{};
    const bool sound = call.gives(picture) && call.has(world, "world") && take(call, options, "options", options_given);
    if (!sound) return call.status();
    auto outcome = capi::world_draw(world->value, options_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *picture = give(lend(kept, loans), 1, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_draw(const realmgen_campaign* campaign, const realmgen_draw_options* options,
                                       const realmgen_picture** picture, realmgen_error* error) {
    Call call(error);
    DrawOptions options_given{};
    const bool sound =
        call.gives(picture) && call.has(campaign, "campaign") && take(call, options, "options", options_given);
    if (!sound) return call.status();
    auto outcome = capi::campaign_draw(campaign->value, options_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *picture = give(lend(kept, loans), 1, loans);
    return REALMGEN_OK;
}

void realmgen_time_lapse_free(realmgen_time_lapse* time_lapse) { delete time_lapse; }

void realmgen_painter_free(realmgen_painter* painter) { delete painter; }
// NOLINTEND(performance-*,readability-*)
