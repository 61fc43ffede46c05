// Light comes from the west, so the east side of each thing is shaded.
#include "render/ink/motifs.hpp"

#include <numbers>

#include "base/function_ref.hpp"
#include "base/random.hpp"
#include "render/shapes/tint.hpp"
#include "render/style/inks.hpp"

namespace realmgen::ink {
namespace {

using Points = std::vector<Vec2>;
constexpr float half_turn = std::numbers::pi_v<float>;

/// value(t) at `steps` + 1 even places from 0 to 1.
Points plot(int steps, FunctionRef<Vec2(float)> value) {
    Points points;
    for (int step = 0; step <= steps; ++step) points.push_back(value(real(step) / real(steps)));
    return points;
}

Points joined(Points one, const Points& reversed) {
    one.insert(one.end(), reversed.rbegin(), reversed.rend());
    return one;
}

/// Of a line that runs downward.
float x_at_height(const Points& line, float y) {
    for (std::size_t k = 1; k < line.size(); ++k) {
        if (line[k].y >= y)
            return std::lerp(line[k - 1].x, line[k].x, saturate((y - line[k - 1].y) / (line[k].y - line[k - 1].y)));
    }
    return line.back().x;
}

/// Of a line that runs eastward.
float y_at(const Points& line, float x) {
    for (std::size_t k = 1; k < line.size(); ++k) {
        if (line[k].x >= x)
            return std::lerp(line[k - 1].y, line[k].y, saturate((x - line[k - 1].x) / (line[k].x - line[k - 1].x)));
    }
    return line.back().y;
}

class Draughtsman {
public:
    Draughtsman(Brush& brush, const Style& style, float width, float pen, Random random)
        : brush_(brush), style_(style), width_(width), pen_(pen), random_(random) {}

    void mountain() {
        const float height = width_ * between(0.56F, 0.76F);
        const Vec2 peak{width_ * between(-0.09F, 0.07F), -height};
        const Points west = slope(peak, -width_ / 2);
        const Points east = slope(peak, width_ / 2);
        float sway = random_.chance(50) ? 1 : -1;
        const Points ridge = plot(5, [&](float t) {
            sway = -sway;
            const float swing = t == 0 ? 0 : sway * between(0.02F, 0.06F) * (0.5F + t);
            return peak + Vec2{width_ * (0.05F * t + swing), height * t * 0.98F};
        });
        fill(joined(west, joined(east, {{0, 0.07F * width_}})), Hue::paper);
        Points skyline(east.begin(), east.end() - 1);
        skyline.push_back({0.27F * width_, 0});
        fill(joined(ridge, skyline), Hue::shade);
        // Hatching hangs from the east skyline, and stops at the ridge.
        const Vec2 fall{-0.42F, 0.91F};
        for (float x = peak.x + 2 * pen_; x < east.back().x - 0.08F * width_; x += pen_ * between(2.3F, 3.1F)) {
            const Vec2 start{x, y_at(east, x)};
            const float most = -start.y * between(0.62F, 1.05F);
            float reach = 0;
            while (reach < most && start.x + fall.x * reach > x_at_height(ridge, start.y + fall.y * reach))
                reach += pen_;
            stroke({start, start + fall * reach}, 1.05F, 0.4F);
        }
        // A few crags on the lit side.
        for (int crag = 0; crag < static_cast<int>(width_ / pen_ / 17); ++crag) {
            const Vec2 start = west[2 + crag % 4] + Vec2{between(0.02F, 0.1F), between(0.03F, 0.07F)} * width_;
            const float reach = std::min(width_ * between(0.07F, 0.14F), -start.y);
            stroke({start, start + Vec2{0.1F, 0.5F} * reach, start + Vec2{-0.3F, 1} * reach}, 0.9F, 0.4F);
        }
        const float weight = std::min(1.25F + width_ / pen_ / 80, 2.1F);
        stroke(ridge, weight * 0.8F, 0.45F);
        stroke(west, weight, 0.55F);
        stroke(east, weight * 1.1F, 0.7F);
        brush_.paint(style_[Hue::ink]);
    }

