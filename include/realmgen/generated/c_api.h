/* The records and functions of realmgen.h, which is the header to include.
 * Made by scripts/describe from the C++ headers. Do not edit. */
/* NOLINTBEGIN(readability-identifier-naming) */

/* The art of one map. It never changes, copies are cheap, and any number of threads may read one. */
typedef struct realmgen_tile_art realmgen_tile_art;

/* Layers run row by row. A field's outermost cells are the same ground as its neighbour's, so stitch them with an
 * overlap of one cell. */
typedef struct realmgen_battlefield realmgen_battlefield;

/* A value: a copy goes its own way, and shares the world. Use each from one thread at a time. */
typedef struct realmgen_campaign realmgen_campaign;

/* A world, with the edits that can be undone. Use each from one thread at a time. */
typedef struct realmgen_editor realmgen_editor;

/* A film of a campaign. It keeps a bounded number of days, evenly spaced, however long the run is. */
typedef struct realmgen_time_lapse realmgen_time_lapse;

/* Generation that the host drives, such as one stage a frame. To cancel, destroy it. */
typedef struct realmgen_generator realmgen_generator;

/* An immutable value. Copies are cheap, and any number of threads may read one. Its points count hexes, unless they are
 * called tiles. */
typedef struct realmgen_hex_map realmgen_hex_map;

/* Learns the map as it searches, so keep one for many searches. That changes no result. Use one for each thread. */
typedef struct realmgen_pathfinder realmgen_pathfinder;

/* Draws maps. Crops of one scale fit together, so a map can be drawn in pieces. It keeps what the pieces of its last
 * map share, so keep one for many pictures. Use one for each thread. */
typedef struct realmgen_painter realmgen_painter;

/* Fill in the fields directly and let generate() report mistakes, or use set() to hear of each at once. */
typedef struct realmgen_recipe realmgen_recipe;

/* An immutable value. Copies are cheap and share their data, and any number of threads may read one. The spans stay
 * valid for as long as any copy lives. */
typedef struct realmgen_world realmgen_world;

/* What happened in one step or order. */
typedef struct realmgen_events realmgen_events;

/* What an audit found. */
typedef struct realmgen_faults realmgen_faults;

/* The bytes of a .realm file. */
typedef struct realmgen_bytes realmgen_bytes;

/* What is on a cell. Also the index into field_terrain_types(). */
enum {
    REALMGEN_FIELD_GRASS,
    REALMGEN_FIELD_STEPPE,
    REALMGEN_FIELD_SAND,
    REALMGEN_FIELD_DUNE,
    REALMGEN_FIELD_SNOW,
    REALMGEN_FIELD_MARSH,
    REALMGEN_FIELD_SCREE,
    REALMGEN_FIELD_SCRUB,
    REALMGEN_FIELD_WOODS,
    REALMGEN_FIELD_ROCKS,
    REALMGEN_FIELD_CLIFF,
    REALMGEN_FIELD_SHALLOWS,
    REALMGEN_FIELD_DEEP_WATER,
    REALMGEN_FIELD_FORD,
    REALMGEN_FIELD_ROAD,
    REALMGEN_FIELD_BRIDGE,
    REALMGEN_FIELD_DECK,
    REALMGEN_FIELD_CROPS,
    REALMGEN_FIELD_YARD,
    REALMGEN_FIELD_HOUSE,
    REALMGEN_FIELD_TENT,
    REALMGEN_FIELD_WALL,
    REALMGEN_FIELD_TOWER,
    REALMGEN_FIELD_KEEP,
    REALMGEN_FIELD_GATE,
    REALMGEN_FIELD_PALISADE
};

enum { REALMGEN_ROAD_NONE, REALMGEN_ROAD_TRAIL, REALMGEN_ROAD_HIGHWAY, REALMGEN_ROAD_FERRY };

/* What lies under any road or river. Also the index into World::terrain_types(), where the game's own types follow
 * these. */
enum {
    REALMGEN_TERRAIN_GRASSLAND,
    REALMGEN_TERRAIN_FOREST,
    REALMGEN_TERRAIN_MOUNTAIN,
    REALMGEN_TERRAIN_LAKE,
    REALMGEN_TERRAIN_SEA,
    REALMGEN_TERRAIN_HILLS,
    REALMGEN_TERRAIN_STEPPE,
    REALMGEN_TERRAIN_DESERT,
    REALMGEN_TERRAIN_SWAMP,
    REALMGEN_TERRAIN_SNOW
};

enum { REALMGEN_SIDE_NORTH, REALMGEN_SIDE_EAST, REALMGEN_SIDE_SOUTH, REALMGEN_SIDE_WEST };

enum { REALMGEN_ENGAGEMENT_OPEN, REALMGEN_ENGAGEMENT_AMBUSH, REALMGEN_ENGAGEMENT_SIEGE, REALMGEN_ENGAGEMENT_BOARDING };

/* The first two are metals, and the rest colours. A metal lies only on a colour, and a colour only on a metal. */
enum {
    REALMGEN_TINCTURE_GOLD,
    REALMGEN_TINCTURE_SILVER,
    REALMGEN_TINCTURE_RED,
    REALMGEN_TINCTURE_BLUE,
    REALMGEN_TINCTURE_GREEN,
    REALMGEN_TINCTURE_BLACK,
    REALMGEN_TINCTURE_PURPLE
};

/* The band or shape that lies across a shield. */
enum {
    REALMGEN_ORDINARY_NONE,
    REALMGEN_ORDINARY_CHIEF,
    REALMGEN_ORDINARY_FESS,
    REALMGEN_ORDINARY_PALE,
    REALMGEN_ORDINARY_BEND,
    REALMGEN_ORDINARY_CHEVRON,
    REALMGEN_ORDINARY_CROSS,
    REALMGEN_ORDINARY_SALTIRE
};

/* The figure that a shield bears. */
enum {
    REALMGEN_CHARGE_NONE,
    REALMGEN_CHARGE_ROUNDEL,
    REALMGEN_CHARGE_LOZENGE,
    REALMGEN_CHARGE_STAR,
    REALMGEN_CHARGE_CRESCENT,
    REALMGEN_CHARGE_TOWER,
    REALMGEN_CHARGE_CROWN,
    REALMGEN_CHARGE_SWORD,
    REALMGEN_CHARGE_FISH,
    REALMGEN_CHARGE_HEART,
    REALMGEN_CHARGE_RING
};

/* The members of Troops. */
enum { REALMGEN_TROOP_FOOT, REALMGEN_TROOP_ARCHERS, REALMGEN_TROOP_HORSE };

/* A ruin is a castle or a village that an edit or a war has razed. No world is generated with one. */
enum { REALMGEN_SETTLEMENT_CAPITAL, REALMGEN_SETTLEMENT_CASTLE, REALMGEN_SETTLEMENT_VILLAGE, REALMGEN_SETTLEMENT_RUIN };

enum {
    /* It serves no nation. */
    REALMGEN_RANK_HIRED_SWORD,
    /* It serves one, and holds no land. */
    REALMGEN_RANK_RETAINER,
    /* It holds a fief. */
    REALMGEN_RANK_VASSAL,
    /* It has founded its nation, whose treasury is its purse. */
    REALMGEN_RANK_RULER
};

enum {
    /* Carry goods to `destination`. */
    REALMGEN_CONTRACT_DELIVER,
    /* Bring the caravan `target_army` safely to `destination`. */
    REALMGEN_CONTRACT_ESCORT,
    /* Beat the band `target_army`, which waits in its lair. */
    REALMGEN_CONTRACT_CLEAR_LAIR,
    /* Run down the outlaw who leads `target_army`. */
    REALMGEN_CONTRACT_HUNT,
    /* Get a close look at `target_army`. */
    REALMGEN_CONTRACT_SCOUT,
    /* Carry food to `destination`, which is besieged or hungry. */
    REALMGEN_CONTRACT_SUPPLY,
    /* Fight for `nation` until the contract expires, or its wars end. */
    REALMGEN_CONTRACT_SERVE,
    /* The game's own. */
    REALMGEN_CONTRACT_CUSTOM
};

enum { REALMGEN_BATTLE_FIELD, REALMGEN_BATTLE_AMBUSH, REALMGEN_BATTLE_ASSAULT, REALMGEN_BATTLE_SALLY };

enum {
    REALMGEN_MISSION_NONE,
    REALMGEN_MISSION_MARCH,
    REALMGEN_MISSION_ATTACK,
    REALMGEN_MISSION_RAID,
    REALMGEN_MISSION_BESIEGE,
    REALMGEN_MISSION_RELIEVE,
    REALMGEN_MISSION_DEFEND,
    REALMGEN_MISSION_PATROL,
    REALMGEN_MISSION_ESCORT,
    REALMGEN_MISSION_AMBUSH,
    REALMGEN_MISSION_REGROUP,
    /* Nomads at pasture, bandits at their lair or by a road, and a patrol that searches for them. */
    REALMGEN_MISSION_CAMP,
    /* A caravan's way to a market, and its stay there. */
    REALMGEN_MISSION_TRADE
};

enum {
    REALMGEN_FEATURE_SEA,
    REALMGEN_FEATURE_BAY,
    REALMGEN_FEATURE_LAKE,
    REALMGEN_FEATURE_RANGE,
    REALMGEN_FEATURE_ISLAND,
    REALMGEN_FEATURE_FOREST,
    REALMGEN_FEATURE_DESERT
};

enum {
    /* The land was raised: show the world's elevation layer, all grassland. */
    REALMGEN_STEP_ELEVATION,
    /* `runs` took a Terrain. */
    REALMGEN_STEP_TERRAIN,
    /* River `id` was traced. */
    REALMGEN_STEP_RIVER,
    /* Settlement `id` was placed. */
    REALMGEN_STEP_SETTLEMENT,
    /* Route `id` was laid. */
    REALMGEN_STEP_ROUTE,
    /* Access repair opened one way: `runs` took a Terrain. */
    REALMGEN_STEP_OPENING,
    /* In turn `id` of region growth, `runs` took a region. */
    REALMGEN_STEP_GROWTH
};

enum {
    REALMGEN_LABEL_CAPITAL,
    REALMGEN_LABEL_NATION,
    REALMGEN_LABEL_CASTLE,
    REALMGEN_LABEL_SEA,
    REALMGEN_LABEL_RANGE,
    REALMGEN_LABEL_SITE,
    REALMGEN_LABEL_VILLAGE,
    REALMGEN_LABEL_BAY,
    REALMGEN_LABEL_LAKE,
    REALMGEN_LABEL_ISLAND,
    REALMGEN_LABEL_DESERT,
    REALMGEN_LABEL_FOREST,
    REALMGEN_LABEL_RIVER,
    REALMGEN_LABEL_RUIN
};

/* Each comment gives what it means in a commander, and then in a ruler. */
enum {
    /* Fights and storms walls at worse odds. Seeks war, and leads an army. */
    REALMGEN_TRAIT_BOLD,
    /* Wants better odds, and spots ambushes. Shuns war, and fortifies. */
    REALMGEN_TRAIT_CAUTIOUS,
    /* Likes to lay ambushes, and hides them well. Falls on the weak, and breaks betrothals. */
    REALMGEN_TRAIT_CUNNING,
    /* Likes to raid, and takes more. Taxes harder, and seizes caravans. */
    REALMGEN_TRAIT_GREEDY,
    /* Likes sieges, and breaches walls sooner. Builds twice as often. */
    REALMGEN_TRAIT_ENGINEER,
    /* Marches faster. Musters in half the time. */
    REALMGEN_TRAIT_SWIFT,
    /* Keeps morale higher. Keeps the lords loyal. */
    REALMGEN_TRAIT_INSPIRING,
    /* Burns villages, and razes castles. Nurses grudges, and is hated by the lords. */
    REALMGEN_TRAIT_CRUEL
};

enum { REALMGEN_COMMANDER_LEADING, REALMGEN_COMMANDER_WAITING, REALMGEN_COMMANDER_CAPTIVE, REALMGEN_COMMANDER_DEAD };

enum {
    /* A nation's field army. */
    REALMGEN_ROLE_ARMY,
    /* A few of a nation's men, who hunt one band of outlaws. */
    REALMGEN_ROLE_PATROL,
    /* Merchants and their guards. They have no nation, and take no orders. */
    REALMGEN_ROLE_CARAVAN,
    REALMGEN_ROLE_BANDITS,
    /* It serves no nation. */
    REALMGEN_ROLE_WARBAND
};

enum { REALMGEN_STANCE_PEACE, REALMGEN_STANCE_WAR, REALMGEN_STANCE_ALLIANCE };

enum {
    /* A whole number from `minimum` to `maximum`. */
    REALMGEN_SETTING_NUMBER,
    /* The same, or "auto". */
    REALMGEN_SETTING_NUMBER_OR_AUTO,
    /* One of `choices`. */
    REALMGEN_SETTING_CHOICE,
    /* Like Recipe::seed, or "auto". */
    REALMGEN_SETTING_SEED
};

