/* Every function of the core's C API, called rightly and then with each mistake that it must refuse. */
#include "expect.h"

static const char not_utf8[] = "caf\xe9";

#define AT_TILE(function, handle, result)                                                              \
    BAD("is null", function, handle, 0, 0, NULL), BAD("off the map", function, handle, -1, 0, result), \
        BAD("off the map", function, handle, 0, 64, result),                                           \
        BAD("off the map", function, handle, INT32_MAX, INT32_MIN, result), ASKS(function, handle, 63, 63, result)

#define TABLE(function, handle, type, count)                         \
    do {                                                             \
        const type* record;                                          \
        if ((count) > 0) GOOD(function, handle, (count)-1, &record); \
        BAD("there is no", function, handle, count, &record);        \
        EXPECT(record == NULL);                                      \
        BAD("there is no", function, handle, -1, &record);           \
        BAD("is null", function, NULL, 0, &record);                  \
        BAD("is null", function, handle, 0, NULL);                   \
    } while (0)

#define CATALOGUE(function, type, count)              \
    do {                                              \
        const type* record;                           \
        GOOD(function, (count)-1, &record);           \
        BAD("there is no", function, count, &record); \
        BAD("there is no", function, -1, &record);    \
        BAD("is null", function, 0, NULL);            \
    } while (0)

/* Spoils one field of a form for one call. */
#define SPOILT(form, field, value, ...)      \
    do {                                     \
        char kept[sizeof(form)];             \
        memcpy(kept, &(form), sizeof(form)); \
        (form).field = (value);              \
        BAD(__VA_ARGS__);                    \
        memcpy(&(form), kept, sizeof(form)); \
    } while (0)

#define ADDS(function, handle, form)                                                \
    SPOILT(form, struct_size, 0, "INIT", function, handle, &(form));                \
    SPOILT(form, struct_size, sizeof(form) + 8, "INIT", function, handle, &(form)); \
    SPOILT(form, name, not_utf8, "UTF-8", function, handle, &(form));               \
    GIVES(function, handle, &(form))

static void catalogue(void) {
    const realmgen_library_info* info;
    BAD("is null", realmgen_get_info, NULL);
    GOOD(realmgen_get_info, &info);
    CATALOGUE(realmgen_get_preset, realmgen_preset, info->preset_count);
    CATALOGUE(realmgen_get_setting, realmgen_setting, info->setting_count);
    CATALOGUE(realmgen_get_campaign_setting, realmgen_setting, info->campaign_setting_count);
    CATALOGUE(realmgen_get_field_terrain_type, realmgen_field_terrain_type, info->field_terrain_type_count);
}

static void settings(realmgen_recipe* recipe) {
    realmgen_recipe* copy;
    const char* value;
    ASKS(realmgen_recipe_set, recipe, "map.width", "64");
    GOOD(realmgen_recipe_set, recipe, "map.height", "64");
    BAD("key is null", realmgen_recipe_set, recipe, NULL, "1");
    BAD("value is null", realmgen_recipe_set, recipe, "seed", NULL);
    BAD("UTF-8", realmgen_recipe_set, recipe, not_utf8, "1");
    BAD("UTF-8", realmgen_recipe_set, recipe, "preset", not_utf8);
    BAD("map.width", realmgen_recipe_set, recipe, "map.widht", "64");
    BAD("8192", realmgen_recipe_set, recipe, "map.width", "9000");
    BAD("is null", realmgen_recipe_get, recipe, NULL, &value);
    BAD("is null", realmgen_recipe_get, recipe, "seed", NULL);
    BAD("UTF-8", realmgen_recipe_get, recipe, not_utf8, &value);
    BAD("map.width", realmgen_recipe_get, recipe, "map.widht", &value);
    ASKS(realmgen_recipe_get, recipe, "map.width", &value);
    EXPECT(strcmp(value, "64") == 0);
    BAD("map.width", realmgen_recipe_why_unused, recipe, "map.widht", &value);
    ASKS(realmgen_recipe_why_unused, recipe, "map.width", &value);
    realmgen_free(value);
    GIVES(realmgen_recipe_heightmap_file, recipe, &value);
    EXPECT(value[0] == '\0');
    realmgen_free(value);
    GIVES(realmgen_recipe_copy, recipe, &copy);
    realmgen_recipe_free(copy);
}

/* The message is cut between characters, wherever they fall, and keeps its mend. */
static void long_message(realmgen_recipe* recipe) {
    char preset[3003] = "aa";
    for (int at = 2; at < 3002; at += 3) memcpy(preset + at, "\xe2\x82\xac", 4);
    for (int start = 0; start < 3; ++start) {
        BAD("continent", realmgen_recipe_set, recipe, "preset", preset + start);
        EXPECT(strstr(error.message, "\xe2\x82\xac...\xe2\x82\xac") != NULL);
    }
}

