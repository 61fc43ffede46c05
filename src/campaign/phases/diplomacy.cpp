// How wars begin and wear on. Whether to start or end one is the AI's business, or the player's.
#include <algorithm>
#include <utility>

#include "base/lists.hpp"
#include "campaign/generated/fields.hpp"
#include "campaign/people/people.hpp"
#include "campaign/phases/phases.hpp"
#include "campaign/words.hpp"

namespace realmgen::war {
namespace {

constexpr int most_relation_points = 1000;
constexpr int years_to_forget_a_claim = 12;

struct Declaration {
    std::string_view reason;
    std::string why;   ///< It ends the first sentence.
    std::string name;  ///< Without its article or its number.
    SettlementId prize = no_id;
    std::vector<ScoreTerm> terms{};
};

int count_namesakes(const Sim& sim, std::string_view name) {
    for (const WarTally& tally : sim.state.war_names) {
        if (tally.name == name) return tally.count;
    }
    return 0;
}

/// "the Second Salt War".
std::string number_war(Sim& sim, const std::string& name) {
    constexpr int remembered = 1000;
    std::vector<WarTally>& tallies = sim.state.war_names;
    const auto known = find_if(tallies, [&](const WarTally& one) { return one.name == name; });
    if (known != tallies.end()) return concat("the ", capitalised(ordinal(++known->count)), " ", name);
    if (count_of(tallies) >= remembered) tallies.erase(tallies.begin());
    tallies.push_back({name, 1});
    return "the " + name;
}

/// An ally joins the war of that name, and begins none of its own.
EventId open_war(Sim& sim, NationId nation, NationId target, Declaration declaration) {
    const bool joins = declaration.reason == "alliance";
    change_stance(sim, nation, target, Stance::war);
    RelationState& war = sim.relation(nation, target);
    war.reason = declaration.reason;
    war.attacker = nation;
    war.prize = declaration.prize;
    war.marriage = no_id;
    war.war_name = joins ? declaration.name : number_war(sim, declaration.name);
    add_points(sim.part(target, nation).grudge, 15);
    const CommanderId ruler = sim.realm(nation).reign.ruler;
    const std::initializer_list<std::string> parts{
        ruler == no_id || joins || !is_adult(sim, ruler) ? sim.realm(nation).name : full_style(sim, ruler),
        sim.realm(target).name, declaration.why, war.war_name};
    Telling telling = sim.tell(
        "war_declared",
        joins ? sim.one_of({"$1 declares war on $2 $3", "$1 enters $4 against $2, $3"}, parts)
              : sim.one_of({"$1 declares war on $2 $3. So begins $4", "$1 marches on $2 $3, in what will be called $4",
                            "$1 takes up arms against $2 $3, and opens $4"},
                           parts));
    telling.by(nation).against(target).naming(ruler, sim.realm(target).reign.ruler).notable()->reason =
        declaration.reason;
    telling->settlement = declaration.prize;
    telling->terms = std::move(declaration.terms);
    war.began = telling.as_cause();
    for (const NationId party : {nation, target}) {
        ++sim.realm(party).reign.wars;
        // A war between an overlord and its vassal or its tributary ends that bond.
        if (sim.realm(party).overlord == nation + target - party)
            sim.realm(party).overlord = no_id, sim.realm(party).vassal = false;
        plan_forces(sim, party);
    }
    return war.began;
}

/// The seat of `target` that `nation` most wants: one that it has lost, or else the one that its land most surrounds.
SettlementId choose_prize(const Sim& sim, NationId nation, NationId target) {
    std::pair<int, SettlementId> best{0, no_id};
    for (const SettlementId seat : sim.seats_held_by(target)) {
        int merit = 0;
        for (const SettlementId other : sim.theatre.borders[seat]) merit += sim.holder(other) == nation ? 2 : 0;
        if (sim.holding(seat).rightful == nation) merit += 20;
        best = std::max(best, {sim.realm(target).capital == seat ? merit / 2 : merit, seat});
    }
    return best.first > 0 ? best.second : no_id;
}

/// Also gives the event that it comes of.
std::pair<Declaration, EventId> justify(const Sim& sim, NationId nation, NationId target, Motive motive) {
    const Wrong& wrong = sim.part(nation, target).wrong;
    const SettlementId prize = choose_prize(sim, nation, target);
    const std::string& seat = sim.place(prize == no_id ? sim.realm(target).capital : prize).name;
    const Reign& reign = sim.realm(nation).reign;
    const std::string& leader =
        reign.ruler == no_id ? sim.place(sim.realm(nation).capital).name : sim.person(reign.ruler).name;
    const auto declare = [&](std::string why, std::string name, EventId cause) {
        if (sim.realm(nation).nomadic) name = "Ride of " + leader;
        // A name that has been used three times tells nothing any more.
        if (count_namesakes(sim, name) >= 3) name = "War of " + leader;
        return std::pair(Declaration{name_of(motive), std::move(why), std::move(name), prize}, cause);
    };
    if (wrong.points > 0 && wrong.motive == motive)
        return {{name_of(motive), wrong.words, wrong.war_name, prize}, wrong.cause};
    switch (motive) {
        case Motive::claims:
            return declare("to win back " + seat, "War for " + seat, prize == no_id ? no_id : sim.holding(prize).blow);
        case Motive::opportunity:
            return declare(sim.at_war(target) ? "while its armies are busy elsewhere" : "to strike a weaker neighbour",
                           seat + " War", no_id);
        case Motive::threat: return declare("before it grows any stronger", "War of the League", no_id);
        case Motive::revenge:
            return declare("to avenge the last war", "Vengeance of " + leader, sim.relation(nation, target).began);
        case Motive::plunder: return declare("for plunder", "Ride of " + leader, no_id);
        default:
            return declare("to win " + seat, seat + " War", sim.ruler_is(nation, Trait::bold) ? reign.crowning : no_id);
    }
}

void call_allies(Sim& sim, NationId caller, NationId foe) {
    for (const NationId ally : sim.realm(caller).allies) {
        if (ally == foe || sim.relation(ally, foe).stance != Stance::peace) continue;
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
            const char* bond = sim.realm(ally).overlord == caller   ? "overlord "
                               : sim.realm(caller).overlord == ally ? "vassal "
                                                                    : "ally ";
            open_war(sim, ally, foe,
                     {"alliance",
                      concat("to stand by its ", bond, sim.realm(caller).name),
                      sim.relation(caller, foe).war_name,
                      no_id,
                      {{"alliance", sim.rules.war_threshold}}});
        }
    }
}

/// Tells when a side that was clearly behind is clearly ahead.
void watch_the_tide(Sim& sim, NationId winner, NationId loser) {
    RelationState& war = sim.relation(winner, loser);
    if (sim.part(winner, loser).gains - sim.part(loser, winner).gains < clear_victory * 2 / 3) return;
    if (std::exchange(war.ahead, winner) != loser || war.war_name.empty()) return;
    sim.tell_one_of(
           "tide_turned",
           {"The tide of $1 turns: $2 now has the upper hand", "$2, which was losing $1, now has $3 on the run"},
           war.war_name, sim.realm(winner).name, sim.realm(loser).name)
        .by(winner)
        .against(loser)
        .notable();
}

}  // namespace

