// The words that stand for a campaign's enums in text.
#pragma once

#include <array>
#include <string_view>

#include "campaign/state.hpp"
#include "world/fields.hpp"

namespace realmgen {

constexpr auto value_names(Trait /*value*/) {
    return std::array<std::string_view, 7>{"bold", "cautious", "cunning", "greedy", "engineer", "swift", "inspiring"};
}
constexpr auto value_names(CommanderStatus /*value*/) {
    return std::array<std::string_view, 4>{"leading", "waiting", "captive", "dead"};
}
constexpr auto value_names(Mission /*value*/) {
    return std::array<std::string_view, 11>{"none",   "march",  "attack", "raid",   "besiege", "relieve",
                                            "defend", "patrol", "escort", "ambush", "regroup"};
}
constexpr auto value_names(Stance /*value*/) { return std::array<std::string_view, 3>{"peace", "war", "alliance"}; }
constexpr auto value_names(BattleKind /*value*/) {
    return std::array<std::string_view, 4>{"field", "ambush", "assault", "sally"};
}
constexpr auto value_names(OrderKind /*value*/) {
    return std::array<std::string_view, 26>{
        "march",          "attack",        "raid",        "besiege",     "relieve",       "defend",
        "patrol",         "escort",        "ambush",      "regroup",     "assault",       "join_nation",
        "leave_nation",   "raise_army",    "declare_war", "offer_peace", "take_control",  "release_control",
        "found_warband",  "spawn_bandits", "grant",       "hand_over",   "claim_battles", "release_battles",
        "resolve_battle", "refuse_peace"};
}

namespace war {

constexpr auto value_names(Motive /*value*/) {
    return std::array<std::string_view, 9>{"ambition", "claims", "opportunity", "threat",  "revenge",
                                           "plunder",  "fear",   "weariness",   "distance"};
}

}  // namespace war
}  // namespace realmgen
