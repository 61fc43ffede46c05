/* A game that uses what realmgen 2.0 added to the C API. Every later release must run it unedited. */
#include <realmgen/realmgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static realmgen_error error;

static void expect(int holds, int line, const char* claim) {
    if (holds) return;
    fprintf(stderr, "line %d: %s\n%s\n", line, claim, error.message);
    exit(1);
}

#define EXPECT(claim) expect((claim) != 0, __LINE__, #claim)
#define CALL(function, ...) expect(function(__VA_ARGS__, &error) == REALMGEN_OK, __LINE__, #function)

static void remembers(realmgen_campaign* campaign) {
    realmgen_order gift = REALMGEN_ORDER_INIT(REALMGEN_ORDER_HAND_OVER);
    const realmgen_history* history;
    const realmgen_event* event;
    const realmgen_power_sample* sample;
    const realmgen_transfer* transfer;
    const realmgen_realm* realm;
    gift.settlement = 1;
    gift.nation = 0;
    CALL(realmgen_campaign_step, campaign, 48, NULL);
    CALL(realmgen_campaign_order, campaign, &gift, NULL);
    CALL(realmgen_campaign_step, campaign, 28 * 24, NULL);
    CALL(realmgen_campaign_history, campaign, &history);
    EXPECT(history->first_day == 0 && history->event_count > 0 && history->transfer_count > 0);
    event = history->events[0];
    EXPECT(strcmp(event->type, "settlement_handed_over") == 0);
    transfer = history->transfers[0];
    EXPECT(transfer->day == 2 && transfer->settlement == 1 && transfer->from == 1 && transfer->to == 0);
    sample = history->power[history->power_count - 1];
    CALL(realmgen_campaign_get_realm, campaign, sample->nation, &realm);
    EXPECT(sample->day == 30 && sample->settlements == realm->settlements);
    EXPECT(sample->troops == realm->troops && sample->treasury == realm->treasury);
    realmgen_free(history);
}

static void rules(realmgen_campaign* campaign) {
    realmgen_order order = REALMGEN_ORDER_INIT(REALMGEN_ORDER_TAKE_CONTROL);
    const realmgen_realm* realm;
    const realmgen_relation* war;
    CALL(realmgen_campaign_get_realm, campaign, 0, &realm);
    EXPECT(realm->income > 0 && realm->levy >= 0);
    order.nation = 0;
    CALL(realmgen_campaign_order, campaign, &order, NULL);
    order.kind = REALMGEN_ORDER_DECLARE_WAR;
    order.nation = 2;
    order.target_nation = 0;
    CALL(realmgen_campaign_order, campaign, &order, NULL);
    order.kind = REALMGEN_ORDER_OFFER_PEACE;
    CALL(realmgen_campaign_order, campaign, &order, NULL);
    CALL(realmgen_campaign_get_relation, campaign, 0, 2, &war);
    EXPECT(war->attacker == 2 && war->peace_offered_by == 2 && war->peace_offer_until > 0);
    order.kind = REALMGEN_ORDER_REFUSE_PEACE;
    order.nation = 0;
    order.target_nation = 2;
    CALL(realmgen_campaign_order, campaign, &order, NULL);
}

static void feuds(realmgen_campaign* campaign) {
    realmgen_order muster = REALMGEN_ORDER_INIT(REALMGEN_ORDER_FOUND_WARBAND);
    realmgen_order order = REALMGEN_ORDER_INIT(REALMGEN_ORDER_BESIEGE);
    realmgen_order claim = REALMGEN_ORDER_INIT(REALMGEN_ORDER_CLAIM_BATTLES);
    const realmgen_campaign_info* info;
    const realmgen_army* band;
    const realmgen_feud* feud;
    muster.settlement = order.settlement = 0;
    muster.troops.foot = 30000;
    muster.gold = 1000000;
    CALL(realmgen_campaign_order, campaign, &muster, NULL);
    CALL(realmgen_campaign_get_info, campaign, &info);
    CALL(realmgen_campaign_get_army, campaign, info->army_count - 1, &band);
    order.army = claim.army = band->id;
    CALL(realmgen_campaign_order, campaign, &order, NULL);
    CALL(realmgen_campaign_step, campaign, 5 * 24, NULL);
    CALL(realmgen_campaign_find_army, campaign, order.army, &band);
    feud = band->feuds[0];
    EXPECT(band->feud_count == 1 && feud->nation == 0 && feud->until > 35);
    CALL(realmgen_campaign_order, campaign, &claim, NULL);
    claim.kind = REALMGEN_ORDER_ASSAULT;
    CALL(realmgen_campaign_order, campaign, &claim, NULL);
    CALL(realmgen_campaign_get_info, campaign, &info);
    EXPECT(info->pending_battle->odds > 100);
}

static void leads_a_party(const realmgen_world* world) {
    realmgen_campaign* campaign;
    realmgen_events* events;
    const realmgen_event* founding;
    const realmgen_army* army;
    const realmgen_party* party;
    const realmgen_sight* sight;
    const realmgen_troop_count knights = {"knights", 3};
    realmgen_order order = REALMGEN_ORDER_INIT(REALMGEN_ORDER_FOUND_WARBAND);
    order.settlement = 0;
    order.roster = &knights;
    order.roster_count = 1;
    CALL(realmgen_campaign_start, world, NULL, NULL, 0, &campaign);
    CALL(realmgen_campaign_order, campaign, &order, &events);
    CALL(realmgen_events_get, events, 0, &founding);
    CALL(realmgen_campaign_step_minutes, campaign, 5, NULL);
    CALL(realmgen_campaign_find_army, campaign, founding->army, &army);
    CALL(realmgen_campaign_party, campaign, army->id, &party);
    CALL(realmgen_campaign_party_sight, campaign, army->id, NULL, &sight);
    EXPECT(army->party && army->troops.horse == 3 && army->roster[0].count == 3 && party->strength > 3);
    EXPECT(sight->seen[army->at.y * sight->area.width + army->at.x] == 1);
    realmgen_free(sight);
    realmgen_free(party);
    realmgen_events_free(events);
    realmgen_campaign_free(campaign);
}

/* A game indexes its sprites by these values. */
#define COUNT_FROM(first, ...) \
    count_from(first, (const int[]){__VA_ARGS__}, sizeof((const int[]){__VA_ARGS__}) / sizeof(int), __LINE__)

static void count_from(int first, const int* values, size_t count, int line) {
    for (size_t index = 0; index < count; ++index) expect(values[index] == first + (int)index, line, "in order");
}

