// Each kind of broken world is caught, under the right rule.
#include <gmock/gmock.h>

#include "support/worlds.hpp"

namespace realmgen::test {
namespace {

struct Damage {
    const char* name;
    const char* rule;
    void (*apply)(WorldData&);
};

Settlement& village(WorldData& world) { return world.settlements.back(); }
Settlement& castle(WorldData& world) { return world.settlements[5]; }
Point mid_road(const WorldData& world) { return world.routes[0].path[world.routes[0].path.size() / 2]; }

void erase_road(WorldData& world, Point at) {
    world.road[at] = 0;
    world.road_kind[at] = RoadKind::none;
    for_each_side(world.extent, at, [&](Point next, int side) {
        world.road[next] &= static_cast<std::uint8_t>(~side_bit(opposite_side(side)));
    });
}

void wall_in(WorldData& world, Point at) {
    for_each_side(world.extent, at, [&](Point next, int /*side*/) {
        erase_road(world, next);
        world.terrain[next] = Terrain::lake;
    });
}

const Damage damages[] = {
    {"WrongSize", "size", [](WorldData& w) { w.recipe.settings["map.width"] = "64"; }},
    {"BadRecipe", "recipe", [](WorldData& w) { w.recipe.preset = "none"; }},
    {"WrongShare", "shares", [](WorldData& w) { w.recipe.settings["terrain.forest_percent"] = "25"; }},
    {"FalseCarving", "carved",
     [](WorldData& w) {
         w.carved.push_back({village(w).at, Terrain::forest});
     }},
    {"OnAMountain", "ground", [](WorldData& w) { w.terrain[village(w).at] = Terrain::mountain; }},
    {"TooFewCastles", "counts", [](WorldData& w) { w.recipe.settings["settlements.castles"] = "9"; }},
    {"TooFewCapitals", "counts", [](WorldData& w) { w.recipe.settings["settlements.capitals"] = "6"; }},
    {"TwoOnATile", "spacing", [](WorldData& w) { village(w).at = castle(w).at; }},
    {"CapitalsTooNear", "spacing", [](WorldData& w) { w.spacing.capital = 120; }},
    {"CastlesTooNear", "spacing", [](WorldData& w) { w.recipe.settings["settlements.castle_spacing"] = "60"; }},
    {"SameName", "names", [](WorldData& w) { village(w).name = "HIWA"; }},
    {"NoName", "names", [](WorldData& w) { village(w).name.assign(2, ' '); }},
    {"RuledFromACastle", "nations", [](WorldData& w) { w.nations[0].capital = 5; }},
    {"NoLiege", "lieges", [](WorldData& w) { village(w).liege.reset(); }},
    {"FartherLiege", "lieges", [](WorldData& w) { castle(w).liege = castle(w).nation = (castle(w).nation + 1) % 4; }},
    {"OtherNationThanLiege", "lieges", [](WorldData& w) { village(w).nation = (village(w).nation + 1) % 4; }},
    {"NomadCastle", "nomads", [](WorldData& w) { castle(w).liege = castle(w).nation = 4; }},
    {"OneSidedLink", "road links", [](WorldData& w) { w.road[mid_road(w)] = 15; }},
    {"LinkOffTheMap", "road links",
     [](WorldData& w) {
         w.road[Point{0, 0}] |= link_west;
     }},
    {"RoadOfNoKind", "road links", [](WorldData& w) { w.road_kind[mid_road(w)] = RoadKind::none; }},
    {"GapInARoute", "routes", [](WorldData& w) { erase_road(w, mid_road(w)); }},
    {"RouteEndsShort", "routes", [](WorldData& w) { w.routes[0].path.pop_back(); }},
    {"CapitalWithoutRoad", "roads", [](WorldData& w) { wall_in(w, w.settlements[2].at); }},
    {"CastleWithoutTrail", "roads", [](WorldData& w) { w.recipe.settings["roads.connect"] = "castles"; }},
    {"Stranded", "reachable", [](WorldData& w) { wall_in(w, village(w).at); }},
    {"SeatOutsideItsRegion", "seats", [](WorldData& w) { w.region[castle(w).at] = 0; }},
    {"VillageAsSeat", "seats", [](WorldData& w) { w.regions.back().seat = count_of(w.settlements) - 1; }},
    {"UnownedLand", "ownership", [](WorldData& w) { w.region[0] = no_region; }},
    {"OwnedSea", "ownership", [](WorldData& w) { w.terrain[0] = Terrain::sea; }},
    {"BorderMoved", "rings",
     [](WorldData& w) {
         const Point at = find_tile(w, [&](Point p) { return w.region[p] != w.region[0]; });
         w.region[at] = w.region[0];
     }},
};

TEST(Check, CatchesEachKindOfBrokenWorld) {
    const World sound = classic_world(1);
    ASSERT_EQ(faults_of(sound), "");
    for (const Damage& damage : damages) {
        EXPECT_THAT(broken_rules(edited(sound, damage.apply)), testing::Contains(damage.rule)) << damage.name;
    }
}

TEST(Check, SaysWhereAndKeepsTheListShort) {
    const std::vector<Fault> faults = check_world(edited(classic_world(1), [](WorldData& w) {
        for (std::uint16_t& region : w.region.row(0)) region = no_region;
    }));
    ASSERT_EQ(faults.size(), 20U);
    EXPECT_EQ(faults[3].at, (Point{3, 0}));
    EXPECT_THAT(faults[3].message, testing::HasSubstr("(3, 0) has no owner"));
}

}  // namespace
}  // namespace realmgen::test
