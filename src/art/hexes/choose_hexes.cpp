// Which tiles show each hex.
#include "art/hexes/hex_art.hpp"
#include "art/ice.hpp"
#include "art/tiles/choosers.hpp"

namespace realmgen {
namespace {

TileId& on(HexStack& stack, HexLayer layer) { return stack[static_cast<int>(layer)]; }

int sides_of(const hexes::HexData& map, Point hex, auto holds) {
    int sides = 0;
    map.grid.for_each_neighbour(hex, [&](Point next, int side) { sides |= holds(next) ? 1 << side : 0; });
    return sides;
}

void choose_border(const HexBlocks& blocks, int livery, int sides, HexStack& stack) {
    constexpr int masks = 1 << border_half_sides;
    if (sides % masks != 0) on(stack, HexLayer::borders) = blocks.borders.id(livery, sides % masks);
    if (sides >= masks) on(stack, HexLayer::borders_2) = blocks.borders.id(livery, masks + sides / masks);
}

class WorldHexChooser {
public:
    WorldHexChooser(const hexes::HexData& map, const WorldData& world) : map_(map), land_(world) {}

    HexStack stack_of(Point hex) const {
        HexStack stack{};
        const int own = map_.terrain[hex] - terrain_count;
        const std::uint32_t luck = roll(Dice::ground, hex);
        const bool is_own = own >= 0 && map_.type_at(hex).color;
        on(stack, HexLayer::ground) =
            is_own ? blocks_.grounds.id(own, 0, luck) : hex_grounds.id(ground_of(hex), 0, luck);
        if (!is_own) {
            on(stack, HexLayer::features) = feature_of(hex);
        } else if (!is_wet(hex)) {
            on(stack, HexLayer::features) = blocks_.features.id(own, 0, roll(Dice::stand, hex));
        }
        if (const int land = is_open_water(hex) ? dry_sides(hex) : 0; land != 0)
            on(stack, HexLayer::shore) = hex_shores.id(shore_of(hex), land);
        choose_ways(hex, stack);
        if (const std::optional<NationId> owner = map_.owner(hex)) {
            const auto is_abroad = [&](Point next) { return map_.owner(next).value_or(*owner) != *owner; };
            choose_border(blocks_, *owner % most_liveries, sides_of(map_, hex, is_abroad), stack);
        }
        return stack;
    }

    TileId town_of(const Settlement& place) const {
        const std::uint32_t luck = roll(Dice::town, place.at);
        if (is_ruin(place)) return hex_ruins.id(luck % hex_ruins.kinds, 0);
        const bool roams = map_.nations[place.nation].nomadic;
        Town town = luck % 2 == 0 ? Town::village : Town::hamlet;
        if (place.kind == SettlementKind::castle) town = Town::castle;
        if (roams) town = Town::camp;
        if (place.kind == SettlementKind::capital) town = roams ? Town::great_camp : Town::capital;
        return blocks_.towns.id(place.nation % most_liveries, static_cast<int>(town));
    }

private:
    Terrain looks_at(Point hex) const { return looks_of(map_.type_at(hex), map_.terrain[hex]); }
    bool is_open_water(Point hex) const { return is_water(looks_at(hex)); }
    bool is_wet(Point hex) const { return is_water(map_.base_at(hex)); }
    int dry_sides(Point hex) const {
        return sides_of(map_, hex, [&](Point next) { return !is_open_water(next); });
    }
    /// A hex that was changed to keep a guarantee may have no tile of its kind.
    bool has_own_tile(Point hex) const { return land_.terrain(map_.tile[hex]) == map_.base_at(hex); }

    Ground ground_of(Point hex) const {
        if (is_wet(hex) && dry_sides(hex) != 0) return Ground::shallows;
        const Ground ground = has_own_tile(hex) ? land_.ground(map_.tile[hex]) : base_art(map_.base_at(hex)).ground;
        return is_wet(hex) ? std::max(ground, Ground::shoal) : ground;
    }

    Shore shore_of(Point hex) const {
        const auto touches = [&](Terrain kind) {
            return map_.grid.any_neighbour(hex, [&](Point next) { return looks_at(next) == kind; });
        };
        if (touches(Terrain::snow)) return Shore::icy;
        if (touches(Terrain::mountain)) return Shore::rocky;
        return map_.base_at(hex) == Terrain::sea || touches(Terrain::desert) ? Shore::sandy : Shore::grassy;
    }

    TileId feature_of(Point hex) const {
        const std::uint32_t luck = roll(Dice::stand, hex);
        const auto chance = static_cast<int>((luck >> 8) % 100);
        const auto detail = [&](Detail kind, int percent) {
            return chance < percent ? hex_details.id(kind, 0, luck) : no_tile;
        };
        const auto stand = [&] {
            const Stand kind =
                has_own_tile(hex) ? stand_at(land_, map_.tile[hex]) : base_art(map_.base_at(hex)).stands[0];
            return hex_stands.id(kind, (map_.road[hex] | map_.river[hex]) != 0 ? open_stand : full_stand, luck);
        };
        switch (map_.base_at(hex)) {
            case Terrain::grassland:
                return detail(chance < 10 ? Detail::flowers : chance < 16 ? Detail::bush : Detail::tuft, 70);
            case Terrain::steppe: return detail(chance < 5 ? Detail::stones : Detail::dry_tuft, 75);
            case Terrain::swamp: return detail(chance < 50 ? Detail::pool : Detail::reeds, 100);
            case Terrain::desert: return chance < 20 ? detail(Detail::cactus, 100) : chance < 80 ? stand() : no_tile;
            case Terrain::snow: return chance < 65 ? detail(Detail::drift, 55) : stand();
            case Terrain::lake:
            case Terrain::sea: return dry_sides(hex) == 0 ? detail(Detail::wave, 22) : no_tile;
            default: return stand();
        }
    }

