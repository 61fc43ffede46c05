#include "campaign/orders/order_fields.hpp"

#include <algorithm>
#include <array>

#include "base/errors.hpp"
#include "campaign/orders/orders.hpp"

namespace realmgen::war {
namespace {

using FieldNames = std::array<std::string_view, 6>;

FieldNames fields_of(OrderKind kind) {
    switch (kind) {
        case OrderKind::march:
        case OrderKind::ambush: return {"army", "at", "settlement"};
        case OrderKind::attack:
        case OrderKind::escort: return {"army", "target_army"};
        case OrderKind::raid:
        case OrderKind::besiege:
        case OrderKind::relieve:
        case OrderKind::defend:
        case OrderKind::patrol:
        case OrderKind::regroup: return {"army", "settlement"};
        case OrderKind::assault:
        case OrderKind::leave_nation: return {"army"};
        case OrderKind::join_nation:
        case OrderKind::take_control:
        case OrderKind::release_control:
        case OrderKind::claim_battles:
        case OrderKind::release_battles: return {"army", "nation"};
        case OrderKind::raise_army: return {"nation", "troops", "settlement", "name"};
        case OrderKind::declare_war:
        case OrderKind::refuse_peace:
        case OrderKind::offer_peace: return {"nation", "target_nation"};
        case OrderKind::found_warband: return {"troops", "at", "settlement", "gold", "name", "nation"};
        case OrderKind::spawn_bandits: return {"troops", "at", "settlement", "gold", "name"};
        case OrderKind::grant: return {"army", "settlement", "nation", "troops", "gold"};
        case OrderKind::hand_over: return {"settlement", "nation"};
        case OrderKind::resolve_battle: return {"result"};
    }
    return {};
}

Error conflict(std::string_view one, std::string_view other, const auto&... how) {
    return impossible("'", one, "' and '", other, "' conflict: ", how..., "; give only one of them");
}

Status check_one_place(const Sim& sim, const Order& order) {
    if (!order.at || order.settlement == no_id) return {};
    if (Status known = check_settlement(sim, order.settlement); !known) return known;
    if (const Result<Point> tile = ordered_place(sim, order); !tile) return tile.error();
    const Settlement& place = sim.place(order.settlement);
    if (place.at == *order.at) return {};
    return conflict("at", "settlement", place.name, " is at ", place.at, ", not at ", *order.at);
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

Status check_army_and_nation(const Sim& sim, const Order& order) {
    if (order.army == no_id || order.nation == no_id) return {};
    if (Status known = check_nation(sim, order.nation); !known) return known;
    return check_army_serves(sim, order.army, order.nation, "nation");
}

Status check_one_receiver(const Sim& sim, const Order& order) {
    if (Status agreed = check_army_and_nation(sim, order); !agreed || order.settlement == no_id) return agreed;
    if (Status known = check_settlement(sim, order.settlement); !known) return known;
    const NationId owner = sim.holding(order.settlement).nation;
    const std::string& place = sim.place(order.settlement).name;
    if (order.nation != no_id && order.nation != owner) {
        if (Status known = check_nation(sim, order.nation); !known) return known;
        return conflict("settlement", "nation", place, " belongs to ", sim.realm(owner).name, ", not to ",
                        sim.realm(order.nation).name);
    }
    if (order.army == no_id) return {};
    // Gold reaches the same treasury either way, but men do not.
    if (order.troops != Troops{}) return conflict("army", "settlement", "troops go to an army or to ", place);
    return check_army_serves(sim, order.army, owner, "settlement");
}

}  // namespace

bool uses_field(OrderKind kind, std::string_view field) {
    const FieldNames used = fields_of(kind);
    return std::find(used.begin(), used.end(), field) != used.end();
}

Status check_agreement(const Sim& sim, const Order& order) {
    switch (order.kind) {
        case OrderKind::march:
        case OrderKind::ambush:
        case OrderKind::found_warband:
        case OrderKind::spawn_bandits: return check_one_place(sim, order);
        case OrderKind::take_control:
        case OrderKind::release_control:
        case OrderKind::claim_battles:
        case OrderKind::release_battles: return check_army_and_nation(sim, order);
        case OrderKind::grant: return check_one_receiver(sim, order);
        default: return {};
    }
}

}  // namespace realmgen::war
