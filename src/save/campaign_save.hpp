// A campaign as chunks of a save.
#pragma once

#include "base/bytes.hpp"
#include "campaign/state.hpp"

namespace realmgen {

Bytes campaign_chunk(const war::State& state, History history = {});

/// A world that came from a campaign's save keeps that campaign when it is saved again. This one does not.
World without_campaign(const World& world);

}  // namespace realmgen
