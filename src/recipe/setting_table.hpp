// Every setting, described once. Validation, recipe files, flags and the manual all come from here.
#pragma once

#include <span>
#include <string_view>

#include "recipe/settings.hpp"

namespace realmgen {

struct SettingSpec {
    Setting info;
    /// Takes a number, `automatic`, or the index of a choice. Null for a seed.
    void (*store)(Settings&, int) = nullptr;
};

std::span<const SettingSpec> setting_specs();

}  // namespace realmgen
