// War leaves ruins.
#include <algorithm>

#include "campaign/building/building.hpp"
#include "campaign/phases/phases.hpp"
#include "campaign/trade/trade.hpp"

namespace realmgen::war {
namespace {

/// The land never has fewer than this percentage of the villages, or of the seats, that it began with.
constexpr int least_left = 90;

/// What the game has placed, noted or holds is never taken from it.
bool may_be_razed(const Sim& sim, SettlementId id) {
    const Settlement& place = sim.place(id);
    const HoldingState& holding = sim.holding(id);
    const RealmState& realm = sim.realm(holding.nation);
    if (sim.rules.building == 0 || place.pinned || !place.properties.empty() || holding.granted || realm.controlled)
        return false;
    if (place.kind == SettlementKind::village) return true;
    return place.kind == SettlementKind::castle && realm.capital != id && realm.seats > 2 &&
           is_supplied(sim, holding.nation, id);
}

}  // namespace

void condemn_castle(Sim& sim, SettlementId seat, const ArmyState& victor) {
    HoldingState& holding = sim.holding(seat);
    const bool is_spiteful = sim.has_trait(victor, Trait::cruel) || sim.realm(victor.nation).nomadic;
    holding.doomed = sim.rules.building != 0 && sim.chance((holding.falls - 2) * 30 + (is_spiteful ? 40 : 0));
}

void burn_village(Sim& sim, SettlementId village, const ArmyState& raider) {
    const bool is_spiteful =
        sim.has_trait(raider, Trait::cruel) || (raider.nation != no_id && sim.ruler_is(raider.nation, Trait::cruel));
    HoldingState& holding = sim.holding(village);
    if (holding.doomed || sim.is_controlled(raider) || !may_be_razed(sim, village) || !sim.chance(is_spiteful ? 7 : 1))
        return;
    holding.doomed = true;
    holding.burner = raider.commander;
    lay_waste(sim, village, 40);
}

void plan_razings(Sim& sim, std::vector<Work>& works) {
    constexpr int too_few_to_stay = 40;
    int seats = count_of(sim.theatre.seats);
    int villages = -seats;
    for (const Realm& realm : sim.state.realms) villages += realm.settlements;
    for (SettlementId id = 0; id < count_of(sim.state.holdings); ++id) {
        HoldingState& holding = sim.holding(id);
        const Settlement& place = sim.place(id);
        const bool is_doomed = std::exchange(holding.doomed, false);
        const bool is_deserted = place.kind == SettlementKind::village && holding.population < too_few_to_stay;
        int& left = is_seat(place) ? seats : villages;
        const int first = is_seat(place) ? sim.state.beginning->seats : sim.state.beginning->villages;
        if (!(is_doomed || is_deserted) || !may_be_razed(sim, id) || holding.besieger != no_id ||
            100 * (left - 1) < least_left * first)
            continue;
        --left;
        std::string sentence = concat("The last families leave ", place.name, ", and its fields go wild");
        if (is_seat(place)) {
            sentence = sim.one_of({"$1 pulls down the walls of $2, so that nobody shall hold it again",
                                   "On the orders of $1, $2 is razed to its footings"},
                                  {sim.realm(holding.nation).name, place.name});
        } else if (is_doomed && holding.burner != no_id) {
            sentence = sim.one_of(
                {"Nobody returns to the ashes of $1, which $2 burned",
                 "$1, put to the torch by $2, is left to the crows", "Of $1, which $2 burned, only the well is left"},
                {place.name, sim.person(holding.burner).name});
        }
        works.push_back({{.action = EditAction::raze, .settlement = id},
                         holding.nation,
                         0,
                         std::move(sentence),
                         {},
                         holding.blow,
                         id});
    }
}

}  // namespace realmgen::war
