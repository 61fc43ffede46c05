// Campaign settings drawn at random. It needs only the core, so that the sweep can use it too.
#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <string>

#include "base/random.hpp"
#include "realmgen/campaign.hpp"

namespace realmgen::test {

/// None, some or all of them. With `only_extremes`, each is at an end of its range.
inline std::map<std::string, std::string> random_settings(Random& random, bool only_extremes) {
    const int share = random.pick(std::array{0, 10, 40, 100});
    const int share_at_most = random.pick(std::array{0, 50, 50, 100});
    std::map<std::string, std::string> settings;
    for (const Setting& setting : campaign_settings()) {
        if (!random.chance(share)) continue;
        int value = random.chance(share_at_most) ? setting.maximum : setting.minimum;
        // Half are near the default, where nations still make war.
        if (!only_extremes) {
            const int most = random.chance(50) ? 2 * std::stoi(setting.default_value) : setting.maximum;
            value = random.between(setting.minimum, std::clamp(most, setting.minimum, setting.maximum));
        }
        settings[std::string(setting.key)] = std::to_string(value);
    }
    return settings;
}

}  // namespace realmgen::test
