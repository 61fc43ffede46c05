// The queries of a HexMap.
#include <map>

#include "base/errors.hpp"
#include "base/hash.hpp"
#include "hex/hex_data.hpp"
#include "hex/hex_search.hpp"

namespace realmgen {
namespace hexes {

HexData::HexData(HexOverlay over)
    : grid(over),
      terrain(over.size),
      elevation(over.size),
      road(over.size),
      road_kind(over.size),
      river(over.size),
      river_width(over.size),
      region(over.size),
      tile(over.size) {}

int HexData::cost(Point at) const {
    const TerrainType& type = type_at(at);
    if (road[at] != 0) return type.road_cost + (road_kind[at] == RoadKind::trail ? extra_costs.trail : 0);
    return type.passable ? type.cost + (river[at] != 0 ? extra_costs.ford : 0) : 0;
}

std::optional<NationId> HexData::owner(Point at) const {
    return region[at] == no_region ? std::nullopt : std::optional(settlements[regions[region[at]].seat].nation);
}

void HexData::link(Layer<std::uint8_t>& masks, Point one, Point other) const {
    const int side = grid.side_toward(one, other);
    masks[one] |= side_bit(side);
    masks[other] |= side_bit(facing_side(side));
}

namespace {

Status check_on_hexes(const HexData& data, std::initializer_list<Point> points) {
    for (const Point at : points) {
        if (!data.grid.size.contains(at))
            return bad_input(at, " is off the map, which is ", data.grid.size.width, "x", data.grid.size.height,
                             " hexes");
    }
    return {};
}

template <class Value, class Stored>
std::vector<Value> values_of(const Layer<Stored>& layer) {
    std::vector<Value> values(layer.size());
    std::transform(layer.data(), layer.data() + layer.size(), values.begin(),
                   [](Stored value) { return static_cast<Value>(value); });
    return values;
}

std::vector<Point> hexes_of(const auto& places) {
    std::vector<Point> points;
    points.reserve(places.size());
    for (const auto& place : places) points.push_back(place.at);
    return points;
}

}  // namespace
}  // namespace hexes

struct HexMap::Shared {
    hexes::HexData data;
    std::map<int, SettlementId> settlements{};  ///< By the index of the hex.
    std::map<int, SiteId> sites{};
    std::map<int, Point> places{};  ///< Their hexes, by the index of the tile.
};

HexMap::HexMap(std::shared_ptr<const Shared> shared) : shared_(std::move(shared)) {}

HexMap HexAccess::seal(hexes::HexData data) {
    const auto shared = std::make_shared<HexMap::Shared>(HexMap::Shared{std::move(data)});
    const hexes::HexData& kept = shared->data;
    const auto note = [&](const auto& places, std::map<int, int>& ids) {
        for (int id = 0; id < count_of(places); ++id) {
            ids.emplace(kept.grid.size.index(places[id].at), id);
            shared->places.emplace(kept.grid.map.index(kept.tile[places[id].at]), places[id].at);
        }
    };
    note(kept.settlements, shared->settlements);
    note(kept.sites, shared->sites);
    return HexMap(shared);
}

const hexes::HexData& HexAccess::data(const HexMap& map) { return map.shared_->data; }

Result<HexMap> make_hexes(const World& world, const HexOptions& options) {
    Result<hexes::HexData> data = hexes::derive_hexes(world, options);
    if (!data) return data.error();
    return HexAccess::seal(*std::move(data));
}

int HexMap::width() const { return shared_->data.grid.size.width; }
int HexMap::height() const { return shared_->data.grid.size.height; }
std::vector<TerrainType> HexMap::terrain_types() const { return shared_->data.terrain_types; }
std::vector<Point> HexMap::settlement_hexes() const { return hexes::hexes_of(shared_->data.settlements); }
std::vector<Point> HexMap::site_hexes() const { return hexes::hexes_of(shared_->data.sites); }
std::vector<Point> HexMap::attackers() const { return shared_->data.attackers; }
std::vector<Point> HexMap::defenders() const { return shared_->data.defenders; }

std::uint64_t HexMap::hash() const {
    const hexes::HexData& data = shared_->data;
    std::uint64_t hash = hash_combine(hash_combine(width(), height()), static_cast<std::uint64_t>(data.grid.top));
    const auto add = [&](const auto&... lists) {
        ((hash = hash_combine(hash, hash_bytes(std::as_bytes(std::span(lists))))), ...);
    };
    add(data.terrain.values(), data.elevation.values(), data.road.values(), data.road_kind.values(),
        data.river.values(), data.river_width.values(), data.region.values());
    add(settlement_hexes(), site_hexes(), data.attackers, data.defenders);
    for (const Settlement& place : data.settlements) hash = hash_combine(hash, place.nation);
    return hash;
}

HexLayers HexMap::layers() const {
    using hexes::values_of;
    const hexes::HexData& data = shared_->data;
    return {values_of<std::uint8_t>(data.terrain), values_of<std::uint16_t>(data.elevation),
            values_of<std::uint8_t>(data.road),    values_of<std::uint8_t>(data.road_kind),
            values_of<std::uint8_t>(data.river),   values_of<std::uint8_t>(data.river_width),
            values_of<std::uint16_t>(data.region)};
}

Result<Hex> HexMap::hex(Point at) const {
    const hexes::HexData& data = shared_->data;
    if (const Status on_map = hexes::check_on_hexes(data, {at}); !on_map) return on_map.error();
    const auto id_in = [&](const std::map<int, int>& ids) {
        const auto found = ids.find(data.grid.size.index(at));
        return found == ids.end() ? std::nullopt : std::optional(found->second);
    };
    return Hex{data.terrain[at],      data.elevation[at],
               data.road[at],         data.road_kind[at],
               data.river[at],        data.cost(at) != 0,
               data.cost(at),         data.region[at] == no_region ? std::nullopt : std::optional<int>(data.region[at]),
               data.owner(at),        id_in(shared_->settlements),
               id_in(shared_->sites), data.tile[at]};
}

Result<std::vector<Point>> HexMap::neighbors(Point at) const {
    if (const Status on_map = hexes::check_on_hexes(shared_->data, {at}); !on_map) return on_map.error();
    std::vector<Point> around;
    shared_->data.grid.for_each_neighbour(at, [&](Point next, int /*side*/) { around.push_back(next); });
    return around;
}

Result<int> HexMap::distance(Point from, Point to) const {
    if (const Status on_map = hexes::check_on_hexes(shared_->data, {from, to}); !on_map) return on_map.error();
    return shared_->data.grid.distance(from, to);
}

Result<Path> HexMap::find_path(Point from, Point to) const {
    const hexes::HexData& data = shared_->data;
    if (const Status on_map = hexes::check_on_hexes(data, {from, to}); !on_map) return on_map.error();
    for (const Point end : {from, to}) {
        if (data.cost(end) == 0)
            return impossible("the hex ", end, " is ", data.type_at(end).name, ", which cannot be walked");
    }
    hexes::HexSearch search(data.grid);
    int total = 0;
    const auto is_goal = [&](Point at, int cost) { return total = cost, at == to; };
    if (!search.spread(
            from, [&](Point at) { return data.cost(at); }, is_goal))
        return impossible("no way on foot leads from the hex ", from, " to ", to);
    return Path{search.way_to(to), total};
}

Result<Point> HexMap::hex_of_tile(Point tile) const {
    const hexes::HexData& data = shared_->data;
    const hexes::HexOverlay& grid = data.grid;
    if (!grid.map.contains(tile))
        return bad_input(tile, " is off the map, which is ", grid.map.width, "x", grid.map.height, " tiles");
    if (const auto place = shared_->places.find(grid.map.index(tile)); place != shared_->places.end())
        return place->second;
    const Point over = grid.hex_over(tile);
    if (data.cost(over) != 0 || !data.world || !data.world->tile(tile).value_or(Tile{}).walkable) return over;
    Point nearest = over;
    grid.for_each_neighbour(over, [&](Point next, int /*side*/) {
        if (data.cost(next) != 0 && (nearest == over || grid.gap(next, tile) < grid.gap(nearest, tile))) nearest = next;
    });
    return nearest;
}

}  // namespace realmgen
