// A campaign as chunks of a save.
#pragma once

#include "base/bytes.hpp"
#include "campaign/map_change.hpp"
#include "campaign/state.hpp"

namespace realmgen {

Bytes campaign_chunk(const war::State& state, History history = {}, const war::PastMaps& maps = {});

/// The world that it began on. A world that came from a campaign's save keeps that campaign when it is saved again, but
/// this one does not.
Result<World> world_before(const Campaign& campaign);
/// The same, of any campaign that the world was saved with.
Result<World> world_before(const World& world);

}  // namespace realmgen
