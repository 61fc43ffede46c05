// Made by scripts/describe from the C++ headers. Do not edit.
#include "capi/generated/mirrors.hpp"

// NOLINTBEGIN(performance-*,readability-*)
namespace realmgen::capi {}  // namespace realmgen::capi

realmgen_status realmgen_time_lapse_new([[maybe_unused]] const realmgen_campaign* campaign,
                                        [[maybe_unused]] realmgen_time_lapse** time_lapse,
                                        [[maybe_unused]] realmgen_error* error) {
    Call::may_give(time_lapse);
    return Call(error).refuse_without_io();
}

realmgen_status realmgen_time_lapse_watch([[maybe_unused]] realmgen_time_lapse* time_lapse,
                                          [[maybe_unused]] const realmgen_campaign* campaign,
                                          [[maybe_unused]] realmgen_error* error) {
    return Call(error).refuse_without_io();
}

realmgen_status realmgen_time_lapse_film([[maybe_unused]] const realmgen_time_lapse* time_lapse,
                                         [[maybe_unused]] const realmgen_campaign* campaign,
                                         [[maybe_unused]] const realmgen_export_options* options,
                                         [[maybe_unused]] const uint8_t** result, [[maybe_unused]] size_t* result_size,
                                         [[maybe_unused]] realmgen_error* error) {
    Call::may_give(result);
    return Call(error).refuse_without_io();
}

realmgen_status realmgen_painter_new([[maybe_unused]] realmgen_painter** painter,
                                     [[maybe_unused]] realmgen_error* error) {
    Call::may_give(painter);
    return Call(error).refuse_without_io();
}

realmgen_status realmgen_painter_draw_world([[maybe_unused]] realmgen_painter* painter,
                                            [[maybe_unused]] const realmgen_world* world,
                                            [[maybe_unused]] const realmgen_draw_options* options,
                                            [[maybe_unused]] const realmgen_picture** picture,
                                            [[maybe_unused]] realmgen_error* error) {
    Call::may_give(picture);
    return Call(error).refuse_without_io();
}

realmgen_status realmgen_painter_draw_campaign([[maybe_unused]] realmgen_painter* painter,
                                               [[maybe_unused]] const realmgen_campaign* campaign,
                                               [[maybe_unused]] const realmgen_draw_options* options,
                                               [[maybe_unused]] const realmgen_picture** picture,
                                               [[maybe_unused]] realmgen_error* error) {
    Call::may_give(picture);
    return Call(error).refuse_without_io();
}

realmgen_status realmgen_file_formats([[maybe_unused]] const realmgen_file_format* const** result,
                                      [[maybe_unused]] int32_t* result_count, [[maybe_unused]] realmgen_error* error) {
    Call::may_give(result);
    return Call(error).refuse_without_io();
}

realmgen_status realmgen_world_export([[maybe_unused]] const realmgen_world* world, [[maybe_unused]] const char* name,
                                      [[maybe_unused]] const realmgen_export_options* options,
                                      [[maybe_unused]] const realmgen_named_file** result,
                                      [[maybe_unused]] int32_t* result_count, [[maybe_unused]] realmgen_error* error) {
    Call::may_give(result);
    return Call(error).refuse_without_io();
}

realmgen_status realmgen_campaign_export([[maybe_unused]] const realmgen_campaign* campaign,
                                         [[maybe_unused]] const char* name,
                                         [[maybe_unused]] const realmgen_export_options* options,
                                         [[maybe_unused]] const realmgen_named_file** result,
                                         [[maybe_unused]] int32_t* result_count,
                                         [[maybe_unused]] realmgen_error* error) {
    Call::may_give(result);
    return Call(error).refuse_without_io();
}

realmgen_status realmgen_battlefield_export([[maybe_unused]] const realmgen_battlefield* battlefield,
                                            [[maybe_unused]] const char* name,
                                            [[maybe_unused]] const realmgen_export_options* options,
                                            [[maybe_unused]] const realmgen_named_file** result,
                                            [[maybe_unused]] int32_t* result_count,
                                            [[maybe_unused]] realmgen_error* error) {
    Call::may_give(result);
    return Call(error).refuse_without_io();
}

realmgen_status realmgen_read_recipe([[maybe_unused]] const void* bytes, [[maybe_unused]] size_t bytes_size,
                                     [[maybe_unused]] const char* name, [[maybe_unused]] realmgen_recipe** recipe,
                                     [[maybe_unused]] realmgen_error* error) {
    Call::may_give(recipe);
    return Call(error).refuse_without_io();
}

