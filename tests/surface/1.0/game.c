/* A game that was written against realmgen 1.0, and uses all of its C API. Every later release must run it unedited. */
#include <realmgen/realmgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { side = 128, home = 0, foe = 2, crown = 64, blue = 0x2f5fa8 };

static realmgen_error error;

static void expect(int holds, int line, const char* claim) {
    if (holds) return;
    fprintf(stderr, "line %d: %s\n%s\n", line, claim, error.message);
    exit(1);
}

#define EXPECT(claim) expect((claim) != 0, __LINE__, #claim)
#define CALL(function, ...) expect(function(__VA_ARGS__, &error) == REALMGEN_OK, __LINE__, #function)
#define SAME(one, other) (strcmp(one, other) == 0)
/* The size that a form had in 1.0, which is what a program that was compiled then goes on giving. */
#define ENDING_AT(form, field) ((size_t)((char*)&(form).field - (char*)&(form)) + sizeof((form).field))
/* A game indexes its sprites by these values. */
#define COUNT_FROM_ZERO(...)                                                                       \
    do {                                                                                           \
        const int values[] = {__VA_ARGS__};                                                        \
        for (int at = 0; at < (int)(sizeof(values) / sizeof(int)); ++at) EXPECT(values[at] == at); \
    } while (0)

static int same_tile(realmgen_point one, realmgen_point other) { return one.x == other.x && one.y == other.y; }

static void constants(void) {
    COUNT_FROM_ZERO(REALMGEN_TERRAIN_GRASSLAND, REALMGEN_TERRAIN_FOREST, REALMGEN_TERRAIN_MOUNTAIN,
                    REALMGEN_TERRAIN_LAKE, REALMGEN_TERRAIN_SEA, REALMGEN_TERRAIN_HILLS, REALMGEN_TERRAIN_STEPPE,
                    REALMGEN_TERRAIN_DESERT, REALMGEN_TERRAIN_SWAMP, REALMGEN_TERRAIN_SNOW);
    COUNT_FROM_ZERO(REALMGEN_FIELD_GRASS, REALMGEN_FIELD_STEPPE, REALMGEN_FIELD_SAND, REALMGEN_FIELD_DUNE,
                    REALMGEN_FIELD_SNOW, REALMGEN_FIELD_MARSH, REALMGEN_FIELD_SCREE, REALMGEN_FIELD_SCRUB,
                    REALMGEN_FIELD_WOODS, REALMGEN_FIELD_ROCKS, REALMGEN_FIELD_CLIFF, REALMGEN_FIELD_SHALLOWS,
                    REALMGEN_FIELD_DEEP_WATER, REALMGEN_FIELD_FORD, REALMGEN_FIELD_ROAD, REALMGEN_FIELD_BRIDGE,
                    REALMGEN_FIELD_DECK, REALMGEN_FIELD_CROPS, REALMGEN_FIELD_YARD, REALMGEN_FIELD_HOUSE,
                    REALMGEN_FIELD_TENT, REALMGEN_FIELD_WALL, REALMGEN_FIELD_TOWER, REALMGEN_FIELD_KEEP,
                    REALMGEN_FIELD_GATE, REALMGEN_FIELD_PALISADE);
    COUNT_FROM_ZERO(REALMGEN_SETTLEMENT_CAPITAL, REALMGEN_SETTLEMENT_CASTLE, REALMGEN_SETTLEMENT_VILLAGE);
    COUNT_FROM_ZERO(REALMGEN_ROAD_NONE, REALMGEN_ROAD_TRAIL, REALMGEN_ROAD_HIGHWAY, REALMGEN_ROAD_FERRY);
    COUNT_FROM_ZERO(REALMGEN_FEATURE_SEA, REALMGEN_FEATURE_BAY, REALMGEN_FEATURE_LAKE, REALMGEN_FEATURE_RANGE,
                    REALMGEN_FEATURE_ISLAND, REALMGEN_FEATURE_FOREST, REALMGEN_FEATURE_DESERT);
    COUNT_FROM_ZERO(REALMGEN_SETTING_NUMBER, REALMGEN_SETTING_NUMBER_OR_AUTO, REALMGEN_SETTING_CHOICE,
                    REALMGEN_SETTING_SEED);
    COUNT_FROM_ZERO(REALMGEN_SIDE_NORTH, REALMGEN_SIDE_EAST, REALMGEN_SIDE_SOUTH, REALMGEN_SIDE_WEST);
    COUNT_FROM_ZERO(REALMGEN_ENGAGEMENT_OPEN, REALMGEN_ENGAGEMENT_AMBUSH, REALMGEN_ENGAGEMENT_SIEGE,
                    REALMGEN_ENGAGEMENT_BOARDING);
    COUNT_FROM_ZERO(REALMGEN_TRAIT_BOLD, REALMGEN_TRAIT_CAUTIOUS, REALMGEN_TRAIT_CUNNING, REALMGEN_TRAIT_GREEDY,
                    REALMGEN_TRAIT_ENGINEER, REALMGEN_TRAIT_SWIFT, REALMGEN_TRAIT_INSPIRING);
    COUNT_FROM_ZERO(REALMGEN_COMMANDER_LEADING, REALMGEN_COMMANDER_WAITING, REALMGEN_COMMANDER_CAPTIVE,
                    REALMGEN_COMMANDER_DEAD);
    COUNT_FROM_ZERO(REALMGEN_STANCE_PEACE, REALMGEN_STANCE_WAR, REALMGEN_STANCE_ALLIANCE);
    COUNT_FROM_ZERO(REALMGEN_BATTLE_FIELD, REALMGEN_BATTLE_AMBUSH, REALMGEN_BATTLE_ASSAULT, REALMGEN_BATTLE_SALLY);
    COUNT_FROM_ZERO(REALMGEN_LINK_NORTH - 1, REALMGEN_LINK_EAST - 1, REALMGEN_LINK_SOUTH - 2, REALMGEN_LINK_WEST - 5);
}