static void story(realmgen_recipe* recipe) {
    realmgen_nation_rule nation = REALMGEN_NATION_RULE_INIT;
    ADDS(realmgen_recipe_add_nation, recipe, nation);
    SPOILT(nation, capital, not_utf8, "UTF-8", realmgen_recipe_add_nation, recipe, &nation);
    SPOILT(nation, culture, not_utf8, "UTF-8", realmgen_recipe_add_nation, recipe, &nation);
    SPOILT(nation, color, 0x1000000, "color", realmgen_recipe_add_nation, recipe, &nation);
    SPOILT(nation, nomadic, 2, "nomadic", realmgen_recipe_add_nation, recipe, &nation);

    realmgen_settlement_rule place = REALMGEN_SETTLEMENT_RULE_INIT;
    ADDS(realmgen_recipe_add_settlement, recipe, place);
    SPOILT(place, kind, REALMGEN_SETTLEMENT_CAPITAL, "kind", realmgen_recipe_add_settlement, recipe, &place);
    SPOILT(place, kind, 257, "kind", realmgen_recipe_add_settlement, recipe, &place);

    const uint8_t terrain[] = {REALMGEN_TERRAIN_GRASSLAND, 200};
    realmgen_site_rule site = REALMGEN_SITE_RULE_INIT;
    BAD("kind is null", realmgen_recipe_add_site, recipe, &site);
    site.kind = "ruin";
    site.terrain = terrain;
    site.terrain_count = 1;
    ADDS(realmgen_recipe_add_site, recipe, site);
    SPOILT(site, kind, not_utf8, "UTF-8", realmgen_recipe_add_site, recipe, &site);
    SPOILT(site, terrain, NULL, "is null", realmgen_recipe_add_site, recipe, &site);
    SPOILT(site, terrain_count, 2, "200", realmgen_recipe_add_site, recipe, &site);
    SPOILT(site, terrain_count, (size_t)-1, "negative", realmgen_recipe_add_site, recipe, &site);

    ASKS(realmgen_recipe_add_word, recipe, 0, REALMGEN_WORDS_NAMES, "Ashby");
    BAD("nation 1", realmgen_recipe_add_word, recipe, 1, 0, "Ashby");
    BAD("nation -2", realmgen_recipe_add_word, recipe, -2, 0, "Ashby");
    BAD("list", realmgen_recipe_add_word, recipe, 0, 3, "Ashby");
    BAD("list", realmgen_recipe_add_word, recipe, 0, -1, "Ashby");
    BAD("is null", realmgen_recipe_add_word, recipe, 0, 0, NULL);
    BAD("UTF-8", realmgen_recipe_add_word, recipe, 0, 0, not_utf8);
    BAD("is null", realmgen_recipe_validate, NULL);
    GOOD(realmgen_recipe_validate, recipe);
}

static void unsound_recipes(const realmgen_world* sound) {
    realmgen_recipe* recipe;
    realmgen_generator* generator;
    realmgen_world* world;
    const realmgen_progress* progress;
    realmgen_status status;
    GIVES(realmgen_world_recipe, sound, &recipe);
    GOOD(realmgen_recipe_set, recipe, "settlements.capital_spacing", "500");
    IMPOSSIBLE("spacing", realmgen_generate, recipe, &world);
    GOOD(realmgen_generator_new, recipe, &generator);
    GOOD(realmgen_generator_get_progress, generator, &progress);
    do status = realmgen_generator_step(generator, NULL);
    while (!progress->done);
    EXPECT(status == REALMGEN_IMPOSSIBLE);
    IMPOSSIBLE("spacing", realmgen_generator_finish, generator, &world);
    realmgen_generator_free(generator);

    const uint16_t samples[] = {0, 100, 200, 300};
    ASKS(realmgen_recipe_set_heightmap, recipe, 2, 2, samples, 4);
    BAD("is null", realmgen_recipe_set_heightmap, recipe, 2, 2, NULL, 4);
    BAD("4 samples", realmgen_recipe_set_heightmap, recipe, 2, 3, samples, 4);
    BAD("-2x-2", realmgen_recipe_set_heightmap, recipe, -2, -2, samples, 4);
    BAD("0 samples", realmgen_recipe_set_heightmap, recipe, 65536, 65536, samples, 0);

    realmgen_settlement_rule place = REALMGEN_SETTLEMENT_RULE_INIT;
    place.at.x = 64;
    GOOD(realmgen_recipe_add_settlement, recipe, &place);
    BAD("off the map", realmgen_recipe_validate, recipe);
    BAD("off the map", realmgen_generate, recipe, &world);
    BAD("off the map", realmgen_generator_new, recipe, &generator);
    EXPECT(world == NULL && generator == NULL);
    realmgen_recipe_free(recipe);
}