static void constants(void) {
    COUNT_FROM(0, REALMGEN_TINCTURE_GOLD, REALMGEN_TINCTURE_SILVER, REALMGEN_TINCTURE_RED, REALMGEN_TINCTURE_BLUE,
               REALMGEN_TINCTURE_GREEN, REALMGEN_TINCTURE_BLACK, REALMGEN_TINCTURE_PURPLE);
    COUNT_FROM(0, REALMGEN_ORDINARY_NONE, REALMGEN_ORDINARY_CHIEF, REALMGEN_ORDINARY_FESS, REALMGEN_ORDINARY_PALE,
               REALMGEN_ORDINARY_BEND, REALMGEN_ORDINARY_CHEVRON, REALMGEN_ORDINARY_CROSS, REALMGEN_ORDINARY_SALTIRE);
    COUNT_FROM(0, REALMGEN_CHARGE_NONE, REALMGEN_CHARGE_ROUNDEL, REALMGEN_CHARGE_LOZENGE, REALMGEN_CHARGE_STAR,
               REALMGEN_CHARGE_CRESCENT, REALMGEN_CHARGE_TOWER, REALMGEN_CHARGE_CROWN, REALMGEN_CHARGE_SWORD,
               REALMGEN_CHARGE_FISH, REALMGEN_CHARGE_HEART, REALMGEN_CHARGE_RING);
    COUNT_FROM(0, REALMGEN_LABEL_CAPITAL, REALMGEN_LABEL_NATION, REALMGEN_LABEL_CASTLE, REALMGEN_LABEL_SEA,
               REALMGEN_LABEL_RANGE, REALMGEN_LABEL_SITE, REALMGEN_LABEL_VILLAGE, REALMGEN_LABEL_BAY,
               REALMGEN_LABEL_LAKE, REALMGEN_LABEL_ISLAND, REALMGEN_LABEL_DESERT, REALMGEN_LABEL_FOREST,
               REALMGEN_LABEL_RIVER, REALMGEN_LABEL_RUIN);
    COUNT_FROM(0, REALMGEN_CONTRACT_DELIVER, REALMGEN_CONTRACT_ESCORT, REALMGEN_CONTRACT_CLEAR_LAIR,
               REALMGEN_CONTRACT_HUNT, REALMGEN_CONTRACT_SCOUT, REALMGEN_CONTRACT_SUPPLY, REALMGEN_CONTRACT_SERVE,
               REALMGEN_CONTRACT_CUSTOM);
    COUNT_FROM(0, REALMGEN_CLIMATE_ANY, REALMGEN_CLIMATE_COLD, REALMGEN_CLIMATE_TEMPERATE, REALMGEN_CLIMATE_HOT,
               REALMGEN_CLIMATE_DRY, REALMGEN_CLIMATE_WET);
    COUNT_FROM(0, REALMGEN_ROLE_ARMY, REALMGEN_ROLE_PATROL, REALMGEN_ROLE_CARAVAN, REALMGEN_ROLE_BANDITS,
               REALMGEN_ROLE_WARBAND);
    COUNT_FROM(0, REALMGEN_FATE_ESCAPED, REALMGEN_FATE_CAPTURED, REALMGEN_FATE_KILLED);
    COUNT_FROM(0, REALMGEN_TROOP_FOOT, REALMGEN_TROOP_ARCHERS, REALMGEN_TROOP_HORSE);
    COUNT_FROM(0, REALMGEN_LOOK_ATLAS, REALMGEN_LOOK_TILES, REALMGEN_LOOK_HEXCRAWL, REALMGEN_LOOK_INK);
    COUNT_FROM(0, REALMGEN_STEP_ELEVATION, REALMGEN_STEP_TERRAIN, REALMGEN_STEP_RIVER, REALMGEN_STEP_SETTLEMENT,
               REALMGEN_STEP_ROUTE, REALMGEN_STEP_OPENING, REALMGEN_STEP_GROWTH);
    COUNT_FROM(7, REALMGEN_TRAIT_CRUEL);
    COUNT_FROM(11, REALMGEN_MISSION_CAMP, REALMGEN_MISSION_TRADE);
}

/* An edition never changes, so these stay what they are in the world of hiwa(). The meadow, the castle and the village
 * are nation 1's, and the view is of its capital. */
static const realmgen_point meadow = {50, 35};
static const realmgen_area view = {{48, 26}, 6, 4};
enum { castle = 7, village = 15, violet = 0x8020c0 };

/* All that the game owns, until tidy() frees it. */
static struct {
    const void* results[256];
    realmgen_world* worlds[64];
    realmgen_campaign* campaigns[8];
    realmgen_events* events[64];
    int result_count, world_count, campaign_count, event_count;
} owned;

#define TAKE(result, function, ...) \
    (CALL(function, __VA_ARGS__, &(result)), owned.results[owned.result_count++] = (result))
#define LIST(result, count, function, ...) \
    (CALL(function, __VA_ARGS__, &(result), &(count)), owned.results[owned.result_count++] = (result))
#define WORLD(result, function, ...) \
    (CALL(function, __VA_ARGS__, &(result)), owned.worlds[owned.world_count++] = (result))
#define CAMPAIGN(result, function, ...) \
    (CALL(function, __VA_ARGS__, &(result)), owned.campaigns[owned.campaign_count++] = (result))
#define SAME(one, other) (strcmp(one, other) == 0)
#define SAME_TILE(one, other) ((one).x == (other).x && (one).y == (other).y)

static void tidy(void) {
    while (owned.result_count > 0) realmgen_free(owned.results[--owned.result_count]);
    while (owned.world_count > 0) realmgen_world_free(owned.worlds[--owned.world_count]);
    while (owned.campaign_count > 0) realmgen_campaign_free(owned.campaigns[--owned.campaign_count]);
    while (owned.event_count > 0) realmgen_events_free(owned.events[--owned.event_count]);
}

static realmgen_recipe* hiwa(void) {
    realmgen_recipe* recipe;
    realmgen_site_rule tomb = REALMGEN_SITE_RULE_INIT;
    tomb.kind = "tomb";
    CALL(realmgen_recipe_new, &recipe);
    CALL(realmgen_recipe_set, recipe, "edition", "2");
    CALL(realmgen_recipe_set, recipe, "seed", "Hiwa");
    CALL(realmgen_recipe_set, recipe, "map.width", "96");
    CALL(realmgen_recipe_set, recipe, "map.height", "96");
    CALL(realmgen_recipe_add_site, recipe, &tomb);
    return recipe;
}

static uint64_t hash_of(const realmgen_world* world) {
    uint64_t hash;
    CALL(realmgen_world_hash, world, &hash);
    return hash;
}

/* It frees the recipe. */
static realmgen_world* recorded(realmgen_recipe* recipe) {
    realmgen_generator* generator;
    realmgen_world* world;
    CALL(realmgen_generator_new, recipe, &generator);
    CALL(realmgen_generator_record, generator);
    WORLD(world, realmgen_generator_finish, generator);
    realmgen_generator_free(generator);
    realmgen_recipe_free(recipe);
    return world;
}

static void replays(const realmgen_world* plain) {
    const realmgen_world* world = recorded(hiwa());
    const realmgen_world_info* info;
    uint8_t land[96 * 96] = {0};
    int32_t sea_level, placed = 0;
    CALL(realmgen_world_get_info, world, &info);
    for (int32_t index = 0; index < info->recorded_step_count; ++index) {
        const realmgen_recorded_step* step;
        CALL(realmgen_world_get_recorded_step, world, index, &step);
        EXPECT(step->stage[0] != '\0');
        if (step->kind == REALMGEN_STEP_SETTLEMENT) EXPECT(step->id == placed++);
        if (step->kind != REALMGEN_STEP_TERRAIN && step->kind != REALMGEN_STEP_OPENING) continue;
        for (const realmgen_tile_run* run = step->runs; run != step->runs + step->run_count; ++run)
            memset(land + run->start.y * 96 + run->start.x, run->value, run->length);
    }
    EXPECT(memcmp(land, info->terrain, sizeof land) == 0 && placed == info->settlement_count);
    CALL(realmgen_world_sea_level, plain, &sea_level);
    EXPECT(info->elevation[0] < sea_level && sea_level < info->elevation[meadow.y * 96 + meadow.x]);
}

static void own_terrain(void) {
    realmgen_recipe* recipe = hiwa();
    realmgen_terrain_type_rule blight = REALMGEN_TERRAIN_TYPE_RULE_INIT;
    const realmgen_world_info* info;
    const realmgen_terrain_type* type;
    const realmgen_battlefield_info* ground;
    realmgen_battlefield* field;
    const char* text;
    blight.name = "blight";
    blight.base = REALMGEN_TERRAIN_SWAMP;
    blight.cost = 77;
    blight.passable = 1;
    blight.color = violet;
    blight.percent = 5;
    blight.climate = REALMGEN_CLIMATE_WET;
    EXPECT(blight.struct_size <= sizeof blight);
    CALL(realmgen_recipe_add_terrain_type, recipe, &blight);
    TAKE(text, realmgen_recipe_why_unused, recipe, "map.length_unit");
    EXPECT(strstr(text, "map.tile_length"));
    const realmgen_world* world = recorded(recipe);
    CALL(realmgen_world_get_info, world, &info);
    CALL(realmgen_world_get_terrain_type, world, info->terrain_type_count - 1, &type);
    EXPECT(type->base == REALMGEN_TERRAIN_SWAMP && type->color == violet && type->cost == 77);
    const uint8_t* first = memchr(info->terrain, info->terrain_type_count - 1, 96 * 96);
    EXPECT(first);
    const int32_t index = (int32_t)(first - info->terrain);
    CALL(realmgen_world_battlefield, world, index % 96, index / 96, NULL, &field);
    CALL(realmgen_battlefield_get_info, field, &ground);
    EXPECT(ground->ground_color == violet);
    realmgen_battlefield_free(field);
}