static void options_screen(void) {
    const realmgen_library_info* library;
    const realmgen_preset* preset;
    const realmgen_setting* setting;
    realmgen_recipe* recipe;
    const char* value;
    char version[32];
    CALL(realmgen_get_info, &library);
    snprintf(version, sizeof(version), "%d.%d.%d", REALMGEN_VERSION_MAJOR, REALMGEN_VERSION_MINOR,
             REALMGEN_VERSION_PATCH);
    EXPECT(SAME(version, REALMGEN_VERSION) && SAME(library->version, version) && library->latest_edition >= 1);
    CALL(realmgen_recipe_new, &recipe);
    int found = 0;
    for (int index = 0; index < library->setting_count; ++index) {
        CALL(realmgen_get_setting, index, &setting);
        CALL(realmgen_recipe_get, recipe, setting->key, &value);
        EXPECT(SAME(value, setting->default_value) && setting->help[0] != '\0');
        if (SAME(setting->key, "map.width"))
            found += setting->minimum <= 16 && setting->unit[0] != '\0' && !setting->advanced;
        if (setting->type == REALMGEN_SETTING_CHOICE)
            CALL(realmgen_recipe_set, recipe, setting->key, setting->choices[setting->choice_count - 1]);
    }
    EXPECT(found == 1);
    CALL(realmgen_get_campaign_setting, library->campaign_setting_count - 1, &setting);
    EXPECT(strtol(setting->default_value, NULL, 10) <= setting->maximum);
    CALL(realmgen_get_preset, library->preset_count - 1, &preset);
    CALL(realmgen_recipe_set, recipe, "preset", preset->name);
    EXPECT(preset->help[0] != '\0' && library->field_terrain_type_count > REALMGEN_FIELD_PALISADE);
    const realmgen_status status = realmgen_recipe_set(recipe, "map.widht", "64", &error);
    EXPECT(status == REALMGEN_BAD_INPUT && strstr(error.message, "map.width"));
    realmgen_recipe_free(recipe);
}

static realmgen_recipe* recipe_of(const char* preset, const char* tiles) {
    realmgen_recipe* recipe;
    CALL(realmgen_recipe_new, &recipe);
    CALL(realmgen_recipe_set, recipe, "seed", "Hiwa");
    CALL(realmgen_recipe_set, recipe, "preset", preset);
    CALL(realmgen_recipe_set, recipe, "map.width", tiles);
    CALL(realmgen_recipe_set, recipe, "map.height", tiles);
    return recipe;
}

static realmgen_recipe* story(void) {
    realmgen_recipe* recipe = recipe_of("continent", "128");
    realmgen_nation_rule nation = REALMGEN_NATION_RULE_INIT;
    realmgen_nation_rule horde = nation;
    nation.struct_size = ENDING_AT(nation, nomadic);
    nation.name = "Aldermark";
    nation.capital = "Highcrown";
    nation.culture = "fjord";
    nation.at.x = nation.at.y = crown;
    nation.color = blue;
    horde.nomadic = 1;
    CALL(realmgen_recipe_add_nation, recipe, &nation);
    CALL(realmgen_recipe_add_nation, recipe, &horde);
    CALL(realmgen_recipe_add_word, recipe, home, REALMGEN_WORDS_PREFIXES, "Ash");
    CALL(realmgen_recipe_add_word, recipe, home, REALMGEN_WORDS_SUFFIXES, "fell");
    CALL(realmgen_recipe_add_word, recipe, REALMGEN_NONE, REALMGEN_WORDS_NAMES, "Москва");
    /* A foreign castle at the capital's gate, so that a rule must give way. */
    realmgen_settlement_rule castle = REALMGEN_SETTLEMENT_RULE_INIT;
    castle.struct_size = ENDING_AT(castle, nation);
    castle.kind = REALMGEN_SETTLEMENT_CASTLE;
    castle.name = "Last Watch";
    castle.at = (realmgen_point){68, 64};
    castle.nation = 3;
    CALL(realmgen_recipe_add_settlement, recipe, &castle);
    const uint8_t forest = REALMGEN_TERRAIN_FOREST;
    realmgen_site_rule lairs = REALMGEN_SITE_RULE_INIT;
    realmgen_site_rule tomb = lairs;
    lairs.struct_size = ENDING_AT(lairs, spacing);
    lairs.kind = "lair";
    lairs.terrain = &forest;
    lairs.terrain_count = 1;
    lairs.count = 2;
    lairs.spacing = 6;
    tomb.kind = "tomb";
    tomb.name = "Barrow";
    tomb.at.x = tomb.at.y = 60;
    CALL(realmgen_recipe_add_site, recipe, &lairs);
    CALL(realmgen_recipe_add_site, recipe, &tomb);
    CALL(realmgen_recipe_validate, recipe);
    return recipe;
}

