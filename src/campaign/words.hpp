// Numbers, spans of time and lists, as a chronicler writes them.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "campaign/rules.hpp"
#include "campaign/troops.hpp"
#include "realmgen/campaign.hpp"

namespace realmgen::war {

/// "one seat", "three seats", "40 seats".
inline std::string so_many(int count, std::string_view noun) {
    constexpr std::array words{"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"};
    return concat(count >= 0 && count < count_of(words) ? words[count] : roughly(count), " ", noun,
                  count == 1 ? "" : "s");
}

/// In the largest unit of which there are at least two.
inline std::string span_of(int days) {
    if (days >= 2 * days_per_year) return so_many(days / days_per_year, "year");
    return days >= 2 * days_per_month ? so_many(days / days_per_month, "month") : so_many(days, "day");
}

/// "second", "13th".
inline std::string ordinal(int number) {
    constexpr std::array words{"first", "second",  "third",  "fourth", "fifth",
                               "sixth", "seventh", "eighth", "ninth",  "tenth"};
    if (number >= 1 && number <= count_of(words)) return words[number - 1];
    constexpr std::array endings{"th", "st", "nd", "rd"};
    const bool is_plain = number % 10 > 3 || number / 10 % 10 == 1 || number < 0;
    return concat(number, endings[is_plain ? 0 : number % 10]);
}

/// Only a first letter from a to z changes.
inline std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

/// "a, b and c". A long list ends in "and 5 more".
inline std::string listed(const std::vector<std::string>& items, std::size_t most = 4) {
    const std::size_t shown = items.size() > most ? most - 1 : items.size();
    std::string text;
    for (std::size_t at = 0; at < shown; ++at)
        text += concat(at == 0 ? "" : at + 1 == items.size() ? " and " : ", ", items[at]);
    return shown == items.size() ? text : concat(text, " and ", items.size() - shown, " more");
}

}  // namespace realmgen::war
