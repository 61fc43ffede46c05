// Finds the straits, isthmuses and passes that a vote has closed. Floods start from all open hexes at once, over the
// open tiles in closed hexes. Where two meet, there is a way on the tiles between two open hexes.
#include <set>

#include "base/function_ref.hpp"
#include "hex/derivation.hpp"
#include "hex/seams.hpp"

namespace realmgen::hexes {
namespace {

class NeckSearch {
public:
    NeckSearch(Derivation& job, Neck kind) : job_(job), kind_(kind), sources_(job.grid.map), came_by_(job.grid.map) {}

    void run(FunctionRef<void(const std::vector<Point>&)> open) {
        const auto sow = [&](Point hex) { seed(hex); };
        kind_ == Neck::pass ? for_each_near_a_seam(job_.hexes.terrain, sow) : for_each_near_a_seam(job_.landmass, sow);
        // Shorter ways are met first.
        for (std::size_t next = 0; next < front_.size();) {
            const Point tile = front_[next++];
            for_each_side(job_.grid.map, tile, [&](Point other, int side) {
                if (is_open_tile(other)) reach(tile, other, side);
            });
        }
        for (const auto& [one, other] : meetings_) {
            const std::vector<Point> way = way_between(one, other);
            if (!has_way_round(way)) open(way);
        }
    }

private:
    bool is_open_tile(Point tile) const {
        return kind_ == Neck::pass ? job_.is_passable_tile(tile) : job_.is_land_tile(tile) == (kind_ == Neck::isthmus);
    }
    bool is_open(Point hex) const {
        return kind_ == Neck::pass ? job_.is_passable(hex) : job_.is_land(hex) == (kind_ == Neck::isthmus);
    }

    void seed(Point hex) {
        if (!is_open(hex) || !job_.grid.any_neighbour(hex, [&](Point next) { return !is_open(next); })) return;
        job_.cover.for_each_tile(hex, [&](Point tile) {
            if (!is_open_tile(tile) || job_.cover.hex_over(tile) != hex) return;
            sources_[tile] = 1 + job_.grid.size.index(hex);
            front_.push_back(tile);
        });
    }

    void reach(Point from, Point tile, int side) {
        if (sources_[tile] == 0) {
            if (is_open(job_.cover.hex_over(tile))) return;
            sources_[tile] = sources_[from];
            came_by_[tile] = static_cast<std::uint8_t>(1 + opposite_side(side));
            return front_.push_back(tile);
        }
        if (sources_[from] >= sources_[tile]) return;
        const Extent size = job_.grid.size;
        const bool are_apart = job_.grid.distance(size.point(sources_[from] - 1), size.point(sources_[tile] - 1)) > 1;
        if (are_apart && met_.insert({sources_[from], sources_[tile]}).second) meetings_.emplace_back(from, tile);
    }

    /// From one open hex to the other, with no needless turn.
    std::vector<Point> way_between(Point one, Point other) const {
        const auto back_from = [&](Point tile) {
            std::vector tiles{tile};
            while (came_by_[tiles.back()] != 0) tiles.push_back(tiles.back() + side_steps[came_by_[tiles.back()] - 1]);
            return tiles;
        };
        std::vector<Point> tiles = back_from(one);
        std::reverse(tiles.begin(), tiles.end());
        for (const Point tile : back_from(other)) tiles.push_back(tile);
        return job_.cover.hexes_along(tiles);
    }

    bool has_way_round(const std::vector<Point>& way) {
        const int longest = 3 + 2 * count_of(way);
        const std::optional<Point> end = job_.search.spread(
            way.front(), [&](Point hex) { return is_open(hex) ? 1 : 0; },
            [&](Point hex, int steps) { return hex == way.back() || steps > longest; });
        return end == way.back();
    }

    Derivation& job_;
    Neck kind_;
    Layer<int> sources_;           ///< One more than the index of the hex that a tile was reached from.
    Layer<std::uint8_t> came_by_;  ///< One more than the side that leads back.
    std::vector<Point> front_;
    std::set<std::pair<int, int>> met_;
    std::vector<std::pair<Point, Point>> meetings_;
};

}  // namespace

void open_necks(Derivation& job, Neck kind, FunctionRef<void(const std::vector<Point>&)> open) {
    NeckSearch(job, kind).run(open);
}

}  // namespace realmgen::hexes
