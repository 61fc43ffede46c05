// A month of making, sharing and using up, and the prices that follow.
#include <algorithm>

#include "campaign/trade/trade.hpp"

namespace realmgen::war {
namespace {

constexpr int months_kept_by_villages = 2;
constexpr int months_kept_by_seats = 3;
/// Nobody works for a store that is so many times as full as it need be.
constexpr int glut = 5;
constexpr int monthly_spoilage = 3;
/// Gardens and herds feed this percentage of a place's usual people. The others eat what is traded.
constexpr int subsistence = 55;

int monthly_need(const Good& good, int people) { return std::max(scale(people, good.demand, 1000), 1); }

/// A village takes its goods to its liege's market, unless a siege or fear keeps it away.
SettlementId market_of(const Sim& sim, SettlementId id) {
    constexpr int cowed = 30;
    const HoldingState& holding = sim.holding(id);
    if (is_seat(sim.place(id)) || holding.prosperity < cowed || sim.holding(holding.liege).besieger != no_id) return id;
    return holding.liege;
}

/// As a percentage: what raids, a siege and the weather leave of the usual work.
int effort_at(const Sim& sim, SettlementId id, int harvest) {
    const HoldingState& holding = sim.holding(id);
    return (holding.besieger != no_id ? 75 : 60 + holding.prosperity * 2 / 5) * harvest / 100;
}

void make_goods(Sim& sim, SettlementId id, int harvest) {
    HoldingState& holding = sim.holding(id);
    const int hands = std::min(scale(holding.population, 100, std::max(usual_population(sim, id), 1)), 120);
    for (GoodId good = 0; good < count_of(sim.rules.goods); ++good) {
        if (holding.yields[good] == 0 || holding.stocks[good] >= glut * wanted_stock(sim, id, good)) continue;
        const int effort = effort_at(sim, id, sim.rules.goods[good].food ? harvest : 100) * (100 + hands) / 200;
        const std::int64_t loads =
            std::int64_t{holding.yields[good]} * sim.state.beginning->output_rates[good] * effort / 100'000;
        sim.change_stock(holding.stocks[good],
                         static_cast<int>(std::min<std::int64_t>(loads, max_stock / 2 - holding.stocks[good])));
    }
}

/// Every place of a fief ends up about as well stocked, and those that make a good somewhat better.
void share_within_fiefs(Sim& sim, const std::vector<SettlementId>& markets) {
    const int count = count_of(markets);
    std::vector<std::int64_t> pooled(count);
    std::vector<std::int64_t> weights(count);
    std::vector<int> own_weight(count);
    for (GoodId good = 0; good < count_of(sim.rules.goods); ++good) {
        std::fill(pooled.begin(), pooled.end(), 0);
        std::fill(weights.begin(), weights.end(), 0);
        for (SettlementId id = 0; id < count; ++id) {
            if (markets[id] == no_id) continue;
            own_weight[id] = wanted_stock(sim, id, good) * (sim.holding(id).yields[good] > 0 ? 5 : 4);
            pooled[markets[id]] += sim.holding(id).stocks[good];
            weights[markets[id]] += own_weight[id];
        }
        for (SettlementId id = 0; id < count; ++id) {
            if (markets[id] == no_id || markets[id] == id) continue;
            int& stock = sim.holding(id).stocks[good];
            int& at_market = sim.holding(markets[id]).stocks[good];
            const std::int64_t share = pooled[markets[id]] * own_weight[id] / weights[markets[id]];
            const auto moved = static_cast<int>(
                std::clamp<std::int64_t>(share - stock, at_market - max_stock, std::min(at_market, max_stock - stock)));
            stock += moved;
            at_market -= moved;
        }
    }
}

void eat(Sim& sim, SettlementId id, int harvest) {
    HoldingState& holding = sim.holding(id);
    int demand = 0;
    std::int64_t larder = 0;
    for (GoodId good = 0; good < count_of(sim.rules.goods); ++good) {
        if (!sim.rules.goods[good].food) continue;
        demand += sim.rules.goods[good].demand;
        larder += holding.stocks[good];
    }
    const int self_fed = usual_population(sim, id) * subsistence / 100 * effort_at(sim, id, harvest) / 100;
    const int mouths = std::max(holding.population - self_fed, 0);
    // The table's demands are those of 1,000 usual people, of whom only some need the market.
    const int wanted = scale(mouths, demand, 10 * (100 - subsistence));
    const int eaten = static_cast<int>(std::min<std::int64_t>(wanted, larder));
    holding.hunger = wanted == 0 ? 0 : scale(scale(mouths, wanted - eaten, wanted), 100, holding.population);
    int left = eaten;
    for (GoodId good = 0; good < count_of(sim.rules.goods) && left > 0; ++good) {
        if (!sim.rules.goods[good].food) continue;
        const int share = scale(left, holding.stocks[good], larder);
        larder -= holding.stocks[good];
        left -= share;
        sim.change_stock(holding.stocks[good], -share);
    }
}

void use_up(Sim& sim, SettlementId id) {
    HoldingState& holding = sim.holding(id);
    int met = 0;
    int wants = 0;
    for (GoodId good = 0; good < count_of(sim.rules.goods); ++good) {
        int& stock = holding.stocks[good];
        sim.change_stock(stock, -stock * monthly_spoilage / 100);
        if (sim.rules.goods[good].food) continue;
        const int need = monthly_need(sim.rules.goods[good], holding.population);
        const int used = std::min(need, stock);
        sim.change_stock(stock, -used);
        met += scale(used, 100, need);
        ++wants;
    }
    holding.comfort = wants == 0 ? 50 : met / wants;
}

}  // namespace

int wanted_stock(const Sim& sim, SettlementId id, GoodId good) {
    return monthly_need(sim.rules.goods[good], sim.holding(id).people_served) *
           (sim.spot(id).is_seat ? months_kept_by_seats : months_kept_by_villages);
}

int price_at(const Sim& sim, SettlementId id, GoodId good, int stock) {
    const Good& kind = sim.rules.goods[good];
    const std::int64_t wanted = wanted_stock(sim, id, good);
    // From two and a half times the usual price for the last load, down to two fifths of it in a glut.
    const int percent = std::max(scale(500, wanted, 2 * wanted + 3 * std::int64_t{stock}), 40);
    const int famine = kind.food ? 100 + 4 * sim.holding(id).hunger : 100;
    return std::max(kind.price * percent / 100 * famine / 100, 1);
}

void set_prices(Sim& sim, SettlementId id) {
    HoldingState& holding = sim.holding(id);
    for (GoodId good = 0; good < count_of(sim.rules.goods); ++good)
        holding.prices[good] = is_ruin(sim.place(id)) ? 0 : price_at(sim, id, good, holding.stocks[good]);
}

void turn_over_stocks(Sim& sim) {
    if (sim.rules.goods.empty()) return;
    const int count = count_of(sim.state.holdings);
    std::vector<SettlementId> markets(count, no_id);
    for (HoldingState& holding : sim.state.holdings) holding.people_served = holding.population;
    for (SettlementId id = 0; id < count; ++id) {
        if (is_ruin(sim.place(id))) continue;
        markets[id] = market_of(sim, id);
        int& served = sim.holding(markets[id]).people_served;
        if (markets[id] != id) served = std::min(served + sim.holding(id).population, max_population);
    }
    for (SettlementId id = 0; id < count; ++id) {
        if (markets[id] != no_id) make_goods(sim, id, harvest_at(sim, sim.place(id).at));
    }
    share_within_fiefs(sim, markets);
    for (SettlementId id = 0; id < count; ++id) {
        if (markets[id] == no_id) continue;
        eat(sim, id, harvest_at(sim, sim.place(id).at));
        use_up(sim, id);
        set_prices(sim, id);
    }
}

void run_markets(Sim& sim) {
    turn_over_stocks(sim);
    grow_or_starve(sim);
}

int wealth_of(const Sim& sim, SettlementId id) {
    if (sim.rules.goods.empty()) return 100;
    const HoldingState& holding = sim.holding(id);
    const int people = std::min(scale(holding.population, 100, std::max(usual_population(sim, id), 1)), 200);
    return (100 + people) / 2 * (85 + holding.comfort / 4) / 100 * (100 - holding.hunger) / 100;
}

}  // namespace realmgen::war
