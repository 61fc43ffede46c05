// What recipes, campaigns, styles and flags are all made of.
#pragma once

#include <string>

namespace realmgen {

/// One value by its dotted key, and where the user wrote it.
struct WrittenEntry {
    std::string key;
    std::string value;
    std::string origin;  ///< Such as "story.toml:12" or "--size".
};

}  // namespace realmgen
