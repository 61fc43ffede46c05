// Lays each planned course on the tiles. The guarantees are made here, whatever the plan was: a river never touches
// itself or another but to join it, never climbs, and ends in water, a river or the map's edge.
#include <algorithm>
#include <optional>

#include "algo/nearest_tile.hpp"
#include "algo/staircase.hpp"
#include "base/prefetch.hpp"
#include "generate/land/low_ground.hpp"
#include "generate/land/river_bed.hpp"
#include "generate/stages.hpp"

namespace realmgen {
namespace {

constexpr int shortest_river = 6;
constexpr int shortest_outflow = 2;
constexpr int widest_gap = 12;
constexpr int waypoints_ahead = 8;

class RiverLayer {
public:
    explicit RiverLayer(WorldDraft& draft) : draft_(draft), world_(draft.world) {}

    /// A course that crosses lakes gives a river for each stretch between them.
    void lay(const Course& course) {
        first_stretch_ = count_of(world_.rivers);
        Point at = course.front().at;
        if (!flow_to(at, course.front().width)) return;
        for (int index = 0; index < count_of(course); ++index) {
            const Waypoint& waypoint = course[index];
            prefetch_tile(course[std::min(index + waypoints_ahead, count_of(course) - 1)].at);
            if (!flow_straight(at, waypoint)) return;
            at = waypoint.at;
        }
        if (path_.empty() || is_water(world_.terrain[path_.back().at])) return drop_path();
        // The tiles' coast is not quite the plan's, and a river that was to be joined has swung aside.
        at = path_.back().at;
        flow_straight(at, {nearest_end(at).value_or(at), course.back().width});
        drop_path();
    }

    /// Those deep enough to bring their banks down.
    const std::vector<RiverCut>& cuts() const { return cuts_; }

private:
    void prefetch_tile(Point at) const {
        const int tile = world_.extent.index(world_.extent.clamp(at));
        prefetch(&world_.terrain[tile]);
        prefetch(&world_.river[tile]);
        prefetch(&world_.river_width[tile]);
        prefetch(&world_.elevation[tile]);
    }

    bool is_laid(Point at) const { return holds_water(world_, at); }
    /// While a river is being traced, its tiles have a width but no links yet.
    bool is_on_path(Point at) const { return world_.river_width[at] != 0 && !is_laid(at); }

    // Each of these returns false once the course is at its end.

    bool flow_straight(Point from, Waypoint to) {
        line_.assign(1, from);
        extend_straight(line_, to.at);
        return std::all_of(line_.begin() + 1, line_.end(), [&](Point at) { return flow_to(at, to.width); });
    }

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
        const bool into_lake = world_.terrain[mouth] == Terrain::lake;
        const bool goes_on = into_lake || is_earlier_stretch(mouth);
        const bool from_lake = !path_.empty() && world_.terrain[path_.front().at] == Terrain::lake;
        const int fall = from_lake ? world_.elevation[path_.front().at] - world_.elevation[mouth] : 1;
        // Water cannot leave a lake for a higher one, so the river then rises from a spring on the shore.
        if (fall < 0) path_.erase(path_.begin());
        const bool circular = into_lake ? fall == 0 : goes_on;
        if (count_of(path_) >= (from_lake ? shortest_outflow : shortest_river) && !circular &&
            manhattan_distance(path_.back().at, mouth) == 1) {
            path_.push_back({mouth, width});
            commit();
        }
        drop_path();
        return goes_on;
    }

    bool is_earlier_stretch(Point at) const {
        return std::any_of(world_.rivers.begin() + first_stretch_, world_.rivers.end(), [at](const River& river) {
            return std::find(river.path.begin(), river.path.end(), at) != river.path.end();
        });
    }

    std::optional<Point> nearest_end(Point from) const {
        return nearest_tile(world_.extent, from, widest_gap,
                            [this](Point at) { return is_laid(at) || world_.extent.on_edge(at); });
    }

    void pop_tile() {
        if (is_on_path(path_.back().at)) world_.river_width[path_.back().at] = 0;
        path_.pop_back();
    }

    void drop_path() {
        while (!path_.empty()) pop_tile();
    }

    void commit() {
        draft_.recorder.add(StepKind::river, count_of(world_.rivers));
        world_.rivers.push_back({{}, cut_bed(world_, path_, cuts_)});
    }

    WorldDraft& draft_;
    WorldData& world_;
    int first_stretch_ = 0;  ///< The first river of the course that is being laid.
    Course path_;
    std::vector<Point> line_;
    std::vector<RiverCut> cuts_;
};

/// Runs `work`, while other jobs write a zero to each row of two layers that are still empty.
template <class First, class Second, class Work>
void alongside_touching(const Workers& workers, Layer<First>& first, Layer<Second>& second, const Work& work) {
    const auto touch = [](auto& layer) {
        for (int y = 0; y < layer.extent().height; ++y) layer.row(y).front() = {};
    };
    if (Workers::band_count(first.extent()) == 1) return work();
    workers.run(3, [&](int job) {
        if (job == 0) work();
        if (job == 1) touch(first);
        if (job == 2) touch(second);
    });
}

}  // namespace

Status trace_rivers(WorldDraft& draft) {
    WorldData& world = draft.world;
    const LowGround ground(world, draft.workers);
    std::optional<Watershed> watershed;
    // Finding the watershed and laying the rivers are one job each. That leaves time to fault in fresh pages, which a
    // single thread would otherwise do twice: for a read, and again for a write.
    alongside_touching(draft.workers, world.river, world.river_width, [&] { watershed.emplace(draft, ground); });
    const std::vector<Course> courses = watershed->plan_courses();
    RiverLayer layer(draft);
    alongside_touching(draft.workers, world.road, world.road_kind, [&] {
        for (const Course& course : courses) layer.lay(course);
    });
    widen_valleys(draft, layer.cuts());
    water_the_banks(draft, world.rivers);
    return {};
}

}  // namespace realmgen
