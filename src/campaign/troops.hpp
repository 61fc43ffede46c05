// Sums of troops.
#pragma once

#include <array>
#include <string>

#include "base/integer_math.hpp"
#include "base/text.hpp"
#include "realmgen/forces.hpp"

namespace realmgen {

/// Of each kind, in one army or garrison. It keeps every sum within an int.
inline constexpr int max_troops = 1'000'000;

inline constexpr std::array troop_kinds{&Troops::foot, &Troops::archers, &Troops::horse};

/// Rounded down.
constexpr Troops part_of(Troops troops, std::int64_t part, std::int64_t whole) {
    return {scale(troops.foot, part, whole), scale(troops.archers, part, whole), scale(troops.horse, part, whole)};
}

/// Rounded up, so that even a handful dwindles.
constexpr Troops percent_of(Troops troops, int percent) { return troops - part_of(troops, 100 - percent, 100); }

/// Exactly so many, of all kinds alike. There must be that many.
constexpr Troops some_of(Troops troops, int count) {
    Troops some;
    int left = troops.total();
    for (const auto kind : {&Troops::horse, &Troops::archers, &Troops::foot}) {
        some.*kind = left == 0 ? 0 : scale(count, troops.*kind, left);
        left -= troops.*kind;
        count -= some.*kind;
    }
    return some;
}

constexpr bool is_between(Troops troops, int least, int most) {
    for (const auto kind : troop_kinds) {
        if (troops.*kind < least || troops.*kind > most) return false;
    }
    return true;
}

/// As a chronicler would count: "1,200".
inline std::string roughly(std::int64_t count) {
    const int step = count < 100 ? 1 : count < 995 ? 10 : 100;
    std::string digits = concat((count + step / 2) / step * step);
    for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
    return digits;
}

inline std::string men(int count) { return count == 1 ? "one man" : roughly(count) + " men"; }

}  // namespace realmgen
