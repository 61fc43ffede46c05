// Who gets which of the places that were found.
#pragma once

#include <span>
#include <vector>

#include "base/function_ref.hpp"
#include "generate/draft.hpp"

namespace realmgen {

/// The story's settlements come first. One with a nation but no place takes the site nearest to that capital.
void cast_roles(WorldData& world, std::span<Settlement> added, std::span<const Point> sites,
                const std::vector<SettlementRule>& rules);

/// Which of the capitals' places suits nomads best.
using NomadChoice = FunctionRef<int(std::span<const Point>)>;

/// Gives each capital a nation. Those that are not pinned trade places, to suit nomads and to be near the story's
/// vassals.
void found_nations(WorldDraft& draft, NomadChoice best_for_nomads = {});

}  // namespace realmgen
