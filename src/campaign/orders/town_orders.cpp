// What a party does at a settlement.
#include <algorithm>

#include "base/errors.hpp"
#include "campaign/orders/orders.hpp"
#include "campaign/party/party.hpp"
#include "campaign/trade/trade.hpp"
#include "campaign/words.hpp"

namespace realmgen::war {
namespace {

Status check_purse(const Sim& sim, ArmyState& army, std::int64_t cost) {
    if (cost <= sim.funds_of(army)) return {};
    return impossible("that costs ", cost, " gold, and ", sim.leader(army).name, " has ", sim.funds_of(army));
}

/// Gives the cost in gold.
Result<std::int64_t> check_volunteers(const Sim& sim, const ArmyState& army, SettlementId place, const Counts& wanted) {
    const Counts volunteers = volunteers_at(sim, army, place);
    const std::string& name = sim.place(place).name;
    std::int64_t pence = 0;
    for (int type = 0; type < count_of(wanted); ++type) {
        const TroopType& troop = sim.rules.troops[type];
        if (wanted[type] == 0) continue;
        if (wanted[type] > volunteers[type])
            return impossible(name, " has ", volunteers[type] == 0 ? "no" : concat("only ", volunteers[type]), " ",
                              troop.name, " for hire");
        if (const int standing = standing_at(sim, army, place);
            standing < troop.min_standing && troop.min_standing != 0)
            return impossible("the ", troop.name, " of ", name, " ask for a standing of ", troop.min_standing, ", and ",
                              sim.leader(army).name, " has ", standing);
        pence += std::int64_t{wanted[type]} * bounty_of(sim, army, place, type);
    }
    return gold_to_pay(pence);
}

}  // namespace

Result<SettlementId> visited_place(const Sim& sim, const ArmyState& army, SettlementId id) {
    if (id == no_id) id = sim.theatre.nearest(army.at);
    if (const Status known = check_settlement(sim, id); !known) return known.error();
    if (!is_at_hand(sim, army, id))
        return impossible(sim.title_of(army), " is not at ", sim.place(id).name, "; march there first");
    if (const std::string why = why_gates_are_shut(sim, army, id); !why.empty()) return impossible(why);
    return id;
}

Status recruit(Sim& sim, ArmyState& army, SettlementId place, const Order& order) {
    const Result<Counts> wanted = ordered_troops(sim, order);
    const Result<std::int64_t> cost = wanted ? check_volunteers(sim, army, place, *wanted) : wanted.error();
    if (!cost) return cost.error();
    const int before = army.troops.total();
    const int joining = total_of(*wanted);
    if (before + joining > max_men(sim, army))
        return impossible("no more than ", max_men(sim, army), " men will follow ", sim.leader(army).name, ", who has ",
                          before, "; win more renown");
    if (Status affordable = check_purse(sim, army, *cost); !affordable) return affordable;

    sim.spend(sim.funds_of(army), *cost);
    sim.change_population(sim.holding(place), -joining);
    sim.change_troops(army, *wanted);
    // They bring no food of their own.
    army.supplies = scale(army.supplies, before, before + joining);
    for (int type = 0; type < count_of(*wanted); ++type) {
        if ((*wanted)[type] > 0) sim.state.hirings.push_back({place, type, (*wanted)[type], sim.day()});
    }
    sim.tell("troops_recruited", sim.title_of(army), " hires ", describe_troops(sim.rules, *wanted), " at ",
             sim.place(place).name, " for ", *cost, " gold")
        .about(place)
        .by(army);
    return {};
}

Status buy_food(Sim& sim, ArmyState& army, SettlementId place, const Order& order) {
    const int room = sim.rules.supply_days - army.supplies;
    if (order.days < 0) return bad_input("days cannot be negative");
    if (room <= 0 || order.days > room)
        return impossible(sim.title_of(army), " can carry food for ", sim.rules.supply_days, " days, and has it for ",
                          army.supplies);
    const std::int64_t means = order.days == 0 ? sim.funds_of(army) * pence_per_gold : INT64_MAX / 2;
    Provisions food = provisions_for(sim, army, place, order.days == 0 ? room : order.days, means);
    // Loads that make up no whole day are left.
    food = provisions_for(sim, army, place, std::max(food.days, 1), INT64_MAX / 2);
    if (food.days < std::max(order.days, 1))
        return impossible(sim.place(place).name, " can spare food for ", so_many(food.days, "day"));
    const std::int64_t cost = gold_to_pay(food.pence);
    if (Status affordable = check_purse(sim, army, cost); !affordable) return affordable;

    sim.spend(sim.funds_of(army), cost);
    for (GoodId good = 0; good < count_of(food.loads); ++good)
        sim.change_stock(sim.holding(place).stocks[good], -food.loads[good]);
    if (!food.loads.empty()) set_prices(sim, place);
    army.supplies += food.days;
    sim.tell("food_bought", sim.title_of(army), " buys food for ", so_many(food.days, "day"), " at ",
             sim.place(place).name, " for ", cost, " gold")
        .about(place)
        .by(army);
    return {};
}

Status trade_goods(Sim& sim, ArmyState& army, SettlementId place, const Order& order) {
    std::vector<int>& stocks = sim.holding(place).stocks;
    if (stocks.empty())
        return impossible("there is no market at ", sim.place(place).name,
                          ", since trade is switched off or the clock has not run yet");
    if (order.good < 0 || order.good >= count_of(stocks))
        return bad_input("the order needs a good, whose ids run from 0 to ", stocks.size() - 1);
    if (order.loads < 1 || order.loads > most_loads_at_once)
        return bad_input("the order needs loads, from 1 to ", most_loads_at_once);
    std::vector<int>& cargo = sim.party(army).cargo;
    const std::string& good = sim.rules.goods[order.good].name;
    const bool buys = order.kind == OrderKind::buy_goods;
    int& from = buys ? stocks[order.good] : cargo[order.good];
    int& to = buys ? cargo[order.good] : stocks[order.good];
    if (order.loads > from)
        return impossible(buys ? sim.place(place).name : sim.title_of(army), " has ", so_many(from, "load"), " of ",
                          good);
    if (const int room = buys ? capacity_of(army) - total_of(cargo) : max_stock - to; order.loads > room)
        return impossible(buys ? sim.title_of(army) : sim.place(place).name, " has room for ",
                          so_many(std::max(room, 0), "more load"));
    const std::int64_t pence = price_of_loads(sim, army, place, order.good, buys ? order.loads : -order.loads);
    const std::int64_t gold = buys ? gold_to_pay(pence) : pence / pence_per_gold;
    if (Status affordable = buys ? check_purse(sim, army, gold) : Status{}; !affordable) return affordable;

    buys ? sim.spend(sim.funds_of(army), gold) : sim.earn(sim.funds_of(army), gold);
    from -= order.loads;
    to += order.loads;
    set_prices(sim, place);
    sim.tell(buys ? "goods_bought" : "goods_sold", sim.title_of(army), buys ? " buys " : " sells ",
             so_many(order.loads, "load"), " of ", good, " at ", sim.place(place).name, " for ", gold, " gold")
        .about(place)
        .by(army);
    return {};
}

Status ransom_prisoners(Sim& sim, ArmyState& army, SettlementId place, const Order& /*order*/) {
    PartyState& party = sim.party(army);
    const std::vector<CommanderId> captives = captives_of(sim, army);
    if (party.prisoners == 0 && captives.empty()) return impossible(sim.title_of(army), " has no prisoners");
    if (!is_seat(sim.place(place))) return impossible("only a castle or a capital pays for prisoners");
    std::int64_t gold = ransom_for_prisoners(party.prisoners);
    for (const CommanderId captive : captives) {
        const int price = ransom_for_captive(sim, captive);
        if (const NationId nation = sim.person(captive).nation; nation != no_id)
            sim.spend(sim.realm(nation).treasury, price);
        gold += price;
        release_captive(sim, captive, "ransomed");
    }
    sim.earn(sim.funds_of(army), gold);
    sim.tell("prisoners_ransomed", sim.title_of(army), " hands over ",
             so_many(party.prisoners + count_of(captives), "prisoner"), " at ", sim.place(place).name, " for ", gold,
             " gold")
        .about(place)
        .by(army);
    party.prisoners = 0;
    return {};
}

Status rest(Sim& sim, ArmyState& army, SettlementId place, const Order& order) {
    constexpr int usual_days = 3;
    if (order.days < 0 || order.days > days_per_year) return bad_input("days must be from 1 to ", days_per_year);
    Status begun = set_out(sim, army, {Mission::defend, sim.place(place).at, place});
    if (begun) army.rest_days = order.days == 0 ? usual_days : order.days;
    return begun;
}

Status ask_for_fief(Sim& sim, ArmyState& army, const Order& order) {
    const SettlementId place = order.settlement == no_id ? sim.theatre.nearest(army.at) : order.settlement;
    if (Status known = check_settlement(sim, place); !known) return known;
    // What it lacks comes before where it is, so that it need not march there to find out.
    const NationId nation = sim.holder(place);
    const Result<SettlementId> fief = fief_on_offer(sim, army, nation);
    if (!fief) return fief.error();
    if (const SettlementId capital = sim.realm(nation).capital; capital != place)
        return impossible("fiefs are granted at the capital, ", sim.place(capital).name);
    if (const Result<SettlementId> visited = visited_place(sim, army, place); !visited) return visited.error();
    grant_fief(sim, army, *fief);
    return {};
}

}  // namespace realmgen::war
