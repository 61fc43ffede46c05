// A campaign's days as seasons and years.
#pragma once

#include <string>

#include "realmgen/campaign.hpp"

namespace realmgen {

/// Day 0 is the first of spring in year 1. Winter lasts as the campaign's settings say; the rest is in equal thirds.
class Calendar {
public:
    explicit Calendar(const Campaign& campaign);

    /// "Spring, year 1".
    std::string season_of(int day) const;

private:
    int mild_days_;
};

}  // namespace realmgen
