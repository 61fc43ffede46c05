// Lays each planned course on the tiles. The guarantees are made here, whatever the plan was: a river never touches
// itself or another but to join it, never climbs, and ends in water, a river or the map's edge.
#include <algorithm>
#include <optional>

#include "algo/staircase.hpp"
#include "generate/land/river_courses.hpp"
#include "generate/stages.hpp"

namespace realmgen {
namespace {

constexpr int shortest_river = 6;
constexpr int shortest_outflow = 3;
constexpr int widest_gap = 24;

class RiverLayer {
public:
    explicit RiverLayer(WorldDraft& draft) : draft_(draft), world_(draft.world) {}

    /// A course that crosses lakes gives a river for each stretch between them.
    void lay(const Course& course) {
        std::vector<Point> tiles{course.front().at};
        for (const Waypoint& waypoint : course) {
            tiles.erase(tiles.begin(), tiles.end() - 1);
            extend_straight(tiles, waypoint.at);
            for (const Point at : tiles) {
                if (!flow_to(at, waypoint.width)) return;
            }
        }
        if (path_.empty() || is_water(world_.terrain[path_.back().at])) return drop_path();
        // The tiles' coast is not quite the plan's, and a river that was to be joined has swung aside.
        tiles = {path_.back().at};
        extend_straight(tiles, nearest_end(tiles.front()).value_or(tiles.front()));
        for (const Point at : tiles) {
            if (path_.empty() || !flow_to(at, course.back().width)) break;
        }
        drop_path();
    }

private:
    bool is_laid(Point at) const { return world_.river[at] != 0 || is_water(world_.terrain[at]); }
    /// While a river is being traced, its tiles have a width but no links yet.
    bool is_on_path(Point at) const { return world_.river_width[at] != 0 && !is_laid(at); }

    /// False once the course is at its end.
    bool flow_to(Point at, int width) {
        if (world_.terrain[at] == Terrain::lake && path_.size() <= 1) {
            drop_path();
            path_.push_back({at, width});
            return true;
        }
        if (is_laid(at)) return end_at(at, width);
        if (!step_onto(at, width)) return true;
        std::optional<Point> end;
        for_each_side(world_.extent, at, [&](Point next, int /*side*/) {
            if (is_laid(next) && !is_source_lake(next)) end = next;
        });
        if (end) return end_at(*end, width);
        if (!world_.extent.on_edge(at)) return true;
        const bool leaves_the_map = count_of(path_) >= shortest_river;
        if (leaves_the_map) commit();
        drop_path();
        return !leaves_the_map;
    }

    bool is_source_lake(Point at) const {
        const Point source = path_.front().at;
        return world_.terrain[at] == Terrain::lake && world_.terrain[source] == Terrain::lake &&
               (world_.elevation[at] == world_.elevation[source] || path_.size() <= 2);
    }

    /// Cuts off any loop that the step would close. False if the path does not get to `at`.
    bool step_onto(Point at, int width) {
        if (!path_.empty() && !is_on_path(at) && manhattan_distance(path_.back().at, at) != 1) drop_path();
        if (is_on_path(at)) {
            while (path_.back().at != at) pop_tile();
            return false;
        }
        while (touches_path_twice(at)) pop_tile();
        path_.push_back({at, width});
        world_.river_width[at] = 1;
        return true;
    }

    bool touches_path_twice(Point at) const {
        bool touches = false;
        for_each_side(world_.extent, at, [&](Point next, int /*side*/) {
            touches = touches || (is_on_path(next) && next != path_.back().at);
        });
        return touches;
    }

    bool end_at(Point mouth, int width) {
        const bool from_lake = !path_.empty() && world_.terrain[path_.front().at] == Terrain::lake;
        const bool downhill = !from_lake || world_.elevation[mouth] < world_.elevation[path_.front().at];
        if (count_of(path_) >= (from_lake ? shortest_outflow : shortest_river) && downhill &&
            manhattan_distance(path_.back().at, mouth) == 1) {
            path_.push_back({mouth, width});
            commit();
        }
        drop_path();
        return world_.terrain[mouth] == Terrain::lake;
    }

    std::optional<Point> nearest_end(Point from) const {
        for (int distance = 1; distance <= widest_gap; ++distance) {
            for (int along = 0; along < distance; ++along) {
                const int rest = distance - along;
                for (const Point offset :
                     {Point{along, -rest}, Point{rest, along}, Point{-along, rest}, Point{-rest, -along}}) {
                    const Point at = from + offset;
                    if (world_.extent.contains(at) && (is_laid(at) || world_.extent.on_edge(at))) return at;
                }
            }
        }
        return std::nullopt;
    }

    void pop_tile() {
        if (is_on_path(path_.back().at)) world_.river_width[path_.back().at] = 0;
        path_.pop_back();
    }

    void drop_path() {
        while (!path_.empty()) pop_tile();
    }

    void commit() {
        const Point mouth = path_.back().at;
        const bool leaves_the_map = !is_laid(mouth);
        const std::uint16_t floor = leaves_the_map ? 0 : world_.elevation[mouth];
        std::uint16_t level = UINT16_MAX;
        River river;
        for (const auto [at, width] : path_) {
            level = std::max(std::min(level, world_.elevation[at]), floor);
            if (!is_laid(at)) world_.elevation[at] = level;
            world_.river_width[at] = std::max(world_.river_width[at], static_cast<std::uint8_t>(width));
            river.path.push_back(at);
        }
        for (std::size_t k = 1; k < river.path.size(); ++k) {
            const int side = side_toward(river.path[k - 1], river.path[k]);
            world_.river[river.path[k - 1]] |= side_bit(side);
            world_.river[river.path[k]] |= side_bit(opposite_side(side));
        }
        for (int side = 0; leaves_the_map && side < 4; ++side) {
            if (world_.extent.contains(mouth + side_steps[side])) continue;
            world_.river[mouth] |= side_bit(side);
            break;
        }
        draft_.recorder.add(StepKind::river, count_of(world_.rivers));
        world_.rivers.push_back(std::move(river));
    }

    WorldDraft& draft_;
    WorldData& world_;
    Course path_;
};

/// Green strips along rivers, even through a desert.
void water_the_banks(WorldData& world) {
    for (const River& river : world.rivers) {
        for (std::size_t k = 0; k < river.path.size(); k += 2) {
            const Point middle = river.path[k];
            const int reach = 2 + world.river_width[middle] / 4;
            const int wettest = 96 + 5 * world.river_width[middle];
            for_each_point({2 * reach + 1, 2 * reach + 1}, [&](Point offset) {
                const Point at = world.extent.clamp(middle + offset - Point{reach, reach});
                const int wetness = wettest - 70 * distance_squared(at, middle) / (reach * reach);
                world.moisture[at] = static_cast<std::uint8_t>(std::max<int>(world.moisture[at], wetness));
            });
        }
    }
}

}  // namespace

Status trace_rivers(WorldDraft& draft) {
    RiverLayer layer(draft);
    for (const Course& course : plan_river_courses(draft)) layer.lay(course);
    if (draft.settings.biome_method == BiomeMethod::climate) water_the_banks(draft.world);
    return {};
}

}  // namespace realmgen
