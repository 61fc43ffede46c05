// What the checks of a state have in common.
#pragma once

#include "base/errors.hpp"
#include "base/grid.hpp"
#include "base/lists.hpp"
#include "campaign/state.hpp"

namespace realmgen::war {

inline constexpr int most_points = 1000;

constexpr bool within(std::int64_t value, std::int64_t least, std::int64_t most) {
    return value >= least && value <= most;
}

template <class List, class Holds>
bool all(const List& list, Holds holds) {
    return all_of(list, holds);
}

/// Names the first of the list for which checker.is_sound(record, index) does not hold.
template <class Checker, class List, class IsSound>
Status check_each(const Checker& checker, std::string_view name, const List& list, IsSound is_sound) {
    for (int index = 0; index < count_of(list); ++index) {
        if (!(checker.*is_sound)(list[index], index))
            return bad_input(name, " number ", index, " is in an impossible state");
    }
    return {};
}

bool is_id_in(int id, const auto& table) { return within(id, 0, count_of(table) - 1); }
bool is_id_or_none(int id, const auto& table) { return id == no_id || is_id_in(id, table); }
constexpr bool is_day(int day) { return within(day, no_id, 2 * last_day); }

/// Whether what came in, less what went out, is what there is.
constexpr bool adds_up(std::int64_t in, std::int64_t out, std::int64_t held) {
    return within(in, 0, std::int64_t{1} << 60) && within(out, 0, in) && in - out == held;
}

}  // namespace realmgen::war