/* The next edit. edited() makes it and clears it, as give() does with the next order. */
static realmgen_edit edit = REALMGEN_EDIT_INIT(0);

static realmgen_world* edited(const realmgen_world* world, int32_t action) {
    const realmgen_edit blank = REALMGEN_EDIT_INIT(0);
    const realmgen_edit_report *report, *undone, *redone;
    realmgen_editor* editor;
    realmgen_world* after;
    int32_t undo_steps, redo_steps;
    edit.action = action;
    CALL(realmgen_editor_new, world, &editor);
    TAKE(report, realmgen_editor_apply, editor, &edit);
    const realmgen_change* asked = report->changes[0];
    EXPECT(report->change_count > 0 && asked->text[0] != '\0' && !asked->repair && edit.struct_size <= sizeof edit);
    TAKE(undone, realmgen_editor_undo, editor);
    CALL(realmgen_editor_undo_steps, editor, &undo_steps);
    CALL(realmgen_editor_redo_steps, editor, &redo_steps);
    TAKE(redone, realmgen_editor_redo, editor);
    WORLD(after, realmgen_editor_world, editor);
    EXPECT(undo_steps == 0 && redo_steps == 1 && undone->area.height == redone->area.height);
    EXPECT(hash_of(after) != hash_of(world));
    realmgen_editor_free(editor);
    edit = blank;
    return after;
}

static const realmgen_property quest = {"quest", "Find the crown"};

static realmgen_world* noted(const realmgen_world* world, int32_t* place) {
    *place = 0;
    edit.properties = &quest;
    edit.property_count = 1;
    return edited(world, REALMGEN_EDIT_SET_PROPERTIES);
}

#define HAS_QUEST(place)                                                          \
    ((place)->property_count == 1 && SAME((place)->properties->key, quest.key) && \
     SAME((place)->properties->value, quest.value))

static void notes(const realmgen_world* world) {
    const realmgen_settlement* settlement;
    const realmgen_region* region;
    const realmgen_river* river;
    const realmgen_feature* feature;
    const realmgen_site* site;
    const realmgen_nation* nation;
    const realmgen_realm* realm;
    realmgen_campaign* campaign;
    CALL(realmgen_world_get_settlement, noted(world, &edit.settlement), 0, &settlement);
    CALL(realmgen_world_get_region, noted(world, &edit.region), 0, &region);
    CALL(realmgen_world_get_river, noted(world, &edit.river), 0, &river);
    CALL(realmgen_world_get_feature, noted(world, &edit.feature), 0, &feature);
    CALL(realmgen_world_get_site, noted(world, &edit.site), 0, &site);
    CALL(realmgen_world_get_nation, noted(world, &edit.nation), 0, &nation);
    CAMPAIGN(campaign, realmgen_campaign_start, noted(world, &edit.nation), NULL, NULL, 0);
    CALL(realmgen_campaign_get_realm, campaign, 0, &realm);
    EXPECT(HAS_QUEST(settlement) && HAS_QUEST(region) && HAS_QUEST(river) && HAS_QUEST(feature));
    EXPECT(HAS_QUEST(site) && HAS_QUEST(nation) && HAS_QUEST(realm));
}

static realmgen_tile meadow_of(const realmgen_world* world) {
    realmgen_tile tile = REALMGEN_TILE_INIT;
    CALL(realmgen_world_tile, world, meadow.x, meadow.y, &tile);
    return tile;
}

static const realmgen_settlement* settlement_after(const realmgen_world* world, int32_t action, int32_t id) {
    const realmgen_settlement* settlement;
    edit.settlement = id;
    CALL(realmgen_world_get_settlement, edited(world, action), id, &settlement);
    return settlement;
}

static void edits_places(const realmgen_world* world) {
    const realmgen_nation* nation;
    EXPECT(settlement_after(world, REALMGEN_EDIT_RAZE, village)->kind == REALMGEN_SETTLEMENT_RUIN);
    EXPECT(settlement_after(world, REALMGEN_EDIT_FOUND_NATION, castle)->nation == 5);
    EXPECT(settlement_after(world, REALMGEN_EDIT_MOVE_CAPITAL, castle)->kind == REALMGEN_SETTLEMENT_CAPITAL);
    edit.kind = "castle";
    EXPECT(settlement_after(world, REALMGEN_EDIT_FOUND, village)->kind == REALMGEN_SETTLEMENT_CASTLE);
    edit.at = meadow;
    EXPECT(settlement_after(world, REALMGEN_EDIT_MOVE, village)->at.x == meadow.x);
    edit.nation = 0;
    EXPECT(settlement_after(world, REALMGEN_EDIT_HAND_OVER, castle)->nation == 0);
    edit.nation = 0;
    edit.color = violet;
    CALL(realmgen_world_get_nation, edited(world, REALMGEN_EDIT_RECOLOR), 0, &nation);
    edit.region = 0;
    edit.at = meadow;
    EXPECT(nation->color == violet && meadow_of(edited(world, REALMGEN_EDIT_CLAIM)).owner == 0);
}

static void edits_land(const realmgen_world* world) {
    const realmgen_point ends[] = {{48, 35}, {52, 35}};
    const realmgen_river* river;
    const realmgen_route* route;
    const realmgen_concession* concession;
    edit.name = "ash";
    edit.base = REALMGEN_TERRAIN_DESERT;
    edit.cost = 33;
    edit.passable = 1;
    const realmgen_world* after = edited(world, REALMGEN_EDIT_ADD_TERRAIN_TYPE);
    edit.terrain = "ash";
    edit.path = ends;
    edit.path_count = 2;
    EXPECT(meadow_of(edited(after, REALMGEN_EDIT_PAINT)).cost == 33);
    edit.at = meadow;
    edit.radius = 2;
    edit.by = 3000;
    after = edited(world, REALMGEN_EDIT_RAISE);
    EXPECT(meadow_of(after).elevation > meadow_of(world).elevation);
    edit.at = meadow;
    edit.radius = 2;
    EXPECT(meadow_of(edited(after, REALMGEN_EDIT_SMOOTH)).elevation < meadow_of(after).elevation);
    edit.from = meadow;
    EXPECT(meadow_of(edited(world, REALMGEN_EDIT_RIVER)).river != 0);
    edit.river = 0;
    CALL(realmgen_world_get_river, edited(world, REALMGEN_EDIT_REMOVE_RIVER), 0, &river);
    edit.from = ends[0];
    edit.to = ends[1];
    edit.via = &meadow;
    edit.via_count = 1;
    EXPECT(river->path_count == 0 && meadow_of(edited(world, REALMGEN_EDIT_ROAD)).road != 0);
    CALL(realmgen_world_get_route, world, 0, &route);
    edit.at = route->path[4];
    after = edited(world, REALMGEN_EDIT_CUT_ROAD);
    int32_t id = 0;
    do CALL(realmgen_world_get_concession, after, id++, &concession);
    while (!SAME(concession->rule, "roads"));
    EXPECT(SAME_TILE(concession->at, route->path[4]));
}

