// The table of goods, and its form as settings: good.NAME.price and so on.
#pragma once

#include <map>

#include "base/status.hpp"
#include "realmgen/trade.hpp"

namespace realmgen::war {

inline constexpr std::string_view good_prefix = "good.";
inline constexpr std::string_view river_word = "river";
inline constexpr int max_goods = 32;

std::vector<Good> usual_goods();

/// Each key has the prefix, and is in lower case.
Result<std::vector<Good>> read_goods(const std::map<std::string, std::string>& settings);
Status check_good_setting(const std::string& key, const std::string& value);
void write_goods(const std::vector<Good>& goods, std::map<std::string, std::string>& settings);

/// Refuses a terrain that the world does not have.
Status check_goods(const std::vector<Good>& goods, std::span<const TerrainType> types);

}  // namespace realmgen::war
