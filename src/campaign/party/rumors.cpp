// What is said at a settlement. All of it is true.
#include <algorithm>

#include "campaign/outlaws/outlaws.hpp"
#include "campaign/party/party.hpp"

namespace realmgen::war {
namespace {

/// "2 gold and 40 pence" would be too much for gossip.
std::string in_gold(int pence) { return concat(pence / pence_per_gold, ".", pence % pence_per_gold / 10, " gold"); }

void add_news(const Sim& sim, const Army& army, Point here, std::span<const Event> recent, std::vector<Rumor>& rumors) {
    constexpr std::size_t most = 4;
    constexpr int tiles_a_day = 10;
    constexpr int days_talked_of = 180;
    constexpr int local = 70;
    for (auto event = recent.rbegin(); event != recent.rend() && rumors.size() < most; ++event) {
        const NationId actor = event->actor;
        const Point court = actor != no_id && sim.realm(actor).alive ? sim.place(sim.realm(actor).capital).at : here;
        const int distance = manhattan_distance(event->at.value_or(court), here);
        const int age = sim.day() - event->day;
        // What has no one place is a matter of state, and is heard everywhere.
        const bool has_come = age >= distance / tiles_a_day && (!event->at || distance <= local);
        if (has_come && age <= days_talked_of && event->army != army.id && event->id != no_id)
            rumors.push_back({event->day, event->text, event->id, event->at});
    }
}

void add_muster(const Sim& sim, NationId nation, std::vector<Rumor>& rumors) {
    const std::optional<WarPlan>& plan = sim.realm(nation).plan;
    if (plan)
        rumors.push_back(
            {sim.day(), concat(sim.realm(nation).name, " is mustering against ", sim.realm(plan->target).name, ".")});
}

void add_hideouts(const Sim& sim, Point here, std::vector<Rumor>& rumors) {
    constexpr int range = 25;
    const std::size_t most = rumors.size() + 2;
    for (const ArmyState* band : armies_near(sim, here, range)) {
        if (!band->bandits || !band->lair || rumors.size() >= most) continue;
        rumors.push_back({sim.day(),
                          concat(sim.title_of(*band), " has a lair ", describe_hideout(sim, *band->lair), ", with ",
                                 men(band->troops.total()), "."),
                          band->origin, band->lair});
    }
}

/// The best gain on a load that is bought here.
void add_price(const Sim& sim, SettlementId here, std::vector<Rumor>& rumors) {
    constexpr int searched = 14;
    const HoldingState& market = sim.holding(here);
    std::tuple<int, SettlementId, GoodId> best{0, no_id, no_id};
    for (const auto [there, cost] : sim.router.around(sim.place(here).at, searched)) {
        for (GoodId good = 0; good < count_of(market.prices); ++good) {
            if (market.stocks[good] > 0)
                best = std::max(best, {sim.holding(there).prices[good] - market.prices[good] * 3 / 2, there, good});
        }
    }
    const auto [gain, there, good] = best;
    if (gain <= 0) return;
    rumors.push_back(
        {sim.day(),
         concat("A load of ", sim.rules.goods[good].name, " fetches ", in_gold(sim.holding(there).prices[good]), " at ",
                sim.place(there).name, ", and only ", in_gold(market.prices[good]), " here."),
         no_id, sim.place(there).at});
}

}  // namespace

std::vector<Rumor> rumors_at(const Sim& sim, const Army& army, SettlementId id, std::span<const Event> recent) {
    std::vector<Rumor> rumors;
    add_news(sim, army, sim.place(id).at, recent, rumors);
    add_muster(sim, sim.holder(id), rumors);
    add_hideouts(sim, sim.place(id).at, rumors);
    add_price(sim, id, rumors);
    return rumors;
}

}  // namespace realmgen::war
