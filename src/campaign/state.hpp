// All that changes in a campaign. Each record extends its public snapshot with what only the simulation needs.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/grid.hpp"
#include "campaign/rules.hpp"
#include "realmgen/campaign.hpp"

namespace realmgen::war {

inline constexpr int max_realms = 200;
inline constexpr int max_armies = 2000;
inline constexpr int last_day = 10'000 * days_per_year;
/// Later ones have no id, and so are the cause of nothing.
inline constexpr int max_events = 2'000'000'000;
/// After so many, no more are posted.
inline constexpr int max_contracts = 2'000'000'000;
inline constexpr std::int64_t max_gold = 1'000'000'000'000;

/// What a commander has turned back from, and will leave alone for a time. With neither id, it is any pursuit.
struct Setback {
    SettlementId settlement = no_id;
    ArmyId army = no_id;
    int until = 0;
};

/// What every hour or day needs, looked up once. It is working memory, and no save holds it.
struct Stride {
    int effort = 0;                 ///< Of the step to the next tile. 0 until it is looked up.
    CommanderId commander = no_id;  ///< Whose traits these are.
    bool swift = false;
    bool inspiring = false;
    bool is_to_border = false;  ///< The next tile is on the border of a region.
};

/// An army that has stopped or turned between two tiles stands so far toward the other.
struct Lean {
    Point toward{};
    int effort = 0;
    bool is_returning = false;
};

/// Its `role` is `army` for a warband and for bandits too, as their nation and their flag tell them apart.
struct ArmyState : Army {
    bool gone = false;  ///< It is swept from the list once nothing is looking at it.
    bool claimed = false;

    Stride stride{};
    std::vector<Point> path;  ///< The tiles ahead, the next one last.
    int effort = 0;           ///< Spent on the step to the next tile, in 24ths of a movement cost.
    int routed_until = 0;     ///< The hour until which it flees, and neither fights nor is caught.

    int mission_began = 0;       ///< The day.
    int arrived = no_id;         ///< The day on which it got to its mission's place.
    int rounds = 0;              ///< Villages that a patrol has still to visit.
    int rest_days = 0;           ///< How long it means to stay, where the mission has no other end.
    std::vector<ArmyId> passed;  ///< Enemies that have had their chance to spot its ambush.

    std::vector<Setback> setbacks{};
    EventId origin = no_id;  ///< What brought a band or a patrol into being.
    ArmyId quarry = no_id;   ///< Of a patrol.
    int hunts_until = 0;
    int deeds = 0;  ///< A band's raids and robberies.
    bool has_robbed = false;
    SettlementId departed = no_id;  ///< The market that a caravan has come from.

    std::vector<int> counts{};  ///< By troop type. Empty while all are plain.
    std::optional<Lean> lean{};
    bool has_stepped = false;  ///< Of a controlled one, in this hour. It meets others when the hour is out.
    bool is_gang = false;      ///< Bandits so few that they matter only to a party.
    ArmyId escort = no_id;     ///< The party that a caravan has hired.
    bool awaits_escort = false;
};

struct CommanderState : Commander {
    int experience = 0;
    int dies = 0;                  ///< The day, if no battle comes first.
    int since = 0;                 ///< The day of capture.
    EventId fate = no_id;          ///< The event of a death in battle.
    std::uint16_t trait_bits = 0;  ///< Its traits again, without their list's cache miss. No save holds it.
};

inline void set_traits(CommanderState& person, std::vector<Trait> traits) {
    person.traits = std::move(traits);
    person.trait_bits = 0;
    for (const Trait trait : person.traits)
        person.trait_bits |= static_cast<std::uint16_t>(1 << static_cast<int>(trait));
}

/// Why a nation goes to war, and the terms of its score.
enum class Motive : std::uint8_t {
    ambition,
    claims,
    opportunity,
    threat,
    revenge,
    plunder,
    fear,
    weariness,
    distance,
    inheritance,
    insult,
    robbery,
    kinship,
};
inline constexpr int motive_count = static_cast<int>(Motive::kinship) + 1;

struct WarPlan {
    NationId target = no_id;
    int day = 0;              ///< Of the declaration.
    std::vector<int> scores;  ///< By Motive. An older save has fewer.
};

/// What a ruler has to show, for the chronicle.
struct Reign {
    CommanderId ruler = no_id;
    int began = 0;
    EventId crowning = no_id;
    int first_seats = 0;
    int wars = 0;
    int victories = 0;
    int defeats = 0;
    int works = 0;
    CommanderId heir = no_id;  ///< As of the last month.
};

inline constexpr int patch_side = 8;
constexpr int patches_across(Extent map) { return (map.width + patch_side - 1) / patch_side; }

/// Which tiles of a small square have been explored.
struct Patch {
    int square = 0;  ///< They are numbered row by row.
    std::uint64_t tiles = 0;
};

struct RealmState : Realm {
    int culture = 0;
    bool claimed = false;
    int army_size = 0;  ///< What its armies recruit up to.
    int exhaustion = 0;
    int unrest = 0;
    int last_war = 0;  ///< The last day on which it was at war.
    std::optional<WarPlan> plan;
    int tribute_until = 0;
    std::vector<Sighting> sightings;

