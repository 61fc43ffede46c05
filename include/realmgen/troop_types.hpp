// The kinds of soldiers that a campaign knows.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "realmgen/kinds.hpp"

namespace realmgen {

/// The members of Troops.
enum class TroopKind : std::uint8_t { foot, archers, horse };

/// A game replaces the table through the campaign's settings: see docs/troops.md.
struct TroopType {
    std::string name;
    TroopKind base = TroopKind::foot;                   ///< It counts and fights as this.
    int strength = 100;                                 ///< As a percentage of a plain soldier of its base.
    int wage = 0;                                       ///< In gold a month for 100 men, which is pence for one.
    int speed = 0;                                      ///< In movement cost a day. An army keeps to its slowest.
    SettlementKind hired_at = SettlementKind::village;  ///< The least of the places where a party finds it.
    std::vector<std::string> cultures{};                ///< Those that have it, such as "fjord". Empty for all.
    int min_standing = 0;                               ///< The least that a party needs there.
    int share = 0;                                      ///< The percentage of its base that nations raise as this.
};

}  // namespace realmgen
