// What one campaign with no player came to, as bench/interest.cpp measures it. It uses the public API alone.
#pragma once

#include <map>
#include <set>
#include <string_view>
#include <vector>

#include "realmgen/realmgen.hpp"

inline constexpr int early_years = 20;
inline constexpr int late_years = 5;
inline constexpr int story_years = 100;

/// After the early years.
struct Opening {
    std::set<std::string_view> types;
    bool late_war = false;
    int nations = 0;
    int seats = 0;
    int seats_changed = 0;
    /// The nations with the most seats, but for those that began as nomads. A tie counts for each.
    std::vector<realmgen::NationId> leaders;
};

struct Story {
    Opening opening;
    std::map<std::string_view, int> notable;  ///< By type.
    int sieges = 0;
    int sieges_given_up = 0;
    bool shuttles = false;      ///< An army has turned back from one siege five times in 180 days.
    bool pursuit_loop = false;  ///< An army has begun a pursuit three times in five days on one tile.
    bool has_nomads = false;
    int months_of_peace = 0;  ///< In which some nation was at peace.
    int months_in_pieces = 0;
};

/// Of the default world of that seed. A failure aborts with its message.
Story play(int seed);
