// What holds between any two steps of a campaign. A state from a save must pass before it is used.
#pragma once

#include "campaign/map_change.hpp"
#include "campaign/state.hpp"
#include "campaign/theatre.hpp"
#include "world/limits.hpp"

namespace realmgen::war {

constexpr int most_items(ListOf<RealmState> /*list*/) { return max_realms; }
constexpr int most_items(ListOf<RelationState> /*list*/) { return relation_index(0, max_realms); }
constexpr int most_items(ListOf<HoldingState> /*list*/) { return max_settlements; }
constexpr int most_items(ListOf<ArmyState> /*list*/) { return max_armies; }
constexpr int most_items(ListOf<PartyState> /*list*/) { return max_armies; }
constexpr int most_items(ListOf<Contract> /*list*/) { return 10 * max_settlements; }
constexpr int most_items(ListOf<Clash> /*list*/) { return 50'000; }
/// One for each edit, and one for each year's works.
constexpr int most_items(ListOf<MapChange> /*list*/) { return most_items(ListOf<Edit>{}) + last_day / days_per_year; }

/// Whether nations, lieges and regions hang together well enough to play on.
Status check_playable(const WorldData& world);

Status check_invariants(const Theatre& theatre, const State& state);

/// The part of that for people, houses, goods and causes. It relies on the rest.
Status check_society(const Theatre& theatre, const State& state);
/// The same for parties, contracts and troop types.
Status check_parties(const Theatre& theatre, const State& state);

}  // namespace realmgen::war
