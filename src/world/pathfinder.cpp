#include "realmgen/pathfinder.hpp"

#include <utility>

#include "algo/tile_search.hpp"
#include "base/errors.hpp"
#include "world/movement.hpp"

namespace realmgen {

struct Pathfinder::State {
    explicit State(World searched)
        : world(std::move(searched)),
          movement(data_of(world)),
          search(data_of(world).extent, movement.least_cost(), max_step_cost) {}

    World world;
    Movement movement;
    TileSearch search;
};

Pathfinder::Pathfinder(World world) : state_(std::make_unique<State>(std::move(world))) {}
Pathfinder::Pathfinder(Pathfinder&& other) noexcept = default;
Pathfinder& Pathfinder::operator=(Pathfinder&& other) noexcept = default;
Pathfinder::~Pathfinder() = default;

Result<Path> Pathfinder::find(Point from, Point to) {
    const Movement& movement = state_->movement;
    for (const Point end : {from, to}) {
        if (const Status status = movement.check_walkable(end); !status) return status.error();
    }
    Path path{state_->search.find(from, to, [&](Point at) { return movement.cost(at); })};
    if (path.tiles.empty()) return impossible("no way on foot leads from ", from, " to ", to);
    for (const Point at : std::span(path.tiles).subspan(1)) path.cost += movement.cost(at);
    return path;
}

}  // namespace realmgen