/* The first ten are missions for `army`. */
enum {
    /* `army` goes to `at` or `settlement`. */
    REALMGEN_ORDER_MARCH,
    /* Chase `target_army`, which must have been seen. */
    REALMGEN_ORDER_ATTACK,
    /* The village `settlement`. */
    REALMGEN_ORDER_RAID,
    /* The seat `settlement`. */
    REALMGEN_ORDER_BESIEGE,
    /* Break the siege of `settlement`. */
    REALMGEN_ORDER_RELIEVE,
    /* Stand at `settlement`. */
    REALMGEN_ORDER_DEFEND,
    /* Make a round of the villages near `settlement`. */
    REALMGEN_ORDER_PATROL,
    /* Follow `target_army` and fight beside it. */
    REALMGEN_ORDER_ESCORT,
    /* Lie in cover at `at`. */
    REALMGEN_ORDER_AMBUSH,
    /* Rest at `settlement`, or at the nearest friendly one. A nation's army recruits there. */
    REALMGEN_ORDER_REGROUP,
    /* `army` storms the seat that it is camped before. */
    REALMGEN_ORDER_ASSAULT,
    /* The free `army` enters the service of `nation`. */
    REALMGEN_ORDER_JOIN_NATION,
    /* `army` becomes a free warband. */
    REALMGEN_ORDER_LEAVE_NATION,
    /* `nation` raises `troops` at the seat `settlement`, led by any `name`. */
    REALMGEN_ORDER_RAISE_ARMY,
    /* `nation` on `target_nation`. */
    REALMGEN_ORDER_DECLARE_WAR,
    /* `nation` to `target_nation`. */
    REALMGEN_ORDER_OFFER_PEACE,
    /* Of `nation` or `army`, from the AI. */
    REALMGEN_ORDER_TAKE_CONTROL,
    REALMGEN_ORDER_RELEASE_CONTROL,
    /* A party of `troops` with `gold`, at `at` or `settlement`, led by `name`. It is free, or serves `nation`. */
    REALMGEN_ORDER_FOUND_WARBAND,
    /* `troops` at `at` or `settlement`. */
    REALMGEN_ORDER_SPAWN_BANDITS,
    /* `troops` and `gold` to `army`, `settlement` or `nation`. Negative amounts are taken away. */
    REALMGEN_ORDER_GRANT,
    /* `settlement` to `nation`. */
    REALMGEN_ORDER_HAND_OVER,
    /* Those of `army`, of `nation`, or with neither, all. Each then waits for resolve_battle. */
    REALMGEN_ORDER_CLAIM_BATTLES,
    REALMGEN_ORDER_RELEASE_BATTLES,
    /* By `result`, or automatically without one. */
    REALMGEN_ORDER_RESOLVE_BATTLE,
    /* `nation` turns down the offer of `target_nation`. To accept it, offer peace in turn. */
    REALMGEN_ORDER_REFUSE_PEACE,
    /* Peace, if `target_nation` pays `gold` or is paid it, and any `settlement` changes hands. */
    REALMGEN_ORDER_OFFER_TERMS,
    /* `nation` to `target_nation`, with any `gold` as a gift. */
    REALMGEN_ORDER_OFFER_ALLIANCE,
    /* `army` goes one tile toward `side`. */
    REALMGEN_ORDER_STEER,
    /* `army` stops where it is, even between two tiles. */
    REALMGEN_ORDER_HALT,
    /* The host puts `army` on `at` or `settlement`. */
    REALMGEN_ORDER_PLACE_ARMY,
    /* The party `army` hires `troops` at `settlement`. */
    REALMGEN_ORDER_RECRUIT,
    /* It sends `troops` home. */
    REALMGEN_ORDER_DISMISS,
    /* At `settlement`, for `days`, or as much as it can. */
    REALMGEN_ORDER_BUY_FOOD,
    /* `loads` of `good`, at `settlement`. */
    REALMGEN_ORDER_BUY_GOODS,
    REALMGEN_ORDER_SELL_GOODS,
    /* All of them, at `settlement`. */
    REALMGEN_ORDER_RANSOM_PRISONERS,
    /* At `settlement`, for `days`. */
    REALMGEN_ORDER_REST,
    /* The party `army` takes `contract`, where that is offered. */
    REALMGEN_ORDER_ACCEPT_CONTRACT,
    REALMGEN_ORDER_ABANDON_CONTRACT,
    /* With the commander of `target_army`. */
    REALMGEN_ORDER_PARLEY,
    /* The party `army` pays `target_army`, or its foes in the pending battle, to leave it alone. */
    REALMGEN_ORDER_PAY_OFF,
    /* It runs from the pending battle. */
    REALMGEN_ORDER_FLEE,
    /* At the capital `settlement`. */
    REALMGEN_ORDER_ASK_FOR_FIEF,
    /* A party that holds a castle breaks with its nation. */
    REALMGEN_ORDER_FOUND_NATION,
    /* The game's own work, offered at `settlement`: `text`, for `gold`, within `days`. */
    REALMGEN_ORDER_POST_CONTRACT,
    /* The host says that `contract` is done. */
    REALMGEN_ORDER_COMPLETE_CONTRACT,
    /* The host withdraws it, and nobody is blamed. */
    REALMGEN_ORDER_CANCEL_CONTRACT
};

enum { REALMGEN_FATE_ESCAPED, REALMGEN_FATE_CAPTURED, REALMGEN_FATE_KILLED };

/* A place is one of `settlement`, `nation`, `region`, `river`, `feature` and `site`. A brush is `radius`, with `at` or
 * `path`. */
enum {
    /* A place, to `name`. */
    REALMGEN_EDIT_RENAME,
    /* Sets `properties` on a place. One with an empty value is removed. */
    REALMGEN_EDIT_SET_PROPERTIES,
    /* `settlement` or `site`, to `at`. */
    REALMGEN_EDIT_MOVE,
    /* A village, a castle or a site of that `kind` at `at`, with any `name` and `nation`. With `settlement` in place of
       `at`, it rebuilds a ruin or makes a castle of a village. A castle takes its land from `region` alone, if one is
       given. */
    REALMGEN_EDIT_FOUND,
    /* `settlement`, which keeps its id and name as a ruin. */
    REALMGEN_EDIT_RAZE,
    /* `settlement` to `nation`. */
    REALMGEN_EDIT_HAND_OVER,
    /* `nation`, with `color`. */
    REALMGEN_EDIT_RECOLOR,
    /* Ruled from `settlement` or from a new capital at `at`, with any `name` and `color`. */
    REALMGEN_EDIT_FOUND_NATION,
    /* Makes the castle `settlement` its nation's capital. */
    REALMGEN_EDIT_MOVE_CAPITAL,
    /* The land under a brush, for `region`. */
    REALMGEN_EDIT_CLAIM,
    /* `terrain`, with a brush. */
    REALMGEN_EDIT_PAINT,
    /* The land under a brush, `by` that much in its middle. A negative amount lowers it. */
    REALMGEN_EDIT_RAISE,
    /* The land under a brush. */
    REALMGEN_EDIT_SMOOTH,
    /* Rises at `from`, passes any `via` and `to`, and runs on to water. It takes any `name`. */
    REALMGEN_EDIT_RIVER,
    /* `river`, or the one at `at`. It keeps its id and name, with no path. */
    REALMGEN_EDIT_REMOVE_RIVER,
    /* `name` and `base`, with any `cost`, `passable` and `color`. */
    REALMGEN_EDIT_ADD_TERRAIN_TYPE,
    /* From `from` to `to` by any `via`. `kind` is "trail", or "highway" if it is left out. */
    REALMGEN_EDIT_ROAD,
    /* Breaks the road, bridge or ferry at `at`. */
    REALMGEN_EDIT_CUT_ROAD
};

enum {
    REALMGEN_LOOK_ATLAS,
    REALMGEN_LOOK_TILES,
    /* A sheet for the table, with one symbol in each numbered hex. It is always on hexes. */
    REALMGEN_LOOK_HEXCRAWL,
    /* The map in the front of a novel: parchment, mountains in profile and drawn towns. */
    REALMGEN_LOOK_INK
};

enum {
    /* Odd rows are pushed east. A mask's bits run clockwise from north-east. */
    REALMGEN_HEX_TOP_POINTY,
    /* Odd columns are pushed south. A mask's bits run clockwise from north. */
    REALMGEN_HEX_TOP_FLAT
};

enum {
    REALMGEN_CLIMATE_ANY,
    REALMGEN_CLIMATE_COLD,
    REALMGEN_CLIMATE_TEMPERATE,
    REALMGEN_CLIMATE_HOT,
    REALMGEN_CLIMATE_DRY,
    REALMGEN_CLIMATE_WET
};

enum { REALMGEN_WORDS_NAMES, REALMGEN_WORDS_PREFIXES, REALMGEN_WORDS_SUFFIXES };

typedef struct realmgen_picture {
    int32_t width;
    int32_t height;
    /* Row by row, four bytes each: red, green, blue, and an alpha that is not premultiplied. */
    const uint8_t* pixels;
    size_t pixels_size;
} realmgen_picture;

/* Tile n is in column n % columns and row n / columns of the picture. Tile 0 is empty. */
typedef struct realmgen_tileset {
    const realmgen_picture* picture;
    /* Pixels a side. */
    int32_t tile_size;
    int32_t columns;
} realmgen_tileset;

/* The tiles that show an area. Draw the layers in order, each over the last. */
typedef struct realmgen_tile_grid {
    int32_t width;
    int32_t height;
    /* Their names, such as "ground" or "roads". */
    const char* const* layers;
    int32_t layer_count;
    /* Layer by layer, and each row by row: (x, y) of the area is at (layer * height + y) * width + x. */
    const uint16_t* tiles;
    size_t tile_count;
} realmgen_tile_grid;

/* A tile's position. x grows east and y south from (0, 0). It never grows. */
typedef struct realmgen_point {
    int32_t x;
    int32_t y;
} realmgen_point;

typedef struct realmgen_battlefield_info {
    uint64_t hash;
    int32_t width;
    int32_t height;
    /* On the world's scale. */
    const uint16_t* elevation;
    /* REALMGEN_FIELD_... */
    const uint8_t* terrain;
    /* REALMGEN_ROAD_... */
    const uint8_t* road;
    /* 1 where a river covers the cell. */
    const uint8_t* river;
    /* Walkable cells, joined by a walkable way between edge neighbours. In an ambush the victim is the defender. */
    const realmgen_point* attackers;
    int32_t attacker_count;
    const realmgen_point* defenders;
    int32_t defender_count;
    realmgen_point tile;
    /* The tile's terrain, or the base of the game's own type. REALMGEN_TERRAIN_... */
    int32_t biome;
    /* REALMGEN_SIDE_... */
    int32_t from;
    /* REALMGEN_ENGAGEMENT_... */
    int32_t engagement;
    int32_t structure_count;
    /* Of whoever holds the tile, for flags and roofs. The hash leaves it out. May be none. */
    int32_t livery;
    /* Of the tile's terrain, if it is the game's own type and has one. The hash leaves it out. May be none. */
    int32_t ground_color;
} realmgen_battlefield_info;

/* A house, tent, tower, keep or gate, or a ship's deck, for games that place models. It lies within this rectangle. */
typedef struct realmgen_structure {
    /* REALMGEN_FIELD_... */
    int32_t kind;
    /* North-west. */
    realmgen_point corner;
    int32_t width;
    int32_t height;
} realmgen_structure;

typedef struct realmgen_change {
    /* A sentence. */
    const char* text;
    /* It was not asked for, but had to follow. */
    int32_t repair;
} realmgen_change;

/* A rectangle of tiles. It never grows. */
typedef struct realmgen_area {
    /* North-west. */
    realmgen_point corner;
    int32_t width;
    int32_t height;
} realmgen_area;

typedef struct realmgen_edit_report {
    /* What was asked for comes first. */
    const realmgen_change* const* changes;
    int32_t change_count;
    /* It holds every tile whose layers, settlement or site changed, and has no width if none did. A change of owner or
     * colour alone is not counted. */
    realmgen_area area;
} realmgen_edit_report;

typedef struct realmgen_arms {
    /* REALMGEN_TINCTURE_... */
    int32_t field;
    /* REALMGEN_ORDINARY_... */
    int32_t ordinary;
    /* REALMGEN_TINCTURE_... */
    int32_t ordinary_tincture;
    /* Charges lie on the ordinary if `charges_on_ordinary`, and otherwise on the field. REALMGEN_CHARGE_... */
    int32_t charge;
    /* REALMGEN_TINCTURE_... */
    int32_t charge_tincture;
    int32_t charge_count;
    int32_t charges_on_ordinary;
    /* As a herald says it: "Gules, a fess between three mullets or". */
    const char* blazon;
} realmgen_arms;

