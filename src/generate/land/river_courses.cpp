#include "generate/land/river_courses.hpp"

#include <algorithm>
#include <tuple>

#include "algo/drainage.hpp"
#include "algo/smooth_field.hpp"
#include "base/angle.hpp"
#include "generate/land/low_ground.hpp"

namespace realmgen {
namespace {

constexpr int usual_moisture = 128;
/// A river is traced upstream until this part of the catchment is left, so that none is a mere stub.
constexpr int source_divisor = 6;

struct Node {
    Point at;  ///< In 256ths of a tile.
    int width;
    int fall;  ///< For each tile, toward the mouth.
};

int catchment_of(const WorldDraft& draft) {
    if (draft.settings.catchment != automatic) return draft.settings.catchment;
    const int span = square_root(draft.world.extent.area());
    // A map that is all land would otherwise be crowded with rivers.
    return (20 + span / 3 + span * span / 8000) * (220 - 2 * draft.settings.water_percent) / 100;
}

/// The sea is the outlet. Noise decides only where the ground is flat, and makes rivers wander there.
Drainage drain(const WorldData& world, const LowGround& ground, Random& random) {
    const Extent cells = ground.heights.extent();
    const auto wander = noise_layer(cells, {random.next64(), 9, 3, 60});
    Layer<std::uint16_t> levels(cells);
    for_each_point(cells, [&](Point cell) {
        const Point middle =
            world.extent.clamp({cell.x * ground.step + ground.step / 2, cell.y * ground.step + ground.step / 2});
        if (world.terrain[middle] == Terrain::sea) return;
        levels[cell] = static_cast<std::uint16_t>(std::clamp(ground.heights[cell] + wander[cell] / 256, 1, 65535));
    });
    return find_drainage(levels, EdgeOutlets::all, random.next32());
}

/// In 16ths of a tile of usual moisture.
Field gather_rain(const WorldDraft& draft, const LowGround& ground, const Drainage& drainage) {
    Field flow(ground.heights.extent());
    for_each_point(flow.extent(), [&](Point cell) {
        const int moisture = draft.world.moisture[Point{cell.x * ground.step, cell.y * ground.step}];
        // High ground wrings more from the clouds, which puts the springs in the hills.
        const int height = std::max(ground.heights[cell] - 22000, 0) * 2;
        flow[cell] = ground.step * ground.step * 16 * (moisture == 0 ? usual_moisture : moisture + height / 256) /
                     usual_moisture;
    });
    drainage.accumulate(flow);
    return flow;
}

void smooth(std::vector<Node>& nodes) {
    Point before = nodes.front().at;
    for (std::size_t k = 1; k + 1 < nodes.size(); ++k) {
        const Point here = nodes[k].at;
        const Point sum = before + here + here + nodes[k + 1].at;
        nodes[k].at = {sum.x / 4, sum.y / 4};
        before = here;
    }
}

/// Follows the nodes about a tile at a time, swinging from side to side: widely if the river is broad and slow.
Course meander(Extent extent, const std::vector<Node>& nodes, int step, Random& random) {
    Course course;
    int phase = random.below(full_turn);
    int pace = 100;
    int swing = 0;
    const int last = count_of(nodes) - 1;
    for (int k = 0; k < last; ++k) {
        const Node& node = nodes[k];
        const Point ahead = nodes[std::min(k + 2, last)].at - nodes[std::max(k - 1, 0)].at;
        const int length = std::max(square_root(std::int64_t{ahead.x} * ahead.x + std::int64_t{ahead.y} * ahead.y), 1);
        const int widest = (120 + 26 * node.width) * (6 + step) / 8;
        // Even a steep brook swings by a tile, or it would run straight along a row.
        const int wanted = k + 1 >= last ? 0 : 230 + widest * 90 / (90 + node.fall * step / 2);
        for (int part = 0; part < step; ++part) {
            pace = std::clamp(pace + random.between(-24, 24), 35, 150);
            phase += pace * 100 / (8 + node.width / 2) / (8 + step);
            swing += (wanted - swing) / 3;
            const int aside = swing * sine(phase) / 1024;
            const Point along = nodes[k + 1].at - node.at;
            const Point at = node.at + Point{along.x * part / step, along.y * part / step} +
                             Point{scale(-ahead.y, aside, length), scale(ahead.x, aside, length)};
            course.push_back({extent.clamp({at.x >> subcell_bits, at.y >> subcell_bits}), node.width});
        }
    }
    course.push_back({{nodes[last].at.x >> subcell_bits, nodes[last].at.y >> subcell_bits}, nodes[last].width});
    return course;
}

}  // namespace

std::vector<Course> plan_river_courses(const WorldDraft& draft) {
    const WorldData& world = draft.world;
    Random random = draft.random("rivers");
    const LowGround ground(world);
    const Drainage drainage = drain(world, ground, random);
    const Field flow = gather_rain(draft, ground, drainage);
    const int least_flow = 16 * catchment_of(draft);

    // The main stream into each cell; any other that is large enough is a tributary.
    Layer<int> main_stream(flow.extent());
    main_stream.fill(-1);
    for (const int cell : drainage.upstream_order) {
        int& main = main_stream[drainage.receiver[cell]];
        if (flow[cell] >= least_flow / source_divisor && (main < 0 || flow[cell] > flow[main])) main = cell;
    }
    std::vector<int> mouths;
    for (const int cell : drainage.upstream_order) {
        const int below = drainage.receiver[cell];
        if (flow[cell] >= least_flow && (main_stream[below] != cell || drainage.receiver[below] == below))
            mouths.push_back(cell);
    }
    std::sort(mouths.begin(), mouths.end(), [&](int a, int b) { return std::tie(flow[b], a) < std::tie(flow[a], b); });

    std::vector<Course> courses;
    for (const int mouth : mouths) {
        std::vector<Node> nodes;
        const auto add_node = [&](int cell, int carried) {
            const Point tile = ground.lowest_tile(world, cell);
            const int width = std::clamp(square_root(std::int64_t{carried} * 6 / least_flow), 1, max_river_width);
            const int fall = std::max(ground.heights[cell] - ground.heights[drainage.receiver[cell]], 0) / ground.step;
            nodes.push_back(
                {{(2 * tile.x + 1) << (subcell_bits - 1), (2 * tile.y + 1) << (subcell_bits - 1)}, width, fall});
        };
        add_node(drainage.receiver[mouth], flow[mouth]);
        for (int cell = mouth; cell >= 0; cell = main_stream[cell]) add_node(cell, flow[cell]);
        std::reverse(nodes.begin(), nodes.end());
        smooth(nodes);
        courses.push_back(meander(world.extent, nodes, ground.step, random));
    }
    return courses;
}

}  // namespace realmgen
