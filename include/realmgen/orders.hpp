// What a player, the host game or the AI can ask of a campaign. docs/orders.md has each order's fields.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "realmgen/forces.hpp"

namespace realmgen {

/// The first ten are missions for `army`.
enum class OrderKind : std::uint8_t {
    march,    ///< `army` goes to `at` or `settlement`.
    attack,   ///< Chase `target_army`, which must have been seen.
    raid,     ///< The village `settlement`.
    besiege,  ///< The seat `settlement`.
    relieve,  ///< Break the siege of `settlement`.
    defend,   ///< Stand at `settlement`.
    patrol,   ///< Make a round of the villages near `settlement`.
    escort,   ///< Follow `target_army` and fight beside it.
    ambush,   ///< Lie in cover at `at`.
    regroup,  ///< Rest at `settlement`, or at the nearest friendly one. A nation's army recruits there.

    assault,       ///< `army` storms the seat that it is camped before.
    join_nation,   ///< The free `army` enters the service of `nation`.
    leave_nation,  ///< `army` becomes a free warband.

    raise_army,   ///< `nation` raises `troops` at the seat `settlement`, led by any `name`.
    declare_war,  ///< `nation` on `target_nation`.
    offer_peace,  ///< `nation` to `target_nation`.

    take_control,  ///< Of `nation` or `army`, from the AI.
    release_control,
    found_warband,  ///< A party of `troops` with `gold`, at `at` or `settlement`, led by `name`. It is free, or
                    ///< serves `nation`.
    spawn_bandits,  ///< `troops` at `at` or `settlement`.
    grant,          ///< `troops` and `gold` to `army`, `settlement` or `nation`. Negative amounts are taken away.
    hand_over,      ///< `settlement` to `nation`.
    claim_battles,  ///< Those of `army`, of `nation`, or with neither, all. Each then waits for resolve_battle.
    release_battles,
    resolve_battle,  ///< By `result`, or automatically without one.

    refuse_peace,    ///< `nation` turns down the offer of `target_nation`. To accept it, offer peace in turn.
    offer_terms,     ///< Peace, if `target_nation` pays `gold` or is paid it, and any `settlement` changes hands.
    offer_alliance,  ///< `nation` to `target_nation`, with any `gold` as a gift.

    steer,       ///< `army` goes one tile toward `side`.
    halt,        ///< `army` stops where it is, even between two tiles.
    place_army,  ///< The host puts `army` on `at` or `settlement`.

    recruit,    ///< The party `army` hires `troops` at `settlement`.
    dismiss,    ///< It sends `troops` home.
    buy_food,   ///< At `settlement`, for `days`, or as much as it can.
    buy_goods,  ///< `loads` of `good`, at `settlement`.
    sell_goods,
    ransom_prisoners,  ///< All of them, at `settlement`.
    rest,              ///< At `settlement`, for `days`.
    accept_contract,   ///< The party `army` takes `contract`, where that is offered.
    abandon_contract,
    parley,        ///< With the commander of `target_army`.
    pay_off,       ///< The party `army` pays `target_army`, or its foes in the pending battle, to leave it alone.
    flee,          ///< It runs from the pending battle.
    ask_for_fief,  ///< At the capital `settlement`.
    found_nation,  ///< A party that holds a castle breaks with its nation.

    post_contract,      ///< The game's own work, offered at `settlement`: `text`, for `gold`, within `days`.
    complete_contract,  ///< The host says that `contract` is done.
    cancel_contract,    ///< The host withdraws it, and nobody is blamed.
};

enum class Fate : std::uint8_t { escaped, captured, killed };

struct CommanderFate {
    int army = 0;  ///< The id of the army that they lead.
    Fate fate = Fate::escaped;
};

/// What it leaves out is settled as in any battle.
struct BattleResult {
    bool attackers_won = false;
    Troops attacker_losses{};
    Troops defender_losses{};
    std::vector<TroopCount> attacker_losses_by_type{};  ///< Besides those by kind.
    std::vector<TroopCount> defender_losses_by_type{};
    std::optional<int> prisoners{};  ///< How many of the losers' losses were taken alive.
    std::optional<int> loot{};       ///< The gold that the winners take.
    std::vector<CommanderFate> fates{};
    bool withdrawal = false;  ///< The losers left the field in good order.
};

/// Fields that its kind does not use are ignored. It is refused if two that it does use conflict.
struct Order {
    OrderKind kind = OrderKind::march;
    NationId nation = no_id;
    ArmyId army = no_id;
    SettlementId settlement = no_id;
    NationId target_nation = no_id;
    ArmyId target_army = no_id;
    std::optional<Point> at{};
    Troops troops{};
    int gold = 0;
    std::string name{};
    std::optional<BattleResult> result{};
    std::vector<TroopCount> roster{};  ///< Troops by the name of their type, besides `troops`.
    ContractId contract = no_id;
    std::optional<Side> side{};
    GoodId good = no_id;
    int loads = 0;
    int days = 0;
    std::string text{};
};

}  // namespace realmgen
