// What a settlement has for a party, and at what price.
#include <algorithm>
#include <utility>

#include "base/lists.hpp"
#include "campaign/party/party.hpp"
#include "campaign/phases/phases.hpp"
#include "campaign/trade/trade.hpp"

namespace realmgen::war {
namespace {

constexpr int rations_a_load = 100;
/// In pence a load, where there is no trade in food.
constexpr int price_of_bread = 50;

/// The percentage that merchants add to a price, or take off it.
int margin_at(const Sim& sim, const Army& army, SettlementId id) {
    constexpr int usual = 10;
    const int standing = standing_at(sim, army, id);
    return usual - standing / (standing < 0 ? 3 : 12);
}

/// Of one type, at a thriving place that is indifferent to the party.
int usual_volunteers(const Sim& sim, SettlementId id, int type) {
    const Settlement& place = sim.place(id);
    const TroopType& troop = sim.rules.troops[type];
    // A place keeps the culture of those who built it.
    const Nation& people = sim.world.nations[place.nation];
    const bool breeds_horses = people.nomadic && type == index_of(TroopKind::horse);
    if ((place.kind > troop.hired_at && !breeds_horses) || !is_of_culture(troop, people.culture)) return 0;
    const int size = place.kind == SettlementKind::capital ? 6 : is_seat(place) ? 4 : 3;
    return type == index_of(TroopKind::foot) ? 2 * size : troop.base == TroopKind::horse ? size * 2 / 3 : size;
}

}  // namespace

Counts volunteers_at(const Sim& sim, const Army& army, SettlementId id) {
    constexpr int people_a_volunteer = 10;
    const HoldingState& holding = sim.holding(id);
    const int zeal = holding.prosperity * (100 + standing_at(sim, army, id)) / 100;
    int spare = holding.population / people_a_volunteer;
    Counts counts(sim.rules.troops.size());
    for (int type = 0; type < count_of(counts); ++type)
        counts[type] = (usual_volunteers(sim, id, type) * zeal * sim.rules.volunteers + 5000) / (100 * 100);
    for (const Hiring& hiring : sim.state.hirings) {
        if (hiring.settlement == id && sim.day() < hiring.day + days_per_month) counts[hiring.type] -= hiring.men;
    }
    for (int& men : counts) spare -= men = std::clamp(men, 0, spare);
    return counts;
}

int bounty_of(const Sim& sim, const Army& army, SettlementId id, int type) {
    const TroopType& troop = sim.rules.troops[type];
    // Those who serve for no wage still have their price.
    const int wage = std::max(troop.wage, sim.rules.troops[index_of(troop.base)].wage * troop.strength / 100);
    return scale(std::int64_t{wage} * sim.rules.bounty, 90 + margin_at(sim, army, id), 100);
}

std::int64_t price_of_loads(const Sim& sim, const Army& army, SettlementId id, GoodId good, int loads) {
    // A load costs the same going in as coming out, so no run of deals at one place can gain.
    const int stock = sim.holding(id).stocks[good];
    std::int64_t pence = 0;
    for (int left = std::min(stock, stock - loads); left < std::max(stock, stock - loads); ++left)
        pence += price_at(sim, id, good, left);
    const int margin = margin_at(sim, army, id);
    return loads > 0 ? (pence * (100 + margin) + 99) / 100 : pence * (100 - margin) / 100;
}

Provisions provisions_for(const Sim& sim, const Army& army, SettlementId id, int days, std::int64_t pence) {
    const std::vector<int>& stocks = sim.holding(id).stocks;
    const bool is_traded = !stocks.empty() && any_of(sim.rules.goods, [](const Good& good) { return good.food; });
    const std::int64_t mouths = army.troops.total();
    const int markup = 100 + margin_at(sim, army, id);
    Provisions bought{0, 0, std::vector<int>(stocks.size())};
    for (int loads = 1; bought.days < days && loads <= most_loads_at_once; ++loads) {
        std::pair<int, GoodId> cheapest{is_traded ? INT32_MAX : price_of_bread, no_id};
        for (GoodId good = 0; good < count_of(stocks) && is_traded; ++good) {
            const int left = stocks[good] - bought.loads[good];
            if (sim.rules.goods[good].food && left > 0)
                cheapest = std::min(cheapest, {price_at(sim, id, good, left - 1), good});
        }
        const std::int64_t price = (std::int64_t{cheapest.first} * markup + 99) / 100;
        if (cheapest.first == INT32_MAX || bought.pence + price > pence) break;
        if (is_traded) ++bought.loads[cheapest.second];
        bought.pence += price;
        bought.days = std::min(scale(loads, rations_a_load, mouths), days);
    }
    return bought;
}

int ransom_for_prisoners(int prisoners) { return 2 * prisoners; }

int ransom_for_captive(const Sim& sim, CommanderId id) {
    constexpr int for_a_nobody = 5;
    const NationId nation = sim.person(id).nation;
    return nation == no_id ? for_a_nobody
                           : static_cast<int>(std::min<std::int64_t>(ransom_of(sim, id), sim.realm(nation).treasury));
}

int rest_in_town(const Sim& sim, const ArmyState& army) {
    const SettlementId id = sim.theatre.nearest(army.at);
    if (!army.path.empty() || !is_at_hand(sim, army, id) || !why_gates_are_shut(sim, army, id).empty()) return 0;
    return army.mission == Mission::defend || army.mission == Mission::regroup ? 4 : 2;
}

Services describe_services(const Sim& sim, ArmyState& army, SettlementId id) {
    Services services{why_gates_are_shut(sim, army, id), is_at_hand(sim, army, id), standing_at(sim, army, id)};
    if (!services.refusal.empty()) return services;
    const Counts volunteers = volunteers_at(sim, army, id);
    for (int type = 0; type < count_of(volunteers); ++type) {
        const TroopType& troop = sim.rules.troops[type];
        if (usual_volunteers(sim, id, type) > 0 && troop.min_standing <= most_standing)
            services.volunteers.push_back(
                {troop.name, volunteers[type], bounty_of(sim, army, id, type), troop.min_standing});
    }
    const Provisions full = provisions_for(sim, army, id, sim.rules.supply_days, INT64_MAX / 2);
    services.food_price = scale(full.pence + full.days / 2, 1, std::max(full.days, 1));
    services.food_days =
        provisions_for(sim, army, id, sim.rules.supply_days - army.supplies, sim.funds_of(army) * pence_per_gold).days;
    for (GoodId good = 0; good < count_of(sim.holding(id).stocks); ++good) {
        services.prices_to_buy.push_back(
            sim.holding(id).stocks[good] == 0 ? 0 : static_cast<int>(price_of_loads(sim, army, id, good, 1)));
        services.prices_to_sell.push_back(static_cast<int>(price_of_loads(sim, army, id, good, -1)));
    }
    if (!is_seat(sim.place(id))) return services;
    std::int64_t ransom = ransom_for_prisoners(sim.party(army).prisoners);
    for (const CommanderId captive : captives_of(sim, army)) ransom += ransom_for_captive(sim, captive);
    services.ransom = static_cast<int>(std::min<std::int64_t>(ransom, INT32_MAX));
    return services;
}

}  // namespace realmgen::war
