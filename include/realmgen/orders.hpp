// What a player, the host game or the AI can ask of a campaign. docs/orders.md has each order's fields.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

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
    regroup,  ///< Rest and recruit at `settlement`, or at the nearest friendly one.

    assault,       ///< `army` storms the seat that it is camped before.
    join_nation,   ///< The free `army` enters the service of `nation`.
    leave_nation,  ///< `army` becomes a free warband.

    raise_army,   ///< `nation` raises `troops` at the seat `settlement`, led by any `name`.
    declare_war,  ///< `nation` on `target_nation`.
    offer_peace,  ///< `nation` to `target_nation`.

    take_control,  ///< Of `nation` or `army`, from the AI.
    release_control,
    found_warband,  ///< A controlled army of `troops` with `gold`, at `at` or `settlement`, led by `name`. It is
                    ///< free, or serves `nation`.
    spawn_bandits,  ///< `troops` at `at` or `settlement`.
    grant,          ///< `troops` and `gold` to `army`, `settlement` or `nation`. Negative amounts are taken away.
    hand_over,      ///< `settlement` to `nation`.
    claim_battles,  ///< Those of `army`, of `nation`, or with neither, all. Each then waits for resolve_battle.
    release_battles,
    resolve_battle,  ///< By `result`, or automatically without one.

    refuse_peace,  ///< `nation` turns down the offer of `target_nation`. To accept it, offer peace in turn.
};

struct BattleResult {
    bool attackers_won = false;
    Troops attacker_losses{};
    Troops defender_losses{};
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
};

}  // namespace realmgen
