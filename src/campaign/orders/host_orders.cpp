// The host game's own powers: control, gifts and newcomers.
#include <algorithm>
#include <utility>

#include "base/errors.hpp"
#include "campaign/orders/orders.hpp"
#include "campaign/party/party.hpp"

namespace realmgen::war {
namespace {

Status set_flag(Sim& sim, const Order& order, bool ArmyState::*of_army, bool RealmState::*of_realm, bool on) {
    if (order.army != no_id) {
        const Result<ArmyState*> army = ordered_army(sim, order.army, true);
        if (!army) return army.error();
        if (Status obedient = check_takes_orders(sim, **army); !obedient) return obedient;
        (*army)->*of_army = on;
        if ((*army)->controlled) make_regular(**army);
        return {};
    }
    if (Status known = check_nation(sim, order.nation, "nation or an army"); !known) return known;
    RealmState& realm = sim.realm(order.nation);
    realm.*of_realm = on;
    if (realm.controlled) realm.plan.reset();
    return {};
}

Status check_not_in_battle(const Sim& sim, SettlementId id) {
    if (!sim.state.pending || sim.state.pending->settlement != id) return {};
    return impossible(sim.place(id).name, " is in the pending battle; resolve that first");
}

/// What the grant adds to those ranks, or takes from them.
Result<Counts> change_of_ranks(const Sim& sim, const Order& order, std::string_view whose, Ranks ranks) {
    Result<Counts> change = read_counts(sim.rules, order.troops, order.roster);
    if (!change) return change;
    Counts wanted = negated(*change);
    for (int& men : wanted) men = std::max(men, 0);
    const Counts have = counts_of(sim.rules, ranks);
    const std::optional<Counts> leaving = pick_from(sim.rules, have, wanted);
    if (leaving && is_between(ranks.troops + sum_by_kind(sim.rules, *change), 0, max_troops))
        return *change + wanted + negated(*leaving);
    if (!ranks.counts.empty())
        return impossible(whose, " has ", describe_troops(sim.rules, have), ", and each kind must stay from 0 to ",
                          max_troops);
    return impossible(whose, " has ", ranks.troops.foot, " foot, ", ranks.troops.archers, " archers and ",
                      ranks.troops.horse, " horse, and each must stay from 0 to ", max_troops);
}

/// Without `ranks`, there is nobody to take troops.
Status change_means(Sim& sim, const Order& order, std::string_view whose, std::optional<Ranks> ranks,
                    std::int64_t& funds) {
    if (!ranks && (order.troops != Troops{} || !order.roster.empty()))
        return bad_input("troops can go to an army or a seat, but not to ", whose);
    const Result<Counts> change = ranks ? change_of_ranks(sim, order, whose, *ranks) : Counts{};
    if (!change) return change.error();
    if (funds + order.gold < 0 || funds + order.gold > max_gold)
        return impossible(whose, " has ", funds, " gold, which must stay from 0 to ", max_gold);
    if (ranks) sim.change_troops(*ranks, *change);
    order.gold >= 0 ? sim.earn(funds, order.gold) : sim.spend(funds, -std::int64_t{order.gold});
    return {};
}

void swear_to_nearest_seat(Sim& sim, SettlementId village, NationId nation) {
    const auto distance = [&](SettlementId seat) {
        return distance_squared(sim.place(seat).at, sim.place(village).at);
    };
    SettlementId liege = sim.realm(nation).capital;
    for (const Region& region : sim.world.regions) {
        if (is_seat(sim.place(region.seat)) && sim.holder(region.seat) == nation &&
            distance(region.seat) < distance(liege))
            liege = region.seat;
    }
    sim.holding(village).liege = liege;
    recount_holdings(sim);
}

}  // namespace

Status set_control(Sim& sim, const Order& order) {
    return set_flag(sim, order, &ArmyState::controlled, &RealmState::controlled, order.kind == OrderKind::take_control);
}

Status set_claim(Sim& sim, const Order& order) {
    const bool on = order.kind == OrderKind::claim_battles;
    if (order.army != no_id || order.nation != no_id)
        return set_flag(sim, order, &ArmyState::claimed, &RealmState::claimed, on);
    sim.state.all_claimed = on;
    return {};
}

Status bring_in(Sim& sim, const Order& order) {
    const Result<Point> at = ordered_place(sim, order);
    if (!at) return at.error();
    const bool goes_alone = order.kind == OrderKind::found_warband && order.troops == Troops{} && order.roster.empty();
    const Result<Counts> troops = goes_alone ? plain_counts(sim.rules, {1}) : ordered_troops(sim, order);
    if (Status possible = troops ? check_new_army(sim, order) : troops.error(); !possible) return possible;
    if (order.gold < 0) return bad_input("gold cannot be negative");
    const bool serves = order.kind == OrderKind::found_warband && order.nation != no_id;
    if (Status known = serves ? check_nation(sim, order.nation) : Status{}; !known) return known;
    ArmyState& army = create_army(sim, no_id, *at, order.name);
    army.bandits = order.kind == OrderKind::spawn_bandits;
    army.controlled = !army.bandits;
    if (army.controlled) {
        // A cruel leader burns what he raids, and the player has not chosen that.
        std::vector<Trait> traits = sim.leader(army).traits;
        if (std::erase(traits, Trait::cruel) > 0 && traits.empty()) traits = {Trait::bold};
        set_traits(sim.leader(army), std::move(traits));
    }
    sim.change_troops(army, *troops);
    sim.earn(army.purse, order.gold);
    sim.tell(army.bandits ? "bandits_appeared" : "warband_founded", sim.title_of(army),
             goes_alone ? " sets out alone" : " gathers " + men(army.troops.total()), " ", sim.whereabouts(*at))
        .by(army)
        .notable();
    enrol_party(sim, army);
    if (!serves) return {};
    return join_nation(sim, army, order);
}

Status grant(Sim& sim, const Order& order) {
    if (order.army != no_id) {
        const Result<ArmyState*> found = ordered_army(sim, order.army);
        if (!found) return found.error();
        ArmyState& army = **found;
        Status changed = change_means(sim, order, sim.title_of(army), army, sim.funds_of(army));
        if (changed && army.party && army.troops.total() > 0)
            sim.tell("army_granted", sim.title_of(army), " now has ", men(army.troops.total()), " and ",
                     sim.funds_of(army), " gold")
                .by(army);
        if (army.troops.total() > 0) return changed;
        sim.tell("army_disbanded", "The army of ", sim.title_of(army), " is disbanded").by(army);
        remove_army(sim, army);
        return changed;
    }
    if (order.settlement != no_id) {
        if (Status known = check_settlement(sim, order.settlement); !known) return known;
        if (Status free = check_not_in_battle(sim, order.settlement); !free) return free;
        HoldingState& holding = sim.holding(order.settlement);
        const Settlement& place = sim.place(order.settlement);
        return change_means(sim, order, place.name, is_seat(place) ? std::optional<Ranks>(holding) : std::nullopt,
                            sim.realm(holding.nation).treasury);
    }
    if (Status known = check_nation(sim, order.nation, "nation, a settlement or an army"); !known) return known;
    return change_means(sim, order, sim.realm(order.nation).name, std::nullopt, sim.realm(order.nation).treasury);
}

Status hand_over(Sim& sim, const Order& order) {
    if (Status known = check_settlement(sim, order.settlement); !known) return known;
    if (Status known = check_nation(sim, order.nation); !known) return known;
    const Settlement& place = sim.place(order.settlement);
    const NationId former = sim.holder(order.settlement);
    if (former == order.nation) return impossible(place.name, " belongs to ", sim.realm(former).name, " already");
    // A nation that fell now would take its armies out of the battle.
    if (sim.state.pending && sim.realm(former).seats == 1 && is_seat(place))
        return impossible("a battle is pending; resolve it before ending a nation");
    if (Status free = check_not_in_battle(sim, order.settlement); !free) return free;
    sim.tell("settlement_handed_over", place.name, " passes from ", sim.realm(former).name, " to ",
             sim.realm(order.nation).name)
        .about(order.settlement, place.at)
        .by(order.nation)
        .against(former)
        .notable();
    is_seat(place) ? transfer_seat(sim, order.settlement, order.nation)
                   : swear_to_nearest_seat(sim, order.settlement, order.nation);
    sim.holding(order.settlement).granted = true;
    return {};
}

}  // namespace realmgen::war