static realmgen_world* generation(void) {
    realmgen_recipe* recipe;
    realmgen_generator* generator;
    realmgen_world* world;
    const realmgen_progress* progress;
    BAD("is null", realmgen_recipe_new, NULL);
    GOOD(realmgen_recipe_new, &recipe);
    settings(recipe);
    long_message(recipe);
    story(recipe);
    GIVES(realmgen_generate, recipe, &world);
    realmgen_world_free(world);
    GIVES(realmgen_generator_new, recipe, &generator);
    realmgen_recipe_free(recipe);
    GIVES(realmgen_generator_get_progress, generator, &progress);
    BAD("is null", realmgen_generator_use_threads, NULL, 2);
    BAD("1 to 256", realmgen_generator_use_threads, generator, 0);
    BAD("1 to 256", realmgen_generator_use_threads, generator, 257);
    BAD("is null", realmgen_generator_use_jobs, NULL, NULL, NULL);
    BAD("is null", realmgen_generator_use_jobs, generator, NULL, NULL);
    GOOD(realmgen_generator_use_threads, generator, 2);
    BAD("is null", realmgen_generator_step, NULL);
    BAD("is null", realmgen_generator_record, NULL);
    GOOD(realmgen_generator_record, generator);
    GOOD(realmgen_generator_step, generator);
    IMPOSSIBLE("before the first step", realmgen_generator_record, generator);
    EXPECT(progress->stages_done == 1 && !progress->done && progress->next_stage[0] != '\0');
    GIVES(realmgen_generator_finish, generator, &world);
    EXPECT(progress->stages_done == progress->stage_count && progress->done && progress->next_stage[0] == '\0');
    realmgen_generator_free(generator);
    return world;
}

static void world_tables(const realmgen_world* world) {
    const realmgen_world_info* info;
    GIVES(realmgen_world_get_info, world, &info);
    TABLE(realmgen_world_get_terrain_type, world, realmgen_terrain_type, info->terrain_type_count);
    TABLE(realmgen_world_get_nation, world, realmgen_nation, info->nation_count);
    TABLE(realmgen_world_get_settlement, world, realmgen_settlement, info->settlement_count);
    TABLE(realmgen_world_get_site, world, realmgen_site, info->site_count);
    TABLE(realmgen_world_get_region, world, realmgen_region, info->region_count);
    TABLE(realmgen_world_get_route, world, realmgen_route, info->route_count);
    TABLE(realmgen_world_get_river, world, realmgen_river, info->river_count);
    TABLE(realmgen_world_get_feature, world, realmgen_feature, info->feature_count);
    TABLE(realmgen_world_get_carved_tile, world, realmgen_carved_tile, info->carved_tile_count);
    TABLE(realmgen_world_get_concession, world, realmgen_concession, info->concession_count);
    TABLE(realmgen_world_get_recorded_step, world, realmgen_recorded_step, info->recorded_step_count);
    EXPECT(info->recorded_step_count > 0);
}

static void queries(const realmgen_world* world, realmgen_point home) {
    uint64_t hash;
    int32_t number;
    realmgen_tile tile = REALMGEN_TILE_INIT;
    GIVES(realmgen_world_hash, world, &hash);
    AT_TILE(realmgen_world_nearest_settlement, world, &number);
    AT_TILE(realmgen_world_tile, world, &tile);
    SPOILT(tile, struct_size, 4, "INIT", realmgen_world_tile, world, 0, 0, &tile);
    EXPECT(tile.terrain == REALMGEN_TERRAIN_SEA);

    realmgen_pathfinder* pathfinder;
    const realmgen_path* path;
    GIVES(realmgen_pathfinder_new, world, &pathfinder);
    ASKS(realmgen_pathfinder_find, pathfinder, home.x, home.y, home.x, home.y, &path);
    BAD("is null", realmgen_pathfinder_find, pathfinder, home.x, home.y, home.x, home.y, NULL);
    BAD("off the map", realmgen_pathfinder_find, pathfinder, INT32_MIN, 0, home.x, home.y, &path);
    BAD("off the map", realmgen_pathfinder_find, pathfinder, home.x, home.y, 0, 64, &path);
    IMPOSSIBLE("not walkable", realmgen_pathfinder_find, pathfinder, home.x, home.y, 63, 63, &path);
    realmgen_pathfinder_free(pathfinder);

    realmgen_faults* faults;
    GIVES(realmgen_world_check, world, &faults);
    GIVES(realmgen_faults_count, faults, &number);
    TABLE(realmgen_faults_get, faults, realmgen_fault, number);
    realmgen_faults_free(faults);
}

static void battlefields(const realmgen_world* world, realmgen_point home) {
    realmgen_battlefield* field;
    const realmgen_battlefield_info* info;
    realmgen_battlefield_options options = REALMGEN_BATTLEFIELD_OPTIONS_INIT;
    BAD("is null", realmgen_world_battlefield, world, home.x, home.y, NULL, NULL);
    BAD("off the map", realmgen_world_battlefield, world, 64, 0, NULL, &field);
    IMPOSSIBLE("sea", realmgen_world_battlefield, world, 63, 63, NULL, &field);
    SPOILT(options, struct_size, 0, "INIT", realmgen_world_battlefield, world, home.x, home.y, &options, &field);
    SPOILT(options, from, 256, "from", realmgen_world_battlefield, world, home.x, home.y, &options, &field);
    SPOILT(options, ambush, 2, "ambush", realmgen_world_battlefield, world, home.x, home.y, &options, &field);
    SPOILT(options, size, 31, "31", realmgen_world_battlefield, world, home.x, home.y, &options, &field);
    SPOILT(options, reserved, 1, "reserved", realmgen_world_battlefield, world, home.x, home.y, &options, &field);
    ASKS(realmgen_world_battlefield, world, home.x, home.y, &options, &field);
    GIVES(realmgen_battlefield_get_info, field, &info);
    TABLE(realmgen_battlefield_get_structure, field, realmgen_structure, info->structure_count);
    realmgen_battlefield_free(field);
}