static realmgen_tile tile_at(const realmgen_world* world, realmgen_point at) {
    realmgen_tile tile = REALMGEN_TILE_INIT;
    tile.struct_size = ENDING_AT(tile, settlement);
    CALL(realmgen_world_tile, world, at.x, at.y, &tile);
    return tile;
}

static uint64_t hash_of(const realmgen_world* world) {
    uint64_t hash;
    CALL(realmgen_world_hash, world, &hash);
    return hash;
}

static void other_lands(void) {
    uint16_t hill[32 * 32];
    for (int at = 0; at < 32 * 32; ++at) {
        const int x = at % 32 - 16;
        const int y = at / 32 - 16;
        hill[at] = (uint16_t)(60000 - 100 * (x * x + y * y));
    }
    realmgen_recipe* recipe = recipe_of("continent", "64");
    realmgen_world* world;
    CALL(realmgen_recipe_set_heightmap, recipe, 32, 32, hill, sizeof(hill) / sizeof(hill[0]));
    CALL(realmgen_generate, recipe, &world);
    EXPECT(tile_at(world, (realmgen_point){32, 32}).elevation > tile_at(world, (realmgen_point){8, 32}).elevation);
    realmgen_world_free(world);
    realmgen_recipe_free(recipe);

    const realmgen_world_info* map;
    const realmgen_carved_tile* carved;
    recipe = recipe_of("classic", "128");
    CALL(realmgen_recipe_set, recipe, "terrain.mountain_percent", "55");
    CALL(realmgen_generate, recipe, &world);
    CALL(realmgen_world_get_info, world, &map);
    CALL(realmgen_world_get_carved_tile, world, map->carved_tile_count - 1, &carved);
    EXPECT(tile_at(world, carved->at).terrain != carved->former);
    realmgen_world_free(world);
    realmgen_recipe_free(recipe);
}

static void backwards(void* host, int32_t count, void (*job)(void*, int32_t), void* work) {
    EXPECT(host == &error);
    while (count > 0) job(work, --count);
}

static realmgen_world* loading_screen(realmgen_recipe* recipe) {
    const realmgen_parallel_for job_system = backwards;
    realmgen_generator* generator;
    const realmgen_progress* progress;
    realmgen_world* world;
    realmgen_world* again;
    CALL(realmgen_generator_new, recipe, &generator);
    realmgen_recipe_free(recipe);
    CALL(realmgen_generator_use_threads, generator, 2);
    CALL(realmgen_generator_get_progress, generator, &progress);
    for (int steps = 0; !progress->done; ++steps) {
        EXPECT(progress->stages_done == steps && steps < progress->stage_count && progress->next_stage[0] != '\0');
        if (steps == 3) CALL(realmgen_generator_use_jobs, generator, job_system, &error);
        CALL(realmgen_generator_step, generator);
    }
    CALL(realmgen_generator_finish, generator, &world);
    realmgen_generator_free(generator);
    CALL(realmgen_world_recipe, world, &recipe);
    CALL(realmgen_generate, recipe, &again);
    EXPECT(hash_of(again) == hash_of(world));
    realmgen_world_free(again);
    realmgen_recipe_free(recipe);
    return world;
}