    // No save holds these three, since the relations and the holdings tell. They spare a look at all of those.
    // Each is in order of id.
    std::vector<NationId> foes{};
    std::vector<NationId> allies{};
    std::vector<SettlementId> held{};  ///< Ruins too.

    Reign reign{};
    std::vector<CommanderId> kin{};  ///< Of the ruling house, but for the ruler and those who married into it.
    int toll_box = 0;                ///< This month's tolls, which are in the treasury already.
    int outlaws = 0;                 ///< Deserters and the hungry, who may take to the woods.
    EventId hardship = no_id;        ///< What last drove men to that.
    int quiet_until = 0;             ///< No lord rebels before this day.
    int famine_until = 0;            ///< A famine before this day is the same one.
    std::vector<Patch> explored{};   ///< In order.
};

struct HoldingState : Holding {
    int unsafe_until = 0;       ///< No route from here is unsafe from this day on. No save holds it.
    NationId rightful = no_id;  ///< Who feels that it is theirs.
    int taken = 0;              ///< The day on which it last changed hands.
    int siege_began = 0;
    int breach = 0;  ///< From 0 to 1000.

    NationId former = no_id;  ///< Who held it before, and since which day.
    int former_since = 0;
    NationId last_rising = no_id;  ///< The realm that it last broke away with.
    EventId siege = no_id;         ///< The start of its last siege.
    EventId blow = no_id;          ///< The last capture or burning that it has suffered.
    int falls = 0;                 ///< Captures, each within a generation of the last.
    bool doomed = false;           ///< It is razed on the next day of works.
    CommanderId burner = no_id;
    bool granted = false;       ///< The host has given, founded or razed it, so it is left as it is.
    int months_cut_off = 0;     ///< From the rest of its nation.
    int built = 0;              ///< The day on which it was last founded or razed.
    int people_served = 0;      ///< By its market: its own, and for a seat those of its villages too.
    int comfort = 0;            ///< How well it is supplied with goods other than food, from 0 to 100.
    std::vector<int> yields{};  ///< By GoodId: how much of the land around it gives that.
    std::vector<int> counts{};  ///< Its garrison by troop type. Empty while all are plain.
};

/// A cause for war that one nation has against another.
struct Wrong {
    Motive motive = Motive::insult;
    int points = 0;  ///< They fade month by month.
    EventId cause = no_id;
    std::string words{};     ///< They end the declaration: "over the seizure of a caravan".
    std::string war_name{};  ///< Without its article.
};

/// What a ruler sets in place of the usual treaty.
struct Terms {
    int gold = 0;  ///< For the one who sets them.
    SettlementId seat = no_id;
};

/// One nation's part in a relation.
struct RelationPart {
    int weariness = 0;  ///< From 0; at 100 it wants peace.
    int gains = 0;      ///< What it has won in this war.
    int grudge = 0;
    int offered_peace_until = 0;
    Wrong wrong{};
    std::optional<Terms> terms{};  ///< Of its offer of peace.
    int offered_alliance_until = 0;
};

struct RelationState : Relation {
    RelationPart lower;  ///< The nation with the lower id.
    RelationPart higher;

