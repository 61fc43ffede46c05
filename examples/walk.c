/* From a seed to walking, in C: makes a world, walks from one capital to another, and runs three years of war.
 * usage: walk [SEED] */
#include <inttypes.h>
#include <realmgen/realmgen.h>
#include <stdio.h>
#include <stdlib.h>

static void must(realmgen_status status, const realmgen_error* error) {
    if (status == REALMGEN_OK) return;
    fprintf(stderr, "%s\n", error->message);
    exit(1);
}

static void walk(const realmgen_world* world) {
    realmgen_error error;
    const realmgen_settlement* home;
    const realmgen_settlement* goal;
    realmgen_pathfinder* pathfinder;
    const realmgen_path* path;
    must(realmgen_world_get_settlement(world, 0, &home, &error), &error);
    must(realmgen_world_get_settlement(world, 1, &goal, &error), &error);
    must(realmgen_pathfinder_new(world, &pathfinder, &error), &error);
    must(realmgen_pathfinder_find(pathfinder, home->at.x, home->at.y, goal->at.x, goal->at.y, &path, &error), &error);

    /* A game would draw from these layers, which are the world's own memory. */
    const realmgen_world_info* map;
    must(realmgen_world_get_info(world, &map, &error), &error);
    int on_road = 0;
    for (int step = 1; step < path->tile_count; ++step) {
        const realmgen_point at = path->tiles[step];
        if (map->road[at.y * map->width + at.x] != 0) ++on_road;
    }
    printf("%s to %s: %d steps, %d by road\n", home->name, goal->name, path->tile_count - 1, on_road);
    realmgen_pathfinder_free(pathfinder);
}

static void wage_war(const realmgen_world* world) {
    realmgen_error error;
    realmgen_campaign* campaign;
    must(realmgen_campaign_start(world, NULL, NULL, 0, &campaign, &error), &error);

    realmgen_order order = REALMGEN_ORDER_INIT(REALMGEN_ORDER_FOUND_WARBAND);
    order.name = "Ysolde";
    order.settlement = 0;
    order.troops.horse = 120;
    must(realmgen_campaign_order(campaign, &order, NULL, &error), &error);

    realmgen_events* events;
    int32_t count;
    must(realmgen_campaign_step(campaign, 3 * 365 * 24, &events, &error), &error);
    must(realmgen_events_count(events, &count, &error), &error);
    for (int32_t index = 0; index < count; ++index) {
        const realmgen_event* event;
        must(realmgen_events_get(events, index, &event, &error), &error);
        if (event->notable) printf("Day %d: %s\n", event->day, event->text);
    }
    realmgen_events_free(events);

    uint64_t hash;
    must(realmgen_campaign_hash(campaign, &hash, &error), &error);
    printf("campaign %016" PRIx64 "\n", hash);
    realmgen_campaign_free(campaign);
}

int main(int argc, char** argv) {
    realmgen_error error;
    realmgen_recipe* recipe;
    realmgen_world* world;
    uint64_t hash;
    must(realmgen_recipe_new(&recipe, &error), &error);
    must(realmgen_recipe_set(recipe, "seed", argc > 1 ? argv[1] : "Hiwa", &error), &error);
    must(realmgen_recipe_set(recipe, "map.width", "128", &error), &error);
    must(realmgen_recipe_set(recipe, "map.height", "128", &error), &error);
    must(realmgen_generate(recipe, &world, &error), &error);
    realmgen_recipe_free(recipe);
    must(realmgen_world_hash(world, &hash, &error), &error);
    printf("world %016" PRIx64 "\n", hash);

    walk(world);
    wage_war(world);
    realmgen_world_free(world);
    return 0;
}
