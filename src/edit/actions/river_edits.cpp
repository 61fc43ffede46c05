// Adding and removing rivers. repair_rivers() then cuts the bed, and sees to the lakes at either end.
#include "edit/actions/actions.hpp"
#include "edit/tools/naming.hpp"
#include "edit/tools/waterworks.hpp"
#include "world/water_rules.hpp"

namespace realmgen::editing {
namespace {

constexpr int most_tiles_searched = 600'000;

/// For a river that is to leave a lake: the nearest of the lake's tiles that has open land beside it.
std::optional<Point> nearest_shore(const WorldData& world, Point from) {
    const auto is_lake = [&](Point /*from*/, Point to, int /*side*/) { return world.terrain[to] == Terrain::lake; };
    for (const Point at : spread_over(world.extent, {from}, is_lake)) {
        bool has_land = false;
        for_each_side(world.extent, at, [&](Point next, int /*side*/) {
            has_land = has_land || (!is_water(world.terrain[next]) && world.river[next] == 0);
        });
        if (has_land) return at;
    }
    return std::nullopt;
}

/// From the source, by the stops, to the mouth. A last stop that is in water shows the way to the mouth.
Result<std::vector<Point>> trace_by(const WorldData& world, const Waterworks& works, Point source,
                                    const std::vector<Point>& stops) {
    std::vector<Point> path{source};
    TileSet used;
    int level = world.elevation[source];
    const auto extend = [&](std::optional<Point> toward, bool to_water) {
        for (const Point at : path) used.add(at), level = std::min<int>(level, world.elevation[at]);
        // A course that dips on its way is filled up to the water that it meets, so that need only be below the source.
        const std::vector<Point> leg = works.find_course({{path.back()},
                                                          to_water && toward ? world.elevation[source] : level,
                                                          toward,
                                                          to_water,
                                                          &used,
                                                          most_tiles_searched});
        if (!leg.empty()) path.insert(path.end(), leg.begin() + 1, leg.end());
        return !leg.empty();
    };

    for (const Point stop : stops) {
        if (works.holds_water(stop) && stop != stops.back())
            return impossible("a river ends at the first water that it meets, and there is water at ", stop,
                              "; make that the last point");
        if (works.holds_water(stop) || std::find(path.begin(), path.end(), stop) != path.end()) continue;
        if (!extend(stop, false)) return impossible("no river can reach ", stop, " without crossing other water");
    }
    const std::optional<Point> mouth =
        !stops.empty() && works.holds_water(stops.back()) ? std::optional(stops.back()) : std::nullopt;
    const bool has_left_map = path.size() > 2 && world.extent.on_edge(path.back()) && !mouth;
    if (has_left_map || extend(mouth, true)) return path;
    return impossible("there is no water below ", source, " for a river to run to");
}

}  // namespace

Status add_river(Job& job, const Edit& edit) {
    const WorldData& world = job.world;
    Waterworks works(job);
    const bool from_lake = world.terrain[*edit.from] == Terrain::lake;
    const std::optional<Point> source = from_lake ? nearest_shore(world, *edit.from) : edit.from;
    if (!source || (!from_lake && works.holds_water(*source)))
        return impossible("a river rises on dry land or leaves a lake, but there is ",
                          world.river[*edit.from] != 0 ? "a river" : "open water", " at ", *edit.from);
    const Result<std::string> name = edit.name.empty() ? std::string() : free_name(world, job.realm_names, edit.name);
    if (!name) return name.error();

    std::vector<Point> stops = edit.via;
    if (edit.to) stops.push_back(*edit.to);
    const Result<std::vector<Point>> path = trace_by(world, works, *source, stops);
    if (!path) return path.error();

    RiverCourse course;
    for (const Point at : *path)
        course.push_back({at, std::min((from_lake ? widest_spring + 1 : 1) + count_of(course) / 9, 9)});
    const RiverId id = works.add(course, *name);
    job.tell(world.rivers[id].name, " runs from ", path->front(), " to ", path->back());
    return {};
}

Status remove_river(Job& job, const Edit& edit) {
    const WorldData& world = job.world;
    Waterworks works(job);
    std::vector<RiverId> doomed = edit.river ? std::vector{*edit.river} : works.rivers_at(*edit.at);
    if (doomed.empty()) return impossible("there is no river at ", *edit.at);
    if (is_gone(world.rivers[doomed.front()])) return impossible(world.rivers[doomed.front()].name, " is gone already");
    doomed.resize(1);
    job.tell(world.rivers[doomed.front()].name, " is removed");

    // Its tributaries would only find its valley and fill it again.
    for (std::size_t next = 0; next < doomed.size(); ++next) {
        if (is_gone(world.rivers[doomed[next]])) continue;
        if (next > 0) job.tell_repair("Its tributary ", world.rivers[doomed[next]].name, " goes with it");
        const RiverCourse course = works.lift(doomed[next]);
        for (const RiverStep step : std::span(course).first(course.size() - 1)) {
            if (works.is_wet(step.at)) continue;
            for (const RiverId tributary : works.rivers_at(step.at)) doomed.push_back(tributary);
        }
    }
    return {};
}

}  // namespace realmgen::editing
