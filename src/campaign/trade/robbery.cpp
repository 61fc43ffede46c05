// Caravans are robbed, and somebody is blamed.
#include <algorithm>

#include "campaign/outlaws/outlaws.hpp"
#include "campaign/party/party.hpp"
#include "campaign/phases/phases.hpp"
#include "campaign/trade/trade.hpp"
#include "campaign/words.hpp"

namespace realmgen::war {
namespace {

constexpr int waylaying_range = 3;
constexpr int days_of_fear = 120;

/// Riders, and the soldiers of a greedy ruler, now and then help themselves in peacetime too.
bool is_tempted(const Sim& sim, const ArmyState& army, const ArmyState& caravan, NationId home) {
    constexpr int one_journey_in = 45;
    if (army.nation == home || sim.is_controlled(army) || !is_field_army(army) || sim.realm(army.nation).vassal)
        return false;
    // One draw for the whole journey, however many steps it passes them by.
    if (hash_point(static_cast<std::uint32_t>(army.nation), caravan.id, caravan.mission_began) % one_journey_in != 0)
        return false;
    const Relation& relation = sim.relation(army.nation, home);
    return relation.stance == Stance::peace && sim.day() >= relation.truce_until &&
           (sim.realm(army.nation).nomadic || sim.ruler_is(army.nation, Trait::greedy));
}

bool would_rob(const Sim& sim, const ArmyState& army, const ArmyState& caravan) {
    if (sim.is_routed(army) || army.troops.total() <= caravan.troops.total()) return false;
    if (army.bandits && !army.controlled) return true;
    if (manhattan_distance(army.at, caravan.at) > 1) return false;
    if (army.mission == Mission::attack && army.target_army == caravan.id) return true;
    const NationId home = sim.holder(caravan.home);
    // A party robs only when it is told to.
    return (sim.at_war(army.nation, home) && !army.party) || is_tempted(sim, army, caravan, home);
}

/// The ruler of the merchants' home holds it against the robbers' nation, or against the one whose roads are unsafe.
void lay_blame(Sim& sim, const ArmyState& robber, const ArmyState& caravan, EventId robbery) {
    const NationId home = sim.holder(caravan.home);
    const std::string& good = sim.rules.goods[caravan.good].name;
    const std::string& merchant = sim.leader(caravan).name;
    const bool is_seizure = robber.nation != no_id;
    nurse_wrong(sim, home, is_seizure ? robber.nation : sim.owner(caravan.at),
                {Motive::robbery, is_seizure ? 65 : 40, robbery,
                 is_seizure ? concat("over the seizure of the ", good, " of ", merchant)
                            : concat("for sheltering the bandits who robbed ", merchant),
                 capitalised(good) + " War"});
}

void rob(Sim& sim, ArmyState& robber, ArmyState& caravan) {
    const NationId home = sim.holder(caravan.home);
    const bool is_in_war = sim.at_war(robber.nation, home);
    Telling telling =
        sim.tell_one_of("caravan_robbed",
                        {"$1 falls on the caravan of $2 $3, and takes $4 of $5 bound for $6",
                         "$1 stops the wagons of $2 $3, and $6 waits in vain for $4 of $5",
                         "On the road to $6, $2 loses $4 of $5 to $1"},
                        sim.title_of(robber), concat(sim.leader(caravan).name, " of ", sim.place(caravan.home).name),
                        sim.whereabouts(caravan.at), so_many(caravan.loads, "load"), sim.rules.goods[caravan.good].name,
                        sim.place(caravan.target_settlement).name);
    // In war it is common, and a band's later robberies are counted when it is brought to book.
    const bool is_news =
        sim.is_controlled(robber) || (robber.bandits ? !robber.has_robbed && !robber.is_gang : !is_in_war);
    telling.at(caravan.at)
        .by(robber)
        .against(home)
        .naming(robber.commander, caravan.commander)
        .because(robber.origin)
        .notable(is_news);
    telling->settlement = caravan.target_settlement;
    const EventId robbery = telling.as_cause();
    if (is_news) lay_blame(sim, robber, caravan, robbery);
    robber.has_robbed = true;
    if (robber.bandits) add_deed(robber);
    start_feud(sim, robber, home);
    if (robber.party) judge_attack(sim, robber, home, caravan.home);

    Traffic& route = traffic_between(sim, caravan.departed, caravan.target_settlement);
    route.unsafe_until = sim.day() + days_of_fear;
    note_danger(sim.state, route);
    route.robbery = robbery;
    sim.earn(sim.funds_of(robber), worth_of_cargo(sim, caravan) / 3);
    pay(caravan.purse, sim.funds_of(robber), caravan.purse / 12);
    if (robber.is_gang) squander(sim, robber);
    sim.change_stock(caravan.loads, -caravan.loads);
    caravan.good = no_id;
    if (robber.target_army == caravan.id) complete_mission(sim, robber);
}

}  // namespace

void run_the_gauntlet(Sim& sim, ArmyState& caravan) {
    if (caravan.loads == 0 || caravan.path.empty()) return;
    ArmyState* robber = nullptr;
    bool is_guarded = false;
    sim.for_each_army_near(caravan.at, waylaying_range, [&](ArmyState& army) {
        is_guarded = is_guarded || army.id == caravan.escort ||
                     (army.mission == Mission::escort && army.target_army == caravan.id);
        if ((robber == nullptr || army.id < robber->id) && would_rob(sim, army, caravan)) robber = &army;
    });
    // An escort must be beaten first, which make_contact() sees to.
    if (robber != nullptr && !is_guarded) rob(sim, *robber, caravan);
}

}  // namespace realmgen::war
