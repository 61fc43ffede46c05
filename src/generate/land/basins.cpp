// Water where it would lie: lakes in the deepest hollows, and the sea over the lowest ground.
#include <algorithm>
#include <tuple>
#include <vector>

#include "algo/components.hpp"
#include "algo/drainage.hpp"
#include "algo/level_queue.hpp"
#include "base/integer_math.hpp"
#include "generate/land/low_ground.hpp"
#include "generate/land/seam.hpp"
#include "generate/land/shares.hpp"
#include "generate/land/speckle.hpp"
#include "generate/stages.hpp"

namespace realmgen {
namespace {

constexpr int smallest_lake = 6;

struct Hollow {
    int deepest_cell = 0;
    int brim = 0;
    std::int64_t volume = 0;
};

/// Largest first.
std::vector<Hollow> find_hollows(LowGround& ground, int sea_level, std::uint32_t seed) {
    Layer<std::uint16_t>& heights = ground.heights;
    for (std::uint16_t& height : heights.values()) height = height < sea_level ? 0 : std::max<std::uint16_t>(height, 1);
    const Drainage drainage = find_drainage(heights, EdgeOutlets::all, seed);
    std::vector<Hollow> hollows;
    Layer<int> hollow_of(heights.extent());  // One more than the index.
    for (const int cell : drainage.upstream_order) {
        const int below = drainage.receiver[cell];
        int index = hollow_of[below] - 1;
        const int brim = index < 0 ? heights[below] : hollows[index].brim;
        if (heights[cell] >= brim) continue;
        if (index < 0) {
            index = count_of(hollows);
            hollows.push_back({cell, brim});
        }
        Hollow& hollow = hollows[index];
        hollow_of[cell] = index + 1;
        hollow.volume += brim - heights[cell];
        if (heights[cell] < heights[hollow.deepest_cell]) hollow.deepest_cell = cell;
    }
    std::sort(hollows.begin(), hollows.end(), [](const Hollow& a, const Hollow& b) {
        return std::tie(b.volume, a.deepest_cell) < std::tie(a.volume, b.deepest_cell);
    });
    return hollows;
}

class LakeFiller {
public:
    LakeFiller(WorldData& world, int least_part) : world_(world), least_part_(least_part), seen_(world.extent.area()) {}

    /// Raises the water from `bottom` until it nears the brim or would cover too much. Returns the lake's area.
    int fill(Point bottom, int brim, int most_tiles) {
        std::vector<Point> tiles;
        int level = world_.elevation[bottom];
        // The largest lake so far that has no lower ground on its shore.
        int whole_area = 0;
        int whole_level = level;
        reach(bottom);
        while (!shore_.empty() && count_of(tiles) <= most_tiles) {
            if (shore_.lowest_level() > level) {
                whole_area = count_of(tiles);
                whole_level = level;
                level = shore_.lowest_level();
            }
            const Point at = shore_.pop();
            tiles.push_back(at);
            if (level >= brim || world_.terrain[at] == Terrain::lake) break;
            for_each_side(world_.extent, at, [this](Point next, int /*side*/) { reach(next); });
        }
        while (!shore_.empty()) seen_[world_.extent.index(shore_.pop())] = false;
        for (const Point at : tiles) seen_[world_.extent.index(at)] = false;
        // A small lake far below its brim would only swallow the river that crosses the hollow.
        const bool below_brim = count_of(tiles) > most_tiles;
        if (whole_area < (below_brim ? std::max(least_part_, smallest_lake) : smallest_lake)) return 0;
        for (const Point at : std::span(tiles).first(whole_area)) {
            world_.terrain[at] = Terrain::lake;
            world_.elevation[at] = static_cast<std::uint16_t>(whole_level);
        }
        return whole_area;
    }

private:
    void reach(Point at) {
        const int tile = world_.extent.index(at);
        if (seen_[tile]) return;
        seen_[tile] = true;
        shore_.push(world_.elevation[tile], at);
    }