typedef struct realmgen_house {
    const char* name;
    const realmgen_arms* arms;
    /* The day. 0 for the houses that a campaign begins with. */
    int32_t founded;
} realmgen_house;

/* A game replaces the table through the campaign's settings: see docs/trade.md. */
typedef struct realmgen_good {
    const char* name;
    /* In pence a load, where stocks are as full as people want them. */
    int32_t price;
    /* Loads a month, for 1,000 people. */
    int32_t demand;
    int32_t food;
    /* Names of terrain types, or "river". */
    const char* const* terrain;
    int32_t terrain_count;
    /* The percentage of the places on such land that yield it. */
    int32_t abundance;
} realmgen_good;

/* A game replaces the table through the campaign's settings: see docs/troops.md. */
typedef struct realmgen_troop_type {
    const char* name;
    /* It counts and fights as this. REALMGEN_TROOP_... */
    int32_t base;
    /* As a percentage of a plain soldier of its base. */
    int32_t strength;
    /* In gold a month for 100 men, which is pence for one. */
    int32_t wage;
    /* In movement cost a day. An army keeps to its slowest. */
    int32_t speed;
    /* The least of the places where a party finds it. REALMGEN_SETTLEMENT_... */
    int32_t hired_at;
    /* Those that have it, such as "fjord". Empty for all. */
    const char* const* cultures;
    int32_t culture_count;
    /* The least that a party needs there. */
    int32_t min_standing;
    /* The percentage of its base that nations raise as this. */
    int32_t share;
} realmgen_troop_type;

/* Two seats that caravans have lately travelled between, either way. */
typedef struct realmgen_trade_route {
    /* The lower id. */
    int32_t from;
    int32_t to;
    /* The last cargo. May be none. */
    int32_t good;
    /* Carried lately. It fades by about half in a year. */
    int32_t loads;
    /* By war, a siege or robbers. */
    int32_t cut;
    const realmgen_point* path;
    int32_t path_count;
} realmgen_trade_route;

/* What one lord thinks of a party, from -100 to 100. */
typedef struct realmgen_lord_standing {
    int32_t lord;
    int32_t points;
} realmgen_lord_standing;

typedef struct realmgen_contract {
    int32_t id;
    /* REALMGEN_CONTRACT_... */
    int32_t kind;
    /* Where it is offered. */
    int32_t settlement;
    /* In gold, as soon as it is done. */
    int32_t pay;
    /* The day on which the offer lapses, or once it is taken, on which time is up. */
    int32_t expires;
    /* May be none. */
    int32_t taken_by;
    /* A sentence or two. */
    const char* text;
    /* That it allows, from when it is taken. */
    int32_t days;
    /* The least that a party needs at `settlement`. */
    int32_t min_standing;
    /* Whose goodwill it earns. */
    int32_t nation;
    /* Where the work leads, by the latest word. May be none. */
    realmgen_point goal;
    /* May be none. */
    int32_t destination;
    /* May be none. */
    int32_t target_army;
    /* The men that must be beaten. */
    int32_t foes;
    /* What is carried. It takes no room, and cannot be sold. May be none. */
    int32_t good;
    int32_t loads;
} realmgen_contract;

/* What a party has beyond its Army. */
typedef struct realmgen_party {
    int32_t army;
    /* REALMGEN_RANK_... */
    int32_t rank;
    int64_t gold;
    /* In plain foot soldiers. */
    int32_t strength;
    /* Nobody more will join it. It grows with renown and skill. */
    int32_t max_men;
    /* In gold a month. */
    int32_t wages;
    /* The next. */
    int32_t pay_day;
    int32_t max_food_days;
    /* In movement cost a day. */
    int32_t speed;
    int32_t renown;
    /* In loads, by GoodId. */
    const int32_t* cargo;
    int32_t cargo_count;
    /* It buys no more loads than this. */
    int32_t capacity;
    int32_t prisoners;
    const int32_t* captives;
    int32_t captive_count;
    /* May be none. */
    int32_t fief;
    /* By NationId, from -100 to 100. */
    const int32_t* nation_standings;
    int32_t nation_standing_count;
    /* Those who know it. */
    const realmgen_lord_standing* const* lord_standings;
    int32_t lord_standing_count;
    /* That it has taken. */
    const realmgen_contract* const* contracts;
    int32_t contract_count;
    int32_t contracts_completed;
} realmgen_party;

typedef struct realmgen_volunteers {
    /* Of their troop type. */
    const char* name;
    int32_t count;
    /* In pence a man. */
    int32_t price;
    /* The least that they ask. */
    int32_t min_standing;
} realmgen_volunteers;

typedef struct realmgen_rumor {
    int32_t day;
    const char* text;
    /* In the history. None for what is so now, such as a price or a hideout. May be none. */
    int32_t event;
    /* May be none. */
    realmgen_point at;
} realmgen_rumor;

/* What a settlement has for one party. */
typedef struct realmgen_services {
    /* Why its gates are shut. Empty if they are open. */
    const char* refusal;
    /* The party is on its tile, or next to it. */
    int32_t in_reach;
    /* With its nation and its lord together. */
    int32_t standing;
    const realmgen_volunteers* const* volunteers;
    int32_t volunteer_count;
    /* In pence, for a day of the whole party. */
    int32_t food_price;
    /* As many as the party can carry and pay for, and the place can spare. */
    int32_t food_days;
    /* In pence for the next load, by GoodId. 0 if there is none. */
    const int32_t* prices_to_buy;
    int32_t prices_to_buy_count;
    /* Each load that is bought or sold moves the price of the next. */
    const int32_t* prices_to_sell;
    int32_t prices_to_sell_count;
    /* In gold, for all of the party's prisoners and captives. */
    int32_t ransom;
    /* Only if it is open and in reach. */
    const realmgen_rumor* const* rumors;
    int32_t rumor_count;
} realmgen_services;

/* How things stand between two armies, as the first sees it. */
typedef struct realmgen_encounter {
    int32_t hostile;
    /* Near enough to talk, or to pay. */
    int32_t in_reach;
    /* Its side's strength in percent of the other's: in their pending battle, or if it attacked now. */
    int32_t odds;
    /* In percent, that it wins. */
    int32_t chance;
    /* The gold for which the other leaves a party alone. May be none. */
    int32_t pay_off_gold;
    /* The men that a party loses if it flees from their pending battle. May be none. */
    int32_t rearguard;
} realmgen_encounter;

/* It never grows. */
typedef struct realmgen_troops {
    int32_t foot;
    int32_t archers;
    int32_t horse;
} realmgen_troops;

/* So many men of one of Campaign::troop_types(). It never grows. */
typedef struct realmgen_troop_count {
    const char* name;
    int32_t count;
} realmgen_troop_count;

typedef struct realmgen_battle_side {
    /* The leading army first. */
    const int32_t* armies;
    int32_t army_count;
    /* May be none. */
    int32_t nation;
    /* The settlement's garrison fights on this side. */
    int32_t garrison;
    /* All together. */
    realmgen_troops troops;
    /* The same by type. */
    const realmgen_troop_count* roster;
    int32_t roster_count;
} realmgen_battle_side;

typedef struct realmgen_battle {
    const realmgen_battle_side* attackers;
    const realmgen_battle_side* defenders;
    /* REALMGEN_BATTLE_... */
    int32_t kind;
    /* The defenders' tile. */
    realmgen_point at;
    /* The attackers' tile. */
    realmgen_point from;
    /* May be none. */
    int32_t settlement;
    /* The attackers' strength in percent of the defenders', with ground, walls, morale and skill, and before luck. */
    int32_t odds;
    /* In percent, that the attackers win if the library settles it. */
    int32_t chance;
} realmgen_battle;

/* What a nation or a party knows of an army that is not its own. */
typedef struct realmgen_sighting {
    int32_t army;
    realmgen_point at;
    int32_t troops;
    /* As Campaign::elapsed_hours() was then. */
    int32_t last_seen;
} realmgen_sighting;

/* Its layers run row by row over `area`, and hold 0 or 1. */
typedef struct realmgen_sight {
    realmgen_area area;
    /* An army on the tile would be seen now. */
    const uint8_t* seen;
    size_t seen_size;
    const uint8_t* explored;
    size_t explored_size;
    /* In order of id, anywhere on the map. Some were only heard of, or seen days ago. */
    const realmgen_sighting* const* armies;
    int32_t army_count;
} realmgen_sight;

/* The views are valid for the life of the program. Fields that do not apply are empty, none or no_id. */
typedef struct realmgen_event {
    /* Such as "war_declared"; docs/campaign.md lists them. Later releases may add more. */
    const char* type;
    /* A sentence. */
    const char* text;
    /* Why a war was declared or a mission failed, in a word or two. */
    const char* reason;
    /* Of a siege, a battle or a peace. */
    const char* outcome;
    const char* const* term_names;
    const int32_t* term_scores;
    int32_t term_count;
    int32_t day;
    /* Whether a short chronicle would tell of it. Most marches and musterings are not. */
    int32_t notable;
    /* May be none. */
    int32_t actor;
    /* May be none. */
    int32_t target;
    /* May be none. */
    int32_t commander;
    /* May be none. */
    int32_t army;
    /* May be none. */
    int32_t settlement;
    /* May be none. */
    realmgen_point at;
    /* May be none. */
    int32_t truce_until;
    /* REALMGEN_MISSION_... */
    int32_t mission;
    /* May be none. */
    int32_t id;
    /* The earlier event that brought this one about. That is always notable, so the history has it. May be none. */
    int32_t cause;
    /* The foe, the bride, the rival or the one who is succeeded. May be none. */
    int32_t other_commander;
    /* May be none. */
    int32_t contract;
} realmgen_event;

/* How strong one nation was on one day. */
typedef struct realmgen_power_sample {
    int32_t day;
    int32_t nation;
    int32_t settlements;
    int64_t troops;
    int64_t treasury;
} realmgen_power_sample;

/* A settlement changed hands. Each village that passed with its seat has one of its own. */
typedef struct realmgen_transfer {
    int32_t day;
    int32_t settlement;
    int32_t from;
    int32_t to;
} realmgen_transfer;

/* Each list is in order of time. */
typedef struct realmgen_history {
    /* 0, unless the campaign went on from a save of realmgen 1.0, which kept no history. */
    int32_t first_day;
    /* The notable ones. */
    const realmgen_event* const* events;
    int32_t event_count;
    /* Of each living nation, on the first day and on every thirtieth. */
    const realmgen_power_sample* const* power;
    int32_t power_count;
    const realmgen_transfer* const* transfers;
    int32_t transfer_count;
} realmgen_history;

/* Row by row: the hex (x, y) is at y * width + x. */
typedef struct realmgen_hex_layers {
    /* An index into the terrain types. */
    const uint8_t* terrain;
    size_t terrain_size;
    const uint16_t* elevation;
    size_t elevation_count;
    /* A mask of six links. */
    const uint8_t* road;
    size_t road_size;
    /* The number of a RoadKind. */
    const uint8_t* road_kind;
    size_t road_kind_size;
    /* A mask too. */
    const uint8_t* river;
    size_t river_size;
    /* In sixteenths of a tile. */
    const uint8_t* river_width;
    size_t river_width_size;
    /* 65535 for none. */
    const uint16_t* region;
    size_t region_count;
} realmgen_hex_layers;

/* Costs are for stepping onto a tile; open grassland is 10. */
typedef struct realmgen_terrain_type {
    const char* name;
    int32_t passable;
    /* Off the road. 0 if impassable. */
    int32_t cost;
    /* On a highway or ferry, which make any terrain walkable. */
    int32_t road_cost;
    /* Of the game's own type: the built-in one whose other rules it follows. REALMGEN_TERRAIN_... May be none. */
    int32_t base;
    /* Of the game's own type, if it is not that of its base. May be none. */
    int32_t color;
} realmgen_terrain_type;

/* All that is known of one hex. */
typedef struct realmgen_hex {
    /* Into the terrain types. */
    int32_t terrain_index;
    int32_t elevation;
    int32_t road;
    /* REALMGEN_ROAD_... */
    int32_t road_kind;
    int32_t river;
    int32_t walkable;
    /* Of stepping onto it, as for one tile. 0 if it is not walkable. */
    int32_t cost;
    /* May be none. */
    int32_t region;
    /* May be none. */
    int32_t owner;
    /* May be none. */
    int32_t settlement;
    /* May be none. */
    int32_t site;
    /* The one that stands for it, as for its battlefield. */
    realmgen_point tile;
} realmgen_hex;

typedef struct realmgen_path {
    /* Edge neighbour to edge neighbour, both ends included. */
    const realmgen_point* tiles;
    int32_t tile_count;
    /* The sum of Tile::cost over all tiles but the first. */
    int32_t cost;
} realmgen_path;

