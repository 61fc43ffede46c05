// The small signs that tell biomes apart. They only lighten and darken, so the relief shows through them.
#include "render/atlas/canvas.hpp"
#include "render/atlas/scatter.hpp"

namespace realmgen::atlas {
namespace {

constexpr float least_scale = 1.5F;
constexpr float row_pitch = 0.8F;  // Of the spacing. Alternate rows are shifted, like bricks.

class Marks {
public:
    Marks(const Sheet& sheet, float spacing)
        : tones_(sheet.pixels.size), origin_(pixel_origin(sheet.view) + sheet.pixels.corner), size_(spacing) {}

    /// A round crown, lit from the north-west, over its shadow.
    void tree(Vec2 at, float variety) {
        constexpr float shadow_tone = -72;
        const float radius = size_ * (0.44F + 0.2F * variety);
        const Vec2 shadow_offset = Vec2{0.3F, 0.38F} * radius;
        stamp(at, radius * 1.4F, [&](Vec2 offset, float tone) {
            tone += (shadow_tone - tone) * 0.8F * saturate(radius + 0.5F - length(offset - shadow_offset));
            const float crown = -4 - 16 * variety - 34 * facing_light(offset) / radius;
            return tone + (crown - tone) * saturate(radius + 0.5F - length(offset));
        });
    }

    /// A level stroke of water with a tuft on it.
    void reeds(Vec2 at, float variety) {
        constexpr float ink = -85;
        const float half = size_ * (0.6F + 0.4F * variety);
        const float pen = std::max(size_ / 16, 0.5F) + 0.5F;
        stamp({at.x, std::floor(at.y) + 0.5F}, half + pen, [&](Vec2 offset, float tone) {
            float cover = saturate(pen - std::abs(offset.y)) * saturate(half - std::abs(offset.x));
            for (const float lean : {-0.6F, 0.0F, 0.6F}) {
                const float off_stem = std::abs(offset.x - lean * (size_ * 0.35F - offset.y));
                const float tall = size_ * (0.7F - 0.35F * std::abs(lean));
                if (offset.y < 0) cover = std::max(cover, 0.8F * saturate(pen - off_stem) * saturate(tall + offset.y));
            }
            return tone + (ink - tone) * cover;
        });
    }

    /// A crescent with a bright back and a shaded slip face.
    void dune(Vec2 at, float variety) {
        const float half = size_ * (1.2F + 0.9F * variety);
        stamp(at, half, [&](Vec2 offset, float tone) {
            const float along = offset.x / half;
            const float body = std::max(1 - along * along, 0.0F);
            const float below = offset.y + half * (0.3F * body - 0.15F + 0.2F * along);
            const float fade = saturate(1 - std::abs(below) / (0.5F * size_ * body + 0.5F));
            return tone + body * fade * (14 - 50 * saturate(below + 0.5F));
        });
    }

    void grain(Vec2 at, float variety) {
        const float radius = size_ * (0.06F + 0.07F * variety);
        stamp(at, radius,
              [&](Vec2 offset, float tone) { return tone - 42 * saturate(radius + 0.5F - length(offset)); });
    }

    Layer<std::int8_t> take() { return std::move(tones_); }

private:
    /// Replaces each tone within `reach` of `at`, which is in the picture of the whole map, by shape(offset, tone).
    template <class Shape>
    void stamp(Vec2 at, float reach, Shape shape) {
        const auto first = [&](float middle, int origin) {
            return std::max(static_cast<int>(middle - reach - 0.5F) - origin, 0);
        };
        const int right = std::min(static_cast<int>(at.x + reach + 1) - origin_.x, tones_.extent().width);
        const int bottom = std::min(static_cast<int>(at.y + reach + 1) - origin_.y, tones_.extent().height);
        for (int y = first(at.y, origin_.y); y < bottom; ++y) {
            std::int8_t* row = tones_.row(y).data();
            for (int x = first(at.x, origin_.x); x < right; ++x) {
                const Vec2 offset = Vec2{real(x + origin_.x) + 0.5F, real(y + origin_.y) + 0.5F} - at;
                row[x] = static_cast<std::int8_t>(std::clamp(shape(offset, real(row[x])), -127.0F, 127.0F));
            }
        }
    }

    Layer<std::int8_t> tones_;
    Point origin_;
    float size_;
};

void mark_spot(const WorldData& world, float scale, Point spot, float spacing, Marks& marks) {
    constexpr float jitter = 0.75F;
    constexpr float stray = 1.1F;  // In tiles. A mark takes after a tile nearby, so that woods do not end in squares.
    const std::uint32_t place = scatter(spot);
    const std::uint32_t luck = scatter({spot.y + 1, -spot.x});
    const Vec2 at{(real(spot.x) + real(spot.y & 1) / 2 + jitter * fraction(place, 0)) * spacing,
                  (real(spot.y) + jitter * fraction(place, 1)) * spacing * row_pitch};
    const Vec2 source = at * (1 / scale) + Vec2{fraction(luck, 0) - 0.5F, fraction(luck, 1) - 0.5F} * stray;
    const Terrain kind = world.terrain[world.extent.clamp({static_cast<int>(source.x), static_cast<int>(source.y)})];
    const float variety = fraction(place, 2);
    const float chance = fraction(luck, 2);
    if (kind == Terrain::forest && chance < 0.93F) marks.tree(at, variety);
    if (kind == Terrain::swamp && spot.y % 2 == 0 && (spot.x + spot.y / 2) % 2 == 0 && chance < 0.7F)
        marks.reeds(at, variety);
    if (kind == Terrain::desert && chance < 0.1F) marks.dune(at, variety);
    if ((kind == Terrain::desert && chance > 0.45F) || (kind == Terrain::steppe && chance > 0.88F))
        marks.grain(at, variety);
}

}  // namespace

Layer<std::int8_t> draw_marks(const WorldData& world, const Sheet& sheet) {
    constexpr int overhang = 5;  // Spots this far off the sheet may still reach it.
    const float scale = sheet.view.scale;
    const float spacing = std::max(2.1F * std::sqrt(scale), 3.2F);
    Marks marks(sheet, spacing);
    if (scale < least_scale) return marks.take();
    const Point origin = pixel_origin(sheet.view) + sheet.pixels.corner;
    const auto spots = [&](int pixels, float pitch) { return static_cast<int>(real(pixels) / (spacing * pitch)); };
    const int last_row = spots(origin.y + sheet.pixels.size.height, row_pitch) + overhang;
    const int last_column = spots(origin.x + sheet.pixels.size.width, 1) + overhang;
    for (int y = spots(origin.y, row_pitch) - overhang; y <= last_row; ++y) {
        for (int x = spots(origin.x, 1) - overhang; x <= last_column; ++x)
            mark_spot(world, scale, {x, y}, spacing, marks);
    }
    return marks.take();
}

}  // namespace realmgen::atlas
