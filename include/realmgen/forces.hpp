// Who takes part in a campaign, and what they hold. Each of these is a snapshot.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "realmgen/world.hpp"

namespace realmgen {

/// Never reused. An army keeps its id when its commander is succeeded.
using ArmyId = int;
using CommanderId = int;

/// In a campaign's id fields: there is none.
inline constexpr int no_id = -1;

struct Troops {
    int foot = 0;
    int archers = 0;
    int horse = 0;

    constexpr int total() const { return foot + archers + horse; }
    friend constexpr bool operator==(Troops, Troops) = default;
    friend constexpr Troops operator+(Troops a, Troops b) {
        return {a.foot + b.foot, a.archers + b.archers, a.horse + b.horse};
    }
    friend constexpr Troops operator-(Troops a, Troops b) {
        return {a.foot - b.foot, a.archers - b.archers, a.horse - b.horse};
    }
};

enum class Trait : std::uint8_t {
    bold,       ///< Fights and storms walls at worse odds.
    cautious,   ///< Wants better odds, and spots ambushes.
    cunning,    ///< Likes to lay ambushes, and hides them well.
    greedy,     ///< Likes to raid, and takes more.
    engineer,   ///< Likes sieges, and breaches walls sooner.
    swift,      ///< Marches faster.
    inspiring,  ///< Keeps morale higher.
};

enum class CommanderStatus : std::uint8_t { leading, waiting, captive, dead };

struct Commander {
    std::string name;
    NationId nation = no_id;
    CommanderStatus status = CommanderStatus::leading;
    NationId captor = no_id;
    std::vector<Trait> traits;
    int skill = 1;  ///< From 1 to 10.
};

enum class Mission : std::uint8_t {
    none,
    march,
    attack,
    raid,
    besiege,
    relieve,
    defend,
    patrol,
    escort,
    ambush,
    regroup
};

/// A nation that a free warband has wronged, and that hunts it.
struct Feud {
    NationId nation = no_id;
    int until = 0;  ///< The day on which it is forgotten.
};

struct Army {
    ArmyId id = no_id;
    CommanderId commander = no_id;
    NationId nation = no_id;  ///< None for a free warband or bandits.
    bool bandits = false;
    bool controlled = false;  ///< It takes orders from the host alone.
    Troops troops;
    int morale = 0;          ///< From 0 to 100.
    int supplies = 0;        ///< Days of food.
    std::int64_t purse = 0;  ///< What pays it while it has no nation.

    Point at;
    Point next;        ///< The edge neighbour that it is marching to, or `at`.
    int progress = 0;  ///< Thousandths of the way to `next`.

    Mission mission = Mission::none;
    SettlementId target_settlement = no_id;
    ArmyId target_army = no_id;
    bool hidden = false;  ///< It lies in ambush.
    std::vector<Feud> feuds{};
};

/// A nation as it stands now. The world's nations come first; those born later follow.
struct Realm {
    std::string name;
    Color color;
    bool nomadic = false;
    bool alive = true;
    bool controlled = false;  ///< Its wars and armies take orders from the host alone.
    SettlementId capital = no_id;
    std::int64_t treasury = 0;
    int settlements = 0;
    int seats = 0;            ///< Its capital and castles.
    std::int64_t troops = 0;  ///< In armies and garrisons.
    int levy = 0;             ///< Men who can be called up.
    int income = 0;           ///< Last month's gold, before the troops were paid.
    std::vector<Property> properties{};
};

/// A settlement as it stands now. A ruin has no liege, and its nation is that of the land around it.
struct Holding {
    NationId nation = no_id;
    SettlementId liege = no_id;
    Troops garrison;
    int prosperity = 100;  ///< From 0 to 100. Raids lower it.
    int stores = 0;        ///< Days that a seat can last under siege.
    ArmyId besieger = no_id;
};

enum class Stance : std::uint8_t { peace, war, alliance };

struct Relation {
    Stance stance = Stance::peace;
    int since = 0;        ///< The day on which the stance began.
    int truce_until = 0;  ///< No war can be declared before this day.
    std::string reason;   ///< For a war.
    /// Who declared the war. None if that was before the history began.
    NationId attacker = no_id;
    /// Whose offer of peace waits for an answer, and the day on which it lapses.
    NationId peace_offered_by = no_id;
    int offer_until = 0;
};

/// What a nation knows of an army that is not its own.
struct Sighting {
    ArmyId army = no_id;
    Point at;
    int troops = 0;
    int last_seen = 0;  ///< As Campaign::elapsed_hours() was then.
};

enum class BattleKind : std::uint8_t { field, ambush, assault, sally };

struct BattleSide {
    NationId nation = no_id;
    std::vector<ArmyId> armies;  ///< The leading army first.
    bool garrison = false;       ///< The settlement's garrison fights on this side.
    Troops troops;               ///< All together.
};

struct Battle {
    BattleKind kind = BattleKind::field;
    Point at;    ///< The defenders' tile.
    Point from;  ///< The attackers' tile.
    SettlementId settlement = no_id;
    BattleSide attackers;
    BattleSide defenders;
    /// The attackers' strength in percent of the defenders', with ground, walls, morale and skill, and before luck.
    int odds = 0;
};

}  // namespace realmgen
