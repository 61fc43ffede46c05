// A campaign's world as it stands, for the formats that hold nations and owners.
#pragma once

#include <cstdint>

#include "realmgen/campaign.hpp"
#include "world/world_data.hpp"

namespace realmgen {

struct Moment;

/// As redraw_borders(), and with the present lieges. `moment` is the campaign's.
void redraw_holdings(WorldData& world, const Campaign& campaign, const Moment& moment);

struct Standing {
    explicit Standing(const Campaign& campaign);

    /// Nations have the campaign's ids. The fallen stay, with no_id for a capital, so this cannot be sealed as it is.
    WorldData world;
    /// Of the world that drop_fallen() leaves, which is the one that its JSON is read as.
    std::uint64_t hash = 0;
    int day = 0;
};

constexpr bool has_fallen(const Nation& nation) { return nation.capital == no_id; }

/// Numbers the living nations anew. Refuses a settlement that belongs to a fallen one.
Status drop_fallen(WorldData& world);

}  // namespace realmgen
