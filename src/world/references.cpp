#include "world/references.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/lists.hpp"
#include "recipe/settings.hpp"
#include "world/any_value.hpp"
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
    bool hold(AnyValue value, const FieldInfo& field) const {
        using Kind = StoredType::Kind;
        switch (value.kind()) {
            case Kind::text: return is_utf8(value.text());
            case Kind::point: return world_.extent.contains(value.as<Point>());
            case Kind::number: return field.id_of == IdOf::nothing || is_an_id(static_cast<int>(value.number()), field);
            case Kind::optional:
            case Kind::list: return !first_unsound(value, field);
            case Kind::record:
                return is_within_bounds(value) &&
                       all_of(value.fields(), [&](const StoredField& inner) { return hold(value[inner], inner); });
            default: return true;
        }
    }

    Status check(AnyValue table, const FieldInfo& field) const {
        if (hold(table, field)) return {};
        const std::string row =
            table.kind() == StoredType::Kind::list ? concat("[", *first_unsound(table, field), "]") : "";
        return bad_input(field.name, row, " holds a value that is out of range");
    }

private:
    std::optional<std::size_t> first_unsound(AnyValue list, const FieldInfo& field) const {
        const bool is_path = list.is_path();
        for (std::size_t at = 0, count = list.count(); at < count; ++at) {
            if (!(is_path ? world_.extent.contains(list.as<std::vector<Point>>()[at]) : hold(list.item(at), field)))
                return at;
        }
        return std::nullopt;
    }

    bool is_an_id(int number, const FieldInfo& field) const {
        const auto is_in = [&](const auto& table) {
            return within(number, field.may_be_none ? -1 : 0, count_of(table) - 1);
        };
        if (field.id_of == IdOf::nation) return is_in(world_.nations);
        if (field.id_of == IdOf::settlement) return is_in(world_.settlements);
        return field.id_of != IdOf::region || is_in(world_.regions);
    }

    /// What a record needs beyond that.
    bool is_within_bounds(AnyValue record) const {
        if (record.is<Route>()) return !record.as<Route>().path.empty();
        if (record.is<River>()) return !is_gone(record.as<River>()) || world_.gave_way(edited_concession);
        if (record.is<CarvedTile>()) return record.as<CarvedTile>().former <= Terrain::snow;
        if (record.is<Feature>()) return within(record.as<Feature>().area, 0, world_.extent.area());
        if (record.is<TerrainType>()) return is_sound(record.as<TerrainType>());
        if (record.is<ExtraCosts>()) return is_sound(record.as<ExtraCosts>());
        return !record.is<Spacing>() || is_sound(record.as<Spacing>());
    }

    static bool is_sound(const TerrainType& type) {
        return within(type.cost, type.passable ? 1 : 0, max_single_cost) && within(type.road_cost, 1, max_single_cost);
    }

    static bool is_sound(const ExtraCosts& costs) {
        return within(costs.trail, 0, max_single_cost) && within(costs.ford, 0, max_single_cost);
    }

    static bool is_sound(const Spacing& spacing) {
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
    const AnyValue tables = world;
    for (const StoredField& field : tables.fields()) {
        if (status) status = ranges.check(tables[field], field);
    }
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
