// An audit of a world against every guarantee, by logic that the generator does not share.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "realmgen/world.hpp"

namespace realmgen {

struct Fault {
    std::string rule;     ///< The guarantee that is broken, such as "reachable".
    std::string message;  ///< A sentence that names what is wrong and where.
    std::optional<Point> at;
};

/// Empty for a sound world. At most 20 faults are listed for each rule.
std::vector<Fault> check_world(const World& world);

}  // namespace realmgen
