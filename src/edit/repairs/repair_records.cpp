// The tables that only describe a world: its named features, its carved tiles and its spacing.
#include "base/integer_math.hpp"
#include "base/lists.hpp"
#include "edit/repairs/repairs.hpp"
#include "edit/tools/naming.hpp"
#include "world/features.hpp"
#include "world/fields.hpp"

namespace realmgen::editing {
namespace {

int least_area_here(const WorldData& world, FeatureKind kind) {
    return least_named_area(kind, square_root(world.extent.area()));
}

/// At least `most` tiles, if there are that many.
std::vector<Point> patch_around(const WorldData& world, FeatureKind kind, Point start, int most) {
    return spread_over(
        world.extent, {start},
        [&](Point /*from*/, Point to, int /*side*/) { return can_lie_on(kind, world.terrain[to]); }, most);
}

/// A tile that is well inside, and near the middle.
Point label_spot(Extent map, const std::vector<Point>& tiles) {
    TileSet members(tiles.size());
    std::int64_t sum_x = 0;
    std::int64_t sum_y = 0;
    for (const Point at : tiles) members.add(at), sum_x += at.x, sum_y += at.y;
    const Point middle{static_cast<int>(sum_x / count_of(tiles)), static_cast<int>(sum_y / count_of(tiles))};

    TileMap<int> depths(tiles.size());
    for (const Point at : tiles) {
        if (any_of(side_steps, [&](Point step) { return !members.contains(at + step); })) depths.add(at);
    }
    std::pair best(INT32_MIN, tiles.front());
    for (int next = 0; next < depths.size(); ++next) {
        const auto entry = depths.entry(next);
        const int merit = 4 * entry.value - square_root(distance_squared(entry.at, middle));
        if (merit > best.first) best = {merit, entry.at};
        for_each_side(map, entry.at, [&](Point inner, int /*side*/) {
            if (members.contains(inner)) depths.add(inner, entry.value + 1);
        });
    }
    return best.second;
}

/// Moves its label to the largest part that is left nearby, or ends it.
void refit_feature(Job& job, FeatureId id) {
    const WorldData& world = job.world;
    Feature& feature = job.row(&WorldData::features, id);
    TileSet seen;
    std::vector<Point> largest;
    for_each_within(world.extent, feature.at, square_root(feature.area) + 2, [&](Point at, int /*distance*/) {
        const bool is_left = can_lie_on(feature.kind, world.terrain[at]) && count_of(largest) < feature.area;
        if (!is_left || seen.contains(at) || !can_lie_on(feature.kind, job.before(at).terrain)) return;
        std::vector<Point> part = patch_around(world, feature.kind, at, feature.area);
        for (const Point tile : part) seen.add(tile);
        if (part.size() > largest.size()) largest = std::move(part);
    });

    if (8 * count_of(largest) < std::min(feature.area, 2 * least_area_here(world, feature.kind))) {
        feature.area = 0;
        return job.tell_repair(feature.name, " is gone");
    }
    feature.at = label_spot(world.extent, largest);
    feature.area = std::min(feature.area, count_of(largest));
}

/// Names each patch of that kind which is large enough, and a good part of which is new.
void name_new_patches(Job& job, FeatureKind kind) {
    const WorldData& world = job.world;
    const auto is_new = [&](Point at, const TileState& before) {
        const bool is_built_in = world.typed_terrain()[at] == world.terrain[at];
        return is_built_in && can_lie_on(kind, world.terrain[at]) && !can_lie_on(kind, before.terrain);
    };
    const std::vector<Point> fresh = job.touched_where(is_new);
    const int most = 3 * count_of(fresh);
    if (most < least_area_here(world, kind)) return;

    TileSet seen;
    for (const Point start : fresh) {
        if (seen.contains(start)) continue;
        const std::vector<Point> patch = patch_around(world, kind, start, most);
        int new_tiles = 0;
        for (const Point at : patch) seen.add(at), new_tiles += is_new(at, job.before(at)) ? 1 : 0;
        const int area = count_of(patch);
        if (area >= 3 * new_tiles || area < least_area_here(world, kind)) continue;

        std::int64_t named_area = area;
        bool has_name = false;
        for (const Feature& other : world.features) {
            named_area += other.area;
            has_name = has_name || (other.kind == kind && !is_gone(other) &&
                                    std::find(patch.begin(), patch.end(), other.at) != patch.end());
        }
        if (has_name || named_area > std::int64_t{most_feature_overlap} * world.extent.area()) continue;

        const Point spot = label_spot(world.extent, patch);
        const std::string name = new_name(job, spot, [kind](Namer& namer, Random& random, int culture) {
            return name_feature(namer, kind, random, culture);
        });
        job.append(&WorldData::features, Feature{kind, name, spot, area});
        job.tell_repair("The new ", name_of(kind), " is called ", name);
    }
}

void narrow_spacing(Job& job, const Settlement& placed) {
    Spacing spacing = job.world.spacing;
    for (const Settlement& other : job.world.settlements) {
        const SettlementKind kind = std::max(placed.kind, other.kind);
        if (other.at == placed.at || kind == SettlementKind::ruin) continue;
        int& least = kind == SettlementKind::capital  ? spacing.capital
                     : kind == SettlementKind::castle ? spacing.castle
                                                      : spacing.village;
        if (const int distance = distance_squared(other.at, placed.at); distance < least * least)
            least = square_root(distance);
    }
    job.trade([spacing](WorldData& data) mutable { std::swap(data.spacing, spacing); });
}

}  // namespace

void repair_records(Job& job) {
    const WorldData& world = job.world;
    job.erase_where(&WorldData::carved, [&](const CarvedTile& tile) {
        return job.is_touched(tile.at) && job.before(tile.at).type != world.typed_terrain()[tile.at];
    });

    for (FeatureId id = 0; id < count_of(world.features); ++id) {
        const Feature& feature = world.features[id];
        if (!is_gone(feature) && job.is_touched(feature.at) && !can_lie_on(feature.kind, world.terrain[feature.at]))
            refit_feature(job, id);
    }
    // The generator names no landscape of plain noise.
    if (job.settings.terrain_method != TerrainMethod::noise) {
        for (const FeatureKind kind : {FeatureKind::sea, FeatureKind::lake, FeatureKind::range, FeatureKind::island,
                                       FeatureKind::forest, FeatureKind::desert})
            name_new_patches(job, kind);
    }

    for (const Point at : job.marked_places()) {
        for (const Settlement& settlement : world.settlements) {
            if (settlement.at == at) narrow_spacing(job, settlement);
        }
    }
}

}  // namespace realmgen::editing