realmgen_status realmgen_recipe_complete([[maybe_unused]] const realmgen_recipe* recipe,
                                         [[maybe_unused]] const void* heightmap, [[maybe_unused]] size_t heightmap_size,
                                         [[maybe_unused]] const char* name, [[maybe_unused]] realmgen_recipe** result,
                                         [[maybe_unused]] realmgen_error* error) {
    Call::may_give(result);
    return Call(error).refuse_without_io();
}

realmgen_status realmgen_read_world([[maybe_unused]] const void* bytes, [[maybe_unused]] size_t bytes_size,
                                    [[maybe_unused]] const char* name, [[maybe_unused]] realmgen_world** world,
                                    [[maybe_unused]] realmgen_error* error) {
    Call::may_give(world);
    return Call(error).refuse_without_io();
}

realmgen_status realmgen_draw_site_symbol([[maybe_unused]] const char* kind, [[maybe_unused]] int32_t size,
                                          [[maybe_unused]] const realmgen_picture** picture,
                                          [[maybe_unused]] realmgen_error* error) {
    Call::may_give(picture);
    return Call(error).refuse_without_io();
}

realmgen_status realmgen_world_tables_json([[maybe_unused]] const realmgen_world* world,
                                           [[maybe_unused]] const char** result,
                                           [[maybe_unused]] realmgen_error* error) {
    Call::may_give(result);
    return Call(error).refuse_without_io();
}

realmgen_status realmgen_recipe_json([[maybe_unused]] const realmgen_recipe* recipe,
                                     [[maybe_unused]] const char** result, [[maybe_unused]] realmgen_error* error) {
    Call::may_give(result);
    return Call(error).refuse_without_io();
}

realmgen_status realmgen_recipe_from_json([[maybe_unused]] const char* json, [[maybe_unused]] realmgen_recipe** recipe,
                                          [[maybe_unused]] realmgen_error* error) {
    Call::may_give(recipe);
    return Call(error).refuse_without_io();
}

realmgen_status realmgen_recipe_settings_json([[maybe_unused]] const realmgen_recipe* recipe,
                                              [[maybe_unused]] const char** result,
                                              [[maybe_unused]] realmgen_error* error) {
    Call::may_give(result);
    return Call(error).refuse_without_io();
}

realmgen_status realmgen_campaign_settings_json([[maybe_unused]] const char** result,
                                                [[maybe_unused]] realmgen_error* error) {
    Call::may_give(result);
    return Call(error).refuse_without_io();
}

realmgen_status realmgen_campaign_state_json([[maybe_unused]] const realmgen_campaign* campaign,
                                             [[maybe_unused]] const char** result,
                                             [[maybe_unused]] realmgen_error* error) {
    Call::may_give(result);
    return Call(error).refuse_without_io();
}

realmgen_status realmgen_campaign_order_json([[maybe_unused]] realmgen_campaign* campaign,
                                             [[maybe_unused]] const char* json,
                                             [[maybe_unused]] realmgen_events** events,
                                             [[maybe_unused]] realmgen_error* error) {
    Call::may_give(events);
    return Call(error).refuse_without_io();
}

realmgen_status realmgen_editor_apply_json([[maybe_unused]] realmgen_editor* editor, [[maybe_unused]] const char* json,
                                           [[maybe_unused]] const realmgen_edit_report** edit_report,
                                           [[maybe_unused]] realmgen_error* error) {
    Call::may_give(edit_report);
    return Call(error).refuse_without_io();
}

realmgen_status realmgen_campaign_edit_json([[maybe_unused]] realmgen_campaign* campaign,
                                            [[maybe_unused]] const char* json,
                                            [[maybe_unused]] const realmgen_edit_report** edit_report,
                                            [[maybe_unused]] realmgen_error* error) {
    Call::may_give(edit_report);
    return Call(error).refuse_without_io();
}

realmgen_status realmgen_world_draw([[maybe_unused]] const realmgen_world* world,
                                    [[maybe_unused]] const realmgen_draw_options* options,
                                    [[maybe_unused]] const realmgen_picture** picture,
                                    [[maybe_unused]] realmgen_error* error) {
    Call::may_give(picture);
    return Call(error).refuse_without_io();
}

realmgen_status realmgen_campaign_draw([[maybe_unused]] const realmgen_campaign* campaign,
                                       [[maybe_unused]] const realmgen_draw_options* options,
                                       [[maybe_unused]] const realmgen_picture** picture,
                                       [[maybe_unused]] realmgen_error* error) {
    Call::may_give(picture);
    return Call(error).refuse_without_io();
}

void realmgen_time_lapse_free(realmgen_time_lapse* /*time_lapse*/) {}

void realmgen_painter_free(realmgen_painter* /*painter*/) {}
// NOLINTEND(performance-*,readability-*)
