// New armies, war and peace.
#include <algorithm>

#include "base/errors.hpp"
#include "campaign/ai/ai.hpp"
#include "campaign/orders/orders.hpp"
#include "campaign/phases/phases.hpp"

namespace realmgen::war {
namespace {

constexpr int days_an_offer_stands = 90;

Status check_terms(const Sim& sim, NationId setter, NationId other, Terms terms) {
    const RealmState& payer = sim.realm(terms.gold >= 0 ? other : setter);
    if (std::abs(std::int64_t{terms.gold}) > std::min<std::int64_t>(payer.treasury, INT32_MAX))
        return impossible(payer.name, " has only ", payer.treasury, " gold");
    if (terms.seat == no_id) return {};
    if (Status known = check_settlement(sim, terms.seat); !known) return known;
    const std::string& name = sim.place(terms.seat).name;
    const NationId holder = sim.holder(terms.seat);
    if (!is_seat(sim.place(terms.seat)) || (holder != setter && holder != other))
        return impossible(name, " is not a seat of either side");
    if (sim.realm(holder).capital == terms.seat) return impossible(name, " is a capital, which no treaty gives up");
    return sim.state.pending ? impossible("a battle is pending; resolve it before ceding a seat") : Status{};
}

}  // namespace

Status raise_army(Sim& sim, const Order& order) {
    if (Status known = check_nation(sim, order.nation); !known) return known;
    const RealmState& realm = sim.realm(order.nation);
    const SettlementId seat = order.settlement == no_id ? realm.capital : order.settlement;
    if (Status known = check_settlement(sim, seat); !known) return known;
    const Result<Counts> levy = ordered_troops(sim, order);
    if (Status possible = levy ? check_new_army(sim, order) : levy.error(); !possible) return possible;
    const Settlement& place = sim.place(seat);
    if (!is_seat(place) || sim.holder(seat) != order.nation)
        return impossible(place.name, " is not a seat of ", realm.name);
    if (sim.holding(seat).besieger != no_id) return impossible(place.name, " is under siege");
    if (total_of(*levy) > realm.levy) return impossible(realm.name, " can call up only ", realm.levy, " men");
    const std::int64_t cost = cost_to_raise(sim, order.nation, *levy);
    if (cost > realm.treasury)
        return impossible("those troops cost ", cost, " gold, and ", realm.name, " has ", realm.treasury);
    ArmyState& army = create_army(sim, order.nation, place.at, order.name);
    enlist(sim, order.nation, army, *levy);
    sim.tell("army_raised", sim.title_of(army), " raises an army at ", place.name).about(seat, place.at).by(army);
    return {};
}

Status order_war(Sim& sim, const Order& order) {
    const NationId nation = order.nation;
    const NationId target = order.target_nation;
    const Relation& relation = sim.relation(nation, target);
    const std::string both = concat(sim.realm(nation).name, " and ", sim.realm(target).name);
    if (relation.stance == Stance::war) return impossible(both, " are at war already");
    if (sim.day() < relation.truce_until) return impossible(both, " have a truce until day ", relation.truce_until);
    const std::optional<WarPlan> plan = sim.realm(nation).plan;
    declare_war(sim, nation, target, plan && plan->target == target ? plan->scores : weigh_war(sim, nation, target));
    return {};
}

Status offer_peace(Sim& sim, const Order& order) {
    const NationId nation = order.nation;
    const NationId foe = order.target_nation;
    const std::string& name = sim.realm(nation).name;
    const RealmState& other = sim.realm(foe);
    if (!sim.at_war(nation, foe)) return impossible(name, " is not at war with ", other.name);
    // Or the result would take seats and prisoners in peacetime.
    if (const std::optional<Battle>& battle = sim.state.pending;
        battle && std::minmax(battle->attackers.nation, battle->defenders.nation) == std::minmax(nation, foe))
        return impossible(name, " and ", other.name, " are in the pending battle; resolve that first");
    const RelationPart& theirs = sim.part(foe, nation);
    const bool accepts = order.kind == OrderKind::offer_peace && sim.day() < theirs.offered_peace_until;
    const std::optional<Terms> own =
        order.kind == OrderKind::offer_terms ? std::optional(Terms{order.gold, order.settlement}) : std::nullopt;
    const std::optional<Terms> terms = accepts ? theirs.terms : own;
    if (Status possible = terms ? check_terms(sim, accepts ? foe : nation, accepts ? nation : foe, *terms) : Status{};
        !possible)
        return possible;
    if (accepts && terms) {
        make_peace(sim, foe, nation, terms);
    } else if (accepts || (!other.controlled &&
                           (terms ? would_take_terms(sim, foe, nation, *terms) : would_make_peace(sim, foe, nation)))) {
        make_peace(sim, nation, foe, terms);
    } else if (other.controlled) {
        sim.part(nation, foe).offered_peace_until = sim.day() + days_an_offer_stands;
        sim.part(nation, foe).terms = terms;
        sim.tell("peace_offered", name, " offers ", other.name, terms ? " terms of peace" : " peace")
            .by(nation)
            .against(foe)
            .notable();
    } else {
        sim.tell("peace_refused", other.name,
                 terms ? " would sooner fight on than take the terms of "
                       : " is not yet tired of the war, and turns down the offer of ",
                 name)
            .by(foe)
            .against(nation)
            .notable();
    }
    return {};
}

Status order_refusal(Sim& sim, const Order& order) {
    if (sim.day() >= sim.part(order.target_nation, order.nation).offered_peace_until)
        return impossible(sim.realm(order.target_nation).name, " has not offered ", sim.realm(order.nation).name,
                          " peace");
    refuse_peace(sim, order.nation, order.target_nation);
    return {};
}

Status offer_alliance(Sim& sim, const Order& order) {
    RealmState& suitor = sim.realm(order.nation);
    RealmState& other = sim.realm(order.target_nation);
    const Stance stance = sim.relation(order.nation, order.target_nation).stance;
    if (stance != Stance::peace)
        return impossible(suitor.name, " and ", other.name,
                          stance == Stance::war ? " are at war; make peace first" : " are allies already");
    if (sim.state.pending) return impossible("a battle is pending; resolve it before changing sides");
    if (order.gold < 0) return bad_input("gold cannot be negative");
    if (order.gold > suitor.treasury) return impossible(suitor.name, " has only ", suitor.treasury, " gold");
    const auto tell = [&](std::string_view type, const auto&... words) {
        sim.tell(type, words...).by(order.nation).against(order.target_nation).notable();
    };
    const std::string_view objection =
        other.controlled ? "" : objection_to_alliance(sim, order.target_nation, order.nation, order.gold);
    if (!objection.empty())
        return tell("alliance_refused", other.name, " will not ally with ", suitor.name, ": ", objection), Status{};
    pay(suitor.treasury, other.treasury, order.gold);
    const std::string gift = order.gold > 0 ? concat(", with a gift of ", order.gold, " gold") : "";
    if (other.controlled && sim.day() >= sim.part(order.target_nation, order.nation).offered_alliance_until) {
        sim.part(order.nation, order.target_nation).offered_alliance_until = sim.day() + days_an_offer_stands;
        return tell("alliance_offered", suitor.name, " offers ", other.name, " an alliance", gift), Status{};
    }
    change_stance(sim, order.nation, order.target_nation, Stance::alliance);
    return tell("alliance_made", suitor.name, " seals an alliance with ", other.name, gift), Status{};
}

}  // namespace realmgen::war
