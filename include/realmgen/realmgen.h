/* realmgen for C99, and for any language that can call C. This header is the reference; docs/c.md is the way in.
 *
 * Errors    A call returns REALMGEN_OK, or else says why not in `error`, which may be NULL. A null pointer, a number
 *           out of range or text that is not UTF-8 is REALMGEN_BAD_INPUT. A refused call changes no handle, and sets a
 *           pointer that it would have given to NULL. Running out of memory ends the program.
 * Handles   Free each with its own function, which accepts NULL. No handle needs another to stay alive.
 * Records   A `get` lends a record, with all that it points to, for as long as the handle lives, unless it says
 *           otherwise. Later releases may add fields at the end, so records come one at a time and never as arrays.
 * Forms     A struct that you fill in starts with its size. Begin with its REALMGEN_..._INIT, then set what you need.
 * Threads   Separate handles work on separate threads. Calls that take a handle as const may share it between threads.
 * Values    Text is UTF-8 and ends with a zero. A flag is 0 or 1, and a colour is 0xRRGGBB. An id is the index in its
 *           table. Later releases may add to any list of constants, but never renumber one.
 */
#ifndef REALMGEN_REALMGEN_H
#define REALMGEN_REALMGEN_H

#include <stddef.h>
#include <stdint.h>

#include "version.h"