static realmgen_campaign* start(const realmgen_world* world) {
    realmgen_campaign* campaign;
    const realmgen_setting* setting;
    GOOD(realmgen_get_campaign_setting, 0, &setting);
    const char* const texts[] = {NULL, not_utf8, "nonsense"};
    const char* const causes[] = {"is null", "UTF-8", "nonsense"};
    for (int at = 0; at < 3; ++at) {
        BAD(causes[at], realmgen_campaign_start, world, texts + at, &setting->default_value, 1, &campaign);
        BAD(causes[at], realmgen_campaign_start, world, &setting->key, texts + at, 1, &campaign);
    }
    BAD("keys is null", realmgen_campaign_start, world, NULL, texts, 1, &campaign);
    BAD("values is null", realmgen_campaign_start, world, texts, NULL, 1, &campaign);
    BAD("count", realmgen_campaign_start, world, texts, texts, -1, &campaign);
    BAD("is null", realmgen_campaign_start, world, NULL, NULL, 0, NULL);
    ASKS(realmgen_campaign_start, world, &setting->key, &setting->default_value, 1, &campaign);
    return campaign;
}

static void orders(realmgen_campaign* campaign) {
    realmgen_events* events;
    uint64_t before;
    uint64_t after;
    int32_t count;
    realmgen_order order = REALMGEN_ORDER_INIT(REALMGEN_ORDER_FOUND_WARBAND);
    order.settlement = 0;
    order.troops.foot = 100;
    GIVES(realmgen_campaign_hash, campaign, &before);
    BAD("is null", realmgen_campaign_order, campaign, NULL, &events);
    SPOILT(order, struct_size, 0, "INIT", realmgen_campaign_order, campaign, &order, &events);
    SPOILT(order, kind, -1, "kind", realmgen_campaign_order, campaign, &order, &events);
    SPOILT(order, kind, 256 + REALMGEN_ORDER_FOUND_WARBAND, "kind", realmgen_campaign_order, campaign, &order, &events);
    SPOILT(order, name, not_utf8, "UTF-8", realmgen_campaign_order, campaign, &order, &events);
    SPOILT(order, settlement, INT32_MAX, "settlement", realmgen_campaign_order, campaign, &order, &events);
    SPOILT(order, at.x, INT32_MIN, "off the map", realmgen_campaign_order, campaign, &order, &events);
    SPOILT(order, troops.horse, INT32_MAX, "troops", realmgen_campaign_order, campaign, &order, &events);
    SPOILT(order, attackers_won, 2, "attackers_won", realmgen_campaign_order, campaign, &order, &events);
    SPOILT(order, reserved, 1, "reserved", realmgen_campaign_order, campaign, &order, &events);
    BAD("hours", realmgen_campaign_step, campaign, -1, &events);
    GOOD(realmgen_campaign_hash, campaign, &after);
    EXPECT(before == after && events == NULL);
    ASKS(realmgen_campaign_step, campaign, 24, NULL);
    ASKS(realmgen_campaign_order, campaign, &order, &events);
    GIVES(realmgen_events_count, events, &count);
    TABLE(realmgen_events_get, events, realmgen_event, count);
    realmgen_events_free(events);
}

static void campaign_tables(realmgen_campaign* campaign) {
    const realmgen_campaign_info* info;
    const realmgen_relation* relation;
    const realmgen_sighting* sighting;
    const realmgen_army* last;
    realmgen_battlefield* field;
    int32_t owner;
    GIVES(realmgen_campaign_get_info, campaign, &info);
    TABLE(realmgen_campaign_get_realm, campaign, realmgen_realm, info->realm_count);
    TABLE(realmgen_campaign_get_holding, campaign, realmgen_holding, info->holding_count);
    TABLE(realmgen_campaign_get_commander, campaign, realmgen_commander, info->commander_count);
    TABLE(realmgen_campaign_get_army, campaign, realmgen_army, info->army_count);
    GOOD(realmgen_campaign_get_army, campaign, info->army_count - 1, &last);
    TABLE(realmgen_campaign_find_army, campaign, realmgen_army, last->id + 1);
    AT_TILE(realmgen_campaign_owner, campaign, &owner);
    ASKS(realmgen_campaign_get_relation, campaign, 0, 1, &relation);
    BAD("is null", realmgen_campaign_get_relation, campaign, 0, 1, NULL);
    BAD("different", realmgen_campaign_get_relation, campaign, 1, 1, &relation);
    BAD("-1", realmgen_campaign_get_relation, campaign, -1, 1, &relation);
    BAD("99", realmgen_campaign_get_relation, campaign, 0, 99, &relation);
    BAD("is null", realmgen_campaign_get_sighting, NULL, 0, 0, &sighting);
    BAD("is null", realmgen_campaign_get_sighting, campaign, 0, 0, NULL);
    BAD("nation", realmgen_campaign_get_sighting, campaign, info->realm_count, 0, &sighting);
    BAD("sighting", realmgen_campaign_get_sighting, campaign, 0, info->army_count, &sighting);
    BAD("is null", realmgen_campaign_battlefield, NULL, 32, &field);
    BAD("is null", realmgen_campaign_battlefield, campaign, 32, NULL);
    IMPOSSIBLE("pending", realmgen_campaign_battlefield, campaign, 32, &field);
}

