// Each month: taxes and levies come in, troops are paid or desert, garrisons and stores are made up, villages recover.
#include <algorithm>
#include <utility>
#include <vector>

#include "campaign/outlaws/outlaws.hpp"
#include "campaign/phases/phases.hpp"
#include "campaign/trade/trade.hpp"
#include "names/culture.hpp"

namespace realmgen::war {
namespace {

constexpr int capital_recruit_factor = 4;
constexpr int months_of_levy = 18;
constexpr int smallest_army = 150;
constexpr int most_armies = 12;
constexpr int most_income = 100'000'000;

/// In hundredths of a gold piece a month.
std::int64_t upkeep_of(const Sim& sim, NationId nation, Troops troops) {
    const Rules& rules = sim.rules;
    const bool herds = nation != no_id && sim.realm(nation).nomadic;
    return std::int64_t{troops.foot} * rules.foot_upkeep + std::int64_t{troops.archers} * rules.archer_upkeep +
           std::int64_t{troops.horse} * (herds ? rules.archer_upkeep : rules.horse_upkeep);
}

std::int64_t upkeep_of(const Sim& sim, NationId nation, const Counts& counts) {
    std::int64_t upkeep = upkeep_of(sim, nation, Troops{counts[0], counts[1], counts[2]});
    for (int type = plain_types; type < count_of(counts); ++type)
        upkeep += std::int64_t{counts[type]} * sim.rules.troops[type].wage;
    return upkeep;
}

bool is_capital(const Sim& sim, SettlementId id) { return sim.realm(sim.holder(id)).capital == id; }

struct Yield {
    std::int64_t gold = 0;
    std::int64_t recruits = 0;
};

/// A village pays through its liege, so a siege of the liege stops that too.
Yield yield_of(const Sim& sim, SettlementId id) {
    const Rules& rules = sim.rules;
    const HoldingState& holding = sim.holding(id);
    const bool seat = is_seat(sim.place(id));
    if (is_ruin(sim.place(id)) || sim.holding(seat ? id : holding.liege).besieger != no_id) return {};
    Yield full{rules.village_income, rules.village_recruits};
    if (seat) full = {rules.castle_income, rules.seat_recruits};
    if (is_capital(sim, id)) full = {rules.capital_income, std::int64_t{capital_recruit_factor} * rules.seat_recruits};
    const int wealth = holding.prosperity * wealth_of(sim, id);
    return {full.gold * wealth / (100 * 100), full.recruits * wealth / (100 * 100)};
}

void collect(Sim& sim) {
    std::vector<Yield> yields(sim.realm_count());
    for (SettlementId id = 0; id < count_of(sim.state.holdings); ++id) {
        const Yield yield = yield_of(sim, id);
        yields[sim.holder(id)].gold += yield.gold;
        yields[sim.holder(id)].recruits += yield.recruits;
    }
    for (NationId id = 0; id < sim.realm_count(); ++id) {
        RealmState& realm = sim.realm(id);
        const auto [gold, recruits] = yields[id];
        const std::int64_t taxes = sim.ruler_is(id, Trait::greedy) ? gold * 115 / 100 : gold;
        realm.tolls = std::exchange(realm.toll_box, 0);
        realm.income = static_cast<int>(std::min<std::int64_t>(taxes + realm.tolls, most_income));
        sim.earn(realm.treasury, realm.income - realm.tolls);
        const std::int64_t most_levy = std::min<std::int64_t>(months_of_levy * recruits, max_troops);
        realm.levy = static_cast<int>(std::max<std::int64_t>(realm.levy, std::min(realm.levy + recruits, most_levy)));
        if (!realm.vassal && sim.day() >= realm.tribute_until) realm.overlord = no_id;
        if (realm.overlord != no_id)
            pay(realm.treasury, sim.realm(realm.overlord).treasury, scale(realm.income, sim.rules.tribute, 100));
    }
}

/// Pays as far as the funds go, and gives those who would leave for want of the rest.
Troops pay_troops(Sim& sim, std::int64_t& funds, Troops troops, std::int64_t wages) {
    const std::int64_t paid = std::min(wages, funds);
    sim.spend(funds, paid);
    return paid == wages ? Troops{} : percent_of(troops, scale(wages - paid, sim.rules.desertion, wages));
}

void pay_army(Sim& sim, ArmyState& army) {
    constexpr int unpaid_morale = -20;
    // Merchants pay their own guards, and outlaws draw no wages.
    if (is_caravan(army) || army.bandits) return;
    const std::int64_t wages = wages_of(sim, army);
    if (const std::int64_t paid = std::min(wages, sim.funds_of(army)); army.party && paid > 0)
        sim.tell("wages_paid", sim.title_of(army), " pays ", paid, " gold in wages").by(army);
    const Troops leaving = but_for_the_leader(army, pay_troops(sim, sim.funds_of(army), army.troops, wages));
    const int deserters = leaving.total();
    if (deserters == 0) return;
    sim.lose_troops(army, leaving);
    change_morale(sim, army, unpaid_morale);
    turn_outlaw(sim, sim.owner(army.at), deserters);
    sim.tell("desertion", sim.title_of(army), " loses ", men(deserters), " for want of pay").by(army)->reason =
        "unpaid";
}

void keep_seat(Sim& sim, SettlementId id, int village_prosperity) {
    constexpr int months_to_refill = 4;
    constexpr int masonry = 150;
    HoldingState& seat = sim.holding(id);
    RealmState& realm = sim.realm(seat.nation);
    const std::int64_t upkeep =
        seat.counts.empty() ? upkeep_of(sim, seat.nation, seat.garrison) : upkeep_of(sim, seat.nation, seat.counts);
    sim.lose_troops(seat, pay_troops(sim, realm.treasury, seat.garrison, upkeep / 200));
    if (seat.besieger != no_id) return;
    const int stores = full_stores(sim, id, village_prosperity);
    seat.stores = std::min(seat.stores + divide_up(stores, months_to_refill), stores);
    seat.breach = std::max(seat.breach - masonry, 0);
    const Troops full = full_garrison(sim, id);
    const int wanted =
        std::min({full.total() - seat.garrison.total(), divide_up(full.total(), months_to_refill), realm.levy});
    if (wanted <= 0) return;
    const Counts recruits = plain_counts(sim.rules, part_of(full, wanted, full.total()));
    if (cost_to_raise(sim, seat.nation, recruits) <= realm.treasury) enlist(sim, seat.nation, seat, recruits);
}

}  // namespace

void run_economy(Sim& sim) {
    collect(sim);
    std::vector<int> village_prosperity(sim.state.holdings.size());
    for (SettlementId id = 0; id < count_of(sim.state.holdings); ++id) {
        HoldingState& holding = sim.holding(id);
        if (is_ruin(sim.place(id))) continue;
        if (!is_seat(sim.place(id))) village_prosperity[holding.liege] += holding.prosperity;
        if (holding.besieger == no_id) holding.prosperity = std::min(holding.prosperity + sim.rules.recovery, 100);
    }
    for (SettlementId id = 0; id < count_of(sim.state.holdings); ++id) {
        if (is_seat(sim.place(id))) keep_seat(sim, id, village_prosperity[id]);
    }
    for (ArmyState& army : sim.state.armies) pay_army(sim, army);
    for (NationId id = 0; id < sim.realm_count(); ++id) {
        // A court finds uses for a hoard.
        RealmState& realm = sim.realm(id);
        if (!realm.controlled)
            sim.spend(realm.treasury, std::max<std::int64_t>(realm.treasury - std::int64_t{6} * realm.income, 0) / 8);
        if (realm.alive) plan_forces(sim, id);
    }
}

int wanted_armies(const Sim& sim, NationId nation) {
    const RealmState& realm = sim.realm(nation);
    return std::min((realm.nomadic ? 2 : 1) + (realm.seats + sim.rules.seats_per_army / 2) / sim.rules.seats_per_army,
                    most_armies);
}

void plan_forces(Sim& sim, NationId nation) {
    constexpr int months_of_war_chest = 30;
    RealmState& realm = sim.realm(nation);
    const Rules& rules = sim.rules;
    const bool armed = realm.plan.has_value() || sim.at_war(nation);
    std::int64_t budget = std::int64_t{realm.income} * (armed ? rules.war_spending : rules.peace_spending);
    if (armed) budget += realm.treasury * 100 / months_of_war_chest;
    const int garrisons = rules.capital_garrison + (realm.seats - 1) * rules.castle_garrison;
    budget -= std::int64_t{garrisons} * (rules.foot_upkeep + rules.archer_upkeep) / 4;
    const std::int64_t upkeep = upkeep_of(sim, nation, levy_for(sim, nation, usual_troops(realm, 100), {}));
    const std::int64_t men = budget * 100 / std::max<std::int64_t>(upkeep, 100);
    realm.army_size =
        static_cast<int>(std::clamp<std::int64_t>(men / wanted_armies(sim, nation), smallest_army, max_troops / 2));
}

Troops usual_troops(const Realm& realm, int men) {
    const Troops rest = part_of(realm.nomadic ? Troops{0, 0, 100} : Troops{0, 25, 15}, men, 100);
    return rest + Troops{men - rest.total(), 0, 0};
}

Counts levy_for(const Sim& sim, NationId nation, Troops troops, const Counts& present) {
    Counts levy = plain_counts(sim.rules, troops);
    const Troops then = sum_by_kind(sim.rules, present) + troops;
    for (int id = plain_types; id < count_of(levy); ++id) {
        const TroopType& type = sim.rules.troops[id];
        if (type.share == 0 || !is_of_culture(type, culture_name(sim.realm(nation).culture))) continue;
        const int kind = index_of(type.base);
        const int lacking = scale(then.*troop_kinds[kind], type.share, 100) - (present.empty() ? 0 : present[id]);
        levy[id] = std::clamp(lacking, 0, levy[kind]);
        levy[kind] -= levy[id];
    }
    return levy;
}

std::int64_t wages_of(const Sim& sim, const ArmyState& army) {
    if (army.party && army.troops.total() == 1) return 0;
    return ((army.counts.empty() ? upkeep_of(sim, army.nation, army.troops)
                                 : upkeep_of(sim, army.nation, army.counts)) +
            99) /
           100;
}

std::int64_t cost_to_raise(const Sim& sim, NationId nation, const Counts& counts) {
    return (upkeep_of(sim, nation, counts) * sim.rules.recruit_cost + 99) / 100;
}

void enlist(Sim& sim, NationId nation, Ranks into, const Counts& counts) {
    sim.spend(sim.realm(nation).treasury, cost_to_raise(sim, nation, counts));
    sim.realm(nation).levy -= total_of(counts);
    sim.change_troops(into, counts);
}

std::int64_t taxes_of(const Sim& sim, SettlementId id) { return yield_of(sim, id).gold; }

Troops full_garrison(const Sim& sim, SettlementId seat) {
    const int men = is_capital(sim, seat) ? sim.rules.capital_garrison : sim.rules.castle_garrison;
    return {men - men * 2 / 5, men * 2 / 5, 0};
}

int full_stores(const Sim& sim, SettlementId seat, int village_prosperity) {
    const int own = sim.rules.store_days * (is_capital(sim, seat) ? 2 : 1);
    return std::min(own + scale(village_prosperity, sim.rules.village_store_days, 100), days_per_year);
}

}  // namespace realmgen::war
