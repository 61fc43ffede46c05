// A contract from when it is taken until it is paid or lost.
#include <algorithm>
#include <utility>

#include "base/lists.hpp"
#include "campaign/outlaws/outlaws.hpp"
#include "campaign/party/party.hpp"
#include "campaign/phases/phases.hpp"
#include "campaign/trade/trade.hpp"
#include "world/fields.hpp"

namespace realmgen::war {
namespace {

constexpr int scouting_range = 4;
constexpr int guarding_range = 3;

bool is_bounty(const Contract& contract) {
    return contract.kind == ContractKind::clear_lair || contract.kind == ContractKind::hunt;
}

/// "the delivery to Orrin".
std::string name_of_work(const Sim& sim, const Contract& contract) {
    const std::string& from = sim.place(contract.settlement).name;
    const std::string& to = contract.destination == no_id ? from : sim.place(contract.destination).name;
    switch (contract.kind) {
        case ContractKind::deliver: return "the delivery to " + to;
        case ContractKind::escort: return "the escort of a caravan to " + to;
        case ContractKind::clear_lair: return "the clearing of a lair for " + from;
        case ContractKind::hunt: return "the hunt for the outlaw of " + from;
        case ContractKind::scout: return "the scouting for " + from;
        case ContractKind::supply: return "the feeding of " + to;
        case ContractKind::serve: return "a season's service with " + sim.realm(contract.nation).name;
        case ContractKind::custom: break;
    }
    return "a task for " + from;
}

template <class... Parts>
Telling tell_of_contract(Sim& sim, std::string_view type, const Army& army, const Contract& contract,
                         std::string_view verb, const Parts&... rest) {
    Telling telling = sim.tell(type, sim.title_of(army), verb, name_of_work(sim, contract), rest...);
    telling.by(army)->contract = contract.id;
    telling->settlement = contract.settlement;
    telling->target = contract.nation;
    return telling;
}

void set_work_going(Sim& sim, ArmyState& army, Contract& contract) {
    ArmyState* target = sim.army(contract.target_army);
    if (contract.good != no_id) {
        int& stock = sim.holding(contract.settlement).stocks[contract.good];
        contract.loads = std::min(contract.loads, stock);
        sim.change_stock(stock, -contract.loads);
        set_prices(sim, contract.settlement);
    }
    if (contract.kind == ContractKind::escort) {
        complete_mission(sim, *target);
        lead_caravan(sim, *target, contract.destination);
        target->escort = army.id;
        contract.loads = target->loads;
        begin_mission(sim, army, {Mission::escort, target->at, no_id, target->id});
    } else if (is_bounty(contract)) {
        note_sighting(sim, sim.party(army).sightings, *target);
        if (sim.is_routed(*target) || target->controlled || side_in_battle(sim, target->id) != nullptr) return;
        if (contract.kind == ContractKind::hunt) target->lair = find_cover(sim, target->at);
        make_camp(sim, *target, target->lair.value_or(target->at),
                  contract.kind == ContractKind::hunt ? 1 : contract.days);
    } else if (contract.kind == ContractKind::serve && army.nation == no_id) {
        enter_service(sim, army, contract.nation);
        sim.party(army).is_hired = true;
    }
}

/// Takes it off the party's list, and undoes what bound others to it.
Contract close_contract(Sim& sim, ArmyState& army, ContractId id) {
    std::vector<Contract>& taken = sim.party(army).contracts;
    const auto found = find_if(taken, [id](const Contract& contract) { return contract.id == id; });
    Contract contract = std::move(*found);
    taken.erase(found);
    if (ArmyState* caravan = contract.kind == ContractKind::escort ? sim.army(contract.target_army) : nullptr) {
        caravan->escort = no_id;
        caravan->awaits_escort = false;
        if (army.target_army == caravan->id) complete_mission(sim, army);
    }
    return contract;
}

void end_hire(Sim& sim, ArmyState& army, const Contract& contract) {
    if (contract.kind != ContractKind::serve || !std::exchange(sim.party(army).is_hired, false)) return;
    if (army.nation == contract.nation && army.controlled && !army.gone) leave_service(sim, army);
}

void unload(Sim& sim, const Contract& contract) {
    HoldingState& there = sim.holding(contract.destination);
    if (is_ruin(sim.place(contract.destination))) return;
    if (contract.good == no_id) {
        there.prosperity = std::min(there.prosperity + 5, 100);
        return;
    }
    sim.change_stock(there.stocks[contract.good], std::min(contract.loads, max_stock - there.stocks[contract.good]));
    set_prices(sim, contract.destination);
}

void relieve_hunger(Sim& sim, PartyState& party, const Contract& contract) {
    constexpr int days_of_food = 30;
    HoldingState& there = sim.holding(contract.destination);
    there.hunger = 0;
    const ArmyState* besieger = sim.army(there.besieger);
    if (besieger == nullptr) return;
    there.stores = std::min(there.stores + days_of_food, days_per_year);
    score_blow(sim, there.nation, besieger->nation, 4, 4);
    change_standing(party, besieger->nation, -10);
}

void change_the_world(Sim& sim, PartyState& party, const Contract& contract) {
    if (contract.kind == ContractKind::supply) relieve_hunger(sim, party, contract);
    if (contract.kind == ContractKind::supply || contract.kind == ContractKind::deliver) unload(sim, contract);
    if (is_bounty(contract) && !is_ruin(sim.place(contract.settlement))) {
        int& prosperity = sim.holding(contract.settlement).prosperity;
        prosperity = std::min(prosperity + 10, 100);
    }
    const ArmyState* seen = contract.kind == ContractKind::scout ? sim.army(contract.target_army) : nullptr;
    if (seen != nullptr && sim.realm(contract.nation).alive)
        note_sighting(sim, sim.realm(contract.nation).sightings, *seen);
}

/// In standing with the nation. The lord and the party's renown gain a little more.
int credit_for(const Contract& contract) {
    switch (contract.kind) {
        case ContractKind::deliver: return 1;
        case ContractKind::scout: return 2;
        case ContractKind::supply: return 8;
        case ContractKind::serve: return 12 * (contract.days + 29) / 119;
        default: return 3 + std::min(contract.foes / 15, 4);
    }
}

/// Returns true if that is the end of it.
bool review_escort(Sim& sim, ArmyState& army, const Contract& contract, const ArmyState& caravan) {
    if (caravan.at == sim.place(contract.destination).at) return complete_contract(sim, army, contract.id), true;
    if (caravan.target_settlement != contract.destination)
        return fail_contract(sim, army, contract.id, "overtaken", "the caravan goes elsewhere"), true;
    if (caravan.loads < contract.loads)
        return fail_contract(sim, army, contract.id, "robbed", "the caravan is robbed"), true;
    return false;
}

bool review_service(Sim& sim, ArmyState& army, Contract& contract) {
    if (!sim.realm(contract.nation).alive)
        return fail_contract(sim, army, contract.id, "overtaken", "the nation has fallen"), true;
    if (army.nation != contract.nation)
        return fail_contract(sim, army, contract.id, "abandoned", "the party has left"), true;
    if (sim.day() < contract.expires && sim.at_war(contract.nation)) return false;
    // A war that ends early pays for the days that were served.
    const int served = contract.days - std::clamp(contract.expires - sim.day(), 0, contract.days);
    contract.pay = scale(contract.pay, served, contract.days);
    contract.days = served;
    return complete_contract(sim, army, contract.id), true;
}

bool is_done(const Sim& sim, const ArmyState& army, const Contract& contract, const ArmyState* target) {
    switch (contract.kind) {
        case ContractKind::deliver:
        case ContractKind::supply: return is_at_hand(sim, army, contract.destination);
        case ContractKind::scout: return manhattan_distance(army.at, target->at) <= scouting_range && !target->hidden;
        case ContractKind::custom: return contract.target_army == no_id && contract.goal == army.at;
        default: return false;
    }
}

bool review_contract(Sim& sim, ArmyState& army, Contract& contract) {
    const auto fail = [&](std::string_view reason, std::string_view why) {
        return fail_contract(sim, army, contract.id, reason, why), true;
    };
    if (contract.kind == ContractKind::serve) return review_service(sim, army, contract);
    ArmyState* target = sim.army(contract.target_army);
    if (contract.target_army != no_id && target == nullptr)
        return fail("overtaken", is_bounty(contract) ? "the band is no more" : "that army is no more");
    if (contract.destination != no_id && is_ruin(sim.place(contract.destination)))
        return fail("overtaken", "its goal lies in ruins");
    if (contract.kind == ContractKind::supply && !sim.friends(sim.holder(contract.destination), contract.nation))
        return fail("overtaken", "the place has fallen");
    if (contract.kind == ContractKind::escort && review_escort(sim, army, contract, *target)) return true;
    if (is_done(sim, army, contract, target)) return complete_contract(sim, army, contract.id), true;
    return sim.day() >= contract.expires && fail("too late", "time is up");
}

}  // namespace

void follow_quarry(const Sim& sim, Contract& contract) {
    const ArmyState* target = sim.army(contract.target_army);
    if (contract.destination != no_id) contract.goal = sim.place(contract.destination).at;
    if (contract.destination != no_id || target == nullptr) return;
    contract.goal = target->at;
    if (contract.kind != ContractKind::scout) contract.foes = target->troops.total();
}

void take_contract(Sim& sim, ArmyState& army, Contract contract) {
    contract.taken_by = army.id;
    contract.expires = contract.days == 0 ? last_day : sim.day() + contract.days;
    if (contract.kind == ContractKind::serve)
        contract.pay += scale(2 * std::min(army.troops.total(), 1000), sim.rules.contract_pay, 100);
    follow_quarry(sim, contract);
    tell_of_contract(sim, "contract_taken", army, contract, " takes on ", ", for ", contract.pay, " gold");
    set_work_going(sim, army, contract);
    sim.party(army).contracts.push_back(std::move(contract));
}

void review_contracts(Sim& sim, ArmyState& army) {
    std::vector<Contract>& taken = sim.party(army).contracts;
    for (int index = 0; index < count_of(taken);) index += review_contract(sim, army, taken[index]) ? 0 : 1;
}

void keep_up_contracts(Sim& sim, const ArmyState& army) {
    PartyState& party = sim.party(army);
    for (Contract& contract : party.contracts) {
        ArmyState* target = sim.army(contract.target_army);
        if (contract.kind == ContractKind::escort && target != nullptr)
            target->awaits_escort = manhattan_distance(target->at, army.at) >= guarding_range;
        const bool is_in_sight = target != nullptr && can_see(sim, army, *target);
        if (sim.state.hour % hours_per_day != 0 && !is_in_sight) continue;
        follow_quarry(sim, contract);
        if (target != nullptr && (is_bounty(contract) || contract.kind == ContractKind::custom))
            note_sighting(sim, party.sightings, *target);
    }
}

void complete_contract(Sim& sim, ArmyState& army, ContractId id) {
    const Contract contract = close_contract(sim, army, id);
    PartyState& party = sim.party(army);
    // A court pays for the work of its wars, as far as it can. Other pay is the townsfolk's or the merchant's.
    const bool is_for_the_court = contract.kind == ContractKind::serve || contract.kind == ContractKind::scout ||
                                  contract.kind == ContractKind::supply;
    std::int64_t& treasury = sim.realm(contract.nation).treasury;
    if (is_for_the_court) sim.spend(treasury, std::min<std::int64_t>(treasury, contract.pay));
    sim.earn(sim.funds_of(army), contract.pay);
    const int credit = credit_for(contract);
    add_renown(party, credit + 1);
    change_standing(party, contract.nation, credit);
    change_standing_with_lord(sim, party, contract.settlement, credit + 1);
    party.contracts_completed = std::min(party.contracts_completed + 1, max_contracts);
    change_the_world(sim, party, contract);
    tell_of_contract(sim, "contract_completed", army, contract, " completes ", ", and is paid ", contract.pay, " gold")
        ->reason = name_of(contract.kind);
    end_hire(sim, army, contract);
}

void fail_contract(Sim& sim, ArmyState& army, ContractId id, std::string_view reason, std::string_view why) {
    constexpr int blame = -6;
    const Contract contract = close_contract(sim, army, id);
    const bool is_blamed = reason != "overtaken" && reason != "cancelled";
    if (is_blamed) {
        change_standing(sim.party(army), contract.nation, blame);
        change_standing_with_lord(sim, sim.party(army), contract.settlement, blame);
    }
    tell_of_contract(sim, "contract_failed", army, contract,
                     !is_blamed              ? " is released from "
                     : reason == "abandoned" ? " gives up "
                                             : " fails in ",
                     ": ", why)
        ->reason = reason;
    end_hire(sim, army, contract);
}

}  // namespace realmgen::war