    void choose_ways(Point hex, HexStack& stack) const {
        constexpr int boat_spacing = 7;
        if (map_.river[hex] != 0)
            on(stack, HexLayer::rivers) = hex_way_tiles.id(
                kind_of(is_wet(hex) ? Way::stream_mouth : river_for(map_.river_width[hex], false)), map_.river[hex]);
        if (map_.road[hex] == 0) return;
        const RoadKind kind = map_.road_kind[hex];
        const Way road = is_wet(hex) ? (kind == RoadKind::ferry ? Way::ferry : Way::causeway)
                                     : (kind == RoadKind::trail ? Way::trail : Way::highway);
        on(stack, HexLayer::roads) = hex_way_tiles.id(kind_of(road), map_.road[hex]);
        if (road == Way::ferry && (hex.x + 3 * hex.y) % boat_spacing == 0)
            on(stack, HexLayer::towns) = hex_details.id(Detail::boat, 0);
    }

    const hexes::HexData& map_;
    Landscape land_;
    HexBlocks blocks_ = hex_blocks_of(map_);
};

void choose_world_hexes(const hexes::HexData& map, const WorldData& world, Layer<HexStack>& stacks) {
    const WorldHexChooser chooser(map, world);
    for_each_point(map.grid.size, [&](Point hex) { stacks[hex] = chooser.stack_of(hex); });
    for (const Site& site : map.sites) on(stacks[site.at], HexLayer::towns) = hex_sites.id(0, 0);
    for (const Settlement& place : map.settlements) {
        on(stacks[place.at], HexLayer::features) = no_tile;
        on(stacks[place.at], HexLayer::towns) = chooser.town_of(place);
    }
}

void choose_field_hexes(const hexes::HexData& map, const Battlefield& field, Layer<HexStack>& stacks) {
    // A field with less relief than this is not given all the shades.
    constexpr int least_relief = 600;
    const HexBlocks blocks = hex_blocks_of(map);
    const auto is_among = [&](Point hex, FieldTerrain first, FieldTerrain last) {
        return map.terrain[hex] >= static_cast<int>(first) && map.terrain[hex] <= static_cast<int>(last);
    };
    const auto [lowest, highest] = std::minmax_element(field.elevation.begin(), field.elevation.end());
    const int relief = std::max(*highest - *lowest + 1, least_relief);
    const int floor = (*lowest + *highest + 1 - relief) / 2;
    const auto feature_of = [&](Point hex) { return blocks.features.id(map.terrain[hex], 0, roll(Dice::stand, hex)); };
    for_each_point(map.grid.size, [&](Point hex) {
        HexStack& stack = stacks[hex];
        on(stack, HexLayer::ground) = blocks.grounds.id(
            map.terrain[hex], 0, std::min((map.elevation[hex] - floor) * hex_variants / relief, hex_variants - 1));
        if (is_among(hex, FieldTerrain::house, FieldTerrain::keep)) {
            on(stack, HexLayer::shore) =
                hex_eaves.id(0, sides_of(map, hex, [&](Point next) { return map.terrain[next] != map.terrain[hex]; }));
            return;
        }
        on(stack, HexLayer::features) = feature_of(hex);
        const auto is_wet = [&](Point at) { return is_among(at, FieldTerrain::shallows, FieldTerrain::ford); };
        const int land = sides_of(map, hex, [&](Point next) {
            return !is_wet(next) && !is_among(next, FieldTerrain::bridge, FieldTerrain::deck);
        });
        if (is_wet(hex) && land != 0) on(stack, HexLayer::shore) = hex_shores.id(Shore::sandy, land);
    });
    for (const Structure& built : field.structures) {
        const Point middle = map.grid.hex_over(built.corner + Point{built.width / 2, built.height / 2});
        on(stacks[middle], HexLayer::features) = feature_of(middle);
    }
    int livery = 0;
    for (const std::vector<Point>* zone : {&map.attackers, &map.defenders}) {
        Layer<bool> is_in(map.grid.size);
        for (const Point hex : *zone) is_in[hex] = true;
        for (const Point hex : *zone)
            choose_border(blocks, livery,
                          (hex_masks - 1) & ~sides_of(map, hex, [&](Point next) { return is_in[next]; }), stacks[hex]);
        ++livery;
    }
}

}  // namespace

HexArt::HexArt(const hexes::HexData& map, const Battlefield* field)
    : sheet(draw_hex_sheet(map, field)), stacks(map.grid.size) {
    if (field != nullptr) choose_field_hexes(map, *field, stacks);
    if (map.world) choose_world_hexes(map, data_of(*map.world), stacks);
}

bool is_shown(HexLayer layer, Overlays overlays) {
    if (layer == HexLayer::borders || layer == HexLayer::borders_2) return overlays.borders;
    return layer == HexLayer::rivers ? overlays.rivers : layer != HexLayer::roads || overlays.roads;
}

}  // namespace realmgen
