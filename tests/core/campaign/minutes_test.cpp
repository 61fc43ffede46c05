// The clock by the minute, steering, and sight.
#include <gmock/gmock.h>

#include "base/random.hpp"
#include "core/campaign/scene.hpp"
#include "support/party_bot.hpp"
#include "support/trials.hpp"

namespace realmgen::test {
namespace {

using enum OrderKind;
using testing::HasSubstr;

/// In thousandths of a tile.
Point exact_place(const Army& army) {
    const Point step = army.next - army.at;
    return {army.at.x * 1000 + step.x * army.progress, army.at.y * 1000 + step.y * army.progress};
}

TEST(Minutes, GiveTheHistoryOfHoursWhereverTheClockIsStoppedOrSaved) {
    for (int seed = 0; seed < trials(2); ++seed) {
        Campaign by_hours = *Campaign::start(*generate(recipe_of("continent", seed, {96, 96})));
        by_hours.step(seed % 2 * 200 * hours_per_day);
        Campaign by_minutes = by_hours;
        PartyBot steady(by_hours, 0, PartyBot::Temper::careful);
        PartyBot fitful(by_minutes, 0, PartyBot::Temper::careful);
        std::array<std::string, 2> told;
        steady.listener = [&](const std::vector<Event>& events) { told[0] += text_of(events); };
        fitful.listener = [&](const std::vector<Event>& events) { told[1] += text_of(events); };
        Random random(seed, "minutes");
        const auto in_pieces = [&] {
            std::vector<Event> events;
            do {
                const std::vector<Event> more =
                    by_minutes.step_minutes(random.between(1, minutes_per_hour - by_minutes.minute()));
                events.insert(events.end(), more.begin(), more.end());
                if (random.below(600) == 0) by_minutes = reloaded(by_minutes);
            } while (by_minutes.minute() != 0);
            return events;
        };
        for (int day = 0; day < 200; ++day) {
            steady.play_day();
            fitful.play_day(in_pieces);
        }
        EXPECT_EQ(told[0], told[1]);
        EXPECT_EQ(by_hours.hash(), by_minutes.hash());
        EXPECT_GE(steady.completed.size(), 2U);
    }
}

TEST(Minutes, AStepOfHoursEndsOnTheHour) {
    Scene scene;
    scene.campaign.step_minutes(100);
    scene.campaign.step(0);
    EXPECT_EQ(std::pair(scene.campaign.elapsed_hours(), scene.campaign.minute()), std::pair(1, 40));
    scene.campaign.step(2);
    EXPECT_EQ(std::pair(scene.campaign.elapsed_hours(), scene.campaign.minute()), std::pair(3, 0));
}

TEST(Minutes, ShowEveryArmyMovingWithoutAJump) {
    Scene scene;
    const ArmyId army = scene.field(west, midfield, {0, 0, 100});
    scene.order({.kind = march, .army = army, .at = midfield + Point{4, 3}});
    scene.leave_to_ai(west);
    Point before = exact_place(scene.army(army));
    for (int minute = 0; minute < 18 * minutes_per_hour; ++minute) {
        scene.campaign.step_minutes();
        const Point now = exact_place(scene.army(army));
        ASSERT_THAT(manhattan_distance(now, before), testing::AllOf(testing::Gt(0), testing::Lt(12))) << minute;
        ASSERT_EQ(scene.campaign.army_path(army).at(0), scene.army(army).next);
        before = now;
    }
}

TEST(Steering, GoesATileAtATimeAndStopsWhereItIs) {
    Scene scene({}, ground_at(midfield + Point{1, -1}, Terrain::lake));
    const ArmyId party = scene.field(no_id, midfield, {20});
    const Order eastward{.kind = steer, .army = party, .side = Side::east};
    scene.order(eastward);
    scene.campaign.step_minutes(144);
    EXPECT_THAT(scene.order(eastward), testing::IsEmpty());
    scene.order({.kind = halt, .army = party});
    scene.run(2);
    EXPECT_EQ(scene.army(party).next, midfield + Point({1, 0}));
    EXPECT_EQ(scene.army(party).progress, 500);
    EXPECT_THAT(scene.refusal({.kind = steer, .army = party, .side = Side::north}), HasSubstr("lake"));
    scene.order(eastward);
    scene.campaign.step_minutes(145);
    EXPECT_EQ(scene.army(party).at, midfield + Point({1, 0}));
    EXPECT_EQ(scene.army(party).mission, Mission::none);
    EXPECT_THAT(scene.refusal({.kind = steer, .army = party}), HasSubstr("side"));
}

TEST(Steering, NeverSnapsBackOrGainsGround) {
    for (int seed = 0; seed < trials(4); ++seed) {
        Scene scene;
        const ArmyId party = scene.field(no_id, midfield + Point{0, 15}, {20});
        Random random(seed, "steering");
        Point before = exact_place(scene.army(party));
        for (int minute = 0; minute < 3000; ++minute) {
            Order order{.kind = random.pick(std::array{steer, steer, halt, march}), .army = party};
            order.side = static_cast<Side>(random.below(4));
            order.at = midfield + random.point_in({6, 30});
            if (random.below(90) == 0) scene.order(order);
            ASSERT_EQ(exact_place(scene.army(party)), before) << minute;
            scene.campaign.step_minutes();
            ASSERT_LE(manhattan_distance(exact_place(scene.army(party)), before), 5) << minute;
            before = exact_place(scene.army(party));
        }
        EXPECT_NE(scene.army(party).at, midfield + Point({0, 15}));
    }
}

bool holds(const std::vector<std::uint8_t>& layer, Point at) { return layer.at(scene_size.index(at)) == 1; }

TEST(Sight, APartyKeepsWhatItHasExploredAndRemembersArmiesForAMonth) {
    Scene scene({}, ground_at(midfield + Point{0, 10}, Terrain::forest));
    const ArmyId party = scene.field(no_id, midfield, {20});
    const ArmyId near = scene.field(east, midfield + Point{9, 0}, {100});
    scene.field(east, midfield + Point{0, 10}, {100});
    const Sight first = *scene.campaign.party_sight(party);
    EXPECT_TRUE(holds(first.seen, midfield + Point{9, 0}));
    EXPECT_FALSE(holds(first.seen, midfield + Point{0, 10}));
    EXPECT_TRUE(holds(first.explored, midfield + Point{0, 10}));
    EXPECT_FALSE(holds(first.explored, midfield - Point{15, 0}));
    ASSERT_EQ(first.armies.size(), 1U);
    EXPECT_EQ(first.armies[0].army, near);

    scene.order({.kind = march, .army = party, .at = midfield - Point{35, 0}});
    scene.run(10);
    const Sight later = *reloaded(scene.campaign).party_sight(party);
    EXPECT_FALSE(holds(later.seen, midfield));
    for (int tile = 0; tile < scene_size.area(); ++tile) ASSERT_GE(later.explored[tile], first.explored[tile]);
    EXPECT_EQ(later.armies.at(0).at, midfield + Point({9, 0}));
    scene.run(25);
    EXPECT_THAT(scene.campaign.party_sight(party)->armies, testing::IsEmpty());
}

TEST(Sight, OfAnAreaIsThatPartOfTheWhole) {
    Scene scene;
    const ArmyId party = scene.field(no_id, midfield, {20});
    scene.order({.kind = place_army, .army = party, .at = midfield + Point{11, 13}});
    const Area area{{37, 3}, 29, 21};
    const Sight whole = *scene.campaign.party_sight(party);
    const Sight part = *scene.campaign.party_sight(party, area);
    for (int tile = 0; tile < area.width * area.height; ++tile) {
        const Point at = area.corner + Extent{area.width, area.height}.point(tile);
        ASSERT_EQ(std::pair(part.seen[tile] == 1, part.explored[tile] == 1),
                  std::pair(holds(whole.seen, at), holds(whole.explored, at)));
    }
    EXPECT_FALSE(scene.campaign.party_sight(party, Area{{90, 0}, 7, 1}));
}

TEST(Sight, ANationSeesFromItsPlacesAndArmies) {
    Scene scene;
    const ArmyId army = scene.field(west, scene.place(west_fort), {100});
    scene.order({.kind = march, .army = army, .settlement = east_village});
    scene.until("mission_completed");
    scene.order({.kind = place_army, .army = army, .settlement = west_fort});
    const Sight sight = *scene.campaign.nation_sight(west);
    EXPECT_TRUE(holds(sight.seen, scene.place(west_keep)));
    EXPECT_TRUE(holds(sight.explored, scene.place(east_fort)));
    EXPECT_FALSE(holds(sight.seen, scene.place(east_fort)));
    EXPECT_FALSE(holds(sight.explored, scene.place(east_keep)));
}

}  // namespace
}  // namespace realmgen::test
