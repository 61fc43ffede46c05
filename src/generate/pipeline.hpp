// The stages of generation, in order.
#pragma once

#include <span>
#include <string_view>

#include "base/status.hpp"
#include "generate/draft.hpp"

namespace realmgen {

struct Stage {
    std::string_view name;
    Status (*run)(WorldDraft&);
};

/// The last is only for a recipe that has terrain types of its own.
std::span<const Stage> stages(const Recipe& recipe);

/// An empty world of the recipe's size. `recording` may be null.
Result<WorldDraft> start_draft(const Recipe& recipe, Recording* recording);

}  // namespace realmgen
