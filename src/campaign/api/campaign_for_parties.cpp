// What a Campaign tells a player's party.
#include <algorithm>

#include "base/errors.hpp"
#include "base/lists.hpp"
#include "campaign/api/campaign_parts.hpp"
#include "campaign/orders/orders.hpp"
#include "campaign/party/party.hpp"

namespace realmgen {
namespace {

Result<Area> area_to_show(Extent map, std::optional<Area> area) {
    if (!area) return Area{{}, map.width, map.height};
    const bool fits = map.contains(area->corner) && area->width > 0 && area->height > 0 &&
                      area->width <= map.width - area->corner.x && area->height <= map.height - area->corner.y;
    if (fits) return *area;
    return bad_input("the area must have at least one tile, and lie within the map of ", map.width, " by ", map.height);
}

/// With no party in the world nothing is posted, so these are what one would find at the seats.
std::vector<Contract> offers_in(const war::Sim& sim) {
    std::vector<Contract> offers = sim.state.offers;
    std::erase_if(offers, [&](const Contract& offer) { return !war::why_offer_is_void(sim, offer).empty(); });
    for (Contract& draft : sim.state.parties.empty() ? war::draft_first_offers(sim, false) : std::vector<Contract>{})
        offers.push_back(std::move(draft));
    return offers;
}

}  // namespace

std::optional<Party> Campaign::party(ArmyId army) const {
    war::ArmyState* found = war::find_army(parts_->state, army);
    if (found == nullptr || !found->party) return std::nullopt;
    return war::describe_party(parts_->query(), *found);
}

Result<Services> Campaign::services(ArmyId party, SettlementId settlement) const {
    constexpr std::size_t events_remembered = 60;
    const war::Sim sim = parts_->query();
    const Result<war::ArmyState*> army = war::ordered_party(sim, party, true);
    if (const Status known = army ? war::check_settlement(sim, settlement, true) : army.error(); !known)
        return known.error();
    Services services = war::describe_services(sim, **army, settlement);
    if (services.in_reach && services.refusal.empty())
        services.rumors = war::rumors_at(sim, **army, settlement, parts_->annals.last_events(events_remembered));
    return services;
}

std::vector<Contract> Campaign::contracts() const {
    std::vector<Contract> all = offers_in(parts_->query());
    for (const war::PartyState& party : parts_->state.parties)
        all.insert(all.end(), party.contracts.begin(), party.contracts.end());
    sort_stably(all, [](const Contract& one, const Contract& other) { return one.id < other.id; });
    return all;
}

Result<std::vector<Contract>> Campaign::contracts_near(Point at, int days) const {
    const war::Sim sim = parts_->query();
    if (!sim.world.extent.contains(at)) return bad_input(at, " is off the map");
    if (days < 0) return bad_input("days cannot be negative");
    const auto budget =
        static_cast<int>(std::min<std::int64_t>(std::int64_t{days} * sim.rules.foot_pace, INT32_MAX / 2));
    const std::vector<SettlementId> near = war::places_within(sim.theatre, at, budget);
    std::vector<int> ranks(sim.state.holdings.size(), no_id);
    for (int rank = 0; rank < count_of(near); ++rank) ranks[near[rank]] = rank;
    std::vector<Contract> offers = offers_in(sim);
    std::erase_if(offers, [&](const Contract& offer) { return ranks[offer.settlement] == no_id; });
    sort_stably(offers, [&](const Contract& one, const Contract& other) {
        return ranks[one.settlement] < ranks[other.settlement];
    });
    return offers;
}

Result<Encounter> Campaign::encounter(ArmyId army, ArmyId other) const {
    const war::Sim sim = parts_->query();
    const Result<war::ArmyState*> own = war::ordered_army(sim, army, true);
    const Result<war::ArmyState*> met = own ? war::ordered_army(sim, other, true) : own;
    if (!met) return met.error();
    if (army == other) return bad_input("an army cannot meet itself; give two different ids");
    return war::describe_encounter(sim, **own, **met);
}

Result<Battle> Campaign::forecast_assault(ArmyId army, SettlementId seat) const {
    const war::Sim sim = parts_->query();
    const Result<war::ArmyState*> own = war::ordered_army(sim, army, true);
    if (const Status known = own ? war::check_settlement(sim, seat) : own.error(); !known) return known.error();
    if (!is_seat(sim.place(seat))) return impossible(sim.place(seat).name, " has no walls");
    return war::appraised(sim, war::imagine_assault(sim, **own, seat));
}

Result<Sight> Campaign::party_sight(ArmyId party, std::optional<Area> area) const {
    const war::Sim sim = parts_->query();
    const Result<war::ArmyState*> army = war::ordered_party(sim, party, true);
    const Result<Area> shown = army ? area_to_show(sim.world.extent, area) : army.error();
    if (!shown) return shown.error();
    return war::sight_of_party(sim, **army, *shown);
}

Result<Sight> Campaign::nation_sight(NationId nation, std::optional<Area> area) const {
    const war::Sim sim = parts_->query();
    const Status known = war::check_nation(sim, nation);
    const Result<Area> shown = known ? area_to_show(sim.world.extent, area) : known.error();
    if (!shown) return shown.error();
    return war::sight_of_nation(sim, nation, *shown);
}

}  // namespace realmgen
