// Taking work and giving it up, and the game's own work.
#include <algorithm>

#include "base/errors.hpp"
#include "base/lists.hpp"
#include "campaign/orders/orders.hpp"
#include "campaign/party/party.hpp"

namespace realmgen::war {
namespace {

constexpr int most_own_offers = 10'000;
constexpr std::size_t longest_contract_text = 1000;

auto find_contract(std::vector<Contract>& contracts, ContractId id) {
    return find_if(contracts, [id](const Contract& contract) { return contract.id == id; });
}

/// Null if nobody has taken it.
PartyState* taker_of(const Sim& sim, ContractId id) {
    for (PartyState& party : sim.state.parties) {
        if (find_contract(party.contracts, id) != party.contracts.end()) return &party;
    }
    return nullptr;
}

Error no_such_contract(const Sim& sim, ContractId id, std::string_view state) {
    if (id == no_id) return bad_input("the order needs a contract");
    if (id < 0 || id >= sim.state.next_contract) return bad_input("there is no contract ", id);
    return impossible("contract ", id, " is not ", state);
}

Status check_fit_for(const Sim& sim, const ArmyState& army, const Contract& offer) {
    const std::string& leader = sim.leader(army).name;
    const std::vector<Contract>& taken = sim.party(army).contracts;
    if (count_of(taken) >= most_contracts_taken)
        return impossible(leader, " has ", most_contracts_taken, " contracts already; finish or abandon one");
    if (const int standing = standing_at(sim, army, offer.settlement);
        standing < offer.min_standing && offer.min_standing != 0)
        return impossible("that work is for one with a standing of ", offer.min_standing, ", and ", leader, " has ",
                          standing);
    const auto is_alike = [&](const Contract& other) { return other.kind == offer.kind; };
    if ((offer.kind == ContractKind::escort || offer.kind == ContractKind::serve) && any_of(taken, is_alike))
        return impossible(leader, " can do only one such piece of work at a time");
    if (offer.kind == ContractKind::serve && army.nation != no_id && army.nation != offer.nation)
        return impossible(leader, " serves ", sim.realm(army.nation).name, "; leave it first");
    if (offer.nation == army.nation && sim.party(army).realm == army.nation && offer.kind == ContractKind::serve)
        return impossible(leader, " rules ", sim.realm(army.nation).name, ", and cannot be hired by it");
    return {};
}

}  // namespace

Status accept_contract(Sim& sim, ArmyState& army, const Order& order) {
    std::vector<Contract>& offers = sim.state.offers;
    const auto offer = find_contract(offers, order.contract);
    if (offer == offers.end()) return no_such_contract(sim, order.contract, "on offer any more");
    if (const std::string_view why = why_offer_is_void(sim, *offer); !why.empty())
        return impossible("that work is no longer on offer: ", why);
    if (const Result<SettlementId> place = visited_place(sim, army, offer->settlement); !place) return place.error();
    if (Status fit = check_fit_for(sim, army, *offer); !fit) return fit;
    Contract contract = std::move(*offer);
    offers.erase(offer);
    take_contract(sim, army, std::move(contract));
    return {};
}

Status abandon_contract(Sim& sim, ArmyState& army, const Order& order) {
    if (taker_of(sim, order.contract) != &sim.party(army))
        return no_such_contract(sim, order.contract, concat("one that ", sim.leader(army).name, " has taken"));
    fail_contract(sim, army, order.contract, "abandoned", "the party will not see it through");
    return {};
}

Status post_contract(Sim& sim, const Order& order) {
    if (Status known = check_settlement(sim, order.settlement); !known) return known;
    if (trim(order.text).empty() || order.text.size() > longest_contract_text || !is_utf8(order.text))
        return bad_input("the order needs a text, in UTF-8 of at most ", longest_contract_text, " bytes");
    if (order.gold < 0) return bad_input("gold cannot be negative");
    if (order.days < 0 || order.days > last_day)
        return bad_input("days must be from 1 to ", last_day, ", or left out for no deadline");
    if (order.at && order.target_army != no_id)
        return impossible("'at' and 'target_army' conflict: work has one goal; give only one of them");
    if (const Result<Point> goal = order.at ? ordered_place(sim, order) : Point{}; !goal) return goal.error();
    if (const Result<ArmyState*> target =
            order.target_army != no_id ? ordered_army(sim, order.target_army, true) : nullptr;
        !target)
        return target.error();
    const auto is_own = [](const Contract& offer) { return offer.kind == ContractKind::custom; };
    if (std::count_if(sim.state.offers.begin(), sim.state.offers.end(), is_own) >= most_own_offers ||
        sim.state.next_contract >= max_contracts)
        return impossible("the game has ", most_own_offers, " contracts on offer already, which is the limit");
    Contract offer{.id = sim.state.next_contract,
                   .settlement = order.settlement,
                   .pay = order.gold,
                   .expires = last_day,
                   .text = order.text,
                   .days = order.days,
                   .nation = sim.holder(order.settlement),
                   .goal = order.at,
                   .target_army = order.target_army};
    follow_quarry(sim, offer);
    sim.tell("contract_posted", "Work is offered at ", sim.place(order.settlement).name, " for ", order.gold, " gold")
        .about(order.settlement)
        ->contract = offer.id;
    post_offers(sim, {std::move(offer)});
    return {};
}

Status end_contract(Sim& sim, const Order& order) {
    const bool completes = order.kind == OrderKind::complete_contract;
    if (const PartyState* party = taker_of(sim, order.contract)) {
        const Result<ArmyState*> army = ordered_army(sim, party->army);
        if (!army) return army.error();
        completes ? complete_contract(sim, **army, order.contract)
                  : fail_contract(sim, **army, order.contract, "cancelled", "it is called off");
        return {};
    }
    const auto offer = find_contract(sim.state.offers, order.contract);
    if (completes || offer == sim.state.offers.end())
        return no_such_contract(sim, order.contract, completes ? "one that a party has taken" : "on offer or taken");
    sim.state.offers.erase(offer);
    return {};
}

}  // namespace realmgen::war
