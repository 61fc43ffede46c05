// A reign ends, the crown passes, and a rival may fight for it.
#include <algorithm>
#include <array>

#include "campaign/generated/fields.hpp"
#include "campaign/people/people.hpp"
#include "campaign/phases/phases.hpp"
#include "campaign/words.hpp"

namespace realmgen::war {
namespace {

constexpr int fewest_seats_to_contest = 3;

/// Deeds count for more than temper.
std::string_view epithet_of(const Sim& sim, NationId nation) {
    constexpr std::array by_trait{"the Bold",  "the Wary",     "the Fox",     "the Rich",
                                  "the Mason", "the Restless", "the Beloved", "the Cruel"};
    static_assert(by_trait.size() == value_names(Trait{}).size());
    const Reign& reign = sim.realm(nation).reign;
    const int years = (sim.day() - reign.began) / days_per_year;
    const int gained = sim.realm(nation).seats - reign.first_seats;
    const std::vector<Trait>& traits = sim.person(reign.ruler).traits;
    if (!is_adult(sim, reign.ruler)) return "the Child";
    if (years < 3) return "the Brief";
    if (gained >= 4) return years >= 25 ? "the Great" : "the Conqueror";
    if (gained <= -3 && reign.defeats > reign.victories) return reign.defeats > 2 ? "the Unlucky" : "the Landless";
    if (reign.victories >= 3 && reign.defeats == 0) return "the Victorious";
    if (reign.works * 3 >= years && reign.works >= 8) return "the Builder";
    if (reign.wars * 20 <= years) return "the Peaceful";
    if (years >= 45) return "the Old";
    return traits.empty() ? "the Plain" : by_trait[static_cast<std::size_t>(traits.front())];
}

std::string sum_up(const Sim& sim, NationId nation) {
    const Reign& reign = sim.realm(nation).reign;
    const int gained = sim.realm(nation).seats - reign.first_seats;
    std::vector<std::string> deeds;
    if (reign.victories > 0) deeds.push_back("won " + so_many(reign.victories, "war"));
    if (reign.defeats > 0) deeds.push_back("lost " + so_many(reign.defeats, "war"));
    if (reign.works >= 8) deeds.push_back("ordered " + so_many(reign.works, "great work"));
    if (gained != 0)
        deeds.push_back(
            concat("left the realm ", so_many(std::abs(gained), "seat"), gained > 0 ? " larger" : " smaller"));
    return deeds.empty() ? "" : concat(sim.person(reign.ruler).female ? ". She " : ". He ", listed(deeds));
}

EventId tell_of_death(Sim& sim, NationId nation) {
    constexpr int long_reign = 35 * days_per_year;
    const Reign& reign = sim.realm(nation).reign;
    const CommanderState& ruler = sim.person(reign.ruler);
    const int age = age_of(sim, reign.ruler);
    const int length = sim.day() - reign.began;
    const bool is_longest = length > std::max(sim.state.records.longest_reign, long_reign);
    sim.state.records.longest_reign = std::max(sim.state.records.longest_reign, length);
    const std::string how = ruler.fate != no_id ? "is borne home from the field, dead"
                            : age < 55          ? sim.one_of({"dies of a fever", "is thrown from a horse and killed",
                                                              "dies suddenly after a feast", "drowns at a ford"})
                                                : sim.one_of({"dies", "dies in bed", "dies after a long illness"});
    return sim
        .tell("ruler_died", styled_name(sim, reign.ruler), " ", epithet_of(sim, nation), " (", sim.realm(nation).name,
              ") ", how, " at ", age, ", after ", span_of(length), " on the throne",
              is_longest ? ", the longest reign yet" : "", sum_up(sim, nation))
        .by(nation)
        .naming(reign.ruler)
        .because(ruler.fate)
        .notable()
        .as_cause();
}

/// "daughter", as `person` is to `other`.
std::string_view kinship_of(const Sim& sim, CommanderId id, CommanderId other) {
    const Commander& person = sim.person(id);
    const CommanderId others_parent = sim.person(other).parent;
    const auto word = [&](const char* man, const char* woman) { return person.female ? woman : man; };
    if (person.parent == other) return word("son", "daughter");
    if (person.parent == no_id) return word("kinsman", "kinswoman");
    if (person.parent == others_parent) return word("brother", "sister");
    if (sim.person(person.parent).parent == other) return word("grandson", "granddaughter");
    if (others_parent == no_id) return word("kinsman", "kinswoman");
    if (sim.person(person.parent).parent == others_parent) return word("nephew", "niece");
    return sim.person(others_parent).parent == person.parent ? word("uncle", "aunt") : "cousin";
}

/// "bold and cruel".
std::string temper_of(const Commander& person) {
    constexpr std::array words{"warlike",          "cautious", "cunning",    "grasping",
                               "fond of building", "restless", "well loved", "cruel"};
    static_assert(words.size() == value_names(Trait{}).size());
    std::vector<std::string> temper;
    for (const Trait trait : person.traits) temper.emplace_back(words[static_cast<std::size_t>(trait)]);
    return listed(temper);
}

/// The ablest lord who is free, but for `passed_over`. no_id if there is none.
CommanderId ablest_lord(const Sim& sim, NationId nation, CommanderId passed_over = no_id) {
    CommanderId best = no_id;
    for (const SettlementId seat : sim.seats_held_by(nation)) {
        const CommanderId lord = sim.holding(seat).lord;
        if (lord == passed_over || !sim.is_alive(lord) || sim.person(lord).nation != nation ||
            sim.person(lord).status == CommanderStatus::captive || sim.leads_a_party(lord))
            continue;
        if (best == no_id || sim.person(lord).skill > sim.person(best).skill) best = lord;
    }
    return best;
}

void crown_heir(Sim& sim, NationId nation, CommanderId heir, CommanderId former) {
    const Commander& person = sim.person(heir);
    const std::string kinship = concat(kinship_of(sim, heir, former), " of ", sim.person(former).name);
    const int age = age_of(sim, heir);
    Telling telling =
        is_adult(sim, heir)
            ? sim.tell_one_of("ruler_crowned",
                              {"$1, $2, is crowned in $3 at $4, and is said to be $5",
                               "The crown of $6 passes to $1, $2, aged $4, who is $5",
                               "$1, $2, takes the throne of $6 at $4. The court knows its new ruler to be $5"},
                              person.name, kinship, sim.place(sim.realm(nation).capital).name, age, temper_of(person),
                              sim.realm(nation).name)
            : sim.tell_one_of("ruler_crowned",
                              {"$1, $2, is crowned at $3 old, and the lords of $4 eye the throne",
                               "$4 passes to a child: $1, $2, who is $3 old"},
                              person.name, kinship, span_of(sim.day() - person.born), sim.realm(nation).name);
    crown(sim, nation, heir,
          telling.by(nation).naming(heir, former).about(sim.realm(nation).capital).notable().as_cause());
}

void crown_new_house(Sim& sim, NationId nation, CommanderId former) {
    CommanderId chosen = ablest_lord(sim, nation);
    if (chosen == no_id) chosen = add_person(sim, nation, nation, {25, 50});
    if (sim.person(chosen).house == no_id) sim.person(chosen).house = found_house(sim, nation);
    const Commander& person = sim.person(chosen);
    const HouseId old_house = former == no_id ? no_id : sim.person(former).house;
    const std::string& name = sim.realm(nation).name;
    const EventId crowning =
        sim.tell(
               "ruler_crowned",
               old_house == no_id || old_house == person.house
                   ? concat("The lords of ", name)
                   : concat("The line of House ", sim.state.houses[old_house].name, " has failed. The lords of ", name),
               " raise ", person.name, " of House ", sim.state.houses[person.house].name, " to the throne",
               person.traits.empty() ? "" : concat(". The new ruler is ", temper_of(person)))
            .by(nation)
            .naming(chosen, former)
            .about(sim.realm(nation).capital)
            .notable()
            .as_cause();
    sim.realm(nation).kin.clear();
    crown(sim, nation, chosen, crowning);
    give_family(sim, nation);
}

/// A court into which the old house has married thinks the crown its own.
void raise_foreign_claims(Sim& sim, NationId nation) {
    for (const NationId other : neighbours_of(sim, nation)) {
        CommanderId& link = sim.relation(nation, other).marriage;
        if (!sim.is_alive(link) || sim.person(link).nation != other || sim.realm(other).controlled) continue;
        const std::string& name = sim.person(link).name;
        const EventId claim = sim.tell("crown_claimed", sim.realm(other).name, " claims the crown of ",
                                       sim.realm(nation).name, " for ", name, ", who was born to its old house")
                                  .by(other)
                                  .against(nation)
                                  .naming(link)
                                  .notable()
                                  .as_cause();
        nurse_wrong(sim, other, nation,
                    {Motive::inheritance, 90, claim, concat("to press the claim of ", name, " to its crown"),
                     concat("War of the ", sim.place(sim.realm(nation).capital).name, " Inheritance")});
        link = no_id;
    }
}

CommanderId find_rival(const Sim& sim, NationId nation) {
    CommanderId rival = no_id;
    for (const CommanderId id : sim.realm(nation).kin) {
        const Commander& person = sim.person(id);
        const bool is_able = sim.is_alive(id) && person.nation == nation && is_adult(sim, id) &&
                             person.status != CommanderStatus::captive &&
                             person.parent != sim.realm(nation).reign.ruler;
        if (is_able && (rival == no_id || person.skill > sim.person(rival).skill)) rival = id;
    }
    return rival;
}

void contest_succession(Sim& sim, NationId nation, bool is_new_house) {
    constexpr int wavering = 70;
    const CommanderId ruler = sim.realm(nation).reign.ruler;
    CommanderId rival = is_new_house ? no_id : find_rival(sim, nation);
    // With no kin to do it, the ablest lord would rather be king than regent.
    const bool is_a_lord = is_new_house || (rival == no_id && !is_adult(sim, ruler));
    if (is_a_lord) rival = ablest_lord(sim, nation, ruler);
    if (rival == no_id || sim.realm(nation).seats < fewest_seats_to_contest) return;
    if (!sim.chance(sim.rules.succession_wars * (is_adult(sim, ruler) ? 1 : 2))) return;
    SettlementId base = sim.person(rival).seat;
    if (base == no_id || sim.holder(base) != nation || base == sim.realm(nation).capital)
        base = most_restless_seat(sim, nation);
    if (base == no_id) return;

    const std::string who =
        is_a_lord ? full_style(sim, rival)
                  : concat(sim.person(rival).name, ", ", kinship_of(sim, rival, ruler), " of the new ruler,");
    const std::vector<SettlementId> seats = gather_rebels(sim, base, wavering);
    const NationId rebels = secede(sim, seats, rival);
    if (rebels == no_id) return;
    const EventId rising =
        sim.tell_one_of("succession_war",
                        {"$1 will not kneel to $2, and is crowned at $3. The pretender holds $4, as $5",
                         "$1 claims the crown of $2, and sets up a rival court at $3, with $4 and the name $5",
                         "$1 calls $2 a usurper, and flees to $3. With $4, the pretender rules as $5"},
                        who, full_style(sim, ruler), sim.place(base).name, so_many(count_of(seats), "seat"),
                        sim.realm(rebels).name)
            .by(rebels)
            .against(nation)
            .naming(rival, ruler)
            .about(base)
            .notable()
            .as_cause();
    const Aftermath aftermath(sim, rising);
    open_civil_war(sim, nation, rebels, "succession",
                   concat("War of the ", sim.place(sim.realm(nation).capital).name, " Succession"));
}

}  // namespace

void crown(Sim& sim, NationId nation, CommanderId ruler, EventId crowning) {
    if (sim.rules.dynasties == 0 || !sim.state.beginning) return;
    if (sim.person(ruler).house == no_id) sim.person(ruler).house = found_house(sim, nation);
    RealmState& realm = sim.realm(nation);
    realm.reign = {ruler, sim.day(), crowning, realm.seats};
    std::erase(realm.kin, ruler);
    sim.person(ruler).loyalty = 100;
    sim.has_vacancies = true;
}

void pass_the_crown(Sim& sim, NationId nation) {
    const CommanderId former = sim.realm(nation).reign.ruler;
    const bool has_died = former != no_id && !sim.is_alive(former);
    const Aftermath of_death(sim, has_died ? tell_of_death(sim, nation) : no_id);
    const CommanderId heir = heir_of(sim.state, nation);
    // Seats and armies stay as they are while the host fights a battle, and a player keeps the realm whole.
    const bool may_break = has_died && !sim.state.pending && !sim.realm(nation).controlled;
    if (heir == no_id && may_break && sim.realm(nation).vassal) {
        const NationId overlord = sim.realm(nation).overlord;
        return annex(sim, nation, overlord,
                     concat("has no heir, and passes to its overlord ", sim.realm(overlord).name));
    }
    heir == no_id ? crown_new_house(sim, nation, former) : crown_heir(sim, nation, heir, former);
    if (!may_break) return;
    const Aftermath of_crowning(sim, sim.realm(nation).reign.crowning);
    if (heir == no_id || !is_adult(sim, heir)) raise_foreign_claims(sim, nation);
    contest_succession(sim, nation, heir == no_id);
}

}  // namespace realmgen::war
