// Rivers that new water has cut or new land has stranded, and the outlets of lakes.
#include "base/lists.hpp"
#include "edit/repairs/repairs.hpp"
#include "edit/repairs/river_beds.hpp"
#include "world/water_rules.hpp"

namespace realmgen::editing {
namespace {

constexpr int shortest_spring_river = 6;
constexpr int smallest_lake_with_outlet = 20;

void narrow_to_a_spring(RiverCourse& course) {
    for (int step = 0; step < count_of(course); ++step)
        course[step].width = std::min(course[step].width, widest_spring + step / 5);
}

class RiverRepair {
public:
    RiverRepair(Job& job, bool finds_outlets)
        : job_(job), world_(job.world), works_(job), finds_outlets_(finds_outlets) {}

    void run() {
        for (const RiverId id : touched_rivers()) split_at_water(id);
        settle();
        // An outlet can feed another lake, which then needs one too.
        for (bool changed = job_.settings.water_method == WaterMethod::basins; changed;) changed = drain_lakes();
    }

private:
    std::vector<RiverId> touched_rivers() const {
        std::vector<RiverId> ids;
        for (const Point at :
             job_.touched_where([&](Point tile, const TileState& /*before*/) { return world_.river[tile] != 0; })) {
            for (const RiverId id : works_.rivers_at(at)) ids.push_back(id);
        }
        std::sort(ids.begin(), ids.end());
        ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
        return ids;
    }

    bool is_lake(Point at) const { return works_.natural_terrain(at) == Terrain::lake; }
    bool has_dried(Point at) const { return works_.was_wet(at) && !works_.is_wet(at); }

    /// The parts of a course that are worth keeping, each from its source or a lake to its mouth or the next water.
    std::vector<RiverCourse> dry_stretches(RiverCourse course) const {
        const Point source = course.front().at;
        if (has_dried(course.back().at)) course.pop_back();
        if (!course.empty() && has_dried(source)) course.erase(course.begin());

        std::vector<RiverCourse> stretches;
        const auto is_wet = [&](RiverStep step) { return works_.is_wet(step.at); };
        for (auto first = course.begin(); (first = std::find_if_not(first, course.end(), is_wet)) != course.end();) {
            const auto water = std::find_if(first, course.end(), is_wet);
            const bool from_lake = first != course.begin() && is_lake(first[-1].at);
            // No river runs out of the sea, so what is left of one rises a little inland.
            const auto inland = std::min<std::ptrdiff_t>(first == course.begin() ? 0 : 4, water - first);
            RiverCourse stretch(from_lake ? first - 1 : first + inland, water == course.end() ? water : water + 1);
            first = water;
            if (count_of(stretch) < (from_lake ? 3 : shortest_spring_river)) continue;

            const Point mouth = stretch.back().at;
            if (from_lake && is_lake(mouth) && world_.elevation[mouth] >= world_.elevation[stretch.front().at])
                continue;
            if (!from_lake && stretch.front().at != source) narrow_to_a_spring(stretch);
            stretches.push_back(std::move(stretch));
        }
        return stretches;
    }

    /// The longest part keeps the river's name.
    void split_at_water(RiverId id) {
        const std::vector<Point>& path = world_.rivers[id].path;
        bool whole =
            !has_dried(path.front()) && !has_dried(path.back()) && world_.terrain[path.front()] != Terrain::sea;
        for (int step = 1; whole && step + 1 < count_of(path); ++step) whole = !works_.is_wet(path[step]);
        // Two tiles of water with a link between them are no river.
        if (whole && (path.size() > 2 || !works_.is_wet(path.front()) || !works_.is_wet(path.back()))) return;

        const std::string name = world_.rivers[id].name;
        const std::vector<RiverCourse> stretches = dry_stretches(works_.lift(id));
        if (stretches.empty()) return job_.tell_repair(name, " is gone");
        const auto longest =
            std::max_element(stretches.begin(), stretches.end(),
                             [](const auto& one, const auto& other) { return one.size() < other.size(); });
        works_.lay(id, *longest);
        job_.tell_repair(name, " now runs from ", longest->front().at, " to ", longest->back().at);
        for (auto other = stretches.begin(); other != stretches.end(); ++other) {
            if (other == longest) continue;
            const RiverId added = works_.add(*other);
            job_.tell_repair("A part of ", name, " that is cut off becomes ", world_.rivers[added].name);
        }
    }