static void campaign_queries(const realmgen_campaign* campaign) {
    const realmgen_troops troops = {100, 0, 0};
    const realmgen_point* route;
    const realmgen_picture* shield;
    const realmgen_trade_route* const* trade;
    realmgen_battlefield* field;
    int64_t cost;
    int32_t count;
    YOURS(realmgen_campaign_history, campaign, const realmgen_history*, &result);
    YOURS(realmgen_campaign_season, campaign, const char*, 400, &result);
    YOURS(realmgen_campaign_owners_on, campaign, const int32_t*, 0, &result, &count);
    YOURS(realmgen_campaign_labels, campaign, const realmgen_map_label* const*, REALMGEN_NONE, &result, &count);
    YOURS(realmgen_campaign_houses, campaign, const realmgen_house* const*, &result, &count);
    YOURS(realmgen_campaign_goods, campaign, const realmgen_good* const*, &result, &count);
    YOURS(realmgen_campaign_draw_arms, campaign, const realmgen_picture*, 0, 24, &result);
    BAD("no house 9999", realmgen_campaign_draw_arms, campaign, 9999, 24, &shield);
    BAD("from 8 to 1024", realmgen_campaign_draw_arms, campaign, 0, 1025, &shield);
    ASKS(realmgen_campaign_trade_routes, campaign, &trade, &count);
    realmgen_free(trade);
    ASKS(realmgen_campaign_world_revision, campaign, &count);
    EXPECT(count >= 0);
    BAD("is null", realmgen_campaign_army_path, campaign, 0, &route, NULL);
    ASKS(realmgen_campaign_army_path, campaign, 999, &route, &count);
    EXPECT(route == NULL && count == 0);
    realmgen_free(route);
    BAD("troops is null", realmgen_campaign_cost_to_raise, campaign, 0, NULL, &cost);
    ASKS(realmgen_campaign_cost_to_raise, campaign, 99, &troops, &cost);
    EXPECT(cost == REALMGEN_NONE);
    BAD("off the map", realmgen_campaign_battlefield_at, campaign, 64, 0, NULL, &field);
}

static void parties(const realmgen_world* world) {
    const realmgen_area outside = {{62, 2}, 3, 4};
    const realmgen_troop_count unknown = {"dragons", 1};
    realmgen_order order = REALMGEN_ORDER_INIT(REALMGEN_ORDER_FOUND_WARBAND);
    realmgen_campaign* campaign;
    const realmgen_campaign_info* info;
    const realmgen_army* army;
    const realmgen_party* party;
    const realmgen_services* services;
    const realmgen_contract* const* work;
    const realmgen_encounter* encounter;
    const realmgen_battle* battle;
    const realmgen_sight* sight;
    int32_t me;
    int32_t count;
    GOOD(realmgen_campaign_start, world, NULL, NULL, 0, &campaign);
    order.settlement = 0;
    order.roster_count = 1;
    BAD("roster", realmgen_campaign_order, campaign, &order, NULL);
    order.roster = &unknown;
    BAD("no troop type", realmgen_campaign_order, campaign, &order, NULL);
    order.roster_count = 0;
    GOOD(realmgen_campaign_order, campaign, &order, NULL);
    GOOD(realmgen_campaign_get_info, campaign, &info);
    GOOD(realmgen_campaign_get_army, campaign, info->army_count - 1, &army);
    me = army->id;

    BAD("negative", realmgen_campaign_step_minutes, campaign, -1, NULL);
    GOOD(realmgen_campaign_step_minutes, campaign, 61, NULL);
    ASKS(realmgen_campaign_minute, campaign, &count);
    EXPECT(count == 1);
    ASKS(realmgen_campaign_party, campaign, 0, &party);
    EXPECT(party == NULL);
    YOURS(realmgen_campaign_party, campaign, const realmgen_party*, me, &result);
    YOURS(realmgen_campaign_troop_types, campaign, const realmgen_troop_type* const*, &result, &count);
    YOURS(realmgen_campaign_services, campaign, const realmgen_services*, me, 0, &result);
    BAD("no settlement", realmgen_campaign_services, campaign, me, 9999, &services);
    YOURS(realmgen_campaign_contracts, campaign, const realmgen_contract* const*, &result, &count);
    BAD("off the map", realmgen_campaign_contracts_near, campaign, 64, 0, 7, &work, &count);
    BAD("negative", realmgen_campaign_contracts_near, campaign, 0, 0, -1, &work, &count);
    YOURS(realmgen_campaign_encounter, campaign, const realmgen_encounter*, me, 0, &result);
    BAD("itself", realmgen_campaign_encounter, campaign, me, me, &encounter);
    YOURS(realmgen_campaign_forecast_assault, campaign, const realmgen_battle*, me, 0, &result);
    BAD("no army", realmgen_campaign_forecast_assault, campaign, 9999, 0, &battle);
    YOURS(realmgen_campaign_party_sight, campaign, const realmgen_sight*, me, NULL, &result);
    BAD("within the map", realmgen_campaign_party_sight, campaign, me, &outside, &sight);
    YOURS(realmgen_campaign_nation_sight, campaign, const realmgen_sight*, 0, NULL, &result);
    BAD("no nation", realmgen_campaign_nation_sight, campaign, 99, NULL, &sight);
    realmgen_campaign_free(campaign);
}

