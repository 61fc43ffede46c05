#include "render/atlas/marks.hpp"

#include "render/atlas/ground.hpp"
#include "render/raster/wide_vectors.hpp"
#include "render/shapes/scatter.hpp"

namespace realmgen::atlas {
namespace {

constexpr float least_scale = 1.5F;
constexpr float row_pitch = 0.8F;      // Of the spacing. Alternate rows are shifted, like bricks.
constexpr float least_lobed_size = 8;  // Smaller crowns are plain discs.
constexpr float shadow_tone = -76;
constexpr int stamp_run = 8;  // Pixels of a sign that are worked out at once.

/// What a shape lays on one pixel.
struct Dab {
    float cover = 0;
    float tone = 0;
};

/// Draws the signs. Their proportions are in units of `size`, the spacing; `variety` runs from 0 to 1.
class Pen {
public:
    Pen(const Section& section, float size)
        : pixels_(section.pixels.size),
          marks_{Layer<std::int8_t>({pixels_.width + run_length, pixels_.height}),
                 Layer<std::uint8_t>({pixels_.width + run_length, pixels_.height})},
          origin_(section.origin),
          size_(size),
          nib_(std::max(size / 22, 0.45F) + 0.5F) {}

    /// A crown of lobes, lit from the north-west, over its shadow.
    void broadleaf(Vec2 at, float variety) {
        constexpr std::array<Vec2, 5> lobes{
            {{0.1F, -0.5F}, {-0.48F, -0.16F}, {0.5F, 0}, {-0.25F, 0.36F}, {0.22F, 0.3F}}};
        const float radius = size_ * (0.44F + 0.2F * variety);
        stamp(at + Vec2{0.3F, 0.38F} * radius, radius, 0, [&](Vec2 offset) {
            return Dab{0.75F * saturate(radius + 0.3F - length(offset)), shadow_tone};
        });
        const auto ball = [&](Vec2 shift, float ball_radius) {
            stamp(at + shift, ball_radius, 255, [&](Vec2 offset) {
                const Vec2 slope = shift * (1 / radius) + offset * (1 / ball_radius);
                const float lit = facing_light(slope.x, slope.y);
                return Dab{saturate(ball_radius + 0.5F - length(offset)), 8 - 24 * variety - 30 * lit};
            });
        };
        if (size_ < least_lobed_size) return ball({}, radius);
        const float mirror = static_cast<int>(variety * 64) % 2 == 0 ? radius : -radius;
        for (const Vec2 lobe : lobes) ball({lobe.x * mirror, lobe.y * radius}, radius * 0.56F);
    }

    /// A spire in three tiers, with a lit and a shaded side.
    void conifer(Vec2 at, float variety) {
        const bool tiered = size_ >= least_lobed_size;
        const float half = size_ * (tiered ? 0.62F + 0.25F * variety : 0.55F + 0.15F * variety);
        stamp(at + Vec2{0.25F, 0.75F} * half, half, 0, [&](Vec2 offset) {
            return Dab{0.75F * saturate(half * 0.9F - length({offset.x, 2 * offset.y})), shadow_tone};
        });
        stamp(at, half, 255, [&](Vec2 offset) {
            const float down = saturate((offset.y / half + 1) / 2);
            const float tier = tiered ? 3 * down - real(static_cast<int>(3 * down)) : down;
            const float reach = half * (0.55F * down + (tiered ? 0.22F : 0.4F) * tier);
            return Dab{saturate(reach + 0.4F - std::abs(offset.x)) * saturate(half - std::abs(offset.y)),
                       -4 - 16 * variety - 34 * down + 16 * tier - 36 * saturate(offset.x / nib_ / 2 + 0.5F)};
        });
    }

    /// Three blades that fan out from a foot.
    void tuft(Vec2 at, float height, float tone) {
        const float tall = size_ * height;
        stamp(at, tall + nib_, 0, [&](Vec2 offset) {
            float cover = 0;
            for (const float lean : {-0.55F, 0.0F, 0.55F}) {
                const float off_blade = std::abs(offset.x - lean * (tall / 2 - offset.y));
                cover =
                    std::max(cover, saturate(nib_ - off_blade) * saturate(tall * (1 - std::abs(lean) / 2) + offset.y));
            }
            return Dab{cover * saturate(0.5F - offset.y), tone};
        });
    }

