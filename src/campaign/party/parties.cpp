// Which armies are parties, and their hours and months.
#include <algorithm>
#include <utility>

#include "campaign/outlaws/outlaws.hpp"
#include "campaign/party/party.hpp"
#include "campaign/phases/phases.hpp"

namespace realmgen::war {
namespace {

template <class Act>
void for_each_party(Sim& sim, Act act) {
    for (const PartyState& party : sim.state.parties) {
        if (ArmyState* army = sim.army(party.army); army != nullptr && army->party) act(*army);
    }
}

/// The AI has taken it over, or it is no more.
void retire_party(Sim& sim, ArmyState& army) {
    PartyState& party = sim.party(army);
    while (!party.contracts.empty())
        fail_contract(sim, army, party.contracts.front().id, "abandoned",
                      army.gone ? "the party is no more" : "the party has other orders");
    army.party = false;
}

Rank rank_of(const Army& army, const PartyState& party) {
    if (army.nation == no_id) return Rank::hired_sword;
    return party.realm == army.nation ? Rank::ruler : party.fief != no_id ? Rank::vassal : Rank::retainer;
}

}  // namespace

void enrol_party(Sim& sim, ArmyState& army) {
    if (army.bandits || std::exchange(army.party, true)) return;
    std::vector<PartyState>& parties = sim.state.parties;
    if (parties.empty()) post_offers(sim, draft_first_offers(sim, true));
    const auto place =
        std::partition_point(parties.begin(), parties.end(), [&](const PartyState& p) { return p.army < army.id; });
    if (place == parties.end() || place->army != army.id)
        parties.insert(place, {army.id})->cargo.resize(sim.rules.goods.size());
    explore(sim, sim.party(army).explored, army.at);
}

void settle_parties(Sim& sim) {
    for (ArmyState& army : sim.state.armies) {
        if (!army.controlled && !army.party) continue;
        if (army.gone || !army.controlled) {
            if (army.party) retire_party(sim, army);
        } else if (army.nation == no_id || find_party(sim.state, army.id) != nullptr) {
            enrol_party(sim, army);
            if (army.party) review_fief(sim, army);
        }
    }
    for (PartyState& party : sim.state.parties) {
        if (sim.army(party.army) == nullptr) lose_baggage(sim, party);
    }
    std::erase_if(sim.state.parties, [&](const PartyState& party) { return sim.army(party.army) == nullptr; });
}

void run_parties_hour(Sim& sim) {
    constexpr int hours_between_looks = 3;
    // A new party need not wait a day for its first work.
    for (PartyState& party : sim.state.parties) {
        if (party.next_gang != 0) continue;
        gather_gangs(sim, party);
        post_bounties(sim);
    }
    for_each_party(sim, [&](ArmyState& army) {
        PartyState& party = sim.party(army);
        if (sim.state.hour % hours_between_looks == 0) look_around(sim, army, party.sightings);
        review_contracts(sim, army);
        keep_up_contracts(sim, army);
        follow_target(sim, army);
        std::erase_if(party.respites, [&](Respite respite) { return respite.until <= sim.day(); });
    });
}

void run_parties_month(Sim& sim) {
    for_each_party(sim, [&](ArmyState& army) {
        pay_rents(sim, army);
        forget_ill_will(sim, sim.party(army));
    });
}

void enter_tile(Sim& sim, ArmyState& army) {
    army.has_stepped = true;
    sim.roster.forget();
    if (army.nation != no_id && sim.realm(army.nation).controlled)
        explore(sim, sim.realm(army.nation).explored, army.at);
    if (!army.party) return;
    explore(sim, sim.party(army).explored, army.at);
    review_contracts(sim, army);
}

ArmyState* first_party(const Sim& sim, const BattleSide& side) {
    for (const ArmyId id : side.armies) {
        if (ArmyState* army = sim.army(id); army != nullptr && army->party) return army;
    }
    return nullptr;
}

int max_men(const Sim& sim, const ArmyState& army) {
    constexpr int men_for_skill = 3;
    return std::min(sim.rules.following + men_for_skill * sim.leader(army).skill + sim.party(army).renown / 3,
                    max_troops);
}

std::vector<CommanderId> captives_of(const Sim& sim, const Army& army) {
    std::vector<CommanderId> captives;
    for (CommanderId id = sim.state.oldest_living; id < count_of(sim.state.commanders); ++id) {
        if (sim.person(id).captor_army == army.id) captives.push_back(id);
    }
    return captives;
}

void lose_baggage(Sim& sim, PartyState& party) {
    for (int& loads : party.cargo) sim.change_stock(loads, -loads);
    party.prisoners = 0;
    for (CommanderId id = sim.state.oldest_living; id < count_of(sim.state.commanders); ++id) {
        if (sim.person(id).captor_army == party.army) release_captive(sim, id, "set free");
    }
}

Party describe_party(const Sim& sim, ArmyState& army) {
    const PartyState& party = sim.party(army);
    Party view{.army = army.id,
               .rank = rank_of(army, party),
               .gold = sim.funds_of(army),
               .strength = strength_of(sim, army),
               .max_men = max_men(sim, army),
               .wages = static_cast<int>(std::min<std::int64_t>(wages_of(sim, army), INT32_MAX)),
               .pay_day = (sim.day() / days_per_month + 1) * days_per_month,
               .max_food_days = sim.rules.supply_days,
               .speed = pace_of(sim, army),
               .renown = party.renown,
               .cargo = party.cargo,
               .capacity = capacity_of(army),
               .prisoners = party.prisoners,
               .captives = captives_of(sim, army),
               .fief = party.fief,
               .nation_standings = party.nation_standings,
               .lord_standings = party.lord_standings,
               .contracts = party.contracts,
               .contracts_completed = party.contracts_completed};
    view.nation_standings.resize(sim.realm_count());
    return view;
}

}  // namespace realmgen::war
