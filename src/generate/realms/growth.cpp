#include "generate/realms/growth.hpp"

#include <algorithm>
#include <utility>

#include "algo/window_march.hpp"
#include "base/integer_math.hpp"
#include "base/runs.hpp"
#include "generate/realms/corridors.hpp"
#include "generate/realms/effort.hpp"

namespace realmgen {
namespace {

/// Opening one corridor moves borders, which can close another gap.
constexpr int corridor_rounds = 4;
/// In tiles: what the nomads' head start leaves between them and the nearest seat.
constexpr int home_ground = 16;
constexpr int corridor_width = 6;

Point seat_of(const WorldData& world, RegionId region) { return world.settlements[world.regions[region].seat].at; }

int distance_between(Point a, Point b) { return square_root(distance_squared(a, b)); }

/// How far a nation spreads before the others set out: 0 unless it is nomadic.
int head_start(const WorldData& world, NationId nation) {
    if (!world.nations[nation].nomadic) return 0;
    // With few castles about, more than this would take over a fair share of the land.
    int reach = square_root(world.extent.area() / count_of(world.nations)) / 2;
    for (RegionId other = 0; other < count_of(world.regions); ++other) {
        const int distance = distance_between(seat_of(world, nation), seat_of(world, other));
        if (other != nation) reach = std::min(reach, std::max(distance - home_ground, distance * 3 / 5));
    }
    return reach;
}

std::vector<MarchSeed> seeds_of(const WorldData& world, const Starts& starts) {
    std::vector<MarchSeed> seeds;
    seeds.reserve(starts.size());
    for (RegionId id = 0; id < count_of(starts); ++id) {
        const Tether tether{seat_of(world, id), id < count_of(world.nations) ? head_start(world, id) : 0};
        seeds.push_back({seat_of(world, id), static_cast<std::uint16_t>(id), starts[id], tether});
    }
    return seeds;
}

/// An outpost on the nomads' land sets out just before they could come, so that a corridor is a belt and not a line.
/// It shares their tether, or it would overrun the seats around.
MarchSeed seed_of(const Outpost& outpost, const std::vector<MarchSeed>& seats) {
    MarchSeed seed{outpost.at, static_cast<std::uint16_t>(outpost.region), seats[outpost.region].start};
    const MarchSeed& holder = seats[outpost.taken_from];
    const int start = holder.start + swift_effort * (distance_between(holder.at, outpost.at) - corridor_width);
    if (holder.tether.radius == 0 || start >= seed.start) return seed;
    seed.start = start;
    seed.tether = holder.tether;
    return seed;
}

/// Adds a seed for a tile that no front reached, if a region beside it may go there: none comes ashore from a lake.
void seed_pocket(const WorldData& world, Point at, std::vector<MarchSeed>& seeds) {
    std::uint16_t region = no_region;
    for_each_side(world.extent, at, [&](Point next, int /*side*/) {
        if (is_water(world.terrain[at]) || !is_water(world.terrain[next]))
            region = std::min(region, world.region[next]);
    });
    if (region != no_region) seeds.push_back({at, region});
}

/// The regions around take what the windows left between them.
void fill_pockets(WorldDraft& draft, MarchGround& ground) {
    WorldData& world = draft.world;
    std::vector<std::vector<MarchSeed>> found(Workers::band_count(world.extent));
    draft.workers.for_each_band(world.extent, [&](Workers::Band band) {
        std::vector<std::uint8_t> open(world.extent.width);
        for (int y = band.top; y < band.bottom; ++y) {
            const std::span<const std::int8_t> codes = ground.row(y);
            std::transform(codes.begin(), codes.end(), open.begin(),
                           [](std::int8_t code) { return code > MarchGround::wall; });
            for_each_run<std::uint8_t>(open, [&](int begin, int end, int is_open) {
                for (int x = begin; is_open != 0 && x < end; ++x) seed_pocket(world, {x, y}, found[band.index]);
            });
        }
    });
    std::vector<MarchSeed> seeds;
    for (const std::vector<MarchSeed>& part : found) seeds.insert(seeds.end(), part.begin(), part.end());
    march_fronts(ground, std::move(seeds), world.region);
}

/// Leaves the sea, and the islands that have no seat, to no region.
void share_out_land(WorldDraft& draft, std::vector<MarchSeed> seeds, Layer<int>* times) {
    static_assert(no_region == unowned);
    Layer<std::uint16_t>& region = draft.world.region;
    draft.workers.for_each_band(region.extent(), [&](Workers::Band band) {
        std::fill_n(region.row(band.top).data(), (band.bottom - band.top) * region.extent().width, no_region);
    });
    MarchGround ground = survey_effort(draft);
    if (!suits_windows(region.extent(), count_of(seeds))) return march_fronts(ground, std::move(seeds), region, times);
    march_in_windows(ground, std::move(seeds), region, draft.workers, times);
    fill_pockets(draft, ground);
}

/// Shares out anew the land of the nomads and their neighbours, and no more.
void regrow_around_nomads(WorldDraft& draft, const Starts& starts, const Realms& realms,
                          const std::vector<Outpost>& outposts) {
    std::vector<bool> regrown = realms.around_nomads();
    std::vector<MarchSeed> seeds = seeds_of(draft.world, starts);
    for (const Outpost& outpost : outposts) {
        seeds.push_back(seed_of(outpost, seeds));
        regrown[outpost.region] = true;
    }
    std::erase_if(seeds, [&](const MarchSeed& seed) { return !regrown[seed.owner]; });
    MarchGround ground = survey_effort(draft, regrown);
    march_fronts(ground, std::move(seeds), draft.world.region);
}

std::vector<NationId> settled_nations(const WorldData& world) {
    std::vector<NationId> settled;
    for (NationId id = 0; id < count_of(world.nations); ++id) {
        if (!world.nations[id].nomadic) settled.push_back(id);
    }
    return settled;
}

}  // namespace

Starts first_starts(const WorldData& world) {
    Starts starts(world.regions.size());
    for (NationId id = 0; id < count_of(world.nations); ++id) {
        // Time to cross a plain and one river. Much more, and the tether would show as a circle.
        const int reach = head_start(world, id);
        starts[id] = -swift_effort * reach - std::min(plain_effort * reach, 500);
    }
    return starts;
}

Realms grow_regions(WorldDraft& draft, const Starts& starts, Layer<int>* times) {
    WorldData& world = draft.world;
    share_out_land(draft, seeds_of(world, starts), times);
    Starts sailings = starts;
    for (NationId id = 0; id < count_of(world.nations); ++id) {
        if (world.nations[id].nomadic) sailings[id] = 0;  // Their head start is for land alone.
    }
    const Waters waters(world, sailings);
    annex_islands(draft, waters);
    Realms realms{link_regions(world, waters, draft.workers), world.nations, settled_nations(world)};
    std::vector<Outpost> outposts;
    for (int round = 0; round < corridor_rounds && add_corridors(world, realms, outposts); ++round) {
        regrow_around_nomads(draft, starts, realms, outposts);
        realms.graph = link_regions(world, waters, draft.workers);
    }
    return realms;
}

}  // namespace realmgen
