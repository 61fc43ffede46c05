// A best-first search over eight neighbours, whose memory follows the tiles that it visits and not the map.
#pragma once

#include <functional>
#include <optional>

#include "base/function_ref.hpp"
#include "base/tile_map.hpp"

namespace realmgen::editing {

struct WayRules {
    /// The cost of stepping onto a tile, or 0 if it is closed. It is asked once for each.
    std::function<int(Point)> ground;
    /// If it is set, it gives the cost of a step from that of the tile that it leads to.
    std::function<int(Point from, Point to, int ground)> step{};
    /// If it is set, tiles for which it is lower are tried sooner.
    std::function<int(Point)> estimate{};
};

/// A diagonal is two edge steps through the cheaper middle tile, at 1 / sqrt 2 of their cost. So ways are joined by
/// edges, and yet favour no direction.
class WaySearch {
public:
    WaySearch(Extent map, WayRules rules) : map_(map), rules_(std::move(rules)) {}

    /// It need not be open. Every tile that is reached from it gets its `label`.
    void start_at(Point at, int label = 0);
    /// The best tile that has not been taken yet.
    std::optional<Point> take();
    /// Opens the neighbours of the tile that was last taken.
    void go_on();

    // Of the tile that was last taken.
    int cost() const { return nodes_.entries()[taken_].value.cost; }
    int label() const { return nodes_.entries()[taken_].value.label; }

    /// From a start to the first goal that is met, by edge steps. Empty if there is none among `most_tiles`.
    std::vector<Point> find(FunctionRef<bool(Point)> is_goal, int most_tiles = INT32_MAX);

private:
    struct Node {
        int ground = -1;
        int cost = INT32_MAX;
        int label = 0;
        int previous = -1;
        int middle = -1;  ///< The tile that it went through, if it came by a diagonal.
        bool taken = false;
    };

    Node& node(int place) { return nodes_.entry(place).value; }
    /// The place of the tile's node, or -1 if it is closed or off the map.
    int open_node(Point at);
    int step_cost(int from, int to);
    void offer(int place, int cost, int label, int previous, int middle);

    Extent map_;
    WayRules rules_;
    TileMap<Node> nodes_{256};
    std::vector<std::int64_t> heap_;  ///< The rank in the high half and the node in the low, so that none tie.
    int taken_ = -1;
};

/// As the crow flies, nearly, at `cost` a tile.
int rough_distance(Point from, Point to, int cost);

}  // namespace realmgen::editing
