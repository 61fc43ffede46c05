// Names that the typeface cannot draw.
#pragma once

#include <optional>
#include <string>

#include "realmgen/campaign.hpp"

namespace realmgen {

/// The first text that a picture could show and that has a character which the font lacks. `campaign` may be null.
std::optional<std::string> find_undrawable_name(const World& world, const Campaign* campaign);

}  // namespace realmgen
