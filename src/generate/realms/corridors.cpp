#include "generate/realms/corridors.hpp"

#include <algorithm>
#include <map>

#include "algo/bucket_queue.hpp"
#include "algo/disjoint_sets.hpp"
#include "base/hash.hpp"
#include "base/integer_math.hpp"
#include "base/lists.hpp"

namespace realmgen {
namespace {

constexpr int dearest_step = 255;
constexpr std::uint8_t unseen = 0;
constexpr std::uint8_t origin = 5;
/// On a larger map the way is scouted in strides first, since the nomads' range is slow to search tile by tile.
constexpr int most_unscouted_area = 768 * 768;
constexpr int scout_stride = 16;

Point scout_cell(Point at) { return {at.x / scout_stride, at.y / scout_stride}; }

class Corridors {
public:
    Corridors(const WorldData& world, const Realms& realms, std::vector<Outpost>& outposts)
        : world_(world),
          realms_(realms),
          outposts_(outposts),
          groups_(count_of(realms.graph)),
          by_nomads_(realms.around_nomads()),
          is_held_(world.extent),
          came_from_(world.extent) {
        for (const NationId nation : realms.settled) groups_.join(nation, realms.settled.front());
        for (RegionId id = 0; id < count_of(realms.graph); ++id) {
            hold({realms.graph[id].seat, id});
            for (const RegionLink& link : realms.graph[id].links) {
                if (link.border > 0 && !realms.is_nomadic(id) && !realms.is_nomadic(link.to)) groups_.join(id, link.to);
            }
        }
        for (const Outpost& outpost : outposts) hold(outpost);
    }

    /// Each search joins the castle's group to one more, until that is the settled capitals'.
    void connect(RegionId castle) {
        while (groups_.root(castle) != groups_.root(realms_.settled.front())) {
            const std::vector<Point> way = find_way_out(groups_.root(castle));
            const RegionId far = way.empty() ? realms_.settled.front() : holder_of(way.front());
            for (int index = 1; index + 1 < count_of(way); ++index) {
                const RegionId region = 2 * index < count_of(way) ? far : holder_of(way.back());
                hold(outposts_.emplace_back(Outpost{way[index], region, world_.region[way[index]]}));
            }
            // A group with no way out counts as joined too, so that it is searched only once.
            groups_.join(castle, far);
        }
    }

private:
    void hold(const Outpost& outpost) {
        // No search goes elsewhere, and memory that is never written costs nothing.
        if (by_nomads_[world_.region[outpost.at]]) is_held_[outpost.at] = true;
        holders_.emplace(world_.extent.index(outpost.at), outpost.region);
    }

    RegionId holder_of(Point at) const { return holders_.find(world_.extent.index(at))->second; }

    /// The jitter keeps a way on even ground from running straight along a row.
    int step_cost(Point at) const {
        const int cost = (world_.terrain[at] == Terrain::mountain ? 6 : 2) + (hash_point(0, at.x, at.y) & 3);
        const RegionId region = world_.region[at];
        if (!realms_.is_nomadic(region)) return cost;
        const RegionNode& range = realms_.graph[region];
        const std::int64_t nearness = std::int64_t{cost} * range.land / distance_squared(at, range.seat);
        return static_cast<int>(std::min<std::int64_t>(cost + nearness / 2, dearest_step));
    }

    bool may_cross(Point at) const { return !is_water(world_.terrain[at]) && by_nomads_[world_.region[at]]; }

    /// By land to the nearest tile that another group holds, and listed from there back. Empty if there is none.
    std::vector<Point> find_way_out(int group) {
        if (world_.extent.area() > most_unscouted_area) {
            const Layer<bool> scouted = scout(group);
            std::vector<Point> way = search(
                group, [&](Point at) { return scouted[scout_cell(at)] || !realms_.is_nomadic(world_.region[at]); });
            if (!way.empty()) return way;
        }
        // A stride can miss a narrow neck of land.
        return search(group, [](Point /*at*/) { return true; });
    }

    struct Stride {
        Point end;
        int cost = 0;  ///< The mean of its steps. 0 if it is barred.
    };

    /// It stops short on the land of another group.
    Stride stride_from(Point at, int side, int group) {
        int cost = 0;
        int steps = 0;
        do {
            at = at + side_steps[side];
            if (!world_.extent.contains(at) || !may_cross(at)) return {at};
            cost += step_cost(at);
        } while (++steps < scout_stride && !is_foreign(at, group));
        return {at, cost / steps};
    }