static void keeps_edits(const realmgen_world* world) {
    realmgen_edit renaming = REALMGEN_EDIT_INIT(REALMGEN_EDIT_RENAME);
    realmgen_recipe *recipe = hiwa(), *copy;
    realmgen_campaign* campaign;
    realmgen_world *now, *start;
    const realmgen_edit_report* report;
    const char* hash;
    int32_t before, after;
    renaming.settlement = 0;
    renaming.name = "Oakford";
    CALL(realmgen_recipe_add_edit, recipe, &renaming);
    CALL(realmgen_recipe_copy, recipe, &copy);
    CALL(realmgen_recipe_clear_edits, copy);
    const realmgen_world* renamed = recorded(recipe);
    EXPECT(hash_of(renamed) != hash_of(world) && hash_of(recorded(copy)) == hash_of(world));
    CALL(realmgen_world_recipe, renamed, &recipe);
    TAKE(hash, realmgen_recipe_edited_hash, recipe);
    EXPECT(strtoull(hash, NULL, 16) == hash_of(renamed));
    realmgen_recipe_free(recipe);
    CAMPAIGN(campaign, realmgen_campaign_start, world, NULL, NULL, 0);
    CALL(realmgen_campaign_world_revision, campaign, &before);
    TAKE(report, realmgen_campaign_edit, campaign, &renaming);
    CALL(realmgen_campaign_world_revision, campaign, &after);
    WORLD(now, realmgen_campaign_world_on, campaign, 0);
    WORLD(start, realmgen_campaign_world_on, campaign, -1);
    EXPECT(report->area.width == 0 && after > before);
    EXPECT(hash_of(now) != hash_of(world) && hash_of(start) == hash_of(world));
}

static int is_metal(int32_t tincture) { return tincture <= REALMGEN_TINCTURE_SILVER; }

static void dynasties(const realmgen_world* world) {
    realmgen_campaign* campaign;
    const realmgen_campaign_info* info;
    const realmgen_realm* realm;
    const realmgen_commander *king, *each, *kin;
    const realmgen_holding* seat;
    const realmgen_house* const* houses;
    const realmgen_picture* shield;
    const char *season, *next_year;
    int32_t count;
    CAMPAIGN(campaign, realmgen_campaign_start, world, NULL, NULL, 0);
    CALL(realmgen_campaign_get_info, campaign, &info);
    CALL(realmgen_campaign_get_realm, campaign, 0, &realm);
    const realmgen_ruler* ruler = realm->ruler;
    CALL(realmgen_campaign_get_commander, campaign, ruler->commander, &king);
    CALL(realmgen_campaign_get_holding, campaign, 0, &seat);
    EXPECT(realm->overlord == REALMGEN_NONE && !realm->vassal && realm->tolls == 0 && info->width == 96);
    EXPECT(ruler->born == king->born && ruler->born < ruler->crowned && *ruler->name && *ruler->title);
    EXPECT(king->seat == 0 && seat->lord == ruler->commander && ruler->heir != ruler->commander && info->height == 96);
    EXPECT(king->loyalty == 100 && king->captor_army == REALMGEN_NONE);
    for (int32_t id = 0; id < info->commander_count; ++id) {
        CALL(realmgen_campaign_get_commander, campaign, id, &each);
        if (realmgen_campaign_get_commander(campaign, each->parent, &kin, NULL) == REALMGEN_OK)
            EXPECT(kin->born < each->born);
        if (realmgen_campaign_get_commander(campaign, each->spouse, &kin, NULL) == REALMGEN_OK)
            EXPECT(kin->female != each->female);
    }
    LIST(houses, count, realmgen_campaign_houses, campaign);
    TAKE(shield, realmgen_campaign_draw_arms, campaign, king->house, 32);
    EXPECT(SAME(houses[king->house]->name, ruler->house) && shield->height == 32);
    for (int32_t id = 0; id < count; ++id) {
        const realmgen_arms* arms = houses[id]->arms;
        const int32_t under = arms->charges_on_ordinary ? arms->ordinary_tincture : arms->field;
        EXPECT(houses[id]->founded == 0 && *arms->blazon && !arms->charge == !arms->charge_count);
        EXPECT(!arms->ordinary || is_metal(arms->ordinary_tincture) != is_metal(arms->field));
        EXPECT(!arms->charge || is_metal(arms->charge_tincture) != is_metal(under));
    }
    TAKE(season, realmgen_campaign_season, campaign, 0);
    TAKE(next_year, realmgen_campaign_season, campaign, 365);
    EXPECT(!SAME(season, next_year));
}

static void own_goods_and_troops(const realmgen_world* world) {
    const char* const keys[] = {"good.rice.price",      "good.rice.demand",         "good.rice.food",
                                "good.rice.terrain",    "troop.elves.base",         "troop.elves.strength",
                                "troop.elves.wage",     "troop.elves.speed",        "troop.elves.hired_at",
                                "troop.elves.cultures", "troop.elves.min_standing", "troop.elves.share"};
    const char* const values[] = {"40", "35", "true",   "river", "archers", "220",
                                  "70", "60", "castle", "glen",  "5",       "30"};
    realmgen_campaign* campaign;
    const realmgen_good* const* goods;
    const realmgen_troop_type* const* types;
    const realmgen_holding* town;
    int32_t good_count, type_count;
    CAMPAIGN(campaign, realmgen_campaign_start, world, keys, values, 12);
    LIST(goods, good_count, realmgen_campaign_goods, campaign);
    LIST(types, type_count, realmgen_campaign_troop_types, campaign);
    EXPECT(good_count == 1 && type_count == 4);
    const realmgen_good* rice = goods[0];
    const realmgen_troop_type* elves = types[3];
    EXPECT(SAME(rice->name, "rice") && rice->price == 40 && rice->demand == 35 && rice->food);
    EXPECT(rice->terrain_count == 1 && SAME(rice->terrain[0], "river") && rice->abundance == 100);
    EXPECT(SAME(elves->name, "elves") && elves->base == REALMGEN_TROOP_ARCHERS && elves->strength == 220);
    EXPECT(elves->wage == 70 && elves->speed == 60 && elves->hired_at == REALMGEN_SETTLEMENT_CASTLE);
    EXPECT(elves->culture_count == 1 && SAME(elves->cultures[0], "glen") && elves->min_standing == 5 &&
           elves->share == 30);
    CALL(realmgen_campaign_get_holding, campaign, 0, &town);
    EXPECT(town->population > 0 && town->hunger == 0 && town->stock_count == 1 && town->stocks[0] > 0);
    EXPECT(town->price_count == 1 && town->prices[0] > 0);
}

/* The campaign in play, the player's party in it, and the next order. */
static realmgen_campaign* game;
static int32_t me;
static realmgen_order next = REALMGEN_ORDER_INIT(0);

/* Returns the first event, or NULL. */
static const realmgen_event* give(int32_t kind) {
    const realmgen_order blank = REALMGEN_ORDER_INIT(0);
    const realmgen_event* first;
    realmgen_events** events = &owned.events[owned.event_count++];
    next.kind = kind;
    CALL(realmgen_campaign_order, game, &next, events);
    next = blank;
    return realmgen_events_get(*events, 0, &first, NULL) == REALMGEN_OK ? first : NULL;
}

static const realmgen_event* between(int32_t kind, int32_t nation, int32_t target) {
    next.nation = nation;
    next.target_nation = target;
    return give(kind);
}

/* Returns the party as the order leaves it. */
static const realmgen_party* does(int32_t kind) {
    const realmgen_party* party;
    next.army = me;
    give(kind);
    TAKE(party, realmgen_campaign_party, game, me);
    return party;
}

static const realmgen_army* my_army(void) {
    const realmgen_army* army;
    CALL(realmgen_campaign_find_army, game, me, &army);
    return army;
}

