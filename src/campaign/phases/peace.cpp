// The terms on which a war ends, and how a vassal gets free of them.
#include <algorithm>
#include <utility>

#include "base/lists.hpp"
#include "campaign/people/people.hpp"
#include "campaign/phases/phases.hpp"
#include "campaign/words.hpp"

namespace realmgen::war {
namespace {

constexpr int crushing_victory = 2 * clear_victory;

/// Works the terms out, and carries them out once they have been told.
class Treaty {
public:
    Treaty(Sim& sim, NationId winner, NationId loser, int margin)
        : sim_(sim), winner_(winner), loser_(loser), margin_(margin), owners_(owners_of(sim)) {
        const bool is_decided = margin >= clear_victory;
        const RelationState& war = sim.relation(winner, loser);
        const bool ends_the_split = war.rebels != no_id && (war.rebels == loser || war.reason == "succession");
        // Rebels who still hold their first seat can hold out for their freedom.
        const bool is_crushed = margin >= crushing_victory || war.reason == "succession" ||
                                (war.prize != no_id && sim.holder(war.prize) == winner);
        // A realm that is too large as it is makes do with what it has won back.
        const bool has_room =
            war.reason == "succession" || size_of(sim, winner) + size_of(sim, loser) < sim.rules.overstretched + 25;
        if (is_decided && is_crushed && has_room && ends_the_split && !is_played(winner) && !is_played(loser) &&
            !sim.state.pending) {
            reunite();
            return;
        }
        if (war.rebels != no_id) add(name(war.rebels), "stays free");
        if (is_decided) {
            restore_losses();
            demand_seats();
        }
        tidy_border();
        for (const NationId side : {winner, loser}) {
            if (const std::vector<std::string> won = conquests_of(side); !won.empty())
                add(name(side), "keeps " + listed(won));
        }
        if (is_decided) demand_submission();
    }

    /// On the terms that `setter` has set, and no others.
    Treaty(Sim& sim, NationId setter, NationId other, Terms terms)
        : sim_(sim),
          winner_(terms.gold >= 0 ? setter : other),
          loser_(setter + other - winner_),
          margin_(0),
          owners_(owners_of(sim)) {
        gold_ = std::min<std::int64_t>(std::abs(terms.gold), sim.realm(loser_).treasury);
        if (gold_ > 0) outcome_ = "reparations", add(name(loser_), concat("pays ", roughly(gold_), " gold"));
        if (terms.seat == no_id) return;
        const NationId giver = std::exchange(owners_[terms.seat], setter + other - owners_[terms.seat]);
        outcome_ = "cession";
        add(name(giver), "cedes " + sim.place(terms.seat).name);
    }

    std::string_view outcome() const { return outcome_; }

    std::string words() const {
        if (clauses_.empty())
            return sim_.one_of(
                {"Neither side has gained a yard", "The border stays where it was", "All is as it was before"});
        std::string text;
        for (const auto& [subject, deeds] : clauses_)
            text += concat(text.empty() ? "" : "; ", subject, " ", listed(deeds, deeds.size()));
        return text;
    }

    void carry_out(NationId rebels) {
        if (outcome_ == "reunion") return rejoin(rebels);
        RealmState& beaten = sim_.realm(loser_);
        pay(beaten.treasury, sim_.realm(winner_).treasury, gold_);
        if (outcome_ == "tribute" || outcome_ == "vassalage") {
            beaten.overlord = winner_;
            beaten.vassal = outcome_ == "vassalage";
            beaten.tribute_until = sim_.day() + sim_.rules.truce_days;
            if (beaten.vassal) set_stance(sim_, winner_, loser_, Stance::alliance);
        }
        for (const SettlementId seat : sim_.theatre.seats) {
            if (owners_[seat] == sim_.holder(seat)) continue;
            end_siege(sim_, seat, "ceded", "ends, for the peace hands it over");
            sim_.holding(seat).blow = sim_.cause;
            transfer_seat(sim_, seat, owners_[seat]);
        }
    }

private:
    const std::string& name(NationId nation) const { return sim_.realm(nation).name; }
    /// A player cannot see the terms beforehand, and so loses no land or freedom by them.
    bool is_played(NationId nation) const { return sim_.realm(nation).controlled; }

