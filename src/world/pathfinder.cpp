// A* (Hart, Nilsson and Raphael, 1968) over edge neighbours.
#include "realmgen/pathfinder.hpp"

#include <algorithm>
#include <utility>

#include "algo/bucket_queue.hpp"
#include "base/errors.hpp"
#include "world/movement.hpp"

namespace realmgen {

struct Pathfinder::State {
    explicit State(World searched)
        : world(std::move(searched)), movement(data_of(world)), reached(data_of(world).extent, Use::sparse) {}

    Status check_end(Point at) const {
        if (!reached.extent().contains(at)) return bad_input(at, " is off the map");
        if (movement.cost(at) == 0) return impossible(at, " is not walkable");
        return {};
    }

    bool search(Point from, Point to) {
        const auto estimate = [&](Point at) { return manhattan_distance(at, to) * movement.least_cost(); };
        const auto reach = [&](Point at, int cost) {
            if (reached[at] == 0) touched.push_back(at);
            reached[at] = cost;
            open.push(cost + estimate(at), at);
        };
        open.restart(1 + estimate(from));
        reach(from, 1);
        while (!open.empty()) {
            const Point at = open.pop();
            if (at == to) return true;
            if (reached[at] + estimate(at) != open.cost()) continue;  // It was since reached more cheaply.
            for_each_side(reached.extent(), at, [&](Point next, int /*side*/) {
                const int step = movement.cost(next);
                if (step > 0 && (reached[next] == 0 || reached[at] + step < reached[next]))
                    reach(next, reached[at] + step);
            });
        }
        return false;
    }

    /// Walks back over the tiles whose costs add up, so the search needs to store no parents.
    Path trace(Point from, Point to) const {
        Path path{{to}, reached[to] - 1};
        for (Point at = to; at != from; path.tiles.push_back(at)) {
            const int before = reached[at] - movement.cost(at);
            for_each_side(reached.extent(), path.tiles.back(), [&](Point next, int /*side*/) {
                if (reached[next] == before) at = next;
            });
        }
        std::reverse(path.tiles.begin(), path.tiles.end());
        return path;
    }

    World world;
    Movement movement;
    Layer<int> reached;  ///< One more than the cost from the start; 0 where the search has not been.
    std::vector<Point> touched;
    BucketQueue<Point> open{3 * max_single_cost};
};

Pathfinder::Pathfinder(World world) : state_(std::make_unique<State>(std::move(world))) {}
Pathfinder::Pathfinder(Pathfinder&& other) noexcept = default;
Pathfinder& Pathfinder::operator=(Pathfinder&& other) noexcept = default;
Pathfinder::~Pathfinder() = default;

Result<Path> Pathfinder::find(Point from, Point to) {
    for (const Point end : {from, to}) {
        if (const Status status = state_->check_end(end); !status) return status.error();
    }
    for (const Point at : state_->touched) state_->reached[at] = 0;
    state_->touched.clear();
    if (!state_->search(from, to)) return impossible("no way on foot leads from ", from, " to ", to);
    return state_->trace(from, to);
}

}  // namespace realmgen
