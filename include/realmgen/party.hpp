// A player's party, and the world as it meets it. docs/party.md has the rules.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "realmgen/contracts.hpp"

namespace realmgen {

enum class Rank : std::uint8_t {
    hired_sword,  ///< It serves no nation.
    retainer,     ///< It serves one, and holds no land.
    vassal,       ///< It holds a fief.
    ruler,        ///< It has founded its nation, whose treasury is its purse.
};

/// What one lord thinks of a party, from -100 to 100.
struct LordStanding {
    CommanderId lord = 0;
    int points = 0;
};

/// What a party has beyond its Army.
struct Party {
    ArmyId army = 0;
    Rank rank = Rank::hired_sword;
    std::int64_t gold = 0;
    int strength = 0;  ///< In plain foot soldiers.
    int max_men = 0;   ///< Nobody more will join it. It grows with renown and skill.
    int wages = 0;     ///< In gold a month.
    int pay_day = 0;   ///< The next.
    int max_food_days = 0;
    int speed = 0;  ///< In movement cost a day.
    int renown = 0;
    std::vector<int> cargo{};  ///< In loads, by GoodId.
    int capacity = 0;          ///< It buys no more loads than this.
    int prisoners = 0;
    std::vector<CommanderId> captives{};
    SettlementId fief = no_id;
    std::vector<int> nation_standings{};         ///< By NationId, from -100 to 100.
    std::vector<LordStanding> lord_standings{};  ///< Those who know it.
    std::vector<Contract> contracts{};           ///< That it has taken.
    int contracts_completed = 0;
};

struct Volunteers {
    std::string name;  ///< Of their troop type.
    int count = 0;
    int price = 0;         ///< In pence a man.
    int min_standing = 0;  ///< The least that they ask.
};

struct Rumor {
    int day = 0;
    std::string text;
    EventId event = no_id;  ///< In the history. None for what is so now, such as a price or a hideout.
    std::optional<Point> at{};
};

/// What a settlement has for one party.
struct Services {
    std::string refusal;    ///< Why its gates are shut. Empty if they are open.
    bool in_reach = false;  ///< The party is on its tile, or next to it.
    int standing = 0;       ///< With its nation and its lord together.
    std::vector<Volunteers> volunteers{};
    int food_price = 0;                 ///< In pence, for a day of the whole party.
    int food_days = 0;                  ///< As many as the party can carry and pay for, and the place can spare.
    std::vector<int> prices_to_buy{};   ///< In pence for the next load, by GoodId. 0 if there is none.
    std::vector<int> prices_to_sell{};  ///< Each load that is bought or sold moves the price of the next.
    int ransom = 0;                     ///< In gold, for all of the party's prisoners and captives.
    std::vector<Rumor> rumors{};        ///< Only if it is open and in reach.
};

/// How things stand between two armies, as the first sees it.
struct Encounter {
    bool hostile = false;
    bool in_reach = false;  ///< Near enough to talk, or to pay.
    int odds = 0;    ///< Its side's strength in percent of the other's: in their pending battle, or if it attacked now.
    int chance = 0;  ///< In percent, that it wins.
    std::optional<int> pay_off_gold{};  ///< The gold for which the other leaves a party alone.
    std::optional<int> rearguard{};     ///< The men that a party loses if it flees from their pending battle.
};

/// Its layers run row by row over `area`, and hold 0 or 1.
struct Sight {
    Area area;
    std::vector<std::uint8_t> seen;  ///< An army on the tile would be seen now.
    std::vector<std::uint8_t> explored;
    std::vector<Sighting> armies;  ///< In order of id, anywhere on the map. Some were only heard of, or seen days ago.
};

}  // namespace realmgen
