#include "generate/land/shares.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "base/hash.hpp"
#include "base/integer_math.hpp"
#include "base/runs.hpp"

namespace realmgen {
namespace {

/// A sample of this many rows and columns puts a share within about half a point.
constexpr int sampled_lines = 128;

/// The scores of a sample of the map. Tiles that are not grassland score the most, so that no quantile counts them.
struct Sample {
    /// With the top bit flipped, as every vector unit compares signed numbers.
    std::vector<std::int16_t> scores;
    int tiles = 0;
    int grassland = 0;

    static std::int16_t to_signed(int score) { return static_cast<std::int16_t>(score + INT16_MIN); }

    int count_below(int score) const {
        const std::int16_t limit = to_signed(score);
        int count = 0;
        // Counting in 16 bits fills the vector lanes, so a block is as long as they can count.
        for (std::span<const std::int16_t> rest = scores; !rest.empty();) {
            const std::span<const std::int16_t> block = rest.first(std::min<std::size_t>(rest.size(), UINT16_MAX));
            std::uint16_t below = 0;
            for (const std::int16_t other : block) below = static_cast<std::uint16_t>(below + (other < limit ? 1 : 0));
            count += below;
            rest = rest.subspan(block.size());
        }
        return count;
    }

    /// The score with `count` of the grassland below it. Sixteen vectorised counts are quicker than one histogram.
    int quantile(int count) const {
        if (count <= 0) return 0;
        if (count >= grassland) return UINT16_MAX + 1;
        int score = 0;
        for (int bit = 1 << 15; bit > 0; bit /= 2) score += count_below(score + bit) <= count ? bit : 0;
        return score;
    }
};

Sample take_sample(const WorldData& world, const ScoreRows& scores) {
    const Extent extent = world.extent;
    const int stride = std::max(std::min(extent.width, extent.height) / sampled_lines, 1);
    // A designer's image can have stripes and terraces, of which a few rows say little.
    const int row_stride = world.recipe.heightmap ? 1 : stride;
    Sample sample{std::vector<std::int16_t>(extent.height / row_stride * divide_up(extent.width, stride))};
    int grassland = 0;
    int tiles = 0;
    for (int band = 0; band < extent.height / row_stride; ++band) {
        // Evenly spaced samples could fall in step with the noise's lattice.
        const int y = band * row_stride + static_cast<int>(hash_point(0, band, 0) % row_stride);
        const std::span<const std::uint16_t> row = scores(y);
        const std::span<const Terrain> kinds = world.terrain.row(y);
        for (auto x = static_cast<int>(hash_point(0, band, 1) % stride); x < extent.width; x += stride, ++tiles) {
            const int is_grassland = kinds[x] == Terrain::grassland ? 1 : 0;
            sample.scores[tiles] = Sample::to_signed(row[x] | ((is_grassland - 1) & UINT16_MAX));
            grassland += is_grassland;
        }
    }
    sample.scores.resize(tiles);
    sample.grassland = grassland;
    sample.tiles = tiles;
    return sample;
}

void paint_row(std::span<Terrain> kinds, const std::uint16_t* scores, std::uint16_t least, Terrain kind) {
    for (std::size_t x = 0; x < kinds.size(); ++x) {
        const Terrain painted = scores[x] >= least ? kind : Terrain::grassland;
        kinds[x] = kinds[x] == Terrain::grassland ? painted : kinds[x];
    }
}

}  // namespace

void paint_highest(WorldData& world, Terrain kind, int share, const ScoreRows& scores, const Workers& workers) {
    if (share == 0) return;
    const Sample sample = take_sample(world, scores);
    const int threshold = sample.quantile(sample.grassland - scale(sample.tiles, share, whole_map));
    const auto least = static_cast<std::uint16_t>(std::min<int>(threshold, UINT16_MAX));
    workers.for_each_band(world.extent, [&](Workers::Band band) {
        const ScoreRows own_scores = scores;  // NOLINT(performance-unnecessary-copy-initialization): it has state.
        for (int y = band.top; y < band.bottom; ++y) paint_row(world.terrain.row(y), own_scores(y).data(), least, kind);
    });
}

void concede_missed_shares(WorldData& world, const Settings& settings, int mountain_share) {
    if (std::min(world.extent.width, world.extent.height) < least_side_for_shares) return;
    int water = 0;
    int mountain = 0;
    for_each_run<Terrain>(world.terrain.values(), [&](int begin, int end, Terrain kind) {
        water += is_water(kind) ? end - begin : 0;
        mountain += kind == Terrain::mountain ? end - begin : 0;
    });
    const int area = world.extent.area();
    const auto misses = [&](int tiles, int wanted) { return std::abs(tiles - wanted) > scale(area, 2, 100) - 1; };
    if ((settings.water_goes_by_share() && misses(water, scale(area, settings.water_percent, 100))) ||
        misses(mountain, std::min(scale(area, mountain_share, whole_map), area - water))) {
        world.concessions.push_back(
            {"shares",
             "The heightmap is so flat that no coast or mountain line gives the shares that were asked for."});
    }
}

int level_that_covers(const WorldData& world, int tiles) {
    if (tiles <= 0) return 0;
    const Sample sample = take_sample(world, [&](int y) { return world.elevation.row(y); });
    return sample.quantile(scale(tiles, sample.tiles, world.extent.area()));
}

}  // namespace realmgen
