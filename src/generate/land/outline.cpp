// The large shapes: ranges along curving spines over the lobes of land, and a warp that hides how both were made.
#include <algorithm>
#include <climits>
#include <utility>
#include <vector>

#include "algo/components.hpp"
#include "base/angle.hpp"
#include "generate/land/plan.hpp"
#include "generate/land/seam.hpp"

namespace realmgen {
namespace {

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
            const auto height = static_cast<std::int16_t>(strength * (1024 - 600 * step / steps * step / steps) >> 10);
            for_each_in_bump(
                uplift, cell, half_width * (strength + height) / (2 * strength) + 1,
                [height](int& value, std::int16_t weight) { value = std::max(value, weight * height >> 10); });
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
class EdgeSinking {
public:
    explicit EdgeSinking(Extent extent)
        : EdgeSinking(extent, std::min(extent.width, extent.height) / 5 + 1,
                      std::min(extent.width, extent.height) / 14 + 2) {}

    void sink_row(int y, const Subcells& warped, std::span<int> land) const {
        const auto wide = [beyond = beyond_](std::span<const int> table, int subcell) {
            return table[std::min(std::max((subcell >> subcell_bits) + beyond, 0), count_of(table) - 1)];
        };
        const std::span<const int> across = wide_across_;
        const std::span<const int> down = wide_down_;
        for (std::size_t x = 0; x < land.size(); ++x)
            land[x] -= depth(wide(across, warped.x[x]) + wide(down, warped.y[x]), 22000);
        const int narrow = narrow_down_[y];
        for (std::size_t x = 0; x < land.size(); ++x) land[x] -= depth(narrow_across_[x] + narrow, 30000);
    }

private:
    EdgeSinking(Extent extent, int wide, int narrow)
        : beyond_(wide),
          wide_across_(closeness_along(extent.width, wide, beyond_)),
          wide_down_(closeness_along(extent.height, wide, beyond_)),
          narrow_across_(closeness_along(extent.width, narrow, 0)),
          narrow_down_(closeness_along(extent.height, narrow, 0)) {}

    /// To the nearer end, squared. The table starts and ends `beyond` cells off the grid.
    static std::vector<int> closeness_along(int length, int margin, int beyond) {
        std::vector<int> table;
        for (int position = -beyond; position < length + beyond; ++position) {
            const int inward = std::min(position, length - 1 - position);
            const int closeness = inward >= margin ? 0 : std::min(256 - inward * 256 / margin, 400);
            table.push_back(closeness * closeness);
        }
        return table;
    }

    static int depth(int closeness, std::int16_t deepest) { return short_of(closeness >> 6) * deepest >> 10; }

    int beyond_;
    std::vector<int> wide_across_, wide_down_, narrow_across_, narrow_down_;
};

/// Warps and frays the lobes and ranges, a row at a time. Each band of rows works on its own copy.
class Weathering {
public:
    Weathering(const Plan& plan, const Field& lobes, const Field& ranges, Random& random)
        : plan_(plan),
          lobes_(lobes),
          ranges_(ranges),
          warp_x_(noise(plan.span / 3, 6, 52, random)),
          warp_y_(noise(plan.span / 3, 6, 52, random)),
          coast_(noise(plan.span / 5, 8, 69, random)),
          ruggedness_(noise(plan.span / 3, 2, 50, random)),
          passes_(noise(plan.feature * 2 / 5, 3, 50, random)),
          spurs_(noise(plan.feature / 4, 2, 50, random)),
          uplands_(noise(plan.feature * 2 / 3, 4, 50, random)),
          edge_(plan.extent),
          sources_(plan.extent.width) {}

    void draw_row(int y, std::span<int> land, std::span<int> uplift) {
        const std::uint16_t* warp_x = warp_x_.row(y).data();
        const std::uint16_t* warp_y = warp_y_.row(y).data();
        warp(y, warp_x, warp_y, short_of(plan_.feature));
        sample(ranges_, sources_, uplift);
        warp(y, warp_x, warp_y, short_of(plan_.span));
        sample(lobes_, sources_, land);
        if (plan_.wraps) {
            // What is left at the seam is noise, which wraps.
            fade_toward_seam(plan_.extent, land);
            fade_toward_seam(plan_.extent, uplift);
        } else if (plan_.shape != LandShape::inland) {
            edge_.sink_row(y, sources_, land);
        }
        fray(y, land, uplift);
    }

private:
    NoiseField noise(int cell_size, int octaves, int gain_percent, Random& random) const {
        return {{.seed = random.next64(),
                 .cell_size = std::max(cell_size, 4),
                 .octaves = octaves,
                 .gain_percent = gain_percent,
                 .wraps = plan_.wraps},
                plan_.extent.width};
    }

    void warp(int y, const std::uint16_t* warp_x, const std::uint16_t* warp_y, std::int16_t reach) {
        int* across = sources_.x.data();
        int* down = sources_.y.data();
        for (int x = 0, width = plan_.extent.width; x < width; ++x) {
            across[x] = (x << subcell_bits) + centred(warp_x[x]) * reach / 512;
            down[x] = (y << subcell_bits) + centred(warp_y[x]) * reach / 512;
        }
    }