/* With a party at the capital of nation 0, and no gangs about. */
static void new_game(const realmgen_world* world, int32_t men) {
    const char* const keys[] = {"party.gangs", "party.base_men", "party.fief_standing", "party.castle_standing"};
    const char* const values[] = {"0", "50", "0", "0"};
    CAMPAIGN(game, realmgen_campaign_start, world, keys, values, 4);
    next.settlement = 0;
    next.troops.foot = men;
    next.gold = 900;
    me = give(REALMGEN_ORDER_FOUND_WARBAND)->army;
}

/* Plays on in a copy, and returns the campaign to go back to. */
static realmgen_campaign* branch(realmgen_campaign* trunk) {
    CAMPAIGN(game, realmgen_campaign_copy, trunk);
    return trunk;
}

static void trades(const realmgen_world* world) {
    const realmgen_trade_route* const* routes;
    const realmgen_campaign_info* info;
    const realmgen_army* army;
    int32_t count = 0, laden = 0;
    new_game(world, 0);
    for (int32_t nation = 0; nation < 5; ++nation) between(REALMGEN_ORDER_TAKE_CONTROL, nation, REALMGEN_NONE);
    for (int week = 0; week < 150 && (count == 0 || laden == 0); ++week) {
        CALL(realmgen_campaign_step, game, 7 * 24, NULL);
        LIST(routes, count, realmgen_campaign_trade_routes, game);
        CALL(realmgen_campaign_get_info, game, &info);
        for (int32_t index = 0; index < info->army_count; ++index) {
            CALL(realmgen_campaign_get_army, game, index, &army);
            if (army->role != REALMGEN_ROLE_CARAVAN || army->loads == 0) continue;
            EXPECT(army->home >= 0 && army->good >= 0 && army->lair.x == REALMGEN_NONE);
            ++laden;
        }
    }
    EXPECT(count > 0 && laden > 0);
    const realmgen_trade_route* route = routes[0];
    EXPECT(route->from < route->to && route->loads > 0 && route->good >= 0 && !route->cut && route->path_count > 1);
    EXPECT(!SAME_TILE(route->path[0], route->path[1]));
}

static void bargains(const realmgen_world* world) {
    const realmgen_troops hundred = {100, 0, 0};
    const realmgen_relation* relation;
    const int32_t* owners;
    int32_t count;
    int64_t cost;
    new_game(world, 0);
    CALL(realmgen_campaign_cost_to_raise, game, 0, &hundred, &cost);
    for (int32_t nation = 0; nation < 3; ++nation) between(REALMGEN_ORDER_TAKE_CONTROL, nation, REALMGEN_NONE);
    between(REALMGEN_ORDER_OFFER_ALLIANCE, 0, 2);
    CALL(realmgen_campaign_get_relation, game, 0, 2, &relation);
    EXPECT(cost > 0 && relation->alliance_offered_by == 0);
    const realmgen_event* war = between(REALMGEN_ORDER_DECLARE_WAR, 0, 1);
    next.settlement = castle;
    next.gold = 5;
    between(REALMGEN_ORDER_OFFER_TERMS, 0, 1);
    CALL(realmgen_campaign_get_relation, game, 0, 1, &relation);
    EXPECT(*relation->war_name && relation->marriage == REALMGEN_NONE);
    EXPECT(relation->peace_gold == 5 && relation->peace_settlement == castle);
    const realmgen_event* peace = between(REALMGEN_ORDER_OFFER_PEACE, 1, 0);
    EXPECT(peace->id > war->id && peace->cause == war->id && peace->other_commander != peace->commander);
    LIST(owners, count, realmgen_campaign_owners_on, game, 0);
    EXPECT(count > castle && owners[castle] == 0);
}

static void shops(const realmgen_world* world) {
    const realmgen_services* town;
    int32_t good = 0;
    new_game(world, 10);
    const realmgen_party* party = does(REALMGEN_ORDER_HALT);
    EXPECT(party->army == me && party->rank == REALMGEN_RANK_HIRED_SWORD && party->gold == 900 && party->max_men >= 50);
    EXPECT(party->wages > 0 && party->pay_day == 30 && party->speed > 0 && party->renown == 0 && party->capacity > 0);
    EXPECT(party->fief == REALMGEN_NONE && party->nation_standing_count == 5 && party->nation_standings[0] == 0);
    TAKE(town, realmgen_campaign_services, game, me, 0);
    EXPECT(!*town->refusal && town->in_reach && town->standing == 0 && town->food_price > 0 &&
           town->volunteer_count > 0);
    const realmgen_volunteers* men = town->volunteers[0];
    EXPECT(SAME(men->name, "foot") && men->count > 1 && men->price > 0 && men->min_standing <= 0);
    next.troops.foot = 2;
    does(REALMGEN_ORDER_RECRUIT);
    next.troops.foot = 1;
    does(REALMGEN_ORDER_DISMISS);
    EXPECT(my_army()->roster_count == 1 && SAME(my_army()->roster->name, "foot") && my_army()->roster->count == 11);
    EXPECT(town->prices_to_buy_count == party->cargo_count && town->prices_to_sell_count == party->cargo_count);
    while (good + 1 < party->cargo_count && town->prices_to_buy[good] == 0) ++good;
    next.good = good;
    next.loads = 1;
    EXPECT(does(REALMGEN_ORDER_BUY_GOODS)->cargo[good] == 1 && town->prices_to_sell[good] <= town->prices_to_buy[good]);
    next.good = good;
    next.loads = 1;
    EXPECT(does(REALMGEN_ORDER_SELL_GOODS)->cargo[good] == 0);
    does(REALMGEN_ORDER_REST);
    CALL(realmgen_campaign_step, game, 3 * 24, NULL);
    TAKE(town, realmgen_campaign_services, game, me, 0);
    const int32_t food = my_army()->supplies;
    next.days = 1;
    EXPECT(does(REALMGEN_ORDER_BUY_FOOD)->max_food_days > food && town->food_days > 0 &&
           my_army()->supplies == food + 1);
}

static void travels(const realmgen_world* world) {
    const realmgen_point* path;
    const realmgen_sight* sight;
    const realmgen_services* town;
    int32_t count, minute, heard = 0;
    new_game(world, 10);
    next.at = meadow;
    does(REALMGEN_ORDER_PLACE_ARMY);
    next.side = REALMGEN_SIDE_EAST;
    does(REALMGEN_ORDER_STEER);
    CALL(realmgen_campaign_step_minutes, game, 30, NULL);
    CALL(realmgen_campaign_minute, game, &minute);
    LIST(path, count, realmgen_campaign_army_path, game, me);
    EXPECT(minute == 30 && count == 1 && path->x == meadow.x + 1);
    TAKE(sight, realmgen_campaign_nation_sight, game, 1, &view);
    EXPECT(SAME_TILE(sight->area.corner, view.corner) && sight->seen_size == 24 && sight->explored_size == 24);
    EXPECT(sight->explored[0] == 1);
    const realmgen_event* war = between(REALMGEN_ORDER_DECLARE_WAR, 1, 0);
    next.settlement = 1;
    does(REALMGEN_ORDER_PLACE_ARMY);
    TAKE(town, realmgen_campaign_services, game, me, 1);
    for (int32_t index = 0; index < town->rumor_count; ++index) {
        const realmgen_rumor* rumor = town->rumors[index];
        heard += rumor->event == war->id && rumor->day == 0 && *rumor->text && SAME_TILE(rumor->at, war->at);
    }
    EXPECT(heard == 1);
}