    bool ends_on_dry_land(const River& river) const {
        if (is_gone(river)) return false;
        const Point mouth = river.path.back();
        return !works_.is_wet(mouth) && !works_.river_from(mouth) && !world_.extent.on_edge(mouth);
    }

    void run_on(RiverId id) {
        const Point end = world_.rivers[id].path.back();
        const std::vector<Point> onward =
            works_.find_course({.starts = {end}, .level = world_.elevation[end], .river = id});
        RiverCourse course = works_.lift(id);
        if (onward.empty()) return job_.tell_repair(world_.rivers[id].name, " has nowhere to go, and dries up");

        const int width = course[course.size() - std::min<std::size_t>(2, course.size())].width;
        course.back().width = width;
        for (const Point at : std::span(onward).subspan(1)) course.push_back({at, width});
        works_.lay(id, course);
        job_.tell_repair(world_.rivers[id].name, " runs on to ", onward.back());
    }

    void rise_on_the_shore(RiverId id) {
        if (is_gone(world_.rivers[id]) || !works_.is_wet(world_.rivers[id].path.front())) return;
        RiverCourse course = works_.lift(id);
        course.erase(course.begin());
        narrow_to_a_spring(course);
        if (course.size() > 1) works_.lay(id, course);
        job_.tell_repair(world_.rivers[id].name, " no longer leaves the lake, which now lies below it");
    }

    /// A loose end looks for lower water only while all run downhill, so it cannot join its own tributary.
    void settle() {
        for (;;) {
            const std::vector<RiverId> ids = touched_rivers();
            lower_beds(job_, works_, ids);
            const auto loose = find_if(ids, [&](RiverId id) { return ends_on_dry_land(world_.rivers[id]); });
            if (loose == ids.end()) break;
            run_on(*loose);
        }
        for (const RiverId id : fill_beds(job_, works_, touched_rivers())) rise_on_the_shore(id);
    }

    /// False if no river was added.
    bool drain_lakes() {
        const auto is_changed = [&](Point at, const TileState& before) {
            const bool was_or_is_wet = works_.was_wet(at) || works_.is_wet(at);
            return was_or_is_wet && (before.terrain != world_.terrain[at] || before.river != world_.river[at] ||
                                     (is_lake(at) && before.river != 0));
        };
        job_.erase_where(&WorldData::concessions, [&](const Concession& concession) {
            return concession.rule == closed_basins_rule && concession.at && !is_lake(*concession.at);
        });

        TileSet seen;
        bool added = false;
        for (const Point changed : job_.touched_where(is_changed)) {
            for_each_within(world_.extent, changed, 1, [&](Point at, int /*distance*/) {
                if (!is_lake(at) || seen.contains(at)) return;
                const std::vector<Point> lake = spread_over(
                    world_.extent, {at}, [&](Point /*from*/, Point to, int /*side*/) { return is_lake(to); });
                for (const Point tile : lake) seen.add(tile);
                added = drain(lake) || added;
            });
        }
        return added;
    }

    struct LakeSurvey {
        std::vector<Point> shore;
        std::vector<Point> conceded;
        int inflow_width = 0;
        int new_tiles = 0;
        bool has_outlet = false;
    };

