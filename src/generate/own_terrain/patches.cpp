#include "generate/own_terrain/patches.hpp"

#include <deque>
#include <vector>

#include "algo/components.hpp"
#include "world/movement.hpp"

namespace realmgen {
namespace {

Layer<bool> most_appealing(const Field& appeal, int wanted) {
    std::vector<int> counts(most_appeal + 1);
    for (const int value : appeal.values()) {
        if (value != no_appeal) ++counts[value];
    }
    int level = most_appeal;
    for (; level > 0 && counts[level] < wanted; --level) wanted -= counts[level];
    Layer<bool> chosen(appeal.extent());
    for (int tile = 0; tile < appeal.extent().area(); ++tile)
        chosen[tile] = appeal[tile] > level || (appeal[tile] == level && wanted-- > 0);
    return chosen;
}

std::vector<int> find_specks(const Layer<bool>& chosen) {
    constexpr int least_patch = 6;
    const Extent map = chosen.extent();
    const Components patches(
        map, [&](int y, std::span<std::uint8_t> row) { std::copy_n(chosen.row(y).begin(), map.width, row.begin()); });
    std::vector<int> specks;
    for (int y = 0; y < map.height; ++y) {
        for (const Components::Run& run : patches.runs(y)) {
            for (int x = run.begin; x < run.end && patches.area(run.component) < least_patch; ++x)
                specks.push_back(map.index({x, y}));
        }
    }
    return specks;
}

/// For each tile that could be walked to before, the side of the next step toward `hub`, plus one. These walks cross
/// as few chosen tiles as they can.
Layer<std::uint8_t> walks_to(const WorldData& world, Point hub, const Layer<bool>& chosen) {
    const Movement movement(world);
    Layer<std::uint8_t> onward(world.extent);
    onward[hub] = 1;
    for (std::deque<Point> waiting{hub}; !waiting.empty();) {
        const Point at = waiting.front();
        waiting.pop_front();
        for_each_side(world.extent, at, [&](Point next, int side) {
            if (onward[next] != 0 || movement.cost(next) == 0) return;
            onward[next] = static_cast<std::uint8_t>(opposite_side(side) + 1);
            chosen[next] && world.road[next] == 0 ? waiting.push_back(next) : waiting.push_front(next);
        });
    }
    return onward;
}

/// The chosen tiles that would cut a place off, with those beside them, so that no way is a mere slit.
std::vector<int> find_barriers(const WorldData& world, const Layer<bool>& chosen) {
    const Point hub = world.settlements.front().at;
    Layer<std::uint8_t> onward = walks_to(world, hub, chosen);
    std::vector<int> barriers;
    // Each step is forgotten once it is taken, so a later walk ends where it meets an earlier one.
    const auto walk_from = [&](Point at) {
        for (; at != hub && onward[at] != 0; at = at + side_steps[std::exchange(onward[at], 0) - 1]) {
            if (!chosen[at] || world.road[at] != 0) continue;
            for_each_within(world.extent, at, 1,
                            [&](Point near, int /*distance*/) { barriers.push_back(world.extent.index(near)); });
        }
    };
    for (const Settlement& settlement : world.settlements) walk_from(settlement.at);
    for (const Site& site : world.sites) walk_from(site.at);
    return barriers;
}

}  // namespace

Layer<bool> choose_patches(const WorldData& world, const TerrainType& type, Field appeal, int wanted) {
    constexpr int most_rounds = 4;
    // What one round gives up, the next makes good elsewhere.
    for (int round = 1;; ++round) {
        Layer<bool> chosen = most_appealing(appeal, wanted);
        bool gave_up = false;
        const auto give_up = [&](const std::vector<int>& tiles) {
            for (const int tile : tiles) {
                chosen[tile] = false;
                appeal[tile] = no_appeal;
                gave_up = true;
            }
        };
        if (!type.passable) give_up(find_barriers(world, chosen));
        // A whole pond may be smaller than a speck.
        if (type.base != Terrain::lake) give_up(find_specks(chosen));
        if (!gave_up || round == most_rounds) return chosen;
    }
}

}  // namespace realmgen
