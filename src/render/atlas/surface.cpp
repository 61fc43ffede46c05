// Land and water, pixel by pixel.
#include "render/atlas/edge.hpp"
#include "render/atlas/painting.hpp"
#include "render/atlas/relief.hpp"
#include "render/raster/wide_vectors.hpp"
#include "render/style/pens.hpp"

namespace realmgen::atlas {
namespace {

constexpr Tint sunlight{255, 249, 226};
constexpr float sun_strength = 0.8F;
constexpr Tint shadow{0.45F, 0.51F, 0.65F};
constexpr float deepest_shadow = 1.1F;
constexpr float snow_blur = 0.08F;
constexpr float snow_in_gullies = 0.36F;
constexpr float foliage_opacity = 0.7F / 255;
constexpr Tint mark_response{0.0048F, 0.0037F, 0.0038F};  // Dark marks lean to green.

// For the game's own terrain types. Water has no relief or signs to give a patch a shape, so there its edge is sharper.
constexpr float land_dye_blur = 0.2F;
constexpr float water_dye_blur = 0.06F;
constexpr float palest_liquid = 212;  // Water that is dyed paler is ice, and has no waves or waterlines.
constexpr float dye_in_gullies = 0.12F;

constexpr float least_coast_weight = 0.73F;
constexpr float waterline_spacing = 7;
constexpr float waterline_opacity = 0.32F;
constexpr float least_waterline_scale = 3;

/// An edge where half of the ground nearby is dyed, with a faint halo. `share` runs from 0 to 1.
float dye_cover(float share, float blur) {
    return 0.8F * ramp(0.47F - blur, 0.47F + blur, share) + 0.2F * ramp(0, 1, share);
}

/// A little of the base stays, so that a wide patch varies with height, moisture and depth.
void dye(Tints& ground, const Tints& dyes, const Run& cover) {
    constexpr float strength = 0.86F;
    constexpr float faintest = 0.001F;
    for (const auto channel : {&Tints::red, &Tints::green, &Tints::blue}) {
        for (int k = 0; k < run_length; ++k) {
            const float color = (dyes.*channel)[k] / std::max(dyes.extra[k], faintest);
            (ground.*channel)[k] +=
                (color - (ground.*channel)[k]) * (dyes.extra[k] < faintest ? 0 : strength * cover[k]);
        }
    }
}

void blend_toward(Tints& tints, Tint color, const Run& amount) {
    for (int k = 0; k < run_length; ++k) {
        tints.red[k] += (color.red - tints.red[k]) * amount[k];
        tints.green[k] += (color.green - tints.green[k]) * amount[k];
        tints.blue[k] += (color.blue - tints.blue[k]) * amount[k];
    }
}

void blend_toward(Tints& tints, const Tints& colors, const Run& amount) {
    for (int k = 0; k < run_length; ++k) {
        tints.red[k] += (colors.red[k] - tints.red[k]) * amount[k];
        tints.green[k] += (colors.green[k] - tints.green[k]) * amount[k];
        tints.blue[k] += (colors.blue[k] - tints.blue[k]) * amount[k];
    }
}

/// Each channel changes by its `response` times the amount.
void scale_by(Tints& tints, Tint response, const Run& amount) {
    for (int k = 0; k < run_length; ++k) {
        tints.red[k] *= 1 + response.red * amount[k];
        tints.green[k] *= 1 + response.green * amount[k];
        tints.blue[k] *= 1 + response.blue * amount[k];
    }
}

/// The style, for a section's scale.
struct SurfaceInks {
    SurfaceInks(const MapScene& scene, float scale)
        : pen(std::max(line_weight(scale), least_coast_weight)),
          coast_width(scene.is_vector ? 0 : scene.style[Measure::coast] * pen),
          line_count(std::floor(scene.style[Measure::waterlines]) + 0.5F),
          line_spacing(waterline_spacing * line_weight(scale) * std::min(3.5F / line_count, 1.0F)),
          lines_end(scale >= least_waterline_scale ? line_count * line_spacing : 0),
          snow(tint_of(scene.style[Hue::snow]) * Tint{0.983F, 0.992F, 1.016F}),
          foliage(tint_of(scene.style[Hue::foliage])),
          shore(tint_of(scene.style[Hue::coast])),
          bank(tint_of(scene.style[Hue::riverbank])) {}

    float pen;
    float coast_width;  ///< A path draws that of an SVG.
    float line_count;
    float line_spacing;
    float lines_end;  ///< Pixels from the shore.
    Tint snow, foliage, shore, bank;
};

/// A run's share of the marks.
struct MarkRun {
    Run tone;
    Run leaf;
};

class SurfaceStrip {
public:
    SurfaceStrip(const SurfaceInks& inks, const Section& section, int first, const Ground& ground, bool is_ragged)
        : inks_(inks),
          has_dyes_(ground.own.size() > 0),
          coast_(section, first, ground.coast, is_ragged),
          land_(section, first, ground.land, Spline::soft),
          water_(section, first, ground.water, Spline::soft),
          snow_(section, first, ground.snow, Spline::soft),
          land_dye_(section, first, ground.land_dye, Spline::soft),
          water_dye_(section, first, ground.water_dye, Spline::soft),
          relief_(section, first, ground) {}

