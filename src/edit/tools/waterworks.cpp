#include "edit/tools/waterworks.hpp"

#include <functional>

#include "edit/tools/naming.hpp"
#include "edit/tools/way_search.hpp"
#include "edit/tools/wobble.hpp"
#include "shaping/road_network.hpp"

namespace realmgen::editing {
namespace {

int river_tile_count(const WorldData& world) {
    int count = 0;
    for (const River& river : world.rivers) count += count_of(river.path);
    return count;
}

/// A river that touched itself would look like a pond.
std::vector<Point> without_contacts(Extent map, const std::vector<Point>& path) {
    TileMap<int> steps;
    for (int step = 0; step < count_of(path); ++step) steps[path[step]] = step;
    std::vector<Point> course{path.front()};
    for (int step = 0; step + 1 < count_of(path); course.push_back(path[step])) {
        for_each_side(map, course.back(), [&](Point next, int /*side*/) {
            if (const int* later = steps.find(next)) step = std::max(step, *later);
        });
    }
    return course;
}

}  // namespace

Waterworks::Waterworks(Job& job) : job_(job), world_(job.world), flows_(river_tile_count(world_)) {
    for (const CarvedTile& tile : world_.carved) {
        if (is_water(tile.former)) causeways_.add(tile.at, tile.former);
    }
    for (RiverId id = 0; id < count_of(world_.rivers); ++id) {
        const std::vector<Point>& path = world_.rivers[id].path;
        if (path.size() == 2) spills_.push_back(id);
        for (int step = 0; step + 1 < count_of(path); ++step) {
            const Point at = path[step];
            if (step > 0 || !was_wet(at)) flows_[at] = id;
        }
    }
}

Terrain Waterworks::natural_terrain(Point at) const {
    const Terrain* former = causeways_.find(at);
    return former != nullptr && job_.before(at).type == world_.typed_terrain()[at] ? *former : world_.terrain[at];
}

bool Waterworks::was_wet(Point at) const { return is_water(job_.before(at).terrain) || causeways_.contains(at); }

std::optional<RiverId> Waterworks::river_from(Point at) const {
    const RiverId* id = flows_.find(at);
    return id != nullptr && *id >= 0 ? std::optional(*id) : std::nullopt;
}

std::vector<RiverId> Waterworks::rivers_at(Point at) const {
    std::vector<RiverId> found;
    if (const std::optional<RiverId> own = river_from(at)) found.push_back(*own);
    const auto add_if_it_ends_here = [&](RiverId id) {
        const std::vector<Point>& path = world_.rivers[id].path;
        const bool ends_here = !path.empty() && (path.front() == at || path.back() == at);
        if (ends_here && std::find(found.begin(), found.end(), id) == found.end()) found.push_back(id);
    };
    for_each_side(world_.extent, at, [&](Point next, int /*side*/) {
        if (const std::optional<RiverId> id = river_from(next)) add_if_it_ends_here(*id);
    });
    for (const RiverId id : spills_) add_if_it_ends_here(id);
    return found;
}

RiverCourse Waterworks::lift(RiverId id) {
    RiverCourse course;
    for (const Point at : std::exchange(job_.row(&WorldData::rivers, id).path, {})) {
        job_.touch(at);
        course.push_back({at, world_.river_width[at]});
        if (river_from(at) == id) flows_[at] = -1;
    }

    std::vector<int> kept(course.size(), 15);
    for (int step = 1; step < count_of(course); ++step) {
        kept[step - 1] &= ~side_bit(side_toward(course[step - 1].at, course[step].at));
        kept[step] &= ~side_bit(side_toward(course[step].at, course[step - 1].at));
    }
    for (int step = 0; step < count_of(course); ++step) {
        const Point at = course[step].at;
        int on_map = 0;
        for_each_side(world_.extent, at, [&](Point /*next*/, int side) { on_map |= side_bit(side); });
        const int links = world_.river[at] & kept[step];
        // A link off the map stays for as long as any river takes it.
        world_.river[at] = static_cast<std::uint8_t>((links & on_map) != 0 ? links : 0);
        if (world_.river[at] == 0) world_.river_width[at] = 0;
    }
    return course;
}

void Waterworks::lay(RiverId id, const RiverCourse& course) {
    std::vector<Point>& path = job_.row(&WorldData::rivers, id).path;
    for (const auto [at, width] : course) {
        job_.touch(at);
        const bool flows_on = at != course.back().at && !is_wet(at);
        if (flows_on) flows_[at] = id;
        if (flows_on || world_.river_width[at] == 0)
            world_.river_width[at] = static_cast<std::uint8_t>(std::clamp(width, 1, max_river_width));
        if (!path.empty()) add_link(world_.river, path.back(), at);
        path.push_back(at);
    }

    if (path.size() == 2) spills_.push_back(id);

    const Point mouth = path.back();
    for (int side = 0; side < 4 && !is_wet(mouth) && !river_from(mouth); ++side) {
        if (world_.extent.contains(mouth + side_steps[side])) continue;
        world_.river[mouth] |= side_bit(side);
        break;
    }
}

RiverId Waterworks::add(const RiverCourse& course, std::string name) {
    if (name.empty()) name = new_name(job_, course[course.size() / 2].at, std::mem_fn(&Namer::river));
    const RiverId id = job_.append(&WorldData::rivers, River{std::move(name), {}});
    lay(id, course);
    return id;
}

bool Waterworks::flows_back(Point at, const Wish& wish) const {
    // A file that was changed by hand may have rivers that run in a circle.
    for (int left = count_of(world_.rivers); const std::optional<RiverId> next = river_from(at); --left) {
        if (next == wish.river || left == 0) return true;
        at = world_.rivers[*next].path.back();
    }
    const Point source = wish.river ? world_.rivers[*wish.river].path.front() : wish.starts.front();
    const bool is_own_lake = is_wet(source) && is_wet(at) && world_.elevation[at] >= world_.elevation[source];
    return at == wish.starts.front() || is_own_lake;
}

bool Waterworks::ends_course(Point at, const Wish& wish) const {
    if (!wish.to_water) return at == wish.toward;
    if (world_.terrain[at] == Terrain::sea) return true;
    if (!holds_water(at))
        return !wish.toward && world_.extent.on_edge(at) && manhattan_distance(at, wish.starts.front()) > 2;
    if (!is_wet(at) && !river_from(at)) return false;
    return world_.elevation[at] < wish.level || (world_.elevation[at] == wish.level && !flows_back(at, wish));
}

std::vector<Point> Waterworks::find_course(const Wish& wish) const {
    const auto is_goal = [&](Point at) { return ends_course(at, wish); };

    // The line on which noise is zero winds as a stream does, so the ground is cheap along it.
    const Wobble meander{job_.random("meanders").next32(), 9, 35};
    // A river that new land has stopped finds the valley that lies under it.
    const auto height = [&](Point at) -> int { return std::min(world_.elevation[at], job_.before(at).elevation); };
    const auto ground = [&](Point at) {
        if (wish.shunned != nullptr && wish.shunned->contains(at)) return 0;
        if (holds_water(at)) return is_goal(at) ? 1 : 0;
        const int digging = 24 + std::max(height(at) - wish.level, 0) / 48;
        int cost = digging * (64 + std::min(std::abs(meander(at)), 560)) / 256;
        if (world_.road[at] != 0) cost += 60;
        // It keeps clear of the water that it will not join.
        for_each_side(world_.extent, at, [&](Point next, int /*side*/) { cost += holds_water(next) ? 30 : 0; });
        return cost + (job_.is_occupied(at) ? 200 : 0);
    };
    const auto step = [&](Point from, Point to, int cost) { return cost + std::max(height(to) - height(from), 0) / 8; };
    const auto estimate = [&](Point at) {
        return wish.toward ? rough_distance(at, *wish.toward, wish.to_water ? 30 : 14) : height(at) / 8;
    };

    WaySearch search(world_.extent, {ground, step, estimate});
    for (const Point at : wish.starts) search.start_at(at);
    const std::vector<Point> path = search.find(is_goal, wish.most_tiles);
    return path.empty() ? path : without_contacts(world_.extent, path);
}

}  // namespace realmgen::editing
