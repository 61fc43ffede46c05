// The wars of a history, from the causes of its events.
#pragma once

#include <span>
#include <string_view>

#include "realmgen/events.hpp"

namespace realmgen {

/// For each event, the id of the declaration that began the war of which it is a part, or no_id.
std::vector<EventId> wars_of(std::span<const Event> events);

/// The name that a declaration ends in, with no article or full stop. Empty if it has none, as when an ally joins.
std::string_view war_name_in(const Event& declaration);

}  // namespace realmgen
