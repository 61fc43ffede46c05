// The table of goods, and its form as settings: good.NAME.price and so on.
#pragma once

#include <array>
#include <map>

#include "campaign/table_settings.hpp"
#include "realmgen/trade.hpp"

namespace realmgen::war {

inline constexpr auto good_fields =
    std::to_array<std::string_view>({"price", "terrain", "demand", "food", "abundance"});
inline constexpr SettingTable good_table{"good", "spice.price", good_fields};
inline constexpr std::string_view river_word = "river";
inline constexpr int max_goods = 32;

std::vector<Good> usual_goods();

/// Each key is the table's, and is in lower case.
Result<std::vector<Good>> read_goods(const std::map<std::string, std::string>& settings);
Status check_good_setting(const std::string& key, const std::string& value);
void write_goods(const std::vector<Good>& goods, std::map<std::string, std::string>& settings);

/// Refuses a terrain that the world does not have.
Status check_goods(const std::vector<Good>& goods, std::span<const TerrainType> types);

}  // namespace realmgen::war
