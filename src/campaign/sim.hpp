// What every phase, order and AI routine works on, with the questions that they all ask.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "base/lists.hpp"
#include "base/random.hpp"
#include "campaign/ranks.hpp"
#include "campaign/roster.hpp"
#include "campaign/router.hpp"
#include "campaign/state.hpp"
#include "campaign/theatre.hpp"
#include "campaign/troops.hpp"

namespace realmgen::war {

/// Null if there is no such army, or it is gone.
template <class AnyState>
auto* find_army(AnyState& state, ArmyId id) {
    const auto found = first_failing(state.armies, [id](const Army& army) { return army.id < id; });
    return found != state.armies.end() && found->id == id && !found->gone ? &*found : nullptr;
}

/// Null if that army has never been a party.
template <class AnyState>
auto* find_party(AnyState& state, ArmyId id) {
    const auto found = first_failing(state.parties, [id](const PartyState& party) { return party.army < id; });
    return found != state.parties.end() && found->army == id ? &*found : nullptr;
}

struct Sim;

/// Fills in the event that was just told. Use it at once.
class Telling {
public:
    Telling(const Sim& sim, Event& event) : sim_(sim), event_(event) {}

    Telling& by(const Army& army);
    Telling& by(NationId nation);
    /// An event between two nations at war, with no nearer cause, comes of that war.
    Telling& against(NationId nation);
    Telling& at(Point tile);
    Telling& about(SettlementId settlement);
    Telling& about(SettlementId settlement, Point tile);
    Telling& naming(CommanderId commander, CommanderId other = no_id);
    /// no_id leaves the cause as it is.
    Telling& because(EventId cause);
    Telling& notable(bool worth_telling = true);
    /// For later events to name as their cause. One that the history will not keep passes on its own.
    EventId as_cause() const { return event_.notable ? event_.id : event_.cause; }
    Event* operator->() { return &event_; }

private:
    const Sim& sim_;
    Event& event_;
};

struct Sim {
    const Theatre& theatre;
    Router& router;
    Roster& roster;
    State& state;
    std::vector<Event>& events;
    const WorldData& world = theatre.world;
    const Rules& rules = state.rules;

    std::vector<Transfer> transfers{};  ///< For the history.
    EventId cause = no_id;              ///< Of whatever is told now. See Aftermath.
    bool has_vacancies = false;         ///< A ruler or a lord may be wanted. settle() sees to it.
    bool has_players = false;           ///< While the clock runs: the host controls some army or nation.

    int day() const { return state.hour / hours_per_day; }
    /// Negative in winter.
    int days_to_winter() const { return days_per_year - rules.winter_days - day() % days_per_year; }
    bool is_winter() const { return days_to_winter() <= 0; }

    /// A fresh stream. The state keeps only a counter.
    Random random() { return {state.draws++, {}}; }
    bool chance(int percent) { return random().chance(percent); }

    int realm_count() const { return count_of(state.realms); }
    RealmState& realm(NationId id) const { return state.realms[id]; }
    HoldingState& holding(SettlementId id) const { return state.holdings[id]; }
    NationId holder(SettlementId id) const { return state.holders[id]; }
    const Settlement& place(SettlementId id) const { return world.settlements[id]; }
    Theatre::Spot spot(SettlementId id) const { return theatre.spots[id]; }
    /// In order of id.
    std::vector<SettlementId> seats_held_by(NationId nation) const;
    ArmyState* army(ArmyId id) const {
        const int index = roster.index_of(id);
        return index < 0 || state.armies[index].gone ? nullptr : &state.armies[index];
    }
    /// The army must be a party.
    PartyState& party(const Army& army) const { return *find_party(state, army.id); }
    bool leads_a_party(CommanderId id) const;
    CommanderState& leader(const Army& army) const { return state.commanders[army.commander]; }
    CommanderState& person(CommanderId id) const { return state.commanders[id]; }
    bool is_alive(CommanderId id) const { return id != no_id && person(id).status != CommanderStatus::dead; }
    bool has_trait(CommanderId id, Trait trait) const {
        return id != no_id && (person(id).trait_bits >> static_cast<int>(trait) & 1) != 0;
    }
    bool has_trait(const Army& army, Trait trait) const { return has_trait(army.commander, trait); }
    /// With the traits of its present commander.
    Stride& stride_of(ArmyState& army) const {
        if (army.stride.commander != army.commander)
            army.stride = {0, army.commander, has_trait(army, Trait::swift), has_trait(army, Trait::inspiring)};
        return army.stride;
    }
    /// False if it has no ruler.
    bool ruler_is(NationId nation, Trait trait) const { return has_trait(realm(nation).reign.ruler, trait); }

