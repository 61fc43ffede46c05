// Made by scripts/describe from the C++ headers. Do not edit.
#include "capi/generated/mirrors.hpp"

// NOLINTBEGIN(performance-*,readability-*)
namespace realmgen::capi {
Result<Events> campaign_step(realmgen_campaign& campaign, int hours);
Result<Events> campaign_step_minutes(realmgen_campaign& campaign, int minutes);
Result<Events> campaign_order(realmgen_campaign& campaign, const OrderView& order);
Result<std::optional<NationId>> campaign_owner(const Campaign& campaign, Point at);
Result<void> generator_step(Generation& generator);
Result<World> generator_finish(Generation& generator);
Result<const realmgen_path*> pathfinder_find(realmgen_pathfinder& pathfinder, Point from, Point to);
Result<const char*> recipe_get(realmgen_recipe& recipe, std::string_view key);
Result<Tile> world_tile(const World& world, Point at);
Result<std::optional<SettlementId>> world_nearest_settlement(const World& world, Point at);
Campaign campaign_copy(const Campaign& campaign);
int events_count(const Events& events);
Result<const realmgen_event*> events_get(const Events& events, int index);
Result<Battlefield> campaign_battlefield(const Campaign& campaign, std::optional<int> size);
Result<Battlefield> campaign_battlefield_at(const Campaign& campaign, Point tile, const BattlefieldOptions& options);
Bytes campaign_save(const Campaign& campaign, std::optional<std::span<const std::uint8_t>> host_data);
const realmgen_campaign_info* campaign_get_info(realmgen_campaign& campaign);
Result<const realmgen_realm*> campaign_get_realm(realmgen_campaign& campaign, NationId id);
Result<const realmgen_holding*> campaign_get_holding(realmgen_campaign& campaign, SettlementId id);
Result<const realmgen_commander*> campaign_get_commander(realmgen_campaign& campaign, CommanderId id);
Result<const realmgen_army*> campaign_get_army(realmgen_campaign& campaign, int index);
Result<std::optional<const realmgen_army*>> campaign_find_army(realmgen_campaign& campaign, ArmyId id);
Result<const realmgen_relation*> campaign_get_relation(realmgen_campaign& campaign, NationId nation,
                                                       NationId other_nation);
Result<const realmgen_sighting*> campaign_get_sighting(realmgen_campaign& campaign, NationId nation, int index);
const realmgen_library_info* get_info();
Result<const realmgen_preset*> get_preset(int index);
Result<const realmgen_setting*> get_setting(int index);
Result<const realmgen_setting*> get_campaign_setting(int index);
Result<const realmgen_field_terrain_type*> get_field_terrain_type(int index);
Result<World> generate(const Recipe& recipe);
Result<Generation> generator_new(const Recipe& recipe);
const realmgen_progress* generator_get_progress(const Generation& generator);
Result<void> generator_record(Generation& generator);
Result<void> generator_use_threads(Generation& generator, int threads);
Result<void> generator_use_jobs(Generation& generator, realmgen_parallel_for parallel_for, void* host);
Recipe recipe_new();
Recipe recipe_copy(const Recipe& recipe);
void recipe_add_nation(Recipe& recipe, const NationRule& rule);
Result<void> recipe_add_settlement(Recipe& recipe, const SettlementRule& rule);
Result<void> recipe_add_site(Recipe& recipe, const SiteRule& rule);
void recipe_add_terrain_type(Recipe& recipe, const TerrainTypeRule& rule);
void recipe_add_edit(Recipe& recipe, const Edit& edit);
void recipe_clear_edits(Recipe& recipe);
std::string recipe_edited_hash(const Recipe& recipe);
Result<void> recipe_add_word(Recipe& recipe, std::optional<NationId> nation, WordList list, std::string_view word);
Result<void> recipe_set_heightmap(Recipe& recipe, int width, int height, std::span<const std::uint16_t> samples);
std::string recipe_heightmap_file(const Recipe& recipe);
Faults world_check(const World& world);
int faults_count(const Faults& faults);
Result<const realmgen_fault*> faults_get(const Faults& faults, int index);
Bytes world_save(const World& world, std::optional<std::span<const std::uint8_t>> host_data);
std::span<const std::uint8_t> bytes_get(const Bytes& bytes);
}  // namespace realmgen::capi

