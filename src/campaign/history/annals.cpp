#include "campaign/history/annals.hpp"

#include <algorithm>
#include <utility>

#include "base/errors.hpp"
#include "base/lists.hpp"
#include "campaign/check/ranges.hpp"
#include "campaign/people/people.hpp"

namespace realmgen::war {

Annals::Annals(const State& state) : first_day_(state.hour / hours_per_day) { sample_power(state); }

Annals::Annals(History history, PastMaps maps) : first_day_(history.first_day) {
    for (MapChange& change : maps.changes) add(std::move(change));
    for (Event& event : history.events) events_.add(std::move(event));
    for (const PowerSample& sample : history.power) power_.add(sample);
    for (const Transfer& transfer : history.transfers) transfers_.add(transfer);
}

void Annals::add(std::span<const Event> events, std::span<const Transfer> transfers) {
    for (const Event& event : events) {
        if (event.notable) events_.add(event);
    }
    for (const Transfer& transfer : transfers) transfers_.add(transfer);
}

void Annals::sample_power(const State& state) {
    const std::vector<Realm> realms = realms_of(state);
    for (NationId id = 0; id < count_of(realms); ++id) {
        const Realm& realm = realms[id];
        if (realm.alive) power_.add({state.hour / hours_per_day, id, realm.settlements, realm.troops, realm.treasury});
    }
}

std::vector<NationId> Annals::owners_on(const State& now, int day) const {
    std::vector<NationId> nations(now.holdings.size());
    std::transform(now.holdings.begin(), now.holdings.end(), nations.begin(),
                   [](const Holding& holding) { return holding.nation; });
    const std::vector<Transfer> transfers = transfers_.all();
    for (auto later = transfers.rbegin(); later != transfers.rend() && later->day > day; ++later)
        nations[later->settlement] = later->from;
    map_changes_.for_each([&](const MapChange& change) {
        if (change.day > day) nations.resize(std::clamp(change.settlements, 0, count_of(nations)));
    });
    return nations;
}

std::vector<Realm> realms_of(const State& state) {
    std::vector<Realm> realms(state.realms.begin(), state.realms.end());
    for (const Holding& holding : state.holdings) realms[holding.nation].troops += holding.garrison.total();
    for (const Army& army : state.armies) {
        if (army.nation != no_id) realms[army.nation].troops += army.troops.total();
    }
    for (NationId id = 0; id < count_of(realms); ++id) {
        const Reign& reign = state.realms[id].reign;
        if (reign.ruler == no_id) continue;
        const Commander& ruler = state.commanders[reign.ruler];
        realms[id].ruler = {ruler.name,
                            state.houses[ruler.house].name,
                            ruler.born,
                            reign.began,
                            std::string(ruler_title(realms[id], ruler)),
                            reign.ruler,
                            heir_of(state, id)};
    }
    return realms;
}

Status check_history(const History& history, const State& state, Extent map) {
    const int today = state.hour / hours_per_day;
    const auto all_hold = [&](const auto& list, auto holds) {
        int day = history.first_day;
        return all_of(list, [&](const auto& item) {
            return std::exchange(day, item.day) <= item.day && item.day <= today && holds(item);
        });
    };
    const auto is_sound_event = [&](const Event& event) {
        return is_utf8(event.text) && is_id_or_none(event.actor, state.realms) &&
               is_id_or_none(event.target, state.realms) && is_id_or_none(event.commander, state.commanders) &&
               is_id_or_none(event.other_commander, state.commanders) && event.id >= no_id &&
               event.id < std::max(state.next_event, 0) && event.cause >= no_id &&
               (event.cause < event.id || event.id == no_id) && is_id_or_none(event.settlement, state.holdings) &&
               event.army >= no_id && event.army < state.next_army && map.contains(event.at.value_or(Point{}));
    };
    const auto is_sound_sample = [&](const PowerSample& sample) {
        return is_id_in(sample.nation, state.realms) && sample.settlements >= 0 &&
               sample.settlements <= count_of(state.holdings);
    };
    const auto is_sound_transfer = [&](const Transfer& transfer) {
        return is_id_in(transfer.settlement, state.holdings) && is_id_in(transfer.from, state.realms) &&
               is_id_in(transfer.to, state.realms);
    };
    if (history.first_day >= 0 && history.first_day <= today && all_hold(history.events, is_sound_event) &&
        all_hold(history.power, is_sound_sample) && all_hold(history.transfers, is_sound_transfer))
        return {};
    return bad_input("its history has a text that is not UTF-8, or a day, an id or a tile that is out of range");
}

void refresh_working_memory(State& state) {
    for (ArmyState& army : state.armies) army.stride = {};
    for (CommanderState& person : state.commanders) set_traits(person, person.traits);
    for (NationId one = 0; one < count_of(state.realms); ++one) {
        RealmState& realm = state.realms[one];
        realm.foes = realm.allies = realm.held = {};
        for (NationId other = 0; other < count_of(state.realms); ++other) {
            const Stance stance = other == one ? Stance::peace : state.relations[relation_index(one, other)].stance;
            if (stance != Stance::peace) (stance == Stance::war ? realm.foes : realm.allies).push_back(other);
        }
    }
    state.holders.clear();
    for (HoldingState& holding : state.holdings) {
        holding.unsafe_until = 0;
        state.realms[holding.nation].held.push_back(count_of(state.holders));
        state.holders.push_back(static_cast<std::int16_t>(holding.nation));
    }
    for (const Traffic& route : state.traffic) note_danger(state, route);
}

void recall_attackers(const History& history, State& state) {
    for (const Event& event : history.events) {
        if (event.type != "war_declared" || std::min(event.actor, event.target) == no_id || event.actor == event.target)
            continue;
        RelationState& relation = state.relations[relation_index(event.actor, event.target)];
        if (relation.stance == Stance::war && relation.since == event.day) relation.attacker = event.actor;
    }
}

}  // namespace realmgen::war
