// Brings a campaign's holdings and nations into line with an edit.
#include "campaign/edits/edits.hpp"
#include "campaign/generated/fields.hpp"
#include "campaign/orders/orders.hpp"
#include "campaign/phases/phases.hpp"
#include "campaign/trade/trade.hpp"
#include "edit/tools/territory.hpp"

namespace realmgen::war {
namespace {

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
    const NationId former = sim.holder(capital);
    const NationId nation = found_nation(sim, capital);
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

void settle_holding(Sim& sim, SettlementId id, NationId nation, SettlementId mother) {
    constexpr int first_prosperity = 40;
    constexpr int settlers = 140;
    const Settlement& place = sim.place(id);
    HoldingState& holding = sim.holding(id);
    // What has a liege was lived in already.
    if (holding.liege == no_id) {
        holding.prosperity = first_prosperity;
        set_owner(sim, id, holding.rightful = nation);
        holding.liege = place.liege.value_or(no_id);
        holding.granted = false;
        if (sim.state.beginning) sim.change_population(holding, settlers);
        if (mother != no_id)
            sim.change_population(sim.holding(mother), -std::min(settlers, sim.holding(mother).population / 4));
    }
    holding.built = sim.day();
    if (is_seat(place)) holding.stores = full_stores(sim, id, 0);
}

void empty_holding(Sim& sim, SettlementId id) {
    HoldingState& holding = sim.holding(id);
    sim.lose_troops(holding, holding.garrison);
    holding.prosperity = holding.stores = holding.breach = holding.hunger = holding.falls = 0;
    holding.built = sim.day();
    lay_waste(sim, id, 100);
}

void follow_the_land(Sim& sim, const WorldData& before) {
    follow_borders(sim, before);
    recount_holdings(sim);
    for (SettlementId id = 0; id < count_of(sim.state.holdings) && sim.state.beginning; ++id) {
        HoldingState& holding = sim.holding(id);
        if (holding.yields.size() == sim.rules.goods.size()) continue;
        holding.yields = survey_yields(sim, sim.place(id).at);
        holding.stocks.resize(sim.rules.goods.size());
        holding.prices.resize(sim.rules.goods.size());
        set_prices(sim, id);
    }
    fit_armies_to_land(sim, before);
}

void follow_edit(Sim& sim, const WorldData& before, const Edit& edit, const PreparedEdit& prepared) {
    const SettlementId id = prepared.settlement;
    add_holdings(sim);
    if (id != no_id && (id == count_of(before.settlements) || before.settlements[id].kind > sim.place(id).kind)) {
        settle_holding(sim, id, prepared.nation);
        sim.tell("settlement_founded", sim.realm(prepared.nation).name, " builds the ",
                 is_seat(sim.place(id)) ? "castle " : "village ", sim.place(id).name)
            .about(id)
            .by(prepared.nation)
            .notable();
    }
    if (edit.action == EditAction::raze) {
        empty_holding(sim, id);
        sim.tell("settlement_razed", sim.place(id).name, " is razed").about(id).against(sim.holder(id)).notable();
    }
    // The game's own work is spared by wars and settlers.
    if (id != no_id && (edit.action == EditAction::raze || edit.action == EditAction::found))
        sim.holding(id).granted = true;
    // Any edit may have changed what the land yields.
    for (HoldingState& holding : sim.state.holdings) holding.yields.clear();
    follow_the_land(sim, before);

    if (edit.action == EditAction::found_nation) {
        proclaim_nation(sim, edit, prepared);
    } else if (edit.action == EditAction::move_capital) {
        seat_the_court(sim, sim.holder(id), id);
        recount_holdings(sim);
    } else if (id != no_id && edit.nation && edit.nation != sim.holder(id)) {
        static_cast<void>(obey(sim, {.kind = OrderKind::hand_over, .nation = *edit.nation, .settlement = id}));
    } else if (!edit.settlement && edit.nation && edit.action != EditAction::found) {
        RealmState& realm = sim.realm(*edit.nation);
        realm.name = prepared.name;
        realm.properties = prepared.properties;
        realm.color = edit.color.value_or(realm.color);
    }
}

}  // namespace realmgen::war
