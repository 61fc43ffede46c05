#include "edit/tools/ridges.hpp"

#include "algo/drainage.hpp"
#include "base/integer_math.hpp"

namespace realmgen::editing {
namespace {

int highest_in(const Layer<int>& heights) {
    return std::max(*std::max_element(heights.values().begin(), heights.values().end()), 1);
}

/// Two valleys reach their divide at different heights, and the cliff between them must slump.
void slump_cliffs(const Layer<int>& slopes, Layer<int>& heights) {
    const auto settle = [&](int cell) {
        if (slopes[cell] == 0) return;
        for_each_side(heights.extent(), heights.extent().point(cell), [&](Point next, int /*side*/) {
            heights[cell] = std::min(heights[cell], heights[next] + slopes[cell]);
        });
    };
    for (int cell = 0; cell < heights.extent().area(); ++cell) settle(cell);
    for (int cell = heights.extent().area() - 1; cell >= 0; --cell) settle(cell);
}

}  // namespace

std::vector<int> carve_ridges(const Job& job, const std::vector<Dab>& dabs, const std::vector<int>& uplift,
                              int radius) {
    Area window;
    for (const Dab& dab : dabs) window = widened(widened(window, dab.at - Point{1, 1}), dab.at + Point{1, 1});
    const Extent grid{window.width, window.height};

    Random random = job.random("ridges");
    const Wobble spurs{random.next32(), 4 + radius / 2, 70};
    const std::uint32_t seed = random.next32();
    Layer<int> slopes(grid);
    Layer<int> heights(grid);
    for (int index = 0; index < count_of(dabs); ++index) {
        const Point at = dabs[index].at;
        // The streams run down to the rivers and shores that are there already.
        if (job.world.river_width[at] > 1 || (is_water(job.world.terrain[at]) && dabs[index].depth <= 0)) continue;
        slopes[at - window.corner] = 16 + uplift[index];
        heights[at - window.corner] = std::max(1, 400 + 8 * uplift[index] + 2 * spurs(at));
    }

    const int hillside = 2 + radius / 6;
    for (int round = 0; round < 2; ++round) {
        const int top = highest_in(heights);
        Layer<std::uint16_t> levels(grid);
        for_each_point(grid, [&](Point cell) {
            if (slopes[cell] == 0) return;
            const Point at = cell + window.corner;
            const int jitter = static_cast<int>(hash_point(seed + round, at.x, at.y) >> 24) * 32 / (2 + radius / 4);
            levels[cell] = static_cast<std::uint16_t>(1 + scale(heights[cell], 60'000, top) + jitter);
        });

        const Drainage drainage = find_drainage(levels, EdgeOutlets::all, seed);
        Layer<int> flow(grid);
        flow.fill(1);
        drainage.accumulate(flow);
        for (const int cell : drainage.upstream_order) {
            const int steepness = square_root((std::int64_t{hillside} << 20) / (hillside + flow[cell] - 1));
            heights[cell] = heights[drainage.receiver[cell]] + slopes[cell] * steepness / whole;
        }
        slump_cliffs(slopes, heights);
    }

    const int top = highest_in(heights);
    std::vector<int> carved;
    carved.reserve(dabs.size());
    for (const Dab& dab : dabs) carved.push_back(scale(heights[dab.at - window.corner], whole, top));
    return carved;
}

}  // namespace realmgen::editing
