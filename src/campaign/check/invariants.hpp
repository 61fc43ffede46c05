// What holds between any two steps of a campaign. A state from a save must pass before it is used.
#pragma once

#include "campaign/state.hpp"
#include "campaign/theatre.hpp"

namespace realmgen::war {

/// Whether nations, lieges and regions hang together well enough to play on.
Status check_playable(const WorldData& world);

Status check_invariants(const Theatre& theatre, const State& state);

/// The part of that for people, houses, goods and causes. It relies on the rest.
Status check_society(const Theatre& theatre, const State& state);
/// The same for parties, contracts and troop types.
Status check_parties(const Theatre& theatre, const State& state);

}  // namespace realmgen::war