    /// Also gives how much of each pixel is land.
    Tints paint(int y, const MarkRun& marks, std::array<std::uint8_t, run_length>& land) {
        const Run inland = coast_.at(y);
        if (count_in_run([&](int k) { return inland[k] > -0.5F; }) == 0) return land.fill(0), water_at(y, marks);
        Tints tints = land_at(y, marks);
        const Run ink = run_of([&](int k) { return saturate(inks_.coast_width + 0.5F - inland[k]); });
        if (count_in_run([&](int k) { return ink[k] > 0; }) == 0) return land.fill(255), tints;
        const Run wet = run_of([&](int k) { return saturate(0.5F - inland[k]); });
        blend_toward(tints, inks_.shore, run_of([&](int k) { return std::min(ink[k], inks_.coast_width); }));
        blend_toward(tints, water_at(y, marks), wet);
        for (int k = 0; k < run_length; ++k)
            land[k] = static_cast<std::uint8_t>(
                static_cast<int>((255 - (255 - inked_land) * ink[k]) * std::min(2 - 2 * wet[k], 1.0F)));
        return tints;
    }

private:
    Tints land_at(int y, const MarkRun& marks) {
        Tints ground = land_.at(y);
        const Shading shading = relief_.shade(y, ground.extra);
        const Run foliage = run_of([&](int k) { return foliage_opacity * marks.leaf[k]; });
        Run plain_foliage = foliage;
        if (has_dyes_) {
            const Tints dyes = land_dye_.at(y);
            const Run cover = run_of([&](int k) {
                return dye_cover(dyes.extra[k] - dye_in_gullies * shading.lift[k], land_dye_blur) *
                       ramp(0, 0.2F, dyes.extra[k]);
            });
            dye(ground, dyes, cover);
            // Trees on dyed ground are a darker shade of it.
            scale_by(ground, {-0.08F, -0.08F, -0.08F}, run_of([&](int k) { return foliage[k] * cover[k]; }));
            plain_foliage = run_of([&](int k) { return foliage[k] * (1 - cover[k]); });
        }
        const Run snow = snow_.at(y);
        blend_toward(ground, inks_.snow, run_of([&](int k) {
                         return ramp(-snow_blur, snow_blur, snow[k] - snow_in_gullies * shading.lift[k]);
                     }));
        blend_toward(ground, inks_.foliage, plain_foliage);
        scale_by(ground, mark_response, marks.tone);
        // Warm where it faces the light and cool in the shade.
        blend_toward(ground, sunlight, run_of([&](int k) { return saturate(shading.tone[k] * sun_strength); }));
        scale_by(ground, shadow + Tint{-1, -1, -1},
                 run_of([&](int k) { return std::min(std::max(-shading.tone[k], 0.0F), deepest_shadow); }));
        return ground;
    }

    REALMGEN_WIDE_VECTORS Tints water_at(int y, const MarkRun& marks) {
        Tints water = water_.at(y);
        Run liquid;
        liquid.fill(1);
        if (has_dyes_) {
            const Tints dyes = water_dye_.at(y);
            dye(water, dyes, run_of([&](int k) { return dye_cover(dyes.extra[k], water_dye_blur); }));
            liquid = run_of([&](int k) {
                return std::min(std::min(water.red[k], water.green[k]), water.blue[k]) > palest_liquid ? 0.0F : 1.0F;
            });
        }
        const Run offshore = water.extra;
        scale_by(water, mark_response, run_of([&](int k) {
                     const float wave = marks.leaf[k] == 0 ? std::max(marks.tone[k], 0.0F) : 0;
                     return offshore[k] >= inks_.lines_end ? wave * liquid[k] : 0;
                 }));
        if (count_in_run([&](int k) { return offshore[k] < inks_.lines_end; }) == 0) return water;
        blend_toward(water, inks_.bank, run_of([&](int k) {
                         const float lines = std::max(offshore[k] * (1 / inks_.line_spacing), 0.5F);
                         const float past_line = lines - real(static_cast<int>(lines));
                         const float off_line = std::min(past_line, 1 - past_line) * inks_.line_spacing;
                         const float fade = 1 - lines * (1 / (inks_.line_count + 1));
                         const float ink = saturate(inks_.pen * 0.52F + 0.5F - off_line) * waterline_opacity * fade;
                         return offshore[k] < inks_.lines_end ? ink * liquid[k] : 0;
                     }));
        return water;
    }

    const SurfaceInks inks_;
    bool has_dyes_;
    CoastSampler coast_;
    Sampler<Tint> land_;
    Sampler<Tint> water_;
    Sampler<float> snow_;
    Sampler<Tint> land_dye_;
    Sampler<Tint> water_dye_;
    Relief relief_;
};

}  // namespace

REALMGEN_WIDE_VECTORS void paint_surface(const MapScene& scene, const Section& section, const Ground& ground,
                                         const Marks& marks, Band& band) {
    const SurfaceInks inks(scene, section.view.scale);
    const Extent size = section.pixels.size;
    for (int first = 0; first < size.width; first += run_length) {
        SurfaceStrip strip(inks, section, first, ground, !scene.is_vector);
        const int count = std::min(run_length, size.width - first);
        for (int y = 0; y < size.height; ++y) {
            const std::int8_t* const tones = &marks.tone[Point{first, y}];
            const std::uint8_t* const leaves = &marks.leaf[Point{first, y}];
            const MarkRun marked{run_of([&](int k) { return real(tones[k]); }),
                                 run_of([&](int k) { return real(leaves[k]); })};
            const Point at = section.pixels.corner + Point{first, y} - band.box.corner;
            std::array<std::uint8_t, run_length> land{};
            store_run(strip.paint(y, marked, land), &band.image[at], count);
            std::copy_n(land.begin(), count, &band.land[at]);
        }
    }
}

}  // namespace realmgen::atlas