static void works(const realmgen_world* world) {
    const realmgen_contract *const *all, *const *nearby;
    const realmgen_holding* town;
    int32_t count, nearby_count;
    new_game(world, 10);
    next.settlement = 0;
    next.at = meadow;
    next.gold = 9;
    next.days = 20;
    next.text = "Find the ring.";
    const int32_t id = give(REALMGEN_ORDER_POST_CONTRACT)->contract;
    LIST(all, count, realmgen_campaign_contracts, game);
    LIST(nearby, nearby_count, realmgen_campaign_contracts_near, game, my_army()->at.x, my_army()->at.y, 0);
    const realmgen_contract* work = all[count - 1];
    EXPECT(work->id == id && work->kind == REALMGEN_CONTRACT_CUSTOM && work->settlement == 0 && work->nation == 0);
    EXPECT(work->pay == 9 && work->days == 20 && SAME(work->text, "Find the ring.") && SAME_TILE(work->goal, meadow));
    EXPECT(work->taken_by == REALMGEN_NONE && work->destination == REALMGEN_NONE && work->target_army == REALMGEN_NONE);
    EXPECT(work->good == REALMGEN_NONE && work->loads == 0 && work->foes == 0 && work->min_standing <= 0);
    next.contract = nearby[nearby_count - 1]->id;
    const realmgen_party* party = does(REALMGEN_ORDER_ACCEPT_CONTRACT);
    EXPECT(party->contract_count == 1 && party->contracts[0]->id == id && party->contracts[0]->expires == 20);
    realmgen_campaign* taken = branch(game);
    next.contract = id;
    EXPECT(does(REALMGEN_ORDER_ABANDON_CONTRACT)->nation_standings[0] < 0);
    branch(taken);
    next.contract = id;
    party = does(REALMGEN_ORDER_CANCEL_CONTRACT);
    EXPECT(party->contract_count == 0 && party->nation_standings[0] == 0);
    branch(taken);
    next.contract = id;
    party = does(REALMGEN_ORDER_COMPLETE_CONTRACT);
    EXPECT(party->contracts_completed == 1 && party->gold == 909 && party->lord_standing_count == 1);
    const realmgen_lord_standing* thanks = party->lord_standings[0];
    CALL(realmgen_campaign_get_holding, game, 0, &town);
    EXPECT(thanks->lord == town->lord && thanks->points > 0);
}

static void wins(int32_t band) {
    const realmgen_troop_count theirs = {"foot", 60}, ours = {"foot", 2};
    const realmgen_commander* captive;
    const realmgen_services* town;
    realmgen_commander_fate chief;
    chief.army = band;
    chief.fate = REALMGEN_FATE_CAPTURED;
    next.attackers_won = next.withdrawal = next.loot = 0;
    next.attacker_losses_by_type = &theirs;
    next.defender_losses_by_type = &ours;
    next.fates = &chief;
    next.attacker_losses_by_type_count = next.defender_losses_by_type_count = next.fate_count = 1;
    next.prisoners = 3;
    const realmgen_party* party = does(REALMGEN_ORDER_RESOLVE_BATTLE);
    EXPECT(my_army()->troops.foot == 18 && party->prisoners == 3 && party->gold == 900 && party->captive_count == 1);
    CALL(realmgen_campaign_get_commander, game, party->captives[0], &captive);
    EXPECT(captive->captor_army == me);
    next.settlement = 0;
    does(REALMGEN_ORDER_PLACE_ARMY);
    TAKE(town, realmgen_campaign_services, game, me, 0);
    EXPECT(town->ransom > 0 && does(REALMGEN_ORDER_RANSOM_PRISONERS)->gold == 900 + town->ransom);
}

static void fights(const realmgen_world* world) {
    const realmgen_campaign_info* info;
    const realmgen_encounter* odds;
    const realmgen_sight* sight;
    new_game(world, 20);
    next.at = meadow;
    does(REALMGEN_ORDER_PLACE_ARMY);
    does(REALMGEN_ORDER_CLAIM_BATTLES);
    next.at = meadow;
    next.troops.foot = 60;
    const int32_t band = give(REALMGEN_ORDER_SPAWN_BANDITS)->army;
    TAKE(sight, realmgen_campaign_party_sight, game, me, NULL);
    EXPECT(sight->army_count > 0 && sight->armies[sight->army_count - 1]->army == band);
    next.army = me;
    next.target_army = band;
    EXPECT(give(REALMGEN_ORDER_PARLEY)->army == me);
    next.army = band;
    next.target_army = me;
    give(REALMGEN_ORDER_ATTACK);
    CALL(realmgen_campaign_step, game, 24, NULL);
    CALL(realmgen_campaign_get_info, game, &info);
    TAKE(odds, realmgen_campaign_encounter, game, me, band);
    const realmgen_battle* battle = info->pending_battle;
    EXPECT(battle->chance > 50 && battle->defenders->roster_count == 1 && battle->defenders->roster->count == 20);
    EXPECT(odds->hostile && odds->in_reach && odds->odds < 100 && odds->chance < 50);
    realmgen_campaign* cornered = branch(game);
    EXPECT(does(REALMGEN_ORDER_PAY_OFF)->gold == 900 - odds->pay_off_gold);
    branch(cornered);
    does(REALMGEN_ORDER_FLEE);
    EXPECT(my_army()->troops.foot == 20 - odds->rearguard);
    branch(cornered);
    wins(band);
}

static void rises(const realmgen_world* world) {
    const realmgen_battle* storm;
    const realmgen_settlement* fief;
    new_game(world, 500);
    TAKE(storm, realmgen_campaign_forecast_assault, game, me, castle);
    next.nation = 1;
    EXPECT(storm->settlement == castle && does(REALMGEN_ORDER_JOIN_NATION)->rank == REALMGEN_RANK_RETAINER);
    next.settlement = 1;
    does(REALMGEN_ORDER_PLACE_ARMY);
    const realmgen_party* party = does(REALMGEN_ORDER_ASK_FOR_FIEF);
    CALL(realmgen_world_get_settlement, world, party->fief, &fief);
    if (fief->kind == REALMGEN_SETTLEMENT_VILLAGE) party = does(REALMGEN_ORDER_ASK_FOR_FIEF);
    next.settlement = party->fief;
    EXPECT(does(REALMGEN_ORDER_PLACE_ARMY)->rank == REALMGEN_RANK_VASSAL);
    EXPECT(does(REALMGEN_ORDER_FOUND_NATION)->rank == REALMGEN_RANK_RULER);
}

/* It frees the art. */
static void shows(realmgen_tile_art* art) {
    const realmgen_tileset* set;
    const realmgen_tile_grid* grid;
    const realmgen_picture* picture;
    TAKE(set, realmgen_tile_art_tileset, art);
    TAKE(grid, realmgen_tile_art_tiles, art, &view);
    TAKE(picture, realmgen_tile_art_draw, art, &view, 8);
    EXPECT(set->tile_size > 0 && set->picture->width == set->columns * set->tile_size && *grid->layers[0]);
    EXPECT(grid->width == 6 && grid->height == 4 && grid->tile_count == (size_t)grid->layer_count * 24 &&
           grid->tiles[0]);
    EXPECT(picture->width == 48 && picture->pixels_size == 48 * 32 * 4 && picture->pixels[3] == 255);
    realmgen_tile_art_free(art);
}

static void art_and_labels(const realmgen_world* world) {
    const realmgen_map_label *const *names, *const *today;
    const realmgen_settlement* capital;
    realmgen_tile_art* art;
    int32_t count, count_today;
    new_game(world, 0);
    CALL(realmgen_world_tile_art, world, &art);
    shows(art);
    CALL(realmgen_campaign_tile_art, game, &art);
    shows(art);
    LIST(names, count, realmgen_world_labels, world);
    LIST(today, count_today, realmgen_campaign_labels, game, 0);
    const realmgen_map_label* first = names[0];
    CALL(realmgen_world_get_settlement, world, first->id, &capital);
    EXPECT(first->kind == REALMGEN_LABEL_CAPITAL && SAME(first->text, capital->name) &&
           SAME_TILE(first->at, capital->at));
    EXPECT(first->reach == 0 && first->priority > names[count - 1]->priority && count_today == count);
}

