// Every word that an event can have as its type, its reason, its outcome or the name of a term.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace realmgen::war {

// clang-format off
inline constexpr auto event_words = std::to_array<std::string_view>({
    // Types.
    "muster", "war_declared", "peace_made", "peace_offered", "peace_refused", "call_to_arms", "alliance_made",
    "alliance_ended", "call_refused", "mission_started", "mission_completed", "mission_failed", "battle", "ambush",
    "battle_pending", "ambush_spotted", "village_raided", "siege_started", "siege_ended", "settlement_captured",
    "settlement_sacked", "settlement_handed_over", "capital_moved", "nation_fell", "nation_split", "nation_founded",
    "nomads_settled", "army_raised", "army_destroyed", "army_disbanded", "army_joined", "army_left", "warband_founded",
    "bandits_appeared", "feud_started", "desertion", "commander_killed", "commander_captured", "commander_ransomed",
    "commander_freed", "commander_died", "commander_succeeded", "commander_improved", "settlement_founded",
    "settlement_razed", "army_displaced", "ruler_died", "ruler_crowned", "succession_war", "heir_born", "heir_died", "ruler_came_of_age", "marriage",
    "match_broken", "crown_claimed", "lord_seated", "road_built", "caravan_robbed", "famine", "bandits_crushed",
    "patrol_sent", "horde_risen", "horde_migrated", "settlement_defected", "vassal_freed", "tide_turned",
    "greatest_nation", "greatest_settlement", "alliance_offered", "alliance_refused", "army_placed", "army_granted",
    "troops_recruited", "troops_dismissed", "food_bought", "food_gone", "goods_bought", "goods_sold", "prisoners_ransomed",
    "wages_paid", "rents_paid", "contract_posted", "contract_taken", "contract_completed", "contract_failed", "parley",
    "army_paid_off", "party_fled", "party_fought", "spoils_taken", "fief_granted", "fief_lost",
    // The reasons and terms of wars.
    "ambition", "claims", "opportunity", "threat", "revenge", "plunder", "fear", "weariness", "distance", "alliance",
    "truce", "inheritance", "insult", "robbery", "kinship", "succession",
    // The grievances of rebels that are not among those.
    "cruelty", "taxes", "minority", "hunger", "conquest",
    // The reasons of battles, desertions and failed missions.
    "field", "assault", "sally", "unpaid", "starving", "besieged", "defeated", "destroyed", "enemies", "fallen",
    "lost track", "new orders", "no prey", "outnumbered", "outrun", "peace", "rebellion", "shaken", "spotted",
    "too late", "too long", "walls", "land changed", "abandoned", "cancelled", "overtaken", "robbed",
    // The kinds of contracts.
    "deliver", "escort", "clear_lair", "hunt", "scout", "supply", "serve", "custom",
    // Outcomes.
    "white_peace", "reparations", "tribute", "attackers_won", "defenders_won", "stormed", "surrendered", "relieved",
    "lifted", "ceded", "cession", "vassalage", "reunion", "won", "lost",
});
// clang-format on

/// The same word as a view that lasts for the life of the program, as an Event's must. Empty if it is not listed.
inline std::string_view lasting_word(std::string_view word) {
    const auto* found = std::find(event_words.data(), event_words.data() + event_words.size(), word);
    return found == event_words.data() + event_words.size() ? std::string_view() : *found;
}

}  // namespace realmgen::war