    /// A level stroke of water, often with a tuft on it.
    void reeds(Vec2 at, float variety) {
        constexpr float ink = -72;
        const float half = size_ * (0.5F + 0.6F * variety);
        at.y = std::floor(at.y) + 0.5F;
        if (variety > 0.35F) tuft(at, 0.7F, ink);
        stamp(at, half, 0, [&](Vec2 offset) {
            return Dab{saturate(nib_ - std::abs(offset.y)) * saturate(half - std::abs(offset.x)), ink};
        });
    }

    /// A crescent with a bright back and a shaded slip face.
    void dune(Vec2 at, float variety) {
        const float half = size_ * (1.2F + 0.9F * variety);
        stamp(at, half, 0, [&](Vec2 offset) {
            const float along = offset.x / half;
            const float body = std::max(1 - along * along, 0.0F);
            const float below = offset.y + half * (0.3F * body - 0.15F + 0.2F * along);
            return Dab{body * saturate(1 - std::abs(below) / (0.5F * size_ * body + 0.5F)),
                       14 - 54 * saturate(below + 0.5F)};
        });
    }

    void grain(Vec2 at, float variety) {
        const float radius = size_ * (0.04F + 0.06F * variety);
        stamp(at, radius, 0, [&](Vec2 offset) { return Dab{saturate(radius + 0.5F - length(offset)), -44}; });
    }

    float wave_reach(float variety) const { return size_ * (2 + 1.2F * variety); }

    /// A row of scallops that fades at both ends.
    void wave(Vec2 at, float variety) {
        const float half = wave_reach(variety);
        const float scallop = size_ * 1.6F;
        stamp(at, half, 0, [&](Vec2 offset) {
            const float along = offset.x / scallop - std::floor(offset.x / scallop) - 0.5F;
            const float off_line = std::abs(offset.y + scallop * along * along) / (1 + std::abs(along) / 2);
            return Dab{saturate(nib_ + 0.2F - off_line) * saturate(2 - 2 * std::abs(offset.x) / half), 34};
        });
    }

    Marks take() { return std::move(marks_); }

private:
    /// Lays shape(offset) on the pixels within `reach` of `at`, which is in the picture of the whole map.
    template <class Shape>
    void stamp(Vec2 at, float reach, float leaf, Shape shape) {
        const int left = std::max(static_cast<int>(at.x - reach) - origin_.x, 0);
        const int top = std::max(static_cast<int>(at.y - reach) - origin_.y, 0);
        const int right = std::min(static_cast<int>(at.x + reach + 1) - origin_.x, pixels_.width);
        const int bottom = std::min(static_cast<int>(at.y + reach + 1) - origin_.y, pixels_.height);
        for (int first = left; first < right; first += stamp_run) {
            for (int y = top; y < bottom; ++y) {
                std::int8_t* const tones = &marks_.tone[Point{first, y}];
                std::uint8_t* const leaves = &marks_.leaf[Point{first, y}];
                // As whole numbers, since a vector of eight bytes would keep the floats to four.
                std::array<int, stamp_run> tone{};
                std::array<int, stamp_run> green{};
                std::copy_n(tones, stamp_run, tone.begin());
                std::copy_n(leaves, stamp_run, green.begin());
                for (int k = 0; k < stamp_run; ++k) {
                    const Dab dab = shape(Vec2{real(first + k + origin_.x) + 0.5F, real(y + origin_.y) + 0.5F} - at);
                    const float cover = first + k < right ? dab.cover : 0;
                    tone[k] = static_cast<int>(real(tone[k]) + (dab.tone - real(tone[k])) * cover);
                    green[k] = static_cast<int>(real(green[k]) + std::max(leaf - real(green[k]), 0.0F) * cover);
                }
                for (int k = 0; k < stamp_run; ++k) tones[k] = static_cast<std::int8_t>(tone[k]);
                for (int k = 0; k < stamp_run; ++k) leaves[k] = static_cast<std::uint8_t>(green[k]);
            }
        }
    }

