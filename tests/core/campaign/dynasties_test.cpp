// Rulers, lords and houses.
#include <gmock/gmock.h>

#include <set>

#include "campaign/people/people.hpp"
#include "scene.hpp"

namespace realmgen::test {
namespace {

using testing::HasSubstr;

/// West is left to the AI, which starts no war.
Scene court(Values settings = {}) {
    settings.insert({{"dynasties.enabled", "1"}, {"diplomacy.war_threshold", "1000"}, {"dynasties.rebellions", "0"}});
    Scene scene(std::move(settings));
    scene.leave_to_ai(west);
    return scene;
}

/// The ruler of West dies next month, and leaves children of these ages.
std::vector<CommanderId> leave_children(Scene& scene, const std::vector<int>& ages) {
    std::vector<CommanderId> children;
    scene.edit([&](war::State& state) {
        war::RealmState& realm = state.realms[west];
        state.commanders[realm.reign.ruler].dies = 1;
        realm.kin.clear();
        for (const int age : ages) {
            war::CommanderState child;
            child.name = concat("Aged", age);
            child.nation = west;
            child.status = CommanderStatus::waiting;
            child.house = state.commanders[realm.reign.ruler].house;
            child.parent = realm.reign.ruler;
            child.born = -age * days_per_year;
            child.dies = 50 * days_per_year;
            children.push_back(count_of(state.commanders));
            state.commanders.push_back(child);
        }
        realm.kin = children;
    });
    return children;
}

TEST(Rulers, EveryNationHasOneAndEverySeatALordUnlessSwitchedOff) {
    const Scene scene = court();
    const Ruler ruler = scene.realm(west).ruler.value();
    const Commander person = scene.campaign.commander(ruler.commander).value();
    EXPECT_EQ(ruler.house, scene.campaign.houses().at(person.house).name);
    EXPECT_LT(ruler.born, -20 * days_per_year);
    EXPECT_EQ(scene.holding(west_capital).lord, ruler.commander);
    EXPECT_EQ(scene.campaign.commander(scene.holding(east_fort).lord)->seat, east_fort);
    EXPECT_EQ(scene.holding(west_village).lord, no_id);

    const Scene without;
    EXPECT_FALSE(without.realm(west).ruler);
    EXPECT_EQ(without.holding(west_fort).lord, no_id);
    EXPECT_TRUE(without.campaign.houses().empty());
}

TEST(Rulers, TheEldestChildSucceeds) {
    Scene scene = court({{"dynasties.succession_wars", "0"}});
    const std::vector<CommanderId> children = leave_children(scene, {20, 31, 25});
    EXPECT_EQ(scene.realm(west).ruler->heir, children[1]);
    const Event crowning = scene.until("ruler_crowned", 31);
    EXPECT_EQ(crowning.cause, scene.last("ruler_died").id);
    EXPECT_EQ(scene.realm(west).ruler->commander, children[1]);
    EXPECT_EQ(scene.holding(west_capital).lord, children[1]);
}

TEST(Rulers, ALordIsCrownedWhenTheLineFails) {
    Scene scene = court({{"dynasties.succession_wars", "0"}});
    const std::string old_house = scene.realm(west).ruler->house;
    const std::set lords{scene.holding(west_fort).lord, scene.holding(west_keep).lord, scene.holding(west_tower).lord};
    leave_children(scene, {});
    EXPECT_THAT(scene.until("ruler_crowned", 31).text, HasSubstr("House " + old_house + " has failed"));
    EXPECT_TRUE(lords.contains(scene.realm(west).ruler->commander));
}

TEST(Rulers, ARivalSplitsTheRealmAndTheWinnerReunitesIt) {
    Scene scene = court({{"dynasties.succession_wars", "100"}});
    const CommanderId rival = leave_children(scene, {30, 28})[1];
    const Event rising = scene.until("succession_war", 31);
    const NationId rebels = rising.actor;
    EXPECT_EQ(scene.realm(rebels).ruler->commander, rival);
    EXPECT_EQ(scene.relation(west, rebels).war_name, "the War of the Westburg Succession");
    EXPECT_EQ(scene.last("war_declared").cause, rising.id);

    scene.edit([&](war::State& state) {
        war::RelationState& war = state.relations[war::relation_index(west, rebels)];
        war.lower.weariness = war.higher.weariness = 1000;
        war.higher.gains = 500;
    });
    EXPECT_EQ(scene.until("peace_made", 31).outcome, "reunion");
    EXPECT_FALSE(scene.realm(rebels).alive);
    EXPECT_EQ(scene.realm(west).ruler->commander, rival);
    EXPECT_EQ(scene.realm(west).seats, 4);
}

TEST(Rulers, APlayersRealmIsNeverSplitByASuccession) {
    Scene scene({{"dynasties.enabled", "1"}, {"dynasties.succession_wars", "100"}});
    leave_children(scene, {30, 28});
    scene.until("ruler_crowned", 31);
    EXPECT_EQ(scene.count("succession_war"), 0);
}

int score_of(const Event& declaration, std::string_view term) {
    const auto found = std::find_if(declaration.terms.begin(), declaration.terms.end(),
                                    [&](ScoreTerm one) { return one.name == term; });
    return found == declaration.terms.end() ? 0 : found->score;
}

TEST(Rulers, TemperMarriageAndWrongsWeighOnWar) {
    const auto declare = [](const std::function<void(war::State&)>& change) {
        Scene scene(Values{{"dynasties.enabled", "1"}});
        scene.edit([](war::State& state) { state.commanders[state.realms[west].reign.ruler].traits = {Trait::swift}; });
        scene.edit(change);
        scene.declare_war();
        return scene.last("war_declared");
    };
    const auto with_trait = [&](Trait trait) {
        return declare([=](war::State& state) { state.commanders[state.realms[west].reign.ruler].traits = {trait}; });
    };
    const Event usual = with_trait(Trait::swift);
    EXPECT_GT(score_of(with_trait(Trait::bold), "ambition"), score_of(usual, "ambition"));
    EXPECT_LT(score_of(with_trait(Trait::cautious), "fear"), score_of(usual, "fear"));

    const Event against_kin = declare([](war::State& state) {
        const CommanderId bride = state.realms[east].reign.ruler;
        state.commanders[bride].spouse = state.realms[west].reign.ruler;
        state.relations[war::relation_index(west, east)].marriage = bride;
    });
    EXPECT_LT(score_of(against_kin, "kinship"), -50);

    const Event wronged = declare([](war::State& state) {
        state.relations[war::relation_index(west, east)].lower.wrong = {war::Motive::robbery, 70, no_id,
                                                                        "over some salt", "Salt War"};
    });
    EXPECT_EQ(wronged.reason, "robbery");
    EXPECT_THAT(wronged.text, testing::AllOf(HasSubstr("over some salt"), testing::EndsWith("the Salt War.")));
}

TEST(Lords, RiseUnderALeaderWithAGrievance) {
    Scene scene = court({{"dynasties.rebellions", "1000"}});
    const CommanderId lord = scene.holding(west_tower).lord;
    scene.edit([&](war::State& state) {
        for (war::CommanderState& person : state.commanders) person.dies = 50 * days_per_year;
        state.commanders[state.realms[west].reign.ruler].traits = {Trait::cruel, Trait::greedy};
        state.commanders[lord].traits = {Trait::bold};
        state.commanders[lord].loyalty = 0;
    });
    const Event rising = scene.until("nation_split", 2 * days_per_year);
    EXPECT_EQ(rising.commander, lord);
    EXPECT_EQ(rising.reason, "cruelty");
    EXPECT_EQ(scene.holding(west_tower).nation, rising.actor);
    EXPECT_EQ(scene.relation(west, rising.actor).reason, "rebellion");
}

TEST(Lords, LeadTheArmies) {
    Scene scene = court();
    scene.until("army_raised", 31);
    EXPECT_NE(scene.campaign.commander(scene.last("army_raised").commander)->seat, no_id);
}

TEST(Arms, KeepTheRuleOfTincture) {
    const auto is_metal = [](Tincture tincture) { return tincture == Tincture::gold || tincture == Tincture::silver; };
    Random random(1, "arms");
    std::set<std::string> blazons;
    for (int trial = 0; trial < 5000; ++trial) {
        const Arms arms = war::invent_arms(random);
        const Tincture ground = arms.charges_on_ordinary ? arms.ordinary_tincture : arms.field;
        ASSERT_TRUE(arms.ordinary == Ordinary::none || is_metal(arms.ordinary_tincture) != is_metal(arms.field))
            << arms.blazon;
        ASSERT_TRUE(arms.charge == Charge::none || is_metal(arms.charge_tincture) != is_metal(ground)) << arms.blazon;
        blazons.insert(arms.blazon);
    }
    // More than found_house() remembers, or it could never find free ones.
    EXPECT_GT(blazons.size(), 1500U);
    EXPECT_TRUE(blazons.contains("Gules, a fess or"));
    EXPECT_TRUE(blazons.contains("Azure, three mullets argent"));
}

}  // namespace
}  // namespace realmgen::test
