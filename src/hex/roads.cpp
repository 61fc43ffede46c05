// Roads from hex to hex. Every link that the tiles have is laid, and then what only comes of grazing a corner is taken
// up.
#include <bit>

#include "base/runs.hpp"
#include "hex/derivation.hpp"

namespace realmgen::hexes {
namespace {

class RoadTracer {
public:
    explicit RoadTracer(Derivation& job)
        : job_(job), road_(job.hexes.road), kinds_(job.hexes.road_kind), is_a_stop_(job.grid.size) {}

    void run() {
        lay_all();
        for (bool has_changed = true; has_changed;) {
            has_changed = false;
            for (const Point hex : paved_) has_changed = tidy(hex) || has_changed;
        }
        for (const Point hex : paved_) settle_kind(hex);
    }

private:
    bool has_link(Point hex, int side) const { return (road_[hex] & side_bit(side)) != 0; }
    int links_of(Point hex) const { return std::popcount(road_[hex]); }

    /// Under the classic rules, a settlement's own tile has links but no kind.
    RoadKind kind_at(Point tile) const {
        return job_.world.road_kind[tile] == RoadKind::none ? RoadKind::highway : job_.world.road_kind[tile];
    }

    void unlink(Point hex, int side) {
        road_[hex] ^= side_bit(side);
        road_[job_.grid.beside(hex, side)] ^= side_bit(facing_side(side));
    }

    void pave(Point hex, RoadKind kind) {
        if (kinds_[hex] == RoadKind::none) paved_.push_back(hex);
        // On land a ferry's lane is no better than a trail.
        kinds_[hex] = std::max(kinds_[hex], kind == RoadKind::ferry && job_.is_land(hex) ? RoadKind::trail : kind);
    }

    void lay(Point from, Point to, RoadKind kind) {
        for (const Point next : job_.cover.line(from, to)) {
            job_.hexes.link(road_, from, next);
            pave(from, kind);
            pave(from = next, kind);
        }
    }

    void lay_from(Point tile) {
        const std::uint8_t links = job_.world.road[tile];
        const Point hex = job_.cover.hex_over(tile);
        pave(hex, kind_at(tile));
        if (std::has_single_bit(links)) is_a_stop_[hex] = true;
        for_each_side(job_.world.extent, tile, [&](Point next, int side) {
            if ((links & side_bit(side)) != 0)
                lay(hex, job_.cover.hex_over(next), std::min(kind_at(tile), kind_at(next)));
        });
    }

    void lay_all() {
        const WorldData& world = job_.world;
        for (int y = 0; y < world.extent.height; ++y) {
            for_each_run(world.road.row(y), [&](int begin, int end, std::uint8_t links) {
                for (int x = begin; links != 0 && x < end; ++x) lay_from({x, y});
            });
        }
        for (const Landmark& landmark : job_.landmarks) {
            if (world.road[landmark.tile] != 0)
                lay(job_.cover.hex_over(landmark.tile), landmark.hex, kind_at(landmark.tile));
            is_a_stop_[landmark.hex] = true;
        }
    }

    /// Of three hexes that are all linked, the link of least worth is taken up. A road should not pass a place by.
    int worth_of_link(Point one, Point other) const {
        const auto worth = [&](Point hex) {
            return (job_.hold[hex] == Hold::landmark ? 8 : 0) + static_cast<int>(kinds_[hex] == RoadKind::highway) * 2 +
                   (links_of(hex) > 2 ? 3 : 0);
        };
        return worth(one) + worth(other);
    }

    /// True if it has changed anything. Each change leaves fewer links.
    bool tidy(Point hex) {
        if (links_of(hex) == 1 && !is_a_stop_[hex]) return unlink(hex, std::countr_zero(road_[hex])), true;
        for (int side = 0; side < hex_sides; ++side) {
            const int next_side = (side + 1) % hex_sides;
            if (!has_link(hex, side) || !has_link(hex, next_side)) continue;
            const Point one = job_.grid.beside(hex, side);
            const Point other = job_.grid.beside(hex, next_side);
            const int across = job_.grid.side_toward(one, other);
            if (links_of(hex) == 2 && !is_a_stop_[hex]) {
                unlink(hex, side);
                unlink(hex, next_side);
                job_.hexes.link(road_, one, other);
                return true;
            }
            if (!has_link(one, across)) continue;
            const int least = std::min({worth_of_link(hex, one), worth_of_link(hex, other), worth_of_link(one, other)});
            worth_of_link(one, other) == least ? unlink(one, across)
                                               : unlink(hex, worth_of_link(hex, one) == least ? side : next_side);
            return true;
        }
        return false;
    }

    void settle_kind(Point hex) {
        if (road_[hex] == 0) return void(kinds_[hex] = RoadKind::none);
        const WorldData& world = job_.world;
        const auto is_on_like_ground = [&](Point tile) {
            return world.road[tile] != 0 && job_.is_land_tile(tile) == job_.is_land(hex);
        };
        const std::optional<Point> tile = job_.cover.elect(hex, [&](Point at) {
            return Cover::Vote{0, is_on_like_ground(at) ? 1 : 0};
        });
        // The world's bridges stay bridges, but water that only the hexes have is crossed by boat.
        if (!job_.is_land(hex)) kinds_[hex] = tile ? kind_at(*tile) : RoadKind::ferry;
        // An army that fights there does so on the road.
        if (tile && job_.hold[hex] != Hold::landmark &&
            (!job_.is_land(hex) || world.typed_terrain()[*tile] == world.typed_terrain()[job_.hexes.tile[hex]]))
            job_.hexes.tile[hex] = *tile;
    }

    Derivation& job_;
    Layer<std::uint8_t>& road_;
    Layer<RoadKind>& kinds_;
    Layer<bool> is_a_stop_;  ///< A road may end there.
    std::vector<Point> paved_;
};

}  // namespace

void trace_roads(Derivation& job) { RoadTracer(job).run(); }

}  // namespace realmgen::hexes
