// Elevation from the designer's heightmap.
//
// An image has flats, and an 8-bit one has terraces, where no threshold can meet a share and water has no way to go. So
// the land is made on a copy roughened by less than one of the image's steps, and the image's own values are put back.
#include <algorithm>
#include <vector>

#include "algo/noise.hpp"
#include "generate/stages.hpp"

namespace realmgen {
namespace {

struct Taps {
    int first = 0;
    std::vector<int> weights;
    int total = 0;
};

/// A tent filter as wide as the larger of a sample and a tile. At the same size it copies exactly.
Taps taps_for(int tile, int tiles, int samples) {
    const std::int64_t reach = 2 * std::max(tiles, samples);
    const std::int64_t middle = std::int64_t{2 * tile + 1} * samples;
    Taps taps{static_cast<int>(std::max<std::int64_t>((middle - reach) / (2 * tiles), 0)), {}, 0};
    for (int sample = taps.first; sample < samples && std::int64_t{2 * sample + 1} * tiles < middle + reach; ++sample) {
        const std::int64_t nearness =
            std::max<std::int64_t>(reach - std::abs(std::int64_t{2 * sample + 1} * tiles - middle), 0);
        taps.total += taps.weights.emplace_back(static_cast<int>(nearness * 1024 / reach));
    }
    return taps;
}

int half_step_of(const std::vector<std::uint16_t>& samples) {
    constexpr int least = 24;
    constexpr int most = 1024;
    std::vector<std::uint8_t> used(65536);
    for (const std::uint16_t sample : samples) used[sample] = 1;
    int step = 2 * most;
    for (int value = 0, previous = -step; value < count_of(used); ++value) {
        if (used[value] == 0) continue;
        step = std::min(step, value - previous);
        previous = value;
    }
    return std::max(step / 2, least);
}

/// Calls visit(tile, exact, roughened) for every tile.
template <class Visit>
void for_each_height(const WorldDraft& draft, const Heightmap& image, Visit visit) {
    const auto [width, height] = draft.world.extent;
    const std::vector<std::uint16_t>& samples = *image.samples;
    const int reach = half_step_of(samples);
    const int sea_level = draft.settings.sea_level;
    NoiseField noise({.seed = draft.settings.seed_of(Seed::land), .cell_size = 14, .octaves = 3}, width);
    std::vector<Taps> columns(width);
    for (int x = 0; x < width; ++x) columns[x] = taps_for(x, width, image.width);
    std::vector<std::int64_t> blended(image.width);
    for (int y = 0; y < height; ++y) {
        const Taps rows = taps_for(y, height, image.height);
        std::fill(blended.begin(), blended.end(), 0);
        for (int tap = 0; tap < count_of(rows.weights); ++tap) {
            const std::uint16_t* row = &samples[static_cast<std::size_t>(rows.first + tap) * image.width];
            for (int x = 0; x < image.width; ++x) blended[x] += row[x] * rows.weights[tap];
        }
        const std::span<const std::uint16_t> bumps = noise.row(y);
        for (int x = 0; x < width; ++x) {
            const Taps& taps = columns[x];
            const std::int64_t total = std::int64_t{taps.total} * rows.total;
            std::int64_t sum = total / 2;
            for (int tap = 0; tap < count_of(taps.weights); ++tap) sum += blended[taps.first + tap] * taps.weights[tap];
            const auto exact = static_cast<int>(sum / total);
            const int rough = std::clamp(exact, reach, 65535 - reach) +
                              std::clamp((bumps[x] - noise_midpoint) * reach / 16000, -reach, reach);
            visit(Point{x, y}, static_cast<std::uint16_t>(exact),
                  static_cast<std::uint16_t>((rough < sea_level) == (exact < sea_level) ? rough : exact));
        }
    }
}

}  // namespace

void raise_own_land(WorldDraft& draft, const Heightmap& image) {
    for_each_height(draft, image,
                    [&](Point at, std::uint16_t /*exact*/, std::uint16_t rough) { draft.world.elevation[at] = rough; });
    draft.recorder.add(StepKind::elevation);
}

void restore_own_land(WorldDraft& draft, const Heightmap& image) {
    WorldData& world = draft.world;
    for_each_height(draft, image, [&](Point at, std::uint16_t exact, std::uint16_t rough) {
        if (world.elevation[at] == rough && world.river[at] == 0 && world.terrain[at] != Terrain::lake)
            world.elevation[at] = exact;
    });
}

}  // namespace realmgen