    LakeSurvey survey(const std::vector<Point>& lake) const {
        LakeSurvey found;
        for (const Point at : lake) {
            bool on_shore = false;
            for_each_side(world_.extent, at, [&](Point next, int /*side*/) {
                on_shore = on_shore || !is_lake(next);
                found.has_outlet = found.has_outlet || works_.natural_terrain(next) == Terrain::sea;
            });
            if (on_shore) found.shore.push_back(at);
            found.has_outlet = found.has_outlet || world_.extent.on_edge(at);
            found.new_tiles += job_.is_touched(at) && !works_.was_wet(at) ? 1 : 0;
            if (world_.river[at] == 0) continue;
            for (const RiverId id : works_.rivers_at(at)) {
                const std::vector<Point>& path = world_.rivers[id].path;
                found.has_outlet = found.has_outlet || path.front() == at;
                if (path.back() == at)
                    found.inflow_width = std::max<int>(found.inflow_width, world_.river_width[path.end()[-2]]);
            }
        }
        for (const Concession& concession : world_.concessions) {
            if (concession.rule == closed_basins_rule && concession.at &&
                std::find(lake.begin(), lake.end(), *concession.at) != lake.end())
                found.conceded.push_back(*concession.at);
        }
        return found;
    }

    /// True if it adds a river.
    bool drain(const std::vector<Point>& lake) {
        const LakeSurvey found = survey(lake);
        const bool is_fed = found.inflow_width > 0 && job_.settings.edition.lakes_drain;
        const bool is_new = 2 * found.new_tiles > count_of(lake) && count_of(lake) >= smallest_lake_with_outlet;
        // A lake that was left without an outlet on purpose stays so.
        const bool is_wanted = !found.has_outlet && (is_fed || is_new) && found.conceded.empty();
        const bool drained =
            is_wanted && finds_outlets_ && job_.settings.river_method != RiverMethod::none && add_outlet(found);

        if (is_wanted && is_fed && !drained) {
            const std::string reason = concat("The lake at ", lake.front(), " is fed by a river, but has no outlet");
            job_.concede(closed_basins_rule, reason + ".", lake.front());
            job_.tell_repair(reason);
        }
        job_.erase_where(&WorldData::concessions, [&](const Concession& concession) {
            return (found.has_outlet || !is_fed) && concession.rule == closed_basins_rule &&
                   std::find(found.conceded.begin(), found.conceded.end(), concession.at) != found.conceded.end();
        });
        return drained;
    }

    bool add_outlet(const LakeSurvey& lake) {
        // An outlet may lose its lake again as the beds settle, and then no other would fare better.
        if (lake.shore.empty() || !tried_.add(lake.shore.front())) return false;
        RiverCourse course;
        for (const Point at : works_.find_course({lake.shore, world_.elevation[lake.shore.front()]}))
            course.push_back({at, std::max(lake.inflow_width, widest_spring + 1)});
        if (course.empty()) return false;

        const RiverId id = works_.add(course);
        job_.tell_repair("The lake at ", course.front().at, " drains by a new river, ", world_.rivers[id].name);
        settle();
        return true;
    }

    Job& job_;
    const WorldData& world_;
    Waterworks works_;
    bool finds_outlets_;
    TileSet tried_;
};

}  // namespace

void repair_rivers(Job& job, bool finds_outlets) {
    const WorldData& world = job.world;
    const auto concerns_water = [&](Point at, const TileState& before) {
        const bool changed_kind = before.type != world.typed_terrain()[at];
        return before.river != 0 || world.river[at] != 0 ||
               (changed_kind && (is_water(before.terrain) || is_water(world.terrain[at]) || !world.carved.empty()));
    };
    // Roads and borders leave the water alone: a repair could give an old closed lake an outlet.
    const auto has_changed = [&](Point at, const TileState& before) {
        return before.type != world.typed_terrain()[at] || before.elevation != world.elevation[at] ||
               before.river != world.river[at] || before.river_width != world.river_width[at];
    };
    if (!job.touched_where(concerns_water).empty() && !job.touched_where(has_changed).empty())
        RiverRepair(job, finds_outlets).run();
}

}  // namespace realmgen::editing