    void add(const std::string& subject, std::string deed) {
        const auto known = find_if(clauses_, [&](const auto& clause) { return clause.first == subject; });
        (known == clauses_.end() ? clauses_.emplace_back(subject, 0) : *known).second.push_back(std::move(deed));
    }

    void reunite() {
        outcome_ = "reunion";
        const bool crown_changes = sim_.relation(winner_, loser_).rebels == winner_;
        const CommanderId beaten = sim_.realm(loser_).reign.ruler;
        const std::string who = beaten == no_id ? name(loser_) : sim_.person(beaten).name;
        const bool is_cruel = sim_.ruler_is(winner_, Trait::cruel);
        is_executed_ = beaten != no_id && (is_cruel || sim_.chance(35));
        add(who, is_executed_    ? sim_.one_of({"goes to the block", "is paraded in chains and beheaded",
                                                "is walled up in a tower to die"})
                 : crown_changes ? "gives up the crown"
                                 : sim_.one_of({"kneels and is pardoned", "is stripped of all titles", "submits"}));
    }

    void execute(CommanderId id) {
        for (ArmyState& army : sim_.state.armies) {
            if (army.commander != id || army.gone) continue;
            if (army.controlled) return;
            army.commander = appoint_commander(sim_, army);
        }
        bury(sim_, sim_.person(id));
    }

    void rejoin(NationId rebels) {
        const NationId realm = winner_ + loser_ - rebels;
        const CommanderId pretender = sim_.realm(rebels).reign.ruler;
        const CommanderId deposed = sim_.realm(realm).reign.ruler;
        const std::vector<CommanderId> kin = sim_.realm(rebels).kin;
        const CommanderId beaten = sim_.realm(loser_).reign.ruler;
        annex(sim_, rebels, realm, concat("is one with ", name(realm), " again"));
        if (is_executed_) execute(beaten);
        if (rebels != winner_ || pretender == no_id || !change_allegiance(sim_, pretender, realm)) return;
        for (const CommanderId id : kin) change_allegiance(sim_, id, realm);
        sim_.realm(realm).kin = kin;
        crown(sim_, realm, pretender,
              sim_.tell("ruler_crowned", sim_.person(pretender).name, " enters ",
                        sim_.place(sim_.realm(realm).capital).name, " in triumph, and takes the crown of ", name(realm))
                  .by(realm)
                  .naming(pretender, deposed)
                  .about(sim_.realm(realm).capital)
                  .notable()
                  .as_cause());
    }

    /// Whether it has taken the seat from the other in this war, and will still hold it. One that it only won back is
    /// none.
    bool is_conquest(SettlementId seat, NationId holder) const {
        const int began = sim_.relation(winner_, loser_).since;
        const HoldingState& holding = sim_.holding(seat);
        return holding.nation == holder && owners_[seat] == holder && holding.former == winner_ + loser_ - holder &&
               holding.taken > began && holding.former_since <= began;
    }

    std::vector<std::string> conquests_of(NationId holder) const {
        std::vector<std::string> won;
        for (const SettlementId seat : sim_.theatre.seats) {
            if (is_conquest(seat, holder)) won.push_back(sim_.place(seat).name);
        }
        return won;
    }

    bool touches(SettlementId seat, NationId nation) const {
        const std::span<const SettlementId> around = sim_.theatre.borders[seat];
        return any_of(around, [&](SettlementId other) { return owners_[other] == nation; });
    }

    /// A pending battle's armies and walls must stay as they are.
    bool can_be_ceded(SettlementId seat) const {
        const HoldingState& holding = sim_.holding(seat);
        const NationId other = winner_ + loser_ - holding.nation;
        return (holding.nation == winner_ || holding.nation == loser_) && owners_[seat] == holding.nation &&
               !is_played(holding.nation) && !holding.granted && sim_.realm(holding.nation).capital != seat &&
               !sim_.realm(other).nomadic && !sim_.state.pending && touches(seat, other);
    }

    /// The winner gets back what it has lost in this war.
    void restore_losses() {
        std::vector<std::string> restored;
        for (const SettlementId seat : sim_.theatre.seats) {
            if (!is_conquest(seat, loser_) || !can_be_ceded(seat)) continue;
            owners_[seat] = winner_;
            restored.push_back(sim_.place(seat).name);
        }
        if (restored.empty()) return;
        outcome_ = "cession";
        add(name(loser_), "gives back " + listed(restored));
    }