static void a_field(const realmgen_world* world) {
    realmgen_battlefield_options options = REALMGEN_BATTLEFIELD_OPTIONS_INIT;
    realmgen_battlefield* field;
    realmgen_tile_art* art;
    realmgen_hex_map* map;
    const realmgen_battlefield_info* info;
    const realmgen_nation* holder;
    const realmgen_point *from, *to;
    const realmgen_path* path;
    int32_t count, steps;
    options.size = 64;
    new_game(world, 0);
    CALL(realmgen_campaign_battlefield_at, game, meadow.x, meadow.y, &options, &field);
    CALL(realmgen_battlefield_get_info, field, &info);
    CALL(realmgen_world_get_nation, world, 1, &holder);
    CALL(realmgen_battlefield_tile_art, field, &art);
    shows(art);
    CALL(realmgen_battlefield_hexes, field, NULL, &map);
    LIST(from, count, realmgen_hex_map_attackers, map);
    LIST(to, count, realmgen_hex_map_defenders, map);
    TAKE(path, realmgen_hex_map_find_path, map, from->x, from->y, to->x, to->y);
    CALL(realmgen_hex_map_distance, map, from->x, from->y, to->x, to->y, &steps);
    EXPECT(info->livery == holder->color && steps > 0 && path->tile_count > steps);
    realmgen_hex_map_free(map);
    realmgen_battlefield_free(field);
}

static void on_hexes(const realmgen_world* world) {
    realmgen_hex_options options = REALMGEN_HEX_OPTIONS_INIT;
    realmgen_hex_map *map, *pointy;
    const realmgen_hex_layers* layers;
    const realmgen_terrain_type* const* types;
    const realmgen_point *towns, *sites, *around, *at;
    const realmgen_hex *hex, *tomb;
    int32_t width, height, count;
    uint64_t hash, pointy_hash;
    EXPECT(options.struct_size <= sizeof options && options.top == REALMGEN_HEX_TOP_POINTY);
    options.tiles = 2;
    new_game(world, 0);
    CALL(realmgen_world_hexes, world, &options, &pointy);
    options.top = REALMGEN_HEX_TOP_FLAT;
    CALL(realmgen_campaign_hexes, game, &options, &map);
    CALL(realmgen_hex_map_hash, pointy, &pointy_hash);
    CALL(realmgen_hex_map_hash, map, &hash);
    CALL(realmgen_hex_map_width, map, &width);
    CALL(realmgen_hex_map_height, map, &height);
    TAKE(layers, realmgen_hex_map_layers, map);
    LIST(types, count, realmgen_hex_map_terrain_types, map);
    LIST(towns, count, realmgen_hex_map_settlement_hexes, map);
    LIST(sites, count, realmgen_hex_map_site_hexes, map);
    LIST(around, count, realmgen_hex_map_neighbors, map, towns[1].x, towns[1].y);
    TAKE(tomb, realmgen_hex_map_hex, map, sites->x, sites->y);
    TAKE(hex, realmgen_hex_map_hex, map, towns[1].x, towns[1].y);
    TAKE(at, realmgen_hex_map_hex_of_tile, map, hex->tile.x, hex->tile.y);
    EXPECT(hash != pointy_hash && count == 6 && around->y == at->y - 1 && SAME_TILE(*at, towns[1]) && tomb->site == 0);
    const size_t size = (size_t)width * height;
    const int32_t index = at->y * width + at->x;
    EXPECT(layers->terrain_size == size && layers->elevation_count == size && layers->road_size == size);
    EXPECT(layers->road_kind_size == size && layers->river_size == size && layers->river_width_size == size);
    EXPECT(layers->terrain[index] == hex->terrain_index && layers->elevation[index] == hex->elevation);
    EXPECT(layers->road[index] == hex->road && layers->road_kind[index] == hex->road_kind);
    EXPECT(layers->river[index] == hex->river && !layers->river_width[index] == !hex->river);
    EXPECT(layers->region_count == size && layers->region[index] == hex->region && hex->owner == 1);
    EXPECT(hex->settlement == 1 && hex->walkable && hex->cost == types[hex->terrain_index]->road_cost);
    realmgen_hex_map_free(pointy);
    realmgen_hex_map_free(map);
}

/* The rest needs realmgen::io. */

#define TEXT_FILE(name, text) \
    { name, (const uint8_t*)(text), sizeof(text) - 1 }

/* Whether these bytes differ from the last that it was shown. */
static int differs(const uint8_t* bytes, size_t size) {
    static uint64_t last;
    const uint64_t before = last;
    last = size;
    for (size_t index = 0; index < size; ++index) last = last * 1099511628211U + bytes[index];
    return last != before;
}

static int redraws(const realmgen_draw_options* options) {
    const realmgen_picture* picture;
    TAKE(picture, realmgen_campaign_draw, game, options);
    return differs(picture->pixels, picture->pixels_size);
}

static void draws(const realmgen_world* world) {
    const realmgen_named_file style = TEXT_FILE("mine.toml", "base = \"ink\"");
    const char* const absent = "absent.ttf";
    realmgen_draw_options options = REALMGEN_DRAW_OPTIONS_INIT;
    realmgen_overlays show = REALMGEN_OVERLAYS_INIT;
    int32_t* const flags[] = {&show.grid,    &show.legend, &show.sites, &show.labels,
                              &show.borders, &show.roads,  &show.rivers};
    const realmgen_picture* picture;
    new_game(world, 10);
    options.scale = 4;
    options.annotated = 1;
    options.show = &show;
    EXPECT(options.struct_size <= sizeof options && show.struct_size <= sizeof show && redraws(&options));
    for (int index = 0; index < 7; ++index) {
        *flags[index] = !*flags[index];
        EXPECT(redraws(&options));
    }
    EXPECT((options.explored_by = me, redraws(&options)));
    EXPECT((options.hex = 4, redraws(&options)));
    EXPECT((options.hex_top = REALMGEN_HEX_TOP_FLAT, redraws(&options)));
    EXPECT((options.threads = 2, !redraws(&options)));
    options.inputs = &style;
    options.input_count = 1;
    EXPECT((options.style = "mine.toml", redraws(&options)));
    options.fonts = &absent;
    options.font_count = 1;
    EXPECT(realmgen_campaign_draw(game, &options, &picture, NULL) == REALMGEN_BAD_INPUT);
    TAKE(picture, realmgen_draw_site_symbol, "tomb", 24);
    EXPECT(picture->width == 24);
}

static void paints(const realmgen_world* world) {
    realmgen_draw_options options = REALMGEN_DRAW_OPTIONS_INIT;
    realmgen_painter* painter;
    const realmgen_picture *towns, *picture;
    new_game(world, 0);
    options.look = REALMGEN_LOOK_TILES;
    options.scale = 2;
    options.crop = &view;
    CALL(realmgen_painter_new, &painter);
    TAKE(towns, realmgen_painter_draw_world, painter, world, &options);
    options.town_art = 0;
    TAKE(picture, realmgen_painter_draw_campaign, painter, game, &options);
    EXPECT(towns->width == 12 && memcmp(towns->pixels, picture->pixels, towns->pixels_size) != 0);
    options.steps = 1;
    TAKE(towns, realmgen_world_draw, recorded(hiwa()), &options);
    EXPECT(memcmp(towns->pixels, picture->pixels, towns->pixels_size) != 0);
    realmgen_painter_free(painter);
}

static int exports_anew(const realmgen_export_options* options) {
    const realmgen_named_file* files;
    int32_t count;
    LIST(files, count, realmgen_campaign_export, game, "map.png", options);
    return differs(files->bytes, files->bytes_size);
}

