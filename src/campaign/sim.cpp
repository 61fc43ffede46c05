#include "campaign/sim.hpp"

#include "base/lists.hpp"
#include "campaign/titles.hpp"

namespace realmgen::war {
namespace {

bool is_in_town(const Sim& sim, const ArmyState& army) {
    const SettlementId id = sim.theatre.settlement_on(army.at);
    return army.path.empty() && id != no_id && !sim.hostile(army, sim.holder(id));
}

/// Whether a party and another army are enemies, if that is a matter between the two alone.
std::optional<bool> own_enmity(const Sim& sim, const ArmyState& army, const ArmyState& other) {
    if (!army.party || (army.mission == Mission::attack && army.target_army == other.id)) return std::nullopt;
    const PartyState& party = sim.party(army);
    const auto is_from_other = [&](Respite respite) { return respite.army == other.id; };
    if (any_of(party.respites, is_from_other)) return false;
    if (other.bandits && is_in_town(sim, army)) return false;
    for (const Contract& contract : party.contracts) {
        const bool runs_its_blockade =
            contract.kind == ContractKind::supply && sim.holding(contract.destination).besieger == other.id;
        if (runs_its_blockade && other.id != army.id && !sim.friends(army.nation, other.nation)) return true;
    }
    return std::nullopt;
}

}  // namespace

Telling& Telling::by(const Army& army) {
    event_.commander = army.commander;
    event_.army = army.id;
    return by(army.nation).at(event_.at.value_or(army.at));
}

Telling& Telling::by(NationId nation) {
    event_.actor = nation;
    return *this;
}

Telling& Telling::against(NationId nation) {
    event_.target = nation;
    if (event_.cause == no_id && sim_.at_war(event_.actor, nation))
        event_.cause = sim_.relation(event_.actor, nation).began;
    return *this;
}

Telling& Telling::at(Point tile) {
    event_.at = tile;
    return *this;
}

Telling& Telling::about(SettlementId settlement, Point tile) {
    event_.settlement = settlement;
    return at(tile);
}

Telling& Telling::about(SettlementId settlement) { return about(settlement, sim_.place(settlement).at); }

Telling& Telling::naming(CommanderId commander, CommanderId other) {
    event_.commander = commander;
    event_.other_commander = other;
    return *this;
}

Telling& Telling::because(EventId cause) {
    if (cause != no_id) event_.cause = cause;
    return *this;
}

Telling& Telling::notable(bool worth_telling) {
    event_.notable = worth_telling;
    return *this;
}

Telling Sim::record(std::string_view type, std::string sentence) {
    Event& event = events.emplace_back();
    event.day = day();
    event.type = type;
    event.text = std::move(sentence += '.');
    event.cause = cause;
    if (state.next_event < max_events) event.id = state.next_event++;
    return {*this, event};
}

std::string Sim::one_of(std::initializer_list<std::string_view> wordings,
                        std::initializer_list<std::string> parts) const {
    const std::string_view wording = wordings.begin()[mix64(state.next_event) % wordings.size()];
    std::string text;
    for (std::size_t at = 0; at < wording.size(); ++at) {
        if (wording[at] != '$') {
            text += wording[at];
            continue;
        }
        const auto part = static_cast<std::size_t>(wording[++at] - '1');
        assert(part < parts.size());
        text += parts.begin()[part];
    }
    return text;
}

std::vector<SettlementId> Sim::seats_held_by(NationId nation) const {
    std::vector<SettlementId> seats = realm(nation).held;
    std::erase_if(seats, [this](SettlementId id) { return !spot(id).is_seat; });
    return seats;
}

bool Sim::leads_a_party(CommanderId id) const {
    return any_of(state.parties, [&](const PartyState& party) {
        const ArmyState* led = army(party.army);
        return led != nullptr && led->party && led->commander == id;
    });
}

bool Sim::hostile(const ArmyState& army, NationId nation) const {
    if (army.nation != no_id) return at_war(army.nation, nation);
    return army.bandits || any_of(army.feuds, [&](Feud feud) { return feud.nation == nation && day() < feud.until; });
}

bool Sim::hostile(const ArmyState& one, const ArmyState& other) const {
    // A caravan is robbed, and never fought.
    if (is_caravan(one) || is_caravan(other)) return false;
    if (one.party || other.party) {
        std::optional<bool> enmity = own_enmity(*this, one, other);
        if (!enmity) enmity = own_enmity(*this, other, one);
        if (enmity) return *enmity;
    }
    if (one.nation != no_id && other.nation != no_id) return at_war(one.nation, other.nation);
    const auto hunts = [](const Army& hunter, const Army& prey) {
        return hunter.nation == no_id && hunter.mission == Mission::attack && hunter.target_army == prey.id;
    };
    if (hunts(one, other) || hunts(other, one)) return true;
    if (other.nation != no_id) return hostile(one, other.nation);
    return one.nation != no_id ? hostile(other, one.nation) : one.bandits != other.bandits;
}

SettlementId Sim::shelter_of(const ArmyState& army) const {
    const SettlementId id = army.path.empty() ? theatre.seat_on(army.at) : no_id;
    return id != no_id && friends(army.nation, holder(id)) ? id : no_id;
}

bool Sim::is_shut_in(const ArmyState& army) const {
    const SettlementId shelter = shelter_of(army);
    return shelter != no_id && holding(shelter).besieger != no_id;
}

NationId Sim::owner(Point at) const {
    const SettlementId seat = theatre.seat_over(at);
    return seat == no_id ? no_id : holder(seat);
}

void Sim::add_troops(Ranks to, Troops added) const {
    if (!to.counts.empty()) return change_troops(to, plain_counts(rules, added));
    to.troops = to.troops + added;
    state.ledger.troops_raised += added.total();
}

void Sim::lose_troops(Ranks from, Troops lost) const {
    if (!from.counts.empty()) return change_troops(from, negated(share_of(rules, from.counts, lost)));
    from.troops = from.troops - lost;
    state.ledger.troops_lost += lost.total();
}

void Sim::change_troops(Ranks ranks, const Counts& change) const {
    shift_ranks(rules, ranks, change);
    for (const int men : change) (men > 0 ? state.ledger.troops_raised : state.ledger.troops_lost) += std::abs(men);
}

void Sim::earn(std::int64_t& funds, std::int64_t gold) const {
    funds += gold;
    state.ledger.gold_earned += gold;
}

void Sim::spend(std::int64_t& funds, std::int64_t gold) const {
    funds -= gold;
    state.ledger.gold_spent += gold;
}

void Sim::change_population(Holding& holding, int people) const {
    holding.population += people;
    (people > 0 ? state.ledger.people_born : state.ledger.people_lost) += std::abs(people);
}

void Sim::change_stock(int& stock, int loads) const {
    stock += loads;
    (loads > 0 ? state.ledger.goods_made : state.ledger.goods_used) += std::abs(loads);
}

std::string Sim::title_of(const Army& army) const {
    const std::string& name = leader(army).name;
    if (army.nation != no_id) return concat(styled_name(*this, army.commander), " (", realm(army.nation).name, ")");
    return concat(name, army.bandits ? " the bandit" : is_caravan(army) ? " the merchant" : "");
}

std::string Sim::whereabouts(Point at) const {
    const SettlementId id = theatre.nearest(at);
    if (id == no_id) return "in the wilds";
    return concat(manhattan_distance(at, place(id).at) <= 1 ? "at " : "near ", place(id).name);
}

std::vector<ArmyState*> armies_near(const Sim& sim, Point at, int range, Among among) {
    std::vector<ArmyState*> near;
    sim.for_each_army_near(
        at, range, [&](ArmyState& army) { near.push_back(&army); }, among);
    std::sort(near.begin(), near.end());
    return near;
}

std::int64_t pay(std::int64_t& from, std::int64_t& to, std::int64_t gold) {
    gold = std::clamp<std::int64_t>(gold, 0, from);
    from -= gold;
    to += gold;
    return gold;
}

}  // namespace realmgen::war
