// How long the lists in a campaign's save may be, as world/limits.hpp says for a world's.
#pragma once

#include "campaign/map_change.hpp"
#include "campaign/state.hpp"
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

}  // namespace realmgen::war