    bool is_foreign(Point at, int group) {
        return !realms_.is_nomadic(world_.region[at]) && groups_.root(world_.region[at]) != group;
    }

    /// Marks the cells on and around a cheap way to the land of another group, or none.
    Layer<bool> scout(int group) {
        const Extent cells{divide_up(world_.extent.width, scout_stride), divide_up(world_.extent.height, scout_stride)};
        Layer<std::uint8_t> came_from(cells);
        Layer<bool> scouted(cells);
        BucketQueue<Point> queue(dearest_step);
        for (const auto& [tile, region] : holders_) {
            if (groups_.root(region) != group) continue;
            came_from[scout_cell(world_.extent.point(tile))] = origin;
            queue.push(0, world_.extent.point(tile));
        }
        while (!queue.empty()) {
            const Point at = queue.pop();
            for (int side = 0; side < count_of(side_steps); ++side) {
                const Point next = scout_cell(at) + side_steps[side];
                if (!cells.contains(next) || came_from[next] != unseen) continue;
                const Stride stride = stride_from(at, side, group);
                if (stride.cost == 0) continue;
                came_from[next] = static_cast<std::uint8_t>(1 + opposite_side(side));
                if (is_foreign(stride.end, group)) {
                    mark_way_back(came_from, next, scouted);
                    return scouted;
                }
                queue.push(queue.cost() + stride.cost, stride.end);
            }
        }
        return scouted;
    }

    static void mark_way_back(const Layer<std::uint8_t>& came_from, Point cell, Layer<bool>& scouted) {
        constexpr int leeway = 3;
        for (;; cell = cell + side_steps[came_from[cell] - 1]) {
            for_each_within(scouted.extent(), cell, leeway,
                            [&](Point beside, int /*distance*/) { scouted[beside] = true; });
            if (came_from[cell] == origin) return;
        }
    }

    template <class IsAllowed>
    std::vector<Point> search(int group, IsAllowed is_allowed) {
        BucketQueue<Point> queue(dearest_step);
        std::vector<Point> seen;
        const auto reach = [&](Point at, int from, int cost) {
            came_from_[at] = static_cast<std::uint8_t>(from);
            seen.push_back(at);
            queue.push(cost, at);
        };
        for (const auto& [tile, region] : holders_) {
            if (groups_.root(region) == group) reach(world_.extent.point(tile), origin, 0);
        }
        std::vector<Point> way;
        while (way.empty() && !queue.empty()) {
            for_each_side(world_.extent, queue.pop(), [&](Point next, int side) {
                if (!way.empty() || came_from_[next] != unseen || !may_cross(next) || !is_allowed(next)) return;
                if (is_held_[next] && realms_.is_nomadic(holder_of(next))) return;
                reach(next, 1 + opposite_side(side), queue.cost() + step_cost(next));
                if (is_held_[next]) way.push_back(next);
            });
        }
        while (!way.empty() && came_from_[way.back()] != origin) {
            way.push_back(way.back() + side_steps[came_from_[way.back()] - 1]);
        }
        for (const Point at : seen) came_from_[at] = unseen;
        return way;
    }

    const WorldData& world_;
    const Realms& realms_;
    std::vector<Outpost>& outposts_;
    DisjointSets groups_;              ///< Of regions that are joined by land without the nomads'.
    std::vector<bool> by_nomads_;      ///< Their regions and those around, to which the searches keep.
    std::map<int, RegionId> holders_;  ///< By the tile of each seat and outpost.
    Layer<bool> is_held_;
    Layer<std::uint8_t> came_from_;  ///< One more than the side, or `unseen` or `origin`.
};

}  // namespace

bool add_corridors(const WorldData& world, const Realms& realms, std::vector<Outpost>& outposts) {
    std::vector<RegionId> cut_off = swear_to_nearest_capitals(realms, std::vector<int>(realms.nations.size())).stranded;
    std::erase_if(cut_off, [&](RegionId castle) {
        return none_of(realms.settled, [&](NationId nation) { return realms.is_home(nation, castle); });
    });
    if (cut_off.empty()) return false;
    const std::size_t before = outposts.size();
    Corridors corridors(world, realms, outposts);
    for (const RegionId castle : cut_off) corridors.connect(castle);
    return outposts.size() > before;
}

}  // namespace realmgen
