// What a campaign remembers of its past. A save keeps it.
#pragma once

#include <cstdint>
#include <vector>

#include "realmgen/events.hpp"

namespace realmgen {

/// How strong one nation was on one day.
struct PowerSample {
    int day = 0;
    NationId nation = no_id;
    int settlements = 0;
    std::int64_t troops = 0;
    std::int64_t treasury = 0;
};

/// A settlement changed hands. Each village that passed with its seat has one of its own.
struct Transfer {
    int day = 0;
    SettlementId settlement = no_id;
    NationId from = no_id;
    NationId to = no_id;
};

/// Each list is in order of time.
struct History {
    /// 0, unless the campaign went on from a save of realmgen 1.0, which kept no history.
    int first_day = 0;
    std::vector<Event> events;       ///< The notable ones.
    std::vector<PowerSample> power;  ///< Of each living nation, on the first day and on every thirtieth.
    std::vector<Transfer> transfers;
};

}  // namespace realmgen