static void tiles(const realmgen_world* world, const realmgen_world_info* map) {
    EXPECT(map->width == side && map->height == side);
    for (int index = 0; index < side * side; ++index) {
        const realmgen_tile tile = tile_at(world, (realmgen_point){index % side, index / side});
        const realmgen_terrain_type* type;
        EXPECT(tile.elevation == map->elevation[index] && tile.terrain == map->terrain[index]);
        EXPECT(tile.road == map->road[index] && tile.road_kind == map->road_kind[index]);
        EXPECT(tile.river == map->river[index] && tile.river_width == map->river_width[index]);
        EXPECT(tile.moisture == map->moisture[index] && tile.terrain < map->terrain_type_count);
        EXPECT(map->region[index] == (tile.owner == REALMGEN_NONE ? REALMGEN_NO_REGION : tile.region));
        CALL(realmgen_world_get_terrain_type, world, tile.terrain, &type);
        EXPECT(tile.walkable == (type->passable || tile.road) &&
               SAME(type->name, "sea") == (tile.terrain == REALMGEN_TERRAIN_SEA));
        if (tile.settlement != REALMGEN_NONE) continue;
        if (tile.road)
            EXPECT(tile.cost == type->road_cost + (tile.road_kind == REALMGEN_ROAD_TRAIL ? map->trail_cost : 0));
        if (!tile.road && type->passable) EXPECT(tile.cost == type->cost + (tile.river ? map->ford_cost : 0));
    }
}

static const realmgen_settlement* place(const realmgen_world* world, int32_t id) {
    const realmgen_settlement* settlement;
    CALL(realmgen_world_get_settlement, world, id, &settlement);
    return settlement;
}

static const realmgen_settlement* place_called(const realmgen_world* world, const char* name) {
    int32_t id = 0;
    while (!SAME(place(world, id)->name, name)) ++id;
    return place(world, id);
}

static realmgen_point lair(const realmgen_world* world) {
    const realmgen_site* site;
    CALL(realmgen_world_get_site, world, 0, &site);
    EXPECT(SAME(site->kind, "lair") && !site->pinned && tile_at(world, site->at).terrain == REALMGEN_TERRAIN_FOREST);
    return site->at;
}

static void tables(const realmgen_world* world, const realmgen_world_info* map) {
    const realmgen_nation* nation;
    const realmgen_site* site;
    const realmgen_region* region;
    const realmgen_route* route;
    const realmgen_river* river;
    const realmgen_feature* feature;
    const realmgen_concession* concession;
    int32_t nearest;
    CALL(realmgen_world_get_nation, world, home, &nation);
    EXPECT(SAME(nation->name, "Aldermark") && SAME(nation->culture, "fjord") && !nation->nomadic &&
           nation->color == blue);
    EXPECT(map->nation_count == 5 && place(world, nation->capital) == place_called(world, "Highcrown"));
    const realmgen_settlement* castle = place_called(world, "Last Watch");
    EXPECT(castle->kind == REALMGEN_SETTLEMENT_CASTLE && castle->nation == 3 && castle->liege == 3 && castle->pinned);
    EXPECT(place_called(world, "Ashfell")->nation == home && !place_called(world, "Москва")->pinned);
    CALL(realmgen_world_nearest_settlement, world, crown, crown + 1, &nearest);
    EXPECT(nearest == nation->capital && map->settlement_count > map->region_count);
    EXPECT(map->capital_spacing > map->castle_spacing && map->castle_spacing > map->village_spacing);
    CALL(realmgen_world_get_site, world, map->site_count - 1, &site);
    EXPECT(SAME(site->name, "Barrow") && site->pinned);
    CALL(realmgen_world_get_region, world, map->region_count - 1, &region);
    EXPECT(region->name[0] != '\0' && tile_at(world, place(world, region->seat)->at).region == map->region_count - 1);
    CALL(realmgen_world_get_route, world, map->route_count - 1, &route);
    EXPECT(same_tile(route->path[0], place(world, route->from)->at));
    EXPECT(same_tile(route->path[route->path_count - 1], place(world, route->to)->at));
    CALL(realmgen_world_get_river, world, map->river_count - 1, &river);
    EXPECT(river->name[0] != '\0' && river->path_count > 1 && tile_at(world, river->path[0]).river);
    for (int32_t id = 0; id == 0 || id < map->feature_count; ++id) {
        CALL(realmgen_world_get_feature, world, id, &feature);
        EXPECT(feature->name[0] != '\0' && feature->area > 0);
        EXPECT(feature->kind != REALMGEN_FEATURE_SEA || tile_at(world, feature->at).terrain == REALMGEN_TERRAIN_SEA);
    }
    CALL(realmgen_world_get_concession, world, map->concession_count - 1, &concession);
    EXPECT(concession->rule[0] != '\0' && concession->reason[0] != '\0');
}

static void audit(const realmgen_world* world) {
    realmgen_faults* faults;
    const realmgen_fault* fault;
    int32_t count;
    CALL(realmgen_world_check, world, &faults);
    CALL(realmgen_faults_count, faults, &count);
    if (realmgen_faults_get(faults, 0, &fault, NULL) == REALMGEN_OK)
        fprintf(stderr, "%s at %d,%d: %s\n", fault->rule, fault->at.x, fault->at.y, fault->message);
    EXPECT(count == 0 && fault == NULL);
    realmgen_faults_free(faults);
}

