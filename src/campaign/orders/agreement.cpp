// Whether the fields of an order that name the same thing agree.
#include "base/errors.hpp"
#include "campaign/orders/orders.hpp"

namespace realmgen::war {
namespace {

Error conflict(std::string_view one, std::string_view other, const auto&... how) {
    return impossible("'", one, "' and '", other, "' conflict: ", how..., "; give only one of them");
}

std::string_view nation_called(const Sim& sim, NationId nation) {
    return nation == no_id ? std::string_view("no nation") : sim.realm(nation).name;
}

Status check_army_serves(const Sim& sim, ArmyId id, NationId nation, std::string_view field) {
    const Result<ArmyState*> army = ordered_army(sim, id, true);
    if (!army) return army.error();
    if ((*army)->nation == nation) return {};
    return conflict("army", field, sim.leader(**army).name, " serves ", nation_called(sim, (*army)->nation), ", not ",
                    sim.realm(nation).name);
}

}  // namespace

Status check_one_place(const Sim& sim, const Order& order) {
    if (!order.at || order.settlement == no_id) return {};
    if (Status known = check_settlement(sim, order.settlement); !known) return known;
    if (const Result<Point> tile = ordered_place(sim, order); !tile) return tile.error();
    const Settlement& place = sim.place(order.settlement);
    if (place.at == *order.at) return {};
    return conflict("at", "settlement", place.name, " is at ", place.at, ", not at ", *order.at);
}

Status check_army_and_nation(const Sim& sim, const Order& order) {
    if (order.army == no_id || order.nation == no_id) return {};
    if (Status known = check_nation(sim, order.nation); !known) return known;
    return check_army_serves(sim, order.army, order.nation, "nation");
}

Status check_one_receiver(const Sim& sim, const Order& order) {
    if (Status agreed = check_army_and_nation(sim, order); !agreed || order.settlement == no_id) return agreed;
    if (Status known = check_settlement(sim, order.settlement); !known) return known;
    const NationId owner = sim.holder(order.settlement);
    const std::string& place = sim.place(order.settlement).name;
    if (order.nation != no_id && order.nation != owner) {
        if (Status known = check_nation(sim, order.nation); !known) return known;
        return conflict("settlement", "nation", place, " belongs to ", sim.realm(owner).name, ", not to ",
                        sim.realm(order.nation).name);
    }
    if (order.army == no_id) return {};
    if (const ArmyState* army = sim.army(order.army); army != nullptr && army->party)
        return conflict("army", "settlement", "a party has a purse of its own");
    // Gold reaches the same treasury either way, but men do not.
    if (order.troops != Troops{} || !order.roster.empty())
        return conflict("army", "settlement", "troops go to an army or to ", place);
    return check_army_serves(sim, order.army, owner, "settlement");
}

}  // namespace realmgen::war
