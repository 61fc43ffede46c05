#include "art/moment.hpp"

#include <algorithm>

#include "campaign/campaign_access.hpp"

namespace realmgen {
namespace {

/// A place that was founded later on the moment's day takes after the nearest older one.
SettlementId known_then(const WorldData& world, const Moment& moment, SettlementId id) {
    if (id < count_of(moment.owners)) return id;
    const Point at = world.settlements[id].at;
    const auto is_nearer = [at](const Settlement& a, const Settlement& b) {
        return distance_squared(a.at, at) < distance_squared(b.at, at);
    };
    const auto first = world.settlements.begin();
    return static_cast<SettlementId>(std::min_element(first, first + count_of(moment.owners), is_nearer) - first);
}

}  // namespace

static_assert(war::max_realms <= UINT8_MAX);

Moment::Moment(const Campaign& campaign)
    : day(campaign.day()),
      season(*campaign.season(day)),
      realms(campaign.realms()),
      world_revision(campaign.world_revision()),
      armies(campaign.armies()) {
    const war::State& state = CampaignAccess::state(campaign);
    for (const Army& army : armies) {
        const HouseId house = state.commanders[army.commander].house;
        arms.push_back(house == no_id ? std::nullopt : std::optional(state.houses[house].arms));
    }
    for (const Holding& holding : campaign.holdings()) {
        if (holding.besieger != no_id) sieges.push_back(campaign.world().settlements()[owners.size()].at);
        owners.push_back(static_cast<std::uint8_t>(holding.nation));
    }
}

bool same_borders(const Moment& one, const Moment& other) {
    const auto alike = [](const Realm& a, const Realm& b) {
        return a.name == b.name && a.capital == b.capital && a.nomadic == b.nomadic;
    };
    return one.owners == other.owners && one.world_revision == other.world_revision &&
           std::equal(one.realms.begin(), one.realms.end(), other.realms.begin(), other.realms.end(), alike);
}

std::vector<NationId> living_ids(const Moment& moment) {
    std::vector<NationId> living;
    for (NationId id = 0; id < count_of(moment.realms); ++id) {
        if (moment.realms[id].alive) living.push_back(id);
    }
    return living;
}

void redraw_borders(WorldData& world, const Moment& moment) {
    std::vector<NationId> new_ids;
    world.nations.clear();
    for (const Realm& realm : moment.realms) {
        // Only a ruin can be of a nation that has fallen. It goes to the first that lives.
        new_ids.push_back(realm.alive ? count_of(world.nations) : 0);
        if (realm.alive)
            world.nations.push_back({realm.name, realm.capital, realm.nomadic, realm.color, {}, realm.properties});
    }
    for (SettlementId id = 0; id < count_of(world.settlements); ++id) {
        Settlement& settlement = world.settlements[id];
        settlement.nation = new_ids[moment.owners[known_then(world, moment, id)]];
        if (is_seat(settlement)) settlement.kind = SettlementKind::castle;
    }
    for (const Nation& nation : world.nations) {
        Settlement& capital = world.settlements[nation.capital];
        if (!is_ruin(capital)) capital.kind = SettlementKind::capital;
    }
}

}  // namespace realmgen
