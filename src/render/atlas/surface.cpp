// Land and water, pixel by pixel. The light follows Imhof's "Cartographic Relief Presentation": warm on the slopes that
// face it, cool in the shade, and with the strongest contrast at the ridges.
#include "render/atlas/canvas.hpp"
#include "render/atlas/gullies.hpp"
#include "render/atlas/style.hpp"

namespace realmgen::atlas {
namespace {

constexpr Tint sunlight{255, 247, 220};
constexpr Tint shade{0.47F, 0.51F, 0.66F};
constexpr Tint snow_white{244, 246, 250};
constexpr Tint mark_response{0.0046F, 0.0036F, 0.0040F};  // Dark marks lean to green.
constexpr float coast_width = 1.25F;
constexpr float waterline_spacing = 7;
constexpr float waterline_count = 3.5F;
constexpr float least_waterline_scale = 3;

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
                tint = blend(tint, tint_of(shore_ink), saturate(ink_width + 0.5F - inland));
                tint = blend(water_at(x), tint, cover);
                land[x] = static_cast<std::uint8_t>(255 * std::min(2 * cover, 1.0F));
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
        constexpr float least_crags = 0.04F;
        constexpr float gully_depth = 0.6F;
        constexpr float broad_share = 0.7F;
        constexpr float half_tone = 1.0F;  // The light at which the tone is half way to its extreme.
        Tint tint = land_[pixel.x];
        const float crags = tint.extra;
        Carving relief{{east_[pixel.x], south_[pixel.x]}};
        if (crags > least_crags) {
            relief = gullies_.carve(origin_ + pixel, relief.slope, gully_depth * (crags - least_crags));
            const float snow = snow_[pixel.x] - 0.22F * relief.lift * crags;
            tint = blend(tint, snow_white, ramp(-0.12F, 0.12F, snow) * ramp(least_crags, 0.3F, crags));
        }
        const float light = facing_light(relief.slope) + broad_share * broad_light_[pixel.x];
        const float tone = light / (std::abs(light) + half_tone);
        tint = tint + tint * mark_response * real(mark);
        return tone > 0 ? blend(tint, sunlight, 0.85F * tone) : blend(tint, tint * shade, -1.15F * tone);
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
