// Who takes part in a campaign, and what they hold. Each of these is a snapshot.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "realmgen/heraldry.hpp"
#include "realmgen/world.hpp"

namespace realmgen {

/// Never reused. An army keeps its id when its commander is succeeded.
using ArmyId = int;
using CommanderId = int;
/// Events are numbered as they happen.
using EventId = int;
/// The index in Campaign::goods().
using GoodId = int;
/// Never reused.
using ContractId = int;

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

/// So many men of one of Campaign::troop_types().
struct TroopCount {
    std::string name{};
    int count = 0;

    friend bool operator==(const TroopCount&, const TroopCount&) = default;
};

/// Each comment gives what it means in a commander, and then in a ruler.
enum class Trait : std::uint8_t {
    bold,       ///< Fights and storms walls at worse odds. Seeks war, and leads an army.
    cautious,   ///< Wants better odds, and spots ambushes. Shuns war, and fortifies.
    cunning,    ///< Likes to lay ambushes, and hides them well. Falls on the weak, and breaks betrothals.
    greedy,     ///< Likes to raid, and takes more. Taxes harder, and seizes caravans.
    engineer,   ///< Likes sieges, and breaches walls sooner. Builds twice as often.
    swift,      ///< Marches faster. Musters in half the time.
    inspiring,  ///< Keeps morale higher. Keeps the lords loyal.
    cruel,      ///< Burns villages, and razes castles. Nurses grudges, and is hated by the lords.
};

enum class CommanderStatus : std::uint8_t { leading, waiting, captive, dead };

/// Anyone with a name: a captain, a lord, a ruler and their kin, a merchant or an outlaw.
struct Commander {
    std::string name;
    NationId nation = no_id;
    CommanderStatus status = CommanderStatus::leading;
    NationId captor = no_id;
    std::vector<Trait> traits;
    int skill = 1;  ///< From 1 to 10.
    HouseId house = no_id;
    int born = 0;  ///< The day, which is negative before the campaign's start.
    bool female = false;
    CommanderId parent = no_id;  ///< The one whose house this is.
    CommanderId spouse = no_id;
    SettlementId seat = no_id;   ///< Of a lord or a ruler.
    int loyalty = 100;           ///< Of a lord, from 0 to 100.
    ArmyId captor_army = no_id;  ///< Of a captive whom no nation has taken.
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
    regroup,
    camp,   ///< Nomads at pasture, bandits at their lair or by a road, and a patrol that searches for them.
    trade,  ///< A caravan's way to a market, and its stay there.
};

enum class Role : std::uint8_t {
    army,     ///< A nation's field army.
    patrol,   ///< A few of a nation's men, who hunt one band of outlaws.
    caravan,  ///< Merchants and their guards. They have no nation, and take no orders.
    bandits,
    warband,  ///< It serves no nation.
};

/// A nation that a free warband has wronged, and that hunts it.
struct Feud {
    NationId nation = no_id;
    int until = 0;  ///< The day on which it is forgotten.
};

struct Army {
    ArmyId id = no_id;
    CommanderId commander = no_id;
    NationId nation = no_id;  ///< None for a free warband, bandits or a caravan.
    bool bandits = false;
    bool controlled = false;  ///< It takes orders from the host alone.
    Troops troops;
    int morale = 0;          ///< From 0 to 100.
    int supplies = 0;        ///< Days of food.
    std::int64_t purse = 0;  ///< What pays it while it has no nation, or is a party.

    Point at;
    Point next;        ///< The edge neighbour that it is marching to, or `at`.
    int progress = 0;  ///< Thousandths of the way to `next`.

    Mission mission = Mission::none;
    SettlementId target_settlement = no_id;
    ArmyId target_army = no_id;
    bool hidden = false;  ///< It lies in ambush.
    std::vector<Feud> feuds{};

    Role role = Role::army;
    SettlementId home = no_id;    ///< Of a caravan, whose nation answers for it, or of a patrol.
    std::optional<Point> lair{};  ///< Of bandits.
    GoodId good = no_id;
    int loads = 0;

    std::vector<TroopCount> roster{};  ///< Its troops by type. Types that it lacks are left out.
    bool party = false;                ///< It is a player's own: see Campaign::party().
};

struct Ruler {
    std::string name;
    std::string house;
    int born = 0;  ///< It and `crowned` are days.
    int crowned = 0;
    std::string title;  ///< Such as "Queen" or "Khan".
    CommanderId commander = no_id;
    CommanderId heir = no_id;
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
    std::optional<Ruler> ruler{};  ///< None if it has fallen, or dynasties are switched off.
    NationId overlord = no_id;     ///< Who gets its tribute.
    bool vassal = false;           ///< It is also its overlord's ally, and starts no war.
    int tolls = 0;                 ///< The part of `income` that caravans paid.
};

/// A settlement as it stands now. A ruin has no liege, and its nation is that of the land around it.
struct Holding {
    NationId nation = no_id;
    SettlementId liege = no_id;
    Troops garrison;
    int prosperity = 100;  ///< From 0 to 100. Raids lower it.
    int stores = 0;        ///< Days that a seat can last under siege.
    ArmyId besieger = no_id;
    CommanderId lord = no_id;  ///< Of a seat. That of a capital is the ruler.
    int population = 0;
    int hunger = 0;             ///< The percentage of its people that went without food last month.
    std::vector<int> stocks{};  ///< In loads, by GoodId.
    std::vector<int> prices{};  ///< In pence a load, by GoodId.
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
    int peace_offer_until = 0;
    std::string war_name{};  ///< Such as "the Second Salt War".
    /// Who married from one ruling house into the other. It keeps the peace for as long as the couple lives.
    CommanderId marriage = no_id;
    /// What comes with the offer of peace: gold for the one who offers, or from them if it is negative, and a seat that
    /// is to change hands.
    int peace_gold = 0;
    SettlementId peace_settlement = no_id;
    NationId alliance_offered_by = no_id;  ///< Whose offer of alliance waits for an answer.
};

/// What a nation or a party knows of an army that is not its own.
struct Sighting {
    ArmyId army = no_id;
    Point at;
    int troops = 0;
    int last_seen = 0;  ///< As Campaign::elapsed_hours() was then.
};

enum class BattleKind : std::uint8_t { field, ambush, assault, sally };

struct BattleSide {
    NationId nation = no_id;
    std::vector<ArmyId> armies;        ///< The leading army first.
    bool garrison = false;             ///< The settlement's garrison fights on this side.
    Troops troops;                     ///< All together.
    std::vector<TroopCount> roster{};  ///< The same by type.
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
    int chance = 0;  ///< In percent, that the attackers win if the library settles it.
};

}  // namespace realmgen