    Extent pixels_;
    Marks marks_;
    Point origin_;
    float size_;
    float nib_;  ///< From the middle of a stroke to where it has faded out.
};

/// One place on the jittered lattice of signs.
struct Spot {
    Point index;
    Vec2 at;
    float variety = 0;
    float chance = 0;  ///< From 0 to 1. A sign appears on the share of spots that its test lets through.
};

void mark_land(Terrain kind, float altitude, const Spot& spot, Pen& pen) {
    const bool staggered = spot.index.y % 2 == 0 && (spot.index.x + spot.index.y / 2) % 2 == 0;
    switch (kind) {
        case Terrain::forest:
            if (spot.chance < ramp(0.14F, 0.55F, altitude)) return pen.conifer(spot.at, spot.variety);
            if (spot.chance < 0.92F) pen.broadleaf(spot.at, spot.variety);
            return;
        case Terrain::swamp:
            if (staggered && spot.chance < 0.6F) pen.reeds(spot.at, spot.variety);
            return;
        case Terrain::desert:
            if (staggered && spot.chance < 0.35F) pen.dune(spot.at, spot.variety);
            if (spot.chance > 0.4F) pen.grain(spot.at, spot.variety);
            return;
        case Terrain::steppe:
            if (spot.chance > 0.7F) pen.grain(spot.at, spot.variety);
            return;
        case Terrain::grassland:
            if (staggered && spot.chance < 0.25F) pen.tuft(spot.at, 0.35F + 0.2F * spot.variety, -36);
            return;
        default: return;
    }
}

/// Waves keep to open water, where they cannot touch a shore or its waterlines.
bool is_open_sea(const WorldData& world, Point tile, int clearance) {
    bool open = true;
    for_each_within(world.extent, tile, clearance,
                    [&](Point at, int /*distance*/) { open = open && is_water(world.terrain[at]); });
    return open;
}

/// The other edge of a planet has a lattice of its own, and would not draw the rest of such a wave.
bool would_cross_seam(const Section& section, const Spot& spot, const Pen& pen) {
    const float to_edge = std::min(spot.at.x, real(section.map.width) * section.view.scale - spot.at.x);
    return section.view.wraps && to_edge < pen.wave_reach(spot.variety) + 1;
}

void mark_spot(const WorldData& world, const ReliefScale& relief_scale, const Section& section, const Spot& spot,
               Pen& pen) {
    constexpr float stray = 0.9F;  // In tiles. A sign takes after a tile nearby, so that woods do not end in squares.
    constexpr Point wave_pitch{5, 6};
    constexpr float wave_share = 0.06F;
    const std::uint32_t luck = scatter({-spot.index.x, spot.index.y + 1});
    const Vec2 source =
        spot.at * (1 / section.view.scale) + Vec2{fraction(luck, 0) - 0.5F, fraction(luck, 1) - 0.5F} * stray;
    const Point tile = world.extent.clamp({static_cast<int>(source.x), static_cast<int>(source.y)});
    if (!is_water(world.terrain[tile]))
        return mark_land(world.terrain[tile], relief_scale.altitude(world.elevation[tile]), spot, pen);
    if (spot.index.x % wave_pitch.x == 0 && spot.index.y % wave_pitch.y == 0 && spot.chance < wave_share &&
        is_open_sea(world, tile, section.cells_across(1.5F * section.glow)) && !would_cross_seam(section, spot, pen))
        pen.wave(spot.at, spot.variety);
}

}  // namespace

REALMGEN_WIDE_VECTORS Marks draw_marks(const WorldData& world, const ReliefScale& relief_scale,
                                       const Section& section) {
    constexpr int overhang = 6;  // Spots this far off the section may still reach it.
    constexpr float jitter = 0.75F;
    const float spacing = std::max(2.2F * std::sqrt(section.view.scale), 3.2F);
    Pen pen(section, spacing);
    if (section.view.scale < least_scale) return pen.take();
    const auto spots = [&](int pixels, float pitch) { return static_cast<int>(real(pixels) / (spacing * pitch)); };
    const int last_row = spots(section.origin.y + section.pixels.size.height, row_pitch) + overhang;
    const int last_column = spots(section.origin.x + section.pixels.size.width, 1) + overhang;
    for (int y = spots(section.origin.y, row_pitch) - overhang; y <= last_row; ++y) {
        for (int x = spots(section.origin.x, 1) - overhang; x <= last_column; ++x) {
            const std::uint32_t luck = scatter({x, y});
            const Vec2 at{real(x) + real(y & 1) / 2 + jitter * fraction(luck, 0),
                          (real(y) + jitter * fraction(luck, 1)) * row_pitch};
            mark_spot(world, relief_scale, section, {{x, y}, at * spacing, fraction(luck, 2), fraction(luck, 3)}, pen);
        }
    }
    return pen.take();
}

}  // namespace realmgen::atlas
