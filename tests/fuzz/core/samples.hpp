// Tiny worlds and campaigns, which between them have every kind of record.
#pragma once

#include <vector>

#include "realmgen/campaign.hpp"

namespace realmgen::fuzz {

const std::vector<World>& sample_worlds();

/// At peace, at war, in a siege and with a battle pending.
const std::vector<Campaign>& sample_campaigns();

}  // namespace realmgen::fuzz