void add_points(int& points, int more) { points = std::clamp(points + more, 0, most_relation_points); }

void set_stance(Sim& sim, NationId one, NationId other, Stance stance) {
    sim.relation(one, other).stance = stance;
    for (const auto& [own, foreign] : {std::pair(one, other), std::pair(other, one)}) {
        RealmState& realm = sim.realm(own);
        std::erase(realm.foes, foreign);
        std::erase(realm.allies, foreign);
        if (stance != Stance::peace) insert_in_order(stance == Stance::war ? realm.foes : realm.allies, foreign);
    }
}

void change_stance(Sim& sim, NationId one, NationId other, Stance stance) {
    RelationState& relation = sim.relation(one, other);
    set_stance(sim, one, other, stance);
    RelationState next;
    next.stance = stance;
    next.since = sim.day();
    next.truce_until = relation.truce_until;
    next.marriage = relation.marriage;
    next.lower.grudge = relation.lower.grudge;
    next.higher.grudge = relation.higher.grudge;
    relation = std::move(next);
}

void declare_war(Sim& sim, NationId nation, NationId target, const std::vector<int>& scores) {
    std::vector<ScoreTerm> terms;
    for (int motive = 0; motive < count_of(scores); ++motive) {
        if (scores[motive] != 0) terms.push_back({name_of(static_cast<Motive>(motive)), scores[motive]});
    }
    const auto main = static_cast<Motive>(std::max_element(scores.begin(), scores.end()) - scores.begin());
    auto [declaration, cause] = justify(sim, nation, target, main);
    declaration.terms = std::move(terms);
    sim.realm(nation).plan.reset();
    const Aftermath of_cause(sim, cause);
    const Aftermath of_war(sim, open_war(sim, nation, target, std::move(declaration)));
    call_allies(sim, target, nation);
    if (size_of(sim, target) >= sim.rules.overgrown) call_allies(sim, nation, target);
}

