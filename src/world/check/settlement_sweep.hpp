// The checker's own search for nearby settlements: a sweep along x.
#pragma once

#include <algorithm>
#include <vector>

#include "world/world_data.hpp"

namespace realmgen {

class SettlementSweep {
public:
    /// Holds the settlements for which include(settlement) is true.
    template <class Include>
    SettlementSweep(const WorldData& world, Include include) : columns_(world.extent.width) {
        for (int id = 0; id < count_of(world.settlements); ++id) {
            const Settlement& settlement = world.settlements[id];
            if (include(settlement)) columns_[settlement.at.x].emplace_back(settlement.at.y, id);
        }
        for (Column& column : columns_) std::sort(column.begin(), column.end());
    }

    /// Calls visit(id) for each one whose squared distance from `centre` is at most `limit`.
    template <class Visit>
    void for_each_within(Point centre, int limit, Visit visit) const {
        int reach = 0;
        for (int step = 1 << 14; step > 0; step /= 2) reach += (reach + step) * (reach + step) <= limit ? step : 0;
        for (int x = std::max(centre.x - reach, 0); x <= std::min(centre.x + reach, count_of(columns_) - 1); ++x) {
            const Column& column = columns_[x];
            auto entry = std::lower_bound(column.begin(), column.end(), std::pair(centre.y - reach, 0));
            for (; entry != column.end() && entry->first <= centre.y + reach; ++entry) {
                if (distance_squared(centre, {x, entry->first}) <= limit) visit(entry->second);
            }
        }
    }

private:
    using Column = std::vector<std::pair<int, SettlementId>>;  ///< By y.

    std::vector<Column> columns_;
};

}  // namespace realmgen
