// A campaign's state as the content of its chunk.
#pragma once

#include "base/bytes.hpp"
#include "campaign/state.hpp"

namespace realmgen {

Bytes campaign_chunk(const war::State& state);

}  // namespace realmgen
