#include "render/shown.hpp"

#include <bit>

#include "base/errors.hpp"
#include "base/lists.hpp"

namespace realmgen {
namespace {

void recolor_in_turn(auto& nations, const Style& style) {
    for (std::size_t id = 0; id < nations.size() && !style.nations.empty(); ++id)
        nations[id].color = style.nations[id % style.nations.size()];
}

/// For a world or its hexes, whose cells have `sides` neighbours. beside(cell, side) gives one.
void remove_sites_where(auto& map, int sides, auto beside, auto is_secret) {
    Layer<bool> is_wanted(map.road.extent());
    for (const Settlement& settlement : map.settlements) is_wanted[settlement.at] = true;
    for (const Site& site : map.sites) is_wanted[site.at] |= !is_secret(site);
    for (const Site& site : map.sites) {
        for (Point at = site.at; !is_wanted[at] && std::has_single_bit(map.road[at]);) {
            const int side = std::countr_zero(std::exchange(map.road[at], std::uint8_t{0}));
            map.road_kind[at] = RoadKind::none;
            at = beside(at, side);
            if (!map.road.extent().contains(at)) break;
            map.road[at] &= static_cast<std::uint8_t>(~(1 << (side + sides / 2) % sides));
        }
    }
    std::erase_if(map.sites, is_secret);
}

/// For each tile, the nearest that is known.
Layer<int> nearest_known(const Layer<bool>& known) {
    const Extent extent = known.extent();
    Layer<int> nearest(extent);
    nearest.fill(-1);
    std::vector<int> queue;
    for (int tile = 0; tile < extent.area(); ++tile) {
        if (known[tile]) queue.push_back(nearest[tile] = tile);
    }
    if (queue.empty()) queue.push_back(nearest[0] = 0);
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for_each_side(extent, extent.point(queue[next]), [&](Point at, int /*side*/) {
            if (nearest[at] >= 0) return;
            nearest[at] = nearest[queue[next]];
            queue.push_back(extent.index(at));
        });
    }
    return nearest;
}

/// Each stretch that is known becomes a river of its own, and the longest keeps the name.
std::vector<River> known_stretches(const std::vector<River>& rivers, const Layer<bool>& known) {
    std::vector<River> stretches;
    for (const River& river : rivers) {
        const int first = count_of(stretches);
        bool goes_on = false;
        for (const Point tile : river.path) {
            if (!std::exchange(goes_on, known[tile]) && goes_on) stretches.emplace_back();
            if (goes_on) stretches.back().path.push_back(tile);
        }
        const auto longest =
            std::max_element(stretches.begin() + first, stretches.end(),
                             [](const River& a, const River& b) { return a.path.size() < b.path.size(); });
        if (longest != stretches.end()) longest->name = river.name;
    }
    return stretches;
}

/// The unknown takes after the nearest land that is known, so no false coast shows at the edge of the fog.
void forget_unknown(WorldData& world, const Layer<bool>& known) {
    const Layer<int> nearest = nearest_known(known);
    for (int tile = 0; tile < world.extent.area(); ++tile) {
        if (known[tile]) continue;
        const auto guess = [&](auto& layer) { layer[tile] = layer[nearest[tile]]; };
        guess(world.terrain), guess(world.elevation), guess(world.moisture), guess(world.region);
        if (world.has_own_terrain()) guess(world.own_terrain);
        world.road[tile] = world.river[tile] = 0;
        world.road_kind[tile] = RoadKind::none;
    }
    world.rivers = known_stretches(world.rivers, known);
    for (Feature& feature : world.features) feature.area = known[feature.at] ? feature.area : 0;
    std::erase_if(world.sites, [&](const Site& site) { return !known[site.at]; });
}

void remove_armies_where(Moment& moment, auto is_secret) {
    for (int index = count_of(moment.armies) - 1; index >= 0; --index) {
        if (!is_secret(moment.armies[index])) continue;
        moment.armies.erase(moment.armies.begin() + index);
        moment.arms.erase(moment.arms.begin() + index);
    }
}

/// Of other armies, the party knows those that it sees now.
void forget_unseen(Moment& moment, ArmyId party, const Sight& sight, const Layer<bool>& known) {
    remove_armies_where(moment, [&](const Army& army) {
        const auto is_it = [&](const Sighting& seen) { return seen.army == army.id && seen.at == army.at; };
        const bool is_seen = sight.seen[known.extent().index(army.at)] != 0 && any_of(sight.armies, is_it);
        return army.id != party && !is_seen;
    });
    std::erase_if(moment.sieges, [&](Point seat) { return sight.seen[known.extent().index(seat)] == 0; });
}

Status limit_to_explored(Shown& shown, const Campaign* campaign, ArmyId party) {
    if (campaign == nullptr) return bad_input("only a campaign has a party that explores, and this is a world");
    const Result<Sight> sight = campaign->party_sight(party);
    if (!sight) return sight.error();
    shown.known = Layer<bool>(shown.world().extent);
    std::copy(sight->explored.begin(), sight->explored.end(), shown.known.data());
    forget_unknown(*shown.changed, shown.known);
    forget_unseen(*shown.moment, party, *sight, shown.known);
    return {};
}

/// They are made of the whole world, so that the players' hexes are the game master's.
Result<HexMap> select_hexes(const Shown& shown, const Campaign* campaign, const PictureOptions& options) {
    Result<HexMap> whole =
        campaign != nullptr ? make_hexes(*campaign, *options.hex) : make_hexes(shown.source, *options.hex);
    if (!whole || !alters_world(options)) return whole;
    hexes::HexData map(data_of(*whole));
    recolor_in_turn(map.nations, options.style());
    const auto is_unknown = [&](Point hex) { return shown.known.size() > 0 && !shown.known[map.tile[hex]]; };
    remove_sites_where(
        map, hexes::hex_sides, [&](Point hex, int side) { return map.grid.beside(hex, side); },
        [&](const Site& site) { return !options.overlays.sites || is_unknown(site.at); });
    return HexAccess::seal(std::move(map));
}

}  // namespace

bool alters_world(const PictureOptions& options) {
    return !options.overlays.sites || options.explored_by || !options.style().nations.empty();
}

void alter_world(WorldData& world, const PictureOptions& options) {
    recolor_in_turn(world.nations, options.style());
    if (options.overlays.sites) return;
    remove_sites_where(
        world, 4, [](Point tile, int side) { return tile + side_steps[side]; },
        [](const Site& /*site*/) { return true; });
}

void alter_moment(Moment& moment, const PictureOptions& options) {
    recolor(moment.realms, options.style());
    if (!options.overlays.sites) remove_armies_where(moment, [](const Army& army) { return army.bandits; });
}

void recolor(std::vector<Realm>& realms, const Style& style) { recolor_in_turn(realms, style); }

Result<Shown> select_shown(const World& world, const Campaign* campaign, const PictureOptions& options) {
    Shown shown{world};
    if (campaign != nullptr || alters_world(options)) alter_world(shown.changed.emplace(data_of(world)), options);
    if (campaign != nullptr) {
        alter_moment(shown.moment.emplace(*campaign), options);
        redraw_borders(*shown.changed, *shown.moment);
    }
    if (options.explored_by) {
        if (const Status limited = limit_to_explored(shown, campaign, *options.explored_by); !limited)
            return limited.error();
    }
    if (options.hex) {
        const Result<HexMap> hexes = select_hexes(shown, campaign, options);
        if (!hexes) return hexes.error();
        shown.hexes = *hexes;
    }
    return shown;
}

}  // namespace realmgen
