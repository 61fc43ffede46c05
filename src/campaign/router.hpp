// The ways that armies and caravans take.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "algo/tile_search.hpp"
#include "campaign/theatre.hpp"

namespace realmgen::war {

/// Finds a chain of districts first, then the cheapest tiles within it. Holds working memory.
class Router {
public:
    explicit Router(const Theatre& theatre);

    /// For the same map after a change to those tiles. It then answers as a new one would, but keeps the routes and
    /// surroundings that still hold.
    void move_to(const Theatre& changed, std::span<const Point> tiles);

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

    struct Found {
        std::vector<Point> path{};
        /// If it was found along the roads: all that the search came to. Other routes hang on far districts too.
        std::optional<Area> searched{};
    };

    struct Surroundings {
        int asked = 0;  ///< How many have been asked for, which may be more than can be reached.
        std::vector<Reach> reached{};
    };

    struct KnownRoute {
        SettlementId to = -1;
        bool by_road = false;
        bool exists = false;
        std::vector<std::uint8_t> sides{};  ///< Of each step. Its tiles would take eight times the memory.
        std::optional<Area> searched{};
    };

    Found search(Point from, Point to, bool by_road);
    std::vector<Point> recall_or_search(Point from, Point to, bool by_road);

    struct Node {
        std::int64_t search = 0;
        int cost = 0;
        SettlementId previous = -1;
    };

    const Theatre* theatre_;
    TileSearch tiles_;
    std::vector<Node> nodes_;
    std::vector<std::int64_t> open_in_;  ///< The search in which each district is open, by Ground::district.
    std::vector<Reach> reached_;
    std::vector<std::int64_t> heap_;
    std::int64_t search_ = 0;
    /// By the settlement that they start from, since caravans and armies take the same ways again and again.
    std::vector<std::vector<KnownRoute>> known_routes_;
    std::vector<Surroundings> known_surroundings_;  ///< By SettlementId.
    std::size_t known_reaches_ = 0;
};

}  // namespace realmgen::war