    WorldData& world_;
    int least_part_;  ///< The least area of a lake that does not fill its hollow.
    std::vector<bool> seen_;
    LevelQueue<Point> shore_;
};

/// Returns the tiles that they cover.
int fill_lakes(WorldDraft& draft, int sea_level, int most_tiles) {
    if (most_tiles < smallest_lake) return 0;
    WorldData& world = draft.world;
    LowGround ground(world, draft.workers);
    LakeFiller filler(world, most_tiles / 5);
    int covered = 0;
    int dry_in_a_row = 0;
    for (const Hollow& hollow : find_hollows(ground, sea_level, draft.random("lakes").next32())) {
        const int room = std::min(most_tiles - covered, most_tiles / 2 + smallest_lake);
        const int area = filler.fill(ground.lowest_tile(world, hollow.deepest_cell), hollow.brim, room);
        covered += area;
        dry_in_a_row = area == 0 ? dry_in_a_row + 1 : 0;
        if (covered > most_tiles * 4 / 5 || dry_in_a_row > 10) break;
    }
    return covered;
}

std::vector<bool> which_touch_edge(Extent extent, const Components& waters) {
    std::vector<bool> at_edge(waters.count());
    for (int y = 0; y < extent.height; ++y) {
        for (const Components::Run& run : waters.runs(y)) {
            if (extent.on_edge({run.begin, y}) || run.end == extent.width) at_edge[run.component] = true;
        }
    }
    return at_edge;
}

Components find_waters(const WorldData& world, std::uint16_t surface, const Workers& workers) {
    const auto classify = [&](int y, std::span<std::uint8_t> row) {
        const std::span<const std::uint16_t> heights = world.elevation.row(y);
        std::transform(heights.begin(), heights.end(), row.begin(),
                       [surface](std::uint16_t height) { return height <= surface ? 1 : 0; });
    };
    return {world.extent, classify, workers};
}

/// Water that is wide, or fairly wide and open to the map's edge, is sea. The rest is lakes at sea level.
void flood_below(WorldDraft& draft, int sea_level) {
    if (sea_level <= 0) return;
    WorldData& world = draft.world;
    const Workers& workers = draft.workers;
    const Extent extent = world.extent;
    const auto surface = static_cast<std::uint16_t>(sea_level - 1);
    const Components waters = find_waters(world, surface, workers);
    const std::vector<bool> at_edge = which_touch_edge(extent, waters);
    // Puddles stay dry, unless the land is so pitted that the water's share depends on them.
    int puddles = 0;
    for (int water = 0; water < waters.count(); ++water)
        puddles += waters.area(water) < smallest_lake ? waters.area(water) : 0;
    const int least_area = draft.has_drawn_coast || puddles > share_leeway(extent) / 2 ? 1 : smallest_lake;
    const auto flood = [&](int y, const Components::Run& run) {
        const int area = waters.area(run.component);
        if (area < least_area) return;
        const bool sea = area >= extent.area() / (at_edge[run.component] ? 100 : 40);
        const Point start{run.begin, y};
        std::fill_n(&world.terrain[start], run.end - run.begin, sea ? Terrain::sea : Terrain::lake);
        if (!sea) std::fill_n(&world.elevation[start], run.end - run.begin, surface);
    };
    workers.for_each_band(extent, [&](Workers::Band band) {
        for (int y = band.top; y < band.bottom; ++y) {
            for (const Components::Run& run : waters.runs(y)) flood(y, run);
        }
    });
}

}  // namespace

Status flood_basins(WorldDraft& draft) {
    WorldData& world = draft.world;
    const Settings& settings = draft.settings;
    const bool by_share = settings.sea_level == automatic;
    const int water = scale(world.extent.area(), settings.water_percent, 100);
    const int lakes =
        scale(world.extent.area(), std::min(settings.lake_percent, by_share ? settings.water_percent : 100), 100);
    const auto level_for = [&](int tiles) { return by_share ? level_that_covers(world, tiles) : settings.sea_level; };

    const int covered = fill_lakes(draft, level_for(water - lakes), lakes);
    // The sea makes up for what the hollows could not hold, unless that is too little to matter.
    const bool no_sea = water == lakes && water - covered <= world.extent.area() / 100;
    const int sea_level = level_for(no_sea ? 0 : water - covered);
    flood_below(draft, sea_level);
    if (settings.wraps) flood_seam(world, sea_level);
    if (!draft.has_drawn_coast) drown_islets(world, draft.workers);
    draft.recorder.add_terrain(world.terrain, Terrain::sea);
    draft.recorder.add_terrain(world.terrain, Terrain::lake);
    return {};
}

}  // namespace realmgen
