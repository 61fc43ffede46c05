// Merchants carry goods from where they are cheap to where they are dear.
#include <algorithm>

#include "base/prefetch.hpp"
#include "campaign/phases/phases.hpp"
#include "campaign/trade/trade.hpp"

namespace realmgen::war {
namespace {

constexpr int most_caravans = 500;
constexpr Troops guards{10, 4, 0};
/// A merchant takes home what is more than this, and makes up what is less.
constexpr int working_capital = 1500;
constexpr int searched_settlements = 48;
constexpr int days_at_market = 8;

struct Venture {
    std::int64_t merit = 0;
    SettlementId market = no_id;
    GoodId good = no_id;
    int loads = 0;
};

/// What so many loads cost or fetch, in pence. Each moves the price of the next, so that of the middle one counts.
std::int64_t sum_for(const Sim& sim, SettlementId market, GoodId good, int loads_added) {
    return std::int64_t{std::abs(loads_added)} *
           price_at(sim, market, good, sim.holding(market).stocks[good] + loads_added / 2);
}

template <class AnyState>
auto find_traffic(AnyState& state, SettlementId one, SettlementId other) {
    const auto rank = [](SettlementId from, SettlementId to) { return std::int64_t{from} << 32 | to; };
    const std::int64_t sought = rank(std::min(one, other), std::max(one, other));
    return first_failing(state.traffic, [&](const Traffic& route) { return rank(route.from, route.to) < sought; });
}

bool is_welcome(const Sim& sim, const Army& caravan, SettlementId market) {
    return sim.spot(market).is_seat && sim.holding(market).besieger == no_id &&
           !sim.at_war(sim.holder(caravan.home), sim.holder(market));
}

Venture best_cargo(const Sim& sim, const Army& caravan, SettlementId here, SettlementId there) {
    Venture best;
    for (GoodId good = 0; good < count_of(sim.rules.goods); ++good) {
        if (sim.holding(there).prices[good] <= sim.holding(here).prices[good]) continue;
        // Up to where both markets would be as well stocked.
        const std::int64_t want_here = wanted_stock(sim, here, good);
        const std::int64_t want_there = wanted_stock(sim, there, good);
        const std::int64_t even =
            (sim.holding(here).stocks[good] * want_there - sim.holding(there).stocks[good] * want_here) /
            (want_here + want_there);
        const std::int64_t affordable =
            caravan.purse * pence_per_gold / (2 * std::max(sim.holding(here).prices[good], 1));
        const auto loads = static_cast<int>(std::min<std::int64_t>({even, affordable, sim.rules.caravan_loads}));
        if (loads <= 0) continue;
        const std::int64_t profit =
            sum_for(sim, there, good, loads) * (100 - sim.rules.toll) / 100 - sum_for(sim, here, good, -loads);
        if (profit > best.merit) best = {profit, there, good, loads};
    }
    return best;
}

/// In a large land, a market has left the cache by the time that the next merchant looks at it.
void prefetch_market(const HoldingState& market) {
    prefetch_whole(market);
    prefetch(market.prices.data());
    prefetch(market.stocks.data());
}

/// With nothing worth carrying, it goes empty to some market nearby.
Venture choose_venture(Sim& sim, const Army& caravan, SettlementId here) {
    Venture best;
    Random random = sim.random();
    const std::span<const Router::Reach> around = sim.router.around(caravan.at, searched_settlements);
    for (const auto [there, cost] : around) {
        if (sim.spot(there).is_seat) prefetch_market(sim.holding(there));
    }
    for (const auto [there, cost] : around) {
        if (sim.spot(there).at == caravan.at || !is_welcome(sim, caravan, there)) continue;
        if (here != no_id && is_cut(sim, here, there)) continue;
        Venture venture = here == no_id ? Venture{} : best_cargo(sim, caravan, here, there);
        // Merchants guess at far prices, which also keeps them from all taking one road.
        venture.merit = (venture.merit + 100) * random.between(60, 140) / (cost / sim.rules.foot_pace + days_at_market);
        venture.market = there;
        if (venture.merit > best.merit) best = venture;
    }
    return best;
}

void pay_toll(Sim& sim, ArmyState& caravan, NationId nation) {
    constexpr int fullest_box = 1'000'000;
    RealmState& realm = sim.realm(nation);
    const std::int64_t paid = pay(caravan.purse, realm.treasury, worth_of_cargo(sim, caravan) * sim.rules.toll / 100);
    realm.toll_box = static_cast<int>(std::min<std::int64_t>(realm.toll_box + paid, fullest_box));
}

}  // namespace

std::int64_t worth_of_cargo(const Sim& sim, const Army& caravan) {
    return caravan.good == no_id ? 0
                                 : std::int64_t{caravan.loads} * sim.rules.goods[caravan.good].price / pence_per_gold;
}

Traffic& traffic_between(Sim& sim, SettlementId one, SettlementId other) {
    const auto [from, to] = std::minmax(one, other);
    const auto found = find_traffic(sim.state, one, other);
    if (found != sim.state.traffic.end() && found->from == from && found->to == to) return *found;
    return *sim.state.traffic.insert(found, {from, to});
}

bool is_cut(const Sim& sim, SettlementId one, SettlementId other) {
    const HoldingState& here = sim.holding(one);
    const HoldingState& there = sim.holding(other);
    if (sim.at_war(here.nation, there.nation) || here.besieger != no_id || there.besieger != no_id) return true;
    if (sim.day() >= std::min(here.unsafe_until, there.unsafe_until)) return false;
    const auto found = find_traffic(sim.state, one, other);
    return found != sim.state.traffic.end() && found->from == std::min(one, other) &&
           found->to == std::max(one, other) && sim.day() < found->unsafe_until;
}

void keep_caravans(Sim& sim) {
    if (sim.rules.goods.empty()) return;
    for (Traffic& route : sim.state.traffic) route.loads -= divide_up(route.loads, 18);
    std::erase_if(sim.state.traffic, [&](const Traffic& route) {
        return (route.loads == 0 && sim.day() >= route.unsafe_until) || !sim.spot(route.from).is_seat ||
               !sim.spot(route.to).is_seat;
    });
    const int seats = count_of(sim.theatre.seats);
    const int wanted = seats < 2 ? 0 : std::min(divide_up(seats, sim.rules.seats_per_caravan), most_caravans);
    auto count = std::count_if(sim.state.armies.begin(), sim.state.armies.end(), is_caravan);
    // Half of the room for armies is kept for the nations and the host.
    for (; count < wanted && count_of(sim.state.armies) < max_armies / 2; ++count) {
        const SettlementId home = sim.random().pick(sim.theatre.seats);
        ArmyState& caravan = create_army(sim, no_id, sim.place(home).at, {}, Role::caravan);
        caravan.home = home;
        sim.add_troops(caravan, guards);
    }
}

void lead_caravan(Sim& sim, ArmyState& caravan, SettlementId market) {
    const SettlementId here = sim.theatre.seat_on(caravan.at);
    // Goods that never reached their market are sold by the wayside.
    sim.change_stock(caravan.loads, -caravan.loads);
    caravan.good = caravan.departed = no_id;
    caravan.purse > working_capital ? sim.spend(caravan.purse, caravan.purse - working_capital)
                                    : sim.earn(caravan.purse, working_capital - caravan.purse);
    const Venture venture =
        market == no_id ? choose_venture(sim, caravan, here) : best_cargo(sim, caravan, here, market);
    if (market == no_id) market = venture.market;
    if (market == no_id || !begin_mission(sim, caravan, {Mission::trade, sim.place(market).at, market})) {
        make_camp(sim, caravan, caravan.at, days_per_month);
        return;
    }
    caravan.rest_days = days_at_market;
    if (venture.loads == 0) return;
    sim.spend(caravan.purse,
              std::min(sum_for(sim, here, venture.good, -venture.loads) / pence_per_gold, caravan.purse));
    sim.holding(here).stocks[venture.good] -= venture.loads;
    caravan.good = venture.good;
    caravan.loads = venture.loads;
    caravan.departed = here;
    set_prices(sim, here);
}

GoodId best_good_between(const Sim& sim, const Army& caravan, SettlementId here, SettlementId there) {
    return is_welcome(sim, caravan, there) && !is_cut(sim, here, there) ? best_cargo(sim, caravan, here, there).good
                                                                        : no_id;
}

void pay_at_border(Sim& sim, ArmyState& caravan, Point next) {
    if (caravan.loads == 0) return;
    const NationId nation = sim.owner(next);
    if (nation != no_id && nation != sim.owner(caravan.at)) pay_toll(sim, caravan, nation);
}

void sell_cargo(Sim& sim, ArmyState& caravan) {
    const SettlementId market = caravan.target_settlement;
    HoldingState& holding = sim.holding(market);
    if (caravan.loads == 0 || holding.besieger != no_id || holding.stocks[caravan.good] > max_stock - caravan.loads)
        return;
    sim.earn(caravan.purse, sum_for(sim, market, caravan.good, caravan.loads) / pence_per_gold);
    pay_toll(sim, caravan, holding.nation);
    Traffic& route = traffic_between(sim, caravan.departed, market);
    route.good = caravan.good;
    route.loads = std::min(route.loads + caravan.loads, max_stock);
    holding.stocks[caravan.good] += std::exchange(caravan.loads, 0);
    caravan.good = no_id;
    set_prices(sim, market);
}

}  // namespace realmgen::war