static void walk(const realmgen_world* world) {
    realmgen_pathfinder* pathfinder;
    const realmgen_path* path;
    const realmgen_point goal = place(world, foe)->at;
    CALL(realmgen_pathfinder_new, world, &pathfinder);
    CALL(realmgen_pathfinder_find, pathfinder, crown, crown, goal.x, goal.y, &path);
    int cost = 0;
    for (int step = 1; step < path->tile_count; ++step) cost += tile_at(world, path->tiles[step]).cost;
    EXPECT(path->cost == cost && same_tile(path->tiles[path->tile_count - 1], goal));
    EXPECT(realmgen_pathfinder_find(pathfinder, crown, crown, 0, 0, &path, NULL) == REALMGEN_IMPOSSIBLE);
    realmgen_pathfinder_free(pathfinder);
}

static int can_stand(const realmgen_battlefield_info* field, realmgen_point cell) {
    const realmgen_field_terrain_type* type;
    CALL(realmgen_get_field_terrain_type, field->terrain[cell.y * field->width + cell.x], &type);
    return type->passable;
}

static void tactical_map(const realmgen_world* world) {
    realmgen_battlefield_options options = REALMGEN_BATTLEFIELD_OPTIONS_INIT;
    realmgen_battlefield* handle;
    const realmgen_battlefield_info* field;
    const realmgen_structure* built;
    const realmgen_field_terrain_type* woods;
    options.struct_size = ENDING_AT(options, reserved);
    options.from = REALMGEN_SIDE_WEST;
    options.size = 48;
    CALL(realmgen_world_battlefield, world, crown, crown, &options, &handle);
    CALL(realmgen_battlefield_get_info, handle, &field);
    EXPECT(field->height == 48 && field->from == REALMGEN_SIDE_WEST && field->engagement == REALMGEN_ENGAGEMENT_SIEGE);
    const realmgen_tile under = tile_at(world, field->tile);
    EXPECT(field->biome == under.terrain && abs(field->elevation[24 * 48 + 24] - under.elevation) < 4000);
    EXPECT(memchr(field->road, REALMGEN_ROAD_HIGHWAY, 48 * 48) && !memchr(field->river, 1, 48 * 48) == !under.river);
    EXPECT(can_stand(field, field->attackers[field->attacker_count - 1]));
    EXPECT(can_stand(field, field->defenders[field->defender_count - 1]));
    CALL(realmgen_battlefield_get_structure, handle, field->structure_count - 1, &built);
    EXPECT(built->kind != REALMGEN_FIELD_GRASS && built->corner.x + built->width <= 48 &&
           built->corner.y + built->height <= 48);
    CALL(realmgen_get_field_terrain_type, REALMGEN_FIELD_WOODS, &woods);
    EXPECT(SAME(woods->name, "woods") && woods->cost > 10 && woods->cover > 0);
    const uint64_t hash = field->hash;
    realmgen_battlefield_free(handle);
    options.ambush = 1;
    CALL(realmgen_world_battlefield, world, lair(world).x, lair(world).y, &options, &handle);
    CALL(realmgen_battlefield_get_info, handle, &field);
    EXPECT(field->engagement == REALMGEN_ENGAGEMENT_AMBUSH && field->hash != hash);
    realmgen_battlefield_free(handle);
}

static realmgen_order order_of(int32_t kind, int32_t nation, int32_t army, int32_t settlement) {
    realmgen_order order = REALMGEN_ORDER_INIT(REALMGEN_ORDER_MARCH);
    order.struct_size = ENDING_AT(order, reserved);
    order.kind = kind;
    order.nation = nation;
    order.army = army;
    order.settlement = settlement;
    return order;
}

static realmgen_events* last_events;

/* The first event of that type which the order causes, until the next order. With no type, none is sought. */
static const realmgen_event* give(realmgen_campaign* campaign, realmgen_order order, const char* type) {
    const realmgen_event* event = NULL;
    int32_t count;
    realmgen_events_free(last_events);
    CALL(realmgen_campaign_order, campaign, &order, &last_events);
    CALL(realmgen_events_count, last_events, &count);
    for (int32_t index = 0; type != NULL && (event == NULL || !SAME(event->type, type)); ++index) {
        expect(index < count, __LINE__, type);
        CALL(realmgen_events_get, last_events, index, &event);
    }
    return event;
}

static const realmgen_campaign_info* now(realmgen_campaign* campaign) {
    const realmgen_campaign_info* info;
    CALL(realmgen_campaign_get_info, campaign, &info);
    return info;
}

static const realmgen_army* army_of(realmgen_campaign* campaign, int32_t id) {
    const realmgen_army* army;
    CALL(realmgen_campaign_find_army, campaign, id, &army);
    EXPECT(army != NULL && army->id == id);
    return army;
}

static const realmgen_holding* holding_of(realmgen_campaign* campaign, int32_t id) {
    const realmgen_holding* holding;
    CALL(realmgen_campaign_get_holding, campaign, id, &holding);
    return holding;
}

