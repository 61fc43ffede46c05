// Ground, edges and shores. A corner is settled by the four tiles that meet there, so all four agree on it.
#include "art/tiles/choosers.hpp"
#include "base/lists.hpp"

namespace realmgen {
namespace {

using Corners = std::array<Ground, 4>;

constexpr bool is_wet(Ground ground) { return ground >= Ground::shallows; }

/// Lays the lowest ground whole, and each higher one over the corners that reach it.
void lay(const Corners& corners, Ground centre, Point at, TileStack& stack) {
    const Corners four = sorted_four(corners[0], corners[1], corners[2], corners[3]);
    const std::array<Ground, 5> order{std::min(centre, four[0]), std::clamp(centre, four[0], four[1]),
                                      std::clamp(centre, four[1], four[2]), std::clamp(centre, four[2], four[3]),
                                      std::max(centre, four[3])};
    stack[TileLayer::ground] = ground_tiles.id(order[0], 0, roll(Dice::ground, at));
    for (int next = 1; next < count_of(order); ++next) {
        const Ground ground = order[next];
        if (ground == order[next - 1]) continue;
        const int shape =
            corners_where([&](int corner) { return corners[corner] >= ground; }) | (centre >= ground ? centre_bit : 0);
        stack.pile(TileLayer::edges, TileLayer::edges_3, edge_tiles.id(ground, shape, roll(Dice::edge, at)));
    }
}

void lay_open_water(const Around<Ground>& around, Point at, TileStack& stack) {
    Corners corners{};
    for (int corner = 0; corner < 4; ++corner)
        corners[corner] = std::max(meeting_at(around, corner)[0], Ground::shallows);
    lay(corners, sorted_four(corners[0], corners[1], corners[2], corners[3])[1], at, stack);
}

/// Whether a strip of land one tile wide touches the corner. Flooding that corner would cut the strip.
bool holds_isthmus(const Landscape& land, Point at, int corner) {
    bool found = false;
    for_each_point({2, 2}, [&](Point step) {
        const Point tile = at + step + Point{corner % 2 - 1, corner / 2 - 1};
        const auto between_waters = [&](Point across) { return land.wet(tile + across) && land.wet(tile - across); };
        found = found || (!land.wet(tile) && (between_waters({1, 0}) || between_waters({0, 1})));
    });
    return found;
}

Shore shore_for(const Landscape& land, Point at, const Around<Ground>& around) {
    const auto count = [&](Ground least, Ground most) {
        return std::count_if(around.begin(), around.end(), [=](Ground one) { return one >= least && one <= most; });
    };
    if (count(Ground::old_snow, Ground::snow) > 0) return Shore::icy;
    if (count(Ground::dry_upland, Ground::upland) + count(Ground::scree, Ground::rock) > 0) return Shore::rocky;
    if (count(Ground::sand, Ground::pale_steppe) > 0) return Shore::sandy;
    return land.terrain(at) == Terrain::sea || land.sees(at, 1, Terrain::sea) ? Shore::sandy : Shore::grassy;
}

}  // namespace

void choose_ground(const Landscape& land, Point at, const Around<Ground>& around, TileStack& stack) {
    const Ground own = around[own_tile];
    if (all_of(around, [own](Ground one) { return one == own; })) {
        stack[TileLayer::ground] = ground_tiles.id(own, 0, roll(Dice::ground, at));
        return;
    }
    const Ground lowest = *std::min_element(around.begin(), around.end());
    if (is_wet(lowest)) return lay_open_water(around, at, stack);

    Corners corners{};
    int flooded = is_wet(own) ? centre_bit : 0;
    for (int corner = 0; corner < 4; ++corner) {
        const Corners four = meeting_at(around, corner);
        const auto dry =
            static_cast<int>(std::count_if(four.begin(), four.end(), [](Ground one) { return !is_wet(one); }));
        // The second highest, so that a ground needs two of the tiles. That turns a staircase into a diagonal.
        corners[corner] = dry == 0 ? lowest : four[std::max(dry - 2, 0)];
        if (dry < 2 || (dry == 2 && !holds_isthmus(land, at, corner))) flooded |= 1 << corner;
    }
    if (flooded == (all_corners | centre_bit)) return lay_open_water(around, at, stack);
    lay(corners, is_wet(own) ? *std::max_element(corners.begin(), corners.end()) : own, at, stack);
    if (flooded != 0)
        stack[TileLayer::shore] = shore_tiles.id(shore_for(land, at, around), flooded, roll(Dice::edge, at));
}

}  // namespace realmgen
