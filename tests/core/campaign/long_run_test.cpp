// Years of AI against AI, watched through the public API alone.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "observer.hpp"
#include "scene.hpp"

namespace realmgen::test {
namespace {

/// What holds of the AI with the usual settings, beyond what an Observer asks of any campaign.
class Pacer {
public:
    void after_an_hour(const Campaign& campaign) {
        for (const Army& army : campaign.armies()) {
            Trail& trail = trails_.try_emplace(army.id, Trail{army.at, campaign.day()}).first->second;
            ASSERT_LE(manhattan_distance(army.at, trail.at), 1);
            if (army.at != trail.at || (army.next == army.at && army.mission != Mission::none))
                trail = {army.at, campaign.day()};
            ASSERT_LE(campaign.day() - trail.moved, 15) << "army " << army.id << " is stuck";
        }
    }

    static void after_a_day(const Campaign& campaign, const Observer& observer) {
        for (const auto& [army, start] : observer.missions())
            EXPECT_LT(campaign.day() - start.day, 2 * days_per_year) << start.text;
        const std::vector<Holding> holdings = campaign.holdings();
        for (SettlementId id = 0; id < count_of(holdings); ++id) {
            const Settlement& place = campaign.world().settlements()[id];
            EXPECT_TRUE(place.kind != SettlementKind::village || holdings[id].liege == place.liege) << place.name;
        }
    }

private:
    struct Trail {
        Point at;
        int moved = 0;  ///< The last day on which it moved, or had a reason not to.
    };

    std::map<ArmyId, Trail> trails_;
};

Campaign campaign_on(const Preset& preset, int seed) {
    return *Campaign::start(*generate(recipe_of(std::string(preset.name), seed, {176, 176})));
}

TEST(LongRuns, KeepTheInvariantsEveryDayOnEveryPreset) {
    int seed = 0;
    for (const Preset& preset : presets()) {
        SCOPED_TRACE(preset.name);
        Campaign campaign = campaign_on(preset, ++seed);
        Observer observer;
        Pacer pacer;
        while (campaign.day() < 12 * days_per_year && !HasFailure()) {
            observer.hear(campaign.step());
            pacer.after_an_hour(campaign);
            if (campaign.elapsed_hours() % hours_per_day != 0) continue;
            observer.look_at(campaign);
            Pacer::after_a_day(campaign, observer);
            ASSERT_EQ(observer.problem() + broken_invariant(campaign), "") << "day " << campaign.day();
        }
        for (const char* type : {"war_declared", "peace_made", "mission_completed", "mission_failed"})
            EXPECT_GT(observer.heard(type), 0) << type;
    }
}

TEST(Saves, FourHundredDaysThenSixHundredEqualAThousand) {
    for (const Preset& preset : presets()) {
        Campaign whole = campaign_on(preset, 7);
        Campaign parted = whole;
        std::string told = text_of(parted.step(400 * hours_per_day));
        parted = reloaded(parted);
        EXPECT_NE(parted.hash(), whole.hash());
        told += text_of(parted.step(600 * hours_per_day));
        EXPECT_EQ(text_of(whole.step(1000 * hours_per_day)), told) << preset.name;
        EXPECT_EQ(parted.hash(), whole.hash()) << preset.name;
    }
}

TEST(Saves, APendingBattleWaitsInTheSaveAndChangesNoHistory) {
    const int end = 10 * days_per_year * hours_per_day;
    for (const Preset& preset : presets()) {
        Campaign whole = campaign_on(preset, 8);
        Campaign parted = whole;
        whole.step(end);
        ASSERT_TRUE(parted.order({.kind = OrderKind::claim_battles}));
        parted.step(end);
        ASSERT_TRUE(parted.pending_battle()) << preset.name;
        parted = reloaded(parted);
        ASSERT_TRUE(parted.pending_battle());
        ASSERT_TRUE(parted.order({.kind = OrderKind::release_battles}));
        ASSERT_TRUE(parted.order({.kind = OrderKind::resolve_battle}));
        parted.step(end - parted.elapsed_hours());
        EXPECT_EQ(parted.hash(), whole.hash()) << preset.name;
    }
}

}  // namespace
}  // namespace realmgen::test
