// What a campaign keeps only to be quick gives the answers that a fresh look would.
#include <gtest/gtest.h>

#include <algorithm>

#include "base/random.hpp"
#include "campaign/history/annals.hpp"
#include "campaign/history/past_maps.hpp"
#include "campaign/roster.hpp"
#include "campaign/router.hpp"
#include "realmgen/editor.hpp"
#include "scene.hpp"

namespace realmgen::test {
namespace {

void expect_to_find_every_army_near(war::Roster& roster, const war::State& state, Point at, int range) {
    for (const war::Among among : {war::Among::all, war::Among::fighters}) {
        std::vector<int> found;
        roster.for_each_near(at, range, among, [&](int index) { found.push_back(index); });
        std::sort(found.begin(), found.end());
        std::vector<int> near;
        for (int index = 0; index < count_of(state.armies); ++index) {
            const Army& army = state.armies[index];
            const bool counts = among == war::Among::all || army.role != Role::caravan;
            if (counts && chessboard_distance(army.at, at) <= range) near.push_back(index);
        }
        ASSERT_EQ(found, near) << "hour " << state.hour;
    }
}

TEST(Roster, FindsWhatALookAtEveryArmyFinds) {
    Campaign campaign = *Campaign::start(*generate(recipe_of("continent", 1, {96, 96})),
                                         {{"army.foot_pace", "1000"}, {"diplomacy.war_threshold", "0"}});
    const war::State& state = CampaignAccess::state(campaign);
    war::Roster roster(state);
    for (int hour = 0; hour < days_per_year * hours_per_day && !HasFailure(); ++hour) {
        campaign.step();
        for (const Army& army : state.armies) expect_to_find_every_army_near(roster, state, army.at, hour % 7);
        for (const Point corner : {Point{0, 0}, Point{95, 95}})
            expect_to_find_every_army_near(roster, state, corner, 40);
    }
}

TEST(Roster, FindsEachArmyByItsIdAsTheListShifts) {
    war::State state;
    war::Roster roster(state);
    Random random(1, "ids");
    for (int turn = 0; turn < 500; ++turn) {
        // Far apart, so that ids come to share their low bits.
        state.armies.emplace_back().id = state.next_army += random.between(1, 40);
        if (random.chance(60)) state.armies.erase(state.armies.begin() + random.below(count_of(state.armies)));
        std::vector<int> places(state.next_army + 2, -1);
        for (int index = 0; index < count_of(state.armies); ++index) places[state.armies[index].id] = index;
        for (ArmyId id = 0; id < count_of(places); ++id) ASSERT_EQ(roster.index_of(id), places[id]) << id;
        ASSERT_EQ(roster.index_of(no_id), -1);
    }
}

TEST(WorkingMemory, KnowsOfEveryUnsafeRouteAtBothItsEnds) {
    Campaign campaign = *Campaign::start(*generate(recipe_of("continent", 3, {144, 144})));
    const war::State& kept = CampaignAccess::state(campaign);
    int unsafe = 0;
    for (int season = 0; season < 80; ++season) {
        campaign.step(91 * hours_per_day);
        war::State fresh = kept;
        war::refresh_working_memory(fresh);
        for (const war::Traffic& route : kept.traffic) {
            unsafe += campaign.day() < route.unsafe_until ? 1 : 0;
            for (const SettlementId end : {route.from, route.to}) {
                ASSERT_GE(kept.holdings[end].unsafe_until, route.unsafe_until);
                ASSERT_GE(fresh.holdings[end].unsafe_until, route.unsafe_until);
            }
        }
    }
    EXPECT_GT(unsafe, 0);
}

TEST(WorkingMemory, ListsTheFoesAlliesHoldingsAndTraitsThatALoadedSaveWould) {
    Campaign campaign = *Campaign::start(*generate(recipe_of("continent", 3, {144, 144})),
                                         {{"building.rate", "400"}, {"diplomacy.war_threshold", "30"}});
    const war::State& kept = CampaignAccess::state(campaign);
    std::size_t foes = 0;
    std::size_t allies = 0;
    for (int season = 0; season < 160 && !HasFailure(); ++season) {
        campaign.step(91 * hours_per_day);
        war::State fresh = kept;
        war::refresh_working_memory(fresh);
        EXPECT_EQ(kept.holders, fresh.holders) << "day " << campaign.day();
        for (CommanderId id = 0; id < count_of(kept.commanders); ++id)
            ASSERT_EQ(kept.commanders[id].trait_bits, fresh.commanders[id].trait_bits);
        for (NationId id = 0; id < count_of(kept.realms); ++id) {
            const war::RealmState& realm = kept.realms[id];
            const war::RealmState& again = fresh.realms[id];
            EXPECT_EQ(std::tie(realm.foes, realm.allies, realm.held), std::tie(again.foes, again.allies, again.held));
            foes += realm.foes.size();
            allies += realm.allies.size();
        }
    }
    EXPECT_GT(foes, 0U);
    EXPECT_GT(allies, 0U);
}

std::vector<std::vector<Point>> routes_between_seats(war::Router& router, const war::Theatre& theatre) {
    std::vector<std::vector<Point>> routes;
    for (const SettlementId from : theatre.seats) {
        const Point at = theatre.world.settlements[from].at;
        const std::span<const war::Router::Reach> around = router.around(at, 8);
        for (const auto [to, cost] : std::vector(around.begin(), around.end())) {
            routes.push_back({{to, cost}});  // So that the surroundings are compared too.
            routes.push_back(router.wagon_route(at, theatre.world.settlements[to].at));
            routes.push_back(router.route(at, theatre.world.settlements[to].at));
        }
    }
    return routes;
}

TEST(Router, FindsAfterAnyChangeOfTheMapWhatANewOneFinds) {
    World world = *generate(recipe_of("continent", 3, {144, 144}));
    auto theatre = std::make_unique<war::Theatre>(world);
    war::Router router(*theatre);
    std::vector<std::vector<Point>> routes = routes_between_seats(router, *theatre);
    Random random(3, "router");
    int rerouted = 0;
    for (int turn = 0; turn < 50; ++turn) {
        const SettlementId seat = random.pick(theatre->seats);
        const Point at = world.settlements()[seat].at;
        const Point near = at + Point{random.between(-9, 9), random.between(-9, 9)};
        const std::array<Edit, 5> edits{
            {{.action = EditAction::road, .from = at, .to = world.settlements()[random.pick(theatre->seats)].at},
             {.action = EditAction::cut_road, .at = random.pick(random.pick(theatre->world.routes).path)},
             {.action = EditAction::move, .settlement = seat, .at = near},
             {.action = EditAction::found, .kind = "village", .at = near},
             {.action = EditAction::raze, .settlement = seat}}};
        Editor editor(world);
        if (!editor.apply(edits[turn % edits.size()])) continue;
        world = editor.world();
        const std::unique_ptr<war::Theatre> before = std::exchange(theatre, std::make_unique<war::Theatre>(world));
        router.move_to(*theatre,
                       war::changed_tiles(war::compare_maps(before->world, theatre->world, 0), theatre->world.extent));
        war::Router fresh(*theatre);
        const auto former = std::exchange(routes, routes_between_seats(fresh, *theatre));
        ASSERT_TRUE(routes_between_seats(router, *theatre) == routes) << "turn " << turn;
        rerouted += routes != former ? 1 : 0;
    }
    EXPECT_GE(rerouted, 10);
}

}  // namespace
}  // namespace realmgen::test
