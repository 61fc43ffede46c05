#include "edit/tools/relief.hpp"

#include "edit/tools/wobble.hpp"

namespace realmgen::editing {
namespace {

/// Counts heights in steps of 64, which is quicker than sorting them.
class HeightCounts {
public:
    void add(int height) {
        ++counts_[height / step];
        ++total_;
    }

    bool has_enough() const { return total_ >= 4; }

    int percentile(int percent, int otherwise) const {
        if (!has_enough()) return otherwise;
        int index = 0;
        for (int left = total_ * percent / 100; left >= counts_[index]; ++index) left -= counts_[index];
        return index * step;
    }

private:
    static constexpr int step = 64;
    std::array<std::uint16_t, 65536 / step> counts_{};
    int total_ = 0;
};

}  // namespace

Relief::Relief(const WorldData& world) {
    constexpr int samples_a_side = 40;
    HeightCounts sea, land, hills, mountains;
    int rise = 0;
    int open_tiles = 0;
    for_each_point({samples_a_side, samples_a_side}, [&](Point sample) {
        const Point at{sample.x * (world.extent.width - 1) / samples_a_side,
                       sample.y * (world.extent.height - 1) / samples_a_side};
        const Terrain kind = world.terrain[at];
        const int height = world.elevation[at];
        if (kind == Terrain::lake) return;
        if (kind == Terrain::sea) return sea.add(height);
        land.add(height);
        if (kind == Terrain::mountain) return mountains.add(height);
        if (kind == Terrain::hills) return hills.add(height);
        rise += std::abs(height - world.elevation[at + Point{1, 0}]);
        ++open_tiles;
    });

    has_sea = sea.has_enough();
    has_hills = hills.has_enough();
    slope = std::clamp(rise / std::max(open_tiles, 1), 60, 1500);
    sea_level = std::clamp(land.percentile(1, sea.percentile(99, 0)) - 64, 64, 50'000);
    seabed = std::min(sea.percentile(30, sea_level / 2), sea_level - 64);
    mountain_line = std::clamp(mountains.percentile(10, land.percentile(95, 0) + 3000), sea_level + 3000, 58'000);
    hill_line =
        std::clamp(hills.percentile(15, (sea_level + mountain_line) / 2), sea_level + 1000, mountain_line - 1000);
    summit = std::clamp(mountains.percentile(99, mountain_line + 20'000), mountain_line + 6000, 65'000);
}

Terrain lowland_at(const Job& job, Point at) {
    const bool has_climate = job.settings.biome_method == BiomeMethod::climate;
    const int moisture = has_climate ? job.world.moisture[at] : 128;
    if (moisture < 94) return Terrain::steppe;
    const Wobble woods{job.random("woods").next32(), 14};
    return woods(at) + 6 * (moisture - 160) > 0 ? Terrain::forest : Terrain::grassland;
}

void reshape_land(Job& job, const Relief& relief, Point at, int height) {
    const Terrain kind = job.world.terrain[at];
    const int old = job.world.elevation[at];
    job.set_elevation(at, height);

    const bool is_high = kind == Terrain::mountain || kind == Terrain::hills;
    const auto rose_past = [&](int line) { return old < line && height >= line; };
    // Some mountains and hills stand below their line, and go once they have lost a good part of their height.
    const auto sank_past = [&](int line) { return height < std::min(line, old - (old - relief.sea_level) / 8); };
    if (job.is_occupied(at)) return;
    if (kind != Terrain::mountain && rose_past(relief.mountain_line)) {
        job.set_terrain(at, Terrain::mountain);
    } else if (!is_high && kind != Terrain::snow && relief.has_hills && rose_past(relief.hill_line)) {
        job.set_terrain(at, Terrain::hills);
    } else if (is_high && sank_past(relief.hill_line)) {
        job.set_terrain(at, lowland_at(job, at));
    } else if (kind == Terrain::mountain && sank_past(relief.mountain_line)) {
        job.set_terrain(at, relief.has_hills ? Terrain::hills : lowland_at(job, at));
    }
}

}  // namespace realmgen::editing