#ifdef __cplusplus
extern "C" {
#endif
/* NOLINTBEGIN(readability-identifier-naming) */
/* clang-format off */

/* ---- Basics ------------------------------------------------------------------------------------------------------ */

typedef int32_t realmgen_status;
enum {
    REALMGEN_OK,
    REALMGEN_BAD_INPUT, /* A setting, an argument or a file is wrong. */
    REALMGEN_IMPOSSIBLE /* The request is well formed, but cannot be met. */
};

/* Names the cause and, where there is one, the mend. Empty after a success. */
typedef struct realmgen_error { char message[1024]; } realmgen_error;

/* For an id or a number: there is none. For a point, both x and y are this. */
#define REALMGEN_NONE (-1)

/* x grows east and y south from (0, 0). These two structs never grow. */
typedef struct realmgen_point { int32_t x, y; } realmgen_point;
typedef struct realmgen_troops { int32_t foot, archers, horse; } realmgen_troops;

typedef struct realmgen_recipe realmgen_recipe;
typedef struct realmgen_generator realmgen_generator;
typedef struct realmgen_world realmgen_world;
typedef struct realmgen_pathfinder realmgen_pathfinder;
typedef struct realmgen_faults realmgen_faults;
typedef struct realmgen_battlefield realmgen_battlefield;
typedef struct realmgen_campaign realmgen_campaign;
typedef struct realmgen_events realmgen_events;
typedef struct realmgen_history realmgen_history;
typedef struct realmgen_bytes realmgen_bytes;

enum {
    REALMGEN_TERRAIN_GRASSLAND, REALMGEN_TERRAIN_FOREST, REALMGEN_TERRAIN_MOUNTAIN, REALMGEN_TERRAIN_LAKE,
    REALMGEN_TERRAIN_SEA, REALMGEN_TERRAIN_HILLS, REALMGEN_TERRAIN_STEPPE, REALMGEN_TERRAIN_DESERT,
    REALMGEN_TERRAIN_SWAMP, REALMGEN_TERRAIN_SNOW
};
enum { REALMGEN_SETTLEMENT_CAPITAL, REALMGEN_SETTLEMENT_CASTLE, REALMGEN_SETTLEMENT_VILLAGE };

/* ---- What the library offers. These records last as long as it is loaded. ---------------------------------------- */

typedef struct realmgen_library_info {
    const char* version; /* The library's REALMGEN_VERSION, which may be newer than this header's. */
    int32_t latest_edition;
    int32_t preset_count, setting_count, campaign_setting_count, field_terrain_type_count;
} realmgen_library_info;

typedef struct realmgen_preset {
    const char* name;
    const char* help;
} realmgen_preset;

enum {
    REALMGEN_SETTING_NUMBER,         /* A whole number from `minimum` to `maximum`. */
    REALMGEN_SETTING_NUMBER_OR_AUTO, /* The same, or "auto". */
    REALMGEN_SETTING_CHOICE,         /* One of `choices`. */
    REALMGEN_SETTING_SEED            /* A number, any text, or "auto". */
};

/* Enough to build a form from. */
typedef struct realmgen_setting {
    const char* key;
    const char* unit;
    const char* help;
    const char* default_value; /* A preset may change it; realmgen_recipe_get gives the value in force. */
    const char* const* choices;
    int32_t choice_count;
    int32_t type; /* REALMGEN_SETTING_... */
    int32_t minimum, maximum;
    int32_t advanced; /* Few users need it. */
} realmgen_setting;

typedef struct realmgen_field_terrain_type {
    const char* name;
    int32_t passable;
    int32_t cost;  /* Of stepping onto it; grass is 10. 0 if impassable. */
    int32_t cover; /* From 0 to 100. */
} realmgen_field_terrain_type;

realmgen_status realmgen_get_info(const realmgen_library_info** info, realmgen_error* error);
realmgen_status realmgen_get_preset(int32_t index, const realmgen_preset** preset, realmgen_error* error);
realmgen_status realmgen_get_setting(int32_t index, const realmgen_setting** setting, realmgen_error* error);
realmgen_status realmgen_get_campaign_setting(int32_t index, const realmgen_setting** setting, realmgen_error* error);
realmgen_status realmgen_get_field_terrain_type(int32_t index, const realmgen_field_terrain_type** type,
                                                realmgen_error* error);

/* ---- Recipes. The same recipe gives the same world on every platform. -------------------------------------------- */

/* In the three rules, NULL and REALMGEN_NONE leave a field to the generator. docs/story.md has their meanings. */
typedef struct realmgen_nation_rule {
    size_t struct_size;
    const char* name;
    const char* capital; /* Its name. */
    const char* culture; /* The sound of its generated names, such as "fjord". */
    realmgen_point at;   /* Of the capital. */
    int32_t color;
    int32_t nomadic; /* Once any rule sets this, only those that set it to 1 are nomadic. */
} realmgen_nation_rule;
#define REALMGEN_NATION_RULE_INIT {sizeof(realmgen_nation_rule), NULL, NULL, NULL, {-1, -1}, -1, -1}

typedef struct realmgen_settlement_rule {
    size_t struct_size;
    const char* name;
    realmgen_point at;
    int32_t kind; /* A castle or, at first, a village. */
    int32_t nation;
} realmgen_settlement_rule;
#define REALMGEN_SETTLEMENT_RULE_INIT \
    {sizeof(realmgen_settlement_rule), NULL, {-1, -1}, REALMGEN_SETTLEMENT_VILLAGE, -1}

typedef struct realmgen_site_rule {
    size_t struct_size;
    const char* kind; /* Required: any word, such as "dungeon". */
    const char* name;
    const uint8_t* terrain; /* REALMGEN_TERRAIN_... With none, any that is passable. */
    size_t terrain_count;
    realmgen_point at;
    int32_t count;   /* At first 1, which it must be with a name or a place. */
    int32_t spacing; /* The least distance in tiles from its kind. */
} realmgen_site_rule;
#define REALMGEN_SITE_RULE_INIT {sizeof(realmgen_site_rule), NULL, NULL, NULL, 0, {-1, -1}, 1, -1}

enum { REALMGEN_WORDS_NAMES, REALMGEN_WORDS_PREFIXES, REALMGEN_WORDS_SUFFIXES };

/* The newest edition, preset "continent", seed "0". A game that stores a seed must store the edition with it. */
realmgen_status realmgen_recipe_new(realmgen_recipe** recipe, realmgen_error* error);
void realmgen_recipe_free(realmgen_recipe* recipe);
/* `key` is "seed", "preset", "edition" or a setting's, such as "map.width". */
realmgen_status realmgen_recipe_set(realmgen_recipe* recipe, const char* key, const char* value, realmgen_error* error);
/* The value in force. It lasts until the next call of this function on the recipe. */
realmgen_status realmgen_recipe_get(realmgen_recipe* recipe, const char* key, const char** value,
                                    realmgen_error* error);
/* All that is added is copied. The first nation's rule describes nation 0, and so on. */
realmgen_status realmgen_recipe_add_nation(realmgen_recipe* recipe, const realmgen_nation_rule* rule,
                                           realmgen_error* error);
realmgen_status realmgen_recipe_add_settlement(realmgen_recipe* recipe, const realmgen_settlement_rule* rule,
                                               realmgen_error* error);
realmgen_status realmgen_recipe_add_site(realmgen_recipe* recipe, const realmgen_site_rule* rule,
                                         realmgen_error* error);
/* A word for settlements' names. `nation` has a rule already, or is none for all. `list` is REALMGEN_WORDS_... */
realmgen_status realmgen_recipe_add_word(realmgen_recipe* recipe, int32_t nation, int32_t list, const char* word,
                                         realmgen_error* error);
/* Your own land: width * height elevations, row by row. They are resampled to the map's size, which stays as it is. */
realmgen_status realmgen_recipe_set_heightmap(realmgen_recipe* recipe, int32_t width, int32_t height,
                                              const uint16_t* samples, size_t sample_count, realmgen_error* error);
/* Finds every mistake that can be found without generating, such as a pin off the map. */
realmgen_status realmgen_recipe_validate(const realmgen_recipe* recipe, realmgen_error* error);

/* ---- Generation, at once or stage by stage ----------------------------------------------------------------------- */

realmgen_status realmgen_generate(const realmgen_recipe* recipe, realmgen_world** world, realmgen_error* error);

typedef struct realmgen_progress {
    const char* next_stage; /* Empty once all are done. */
    int32_t stages_done, stage_count;
    int32_t done; /* Every stage has run, or one has failed. */
} realmgen_progress;

realmgen_status realmgen_generator_new(const realmgen_recipe* recipe, realmgen_generator** generator,
                                       realmgen_error* error);
/* Cancels it, if it is not done. */
void realmgen_generator_free(realmgen_generator* generator);
/* The record is kept up to date, so one call will do. */
realmgen_status realmgen_generator_get_progress(const realmgen_generator* generator, const realmgen_progress** progress,
                                                realmgen_error* error);

/* Must call job(work, 0) to job(work, count - 1) once each, in any order and on any threads, and then return. */
typedef void (*realmgen_parallel_for)(void* host, int32_t count, void (*job)(void* work, int32_t index), void* work);
/* These share the later stages among 1 to 256 threads, or pass their jobs to the game's own job system. Without
 * either, all runs on the calling thread. The world is the same. */
realmgen_status realmgen_generator_use_threads(realmgen_generator* generator, int32_t threads, realmgen_error* error);
realmgen_status realmgen_generator_use_jobs(realmgen_generator* generator, realmgen_parallel_for parallel_for,
                                            void* host, realmgen_error* error);

/* Runs the next stage, if there is one. After a stage has failed, every call returns that failure. */
realmgen_status realmgen_generator_step(realmgen_generator* generator, realmgen_error* error);
/* Runs the stages that are left. */
realmgen_status realmgen_generator_finish(realmgen_generator* generator, realmgen_world** world, realmgen_error* error);

/* ---- Worlds, which never change ---------------------------------------------------------------------------------- */

/* The bits of a road or river mask: which edge neighbours the tile is linked to. */
enum { REALMGEN_LINK_NORTH = 1, REALMGEN_LINK_EAST = 2, REALMGEN_LINK_SOUTH = 4, REALMGEN_LINK_WEST = 8 };
enum { REALMGEN_ROAD_NONE, REALMGEN_ROAD_TRAIL, REALMGEN_ROAD_HIGHWAY, REALMGEN_ROAD_FERRY };
enum {
    REALMGEN_FEATURE_SEA, REALMGEN_FEATURE_BAY, REALMGEN_FEATURE_LAKE, REALMGEN_FEATURE_RANGE, REALMGEN_FEATURE_ISLAND,
    REALMGEN_FEATURE_FOREST, REALMGEN_FEATURE_DESERT
};
/* In the region layer: the tile has no owner. */
#define REALMGEN_NO_REGION 65535

typedef struct realmgen_world_info {
    int32_t width, height;
    /* The layers themselves, not copies. The tile (x, y) is at y * width + x. */
    const uint16_t* elevation;
    const uint8_t* terrain;     /* REALMGEN_TERRAIN_...: what lies under any road or river. */
    const uint8_t* road;        /* A mask of REALMGEN_LINK_... */
    const uint8_t* road_kind;   /* REALMGEN_ROAD_... */
    const uint8_t* river;       /* A mask too. */
    const uint8_t* river_width; /* In sixteenths of a tile, from 1 to 16. 0 with no river. */
    const uint8_t* moisture;    /* From 0, parched, to 255. */
    const uint16_t* region;
    int32_t terrain_type_count, nation_count, settlement_count, site_count, region_count, route_count, river_count;
    int32_t feature_count, carved_tile_count, concession_count;
    int32_t trail_cost; /* Added to a terrain's road_cost, on a trail. */
    int32_t ford_cost;  /* Added to its cost, on a river with no road. */
    int32_t capital_spacing, castle_spacing, village_spacing; /* The least distances that are really kept. */
    int32_t holds_campaign;   /* It was loaded from a campaign's save. */
    const uint8_t* host_data; /* The game's own data that it was loaded with. */
    size_t host_data_size;
} realmgen_world_info;

typedef struct realmgen_terrain_type {
    const char* name;
    int32_t passable;
    int32_t cost;      /* Of stepping onto it off the road; grassland is 10. 0 if impassable. */
    int32_t road_cost; /* On a highway or ferry, which make any terrain walkable. */
} realmgen_terrain_type;

typedef struct realmgen_nation {
    const char* name;
    const char* culture;
    int32_t capital, nomadic, color;
} realmgen_nation;

/* Capitals come first, then castles, then villages. */
typedef struct realmgen_settlement {
    const char* name;
    realmgen_point at;
    int32_t kind; /* REALMGEN_SETTLEMENT_... */
    int32_t nation;
    int32_t liege;  /* None for a capital. */
    int32_t pinned; /* The recipe chose its place or its nation. */
} realmgen_settlement;

typedef struct realmgen_site {
    const char* kind;
    const char* name;
    realmgen_point at;
    int32_t pinned;
} realmgen_site;

/* The land held from one capital or castle, its seat. */
typedef struct realmgen_region {
    const char* name;
    int32_t seat;
} realmgen_region;

typedef struct realmgen_route {
    const realmgen_point* path; /* Tile by tile, both ends included. */
    int32_t path_count;
    int32_t from, to; /* Settlements. */
} realmgen_route;

typedef struct realmgen_river {
    const char* name;
    const realmgen_point* path; /* From source to mouth. */
    int32_t path_count;
} realmgen_river;

/* A named part of the landscape. */
typedef struct realmgen_feature {
    const char* name;
    realmgen_point at; /* Where a label can go. */
    int32_t kind;      /* REALMGEN_FEATURE_... */
    int32_t area;      /* Roughly, in tiles. */
} realmgen_feature;

/* A tile that was opened so that a settlement can be reached. */
typedef struct realmgen_carved_tile {
    realmgen_point at;
    int32_t former; /* REALMGEN_TERRAIN_... */
} realmgen_carved_tile;

/* A rule that gave way to a weightier one. */
typedef struct realmgen_concession {
    const char* rule;
    const char* reason;
} realmgen_concession;

/* A form that the library fills in. */
typedef struct realmgen_tile {
    size_t struct_size;
    int32_t elevation, terrain, road, road_kind, river, river_width, moisture;
    int32_t walkable;
    int32_t cost;                      /* Of stepping onto it. 0 if it is not walkable. */
    int32_t region, owner, settlement; /* Each may be none. */
} realmgen_tile;
#define REALMGEN_TILE_INIT {sizeof(realmgen_tile), 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, -1}

void realmgen_world_free(realmgen_world* world);
realmgen_status realmgen_world_get_info(const realmgen_world* world, const realmgen_world_info** info,
                                        realmgen_error* error);
realmgen_status realmgen_world_get_terrain_type(const realmgen_world* world, int32_t id,
                                                const realmgen_terrain_type** type, realmgen_error* error);
realmgen_status realmgen_world_get_nation(const realmgen_world* world, int32_t id, const realmgen_nation** nation,
                                          realmgen_error* error);
realmgen_status realmgen_world_get_settlement(const realmgen_world* world, int32_t id,
                                              const realmgen_settlement** settlement, realmgen_error* error);
realmgen_status realmgen_world_get_site(const realmgen_world* world, int32_t id, const realmgen_site** site,
                                        realmgen_error* error);
realmgen_status realmgen_world_get_region(const realmgen_world* world, int32_t id, const realmgen_region** region,
                                          realmgen_error* error);
realmgen_status realmgen_world_get_route(const realmgen_world* world, int32_t id, const realmgen_route** route,
                                         realmgen_error* error);
realmgen_status realmgen_world_get_river(const realmgen_world* world, int32_t id, const realmgen_river** river,
                                         realmgen_error* error);
realmgen_status realmgen_world_get_feature(const realmgen_world* world, int32_t id, const realmgen_feature** feature,
                                           realmgen_error* error);
realmgen_status realmgen_world_get_carved_tile(const realmgen_world* world, int32_t id,
                                               const realmgen_carved_tile** tile, realmgen_error* error);
realmgen_status realmgen_world_get_concession(const realmgen_world* world, int32_t id,
                                              const realmgen_concession** concession, realmgen_error* error);

/* The command line prints this as 16 hex digits. It reads every tile, so keep the result. */
realmgen_status realmgen_world_hash(const realmgen_world* world, uint64_t* hash, realmgen_error* error);
/* A new copy of the recipe that made it. A saved world keeps all but a heightmap's samples. */
realmgen_status realmgen_world_recipe(const realmgen_world* world, realmgen_recipe** recipe, realmgen_error* error);
realmgen_status realmgen_world_tile(const realmgen_world* world, int32_t x, int32_t y, realmgen_tile* tile,
                                    realmgen_error* error);
/* By straight line; ties go to the lower id. */
realmgen_status realmgen_world_nearest_settlement(const realmgen_world* world, int32_t x, int32_t y, int32_t* id,
                                                  realmgen_error* error);

/* ---- Paths on foot ----------------------------------------------------------------------------------------------- */

typedef struct realmgen_path {
    const realmgen_point* tiles; /* Edge neighbour to edge neighbour, both ends included. */
    int32_t tile_count;
    int32_t cost; /* Of all tiles but the first. */
} realmgen_path;

/* It holds working memory, so keep one for many searches. */
realmgen_status realmgen_pathfinder_new(const realmgen_world* world, realmgen_pathfinder** pathfinder,
                                        realmgen_error* error);
void realmgen_pathfinder_free(realmgen_pathfinder* pathfinder);
/* Fails if an end is off the map or not walkable, or if no way joins them. The path lasts until another is found. */
realmgen_status realmgen_pathfinder_find(realmgen_pathfinder* pathfinder, int32_t from_x, int32_t from_y, int32_t to_x,
                                         int32_t to_y, const realmgen_path** path, realmgen_error* error);

/* ---- An audit of a world against every guarantee ----------------------------------------------------------------- */

typedef struct realmgen_fault {
    const char* rule; /* Such as "reachable". */
    const char* message;
    realmgen_point at; /* May be none. */
} realmgen_fault;

/* A sound world has no faults. At most 20 are listed for each rule. */
realmgen_status realmgen_world_check(const realmgen_world* world, realmgen_faults** faults, realmgen_error* error);
void realmgen_faults_free(realmgen_faults* faults);
realmgen_status realmgen_faults_count(const realmgen_faults* faults, int32_t* count, realmgen_error* error);
realmgen_status realmgen_faults_get(const realmgen_faults* faults, int32_t index, const realmgen_fault** fault,
                                    realmgen_error* error);

/* ---- Battlefields: the tactical map of one tile ------------------------------------------------------------------ */

enum { REALMGEN_SIDE_NORTH, REALMGEN_SIDE_EAST, REALMGEN_SIDE_SOUTH, REALMGEN_SIDE_WEST };
enum { REALMGEN_ENGAGEMENT_OPEN, REALMGEN_ENGAGEMENT_AMBUSH, REALMGEN_ENGAGEMENT_SIEGE, REALMGEN_ENGAGEMENT_BOARDING };
/* Also the index for realmgen_get_field_terrain_type. */
enum {
    REALMGEN_FIELD_GRASS, REALMGEN_FIELD_STEPPE, REALMGEN_FIELD_SAND, REALMGEN_FIELD_DUNE, REALMGEN_FIELD_SNOW,
    REALMGEN_FIELD_MARSH, REALMGEN_FIELD_SCREE, REALMGEN_FIELD_SCRUB, REALMGEN_FIELD_WOODS, REALMGEN_FIELD_ROCKS,
    REALMGEN_FIELD_CLIFF, REALMGEN_FIELD_SHALLOWS, REALMGEN_FIELD_DEEP_WATER, REALMGEN_FIELD_FORD, REALMGEN_FIELD_ROAD,
    REALMGEN_FIELD_BRIDGE, REALMGEN_FIELD_DECK, REALMGEN_FIELD_CROPS, REALMGEN_FIELD_YARD, REALMGEN_FIELD_HOUSE,
    REALMGEN_FIELD_TENT, REALMGEN_FIELD_WALL, REALMGEN_FIELD_TOWER, REALMGEN_FIELD_KEEP, REALMGEN_FIELD_GATE,
    REALMGEN_FIELD_PALISADE
};

typedef struct realmgen_battlefield_options {
    size_t struct_size;
    int32_t from;     /* The attackers' REALMGEN_SIDE_... With none, that of a road or gate, or else the south. */
    int32_t ambush;
    int32_t size;     /* Cells a side, from 32 to 256. With none, the world's setting battlefield.size. */
    int32_t reserved; /* 0 */
} realmgen_battlefield_options;
#define REALMGEN_BATTLEFIELD_OPTIONS_INIT {sizeof(realmgen_battlefield_options), -1, 0, -1, 0}

typedef struct realmgen_battlefield_info {
    uint64_t hash;
    int32_t width, height;
    /* Layers, row by row. */
    const uint16_t* elevation; /* On the world's scale. */
    const uint8_t* terrain;    /* REALMGEN_FIELD_... */
    const uint8_t* road;       /* REALMGEN_ROAD_... */
    const uint8_t* river;      /* 1 where a river covers the cell. */
    const realmgen_point* attackers; /* Cells to deploy on. In an ambush the victim is the defender. */
    int32_t attacker_count;
    const realmgen_point* defenders;
    int32_t defender_count;
    realmgen_point tile;
    int32_t biome;      /* The tile's REALMGEN_TERRAIN_... */
    int32_t from;       /* REALMGEN_SIDE_... */
    int32_t engagement; /* REALMGEN_ENGAGEMENT_... */
    int32_t structure_count;
} realmgen_battlefield_info;

/* The rectangle that holds a house, tent, tower, keep, gate or deck, for games that place models. */
typedef struct realmgen_structure {
    int32_t kind;          /* REALMGEN_FIELD_... */
    realmgen_point corner; /* North-west. */
    int32_t width, height;
} realmgen_structure;

/* `options` may be NULL. Refuses a tile off the map, or in open water with no road. */
realmgen_status realmgen_world_battlefield(const realmgen_world* world, int32_t x, int32_t y,
                                           const realmgen_battlefield_options* options,
                                           realmgen_battlefield** battlefield, realmgen_error* error);
/* The field of the pending battle. `size` is as in the options. */
realmgen_status realmgen_campaign_battlefield(const realmgen_campaign* campaign, int32_t size,
                                              realmgen_battlefield** battlefield, realmgen_error* error);
void realmgen_battlefield_free(realmgen_battlefield* battlefield);
realmgen_status realmgen_battlefield_get_info(const realmgen_battlefield* battlefield,
                                              const realmgen_battlefield_info** info, realmgen_error* error);
realmgen_status realmgen_battlefield_get_structure(const realmgen_battlefield* battlefield, int32_t index,
                                                   const realmgen_structure** structure, realmgen_error* error);

/* ---- Campaigns: nations at war, hour by hour --------------------------------------------------------------------- */

/* docs/orders.md has the fields that each takes. */
enum {
    REALMGEN_ORDER_MARCH, REALMGEN_ORDER_ATTACK, REALMGEN_ORDER_RAID, REALMGEN_ORDER_BESIEGE, REALMGEN_ORDER_RELIEVE,
    REALMGEN_ORDER_DEFEND, REALMGEN_ORDER_PATROL, REALMGEN_ORDER_ESCORT, REALMGEN_ORDER_AMBUSH, REALMGEN_ORDER_REGROUP,
    REALMGEN_ORDER_ASSAULT, REALMGEN_ORDER_JOIN_NATION, REALMGEN_ORDER_LEAVE_NATION, REALMGEN_ORDER_RAISE_ARMY,
    REALMGEN_ORDER_DECLARE_WAR, REALMGEN_ORDER_OFFER_PEACE, REALMGEN_ORDER_TAKE_CONTROL, REALMGEN_ORDER_RELEASE_CONTROL,
    REALMGEN_ORDER_FOUND_WARBAND, REALMGEN_ORDER_SPAWN_BANDITS, REALMGEN_ORDER_GRANT, REALMGEN_ORDER_HAND_OVER,
    REALMGEN_ORDER_CLAIM_BATTLES, REALMGEN_ORDER_RELEASE_BATTLES, REALMGEN_ORDER_RESOLVE_BATTLE,
    REALMGEN_ORDER_REFUSE_PEACE
};

/* Fields that its kind does not use are ignored. */
typedef struct realmgen_order {
    size_t struct_size;
    const char* name; /* Of a new commander. May be NULL. */
    int32_t kind;     /* REALMGEN_ORDER_... */
    int32_t nation, army, settlement, target_nation, target_army;
    realmgen_point at;
    realmgen_troops troops;
    int32_t gold;
    int32_t attackers_won; /* With none, the battle is resolved by the usual odds. */
    realmgen_troops attacker_losses, defender_losses;
    int32_t reserved; /* 0 */
} realmgen_order;
#define REALMGEN_ORDER_INIT(kind) \
    {sizeof(realmgen_order), NULL, (kind), -1, -1, -1, -1, -1, {-1, -1}, {0, 0, 0}, 0, -1, {0, 0, 0}, {0, 0, 0}, 0}

/* Fields that do not apply are empty, or none. docs/campaign.md lists the types. */
typedef struct realmgen_event {
    const char* type; /* Such as "war_declared". */
    const char* text; /* A sentence. */
    const char* reason;
    const char* outcome;
    const char* const* term_names; /* The case for a war. A negative score spoke against it. */
    const int32_t* term_scores;
    int32_t term_count;
    int32_t day;
    int32_t notable;       /* A short chronicle would tell of it. */
    int32_t actor, target; /* Nations. */
    int32_t commander, army, settlement;
    realmgen_point at;
    int32_t truce_until;
    int32_t mission; /* REALMGEN_MISSION_... */
} realmgen_event;

/* `keys` and `values` override `count` campaign settings. With none they may be NULL. */
realmgen_status realmgen_campaign_start(const realmgen_world* world, const char* const* keys, const char* const* values,
                                        int32_t count, realmgen_campaign** campaign, realmgen_error* error);
/* The copy goes its own way. */
realmgen_status realmgen_campaign_copy(const realmgen_campaign* campaign, realmgen_campaign** copy,
                                       realmgen_error* error);
void realmgen_campaign_free(realmgen_campaign* campaign);
/* Runs the clock. It stops early, and stays stopped, while a battle is pending. `events` may be NULL. */
realmgen_status realmgen_campaign_step(realmgen_campaign* campaign, int32_t hours, realmgen_events** events,
                                       realmgen_error* error);
/* Takes effect at once. A new army's id is in the first event. `events` may be NULL. */
realmgen_status realmgen_campaign_order(realmgen_campaign* campaign, const realmgen_order* order,
                                        realmgen_events** events, realmgen_error* error);
/* A new handle on the world that it is played on. */
realmgen_status realmgen_campaign_world(const realmgen_campaign* campaign, realmgen_world** world,
                                        realmgen_error* error);
/* Covers the world and the whole state. */
realmgen_status realmgen_campaign_hash(const realmgen_campaign* campaign, uint64_t* hash, realmgen_error* error);
/* The nation that holds the tile now, or none. */
realmgen_status realmgen_campaign_owner(const realmgen_campaign* campaign, int32_t x, int32_t y, int32_t* nation,
                                        realmgen_error* error);

void realmgen_events_free(realmgen_events* events);
realmgen_status realmgen_events_count(const realmgen_events* events, int32_t* count, realmgen_error* error);
realmgen_status realmgen_events_get(const realmgen_events* events, int32_t index, const realmgen_event** event,
                                    realmgen_error* error);

/* ---- A campaign as it stands. These records last until its next step or order. ----------------------------------- */

enum { REALMGEN_BATTLE_FIELD, REALMGEN_BATTLE_AMBUSH, REALMGEN_BATTLE_ASSAULT, REALMGEN_BATTLE_SALLY };
enum { REALMGEN_STANCE_PEACE, REALMGEN_STANCE_WAR, REALMGEN_STANCE_ALLIANCE };
enum { REALMGEN_COMMANDER_LEADING, REALMGEN_COMMANDER_WAITING, REALMGEN_COMMANDER_CAPTIVE, REALMGEN_COMMANDER_DEAD };
enum {
    REALMGEN_TRAIT_BOLD, REALMGEN_TRAIT_CAUTIOUS, REALMGEN_TRAIT_CUNNING, REALMGEN_TRAIT_GREEDY,
    REALMGEN_TRAIT_ENGINEER, REALMGEN_TRAIT_SWIFT, REALMGEN_TRAIT_INSPIRING
};
enum {
    REALMGEN_MISSION_NONE, REALMGEN_MISSION_MARCH, REALMGEN_MISSION_ATTACK, REALMGEN_MISSION_RAID,
    REALMGEN_MISSION_BESIEGE, REALMGEN_MISSION_RELIEVE, REALMGEN_MISSION_DEFEND, REALMGEN_MISSION_PATROL,
    REALMGEN_MISSION_ESCORT, REALMGEN_MISSION_AMBUSH, REALMGEN_MISSION_REGROUP
};

typedef struct realmgen_battle_side {
    const int32_t* armies; /* The leading army first. */
    int32_t army_count;
    int32_t nation;
    int32_t garrison;       /* The settlement's garrison fights on this side. */
    realmgen_troops troops; /* All together. */
} realmgen_battle_side;

typedef struct realmgen_battle {
    const realmgen_battle_side* attackers;
    const realmgen_battle_side* defenders;
    int32_t kind;        /* REALMGEN_BATTLE_... */
    realmgen_point at;   /* The defenders' tile. */
    realmgen_point from; /* The attackers' tile. */
    int32_t settlement;
    int32_t odds; /* The attackers' strength in percent of the defenders', before luck. */
} realmgen_battle;

typedef struct realmgen_campaign_info {
    int32_t elapsed_hours, day; /* Both count from 0 at the start. */
    int32_t realm_count, holding_count, commander_count, army_count;
    const realmgen_battle* pending_battle; /* The claimed battle that waits to be resolved, or NULL. */
} realmgen_campaign_info;

/* A nation, by its id. Those born later follow the world's, and the fallen stay in the table. */
typedef struct realmgen_realm {
    int64_t treasury;
    int64_t troops; /* In armies and garrisons. */
    const char* name;
    int32_t color, nomadic, alive;
    int32_t controlled; /* It takes orders from the host alone. */
    int32_t capital;
    int32_t settlements, seats; /* How many it holds. Its seats are its capital and castles. */
    int32_t sighting_count;
    int32_t levy;   /* Men who can be called up. */
    int32_t income; /* Gold a month, before wages. */
} realmgen_realm;

/* A settlement, by its id. */
typedef struct realmgen_holding {
    int32_t nation, liege;
    realmgen_troops garrison;
    int32_t prosperity; /* From 0 to 100. */
    int32_t stores;     /* Days that a seat can last under siege. */
    int32_t besieger;   /* An army, or none. */
} realmgen_holding;

/* The dead stay in the table. */
typedef struct realmgen_commander {
    const char* name;
    const uint8_t* traits; /* REALMGEN_TRAIT_... */
    int32_t trait_count;
    int32_t nation;
    int32_t status; /* REALMGEN_COMMANDER_... */
    int32_t captor; /* A nation, or none. */
    int32_t skill;  /* From 1 to 10. */
} realmgen_commander;

/* A nation hunts a free army that has struck it. */
typedef struct realmgen_feud {
    int32_t nation;
    int32_t until; /* The day on which it ends. */
} realmgen_feud;

typedef struct realmgen_army {
    int64_t purse; /* What pays it while it has no nation. */
    int32_t id;    /* Never reused, and so not its index. */
    int32_t commander;
    int32_t nation; /* None for a free warband or bandits. */
    int32_t bandits, controlled;
    realmgen_troops troops;
    int32_t morale;   /* From 0 to 100. */
    int32_t supplies; /* Days of food. */
    realmgen_point at;
    realmgen_point next; /* The edge neighbour that it is marching to, or `at`. */
    int32_t progress;    /* Thousandths of the way to `next`. */
    int32_t mission;     /* REALMGEN_MISSION_... */
    int32_t target_settlement, target_army;
    int32_t hidden; /* It lies in ambush. */
    const realmgen_feud* feuds;
    int32_t feud_count;
} realmgen_army;

typedef struct realmgen_relation {
    const char* reason;  /* For a war. */
    int32_t stance;      /* REALMGEN_STANCE_... */
    int32_t since;       /* The day on which the stance began. */
    int32_t truce_until; /* No war can be declared before this day. */
    int32_t attacker; /* Who declared the war, or none. */
    int32_t peace_offered_by; /* A nation, or none. */
    int32_t offer_until; /* The day on which that offer lapses. */
} realmgen_relation;

/* For fog of war: what a nation knows of an army that is not its own. */
typedef struct realmgen_sighting {
    int32_t army;
    realmgen_point at;
    int32_t troops;
    int32_t last_seen; /* As elapsed_hours was then. */
} realmgen_sighting;

realmgen_status realmgen_campaign_get_info(realmgen_campaign* campaign, const realmgen_campaign_info** info,
                                           realmgen_error* error);
realmgen_status realmgen_campaign_get_realm(realmgen_campaign* campaign, int32_t id, const realmgen_realm** realm,
                                            realmgen_error* error);
realmgen_status realmgen_campaign_get_holding(realmgen_campaign* campaign, int32_t id, const realmgen_holding** holding,
                                              realmgen_error* error);
realmgen_status realmgen_campaign_get_commander(realmgen_campaign* campaign, int32_t id,
                                                const realmgen_commander** commander, realmgen_error* error);
/* By index, in order of id. */
realmgen_status realmgen_campaign_get_army(realmgen_campaign* campaign, int32_t index, const realmgen_army** army,
                                           realmgen_error* error);
/* By id. Gives NULL, and no error, for an army that is no more. */
realmgen_status realmgen_campaign_find_army(realmgen_campaign* campaign, int32_t id, const realmgen_army** army,
                                            realmgen_error* error);
realmgen_status realmgen_campaign_get_relation(realmgen_campaign* campaign, int32_t nation, int32_t other_nation,
                                               const realmgen_relation** relation, realmgen_error* error);
realmgen_status realmgen_campaign_get_sighting(realmgen_campaign* campaign, int32_t nation, int32_t index,
                                               const realmgen_sighting** sighting, realmgen_error* error);

/* ---- What a campaign remembers of its past. A save keeps it. ----------------------------------------------------- */

/* How strong one nation was on one day. Each living nation has one for the first day and for every thirtieth. */
typedef struct realmgen_power_sample {
    int64_t troops, treasury;
    int32_t day, nation, settlements;
} realmgen_power_sample;

/* A settlement changed hands. */
typedef struct realmgen_transfer {
    int32_t day, settlement;
    int32_t from, to; /* Nations. */
} realmgen_transfer;

typedef struct realmgen_history_info {
    int32_t first_day; /* 0, unless the campaign went on from a save of realmgen 1.0, which kept no history. */
    int32_t event_count, power_sample_count, transfer_count;
} realmgen_history_info;

/* A copy, which outlives the campaign. Its lists are in order of time, and its events are the notable ones. */
realmgen_status realmgen_campaign_history(const realmgen_campaign* campaign, realmgen_history** history,
                                          realmgen_error* error);
void realmgen_history_free(realmgen_history* history);
realmgen_status realmgen_history_get_info(const realmgen_history* history, const realmgen_history_info** info,
                                          realmgen_error* error);
realmgen_status realmgen_history_get_event(const realmgen_history* history, int32_t index, const realmgen_event** event,
                                           realmgen_error* error);
realmgen_status realmgen_history_get_power_sample(const realmgen_history* history, int32_t index,
                                                  const realmgen_power_sample** sample, realmgen_error* error);
realmgen_status realmgen_history_get_transfer(const realmgen_history* history, int32_t index,
                                              const realmgen_transfer** transfer, realmgen_error* error);

/* ---- The bytes of a .realm file. Reading and writing the file is the host's business. ---------------------------- */

/* `host_data` is the game's own, and is stored as it is. With NULL and 0, what the world was loaded with is kept. */
realmgen_status realmgen_world_save(const realmgen_world* world, const void* host_data, size_t host_data_size,
                                    realmgen_bytes** bytes, realmgen_error* error);
realmgen_status realmgen_campaign_save(const realmgen_campaign* campaign, const void* host_data, size_t host_data_size,
                                       realmgen_bytes** bytes, realmgen_error* error);
void realmgen_bytes_free(realmgen_bytes* bytes);
realmgen_status realmgen_bytes_get(const realmgen_bytes* bytes, const uint8_t** data, size_t* size,
                                   realmgen_error* error);
/* Takes either kind of save. Refuses bytes that are damaged, cut short, or in a newer format. */
realmgen_status realmgen_world_load(const void* data, size_t size, realmgen_world** world, realmgen_error* error);
/* The campaign goes on where it left off. Refuses a save that holds only a world. */
realmgen_status realmgen_campaign_load(const void* data, size_t size, realmgen_campaign** campaign,
                                       realmgen_error* error);
/* The same, from a loaded world whose holds_campaign is set. */
realmgen_status realmgen_campaign_resume(const realmgen_world* world, realmgen_campaign** campaign,
                                         realmgen_error* error);

/* clang-format on */
/* NOLINTEND(readability-identifier-naming) */
#ifdef __cplusplus
}
#endif

#endif
