// The world as armies find their way over it: a graph of settlements, each with the tiles that are nearest to it.
#pragma once

#include <vector>

#include "algo/tile_search.hpp"
#include "world/movement.hpp"

namespace realmgen::war {

/// Never changes, so copies of a campaign share one.
struct Theatre {
    explicit Theatre(World played_on);

    struct Way {
        SettlementId to;
        int cost;
    };

    /// The settlement that is nearest on foot, or -1 if none can be reached. A ruin is none.
    SettlementId nearest(Point at) const { return district[at] - 1; }

    World handle;
    const WorldData& world;
    std::uint64_t world_hash;
    Movement movement;
    Layer<int> district;  ///< One more than the settlement.
    std::vector<std::vector<Way>> ways;
};

/// Finds a chain of districts first, then the cheapest tiles within it. Holds working memory.
class Router {
public:
    explicit Router(const Theatre& theatre);

    struct Reach {
        SettlementId settlement;
        int cost;
    };

    /// Both ends included; empty if there is no way.
    std::vector<Point> route(Point from, Point to);
    /// At most `count` settlements, nearest on foot first. Valid until the next call.
    const std::vector<Reach>& around(Point from, int count);

private:
    /// Dijkstra, until stop(settlement) holds for one that is reached.
    template <class Stop>
    void spread(SettlementId start, Stop stop);

    struct Node {
        std::int64_t search = 0;
        int cost = 0;
        SettlementId previous = -1;
    };

    const Theatre& theatre_;
    TileSearch tiles_;
    std::vector<Node> nodes_;
    std::vector<std::int64_t> open_in_;  ///< The search in which each district is open, by Theatre::district.
    std::vector<Reach> reached_;
    std::vector<std::int64_t> heap_;
    std::int64_t search_ = 0;
};

}  // namespace realmgen::war
