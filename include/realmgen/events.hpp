// What happens in a campaign.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "realmgen/forces.hpp"

namespace realmgen {

/// One part of the case for a war. A negative one spoke against it.
struct ScoreTerm {
    std::string_view name;
    int score = 0;
};

/// The views are valid for the life of the program. Fields that do not apply are empty, none or no_id.
struct Event {
    int day = 0;
    /// Such as "war_declared"; docs/campaign.md lists them. Later releases may add more.
    std::string_view type;
    std::string text;  ///< A sentence.
    /// Whether a short chronicle would tell of it. Most marches and musterings are not.
    bool notable = false;

    NationId actor = no_id;
    NationId target = no_id;
    CommanderId commander = no_id;
    ArmyId army = no_id;
    SettlementId settlement = no_id;
    std::optional<Point> at;

    Mission mission = Mission::none;
    std::string_view reason;   ///< Why a war was declared or a mission failed, in a word or two.
    std::string_view outcome;  ///< Of a siege, a battle or a peace.
    std::vector<ScoreTerm> terms;
    std::optional<int> truce_until;

    EventId id = no_id;
    /// The earlier event that brought this one about. That is always notable, so the history has it.
    EventId cause = no_id;
    CommanderId other_commander = no_id;  ///< The foe, the bride, the rival or the one who is succeeded.
    ContractId contract = no_id;
};

}  // namespace realmgen
