// The large shapes: lobes of land, ranges along curving spines, and a warp that hides how both were made.
#include <algorithm>
#include <climits>
#include <vector>

#include "algo/components.hpp"
#include "base/angle.hpp"
#include "generate/land/plan.hpp"

namespace realmgen {
namespace {

struct Lobe {
    Point centre;
    int radius;
};

int distance_to_edge(Extent extent, Point at) {
    return std::min({at.x, at.y, extent.width - 1 - at.x, extent.height - 1 - at.y});
}

/// How much open room a lobe would have, from the other lobes and the map's edge.
int clearance(const Plan& plan, const std::vector<Lobe>& lobes, Lobe lobe, const Lobe* parent) {
    int room = 2 * (distance_to_edge(plan.extent, lobe.centre) - lobe.radius) - plan.span / 14;
    for (const Lobe& other : lobes) {
        if (&other == parent) continue;
        room = std::min(room, square_root(distance_squared(lobe.centre, other.centre)) - lobe.radius - other.radius);
    }
    return room;
}

/// Each lobe buds from an earlier one toward open water, which gives arms with gulfs between them.
Lobe bud(const Plan& plan, const std::vector<Lobe>& lobes, int radius, int tries, Random& random) {
    Lobe best{};
    for (int attempt = 0, most_room = INT_MIN; attempt < tries; ++attempt) {
        const Lobe& parent = random.pick(lobes);
        const Lobe lobe{parent.centre + polar(random.below(full_turn), (parent.radius + radius) * 3 / 4), radius};
        const int room = std::min(clearance(plan, lobes, lobe, &parent), 0);
        if (room > most_room) best = lobe, most_room = room;
    }
    return best;
}

Lobe set_apart(const Plan& plan, const std::vector<Lobe>& lobes, int radius, Random& random) {
    Lobe best{};
    for (int attempt = 0, most_room = INT_MIN; attempt < 24; ++attempt) {
        const Lobe lobe{random.point_in(plan.extent), radius};
        const int room = std::min(clearance(plan, lobes, lobe, nullptr), plan.span / 12);
        if (room > most_room) best = lobe, most_room = room;
    }
    return best;
}

std::vector<Lobe> lay_out_lobes(const Plan& plan, Random& random) {
    const bool islands = plan.shape == LandShape::islands;
    const auto draw_radius = [&](int least, int most) {
        return std::max(plan.span * random.between(least, most) / 1000, 2);
    };
    std::vector<Lobe> lobes;
    int area_left = scale(plan.extent.area(), plan.land_percent, 100);
    const auto add = [&](Lobe lobe) {
        lobes.push_back(lobe);
        area_left -= lobe.radius * lobe.radius * 3;
    };
    const int largest = islands ? random.between(80, 125) : random.between(115, 190);
    add(set_apart(plan, lobes, draw_radius(largest, largest), random));
    while (area_left > 0) {
        const int radius = draw_radius(largest * (islands ? 1 : 2) / 5, largest);
        add(islands && random.chance(80) ? set_apart(plan, lobes, radius, random)
                                         : bud(plan, lobes, radius, islands ? 8 : 30, random));
    }
    for (int offshore = random.between(4, 9); offshore > 0; --offshore)
        add(set_apart(plan, lobes, draw_radius(14, 42), random));
    return lobes;
}

Field draw_lobes(const Plan& plan, Random& random) {
    constexpr int lobe_height = 18000;
    Field land(plan.extent);
    if (plan.shape == LandShape::inland) {
        const Point tilt = polar(random.below(full_turn), lobe_height);
        for_each_point(plan.extent, [&](Point at) {
            land[at] = at.x * tilt.x / plan.extent.width + at.y * tilt.y / plan.extent.height;
        });
        return land;
    }
    for (const Lobe lobe : lay_out_lobes(plan, random)) {
        for_each_in_bump(land, lobe.centre, lobe.radius * 7 / 4,
                         [](int& value, int weight) { value += (lobe_height + 2000 - value) * weight >> 10; });
    }
    return land;
}

/// Walks a spine in both directions from its middle. It tapers toward its ends and throws off spurs.
void draw_range(const Plan& plan, Field& uplift, Point middle, int heading, int length, int strength, Random& random) {
    const int half_width = std::max(plan.feature * (115 + strength / 7) / 1000, 2);
    const int stride = std::max(half_width << subcell_bits >> 2, 1 << subcell_bits);
    const int steps = std::max((length << subcell_bits) / stride / 2, 2);
    const int bow = random.between(-110, 110);
    for (const int way : {1, -1}) {
        Point at{middle.x << subcell_bits, middle.y << subcell_bits};
        int wander = 0;
        for (int step = 0; step < steps; ++step) {
            wander = wander * 7 / 8 + random.between(-45, 45);
            const int angle = heading + way * bow * step / steps + wander;
            at = at + polar(angle, way * stride);
            const Point cell{at.x >> subcell_bits, at.y >> subcell_bits};
            const int height = strength * (1024 - 600 * step / steps * step / steps) >> 10;
            for_each_in_bump(uplift, cell, half_width * (strength + height) / (2 * strength) + 1,
                             [height](int& value, int weight) { value = std::max(value, weight * height >> 10); });
            if (strength > 800 && random.chance(4)) {
                const int spur = angle + random.between(100, 412);
                const int reach = std::min(plan.feature / 2, length / 3);
                draw_range(plan, uplift, cell + polar(spur, random.chance(50) ? reach / 2 : -reach / 2), spur, reach,
                           760, random);
            }
        }
    }
}

Field draw_ranges(const Plan& plan, const Field& land, int mountain_share, Random& random) {
    Field uplift(plan.extent);
    const int grain = random.below(full_turn);
    std::vector<Point> middles;
    // One cell of spine lifts about a seventh of a feature's width into mountains.
    for (int length_left = scale(plan.extent.area(), mountain_share * 7, 100 * plan.feature); length_left > 0;) {
        Point best;
        for (int attempt = 0, best_score = INT_MIN; attempt < 12; ++attempt) {
            const Point at = random.point_in(plan.extent);
            const int room = std::min(plan.feature, 3 * distance_to_edge(plan.extent, at));
            int score = room * room;
            for (const Point other : std::span(middles).last(std::min<std::size_t>(middles.size(), 200))) {
                score = std::min(score, distance_squared(at, other));
            }
            if (plan.shape != LandShape::inland && land[at] < 9000) score = land[at] - 9000;
            score = score > 0 ? scale(score, 1024 - uplift[at], 1024) : score;
            if (score > best_score) best = at, best_score = score;
        }
        middles.push_back(best);
        const int length = std::min(plan.feature * random.between(80, 260) / 100,
                                    plan.span * (plan.shape == LandShape::islands ? 1 : 2) / 3);
        const int askew = random.between(-150, 150);
        const int heading = grain + askew + (random.chance(20) ? full_turn / 4 : 0);
        draw_range(plan, uplift, best, heading, length, random.between(820, 1024), random);
        length_left -= length;
    }
    return uplift;
}

/// Sinks the land toward the frame. The wide margin follows the warp and rounds the corners, so that no coast runs
/// along the frame; the narrow one only makes sure of open water there.
int edge_sinking(const Plan& plan, Point at, Point warped) {
    const int side = std::min(plan.extent.width, plan.extent.height);
    const auto sinking = [&](Point from, int margin, int depth) {
        const auto closeness = [&](int position, int length) {
            const int inward = std::min(position, length - 1 - position);
            return inward >= margin ? 0 : std::min(256 - inward * 256 / margin, 400);
        };
        const int across = closeness(from.x, plan.extent.width);
        const int down = closeness(from.y, plan.extent.height);
        return (across * across + down * down) / 64 * depth / 1024;
    };
    return sinking(warped, side / 5 + 1, 22000) + sinking(at, side / 14 + 2, 30000);
}

/// Moves the field up or down until `area` cells are above 0.
void level_to_area(Field& field, int area) {
    constexpr int bin_size = 32;
    constexpr int offset = 1 << 17;
    std::vector<int> histogram(2 * offset / bin_size);
    for (const int value : field.values()) ++histogram[std::clamp(value + offset, 0, 2 * offset - 1) / bin_size];
    int bin = count_of(histogram);
    for (int wanted = area; wanted > 0;) wanted -= histogram[--bin];
    for (int& value : field.values()) value -= bin * bin_size - offset - 1;
}

/// Turns the smaller pockets of enclosed sea into low plains, which gives rivers room. Returns their area.
int fill_pockets(Field& land) {
    const Extent extent = land.extent();
    const Components seas(extent, [&](int y, std::span<std::uint8_t> row) {
        std::transform(land.row(y).begin(), land.row(y).end(), row.begin(),
                       [](int value) { return value <= 0 ? 1 : 0; });
    });
    int filled = 0;
    for (int y = 0; y < extent.height; ++y) {
        for (const Components::Run& run : seas.runs(y)) {
            if (seas.area(run.component) > extent.area() / 40) continue;
            for (int& value : land.row(y).subspan(run.begin, run.end - run.begin)) value = 1 - value / 2;
            filled += run.end - run.begin;
        }
    }
    return filled;
}

}  // namespace

Outline draw_outline(const Plan& plan, Random& random) {
    const auto noise = [&](int cell_size, int octaves, int gain_percent) {
        return noise_layer(plan.extent, {random.next64(), std::max(cell_size, 4), octaves, gain_percent});
    };
    const Field lobes = draw_lobes(plan, random);
    const Field ranges = draw_ranges(plan, lobes, plan.mountain_percent, random);
    const auto warp_x = noise(plan.span / 3, 6, 52);
    const auto warp_y = noise(plan.span / 3, 6, 52);
    const auto coast = noise(plan.span / 5, 8, 69);
    const auto ruggedness = noise(plan.span / 3, 2, 50);
    const auto passes = noise(plan.feature * 2 / 5, 3, 50);
    const auto spurs = noise(plan.feature / 4, 2, 50);
    const auto uplands = noise(plan.feature * 2 / 3, 4, 50);

    Outline outline{Field(plan.extent), Field(plan.extent)};
    for_each_point(plan.extent, [&](Point at) {
        const auto warped = [&](int reach) {
            return Point{(at.x << subcell_bits) + warp_x[at] * reach / 512,
                         (at.y << subcell_bits) + warp_y[at] * reach / 512};
        };
        const int range = sample(ranges, warped(plan.feature)) * std::clamp(900 + passes[at] / 22, 200, 1300) >> 10;
        const int ridged = std::max(1150 - std::abs(spurs[at]) / 24, 500);
        outline.uplift[at] = (range * ridged >> 10) + std::max(uplands[at] - 1000, 0) / 56;
        // Some coasts are smooth and others are shattered.
        const int ragged = coast[at] * std::clamp(220 + ruggedness[at] / 50, 90, 420) >> 8;
        const Point source = warped(plan.span);
        outline.land[at] = sample(lobes, source) + ragged + 4 * range;
        if (plan.shape == LandShape::inland) return;
        outline.land[at] -= edge_sinking(plan, at, {source.x >> subcell_bits, source.y >> subcell_bits});
    });
    const int land_area = scale(plan.extent.area(), plan.land_percent, 100);
    level_to_area(outline.land, land_area);
    Field trial(outline.land);
    level_to_area(outline.land, land_area - std::min(fill_pockets(trial), land_area / 4));
    fill_pockets(outline.land);
    return outline;
}

}  // namespace realmgen
