// A preset is only a set of settings.
#pragma once

#include <optional>
#include <string_view>

namespace realmgen {

/// Nothing if the preset leaves the setting at its default.
std::optional<std::string_view> preset_value(std::string_view preset, std::string_view key);

}  // namespace realmgen
