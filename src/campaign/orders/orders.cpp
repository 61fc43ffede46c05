#include "campaign/orders/orders.hpp"

#include <algorithm>
#include "recipe/story_rules.hpp"

#include "base/errors.hpp"

namespace realmgen::war {

Result<ArmyState*> ordered_army(const Sim& sim, ArmyId id, bool even_in_battle) {
    if (id == no_id) return bad_input("the order needs an army");
    ArmyState* army = sim.army(id);
    if (army == nullptr)
        return id >= 0 && id < sim.state.next_army ? impossible("army ", id, " is no more")
                                                   : bad_input("there is no army ", id);
    if (const std::optional<Battle>& battle = sim.state.pending; battle && !even_in_battle) {
        for (const BattleSide* side : {&battle->attackers, &battle->defenders}) {
            if (std::find(side->armies.begin(), side->armies.end(), id) == side->armies.end()) continue;
            return impossible(sim.title_of(*army), " is in the pending battle; resolve that first");
        }
    }
    return army;
}

Status check_takes_orders(const Sim& sim, const Army& army) {
    return is_caravan(army) ? impossible(sim.title_of(army), " leads a caravan, which takes no orders") : Status{};
}

Status check_nation(const Sim& sim, NationId id, std::string_view field) {
    if (id == no_id) return bad_input("the order needs a ", field);
    if (id < 0 || id >= sim.realm_count())
        return bad_input("there is no nation ", id, "; ids run from 0 to ", sim.realm_count() - 1);
    if (!sim.realm(id).alive) return impossible(sim.realm(id).name, " has fallen");
    return {};
}

Status check_settlement(const Sim& sim, SettlementId id, bool may_be_a_ruin) {
    if (id == no_id) return bad_input("the order needs a settlement");
    const int count = count_of(sim.state.holdings);
    if (id < 0 || id >= count) return bad_input("there is no settlement ", id, "; ids run from 0 to ", count - 1);
    if (is_ruin(sim.place(id)) && !may_be_a_ruin) return impossible(sim.place(id).name, " is a ruin");
    return {};
}

Result<Point> ordered_place(const Sim& sim, const Order& order) {
    if (!order.at && order.settlement == no_id) return bad_input("the order needs a tile or a settlement");
    if (const Status known = order.at ? Status{} : check_settlement(sim, order.settlement, true); !known)
        return known.error();
    const Point at = order.at ? *order.at : sim.place(order.settlement).at;
    if (!sim.world.extent.contains(at)) return bad_input(at, " is off the map");
    if (sim.theatre.movement.cost(at) == 0) return impossible("no army can cross ", describe_tile(sim.world, at));
    if (sim.theatre.nearest(at) == no_id)
        return impossible(describe_tile(sim.world, at), " is cut off from every settlement");
    return at;
}

Result<ArmyState*> ordered_party(const Sim& sim, ArmyId id, bool even_in_battle) {
    Result<ArmyState*> army = ordered_army(sim, id, even_in_battle);
    if (!army || (*army)->party) return army;
    return impossible(sim.title_of(**army), " leads no player's party; make one with found_warband");
}

Result<Counts> ordered_troops(const Sim& sim, const Order& order) {
    const auto refusal = [] {
        return bad_input("the order needs troops: from 0 to ", max_troops, " of each kind, and at least one man");
    };
    if (!is_between(order.troops, 0, max_troops)) return refusal();
    Result<Counts> counts = read_counts(sim.rules, order.troops, order.roster);
    if (counts && (total_of(*counts) == 0 || *std::min_element(counts->begin(), counts->end()) < 0)) return refusal();
    return counts;
}

Status check_new_army(const Sim& sim, const Order& order) {
    if (count_of(sim.state.armies) >= max_armies)
        return impossible("there are ", max_armies, " armies already, which is the limit");
    if (order.name.size() > longest_name || !is_utf8(order.name))
        return bad_input("the name must be UTF-8 text of at most ", longest_name, " bytes");
    return {};
}

}  // namespace realmgen::war
