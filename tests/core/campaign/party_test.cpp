// A party's men, money and standing, and what settlements do for it.
#include <gmock/gmock.h>

#include "base/random.hpp"
#include "campaign/ranks.hpp"
#include "core/campaign/scene.hpp"
#include "support/party_bot.hpp"
#include "support/trials.hpp"

namespace realmgen::test {
namespace {

using enum OrderKind;
using testing::HasSubstr;

Scene market_scene() { return Scene(Values{{"trade.enabled", "1"}}); }

void set_standing(Scene& scene, NationId nation, int points) {
    scene.edit([&](war::State& state) {
        state.parties[0].nation_standings.resize(3);
        state.parties[0].nation_standings[nation] = points;
    });
}

TEST(Parties, InServiceKeepTheirOwnMenAndPurse) {
    Scene scene;
    const ArmyId party = scene.party_at(west_capital);
    scene.order({.kind = join_nation, .nation = west, .army = party});
    scene.order({.kind = grant, .nation = west, .gold = -static_cast<int>(scene.realm(west).treasury)});
    scene.order({.kind = grant, .army = party, .gold = 50'000});
    EXPECT_EQ(scene.realm(west).treasury, 0);
    scene.run(60);
    EXPECT_EQ(scene.army(party).troops, Troops{20});
    EXPECT_EQ(scene.army(party).purse, 50'100 - 2 * 2);
    EXPECT_EQ(scene.count("wages_paid"), 2);
    EXPECT_EQ(scene.party(party).rank, Rank::retainer);
}

TEST(Parties, HaveLeadersWhoAreNeverCruelByChance) {
    Scene scene;
    for (int turn = 0; turn < 30; ++turn) {
        const ArmyId party = scene.campaign.order({.kind = found_warband, .settlement = west_capital})->at(0).army;
        const std::vector<Trait> traits = scene.leader(party).traits;
        EXPECT_THAT(traits,
                    testing::AllOf(testing::Not(testing::IsEmpty()), testing::Not(testing::Contains(Trait::cruel))));
    }
}

TEST(Parties, ALoneHeroOutlastsHungerAndAnEmptyPurse) {
    Scene scene({{"army.forage", "0"}, {"army.starvation", "20"}});
    const ArmyId hero = scene.order({.kind = found_warband, .at = midfield}).at(0).army;
    const ArmyId band = scene.party_at(east_village, {6}, 0);
    scene.order({.kind = join_nation, .nation = west, .army = band});
    scene.run(200);
    EXPECT_EQ(scene.army(hero).troops, Troops{1});
    EXPECT_EQ(scene.army(band).troops, Troops{1});
}

TEST(Parties, NeedAForceThatFitsTheTarget) {
    Scene scene;
    const ArmyId party = scene.party_at(east_village, {1});
    EXPECT_THAT(scene.refusal({.kind = raid, .army = party, .settlement = east_village}),
                HasSubstr("it takes the strength of"));
    scene.order({.kind = grant, .army = party, .troops = {59}});
    EXPECT_THAT(scene.refusal({.kind = besiege, .army = party, .settlement = east_capital}), HasSubstr("of 250 men"));
    scene.order({.kind = raid, .army = party, .settlement = east_village});
    scene.order({.kind = dismiss, .army = party, .troops = {59}});
    EXPECT_EQ(scene.until("mission_failed").reason, "outnumbered");
    EXPECT_EQ(scene.holding(east_village).prosperity, 100);
}

TEST(Parties, PlunderOnlyWhatAVillageLoses) {
    Scene scene(Values{{"economy.recovery", "0"}});
    const ArmyId party = scene.party_at(east_village, {60}, 0);
    for (int raids = 0; raids < 9; ++raids) {
        scene.order({.kind = raid, .army = party, .settlement = east_village});
        scene.until("village_raided");
    }
    EXPECT_GT(scene.army(party).purse, 100);
    EXPECT_LE(scene.army(party).purse, 130);
}

TEST(Towns, HireOutTheVolunteersThatTheyShowAtThePriceThatTheyAsk) {
    Scene scene;
    const ArmyId party = scene.party_at(west_village, {5});
    const Volunteers foot = scene.campaign.services(party, west_village)->volunteers.at(0);
    const int people = scene.holding(west_village).population;
    scene.order({.kind = recruit, .army = party, .settlement = west_village, .troops = {foot.count}});
    EXPECT_EQ(scene.army(party).troops, Troops{5 + foot.count});
    EXPECT_EQ(100 - scene.army(party).purse, (foot.count * foot.price + 99) / 100);
    EXPECT_EQ(scene.holding(west_village).population, people - foot.count);

    const Order one_more{.kind = recruit, .army = party, .troops = {1}};
    EXPECT_THAT(scene.refusal(one_more), HasSubstr("has no foot"));
    EXPECT_THAT(scene.refusal({.kind = recruit, .army = party, .roster = {{"spearmen", 1}}}),
                HasSubstr("has no spearmen"));
    EXPECT_THAT(scene.refusal({.kind = recruit, .army = party, .roster = {{"longbowmen", 1}}}),
                HasSubstr("a standing of 10"));
    EXPECT_THAT(scene.refusal({.kind = recruit, .army = party, .settlement = west_fort, .troops = {1}}),
                HasSubstr("is not at"));
    scene.order({.kind = recruit, .army = party, .roster = {{"Raiders", 2}}});
    scene.run(30);
    scene.order(one_more);
    scene.order(
        {.kind = grant, .army = party, .troops = {scene.party(party).max_men - scene.army(party).troops.total()}});
    EXPECT_THAT(scene.refusal(one_more), HasSubstr("renown"));
}

TEST(Towns, SellFoodFromTheirStocksToAPartyThatIsSlowWithoutIt) {
    Scene scene = market_scene();
    const ArmyId party = scene.party_at(west_fort);
    const int pace = scene.party(party).speed;
    EXPECT_EQ(scene.until("food_gone").day, 45);
    scene.run(5);
    EXPECT_LT(scene.party(party).speed, pace);
    EXPECT_EQ(scene.army(party).troops, Troops{20});
    const Holding before = scene.holding(west_fort);
    scene.order({.kind = buy_food, .army = party, .days = 10});
    EXPECT_EQ(scene.army(party).supplies, 10);
    EXPECT_EQ(war::total_of(before.stocks) - war::total_of(scene.holding(west_fort).stocks), 2);
    scene.order({.kind = buy_food, .army = party});
    EXPECT_EQ(scene.army(party).supplies, 45);
    EXPECT_EQ(scene.party(party).speed, pace);
}

TEST(Towns, RestAPartyAndTellItWhatHasHappened) {
    Scene scene;
    const ArmyId party = scene.party_at(west_fort);
    scene.edit([](war::State& state) { state.armies[0].morale = 20; });
    scene.declare_war(east, south);
    EXPECT_THAT(scene.campaign.services(party, west_fort)->rumors, testing::IsEmpty());
    scene.order({.kind = rest, .army = party, .days = 7});
    EXPECT_EQ(scene.until("mission_completed").day, 7);
    EXPECT_EQ(scene.army(party).morale, 20 + 7 * 4);
    EXPECT_EQ(scene.campaign.services(party, west_fort)->rumors.at(0).event, scene.last("war_declared").id);
    EXPECT_THAT(scene.campaign.services(party, east_fort)->rumors, testing::IsEmpty());
}

TEST(Standing, MovesPricesAndShutsGatesUntilItIsForgotten) {
    Scene scene;
    const ArmyId party = scene.party_at(west_village);
    const auto price = [&] { return scene.campaign.services(party, west_village)->volunteers.at(0).price; };
    const int usual = price();
    set_standing(scene, west, 60);
    EXPECT_LT(price(), usual);
    set_standing(scene, west, -24);
    EXPECT_GT(price(), usual);
    set_standing(scene, west, -26);
    EXPECT_THAT(scene.refusal({.kind = recruit, .army = party, .troops = {1}}), HasSubstr("shuts its gates"));
    EXPECT_THAT(scene.refusal({.kind = join_nation, .nation = west, .army = party}), HasSubstr("standing"));
    scene.run(30);
    EXPECT_EQ(scene.campaign.services(party, west_village)->refusal, "");
}

TEST(Standing, FallsWithTheVictimOfARaidAndRisesWithItsEnemies) {
    Scene scene(Values{{"dynasties.enabled", "1"}});
    scene.declare_war();
    const ArmyId party = scene.party_at(east_village, {60});
    scene.order({.kind = raid, .army = party, .settlement = east_village});
    scene.until("feud_started");
    EXPECT_THAT(scene.party(party).nation_standings, testing::ElementsAre(3, -35, 0));
    EXPECT_EQ(scene.party(party).lord_standings.at(0).lord, scene.holding(east_fort).lord);
    EXPECT_LT(scene.party(party).lord_standings.at(0).points, 0);
}

TEST(Fiefs, LeadFromAVillageToACastleAndARealm) {
    for (const char* dynasties : {"0", "1"}) {
        Scene scene(Values{{"dynasties.enabled", dynasties}});
        const ArmyId party = scene.party_at(west_capital, {150});
        const Order petition{.kind = ask_for_fief, .army = party, .settlement = west_capital};
        EXPECT_THAT(scene.refusal(petition), HasSubstr("a standing of 50"));
        set_standing(scene, west, 50);
        scene.order(petition);
        EXPECT_EQ(scene.party(party).fief, west_village);
        EXPECT_EQ(scene.party(party).rank, Rank::vassal);
        scene.run(30);
        EXPECT_EQ(scene.army(party).purse, 100 + 30 - 15);
        EXPECT_THAT(scene.refusal({.kind = found_nation, .army = party}), HasSubstr("holds no castle"));

        set_standing(scene, west, 90);
        scene.order(petition);
        const SettlementId castle = scene.party(party).fief;
        ASSERT_EQ(castle, west_fort);
        EXPECT_EQ(scene.holding(castle).lord, dynasties[0] == '1' ? scene.army(party).commander : no_id);
        Scene faithless = scene;
        faithless.order({.kind = leave_nation, .army = party});
        EXPECT_EQ(faithless.last("fief_lost").settlement, castle);

        scene.leave_to_ai(west);
        scene.order({.kind = take_control, .army = party});
        scene.order({.kind = place_army, .army = party, .settlement = castle});
        scene.order({.kind = found_nation, .army = party});
        const NationId realm = scene.army(party).nation;
        EXPECT_EQ(scene.party(party).rank, Rank::ruler);
        EXPECT_EQ(scene.realm(realm).capital, castle);
        EXPECT_EQ(scene.party(party).gold, scene.realm(realm).treasury);
        EXPECT_EQ(scene.relation(west, realm).stance, Stance::war);
    }
}

/// Any run of a party's orders at one place and hour.
TEST(Parties, MakeNoGoldOrMenByAnyLoopOfOrders) {
    const Scene start = [] {
        Scene scene = market_scene();
        scene.party_at(west_capital, {15}, 300);
        return scene;
    }();
    const ArmyId party = start.campaign.armies().back().id;
    for (int seed = 0; seed < trials(20); ++seed) {
        Campaign campaign = start.campaign;
        Random random(seed, "loops");
        for (int turn = 0; turn < 150; ++turn) {
            const std::vector<Contract> work = campaign.contracts();
            Order order{.kind = random.pick(std::array{recruit, dismiss, buy_food, buy_goods, buy_goods, sell_goods,
                                                       sell_goods, ransom_prisoners, accept_contract, abandon_contract,
                                                       join_nation, leave_nation, ask_for_fief}),
                        .nation = west,
                        .army = party};
            order.troops.foot = random.between(1, 3);
            order.contract = work.empty() ? no_id : random.pick(work).id;
            order.good = random.below(count_of(campaign.goods()));
            order.loads = random.between(1, 9);
            static_cast<void>(campaign.order(order));
        }
        for (GoodId good = 0; good < count_of(campaign.goods()); ++good) {
            const int loads = campaign.party(party)->cargo[good];
            ASSERT_TRUE(loads == 0 ||
                        campaign.order({.kind = sell_goods, .army = party, .good = good, .loads = loads}));
        }
        const int gained = campaign.army(party)->troops.total() - 15;
        EXPECT_LT(campaign.party(party)->gold + 2 * std::max(gained, 0), 300) << seed;
        EXPECT_LE(gained, start.holding(west_capital).population - campaign.holding(west_capital)->population) << seed;
        EXPECT_EQ(broken_invariant(campaign), "");
    }
}

TEST(Parties, ChangeOnlyWithAnEventOfTheirOwn) {
    for (int seed = 0; seed < trials(2); ++seed) {
        Campaign campaign = *Campaign::start(*generate(recipe_of("continent", seed, {128, 128})));
        PartyBot bot(campaign, 0, seed % 2 == 0 ? PartyBot::Temper::careful : PartyBot::Temper::reckless);
        const auto means = [&] { return std::pair(campaign.army(bot.id())->roster, campaign.party(bot.id())->gold); };
        auto before = means();
        int changes = 0;
        bot.listener = [&](const std::vector<Event>& events) {
            if (!bot.is_alive() || means() == before) return;
            before = means();
            ++changes;
            const auto tells_of_it = [&](const Event& event) {
                return event.army == bot.id() && !event.type.starts_with("mission_");
            };
            EXPECT_TRUE(std::any_of(events.begin(), events.end(), tells_of_it)) << text_of(events);
        };
        while (campaign.day() < 250 && bot.is_alive()) bot.play_day();
        EXPECT_GT(changes, 10);
    }
}

}  // namespace
}  // namespace realmgen::test
