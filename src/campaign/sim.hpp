// What every phase, order and AI routine works on, with the questions that they all ask.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "campaign/roster.hpp"
#include "campaign/state.hpp"
#include "campaign/theatre.hpp"
#include "campaign/troops.hpp"

namespace realmgen::war {

/// Null if there is no such army, or it is gone.
template <class AnyState>
auto* find_army(AnyState& state, ArmyId id) {
    const auto found =
        std::partition_point(state.armies.begin(), state.armies.end(), [id](const Army& a) { return a.id < id; });
    return found != state.armies.end() && found->id == id && !found->gone ? &*found : nullptr;
}

/// Fills in the event that was just told. Use it at once.
class Telling {
public:
    explicit Telling(Event& event) : event_(event) {}

    Telling& by(const Army& army);
    Telling& by(NationId nation);
    Telling& against(NationId nation);
    Telling& at(Point tile);
    Telling& about(SettlementId settlement, Point tile);
    Telling& notable(bool worth_telling = true);
    Event* operator->() { return &event_; }

private:
    Event& event_;
};

struct Sim {
    const Theatre& theatre;
    Router& router;
    State& state;
    std::vector<Event>& events;
    const WorldData& world = theatre.world;
    const Rules& rules = state.rules;
    Roster roster{state};
    std::vector<Transfer> transfers{};  ///< For the history.

    int day() const { return state.hour / hours_per_day; }
    bool is_winter() const { return day() % days_per_year >= days_per_year - rules.winter_days; }

    /// A fresh stream. The state keeps only a counter.
    Random random() { return {state.draws++, {}}; }
    bool chance(int percent) { return random().chance(percent); }

    int realm_count() const { return count_of(state.realms); }
    RealmState& realm(NationId id) const { return state.realms[id]; }
    HoldingState& holding(SettlementId id) const { return state.holdings[id]; }
    const Settlement& place(SettlementId id) const { return world.settlements[id]; }
    ArmyState* army(ArmyId id) const { return find_army(state, id); }
    CommanderState& leader(const Army& army) const { return state.commanders[army.commander]; }
    bool has_trait(const Army& army, Trait trait) const;

    RelationState& relation(NationId one, NationId other) const { return state.relations[relation_index(one, other)]; }
    /// The part of `one` in its relation with `other`.
    Party& party(NationId one, NationId other) const {
        return one < other ? relation(one, other).lower : relation(one, other).higher;
    }
    bool stands(NationId one, NationId other, Stance stance) const {
        return one != other && one != no_id && other != no_id && relation(one, other).stance == stance;
    }
    bool at_war(NationId one, NationId other) const { return stands(one, other, Stance::war); }
    bool at_war(NationId nation) const;
    bool friends(NationId one, NationId other) const {
        return (one == other && one != no_id) || stands(one, other, Stance::alliance);
    }
    bool hostile(const ArmyState& army, NationId nation) const;
    bool hostile(const ArmyState& one, const ArmyState& other) const;
    /// A free army may fall on anyone. It is no enemy until it has.
    bool may_strike(const ArmyState& army, NationId nation) const {
        return army.nation == no_id || hostile(army, nation);
    }

    bool is_routed(const ArmyState& army) const { return state.hour < army.routed_until; }
    bool is_controlled(const Army& army) const {
        return army.controlled || (army.nation != no_id && realm(army.nation).controlled);
    }
    /// The friendly seat within whose walls the army stands, or no_id.
    SettlementId shelter_of(const ArmyState& army) const;
    bool is_shut_in(const ArmyState& army) const;
    /// no_id at sea.
    NationId owner(Point at) const;
    /// Its nation's treasury, or its own purse.
    std::int64_t& funds_of(ArmyState& army) const {
        return army.nation == no_id ? army.purse : realm(army.nation).treasury;
    }

    void add_troops(Troops& to, Troops added) const;
    void lose_troops(Troops& from, Troops lost) const;
    void earn(std::int64_t& funds, std::int64_t gold) const;
    void spend(std::int64_t& funds, std::int64_t gold) const;

    /// "Aldric (Wessen)", or "Aldric the bandit".
    std::string title_of(const Army& army) const;
    /// "at Orrin", "near Orrin".
    std::string whereabouts(Point at) const;

    template <class... Parts>
    Telling tell(std::string_view type, const Parts&... parts) {
        Event& event = events.emplace_back();
        event.day = day();
        event.type = type;
        event.text = concat(parts..., ".");
        return Telling(event);
    }
};

/// Moves as much of `gold` as there is, and returns that.
std::int64_t pay(std::int64_t& from, std::int64_t& to, std::int64_t gold);

}  // namespace realmgen::war
