// The table of troop types, and its form as settings: troop.NAME.base and so on.
#pragma once

#include <array>
#include <map>

#include "campaign/rules.hpp"
#include "campaign/table_settings.hpp"

namespace realmgen::war {

inline constexpr auto troop_fields = std::to_array<std::string_view>(
    {"name", "base", "strength", "wage", "speed", "hired_at", "cultures", "min_standing", "share"});
inline constexpr SettingTable troop_table{"troop", "knights.base", troop_fields};
inline constexpr int max_troop_types = 64;

/// The plain types and then those of the settings, or with none, the usual ones. Each key is the table's, and in lower
/// case.
Result<std::vector<TroopType>> read_troop_types(const Rates& rates, const std::map<std::string, std::string>& settings);
Status check_troop_setting(const std::string& key, const std::string& value);
void write_troop_types(const std::vector<TroopType>& types, std::map<std::string, std::string>& settings);

}  // namespace realmgen::war
