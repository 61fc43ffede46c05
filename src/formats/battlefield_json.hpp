// A battlefield as JSON. docs/formats.md describes the shape.
#pragma once

#include <array>
#include <iosfwd>
#include <string_view>

#include "realmgen/battlefield.hpp"

namespace realmgen {

constexpr auto value_names(Side /*side*/) { return std::array<std::string_view, 4>{"north", "east", "south", "west"}; }
constexpr auto value_names(Engagement /*engagement*/) {
    return std::array<std::string_view, 4>{"open", "ambush", "siege", "boarding"};
}

void write_battlefield_json(std::ostream& out, const Battlefield& field);

}  // namespace realmgen