    void hill() {
        const float height = width_ * between(0.26F, 0.36F);
        const float lean = between(0.78F, 1.2F);
        const Points back = plot(14, [&](float t) {
            const float rise = std::sin(half_turn * std::pow(t, lean));
            return Vec2{width_ * (t - 0.5F), -height * rise * (0.55F + 0.45F * rise)};
        });
        fill(back, Hue::paper);
        Points flank(back.begin() + 8, back.end() - 1);
        flank.push_back({width_ * 0.14F, -0.08F * height});
        fill(flank, Hue::shade, 150);
        for (float x = width_ * 0.12F; x < width_ * 0.38F; x += pen_ * between(2.4F, 3)) {
            const Vec2 start{x, y_at(back, x)};
            stroke({start, start + Vec2{0.42F, -0.91F} * (start.y * between(0.6F, 0.85F))}, 0.85F, 0.35F);
        }
        swell(back, 1.35F);
        brush_.paint(style_[Hue::ink]);
    }

    void broadleaf() {
        const float radius = width_ / 2;
        const Vec2 middle{0, -radius * 1.36F};
        const float lobes = real(random_.between(6, 7));
        const float turn = between(0, half_turn);
        const float squat = between(0.86F, 1.04F);
        const Points crown = plot(35, [&](float t) {
            const float angle = 2 * half_turn * t - 0.9F;
            const float reach = radius * (0.82F + 0.2F * std::abs(std::sin(half_turn * lobes * t + turn)));
            return middle + Vec2{std::cos(angle), std::sin(angle) * squat} * reach;
        });
        stroke({middle, {0, 0}}, 1.3F, 1.3F);
        stroke({{0, 0}, {radius * 0.8F, 0}}, 0.9F, 0.4F);
        brush_.paint(style_[Hue::ink]);
        fill(crown, Hue::foliage);
        const Points shaded(crown.begin(), crown.begin() + 20);
        Points inner = shaded;
        for (std::size_t k = 0; k < inner.size(); ++k)
            inner[k] =
                inner[k] + Vec2{-0.5F, -0.55F} * (radius * 0.6F * std::sin(half_turn * real(static_cast<int>(k)) / 19));
        fill(joined(shaded, inner), Hue::ink, style_.is_monochrome() ? 0 : 50);
        brush_.polyline(crown, 0.85F * pen_);
        swell(shaded, 1.5F);
        brush_.paint(style_[Hue::ink]);
    }

    void conifer() {
        constexpr int tiers = 3;
        const float height = width_ * between(1.6F, 1.95F);
        const Vec2 tip{width_ * between(-0.05F, 0.05F), -height};
        const auto side = [&](float direction) {
            Points edge{tip};
            for (int tier = 1; tier <= tiers; ++tier) {
                const float down = real(tier) / tiers;
                const Vec2 bough{direction * width_ * (0.1F + 0.4F * down * between(0.9F, 1.1F)),
                                 height * (0.84F * down - 1)};
                edge.push_back(bough);
                edge.push_back({tier < tiers ? bough.x * 0.48F : 0, bough.y - 0.02F * height});
            }
            return edge;
        };
        const Points west = side(-1);
        const Points east = side(1);
        stroke({{0, -height / 2}, {0, 0}}, 1.2F, 1.2F);
        stroke({{0, 0}, {width_ * 0.5F, 0}}, 0.9F, 0.4F);
        brush_.paint(style_[Hue::ink]);
        fill(joined(west, east), Hue::foliage);
        fill(east, Hue::ink, style_.is_monochrome() ? 0 : 55);
        brush_.polyline(west, 0.75F * pen_);
        brush_.polyline(east, 1.05F * pen_);
        brush_.paint(style_[Hue::ink]);
    }

    void reeds() {
        blades(5, width_ * between(0.42F, 0.6F));
        swell({{-width_ / 2, pen_}, {0, pen_}, {width_ / 2, pen_}}, 1);
        const float shift = width_ * between(-0.3F, 0.3F);
        swell({{shift - width_ / 4, 3.6F * pen_}, {shift, 3.6F * pen_}, {shift + width_ / 4, 3.6F * pen_}}, 0.9F);
        paint_lightly(Hue::ink, 220);
    }

    void tuft() {
        blades(random_.between(2, 4), width_ * between(0.5F, 0.7F));
        paint_lightly(Hue::ink, 150);
    }

