// What the land yields, and where it is carried.
#pragma once

#include <string>
#include <vector>

#include "realmgen/forces.hpp"

namespace realmgen {

inline constexpr int pence_per_gold = 100;

/// A game replaces the table through the campaign's settings: see docs/trade.md.
struct Good {
    std::string name;
    int price = 0;   ///< In pence a load, where stocks are as full as people want them.
    int demand = 0;  ///< Loads a month, for 1,000 people.
    bool food = false;
    std::vector<std::string> terrain;  ///< Names of terrain types, or "river".
    int abundance = 100;               ///< The percentage of the places on such land that yield it.
};

/// Two seats that caravans have lately travelled between, either way.
struct TradeRoute {
    SettlementId from = 0;  ///< The lower id.
    SettlementId to = 0;
    GoodId good = no_id;  ///< The last cargo.
    int loads = 0;        ///< Carried lately. It fades by about half in a year.
    bool cut = false;     ///< By war, a siege or robbers.
    std::vector<Point> path{};
};

}  // namespace realmgen
