// All that changes in a campaign. Each record extends its public snapshot with what only the simulation needs.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "campaign/rules.hpp"
#include "realmgen/campaign.hpp"

namespace realmgen::war {

inline constexpr int max_realms = 200;
inline constexpr int max_armies = 2000;
inline constexpr int last_day = 10'000 * days_per_year;
inline constexpr std::int64_t max_gold = 1'000'000'000'000;

struct ArmyState : Army {
    bool gone = false;  ///< It is swept from the list once nothing is looking at it.
    bool claimed = false;

    std::vector<Point> path;  ///< The tiles ahead, the next one last.
    int effort = 0;           ///< Spent on the step to the next tile, in 24ths of a movement cost.
    int routed_until = 0;     ///< The hour until which it flees, and neither fights nor is caught.

    int mission_began = 0;       ///< The day.
    int arrived = no_id;         ///< The day on which it got to its mission's place.
    int rounds = 0;              ///< Villages that a patrol has still to visit.
    int rest_days = 0;           ///< How long it means to stay, where the mission has no other end.
    std::vector<ArmyId> passed;  ///< Enemies that have had their chance to spot its ambush.
};

struct CommanderState : Commander {
    int experience = 0;
    int dies = 0;   ///< The day, if no battle comes first.
    int since = 0;  ///< The day of capture.
};

/// Why a nation goes to war, and the terms of its score.
enum class Motive : std::uint8_t { ambition, claims, opportunity, threat, revenge, plunder, fear, weariness, distance };
inline constexpr int motive_count = static_cast<int>(Motive::distance) + 1;

struct WarPlan {
    NationId target = no_id;
    int day = 0;              ///< Of the declaration.
    std::vector<int> scores;  ///< By Motive.
};

struct RealmState : Realm {
    int culture = 0;
    bool claimed = false;
    int army_size = 0;  ///< What its armies recruit up to.
    int exhaustion = 0;
    int unrest = 0;
    int last_war = 0;  ///< The last day on which it was at war.
    std::optional<WarPlan> plan;
    NationId overlord = no_id;  ///< Who gets its tribute.
    int tribute_until = 0;
    std::vector<Sighting> sightings;
};

struct HoldingState : Holding {
    NationId rightful = no_id;  ///< Who feels that it is theirs.
    int taken = 0;              ///< The day on which it last changed hands.
    int siege_began = 0;
    int breach = 0;  ///< From 0 to 1000.
};

/// One nation's part in a relation.
struct Party {
    int weariness = 0;  ///< From 0; at 100 it wants peace.
    int gains = 0;      ///< What it has won in this war.
    int grudge = 0;
    int offered_peace_until = 0;
};

struct RelationState : Relation {
    Party lower;  ///< The nation with the lower id.
    Party higher;
};

/// Troops and gold enter and leave the game only through here, so a test can tell that none appeared from nowhere.
struct Ledger {
    std::int64_t troops_raised = 0;
    std::int64_t troops_lost = 0;
    std::int64_t gold_earned = 0;
    std::int64_t gold_spent = 0;
};

/// A fight that is about to happen. Who takes part is settled when its turn comes.
struct Clash {
    BattleKind kind = BattleKind::field;
    ArmyId attacker = no_id;  ///< None in a sally.
    ArmyId defender = no_id;  ///< None in an assault.
    SettlementId settlement = no_id;
};

struct State {
    Rules rules{};
    std::uint64_t draws = 0;
    int hour = 0;
    ArmyId next_army = 0;
    bool all_claimed = false;
    Ledger ledger;
    std::vector<RealmState> realms;
    std::vector<RelationState> relations;  ///< See relation_index().
    std::vector<HoldingState> holdings;
    std::vector<CommanderState> commanders;
    std::vector<ArmyState> armies;  ///< In order of id.
    std::vector<Clash> clashes;
    std::optional<Battle> pending;
};

/// A new nation's relations go at the end.
constexpr int relation_index(NationId one, NationId other) {
    const int higher = one > other ? one : other;
    return higher * (higher - 1) / 2 + one + other - higher;
}

}  // namespace realmgen::war