static const realmgen_realm* realm_of(realmgen_campaign* campaign, int32_t id) {
    const realmgen_realm* realm;
    CALL(realmgen_campaign_get_realm, campaign, id, &realm);
    return realm;
}

static int32_t village_of(realmgen_campaign* campaign, int32_t nation) {
    int32_t id = now(campaign)->holding_count - 1;
    while (holding_of(campaign, id)->nation != nation) --id;
    return id;
}

static int32_t hire(realmgen_campaign* campaign, int32_t nation, int32_t settlement) {
    const realmgen_commander* leader;
    const realmgen_army* army;
    realmgen_order order = order_of(REALMGEN_ORDER_FOUND_WARBAND, REALMGEN_NONE, REALMGEN_NONE, settlement);
    order.troops = (realmgen_troops){3000, 200, 100};
    order.gold = 90000;
    order.name = "Åsa";
    const realmgen_event* event = give(campaign, order, "warband_founded");
    const int32_t id = event->army;
    CALL(realmgen_campaign_get_army, campaign, now(campaign)->army_count - 1, &army);
    EXPECT(army->id == id && army->nation == REALMGEN_NONE && army->controlled && !army->bandits &&
           army->purse == 90000);
    EXPECT(army->troops.foot == 3000 && army->troops.archers == 200 && army->troops.horse == 100);
    EXPECT(army->morale > 0 && army->supplies > 0 && !army->hidden && same_tile(army->at, event->at));
    EXPECT(army->commander == event->commander && army->commander < now(campaign)->commander_count);
    give(campaign, order_of(REALMGEN_ORDER_JOIN_NATION, nation, id, REALMGEN_NONE), "army_joined");
    CALL(realmgen_campaign_get_commander, campaign, army_of(campaign, id)->commander, &leader);
    EXPECT(SAME(leader->name, "Åsa") && leader->status == REALMGEN_COMMANDER_LEADING && leader->nation == nation);
    EXPECT(leader->captor == REALMGEN_NONE && leader->skill >= 1 && leader->trait_count > 0 && leader->traits != NULL);
    return id;
}

static realmgen_order between(int32_t kind, int32_t nation, int32_t target) {
    realmgen_order order = order_of(kind, nation, REALMGEN_NONE, REALMGEN_NONE);
    order.target_nation = target;
    return order;
}

/* With every nation in the game's hands, a change of the AI cannot change what follows. */
static realmgen_campaign* go_to_war(const realmgen_world* world) {
    const char* const keys[] = {"diplomacy.truce_days"};
    const char* const values[] = {"100"};
    realmgen_campaign* campaign;
    const realmgen_relation* relation;
    CALL(realmgen_campaign_start, world, keys, values, 1, &campaign);
    for (int32_t id = 0; id < now(campaign)->realm_count; ++id)
        give(campaign, between(REALMGEN_ORDER_TAKE_CONTROL, id, REALMGEN_NONE), NULL);
    const realmgen_realm* realm = realm_of(campaign, home);
    EXPECT(SAME(realm->name, "Aldermark") && realm->color == blue && !realm->nomadic && realm->alive &&
           realm->controlled);
    EXPECT(realm->capital == 0 && realm->settlements > realm->seats && realm->troops > 0);
    const int64_t treasury = realm->treasury;
    realmgen_order grant = between(REALMGEN_ORDER_GRANT, home, REALMGEN_NONE);
    grant.gold = 500;
    give(campaign, grant, NULL);
    EXPECT(realm_of(campaign, home)->treasury == treasury + 500);
    CALL(realmgen_campaign_step, campaign, 48, NULL);
    EXPECT(now(campaign)->day == 2 && now(campaign)->elapsed_hours == 48);
    const realmgen_event* war = give(campaign, between(REALMGEN_ORDER_DECLARE_WAR, home, foe), "war_declared");
    EXPECT(war->day == 2 && war->notable && war->actor == home && war->target == foe && strstr(war->text, "Aldermark"));
    EXPECT(war->term_count > 0 && war->term_names[0][0] != '\0' && abs(war->term_scores[0]) < 100000);
    CALL(realmgen_campaign_get_relation, campaign, foe, home, &relation);
    EXPECT(relation->stance == REALMGEN_STANCE_WAR && relation->since == 2 && SAME(relation->reason, war->reason));
    return campaign;
}

static const realmgen_army* dispatch(realmgen_campaign* campaign, realmgen_order order, int32_t mission) {
    EXPECT(give(campaign, order, "mission_started")->mission == mission);
    return army_of(campaign, order.army);
}

