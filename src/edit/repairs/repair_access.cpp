// Finds the places that an edit has cut off, and lays trails to them.
#include <map>

#include "algo/disjoint_sets.hpp"
#include "edit/repairs/repairs.hpp"
#include "edit/tools/roadworks.hpp"

namespace realmgen::editing {
namespace {

/// Two things are promised: that every place can be walked to, and that a ferry lands on every settled island.
enum class Promise : std::uint8_t { on_foot, by_ferry };

bool is_open(const WorldData& world, Promise promise, Point at) {
    return world.road[at] != 0 ||
           (promise == Promise::on_foot ? world.type_at(at).passable : !is_water(world.terrain[at]));
}

bool can_step(const WorldData& world, Promise promise, Point from, Point to, int side) {
    if (promise == Promise::on_foot) return is_open(world, promise, from) && is_open(world, promise, to);
    return has_link(world.road, from, side) || (!is_water(world.terrain[from]) && !is_water(world.terrain[to]));
}

/// The pieces that the map falls into around some tiles. All spread at once, until no more than one is still growing.
/// That one is the rest of the map, so the work follows the size of the pockets, or of the way round an obstacle.
class Pockets {
public:
    static constexpr int rest_of_map = -1;

    Pockets(const WorldData& world, Promise promise, const std::vector<Point>& seeds) {
        for (const Point at : seeds) {
            if (pieces_.add(at, count_of(waiting_))) waiting_.push_back(1), sets_.add();
        }
        int growing = count_of(waiting_);
        for (int next = 0; growing > 1; ++next) {
            const auto entry = pieces_.entry(next);
            for_each_side(world.extent, entry.at, [&](Point to, int side) {
                if (!can_step(world, promise, entry.at, to, side)) return;
                const int own = sets_.root(entry.value);
                if (pieces_.add(to, own)) {
                    ++waiting_[own];
                } else if (const int other = sets_.root(pieces_[to]); sets_.join(own, other)) {
                    waiting_[sets_.root(own)] = waiting_[own] + waiting_[other];
                    --growing;
                }
            });
            if (--waiting_[sets_.root(entry.value)] == 0) --growing, any_ = true;
        }
    }

    bool any() const { return any_; }

    int pocket_at(Point at) {
        const int* piece = pieces_.find(at);
        return piece == nullptr || waiting_[sets_.root(*piece)] > 0 ? rest_of_map : sets_.root(*piece);
    }

private:
    TileMap<int> pieces_{256};
    DisjointSets sets_;
    std::vector<int> waiting_;  ///< By set: how many of its tiles have not spread yet.
    bool any_ = false;
};

struct Place {
    Point at;
    std::string_view name;
};

std::vector<Place> promised_places(const WorldData& world, Promise promise) {
    std::vector<Place> places;
    for (const Settlement& settlement : world.settlements) {
        if (!is_ruin(settlement)) places.push_back({settlement.at, settlement.name});
    }
    for (const Site& site : world.sites) {
        if (promise == Promise::on_foot) places.push_back({site.at, site.name});
    }
    return places;
}

const Place& nearest_place(const std::vector<Place>& places, Point at) {
    return *std::min_element(places.begin(), places.end(), [at](const Place& one, const Place& other) {
        return distance_squared(one.at, at) < distance_squared(other.at, at);
    });
}

/// Every piece that has come away from the rest has one of these tiles.
std::vector<Point> seeds_of(Job& job, Promise promise) {
    const WorldData& world = job.world;
    const auto has_closed = [&](Point at, const TileState& before) {
        if ((before.road & ~world.road[at]) != 0) return true;
        if (promise == Promise::by_ferry) return !is_water(before.terrain) && is_water(world.terrain[at]);
        return world.type_of(before.type).passable && !is_open(world, promise, at);
    };
    std::vector<Point> seeds;
    for (const Point closed : job.touched_where(has_closed)) {
        for_each_within(world.extent, closed, 1, [&](Point at, int /*distance*/) {
            if (is_open(world, promise, at) || (job.before(at).road != 0 && job.is_occupied(at))) seeds.push_back(at);
        });
    }

    // A new place is compared with the nearest settlement that has stayed where it was.
    const std::vector<Point>& marked = job.marked_places();
    for (const Point at : marked) {
        std::optional<Point> nearest;
        for (const Place& other : promised_places(world, promise)) {
            const bool is_nearer = !nearest || distance_squared(other.at, at) < distance_squared(*nearest, at);
            if (is_nearer && std::find(marked.begin(), marked.end(), other.at) == marked.end()) nearest = other.at;
        }
        if (job.is_occupied(at)) seeds.insert(seeds.end(), {at, nearest.value_or(at)});
    }
    return seeds;
}

/// Each group of places is joined to the nearest place outside it, the smallest group first.
Status join_pockets(Job& job, Promise promise, bool may_build) {
    Pockets pockets(job.world, promise, seeds_of(job, promise));
    if (!pockets.any()) return {};
    std::map<int, std::vector<Place>> groups;
    for (const Place& place : promised_places(job.world, promise)) groups[pockets.pocket_at(place.at)].push_back(place);

    while (groups.size() > 1) {
        const auto smallest = std::min_element(groups.begin(), groups.end(), [](const auto& one, const auto& other) {
            return one.second.size() < other.second.size();
        });
        const std::vector<Place> inside = std::move(smallest->second);
        groups.erase(smallest);
        if (!may_build)
            return impossible("there would be no way left to ", inside.front().name, "; build another first");

        auto nearest = groups.begin();
        Point goal = nearest->second.front().at;
        for (auto group = groups.begin(); group != groups.end(); ++group) {
            const Point candidate = nearest_place(group->second, inside.front().at).at;
            if (distance_squared(candidate, inside.front().at) < distance_squared(goal, inside.front().at))
                nearest = group, goal = candidate;
        }
        const Place& start = nearest_place(inside, goal);
        lay_road(job, find_road(job, {start.at, goal}), RoadKind::trail);
        job.tell_repair("A new way keeps ", start.name, " within reach");
        nearest->second.insert(nearest->second.end(), inside.begin(), inside.end());
    }
    return {};
}

}  // namespace

Status repair_access(Job& job, bool may_build) {
    if (Status landed = join_pockets(job, Promise::by_ferry, may_build); !landed) return landed;
    return join_pockets(job, Promise::on_foot, may_build);
}

}  // namespace realmgen::editing