void open_civil_war(Sim& sim, NationId nation, NationId rebels, std::string_view reason, const std::string& name) {
    sim.realm(rebels).reign.crowning = sim.cause;
    if (sim.realm(nation).controlled) return;
    sim.realm(nation).plan.reset();
    open_war(sim, nation, rebels,
             {reason,
              reason == "succession" ? "to put down the pretender" : "to crush the rebels",
              name,
              sim.realm(rebels).capital,
              {{reason, sim.rules.war_threshold}}});
    sim.relation(nation, rebels).rebels = rebels;
}

void nurse_wrong(Sim& sim, NationId nation, NationId offender, Wrong wrong) {
    if (nation == offender || nation == no_id || offender == no_id || sim.at_war(nation, offender)) return;
    Wrong& nursed = sim.part(nation, offender).wrong;
    if (wrong.points >= nursed.points) nursed = std::move(wrong);
}

void refuse_peace(Sim& sim, NationId nation, NationId foe) {
    constexpr int stung = 20;
    RelationPart& part = sim.part(foe, nation);
    part.offered_peace_until = 0;
    // Or it would ask again at its next council.
    add_points(part.weariness, -stung);
    sim.tell("peace_refused", sim.realm(nation).name, " turns down the peace that ", sim.realm(foe).name, " offers")
        .by(nation)
        .against(foe)
        .notable();
}

void score_blow(Sim& sim, NationId winner, NationId loser, int gain, int weariness) {
    if (!sim.at_war(winner, loser)) return;
    add_points(sim.part(winner, loser).gains, gain);
    add_points(sim.part(loser, winner).weariness, weariness);
    add_points(sim.part(loser, winner).grudge, gain / 8);
    watch_the_tide(sim, winner, loser);
}

void wear_on(Sim& sim) {
    const bool forgetting = sim.day() / days_per_month % 2 == 0;
    const auto wear = [&](NationId nation, RelationPart& part, Stance stance) {
        if (part.wrong.points > 0 && --part.wrong.points == 0) part.wrong = {};
        if (stance == Stance::war) {
            add_points(part.weariness, sim.rules.weariness);
            sim.realm(nation).last_war = sim.day();
        } else if (forgetting && part.grudge != 0 && !sim.ruler_is(nation, Trait::cruel)) {
            add_points(part.grudge, -1);
        }
    };
    for (NationId nation = 0; nation < sim.realm_count(); ++nation) {
        RealmState& realm = sim.realm(nation);
        if (!realm.alive) continue;
        add_points(realm.exhaustion, -1);
        // In the order in which the relations are stored.
        for (NationId other = 0; other < nation; ++other) {
            if (!sim.realm(other).alive) continue;
            RelationState& relation = sim.relation(nation, other);
            wear(nation, relation.higher, relation.stance);
            wear(other, relation.lower, relation.stance);
        }
    }
    for (HoldingState& holding : sim.state.holdings) {
        if (sim.day() - holding.taken > years_to_forget_a_claim * days_per_year) holding.rightful = holding.nation;
    }
}

}  // namespace realmgen::war