static void art(const realmgen_world* world, const realmgen_campaign* campaign, realmgen_point home) {
    const realmgen_area area = {{1, 2}, 3, 4};
    const realmgen_area outside = {{62, 2}, 3, 4};
    const realmgen_tile_grid* grid;
    const realmgen_picture* picture;
    realmgen_tile_art* tiles;
    realmgen_battlefield* field;
    int32_t number;
    GIVES(realmgen_world_sea_level, world, &number);
    YOURS(realmgen_world_labels, world, const realmgen_map_label* const*, &result, &number);
    GIVES(realmgen_campaign_tile_art, campaign, &tiles);
    realmgen_tile_art_free(tiles);
    GOOD(realmgen_campaign_battlefield_at, campaign, home.x, home.y, NULL, &field);
    GIVES(realmgen_battlefield_tile_art, field, &tiles);
    realmgen_battlefield_free(field);
    realmgen_tile_art_free(tiles);
    GIVES(realmgen_world_tile_art, world, &tiles);
    YOURS(realmgen_tile_art_tileset, tiles, const realmgen_tileset*, &result);
    YOURS(realmgen_tile_art_tiles, tiles, const realmgen_tile_grid*, &area, &result);
    YOURS(realmgen_tile_art_draw, tiles, const realmgen_picture*, &area, 2, &result);
    BAD("area is null", realmgen_tile_art_tiles, tiles, NULL, &grid);
    BAD("off the map", realmgen_tile_art_tiles, tiles, &outside, &grid);
    BAD("scale", realmgen_tile_art_draw, tiles, &area, 0, &picture);
    EXPECT(grid == NULL && picture == NULL);
    realmgen_tile_art_free(tiles);
}

/* A program that was built before a form grew passes a shorter one. */
static void older_forms(const realmgen_world* world, realmgen_point home) {
    realmgen_battlefield* field;
    const realmgen_battlefield_info* info;
    realmgen_battlefield_options options = REALMGEN_BATTLEFIELD_OPTIONS_INIT;
    realmgen_tile tile = REALMGEN_TILE_INIT;
    options.from = REALMGEN_SIDE_WEST;
    options.size = 7;
    options.struct_size = offsetof(realmgen_battlefield_options, size);
    GOOD(realmgen_world_battlefield, world, home.x, home.y, &options, &field);
    GOOD(realmgen_battlefield_get_info, field, &info);
    EXPECT(info->from == REALMGEN_SIDE_WEST && info->width == 64);
    realmgen_battlefield_free(field);
    tile.settlement = 77;
    tile.struct_size = offsetof(realmgen_tile, settlement);
    GOOD(realmgen_world_tile, world, home.x, home.y, &tile);
    EXPECT(tile.owner == 0 && tile.settlement == 77);
}

static void saves(const realmgen_world* world, const realmgen_campaign* campaign) {
    realmgen_bytes* bytes;
    realmgen_world* loaded;
    realmgen_campaign* resumed;
    const uint8_t* data;
    size_t size;
    BAD("host_data", realmgen_world_save, world, NULL, 1, &bytes);
    BAD("negative", realmgen_world_save, world, "", (size_t)-1, &bytes);
    BAD("is null", realmgen_world_save, world, NULL, 0, NULL);
    ASKS(realmgen_world_save, world, NULL, 0, &bytes);
    GOOD(realmgen_bytes_get, bytes, &data, &size);
    BAD("no campaign", realmgen_campaign_load, data, size, &resumed);
    realmgen_bytes_free(bytes);
    BAD("host_data", realmgen_campaign_save, campaign, NULL, 1, &bytes);
    BAD("is null", realmgen_campaign_save, campaign, NULL, 0, NULL);
    ASKS(realmgen_campaign_save, campaign, "own", 3, &bytes);
    BAD("is null", realmgen_bytes_get, bytes, NULL, &size);
    BAD("is null", realmgen_bytes_get, bytes, &data, NULL);
    ASKS(realmgen_bytes_get, bytes, &data, &size);
    BAD("is null", realmgen_world_load, data, size, NULL);
    BAD("damaged", realmgen_world_load, data, size - 1, &loaded);
    BAD("it is empty", realmgen_world_load, NULL, 0, &loaded);
    ASKS(realmgen_world_load, data, size, &loaded);
    BAD("is null", realmgen_campaign_load, data, size, NULL);
    BAD("damaged", realmgen_campaign_load, data, size - 1, &resumed);
    ASKS(realmgen_campaign_load, data, size, &resumed);
    realmgen_campaign_free(resumed);
    realmgen_bytes_free(bytes);
    BAD("campaign", realmgen_campaign_resume, world, &resumed);
    GIVES(realmgen_campaign_resume, loaded, &resumed);
    realmgen_world_free(loaded);
    ASKS(realmgen_campaign_world_on, resumed, -1, &loaded);
    realmgen_world_free(loaded);
    GIVES(realmgen_campaign_world, resumed, &loaded);
    realmgen_world_free(loaded);
    realmgen_campaign_free(resumed);
}