/* All that a world knows of one tile. */
typedef struct realmgen_tile {
    size_t struct_size;
    int32_t elevation;
    /* REALMGEN_TERRAIN_... */
    int32_t terrain;
    /* A mask of link_north and its kin. */
    int32_t road;
    /* REALMGEN_ROAD_... */
    int32_t road_kind;
    /* A mask too. */
    int32_t river;
    /* In sixteenths of a tile, from 1 to 16. 0 with no river. */
    int32_t river_width;
    /* From 0, parched, to 255. All 0 in a world with no climate. */
    int32_t moisture;
    int32_t walkable;
    /* Of stepping onto it. 0 if it is not walkable. */
    int32_t cost;
    /* May be none. */
    int32_t region;
    /* May be none. */
    int32_t owner;
    /* May be none. */
    int32_t settlement;
} realmgen_tile;
#define REALMGEN_TILE_INIT                                                                                            \
    {                                                                                                                 \
        offsetof(realmgen_tile, settlement) + sizeof(((realmgen_tile*)0)->settlement), 0, REALMGEN_TERRAIN_GRASSLAND, \
            0, REALMGEN_ROAD_NONE, 0, 0, 0, 0, 0, -1, -1, -1                                                          \
    }

/* The layers are the world's own memory. */
typedef struct realmgen_world_info {
    int32_t width;
    int32_t height;
    /* Row by row: the tile (x, y) is at y * width() + x. */
    const uint16_t* elevation;
    /* REALMGEN_TERRAIN_... */
    const uint8_t* terrain;
    const uint8_t* road;
    /* REALMGEN_ROAD_... */
    const uint8_t* road_kind;
    const uint8_t* river;
    const uint8_t* river_width;
    const uint8_t* moisture;
    const uint16_t* region;
    int32_t terrain_type_count;
    int32_t nation_count;
    /* Capitals first, then castles, then villages, and then those that edits have founded. */
    int32_t settlement_count;
    int32_t site_count;
    int32_t region_count;
    int32_t route_count;
    int32_t river_count;
    int32_t feature_count;
    int32_t carved_tile_count;
    int32_t concession_count;
    /* Added to a terrain's road cost, on a trail. */
    int32_t trail_cost;
    /* Added to a terrain's cost, on a river with no road. */
    int32_t ford_cost;
    /* The least distance that is really kept from a capital to another. */
    int32_t capital_spacing;
    /* From a castle to a castle or capital. */
    int32_t castle_spacing;
    /* From a village to any settlement. */
    int32_t village_spacing;
    /* It was loaded from a campaign's save. */
    int32_t holds_campaign;
    /* The game's own data that it was loaded with. */
    const uint8_t* host_data;
    size_t host_data_size;
    /* What each stage did, if the world was generated with a recording. A save does not keep it. */
    int32_t recorded_step_count;
} realmgen_world_info;

/* The game's own note on a place. The library only carries it into saves and exports. It never grows. */
typedef struct realmgen_property {
    const char* key;
    const char* value;
} realmgen_property;

typedef struct realmgen_nation {
    const char* name;
    /* The sound of its names, such as "fjord". */
    const char* culture;
    int32_t capital;
    int32_t nomadic;
    int32_t color;
    const realmgen_property* properties;
    int32_t property_count;
} realmgen_nation;

typedef struct realmgen_settlement {
    const char* name;
    realmgen_point at;
    /* REALMGEN_SETTLEMENT_... */
    int32_t kind;
    int32_t nation;
    /* A capital and a ruin have none. May be none. */
    int32_t liege;
    /* The recipe chose its place or its nation, or an edit its nation. */
    int32_t pinned;
    const realmgen_property* properties;
    int32_t property_count;
} realmgen_settlement;

/* One of the game's own places, such as a dungeon. */
typedef struct realmgen_site {
    const char* kind;
    const char* name;
    realmgen_point at;
    int32_t pinned;
    const realmgen_property* properties;
    int32_t property_count;
} realmgen_site;

/* The land held from one capital or castle. It has none once that is razed. */
typedef struct realmgen_region {
    const char* name;
    int32_t seat;
    const realmgen_property* properties;
    int32_t property_count;
} realmgen_region;

typedef struct realmgen_route {
    /* Tile by tile, both ends included. */
    const realmgen_point* path;
    int32_t path_count;
    int32_t from;
    int32_t to;
} realmgen_route;

typedef struct realmgen_river {
    const char* name;
    /* From source to mouth. Empty once an edit has removed it. */
    const realmgen_point* path;
    int32_t path_count;
    const realmgen_property* properties;
    int32_t property_count;
} realmgen_river;

/* A named part of the landscape. */
typedef struct realmgen_feature {
    const char* name;
    /* A tile well inside it, where a label can go. */
    realmgen_point at;
    /* REALMGEN_FEATURE_... */
    int32_t kind;
    /* Roughly, in tiles. 0 once an edit has removed it. */
    int32_t area;
    const realmgen_property* properties;
    int32_t property_count;
} realmgen_feature;

/* A tile that was opened so that a settlement can be reached. */
typedef struct realmgen_carved_tile {
    realmgen_point at;
    /* REALMGEN_TERRAIN_... */
    int32_t former;
} realmgen_carved_tile;

/* A rule that gave way to a weightier one. */
typedef struct realmgen_concession {
    /* As in Fault::rule. */
    const char* rule;
    /* A sentence. */
    const char* reason;
    /* Where it gave way, if that is one place. May be none. */
    realmgen_point at;
} realmgen_concession;

/* `length` tiles eastward from `start`, which all took `value`. It never grows. */
typedef struct realmgen_tile_run {
    realmgen_point start;
    int32_t length;
    int32_t value;
} realmgen_tile_run;

typedef struct realmgen_recorded_step {
    /* Valid for the life of the program. */
    const char* stage;
    /* REALMGEN_STEP_... */
    int32_t kind;
    int32_t id;
    const realmgen_tile_run* runs;
    int32_t run_count;
} realmgen_recorded_step;

/* A name, and where it belongs on the map. */
typedef struct realmgen_map_label {
    /* REALMGEN_LABEL_... */
    int32_t kind;
    /* Of the nation, settlement, site, feature or river. */
    int32_t id;
    const char* text;
    /* A place's name goes beside this tile, and any other across it. */
    realmgen_point at;
    /* Of what it names, in tiles: the breadth of an area or the length of a river. 0 for a place. */
    int32_t reach;
    /* Where two names want the same room, the higher gets it. */
    int32_t priority;
} realmgen_map_label;

/* What an export with this ending holds. Each help is empty if there is no such export. */
typedef struct realmgen_file_format {
    /* In lower case, with its dot. */
    const char* ending;
    const char* world_help;
    const char* campaign_help;
    const char* battlefield_help;
} realmgen_file_format;

/* It never grows. */
typedef struct realmgen_named_file {
    /* With no folder. */
    const char* name;
    const uint8_t* bytes;
    size_t bytes_size;
} realmgen_named_file;

/* It lasts until the campaign next changes, as do the records that it counts. */
typedef struct realmgen_campaign_info {
    /* It and the day count from 0 at the start. */
    int32_t elapsed_hours;
    int32_t day;
    int32_t realm_count;
    int32_t holding_count;
    int32_t commander_count;
    int32_t army_count;
    /* The claimed battle that waits to be resolved. May be none. */
    const realmgen_battle* pending_battle;
    /* Of the map. */
    int32_t width;
    int32_t height;
} realmgen_campaign_info;

typedef struct realmgen_ruler {
    const char* name;
    const char* house;
    /* It and `crowned` are days. */
    int32_t born;
    int32_t crowned;
    /* Such as "Queen" or "Khan". */
    const char* title;
    int32_t commander;
    /* May be none. */
    int32_t heir;
} realmgen_ruler;

/* A nation as it stands now. The world's nations come first; those born later follow. */
typedef struct realmgen_realm {
    int64_t treasury;
    /* In armies and garrisons. */
    int64_t troops;
    const char* name;
    int32_t color;
    int32_t nomadic;
    int32_t alive;
    /* Its wars and armies take orders from the host alone. */
    int32_t controlled;
    /* May be none. */
    int32_t capital;
    int32_t settlements;
    /* Its capital and castles. */
    int32_t seats;
    int32_t sighting_count;
    /* Men who can be called up. */
    int32_t levy;
    /* Last month's gold, before the troops were paid. */
    int32_t income;
    const realmgen_property* properties;
    int32_t property_count;
    /* None if it has fallen, or dynasties are switched off. May be none. */
    const realmgen_ruler* ruler;
    /* Who gets its tribute. May be none. */
    int32_t overlord;
    /* It is also its overlord's ally, and starts no war. */
    int32_t vassal;
    /* The part of `income` that caravans paid. */
    int32_t tolls;
} realmgen_realm;

/* A settlement as it stands now. A ruin has no liege, and its nation is that of the land around it. */
typedef struct realmgen_holding {
    int32_t nation;
    /* May be none. */
    int32_t liege;
    realmgen_troops garrison;
    /* From 0 to 100. Raids lower it. */
    int32_t prosperity;
    /* Days that a seat can last under siege. */
    int32_t stores;
    /* May be none. */
    int32_t besieger;
    /* Of a seat. That of a capital is the ruler. May be none. */
    int32_t lord;
    int32_t population;
    /* The percentage of its people that went without food last month. */
    int32_t hunger;
    /* In loads, by GoodId. */
    const int32_t* stocks;
    int32_t stock_count;
    /* In pence a load, by GoodId. */
    const int32_t* prices;
    int32_t price_count;
} realmgen_holding;

/* Anyone with a name: a captain, a lord, a ruler and their kin, a merchant or an outlaw. */
typedef struct realmgen_commander {
    const char* name;
    /* REALMGEN_TRAIT_... */
    const uint8_t* traits;
    int32_t trait_count;
    /* May be none. */
    int32_t nation;
    /* REALMGEN_COMMANDER_... */
    int32_t status;
    /* May be none. */
    int32_t captor;
    /* From 1 to 10. */
    int32_t skill;
    /* May be none. */
    int32_t house;
    /* The day, which is negative before the campaign's start. */
    int32_t born;
    int32_t female;
    /* The one whose house this is. May be none. */
    int32_t parent;
    /* May be none. */
    int32_t spouse;
    /* Of a lord or a ruler. May be none. */
    int32_t seat;
    /* Of a lord, from 0 to 100. */
    int32_t loyalty;
    /* Of a captive whom no nation has taken. May be none. */
    int32_t captor_army;
} realmgen_commander;

/* A nation that a free warband has wronged, and that hunts it. */
typedef struct realmgen_feud {
    int32_t nation;
    /* The day on which it is forgotten. */
    int32_t until;
} realmgen_feud;

typedef struct realmgen_army {
    /* What pays it while it has no nation, or is a party. */
    int64_t purse;
    int32_t id;
    int32_t commander;
    /* None for a free warband, bandits or a caravan. May be none. */
    int32_t nation;
    int32_t bandits;
    /* It takes orders from the host alone. */
    int32_t controlled;
    realmgen_troops troops;
    /* From 0 to 100. */
    int32_t morale;
    /* Days of food. */
    int32_t supplies;
    realmgen_point at;
    /* The edge neighbour that it is marching to, or `at`. */
    realmgen_point next;
    /* Thousandths of the way to `next`. */
    int32_t progress;
    /* REALMGEN_MISSION_... */
    int32_t mission;
    /* May be none. */
    int32_t target_settlement;
    /* May be none. */
    int32_t target_army;
    /* It lies in ambush. */
    int32_t hidden;
    const realmgen_feud* const* feuds;
    int32_t feud_count;
    /* REALMGEN_ROLE_... */
    int32_t role;
    /* Of a caravan, whose nation answers for it, or of a patrol. May be none. */
    int32_t home;
    /* Of bandits. May be none. */
    realmgen_point lair;
    /* May be none. */
    int32_t good;
    int32_t loads;
    /* Its troops by type. Types that it lacks are left out. */
    const realmgen_troop_count* roster;
    int32_t roster_count;
    /* It is a player's own: see Campaign::party(). */
    int32_t party;
} realmgen_army;

typedef struct realmgen_relation {
    /* For a war. */
    const char* reason;
    /* REALMGEN_STANCE_... */
    int32_t stance;
    /* The day on which the stance began. */
    int32_t since;
    /* No war can be declared before this day. */
    int32_t truce_until;
    /* Who declared the war. None if that was before the history began. May be none. */
    int32_t attacker;
    /* Whose offer of peace waits for an answer, and the day on which it lapses. May be none. */
    int32_t peace_offered_by;
    int32_t peace_offer_until;
    /* Such as "the Second Salt War". */
    const char* war_name;
    /* Who married from one ruling house into the other. It keeps the peace for as long as the couple lives. May be
     * none. */
    int32_t marriage;
    /* What comes with the offer of peace: gold for the one who offers, or from them if it is negative, and a seat that
     * is to change hands. */
    int32_t peace_gold;
    /* May be none. */
    int32_t peace_settlement;
    /* Whose offer of alliance waits for an answer. May be none. */
    int32_t alliance_offered_by;
} realmgen_relation;

