#include "world/references.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/lists.hpp"
#include "recipe/settings.hpp"
#include "world/features.hpp"
#include "world/fields.hpp"
#include "world/movement.hpp"

namespace realmgen {
namespace {

bool within(int value, int least, int most) { return value >= least && value <= most; }

class Ranges {
public:
    explicit Ranges(const WorldData& world) : world_(world) {}

    /// All that a field's type tells: texts are UTF-8, points are on the map, and ids are in their tables.
    template <class T>
    bool hold(const T& value, const FieldInfo& field = {}) const {
        if constexpr (is_optional<T>) {
            return !value || hold(*value, field);
        } else if constexpr (is_list<T>) {
            return all_of(value, [&](const auto& item) { return this->hold(item, field); });
        } else if constexpr (Record<T>) {
            bool all = is_within_bounds(value);
            for_each_field(value,
                           [&](const FieldInfo& inner, const auto& part) { all = all && this->hold(part, inner); });
            return all;
        } else {
            return is_sound(value, field);
        }
    }

    template <class T>
    Status check(std::string_view name, const T& value) const {
        if constexpr (is_list<T>) {
            for (int id = 0; id < count_of(value); ++id) {
                if (!hold(value[id])) return check(concat(name, "[", id, "]"), value[id]);
            }
            return {};
        } else {
            return hold(value) ? Status{} : bad_input(name, " holds a value that is out of range");
        }
    }

private:
    static bool is_sound(const auto& /*value*/, const FieldInfo& /*field*/) { return true; }
    static bool is_sound(const std::string& text, const FieldInfo& /*field*/) { return is_utf8(text); }
    bool is_sound(Point at, const FieldInfo& /*field*/) const { return world_.extent.contains(at); }

    bool is_sound(int number, const FieldInfo& field) const {
        const auto is_in = [&](const auto& table) {
            return within(number, field.may_be_none ? -1 : 0, count_of(table) - 1);
        };
        if (field.id_of == IdOf::nation) return is_in(world_.nations);
        if (field.id_of == IdOf::settlement) return is_in(world_.settlements);
        return field.id_of != IdOf::region || is_in(world_.regions);
    }

    // What a record needs beyond that.

    static bool is_within_bounds(const auto& /*record*/) { return true; }
    static bool is_within_bounds(const Route& route) { return !route.path.empty(); }
    bool is_within_bounds(const River& river) const { return !is_gone(river) || world_.gave_way(edited_concession); }
    static bool is_within_bounds(const CarvedTile& tile) { return tile.former <= Terrain::snow; }
    bool is_within_bounds(const Feature& feature) const { return within(feature.area, 0, world_.extent.area()); }

    static bool is_within_bounds(const TerrainType& type) {
        return within(type.cost, type.passable ? 1 : 0, max_single_cost) && within(type.road_cost, 1, max_single_cost);
    }

    static bool is_within_bounds(const ExtraCosts& costs) {
        return within(costs.trail, 0, max_single_cost) && within(costs.ford, 0, max_single_cost);
    }

    static bool is_within_bounds(const Spacing& spacing) {
        constexpr int widest = 32767;
        return within(spacing.capital, 0, widest) && within(spacing.castle, 0, widest) &&
               within(spacing.village, 0, widest);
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

Status check_feature_areas(const WorldData& world) {
    std::int64_t area = 0;
    for (const Feature& feature : world.features) area += feature.area;
    if (area <= std::int64_t{most_feature_overlap} * world.extent.area()) return {};
    return bad_input("the areas of the features add up to more than ", most_feature_overlap, " times the map");
}

/// The rest of an edit is checked only when it is made, as its ids may be of nations that have fallen since.
bool has_sound_texts(const Edit& edit) {
    return is_utf8(edit.name) && is_utf8(edit.kind) && is_utf8(edit.terrain) &&
           all_of(edit.properties, [](const Property& note) { return is_utf8(note.key) && is_utf8(note.value); });
}

}  // namespace

Status check_map_size(Extent size) {
    if (within(size.width, min_map_side, max_map_side) && within(size.height, min_map_side, max_map_side)) return {};
    return bad_input("the map is ", size.width, "x", size.height, ", but width and height must each be from ",
                     min_map_side, " to ", max_map_side);
}

Status check_references(const WorldData& world) {
    const int types = count_of(world.terrain_types);
    if (types < terrain_count)
        return bad_input("there must be ", terrain_count, " terrain types, and then the game's own");
    for (int id = 0; id < types; ++id) {
        if (world.terrain_types[id].base.has_value() == (id >= terrain_count)) continue;
        return bad_input("terrain_types[", id, "] ", id < terrain_count ? "is built in, and cannot have" : "needs",
                         " a base");
    }
    if (!all_of(world.recipe.edits, has_sound_texts))
        return bad_input("one of the recipe's edits has a text that is not UTF-8");
    if (world.nations.empty()) return bad_input("there must be at least one nation");
    Status status;
    const Ranges ranges(world);
    for_each_field(world, [&](std::string_view name, const auto& table) {
        if (status) status = ranges.check(name, table);
    });
    if (status) status = check_feature_areas(world);
    const auto is_mask = [](std::uint8_t mask) { return mask < 16; };
    const auto is_region = [regions = count_of(world.regions)](int id) { return id < regions || id == no_region; };
    if (status)
        status = check_layer("terrain", world.typed_terrain(),
                             [types](Terrain kind) { return static_cast<int>(kind) < types; });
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