static void missions(const realmgen_campaign* original, const realmgen_world* world) {
    realmgen_campaign* campaign;
    CALL(realmgen_campaign_copy, original, &campaign);
    const int32_t army = hire(campaign, home, 0);
    const int32_t own = village_of(campaign, home);
    EXPECT(army_of(campaign, army)->mission == REALMGEN_MISSION_NONE);
    realmgen_order order = order_of(REALMGEN_ORDER_DEFEND, home, army, own);
    EXPECT(dispatch(campaign, order, REALMGEN_MISSION_DEFEND)->target_settlement == own);
    dispatch(campaign, order_of(REALMGEN_ORDER_PATROL, home, army, 0), REALMGEN_MISSION_PATROL);
    dispatch(campaign, order_of(REALMGEN_ORDER_REGROUP, home, army, own), REALMGEN_MISSION_REGROUP);
    dispatch(campaign, order_of(REALMGEN_ORDER_RAID, home, army, village_of(campaign, foe)), REALMGEN_MISSION_RAID);
    order = order_of(REALMGEN_ORDER_AMBUSH, home, army, REALMGEN_NONE);
    order.at = lair(world);
    dispatch(campaign, order, REALMGEN_MISSION_AMBUSH);
    realmgen_order others = between(REALMGEN_ORDER_RAISE_ARMY, home, REALMGEN_NONE);
    others.troops.foot = 5;
    order.kind = REALMGEN_ORDER_ESCORT;
    order.target_army = give(campaign, others, "army_raised")->army;
    EXPECT(dispatch(campaign, order, REALMGEN_MISSION_ESCORT)->target_army == order.target_army);
    dispatch(campaign, order_of(REALMGEN_ORDER_MARCH, home, army, own), REALMGEN_MISSION_MARCH);
    CALL(realmgen_campaign_step, campaign, 1, NULL);
    const realmgen_army* marching = army_of(campaign, army);
    EXPECT(marching->mission == REALMGEN_MISSION_MARCH);
    EXPECT(!same_tile(marching->next, marching->at) && marching->progress >= 0 && marching->progress < 1000);
    others.kind = REALMGEN_ORDER_SPAWN_BANDITS;
    others.at = marching->at;
    order.kind = REALMGEN_ORDER_ATTACK;
    order.target_army = give(campaign, others, "bandits_appeared")->army;
    dispatch(campaign, order, REALMGEN_MISSION_ATTACK);
    give(campaign, order_of(REALMGEN_ORDER_LEAVE_NATION, home, army, REALMGEN_NONE), "army_left");
    realmgen_campaign_free(campaign);
}

static int32_t lay_siege(realmgen_campaign* campaign) {
    const int32_t army = hire(campaign, home, foe);
    dispatch(campaign, order_of(REALMGEN_ORDER_BESIEGE, home, army, foe), REALMGEN_MISSION_BESIEGE);
    while (holding_of(campaign, foe)->besieger != army && now(campaign)->day < 30)
        CALL(realmgen_campaign_step, campaign, 24, NULL);
    const realmgen_holding* held = holding_of(campaign, foe);
    EXPECT(held->besieger == army && held->liege == REALMGEN_NONE && held->stores > 0 && held->prosperity > 0);
    int spotted = 0;
    for (int32_t index = 0; index < realm_of(campaign, foe)->sighting_count; ++index) {
        const realmgen_sighting* seen;
        CALL(realmgen_campaign_get_sighting, campaign, foe, index, &seen);
        if (seen->army == army)
            spotted = same_tile(seen->at, army_of(campaign, army)->at) && seen->troops > 0 && seen->last_seen >= 48;
    }
    EXPECT(spotted);
    const realmgen_order relieve = order_of(REALMGEN_ORDER_RELIEVE, foe, hire(campaign, foe, 1), foe);
    const realmgen_event* relief = give(campaign, relieve, "mission_started");
    EXPECT(relief->mission == REALMGEN_MISSION_RELIEVE && relief->settlement == foe);
    give(campaign, between(REALMGEN_ORDER_CLAIM_BATTLES, REALMGEN_NONE, REALMGEN_NONE), NULL);
    give(campaign, order_of(REALMGEN_ORDER_ASSAULT, home, army, REALMGEN_NONE), NULL);
    return army;
}

static void storm(realmgen_campaign* campaign, int32_t army) {
    const realmgen_battle* battle = now(campaign)->pending_battle;
    realmgen_battlefield* handle;
    const realmgen_battlefield_info* field;
    int32_t owner;
    EXPECT(battle != NULL && battle->kind == REALMGEN_BATTLE_ASSAULT && battle->settlement == foe);
    const realmgen_battle_side* attackers = battle->attackers;
    EXPECT(attackers->nation == home && attackers->army_count == 1 && attackers->armies[0] == army);
    EXPECT(battle->defenders->garrison && battle->defenders->troops.foot >= holding_of(campaign, foe)->garrison.foot);
    CALL(realmgen_campaign_battlefield, campaign, 32, &handle);
    CALL(realmgen_battlefield_get_info, handle, &field);
    EXPECT(same_tile(field->tile, battle->at) && same_tile(battle->from, army_of(campaign, army)->at));
    const int32_t horse = attackers->troops.horse;
    realmgen_order verdict = between(REALMGEN_ORDER_RESOLVE_BATTLE, REALMGEN_NONE, REALMGEN_NONE);
    verdict.attackers_won = 1;
    verdict.attacker_losses.horse = 7;
    verdict.defender_losses = battle->defenders->troops;
    EXPECT(SAME(give(campaign, verdict, "battle")->outcome, "attackers_won"));
    CALL(realmgen_campaign_owner, campaign, field->tile.x, field->tile.y, &owner);
    EXPECT(owner == home && army_of(campaign, army)->troops.horse <= horse - 7);
    realmgen_battlefield_free(handle);
}