    void dune() {
        const float crest = between(0.5F, 0.66F);
        const Points back = plot(12, [&](float t) {
            const float rise =
                t < crest ? ramp(0, 1.3F * crest, t) : 0.87F * (1 - t) * (1 - t) / ((1 - crest) * (1 - crest));
            return Vec2{width_ * (t - 0.5F), -0.2F * width_ * rise};
        });
        swell(back, 1.15F);
        for (int grain = 0; grain < 9; ++grain) {
            const float x = width_ * (crest - 0.5F + between(-0.1F, 0.3F));
            brush_.disc({x, y_at(back, x) + width_ * between(0.07F, 0.2F)}, 0.5F * pen_);
        }
        paint_lightly(Hue::ink, 200);
    }

    /// Flakes, since any line would look like a wave.
    void snow() {
        for (int flake = 0; flake < 4; ++flake) {
            const Vec2 at = Vec2{real(flake) / 3 - 0.5F + between(-0.1F, 0.1F), between(-0.4F, 0)} * width_;
            if (flake != 1) brush_.disc(at, 0.6F * pen_);
            for (const Vec2 arm : {Vec2{0, 1}, Vec2{0.87F, 0.5F}, Vec2{0.87F, -0.5F}}) {
                if (flake == 1) brush_.line(at - arm * (0.12F * width_), at + arm * (0.12F * width_), 0.7F * pen_);
            }
        }
        paint_lightly(Hue::riverbank, 140);
    }

    void wave() {
        const int crests = random_.between(2, 3);
        swell(plot(6 * crests,
                   [&](float t) {
                       return Vec2{(t - 0.5F) * width_ * real(crests) / 3,
                                   0.1F * width_ * std::abs(std::cos(half_turn * t * real(crests)))};
                   }),
              1.1F);
        paint_lightly(Hue::riverbank, 150);
    }

private:
    float between(float least, float most) { return std::lerp(least, most, real(random_.below(1024)) / 1024); }

    /// From a peak to the ground. It is hollow, and has a shoulder.
    Points slope(Vec2 peak, float foot) {
        const int shoulder = random_.between(2, 5);
        Points edge = plot(7, [&](float t) {
            const float rough = t > 0 && t < 1 ? between(-0.035F, 0.035F) : 0;
            return Vec2{std::lerp(peak.x, foot, t + rough), peak.y * (std::pow(1 - t, 1.18F) + rough)};
        });
        if (shoulder < 5) edge[shoulder + 1].y = edge[shoulder].y + peak.y * between(-0.03F, 0.07F);
        return edge;
    }

    void blades(int count, float height) {
        for (int blade = 0; blade < count; ++blade) {
            const float lean = real(2 * blade + 1 - count) / real(count + 1);
            stroke({{lean * height * 0.45F, 0}, Vec2{lean, std::abs(lean) * 0.55F - between(0.85F, 1.1F)} * height},
                   0.95F, 0.55F);
        }
    }

    /// The widths are in pens.
    void stroke(const Points& points, float first_width, float last_width) {
        std::vector<float> widths(points.size());
        for (int k = 0; k < count_of(points); ++k)
            widths[k] = pen_ * std::lerp(first_width, last_width, real(k) / real(count_of(points) - 1));
        brush_.tapered(points, widths);
    }

    /// Widest in the middle.
    void swell(const Points& points, float width) {
        std::vector<float> widths(points.size());
        for (int k = 0; k < count_of(points); ++k)
            widths[k] = pen_ * std::lerp(0.5F, width, std::sin(half_turn * real(k) / real(count_of(points) - 1)));
        brush_.tapered(points, widths);
    }

    void fill(const Points& corners, Hue hue, std::uint8_t opacity = 255) {
        brush_.polygon(corners);
        brush_.paint(with_alpha(style_[hue], opacity));
    }

    void paint_lightly(Hue hue, std::uint8_t opacity) {
        brush_.paint(with_alpha(style_[hue], style_.is_monochrome() ? 255 : opacity));
    }

    Brush& brush_;
    const Style& style_;
    float width_;
    float pen_;
    Random random_;
};

}  // namespace

void draw_motif(Brush& brush, const Style& style, Motif motif, float width, float pen, int variant) {
    constexpr std::array drawings{&Draughtsman::mountain, &Draughtsman::hill,  &Draughtsman::broadleaf,
                                  &Draughtsman::conifer,  &Draughtsman::reeds, &Draughtsman::dune,
                                  &Draughtsman::tuft,     &Draughtsman::snow,  &Draughtsman::wave};
    (Draughtsman(brush, style, width, pen, Random(variant, "motif")).*drawings[static_cast<std::size_t>(motif)])();
}

}  // namespace realmgen::ink
