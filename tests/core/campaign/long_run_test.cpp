// Years of AI against AI, watched through the public API alone.
#include <gtest/gtest.h>

#include <map>
#include <set>

#include "scene.hpp"

namespace realmgen::test {
namespace {

class Observer {
public:
    explicit Observer(const Campaign& campaign) : campaign_(campaign), world_(campaign.world()) {}

    void after_an_hour(const std::vector<Event>& events) {
        for (const Event& event : events) hear(event);
        for (const Army& army : campaign_.armies()) watch(army);
        if (campaign_.elapsed_hours() % hours_per_day != 0) return;
        check_realms();
        check_holdings();
        check_missions();
    }

    int heard(std::string_view type) { return heard_[type]; }

private:
    struct Trail {
        Army army;
        int moved = 0;  ///< The last day on which it moved, or had a reason not to.
    };

    void hear(const Event& event) {
        ++heard_[event.type];
        EXPECT_TRUE(event.text.ends_with('.')) << event.text;
        const std::pair<int, int> pair = std::minmax(event.actor, event.target);
        if (event.type == "peace_made") truces_[pair] = event.truce_until.value();
        if (event.type == "war_declared") {
            EXPECT_GE(event.day, truces_[pair]) << event.text;
        }
        // A nation that rises again is not bound by what it once swore.
        if (event.type == "nation_fell") {
            std::erase_if(truces_, [&](const auto& truce) {
                return truce.first.first == event.actor || truce.first.second == event.actor;
            });
        }
        hear_of_missions_and_sieges(event);
    }

    void hear_of_missions_and_sieges(const Event& event) {
        if (event.type == "mission_started") {
            EXPECT_TRUE(missions_.emplace(event.army, event).second) << event.text;
        } else if (event.type == "mission_completed" || event.type == "mission_failed") {
            EXPECT_EQ(missions_[event.army].mission, event.mission) << event.text;
            EXPECT_EQ(event.reason.empty(), event.type == "mission_completed") << event.text;
            missions_.erase(event.army);
        } else if (event.type == "siege_started") {
            EXPECT_TRUE(sieges_.emplace(event.settlement, event.day).second) << event.text;
        } else if (event.type == "siege_ended") {
            EXPECT_EQ(sieges_.erase(event.settlement), 1U) << event.text;
        }
    }

    void watch(const Army& army) {
        Trail& trail = trails_.try_emplace(army.id, Trail{army, campaign_.day()}).first->second;
        const bool marching = army.next != army.at;
        ASSERT_TRUE(world_.tile(army.at).value().walkable && world_.tile(army.next).value().walkable);
        ASSERT_LE(manhattan_distance(army.at, trail.army.at), 1);
        ASSERT_LE(manhattan_distance(army.at, army.next), 1);
        ASSERT_TRUE(army.progress >= 0 && army.progress < (marching ? 1000 : 1)) << army.progress;
        if (army.at != trail.army.at || (!marching && army.mission != Mission::none)) trail.moved = campaign_.day();
        ASSERT_LE(campaign_.day() - trail.moved, 15) << "army " << army.id << " is stuck";
        trail.army = army;
    }

    void check_realms() const {
        const std::vector<Realm> realms = campaign_.realms();
        const std::vector<Holding> holdings = campaign_.holdings();
        for (NationId id = 0; id < count_of(realms); ++id) {
            const Realm& realm = realms[id];
            const auto rules_itself = [id](const Holding& held) { return held.nation == id && held.liege == no_id; };
            EXPECT_EQ(std::count_if(holdings.begin(), holdings.end(), rules_itself), realm.alive ? 1 : 0);
            EXPECT_TRUE(realm.alive ? rules_itself(holdings.at(realm.capital)) : realm.troops == 0) << realm.name;
            EXPECT_GE(realm.treasury, 0);
        }
    }

    void check_holdings() const {
        const std::vector<Holding> holdings = campaign_.holdings();
        for (SettlementId id = 0; id < count_of(holdings); ++id) {
            const Settlement& place = world_.settlements()[id];
            const Holding& holding = holdings[id];
            EXPECT_EQ(holding.besieger != no_id, sieges_.contains(id)) << place.name;
            if (is_seat(place)) continue;
            EXPECT_EQ(holding.nation, holdings[place.liege.value()].nation) << place.name;
        }
        for (const auto& [seat, began] : sieges_) EXPECT_LT(campaign_.day() - began, days_per_year);
    }

    void check_missions() const {
        int busy = 0;
        for (const Army& army : campaign_.armies()) {
            EXPECT_EQ(army.mission != Mission::none, missions_.contains(army.id));
            busy += army.mission != Mission::none ? 1 : 0;
        }
        EXPECT_EQ(busy, count_of(missions_)) << "an army is gone, but its mission never ended";
        for (const auto& [army, start] : missions_)
            EXPECT_LT(campaign_.day() - start.day, 2 * days_per_year) << start.text;
    }

    const Campaign& campaign_;
    const World& world_;
    std::map<std::string_view, int> heard_;
    std::map<ArmyId, Trail> trails_;
    std::map<ArmyId, Event> missions_;
    std::map<SettlementId, int> sieges_;
    std::map<std::pair<int, int>, int> truces_;
};

Campaign campaign_on(const Preset& preset, int seed) {
    return *Campaign::start(*generate(recipe_of(std::string(preset.name), seed, {176, 176})));
}

TEST(LongRuns, KeepTheInvariantsEveryDayOnEveryPreset) {
    int seed = 0;
    for (const Preset& preset : presets()) {
        SCOPED_TRACE(preset.name);
        Campaign campaign = campaign_on(preset, ++seed);
        Observer observer(campaign);
        while (campaign.day() < 12 * days_per_year && !HasFailure()) {
            observer.after_an_hour(campaign.step());
            // Only this one can see the ledger of troops and gold.
            if (campaign.elapsed_hours() % hours_per_day != 0) continue;
            ASSERT_EQ(broken_invariant(campaign), "") << "day " << campaign.day();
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