static void recipe_edits(const realmgen_world* world) {
    realmgen_terrain_type_rule rule = REALMGEN_TERRAIN_TYPE_RULE_INIT;
    realmgen_edit edit = REALMGEN_EDIT_INIT(REALMGEN_EDIT_RENAME);
    realmgen_recipe* recipe;
    realmgen_world* made;
    const realmgen_nation* nation;
    const realmgen_terrain_type* type;
    const char* hash;
    GOOD(realmgen_world_recipe, world, &recipe);
    rule.name = "lava";
    rule.base = 10;
    BAD("base", realmgen_recipe_add_terrain_type, recipe, &rule);
    rule.base = REALMGEN_TERRAIN_DESERT;
    GIVES(realmgen_recipe_add_terrain_type, recipe, &rule);
    edit.nation = 0;
    edit.name = "Mark";
    GIVES(realmgen_recipe_add_edit, recipe, &edit);
    GOOD(realmgen_generate, recipe, &made);
    realmgen_recipe_free(recipe);
    GOOD(realmgen_world_get_nation, made, 0, &nation);
    GOOD(realmgen_world_get_terrain_type, made, 10, &type);
    EXPECT(strcmp(nation->name, "Mark") == 0 && type->base == REALMGEN_TERRAIN_DESERT);

    GOOD(realmgen_world_recipe, made, &recipe);
    GIVES(realmgen_recipe_edited_hash, recipe, &hash);
    EXPECT(strlen(hash) == 16);
    realmgen_free(hash);
    BAD("is null", realmgen_recipe_clear_edits, NULL);
    GOOD(realmgen_recipe_clear_edits, recipe);
    GOOD(realmgen_recipe_edited_hash, recipe, &hash);
    EXPECT(strlen(hash) == 0);
    realmgen_free(hash);
    realmgen_recipe_free(recipe);
    realmgen_world_free(made);
}

static void editing(const realmgen_world* world) {
    realmgen_property notes[] = {{"quest", "Find the crown"}, {"level", not_utf8}};
    realmgen_edit edit = REALMGEN_EDIT_INIT(99);
    realmgen_editor* editor;
    realmgen_world* edited;
    const realmgen_edit_report* report;
    const realmgen_settlement* home;
    int32_t steps[2];
    GIVES(realmgen_editor_new, world, &editor);
    IMPOSSIBLE("no edit to undo", realmgen_editor_undo, editor, &report);
    IMPOSSIBLE("no edit to redo", realmgen_editor_redo, editor, &report);
    BAD("is null", realmgen_editor_apply, editor, NULL, &report);
    BAD("action", realmgen_editor_apply, editor, &edit, &report);
    edit.action = REALMGEN_EDIT_SET_PROPERTIES;
    edit.settlement = 0;
    edit.property_count = 2;
    BAD("properties", realmgen_editor_apply, editor, &edit, &report);
    edit.properties = notes;
    BAD("not UTF-8", realmgen_editor_apply, editor, &edit, &report);
    notes[1].value = "3";
    edit.radius = 2;
    BAD("radius", realmgen_editor_apply, editor, &edit, &report);
    edit.radius = 0;
    ASKS(realmgen_editor_apply, editor, &edit, &report);
    EXPECT(report->change_count == 1 && !report->changes[0]->repair && report->area.width == 0);
    realmgen_free(report);

    YOURS(realmgen_editor_undo, editor, const realmgen_edit_report*, &result);
    GIVES(realmgen_editor_undo_steps, editor, &steps[0]);
    GIVES(realmgen_editor_redo_steps, editor, &steps[1]);
    EXPECT(steps[0] == 0 && steps[1] == 1);
    YOURS(realmgen_editor_redo, editor, const realmgen_edit_report*, &result);
    GIVES(realmgen_editor_world, editor, &edited);
    realmgen_editor_free(editor);
    GOOD(realmgen_world_get_settlement, edited, 0, &home);
    EXPECT(home->property_count == 2 && strcmp(home->properties[1].value, "Find the crown") == 0);
    realmgen_world_free(edited);
    GOOD(realmgen_world_get_settlement, world, 0, &home);
    EXPECT(home->property_count == 0);
}

/* What the campaign lent before the edit must not be lent again. */
static void campaign_edits(realmgen_campaign* campaign) {
    realmgen_edit edit = REALMGEN_EDIT_INIT(REALMGEN_EDIT_RECOLOR);
    const realmgen_edit_report* report;
    const realmgen_realm* realm;
    GOOD(realmgen_campaign_get_realm, campaign, 0, &realm);
    edit.nation = 0;
    BAD("is null", realmgen_campaign_edit, campaign, NULL, &report);
    BAD("color", realmgen_campaign_edit, campaign, &edit, &report);
    edit.color = 0x123456;
    YOURS(realmgen_campaign_edit, campaign, const realmgen_edit_report*, &edit, &result);
    GOOD(realmgen_campaign_get_realm, campaign, 0, &realm);
    EXPECT(realm->color == 0x123456);
}

