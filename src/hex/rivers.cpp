// Rivers from hex to hex. Each stretch ends in water, in an earlier river or at the map's edge, so they form trees.
#include <algorithm>

#include "hex/derivation.hpp"

namespace realmgen::hexes {
namespace {

bool ends_a_river(const Derivation& job, Point hex) { return !job.is_land(hex) || job.hexes.river[hex] != 0; }

/// The coast or the river that it ran into may have moved a little.
void lead_to_an_end(Derivation& job, std::vector<Point>& stretch, bool leaves_the_map) {
    if (ends_a_river(job, stretch.back()) || (leaves_the_map && job.grid.size.on_edge(stretch.back()))) return;
    const int level = job.hexes.elevation[stretch.back()];
    const auto cost_of = [&](Point hex) { return 4 + std::clamp((job.hexes.elevation[hex] - level) / 200, 0, 60); };
    const auto is_an_end = [&](Point hex, int /*cost*/) {
        return ends_a_river(job, hex) || job.grid.size.on_edge(hex);
    };
    const Point end = job.search.spread(stretch.back(), cost_of, is_an_end).value_or(stretch.back());
    for (const Point hex : job.search.way_to(end)) {
        stretch.erase(std::find(stretch.begin(), stretch.end(), hex), stretch.end());
        stretch.push_back(hex);
    }
}

void lay_stretch(Derivation& job, std::span<const Point> stretch) {
    HexData& hexes = job.hexes;
    int width = 1;
    for (std::size_t at = 0; at < stretch.size(); ++at) {
        if (at > 0) hexes.link(hexes.river, stretch[at - 1], stretch[at]);
        // It never narrows on its way down.
        if (job.is_land(stretch[at]) && at + 1 < stretch.size())
            job.cover.for_each_tile(stretch[at],
                                    [&](Point tile) { width = std::max<int>(width, job.world.river_width[tile]); });
        hexes.river_width[stretch[at]] = std::max(hexes.river_width[stretch[at]], static_cast<std::uint8_t>(width));
    }
}

void trace_river(Derivation& job, const River& river) {
    const std::vector<Point> way = job.cover.hexes_along(river.path);
    const bool leaves_the_map = job.is_land_tile(river.path.back()) && job.world.extent.on_edge(river.path.back());
    // A river that grazes the sea or another river goes on as a new stretch.
    for (auto first = way.begin(); first != way.end();) {
        first = std::find_if_not(first, way.end(), [&](Point hex) { return ends_a_river(job, hex); });
        if (first == way.end()) break;
        std::vector<Point> stretch;
        const bool leaves_a_lake = first != way.begin() && job.hexes.base_at(first[-1]) == Terrain::lake;
        const bool is_whole = first == way.begin();
        if (leaves_a_lake) stretch.push_back(first[-1]);
        int length = 0;
        for (; first != way.end() && (length == 0 || !ends_a_river(job, stretch.back())); ++first, ++length) {
            stretch.erase(std::find(stretch.begin() + (leaves_a_lake ? 1 : 0), stretch.end(), *first), stretch.end());
            stretch.push_back(*first);
        }
        lead_to_an_end(job, stretch, leaves_the_map);
        // A scrap between two ends would be no river.
        const bool is_a_loop = stretch.front() == stretch.back();
        if (!is_a_loop && (length > 2 || is_whole || leaves_a_lake)) lay_stretch(job, stretch);
    }
}

}  // namespace

void trace_rivers(Derivation& job) {
    for (const River& river : job.world.rivers) {
        if (!is_gone(river)) trace_river(job, river);
    }
}

}  // namespace realmgen::hexes
