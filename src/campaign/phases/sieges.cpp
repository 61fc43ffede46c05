// Sieges of seats, and raids on villages.
#include <algorithm>

#include "campaign/building/building.hpp"
#include "campaign/outlaws/outlaws.hpp"
#include "campaign/party/party.hpp"
#include "campaign/people/people.hpp"
#include "campaign/phases/phases.hpp"
#include "campaign/trade/trade.hpp"
#include "campaign/words.hpp"

namespace realmgen::war {
namespace {

constexpr int whole_breach = 1000;
constexpr int days_between_sallies = 20;
constexpr int sally_odds = 110;
constexpr int camp_fever_days = 10;

std::string days_in_words(int days) { return days == 1 ? "one day" : concat(days, " days"); }

/// Returns true if the garrison gives up.
bool wear_down(Sim& sim, ArmyState& army, HoldingState& seat, const Battle& assault) {
    const int days = sim.day() - seat.siege_began;
    // Horsemen make poor sappers.
    const int craft = (sim.has_trait(army, Trait::engineer) ? 170 : 100) -
                      scale(army.troops.horse, 60, std::max(army.troops.total(), 1));
    seat.breach = std::min(seat.breach + divide_up(whole_breach * craft, 100 * sim.rules.breach_days), whole_breach);
    // Armies that shelter inside eat too.
    seat.stores = std::max(seat.stores - (assault.defenders.armies.empty() ? 1 : 2), 0);
    if (days % camp_fever_days == 0 && !army.party) sim.lose_troops(army, part_of(army.troops, 1, 100));
    if (seat.garrison.total() == 0 && assault.defenders.armies.empty()) return true;
    if (seat.stores > 0) return false;
    sim.lose_troops(seat, percent_of(seat.garrison, sim.rules.starvation));
    return sim.chance(12);
}

/// A free warband that takes a seat founds a realm. Bandits only sack it.
NationId new_master(Sim& sim, ArmyState& army, SettlementId seat) {
    if (army.nation != no_id || army.bandits) return army.nation;
    const NationId former = sim.holder(seat);
    const NationId nation = found_nation(sim, seat);
    if (nation == no_id) return no_id;
    take_the_throne(sim, army, nation, seat, former);
    return nation;
}

/// Under the terms, the armies inside march out.
void surrender_seat(Sim& sim, SettlementId seat, NationId to) {
    std::vector<ArmyId> guests;
    for (const ArmyState& army : sim.state.armies) {
        if (!army.gone && sim.shelter_of(army) == seat) guests.push_back(army.id);
    }
    transfer_seat(sim, seat, to);
    for (const ArmyId id : guests) {
        ArmyState* guest = sim.army(id);
        if (guest == nullptr) continue;
        fail_mission(sim, *guest, "too late", "it has surrendered");
        retreat(sim, *guest);
    }
}

void leave_garrison(Sim& sim, ArmyState& army, HoldingState& seat) {
    const Troops troops = part_of(army.troops, std::min(sim.rules.castle_garrison, army.troops.total() / 4),
                                  std::max(army.troops.total(), 1));
    const Counts staying = share_of(sim.rules, counts_of(sim.rules, army), troops);
    shift_ranks(sim.rules, seat, staying);
    shift_ranks(sim.rules, army, negated(staying));
}

/// What sets this capture apart from others, as the end of a sentence.
std::string remark_on_capture(const Sim& sim, SettlementId seat, NationId master) {
    const HoldingState& holding = sim.holding(seat);
    if (sim.place(seat).kind == SettlementKind::capital && holding.former == no_id)
        return ". No enemy has entered that city before";
    if (holding.falls > 2)
        return concat(". It has changed hands ", so_many(holding.falls, "time"), " in living memory");
    if (holding.former == master) return concat(", which lost it ", span_of(sim.day() - holding.taken), " before");
    int villages = 0;
    for (SettlementId id = 0; id < count_of(sim.state.holdings); ++id)
        villages += sim.holding(id).liege == seat && !is_seat(sim.place(id)) ? 1 : 0;
    return villages > 1 ? concat(", and ", so_many(villages, "village"), " pass with it") : "";
}

EventId tell_of_capture(Sim& sim, const ArmyState& army, SettlementId seat, bool by_storm) {
    constexpr int generation = 25 * days_per_year;
    HoldingState& holding = sim.holding(seat);
    holding.falls = sim.day() - holding.taken > generation ? 1 : std::min(holding.falls + 1, 100);
    const std::initializer_list<std::string> parts{sim.place(seat).name, sim.realm(army.nation).name,
                                                   days_in_words(sim.day() - holding.siege_began)};
    const std::string how =
        by_storm ? sim.one_of({"$1 falls to $2", "$1 is taken for $2", "Over $1 now flies the banner of $2"}, parts)
                 : sim.one_of({"After $3 of siege, $1 opens its gates to $2", "Starved for $3, $1 yields to $2",
                               "No relief has come in $3, and $1 gives up its keys to $2"},
                              parts);
    Telling telling = sim.tell("settlement_captured", how, remark_on_capture(sim, seat, army.nation));
    telling.about(seat).by(army).against(holding.nation).naming(army.commander, holding.lord).notable();
    return holding.blow = telling.as_cause();
}

}  // namespace

int force_needed(const Sim& sim, SettlementId id) {
    constexpr int villagers_a_man = 25;
    const HoldingState& holding = sim.holding(id);
    return divide_up(is_seat(sim.place(id)) ? holding.garrison.total() : holding.population,
                     is_seat(sim.place(id)) ? 4 : villagers_a_man);
}

bool is_force_enough(const Sim& sim, const ArmyState& army, SettlementId id) {
    // The AI weighs its own odds, and anyone may join a siege that another has the men for.
    const ArmyId besieger = sim.holding(id).besieger;
    if (!sim.is_controlled(army) ||
        (besieger != no_id && besieger != army.id && sim.friends(army.nation, sim.army(besieger)->nation)))
        return true;
    return strength_in_men(sim.rules, counts_of(sim.rules, army)) >= force_needed(sim, id);
}

void take_the_throne(Sim& sim, ArmyState& army, NationId nation, SettlementId capital, NationId former) {
    army.nation = sim.leader(army).nation = nation;
    army.feuds.clear();
    sim.realm(nation).controlled = army.controlled;
    pay(army.purse, sim.realm(nation).treasury, army.purse);
    if (army.party) sim.party(army).realm = nation;
    sim.part(former, nation).grudge = 60;
    const EventId founding = sim.tell("nation_founded", sim.leader(army).name, " founds ", sim.realm(nation).name,
                                      " at ", sim.place(capital).name)
                                 .about(capital)
                                 .by(army)
                                 .against(former)
                                 .notable()
                                 .as_cause();
    crown(sim, nation, army.commander, founding);
}

void begin_siege(Sim& sim, ArmyState& army) {
    const SettlementId id = army.target_settlement;
    HoldingState& seat = sim.holding(id);
    seat.besieger = army.id;
    seat.siege_began = sim.day();
    seat.siege = sim.tell_one_of("siege_started",
                                 {"$1 lays siege to $2 with $3", "$1 draws lines around $2 with $3",
                                  "$2 shuts its gates as $1 comes up with $3", "With $3, $1 sits down before $2"},
                                 sim.title_of(army), concat(sim.place(id).name, " (", sim.realm(seat.nation).name, ")"),
                                 men(army.troops.total()))
                     .about(id)
                     .by(army)
                     .against(seat.nation)
                     .notable()
                     .as_cause();
}

void press_siege(Sim& sim, ArmyState& army) {
    const SettlementId id = army.target_settlement;
    if (army.mission != Mission::besiege || sim.holding(id).besieger != army.id) return;
    HoldingState& seat = sim.holding(id);
    const int days = sim.day() - seat.siege_began;
    if (days >= sim.rules.longest_siege) return fail_mission(sim, army, "too long", "the men will stay no longer");
    const std::optional<Battle> assault = draw_up(sim, {BattleKind::assault, army.id, no_id, id});
    if (assault && wear_down(sim, army, seat, *assault)) return take_seat(sim, army, id, false);
    if (days % days_between_sallies != days_between_sallies / 4) return;
    const Clash sally{BattleKind::sally, no_id, army.id, id};
    const std::optional<Battle> drawn_up = draw_up(sim, sally);
    // The starving will try anything.
    const int needed = seat.stores > days_between_sallies ? sally_odds : sally_odds / 2;
    if (drawn_up && odds_of(sim, *drawn_up) >= needed) sim.state.clashes.push_back(sally);
}

void end_siege(Sim& sim, SettlementId seat, std::string_view outcome, std::string_view how) {
    HoldingState& holding = sim.holding(seat);
    if (holding.besieger == no_id) return;
    const int days = sim.day() - holding.siege_began;
    const ArmyState& besieger = *sim.army(holding.besieger);
    // A capture or a peace has its own line in the chronicle.
    const bool implied = outcome == "stormed" || outcome == "surrendered" || !sim.hostile(besieger, holding.nation);
    const std::string when = days == 0 ? "On its first day" : concat("After ", days_in_words(days));
    sim.tell("siege_ended", when, " the siege of ", sim.place(seat).name, " ", how)
        .about(seat, sim.place(seat).at)
        .by(besieger)
        .against(holding.nation)
        .because(sim.cause == no_id ? holding.siege : no_id)
        .notable(!implied)
        ->outcome = outcome;
    holding.besieger = no_id;
}

void take_seat(Sim& sim, ArmyState& army, SettlementId seat, bool by_storm) {
    HoldingState& holding = sim.holding(seat);
    const NationId former = holding.nation;
    const Aftermath of_siege(sim, by_storm ? no_id : holding.siege);
    if (by_storm) lay_waste(sim, seat, 12);
    end_siege(sim, seat, by_storm ? "stormed" : "surrendered", by_storm ? "ends in a storming" : "ends in surrender");
    sim.lose_troops(holding, holding.garrison);
    holding.prosperity = std::min(holding.prosperity, by_storm ? 30 : 60);
    pay(sim.realm(former).treasury, sim.funds_of(army), sim.realm(former).treasury / (2 * sim.realm(former).seats));
    gain_experience(sim, army, 3);
    complete_mission(sim, army);
    const NationId master = new_master(sim, army, seat);
    if (master == no_id) {
        sim.tell("settlement_sacked", sim.title_of(army), " sacks ", sim.place(seat).name)
            .about(seat, sim.place(seat).at)
            .by(army)
            .against(former)
            .notable();
        return;
    }
    const Aftermath of_capture(sim, tell_of_capture(sim, army, seat, by_storm));
    condemn_castle(sim, seat, army);
    score_blow(sim, master, former, 30, 6 + 36 / sim.realm(former).seats);
    by_storm ? transfer_seat(sim, seat, master) : surrender_seat(sim, seat, master);
    if (!army.party) leave_garrison(sim, army, holding);
    // The victors leave some of their own food, and patch the worst of the breach.
    holding.stores = std::max(holding.stores, sim.rules.store_days * 2 / 3);
    holding.breach /= 2;
}

void plunder(Sim& sim, ArmyState& army) {
    constexpr int ruined = 10;
    const SettlementId id = army.target_settlement;
    HoldingState& village = sim.holding(id);
    const bool skilled = sim.has_trait(army, Trait::greedy) || (army.nation != no_id && sim.realm(army.nation).nomadic);
    // A few men can carry off only so much.
    const int share = std::min(army.bandits ? army.troops.total() / 2 : army.party ? army.troops.total() : 100, 100);
    const int ruin = std::max(village.prosperity - ruined, 0) * share / 100;
    // A party gets only what the village loses, or it could live on one heap of ashes.
    const int wealth = army.party && share < 100 ? ruin * 100 / share : village.prosperity;
    const int loot = army.party && ruin == 0 ? 0 : sim.rules.loot * wealth * (skilled ? 3 : 2) / 200 * share / 100;
    sim.earn(sim.funds_of(army), loot);
    army.supplies = std::min(army.supplies + village.prosperity / 5, sim.rules.supply_days);
    const EventId raid =
        sim.tell("village_raided", sim.title_of(army), " plunders ", sim.place(id).name, " of ", loot, " gold")
            .about(id)
            .by(army)
            .against(village.nation)
            .because(army.origin)
            .as_cause();
    village.blow = raid;
    score_blow(sim, army.nation, village.nation, village.prosperity / 25, village.prosperity / 40);
    village.prosperity -= ruin;
    if (army.party) judge_attack(sim, army, village.nation, id);
    lay_waste(sim, id, 6 * share / 100);
    army.bandits ? add_deed(army) : burn_village(sim, id, army);
    gain_experience(sim, army, 1);
    complete_mission(sim, army);
}

}  // namespace realmgen::war
