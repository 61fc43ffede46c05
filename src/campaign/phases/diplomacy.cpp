// How wars begin, wear on and end. Whether to start or end one is the AI's business, or the player's.
#include <algorithm>

#include "campaign/generated/fields.hpp"
#include "campaign/phases/phases.hpp"

namespace realmgen::war {
namespace {

constexpr int most_relation_points = 1000;
constexpr int clear_victory = 30;
constexpr int years_to_forget_a_claim = 12;

void add_points(int& points, int more) { points = std::clamp(points + more, 0, most_relation_points); }

void open_war(Sim& sim, NationId nation, NationId target, std::string_view reason, std::string_view why,
              std::vector<ScoreTerm> terms) {
    change_stance(sim, nation, target, Stance::war);
    sim.relation(nation, target).reason = reason;
    sim.relation(nation, target).attacker = nation;
    add_points(sim.party(target, nation).grudge, 15);
    Telling telling =
        sim.tell("war_declared", sim.realm(nation).name, " declares war on ", sim.realm(target).name, " ", why);
    telling.by(nation).against(target).notable()->reason = reason;
    telling->terms = std::move(terms);
    plan_forces(sim, nation);
    plan_forces(sim, target);
}

void call_allies(Sim& sim, NationId caller, NationId foe) {
    for (NationId ally = 0; ally < sim.realm_count(); ++ally) {
        if (!sim.stands(caller, ally, Stance::alliance) || ally == foe ||
            sim.relation(ally, foe).stance != Stance::peace)
            continue;
        const std::string& name = sim.realm(ally).name;
        if (sim.day() < sim.relation(ally, foe).truce_until) {
            sim.tell("call_refused", name, " cannot answer the call of ", sim.realm(caller).name,
                     ": it has a truce with ", sim.realm(foe).name)
                .by(ally)
                .against(caller)
                .notable(sim.realm(ally).controlled || sim.realm(caller).controlled)
                ->reason = "truce";
        } else if (sim.realm(ally).controlled) {
            sim.tell("call_to_arms", sim.realm(caller).name, " calls on ", name, " to join the war against ",
                     sim.realm(foe).name)
                .by(caller)
                .against(ally)
                .notable();
        } else {
            open_war(sim, ally, foe, "alliance", concat("to stand by its ally ", sim.realm(caller).name),
                     {{"alliance", sim.rules.war_threshold}});
        }
    }
}

/// Returns the terms, in words.
std::string impose_terms(Sim& sim, NationId winner, NationId loser, int margin) {
    RealmState& victor = sim.realm(winner);
    RealmState& beaten = sim.realm(loser);
    add_points(sim.party(loser, winner).grudge, margin / 4);
    if (victor.nomadic) {
        beaten.overlord = winner;
        beaten.tribute_until = sim.day() + sim.rules.truce_days;
        return concat(beaten.name, " will pay tribute");
    }
    const std::int64_t paid =
        pay(beaten.treasury, victor.treasury, std::min(beaten.treasury / 2, std::int64_t{beaten.income} * margin / 20));
    const int began = sim.relation(winner, loser).since;
    const bool conquered =
        std::any_of(sim.state.holdings.begin(), sim.state.holdings.end(),
                    [&](const HoldingState& held) { return held.nation == winner && held.taken > began; });
    if (conquered)
        return concat(victor.name, " keeps what it has won",
                      paid == 0 ? "" : concat(", and is paid ", roughly(paid), " gold"));
    return concat(beaten.name, " owns its defeat", paid == 0 ? "" : concat(", and pays ", roughly(paid), " gold"));
}

}  // namespace

void change_stance(Sim& sim, NationId one, NationId other, Stance stance) {
    RelationState& relation = sim.relation(one, other);
    relation.stance = stance;
    relation.since = sim.day();
    relation.reason.clear();
    relation.attacker = no_id;
    for (Party* party : {&relation.lower, &relation.higher}) *party = {.grudge = party->grudge};
}

void declare_war(Sim& sim, NationId nation, NationId target, const std::vector<int>& scores) {
    constexpr std::array<std::string_view, motive_count> whys{"to win land",
                                                              "to win back its lost castles",
                                                              "to strike a weaker neighbour",
                                                              "before it grows any stronger",
                                                              "to avenge old wrongs",
                                                              "for plunder"};
    std::vector<ScoreTerm> terms;
    for (int motive = 0; motive < motive_count; ++motive) {
        if (scores[motive] != 0) terms.push_back({name_of(static_cast<Motive>(motive)), scores[motive]});
    }
    const auto main =
        std::max_element(scores.begin(), scores.begin() + static_cast<int>(Motive::fear)) - scores.begin();
    sim.realm(nation).plan.reset();
    open_war(sim, nation, target, name_of(static_cast<Motive>(main)), whys[main], std::move(terms));
    call_allies(sim, target, nation);
    if (size_of(sim, target) >= sim.rules.overgrown) call_allies(sim, nation, target);
}

void make_peace(Sim& sim, NationId nation, NationId other) {
    const int lead = sim.party(nation, other).gains - sim.party(other, nation).gains;
    const NationId winner = lead >= 0 ? nation : other;
    const NationId loser = lead >= 0 ? other : nation;
    const bool decided = std::abs(lead) >= clear_victory;
    const bool tribute = decided && sim.realm(winner).nomadic;
    const std::string terms = decided ? impose_terms(sim, winner, loser, std::abs(lead)) : "each keeps what it holds";
    const int months = (sim.day() - sim.relation(nation, other).since) / days_per_month;
    add_points(sim.realm(nation).exhaustion, sim.party(nation, other).weariness / 2);
    add_points(sim.realm(other).exhaustion, sim.party(other, nation).weariness / 2);
    change_stance(sim, nation, other, Stance::peace);
    const int until = sim.relation(nation, other).truce_until = sim.day() + sim.rules.truce_days;
    Telling telling = sim.tell("peace_made", sim.realm(winner).name, " and ", sim.realm(loser).name, " make peace",
                               months > 1 ? concat(" after ", months, " months") : "", ": ", terms);
    telling.by(winner).against(loser).notable()->truce_until = until;
    telling->outcome = !decided ? "white_peace" : tribute ? "tribute" : "reparations";
    free_captives(sim, nation, other);
    free_captives(sim, other, nation);
    for (ArmyState& army : sim.state.armies) {
        if (army.gone || army.mission != Mission::besiege ||
            sim.may_strike(army, sim.holding(army.target_settlement).nation))
            continue;
        fail_mission(sim, army, "peace", "there is peace");
    }
}

void refuse_peace(Sim& sim, NationId nation, NationId foe) {
    constexpr int stung = 20;
    Party& party = sim.party(foe, nation);
    party.offered_peace_until = 0;
    // Or it would ask again at its next council.
    add_points(party.weariness, -stung);
    sim.tell("peace_refused", sim.realm(nation).name, " turns down the peace that ", sim.realm(foe).name, " offers")
        .by(nation)
        .against(foe)
        .notable();
}

void score_blow(Sim& sim, NationId winner, NationId loser, int gain, int weariness) {
    if (!sim.at_war(winner, loser)) return;
    add_points(sim.party(winner, loser).gains, gain);
    add_points(sim.party(loser, winner).weariness, weariness);
    add_points(sim.party(loser, winner).grudge, gain / 8);
}

void wear_on(Sim& sim) {
    const bool forgetting = sim.day() / days_per_month % 2 == 0;
    for (NationId nation = 0; nation < sim.realm_count(); ++nation) {
        RealmState& realm = sim.realm(nation);
        if (!realm.alive) continue;
        add_points(realm.exhaustion, -2);
        for (NationId other = 0; other < sim.realm_count(); ++other) {
            if (other == nation) continue;
            Party& party = sim.party(nation, other);
            if (sim.at_war(nation, other)) {
                add_points(party.weariness, sim.rules.weariness);
                realm.last_war = sim.day();
            } else if (forgetting) {
                add_points(party.grudge, -1);
            }
        }
    }
    for (HoldingState& holding : sim.state.holdings) {
        if (sim.day() - holding.taken > years_to_forget_a_claim * days_per_year) holding.rightful = holding.nation;
    }
}

}  // namespace realmgen::war