/* It lasts as long as the library is loaded, as do the records that it counts. */
typedef struct realmgen_library_info {
    /* The library's own, which may be newer than its header's. */
    const char* version;
    int32_t latest_edition;
    int32_t preset_count;
    int32_t setting_count;
    int32_t campaign_setting_count;
    int32_t field_terrain_type_count;
} realmgen_library_info;

typedef struct realmgen_preset {
    const char* name;
    const char* help;
} realmgen_preset;

/* Enough to build a form or a manual from. The views are valid for the life of the program. */
typedef struct realmgen_setting {
    const char* key;
    const char* unit;
    const char* help;
    /* A preset may change it; Recipe::get() gives the value in force. */
    const char* default_value;
    const char* const* choices;
    int32_t choice_count;
    /* REALMGEN_SETTING_... */
    int32_t type;
    int32_t minimum;
    int32_t maximum;
    /* Few users need it, so a form may fold it away. */
    int32_t advanced;
} realmgen_setting;

typedef struct realmgen_field_terrain_type {
    const char* name;
    int32_t passable;
    /* Of stepping onto it; grass is 10. 0 if impassable. */
    int32_t cost;
    /* From 0 to 100. */
    int32_t cover;
} realmgen_field_terrain_type;

typedef struct realmgen_progress {
    /* Empty once all are done. Valid for the life of the program. */
    const char* next_stage;
    int32_t stages_done;
    int32_t stage_count;
    /* Every stage has run, or one has failed. */
    int32_t done;
} realmgen_progress;

typedef struct realmgen_fault {
    /* The guarantee that is broken, such as "reachable". */
    const char* rule;
    /* A sentence that names what is wrong and where. */
    const char* message;
    /* May be none. */
    realmgen_point at;
} realmgen_fault;

/* It never grows. */
typedef struct realmgen_commander_fate {
    /* The id of the army that they lead. */
    int32_t army;
    /* REALMGEN_FATE_... */
    int32_t fate;
} realmgen_commander_fate;

/* Fields that its kind does not use are ignored. It is refused if two that it does use conflict. */
typedef struct realmgen_order {
    size_t struct_size;
    const char* name;
    /* REALMGEN_ORDER_... */
    int32_t kind;
    /* May be none. */
    int32_t nation;
    /* May be none. */
    int32_t army;
    /* May be none. */
    int32_t settlement;
    /* May be none. */
    int32_t target_nation;
    /* May be none. */
    int32_t target_army;
    /* May be none. */
    realmgen_point at;
    realmgen_troops troops;
    int32_t gold;
    /* Without it, the battle is resolved by the usual odds. May be none. */
    int32_t attackers_won;
    realmgen_troops attacker_losses;
    realmgen_troops defender_losses;
    /* 0 */
    int32_t reserved;
    /* Troops by the name of their type, besides `troops`. */
    const realmgen_troop_count* roster;
    size_t roster_count;
    /* May be none. */
    int32_t contract;
    /* REALMGEN_SIDE_... May be none. */
    int32_t side;
    /* May be none. */
    int32_t good;
    int32_t loads;
    int32_t days;
    const char* text;
    /* Besides those by kind. */
    const realmgen_troop_count* attacker_losses_by_type;
    size_t attacker_losses_by_type_count;
    const realmgen_troop_count* defender_losses_by_type;
    size_t defender_losses_by_type_count;
    /* How many of the losers' losses were taken alive. May be none. */
    int32_t prisoners;
    /* The gold that the winners take. May be none. */
    int32_t loot;
    const realmgen_commander_fate* fates;
    size_t fate_count;
    /* The losers left the field in good order. */
    int32_t withdrawal;
} realmgen_order;
#define REALMGEN_ORDER_INIT(kind)                                                                                      \
    {                                                                                                                  \
        offsetof(realmgen_order, withdrawal) + sizeof(((realmgen_order*)0)->withdrawal), NULL, (kind), -1, -1, -1, -1, \
            -1, {-1, -1}, {0, 0, 0}, 0, -1, {0, 0, 0}, {0, 0, 0}, 0, NULL, 0, -1, -1, -1, 0, 0, NULL, NULL, 0, NULL,   \
            0, -1, -1, NULL, 0, 0                                                                                      \
    }

/* It is refused if it sets a field that its action does not use. */
typedef struct realmgen_edit {
    size_t struct_size;
    /* REALMGEN_EDIT_... */
    int32_t action;
    /* May be none. */
    int32_t settlement;
    /* May be none. */
    int32_t nation;
    /* May be none. */
    int32_t region;
    /* May be none. */
    int32_t river;
    /* May be none. */
    int32_t feature;
    /* May be none. */
    int32_t site;
    const char* name;
    const char* kind;
    /* The name of one of the world's terrain types. */
    const char* terrain;
    /* May be none. */
    realmgen_point at;
    /* The brush goes straight from each tile to the next. */
    const realmgen_point* path;
    size_t path_count;
    /* In tiles, from 0 to 256. */
    int32_t radius;
    /* In the units of the elevation layer. */
    int32_t by;
    /* May be none. */
    realmgen_point from;
    /* May be none. */
    realmgen_point to;
    const realmgen_point* via;
    size_t via_count;
    /* May be none. */
    int32_t color;
    /* REALMGEN_TERRAIN_... May be none. */
    int32_t base;
    /* May be none. */
    int32_t cost;
    /* May be none. */
    int32_t passable;
    const realmgen_property* properties;
    size_t property_count;
} realmgen_edit;
#define REALMGEN_EDIT_INIT(action)                                                                                    \
    {                                                                                                                 \
        offsetof(realmgen_edit, property_count) + sizeof(((realmgen_edit*)0)->property_count), (action), -1, -1, -1,  \
            -1, -1, -1, NULL, NULL, NULL, {-1, -1}, NULL, 0, 0, 0, {-1, -1}, {-1, -1}, NULL, 0, -1, -1, -1, -1, NULL, \
            0                                                                                                         \
    }

/* What a picture shows besides the land. */
typedef struct realmgen_overlays {
    size_t struct_size;
    int32_t borders;
    int32_t labels;
    int32_t roads;
    int32_t rivers;
    /* With the title and the scale bar. */
    int32_t legend;
    int32_t grid;
    /* With false, a players' copy: the trails that lead only to sites go too. */
    int32_t sites;
} realmgen_overlays;
#define REALMGEN_OVERLAYS_INIT \
    { offsetof(realmgen_overlays, sites) + sizeof(((realmgen_overlays*)0)->sites), 1, 1, 1, 1, 1, 0, 1 }

/* It never grows. */
typedef struct realmgen_dimensions {
    int32_t width;
    int32_t height;
} realmgen_dimensions;

/* Of these, a battlefield takes `scale`, `height_size`, `tileset`, `hex` and `hex_top`. */
typedef struct realmgen_export_options {
    size_t struct_size;
    /* REALMGEN_LOOK_... */
    int32_t look;
    /* Pixels a tile. May be none. */
    double scale;
    /* May be none. */
    const realmgen_area* crop;
    const realmgen_overlays* show;
    /* The sides that a heightmap is resampled to. May be none. */
    const realmgen_dimensions* height_size;
    /* The world that a campaign began on. A .realm then holds no campaign, even if the world was opened with one. */
    int32_t before_campaign;
    /* For a Tiled map in your own art: the name of the TOML file among `inputs` that describes it. */
    const char* tileset;
    /* The files that the options name, and those that they name in turn. */
    const realmgen_named_file* inputs;
    size_t input_count;
    /* Tiles a hex. A .json, a Tiled map or a picture is then of the hex map. May be none. */
    int32_t hex;
    /* Without it, pointy. REALMGEN_HEX_TOP_... May be none. */
    int32_t hex_top;
    /* A built-in style, such as "black-and-white", or the name of a TOML file among `inputs`. It may set the look. */
    const char* style;
    /* Among `inputs`, for the letters that the style's fonts lack. */
    const char* const* fonts;
    size_t font_count;
    /* A players' copy of a campaign, with only what this party has explored. It is for a .png, an .svg or an .html. May
     * be none. */
    int32_t explored_by;
    /* For large pictures and files, up to 256. The result is the same. */
    int32_t threads;
} realmgen_export_options;
#define REALMGEN_EXPORT_OPTIONS_INIT                                                                  \
    {                                                                                                 \
        offsetof(realmgen_export_options, threads) + sizeof(((realmgen_export_options*)0)->threads),  \
            REALMGEN_LOOK_ATLAS, -1, NULL, NULL, NULL, 0, NULL, NULL, 0, -1, -1, NULL, NULL, 0, -1, 1 \
    }

typedef struct realmgen_draw_options {
    size_t struct_size;
    /* REALMGEN_LOOK_... */
    int32_t look;
    /* Pixels a tile, from 0.05 to 128. Without it, the longer side has about 2,000 pixels. May be none. */
    double scale;
    /* Without it, the whole map. May be none. */
    const realmgen_area* crop;
    const realmgen_overlays* show;
    /* Shows the land, rivers and roads as they were after this many steps of the world's recording. May be none. */
    int32_t steps;
    /* With false, the tile art leaves the towns out. */
    int32_t town_art;
    /* Adds the symbols, names, legend, grid and armies that a .png has. Such pictures do not fit together. */
    int32_t annotated;
    /* Tiles a hex. Atlas and ink gain a numbered grid, and the others are drawn on hexes. It needs `annotated`. May be
     * none. */
    int32_t hex;
    /* Without it, pointy. REALMGEN_HEX_TOP_... May be none. */
    int32_t hex_top;
    /* A built-in style, such as "black-and-white", or the name of a TOML file among `inputs`. It may set the look. */
    const char* style;
    /* Among `inputs`, for the letters that the style's fonts lack. */
    const char* const* fonts;
    size_t font_count;
    /* The files that the options name, and those that they name in turn. */
    const realmgen_named_file* inputs;
    size_t input_count;
    /* A players' copy of a campaign, with only what this party has explored. May be none. */
    int32_t explored_by;
    /* For large pictures and files, up to 256. The result is the same. */
    int32_t threads;
} realmgen_draw_options;
#define REALMGEN_DRAW_OPTIONS_INIT                                                                                    \
    {                                                                                                                 \
        offsetof(realmgen_draw_options, threads) + sizeof(((realmgen_draw_options*)0)->threads), REALMGEN_LOOK_ATLAS, \
            -1, NULL, NULL, -1, 1, 0, -1, -1, NULL, NULL, 0, NULL, 0, -1, 1                                           \
    }

/* Only `size` changes the ground. */
typedef struct realmgen_battlefield_options {
    size_t struct_size;
    /* Where the attackers come from. Without it, the side of a road or gate, or else of open land. REALMGEN_SIDE_...
     * May be none. */
    int32_t from;
    int32_t ambush;
    /* Cells a side, from 32 to 256. Without it, the world's setting battlefield.size. May be none. */
    int32_t size;
    /* 0 */
    int32_t reserved;
} realmgen_battlefield_options;
#define REALMGEN_BATTLEFIELD_OPTIONS_INIT                                                                            \
    {                                                                                                                \
        offsetof(realmgen_battlefield_options, reserved) + sizeof(((realmgen_battlefield_options*)0)->reserved), -1, \
            0, -1, 0                                                                                                 \
    }

typedef struct realmgen_hex_options {
    size_t struct_size;
    /* From the middle of a hex to that of the next, from 1 to 256. Of a battlefield, cells. */
    int32_t tiles;
    /* REALMGEN_HEX_TOP_... */
    int32_t top;
} realmgen_hex_options;
#define REALMGEN_HEX_OPTIONS_INIT \
    { offsetof(realmgen_hex_options, top) + sizeof(((realmgen_hex_options*)0)->top), 4, REALMGEN_HEX_TOP_POINTY }

/* The first describes nation 0, and so on. */
typedef struct realmgen_nation_rule {
    size_t struct_size;
    const char* name;
    /* Its name. */
    const char* capital;
    /* The sound of its generated names, such as "fjord". */
    const char* culture;
    /* Of the capital. May be none. */
    realmgen_point at;
    /* May be none. */
    int32_t color;
    /* Once any rule sets this, only those that set it to true are nomadic. May be none. */
    int32_t nomadic;
} realmgen_nation_rule;
#define REALMGEN_NATION_RULE_INIT                                                                                \
    {                                                                                                            \
        offsetof(realmgen_nation_rule, nomadic) + sizeof(((realmgen_nation_rule*)0)->nomadic), NULL, NULL, NULL, \
            {-1, -1}, -1, -1                                                                                     \
    }

