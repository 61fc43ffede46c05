// What a political map shows of a campaign at one time.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "realmgen/campaign.hpp"
#include "world/world_data.hpp"

namespace realmgen {

struct Moment {
    explicit Moment(const Campaign& campaign);

    int day = 0;
    std::string season;
    std::vector<Realm> realms;
    std::vector<std::uint8_t> owners;  ///< Nations, by SettlementId. A film keeps many of these.
    int world_revision = 0;
    std::vector<Army> armies;
    std::vector<std::optional<Arms>> arms;  ///< Of each army's commander.
    std::vector<Point> sieges;
};

/// Whether both have the same map under their armies.
bool same_borders(const Moment& one, const Moment& other);

/// The ids of the nations that are alive, in order.
std::vector<NationId> living_ids(const Moment& moment);

/// Gives a copy of the campaign's world of that day the moment's owners and capitals. The living nations are numbered
/// anew.
void redraw_borders(WorldData& world, const Moment& moment);

}  // namespace realmgen
