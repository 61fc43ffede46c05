// Each kind of contract, from its offer to its effect.
#include <gmock/gmock.h>

#include "core/campaign/scene.hpp"

namespace realmgen::test {
namespace {

using enum OrderKind;
using testing::HasSubstr;

/// Waits until one is on offer.
Contract offer_of(Scene& scene, ContractKind kind, NationId nation = west) {
    for (int days = 0; days < 200; ++days, scene.run(1)) {
        for (const Contract& offer : scene.campaign.contracts()) {
            if (offer.kind == kind && offer.nation == nation && offer.taken_by == no_id) return offer;
        }
    }
    ADD_FAILURE() << "no such work is offered";
    return {};
}

Contract take(Scene& scene, ArmyId party, const Contract& offer) {
    scene.order({.kind = place_army, .army = party, .settlement = offer.settlement});
    scene.order({.kind = accept_contract, .army = party, .contract = offer.id});
    return scene.party(party).contracts.back();
}

/// With no wages, so that the purse shows the pay alone.
Scene work_scene(Values settings = {}) {
    settings.insert({{"troop.guards.base", "foot"}, {"troop.guards.wage", "0"}});
    return Scene(settings);
}

ArmyId guards(Scene& scene, int men = 40) {
    return scene.order({.kind = found_warband, .settlement = west_keep, .roster = {{"guards", men}}}).at(0).army;
}

TEST(Contracts, ThatShowBeforeThereIsAPartyAreThoseThatItFinds) {
    Scene scene;
    const std::uint64_t hash = scene.campaign.hash();
    const std::vector<Contract> shown = scene.campaign.contracts();
    ASSERT_FALSE(shown.empty());
    EXPECT_EQ(scene.campaign.hash(), hash);
    const Contract taken = take(scene, scene.party_at(west_fort), shown.back());
    EXPECT_EQ(taken.text, shown.back().text);
}

TEST(Contracts, AreListedByTheMarchToThem) {
    Scene scene;
    for (const SettlementId id : {west_village, west_fort, west_capital})
        scene.order({.kind = post_contract, .settlement = id, .text = "Work."});
    const auto places = [&](int days) {
        std::vector<SettlementId> found;
        const Result<std::vector<Contract>> offers =
            scene.campaign.contracts_near(scene.place(west_fort) + Point{2, 0}, days);
        for (const Contract& offer : *offers) {
            if (offer.kind == ContractKind::custom) found.push_back(offer.settlement);
        }
        return found;
    };
    EXPECT_EQ(places(1), std::vector<SettlementId>{west_fort});
    EXPECT_EQ(places(2), (std::vector<SettlementId>{west_fort, west_village}));
    EXPECT_EQ(places(INT32_MAX).size(), 3U);
}

TEST(Contracts, ADeliveryMovesGoodsAndEarnsPayAndStanding) {
    Scene scene = work_scene({{"trade.enabled", "1"}});
    const ArmyId party = guards(scene);
    const Contract offer = offer_of(scene, ContractKind::deliver);
    EXPECT_THAT(scene.refusal({.kind = abandon_contract, .army = party, .contract = offer.id}), HasSubstr("has taken"));
    const int here = scene.holding(offer.settlement).stocks.at(offer.good);
    const int there = scene.holding(offer.destination).stocks.at(offer.good);
    take(scene, party, offer);
    scene.order({.kind = place_army, .army = party, .settlement = offer.destination});
    EXPECT_EQ(scene.last("contract_completed").contract, offer.id);
    EXPECT_EQ(scene.holding(offer.settlement).stocks[offer.good], here - offer.loads);
    EXPECT_EQ(scene.holding(offer.destination).stocks[offer.good], there + offer.loads);
    EXPECT_EQ(scene.party(party).gold, offer.pay);
    EXPECT_GT(scene.party(party).nation_standings[west], 0);
}

TEST(Contracts, OneThatRunsOutOfTimeCostsStanding) {
    Scene scene = work_scene();
    const ArmyId party = guards(scene);
    const Contract taken = take(scene, party, offer_of(scene, ContractKind::deliver));
    const Event failure = scene.until("contract_failed");
    EXPECT_EQ(failure.day, taken.expires);
    EXPECT_EQ(failure.reason, "too late");
    EXPECT_LT(scene.party(party).nation_standings[west], 0);
    EXPECT_EQ(scene.party(party).gold, 0);
}

TEST(Contracts, ACaravanWaitsForItsEscortAndIsNotRobbedBesideIt) {
    Scene scene = work_scene({{"trade.enabled", "1"}});
    const ArmyId party = guards(scene, 200);
    const Contract taken = take(scene, party, offer_of(scene, ContractKind::escort));
    ASSERT_GT(taken.loads, 0);
    scene.order({.kind = halt, .army = party});
    scene.run(3);
    EXPECT_LE(manhattan_distance(scene.army(taken.target_army).at, scene.army(party).at), 3);
    scene.order({.kind = escort, .army = party, .target_army = taken.target_army});
    scene.order({.kind = spawn_bandits, .at = scene.campaign.army_path(taken.target_army).at(4), .troops = {30}});
    EXPECT_EQ(scene.until("contract_completed", taken.days).reason, "escort");
    EXPECT_EQ(scene.count("caravan_robbed"), 0);
    EXPECT_EQ(scene.army(party).mission, Mission::none);
}

TEST(Contracts, GangsGatherNearAPartyAndAreWantedThere) {
    for (const ContractKind kind : {ContractKind::hunt, ContractKind::clear_lair}) {
        Scene scene = work_scene({{"bandits.rate", "1"}});
        scene.run(30);
        EXPECT_EQ(scene.count("bandits_appeared"), 0);
        const ArmyId party = guards(scene, 80);
        const Contract taken = take(scene, party, offer_of(scene, kind));
        EXPECT_EQ(taken.foes, scene.army(taken.target_army).troops.total());
        scene.order({.kind = attack, .army = party, .target_army = taken.target_army});
        EXPECT_EQ(scene.until("contract_completed", taken.days).contract, taken.id);
        EXPECT_FALSE(scene.campaign.army(taken.target_army));
        EXPECT_GT(scene.party(party).prisoners, 0);
        scene.order({.kind = place_army, .army = party, .settlement = west_fort});
        const std::int64_t due = scene.party(party).gold + scene.campaign.services(party, west_fort)->ransom;
        scene.order({.kind = ransom_prisoners, .army = party});
        EXPECT_EQ(scene.party(party).gold, due);
    }
}

TEST(Contracts, AScoutTellsTheNationWhereAnArmyIs) {
    Scene scene = work_scene();
    const ArmyId foreigners = scene.field(east, {58, 24}, {300});
    const ArmyId party = guards(scene);
    const Contract taken = take(scene, party, offer_of(scene, ContractKind::scout));
    EXPECT_FALSE(scene.has_seen(west, foreigners));
    scene.order({.kind = march, .army = party, .at = taken.goal});
    scene.until("contract_completed", taken.days);
    EXPECT_TRUE(scene.has_seen(west, foreigners));
}

TEST(Contracts, FoodThatIsRunPastBesiegersLengthensTheSiege) {
    Scene scene = work_scene();
    scene.declare_war();
    const ArmyId besieger = scene.besiege(east, west_fort, {900});
    const ArmyId party = guards(scene);
    EXPECT_FALSE(scene.campaign.encounter(party, besieger)->hostile);
    take(scene, party, offer_of(scene, ContractKind::supply));
    EXPECT_TRUE(scene.campaign.encounter(party, besieger)->hostile);
    const int stores = scene.holding(west_fort).stores;
    scene.order({.kind = place_army, .army = party, .at = scene.place(west_fort) + Point{1, 0}});
    EXPECT_EQ(scene.holding(west_fort).stores, stores + 30);
    EXPECT_LT(scene.party(party).nation_standings[east], 0);
}

TEST(Contracts, ServiceLastsASeasonOrIsPaidByTheDayUntilThePeace) {
    Scene scene = work_scene();
    scene.declare_war();
    const ArmyId party = guards(scene);
    const Contract offer = offer_of(scene, ContractKind::serve);
    scene.order({.kind = place_army, .army = party, .settlement = offer.settlement});
    EXPECT_THAT(scene.refusal({.kind = accept_contract, .army = party, .contract = offer.id}),
                HasSubstr("standing of 10"));
    scene.edit([](war::State& state) { state.parties[0].nation_standings = {10}; });
    const Contract taken = take(scene, party, offer);
    EXPECT_EQ(scene.army(party).nation, west);
    EXPECT_EQ(taken.pay, offer.pay + 2 * 40);

    Scene short_war = scene;
    short_war.run(45);
    short_war.order({.kind = offer_peace, .nation = west, .target_nation = east});
    short_war.order({.kind = offer_peace, .nation = east, .target_nation = west});
    short_war.until("contract_completed", 1);
    EXPECT_EQ(short_war.party(party).gold, taken.pay / 2);
    EXPECT_EQ(scene.until("contract_completed").day, taken.expires);
    EXPECT_EQ(scene.party(party).gold, taken.pay);
    EXPECT_EQ(scene.army(party).nation, no_id);
}

TEST(Contracts, TheGamesOwnEndAtTheirGoalOrWhenItSays) {
    Scene scene = work_scene({{"party.contract_pay", "0"}});
    const ArmyId party = guards(scene);
    const auto post = [&](std::optional<Point> goal) {
        const ContractId id =
            scene
                .order(
                    {.kind = post_contract, .settlement = west_keep, .at = goal, .gold = 7, .text = "Find the crown."})
                .at(0)
                .contract;
        scene.order({.kind = accept_contract, .army = party, .contract = id});
        return id;
    };
    const ContractId journey = post(scene.place(west_keep) + Point{3, 0});
    const ContractId riddle = post({});
    scene.order({.kind = cancel_contract, .contract = post({})});
    scene.order({.kind = march, .army = party, .at = scene.place(west_keep) + Point{5, 0}});
    EXPECT_EQ(scene.until("contract_completed").contract, journey);
    scene.run(400);
    EXPECT_EQ(reloaded(scene.campaign).contracts().at(0).text, "Find the crown.");
    scene.order({.kind = complete_contract, .contract = riddle});
    EXPECT_EQ(scene.party(party).gold, 14);
    EXPECT_THAT(scene.campaign.contracts(), testing::IsEmpty());
    EXPECT_THAT(scene.refusal({.kind = post_contract, .settlement = west_keep}), HasSubstr("needs a text"));
}

}  // namespace
}  // namespace realmgen::test