/* Counts toward the total of its kind. */
typedef struct realmgen_settlement_rule {
    size_t struct_size;
    const char* name;
    /* May be none. */
    realmgen_point at;
    /* A castle or a village. REALMGEN_SETTLEMENT_... */
    int32_t kind;
    /* May be none. */
    int32_t nation;
} realmgen_settlement_rule;
#define REALMGEN_SETTLEMENT_RULE_INIT                                                                                \
    {                                                                                                                \
        offsetof(realmgen_settlement_rule, nation) + sizeof(((realmgen_settlement_rule*)0)->nation), NULL, {-1, -1}, \
            REALMGEN_SETTLEMENT_VILLAGE, -1                                                                          \
    }

typedef struct realmgen_site_rule {
    size_t struct_size;
    /* Any word. */
    const char* kind;
    const char* name;
    /* Empty for any that is passable. REALMGEN_TERRAIN_... */
    const uint8_t* terrain;
    size_t terrain_count;
    /* May be none. */
    realmgen_point at;
    /* 1 if it has a name or a place. */
    int32_t count;
    /* The least distance in tiles from its kind. A number is a hard rule. May be none. */
    int32_t spacing;
} realmgen_site_rule;
#define REALMGEN_SITE_RULE_INIT                                                                                 \
    {                                                                                                           \
        offsetof(realmgen_site_rule, spacing) + sizeof(((realmgen_site_rule*)0)->spacing), NULL, NULL, NULL, 0, \
            {-1, -1}, 1, -1                                                                                     \
    }

/* One of the game's own terrain types. Its base decides all that it leaves out. */
typedef struct realmgen_terrain_type_rule {
    size_t struct_size;
    const char* name;
    /* REALMGEN_TERRAIN_... */
    int32_t base;
    /* Off the road, from 1 to 250. Open grassland is 10. May be none. */
    int32_t cost;
    /* May be none. */
    int32_t passable;
    /* May be none. */
    int32_t color;
    /* Of the land, or of the water that is its base, to spread it over. */
    int32_t percent;
    /* Where it is spread. REALMGEN_CLIMATE_... */
    int32_t climate;
} realmgen_terrain_type_rule;
#define REALMGEN_TERRAIN_TYPE_RULE_INIT                                                                          \
    {                                                                                                            \
        offsetof(realmgen_terrain_type_rule, climate) + sizeof(((realmgen_terrain_type_rule*)0)->climate), NULL, \
            REALMGEN_TERRAIN_GRASSLAND, -1, -1, -1, 0, REALMGEN_CLIMATE_ANY                                      \
    }

/* ---- The library ---- */

/* The first whose ending matches a name is the one that is used. Free the result with realmgen_free. Needs
 * realmgen::io. */
realmgen_status realmgen_file_formats(const realmgen_file_format* const** result, int32_t* result_count,
                                      realmgen_error* error);

/* A recipe from its JSON if `name` ends in .json, and otherwise from TOML. A heightmap is named, but not read. Needs
 * realmgen::io. */
realmgen_status realmgen_read_recipe(const void* bytes, size_t bytes_size, const char* name, realmgen_recipe** recipe,
                                     realmgen_error* error);

/* A world from its JSON if `name` ends in .json, and otherwise from a .realm file, which may hold a campaign too. Needs
 * realmgen::io. */
realmgen_status realmgen_read_world(const void* bytes, size_t bytes_size, const char* name, realmgen_world** world,
                                    realmgen_error* error);

/* The symbol that the atlas has for a kind of site, from 12 to 1024 pixels a side. Around it is transparent. Free the
 * result with realmgen_free. Needs realmgen::io. */
realmgen_status realmgen_draw_site_symbol(const char* kind, int32_t size, const realmgen_picture** picture,
                                          realmgen_error* error);

realmgen_status realmgen_get_info(const realmgen_library_info** library_info, realmgen_error* error);

realmgen_status realmgen_get_preset(int32_t index, const realmgen_preset** preset, realmgen_error* error);

realmgen_status realmgen_get_setting(int32_t index, const realmgen_setting** setting, realmgen_error* error);

realmgen_status realmgen_get_campaign_setting(int32_t index, const realmgen_setting** setting, realmgen_error* error);

realmgen_status realmgen_get_field_terrain_type(int32_t index, const realmgen_field_terrain_type** field_terrain_type,
                                                realmgen_error* error);

realmgen_status realmgen_generate(const realmgen_recipe* recipe, realmgen_world** world, realmgen_error* error);

/* ---- TileArt ---- */

/* Free the result with realmgen_free. */
realmgen_status realmgen_tile_art_tileset(const realmgen_tile_art* tile_art, const realmgen_tileset** tileset,
                                          realmgen_error* error);

/* Refuses an area that is empty or reaches off the map. Free the result with realmgen_free. */
realmgen_status realmgen_tile_art_tiles(const realmgen_tile_art* tile_art, const realmgen_area* area,
                                        const realmgen_tile_grid** tile_grid, realmgen_error* error);

/* The same tiles as pixels, at from 0.05 to 128 pixels a tile. Free the result with realmgen_free. */
realmgen_status realmgen_tile_art_draw(const realmgen_tile_art* tile_art, const realmgen_area* area, double scale,
                                       const realmgen_picture** picture, realmgen_error* error);

void realmgen_tile_art_free(realmgen_tile_art* tile_art);

/* ---- Battlefield ---- */

realmgen_status realmgen_battlefield_get_info(const realmgen_battlefield* battlefield,
                                              const realmgen_battlefield_info** battlefield_info,
                                              realmgen_error* error);

realmgen_status realmgen_battlefield_get_structure(const realmgen_battlefield* battlefield, int32_t id,
                                                   const realmgen_structure** structure, realmgen_error* error);

/* The pixel art of the field, for a game that draws tiles itself. */
realmgen_status realmgen_battlefield_tile_art(const realmgen_battlefield* battlefield, realmgen_tile_art** tile_art,
                                              realmgen_error* error);

/* The files that `realmgen battle -o name` writes. Free the result with realmgen_free. Needs realmgen::io. */
realmgen_status realmgen_battlefield_export(const realmgen_battlefield* battlefield, const char* name,
                                            const realmgen_export_options* options, const realmgen_named_file** result,
                                            int32_t* result_count, realmgen_error* error);

/* Walls stay closed, and a way joins the two sides. */
realmgen_status realmgen_battlefield_hexes(const realmgen_battlefield* battlefield, const realmgen_hex_options* options,
                                           realmgen_hex_map** hex_map, realmgen_error* error);

void realmgen_battlefield_free(realmgen_battlefield* battlefield);

/* ---- Campaign ---- */

/* `settings` overrides campaign_settings(), by key. The world's nations and lieges must pass check_world(). */
realmgen_status realmgen_campaign_start(const realmgen_world* world, const char* const* keys, const char* const* values,
                                        int32_t count, realmgen_campaign** campaign, realmgen_error* error);

/* Runs the clock. It stops early, and stays stopped, while a battle is pending. */
realmgen_status realmgen_campaign_step(realmgen_campaign* campaign, int32_t hours, realmgen_events** events,
                                       realmgen_error* error);

/* The same by the minute, which gives the same history. After this, a step of hours counts from the start of the hour.
 */
realmgen_status realmgen_campaign_step_minutes(realmgen_campaign* campaign, int32_t minutes, realmgen_events** events,
                                               realmgen_error* error);

/* Takes effect at once. A refusal says why and changes nothing. A new army's id is in the first event. */
realmgen_status realmgen_campaign_order(realmgen_campaign* campaign, const realmgen_order* order,
                                        realmgen_events** events, realmgen_error* error);

/* Changes the world, as an Editor does, and moves or reroutes the armies that this concerns. To undo it, keep a copy of
 * the campaign. A refusal says why and changes nothing. Free the result with realmgen_free. */
realmgen_status realmgen_campaign_edit(realmgen_campaign* campaign, const realmgen_edit* edit,
                                       const realmgen_edit_report** edit_report, realmgen_error* error);

/* The land and its places as they stand, with the owners that they began with. An edit replaces it, and so does a step
 * in which nations build or raze. So look settlements up here, and keep no span across a step. */
realmgen_status realmgen_campaign_world(const realmgen_campaign* campaign, realmgen_world** world,
                                        realmgen_error* error);

/* It rises whenever world() is replaced. */
realmgen_status realmgen_campaign_world_revision(const realmgen_campaign* campaign, int32_t* result,
                                                 realmgen_error* error);

/* Of the hour, from 0 to 59. */
realmgen_status realmgen_campaign_minute(const realmgen_campaign* campaign, int32_t* result, realmgen_error* error);

/* Such as "Spring, year 1". Day 0 is the first of spring, and winter lasts as the settings say. Free the result with
 * realmgen_free. */
realmgen_status realmgen_campaign_season(const realmgen_campaign* campaign, int32_t day, const char** result,
                                         realmgen_error* error);

/* Covers the world and the whole state, but not the history, which has no bearing on what happens next. */
realmgen_status realmgen_campaign_hash(const realmgen_campaign* campaign, uint64_t* result, realmgen_error* error);

/* By HouseId. Those that have died out stay in the list. Free the result with realmgen_free. */
realmgen_status realmgen_campaign_houses(const realmgen_campaign* campaign, const realmgen_house* const** result,
                                         int32_t* result_count, realmgen_error* error);

/* By GoodId. Empty if trade is switched off. Free the result with realmgen_free. */
realmgen_status realmgen_campaign_goods(const realmgen_campaign* campaign, const realmgen_good* const** result,
                                        int32_t* result_count, realmgen_error* error);

/* Plain foot, archers and horse come first. Free the result with realmgen_free. */
realmgen_status realmgen_campaign_troop_types(const realmgen_campaign* campaign,
                                              const realmgen_troop_type* const** result, int32_t* result_count,
                                              realmgen_error* error);

/* The busiest first. Free the result with realmgen_free. */
realmgen_status realmgen_campaign_trade_routes(const realmgen_campaign* campaign,
                                               const realmgen_trade_route* const** result, int32_t* result_count,
                                               realmgen_error* error);

/* The nation that holds the tile now, if any. */
realmgen_status realmgen_campaign_owner(const realmgen_campaign* campaign, int32_t x, int32_t y, int32_t* result,
                                        realmgen_error* error);

/* The tiles that the army means to march over, the next one first. Empty if it stands still or is no more. Free the
 * result with realmgen_free. */
realmgen_status realmgen_campaign_army_path(const realmgen_campaign* campaign, int32_t army,
                                            const realmgen_point** result, int32_t* result_count,
                                            realmgen_error* error);

/* In gold, for OrderKind::raise_army. None if there is no such nation, or no army can have those troops. */
realmgen_status realmgen_campaign_cost_to_raise(const realmgen_campaign* campaign, int32_t nation,
                                                const realmgen_troops* troops, int64_t* result, realmgen_error* error);

/* None unless the army is a party. Free the result with realmgen_free. */
realmgen_status realmgen_campaign_party(const realmgen_campaign* campaign, int32_t army, const realmgen_party** party,
                                        realmgen_error* error);

/* It can be asked from anywhere. Free the result with realmgen_free. */
realmgen_status realmgen_campaign_services(const realmgen_campaign* campaign, int32_t party, int32_t settlement,
                                           const realmgen_services** services, realmgen_error* error);

/* On offer or taken, in order of id. Free the result with realmgen_free. */
realmgen_status realmgen_campaign_contracts(const realmgen_campaign* campaign, const realmgen_contract* const** result,
                                            int32_t* result_count, realmgen_error* error);

/* Those on offer within so many days' march on foot, the nearest first. Free the result with realmgen_free. */
realmgen_status realmgen_campaign_contracts_near(const realmgen_campaign* campaign, int32_t x, int32_t y, int32_t days,
                                                 const realmgen_contract* const** result, int32_t* result_count,
                                                 realmgen_error* error);

/* Free the result with realmgen_free. */
realmgen_status realmgen_campaign_encounter(const realmgen_campaign* campaign, int32_t army, int32_t other,
                                            const realmgen_encounter** encounter, realmgen_error* error);

/* The battle, with its odds, if the army stormed that seat now. Free the result with realmgen_free. */
realmgen_status realmgen_campaign_forecast_assault(const realmgen_campaign* campaign, int32_t army, int32_t seat,
                                                   const realmgen_battle** battle, realmgen_error* error);

/* For fog of war, over any part of the map or all of it. Free the result with realmgen_free. */
realmgen_status realmgen_campaign_party_sight(const realmgen_campaign* campaign, int32_t party,
                                              const realmgen_area* area, const realmgen_sight** sight,
                                              realmgen_error* error);

