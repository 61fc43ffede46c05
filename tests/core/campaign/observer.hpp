// Watches a campaign through the public API, and holds what it is told against what it sees.
// It needs only the core, so that the sweep can use it too.
#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "campaign/event_words.hpp"
#include "realmgen/campaign.hpp"
#include "world/world_data.hpp"

namespace realmgen::test {

/// All that it asks holds under any settings and orders.
class Observer {
public:
    /// Every event since the campaign's start must come through here.
    void hear(const std::vector<Event>& events) {
        for (const Event& event : events) {
            ++heard_[event.type];
            expect(event.text.ends_with('.') && is_utf8(event.text), "an event is no sentence", event.text);
            for (const std::string_view word : {event.type, event.reason, event.outcome})
                expect(war::lasting_word(word) == word, "a save would lose a word", word);
            hear_of_causes(event);
            hear_of_wars(event);
            hear_of_missions_and_sieges(event);
        }
    }

    void look_at(const Campaign& campaign) {
        const std::vector<Holding> holdings = campaign.holdings();
        look_at_realms(campaign, holdings);
        look_at_holdings(campaign, holdings);
        int busy = 0;
        for (const Army& army : campaign.armies()) {
            look_at_army(campaign.world(), army);
            busy += army.mission != Mission::none ? 1 : 0;
        }
        expect(busy == count_of(missions_), "an army is gone, but its mission never ended");
    }

    /// The first that was found, or nothing.
    const std::string& problem() const { return problem_; }
    int heard(std::string_view type) const { return heard_.contains(type) ? heard_.at(type) : 0; }
    /// The event that began each mission that is under way.
    const std::map<ArmyId, Event>& missions() const { return missions_; }

private:
    void expect(bool holds, std::string_view problem, std::string_view detail = {}) {
        if (!holds && problem_.empty()) problem_ = concat(problem, ": ", detail);
    }

    void hear_of_causes(const Event& event) {
        expect(event.cause == no_id || notable_.contains(event.cause), "the history lacks a cause", event.text);
        if (event.type == "battle_pending") return;
        expect(event.id > std::exchange(last_id_, event.id), "an event is out of turn", event.text);
        if (event.notable) notable_.insert(event.id);
    }

    void hear_of_wars(const Event& event) {
        const std::pair<int, int> pair = std::minmax(event.actor, event.target);
        if (event.type == "peace_made") truces_[pair] = event.truce_until.value_or(INT32_MAX);
        if (event.type == "war_declared") expect(event.day >= truces_[pair], "a truce is broken", event.text);
        // A nation that rises again is not bound by what it once swore.
        if (event.type != "nation_fell") return;
        std::erase_if(truces_, [&](const auto& truce) {
            return truce.first.first == event.actor || truce.first.second == event.actor;
        });
    }

    void hear_of_missions_and_sieges(const Event& event) {
        if (event.type == "mission_started") {
            expect(missions_.emplace(event.army, event).second, "an army has two missions", event.text);
        } else if (event.type == "mission_completed" || event.type == "mission_failed") {
            expect(missions_[event.army].mission == event.mission, "a mission ends that never began", event.text);
            expect(event.reason.empty() == (event.type == "mission_completed"), "a wrong reason", event.text);
            missions_.erase(event.army);
        } else if (event.type == "siege_started") {
            expect(sieges_.emplace(event.settlement, event.day).second, "a seat has two sieges", event.text);
        } else if (event.type == "siege_ended") {
            expect(sieges_.erase(event.settlement) == 1, "a siege ends that never began", event.text);
        }
    }

    void look_at_realms(const Campaign& campaign, const std::vector<Holding>& holdings) {
        const std::vector<Realm> realms = campaign.realms();
        std::vector<int> capitals(realms.size());
        for (SettlementId id = 0; id < count_of(holdings); ++id)
            capitals[holdings[id].nation] +=
                holdings[id].liege == no_id && !is_ruin(campaign.world().settlements()[id]) ? 1 : 0;
        for (NationId id = 0; id < count_of(realms); ++id) {
            const Realm& realm = realms[id];
            const bool ruled =
                realm.alive && holdings[realm.capital].nation == id && holdings[realm.capital].liege == no_id;
            expect(capitals[id] == (realm.alive ? 1 : 0) && ruled == realm.alive, "a wrong capital", realm.name);
            expect(realm.alive || realm.troops == 0, "a fallen nation has troops", realm.name);
            expect(realm.treasury >= 0, "a nation is in debt", realm.name);
        }
    }

    void look_at_holdings(const Campaign& campaign, const std::vector<Holding>& holdings) {
        const std::span<const Settlement> places = campaign.world().settlements();
        for (SettlementId id = 0; id < count_of(holdings); ++id) {
            const Holding& holding = holdings[id];
            expect((holding.besieger != no_id) == sieges_.contains(id), "a siege is untold", places[id].name);
            expect(places[id].kind != SettlementKind::village || holding.nation == holdings[holding.liege].nation,
                   "a village has left its liege", places[id].name);
        }
        for (const auto& [seat, began] : sieges_)
            expect(campaign.day() - began < days_per_year, "a siege has lasted a year", places[seat].name);
    }

    void look_at_army(const World& world, const Army& army) {
        const auto walkable = [&](Point at) { return world.tile(at).value_or(Tile{}).walkable; };
        expect(walkable(army.at) && walkable(army.next) && manhattan_distance(army.at, army.next) <= 1,
               "an army is off any way");
        expect(army.progress >= 0 && army.progress < (army.next != army.at ? 1000 : 1), "a step is out of range");
        expect((army.mission != Mission::none) == missions_.contains(army.id), "a mission is untold");
    }

    std::string problem_;
    EventId last_id_ = no_id;
    std::set<EventId> notable_;
    std::map<std::string_view, int> heard_;
    std::map<ArmyId, Event> missions_;
    std::map<SettlementId, int> sieges_;
    std::map<std::pair<int, int>, int> truces_;
};

}  // namespace realmgen::test
