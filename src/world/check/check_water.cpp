// Rivers and lakes.
#include <set>

#include "world/check/audit.hpp"

namespace realmgen {
namespace {

class WaterCheck {
public:
    explicit WaterCheck(Audit& audit)
        : audit_(audit), world_(audit.world), links_(world_.extent), flowing_(world_.extent) {
        for (const CarvedTile& tile : world_.carved) {
            if (is_water(tile.former)) filled_in_.insert(world_.extent.index(tile.at));
        }
    }

    /// A river may end only on one that was checked before it, so no chain of rivers can run in a circle.
    void check_river(const River& river) {
        const auto report = [&](Point at, const auto&... problem) {
            audit_.report("rivers", at, river.name, problem..., at);
        };
        const Point mouth = river.path.back();
        if (!was_water(mouth) && !flowing_[mouth] && !world_.extent.on_edge(mouth))
            report(mouth, " ends on dry land at ");
        for (std::size_t step = 1; step < river.path.size(); ++step) {
            const Point from = river.path[step - 1];
            const Point to = river.path[step];
            if (manhattan_distance(from, to) != 1) return report(from, " has a gap after ");
            if (world_.elevation[to] > world_.elevation[from]) report(to, " runs uphill at ");
            if (step > 1 && was_water(from)) report(from, " runs through open water at ");
            if (flowing_[from] && !was_water(from)) report(from, " crosses a river at ");
            flowing_[from] = true;
            links_[from] |= side_bit(side_toward(from, to));
            links_[to] |= side_bit(side_toward(to, from));
        }
        flowing_[mouth] = true;
    }

    /// Elsewhere check_river_tile() has nothing to find.
    bool has_trace_of_river(int tile) const {
        return (world_.river[tile] | world_.river_width[tile] | links_[tile]) != 0;
    }

    void check_river_tile(Point at) {
        int mask = world_.river[at];
        for (int side = 0; flowing_[at] && side < 4; ++side) {
            if (!world_.extent.contains(at + side_steps[side])) mask &= ~side_bit(side);
        }
        if (mask != links_[at])
            audit_.report("river links", at, "the river mask at ", at, " does not match the rivers");
        if ((world_.river_width[at] != 0) != (world_.river[at] != 0)) {
            audit_.report("river links", at, at, " has a river with no width, or a width with no river");
        }
    }

    void check_lake_tile(Point at) {
        for_each_side(world_.extent, at, [&](Point next, int /*side*/) {
            if (world_.terrain[next] != Terrain::lake || world_.elevation[next] >= world_.elevation[at]) return;
            audit_.report("lakes", at, "the lake at ", at, " is not level");
        });
    }

private:
    bool was_water(Point at) const {
        return is_water(world_.terrain[at]) || filled_in_.count(world_.extent.index(at)) > 0;
    }

    Audit& audit_;
    const WorldData& world_;
    Layer<std::uint8_t> links_;  ///< The masks that the rivers' paths call for.
    Layer<bool> flowing_;
    std::set<int> filled_in_;
};

/// An edit lists a new river last, though older ones may come to end on it. So each goes after the one that it joins.
std::vector<const River*> in_order_of_flow(const Audit& audit) {
    const WorldData& world = audit.world;
    std::map<int, const River*> passing;
    for (const River& river : world.rivers) {
        for (int step = 0; audit.is_edited && step + 1 < count_of(river.path); ++step) {
            if (!is_water(world.terrain[river.path[step]])) passing[world.extent.index(river.path[step])] = &river;
        }
    }

    std::vector<const River*> order;
    std::vector<bool> listed(world.rivers.size());
    for (const River& first : world.rivers) {
        const auto start = static_cast<std::ptrdiff_t>(order.size());
        for (const River* river = &first;
             river != nullptr && !is_gone(*river) && !listed[river - world.rivers.data()];) {
            listed[river - world.rivers.data()] = true;
            order.push_back(river);
            const auto joined = passing.find(world.extent.index(river->path.back()));
            river = joined == passing.end() ? nullptr : joined->second;
        }
        std::reverse(order.begin() + start, order.end());
    }
    return order;
}

}  // namespace

void check_water(Audit& audit) {
    const WorldData& world = audit.world;
    WaterCheck checker(audit);
    for (const River* river : in_order_of_flow(audit)) checker.check_river(*river);
    // Classic lakes keep the elevation of the ground under them.
    const bool level_lakes = audit.settings.water_method == WaterMethod::basins;
    const auto is_inland_water = [&](int tile) {
        const bool lake = world.terrain[tile] == Terrain::lake;
        return checker.has_trace_of_river(tile) || lake;
    };
    for_each_suspect(world.extent, is_inland_water, [&](Point at) {
        checker.check_river_tile(at);
        if (level_lakes && world.terrain[at] == Terrain::lake) checker.check_lake_tile(at);
    });
}

}  // namespace realmgen
