// Outlaws on a party's scale. There are more such than a chronicle could follow, so they take shape only near a party.
#include <algorithm>

#include "base/lists.hpp"
#include "campaign/outlaws/outlaws.hpp"
#include "campaign/party/party.hpp"
#include "campaign/phases/phases.hpp"

namespace realmgen::war {
namespace {

constexpr int neighbourhood = 40;
constexpr int smallest_gang = 3;
/// As a percentage of the party's strength.
constexpr int boldest = 115;

/// Some are easy prey for the party, and some its match.
int draw_gang_size(Sim& sim, const ArmyState& army, int most_percent) {
    const int percent = sim.random().between(25, most_percent);
    const int size = scale(strength_of(sim, army), percent, 100);
    // The largest come in more than one size.
    return std::clamp(size, smallest_gang, a_host_of_bandits - 1 - (boldest - percent));
}

/// False if it finds no lair. Earlier references to armies are void.
bool raise_gang(Sim& sim, const ArmyState& army, int most_percent) {
    constexpr int searched = 14;
    constexpr int out_of_earshot = 9;
    const Point near = sim.place(sim.random().pick(sim.router.around(army.at, searched)).settlement).at;
    const Point lair = find_cover(sim, near);
    if (manhattan_distance(lair, army.at) < out_of_earshot || manhattan_distance(lair, army.at) > neighbourhood)
        return false;
    const int size = draw_gang_size(sim, army, most_percent);
    ArmyState& gang = create_army(sim, no_id, lair);
    gang.bandits = gang.is_gang = true;
    gang.lair = lair;
    sim.add_troops(gang, rabble(size));
    sim.earn(gang.purse, size / 2);
    sim.tell("bandits_appeared", sim.leader(gang).name, " gathers ", size, " outlaws ", describe_hideout(sim, lair))
        .by(gang)
        .against(sim.owner(lair));
    return true;
}

bool has_contract_on(const PartyState& party, ArmyId band) {
    return any_of(party.contracts, [band](const Contract& contract) { return contract.target_army == band; });
}

void scatter_gangs(Sim& sim) {
    constexpr int days_that_a_gang_lasts = 150;
    for (ArmyState& gang : sim.state.armies) {
        if (!gang.is_gang || gang.gone || gang.controlled) continue;
        const bool is_hunted =
            any_of(sim.state.parties, [&](const PartyState& party) { return has_contract_on(party, gang.id); });
        const bool is_near = any_of(sim.state.parties, [&](const PartyState& party) {
            const ArmyState* army = sim.army(party.army);
            return army != nullptr && manhattan_distance(army->at, gang.at) <= 2 * neighbourhood;
        });
        if (is_hunted || (is_near && !sim.chance(100 * days_per_month / days_that_a_gang_lasts))) continue;
        sim.tell("army_disbanded", "The gang of ", sim.title_of(gang), " scatters").by(gang);
        bury(sim, sim.leader(gang));
        remove_army(sim, gang);
    }
}

}  // namespace

void gather_gangs(Sim& sim, PartyState& party) {
    constexpr int days_between_gangs = 7;
    constexpr int tries = 6;
    const ArmyState* army = sim.army(party.army);
    const bool is_new = party.next_gang == 0;
    party.next_gang = sim.day() + days_between_gangs;
    if (army == nullptr || !army->party || sim.rules.bandits == 0) return;
    int gangs = 0;
    sim.for_each_army_near(army->at, neighbourhood, [&](const ArmyState& other) { gangs += other.is_gang ? 1 : 0; });
    // A land with none gets two at once. A new party's first is one that it can beat.
    const int wanted = std::min(std::max(gangs + 1, 2), sim.rules.gangs);
    for (int left = tries; left > 0 && gangs < wanted && count_of(sim.state.armies) < max_armies / 2; --left)
        gangs += raise_gang(sim, *sim.army(party.army), is_new && gangs == 0 ? boldest / 2 : boldest) ? 1 : 0;
}

void keep_gangs(Sim& sim) {
    if (sim.day() % days_per_month == 0) scatter_gangs(sim);
    for (PartyState& party : sim.state.parties) {
        if (sim.day() >= party.next_gang) gather_gangs(sim, party);
    }
}

bool dares_to_attack(const Sim& sim, const ArmyState& band, const ArmyState& prey) {
    const PartyState& party = sim.party(prey);
    const auto has_wagons = [](const Contract& contract) { return contract.loads > 0; };
    const bool is_laden = total_of(party.cargo) > 0 || any_of(party.contracts, has_wagons);
    // Wagons make them rash.
    return std::int64_t{strength_of(sim, band)} * 100 >= std::int64_t{strength_of(sim, prey)} * (is_laden ? 70 : 105);
}

void squander(Sim& sim, ArmyState& gang) {
    constexpr std::int64_t kept_a_man = 3;
    sim.spend(gang.purse, std::max<std::int64_t>(gang.purse - kept_a_man * gang.troops.total(), 0));
}

void stalk_parties(Sim& sim, ArmyState& band) {
    constexpr int range = 9;
    if (band.mission == Mission::attack) return;
    for (const ArmyState* prey : armies_near(sim, band.at, range)) {
        if (!prey->party || !sim.hostile(band, *prey) || sim.is_routed(*prey) || !can_see(sim, band, *prey) ||
            shuns(sim, band, no_id, prey->id))
            continue;
        if (!dares_to_attack(sim, band, *prey)) continue;
        begin_mission(sim, band, {Mission::attack, prey->at, no_id, prey->id});
        return;
    }
}

}  // namespace realmgen::war