static void exports_pictures(const realmgen_world* world) {
    const char* const absent = "absent.ttf";
    realmgen_export_options options = REALMGEN_EXPORT_OPTIONS_INIT;
    realmgen_overlays show = REALMGEN_OVERLAYS_INIT;
    realmgen_time_lapse* lapse;
    const realmgen_named_file* files;
    const uint8_t* film;
    size_t size;
    int32_t count;
    new_game(world, 10);
    options.scale = 2;
    CALL(realmgen_time_lapse_new, game, &lapse);
    CALL(realmgen_campaign_step, game, 24, NULL);
    CALL(realmgen_time_lapse_watch, lapse, game);
    LIST(film, size, realmgen_time_lapse_film, lapse, game, &options);
    EXPECT(size > 6 && memcmp(film, "GIF89a", 6) == 0 && options.struct_size <= sizeof options);
    realmgen_time_lapse_free(lapse);
    show.roads = 0;
    exports_anew(&options);
    EXPECT((options.show = &show, exports_anew(&options)));
    EXPECT((options.explored_by = me, exports_anew(&options)));
    EXPECT((options.look = REALMGEN_LOOK_INK, exports_anew(&options)));
    EXPECT((options.style = "black-and-white", exports_anew(&options)));
    EXPECT((options.hex = 4, exports_anew(&options)));
    EXPECT((options.hex_top = REALMGEN_HEX_TOP_FLAT, exports_anew(&options)));
    EXPECT((options.threads = 2, !exports_anew(&options)));
    EXPECT((options.crop = &view, exports_anew(&options)));
    options.fonts = &absent;
    options.font_count = 1;
    EXPECT(realmgen_campaign_export(game, "map.png", &options, &files, &count, NULL) == REALMGEN_BAD_INPUT);
}

static void exports_data(const realmgen_world* world) {
    const realmgen_export_options usual = REALMGEN_EXPORT_OPTIONS_INIT;
    const realmgen_dimensions sides = {9, 5};
    realmgen_export_options options = usual;
    realmgen_named_file inputs[2] = {
        TEXT_FILE("own.toml", "image = \"own.png\"\ntile_size = 16\n[ground]\ndefault = 0")};
    realmgen_battlefield* field;
    realmgen_recipe *recipe, *complete;
    realmgen_world* start;
    const realmgen_world_info* info;
    const realmgen_named_file *files, *plain;
    const char* name;
    int32_t count;
    options.height_size = &sides;
    CALL(realmgen_world_battlefield, world, meadow.x, meadow.y, NULL, &field);
    LIST(files, count, realmgen_battlefield_export, field, "field.r16", &options);
    realmgen_battlefield_free(field);
    EXPECT(count == 1 && SAME(files->name, "field.r16") && (int)files->bytes_size == 2 * sides.width * sides.height);
    options = usual;
    options.scale = 1;
    LIST(files, count, realmgen_world_export, world, "own.png", &options);
    options = usual;
    inputs[1] = *files;
    options.tileset = "own.toml";
    options.inputs = inputs;
    options.input_count = 2;
    LIST(files, count, realmgen_world_export, world, "map.tmj", &options);
    LIST(plain, count, realmgen_world_export, world, "map.tmj", NULL);
    EXPECT(files->bytes_size != plain->bytes_size);
    options = usual;
    options.before_campaign = 1;
    new_game(world, 0);
    LIST(files, count, realmgen_campaign_export, game, "start.realm", &options);
    WORLD(start, realmgen_read_world, files->bytes, files->bytes_size, files->name);
    CALL(realmgen_world_get_info, start, &info);
    EXPECT(hash_of(start) == hash_of(world) && !info->holds_campaign);
    LIST(files, count, realmgen_world_export, world, "recipe.toml", NULL);
    CALL(realmgen_read_recipe, files->bytes, files->bytes_size, files->name, &recipe);
    LIST(files, count, realmgen_world_export, world, "land.r16", NULL);
    CALL(realmgen_recipe_complete, recipe, files->bytes, files->bytes_size, files->name, &complete);
    TAKE(name, realmgen_recipe_heightmap_file, complete);
    EXPECT(SAME(name, "land.r16") && hash_of(recorded(recipe)) == hash_of(world));
    realmgen_recipe_free(complete);
}

static void speaks_json(const realmgen_world* world) {
    const char* const renaming = "{\"edit\": \"rename\", \"nation\": 0, \"name\": \"Westmark\"}";
    realmgen_recipe *recipe = hiwa(), *copy;
    realmgen_editor* editor;
    realmgen_world* renamed;
    const realmgen_edit_report* report;
    const char *json, *settings;
    TAKE(json, realmgen_recipe_json, recipe);
    CALL(realmgen_recipe_from_json, json, &copy);
    TAKE(settings, realmgen_recipe_settings_json, recipe);
    EXPECT(hash_of(recorded(copy)) == hash_of(world) && strstr(settings, "\"map.width\""));
    realmgen_recipe_free(recipe);
    CALL(realmgen_editor_new, world, &editor);
    TAKE(report, realmgen_editor_apply_json, editor, renaming);
    WORLD(renamed, realmgen_editor_world, editor);
    realmgen_editor_free(editor);
    TAKE(json, realmgen_world_tables_json, renamed);
    CALL(realmgen_campaign_settings_json, &settings);
    EXPECT(strstr(json, "\"Westmark\"") && strstr(settings, "\"trade.toll\""));
    realmgen_free(settings);
    new_game(world, 0);
    TAKE(report, realmgen_campaign_edit_json, game, renaming);
    CALL(realmgen_campaign_order_json, game,
         "{\"order\": \"declare_war\", \"nation\": \"Westmark\", \"target_nation\": 1}", NULL);
    TAKE(json, realmgen_campaign_state_json, game);
    EXPECT(strstr(json, "\"Westmark\"") && strstr(json, "\"war\""));
}

/* False for a library that was made without realmgen::io. */
static int knows_formats(void) {
    const realmgen_file_format* const* formats;
    int32_t count, found = 0;
    const realmgen_status status = realmgen_file_formats(&formats, &count, &error);
    if (status == REALMGEN_IMPOSSIBLE) return 0;
    EXPECT(status == REALMGEN_OK);
    for (int32_t index = 0; index < count; ++index) {
        const realmgen_file_format* each = formats[index];
        found += SAME(each->ending, ".png") && *each->world_help && *each->campaign_help && *each->battlefield_help;
    }
    EXPECT(found == 1);
    realmgen_free(formats);
    return 1;
}

typedef void (*part)(const realmgen_world* world);

static void play(const part* parts) {
    realmgen_recipe* recipe = hiwa();
    realmgen_world* world;
    CALL(realmgen_generate, recipe, &world);
    for (; *parts; ++parts) {
        (*parts)(world);
        tidy();
    }
    realmgen_world_free(world);
    realmgen_recipe_free(recipe);
}

int main(void) {
    realmgen_recipe* recipe;
    realmgen_world* world;
    realmgen_campaign* campaign;
    CALL(realmgen_recipe_new, &recipe);
    CALL(realmgen_recipe_set, recipe, "edition", "2");
    CALL(realmgen_recipe_set, recipe, "map.width", "96");
    CALL(realmgen_recipe_set, recipe, "map.height", "96");
    CALL(realmgen_generate, recipe, &world);
    CALL(realmgen_campaign_start, world, NULL, NULL, 0, &campaign);
    leads_a_party(world);
    remembers(campaign);
    rules(campaign);
    feuds(campaign);
    realmgen_campaign_free(campaign);
    realmgen_world_free(world);
    realmgen_recipe_free(recipe);
    constants();
    own_terrain();
    play((const part[]){replays, notes, edits_places, edits_land, keeps_edits, dynasties, own_goods_and_troops, trades,
                        bargains, shops, travels, works, fights, rises, art_and_labels, a_field, on_hexes, NULL});
    if (knows_formats()) play((const part[]){draws, paints, exports_pictures, exports_data, speaks_json, NULL});
    return 0;
}
