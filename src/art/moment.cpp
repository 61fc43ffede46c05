#include "art/moment.hpp"

#include <algorithm>

#include "campaign/state.hpp"

namespace realmgen {

static_assert(war::max_realms <= UINT8_MAX);

Moment::Moment(const Campaign& campaign)
    : day(campaign.day()), season(*campaign.season(day)), realms(campaign.realms()), armies(campaign.armies()) {
    for (const Holding& holding : campaign.holdings()) {
        if (holding.besieger != no_id) sieges.push_back(campaign.world().settlements()[owners.size()].at);
        owners.push_back(static_cast<std::uint8_t>(holding.nation));
    }
}

bool same_borders(const Moment& one, const Moment& other) {
    const auto alike = [](const Realm& a, const Realm& b) {
        return a.name == b.name && a.capital == b.capital && a.nomadic == b.nomadic;
    };
    return one.owners == other.owners &&
           std::equal(one.realms.begin(), one.realms.end(), other.realms.begin(), other.realms.end(), alike);
}

void redraw_borders(WorldData& world, const Moment& moment) {
    std::vector<NationId> new_ids;
    world.nations.clear();
    for (const Realm& realm : moment.realms) {
        new_ids.push_back(count_of(world.nations));
        if (realm.alive) world.nations.push_back({realm.name, realm.capital, realm.nomadic, realm.color, {}});
    }
    for (SettlementId id = 0; id < count_of(world.settlements); ++id) {
        Settlement& settlement = world.settlements[id];
        settlement.nation = new_ids[moment.owners[id]];
        if (is_seat(settlement)) settlement.kind = SettlementKind::castle;
    }
    for (const Nation& nation : world.nations) world.settlements[nation.capital].kind = SettlementKind::capital;
}

}  // namespace realmgen
