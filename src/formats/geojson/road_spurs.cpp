#include "formats/geojson/road_spurs.hpp"

#include <bit>
#include <map>

namespace realmgen {
namespace {

/// Link masks by tile number.
using SparseLinks = std::map<int, unsigned>;

/// Reads each link from one end alone, since an edited world's ends may disagree.
SparseLinks links_that_leave(const WorldData& world, const std::vector<bool>& routed) {
    const Extent extent = world.extent;
    SparseLinks links;
    for (int tile = 0; tile < extent.area(); ++tile) {
        if (world.road[tile] == 0) continue;
        for_each_side(extent, extent.point(tile), [&](Point next, int side) {
            const int other = extent.index(next);
            if (other < tile || (world.road[tile] & side_bit(side)) == 0 || (routed[tile] && routed[other])) return;
            links[tile] |= side_bit(side);
            links[other] |= side_bit(opposite_side(side));
        });
    }
    return links;
}

/// Removes the links that it follows.
Spur follow_spur(Extent extent, int tile, const std::vector<bool>& stops, SparseLinks& links) {
    Spur spur{{extent.point(tile)}};
    do {
        const int side = std::countr_zero(links[tile]);
        links[tile] ^= side_bit(side);
        tile = extent.index(spur.path.emplace_back(spur.path.back() + side_steps[side]));
        links[tile] ^= side_bit(opposite_side(side));
    } while (!stops[tile] && links[tile] != 0);
    return spur;
}

}  // namespace

std::vector<Spur> find_spurs(const WorldData& world) {
    const Extent extent = world.extent;
    std::vector<bool> stops(extent.area());
    for (const Route& route : world.routes) {
        for (const Point at : route.path) stops[extent.index(at)] = true;
    }
    SparseLinks links = links_that_leave(world, stops);
    for (const Site& site : world.sites) stops[extent.index(site.at)] = true;
    for (const Settlement& settlement : world.settlements) stops[extent.index(settlement.at)] = true;
    for (const auto& [tile, mask] : links) {
        if (std::popcount(mask) != 2) stops[tile] = true;
    }
    std::vector<Spur> spurs;
    // What the first pass leaves are closed loops.
    for (const bool anywhere : {false, true}) {
        for (const auto& [tile, mask] : links) {
            while (mask != 0 && (anywhere || stops[tile])) spurs.push_back(follow_spur(extent, tile, stops, links));
        }
    }
    return spurs;
}

}  // namespace realmgen
