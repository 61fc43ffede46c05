// Woods, hills, mountains and small details. Large stands lie on a lattice and overlap; single ones fill the gaps.
#include "render/tiles/choosers.hpp"

namespace realmgen {
namespace {

bool is_clear(const WorldData& world, Point at) { return world.road[at] == 0 && world.river[at] == 0; }

/// From 0 to 99.
int percent(Dice dice, Point at) { return static_cast<int>((roll(dice, at) >> 8) % 100); }

Stand wood_at(const Landscape& land, Point at) {
    constexpr int fir_height = 72;
    const int luck = percent(Dice::species, at);
    if (land.sees(at, 2, Terrain::snow)) return Stand::snowy_firs;
    if (land.sees(at, 2 + luck % 4, Terrain::desert)) return Stand::palms;
    const bool cold = land.sees(at, 4 + luck % 12, Terrain::snow) || land.height(at) + luck / 3 > fir_height;
    return cold ? Stand::firs : Stand::oaks;
}

Stand mountain_at(const Landscape& land, Point at) {
    constexpr int peak_height = 22;
    constexpr int snow_height = 66;
    const int height = land.height(at) + percent(Dice::species, at) / 8;
    if (height > snow_height || land.sees(at, 2, Terrain::snow)) return Stand::snowy_peaks;
    return height > peak_height ? Stand::peaks : Stand::crags;
}

Stand stand_at(const Landscape& land, Point at) {
    switch (land.terrain(at)) {
        case Terrain::forest: return wood_at(land, at);
        case Terrain::mountain: return mountain_at(land, at);
        case Terrain::hills: return Stand::hills;
        default: return Stand::dunes;
    }
}

/// Whether the square from `corner` is wanted there, and lies wholly on clear tiles of `kind`.
bool has_stand(const Landscape& land, Terrain kind, Point corner, int side) {
    const int luck = percent(Dice::stand, corner + Point{0, side});
    if (side == largest_stand) {
        // Every other row, in a brick pattern.
        if ((corner.y & 1) != 0 || (corner.x + corner.y + 6) % 3 != 0) return false;
        if (kind != Terrain::mountain || land.height(corner + Point{1, 1}) < 18 + luck * 2 / 3) return false;
    } else if (((corner.x + corner.y) & 1) != 0 || luck >= (kind == Terrain::desert  ? 30
                                                            : kind == Terrain::hills ? 66
                                                                                     : 100)) {
        return false;
    }
    for (int part = 0; part < side * side; ++part) {
        const Point at = land.world().extent.clamp(corner + Point{part % side, part / side});
        if (land.terrain(at) != kind || !is_clear(land.world(), at)) return false;
    }
    return true;
}

void pile_feature(TileStack& stack, TileId id) { stack.pile(TileLayer::features, TileLayer::features_3, id); }

/// Piles the parts of the large stands whose lowest row is `foot_row`.
void pile_stands(const Landscape& land, Point at, int foot_row, TileStack& stack) {
    const Terrain kind = land.terrain(at);
    for (int side = 2; side <= (kind == Terrain::mountain ? largest_stand : 2); ++side) {
        const int top = foot_row - side + 1;
        for (int left = at.x - side + 1; left <= at.x && top <= at.y; ++left) {
            const Point corner{left, top};
            if (!has_stand(land, kind, corner, side)) continue;
            const int part = first_part(side) + (at.y - top) * side + at.x - left;
            pile_feature(stack, stand_tiles.id(stand_at(land, corner + Point{1, 1}), part, roll(Dice::stand, corner)));
        }
    }
}

void choose_stands(const Landscape& land, Point at, TileStack& stack) {
    const Terrain kind = land.terrain(at);
    pile_stands(land, at, at.y, stack);
    const bool wanted = kind != Terrain::desert && (kind != Terrain::hills || percent(Dice::detail, at) < 60);
    if (wanted && stack[TileLayer::features] == no_tile)
        pile_feature(stack, stand_tiles.id(stand_at(land, at), 0, roll(Dice::edge, at)));
    for (int below = 1; below < largest_stand; ++below) pile_stands(land, at, at.y + below, stack);
}

struct Odds {
    Terrain terrain;
    Detail detail;
    int percent;
};

constexpr std::array<Odds, 12> detail_odds{{
    {Terrain::sea, Detail::wave, 7},
    {Terrain::lake, Detail::wave, 7},
    {Terrain::grassland, Detail::tuft, 16},
    {Terrain::grassland, Detail::flowers, 3},
    {Terrain::grassland, Detail::bush, 3},
    {Terrain::steppe, Detail::dry_tuft, 24},
    {Terrain::steppe, Detail::stones, 1},
    {Terrain::desert, Detail::cactus, 8},
    {Terrain::swamp, Detail::reeds, 46},
    {Terrain::swamp, Detail::pool, 32},
    {Terrain::snow, Detail::drift, 26},
    {Terrain::hills, Detail::stones, 20},
}};

void choose_detail(Terrain kind, Point at, TileStack& stack) {
    int luck = percent(Dice::town, at);
    for (const Odds& odds : detail_odds) {
        if (odds.terrain != kind) continue;
        luck -= odds.percent;
        if (luck < 0) return pile_feature(stack, detail_tiles.id(odds.detail, 0, roll(Dice::detail, at)));
    }
}

}  // namespace

void choose_features(const Landscape& land, Point at, TileStack& stack) {
    if (!is_clear(land.world(), at)) return;
    const Terrain kind = land.terrain(at);
    if (kind == Terrain::forest || kind == Terrain::mountain || kind == Terrain::hills || kind == Terrain::desert)
        choose_stands(land, at, stack);
    if (stack[TileLayer::features] == no_tile && stack[TileLayer::shore] == no_tile) choose_detail(kind, at, stack);
}

}  // namespace realmgen