realmgen_status realmgen_tile_art_tileset(const realmgen_tile_art* tile_art, const realmgen_tileset** tileset,
                                          realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(tileset) && call.has(tile_art, "tile_art");
    if (!sound) return call.status();
    auto value = tile_art->value.tileset();
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *tileset = give(lend(kept, loans), 1, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_tile_art_tiles(const realmgen_tile_art* tile_art, const realmgen_area* area,
                                        const realmgen_tile_grid** tile_grid, realmgen_error* error) {
    Call call(error);
    Area area_given{};
    const bool sound = call.gives(tile_grid) && call.has(tile_art, "tile_art") && call.has(area, "area") &&
                       take(call, area, "area", area_given);
    if (!sound) return call.status();
    auto outcome = tile_art->value.tiles(area_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *tile_grid = give(lend(kept, loans), 1, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_tile_art_draw(const realmgen_tile_art* tile_art, const realmgen_area* area, double scale,
                                       const realmgen_picture** picture, realmgen_error* error) {
    Call call(error);
    Area area_given{};
    double scale_given{};
    const bool sound = call.gives(picture) && call.has(tile_art, "tile_art") && call.has(area, "area") &&
                       take(call, area, "area", area_given) && take(call, scale, "scale", scale_given);
    if (!sound) return call.status();
    auto outcome = tile_art->value.draw(area_given, scale_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *picture = give(lend(kept, loans), 1, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_battlefield_get_info(const realmgen_battlefield* battlefield,
                                              const realmgen_battlefield_info** battlefield_info,
                                              realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(battlefield_info) && call.has(battlefield, "battlefield");
    if (!sound) return call.status();
    auto value = &battlefield->info;
    *battlefield_info = value;
    return REALMGEN_OK;
}

realmgen_status realmgen_battlefield_get_structure(const realmgen_battlefield* battlefield, int32_t id,
                                                   const realmgen_structure** structure, realmgen_error* error) {
    Call call(error);
    int id_given{};
    const bool sound = call.gives(structure) && call.has(battlefield, "battlefield") && take(call, id, "id", id_given);
    if (!sound) return call.status();
    auto outcome = row(battlefield->structure_table, id_given, "structure");
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    *structure = value;
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_start(const realmgen_world* world, const char* const* keys, const char* const* values,
                                        int32_t count, realmgen_campaign** campaign, realmgen_error* error) {
    Call call(error);
    std::map<std::string, std::string> settings_given{};
    const bool sound =
        call.gives(campaign) && call.has(world, "world") && take(call, keys, values, count, "settings", settings_given);
    if (!sound) return call.status();
    auto outcome = Campaign::start(world->value, settings_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    if (campaign != nullptr) *campaign = new realmgen_campaign(std::move(value));
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_step(realmgen_campaign* campaign, int32_t hours, realmgen_events** events,
                                       realmgen_error* error) {
    Call call(error);
    int hours_given{1};
    const bool sound =
        Call::may_give(events) && call.has(campaign, "campaign") && take(call, hours, "hours", hours_given);
    if (!sound) return call.status();
    auto outcome = capi::campaign_step(*campaign, hours_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    if (events != nullptr) *events = new realmgen_events(std::move(value));
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_step_minutes(realmgen_campaign* campaign, int32_t minutes, realmgen_events** events,
                                               realmgen_error* error) {
    Call call(error);
    int minutes_given{1};
    const bool sound =
        Call::may_give(events) && call.has(campaign, "campaign") && take(call, minutes, "minutes", minutes_given);
    if (!sound) return call.status();
    auto outcome = capi::campaign_step_minutes(*campaign, minutes_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    if (events != nullptr) *events = new realmgen_events(std::move(value));
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_order(realmgen_campaign* campaign, const realmgen_order* order,
                                        realmgen_events** events, realmgen_error* error) {
    Call call(error);
    capi::OrderView order_given{};
    const bool sound = Call::may_give(events) && call.has(campaign, "campaign") && call.has(order, "order") &&
                       take(call, order, "order", order_given);
    if (!sound) return call.status();
    auto outcome = capi::campaign_order(*campaign, order_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    if (events != nullptr) *events = new realmgen_events(std::move(value));
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_edit(realmgen_campaign* campaign, const realmgen_edit* edit,
                                       const realmgen_edit_report** edit_report, realmgen_error* error) {
    Call call(error);
    Edit edit_given{};
    const bool sound = call.gives(edit_report) && call.has(campaign, "campaign") && call.has(edit, "edit") &&
                       take(call, edit, "edit", edit_given);
    if (!sound) return call.status();
    auto outcome = campaign->value.edit(edit_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    campaign->lent.forget();
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *edit_report = give(lend(kept, loans), 1, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_world(const realmgen_campaign* campaign, realmgen_world** world,
                                        realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(world) && call.has(campaign, "campaign");
    if (!sound) return call.status();
    auto value = campaign->value.world();
    if (world != nullptr) *world = new realmgen_world(std::move(value));
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_world_revision(const realmgen_campaign* campaign, int32_t* result,
                                                 realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(result) && call.has(campaign, "campaign");
    if (!sound) return call.status();
    auto value = campaign->value.world_revision();
    Loans loans;
    *result = mirror(value, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_minute(const realmgen_campaign* campaign, int32_t* result, realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(result) && call.has(campaign, "campaign");
    if (!sound) return call.status();
    auto value = campaign->value.minute();
    Loans loans;
    *result = mirror(value, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_season(const realmgen_campaign* campaign, int32_t day, const char** result,
                                         realmgen_error* error) {
    Call call(error);
    int day_given{};
    const bool sound = call.gives(result) && call.has(campaign, "campaign") && take(call, day, "day", day_given);
    if (!sound) return call.status();
    auto outcome = campaign->value.season(day_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *result = give(mirror(kept, loans), kept.size() + 1, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_hash(const realmgen_campaign* campaign, uint64_t* result, realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(result) && call.has(campaign, "campaign");
    if (!sound) return call.status();
    auto value = campaign->value.hash();
    Loans loans;
    *result = mirror(value, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_houses(const realmgen_campaign* campaign, const realmgen_house* const** result,
                                         int32_t* result_count, realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(result) && call.gives(result_count) && call.has(campaign, "campaign");
    if (!sound) return call.status();
    auto value = campaign->value.houses();
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *result_count = count_of(kept);
    *result = give(lend_each(kept, loans), *result_count, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_goods(const realmgen_campaign* campaign, const realmgen_good* const** result,
                                        int32_t* result_count, realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(result) && call.gives(result_count) && call.has(campaign, "campaign");
    if (!sound) return call.status();
    auto value = campaign->value.goods();
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *result_count = count_of(kept);
    *result = give(lend_each(kept, loans), *result_count, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_troop_types(const realmgen_campaign* campaign,
                                              const realmgen_troop_type* const** result, int32_t* result_count,
                                              realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(result) && call.gives(result_count) && call.has(campaign, "campaign");
    if (!sound) return call.status();
    auto value = campaign->value.troop_types();
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *result_count = count_of(kept);
    *result = give(lend_each(kept, loans), *result_count, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_trade_routes(const realmgen_campaign* campaign,
                                               const realmgen_trade_route* const** result, int32_t* result_count,
                                               realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(result) && call.gives(result_count) && call.has(campaign, "campaign");
    if (!sound) return call.status();
    auto value = campaign->value.trade_routes();
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *result_count = count_of(kept);
    *result = give(lend_each(kept, loans), *result_count, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_owner(const realmgen_campaign* campaign, int32_t x, int32_t y, int32_t* result,
                                        realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(result) && call.has(campaign, "campaign");
    if (!sound) return call.status();
    auto outcome = capi::campaign_owner(campaign->value, Point{x, y});
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    Loans loans;
    *result = mirror(value, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_army_path(const realmgen_campaign* campaign, int32_t army,
                                            const realmgen_point** result, int32_t* result_count,
                                            realmgen_error* error) {
    Call call(error);
    ArmyId army_given{};
    const bool sound = call.gives(result) && call.gives(result_count) && call.has(campaign, "campaign") &&
                       take(call, army, "army", army_given);
    if (!sound) return call.status();
    auto value = campaign->value.army_path(army_given);
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *result_count = count_of(kept);
    *result = give(lend_array(kept, loans), *result_count, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_cost_to_raise(const realmgen_campaign* campaign, int32_t nation,
                                                const realmgen_troops* troops, int64_t* result, realmgen_error* error) {
    Call call(error);
    NationId nation_given{};
    Troops troops_given{};
    const bool sound = call.gives(result) && call.has(campaign, "campaign") &&
                       take(call, nation, "nation", nation_given) && call.has(troops, "troops") &&
                       take(call, troops, "troops", troops_given);
    if (!sound) return call.status();
    auto value = campaign->value.cost_to_raise(nation_given, troops_given);
    Loans loans;
    *result = mirror(value, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_party(const realmgen_campaign* campaign, int32_t army, const realmgen_party** party,
                                        realmgen_error* error) {
    Call call(error);
    ArmyId army_given{};
    const bool sound = call.gives(party) && call.has(campaign, "campaign") && take(call, army, "army", army_given);
    if (!sound) return call.status();
    auto value = campaign->value.party(army_given);
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *party = give(lend(kept, loans), 1, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_services(const realmgen_campaign* campaign, int32_t party, int32_t settlement,
                                           const realmgen_services** services, realmgen_error* error) {
    Call call(error);
    ArmyId party_given{};
    SettlementId settlement_given{};
    const bool sound = call.gives(services) && call.has(campaign, "campaign") &&
                       take(call, party, "party", party_given) &&
                       take(call, settlement, "settlement", settlement_given);
    if (!sound) return call.status();
    auto outcome = campaign->value.services(party_given, settlement_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *services = give(lend(kept, loans), 1, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_contracts(const realmgen_campaign* campaign, const realmgen_contract* const** result,
                                            int32_t* result_count, realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(result) && call.gives(result_count) && call.has(campaign, "campaign");
    if (!sound) return call.status();
    auto value = campaign->value.contracts();
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *result_count = count_of(kept);
    *result = give(lend_each(kept, loans), *result_count, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_contracts_near(const realmgen_campaign* campaign, int32_t x, int32_t y, int32_t days,
                                                 const realmgen_contract* const** result, int32_t* result_count,
                                                 realmgen_error* error) {
    Call call(error);
    int days_given{7};
    const bool sound = call.gives(result) && call.gives(result_count) && call.has(campaign, "campaign") &&
                       take(call, days, "days", days_given);
    if (!sound) return call.status();
    auto outcome = campaign->value.contracts_near(Point{x, y}, days_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *result_count = count_of(kept);
    *result = give(lend_each(kept, loans), *result_count, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_encounter(const realmgen_campaign* campaign, int32_t army, int32_t other,
                                            const realmgen_encounter** encounter, realmgen_error* error) {
    Call call(error);
    ArmyId army_given{};
    ArmyId other_given{};
    const bool sound = call.gives(encounter) && call.has(campaign, "campaign") &&
                       take(call, army, "army", army_given) && take(call, other, "other", other_given);
    if (!sound) return call.status();
    auto outcome = campaign->value.encounter(army_given, other_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *encounter = give(lend(kept, loans), 1, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_forecast_assault(const realmgen_campaign* campaign, int32_t army, int32_t seat,
                                                   const realmgen_battle** battle, realmgen_error* error) {
    Call call(error);
    ArmyId army_given{};
    SettlementId seat_given{};
    const bool sound = call.gives(battle) && call.has(campaign, "campaign") && take(call, army, "army", army_given) &&
                       take(call, seat, "seat", seat_given);
    if (!sound) return call.status();
    auto outcome = campaign->value.forecast_assault(army_given, seat_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *battle = give(lend(kept, loans), 1, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_party_sight(const realmgen_campaign* campaign, int32_t party,
                                              const realmgen_area* area, const realmgen_sight** sight,
                                              realmgen_error* error) {
    Call call(error);
    ArmyId party_given{};
    std::optional<Area> area_given{};
    const bool sound = call.gives(sight) && call.has(campaign, "campaign") && take(call, party, "party", party_given) &&
                       take(call, area, "area", area_given);
    if (!sound) return call.status();
    auto outcome = campaign->value.party_sight(party_given, area_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *sight = give(lend(kept, loans), 1, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_nation_sight(const realmgen_campaign* campaign, int32_t nation,
                                               const realmgen_area* area, const realmgen_sight** sight,
                                               realmgen_error* error) {
    Call call(error);
    NationId nation_given{};
    std::optional<Area> area_given{};
    const bool sound = call.gives(sight) && call.has(campaign, "campaign") &&
                       take(call, nation, "nation", nation_given) && take(call, area, "area", area_given);
    if (!sound) return call.status();
    auto outcome = campaign->value.nation_sight(nation_given, area_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *sight = give(lend(kept, loans), 1, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_history(const realmgen_campaign* campaign, const realmgen_history** history,
                                          realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(history) && call.has(campaign, "campaign");
    if (!sound) return call.status();
    auto value = campaign->value.history();
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *history = give(lend(kept, loans), 1, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_owners_on(const realmgen_campaign* campaign, int32_t day, const int32_t** result,
                                            int32_t* result_count, realmgen_error* error) {
    Call call(error);
    int day_given{};
    const bool sound = call.gives(result) && call.gives(result_count) && call.has(campaign, "campaign") &&
                       take(call, day, "day", day_given);
    if (!sound) return call.status();
    auto value = campaign->value.owners_on(day_given);
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *result_count = count_of(kept);
    *result = give(lend_array(kept, loans), *result_count, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_world_on(const realmgen_campaign* campaign, int32_t day, realmgen_world** world,
                                           realmgen_error* error) {
    Call call(error);
    int day_given{};
    const bool sound = call.gives(world) && call.has(campaign, "campaign") && take(call, day, "day", day_given);
    if (!sound) return call.status();
    auto outcome = campaign->value.world_on(day_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    if (world != nullptr) *world = new realmgen_world(std::move(value));
    return REALMGEN_OK;
}

realmgen_status realmgen_editor_new(const realmgen_world* world, realmgen_editor** editor, realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(editor) && call.has(world, "world");
    if (!sound) return call.status();
    auto value = Editor(world->value);
    if (editor != nullptr) *editor = new realmgen_editor(std::move(value));
    return REALMGEN_OK;
}

realmgen_status realmgen_editor_apply(realmgen_editor* editor, const realmgen_edit* edit,
                                      const realmgen_edit_report** edit_report, realmgen_error* error) {
    Call call(error);
    Edit edit_given{};
    const bool sound = call.gives(edit_report) && call.has(editor, "editor") && call.has(edit, "edit") &&
                       take(call, edit, "edit", edit_given);
    if (!sound) return call.status();
    auto outcome = editor->value.apply(edit_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    editor->lent.forget();
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *edit_report = give(lend(kept, loans), 1, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_editor_undo(realmgen_editor* editor, const realmgen_edit_report** edit_report,
                                     realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(edit_report) && call.has(editor, "editor");
    if (!sound) return call.status();
    auto outcome = editor->value.undo();
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    editor->lent.forget();
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *edit_report = give(lend(kept, loans), 1, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_editor_redo(realmgen_editor* editor, const realmgen_edit_report** edit_report,
                                     realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(edit_report) && call.has(editor, "editor");
    if (!sound) return call.status();
    auto outcome = editor->value.redo();
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    editor->lent.forget();
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *edit_report = give(lend(kept, loans), 1, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_editor_undo_steps(const realmgen_editor* editor, int32_t* result, realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(result) && call.has(editor, "editor");
    if (!sound) return call.status();
    auto value = editor->value.undo_steps();
    Loans loans;
    *result = mirror(value, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_editor_redo_steps(const realmgen_editor* editor, int32_t* result, realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(result) && call.has(editor, "editor");
    if (!sound) return call.status();
    auto value = editor->value.redo_steps();
    Loans loans;
    *result = mirror(value, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_editor_world(const realmgen_editor* editor, realmgen_world** world, realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(world) && call.has(editor, "editor");
    if (!sound) return call.status();
    auto value = editor->value.world();
    if (world != nullptr) *world = new realmgen_world(std::move(value));
    return REALMGEN_OK;
}

realmgen_status realmgen_generator_step(realmgen_generator* generator, realmgen_error* error) {
    Call call(error);
    const bool sound = call.has(generator, "generator");
    if (!sound) return call.status();
    auto outcome = capi::generator_step(generator->value);
    if (!call.succeeded(outcome)) return call.status();
    return REALMGEN_OK;
}

realmgen_status realmgen_generator_finish(realmgen_generator* generator, realmgen_world** world,
                                          realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(world) && call.has(generator, "generator");
    if (!sound) return call.status();
    auto outcome = capi::generator_finish(generator->value);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    if (world != nullptr) *world = new realmgen_world(std::move(value));
    return REALMGEN_OK;
}

realmgen_status realmgen_hex_map_width(const realmgen_hex_map* hex_map, int32_t* result, realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(result) && call.has(hex_map, "hex_map");
    if (!sound) return call.status();
    auto value = hex_map->value.width();
    Loans loans;
    *result = mirror(value, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_hex_map_height(const realmgen_hex_map* hex_map, int32_t* result, realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(result) && call.has(hex_map, "hex_map");
    if (!sound) return call.status();
    auto value = hex_map->value.height();
    Loans loans;
    *result = mirror(value, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_hex_map_hash(const realmgen_hex_map* hex_map, uint64_t* result, realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(result) && call.has(hex_map, "hex_map");
    if (!sound) return call.status();
    auto value = hex_map->value.hash();
    Loans loans;
    *result = mirror(value, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_hex_map_layers(const realmgen_hex_map* hex_map, const realmgen_hex_layers** hex_layers,
                                        realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(hex_layers) && call.has(hex_map, "hex_map");
    if (!sound) return call.status();
    auto value = hex_map->value.layers();
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *hex_layers = give(lend(kept, loans), 1, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_hex_map_terrain_types(const realmgen_hex_map* hex_map,
                                               const realmgen_terrain_type* const** result, int32_t* result_count,
                                               realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(result) && call.gives(result_count) && call.has(hex_map, "hex_map");
    if (!sound) return call.status();
    auto value = hex_map->value.terrain_types();
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *result_count = count_of(kept);
    *result = give(lend_each(kept, loans), *result_count, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_hex_map_settlement_hexes(const realmgen_hex_map* hex_map, const realmgen_point** result,
                                                  int32_t* result_count, realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(result) && call.gives(result_count) && call.has(hex_map, "hex_map");
    if (!sound) return call.status();
    auto value = hex_map->value.settlement_hexes();
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *result_count = count_of(kept);
    *result = give(lend_array(kept, loans), *result_count, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_hex_map_site_hexes(const realmgen_hex_map* hex_map, const realmgen_point** result,
                                            int32_t* result_count, realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(result) && call.gives(result_count) && call.has(hex_map, "hex_map");
    if (!sound) return call.status();
    auto value = hex_map->value.site_hexes();
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *result_count = count_of(kept);
    *result = give(lend_array(kept, loans), *result_count, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_hex_map_attackers(const realmgen_hex_map* hex_map, const realmgen_point** result,
                                           int32_t* result_count, realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(result) && call.gives(result_count) && call.has(hex_map, "hex_map");
    if (!sound) return call.status();
    auto value = hex_map->value.attackers();
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *result_count = count_of(kept);
    *result = give(lend_array(kept, loans), *result_count, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_hex_map_defenders(const realmgen_hex_map* hex_map, const realmgen_point** result,
                                           int32_t* result_count, realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(result) && call.gives(result_count) && call.has(hex_map, "hex_map");
    if (!sound) return call.status();
    auto value = hex_map->value.defenders();
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *result_count = count_of(kept);
    *result = give(lend_array(kept, loans), *result_count, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_hex_map_hex(const realmgen_hex_map* hex_map, int32_t x, int32_t y, const realmgen_hex** hex,
                                     realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(hex) && call.has(hex_map, "hex_map");
    if (!sound) return call.status();
    auto outcome = hex_map->value.hex(Point{x, y});
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *hex = give(lend(kept, loans), 1, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_hex_map_neighbors(const realmgen_hex_map* hex_map, int32_t x, int32_t y,
                                           const realmgen_point** result, int32_t* result_count,
                                           realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(result) && call.gives(result_count) && call.has(hex_map, "hex_map");
    if (!sound) return call.status();
    auto outcome = hex_map->value.neighbors(Point{x, y});
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *result_count = count_of(kept);
    *result = give(lend_array(kept, loans), *result_count, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_hex_map_distance(const realmgen_hex_map* hex_map, int32_t from_x, int32_t from_y, int32_t to_x,
                                          int32_t to_y, int32_t* result, realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(result) && call.has(hex_map, "hex_map");
    if (!sound) return call.status();
    auto outcome = hex_map->value.distance(Point{from_x, from_y}, Point{to_x, to_y});
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    Loans loans;
    *result = mirror(value, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_hex_map_find_path(const realmgen_hex_map* hex_map, int32_t from_x, int32_t from_y,
                                           int32_t to_x, int32_t to_y, const realmgen_path** path,
                                           realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(path) && call.has(hex_map, "hex_map");
    if (!sound) return call.status();
    auto outcome = hex_map->value.find_path(Point{from_x, from_y}, Point{to_x, to_y});
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *path = give(lend(kept, loans), 1, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_hex_map_hex_of_tile(const realmgen_hex_map* hex_map, int32_t x, int32_t y,
                                             const realmgen_point** point, realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(point) && call.has(hex_map, "hex_map");
    if (!sound) return call.status();
    auto outcome = hex_map->value.hex_of_tile(Point{x, y});
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *point = give(lend(kept, loans), 1, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_pathfinder_new(const realmgen_world* world, realmgen_pathfinder** pathfinder,
                                        realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(pathfinder) && call.has(world, "world");
    if (!sound) return call.status();
    auto value = Pathfinder(world->value);
    if (pathfinder != nullptr) *pathfinder = new realmgen_pathfinder(std::move(value));
    return REALMGEN_OK;
}

realmgen_status realmgen_pathfinder_find(realmgen_pathfinder* pathfinder, int32_t from_x, int32_t from_y, int32_t to_x,
                                         int32_t to_y, const realmgen_path** path, realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(path) && call.has(pathfinder, "pathfinder");
    if (!sound) return call.status();
    auto outcome = capi::pathfinder_find(*pathfinder, Point{from_x, from_y}, Point{to_x, to_y});
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    *path = value;
    return REALMGEN_OK;
}

realmgen_status realmgen_recipe_set(realmgen_recipe* recipe, const char* key, const char* value,
                                    realmgen_error* error) {
    Call call(error);
    std::string_view key_given{};
    std::string_view value_given{};
    const bool sound = call.has(recipe, "recipe") && call.has(key, "key") && take(call, key, "key", key_given) &&
                       call.has(value, "value") && take(call, value, "value", value_given);
    if (!sound) return call.status();
    auto outcome = recipe->value.set(key_given, value_given);
    if (!call.succeeded(outcome)) return call.status();
    recipe->lent.forget();
    return REALMGEN_OK;
}

realmgen_status realmgen_recipe_get(realmgen_recipe* recipe, const char* key, const char** result,
                                    realmgen_error* error) {
    Call call(error);
    std::string_view key_given{};
    const bool sound =
        call.gives(result) && call.has(recipe, "recipe") && call.has(key, "key") && take(call, key, "key", key_given);
    if (!sound) return call.status();
    auto outcome = capi::recipe_get(*recipe, key_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    *result = value;
    return REALMGEN_OK;
}

realmgen_status realmgen_recipe_why_unused(const realmgen_recipe* recipe, const char* key, const char** result,
                                           realmgen_error* error) {
    Call call(error);
    std::string_view key_given{};
    const bool sound =
        call.gives(result) && call.has(recipe, "recipe") && call.has(key, "key") && take(call, key, "key", key_given);
    if (!sound) return call.status();
    auto outcome = recipe->value.why_unused(key_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *result = give(mirror(kept, loans), kept.size() + 1, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_world_recipe(const realmgen_world* world, realmgen_recipe** recipe, realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(recipe) && call.has(world, "world");
    if (!sound) return call.status();
    auto value = world->value.recipe();
    if (recipe != nullptr) *recipe = new realmgen_recipe(std::move(value));
    return REALMGEN_OK;
}

realmgen_status realmgen_world_hash(const realmgen_world* world, uint64_t* result, realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(result) && call.has(world, "world");
    if (!sound) return call.status();
    auto value = world->value.hash();
    Loans loans;
    *result = mirror(value, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_world_sea_level(const realmgen_world* world, int32_t* result, realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(result) && call.has(world, "world");
    if (!sound) return call.status();
    auto value = world->value.sea_level();
    Loans loans;
    *result = mirror(value, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_world_tile(const realmgen_world* world, int32_t x, int32_t y, realmgen_tile* tile,
                                    realmgen_error* error) {
    Call call(error);
    const bool sound = call.form(tile, "tile") && call.has(world, "world");
    if (!sound) return call.status();
    auto outcome = capi::world_tile(world->value, Point{x, y});
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    Loans loans;
    fill_form(mirror(value, loans), *tile);
    return REALMGEN_OK;
}

realmgen_status realmgen_world_nearest_settlement(const realmgen_world* world, int32_t x, int32_t y, int32_t* result,
                                                  realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(result) && call.has(world, "world");
    if (!sound) return call.status();
    auto outcome = capi::world_nearest_settlement(world->value, Point{x, y});
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    Loans loans;
    *result = mirror(value, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_world_get_info(const realmgen_world* world, const realmgen_world_info** world_info,
                                        realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(world_info) && call.has(world, "world");
    if (!sound) return call.status();
    auto value = &world->info;
    *world_info = value;
    return REALMGEN_OK;
}

realmgen_status realmgen_world_get_terrain_type(const realmgen_world* world, int32_t id,
                                                const realmgen_terrain_type** terrain_type, realmgen_error* error) {
    Call call(error);
    int id_given{};
    const bool sound = call.gives(terrain_type) && call.has(world, "world") && take(call, id, "id", id_given);
    if (!sound) return call.status();
    auto outcome = row(world->terrain_type_table, id_given, "terrain type");
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    *terrain_type = value;
    return REALMGEN_OK;
}

realmgen_status realmgen_world_get_nation(const realmgen_world* world, int32_t id, const realmgen_nation** nation,
                                          realmgen_error* error) {
    Call call(error);
    int id_given{};
    const bool sound = call.gives(nation) && call.has(world, "world") && take(call, id, "id", id_given);
    if (!sound) return call.status();
    auto outcome = row(world->nation_table, id_given, "nation");
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    *nation = value;
    return REALMGEN_OK;
}

realmgen_status realmgen_world_get_settlement(const realmgen_world* world, int32_t id,
                                              const realmgen_settlement** settlement, realmgen_error* error) {
    Call call(error);
    int id_given{};
    const bool sound = call.gives(settlement) && call.has(world, "world") && take(call, id, "id", id_given);
    if (!sound) return call.status();
    auto outcome = row(world->settlement_table, id_given, "settlement");
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    *settlement = value;
    return REALMGEN_OK;
}

realmgen_status realmgen_world_get_site(const realmgen_world* world, int32_t id, const realmgen_site** site,
                                        realmgen_error* error) {
    Call call(error);
    int id_given{};
    const bool sound = call.gives(site) && call.has(world, "world") && take(call, id, "id", id_given);
    if (!sound) return call.status();
    auto outcome = row(world->site_table, id_given, "site");
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    *site = value;
    return REALMGEN_OK;
}

realmgen_status realmgen_world_get_region(const realmgen_world* world, int32_t id, const realmgen_region** region,
                                          realmgen_error* error) {
    Call call(error);
    int id_given{};
    const bool sound = call.gives(region) && call.has(world, "world") && take(call, id, "id", id_given);
    if (!sound) return call.status();
    auto outcome = row(world->region_table, id_given, "region");
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    *region = value;
    return REALMGEN_OK;
}

realmgen_status realmgen_world_get_route(const realmgen_world* world, int32_t id, const realmgen_route** route,
                                         realmgen_error* error) {
    Call call(error);
    int id_given{};
    const bool sound = call.gives(route) && call.has(world, "world") && take(call, id, "id", id_given);
    if (!sound) return call.status();
    auto outcome = row(world->route_table, id_given, "route");
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    *route = value;
    return REALMGEN_OK;
}

realmgen_status realmgen_world_get_river(const realmgen_world* world, int32_t id, const realmgen_river** river,
                                         realmgen_error* error) {
    Call call(error);
    int id_given{};
    const bool sound = call.gives(river) && call.has(world, "world") && take(call, id, "id", id_given);
    if (!sound) return call.status();
    auto outcome = row(world->river_table, id_given, "river");
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    *river = value;
    return REALMGEN_OK;
}

realmgen_status realmgen_world_get_feature(const realmgen_world* world, int32_t id, const realmgen_feature** feature,
                                           realmgen_error* error) {
    Call call(error);
    int id_given{};
    const bool sound = call.gives(feature) && call.has(world, "world") && take(call, id, "id", id_given);
    if (!sound) return call.status();
    auto outcome = row(world->feature_table, id_given, "feature");
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    *feature = value;
    return REALMGEN_OK;
}

realmgen_status realmgen_world_get_carved_tile(const realmgen_world* world, int32_t id,
                                               const realmgen_carved_tile** carved_tile, realmgen_error* error) {
    Call call(error);
    int id_given{};
    const bool sound = call.gives(carved_tile) && call.has(world, "world") && take(call, id, "id", id_given);
    if (!sound) return call.status();
    auto outcome = row(world->carved_tile_table, id_given, "carved tile");
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    *carved_tile = value;
    return REALMGEN_OK;
}

realmgen_status realmgen_world_get_concession(const realmgen_world* world, int32_t id,
                                              const realmgen_concession** concession, realmgen_error* error) {
    Call call(error);
    int id_given{};
    const bool sound = call.gives(concession) && call.has(world, "world") && take(call, id, "id", id_given);
    if (!sound) return call.status();
    auto outcome = row(world->concession_table, id_given, "concession");
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    *concession = value;
    return REALMGEN_OK;
}

realmgen_status realmgen_world_get_recorded_step(const realmgen_world* world, int32_t id,
                                                 const realmgen_recorded_step** recorded_step, realmgen_error* error) {
    Call call(error);
    int id_given{};
    const bool sound = call.gives(recorded_step) && call.has(world, "world") && take(call, id, "id", id_given);
    if (!sound) return call.status();
    auto outcome = row(world->recorded_step_table, id_given, "recorded step");
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    *recorded_step = value;
    return REALMGEN_OK;
}

realmgen_status realmgen_world_tile_art(const realmgen_world* world, realmgen_tile_art** tile_art,
                                        realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(tile_art) && call.has(world, "world");
    if (!sound) return call.status();
    auto value = realmgen::tile_art(world->value);
    if (tile_art != nullptr) *tile_art = new realmgen_tile_art(std::move(value));
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_tile_art(const realmgen_campaign* campaign, realmgen_tile_art** tile_art,
                                           realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(tile_art) && call.has(campaign, "campaign");
    if (!sound) return call.status();
    auto value = realmgen::tile_art(campaign->value);
    if (tile_art != nullptr) *tile_art = new realmgen_tile_art(std::move(value));
    return REALMGEN_OK;
}

realmgen_status realmgen_battlefield_tile_art(const realmgen_battlefield* battlefield, realmgen_tile_art** tile_art,
                                              realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(tile_art) && call.has(battlefield, "battlefield");
    if (!sound) return call.status();
    auto value = realmgen::tile_art(battlefield->value);
    if (tile_art != nullptr) *tile_art = new realmgen_tile_art(std::move(value));
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_draw_arms(const realmgen_campaign* campaign, int32_t house, int32_t height,
                                            const realmgen_picture** picture, realmgen_error* error) {
    Call call(error);
    HouseId house_given{};
    int height_given{};
    const bool sound = call.gives(picture) && call.has(campaign, "campaign") &&
                       take(call, house, "house", house_given) && take(call, height, "height", height_given);
    if (!sound) return call.status();
    auto outcome = realmgen::draw_arms(campaign->value, house_given, height_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *picture = give(lend(kept, loans), 1, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_world_labels(const realmgen_world* world, const realmgen_map_label* const** result,
                                      int32_t* result_count, realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(result) && call.gives(result_count) && call.has(world, "world");
    if (!sound) return call.status();
    auto value = realmgen::labels(world->value);
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *result_count = count_of(kept);
    *result = give(lend_each(kept, loans), *result_count, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_labels(const realmgen_campaign* campaign, int32_t day,
                                         const realmgen_map_label* const** result, int32_t* result_count,
                                         realmgen_error* error) {
    Call call(error);
    std::optional<int> day_given{};
    const bool sound = call.gives(result) && call.gives(result_count) && call.has(campaign, "campaign") &&
                       take(call, day, "day", day_given);
    if (!sound) return call.status();
    auto value = realmgen::labels(campaign->value, day_given);
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *result_count = count_of(kept);
    *result = give(lend_each(kept, loans), *result_count, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_world_battlefield(const realmgen_world* world, int32_t x, int32_t y,
                                           const realmgen_battlefield_options* options,
                                           realmgen_battlefield** battlefield, realmgen_error* error) {
    Call call(error);
    BattlefieldOptions options_given{};
    const bool sound =
        call.gives(battlefield) && call.has(world, "world") && take(call, options, "options", options_given);
    if (!sound) return call.status();
    auto outcome = realmgen::make_battlefield(world->value, Point{x, y}, options_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    if (battlefield != nullptr) *battlefield = new realmgen_battlefield(std::move(value));
    return REALMGEN_OK;
}

realmgen_status realmgen_world_hexes(const realmgen_world* world, const realmgen_hex_options* options,
                                     realmgen_hex_map** hex_map, realmgen_error* error) {
    Call call(error);
    HexOptions options_given{};
    const bool sound = call.gives(hex_map) && call.has(world, "world") && take(call, options, "options", options_given);
    if (!sound) return call.status();
    auto outcome = realmgen::make_hexes(world->value, options_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    if (hex_map != nullptr) *hex_map = new realmgen_hex_map(std::move(value));
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_hexes(const realmgen_campaign* campaign, const realmgen_hex_options* options,
                                        realmgen_hex_map** hex_map, realmgen_error* error) {
    Call call(error);
    HexOptions options_given{};
    const bool sound =
        call.gives(hex_map) && call.has(campaign, "campaign") && take(call, options, "options", options_given);
    if (!sound) return call.status();
    auto outcome = realmgen::make_hexes(campaign->value, options_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    if (hex_map != nullptr) *hex_map = new realmgen_hex_map(std::move(value));
    return REALMGEN_OK;
}

realmgen_status realmgen_battlefield_hexes(const realmgen_battlefield* battlefield, const realmgen_hex_options* options,
                                           realmgen_hex_map** hex_map, realmgen_error* error) {
    Call call(error);
    HexOptions options_given{};
    const bool sound =
        call.gives(hex_map) && call.has(battlefield, "battlefield") && take(call, options, "options", options_given);
    if (!sound) return call.status();
    auto outcome = realmgen::make_hexes(battlefield->value, options_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    if (hex_map != nullptr) *hex_map = new realmgen_hex_map(std::move(value));
    return REALMGEN_OK;
}

realmgen_status realmgen_recipe_validate(const realmgen_recipe* recipe, realmgen_error* error) {
    Call call(error);
    const bool sound = call.has(recipe, "recipe");
    if (!sound) return call.status();
    auto outcome = realmgen::validate(recipe->value);
    if (!call.succeeded(outcome)) return call.status();
    return REALMGEN_OK;
}

realmgen_status realmgen_world_load(const void* bytes, size_t bytes_size, realmgen_world** world,
                                    realmgen_error* error) {
    Call call(error);
    std::span<const std::uint8_t> bytes_given{};
    const bool sound = call.gives(world) && take(call, bytes, bytes_size, "bytes", bytes_given);
    if (!sound) return call.status();
    auto outcome = realmgen::load_world(bytes_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    if (world != nullptr) *world = new realmgen_world(std::move(value));
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_load(const void* bytes, size_t bytes_size, realmgen_campaign** campaign,
                                       realmgen_error* error) {
    Call call(error);
    std::span<const std::uint8_t> bytes_given{};
    const bool sound = call.gives(campaign) && take(call, bytes, bytes_size, "bytes", bytes_given);
    if (!sound) return call.status();
    auto outcome = realmgen::load_campaign(bytes_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    if (campaign != nullptr) *campaign = new realmgen_campaign(std::move(value));
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_resume(const realmgen_world* world, realmgen_campaign** campaign,
                                         realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(campaign) && call.has(world, "world");
    if (!sound) return call.status();
    auto outcome = realmgen::resume_campaign(world->value);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    if (campaign != nullptr) *campaign = new realmgen_campaign(std::move(value));
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_copy(const realmgen_campaign* campaign, realmgen_campaign** result,
                                       realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(result) && call.has(campaign, "campaign");
    if (!sound) return call.status();
    auto value = capi::campaign_copy(campaign->value);
    if (result != nullptr) *result = new realmgen_campaign(std::move(value));
    return REALMGEN_OK;
}

realmgen_status realmgen_events_count(const realmgen_events* events, int32_t* result, realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(result) && call.has(events, "events");
    if (!sound) return call.status();
    auto value = capi::events_count(events->value);
    Loans loans;
    *result = mirror(value, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_events_get(const realmgen_events* events, int32_t index, const realmgen_event** event,
                                    realmgen_error* error) {
    Call call(error);
    int index_given{};
    const bool sound = call.gives(event) && call.has(events, "events") && take(call, index, "index", index_given);
    if (!sound) return call.status();
    auto outcome = capi::events_get(events->value, index_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    *event = value;
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_battlefield(const realmgen_campaign* campaign, int32_t size,
                                              realmgen_battlefield** battlefield, realmgen_error* error) {
    Call call(error);
    std::optional<int> size_given{};
    const bool sound =
        call.gives(battlefield) && call.has(campaign, "campaign") && take(call, size, "size", size_given);
    if (!sound) return call.status();
    auto outcome = capi::campaign_battlefield(campaign->value, size_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    if (battlefield != nullptr) *battlefield = new realmgen_battlefield(std::move(value));
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_battlefield_at(const realmgen_campaign* campaign, int32_t x, int32_t y,
                                                 const realmgen_battlefield_options* options,
                                                 realmgen_battlefield** battlefield, realmgen_error* error) {
    Call call(error);
    BattlefieldOptions options_given{};
    const bool sound =
        call.gives(battlefield) && call.has(campaign, "campaign") && take(call, options, "options", options_given);
    if (!sound) return call.status();
    auto outcome = capi::campaign_battlefield_at(campaign->value, Point{x, y}, options_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    if (battlefield != nullptr) *battlefield = new realmgen_battlefield(std::move(value));
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_save(const realmgen_campaign* campaign, const void* host_data, size_t host_data_size,
                                       realmgen_bytes** bytes, realmgen_error* error) {
    Call call(error);
    std::optional<std::span<const std::uint8_t>> host_data_given{};
    const bool sound = call.gives(bytes) && call.has(campaign, "campaign") &&
                       take(call, host_data, host_data_size, "host_data", host_data_given);
    if (!sound) return call.status();
    auto value = capi::campaign_save(campaign->value, host_data_given);
    if (bytes != nullptr) *bytes = new realmgen_bytes(std::move(value));
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_get_info(realmgen_campaign* campaign, const realmgen_campaign_info** campaign_info,
                                           realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(campaign_info) && call.has(campaign, "campaign");
    if (!sound) return call.status();
    auto value = capi::campaign_get_info(*campaign);
    *campaign_info = value;
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_get_realm(realmgen_campaign* campaign, int32_t id, const realmgen_realm** realm,
                                            realmgen_error* error) {
    Call call(error);
    NationId id_given{};
    const bool sound = call.gives(realm) && call.has(campaign, "campaign") && take(call, id, "id", id_given);
    if (!sound) return call.status();
    auto outcome = capi::campaign_get_realm(*campaign, id_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    *realm = value;
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_get_holding(realmgen_campaign* campaign, int32_t id, const realmgen_holding** holding,
                                              realmgen_error* error) {
    Call call(error);
    SettlementId id_given{};
    const bool sound = call.gives(holding) && call.has(campaign, "campaign") && take(call, id, "id", id_given);
    if (!sound) return call.status();
    auto outcome = capi::campaign_get_holding(*campaign, id_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    *holding = value;
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_get_commander(realmgen_campaign* campaign, int32_t id,
                                                const realmgen_commander** commander, realmgen_error* error) {
    Call call(error);
    CommanderId id_given{};
    const bool sound = call.gives(commander) && call.has(campaign, "campaign") && take(call, id, "id", id_given);
    if (!sound) return call.status();
    auto outcome = capi::campaign_get_commander(*campaign, id_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    *commander = value;
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_get_army(realmgen_campaign* campaign, int32_t index, const realmgen_army** army,
                                           realmgen_error* error) {
    Call call(error);
    int index_given{};
    const bool sound = call.gives(army) && call.has(campaign, "campaign") && take(call, index, "index", index_given);
    if (!sound) return call.status();
    auto outcome = capi::campaign_get_army(*campaign, index_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    *army = value;
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_find_army(realmgen_campaign* campaign, int32_t id, const realmgen_army** army,
                                            realmgen_error* error) {
    Call call(error);
    ArmyId id_given{};
    const bool sound = call.gives(army) && call.has(campaign, "campaign") && take(call, id, "id", id_given);
    if (!sound) return call.status();
    auto outcome = capi::campaign_find_army(*campaign, id_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    *army = value.value_or(nullptr);
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_get_relation(realmgen_campaign* campaign, int32_t nation, int32_t other_nation,
                                               const realmgen_relation** relation, realmgen_error* error) {
    Call call(error);
    NationId nation_given{};
    NationId other_nation_given{};
    const bool sound = call.gives(relation) && call.has(campaign, "campaign") &&
                       take(call, nation, "nation", nation_given) &&
                       take(call, other_nation, "other_nation", other_nation_given);
    if (!sound) return call.status();
    auto outcome = capi::campaign_get_relation(*campaign, nation_given, other_nation_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    *relation = value;
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_get_sighting(realmgen_campaign* campaign, int32_t nation, int32_t index,
                                               const realmgen_sighting** sighting, realmgen_error* error) {
    Call call(error);
    NationId nation_given{};
    int index_given{};
    const bool sound = call.gives(sighting) && call.has(campaign, "campaign") &&
                       take(call, nation, "nation", nation_given) && take(call, index, "index", index_given);
    if (!sound) return call.status();
    auto outcome = capi::campaign_get_sighting(*campaign, nation_given, index_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    *sighting = value;
    return REALMGEN_OK;
}

realmgen_status realmgen_get_info(const realmgen_library_info** library_info, realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(library_info);
    if (!sound) return call.status();
    auto value = capi::get_info();
    *library_info = value;
    return REALMGEN_OK;
}

realmgen_status realmgen_get_preset(int32_t index, const realmgen_preset** preset, realmgen_error* error) {
    Call call(error);
    int index_given{};
    const bool sound = call.gives(preset) && take(call, index, "index", index_given);
    if (!sound) return call.status();
    auto outcome = capi::get_preset(index_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    *preset = value;
    return REALMGEN_OK;
}

realmgen_status realmgen_get_setting(int32_t index, const realmgen_setting** setting, realmgen_error* error) {
    Call call(error);
    int index_given{};
    const bool sound = call.gives(setting) && take(call, index, "index", index_given);
    if (!sound) return call.status();
    auto outcome = capi::get_setting(index_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    *setting = value;
    return REALMGEN_OK;
}

realmgen_status realmgen_get_campaign_setting(int32_t index, const realmgen_setting** setting, realmgen_error* error) {
    Call call(error);
    int index_given{};
    const bool sound = call.gives(setting) && take(call, index, "index", index_given);
    if (!sound) return call.status();
    auto outcome = capi::get_campaign_setting(index_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    *setting = value;
    return REALMGEN_OK;
}

realmgen_status realmgen_get_field_terrain_type(int32_t index, const realmgen_field_terrain_type** field_terrain_type,
                                                realmgen_error* error) {
    Call call(error);
    int index_given{};
    const bool sound = call.gives(field_terrain_type) && take(call, index, "index", index_given);
    if (!sound) return call.status();
    auto outcome = capi::get_field_terrain_type(index_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    *field_terrain_type = value;
    return REALMGEN_OK;
}

realmgen_status realmgen_generate(const realmgen_recipe* recipe, realmgen_world** world, realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(world) && call.has(recipe, "recipe");
    if (!sound) return call.status();
    auto outcome = capi::generate(recipe->value);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    if (world != nullptr) *world = new realmgen_world(std::move(value));
    return REALMGEN_OK;
}

realmgen_status realmgen_generator_new(const realmgen_recipe* recipe, realmgen_generator** generator,
                                       realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(generator) && call.has(recipe, "recipe");
    if (!sound) return call.status();
    auto outcome = capi::generator_new(recipe->value);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    if (generator != nullptr) *generator = new realmgen_generator(std::move(value));
    return REALMGEN_OK;
}

realmgen_status realmgen_generator_get_progress(const realmgen_generator* generator, const realmgen_progress** progress,
                                                realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(progress) && call.has(generator, "generator");
    if (!sound) return call.status();
    auto value = capi::generator_get_progress(generator->value);
    *progress = value;
    return REALMGEN_OK;
}

realmgen_status realmgen_generator_record(realmgen_generator* generator, realmgen_error* error) {
    Call call(error);
    const bool sound = call.has(generator, "generator");
    if (!sound) return call.status();
    auto outcome = capi::generator_record(generator->value);
    if (!call.succeeded(outcome)) return call.status();
    return REALMGEN_OK;
}

realmgen_status realmgen_generator_use_threads(realmgen_generator* generator, int32_t threads, realmgen_error* error) {
    Call call(error);
    int threads_given{};
    const bool sound = call.has(generator, "generator") && take(call, threads, "threads", threads_given);
    if (!sound) return call.status();
    auto outcome = capi::generator_use_threads(generator->value, threads_given);
    if (!call.succeeded(outcome)) return call.status();
    return REALMGEN_OK;
}

realmgen_status realmgen_generator_use_jobs(realmgen_generator* generator, realmgen_parallel_for parallel_for,
                                            void* host, realmgen_error* error) {
    Call call(error);
    const bool sound = call.has(generator, "generator");
    if (!sound) return call.status();
    auto outcome = capi::generator_use_jobs(generator->value, parallel_for, host);
    if (!call.succeeded(outcome)) return call.status();
    return REALMGEN_OK;
}

realmgen_status realmgen_recipe_new(realmgen_recipe** recipe, realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(recipe);
    if (!sound) return call.status();
    auto value = capi::recipe_new();
    if (recipe != nullptr) *recipe = new realmgen_recipe(std::move(value));
    return REALMGEN_OK;
}

realmgen_status realmgen_recipe_copy(const realmgen_recipe* recipe, realmgen_recipe** result, realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(result) && call.has(recipe, "recipe");
    if (!sound) return call.status();
    auto value = capi::recipe_copy(recipe->value);
    if (result != nullptr) *result = new realmgen_recipe(std::move(value));
    return REALMGEN_OK;
}

realmgen_status realmgen_recipe_add_nation(realmgen_recipe* recipe, const realmgen_nation_rule* rule,
                                           realmgen_error* error) {
    Call call(error);
    NationRule rule_given{};
    const bool sound = call.has(recipe, "recipe") && call.has(rule, "rule") && take(call, rule, "rule", rule_given);
    if (!sound) return call.status();
    capi::recipe_add_nation(recipe->value, rule_given);
    return REALMGEN_OK;
}

realmgen_status realmgen_recipe_add_settlement(realmgen_recipe* recipe, const realmgen_settlement_rule* rule,
                                               realmgen_error* error) {
    Call call(error);
    SettlementRule rule_given{};
    const bool sound = call.has(recipe, "recipe") && call.has(rule, "rule") && take(call, rule, "rule", rule_given);
    if (!sound) return call.status();
    auto outcome = capi::recipe_add_settlement(recipe->value, rule_given);
    if (!call.succeeded(outcome)) return call.status();
    return REALMGEN_OK;
}

realmgen_status realmgen_recipe_add_site(realmgen_recipe* recipe, const realmgen_site_rule* rule,
                                         realmgen_error* error) {
    Call call(error);
    SiteRule rule_given{};
    const bool sound = call.has(recipe, "recipe") && call.has(rule, "rule") && take(call, rule, "rule", rule_given);
    if (!sound) return call.status();
    auto outcome = capi::recipe_add_site(recipe->value, rule_given);
    if (!call.succeeded(outcome)) return call.status();
    return REALMGEN_OK;
}

realmgen_status realmgen_recipe_add_terrain_type(realmgen_recipe* recipe, const realmgen_terrain_type_rule* rule,
                                                 realmgen_error* error) {
    Call call(error);
    TerrainTypeRule rule_given{};
    const bool sound = call.has(recipe, "recipe") && call.has(rule, "rule") && take(call, rule, "rule", rule_given);
    if (!sound) return call.status();
    capi::recipe_add_terrain_type(recipe->value, rule_given);
    return REALMGEN_OK;
}

realmgen_status realmgen_recipe_add_edit(realmgen_recipe* recipe, const realmgen_edit* edit, realmgen_error* error) {
    Call call(error);
    Edit edit_given{};
    const bool sound = call.has(recipe, "recipe") && call.has(edit, "edit") && take(call, edit, "edit", edit_given);
    if (!sound) return call.status();
    capi::recipe_add_edit(recipe->value, edit_given);
    return REALMGEN_OK;
}

realmgen_status realmgen_recipe_clear_edits(realmgen_recipe* recipe, realmgen_error* error) {
    Call call(error);
    const bool sound = call.has(recipe, "recipe");
    if (!sound) return call.status();
    capi::recipe_clear_edits(recipe->value);
    return REALMGEN_OK;
}

realmgen_status realmgen_recipe_edited_hash(const realmgen_recipe* recipe, const char** result, realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(result) && call.has(recipe, "recipe");
    if (!sound) return call.status();
    auto value = capi::recipe_edited_hash(recipe->value);
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *result = give(mirror(kept, loans), kept.size() + 1, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_recipe_add_word(realmgen_recipe* recipe, int32_t nation, int32_t list, const char* word,
                                         realmgen_error* error) {
    Call call(error);
    std::optional<NationId> nation_given{};
    WordList list_given{};
    std::string_view word_given{};
    const bool sound = call.has(recipe, "recipe") && take(call, nation, "nation", nation_given) &&
                       take(call, list, "list", list_given) && call.has(word, "word") &&
                       take(call, word, "word", word_given);
    if (!sound) return call.status();
    auto outcome = capi::recipe_add_word(recipe->value, nation_given, list_given, word_given);
    if (!call.succeeded(outcome)) return call.status();
    return REALMGEN_OK;
}

realmgen_status realmgen_recipe_set_heightmap(realmgen_recipe* recipe, int32_t width, int32_t height,
                                              const uint16_t* samples, size_t sample_count, realmgen_error* error) {
    Call call(error);
    int width_given{};
    int height_given{};
    std::span<const std::uint16_t> samples_given{};
    const bool sound = call.has(recipe, "recipe") && take(call, width, "width", width_given) &&
                       take(call, height, "height", height_given) &&
                       take(call, samples, sample_count, "samples", samples_given);
    if (!sound) return call.status();
    auto outcome = capi::recipe_set_heightmap(recipe->value, width_given, height_given, samples_given);
    if (!call.succeeded(outcome)) return call.status();
    return REALMGEN_OK;
}

realmgen_status realmgen_recipe_heightmap_file(const realmgen_recipe* recipe, const char** result,
                                               realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(result) && call.has(recipe, "recipe");
    if (!sound) return call.status();
    auto value = capi::recipe_heightmap_file(recipe->value);
    Loans loans;
    const auto& kept = loans.keep(std::move(value));
    *result = give(mirror(kept, loans), kept.size() + 1, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_world_check(const realmgen_world* world, realmgen_faults** faults, realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(faults) && call.has(world, "world");
    if (!sound) return call.status();
    auto value = capi::world_check(world->value);
    if (faults != nullptr) *faults = new realmgen_faults(std::move(value));
    return REALMGEN_OK;
}

realmgen_status realmgen_faults_count(const realmgen_faults* faults, int32_t* result, realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(result) && call.has(faults, "faults");
    if (!sound) return call.status();
    auto value = capi::faults_count(faults->value);
    Loans loans;
    *result = mirror(value, loans);
    return REALMGEN_OK;
}

realmgen_status realmgen_faults_get(const realmgen_faults* faults, int32_t index, const realmgen_fault** fault,
                                    realmgen_error* error) {
    Call call(error);
    int index_given{};
    const bool sound = call.gives(fault) && call.has(faults, "faults") && take(call, index, "index", index_given);
    if (!sound) return call.status();
    auto outcome = capi::faults_get(faults->value, index_given);
    if (!call.succeeded(outcome)) return call.status();
    auto& value = *outcome;
    *fault = value;
    return REALMGEN_OK;
}

realmgen_status realmgen_world_save(const realmgen_world* world, const void* host_data, size_t host_data_size,
                                    realmgen_bytes** bytes, realmgen_error* error) {
    Call call(error);
    std::optional<std::span<const std::uint8_t>> host_data_given{};
    const bool sound = call.gives(bytes) && call.has(world, "world") &&
                       take(call, host_data, host_data_size, "host_data", host_data_given);
    if (!sound) return call.status();
    auto value = capi::world_save(world->value, host_data_given);
    if (bytes != nullptr) *bytes = new realmgen_bytes(std::move(value));
    return REALMGEN_OK;
}

realmgen_status realmgen_bytes_get(const realmgen_bytes* bytes, const uint8_t** result, size_t* result_size,
                                   realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(result) && call.gives(result_size) && call.has(bytes, "bytes");
    if (!sound) return call.status();
    auto value = capi::bytes_get(bytes->value);
    *result = value.data();
    *result_size = value.size();
    return REALMGEN_OK;
}

void realmgen_tile_art_free(realmgen_tile_art* tile_art) { delete tile_art; }

void realmgen_battlefield_free(realmgen_battlefield* battlefield) { delete battlefield; }

void realmgen_campaign_free(realmgen_campaign* campaign) { delete campaign; }

void realmgen_editor_free(realmgen_editor* editor) { delete editor; }

void realmgen_generator_free(realmgen_generator* generator) { delete generator; }

void realmgen_hex_map_free(realmgen_hex_map* hex_map) { delete hex_map; }

void realmgen_pathfinder_free(realmgen_pathfinder* pathfinder) { delete pathfinder; }

void realmgen_recipe_free(realmgen_recipe* recipe) { delete recipe; }

void realmgen_world_free(realmgen_world* world) { delete world; }

void realmgen_events_free(realmgen_events* events) { delete events; }

void realmgen_faults_free(realmgen_faults* faults) { delete faults; }

void realmgen_bytes_free(realmgen_bytes* bytes) { delete bytes; }
// NOLINTEND(performance-*,readability-*)
