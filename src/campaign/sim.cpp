#include "campaign/sim.hpp"

namespace realmgen::war {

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

Telling& Telling::notable(bool worth_telling) {
    event_.notable = worth_telling;
    return *this;
}

bool Sim::has_trait(const Army& army, Trait trait) const {
    const std::vector<Trait>& traits = leader(army).traits;
    return std::find(traits.begin(), traits.end(), trait) != traits.end();
}

bool Sim::at_war(NationId nation) const {
    for (NationId other = 0; other < realm_count(); ++other) {
        if (at_war(nation, other)) return true;
    }
    return false;
}

bool Sim::hostile(const ArmyState& army, NationId nation) const {
    if (army.nation != no_id) return at_war(army.nation, nation);
    return army.bandits || std::any_of(army.feuds.begin(), army.feuds.end(),
                                       [&](Feud feud) { return feud.nation == nation && day() < feud.until; });
}

bool Sim::hostile(const ArmyState& one, const ArmyState& other) const {
    if (one.nation != no_id && other.nation != no_id) return at_war(one.nation, other.nation);
    const auto hunts = [](const Army& hunter, const Army& prey) {
        return hunter.nation == no_id && hunter.mission == Mission::attack && hunter.target_army == prey.id;
    };
    if (hunts(one, other) || hunts(other, one)) return true;
    if (other.nation != no_id) return hostile(one, other.nation);
    return one.nation != no_id ? hostile(other, one.nation) : one.bandits != other.bandits;
}

SettlementId Sim::shelter_of(const ArmyState& army) const {
    const SettlementId id = theatre.nearest(army.at);
    const bool inside = id != no_id && army.path.empty() && place(id).at == army.at && is_seat(place(id));
    return inside && friends(army.nation, holding(id).nation) ? id : no_id;
}

bool Sim::is_shut_in(const ArmyState& army) const {
    const SettlementId shelter = shelter_of(army);
    return shelter != no_id && holding(shelter).besieger != no_id;
}

NationId Sim::owner(Point at) const {
    const std::uint16_t region = world.region[at];
    return region == no_region ? no_id : holding(world.regions[region].seat).nation;
}

void Sim::add_troops(Troops& to, Troops added) const {
    to = to + added;
    state.ledger.troops_raised += added.total();
}

void Sim::lose_troops(Troops& from, Troops lost) const {
    from = from - lost;
    state.ledger.troops_lost += lost.total();
}

void Sim::earn(std::int64_t& funds, std::int64_t gold) const {
    funds += gold;
    state.ledger.gold_earned += gold;
}

void Sim::spend(std::int64_t& funds, std::int64_t gold) const {
    funds -= gold;
    state.ledger.gold_spent += gold;
}

std::string Sim::title_of(const Army& army) const {
    const std::string& name = leader(army).name;
    if (army.nation != no_id) return concat(name, " (", realm(army.nation).name, ")");
    return army.bandits ? concat(name, " the bandit") : name;
}

std::string Sim::whereabouts(Point at) const {
    const SettlementId id = theatre.nearest(at);
    if (id == no_id) return "in the wilds";
    return concat(manhattan_distance(at, place(id).at) <= 1 ? "at " : "near ", place(id).name);
}

std::int64_t pay(std::int64_t& from, std::int64_t& to, std::int64_t gold) {
    gold = std::clamp<std::int64_t>(gold, 0, from);
    from -= gold;
    to += gold;
    return gold;
}

}  // namespace realmgen::war
