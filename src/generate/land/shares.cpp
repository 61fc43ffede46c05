#include "generate/land/shares.hpp"

#include <algorithm>
#include <vector>

#include "base/integer_math.hpp"

namespace realmgen {
namespace {

/// A sample of this many rows and columns puts a share within about half a point.
constexpr int sampled_lines = 192;
constexpr int bin_bits = 4;

/// The least score that gets painted.
int find_threshold(const Layer<Terrain>& terrain, int percent, const ScoreRows& scores) {
    const Extent extent = terrain.extent();
    const int stride = std::max(std::min(extent.width, extent.height) / sampled_lines, 1);
    std::vector<int> histogram(65536 >> bin_bits);
    int samples = 0;
    for (int band = 0; band < extent.height / stride; ++band) {
        // Evenly spaced samples could fall in step with the noise's lattice.
        const int y = band * stride + static_cast<int>(hash_point(0, band, 0) % stride);
        const std::span<const std::uint16_t> row = scores(y);
        const std::span<const Terrain> kinds = terrain.row(y);
        for (auto x = static_cast<int>(hash_point(0, band, 1) % stride); x < extent.width; x += stride, ++samples) {
            histogram[row[x] >> bin_bits] += kinds[x] == Terrain::grassland ? 1 : 0;
        }
    }
    int wanted = scale(samples, percent, 100);
    int bin = count_of(histogram);
    while (bin > 0 && wanted > histogram[bin - 1] / 2) wanted -= histogram[--bin];
    return bin << bin_bits;
}

}  // namespace

void paint_highest(WorldDraft& draft, Terrain kind, int percent, const ScoreRows& scores) {
    Layer<Terrain>& terrain = draft.world.terrain;
    const int threshold = find_threshold(terrain, percent, scores);
    if (threshold > UINT16_MAX) return;
    const auto least = static_cast<std::uint16_t>(threshold);
    for (int y = 0; y < terrain.extent().height; ++y) {
        const std::span<const std::uint16_t> row = scores(y);
        const std::span<Terrain> kinds = terrain.row(y);
        for (std::size_t x = 0; x < kinds.size(); ++x) {
            const Terrain painted = row[x] >= least ? kind : Terrain::grassland;
            kinds[x] = kinds[x] == Terrain::grassland ? painted : kinds[x];
        }
    }
    draft.recorder.add_terrain(terrain, kind);
}

}  // namespace realmgen
