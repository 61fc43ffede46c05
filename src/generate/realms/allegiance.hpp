// Which nation each region belongs to. Nation n has region n as its capital's.
#pragma once

#include <span>
#include <vector>

#include "generate/realms/region_graph.hpp"

namespace realmgen {

struct Allegiance {
    std::vector<NationId> nation_of;  ///< By region.
    std::vector<int> land;            ///< Walkable tiles, by nation.
    /// One castle of each group that no settled capital reaches without passing the nomads.
    std::vector<RegionId> stranded;
    /// Those of them that no nation overseas could take, so that the nomads part them from their capital.
    std::vector<RegionId> cut_off;
};

/// The regions, and the nations that may hold castles.
struct Realms {
    RegionGraph graph;
    std::span<const Nation> nations;
    std::vector<NationId> settled;  ///< Not empty.

    bool is_castle(RegionId region) const { return region >= count_of(nations); }
    bool is_nomadic(RegionId region) const { return !is_castle(region) && nations[region].nomadic; }
    bool is_home(NationId nation, RegionId region) const { return graph[nation].landmass == graph[region].landmass; }
    /// A nation spreads over its capital's landmass by land alone, which keeps it in one piece there.
    bool may_spread(NationId nation, const RegionLink& link) const {
        return is_castle(link.to) && (link.border > 0 || !is_home(nation, link.to));
    }

    /// By region: whether it is the nomads' or borders on theirs.
    std::vector<bool> around_nomads() const;

    int mean_land(const Allegiance& allegiance) const;
    /// The largest settled nation's land against the smallest's, rounded up.
    int spread_percent(const Allegiance& allegiance) const;
};

/// Each castle goes to the settled capital with the least effort of travel, plus that nation's handicap.
Allegiance swear_to_nearest_capitals(const Realms& realms, std::span<const int> handicaps);

/// The same with no handicaps if that keeps the spread within `most_percent`, or else as near to it as was found.
Allegiance share_out_castles(const Realms& realms, int most_percent);

}  // namespace realmgen
