// What chronicle --about picks out.
#pragma once

#include <string>
#include <vector>

#include "realmgen/campaign.hpp"

namespace realmgen::cli {

/// All that has one name. A house stands for its members.
struct Topic {
    std::string name;
    std::vector<NationId> nations;
    std::vector<SettlementId> settlements;
    std::vector<CommanderId> commanders;
    std::vector<HouseId> houses;
    std::vector<EventId> wars;  ///< Their declarations.
};

Result<Topic> find_topic(const Campaign& campaign, const std::vector<Event>& events, const std::string& typed);

std::vector<Event> events_about(const Topic& topic, const std::vector<Event>& events);

}  // namespace realmgen::cli
