#include "realmgen/battlefield.hpp"

#include <array>

#include "base/errors.hpp"
#include "battlefield/plot.hpp"
#include "recipe/settings.hpp"
#include "world/field_codec.hpp"
#include "world/ruins.hpp"

namespace realmgen {
namespace {

constexpr FieldTerrainType walkable(std::string_view name, int cost, int cover) { return {name, true, cost, cover}; }
constexpr FieldTerrainType solid(std::string_view name, int cover) { return {name, false, 0, cover}; }

// clang-format off
constexpr std::array field_type_table{
    walkable("grass", 10, 5), walkable("steppe", 10, 0), walkable("sand", 13, 0), walkable("dune", 20, 25), walkable("snow", 18, 0),
    walkable("marsh", 28, 55), walkable("scree", 16, 25),
    walkable("scrub", 15, 50), walkable("woods", 20, 90), walkable("rocks", 30, 80), solid("cliff", 100),
    walkable("shallows", 30, 0), solid("deep_water", 0), walkable("ford", 18, 0),
    walkable("road", 7, 0), walkable("bridge", 7, 10), walkable("deck", 10, 20),
    walkable("crops", 13, 25), walkable("yard", 9, 0), solid("house", 100), solid("tent", 60),
    solid("wall", 100), solid("tower", 100), solid("keep", 100), walkable("gate", 10, 60), solid("palisade", 80),
};
// clang-format on
static_assert(field_type_table.size() == static_cast<std::size_t>(FieldTerrain::palisade) + 1);

/// Armies come by road, or else make for the gate, or else come over land.
Side usual_approach(const field::Plot& plot) {
    const std::uint8_t road = plot.world.road[plot.tile];
    for (const Side side : {Side::south, Side::west, Side::east, Side::north}) {
        if ((road & side_bit(static_cast<int>(side))) != 0) return side;
    }
    for (const Structure& gate : plot.structures) {
        if (gate.kind != FieldTerrain::gate) continue;
        const Point way = gate.corner - plot.centre;
        return static_cast<Side>(side_toward({}, gate.width > gate.height ? Point{0, way.y} : Point{way.x, 0}));
    }
    return static_cast<Side>(field::open_side(plot, static_cast<int>(Side::south)));
}

void build_settlement(field::Plot& plot) {
    const std::optional<SettlementId> id = plot.handle.tile(plot.tile).value_or(Tile{}).settlement;
    if (!id) return;
    const Settlement& settlement = plot.world.settlements[*id];
    if (is_ruin(settlement)) return field::build_ruin(plot, was_seat(plot.world, *id));
    const bool nomadic = plot.world.nations[settlement.nation].nomadic;
    if (!is_seat(settlement)) return nomadic ? field::pitch_camp(plot) : field::build_village(plot);
    const bool capital = settlement.kind == SettlementKind::capital;
    if (capital && plot.edition.capitals_are_towns)
        return nomadic ? field::pitch_great_camp(plot) : field::build_town(plot);
    (nomadic ? field::build_stockade : field::build_castle)(plot, capital);
}

}  // namespace

field::Plot::Plot(const World& in_world, Point at, int cells)
    : handle(in_world),
      world(data_of(in_world)),
      edition(edition_numbered(world.recipe.edition)),
      seed(hash_text(world.recipe.seed)),
      tile(at),
      extent{cells, cells},
      span(cells - 1),
      centre{cells / 2, cells / 2},
      road_gap(extent),
      river_gap(extent),
      road(extent),
      river_width(extent),
      elevation(extent),
      terrain(extent),
      open_water(extent),
      zones(extent) {}

int field::open_side(const Plot& plot, int first) {
    for (int turn = 0; turn < 4; ++turn) {
        const int side = (first + turn) % 4;
        if (plot.handle.tile(plot.tile + side_steps[side]).value_or(Tile{}).walkable) return side;
    }
    return first;
}

std::span<const FieldTerrainType> field_terrain_types() { return field_type_table; }

const FieldTerrainType& Battlefield::type_at(Point cell) const {
    return field_type_table[static_cast<std::size_t>(terrain[cell.y * width + cell.x])];
}

std::uint64_t Battlefield::hash() const {
    Bytes bytes;
    FieldWriter writer(bytes);
    writer.write(Point{width, height});
    put_bytes(bytes, bytes_of(std::span(elevation)));
    put_bytes(bytes, bytes_of(std::span(terrain)));
    put_bytes(bytes, bytes_of(std::span(road)));
    put_bytes(bytes, river);
    for (const Structure& structure : structures) {
        writer.write(structure.kind);
        writer.write(structure.corner);
        writer.write(Point{structure.width, structure.height});
    }
    writer.write(attackers);
    writer.write(defenders);
    return hash_bytes(std::as_bytes(ByteView(bytes)));
}

Result<Battlefield> make_battlefield(const World& world, Point tile, const BattlefieldOptions& options) {
    const WorldData& data = data_of(world);
    if (!data.extent.contains(tile))
        return bad_input(tile, " is off the map, which is ", world.width(), "x", world.height(), " tiles");
    const TerrainType& type = data.type_at(tile);
    if (is_water(data.terrain[tile]) && data.road[tile] == 0 && !(type.base && type.passable)) {
        return impossible(tile, " is open ", type.name,
                          " with no ferry or bridge, so no battle can be fought there; choose another tile");
    }
    const Result<Settings> settings = resolve(data.recipe);
    if (!settings) return settings.error();
    const int size = options.size.value_or(settings->battlefield_size);
    if (size < min_field_side || size > max_field_side) {
        return bad_input("a battlefield's size cannot be ", size, "; use a number from ", min_field_side, " to ",
                         max_field_side);
    }
    if (options.from > Side::west) return bad_input("the attackers must come from the north, east, south or west");

    field::Plot plot(world, tile, size);
    field::trace_ways(plot);
    field::shape_ground(plot);
    if (data.road_kind[tile] == RoadKind::ferry) {
        field::moor_ships(plot);
    } else {
        build_settlement(plot);
        field::lay_fords(plot);
    }

    Battlefield field;
    field.width = field.height = size;
    field.tile = tile;
    field.biome = plot.ground_of(tile);
    if (type.base) field.ground_color = type.color;
    field.from = options.from.value_or(usual_approach(plot));
    field.engagement = options.ambush && plot.engagement == Engagement::open ? Engagement::ambush : plot.engagement;
    // A settlement's nation can differ from its tile's.
    const Tile place = world.tile(tile).value_or(Tile{});
    if (const std::optional<NationId> owner =
            place.settlement ? data.settlements[*place.settlement].nation : place.owner)
        field.livery = data.nations[*owner].color;
    field::deploy(plot, field);
    field.elevation.assign(plot.elevation.values().begin(), plot.elevation.values().end());
    field.road.reserve(plot.road.values().size());
    for (const std::uint8_t kind : plot.road.values()) field.road.push_back(static_cast<RoadKind>(kind));
    for (const int gap : plot.river_gap.values()) field.river.push_back(gap <= 0 ? 1 : 0);
    field.structures = std::move(plot.structures);
    return field;
}

}  // namespace realmgen
