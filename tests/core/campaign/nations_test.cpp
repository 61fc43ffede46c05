// War and peace, the rise and fall of realms, and the host's powers over them.
#include <gmock/gmock.h>

#include "scene.hpp"

namespace realmgen::test {
namespace {

using enum OrderKind;
using testing::HasSubstr;

void agree_on_peace(Scene& scene, NationId one, NationId other) {
    scene.order({.kind = offer_peace, .nation = one, .target_nation = other});
    EXPECT_EQ(scene.relation(one, other).stance, Stance::war);
    scene.order({.kind = offer_peace, .nation = other, .target_nation = one});
}

void storm(Scene& scene, NationId nation, SettlementId seat) {
    scene.order({.kind = assault, .army = scene.besiege(nation, seat, {30'000})});
}

TEST(Nations, MoveTheirCapitalAndFallWithTheirLastSeat) {
    Scene scene;
    scene.declare_war();
    const ArmyId exile = scene.field(east, {90, 60}, {300});
    storm(scene, west, east_capital);
    EXPECT_EQ(scene.last("capital_moved").settlement, scene.realm(east).capital);
    EXPECT_EQ(scene.holding(scene.realm(east).capital).nation, east);
    for (const SettlementId seat : {east_fort, east_keep, east_tower}) storm(scene, west, seat);
    EXPECT_EQ(scene.last("nation_fell").actor, east);
    EXPECT_FALSE(scene.realm(east).alive);
    EXPECT_EQ(scene.relation(west, east).stance, Stance::peace);
    EXPECT_EQ(scene.army(exile).nation, no_id);
    EXPECT_THAT(scene.refusal({.kind = declare_war, .nation = west, .target_nation = east}), HasSubstr("fallen"));
}

TEST(Nations, SplitWhenOverstretched) {
    Scene scene({{"diplomacy.overstretched", "180"}, {"diplomacy.unrest", "20"}});
    scene.run(days_per_year);
    EXPECT_EQ(scene.count("nation_split"), 0);
    for (const SettlementId seat : {east_fort, east_keep, east_tower}) scene.hand_over(seat, west);
    const Event split = scene.until("nation_split");
    EXPECT_EQ(split.target, west);
    EXPECT_EQ(scene.realm(split.actor).capital, split.settlement);
    EXPECT_EQ(scene.realm(split.actor).seats + scene.realm(west).seats, 7);
}

TEST(Nations, StillSplitWhenThereIsNoRoomForANewOne) {
    Scene scene({{"diplomacy.overstretched", "180"}, {"diplomacy.unrest", "20"}});
    scene.edit([](war::State& state) {
        war::RealmState fallen;
        fallen.alive = false;
        state.realms.resize(war::max_realms, fallen);
        state.relations.resize(war::relation_index(0, war::max_realms));
    });
    for (const SettlementId seat : {east_fort, east_keep, east_tower}) scene.hand_over(seat, west);
    EXPECT_TRUE(scene.realm(scene.until("nation_split").actor).alive);
}

TEST(Diplomacy, TheAiMustersThenDeclaresWarForAReasonWithItsTerms) {
    Scene scene({{"diplomacy.muster_days", "40"}, {"diplomacy.war_threshold", "30"}});
    scene.leave_to_ai(west);
    const Event muster = scene.until("muster", 10 * days_per_year);
    const Event war = scene.until("war_declared");
    EXPECT_GE(war.day, muster.day + 40);
    EXPECT_EQ(war.target, muster.target);
    EXPECT_EQ(scene.relation(west, war.target).reason, war.reason);
    int score = 0;
    for (const ScoreTerm& term : war.terms) score += term.score;
    EXPECT_GE(score, 30);
    EXPECT_THAT(war.terms, testing::Contains(testing::Field(&ScoreTerm::name, war.reason)));
}

TEST(Diplomacy, NationsTireOfWar) {
    Scene scene;
    scene.leave_to_ai(south);
    scene.declare_war(west, south);
    scene.order({.kind = offer_peace, .nation = west, .target_nation = south});
    EXPECT_EQ(scene.last("peace_refused").actor, south);
    EXPECT_EQ(scene.until("peace_offered", 15 * days_per_year).actor, south);
    scene.order({.kind = offer_peace, .nation = west, .target_nation = south});
    EXPECT_EQ(scene.relation(west, south).stance, Stance::peace);
}

TEST(Diplomacy, TheBeatenPayAndATruceBinds) {
    Scene scene(Values{{"diplomacy.truce_days", "100"}});
    scene.declare_war();
    for (const SettlementId seat : {east_fort, east_tower}) storm(scene, west, seat);
    const std::int64_t before = scene.realm(east).treasury;
    agree_on_peace(scene, east, west);
    EXPECT_EQ(scene.last("peace_made").outcome, "reparations");
    EXPECT_EQ(scene.last("peace_made").truce_until, scene.campaign.day() + 100);
    EXPECT_LT(scene.realm(east).treasury, before);
    scene.run(99);
    EXPECT_THAT(scene.refusal({.kind = declare_war, .nation = east, .target_nation = west}), HasSubstr("truce"));
    scene.run(1);
    scene.declare_war(east, west);
}

/// West has grown so large that East and South ally.
Scene league(bool south_has_truce) {
    Scene scene({{"diplomacy.war_threshold", "1000"},
                 {"diplomacy.overgrown", "150"},
                 {"diplomacy.unrest", "0"},
                 {"diplomacy.truce_days", "9000"}});
    if (south_has_truce) {
        scene.declare_war(west, south);
        agree_on_peace(scene, west, south);
    }
    scene.hand_over(east_fort, west);
    scene.leave_to_ai(east);
    scene.leave_to_ai(south);
    scene.until("alliance_made", 10 * days_per_year);
    EXPECT_EQ(scene.relation(east, south).stance, Stance::alliance);
    return scene;
}

TEST(Diplomacy, AlliesAgainstAnOvergrownRivalAnswerTheCall) {
    Scene scene = league(false);
    scene.declare_war();
    EXPECT_EQ(scene.relation(south, west).stance, Stance::war);
    EXPECT_EQ(scene.relation(south, west).reason, "alliance");
}

TEST(Diplomacy, ATruceBindsEvenWhenAnAllyCalls) {
    Scene scene = league(true);
    scene.declare_war();
    EXPECT_EQ(scene.relation(south, west).stance, Stance::peace);
    EXPECT_EQ(scene.last("call_refused").reason, "truce");
}

void make_south_nomadic(WorldData& world) { world.nations[south].nomadic = true; }

TEST(Nomads, RideAndRaid) {
    Scene scene({}, make_south_nomadic);
    scene.leave_to_ai(south);
    const Army riders = scene.army(scene.until("army_raised").army);
    EXPECT_EQ(riders.troops.horse, riders.troops.total());
    scene.declare_war(south, west);
    EXPECT_EQ(scene.until("village_raided").actor, south);
}

TEST(Nomads, DoNotKeepThePeaceByLyingBetweenTwoNations) {
    const auto west_takes_a_seat = [](bool nomadic) {
        // The only way between West and East is past South's capital.
        Scene scene({{"diplomacy.truce_days", "9000"}, {"diplomacy.war_threshold", "20"}}, [&](WorldData& world) {
            paint(world, {47, 0}, {1, 57}, Terrain::mountain);
            world.nations[south].nomadic = nomadic;
        });
        scene.declare_war(west, south);
        agree_on_peace(scene, west, south);
        scene.leave_to_ai(west);
        scene.run(8 * days_per_year);
        return scene.count("settlement_captured") > 0;
    };
    EXPECT_TRUE(west_takes_a_seat(true));
    EXPECT_FALSE(west_takes_a_seat(false));
}

TEST(Nomads, TakeTributeAndCanWinARealm) {
    Scene scene({{"diplomacy.nomad_realm", "4"}, {"diplomacy.tribute", "50"}}, make_south_nomadic);
    scene.declare_war(south, east);
    for (const SettlementId seat : {east_fort, east_tower}) storm(scene, south, seat);
    agree_on_peace(scene, east, south);
    EXPECT_EQ(scene.last("peace_made").outcome, "tribute");
    Scene excused = scene;
    excused.edit([](war::State& state) { state.realms[east].overlord = no_id; });
    scene.run(31);
    excused.run(31);
    EXPECT_LT(scene.realm(east).treasury, excused.realm(east).treasury);
    EXPECT_GT(scene.realm(south).treasury, excused.realm(south).treasury);

    EXPECT_TRUE(scene.realm(south).nomadic);
    scene.hand_over(east_keep, south);
    EXPECT_FALSE(scene.realm(south).nomadic);
}

TEST(Warbands, JoinLeaveMakeEnemiesAndFoundRealms) {
    Scene scene;
    const ArmyId band =
        scene.order({.kind = found_warband, .at = midfield, .troops = {20'000}, .gold = 99'000, .name = "Ysolde"})
            .at(0)
            .army;
    EXPECT_EQ(scene.leader(band).name, "Ysolde");
    scene.order({.kind = join_nation, .nation = west, .army = band});
    EXPECT_THAT(scene.refusal({.kind = raid, .army = band, .settlement = west_village}), HasSubstr("leave the nation"));
    EXPECT_THAT(scene.refusal({.kind = raid, .army = band, .settlement = east_village}), HasSubstr("declare war"));
    scene.order({.kind = leave_nation, .army = band});
    scene.order({.kind = besiege, .army = band, .settlement = east_fort});
    scene.until("siege_started");
    EXPECT_THAT(scene.refusal({.kind = join_nation, .nation = east, .army = band}), HasSubstr("wronged"));
    scene.order({.kind = assault, .army = band});
    const NationId founded = scene.last("nation_founded").actor;
    EXPECT_EQ(scene.army(band).nation, founded);
    EXPECT_EQ(scene.realm(founded).capital, east_fort);
    EXPECT_TRUE(scene.realm(founded).controlled);
}

TEST(Host, SpawnsBanditsWhoRaidByThemselves) {
    Scene scene;
    const ArmyId bandits = scene.order({.kind = spawn_bandits, .at = Point{60, 20}, .troops = {200}}).at(0).army;
    EXPECT_EQ(scene.until("village_raided", 30).army, bandits);
}

TEST(Host, TakesOverANationOrOneCommander) {
    Scene scene;
    const ArmyId own = scene.field(west, midfield, {500});
    const ArmyId other = scene.field(west, {10, 20}, {500});
    scene.order({.kind = release_control, .army = other});
    scene.run(30);
    EXPECT_EQ(scene.count("mission_started"), 0);
    scene.order({.kind = release_control, .nation = west});
    scene.run(30);
    EXPECT_EQ(scene.army(own).at, midfield);
    EXPECT_NE(scene.army(other).at, (Point{10, 20}));
}

TEST(Host, GrantsAndTakesTroopsAndGold) {
    Scene scene;
    const ArmyId army = scene.field(west, midfield, {500, 50});
    const Realm before = scene.realm(west);
    scene.order({.kind = grant, .army = army, .troops = {-100, 0, 7}, .gold = 40});
    scene.order({.kind = grant, .settlement = west_fort, .troops = {0, 3}, .gold = -15});
    EXPECT_EQ(scene.army(army).troops, (Troops{400, 50, 7}));
    EXPECT_EQ(scene.realm(west).troops, before.troops - 90);
    EXPECT_EQ(scene.realm(west).treasury, before.treasury + 25);
    EXPECT_THAT(scene.refusal({.kind = grant, .army = army, .troops = {1, -51}}), HasSubstr("50 archers"));
    EXPECT_THAT(scene.refusal({.kind = grant, .nation = west, .gold = INT32_MIN}), HasSubstr("gold"));
    scene.order({.kind = grant, .army = army, .troops = {-400, -50, -7}});
    EXPECT_FALSE(scene.campaign.army(army));
}

TEST(Host, HandsOverSeatsAndVillages) {
    Scene scene;
    scene.hand_over(east_village, west);
    EXPECT_EQ(scene.holding(east_village).liege, west_fort);
    scene.hand_over(west_fort, south);
    EXPECT_EQ(scene.realm(south).settlements, 4);
    EXPECT_EQ(scene.campaign.owner(scene.place(west_fort)), south);
}

TEST(Host, RaisesArmiesWithinTheNationsMeans) {
    Scene scene;
    const std::int64_t before = scene.realm(west).treasury;
    const ArmyId army =
        scene.order({.kind = raise_army, .nation = west, .settlement = west_keep, .troops = {60, 30, 10}}).at(0).army;
    EXPECT_EQ(scene.army(army).at, scene.place(west_keep));
    EXPECT_LT(scene.realm(west).treasury, before);
    EXPECT_THAT(scene.refusal({.kind = raise_army, .nation = west, .troops = {900'000}}), HasSubstr("call up only"));
}

TEST(CampaignSettings, AreDescribedAndChecked) {
    const World world = Scene().campaign.world();
    const std::uint64_t usual = Campaign::start(world)->hash();
    for (const Setting& info : campaign_settings()) {
        const std::string key(info.key);
        EXPECT_FALSE(info.help.empty() || info.unit.empty()) << key;
        EXPECT_EQ(Campaign::start(world, {{key, info.default_value}})->hash(), usual) << key;
        EXPECT_THAT(Campaign::start(world, {{key, std::to_string(info.maximum + 1)}}).error().message, HasSubstr(key));
    }
    EXPECT_THAT(Campaign::start(world, {{"battle.luk", "1"}}).error().message, HasSubstr("battle.luck"));
}

}  // namespace
}  // namespace realmgen::test
