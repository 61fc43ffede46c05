// The ground under pinned settlements, and the nations that the story gives them to.
#include <algorithm>

#include "algo/nearest_index.hpp"
#include "base/integer_math.hpp"
#include "base/text.hpp"
#include "generate/land/shares.hpp"
#include "generate/stages.hpp"
#include "recipe/story_rules.hpp"
#include "world/movement.hpp"

namespace realmgen {
namespace {

constexpr int islet_radius = 3;
constexpr int shelf_radius = 2;

std::vector<Point> pinned_tiles(const Recipe& recipe) {
    std::vector<Point> tiles;
    for (const NationRule& rule : recipe.nations) {
        if (rule.at) tiles.push_back(*rule.at);
    }
    for (const SettlementRule& rule : recipe.settlements) {
        if (rule.at) tiles.push_back(*rule.at);
    }
    return tiles;
}

void change_terrain(WorldDraft& draft, Point at, Terrain kind, std::vector<TileRun>& runs) {
    draft.world.terrain[at] = kind;
    runs.push_back({at, 1, static_cast<int>(kind)});
}

void raise_islet(WorldDraft& draft, Point pin, int sea_level, std::vector<TileRun>& runs) {
    WorldData& world = draft.world;
    const int surface = world.terrain[pin] == Terrain::lake ? world.elevation[pin] : sea_level;
    const std::uint32_t seed = draft.random("pins").next32();
    for_each_within(world.extent, pin, islet_radius, [&](Point at, int distance) {
        // Two halves of different sizes, so that it is no plain disc.
        const auto size = static_cast<int>(2 + hash_point(seed, at.x < pin.x ? pin.x : ~pin.x, pin.y) % 7);
        if (distance > size || !is_water(world.terrain[at])) return;
        world.elevation[at] = static_cast<std::uint16_t>(std::min(surface + 40 * (size + 1 - distance), 65535));
        change_terrain(draft, at, Terrain::grassland, runs);
    });
}

/// Hills are not grassland, so the mountains pass them over.
void cut_shelf(WorldDraft& draft, Point pin, std::vector<TileRun>& runs) {
    WorldData& world = draft.world;
    for_each_within(world.extent, pin, shelf_radius, [&](Point at, int /*distance*/) {
        if (is_water(world.terrain[at])) return;
        world.elevation[at] = static_cast<std::uint16_t>((world.elevation[at] + 3 * world.elevation[pin]) / 4);
        change_terrain(draft, at, Terrain::hills, runs);
    });
}

void swear(WorldData& world, Settlement& vassal, SettlementId liege) {
    vassal.liege = liege;
    vassal.nation = world.settlements[liege].nation;
}

/// Returns whether any castle changed nation.
bool give_castles(WorldDraft& draft) {
    WorldData& world = draft.world;
    bool changed = false;
    SettlementId id = draft.capital_count();
    for (const SettlementRule& rule : rules_for(world.recipe, SettlementKind::castle)) {
        Settlement& castle = world.settlements[id++];
        if (!rule.nation || castle.nation == *rule.nation) continue;
        swear(world, castle, world.nations[*rule.nation].capital);
        changed = true;
    }
    return changed;
}

NearestIndex seats_of(const WorldDraft& draft, NationId nation) {
    NearestIndex seats(draft.world.extent, draft.seat_count() / draft.capital_count());
    for (SettlementId id = 0; id < draft.seat_count(); ++id) {
        if (draft.world.settlements[id].nation == nation) seats.insert(draft.world.settlements[id].at, id);
    }
    return seats;
}

}  // namespace

Status prepare_pins(WorldDraft& draft) {
    WorldData& world = draft.world;
    const std::vector<Point> pins = pinned_tiles(world.recipe);
    if (pins.empty()) return {};
    int sea_level = 0;
    int land = 0;
    for (int tile = 0; tile < world.extent.area(); ++tile) {
        if (world.terrain[tile] == Terrain::sea) sea_level = std::max<int>(sea_level, world.elevation[tile]);
        land += is_water(world.terrain[tile]) ? 0 : 1;
    }
    const int mountain_line =
        level_that_covers(world, land - scale(world.extent.area(), draft.cover.mountain, whole_map));
    std::vector<TileRun> runs;
    for (const Point pin : pins) {
        if (is_water(world.terrain[pin])) raise_islet(draft, pin, sea_level, runs);
        if (world.elevation[pin] >= mountain_line) cut_shelf(draft, pin, runs);
    }
    if (!runs.empty()) draft.recorder.add(StepKind::terrain, 0, std::move(runs));
    return {};
}

Status finish_ground(WorldDraft& draft) {
    if (const std::optional<Heightmap>& image = draft.world.recipe.heightmap) {
        if (draft.has_given_heights) restore_own_land(draft, *image);
        concede_missed_shares(draft.world, draft.settings, draft.cover.mountain);
    }
    // The mountain line moves a little after the pins' ground is made, and a shelf can be taken for a speck.
    std::vector<TileRun> runs;
    for (const Point pin : pinned_tiles(draft.world.recipe)) {
        if (!is_passable(draft.world.terrain[pin])) change_terrain(draft, pin, Terrain::hills, runs);
    }
    if (!runs.empty()) draft.recorder.add(StepKind::terrain, 0, std::move(runs));
    return {};
}

void honour_allegiances(WorldDraft& draft) {
    WorldData& world = draft.world;
    if (world.recipe.settlements.empty()) return;
    if (give_castles(draft) && draft.settings.region_method == RegionMethod::travel) {
        for (const char* rule : {"whole_nations", "balance"}) {
            world.concessions.push_back({rule,
                                         "The recipe gives a castle to a nation that would not have had it, whatever "
                                         "that does to the borders."});
        }
    }
    const std::vector<SettlementRule> rules = rules_for(world.recipe, SettlementKind::village);
    std::vector<std::optional<NearestIndex>> seats(world.nations.size());
    for (int index = 0; draft.seat_count() + index < count_of(world.settlements); ++index) {
        Settlement& village = world.settlements[draft.seat_count() + index];
        swear(world, village, village.liege.value_or(0));
        const NationId nation = index < count_of(rules) ? rules[index].nation.value_or(village.nation) : village.nation;
        if (nation == village.nation) continue;
        if (!seats[nation]) seats[nation] = seats_of(draft, nation);
        swear(world, village, seats[nation]->nearest(village.at));
    }
}

}  // namespace realmgen
