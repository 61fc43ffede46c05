// The names under which the game's own properties go into a format that has properties of ours too.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "realmgen/kinds.hpp"

namespace realmgen {

/// Godot takes only ASCII letters, digits and underscores in a name, and no digit first.
enum class NameRules : std::uint8_t { any_text, identifier };

/// One for each note, all different from each other and from the `reserved` words in any letter case. Those are in
/// lower case, parted by spaces. A key that would clash gets "game_" before it. In an identifier, a byte that is not
/// allowed is written as _x and two hex digits.
std::vector<std::string> note_names(std::span<const Property> notes, std::string_view reserved, NameRules rules);

}  // namespace realmgen
