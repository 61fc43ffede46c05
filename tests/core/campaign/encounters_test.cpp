// A party meets an army, and the host reports a battle.
#include <gmock/gmock.h>

#include <set>

#include "campaign/sim.hpp"
#include "core/campaign/scene.hpp"

namespace realmgen::test {
namespace {

using enum OrderKind;
using testing::HasSubstr;

/// A party that has been caught by its enemies, with the battle pending.
struct Caught : Scene {
    explicit Caught(Troops ours = {20}, Troops theirs = {30}) : Scene(Values{{"battle.luck", "20"}}) {
        declare_war();
        own = field(no_id, midfield, ours);
        order({.kind = grant, .army = own, .gold = 200, .roster = {{"knights", 2}}});
        order({.kind = join_nation, .nation = west, .army = own});
        order({.kind = claim_battles, .army = own});
        foe = field(east, midfield + Point{3, 0}, theirs);
        order({.kind = attack, .army = foe, .target_army = own});
        until("battle_pending");
        order({.kind = release_control, .nation = east});
        order({.kind = release_control, .army = foe});
    }

    Encounter meeting() const { return *campaign.encounter(own, foe); }

    ArmyId own;
    ArmyId foe;
};

TEST(Meetings, TalkTellsTheOthersMission) {
    Scene scene;
    scene.declare_war();
    const ArmyId party = scene.party_at(west_village);
    const ArmyId army = scene.field(west, scene.place(west_fort), {500});
    scene.order({.kind = besiege, .army = army, .settlement = east_fort});
    EXPECT_THAT(scene.refusal({.kind = parley, .army = party, .target_army = army}), HasSubstr("out of hail"));
    scene.order({.kind = place_army, .army = party, .settlement = west_fort});
    const Event met = scene.order({.kind = parley, .army = party, .target_army = army}).at(0);
    EXPECT_EQ(met.mission, Mission::besiege);
    EXPECT_THAT(met.text, HasSubstr("the siege of Eastfort"));
    EXPECT_THAT(scene.refusal({.kind = pay_off, .army = party, .target_army = army}), HasSubstr("no enemy"));
}

TEST(Meetings, APartyCanPayWhatIsAskedAndIsThenLeftAlone) {
    Caught scene;
    const int price = scene.meeting().pay_off_gold.value();
    scene.order({.kind = pay_off, .army = scene.own});
    EXPECT_FALSE(scene.campaign.pending_battle());
    EXPECT_EQ(scene.party(scene.own).gold, 200 - price);
    scene.run(9);
    EXPECT_EQ(scene.count("battle_pending"), 1);
    EXPECT_FALSE(scene.meeting().hostile);
    scene.run(1);
    EXPECT_TRUE(scene.meeting().hostile);
}

TEST(Meetings, APartyFleesAtTheCostOfItsRearguardUnlessItIsFaster) {
    for (const auto& [own, lost] : {std::pair{Troops{20}, 4}, std::pair{Troops{0, 0, 20}, 0}}) {
        Caught scene(own);
        EXPECT_EQ(scene.meeting().rearguard, lost);
        scene.order({.kind = flee, .army = scene.own});
        EXPECT_EQ(scene.army(scene.own).troops.total(), 22 - lost);
        scene.run(3);
        EXPECT_EQ(scene.count("battle_pending"), 1);
    }
}

TEST(Meetings, TheChanceIsHowOftenTheLibrarysBattlesAreWon) {
    const Caught scene({20}, {28});
    const int chance = scene.meeting().chance;
    ASSERT_THAT(chance, testing::AllOf(testing::Gt(10), testing::Lt(90)));
    int won = 0;
    for (int trial = 0; trial < 200; ++trial) {
        Scene fought = scene;
        fought.edit([&](war::State& state) { state.draws += trial; });
        fought.order({.kind = resolve_battle});
        won += fought.last("party_fought").outcome == "won" ? 1 : 0;
    }
    EXPECT_NEAR(won / 2.0, chance, 10);
}

TEST(Meetings, TheOddsBeforehandAreThoseOfTheBattle) {
    Scene scene;
    const ArmyId party = scene.party_at(east_fort, {400});
    const ArmyId prey = scene.field(east, scene.place(east_fort) - Point{2, 0}, {150, 50});
    scene.order({.kind = claim_battles});
    Scene siege = scene;
    const int odds = scene.campaign.encounter(party, prey)->odds;
    scene.order({.kind = attack, .army = party, .target_army = prey});
    scene.until("battle_pending");
    EXPECT_EQ(scene.campaign.pending_battle()->odds, odds);
    EXPECT_FALSE(scene.campaign.encounter(party, prey)->pay_off_gold);

    siege.order({.kind = grant, .army = prey, .troops = {-150, -50}});
    siege.order({.kind = besiege, .army = party, .settlement = east_fort});
    siege.until("siege_started");
    const int forecast = siege.campaign.forecast_assault(party, east_fort)->odds;
    siege.order({.kind = assault, .army = party});
    EXPECT_EQ(siege.campaign.pending_battle()->odds, forecast);
}

TEST(Meetings, ABeatenPartyTakesOrdersAtOnceAndIsSafeUntilItSeeksAFight) {
    Caught scene;
    scene.order({.kind = resolve_battle, .result = BattleResult{true, {}, {5}}});
    EXPECT_EQ(scene.party(scene.own).gold, 100);
    scene.order({.kind = halt, .army = scene.own});
    scene.order({.kind = steer, .army = scene.own, .side = Side::east});
    scene.order({.kind = take_control, .army = scene.foe});
    scene.order({.kind = halt, .army = scene.foe});
    scene.run(1);
    EXPECT_FALSE(scene.campaign.pending_battle());
    scene.order({.kind = attack, .army = scene.own, .target_army = scene.foe});
    scene.campaign.step();
    EXPECT_TRUE(scene.campaign.pending_battle());
}

TEST(Verdicts, TellOfTypesPrisonersLootAndFates) {
    Caught scene;
    EXPECT_EQ(scene.campaign.pending_battle()->defenders.roster,
              (std::vector<TroopCount>{{"foot", 20}, {"knights", 2}}));
    const CommanderId beaten = scene.army(scene.foe).commander;
    BattleResult result{.attacker_losses = {12},
                        .defender_losses = {3},
                        .defender_losses_by_type = {{"knights", 3}},
                        .prisoners = 13,
                        .loot = 40,
                        .fates = {{scene.own, Fate::captured}}};
    const auto refusal = [&] { return scene.refusal({.kind = resolve_battle, .result = result}); };
    EXPECT_THAT(refusal(), HasSubstr("2 knights"));
    result.defender_losses_by_type[0].count = 1;
    EXPECT_THAT(refusal(), HasSubstr("at most 12"));
    result.prisoners = 7;
    EXPECT_THAT(refusal(), HasSubstr("has won"));
    result.fates = {{scene.foe, Fate::captured}, {scene.own, Fate::killed}};
    const CommanderId hero = scene.army(scene.own).commander;
    scene.order({.kind = resolve_battle, .result = result});
    EXPECT_EQ(scene.army(scene.own).roster, (std::vector<TroopCount>{{"foot", 17}, {"knights", 1}}));
    EXPECT_EQ(scene.party(scene.own).prisoners, 7);
    EXPECT_EQ(scene.party(scene.own).gold, 240);
    EXPECT_EQ(scene.campaign.commander(beaten)->captor, west);
    EXPECT_EQ(scene.campaign.commander(hero)->status, CommanderStatus::dead);
}

TEST(Verdicts, AWithdrawalCostsNoBaggageAndAHeroCanEscapeAlone) {
    Caught scene;
    Scene wiped_out = scene;
    scene.order({.kind = resolve_battle, .result = BattleResult{.attackers_won = true, .withdrawal = true}});
    EXPECT_EQ(scene.party(scene.own).gold, 200);
    EXPECT_GE(scene.army(scene.own).morale, 70);
    wiped_out.order({.kind = resolve_battle,
                     .result = BattleResult{
                         .attackers_won = true, .defender_losses = {20, 0, 2}, .fates = {{scene.own, Fate::escaped}}}});
    EXPECT_EQ(wiped_out.army(scene.own).troops, Troops{1});
}

TEST(Verdicts, AFreePartyHoldsItsCaptiveUntilItRansomsThem) {
    Scene scene;
    const ArmyId party = scene.field(no_id, midfield, {100});
    const ArmyId prey = scene.field(east, midfield + Point{1, 0}, {50});
    const CommanderId captive = scene.army(prey).commander;
    scene.order({.kind = claim_battles});
    scene.order({.kind = attack, .army = party, .target_army = prey});
    scene.until("battle_pending");
    scene.order({.kind = resolve_battle,
                 .result = BattleResult{.attackers_won = true,
                                        .defender_losses = {50},
                                        .prisoners = 0,
                                        .loot = 0,
                                        .fates = {{prey, Fate::captured}}}});
    scene.order({.kind = place_army, .army = party, .settlement = west_fort});
    scene.run(120);
    EXPECT_EQ(scene.party(party).captives, std::vector{captive});
    scene.order({.kind = ransom_prisoners, .army = party});
    EXPECT_EQ(scene.party(party).gold, 90);
    EXPECT_EQ(scene.campaign.commander(captive)->status, CommanderStatus::waiting);
}

TEST(Threats, AreMetInProportion) {
    for (const auto& [men, armies] : {std::pair{30, 0}, std::pair{200, 1}}) {
        Scene scene;
        for (const SettlementId seat : {east_fort, east_fort, east_capital})
            scene.field(east, scene.place(seat), {900});
        const ArmyId party = scene.field(no_id, scene.place(east_fort) + Point{5, 3}, {men});
        scene.order({.kind = grant, .army = party, .gold = 1000});
        scene.order({.kind = claim_battles});
        scene.edit([&](war::State& state) { war::find_army(state, party)->feuds = {{east, 1000}}; });
        scene.leave_to_ai(east);
        std::set<ArmyId> hunters;
        for (int day = 0; day < 150 && !scene.campaign.pending_battle(); ++day) {
            scene.run(1);
            for (const Army& army : scene.campaign.armies()) {
                if (army.role == Role::army && army.target_army == party) hunters.insert(army.id);
            }
        }
        EXPECT_EQ(count_of(hunters), armies) << men;
        EXPECT_EQ(scene.count("patrol_sent") > 0, armies == 0);
    }
}

TEST(Rulers, SetTermsThatAFoeWeighsOrAPlayerSees) {
    Scene scene;
    scene.declare_war();
    const Order demand{
        .kind = offer_terms, .nation = west, .settlement = east_fort, .target_nation = east, .gold = 500};
    Scene against_ai = scene;
    against_ai.leave_to_ai(east);
    EXPECT_EQ(against_ai.order(demand).at(0).type, "peace_refused");
    against_ai.order(
        {.kind = offer_terms, .nation = west, .settlement = west_fort, .target_nation = east, .gold = -500});
    EXPECT_EQ(against_ai.holding(west_fort).nation, east);

    EXPECT_THAT(scene.refusal({.kind = offer_terms, .nation = west, .settlement = east_capital, .target_nation = east}),
                HasSubstr("capital"));
    scene.order(demand);
    EXPECT_EQ(reloaded(scene.campaign).relation(west, east)->peace_settlement, east_fort);
    const std::int64_t treasury = scene.realm(west).treasury;
    scene.order({.kind = offer_peace, .nation = east, .target_nation = west});
    EXPECT_EQ(scene.holding(east_fort).nation, west);
    EXPECT_EQ(scene.realm(west).treasury, treasury + 500);
}

TEST(Rulers, OfferAlliancesThatACommonFoeOrAGiftCommends) {
    Scene scene;
    const Order offer{.kind = offer_alliance, .nation = south, .target_nation = west};
    Scene between_players = scene;
    between_players.order(offer);
    EXPECT_EQ(between_players.relation(west, south).alliance_offered_by, south);
    between_players.order({.kind = offer_alliance, .nation = west, .target_nation = south});
    EXPECT_EQ(between_players.relation(west, south).stance, Stance::alliance);

    scene.leave_to_ai(west);
    EXPECT_EQ(scene.order(offer).at(0).type, "alliance_refused");
    Scene bribed = scene;
    EXPECT_EQ(bribed.order({.kind = offer_alliance, .nation = south, .target_nation = west, .gold = 2000}).at(0).type,
              "alliance_made");
    scene.declare_war(east, west);
    scene.declare_war(east, south);
    EXPECT_EQ(scene.order(offer).at(0).type, "alliance_made");
}

}  // namespace
}  // namespace realmgen::test
