// Woods, hills, dunes and mountains. Each stand is a few shapes, drawn from back to front.
#include <vector>

#include "art/tiles/art.hpp"
#include "base/lists.hpp"
#include "base/random.hpp"

namespace realmgen {
namespace {

using namespace palette;

// clang-format off
constexpr Sprite palm =
    ".oo...on. "
    "oonotonnm "
    "nk.ontnkl "
    "n.onkhnml "
    "..nk.ikl. "
    "..m..i... "
    "....ig... "
    "....ig... "
    "....hg__.";
// clang-format on

void draw_oak(TileCanvas& canvas, Point foot, Random& random) {
    const int radius = random.between(4, 5);
    const Ramp& leaves = random.chance(22) ? birch : oak;
    const std::uint32_t seed = random.next32();
    canvas.ellipse(foot + Point{1, 0}, {radius, 2}, shadow);
    canvas.stamp("gf gf gf", foot);
    for_each_point({2 * radius, 2 * radius}, [&](Point at) {
        const Vec2 unit = middle_of(at) * (1 / static_cast<float>(radius)) - Vec2{1, 1};
        const float lump = ripple(seed, middle_of(at) * 0.6F);
        const float out = length(unit) + lump * 0.1F;
        if (out > 1) return;
        const float light = 2.4F - unit.x * 0.8F - unit.y * 1.5F + lump * 0.8F;
        canvas.dot(foot + at - Point{radius, 2 * radius}, tone(leaves, out > 0.8F ? light - 1.2F : light));
    });
}

/// A fir's boughs come in tiers of three rows. Each starts narrow, in the shade of the one above.
constexpr bool starts_tier(int row) { return row > 0 && row % 3 == 0; }

Rgba needle_color(Point at, int half_width, bool snowy) {
    if (at.x == half_width && half_width > 0) return fir[0];
    if (snowy && at.y > 0 && at.y % 3 != 2) return snow[at.x > 0 ? 2 : 4];
    const int light = at.x > 0 ? 2 : at.x > -half_width && at.x < 0 ? 3 : 4;
    return fir[light - (starts_tier(at.y) ? 1 : 0) - (at.y > 5 ? 1 : 0)];
}

void draw_fir(TileCanvas& canvas, Point foot, bool snowy, Random& random) {
    const int height = random.between(8, 10);
    canvas.ellipse(foot + Point{1, 0}, {4, 2}, shadow);
    canvas.stamp("f", foot);
    for (int row = 0; row < height; ++row) {
        const int half = std::min((row + 1) / 2 - (starts_tier(row) ? 1 : 0), 4);
        for (int x = -half; x <= half; ++x) {
            const Rgba hem = fir[x < 0 ? 1 : 0];
            canvas.dot(foot + Point{x, row - height}, row == height - 1 ? hem : needle_color({x, row}, half, snowy));
        }
    }
}

void sort_back_to_front(std::vector<Point>& feet) {
    sort_stably(feet, [](Point a, Point b) { return a.y != b.y ? a.y < b.y : a.x < b.x; });
}

/// Throws darts, so that the trees are close but in no rows.
std::vector<Point> tree_feet(int pixels, Random& random) {
    constexpr int half_crown = 5;
    constexpr int tallest = 10;
    constexpr int least_gap = 5;
    std::vector<Point> feet;
    for (int dart = 0; dart < pixels * 3; ++dart) {
        Point foot = random.point_in({pixels - 2 * half_crown + 1, pixels - tallest - 1}) + Point{half_crown, tallest};
        // A single tile has no room for feet near its top, so larger stands fill those rows first.
        if (pixels > tile_pixels && dart < pixels / 2) foot.y = tile_pixels + foot.y % tallest;
        const auto crowds = [foot](Point other) {
            // Trees straight behind one another would run together into a column.
            const bool in_file = std::abs(foot.x - other.x) < 2 && std::abs(foot.y - other.y) < tallest;
            return in_file || distance_squared(foot, other) <= least_gap * least_gap;
        };
        if (none_of(feet, crowds)) feet.push_back(foot);
    }
    sort_back_to_front(feet);
    return feet;
}

void draw_wood(TileCanvas& canvas, Stand stand, bool lone, Random& random) {
    const std::vector<Point> feet =
        lone ? std::vector{Point{7, 10} + random.point_in({3, 3})} : tree_feet(canvas.pixels(), random);
    if (canvas.pixels() == 2 * tile_pixels && stand != Stand::palms)
        canvas.ellipse({tile_pixels, tile_pixels + 3}, {12, 10}, shadow);
    for (const Point foot : feet) {
        if (stand == Stand::oaks) {
            draw_oak(canvas, foot, random);
        } else if (stand == Stand::palms) {
            canvas.stamp(palm, foot);
        } else {
            draw_fir(canvas, foot, stand == Stand::snowy_firs, random);
        }
    }
}

/// A hill, dune or mountain, seen from the south.
struct Mound {
    Point foot;
    int half_width;
    int height;
    std::uint32_t seed;
};

/// Calls color_at(place, below_skyline) under the skyline. `place` runs from -1 to 1 across and from 0 to 1 down.
template <class Skyline, class ColorAt>
void draw_mound(TileCanvas& canvas, Mound mound, Skyline skyline, ColorAt color_at) {
    const auto height = static_cast<float>(mound.height);
    for_each_point({2 * mound.half_width, mound.height}, [&](Point at) {
        const Vec2 place{middle_of(at).x / static_cast<float>(mound.half_width) - 1, middle_of(at).y / height};
        const float below = (place.y - skyline(place.x)) * height;
        // The foot is round, and breaks up into the ground.
        const float above_foot = (1 - place.x * place.x * 0.18F - place.y) * height;
        if (below >= 0 && above_foot > speckle(mound.seed, at) + 1)
            canvas.dot(mound.foot + at - Point{mound.half_width, mound.height}, color_at(place, below));
    });
}

void draw_hill(TileCanvas& canvas, Mound mound, const Ramp& turf) {
    const auto skyline = [](float x) { return 0.8F * x * x; };
    draw_mound(canvas, mound, skyline, [&](Vec2 place, float below) {
        if (below < 1) return turf[place.x < -0.1F || place.y > 0.6F ? 1 : 0];
        const float slope = 0.8F - place.x * 3.4F + ripple(mound.seed, {(place.x + 1) * 5, place.y * 5}) * 0.7F;
        return tone(turf, std::max(2 + slope * (1.3F - place.y), 1.F));
    });
}

void draw_dune(TileCanvas& canvas, Mound mound) {
    const auto skyline = [](float x) { return 0.72F * x * x; };
    draw_mound(canvas, mound, skyline, [&](Vec2 place, float below) {
        const float lee = place.x - 0.1F - 0.3F * std::sin(place.y * (5 + 2 * speckle(mound.seed, {})));
        if (lee > 0) return lee < 0.5F - place.y * 0.4F || below < 1.5F ? sand[1] : mix(sand[1], sand[2], 140);
        return lee > -0.2F ? sand[4] : below < 1 ? mix(sand[1], sand[2], 140) : sand[3];
    });
}

/// `snow_line` is how far down the snow reaches, from 0 to 1.
void draw_peak(TileCanvas& canvas, Mound mound, float snow_line) {
    const float summit = 0.24F * speckle(mound.seed, {});
    const float detail = static_cast<float>(mound.height) / 5;
    const auto skyline = [&](float x) {
        // The summit is off centre, and the flanks bulge into shoulders.
        const float out = (x - summit) / (x < summit ? -1 - summit : 1 - summit);
        return 0.8F * out * (0.8F + 0.2F * out) +
               std::min(out, 0.3F) * 0.36F * ripple(mound.seed, {(x + 1) * detail, 0});
    };
    draw_mound(canvas, mound, skyline, [&](Vec2 place, float below) {
        // The main ridge zigzags down from the summit, and gullies fan out beside it.
        const float ridge = summit + ripple(mound.seed + 1, {0, place.y * detail * 1.3F}) * 0.3F * std::sqrt(place.y);
        const float fan = (place.x - (ridge + summit) / 2) / (place.y + 0.15F);
        const float gully = ripple(mound.seed + 2, {(fan + 8) * (2 + detail / 2), place.y * 2.4F});
        const bool lit = place.x < ridge;
        const bool snowy = snow_line > 0 && place.y + gully * 0.13F < snow_line;
        if (below < 1) return snowy ? snow[lit ? 1 : 0] : rock[lit ? 1 : 0];
        if (snowy) return tone(snow, (lit ? 3.8F : 1.3F) + gully);
        return tone(rock, lit ? 3.9F - place.y * 1.1F + gully * 1.2F : 0.6F + place.y * 0.3F + gully * 0.9F);
    });
}

/// One main mound, `tallness` percent of the canvas high, and lesser ones at its feet.
std::vector<Mound> mounds_for(int pixels, int tallness, Random& random) {
    std::vector<Mound> mounds;
    const auto add = [&](int percent, int foot_y, int side) {
        const int half_width = pixels * percent / 200;
        const int height = std::min(2 * half_width * (tallness + random.between(-8, 8)) / 100, foot_y);
        const int slack = pixels - 2 * half_width;
        const int left = side == 0 ? random.between(0, slack) : side < 0 ? random.below(3) : slack - random.below(3);
        mounds.push_back({{left + half_width, foot_y}, half_width, height, random.next32()});
    };
    const bool single = pixels == tile_pixels;
    const int main_foot = pixels - random.between(0, single ? 4 : pixels / 6);
    add(single ? random.between(76, 100) : random.between(86, 100), main_foot, 0);
    for (const int side : {-1, 1}) {
        if (!single && random.chance(36)) add(random.between(50, 64), pixels, side);
    }
    return mounds;
}

/// A mound's height, in percent of its width.
int tallness_of(Stand stand) {
    if (stand >= Stand::peaks) return 94;
    if (stand == Stand::crags) return 80;
    return stand == Stand::dunes ? 42 : 56;
}

void draw_relief(TileCanvas& canvas, Stand stand, Random& random) {
    constexpr int least_capped_height = 41;
    for (const Mound mound : mounds_for(canvas.pixels(), tallness_of(stand), random)) {
        switch (stand) {
            case Stand::hills: draw_hill(canvas, mound, hill); break;
            case Stand::dry_hills: draw_hill(canvas, mound, dry_hill); break;
            case Stand::snowy_hills: draw_hill(canvas, mound, snow_hill); break;
            case Stand::dunes: draw_dune(canvas, mound); break;
            case Stand::crags: draw_peak(canvas, mound, 0); break;
            case Stand::peaks: draw_peak(canvas, mound, mound.height >= least_capped_height ? 0.26F : 0); break;
            default: draw_peak(canvas, mound, 0.52F);
        }
    }
}

}  // namespace

void paint_stands(Image& sheet) {
    for (int kind = 0; kind < stand_tiles.kinds; ++kind) {
        for_each_point({stand_tiles.variants, largest_stand}, [&](Point at) {
            const int side = at.y + 1;
            const TileId first = stand_tiles.id(kind, first_part(side), at.x);
            TileCanvas canvas(sheet, first, side, stand_tiles.variants);
            Random random(first, "stand");
            const auto stand = static_cast<Stand>(kind);
            if (stand <= Stand::palms) {
                draw_wood(canvas, stand, side == 1 && at.x < lone_variants, random);
            } else {
                draw_relief(canvas, stand, random);
            }
        });
    }
}

}  // namespace realmgen
