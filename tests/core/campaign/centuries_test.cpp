// What history does to the map, and what commanders and nomads learn from it.
#include <gmock/gmock.h>

#include "campaign/building/building.hpp"
#include "observer.hpp"
#include "scene.hpp"

namespace realmgen::test {
namespace {

using enum OrderKind;

int count_kind(const World& world, SettlementKind kind) {
    return static_cast<int>(std::count_if(world.settlements().begin(), world.settlements().end(),
                                          [kind](const Settlement& place) { return place.kind == kind; }));
}

TEST(Building, ChangesTheMapSoundlyAndEveryPastMapCanBeHadAgain) {
    const World first = *generate(recipe_of("continent", 3, {144, 144}));
    Campaign campaign = *Campaign::start(first, {{"building.rate", "400"}, {"diplomacy.war_threshold", "30"}});
    const World& now = campaign.world();
    Observer observer;
    std::map<int, std::uint64_t> hashes{{-1, first.hash()}};
    for (int year = 0; year < 40; ++year) {
        observer.hear(campaign.step(days_per_year * hours_per_day - 1));
        if (year == 20) {
            ASSERT_TRUE(
                campaign.edit({.action = EditAction::add_terrain_type, .name = "blight", .base = Terrain::swamp}));
            ASSERT_TRUE(campaign.edit(
                {.action = EditAction::paint, .terrain = "blight", .at = first.settlements()[7].at, .radius = 6}));
        }
        if (year % 8 == 0) hashes[campaign.day()] = now.hash();
        observer.hear(campaign.step(1));
    }
    EXPECT_EQ(observer.problem(), "");
    for (const char* type : {"settlement_founded", "settlement_razed", "road_built"})
        EXPECT_GT(observer.heard(type), 0) << type;
    EXPECT_THAT(check_world(now), testing::IsEmpty());
    EXPECT_EQ(generate(now.recipe())->hash(), now.hash());
    const Campaign loaded = reloaded(campaign);
    for (const auto& [day, hash] : hashes) EXPECT_EQ(loaded.world_on(day)->hash(), hash) << day;
    EXPECT_EQ(loaded.owners_on(-1).size(), first.settlements().size());
}

TEST(Building, SwitchedOffLeavesTheMapAsItIs) {
    const World world = *generate(recipe_of("continent", 3, {96, 96}));
    Campaign campaign = *Campaign::start(world, {{"building.enabled", "false"}, {"building.rate", "1000"}});
    campaign.step(20 * days_per_year * hours_per_day);
    EXPECT_EQ(campaign.world().hash(), world.hash());
}

TEST(Building, TheLandNeitherFillsNorEmpties) {
    const World world = *generate(recipe_of("continent", 5, {96, 96}));
    for (const char* war_threshold : {"0", "1000"}) {
        Campaign campaign =
            *Campaign::start(world, {{"building.rate", "1000"}, {"diplomacy.war_threshold", war_threshold}});
        campaign.step(60 * days_per_year * hours_per_day);
        const int villages = count_kind(world, SettlementKind::village);
        EXPECT_THAT(count_kind(campaign.world(), SettlementKind::village),
                    testing::AllOf(testing::Ge(villages * 3 / 4), testing::Le(villages * 27 / 20)));
        EXPECT_LE(campaign.world().settlements().size(), world.settlements().size() * 3 / 2);
    }
}

TEST(Building, MakesNoUseOfWhatIsToBeRazedInTheSameYear) {
    const Campaign campaign =
        *Campaign::start(*generate(recipe_of("continent", 3, {176, 176})), {{"building.rate", "1000"}});
    const auto works_on_villages = [&](bool are_razed) {
        const war::Theatre theatre(campaign.world());
        war::State state = CampaignAccess::state(campaign);
        war::Router router(theatre);
        war::Roster roster(state);
        std::vector<Event> events;
        war::Sim sim{theatre, router, roster, state, events};
        const auto is_village = [&](SettlementId id) {
            return id != no_id && sim.place(id).kind == SettlementKind::village;
        };
        for (war::RelationState& relation : state.relations) relation.lower.grudge = 50;
        std::vector<war::Work> works;
        for (SettlementId id = 0; are_razed && id < count_of(state.holdings); ++id) {
            if (is_village(id))
                works.push_back({.edit = {.action = EditAction::raze, .settlement = id}, .settlement = id});
        }
        for (NationId nation = 0; nation < sim.realm_count(); ++nation) war::plan_building(sim, nation, works);
        return std::count_if(works.begin(), works.end(), [&](const war::Work& work) {
            return work.edit.action == EditAction::found &&
                   (is_village(work.mother) || is_village(work.edit.settlement.value_or(no_id)));
        });
    };
    EXPECT_GT(works_on_villages(false), 0);
    EXPECT_EQ(works_on_villages(true), 0);
}

/// An army of West, which the AI leads in a war on East.
ArmyId invade(Scene& scene, int men) {
    // A rich nation would have it rest until it is many times as large.
    scene.order({.kind = grant, .nation = west, .gold = -100'000});
    scene.declare_war();
    const ArmyId army = scene.field(west, {46, 10}, {men});
    scene.leave_to_ai(west);
    return army;
}

TEST(Commanders, LeaveAloneASiegeThatTheyHaveTurnedBackFrom) {
    Scene scene(Values{{"diplomacy.weariness", "0"}});
    for (const SettlementId seat : {east_fort, east_tower})
        scene.order({.kind = grant, .settlement = seat, .troops = {9000}});
    const ArmyId army = invade(scene, 1500);
    int marches = 0;
    for (const Event& event : scene.campaign.step(200 * hours_per_day))
        marches += event.type == "mission_started" && event.army == army && event.mission == Mission::besiege &&
                           event.settlement == east_fort
                       ? 1
                       : 0;
    EXPECT_EQ(marches, 1);
}

TEST(Commanders, BeginNoSiegeThatWinterWouldOvertake) {
    const auto sets_out_on = [](int day) {
        Scene scene;
        scene.run(day);
        const ArmyId army = invade(scene, 3000);
        scene.run(1);
        return scene.army(army).mission == Mission::besiege;
    };
    EXPECT_TRUE(sets_out_on(100));
    EXPECT_FALSE(sets_out_on(280));
}

TEST(Hordes, MoveWithTheSeasonsAndRiseAgain) {
    Scene scene({{"nomads.horde_chance", "100"}, {"diplomacy.war_threshold", "1000"}}, [](WorldData& world) {
        world.nations[south].nomadic = true;
        for_each_point(world.extent,
                       [&](Point at) { world.elevation[at] = static_cast<std::uint16_t>(plain_height + 50 * at.x); });
    });
    scene.leave_to_ai(south);
    const Event summer = scene.until("horde_migrated", 60);
    scene.run(days_per_year - 30 - scene.campaign.day());
    EXPECT_LT(scene.last("horde_migrated").at->x, summer.at->x - 10);

    scene.hand_over(south_capital, west);
    scene.leave_to_ai(east);
    const Event rising = scene.until("horde_risen");
    EXPECT_TRUE(scene.realm(rising.actor).nomadic);
    EXPECT_GT(scene.realm(rising.actor).troops, 900);
}

}  // namespace
}  // namespace realmgen::test