    RelationState& relation(NationId one, NationId other) const { return state.relations[relation_index(one, other)]; }
    /// The part of `one` in its relation with `other`.
    RelationPart& part(NationId one, NationId other) const {
        return one < other ? relation(one, other).lower : relation(one, other).higher;
    }
    bool at_war(NationId one, NationId other) const { return one != no_id && is_listed(realm(one).foes, other); }
    bool at_war(NationId nation) const { return nation != no_id && !realm(nation).foes.empty(); }
    bool friends(NationId one, NationId other) const {
        return one != no_id && (one == other || is_listed(realm(one).allies, other));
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
    /// Calls visit(army) for each within `range` steps, in no fixed order. Caravans must be asked for.
    template <class Visit>
    void for_each_army_near(Point at, int range, Visit visit, Among among = Among::fighters) const {
        roster.for_each_near(at, range, among, [&](int index) {
            if (manhattan_distance(state.armies[index].at, at) <= range) visit(state.armies[index]);
        });
    }
    /// The friendly seat within whose walls the army stands, or no_id.
    SettlementId shelter_of(const ArmyState& army) const;
    bool is_shut_in(const ArmyState& army) const;
    /// no_id at sea.
    NationId owner(Point at) const;
    /// Its nation's treasury, or its own purse. A ruler's party has the treasury.
    std::int64_t& funds_of(ArmyState& army) const {
        const bool has_purse = army.nation == no_id || (army.party && party(army).realm != army.nation);
        return has_purse ? army.purse : realm(army.nation).treasury;
    }

    /// Plain ones.
    void add_troops(Ranks to, Troops added) const;
    /// Of all types alike.
    void lose_troops(Ranks from, Troops lost) const;
    /// Those with a negative count are lost.
    void change_troops(Ranks ranks, const Counts& change) const;
    void earn(std::int64_t& funds, std::int64_t gold) const;
    void spend(std::int64_t& funds, std::int64_t gold) const;
    /// Births if it is positive, and losses if it is negative.
    void change_population(Holding& holding, int people) const;
    /// What is made if it is positive, and what is used up if it is negative.
    void change_stock(int& stock, int loads) const;

    /// "Aldric (Wessen)", or "Aldric the bandit".
    std::string title_of(const Army& army) const;
    /// "at Orrin", "near Orrin".
    std::string whereabouts(Point at) const;

    template <class... Parts>
    Telling tell(std::string_view type, const Parts&... parts) {
        return record(type, concat(parts...));
    }

    /// In one of several wordings, where $1 stands for the first of `parts`, and so on.
    template <class... Parts>
    Telling tell_one_of(std::string_view type, std::initializer_list<std::string_view> wordings,
                        const Parts&... parts) {
        return record(type, one_of(wordings, {concat(parts)...}));
    }

    /// The choice follows from the number of the next event, so wording never moves a random draw.
    std::string one_of(std::initializer_list<std::string_view> wordings,
                       std::initializer_list<std::string> parts = {}) const;
    Telling record(std::string_view type, std::string sentence);
};

/// While it lives, all that is told has this cause.
class Aftermath {
public:
    Aftermath(Sim& sim, EventId cause) : sim_(sim), outer_(sim.cause) { sim.cause = cause == no_id ? outer_ : cause; }
    Aftermath(const Aftermath&) = delete;
    Aftermath& operator=(const Aftermath&) = delete;
    ~Aftermath() { sim_.cause = outer_; }

private:
    Sim& sim_;
    EventId outer_;
};

/// Those within `range` steps, in order of id. Caravans must be asked for.
std::vector<ArmyState*> armies_near(const Sim& sim, Point at, int range, Among among = Among::fighters);

constexpr bool is_caravan(const Army& army) { return army.role == Role::caravan; }
constexpr bool is_field_army(const Army& army) { return army.role == Role::army && army.nation != no_id; }

/// Bandits, a warband or a party.
constexpr bool is_irregular(const Army& army) { return army.party || (army.nation == no_id && !is_caravan(army)); }

/// Moves as much of `gold` as there is, and returns that.
std::int64_t pay(std::int64_t& from, std::int64_t& to, std::int64_t gold);

}  // namespace realmgen::war