    /// What is under siege is given up, and so is the prize of a war that was won outright.
    void demand_seats() {
        const SettlementId prize = sim_.relation(winner_, loser_).prize;
        std::vector<std::string> ceded;
        for (const SettlementId seat : sim_.theatre.seats) {
            const ArmyState* besieger = sim_.army(sim_.holding(seat).besieger);
            const bool is_wanted = (besieger != nullptr && besieger->nation == winner_) ||
                                   (seat == prize && conquests_of(winner_).empty());
            if (!is_wanted || owners_[seat] != loser_ || !can_be_ceded(seat)) continue;
            owners_[seat] = winner_;
            ceded.push_back(sim_.place(seat).name);
        }
        if (ceded.empty()) return;
        outcome_ = "cession";
        add(name(loser_), concat("cedes ", listed(ceded)));
    }

    /// Each side gives up the seats that the other has cut off.
    void tidy_border() {
        for (const NationId giver : {winner_, loser_}) {
            std::vector<std::string> given;
            for (std::size_t before = 1; before != given.size();) {
                before = given.size();
                const std::vector<bool> is_exclave = find_exclaves(sim_, owners_, giver);
                for (const SettlementId seat : sim_.theatre.seats) {
                    if (!is_exclave[seat] || !can_be_ceded(seat)) continue;
                    owners_[seat] = winner_ + loser_ - giver;
                    given.push_back(sim_.place(seat).name);
                }
            }
            if (given.empty()) continue;
            outcome_ = "cession";
            add(name(giver), concat("gives up cut-off ", listed(given)));
        }
    }

    void demand_submission() {
        const RealmState& victor = sim_.realm(winner_);
        const RealmState& beaten = sim_.realm(loser_);
        const bool can_kneel =
            !victor.nomadic && !beaten.nomadic && !is_played(loser_) && !victor.vassal && !beaten.vassal;
        std::vector<std::string> dues;
        std::int64_t ransom = 0;
        std::vector<std::string> captives;
        for (const CommanderId id : captives_of(sim_, winner_, loser_)) {
            ransom += ransom_of(sim_, id);
            captives.push_back(styled_name(sim_, id));
        }
        gold_ = std::min(ransom, beaten.treasury / 2);
        if (gold_ > 0) dues.push_back(concat("ransoms ", listed(captives), " for ", roughly(gold_), " gold"));

        const std::int64_t damages =
            std::min((beaten.treasury - gold_) / 2, std::int64_t{beaten.income} * margin_ / 20);
        if (can_kneel && margin_ >= crushing_victory + clear_victory / 2 && 2 * beaten.seats <= victor.seats) {
            outcome_ = "vassalage";
            dues.push_back(concat("becomes a vassal of ", victor.name));
        } else if (!beaten.vassal && (victor.nomadic || damages < beaten.income / 2)) {
            outcome_ = "tribute";
            dues.push_back(concat("will pay tribute to ", victor.name, " for ", span_of(sim_.rules.truce_days)));
        } else {
            if (outcome_ != "cession") outcome_ = "reparations";
            gold_ += damages;
            dues.push_back(damages > 0 ? concat("pays ", roughly(damages), " gold") : "owns its defeat");
        }
        for (std::string& due : dues) add(beaten.name, std::move(due));
    }

    Sim& sim_;
    NationId winner_;
    NationId loser_;
    int margin_;
    std::vector<NationId> owners_;  ///< As they will be.

