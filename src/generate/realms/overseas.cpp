#include "generate/realms/overseas.hpp"

#include <algorithm>
#include <utility>

#include "algo/components.hpp"
#include "algo/front_march.hpp"
#include "base/integer_math.hpp"
#include "base/lists.hpp"
#include "generate/realms/effort.hpp"
#include "recipe/latitude.hpp"

namespace realmgen {
namespace {

constexpr int most_cells_a_side = 160;

}  // namespace

Waters::Waters(const WorldData& world, std::span<const int> starts)
    : cell_size_(square_root(world.extent.area()) / most_cells_a_side + 1),
      nearest_({divide_up(world.extent.width, cell_size_), divide_up(world.extent.height, cell_size_)}) {
    const Extent cells = nearest_.extent();
    for_each_point(cells, [&](Point cell) {
        const Point middle{cell.x * cell_size_ + cell_size_ / 2, cell.y * cell_size_ + cell_size_ / 2};
        nearest_[cell] = world.region[world.extent.clamp(middle)];
    });
    // The samples can miss a small island.
    for (const Region& region : world.regions) {
        const Point seat = world.settlements[region.seat].at;
        nearest_[Point{seat.x / cell_size_, seat.y / cell_size_}] = world.region[seat];
    }
    MarchGround ground(cells, plain_effort);
    std::vector<MarchSeed> coast;
    for_each_point(cells, [&](Point cell) {
        if (nearest_[cell] == no_region) ground[cell] = plain_effort;
    });
    for_each_point(cells, [&](Point cell) {
        const std::uint16_t region = nearest_[cell];
        if (region == no_region) return;
        bool coastal = false;
        for_each_side(cells, cell, [&](Point next, int /*side*/) { coastal = coastal || nearest_[next] == no_region; });
        if (coastal) coast.push_back({cell, region, starts[region] / cell_size_});
    });
    if (!coast.empty()) march_fronts(ground, std::move(coast), nearest_);
}

void annex_islands(WorldDraft& draft, const Waters& waters) {
    WorldData& world = draft.world;
    const Components islands(
        world.extent,
        [&world](int y, std::span<std::uint8_t> is_free) {
            const std::span<const Terrain> terrain = world.terrain.row(y);
            const std::span<const std::uint16_t> region = world.region.row(y);
            std::transform(terrain.begin(), terrain.end(), region.begin(), is_free.begin(),
                           [](Terrain kind, std::uint16_t id) { return kind != Terrain::sea && id == no_region; });
        },
        draft.workers);
    const auto nomads = find_if(world.nations, [](const Nation& nation) { return nation.nomadic; });
    const auto owner_of = [&](int island, Point middle) {
        const bool is_polar_land =
            is_polar_row(draft.settings, middle.y) && islands.area(island) > world.extent.area() / 100;
        if (is_polar_land && nomads != world.nations.end()) return static_cast<std::uint16_t>(nomads->capital);
        return waters.nearest_region(middle);
    };
    // An island goes by its middle tile in reading order.
    std::vector<std::uint16_t> owners(islands.count());
    std::vector<int> tiles_seen(islands.count());
    for (int y = 0; y < world.extent.height; ++y) {
        for (const auto [begin, end, island] : islands.runs(y)) {
            if (2 * tiles_seen[island] < islands.area(island)) {
                owners[island] = owner_of(island, {(begin + end) / 2, y});
            }
            tiles_seen[island] += end - begin;
        }
    }
    for (int y = 0; y < world.extent.height; ++y) {
        for (const auto [begin, end, island] : islands.runs(y)) {
            std::fill_n(&world.region[Point{begin, y}], end - begin, owners[island]);
        }
    }
}

}  // namespace realmgen
