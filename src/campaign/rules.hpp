// A campaign's rates and thresholds. rules.cpp describes each.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/status.hpp"
#include "realmgen/trade.hpp"
#include "realmgen/troop_types.hpp"

namespace realmgen::war {

/// The economy and diplomacy go by months of this many days.
inline constexpr int days_per_month = 30;

struct Rates {
    int village_income, castle_income, capital_income;
    int village_recruits, seat_recruits, recovery;
    int foot_upkeep, archer_upkeep, horse_upkeep, recruit_cost;
    int castle_garrison, capital_garrison;
    int peace_spending, war_spending, desertion;

    int foot_pace, horse_pace, supply_days, forage, starvation, winter_days, sight, seats_per_army;

    int luck, skill_bonus, high_ground_bonus, cover_bonus, loser_losses, winner_losses;
    int capture_chance, death_chance, ransom;
    int surprise, spot_chance, ambush_days;
    int raid_days, loot;
    int wall_bonus, store_days, village_store_days, breach_days, longest_siege;
    int attack_odds, assault_odds;

    int war_threshold, muster_days, weariness, truce_days, tribute, overgrown, overstretched, unrest, nomad_realm;

    int dynasties, succession_wars, rebellions;
    int trade, toll, seats_per_caravan, caravan_loads, failed_harvests;
    int building, building_rate, max_growth;
    int bandits, new_hordes;

    int following, volunteers, bounty, contract_pay, gangs, fief_standing, castle_standing;
};

struct Rules : Rates {
    std::vector<Good> goods;        ///< In order of name. None if trade is switched off.
    std::vector<TroopType> troops;  ///< The plain three, and then in order of name.
};

/// What can be told of one setting without the others.
Status check_setting(const std::string& key, const std::string& value);

/// The defaults, with `settings` over them.
Result<Rules> read_rules(const std::map<std::string, std::string>& settings);

/// Every key, with its value. A save states them all, so that a change of defaults leaves it alone.
std::map<std::string, std::string> write_rules(const Rules& rules);

}  // namespace realmgen::war