    void fray(int y, std::span<int> land, std::span<int> uplift) {
        const std::uint16_t* coast = coast_.row(y).data();
        const std::uint16_t* ruggedness = ruggedness_.row(y).data();
        const std::uint16_t* passes = passes_.row(y).data();
        const std::uint16_t* spurs = spurs_.row(y).data();
        const std::uint16_t* uplands = uplands_.row(y).data();
        for (std::size_t x = 0; x < land.size(); ++x) {
            uplift[x] = short_of(uplift[x]) * clamp_short(900 + centred(passes[x]) / 22, 200, 1300) >> 10;
            // Some coasts are smooth and others are shattered.
            const int ragged = centred(coast[x]) * clamp_short(220 + centred(ruggedness[x]) / 50, 90, 420) >> 8;
            land[x] += ragged + 4 * uplift[x];
        }
        for (std::size_t x = 0; x < land.size(); ++x) {
            const std::int16_t spur = short_of(centred(spurs[x]) / 24);
            const std::int16_t ridged = clamp_short(1150 - std::max(spur, short_of(-spur)), 500, 1150);
            const std::int16_t upland = short_of(clamp_short(centred(uplands[x]), 1000, INT16_MAX) - 1000);
            uplift[x] = (short_of(uplift[x]) * ridged >> 10) + short_of(upland / 56);
        }
    }

    const Plan& plan_;
    const Field& lobes_;
    const Field& ranges_;
    // They draw their seeds in this order.
    NoiseField warp_x_, warp_y_, coast_, ruggedness_, passes_, spurs_, uplands_;
    EdgeSinking edge_;
    Subcells sources_;
};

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

/// Calls visit(values) for each stretch of a row that lies in one of the smaller pockets of enclosed sea.
template <class Visit>
void for_each_pocket(Field& land, Visit visit) {
    const Extent extent = land.extent();
    const Components seas(extent, [&](int y, std::span<std::uint8_t> row) {
        std::transform(land.row(y).begin(), land.row(y).end(), row.begin(),
                       [](int value) { return value <= 0 ? 1 : 0; });
    });
    for (int y = 0; y < extent.height; ++y) {
        for (const Components::Run& run : seas.runs(y)) {
            if (seas.area(run.component) <= extent.area() / 40)
                visit(land.row(y).subspan(run.begin, run.end - run.begin));
        }
    }
}

/// To the nearest cell on the other side of the coast, in fifths of a cell, and at most `farthest`. A chamfer
/// distance (Borgefors, 1986).
Field distance_to_coast(const Layer<bool>& is_land, int farthest) {
    const Extent extent = is_land.extent();
    Field distance(extent);
    distance.fill(farthest);
    for (const int way : {1, -1}) {
        for (int step = 0; step < extent.area(); ++step) {
            const Point at = extent.point(way > 0 ? step : extent.area() - 1 - step);
            for (const Point back : {Point{way, 0}, Point{-1, way}, Point{0, way}, Point{1, way}}) {
                const Point from = at - back;
                if (!extent.contains(from)) continue;
                const int so_far = is_land[from] == is_land[at] ? distance[from] : 0;
                distance[at] = std::min(distance[at], so_far + (back.x != 0 && back.y != 0 ? 7 : 5));
            }
        }
    }
    return distance;
}

Outline weather(const Plan& plan, const Field& lobes, Random& random, const Workers& workers) {
    const Field ranges = draw_ranges(plan, lobes, plan.mountain_percent, random);
    const Weathering weathering(plan, lobes, ranges, random);
    Outline outline{Field(plan.extent), Field(plan.extent)};
    workers.for_each_band(plan.extent, [&](Workers::Band band) {
        Weathering own = weathering;
        for (int y = band.top; y < band.bottom; ++y) own.draw_row(y, outline.land.row(y), outline.uplift.row(y));
    });
    return outline;
}

}  // namespace

Outline fill_outline(const Plan& plan, const Layer<bool>& is_land, Random& random, const Workers& workers) {
    Field land = distance_to_coast(is_land, 5 * plan.span);
    int farthest_inland = 5;
    for (int cell = 0; cell < plan.extent.area(); ++cell)
        farthest_inland = std::max(farthest_inland, is_land[cell] ? land[cell] : 0);
    // However narrow the land is, its middle must count as far enough inland for a range.
    const int half_way = std::min(farthest_inland / 3, 5 * plan.span / 16) + 1;
    const int shelf = 5 * plan.span / 8 + 1;
    for (int cell = 0; cell < plan.extent.area(); ++cell) {
        const int far = land[cell];
        land[cell] = is_land[cell] ? 1 + scale(lobe_height + 2000, far, far + half_way)
                                   : -scale(2 * lobe_height, far, far + shelf);
    }
    Outline outline = weather(plan, land, random, workers);
    outline.land = std::move(land);
    return outline;
}

Outline draw_outline(const Plan& plan, Random& random, const Workers& workers) {
    Outline outline =
        weather(plan, (plan.wraps ? draw_continents : draw_lobes)(plan, random, workers), random, workers);
    const int land_area = scale(plan.extent.area(), plan.land_percent, 100);
    if (plan.wraps) {
        level_to_area(outline.land, land_area);
        drown_margins(outline.land, random.next64());
    }
    // The pockets become low plains, which gives rivers room, and the coast retreats to make up for them.
    level_to_area(outline.land, land_area);
    int pockets = 0;
    for_each_pocket(outline.land, [&](std::span<int> values) { pockets += count_of(values); });
    level_to_area(outline.land, land_area - std::min(pockets, land_area / 4));
    for_each_pocket(outline.land, [](std::span<int> values) {
        for (int& value : values) value = 1 - value / 2;
    });
    return outline;
}

}  // namespace realmgen
