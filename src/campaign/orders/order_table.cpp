// Every kind of order: who obeys it, and which fields it uses.
#include <algorithm>
#include <array>

#include "base/errors.hpp"
#include "campaign/orders/orders.hpp"
#include "world/fields.hpp"

namespace realmgen::war {
namespace {

template <auto carry_out>
Status by_army(Sim& sim, const Order& order) {
    const Result<ArmyState*> army = ordered_army(sim, order.army);
    if (!army) return army.error();
    if (Status obedient = check_takes_orders(sim, **army); !obedient) return obedient;
    Status obeyed = carry_out(sim, **army, order);
    if (obeyed) make_regular(**army);
    return obeyed;
}

template <auto carry_out>
Status between_nations(Sim& sim, const Order& order) {
    if (Status known = check_nation(sim, order.nation); !known) return known;
    if (Status known = check_nation(sim, order.target_nation, "target_nation"); !known) return known;
    if (order.nation == order.target_nation) return bad_input("the target_nation must be another nation");
    return carry_out(sim, order);
}

template <auto carry_out, bool even_in_battle = false>
Status by_party(Sim& sim, const Order& order) {
    const Result<ArmyState*> army = ordered_party(sim, order.army, even_in_battle);
    return army ? carry_out(sim, **army, order) : army.error();
}

template <auto carry_out>
Status in_town(Sim& sim, const Order& order) {
    const Result<ArmyState*> army = ordered_party(sim, order.army);
    const Result<SettlementId> place = army ? visited_place(sim, **army, order.settlement) : army.error();
    return place ? carry_out(sim, **army, *place, order) : place.error();
}

struct OrderRow {
    OrderKind kind;
    Status (*obey)(Sim& sim, const Order& order);
    std::string_view fields;
    Agreement agreement = nullptr;
};

constexpr auto order_rows = std::to_array<OrderRow>({
    {OrderKind::march, by_army<give_mission>, "army at settlement", check_one_place},
    {OrderKind::attack, by_army<give_mission>, "army target_army"},
    {OrderKind::raid, by_army<give_mission>, "army settlement"},
    {OrderKind::besiege, by_army<give_mission>, "army settlement"},
    {OrderKind::relieve, by_army<give_mission>, "army settlement"},
    {OrderKind::defend, by_army<give_mission>, "army settlement"},
    {OrderKind::patrol, by_army<give_mission>, "army settlement"},
    {OrderKind::escort, by_army<give_mission>, "army target_army"},
    {OrderKind::ambush, by_army<give_mission>, "army at settlement", check_one_place},
    {OrderKind::regroup, by_army<give_mission>, "army settlement"},
    {OrderKind::assault, by_army<assault>, "army"},
    {OrderKind::join_nation, by_army<join_nation>, "army nation"},
    {OrderKind::leave_nation, by_army<leave_nation>, "army"},
    {OrderKind::raise_army, raise_army, "nation troops settlement name"},
    {OrderKind::declare_war, between_nations<order_war>, "nation target_nation"},
    {OrderKind::offer_peace, between_nations<offer_peace>, "nation target_nation"},
    {OrderKind::take_control, set_control, "army nation", check_army_and_nation},
    {OrderKind::release_control, set_control, "army nation", check_army_and_nation},
    {OrderKind::found_warband, bring_in, "troops at settlement gold name nation", check_one_place},
    {OrderKind::spawn_bandits, bring_in, "troops at settlement gold name", check_one_place},
    {OrderKind::grant, grant, "army settlement nation troops gold", check_one_receiver},
    {OrderKind::hand_over, hand_over, "settlement nation"},
    {OrderKind::claim_battles, set_claim, "army nation", check_army_and_nation},
    {OrderKind::release_battles, set_claim, "army nation", check_army_and_nation},
    {OrderKind::resolve_battle, resolve_battle, "result"},
    {OrderKind::refuse_peace, between_nations<order_refusal>, "nation target_nation"},
    {OrderKind::offer_terms, between_nations<offer_peace>, "nation target_nation gold settlement"},
    {OrderKind::offer_alliance, between_nations<offer_alliance>, "nation target_nation gold"},
    {OrderKind::steer, by_army<steer>, "army side"},
    {OrderKind::halt, by_army<order_halt>, "army"},
    {OrderKind::place_army, by_army<place_army>, "army at settlement", check_one_place},
    {OrderKind::recruit, in_town<recruit>, "army settlement troops"},
    {OrderKind::dismiss, by_party<dismiss>, "army troops"},
    {OrderKind::buy_food, in_town<buy_food>, "army settlement days"},
    {OrderKind::buy_goods, in_town<trade_goods>, "army settlement good loads"},
    {OrderKind::sell_goods, in_town<trade_goods>, "army settlement good loads"},
    {OrderKind::ransom_prisoners, in_town<ransom_prisoners>, "army settlement"},
    {OrderKind::rest, in_town<rest>, "army settlement days"},
    {OrderKind::accept_contract, by_party<accept_contract>, "army contract"},
    {OrderKind::abandon_contract, by_party<abandon_contract>, "army contract"},
    {OrderKind::parley, by_party<parley, true>, "army target_army"},
    {OrderKind::pay_off, by_party<pay_off, true>, "army target_army"},
    {OrderKind::flee, by_party<flee, true>, "army"},
    {OrderKind::ask_for_fief, by_party<ask_for_fief>, "army settlement"},
    {OrderKind::found_nation, by_party<declare_realm>, "army"},
    {OrderKind::post_contract, post_contract, "settlement text gold days at target_army"},
    {OrderKind::complete_contract, end_contract, "contract"},
    {OrderKind::cancel_contract, end_contract, "contract"},
});

constexpr bool has_each_kind_in_its_place() {
    for (std::size_t at = 0; at < order_rows.size(); ++at) {
        if (static_cast<std::size_t>(order_rows[at].kind) != at) return false;
    }
    return order_rows.size() == value_names(OrderKind{}).size();
}
static_assert(has_each_kind_in_its_place(), "each OrderKind needs a row, in the order of the enum");

}  // namespace

Status obey(Sim& sim, const Order& order) {
    const auto index = static_cast<std::size_t>(order.kind);
    if (index >= order_rows.size()) return bad_input("there is no kind of order numbered ", index);
    const OrderRow& row = order_rows[index];
    if (Status agreed = row.agreement == nullptr ? Status{} : row.agreement(sim, order); !agreed) return agreed;
    return row.obey(sim, order);
}

bool uses_field(OrderKind kind, std::string_view field) {
    const std::vector<std::string_view> used = split(order_rows[static_cast<std::size_t>(kind)].fields, ' ');
    return std::find(used.begin(), used.end(), field == "roster" ? "troops" : field) != used.end();
}

}  // namespace realmgen::war
