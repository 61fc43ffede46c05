// Each piece of a region that the world has stays one piece of hexes.
#include <algorithm>
#include <map>

#include "base/runs.hpp"
#include "base/text.hpp"
#include "hex/derivation.hpp"
#include "hex/seams.hpp"

namespace realmgen::hexes {
namespace {

/// Two regions that touch and share a class count as one area here, which can only make a piece of each look joined to
/// another.
Components find_region_areas(const WorldData& world) {
    return {world.extent, [&](int y, std::span<std::uint8_t> classes) {
                for_each_run(world.region.row(y), [&](int begin, int end, int region) {
                    std::fill(classes.begin() + begin, classes.begin() + end, 1 + region % 255);
                });
                for_each_run(world.terrain.row(y), [&](int begin, int end, Terrain terrain) {
                    if (is_water(terrain)) std::fill(classes.begin() + begin, classes.begin() + end, 0);
                });
            }};
}

class RegionMender {
public:
    explicit RegionMender(Derivation& job)
        : job_(job), areas_(find_region_areas(job.world)), pieces_(job.grid.size), is_settled_(job.grid.size) {}

    Misfit run() {
        for_each_point(job_.grid.size, [&](Point hex) { vote(hex); });
        std::map<Piece, std::vector<const Landmark*>> lived_in;
        for (const Landmark& landmark : job_.landmarks) {
            if (landmark.landmass == open_water) continue;
            lived_in[pieces_[landmark.hex] = piece_of(landmark.tile)].push_back(&landmark);
            is_settled_[landmark.hex] = true;
        }
        if (Misfit misfit = join_all(lived_in)) return misfit;
        for (const auto& [piece, members] : lived_in) settle_from(members.front()->hex);
        settle_largest_parts(lived_in);
        absorb_strays();
        for_each_point(job_.grid.size, [&](Point hex) {
            if (job_.is_land(hex)) job_.hexes.region[hex] = static_cast<std::uint16_t>(pieces_[hex].region);
        });
        return std::nullopt;
    }

private:
    struct Piece {
        int area = -1;
        int region = no_region;

        friend bool operator==(Piece, Piece) = default;
        friend bool operator<(Piece one, Piece other) {
            return std::pair(one.area, one.region) < std::pair(other.area, other.region);
        }
    };

    Piece piece_of(Point tile) const { return {areas_.at(tile), job_.world.region[tile]}; }

    void vote(Point hex) {
        if (!job_.is_land(hex)) return void(pieces_[hex] = {});
        const Point own = job_.hexes.tile[hex];
        pieces_[hex] = piece_of(own);
        const auto is_other = [&](Point tile) {
            return job_.is_land_tile(tile) && job_.world.region[tile] != job_.world.region[own];
        };
        if (!job_.cover.any_tile(hex, is_other)) return;
        const std::optional<Point> winner = job_.cover.elect(hex, [&](Point tile) {
            return Cover::Vote{job_.world.region[tile], job_.landmasses.at(tile) == job_.landmass[hex] ? 1 : 0};
        });
        pieces_[hex] = piece_of(winner.value_or(own));
    }

    /// Its places are joined, if need be through a neighbour's land.
    bool join(Piece piece, const std::vector<const Landmark*>& members) {
        std::vector<Point> hexes;
        hexes.reserve(members.size());
        for (const Landmark* member : members) hexes.push_back(member->hex);
        const auto ways = job_.search.join(hexes, [&](Point hex) {
            if (pieces_[hex] == piece) return HexSearch::free;
            if (!job_.is_land(hex) || is_settled_[hex]) return 0;
            return job_.cover.any_tile(hex, [&](Point tile) { return piece_of(tile) == piece; }) ? 8 : 40;
        });
        for (const Point hex : ways.value_or(std::vector<Point>{})) pieces_[hex] = piece, is_settled_[hex] = true;
        return ways.has_value();
    }

    void mark_obstacles(Piece piece) {
        const auto has_it = [&](Point hex) {
            return job_.cover.any_tile(hex, [&](Point tile) { return piece_of(tile) == piece; });
        };
        for (Landmark& landmark : job_.landmarks)
            landmark.is_in_the_way = has_it(landmark.hex) || job_.grid.any_neighbour(landmark.hex, has_it);
    }

    /// The way of one piece may bar that of a later one, which then goes first in the next try.
    Misfit join_all(const std::map<Piece, std::vector<const Landmark*>>& lived_in) {
        constexpr int most_tries = 8;
        const Layer<Piece> voted(pieces_);
        const Layer<bool> landmarks(is_settled_);
        std::vector<Piece> order;
        order.reserve(lived_in.size());
        for (const auto& [piece, members] : lived_in) order.push_back(piece);
        for (int tries = 1;; ++tries) {
            const auto barred = std::find_if_not(order.begin(), order.end(),
                                                 [&](Piece piece) { return join(piece, lived_in.at(piece)); });
            if (barred == order.end()) return std::nullopt;
            if (barred == order.begin() || tries == most_tries) {
                mark_obstacles(*barred);
                return concat("the region around ", *lived_in.at(*barred).front()->name,
                              " cannot be kept in one piece");
            }
            std::rotate(order.begin(), barred, barred + 1);
            pieces_ = Layer<Piece>(voted);
            is_settled_ = Layer<bool>(landmarks);
        }
    }

    std::span<const Point> part_around(Point hex) {
        return job_.search.flood(hex, [&, piece = pieces_[hex]](Point at) { return pieces_[at] == piece; });
    }

    void settle_from(Point hex) {
        for (const Point at : part_around(hex)) is_settled_[at] = true;
    }

    /// Of the pieces that nobody lives in.
    void settle_largest_parts(const std::map<Piece, std::vector<const Landmark*>>& lived_in) {
        std::map<Piece, std::pair<int, Point>> largest;
        Layer<bool> is_seen(job_.grid.size);
        for_each_point(job_.grid.size, [&](Point hex) {
            if (!job_.is_land(hex) || is_settled_[hex] || is_seen[hex] || pieces_[hex].area < 0 ||
                lived_in.contains(pieces_[hex]))
                return;
            const std::span<const Point> part = part_around(hex);
            for (const Point at : part) is_seen[at] = true;
            if (std::pair<int, Point>& best = largest[pieces_[hex]]; count_of(part) > best.first)
                best = {count_of(part), hex};
        });
        for (const auto& [piece, best] : largest) settle_from(best.second);
    }

    /// What is left goes to the nearest settled piece. An islet that the hexes have made keeps its own.
    void absorb_strays() {
        std::vector<Point> front;
        const auto is_stray = [&](Point hex) { return job_.is_land(hex) && !is_settled_[hex]; };
        for_each_near_a_seam(is_settled_, [&](Point hex) {
            if (is_settled_[hex] && job_.grid.any_neighbour(hex, is_stray)) front.push_back(hex);
        });
        for (std::size_t next = 0; next < front.size(); ++next) {
            job_.grid.for_each_neighbour(front[next], [&, piece = pieces_[front[next]]](Point hex, int /*side*/) {
                if (!is_stray(hex)) return;
                pieces_[hex] = piece;
                is_settled_[hex] = true;
                front.push_back(hex);
            });
        }
    }

    Derivation& job_;
    Components areas_;
    Layer<Piece> pieces_;
    Layer<bool> is_settled_;  ///< Its region will not change again.
};

}  // namespace

Misfit mend_regions(Derivation& job) { return RegionMender(job).run(); }

}  // namespace realmgen::hexes
