// The tactical map of a tile, or of a pending battle.
#include "base/grid.hpp"
#include "capi/handles.hpp"
#include "realmgen/battlefield.hpp"

using namespace realmgen;
using namespace realmgen::capi;

struct realmgen_battlefield {  // NOLINT(readability-identifier-naming)
    explicit realmgen_battlefield(Battlefield field) : value(std::move(field)) {}

    Battlefield value;
    realmgen_battlefield_info info{.hash = value.hash(),
                                   .width = value.width,
                                   .height = value.height,
                                   .elevation = value.elevation.data(),
                                   .terrain = codes_of(value.terrain.data()),
                                   .road = codes_of(value.road.data()),
                                   .river = value.river.data(),
                                   .attackers = points_of(value.attackers),
                                   .attacker_count = count_of(value.attackers),
                                   .defenders = points_of(value.defenders),
                                   .defender_count = count_of(value.defenders),
                                   .tile = to_c(value.tile),
                                   .biome = to_c(value.biome),
                                   .from = to_c(value.from),
                                   .engagement = to_c(value.engagement),
                                   .structure_count = count_of(value.structures)};
    std::vector<realmgen_structure> structures = records_of(value.structures, [](const Structure& structure) {
        return realmgen_structure{to_c(structure.kind), to_c(structure.corner), structure.width, structure.height};
    });
};

realmgen_status realmgen_world_battlefield(const realmgen_world* world, int32_t x, int32_t y,
                                           const realmgen_battlefield_options* options,
                                           realmgen_battlefield** battlefield, realmgen_error* error) {
    Call call(error);
    if (!call.gives(battlefield) || !call.has(world, "world")) return call.status();
    BattlefieldOptions chosen;
    if (options != nullptr) {
        const bool sound =
            call.form(options, "options") && call.between(options->from, REALMGEN_NONE, REALMGEN_SIDE_WEST, "from") &&
            call.between(options->ambush, 0, 1, "ambush") && call.between(options->reserved, 0, 0, "reserved");
        if (!sound) return call.status();
        if (options->from != REALMGEN_NONE) chosen.from = static_cast<Side>(options->from);
        chosen.ambush = options->ambush == 1;
        chosen.size = from_c(options->size);
    }
    return call.hand_over(make_battlefield(world->value, {x, y}, chosen), battlefield);
}

realmgen_status realmgen_campaign_battlefield(const realmgen_campaign* campaign, int32_t size,
                                              realmgen_battlefield** battlefield, realmgen_error* error) {
    Call call(error);
    if (!call.gives(battlefield) || !call.has(campaign, "campaign")) return call.status();
    return call.hand_over(make_battlefield(campaign->value, from_c(size)), battlefield);
}

void realmgen_battlefield_free(realmgen_battlefield* battlefield) { delete battlefield; }

realmgen_status realmgen_battlefield_get_info(const realmgen_battlefield* battlefield,
                                              const realmgen_battlefield_info** info, realmgen_error* error) {
    Call call(error);
    if (call.gives(info) && call.has(battlefield, "battlefield")) *info = &battlefield->info;
    return call.status();
}

realmgen_status realmgen_battlefield_get_structure(const realmgen_battlefield* battlefield, int32_t index,
                                                   const realmgen_structure** structure, realmgen_error* error) {
    Call call(error);
    if (!call.gives(structure) || !call.has(battlefield, "battlefield")) return call.status();
    return call.lend(battlefield->structures, index, "structure", structure);
}
