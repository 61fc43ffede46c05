// What a campaign remembers, and what a save keeps of it.
#include <gmock/gmock.h>

#include "campaign/generated/fields.hpp"
#include "core/campaign/scene.hpp"
#include "save/campaign_save.hpp"
#include "save/world_save.hpp"
#include "world/field_codec.hpp"

namespace realmgen::test {
namespace {

Bytes bytes_of_history(const History& history) {
    Bytes bytes;
    FieldWriter(bytes).write(history);
    return bytes;
}

std::vector<NationId> present_holders(const Campaign& campaign) {
    std::vector<NationId> nations;
    for (const Holding& holding : campaign.holdings()) nations.push_back(holding.nation);
    return nations;
}

Campaign restless_campaign() {
    return *Campaign::start(*generate(recipe_of("highlands", 18, {128, 128}, {{"settlements.castles", "24"}})),
                            {{"diplomacy.war_threshold", "10"}, {"diplomacy.overstretched", "120"}});
}

TEST(History, HasTheNotableEventsThePowerAndEveryHolderOfEachDay) {
    Campaign campaign = restless_campaign();
    std::vector<Event> notable;
    std::vector<std::vector<NationId>> holders;
    std::vector<std::vector<Realm>> realms;
    for (int day = 0; day < 1500; ++day) {
        realms.push_back(campaign.realms());
        for (const int hours : {hours_per_day - 1, 1}) {
            for (const Event& event : campaign.step(hours)) {
                if (event.notable) notable.push_back(event);
            }
            if (hours > 1) holders.push_back(present_holders(campaign));
        }
    }
    realms.push_back(campaign.realms());
    const History history = reloaded(campaign).history();
    EXPECT_EQ(history.first_day, 0);
    EXPECT_EQ(bytes_of_history({0, history.events, {}, {}}), bytes_of_history({0, notable, {}, {}}));
    ASSERT_GT(history.transfers.size(), 10U);
    for (int day = 0; day < count_of(holders); ++day) ASSERT_EQ(campaign.owners_on(day), holders[day]) << day;
    ASSERT_GE(history.power.size(), 51U * 3);
    for (const PowerSample& sample : history.power) {
        const Realm& then = realms.at(sample.day).at(sample.nation);
        EXPECT_EQ(std::tuple(sample.day % 30, sample.settlements, sample.troops, sample.treasury),
                  std::tuple(0, then.settlements, then.troops, then.treasury));
    }
}

TEST(History, IsTheSameAcrossSavesAndACopyKeepsItsOwn) {
    Campaign whole = restless_campaign();
    Campaign pieces = whole;
    whole.step(2000 * hours_per_day);
    EXPECT_TRUE(pieces.history().events.empty());
    for (int piece = 0; piece < 16; ++piece) {
        pieces.step(125 * hours_per_day);
        pieces = reloaded(pieces);
    }
    EXPECT_EQ(save(pieces), save(whole));
}

TEST(History, OfADefaultCenturyFitsInAMegabyte) {
    Campaign campaign = *Campaign::start(*generate({.seed = "Hiwa"}));
    campaign.step(100 * days_per_year * hours_per_day);
    EXPECT_GT(campaign.history().events.size(), 1000U);
    EXPECT_LT(save(campaign).size() - save(campaign.world()).size(), 1'000'000U);
}

TEST(History, ThatNamesWhatIsNotThereIsRefused) {
    Scene scene;
    scene.hand_over(east_fort, west);
    const auto refusal_with = [&](void (*change)(History&)) {
        History history = scene.campaign.history();
        change(history);
        const Bytes chunk = campaign_chunk(CampaignAccess::state(scene.campaign), history);
        return load_campaign(save_with(data_of(scene.campaign.world()), {}, chunk)).error().message;
    };
    EXPECT_EQ(refusal_with([](History& /*history*/) {}), "");
    for (const auto change : std::initializer_list<void (*)(History&)>{
             [](History& history) { history.first_day = 1; }, [](History& history) { history.events[0].actor = 3; },
             [](History& history) {
                 history.events[0].at = Point{96, 0};
             },
             [](History& history) { history.events[0].commander = 99; },
             [](History& history) { history.events[0].text = "\xFF"; },
             [](History& history) { history.power[0].nation = no_id; },
             [](History& history) { history.transfers[0].day = 1; },
             [](History& history) { history.transfers[0].settlement = 11; }})
        EXPECT_THAT(refusal_with(change), testing::HasSubstr("its history has"));
}

TEST(History, ASentenceOfVeryLongNamesStillLoads) {
    Scene scene({}, [](WorldData& world) {
        for (Nation& nation : world.nations) {
            while (nation.name.size() < 4000) nation.name += "é";
        }
    });
    scene.declare_war();
    EXPECT_TRUE(scene.last("war_declared").text.starts_with(reloaded(scene.campaign).history().events.at(0).text));
}

}  // namespace
}  // namespace realmgen::test
