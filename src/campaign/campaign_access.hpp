// The way between the public Campaign and its state, for saving and for tests.
#pragma once

#include "campaign/given_order.hpp"
#include "campaign/map_change.hpp"
#include "campaign/state.hpp"
#include "campaign/theatre.hpp"

namespace realmgen {

struct CampaignAccess {
    /// Refuses a world that cannot be played on, and a state that breaks an invariant. With no history, one begins.
    static Result<Campaign> resume(World world, war::State state, std::optional<History> history = {},
                                   war::PastMaps maps = {});
    static war::PastMaps past_maps(const Campaign& campaign);
    static const war::State& state(const Campaign& campaign);
    static const war::Theatre& theatre(const Campaign& campaign);
    static const std::vector<GivenOrder>& given_orders(const Campaign& campaign);
    static void set_given_orders(Campaign& campaign, std::vector<GivenOrder> given);
};

}  // namespace realmgen
