// What nations and lords think of a party.
#include <algorithm>

#include "base/lists.hpp"
#include "campaign/party/party.hpp"

namespace realmgen::war {
namespace {

constexpr int unwelcome = -25;

CommanderId lord_over(const Sim& sim, SettlementId id) {
    const HoldingState& holding = sim.holding(id);
    return is_seat(sim.place(id)) || holding.liege == no_id ? holding.lord : sim.holding(holding.liege).lord;
}

/// The higher one stands, the less a deed is worth, so errands alone earn no fief.
void shift_standing(int& points, int change) {
    constexpr int lofty = 130;
    if (change > 0 && points > 0) change = (change * (lofty - points) + lofty / 3) / lofty;
    points = std::clamp(points + change, -most_standing, most_standing);
}

}  // namespace

int standing_with(const PartyState& party, NationId nation) {
    return nation == no_id || nation >= count_of(party.nation_standings) ? 0 : party.nation_standings[nation];
}

int standing_at(const Sim& sim, const Army& army, SettlementId id) {
    const PartyState& party = sim.party(army);
    int points = standing_with(party, sim.holder(id));
    for (const LordStanding& known : party.lord_standings)
        points += known.lord == lord_over(sim, id) ? known.points : 0;
    return std::clamp(points, -most_standing, most_standing);
}

void change_standing(PartyState& party, NationId nation, int points) {
    if (nation == no_id) return;
    if (nation >= count_of(party.nation_standings)) party.nation_standings.resize(nation + 1);
    shift_standing(party.nation_standings[nation], points);
}

void change_standing_with_lord(const Sim& sim, PartyState& party, SettlementId id, int points) {
    const CommanderId lord = lord_over(sim, id);
    if (lord == no_id || sim.leads_a_party(lord)) return;
    const auto known = find_if(party.lord_standings, [lord](LordStanding one) { return one.lord == lord; });
    shift_standing(
        (known == party.lord_standings.end() ? party.lord_standings.emplace_back(LordStanding{lord}) : *known).points,
        points);
}

void add_renown(PartyState& party, int points) { party.renown = std::clamp(party.renown + points, 0, most_renown); }

std::string why_gates_are_shut(const Sim& sim, const ArmyState& army, SettlementId id) {
    const std::string& name = sim.place(id).name;
    const HoldingState& holding = sim.holding(id);
    if (is_ruin(sim.place(id))) return name + " is a ruin";
    if (holding.besieger != no_id) return name + " is under siege";
    const std::string shut = concat(name, " shuts its gates against ", sim.leader(army).name);
    if (sim.hostile(army, holding.nation)) return concat(shut, ", who is an enemy of ", sim.realm(holding.nation).name);
    const int standing = standing_at(sim, army, id);
    return standing > unwelcome || army.nation == holding.nation ? ""
                                                                 : concat(shut, ", whose standing there is ", standing);
}

void outrage(Sim& sim, const Army& army, NationId nation) {
    PartyState& party = sim.party(army);
    change_standing(party, nation, unwelcome - std::max(standing_with(party, nation), 0));
}

void judge_attack(Sim& sim, const Army& army, NationId nation, SettlementId place) {
    constexpr int offence = -10;
    constexpr int favour = 3;
    PartyState& party = sim.party(army);
    change_standing(party, nation, offence);
    if (place != no_id) change_standing_with_lord(sim, party, place, 2 * offence);
    for (NationId other = 0; other < sim.realm_count(); ++other) {
        if (sim.at_war(other, nation)) change_standing(party, other, favour);
    }
}

void forget_ill_will(const Sim& sim, PartyState& party) {
    constexpr int forgiven = 2;
    for (int& points : party.nation_standings) points += std::clamp(-points, 0, forgiven);
    for (LordStanding& known : party.lord_standings) known.points += std::clamp(-known.points, 0, forgiven);
    std::erase_if(party.lord_standings,
                  [&](LordStanding known) { return known.points == 0 || !sim.is_alive(known.lord); });
}

}  // namespace realmgen::war