#define POINTS(function, handle, least)          \
    do {                                         \
        const realmgen_point* points;            \
        int32_t found;                           \
        ASKS(function, handle, &points, &found); \
        EXPECT(found >= (least));                \
        realmgen_free(points);                   \
    } while (0)

static void hex_queries(const realmgen_hex_map* map, realmgen_point tile) {
    const realmgen_point* at;
    const realmgen_point* around;
    const realmgen_hex* hex;
    const realmgen_path* path;
    int32_t count;
    BAD("off the map", realmgen_hex_map_hex_of_tile, map, 64, 0, &at);
    ASKS(realmgen_hex_map_hex_of_tile, map, tile.x, tile.y, &at);
    BAD("off the map", realmgen_hex_map_hex, map, 32, 0, &hex);
    ASKS(realmgen_hex_map_hex, map, at->x, at->y, &hex);
    EXPECT(hex->settlement == 0 && hex->tile.x == tile.x && hex->tile.y == tile.y);
    BAD("off the map", realmgen_hex_map_neighbors, map, 0, -1, &around, &count);
    ASKS(realmgen_hex_map_neighbors, map, at->x, at->y, &around, &count);
    BAD("off the map", realmgen_hex_map_distance, map, 0, 0, INT32_MIN, INT32_MAX, &count);
    ASKS(realmgen_hex_map_distance, map, at->x, at->y, around->x, around->y, &count);
    EXPECT(count == 1);
    BAD("off the map", realmgen_hex_map_find_path, map, at->x, at->y, 99, 0, &path);
    ASKS(realmgen_hex_map_find_path, map, at->x, at->y, at->x, at->y, &path);
    realmgen_free(path);
    realmgen_free(around);
    realmgen_free(hex);
    realmgen_free(at);
}

static void hexes(const realmgen_world* world, const realmgen_campaign* campaign, realmgen_point home) {
    realmgen_hex_options options = REALMGEN_HEX_OPTIONS_INIT;
    realmgen_hex_map* map;
    realmgen_battlefield* field;
    const realmgen_hex_layers* layers;
    const realmgen_terrain_type* const* types;
    int32_t count;
    uint64_t hash;
    options.tiles = 2;
    SPOILT(options, tiles, 0, "from 1 to 256", realmgen_world_hexes, world, &options, &map);
    SPOILT(options, top, 2, "top", realmgen_campaign_hexes, campaign, &options, &map);
    ASKS(realmgen_campaign_hexes, campaign, &options, &map);
    realmgen_hex_map_free(map);
    ASKS(realmgen_world_hexes, world, &options, &map);
    GIVES(realmgen_hex_map_height, map, &count);
    GIVES(realmgen_hex_map_width, map, &count);
    EXPECT(count == 32);
    GIVES(realmgen_hex_map_hash, map, &hash);
    GIVES(realmgen_hex_map_layers, map, &layers);
    realmgen_free(layers);
    ASKS(realmgen_hex_map_terrain_types, map, &types, &count);
    realmgen_free(types);
    POINTS(realmgen_hex_map_settlement_hexes, map, 1);
    POINTS(realmgen_hex_map_site_hexes, map, 0);
    hex_queries(map, home);
    realmgen_hex_map_free(map);
    GOOD(realmgen_world_battlefield, world, home.x, home.y, NULL, &field);
    ASKS(realmgen_battlefield_hexes, field, &options, &map);
    POINTS(realmgen_hex_map_attackers, map, 1);
    POINTS(realmgen_hex_map_defenders, map, 1);
    realmgen_hex_map_free(map);
    realmgen_battlefield_free(field);
}

static void free_nothing(void) {
    realmgen_editor_free(NULL);
    realmgen_hex_map_free(NULL);
    realmgen_recipe_free(NULL);
    realmgen_generator_free(NULL);
    realmgen_world_free(NULL);
    realmgen_pathfinder_free(NULL);
    realmgen_faults_free(NULL);
    realmgen_battlefield_free(NULL);
    realmgen_campaign_free(NULL);
    realmgen_events_free(NULL);
    realmgen_bytes_free(NULL);
}

int main(void) {
    catalogue();
    realmgen_world* world = generation();
    const realmgen_settlement* home;
    GOOD(realmgen_world_get_settlement, world, 0, &home);
    unsound_recipes(world);
    world_tables(world);
    queries(world, home->at);
    battlefields(world, home->at);
    recipe_edits(world);
    editing(world);
    parties(world);
    realmgen_campaign* campaign = start(world);
    realmgen_campaign* copy;
    saves(world, campaign);
    art(world, campaign, home->at);
    hexes(world, campaign, home->at);
    older_forms(world, home->at);
    GIVES(realmgen_campaign_copy, campaign, &copy);
    campaign_edits(campaign);
    realmgen_campaign_free(campaign);
    realmgen_world_free(world);
    orders(copy);
    campaign_tables(copy);
    campaign_queries(copy);
    realmgen_campaign_free(copy);
    free_nothing();
    return 0;
}
