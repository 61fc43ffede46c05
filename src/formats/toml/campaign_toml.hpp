// A campaign's settings as TOML.
#pragma once

#include <vector>

#include "formats/host.hpp"
#include "formats/toml/written_entry.hpp"

namespace realmgen {

/// Each [[good]] becomes the keys good.NAME.price and so on. The keys and values are left for the campaign to judge.
Result<std::vector<WrittenEntry>> read_campaign_toml(const std::string& path, const Host& host);

}  // namespace realmgen
