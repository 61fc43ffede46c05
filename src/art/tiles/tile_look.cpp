// Composes one row of tiles at a time and scales it, so the full-size picture never exists.
#include "art/tiles/tile_look.hpp"

#include <vector>

#include "art/tiles/tile_canvas.hpp"
#include "art/tiles/tileset.hpp"

namespace realmgen {
namespace {

/// A weighted sum of colours.
struct Blend {
    float red = 0;
    float green = 0;
    float blue = 0;
    float weight = 0;

    void add(Rgba color, float share) {
        red += static_cast<float>(color.red) * share;
        green += static_cast<float>(color.green) * share;
        blue += static_cast<float>(color.blue) * share;
        weight += share;
    }
    Rgba mean() const {
        if (weight == 0) return {};
        const auto channel = [this](float sum) {
            return static_cast<std::uint8_t>(static_cast<int>(sum / weight * 2 + 1) / 2);
        };
        return {channel(red), channel(green), channel(blue)};
    }
};

/// The sheet's tiles, each averaged down to `side` pixels when it is first needed, and stored in one piece.
class SmallTiles {
public:
    SmallTiles(const Image& sheet, int side)
        : sheet_(sheet), side_(side), starts_(sheet.extent().area() / tile_extent.area(), -1) {}

    /// Lays a tile on the opaque `strip`, as its tile number `column`.
    void lay(TileId id, Image& strip, int column) {
        if (starts_[id] < 0) shrink(id);
        const Rgba* from = &pixels_[starts_[id]];
        for (int y = 0; y < side_; ++y) {
            for (Rgba& pixel : strip.row(y).subspan(column * side_, side_)) {
                const Rgba color = *from++;
                if (color.alpha != 0)
                    pixel = color.alpha == 255 ? color : mix(pixel, palette::faded(color, 255), color.alpha);
            }
        }
    }

private:
    void shrink(TileId id) {
        starts_[id] = count_of(pixels_);
        const int step = tile_pixels / side_;
        for_each_point({side_, side_}, [&](Point at) {
            const Point corner = sheet_corner(id) + Point{at.x * step, at.y * step};
            Blend blend;
            for_each_point({step, step},
                           [&](Point part) { blend.add(sheet_[corner + part], sheet_[corner + part].alpha); });
            pixels_.push_back(palette::faded(blend.mean(), static_cast<int>(blend.weight) / (step * step)));
        });
    }

    const Image& sheet_;
    int side_;
    std::vector<int> starts_;  ///< In pixels_, by id.
    std::vector<Rgba> pixels_;
};

/// Calls visit(from, share) for each of `from_count` cells under cell `to` of `to_count` that span the same length.
template <class Visit>
void for_each_under(std::int64_t to, std::int64_t to_count, std::int64_t from_count, Visit visit) {
    const std::int64_t start = to * from_count;
    const std::int64_t end = start + from_count;
    for (std::int64_t from = start / to_count; from * to_count < end; ++from) {
        const std::int64_t share = std::min(end, (from + 1) * to_count) - std::max(start, from * to_count);
        visit(static_cast<int>(from), static_cast<float>(share));
    }
}

/// The view's pixel rows at `side` pixels a tile. They are quickest to read from top to bottom.
class Strips {
public:
    Strips(const Appearance& appearance, const Image& sheet, const View& view, int side)
        : view_(view),
          side_(side),
          rows_(appearance, view.area.corner.x, view.area.size.width),
          tiles_(sheet, side),
          strip_({view.area.size.width * side, side}) {}

    std::span<const Rgba> row(int y) {
        if (y / side_ != tile_row_) compose(y / side_);
        return strip_.row(y % side_);
    }

private:
    void compose(int tile_row) {
        tile_row_ = tile_row;
        const std::span<TileStack> stacks = rows_.row(view_.area.corner.y + tile_row);
        for (int column = 0; column < count_of(stacks); ++column) {
            TileStack& stack = stacks[column];
            if (!view_.overlays.rivers) stack[TileLayer::rivers] = no_tile;
            if (!view_.overlays.roads) stack[TileLayer::roads] = stack[TileLayer::jetties] = no_tile;
            if (!view_.overlays.borders) stack[TileLayer::borders] = stack[TileLayer::borders_2] = no_tile;
            if (!view_.town_art) stack[TileLayer::settlements] = no_tile;
            for (const TileId id : stack.ids) {
                if (id != no_tile) tiles_.lay(id, strip_, column);
            }
        }
    }

    View view_;
    int side_;
    AppearanceRows rows_;
    SmallTiles tiles_;
    Image strip_;
    int tile_row_ = -1;
};

/// The pixels a tile to compose at. Layers that were shrunk apart blend slightly wrongly, which shows from scale 8 up.
int working_side(float scale) {
    int side = 1;
    while (side < tile_pixels && static_cast<float>(side) < scale) side *= 2;
    return side >= tile_pixels / 2 ? tile_pixels : side;
}

/// Fills the image's rows from `top` up to `bottom`. `source` is the size of all the strips together.
void scale_rows(Strips& strips, Extent source, Image& image, int top, int bottom) {
    const Extent size = image.extent();
    if (size == source) {
        for (int y = top; y < bottom; ++y) std::copy_n(strips.row(y).begin(), size.width, image.row(y).begin());
        return;
    }

    struct Tap {
        int to;
        int from;
        float share;
    };
    std::vector<Tap> taps;
    for (int x = 0; x < size.width; ++x)
        for_each_under(x, size.width, source.width, [&](int from, float share) { taps.push_back({x, from, share}); });

    std::vector<Blend> blends;
    // Averaging by area is nearest neighbour at whole multiples, and keeps pixels even in between.
    for (int y = top; y < bottom; ++y) {
        blends.assign(size.width, {});
        for_each_under(y, size.height, source.height, [&](int from, float share) {
            const std::span<const Rgba> row = strips.row(from);
            for (const Tap tap : taps) blends[tap.to].add(row[tap.from], tap.share * share);
        });
        std::transform(blends.begin(), blends.end(), image.row(y).begin(),
                       [](const Blend& blend) { return blend.mean(); });
    }
}

}  // namespace

TileLook::TileLook(const WorldData& world) : appearance_(world), sheet_(draw_tileset(world.nations, OwnTiles(world))) {}

Image TileLook::draw(const View& view, const Workers& workers) const {
    // Each band shrinks the tiles that it needs for itself, so a small one would not pay.
    constexpr std::int64_t least_band_pixels = 1 << 21;
    constexpr int most_bands = 16;
    const int side = working_side(view.scale);
    const Extent source{view.area.size.width * side, view.area.size.height * side};
    Image image(view.size());
    const int height = image.extent().height;
    const std::int64_t pixels = std::max<std::int64_t>(std::int64_t{source.width} * source.height, image.size());
    const auto bands = static_cast<int>(std::clamp<std::int64_t>(pixels / least_band_pixels, 1, most_bands));
    workers.run(bands, [&](int band) {
        Strips strips(appearance_, sheet_, view, side);
        scale_rows(strips, source, image, height * band / bands, height * (band + 1) / bands);
    });
    return image;
}

}  // namespace realmgen
