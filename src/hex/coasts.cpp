// Which hexes are land, and of which landmass. Two landmasses never touch, and one that is settled is in one piece.
#include <algorithm>
#include <map>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "hex/derivation.hpp"
#include "hex/seams.hpp"

namespace realmgen::hexes {
namespace {

bool is_foreign(const Derivation& job, Point hex, int own) { return job.is_land(hex) && job.landmass[hex] != own; }

bool has_land_of(const Derivation& job, Point hex, int own) {
    return job.cover.any_tile(hex,
                              [&](Point tile) { return job.is_land_tile(tile) && job.landmasses.at(tile) == own; });
}

/// Whether it can be land of that landmass without what is kept of another giving way.
bool has_room_for(const Derivation& job, Point hex, int own) {
    const auto bars = [&](Point at) { return is_foreign(job, at, own) && job.hold[at] != Hold::loose; };
    return !bars(hex) && !job.grid.any_neighbour(hex, bars) && (job.is_land(hex) || job.hold[hex] != Hold::landmark);
}

void keep_as_land(Derivation& job, Point hex, int own) {
    job.landmass[hex] = own;
    job.hold[hex] = std::max(job.hold[hex], Hold::kept);
    job.grid.for_each_neighbour(hex, [&](Point next, int /*side*/) {
        if (is_foreign(job, next, own)) job.landmass[next] = open_water;
    });
}

/// A river's lake may be smaller than a hex.
void keep_river_mouths(Derivation& job) {
    for (const River& river : job.world.rivers) {
        if (is_gone(river) || job.is_land_tile(river.path.back())) continue;
        const Point hex = job.cover.hex_over(river.path.back());
        if (!job.grid.any_neighbour(hex, [&](Point next) { return !job.is_land(next); }))
            job.landmass[hex] = open_water;
    }
}

/// Of two that touch, the hex with less land gives way.
void part_landmasses(Derivation& job) {
    const auto claim_of = [&](Point hex) {
        int tiles = 0;
        job.cover.for_each_tile(hex,
                                [&](Point tile) { tiles += job.landmasses.at(tile) == job.landmass[hex] ? 1 : 0; });
        // An islet that is no larger than a hex is not worth a dent in a coast.
        const bool is_islet = job.landmasses.area(job.landmass[hex]) <= job.grid.span * job.grid.span;
        return std::tuple(job.hold[hex], !is_islet, tiles);
    };
    for_each_near_a_seam(job.landmass, [&](Point hex) {
        job.grid.for_each_neighbour(hex, [&](Point next, int /*side*/) {
            if (job.is_land(hex) && is_foreign(job, next, job.landmass[hex]))
                job.landmass[claim_of(hex) < claim_of(next) ? hex : next] = open_water;
        });
    });
}

void keep_straits(Derivation& job) {
    open_necks(job, Neck::strait, [&](const std::vector<Point>& way) {
        if (any_of(way, [&](Point hex) { return job.is_land(hex) && job.hold[hex] != Hold::loose; })) return;
        for (const Point hex : way) {
            job.landmass[hex] = open_water;
            job.hold[hex] = std::max(job.hold[hex], Hold::kept);
        }
    });
}

int cost_of_keeping(const Derivation& job, Point hex, int own) {
    if (job.landmass[hex] == own) return HexSearch::free;
    if (!has_room_for(job, hex, own)) return 0;
    const int crowding = job.grid.any_neighbour(hex, [&](Point next) { return is_foreign(job, next, own); }) ? 10 : 0;
    return crowding + (has_land_of(job, hex, own) ? 20 : 150) + (job.hold[hex] == Hold::kept ? 200 : 0);
}

Misfit join_settled_land(Derivation& job) {
    std::map<std::pair<int, int>, std::vector<const Landmark*>>
        settled;  // The smallest first, since they have least room to spare.
    for (const Landmark& landmark : job.landmarks) {
        if (landmark.landmass != open_water)
            settled[{job.landmasses.area(landmark.landmass), landmark.landmass}].push_back(&landmark);
    }
    for (const auto& [key, members] : settled) {
        const int own = key.second;
        std::vector<Point> hexes;
        for (const Landmark* member : members) hexes.push_back(member->hex);
        const auto ways = job.search.join(hexes, [&](Point hex) { return cost_of_keeping(job, hex, own); });
        if (!ways)
            return concat("the land of ", *members.front()->name,
                          " cannot be kept both whole and apart from its neighbours");
        for (const Point hex : *ways) keep_as_land(job, hex, own);
    }
    return std::nullopt;
}

void keep_isthmuses(Derivation& job) {
    open_necks(job, Neck::isthmus, [&](const std::vector<Point>& way) {
        const int own = job.landmass[way.front()];
        const auto is_barred = [&](Point hex) {
            const auto is_other = [&](Point at) { return is_foreign(job, at, own); };
            return job.landmass[hex] != own &&
                   (job.hold[hex] != Hold::loose || is_other(hex) || job.grid.any_neighbour(hex, is_other));
        };
        if (any_of(way, is_barred)) return;
        for (const Point hex : way) keep_as_land(job, hex, own);
    });
}

}  // namespace

void vote_on_land(Derivation& job) {
    for_each_point(job.grid.size, [&](Point hex) {
        const auto is_wet = [&](Point tile) { return !job.is_land_tile(tile); };
        std::optional<Point> dry;
        bool has_water = false;
        job.cover.for_each_tile(hex, [&](Point tile) {
            has_water |= is_wet(tile);
            if (!dry && !is_wet(tile)) dry = tile;
        });
        if (!dry || !has_water) return void(job.landmass[hex] = dry ? job.landmasses.at(*dry) : open_water);
        const std::optional<Point> winner = job.cover.elect(hex, [&](Point tile) {
            // A road along a shore would otherwise run through the sea.
            return Cover::Vote{job.landmasses.at(tile),
                               !is_wet(tile) && job.world.road[tile] != 0 ? 1 + job.grid.span / 2 : 1};
        });
        job.landmass[hex] = job.landmasses.at(winner.value_or(Point{}));
    });
    keep_river_mouths(job);
}

Misfit place_landmarks(Derivation& job) {
    for (Landmark& landmark : job.landmarks) {
        const int own = landmark.landmass;
        const Point over = job.cover.hex_over(landmark.tile);
        std::optional<std::tuple<bool, bool, std::int64_t, int>> best;
        const auto consider = [&](Point hex, int side) {
            if (job.hold[hex] == Hold::landmark || (own != open_water && !has_room_for(job, hex, own))) return;
            const auto rank = std::tuple(side != landmark.nudge.value_or(-1), job.landmass[hex] != own,
                                         job.grid.gap(hex, landmark.tile), side);
            if (!best || rank < *best) best = rank, landmark.hex = hex;
        };
        consider(over, -1);
        job.grid.for_each_neighbour(over, consider);
        if (!best) return concat(*landmark.name, " has no room for a hex of its own");
        if (own != open_water) keep_as_land(job, landmark.hex, own);
        job.landmass[landmark.hex] = own;
        job.hold[landmark.hex] = Hold::landmark;
    }
    return std::nullopt;
}

Misfit mend_coasts(Derivation& job) {
    part_landmasses(job);
    keep_straits(job);
    Misfit misfit = join_settled_land(job);
    if (!misfit) keep_isthmuses(job);
    return misfit;
}

}  // namespace realmgen::hexes
