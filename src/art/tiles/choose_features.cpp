// Woods, hills, mountains and small details. Large stands lie on a lattice and overlap; single ones fill the gaps.
#include "art/tiles/choosers.hpp"

namespace realmgen {
namespace {

bool is_clear(const WorldData& world, Point at) { return world.road[at] == 0 && world.river[at] == 0; }

/// The shore takes a part of the tile. Only to the north may things rise in front of it.
bool overhangs_water(const Landscape& land, Point at) {
    return land.wet(at + Point{-1, 0}) || land.wet(at + Point{1, 0}) || land.wet(at + Point{0, 1});
}

/// From 0 to 99.
int percent(Dice dice, Point at) { return static_cast<int>((roll(dice, at) >> 8) % 100); }

Stand wood_at(const Landscape& land, Point at) {
    constexpr int fir_height = 90;
    const int luck = percent(Dice::species, at);
    if (land.terrain(at) == Terrain::snow || land.sees(at, 2, Terrain::snow)) return Stand::snowy_firs;
    if (land.sees(at, 2, Terrain::desert) || land.sees(at, 3 + luck % 3, Terrain::desert)) return Stand::palms;
    const bool cold = land.sees(at, 4 + luck % 12, Terrain::snow) ||
                      (land.terrain(at) == Terrain::forest && land.height(at) + luck / 2 > fir_height);
    return cold ? Stand::firs : Stand::oaks;
}

Stand mountain_at(const Landscape& land, Point at) {
    constexpr int peak_height = 22;
    constexpr int snow_height = 58;
    const int height = land.height(at) + percent(Dice::species, at) / 8;
    if (height > snow_height || land.ground(at) == Ground::old_snow) return Stand::snowy_peaks;
    return height > peak_height ? Stand::peaks : Stand::crags;
}

/// The chance in percent that a large stand of `kind` takes its place on the lattice.
int odds_of_stand(const Landscape& land, Terrain kind, Point corner, int side) {
    if (side == largest_stand) return kind == Terrain::mountain ? land.height(corner + Point{1, 1}) * 3 : 0;
    switch (kind) {
        case Terrain::forest: return 100;
        // Lesser peaks thin out with height, so as not to hide the great ones.
        case Terrain::mountain: return std::max(120 - land.height(corner + Point{1, 1}), 62);
        case Terrain::hills: return 72;
        case Terrain::desert: return 56;
        case Terrain::snow: return 6 + land.height(corner + Point{1, 1}) / 3;
        default: return 0;
    }
}

/// Squares of two lie as on a chessboard, and squares of three as bricks in every other row.
bool on_lattice(Point corner, int side) {
    return side == 2 ? ((corner.x + corner.y) & 1) == 0 : (corner.y & 1) == 0 && (corner.x + corner.y) % 3 == 0;
}

/// Whether a large stand fills the square from `corner`. Its top row may rise in front of other land, unless it is a
/// wood.
bool has_stand(const Landscape& land, Point corner, int side) {
    const Terrain kind = land.terrain(corner + Point{1, 1});
    if (percent(Dice::stand, corner + Point{0, side}) >= odds_of_stand(land, kind, corner, side)) return false;
    for (int down = 0; down < side; ++down) {
        for (int across = 0; across < side; ++across) {
            const Point at = land.nearest(corner + Point{across, down});
            const bool may_differ = down == 0 && kind != Terrain::forest && !land.wet(at);
            if ((land.terrain(at) != kind && !may_differ) || !is_clear(land.world(), at)) return false;
            if (overhangs_water(land, at)) return false;
        }
    }
    return true;
}

void pile_feature(TileStack& stack, TileId id) { stack.pile(TileLayer::features, TileLayer::features_4, id); }

/// In the colour of the terrain type at `root`.
TileId stand_tile(const Landscape& land, Point root, Stand kind, int shape, std::uint32_t variant) {
    const int rank = land.own_rank(root);
    return rank == 0 ? stand_tiles.id(kind, shape, variant) : land.own_tiles()[rank].stand(kind, shape, variant);
}

/// Piles the parts of the large stands whose lowest row is `below` rows under the tile.
template <int below>
void pile_stands(const Landscape& land, const StandsAround& stands, TileStack& stack) {
    for (int side = std::max(2, below + 1); side <= largest_stand; ++side) {
        const int down = side - 1 - below;
        for (int across = side - 1; across >= 0; --across) {
            const TileId first = stands[stand_reach - down][stand_reach - across][side - 2];
            if (first != no_tile)
                pile_feature(stack,
                             static_cast<TileId>(first + (down * side + across) * land.own_tiles().stride_of(first)));
        }
    }
}

void pile_tree(const Landscape& land, Point at, bool lone, TileStack& stack) {
    const std::uint32_t luck = roll(Dice::edge, at);
    const std::uint32_t variant =
        lone ? luck % lone_variants : lone_variants + luck % (stand_tiles.variants - lone_variants);
    pile_feature(stack, stand_tile(land, at, wood_at(land, at), 0, variant));
}

/// Trees stray from the woods into meadows and snowfields.
bool has_stray_tree(const Landscape& land, Point at) {
    const int luck = percent(Dice::detail, at);
    if (land.terrain(at) == Terrain::snow) return luck < 3;
    return land.terrain(at) == Terrain::grassland &&
           (luck < 1 || (luck < 14 && land.sees(at, 1 + luck % 3, Terrain::forest)));
}

constexpr bool has_stands(Terrain kind) {
    return kind == Terrain::forest || kind == Terrain::mountain || kind == Terrain::hills || kind == Terrain::desert ||
           kind == Terrain::snow;
}

struct Odds {
    Terrain terrain;
    Detail detail;
    int percent;
};

constexpr std::array<Odds, 13> detail_odds{{
    {Terrain::sea, Detail::wave, 7},
    {Terrain::lake, Detail::wave, 7},
    {Terrain::grassland, Detail::tuft, 24},
    {Terrain::grassland, Detail::flowers, 4},
    {Terrain::grassland, Detail::bush, 3},
    {Terrain::steppe, Detail::dry_tuft, 24},
    {Terrain::steppe, Detail::stones, 1},
    {Terrain::steppe, Detail::bush, 1},
    {Terrain::desert, Detail::cactus, 8},
    {Terrain::swamp, Detail::reeds, 50},
    {Terrain::swamp, Detail::pool, 40},
    {Terrain::snow, Detail::drift, 26},
    {Terrain::hills, Detail::stones, 8},
}};

void choose_detail(const Landscape& land, Point at, TileStack& stack) {
    const Terrain kind = land.terrain(at);
    int luck = percent(Dice::town, at);
    for (const Odds& odds : detail_odds) {
        if (odds.terrain != kind) continue;
        luck -= odds.percent;
        if (luck >= 0) continue;
        const int rank = land.own_rank(at);
        const std::uint32_t variant = roll(Dice::detail, at);
        return pile_feature(stack, rank == 0 ? detail_tiles.id(odds.detail, 0, variant)
                                             : land.own_tiles()[rank].detail(odds.detail, variant));
    }
}

}  // namespace

Stand stand_at(const Landscape& land, Point at) {
    switch (land.terrain(at)) {
        case Terrain::forest: return wood_at(land, at);
        case Terrain::mountain: return mountain_at(land, at);
        case Terrain::hills: return land.ground(at) == Ground::upland ? Stand::hills : Stand::dry_hills;
        case Terrain::snow: return Stand::snowy_hills;
        default: return Stand::dunes;
    }
}

StandCorner stands_from(const Landscape& land, Point corner) {
    StandCorner firsts{};
    if (!has_stands(land.terrain(corner + Point{1, 1}))) return firsts;
    for (int side = 2; side <= largest_stand; ++side) {
        if (!on_lattice(corner, side) || !has_stand(land, corner, side)) continue;
        const Point root = corner + Point{1, 1};
        firsts[side - 2] = stand_tile(land, root, stand_at(land, root), first_part(side), roll(Dice::stand, corner));
    }
    return firsts;
}

void choose_features(const Landscape& land, Point at, const StandsAround& stands, TileStack& stack) {
    if (!is_clear(land.world(), at)) return;
    const Terrain kind = land.terrain(at);
    const bool on_shore = stack[TileLayer::shore] != no_tile;
    if (kind == Terrain::forest) pile_tree(land, at, on_shore && overhangs_water(land, at), stack);
    if (has_stands(kind)) pile_stands<0>(land, stands, stack);
    if (stack[TileLayer::features] == no_tile) {
        if (kind == Terrain::mountain || (kind == Terrain::hills && !on_shore && percent(Dice::detail, at) < 40)) {
            pile_feature(stack, stand_tile(land, at, stand_at(land, at), 0, roll(Dice::edge, at)));
        } else if (!on_shore && has_stray_tree(land, at)) {
            pile_tree(land, at, true, stack);
        } else if (!on_shore) {
            choose_detail(land, at, stack);
        }
    }
    if (is_water(kind) || !has_stands(land.terrain(at + Point{0, 1}))) return;
    pile_stands<1>(land, stands, stack);
    pile_stands<2>(land, stands, stack);
}

}  // namespace realmgen