    EventId began = no_id;       ///< The event that the stance began with.
    NationId rebels = no_id;     ///< In a civil war.
    SettlementId prize = no_id;  ///< What the war is fought for, if that is one seat.
    int battles = 0;
    int dead = 0;
    NationId ahead = no_id;  ///< Who last had a clear lead in the war.
};

/// Troops, gold, goods and people enter and leave the game only through here, so a test can tell that none appeared
/// from nowhere.
struct Ledger {
    std::int64_t troops_raised = 0;
    std::int64_t troops_lost = 0;
    std::int64_t gold_earned = 0;
    std::int64_t gold_spent = 0;
    std::int64_t goods_made = 0;
    std::int64_t goods_used = 0;
    std::int64_t people_born = 0;
    std::int64_t people_lost = 0;
};

/// Trade between two seats.
struct Traffic {
    SettlementId from = 0;  ///< The lower id.
    SettlementId to = 0;
    GoodId good = no_id;
    int loads = 0;
    int unsafe_until = 0;  ///< After a robbery, caravans keep off it until this day.
    EventId robbery = no_id;
    bool surveyed = false;  ///< It has its highway, or none can be built.
};

/// How many wars have had a name, so that the next is "the Second".
struct WarTally {
    std::string name{};
    int count = 0;
};

/// What the chronicle measures firsts and turning points against.
struct Records {
    int bloodiest_battle = 0;
    int longest_reign = 0;
    int largest_town = 0;
    NationId greatest_nation = no_id;
    SettlementId greatest_settlement = no_id;
};

/// What the land was like when people, goods and houses came into it.
struct Beginning {
    std::uint64_t seed = 0;
    int villages = 0;
    int seats = 0;
    Spacing spacing{};                ///< The world's own shrinks with each place that is founded nearer to another.
    std::vector<int> output_rates{};  ///< By GoodId: thousandths of a load a month, for each point of yield.
};

/// A fight that is about to happen. Who takes part is settled when its turn comes.
struct Clash {
    BattleKind kind = BattleKind::field;
    ArmyId attacker = no_id;  ///< None in a sally.
    ArmyId defender = no_id;  ///< None in an assault.
    SettlementId settlement = no_id;
};

/// An army that a party has paid off or fled from, and that leaves it alone.
struct Respite {
    ArmyId army = no_id;
    int until = 0;
};

/// It is kept for as long as its army lives, also while the AI leads that.
struct PartyState {
    ArmyId army = no_id;
    int renown = 0;
    std::vector<int> cargo{};
    int prisoners = 0;
    SettlementId fief = no_id;
    NationId liege = no_id;               ///< Who granted the fief.
    NationId realm = no_id;               ///< That it has founded.
    bool is_hired = false;                ///< It serves its nation only for the length of a contract.
    std::vector<int> nation_standings{};  ///< Nations that came later are left out.
    std::vector<LordStanding> lord_standings{};
    std::vector<Contract> contracts{};
    int contracts_completed = 0;
    std::vector<Respite> respites{};
    std::vector<Sighting> sightings{};
    std::vector<Patch> explored{};
    int next_gang = 0;  ///< The day from which another may gather near it.
};

/// Volunteers who have lately left a settlement, and have not been made up for yet.
struct Hiring {
    SettlementId settlement = no_id;
    int type = 0;
    int men = 0;
    int day = 0;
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

    std::optional<Beginning> beginning{};  ///< None in a save of 1.0, until its clock runs.
    EventId next_event = 0;
    CommanderId oldest_living = 0;  ///< All before this one are dead.
    std::vector<House> houses{};
    std::vector<Traffic> traffic{};  ///< In order of their ends.
    std::vector<WarTally> war_names{};
    Records records{};

    int minute = 0;
    std::vector<PartyState> parties{};  ///< In order of army.
    std::vector<Contract> offers{};     ///< In order of id.
    ContractId next_contract = 0;
    std::vector<Hiring> hirings{};

    /// The nation of each holding again, which is asked for so often that it pays to have them side by side. No save
    /// holds it.
    std::vector<std::int16_t> holders{};
};

/// For when a route's `unsafe_until` has been set.
inline void note_danger(State& state, const Traffic& route) {
    for (const SettlementId end : {route.from, route.to})
        state.holdings[end].unsafe_until = std::max(state.holdings[end].unsafe_until, route.unsafe_until);
}

/// A new nation's relations go at the end.
constexpr int relation_index(NationId one, NationId other) {
    const int higher = one > other ? one : other;
    return higher * (higher - 1) / 2 + one + other - higher;
}

}  // namespace realmgen::war
