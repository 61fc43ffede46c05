// The world as armies find their way over it: a graph of settlements, each with the tiles that are nearest to it.
#pragma once

#include <map>
#include <span>
#include <tuple>
#include <vector>

#include "algo/tile_search.hpp"
#include "world/movement.hpp"

namespace realmgen::war {

/// Never changes, so copies of a campaign share one.
struct Theatre {
    explicit Theatre(World played_on);

    /// All that a search or a step asks of a tile, in one word: on a large map, each layer that is read is a cache
    /// miss.
    struct Ground {
        std::uint32_t cost : 9;  ///< Of stepping onto it. 0 if it is not walkable.
        std::uint32_t has_road : 1;
        std::uint32_t district : 22;  ///< One more than the settlement.
    };
    static_assert(max_step_cost < 1 << 9);

    struct Way {
        SettlementId to;
        int cost;
    };

    /// The settlement that is nearest on foot, or -1 if none can be reached. A ruin is none.
    SettlementId nearest(Point at) const { return static_cast<int>(ground[at].district) - 1; }

    World handle;
    const WorldData& world;
    std::uint64_t world_hash;
    Movement movement;
    Layer<Ground> ground;
    std::vector<std::vector<Way>> ways;
    std::vector<SettlementId> seats;
    int settled_nations = 0;  ///< Of those that the world began with.
    /// By SettlementId: the seats whose regions touch this one's on dry land, in order of id.
    std::vector<std::vector<SettlementId>> borders;
    /// By SettlementId: the lowest of the seats that a chain of borders leads to.
    std::vector<SettlementId> landmass;
};

/// The settlements that a walk of at most that cost reaches, the nearest first.
std::vector<SettlementId> places_within(const Theatre& theatre, Point from, int budget);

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
    /// The same, but all by road and ferry, if those lead there without going far round.
    std::vector<Point> wagon_route(Point from, Point to);
    /// At most `count` settlements, nearest on foot first. Valid until the next call.
    std::span<const Reach> around(Point from, int count);

private:
    /// Dijkstra, until stop(settlement) holds for one that is reached.
    template <class Stop>
    void spread(SettlementId start, Stop stop);

    std::vector<Point> search(Point from, Point to, bool by_road);
    std::vector<Point> recall_or_search(Point from, Point to, bool by_road);

    struct Node {
        std::int64_t search = 0;
        int cost = 0;
        SettlementId previous = -1;
    };

    const Theatre& theatre_;
    TileSearch tiles_;
    std::vector<Node> nodes_;
    std::vector<std::int64_t> open_in_;  ///< The search in which each district is open, by Ground::district.
    std::vector<Reach> reached_;
    std::vector<std::int64_t> heap_;
    std::int64_t search_ = 0;
    /// Between settlements, where caravans and armies take the same way again and again.
    std::map<std::tuple<SettlementId, SettlementId, bool>, std::vector<Point>> known_routes_;
    std::vector<std::vector<Reach>> known_surroundings_;  ///< By SettlementId, as far out as has been asked.
    std::vector<int> known_counts_;                       ///< How many that was, which may be more than can be reached.
    std::size_t known_reaches_ = 0;
};

}  // namespace realmgen::war
