#include "world/references.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "recipe/settings.hpp"
#include "world/fields.hpp"
#include "world/movement.hpp"

namespace realmgen {
namespace {

bool within(int value, int least, int most) { return value >= least && value <= most; }

class Ranges {
public:
    explicit Ranges(const WorldData& world) : world_(world) {}

    bool hold(const TerrainType& type) const {
        return is_utf8(type.name) && within(type.cost, type.passable ? 1 : 0, max_single_cost) &&
               within(type.road_cost, 1, max_single_cost);
    }
    bool hold(const Nation& nation) const {
        return is_utf8(nation.name) && is_utf8(nation.culture) && is_settlement(nation.capital);
    }
    bool hold(const Settlement& settlement) const {
        return is_utf8(settlement.name) && world_.extent.contains(settlement.at) &&
               within(settlement.nation, 0, count_of(world_.nations) - 1) &&
               is_settlement(settlement.liege.value_or(0));
    }
    bool hold(const Site& site) const {
        return is_utf8(site.kind) && is_utf8(site.name) && world_.extent.contains(site.at);
    }
    bool hold(const Region& region) const { return is_utf8(region.name) && is_settlement(region.seat); }
    bool hold(const Route& route) const {
        return is_settlement(route.from) && is_settlement(route.to) && is_path(route.path);
    }
    bool hold(const River& river) const { return is_utf8(river.name) && is_path(river.path); }
    bool hold(const Feature& feature) const {
        return is_utf8(feature.name) && world_.extent.contains(feature.at) &&
               within(feature.area, 0, world_.extent.area());
    }
    bool hold(const Concession& concession) const { return is_utf8(concession.rule) && is_utf8(concession.reason); }
    bool hold(const CarvedTile& tile) const { return world_.extent.contains(tile.at); }
    bool hold(const ExtraCosts& costs) const {
        return within(costs.trail, 0, max_single_cost) && within(costs.ford, 0, max_single_cost);
    }
    bool hold(const Spacing& spacing) const {
        constexpr int widest = 32767;
        return within(spacing.capital, 0, widest) && within(spacing.castle, 0, widest) &&
               within(spacing.village, 0, widest);
    }

    template <class Record>
    Status check(std::string_view name, const Record& record) const {
        return hold(record) ? Status{} : bad_input(name, " holds a value that is out of range");
    }

    template <class Record>
    Status check(std::string_view name, const std::vector<Record>& table) const {
        for (int id = 0; id < count_of(table); ++id) {
            if (!hold(table[id])) return check(concat(name, "[", id, "]"), table[id]);
        }
        return {};
    }

private:
    bool is_settlement(int id) const { return within(id, 0, count_of(world_.settlements) - 1); }
    bool is_path(const std::vector<Point>& path) const {
        return !path.empty() &&
               std::all_of(path.begin(), path.end(), [this](Point at) { return world_.extent.contains(at); });
    }

    const WorldData& world_;
};

template <class T, class Allowed>
Status check_layer(std::string_view name, const Layer<T>& layer, Allowed allowed) {
    // Unlike a search, a loop with no early end vectorises.
    std::uint8_t any_bad = 0;
    for (const T value : layer.values()) any_bad |= static_cast<std::uint8_t>(!allowed(value));
    if (any_bad == 0) return {};
    const auto bad = std::find_if_not(layer.values().begin(), layer.values().end(), allowed);
    const Point at = layer.extent().point(static_cast<int>(bad - layer.values().begin()));
    return bad_input("the ", name, " layer holds ", static_cast<int>(*bad), " at ", at, ", which is out of range");
}

/// Finding a place for a large feature's name takes long, so a picture of thousands would take minutes.
Status check_feature_areas(const WorldData& world) {
    constexpr int most_overlap = 16;
    std::int64_t area = 0;
    for (const Feature& feature : world.features) area += feature.area;
    if (area <= std::int64_t{most_overlap} * world.extent.area()) return {};
    return bad_input("the areas of the features add up to more than ", most_overlap, " times the map");
}

}  // namespace

Status check_map_size(Extent size) {
    if (within(size.width, min_map_side, max_map_side) && within(size.height, min_map_side, max_map_side)) return {};
    return bad_input("the map is ", size.width, "x", size.height, ", but width and height must each be from ",
                     min_map_side, " to ", max_map_side);
}

Status check_references(const WorldData& world) {
    if (count_of(world.terrain_types) != terrain_count)
        return bad_input("there must be ", terrain_count, " terrain types");
    if (world.nations.empty()) return bad_input("there must be at least one nation");
    Status status;
    const Ranges ranges(world);
    for_each_table(world, [&](std::string_view name, auto /*tag*/, const auto& table) {
        if (status) status = ranges.check(name, table);
    });
    if (status) status = check_feature_areas(world);
    const auto is_mask = [](std::uint8_t mask) { return mask < 16; };
    const auto is_region = [regions = count_of(world.regions)](int id) { return id < regions || id == no_region; };
    if (status) status = check_layer("terrain", world.terrain, [](Terrain kind) { return kind <= Terrain::snow; });
    if (status) status = check_layer("road", world.road, is_mask);
    if (status)
        status = check_layer("road_kind", world.road_kind, [](RoadKind kind) { return kind <= RoadKind::ferry; });
    if (status) status = check_layer("river", world.river, is_mask);
    if (status)
        status = check_layer("river_width", world.river_width, [](int width) { return width <= max_river_width; });
    if (status) status = check_layer("region", world.region, is_region);
    return status;
}

}  // namespace realmgen