/* It has explored its own land, what it sees, and where its armies have been while the host controlled it. Free the
 * result with realmgen_free. */
realmgen_status realmgen_campaign_nation_sight(const realmgen_campaign* campaign, int32_t nation,
                                               const realmgen_area* area, const realmgen_sight** sight,
                                               realmgen_error* error);

/* A copy, so keep it rather than ask every frame. Free the result with realmgen_free. */
realmgen_status realmgen_campaign_history(const realmgen_campaign* campaign, const realmgen_history** history,
                                          realmgen_error* error);

/* By SettlementId: who held it at the end of that day, or as the history began if that was later. Places that were
 * founded since are left out. Free the result with realmgen_free. */
realmgen_status realmgen_campaign_owners_on(const realmgen_campaign* campaign, int32_t day, const int32_t** result,
                                            int32_t* result_count, realmgen_error* error);

/* What world() was at the end of that day. A negative day gives the world that the campaign began on. */
realmgen_status realmgen_campaign_world_on(const realmgen_campaign* campaign, int32_t day, realmgen_world** world,
                                           realmgen_error* error);

/* The pixel art of the map, with the owners as they are now. */
realmgen_status realmgen_campaign_tile_art(const realmgen_campaign* campaign, realmgen_tile_art** tile_art,
                                           realmgen_error* error);

/* A house's arms on a shield, from 8 to 1024 pixels high. The corners are transparent. Free the result with
 * realmgen_free. */
realmgen_status realmgen_campaign_draw_arms(const realmgen_campaign* campaign, int32_t house, int32_t height,
                                            const realmgen_picture** picture, realmgen_error* error);

/* Every name of the map, with the nations and capitals as they are now. The highest priority comes first. With `day`,
 * the places are those of that day, and the nations are named on the land that they held then. Free the result with
 * realmgen_free. */
realmgen_status realmgen_campaign_labels(const realmgen_campaign* campaign, int32_t day,
                                         const realmgen_map_label* const** result, int32_t* result_count,
                                         realmgen_error* error);

/* The files that `-o name` writes on the command line, of the campaign as it stands. Free the result with
 * realmgen_free. Needs realmgen::io. */
realmgen_status realmgen_campaign_export(const realmgen_campaign* campaign, const char* name,
                                         const realmgen_export_options* options, const realmgen_named_file** result,
                                         int32_t* result_count, realmgen_error* error);

/* With the nations, capitals and owners as they are now. */
realmgen_status realmgen_campaign_hexes(const realmgen_campaign* campaign, const realmgen_hex_options* options,
                                        realmgen_hex_map** hex_map, realmgen_error* error);

/* The same, for a campaign, which goes on where it left off. Refuses a save that holds only a world. */
realmgen_status realmgen_campaign_load(const void* bytes, size_t bytes_size, realmgen_campaign** campaign,
                                       realmgen_error* error);

/* The campaign that `world` was saved with, where it left off. */
realmgen_status realmgen_campaign_resume(const realmgen_world* world, realmgen_campaign** campaign,
                                         realmgen_error* error);

/* The copy goes its own way, and shares the world. */
realmgen_status realmgen_campaign_copy(const realmgen_campaign* campaign, realmgen_campaign** result,
                                       realmgen_error* error);

/* The field of the pending battle, with from 32 to 256 cells a side. */
realmgen_status realmgen_campaign_battlefield(const realmgen_campaign* campaign, int32_t size,
                                              realmgen_battlefield** battlefield, realmgen_error* error);

/* The field of any tile, in the livery of whoever holds it now. */
realmgen_status realmgen_campaign_battlefield_at(const realmgen_campaign* campaign, int32_t x, int32_t y,
                                                 const realmgen_battlefield_options* options,
                                                 realmgen_battlefield** battlefield, realmgen_error* error);

/* It holds the world too. Without `host_data`, what the world was loaded with is kept. */
realmgen_status realmgen_campaign_save(const realmgen_campaign* campaign, const void* host_data, size_t host_data_size,
                                       realmgen_bytes** bytes, realmgen_error* error);

realmgen_status realmgen_campaign_get_info(realmgen_campaign* campaign, const realmgen_campaign_info** campaign_info,
                                           realmgen_error* error);

/* Those born later follow the world's nations, and the fallen stay. */
realmgen_status realmgen_campaign_get_realm(realmgen_campaign* campaign, int32_t id, const realmgen_realm** realm,
                                            realmgen_error* error);

realmgen_status realmgen_campaign_get_holding(realmgen_campaign* campaign, int32_t id, const realmgen_holding** holding,
                                              realmgen_error* error);

/* The dead stay. */
realmgen_status realmgen_campaign_get_commander(realmgen_campaign* campaign, int32_t id,
                                                const realmgen_commander** commander, realmgen_error* error);

/* By index, in order of id. */
realmgen_status realmgen_campaign_get_army(realmgen_campaign* campaign, int32_t index, const realmgen_army** army,
                                           realmgen_error* error);

/* By id. Gives none, and no error, for an army that is no more. */
realmgen_status realmgen_campaign_find_army(realmgen_campaign* campaign, int32_t id, const realmgen_army** army,
                                            realmgen_error* error);

realmgen_status realmgen_campaign_get_relation(realmgen_campaign* campaign, int32_t nation, int32_t other_nation,
                                               const realmgen_relation** relation, realmgen_error* error);

/* For fog of war: one of the armies that a nation has lately seen. */
realmgen_status realmgen_campaign_get_sighting(realmgen_campaign* campaign, int32_t nation, int32_t index,
                                               const realmgen_sighting** sighting, realmgen_error* error);

/* As `realmgen settings --campaign --json` lists them. Free the result with realmgen_free. Needs realmgen::io. */
realmgen_status realmgen_campaign_settings_json(const char** result, realmgen_error* error);

/* As `realmgen simulate --json` prints it. Free the result with realmgen_free. Needs realmgen::io. */
realmgen_status realmgen_campaign_state_json(const realmgen_campaign* campaign, const char** result,
                                             realmgen_error* error);

/* One line of an orders file, without its day. It may give names for ids. Needs realmgen::io. */
realmgen_status realmgen_campaign_order_json(realmgen_campaign* campaign, const char* json, realmgen_events** events,
                                             realmgen_error* error);

/* One line of an edits file. It may give names for ids and tiles. Free the result with realmgen_free. Needs
 * realmgen::io. */
realmgen_status realmgen_campaign_edit_json(realmgen_campaign* campaign, const char* json,
                                            const realmgen_edit_report** edit_report, realmgen_error* error);

/* Any part of the map as pixels, with the owners as they are now. Free the result with realmgen_free. Needs
 * realmgen::io. */
realmgen_status realmgen_campaign_draw(const realmgen_campaign* campaign, const realmgen_draw_options* options,
                                       const realmgen_picture** picture, realmgen_error* error);

void realmgen_campaign_free(realmgen_campaign* campaign);

/* ---- Editor ---- */

/* Any other copy of `world` stays as it is. */
realmgen_status realmgen_editor_new(const realmgen_world* world, realmgen_editor** editor, realmgen_error* error);

/* Does what is asked, and repairs what that breaks. A refusal says why and changes nothing. Free the result with
 * realmgen_free. */
realmgen_status realmgen_editor_apply(realmgen_editor* editor, const realmgen_edit* edit,
                                      const realmgen_edit_report** edit_report, realmgen_error* error);

/* Takes back the last edit. Fails if there is none. Free the result with realmgen_free. */
realmgen_status realmgen_editor_undo(realmgen_editor* editor, const realmgen_edit_report** edit_report,
                                     realmgen_error* error);

/* Brings back the edit that was last undone. Fails if there is none, or if another has been made since. Free the result
 * with realmgen_free. */
realmgen_status realmgen_editor_redo(realmgen_editor* editor, const realmgen_edit_report** edit_report,
                                     realmgen_error* error);

realmgen_status realmgen_editor_undo_steps(const realmgen_editor* editor, int32_t* result, realmgen_error* error);

realmgen_status realmgen_editor_redo_steps(const realmgen_editor* editor, int32_t* result, realmgen_error* error);

/* As it stands. A copy never changes, so while one is kept, the next edit first copies every layer. */
realmgen_status realmgen_editor_world(const realmgen_editor* editor, realmgen_world** world, realmgen_error* error);

/* One line of an edits file. It may give names for ids and tiles. Free the result with realmgen_free. Needs
 * realmgen::io. */
realmgen_status realmgen_editor_apply_json(realmgen_editor* editor, const char* json,
                                           const realmgen_edit_report** edit_report, realmgen_error* error);

void realmgen_editor_free(realmgen_editor* editor);

/* ---- TimeLapse ---- */

/* Needs realmgen::io. */
realmgen_status realmgen_time_lapse_new(const realmgen_campaign* campaign, realmgen_time_lapse** time_lapse,
                                        realmgen_error* error);

/* Call it once a day. Needs realmgen::io. */
realmgen_status realmgen_time_lapse_watch(realmgen_time_lapse* time_lapse, const realmgen_campaign* campaign,
                                          realmgen_error* error);

/* The bytes of a .gif, whose last frame shows `campaign`. Free the result with realmgen_free. Needs realmgen::io. */
realmgen_status realmgen_time_lapse_film(const realmgen_time_lapse* time_lapse, const realmgen_campaign* campaign,
                                         const realmgen_export_options* options, const uint8_t** result,
                                         size_t* result_size, realmgen_error* error);

void realmgen_time_lapse_free(realmgen_time_lapse* time_lapse);

/* ---- Generator ---- */

/* Runs the next stage, if there is one. After a stage has failed, every call returns that failure. */
realmgen_status realmgen_generator_step(realmgen_generator* generator, realmgen_error* error);

/* Runs the stages that are left. */
realmgen_status realmgen_generator_finish(realmgen_generator* generator, realmgen_world** world, realmgen_error* error);

/* To cancel, free it. */
realmgen_status realmgen_generator_new(const realmgen_recipe* recipe, realmgen_generator** generator,
                                       realmgen_error* error);

/* The record is kept up to date, so one call will do. */
realmgen_status realmgen_generator_get_progress(const realmgen_generator* generator, const realmgen_progress** progress,
                                                realmgen_error* error);

/* Has the world keep what each stage did, as its recording. Call it before the first step. */
realmgen_status realmgen_generator_record(realmgen_generator* generator, realmgen_error* error);

/* Shares the later stages among 1 to 256 threads. Without this, all runs on the calling thread. The world is the same.
 */
realmgen_status realmgen_generator_use_threads(realmgen_generator* generator, int32_t threads, realmgen_error* error);

/* Passes the later stages' jobs to the game's own job system. The world is the same. */
realmgen_status realmgen_generator_use_jobs(realmgen_generator* generator, realmgen_parallel_for parallel_for,
                                            void* host, realmgen_error* error);

void realmgen_generator_free(realmgen_generator* generator);

/* ---- HexMap ---- */

realmgen_status realmgen_hex_map_width(const realmgen_hex_map* hex_map, int32_t* result, realmgen_error* error);

realmgen_status realmgen_hex_map_height(const realmgen_hex_map* hex_map, int32_t* result, realmgen_error* error);

/* Covers the layers and the places. */
realmgen_status realmgen_hex_map_hash(const realmgen_hex_map* hex_map, uint64_t* result, realmgen_error* error);

/* A copy. Free the result with realmgen_free. */
realmgen_status realmgen_hex_map_layers(const realmgen_hex_map* hex_map, const realmgen_hex_layers** hex_layers,
                                        realmgen_error* error);

/* Free the result with realmgen_free. */
realmgen_status realmgen_hex_map_terrain_types(const realmgen_hex_map* hex_map,
                                               const realmgen_terrain_type* const** result, int32_t* result_count,
                                               realmgen_error* error);

/* The hex of each, by the world's ids. Free the result with realmgen_free. */
realmgen_status realmgen_hex_map_settlement_hexes(const realmgen_hex_map* hex_map, const realmgen_point** result,
                                                  int32_t* result_count, realmgen_error* error);

/* Free the result with realmgen_free. */
realmgen_status realmgen_hex_map_site_hexes(const realmgen_hex_map* hex_map, const realmgen_point** result,
                                            int32_t* result_count, realmgen_error* error);

/* Of a battlefield: where each side deploys. Free the result with realmgen_free. */
realmgen_status realmgen_hex_map_attackers(const realmgen_hex_map* hex_map, const realmgen_point** result,
                                           int32_t* result_count, realmgen_error* error);

/* Free the result with realmgen_free. */
realmgen_status realmgen_hex_map_defenders(const realmgen_hex_map* hex_map, const realmgen_point** result,
                                           int32_t* result_count, realmgen_error* error);

/* Free the result with realmgen_free. */
realmgen_status realmgen_hex_map_hex(const realmgen_hex_map* hex_map, int32_t x, int32_t y, const realmgen_hex** hex,
                                     realmgen_error* error);

