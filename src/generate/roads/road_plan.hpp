// Which settlements get a road between them.
#pragma once

#include <vector>

#include "generate/draft.hpp"

namespace realmgen {

struct Link {
    SettlementId from;
    SettlementId to;
};

/// Every pair of capitals, nearest first, so that long roads find the short ones already there.
std::vector<Link> capital_pairs(const WorldDraft& draft);

/// The trails that roads.connect asks for. Each leads from a settlement to the nearest one that has a road by then.
std::vector<Link> trail_links(const WorldDraft& draft);

}  // namespace realmgen
