#include "generate/realms/allegiance.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <queue>
#include <tuple>

namespace realmgen {
namespace {

constexpr NationId no_nation = -1;

/// Dijkstra's search from all the settled capitals at once.
class Claims {
public:
    explicit Claims(const Realms& realms)
        : realms_(realms), least_effort_(realms.graph.size(), std::numeric_limits<std::int64_t>::max()) {
        result_.nation_of.assign(realms.graph.size(), no_nation);
        result_.land.resize(realms.nations.size());
    }

    Allegiance settle(std::span<const int> handicaps) && {
        for (NationId id = 0; id < count_of(realms_.nations); ++id) offers_.emplace(handicaps[id], id, id);
        spread();
        for (RegionId id = 0; id < count_of(realms_.graph); ++id) {
            if (result_.nation_of[id] == no_nation) adopt(id);
        }
        return std::move(result_);
    }

private:
    using Offer = std::tuple<std::int64_t, RegionId, NationId>;

    void spread() {
        while (!offers_.empty()) {
            const auto [effort, region, nation] = offers_.top();
            offers_.pop();
            if (result_.nation_of[region] != no_nation) continue;
            result_.nation_of[region] = nation;
            result_.land[nation] += realms_.graph[region].land;
            if (realms_.is_nomadic(region)) continue;
            for (const RegionLink& link : realms_.graph[region].links) {
                if (!realms_.may_spread(nation, link) || effort + link.effort >= least_effort_[link.to]) continue;
                least_effort_[link.to] = effort + link.effort;
                offers_.emplace(effort + link.effort, link.to, nation);
            }
        }
    }

    /// A castle behind the nomads goes, with all around it, to the nearest capital: one overseas if there is any.
    void adopt(RegionId castle) {
        const auto remoteness = [&](NationId nation) {
            return std::pair(realms_.is_home(nation, castle),
                             distance_squared(realms_.graph[nation].seat, realms_.graph[castle].seat));
        };
        const NationId nation =
            *std::min_element(realms_.settled.begin(), realms_.settled.end(),
                              [&](NationId a, NationId b) { return remoteness(a) < remoteness(b); });
        offers_.emplace(0, castle, nation);
        result_.stranded.push_back(castle);
        if (realms_.is_home(nation, castle)) result_.cut_off.push_back(castle);
        spread();
    }

    const Realms& realms_;
    Allegiance result_;
    std::vector<std::int64_t> least_effort_;
    std::priority_queue<Offer, std::vector<Offer>, std::greater<>> offers_;
};

}  // namespace

std::vector<bool> Realms::around_nomads() const {
    std::vector<bool> around(graph.size());
    for (NationId id = 0; id < count_of(nations); ++id) {
        if (!is_nomadic(id)) continue;
        around[id] = true;
        for (const RegionLink& link : graph[id].links) around[link.to] = around[link.to] || link.border > 0;
    }
    return around;
}

int Realms::mean_land(const Allegiance& allegiance) const {
    int total = 0;
    for (const NationId nation : settled) total += allegiance.land[nation];
    return total / count_of(settled);
}

int Realms::spread_percent(const Allegiance& allegiance) const {
    std::int64_t least = std::numeric_limits<int>::max();
    std::int64_t most = 0;
    for (const NationId nation : settled) {
        least = std::min<std::int64_t>(least, allegiance.land[nation]);
        most = std::max<std::int64_t>(most, allegiance.land[nation]);
    }
    return static_cast<int>(std::min<std::int64_t>((100 * most + least - 1) / least, std::numeric_limits<int>::max()));
}

Allegiance swear_to_nearest_capitals(const Realms& realms, std::span<const int> handicaps) {
    return Claims(realms).settle(handicaps);
}

}  // namespace realmgen