/* Those that are on the map, in the order of a mask's bits. Free the result with realmgen_free. */
realmgen_status realmgen_hex_map_neighbors(const realmgen_hex_map* hex_map, int32_t x, int32_t y,
                                           const realmgen_point** result, int32_t* result_count, realmgen_error* error);

/* In steps, whatever lies between. */
realmgen_status realmgen_hex_map_distance(const realmgen_hex_map* hex_map, int32_t from_x, int32_t from_y, int32_t to_x,
                                          int32_t to_y, int32_t* result, realmgen_error* error);

/* The cheapest way, whose `tiles` are hexes. Fails if an end is not walkable, or if no way joins them. Free the result
 * with realmgen_free. */
realmgen_status realmgen_hex_map_find_path(const realmgen_hex_map* hex_map, int32_t from_x, int32_t from_y,
                                           int32_t to_x, int32_t to_y, const realmgen_path** path,
                                           realmgen_error* error);

/* Where to show what stands on a tile: the hex of any place there, or else the hex over it. If only the tile is
 * walkable, it is the nearest walkable neighbour of that. Free the result with realmgen_free. */
realmgen_status realmgen_hex_map_hex_of_tile(const realmgen_hex_map* hex_map, int32_t x, int32_t y,
                                             const realmgen_point** point, realmgen_error* error);

void realmgen_hex_map_free(realmgen_hex_map* hex_map);

/* ---- Pathfinder ---- */

realmgen_status realmgen_pathfinder_new(const realmgen_world* world, realmgen_pathfinder** pathfinder,
                                        realmgen_error* error);

/* Fails if an end is off the map or not walkable, or if no way joins them. The path lasts until another is found. */
realmgen_status realmgen_pathfinder_find(realmgen_pathfinder* pathfinder, int32_t from_x, int32_t from_y, int32_t to_x,
                                         int32_t to_y, const realmgen_path** path, realmgen_error* error);

void realmgen_pathfinder_free(realmgen_pathfinder* pathfinder);

/* ---- Painter ---- */

/* Needs realmgen::io. */
realmgen_status realmgen_painter_new(realmgen_painter** painter, realmgen_error* error);

/* Free the result with realmgen_free. Needs realmgen::io. */
realmgen_status realmgen_painter_draw_world(realmgen_painter* painter, const realmgen_world* world,
                                            const realmgen_draw_options* options, const realmgen_picture** picture,
                                            realmgen_error* error);

/* With the owners as they are now. Free the result with realmgen_free. Needs realmgen::io. */
realmgen_status realmgen_painter_draw_campaign(realmgen_painter* painter, const realmgen_campaign* campaign,
                                               const realmgen_draw_options* options, const realmgen_picture** picture,
                                               realmgen_error* error);

void realmgen_painter_free(realmgen_painter* painter);

/* ---- Recipe ---- */

/* Sets "edition", "preset", "seed" or a setting, in its standard spelling. A refusal changes nothing. */
realmgen_status realmgen_recipe_set(realmgen_recipe* recipe, const char* key, const char* value, realmgen_error* error);

/* The value in force. It lasts until the next call of this function on the recipe. */
realmgen_status realmgen_recipe_get(realmgen_recipe* recipe, const char* key, const char** result,
                                    realmgen_error* error);

/* Why that setting has no effect with the recipe's methods, such as "biomes.method is noise". Empty if it has one. Free
 * the result with realmgen_free. */
realmgen_status realmgen_recipe_why_unused(const realmgen_recipe* recipe, const char* key, const char** result,
                                           realmgen_error* error);

/* Makes a recipe ready as the command line does. `heightmap` is the bytes of a PNG, a JPEG or a raw file: that which
 * the recipe names, or one called `name`. A side of the map that was not set is the image's. Then it finds what
 * validating does, and names that differ only in their letter case or Unicode form. Needs realmgen::io. */
realmgen_status realmgen_recipe_complete(const realmgen_recipe* recipe, const void* heightmap, size_t heightmap_size,
                                         const char* name, realmgen_recipe** result, realmgen_error* error);

/* Finds every mistake that can be found without generating. */
realmgen_status realmgen_recipe_validate(const realmgen_recipe* recipe, realmgen_error* error);

/* As a world's JSON has it. Free the result with realmgen_free. Needs realmgen::io. */
realmgen_status realmgen_recipe_json(const realmgen_recipe* recipe, const char** result, realmgen_error* error);

/* From that JSON, any part of which may be left out. Its text is taken byte for byte. Needs realmgen::io. */
realmgen_status realmgen_recipe_from_json(const char* json, realmgen_recipe** recipe, realmgen_error* error);

/* As `realmgen settings --json` lists them, with the defaults of the recipe's preset and edition. Free the result with
 * realmgen_free. Needs realmgen::io. */
realmgen_status realmgen_recipe_settings_json(const realmgen_recipe* recipe, const char** result,
                                              realmgen_error* error);

/* The newest edition, preset "continent", seed "0". A game that stores a seed must store the edition with it. */
realmgen_status realmgen_recipe_new(realmgen_recipe** recipe, realmgen_error* error);

realmgen_status realmgen_recipe_copy(const realmgen_recipe* recipe, realmgen_recipe** result, realmgen_error* error);

/* The first describes nation 0, and so on. */
realmgen_status realmgen_recipe_add_nation(realmgen_recipe* recipe, const realmgen_nation_rule* rule,
                                           realmgen_error* error);

realmgen_status realmgen_recipe_add_settlement(realmgen_recipe* recipe, const realmgen_settlement_rule* rule,
                                               realmgen_error* error);

realmgen_status realmgen_recipe_add_site(realmgen_recipe* recipe, const realmgen_site_rule* rule,
                                         realmgen_error* error);

/* One of the game's own terrain types. The first gets the index 10. */
realmgen_status realmgen_recipe_add_terrain_type(realmgen_recipe* recipe, const realmgen_terrain_type_rule* rule,
                                                 realmgen_error* error);

/* It is made once the world is generated, after those that are there. The recipe forgets the hash that those gave. */
realmgen_status realmgen_recipe_add_edit(realmgen_recipe* recipe, const realmgen_edit* edit, realmgen_error* error);

/* The recipe then gives the world as it was before any edit. */
realmgen_status realmgen_recipe_clear_edits(realmgen_recipe* recipe, realmgen_error* error);

/* The hash that its edits gave, as sixteen hex digits, or an empty text. Free the result with realmgen_free. */
realmgen_status realmgen_recipe_edited_hash(const realmgen_recipe* recipe, const char** result, realmgen_error* error);

/* A word for settlements' names: those of a nation that has a rule already or, with none, those of all. */
realmgen_status realmgen_recipe_add_word(realmgen_recipe* recipe, int32_t nation, int32_t list, const char* word,
                                         realmgen_error* error);

/* Your own land: width * height elevations, row by row. They are resampled to the map's size, which stays as it is. */
realmgen_status realmgen_recipe_set_heightmap(realmgen_recipe* recipe, int32_t width, int32_t height,
                                              const uint16_t* samples, size_t sample_count, realmgen_error* error);

/* The file that a recipe names as its heightmap, or an empty text. Free the result with realmgen_free. */
realmgen_status realmgen_recipe_heightmap_file(const realmgen_recipe* recipe, const char** result,
                                               realmgen_error* error);

void realmgen_recipe_free(realmgen_recipe* recipe);

/* ---- World ---- */

realmgen_status realmgen_world_recipe(const realmgen_world* world, realmgen_recipe** recipe, realmgen_error* error);

/* Covers the layers and tables, but not the recipe. It reads every tile, so keep the result. */
realmgen_status realmgen_world_hash(const realmgen_world* world, uint64_t* result, realmgen_error* error);

/* The elevation below which the sea lies, as for a water plane; 0 with no sea. A few tiles of the coast can be on the
 * wrong side of it. It reads every tile, so keep the result. */
realmgen_status realmgen_world_sea_level(const realmgen_world* world, int32_t* result, realmgen_error* error);

realmgen_status realmgen_world_tile(const realmgen_world* world, int32_t x, int32_t y, realmgen_tile* tile,
                                    realmgen_error* error);

/* By straight line; ties go to the lower id. */
realmgen_status realmgen_world_nearest_settlement(const realmgen_world* world, int32_t x, int32_t y, int32_t* result,
                                                  realmgen_error* error);

realmgen_status realmgen_world_get_info(const realmgen_world* world, const realmgen_world_info** world_info,
                                        realmgen_error* error);

realmgen_status realmgen_world_get_terrain_type(const realmgen_world* world, int32_t id,
                                                const realmgen_terrain_type** terrain_type, realmgen_error* error);

realmgen_status realmgen_world_get_nation(const realmgen_world* world, int32_t id, const realmgen_nation** nation,
                                          realmgen_error* error);

/* Capitals first, then castles, then villages, and then those that edits have founded. */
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
                                               const realmgen_carved_tile** carved_tile, realmgen_error* error);

realmgen_status realmgen_world_get_concession(const realmgen_world* world, int32_t id,
                                              const realmgen_concession** concession, realmgen_error* error);

/* What each stage did, if the world was generated with a recording. A save does not keep it. */
realmgen_status realmgen_world_get_recorded_step(const realmgen_world* world, int32_t id,
                                                 const realmgen_recorded_step** recorded_step, realmgen_error* error);

/* The pixel art of the map, for a game that draws tiles itself. */
realmgen_status realmgen_world_tile_art(const realmgen_world* world, realmgen_tile_art** tile_art,
                                        realmgen_error* error);

/* Every name of the map, the highest priority first. Free the result with realmgen_free. */
realmgen_status realmgen_world_labels(const realmgen_world* world, const realmgen_map_label* const** result,
                                      int32_t* result_count, realmgen_error* error);

/* Refuses a tile off the map, or in open water with no road. */
realmgen_status realmgen_world_battlefield(const realmgen_world* world, int32_t x, int32_t y,
                                           const realmgen_battlefield_options* options,
                                           realmgen_battlefield** battlefield, realmgen_error* error);

/* The files that `-o name` writes on the command line. The ending picks the format, and Tiled maps are two files. Free
 * the result with realmgen_free. Needs realmgen::io. */
realmgen_status realmgen_world_export(const realmgen_world* world, const char* name,
                                      const realmgen_export_options* options, const realmgen_named_file** result,
                                      int32_t* result_count, realmgen_error* error);

/* A size that is too coarse to keep the guarantees is refused, with one that would do. */
realmgen_status realmgen_world_hexes(const realmgen_world* world, const realmgen_hex_options* options,
                                     realmgen_hex_map** hex_map, realmgen_error* error);

/* Refuses bytes that are damaged, cut short, or in a newer format. */
realmgen_status realmgen_world_load(const void* bytes, size_t bytes_size, realmgen_world** world,
                                    realmgen_error* error);

/* The world's JSON without its layers. Free the result with realmgen_free. Needs realmgen::io. */
realmgen_status realmgen_world_tables_json(const realmgen_world* world, const char** result, realmgen_error* error);

/* Any part of the map as pixels. For many pieces of one map, a painter is quicker. Free the result with realmgen_free.
 * Needs realmgen::io. */
realmgen_status realmgen_world_draw(const realmgen_world* world, const realmgen_draw_options* options,
                                    const realmgen_picture** picture, realmgen_error* error);

/* An audit against every guarantee. A sound world has no faults. At most 20 are listed for each rule. */
realmgen_status realmgen_world_check(const realmgen_world* world, realmgen_faults** faults, realmgen_error* error);

/* `host_data` is the game's own, and is stored as it is. Without it, what the world was loaded with is kept. */
realmgen_status realmgen_world_save(const realmgen_world* world, const void* host_data, size_t host_data_size,
                                    realmgen_bytes** bytes, realmgen_error* error);

void realmgen_world_free(realmgen_world* world);

/* ---- Events ---- */

realmgen_status realmgen_events_count(const realmgen_events* events, int32_t* result, realmgen_error* error);

realmgen_status realmgen_events_get(const realmgen_events* events, int32_t index, const realmgen_event** event,
                                    realmgen_error* error);

void realmgen_events_free(realmgen_events* events);

/* ---- Faults ---- */

realmgen_status realmgen_faults_count(const realmgen_faults* faults, int32_t* result, realmgen_error* error);

realmgen_status realmgen_faults_get(const realmgen_faults* faults, int32_t index, const realmgen_fault** fault,
                                    realmgen_error* error);

void realmgen_faults_free(realmgen_faults* faults);

/* ---- Bytes ---- */

realmgen_status realmgen_bytes_get(const realmgen_bytes* bytes, const uint8_t** result, size_t* result_size,
                                   realmgen_error* error);

void realmgen_bytes_free(realmgen_bytes* bytes);

/* NOLINTEND(readability-identifier-naming) */
