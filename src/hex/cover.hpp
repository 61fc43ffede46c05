// Which tiles each hex covers, and votes among them.
#pragma once

#include <optional>
#include <vector>

#include "base/layer.hpp"
#include "hex/hex_grid.hpp"

namespace realmgen::hexes {

class Cover {
public:
    explicit Cover(const HexOverlay& overlay);

    const HexOverlay& grid() const { return grid_; }
    Point hex_over(Point tile) const { return {hexes_[tile].x, hexes_[tile].y}; }

    /// One that is too small to hold the middle of any tile has the tile under its own middle.
    template <class Visit>
    void for_each_tile(Point hex, Visit visit) const {
        const Bounds bounds = bounds_[hex];
        if (bounds.east == 0) return visit(grid_.tile_under(hex));
        for (int y = bounds.north; y < bounds.south; ++y) {
            for (int x = bounds.west; x < bounds.east; ++x) {
                if (hex_over({x, y}) == hex) visit(Point{x, y});
            }
        }
    }

    template <class Holds>
    bool any_tile(Point hex, Holds holds) const {
        bool found = false;
        for_each_tile(hex, [&](Point tile) { found = found || holds(tile); });
        return found;
    }

    struct Vote {
        int choice = 0;
        int weight = 0;  ///< 0 abstains.
    };

    /// The choice with the most weight among vote_of(tile), and its tile that is nearest to the hex's middle. Nothing
    /// if all abstain.
    template <class VoteOf>
    std::optional<Point> elect(Point hex, VoteOf vote_of) const {
        tallies_.clear();
        const Point centre = grid_.centre_of(hex);
        for_each_tile(hex, [&](Point tile) {
            if (const Vote vote = vote_of(tile); vote.weight > 0) count(tile, HexOverlay::gap_from(centre, tile), vote);
        });
        const auto has_less = [](const Tally& one, const Tally& other) {
            return one.weight != other.weight ? one.weight < other.weight : one.gap > other.gap;
        };
        return tallies_.empty() ? std::nullopt
                                : std::optional(std::max_element(tallies_.begin(), tallies_.end(), has_less)->tile);
    }

    /// Hex by hex from one to the other, without the first.
    std::vector<Point> line(Point from, Point to) const;
    /// From neighbour to neighbour over a path of tiles, cutting the corners and loops that hexes can do without.
    std::vector<Point> hexes_along(std::span<const Point> tiles) const;

private:
    struct Small {
        std::int16_t x;
        std::int16_t y;
    };
    struct Bounds {
        std::int16_t west, north, east, south;  ///< The last two are one past.
    };
    struct Tally {
        int choice = 0;
        std::int64_t weight = 0;
        Point tile;
        std::int64_t gap = 0;
    };

    void count(Point tile, std::int64_t gap, Vote vote) const {
        for (Tally& tally : tallies_) {
            if (tally.choice != vote.choice) continue;
            tally.weight += vote.weight;
            if (gap < tally.gap) tally.tile = tile, tally.gap = gap;
            return;
        }
        tallies_.push_back({vote.choice, vote.weight, tile, gap});
    }

    HexOverlay grid_;
    Layer<Small> hexes_;
    Layer<Bounds> bounds_;
    mutable std::vector<Tally> tallies_;
};

}  // namespace realmgen::hexes
