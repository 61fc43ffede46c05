// The ground of the game's own terrain types. As for any ground, a corner is settled by the four tiles that meet there.
#include <tuple>

#include "art/tiles/choosers.hpp"

namespace realmgen {
namespace {

/// The rank of a tile that has no say: water for a type of land, and land for a type of water.
constexpr int no_say = -1;

Around<int> ranks_around(const Landscape& land, Point at, bool of_water) {
    Around<int> ranks{};
    for_each_point({3, 3}, [&](Point step) {
        const Point tile = at + step - Point{1, 1};
        ranks[step.y * 3 + step.x] = land.wet(tile) == of_water ? land.own_rank(tile) : no_say;
    });
    return ranks;
}

void lay_own_ground(const OwnTiles& tiles, const Around<int>& ranks, Point at, TileStack& stack) {
    std::array<int, 4> corners{};
    for (int corner = 0; corner < 4; ++corner) {
        const std::array<int, 4> four = meeting_at(ranks, corner);
        corners[corner] = four[2] == no_say ? four[3] : four[2];
    }
    const int highest = *std::max_element(corners.begin(), corners.end());
    const int centre = ranks[own_tile] == no_say ? highest : ranks[own_tile];
    // The shore hides such a corner, so it need not be an edge too.
    std::replace(corners.begin(), corners.end(), no_say, centre);
    for (int rank = 1; rank <= std::max(highest, centre); ++rank) {
        if (rank != centre && std::count(corners.begin(), corners.end(), rank) == 0) continue;
        const int shape =
            corners_where([&](int corner) { return corners[corner] >= rank; }) | (centre >= rank ? centre_bit : 0);
        if (shape != (all_corners | centre_bit)) {
            stack.pile(TileLayer::edges, TileLayer::edges_3, tiles[rank].edges.id(0, shape, roll(Dice::edge, at)));
            continue;
        }
        stack[TileLayer::ground] = tiles[rank].ground.id(0, 0, roll(Dice::ground, at));
        stack[TileLayer::edges] = stack[TileLayer::edges_2] = stack[TileLayer::edges_3] = no_tile;
    }
}

/// A shore tile has its water painted in, so it takes the type that most of the water around it has.
void choose_own_shore(const OwnTiles& tiles, const Around<int>& ranks, TileId& shore) {
    int most = 0;
    int winner = 0;
    for (const int rank : ranks) {
        const auto count = static_cast<int>(std::count(ranks.begin(), ranks.end(), rank));
        if (rank != no_say && count > most) std::tie(winner, most) = std::pair(rank, count);
    }
    if (winner == 0) return;
    const int index = shore - shore_tiles.first;
    shore = tiles[winner].shores.id(0, index / shore_tiles.variants % shore_tiles.shapes, index);
}

}  // namespace

void choose_own_ground(const Landscape& land, Point at, TileStack& stack) {
    const OwnTiles& tiles = land.own_tiles();
    TileId& shore = stack[TileLayer::shore];
    lay_own_ground(tiles, ranks_around(land, at, shore == no_tile && land.wet(at)), at, stack);
    if (shore != no_tile) choose_own_shore(tiles, ranks_around(land, at, true), shore);
}

}  // namespace realmgen
