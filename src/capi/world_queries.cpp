// Questions put to a world: its hash, its tiles, paths across it and its faults.
#include "base/grid.hpp"
#include "capi/handles.hpp"
#include "realmgen/check.hpp"
#include "realmgen/pathfinder.hpp"

using namespace realmgen;
using namespace realmgen::capi;

struct realmgen_pathfinder {  // NOLINT(readability-identifier-naming)
    Pathfinder value;
    Path found{};
    realmgen_path record{};
};

struct realmgen_faults {  // NOLINT(readability-identifier-naming)
    std::vector<Fault> value;
    std::vector<realmgen_fault> records = records_of(value, [](const Fault& fault) {
        return realmgen_fault{fault.rule.c_str(), fault.message.c_str(), to_c(fault.at)};
    });
};

realmgen_status realmgen_world_hash(const realmgen_world* world, uint64_t* hash, realmgen_error* error) {
    Call call(error);
    if (call.gives_value(hash) && call.has(world, "world")) *hash = world->value.hash();
    return call.status();
}

realmgen_status realmgen_world_recipe(const realmgen_world* world, realmgen_recipe** recipe, realmgen_error* error) {
    Call call(error);
    if (call.gives(recipe) && call.has(world, "world")) *recipe = new realmgen_recipe{world->value.recipe()};
    return call.status();
}

realmgen_status realmgen_world_tile(const realmgen_world* world, int32_t x, int32_t y, realmgen_tile* tile,
                                    realmgen_error* error) {
    Call call(error);
    if (!call.form(tile, "tile") || !call.has(world, "world") || !call.on_map(world->value, {x, y}))
        return call.status();
    const Tile found = world->value.tile({x, y}).value_or(Tile{});
    *tile = {.struct_size = tile->struct_size,
             .elevation = found.elevation,
             .terrain = to_c(found.terrain),
             .road = found.road,
             .road_kind = to_c(found.road_kind),
             .river = found.river,
             .river_width = found.river_width,
             .moisture = found.moisture,
             .walkable = found.walkable,
             .cost = found.cost,
             .region = to_c(found.region),
             .owner = to_c(found.owner),
             .settlement = to_c(found.settlement)};
    return REALMGEN_OK;
}

realmgen_status realmgen_world_nearest_settlement(const realmgen_world* world, int32_t x, int32_t y, int32_t* id,
                                                  realmgen_error* error) {
    Call call(error);
    if (call.gives_value(id) && call.has(world, "world") && call.on_map(world->value, {x, y}))
        *id = to_c(world->value.nearest_settlement({x, y}));
    return call.status();
}

realmgen_status realmgen_pathfinder_new(const realmgen_world* world, realmgen_pathfinder** pathfinder,
                                        realmgen_error* error) {
    Call call(error);
    if (call.gives(pathfinder) && call.has(world, "world"))
        *pathfinder = new realmgen_pathfinder{Pathfinder(world->value)};
    return call.status();
}

void realmgen_pathfinder_free(realmgen_pathfinder* pathfinder) { delete pathfinder; }

realmgen_status realmgen_pathfinder_find(realmgen_pathfinder* pathfinder, int32_t from_x, int32_t from_y, int32_t to_x,
                                         int32_t to_y, const realmgen_path** path, realmgen_error* error) {
    Call call(error);
    if (!call.gives(path) || !call.has(pathfinder, "pathfinder")) return call.status();
    Result<Path> result = pathfinder->value.find({from_x, from_y}, {to_x, to_y});
    if (!call.succeeded(result)) return call.status();
    const Path& found = pathfinder->found = *std::move(result);
    pathfinder->record = {points_of(found.tiles), count_of(found.tiles), found.cost};
    *path = &pathfinder->record;
    return REALMGEN_OK;
}

realmgen_status realmgen_world_check(const realmgen_world* world, realmgen_faults** faults, realmgen_error* error) {
    Call call(error);
    if (call.gives(faults) && call.has(world, "world")) *faults = new realmgen_faults{check_world(world->value)};
    return call.status();
}

void realmgen_faults_free(realmgen_faults* faults) { delete faults; }

realmgen_status realmgen_faults_count(const realmgen_faults* faults, int32_t* count, realmgen_error* error) {
    Call call(error);
    if (call.gives_value(count) && call.has(faults, "faults")) *count = count_of(faults->records);
    return call.status();
}

realmgen_status realmgen_faults_get(const realmgen_faults* faults, int32_t index, const realmgen_fault** fault,
                                    realmgen_error* error) {
    Call call(error);
    return call.gives(fault) && call.has(faults, "faults") ? call.lend(faults->records, index, "fault", fault)
                                                           : call.status();
}
