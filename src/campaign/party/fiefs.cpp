// A party's land: first a village, and then a castle.
#include <algorithm>

#include "base/errors.hpp"
#include "base/lists.hpp"
#include "campaign/party/party.hpp"
#include "campaign/people/people.hpp"
#include "campaign/phases/phases.hpp"

namespace realmgen::war {
namespace {

constexpr int strength_for_a_village = 40;
constexpr int strength_for_a_castle = 120;

/// The nearest to the capital that no party holds.
SettlementId choose_fief(const Sim& sim, NationId nation, bool as_castle) {
    const SettlementId capital = sim.realm(nation).capital;
    std::pair<int, SettlementId> best{INT32_MAX, no_id};
    for (SettlementId id = 0; id < count_of(sim.state.holdings); ++id) {
        const bool fits =
            sim.holder(id) == nation && id != capital && !is_ruin(sim.place(id)) && is_seat(sim.place(id)) == as_castle;
        const auto holds_it = [id](const PartyState& party) { return party.fief == id; };
        if (fits && none_of(sim.state.parties, holds_it))
            best = std::min(best, {distance_squared(sim.place(id).at, sim.place(capital).at), id});
    }
    return best.second;
}

}  // namespace

Result<SettlementId> fief_on_offer(const Sim& sim, const ArmyState& army, NationId nation) {
    const PartyState& party = sim.party(army);
    const std::string& realm = sim.realm(nation).name;
    const std::string& leader = sim.leader(army).name;
    if (army.nation != no_id && army.nation != nation)
        return impossible(leader, " serves ", sim.realm(army.nation).name, "; leave it first");
    if (party.realm == nation) return impossible(leader, " rules all of ", realm, " already");
    const bool wants_castle = party.fief != no_id;
    if (wants_castle && is_seat(sim.place(party.fief)))
        return impossible(leader, " holds a castle already, and ", realm, " has nothing greater to give");
    const int standing = wants_castle ? sim.rules.castle_standing : sim.rules.fief_standing;
    const int strength = wants_castle ? strength_for_a_castle : strength_for_a_village;
    if (standing_with(party, nation) < standing || strength_of(sim, army) < strength) {
        return impossible(realm, " grants a ", wants_castle ? "castle" : "village", " for a standing of ", standing,
                          " and the strength of ", strength, " men; ", leader, " has ", standing_with(party, nation),
                          " and ", strength_of(sim, army));
    }
    const SettlementId fief = choose_fief(sim, nation, wants_castle);
    if (fief == no_id) return impossible(realm, " has no ", wants_castle ? "castle" : "village", " to spare");
    return fief;
}

void grant_fief(Sim& sim, ArmyState& army, SettlementId fief) {
    constexpr int honour = 15;
    const NationId nation = sim.holder(fief);
    if (army.nation == no_id) enter_service(sim, army, nation);
    PartyState& party = sim.party(army);
    party.fief = fief;
    party.liege = nation;
    party.is_hired = false;
    add_renown(party, honour);
    const CommanderId ruler = sim.realm(nation).reign.ruler;
    sim.tell("fief_granted", sim.leader(army).name, " kneels to ",
             ruler == no_id ? sim.realm(nation).name : full_style(sim, ruler), ", and is granted the ",
             is_seat(sim.place(fief)) ? "castle " : "village ", sim.place(fief).name)
        .about(fief)
        .by(army)
        .naming(army.commander, ruler)
        .notable();
    review_fief(sim, army);
}

void review_fief(Sim& sim, ArmyState& army) {
    PartyState& party = sim.party(army);
    const SettlementId fief = party.fief;
    if (fief == no_id) return;
    const bool is_held = army.nation == party.liege && sim.holder(fief) == party.liege && !is_ruin(sim.place(fief)) &&
                         sim.realm(party.liege).capital != fief;
    if (is_held) return sim.holding(fief).lord == army.commander ? void() : seat_lord(sim, fief, army.commander);
    sim.tell("fief_lost", sim.title_of(army), " no longer holds ", sim.place(fief).name).about(fief).by(army).notable();
    party.fief = party.liege = no_id;
}

void pay_rents(Sim& sim, ArmyState& army) {
    const PartyState& party = sim.party(army);
    if (party.fief == no_id || army.nation != party.liege) return;
    std::int64_t due = taxes_of(sim, party.fief);
    // A lord keeps half of what the castle's villages pay.
    for (SettlementId id = 0; id < count_of(sim.state.holdings); ++id)
        due += sim.holding(id).liege == party.fief ? taxes_of(sim, id) / 2 : 0;
    const std::int64_t paid = pay(sim.realm(party.liege).treasury, army.purse, due);
    if (paid > 0)
        sim.tell("rents_paid", sim.place(party.fief).name, " sends ", sim.title_of(army), " ", paid, " gold in rents")
            .about(party.fief)
            .by(army);
}

}  // namespace realmgen::war
