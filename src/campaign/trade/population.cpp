// People multiply where there is food, and die or take to the woods where there is none.
#include <algorithm>

#include "campaign/outlaws/outlaws.hpp"
#include "campaign/trade/trade.hpp"

namespace realmgen::war {
namespace {

constexpr int famine_hunger = 18;
constexpr int years_between_famines = 6;

bool has_food_to_spare(const Sim& sim, SettlementId id) {
    std::int64_t spare = 0;
    for (GoodId good = 0; good < count_of(sim.rules.goods); ++good) {
        if (sim.rules.goods[good].food) spare += 2 * sim.holding(id).stocks[good] - wanted_stock(sim, id, good);
    }
    return spare >= 0;
}

/// Only a place that is well supplied draws more than its usual people.
int room_at(const Sim& sim, SettlementId id) {
    const int usual = usual_population(sim, id);
    if (sim.rules.goods.empty()) return usual;
    return has_food_to_spare(sim, id) ? usual * (80 + sim.holding(id).comfort) / 100
                                      : std::max(std::min(sim.holding(id).population, usual), usual / 2);
}

/// What has brought the hunger about, as the end of a sentence, and the event behind that.
std::pair<std::string, EventId> blame_for_hunger(const Sim& sim, SettlementId seat) {
    const HoldingState& holding = sim.holding(seat);
    if (harvest_at(sim, sim.place(seat).at) < 80)
        return {sim.one_of({"after a summer without rain", "for the harvest has rotted in the fields",
                            "after hail and a late frost", "for blight has taken the crop"}),
                no_id};
    for (const Traffic& route : sim.state.traffic) {
        if ((route.from != seat && route.to != seat) || !is_cut(sim, route.from, route.to)) continue;
        const SettlementId other = route.from + route.to - seat;
        const std::string& name = sim.place(other).name;
        if (sim.day() < route.unsafe_until)
            return {concat("for robbers keep the carts from ", name, " away"), route.robbery};
        if (sim.at_war(holding.nation, sim.holder(other)))
            return {concat("for the war has closed the road from ", name),
                    sim.relation(holding.nation, sim.holder(other)).began};
    }
    if (holding.prosperity < 80) return {"for war has laid its fields waste", holding.blow};
    return {"for it has more mouths than its land and its merchants can feed", no_id};
}

/// A besieged seat's hunger is part of the siege.
void tell_of_famine(Sim& sim, SettlementId seat) {
    const HoldingState& holding = sim.holding(seat);
    RealmState& realm = sim.realm(holding.nation);
    if (holding.hunger < famine_hunger || holding.besieger != no_id || sim.day() < realm.famine_until) return;
    const auto [why, cause] = blame_for_hunger(sim, seat);
    realm.famine_until = sim.day() + years_between_famines * days_per_year;
    realm.hardship = sim.tell_one_of("famine",
                                     {"Famine comes to $1 ($2), $3", "The people of $1 ($2) are eating bark, $3",
                                      "The granaries of $1 ($2) stand empty, $3"},
                                     sim.place(seat).name, realm.name, why)
                         .by(holding.nation)
                         .about(seat)
                         .because(cause)
                         .notable()
                         .as_cause();
}

}  // namespace

void grow_or_starve(Sim& sim) {
    constexpr int months_to_fill = 180;
    Random random = sim.random();
    // Rounded at random, so that a small place changes too.
    const auto part = [&](int people, int parts) { return (people + random.below(parts)) / parts; };
    for (SettlementId id = 0; id < count_of(sim.state.holdings); ++id) {
        HoldingState& holding = sim.holding(id);
        if (is_ruin(sim.place(id))) continue;
        if (holding.hunger > 0) {
            const int lost = std::min(part(holding.population * holding.hunger, 100 * 14), holding.population - 1);
            sim.change_population(holding, -std::max(lost, 0));
            turn_outlaw(sim, holding.nation, lost / 8);
            if (is_seat(sim.place(id))) tell_of_famine(sim, id);
            continue;
        }
        const int room = room_at(sim, id) - holding.population;
        sim.change_population(holding, room >= 0 ? part(room, months_to_fill) : -part(-room, months_to_fill));
    }
}

void lay_waste(Sim& sim, SettlementId id, int percent) {
    HoldingState& holding = sim.holding(id);
    sim.change_population(holding, -holding.population * percent / 100);
    for (int& stock : holding.stocks) sim.change_stock(stock, -scale(stock, std::min(3 * percent, 100), 100));
    if (!holding.stocks.empty()) set_prices(sim, id);
}

}  // namespace realmgen::war
