// Land in balance between uplift and rivers. By the stream power law, a slope is then its uplift over the square root
// of the area that drains through it, so heights follow from one walk up the drainage tree (Tzathas and others,
// "Physically-based analytical erosion for fast terrain generation", 2024).
#include <algorithm>
#include <array>

#include "algo/drainage.hpp"
#include "base/integer_math.hpp"
#include "generate/land/plan.hpp"

namespace realmgen {
namespace {

constexpr int highest_peak = 59000;

int diagonal(int length) { return length * 181 >> 7; }

/// Sea cells are the outlets. The jitter, a part of the local slope, keeps streams on a hillside from running straight.
Drainage drain(const Outline& outline, const Field& heights, const Field& slopes, Random& random) {
    const int top = *std::max_element(heights.values().begin(), heights.values().end()) + 2048;
    const std::int64_t to_level = (std::int64_t{65000} << 16) / top;
    const std::uint32_t seed = random.next32();
    Layer<std::uint16_t> levels(heights.extent());
    for (int cell = 0; cell < heights.extent().area(); ++cell) {
        if (outline.land[cell] <= 0) continue;
        const int jitter = slopes[cell] * static_cast<int>(hash_point(seed, cell, 0) >> 24) >> 7;
        levels[cell] =
            static_cast<std::uint16_t>(std::clamp<std::int64_t>((heights[cell] + jitter) * to_level >> 16, 1, 65535));
    }
    return find_drainage(levels, EdgeOutlets::lowest, random.next32());
}

Field flow_of(const Drainage& drainage) {
    Field flow(drainage.receiver.extent());
    flow.fill(1);
    drainage.accumulate(flow);
    return flow;
}

void climb(const Drainage& drainage, const Field& flow, const Field& slopes, int hillside_area, Field& heights) {
    std::array<int, 4096> steepness{};
    for (int area = 0; area < count_of(steepness); ++area) {
        // The second factor lets a large river cut through a range, which would otherwise dam up a plateau.
        const int by_power_law = square_root((std::int64_t{hillside_area} << 20) / (hillside_area + area));
        steepness[area] = by_power_law * 150 * hillside_area / (150 * hillside_area + area);
    }
    const int width = heights.extent().width;
    heights.fill(0);
    for (const int cell : drainage.upstream_order) {
        const int below = drainage.receiver[cell];
        const int rise = slopes[cell] * steepness[std::min(flow[cell], count_of(steepness) - 1)] >> 10;
        const int apart = std::abs(cell - below);
        heights[cell] = heights[below] + 3 + (apart == 1 || apart == width ? rise : diagonal(rise));
    }
}

/// Neighbouring valleys reach their divide at different heights. This lets the cliffs between them slump.
void slump(const Field& slopes, Field& heights) {
    const auto [width, height] = heights.extent();
    for (const int way : {1, -1}) {
        for (int y = way > 0 ? 1 : height - 2; y >= 0 && y < height; y += way) {
            int* row = heights.row(y).data();
            const int* before = heights.row(y - way).data();
            const int* slope = slopes.row(y).data();
            for (int x = 0; x < width; ++x) {
                const int corner = std::min(before[std::max(x - 1, 0)], before[std::min(x + 1, width - 1)]);
                row[x] = std::min({row[x], before[x] + slope[x], corner + diagonal(slope[x])});
            }
            for (int x = way > 0 ? 1 : width - 2; x >= 0 && x < width; x += way)
                row[x] = std::min(row[x], row[x - way] + slope[x]);
        }
    }
}

/// Hollows along inland streams. The valleys in them drown, which gives lakes their arms.
void sink_basins(const Plan& plan, const Drainage& drainage, const Field& flow, Random& random, Field& heights) {
    const int stream = std::max(plan.feature * plan.feature / 80, 4);
    const auto shores = noise_layer(plan.extent, {random.next64(), std::max(plan.feature / 6, 4), 3, 60});
    Field depth(plan.extent);
    int area_left = scale(plan.extent.area(), plan.lake_percent, 100);
    for (int attempt = 0; attempt < plan.extent.area() / 4 && area_left > 0; ++attempt) {
        int cell = random.below(plan.extent.area());
        const int above_sea = heights[cell] - planned_sea_level;
        if (flow[cell] < stream || above_sea < 800 || depth[cell] > 0) continue;
        const int size = random.between(40, 100);
        const int radius = std::max(plan.feature * size * size / 56000, 4);
        const int deepest = std::min(above_sea * 2 / 3, 900 + 40000 * radius / plan.feature / 4);
        const int stamps = random.between(1, 4);
        for (int stamp = 0; stamp < stamps; ++stamp) {
            for_each_in_bump(depth, plan.extent.point(cell), radius,
                             [deepest](int& value, int weight) { value = std::max(value, deepest * weight >> 10); });
            for (int step = 0; step < radius * 2 / 3; ++step) cell = drainage.receiver[cell];
        }
        area_left -= radius * radius * (stamps + 1) / 3;
    }
    for (int cell = 0; cell < plan.extent.area(); ++cell)
        heights[cell] -= depth[cell] * std::max(shores[cell] + 10000, 0) / 10000;
}

/// Valleys made on a grid follow its rows and columns. A fine warp bends them out of line.
Field crumple(const Field& heights, Random& random) {
    const auto push_x = noise_layer(heights.extent(), {random.next64(), 9, 2, 55});
    const auto push_y = noise_layer(heights.extent(), {random.next64(), 9, 2, 55});
    Field crumpled(heights.extent());
    for_each_point(heights.extent(), [&](Point at) {
        crumpled[at] =
            sample(heights, {(at.x << subcell_bits) + push_x[at] / 48, (at.y << subcell_bits) + push_y[at] / 48});
    });
    return crumpled;
}

}  // namespace

Field erode(const Plan& plan, const Outline& outline, Random& random) {
    const int cells = plan.extent.area();
    const auto swell = noise_layer(plan.extent, {random.next64(), std::max(plan.feature / 3, 6), 4, 60});
    // Plains rise all the way from the coast, so a wide land needs gentler ones to stay below its ranges.
    const int plain_slope =
        std::clamp((plan.shape == LandShape::inland ? 130 : 230) * plan.feature / plan.span, 16, 50);
    Field slopes(plan.extent);
    Field heights(plan.extent);
    for (int cell = 0; cell < cells; ++cell) {
        slopes[cell] = plain_slope + outline.uplift[cell];
        heights[cell] = std::max(outline.land[cell] / 6 + outline.uplift[cell] * 6 + swell[cell] / 7 + 3000, 0);
    }
    Drainage drainage;
    Field flow;
    for (int round = 0; round < 2; ++round) {
        drainage = drain(outline, heights, slopes, random);
        flow = flow_of(drainage);
        climb(drainage, flow, slopes, std::max(plan.feature / 14, 2), heights);
        slump(slopes, heights);
        if (round == 0) blur(heights);
    }

    const int top = std::max(*std::max_element(heights.values().begin(), heights.values().end()), 1);
    const std::int64_t stretch = (std::int64_t{highest_peak - planned_sea_level} << 16) / top;
    for (int cell = 0; cell < cells; ++cell) {
        const int land = outline.land[cell];
        // The sea floor shelves, then levels out.
        const int base = land > 0 ? 200 : scale(land, 14000, 9000 - land);
        heights[cell] = planned_sea_level + base + static_cast<int>(heights[cell] * stretch >> 16);
    }
    sink_basins(plan, drainage, flow, random, heights);
    return crumple(heights, random);
}

}  // namespace realmgen
