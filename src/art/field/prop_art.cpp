// Trees, bushes and boulders. The world map's are half this size, and would be lost beside a house.
#include <numbers>

#include "art/field/field_art.hpp"
#include "base/random.hpp"

namespace realmgen {
namespace {

using namespace palette;

/// A ball lit from the north-west, with a lumpy skin.
void draw_lump(TileCanvas& canvas, Point centre, int radius, const Ramp& ramp, float brightness, std::uint32_t seed) {
    for_each_within({canvas.pixels(), canvas.pixels()}, centre, radius + 1, [&](Point at, int /*distance*/) {
        const Vec2 unit = (middle_of(at) - middle_of(centre)) * (1 / static_cast<float>(radius));
        const float leaf = ripple(seed, middle_of(at) * 0.55F);
        if (length(unit) + leaf * 0.14F < 1)
            canvas.dot(at, tone(ramp, brightness - unit.x * 0.7F - unit.y * 1.2F + leaf * 0.6F));
    });
}

/// A dark mass, with lighter clumps laid over it from the top down.
void draw_crown(TileCanvas& canvas, Point centre, int radius, const Ramp& leaves, Random& random) {
    const std::uint32_t seed = random.next32();
    draw_lump(canvas, centre, radius, leaves, 0.3F, seed);
    const int reach = radius * 2 / 5;
    for (const Point way : {Point{1, 1}, Point{-1, 1}, Point{1, -1}, Point{-1, -1}}) {
        const Point offset = Point{way.x * reach, way.y * reach - 1} + random.point_in({2, 2});
        draw_lump(canvas, centre + offset, radius - reach, leaves, 2 - 0.35F * static_cast<float>(way.x + way.y), seed);
    }
}

void draw_broadleaf(TileCanvas& canvas, Point foot, Random& random) {
    const int radius = random.between(7, 10);
    canvas.stamp(".hgf. .hgf. .hgf. .hgf. .hgf. hggff", foot);
    draw_crown(canvas, {foot.x, std::max(foot.y - radius - 4, radius + 1)}, radius, random.chance(25) ? birch : oak,
               random);
}

void draw_conifer(TileCanvas& canvas, Point foot, bool snowy, Random& random) {
    constexpr int tier_rows = 5;
    const int height = std::min(random.between(17, 25), foot.y - 2);
    const std::uint32_t seed = random.next32();
    canvas.stamp("gf gf gf gf", foot);
    for (int row = 0; row < height; ++row) {
        const int in_tier = row % tier_rows;
        const int half = std::min(row / tier_rows * 3 / 2 + in_tier, 9);
        for (int x = -half; x <= half; ++x) {
            const float light = 2.7F - 1.3F * static_cast<float>(x) / static_cast<float>(half + 1) +
                                0.5F * speckle(seed, {x, row / 2}) - (in_tier == 0 && row > 0 ? 1.6F : 0);
            const bool hem = x == half || row == height - 1;
            const bool white_top = snowy && !hem && in_tier > 0 && in_tier < 4;
            canvas.dot(foot + Point{x, row - height - 2},
                       white_top ? tone(snow, light + 0.4F) : tone(fir, hem ? 0 : light - 0.5F));
        }
    }
}

void draw_palm(TileCanvas& canvas, Point foot, Random& random) {
    constexpr int fronds = 7;
    constexpr int frond_length = 9;
    const int height = random.between(12, 16);
    const int lean = random.between(-1, 3);
    for (int up = 0; up < height; ++up)
        canvas.stamp(up % 3 == 0 ? "hg" : "ih", foot + Point{lean * up * up / (height * height), -up});
    for_each_point({frond_length, fronds}, [&](Point at) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(at.y) / fronds;
        const auto out = static_cast<float>(at.x);
        const Point tip{static_cast<int>(std::sin(angle) * out),
                        static_cast<int>(-std::cos(angle) * out * 0.7F + out * out * 0.05F)};
        canvas.stamp(at.x > 6 ? "n l" : "on nm lk", foot + Point{lean, -height} + tip);
    });
}

/// Flat facets: a top, a lit side and a dark one.
void draw_boulder(TileCanvas& canvas, Point foot, int radius, bool snowy, std::uint32_t seed) {
    for_each_point({2 * radius + 2, 2 * radius}, [&](Point at) {
        const Vec2 unit = (middle_of(at) - Vec2{1, 0}) * (1 / static_cast<float>(radius)) - Vec2{1, 1.1F};
        const float skew = 0.3F * speckle(seed, {});
        const float out = std::max({std::abs(unit.x), std::abs(unit.y) * 1.15F,
                                    std::abs(unit.x + skew) * 0.7F + std::abs(unit.y - 0.2F) * 0.7F});
        if (out > 1) return;
        const bool top = unit.y < -0.05F - 0.4F * std::abs(unit.x - skew);
        const int facet = top ? 4 : unit.x < skew ? 3 : 2;
        const bool edge = out > 1 - 1.1F / static_cast<float>(radius);
        const int step = edge ? 0 : facet - (speckle(seed, at) > 0.8F ? 1 : 0) - (unit.y > 0.5F ? 1 : 0);
        canvas.dot(foot + at - Point{radius + 1, 2 * radius - 2},
                   snowy && top && !edge ? snow[4] : mix(rock[step], stone[step], 90));
    });
}

}  // namespace

void draw_prop(TileCanvas& canvas, Prop prop, int variant) {
    Random random(static_cast<int>(prop) * prop_variants + variant, "prop");
    const bool tall = prop <= Prop::palm;
    const Point room = tall ? Point{10, 22} + random.point_in({7, 8}) : Point{8, 18} + random.point_in({9, 12});
    const Point foot{variant % 2 == 0 ? room.x : canvas.pixels() - room.x, room.y};
    const int radius = tall ? 8 : random.between(3, 7);
    canvas.ellipse(foot + Point{2, 0}, {radius, 3}, shadow);
    switch (prop) {
        case Prop::oak: return draw_broadleaf(canvas, foot, random);
        case Prop::fir:
        case Prop::snowy_fir: return draw_conifer(canvas, foot, prop == Prop::snowy_fir, random);
        case Prop::palm: return draw_palm(canvas, foot, random);
        case Prop::bush:
        case Prop::dry_bush:
            return draw_crown(canvas, foot - Point{0, 3}, std::clamp(radius + 1, 5, 7),
                              prop == Prop::bush ? birch : hill, random);
        default:
            draw_boulder(canvas, foot, radius + 1, prop == Prop::snowy_boulder, random.next32());
            if (random.chance(50))
                draw_boulder(canvas, foot + Point{variant % 2 == 0 ? 7 : -7, 1}, 3, false, random.next32());
    }
}

}  // namespace realmgen
