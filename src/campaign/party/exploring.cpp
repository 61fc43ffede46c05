// Fog of war: the tiles that are in view, and those that ever were.
#include <algorithm>

#include "campaign/party/party.hpp"
#include "campaign/phases/phases.hpp"

namespace realmgen::war {
namespace {

constexpr int bit_in_patch(Point at) { return at.y % patch_side * patch_side + at.x % patch_side; }

/// It may be empty.
Area overlap(Area one, Area other) {
    const Point first{std::max(one.corner.x, other.corner.x), std::max(one.corner.y, other.corner.y)};
    return {first, std::min(one.corner.x + one.width, other.corner.x + other.width) - first.x,
            std::min(one.corner.y + one.height, other.corner.y + other.height) - first.y};
}

/// The part of `area` within `reach` of `eye` along both axes.
Area window_around(Point eye, int reach, Area area) {
    return overlap({eye - Point{reach, reach}, 2 * reach + 1, 2 * reach + 1}, area);
}

void for_each_tile_of(Area area, auto visit) {
    for (int y = area.corner.y; y < area.corner.y + area.height; ++y) {
        for (int x = area.corner.x; x < area.corner.x + area.width; ++x) visit(Point{x, y});
    }
}

class SightLayers {
public:
    SightLayers(const Sim& sim, Area area)
        : sim_(sim), area_(area), seen_(Extent{area.width, area.height}.area()), explored_(seen_) {}

    /// From high ground one sees up to twice the range.
    void look_from(Point eye, int range) {
        for_each_tile_of(window_around(eye, 2 * range, area_), [&](Point at) {
            if (is_in_view(sim_.world, eye, at, range)) seen_[index_of(at)] = explored_[index_of(at)] = 1;
        });
    }

    /// It must come first, since it overwrites.
    void recall(const std::vector<Patch>& patches) {
        const int across = patches_across(sim_.world.extent);
        for (const Patch& patch : patches) {
            const Point corner{patch.square % across * patch_side, patch.square / across * patch_side};
            const Area shown = overlap({corner, patch_side, patch_side}, area_);
            for (int row = 0; row < shown.height && shown.width > 0; ++row) {
                const Point first = shown.corner + Point{0, row};
                const std::uint64_t bits = patch.tiles >> bit_in_patch(first);
                std::uint8_t* tiles = &explored_[index_of(first)];
                for (int x = 0; x < shown.width; ++x) tiles[x] = bits >> x & 1;
            }
        }
    }

    void recall_land_of(NationId nation) {
        for_each_tile_of(area_, [&](Point at) {
            if (sim_.owner(at) == nation) explored_[index_of(at)] = 1;
        });
    }

    Sight finish(std::vector<Sighting> armies) {
        std::erase_if(armies, [&](const Sighting& seen) { return sim_.army(seen.army) == nullptr; });
        return {area_, std::move(seen_), std::move(explored_), std::move(armies)};
    }

private:
    int index_of(Point at) const { return Extent{area_.width, area_.height}.index(at - area_.corner); }

    const Sim& sim_;
    Area area_;
    std::vector<std::uint8_t> seen_;
    std::vector<std::uint8_t> explored_;
};

/// A nation knows where its own armies and its allies' are.
void note_friends(const Sim& sim, NationId nation, std::vector<Sighting>& known) {
    for (const ArmyState& army : sim.state.armies) {
        if (sim.friends(nation, army.nation)) note_sighting(sim, known, army);
    }
}

}  // namespace

void explore(const Sim& sim, std::vector<Patch>& explored, Point eye) {
    const int range = sim.rules.sight;
    const Extent map = sim.world.extent;
    auto patch = explored.end();
    for_each_tile_of(window_around(eye, 2 * range, {{}, map.width, map.height}), [&](Point at) {
        // The lie of the land shows even where cover or a ridge would hide an army.
        if (distance_squared(eye, at) > range * range && !is_in_view(sim.world, eye, at, range)) return;
        const int square = at.y / patch_side * patches_across(map) + at.x / patch_side;
        if (patch == explored.end() || patch->square != square) {
            patch = std::partition_point(explored.begin(), explored.end(),
                                         [square](Patch one) { return one.square < square; });
            if (patch == explored.end() || patch->square != square) patch = explored.insert(patch, {square});
        }
        patch->tiles |= std::uint64_t{1} << bit_in_patch(at);
    });
}

void look_around(const Sim& sim, const ArmyState& army, std::vector<Sighting>& known) {
    forget_old_sightings(sim, known);
    sim.roster.for_each_near(army.at, 2 * sim.rules.sight, Among::all, [&](int index) {
        const ArmyState& other = sim.state.armies[index];
        if (other.id != army.id && can_see(sim, army, other)) note_sighting(sim, known, other);
    });
}

Sight sight_of_party(const Sim& sim, const ArmyState& army, Area area) {
    SightLayers layers(sim, area);
    layers.recall(sim.party(army).explored);
    layers.look_from(army.at, sim.rules.sight);
    std::vector<Sighting> known = sim.party(army).sightings;
    if (army.nation != no_id) {
        learn_sightings(known, sim.realm(army.nation).sightings);
        note_friends(sim, army.nation, known);
    }
    look_around(sim, army, known);
    std::erase_if(known, [&](const Sighting& seen) { return seen.army == army.id; });
    return layers.finish(std::move(known));
}

Sight sight_of_nation(const Sim& sim, NationId nation, Area area) {
    SightLayers layers(sim, area);
    layers.recall(sim.realm(nation).explored);
    layers.recall_land_of(nation);
    for (SettlementId id = 0; id < count_of(sim.state.holdings); ++id) {
        const Settlement& place = sim.place(id);
        if (sim.holder(id) == nation && !is_ruin(place))
            layers.look_from(place.at, sim.rules.sight / (is_seat(place) ? 1 : 2));
    }
    std::vector<Sighting> known = sim.realm(nation).sightings;
    for (const ArmyState& army : sim.state.armies) {
        if (army.nation != nation) continue;
        layers.look_from(army.at, sim.rules.sight);
        look_around(sim, army, known);
    }
    note_friends(sim, nation, known);
    return layers.finish(std::move(known));
}

}  // namespace realmgen::war