static void make_peace(realmgen_campaign* campaign) {
    const realmgen_relation* relation;
    realmgen_order verdict = between(REALMGEN_ORDER_RESOLVE_BATTLE, REALMGEN_NONE, REALMGEN_NONE);
    verdict.attackers_won = 0;
    give(campaign, verdict, "battle");
    give(campaign, between(REALMGEN_ORDER_RELEASE_BATTLES, REALMGEN_NONE, REALMGEN_NONE), NULL);
    give(campaign, between(REALMGEN_ORDER_OFFER_PEACE, home, foe), "peace_offered");
    const realmgen_event* peace = give(campaign, between(REALMGEN_ORDER_OFFER_PEACE, foe, home), "peace_made");
    CALL(realmgen_campaign_get_relation, campaign, home, foe, &relation);
    EXPECT(peace->truce_until == now(campaign)->day + 100 && peace->truce_until == relation->truce_until);
    const int32_t gift = village_of(campaign, home);
    give(campaign, order_of(REALMGEN_ORDER_HAND_OVER, foe, REALMGEN_NONE, gift), "settlement_handed_over");
    give(campaign, between(REALMGEN_ORDER_RELEASE_CONTROL, home, REALMGEN_NONE), NULL);
    EXPECT(holding_of(campaign, gift)->nation == foe && !realm_of(campaign, home)->controlled);
}

static void save_world(const realmgen_campaign* campaign) {
    realmgen_world* world;
    realmgen_world* loaded;
    realmgen_bytes* bytes;
    const realmgen_world_info* map;
    const uint8_t* data;
    size_t size;
    CALL(realmgen_campaign_world, campaign, &world);
    CALL(realmgen_world_save, world, "own", 3, &bytes);
    CALL(realmgen_bytes_get, bytes, &data, &size);
    CALL(realmgen_world_load, data, size, &loaded);
    CALL(realmgen_world_get_info, loaded, &map);
    EXPECT(hash_of(loaded) == hash_of(world) && !map->holds_campaign);
    EXPECT(map->host_data_size == 3 && memcmp(map->host_data, "own", 3) == 0);
    realmgen_bytes_free(bytes);
    realmgen_world_free(loaded);
    realmgen_world_free(world);
}

/* Gives the campaign twice over, loaded in both ways. */
static void save_campaign(const realmgen_campaign* campaign, realmgen_campaign** loaded, realmgen_campaign** resumed) {
    realmgen_world* world;
    realmgen_bytes* bytes;
    const uint8_t* data;
    size_t size;
    uint64_t hashes[3];
    CALL(realmgen_campaign_save, campaign, NULL, 0, &bytes);
    CALL(realmgen_bytes_get, bytes, &data, &size);
    CALL(realmgen_campaign_load, data, size, loaded);
    CALL(realmgen_world_load, data, size, &world);
    CALL(realmgen_campaign_resume, world, resumed);
    CALL(realmgen_campaign_hash, campaign, &hashes[0]);
    CALL(realmgen_campaign_hash, *loaded, &hashes[1]);
    CALL(realmgen_campaign_hash, *resumed, &hashes[2]);
    EXPECT(hashes[0] == hashes[1] && hashes[0] == hashes[2]);
    realmgen_bytes_free(bytes);
    realmgen_world_free(world);
}

int main(void) {
    const realmgen_world_info* map;
    realmgen_campaign* won;
    realmgen_campaign* lost;
    constants();
    options_screen();
    other_lands();
    realmgen_world* world = loading_screen(story());
    CALL(realmgen_world_get_info, world, &map);
    tiles(world, map);
    tables(world, map);
    audit(world);
    walk(world);
    tactical_map(world);
    realmgen_campaign* campaign = go_to_war(world);
    missions(campaign, world);
    realmgen_world_free(world);
    const int32_t besieger = lay_siege(campaign);
    save_world(campaign);
    save_campaign(campaign, &won, &lost);
    storm(won, besieger);
    make_peace(lost);
    realmgen_events_free(last_events);
    realmgen_campaign_free(won);
    realmgen_campaign_free(lost);
    realmgen_campaign_free(campaign);
    return 0;
}
