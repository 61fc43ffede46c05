// New armies, war and peace.
#include <algorithm>

#include "base/errors.hpp"
#include "campaign/ai/ai.hpp"
#include "campaign/orders/orders.hpp"
#include "campaign/phases/phases.hpp"

namespace realmgen::war {
namespace {

constexpr int days_an_offer_stands = 90;

}  // namespace

Status raise_army(Sim& sim, const Order& order) {
    if (Status known = check_nation(sim, order.nation); !known) return known;
    const RealmState& realm = sim.realm(order.nation);
    const SettlementId seat = order.settlement == no_id ? realm.capital : order.settlement;
    if (Status known = check_settlement(sim, seat); !known) return known;
    if (Status possible = check_new_army(sim, order); !possible) return possible;
    const Settlement& place = sim.place(seat);
    if (!is_seat(place) || sim.holding(seat).nation != order.nation)
        return impossible(place.name, " is not a seat of ", realm.name);
    if (sim.holding(seat).besieger != no_id) return impossible(place.name, " is under siege");
    if (order.troops.total() > realm.levy) return impossible(realm.name, " can call up only ", realm.levy, " men");
    const std::int64_t cost = cost_to_raise(sim, order.nation, order.troops);
    if (cost > realm.treasury)
        return impossible("those troops cost ", cost, " gold, and ", realm.name, " has ", realm.treasury);
    ArmyState& army = create_army(sim, order.nation, place.at, order.name);
    enlist(sim, order.nation, army.troops, order.troops);
    sim.tell("army_raised", sim.title_of(army), " raises an army at ", place.name).about(seat, place.at).by(army);
    return {};
}

Status order_war(Sim& sim, NationId nation, NationId target) {
    const Relation& relation = sim.relation(nation, target);
    const std::string both = concat(sim.realm(nation).name, " and ", sim.realm(target).name);
    if (relation.stance == Stance::war) return impossible(both, " are at war already");
    if (sim.day() < relation.truce_until) return impossible(both, " have a truce until day ", relation.truce_until);
    const std::optional<WarPlan> plan = sim.realm(nation).plan;
    declare_war(sim, nation, target, plan && plan->target == target ? plan->scores : weigh_war(sim, nation, target));
    return {};
}

Status offer_peace(Sim& sim, NationId nation, NationId foe) {
    const std::string& name = sim.realm(nation).name;
    const RealmState& other = sim.realm(foe);
    if (!sim.at_war(nation, foe)) return impossible(name, " is not at war with ", other.name);
    // Or the result would take seats and prisoners in peacetime.
    if (const std::optional<Battle>& battle = sim.state.pending;
        battle && std::minmax(battle->attackers.nation, battle->defenders.nation) == std::minmax(nation, foe))
        return impossible(name, " and ", other.name, " are in the pending battle; resolve that first");
    if (sim.day() < sim.party(foe, nation).offered_peace_until ||
        (!other.controlled && would_make_peace(sim, foe, nation))) {
        make_peace(sim, nation, foe);
    } else if (other.controlled) {
        sim.party(nation, foe).offered_peace_until = sim.day() + days_an_offer_stands;
        sim.tell("peace_offered", name, " offers ", other.name, " peace").by(nation).against(foe).notable();
    } else {
        sim.tell("peace_refused", other.name, " is not yet tired of the war, and turns down the offer of ", name)
            .by(foe)
            .against(nation)
            .notable();
    }
    return {};
}

Status order_refusal(Sim& sim, NationId nation, NationId foe) {
    if (sim.day() >= sim.party(foe, nation).offered_peace_until)
        return impossible(sim.realm(foe).name, " has not offered ", sim.realm(nation).name, " peace");
    refuse_peace(sim, nation, foe);
    return {};
}

}  // namespace realmgen::war
