#include "generate/land/speckle.hpp"

#include <algorithm>
#include <map>
#include <vector>

#include "algo/components.hpp"
#include "base/lists.hpp"
#include "generate/land/shares.hpp"
#include "generate/landmasses.hpp"

namespace realmgen {
namespace {

constexpr int smallest_patch = 4;

/// The tiles of each component that is too small.
std::map<int, std::vector<Point>> find_specks(Extent extent, const Components& patches) {
    std::map<int, std::vector<Point>> specks;
    for (int y = 0; y < extent.height; ++y) {
        for (const Components::Run& run : patches.runs(y)) {
            if (patches.area(run.component) >= smallest_patch) continue;
            for (int x = run.begin; x < run.end; ++x) specks[run.component].push_back({x, y});
        }
    }
    return specks;
}

/// Keeps merging from moving the mountains' or the forests' share by more than a point, where the land is all slivers.
class ShareGuard {
public:
    explicit ShareGuard(Extent extent) : most_(share_leeway(extent)) {}

    bool allow(Terrain from, Terrain to, int tiles) {
        const auto change = [&](Terrain kind) { return (to == kind ? tiles : 0) - (from == kind ? tiles : 0); };
        const int mountain = mountain_ + change(Terrain::mountain);
        const int forest = forest_ + change(Terrain::forest);
        if (std::max(std::abs(mountain), std::abs(forest)) > most_) return false;
        mountain_ = mountain;
        forest_ = forest;
        return true;
    }

private:
    int most_;
    int mountain_ = 0;
    int forest_ = 0;
};

/// Of land of one terrain.
Components find_patches(const WorldData& world, const Workers& workers) {
    return {world.extent,
            [&](int y, std::span<std::uint8_t> row) {
                const Terrain* terrain = world.terrain.row(y).data();
                for (std::size_t x = 0; x < row.size(); ++x)
                    row[x] = static_cast<std::uint8_t>(is_water(terrain[x]) ? 0 : static_cast<int>(terrain[x]) + 1);
            },
            workers};
}

}  // namespace

void drown_islets(WorldData& world, const Workers& workers) {
    const Components islands = find_landmasses(world, workers);
    int leeway = share_leeway(world.extent) / 2;
    for (const auto& [island, tiles] : find_specks(world.extent, islands)) {
        std::vector<Point> shore;
        for (const Point at : tiles) {
            for_each_side(world.extent, at, [&](Point next, int /*side*/) {
                if (is_water(world.terrain[next])) shore.push_back(next);
            });
        }
        // An islet that parts two waters has to stay.
        const Point water = shore.front();
        const auto level = [&](Point at) { return world.terrain[at] == Terrain::lake ? world.elevation[at] : -1; };
        if (any_of(shore, [&](Point at) { return level(at) != level(water); })) continue;
        leeway -= count_of(tiles);
        if (leeway < 0) return;
        for (const Point at : tiles) {
            world.terrain[at] = world.terrain[water];
            if (world.terrain[water] == Terrain::lake) world.elevation[at] = world.elevation[water];
        }
    }
}

void merge_specks(WorldData& world, const Workers& workers) {
    const Components patches = find_patches(world, workers);
    // A speck that another has joined keeps its terrain, or the other would be left alone again.
    std::vector<bool> joined(patches.count());
    ShareGuard shares(world.extent);
    for (const auto& speck : find_specks(world.extent, patches)) {
        if (joined[speck.first]) continue;
        int largest = -1;
        Terrain kind = world.terrain[speck.second.front()];
        for (const Point at : speck.second) {
            for_each_side(world.extent, at, [&](Point next, int /*side*/) {
                const int patch = patches.at(next);
                if (patch < 0 || patch == speck.first || (largest >= 0 && patches.area(patch) <= patches.area(largest)))
                    return;
                largest = patch;
                kind = world.terrain[next];
            });
        }
        if (largest < 0 || !shares.allow(world.terrain[speck.second.front()], kind, count_of(speck.second))) continue;
        joined[largest] = true;
        for (const Point at : speck.second) world.terrain[at] = kind;
    }
}

}  // namespace realmgen
