// Land and water, pixel by pixel. The light follows Imhof's "Cartographic Relief Presentation": warm on the slopes that
// face it, cool in the shade, and with the strongest contrast at the ridges.
#include "render/atlas/canvas.hpp"
#include "render/atlas/gullies.hpp"
#include "render/atlas/style.hpp"

namespace realmgen::atlas {
namespace {

constexpr Tint sunlight{255, 249, 228};
constexpr Tint shade{0.45F, 0.5F, 0.63F};
constexpr Tint snow_white{244, 246, 250};
constexpr Tint mark_response{0.0046F, 0.0036F, 0.0040F};  // Dark marks lean to green.
constexpr float coast_width = 1.25F;
constexpr float waterline_spacing = 7;
constexpr float waterline_count = 3.5F;
constexpr float least_waterline_scale = 3;

constexpr float gentle_slope = 0.3F;
constexpr float ridge_boost = 0.5F;
constexpr float ridge_softness = 0.07F;
constexpr float gully_depth = 0.5F;
constexpr float swell_depth = 0.42F;  // The same folds, faintly, on any sloping ground.
constexpr float gully_contrast = 0.5F;
constexpr float broad_share = 0.55F;
constexpr float half_tone = 1.15F;  // The light at which the tone is half way to its extreme.
constexpr float steep_shade = 0.1F;
constexpr float spur_light = 0.1F;
constexpr float snow_blur = 0.08F;
constexpr float snow_in_gullies = 0.36F;

/// `tone` is 0 on level ground, about 1 in full sun and -1 in deep shade.
Tint lit(Tint ground, float tone) {
    constexpr float deepest = 1.25F;
    if (tone > 0) return blend(ground, sunlight, std::min(tone, 1.0F));
    return blend(ground, ground * shade, std::min(-tone, deepest));
}

class Surface {
public:
    Surface(const Sheet& sheet, const Ground& ground)
        : coast_(sheet, ground.coast),
          land_(sheet, ground.land, Spline::soft),
          water_(sheet, ground.water, Spline::soft),
          east_(sheet, ground.height, Spline::soft_slope, Spline::soft),
          south_(sheet, ground.height, Spline::soft, Spline::soft_slope),
          broad_light_(sheet, ground.broad_light, Spline::soft),
          snow_(sheet, ground.snow, Spline::soft),
          gullies_(sheet.view.scale),
          origin_(pixel_origin(sheet.view) + sheet.pixels.corner),
          weight_(line_weight(sheet.view.scale)),
          has_waterlines_(sheet.view.scale >= least_waterline_scale) {}

    void paint_row(int y, std::span<const std::int8_t> marks, Rgba* pixels, std::uint8_t* land) {
        coast_.seek(y);
        land_.seek(y);
        water_.seek(y);
        for (Sampler<float>* sampler : {&east_, &south_, &broad_light_, &snow_}) sampler->seek(y);
        const float ink_width = coast_width * weight_;
        for (int x = 0; x < count_of(marks); ++x) {
            const float inland = coast_[x];
            if (inland <= -0.5F) {
                pixels[x] = rgba_of(water_at(x));
                continue;
            }
            Tint tint = land_at({x, y}, marks[x]);
            land[x] = 255;
            if (inland < ink_width + 0.5F) {
                const float cover = saturate(inland + 0.5F);
                const float ink = saturate(ink_width + 0.5F - inland);
                tint = blend(tint, tint_of(shore_ink), ink);
                tint = blend(water_at(x), tint, cover);
                land[x] =
                    static_cast<std::uint8_t>(std::lerp(255.0F, real(inked_land), ink) * std::min(2 * cover, 1.0F));
            }
            pixels[x] = rgba_of(tint);
        }
    }

private:
    Tint water_at(int x) const {
        constexpr float strongest = 0.26F;
        const Tint tint = water_[x];
        const float spacing = waterline_spacing * weight_;
        if (!has_waterlines_ || tint.extra > waterline_count * spacing || tint.extra < spacing / 2) return tint;
        const float lines = tint.extra / spacing;
        const float off_line = std::abs(lines - real(static_cast<int>(lines + 0.5F))) * spacing;
        return blend(tint, tint_of(shore_ink),
                     saturate(1 - off_line) * strongest * (1 - lines / (waterline_count + 0.5F)));
    }

    Tint land_at(Point pixel, int mark) const {
        const Tint ground = land_[pixel.x];
        const float crags = ground.extra;
        const Vec2 slope{east_[pixel.x], south_[pixel.x]};
        const float steepness = length(slope);
        // Steepening the gentle slopes beside a crest turns a rounded ridge into an edge.
        const Vec2 chiselled = slope * (1 + ridge_boost * crags / (steepness + ridge_softness));
        const float depth = gully_depth * crags + swell_depth * std::min(steepness, gentle_slope);
        const Carving carving = gullies_.carve(origin_ + pixel, chiselled, depth);

        const float light = facing_light(chiselled) + broad_share * broad_light_[pixel.x];
        // The gullies are added after the light is compressed, or the brightest and darkest faces would lose them.
        const float tone = light / (std::abs(light) + half_tone) +
                           gully_contrast * facing_light(carving.slope - chiselled) -
                           crags * (steep_shade * std::min(steepness, 1.0F) - spur_light * carving.lift);
        const float snow = ramp(-snow_blur, snow_blur, snow_[pixel.x] - snow_in_gullies * carving.lift);
        return lit(blend(ground + ground * mark_response * real(mark), snow_white, snow), tone);
    }

    EdgeSampler coast_;
    Sampler<Tint> land_;
    Sampler<Tint> water_;
    Sampler<float> east_;
    Sampler<float> south_;
    Sampler<float> broad_light_;
    Sampler<float> snow_;
    Gullies gullies_;
    Point origin_;
    float weight_;
    bool has_waterlines_;
};

}  // namespace

void paint_surface(const WorldData& world, const Sheet& sheet, const Ground& ground, Canvas& canvas) {
    const Layer<std::int8_t> marks = draw_marks(world, sheet);
    Surface surface(sheet, ground);
    for (int y = 0; y < sheet.pixels.size.height; ++y) {
        const Point first = sheet.pixels.corner + Point{0, y};
        surface.paint_row(y, marks.row(y), &canvas.image[first], &canvas.land[first]);
    }
}

}  // namespace realmgen::atlas