    bool is_executed_ = false;  ///< The beaten side's ruler, after a civil war.
    std::int64_t gold_ = 0;
    std::string_view outcome_ = "white_peace";
    std::vector<std::pair<std::string, std::vector<std::string>>> clauses_;  ///< Who, and what they do.
};

/// Between these two alone. Gives the event.
EventId sign_treaty(Sim& sim, NationId nation, NationId other, std::optional<Terms> terms = {}) {
    const int lead = sim.part(nation, other).gains - sim.part(other, nation).gains;
    const NationId winner = lead >= 0 ? nation : other;
    const NationId loser = lead >= 0 ? other : nation;
    Treaty treaty = terms ? Treaty(sim, nation, other, *terms) : Treaty(sim, winner, loser, std::abs(lead));
    const int until = sim.day() + sim.rules.truce_days;
    Telling telling = sim.tell("peace_made", sim.realm(winner).name, " and ", sim.realm(loser).name, " make peace. ",
                               sum_up_war(sim, winner, loser), ". ", treaty.words());
    telling.by(winner).against(loser).naming(sim.realm(winner).reign.ruler, sim.realm(loser).reign.ruler).notable();
    telling->truce_until = until;
    telling->outcome = treaty.outcome();
    const Aftermath aftermath(sim, telling.as_cause());

    if (std::abs(lead) >= clear_victory) {
        add_points(sim.part(loser, winner).grudge, std::abs(lead) / 4);
        const int wars = sim.relation(nation, other).reason == "alliance" ? 0 : 1;
        sim.realm(winner).reign.victories += wars;
        sim.realm(loser).reign.defeats += wars;
    }
    add_points(sim.realm(nation).exhaustion, sim.part(nation, other).weariness / 2 + 10);
    add_points(sim.realm(other).exhaustion, sim.part(other, nation).weariness / 2 + 10);
    const NationId rebels = sim.relation(nation, other).rebels;
    change_stance(sim, nation, other, Stance::peace);
    sim.relation(nation, other).truce_until = until;
    sim.relation(nation, other).began = sim.cause;
    free_captives(sim, nation, other);
    free_captives(sim, other, nation);
    treaty.carry_out(rebels);
    for (ArmyState& army : sim.state.armies) {
        if (army.gone || army.mission != Mission::besiege || sim.may_strike(army, sim.holder(army.target_settlement)))
            continue;
        fail_mission(sim, army, "peace", "there is peace");
    }
    return sim.cause;
}

}  // namespace

std::string sum_up_war(const Sim& sim, NationId one, NationId other) {
    const RelationState& war = sim.relation(one, other);
    const std::string name = war.war_name.empty()       ? "The war"
                             : war.reason == "alliance" ? "Their part in " + war.war_name
                                                        : capitalised(war.war_name);
    const std::string length = span_of(sim.day() - war.since);
    if (war.battles == 0) return concat(name, " ends after ", length, " without a battle");
    return sim.one_of({"$1 ends after $2, $3 and $4 dead", "$1 is over. It lasted $2, and left $4 dead in $3"},
                      {name, length, so_many(war.battles, "battle"), roughly(war.dead)});
}

void make_peace(Sim& sim, NationId nation, NationId other, std::optional<Terms> terms) {
    const std::string war =
        sim.relation(nation, other).reason == "alliance" ? "" : sim.relation(nation, other).war_name;
    const Aftermath aftermath(sim, sign_treaty(sim, nation, other, terms));
    // Those who only stood by an ally have nothing left to fight for.
    for (NationId ally = 0; ally < sim.realm_count() && !war.empty() && !sim.state.pending; ++ally) {
        for (const NationId foe : {nation, other}) {
            const bool is_in_it = sim.at_war(ally, foe) && sim.relation(ally, foe).war_name == war;
            if (is_in_it && !sim.realm(ally).controlled && !sim.realm(foe).controlled) sign_treaty(sim, ally, foe);
        }
    }
}

void stir_vassal(Sim& sim, NationId nation) {
    RealmState& realm = sim.realm(nation);
    if (!realm.vassal || realm.controlled || sim.day() < realm.tribute_until) return;
    const NationId overlord = realm.overlord;
    const RealmState& master = sim.realm(overlord);
    const bool is_weak = 3 * realm.seats >= 2 * master.seats;
    const bool is_child = master.reign.ruler != no_id && !is_adult(sim, master.reign.ruler);
    if (sim.random().below(1000) >= (is_weak || is_child ? 60 : sim.ruler_is(nation, Trait::bold) ? 8 : 2)) return;
    const EventId defiance = sim.tell("vassal_freed", realm.name, " refuses homage to ", master.name,
                                      is_weak    ? ", which is too weak now to compel it"
                                      : is_child ? ", now that a child rules there"
                                                 : ", and sends no more tribute")
                                 .by(nation)
                                 .against(overlord)
                                 .naming(realm.reign.ruler, master.reign.ruler)
                                 .because(sim.relation(nation, overlord).began)
                                 .notable()
                                 .as_cause();
    realm.overlord = no_id;
    realm.vassal = false;
    change_stance(sim, nation, overlord, Stance::peace);
    nurse_wrong(sim, overlord, nation,
                {Motive::insult, 60, defiance, "to bring its vassal to heel", "War of the Homage"});
}

}  // namespace realmgen::war
