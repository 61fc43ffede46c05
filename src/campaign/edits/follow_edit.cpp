// Brings a campaign's holdings and nations into line with an edit.
#include "campaign/edits/edits.hpp"
#include "campaign/generated/fields.hpp"
#include "campaign/orders/orders.hpp"
#include "campaign/phases/phases.hpp"
#include "edit/tools/territory.hpp"

namespace realmgen::war {
namespace {

/// It begins small, and a castle's garrison comes from the levy as the months go by.
void build(Sim& sim, SettlementId id, NationId nation, bool was_lived_in) {
    constexpr int first_prosperity = 40;
    const Settlement& place = sim.place(id);
    HoldingState& holding = sim.holding(id);
    if (!was_lived_in) {
        holding.prosperity = first_prosperity;
        holding.nation = holding.rightful = nation;
        holding.liege = place.liege.value_or(no_id);
    }
    if (is_seat(place)) holding.stores = full_stores(sim, id, 0);
    sim.tell("settlement_founded", sim.realm(nation).name, " builds the ", is_seat(place) ? "castle " : "village ",
             place.name)
        .about(id, place.at)
        .by(nation)
        .notable();
}

void abandon(Sim& sim, SettlementId id) {
    HoldingState& holding = sim.holding(id);
    sim.lose_troops(holding.garrison, holding.garrison);
    holding.prosperity = holding.stores = holding.breach = 0;
    sim.tell("settlement_razed", sim.place(id).name, " is razed")
        .about(id, sim.place(id).at)
        .against(holding.nation)
        .notable();
}

/// A village that the edit gave another liege, or whose own is gone, goes to the seat of its land.
void follow_borders(Sim& sim, const WorldData& before) {
    for (SettlementId id = 0; id < count_of(before.settlements); ++id) {
        const Settlement& village = sim.place(id);
        if (village.kind != SettlementKind::village) continue;
        SettlementId& liege = sim.holding(id).liege;
        if (village.liege != before.settlements[id].liege || liege == no_id || !is_seat(sim.place(liege)))
            liege = editing::seat_for(sim.world, village.at);
    }
}

void proclaim_nation(Sim& sim, const Edit& edit, const PreparedEdit& prepared) {
    const SettlementId capital = prepared.settlement;
    const NationId former = sim.holding(capital).nation;
    const NationId nation = found_realm(sim, capital);
    RealmState& realm = sim.realm(nation);
    if (!prepared.name.empty()) realm.name = prepared.name;
    realm.color = edit.color.value_or(realm.color);
    sim.holding(capital).rightful = nation;
    sim.tell("nation_founded", realm.name, " is founded at ", sim.place(capital).name)
        .about(capital, sim.place(capital).at)
        .by(nation)
        .against(former)
        .notable();
    transfer_seat(sim, capital, nation);
    plan_forces(sim, nation);
}

}  // namespace

void follow_edit(Sim& sim, const WorldData& before, const Edit& edit, const PreparedEdit& prepared) {
    const SettlementId id = prepared.settlement;
    sim.state.holdings.resize(sim.world.settlements.size());
    if (id != no_id && (id == count_of(before.settlements) || before.settlements[id].kind > sim.place(id).kind))
        build(sim, id, prepared.nation, id < count_of(before.settlements) && !is_ruin(before.settlements[id]));
    if (edit.action == EditAction::raze) abandon(sim, id);
    follow_borders(sim, before);
    recount_holdings(sim);
    fit_armies_to_land(sim, before);

    if (edit.action == EditAction::found_nation) {
        proclaim_nation(sim, edit, prepared);
    } else if (edit.action == EditAction::move_capital) {
        seat_the_court(sim, sim.holding(id).nation, id);
        recount_holdings(sim);
    } else if (id != no_id && edit.nation && edit.nation != sim.holding(id).nation) {
        static_cast<void>(obey(sim, {.kind = OrderKind::hand_over, .nation = *edit.nation, .settlement = id}));
    } else if (!edit.settlement && edit.nation && edit.action != EditAction::found) {
        RealmState& realm = sim.realm(*edit.nation);
        realm.name = prepared.name;
        realm.properties = prepared.properties;
        realm.color = edit.color.value_or(realm.color);
    }
}

}  // namespace realmgen::war
