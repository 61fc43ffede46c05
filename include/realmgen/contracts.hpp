// Work for a party.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "realmgen/forces.hpp"

namespace realmgen {

enum class ContractKind : std::uint8_t {
    deliver,     ///< Carry goods to `destination`.
    escort,      ///< Bring the caravan `target_army` safely to `destination`.
    clear_lair,  ///< Beat the band `target_army`, which waits in its lair.
    hunt,        ///< Run down the outlaw who leads `target_army`.
    scout,       ///< Get a close look at `target_army`.
    supply,      ///< Carry food to `destination`, which is besieged or hungry.
    serve,       ///< Fight for `nation` until the contract expires, or its wars end.
    custom,      ///< The game's own.
};

struct Contract {
    ContractId id = no_id;
    ContractKind kind = ContractKind::custom;
    SettlementId settlement = no_id;  ///< Where it is offered.
    int pay = 0;                      ///< In gold, as soon as it is done.
    int expires = 0;                  ///< The day on which the offer lapses, or once it is taken, on which time is up.
    ArmyId taken_by = no_id;
    std::string text{};           ///< A sentence or two.
    int days = 0;                 ///< That it allows, from when it is taken.
    int min_standing = 0;         ///< The least that a party needs at `settlement`.
    NationId nation = no_id;      ///< Whose goodwill it earns.
    std::optional<Point> goal{};  ///< Where the work leads, by the latest word.
    SettlementId destination = no_id;
    ArmyId target_army = no_id;
    int foes = 0;         ///< The men that must be beaten.
    GoodId good = no_id;  ///< What is carried. It takes no room, and cannot be sold.
    int loads = 0;
};

}  // namespace realmgen
