#include "render/artwork/rasterizer.hpp"

#include <algorithm>

#include "base/integer_math.hpp"
#include "render/artwork/stretch.hpp"
#include "render/raster/blending.hpp"
#include "render/type/letter_masks.hpp"

namespace realmgen {
namespace {

/// Few enough for a band of the usual width to stay in the cache.
constexpr int usual_band_rows = 128;

void trace_dashes(Stencil& stencil, const PenLine& line, const Rect& sight) {
    const auto [dash, gap] = line.dashes;
    float phase = 0;
    for (std::size_t k = 1; k < line.points.size(); ++k) {
        const Vec2 from = line.points[k - 1];
        const Vec2 along = line.points[k] - from;
        const float span = std::max(length(along), 1e-3F);
        const auto at = [&](float distance) { return from + along * std::clamp(distance / span, 0.0F, 1.0F); };
        const bool shows = Rect{from, from}.with(line.points[k]).overlaps(sight);
        for (float start = -phase; shows && start < span; start += dash + gap) {
            if (start + dash > 0) stencil.line(at(start), at(start + dash), line.width, line.width);
        }
        phase = std::fmod(phase + span, dash + gap);
    }
}

void trace_line(Stencil& stencil, const PenLine& line, const Rect& band) {
    if (!line.bounds.overlaps(band)) return;
    const Rect sight = band.grown(line.width / 2 + 1);
    if (line.dashes.gap > 0) return trace_dashes(stencil, line, sight);
    const auto width = [&](std::size_t k) { return line.widths.empty() ? line.width : line.widths[k]; };
    for (std::size_t k = 1; k < line.points.size(); ++k) {
        const Vec2 from = line.points[k - 1];
        if (Rect{from, from}.with(line.points[k]).overlaps(sight))
            stencil.line(from, line.points[k], width(k - 1), width(k));
    }
}

void lay_sign(Band& band, const Image& sign, Point corner) {
    const Box part = shared_part(band.box, {corner, sign.extent()});
    for (Point at = part.corner; part.size.width > 0 && at.y < part.corner.y + part.size.height; ++at.y) {
        const Rgba* from = &sign[at - corner];
        Rgba* to = &band.image[at - band.box.corner];
        for (int x = 0; x < part.size.width; ++x) to[x] = laid_over(to[x], from[x]);
    }
}

/// The clips that are open. Each is made into a mask only once a coat needs it.
class Clips {
public:
    explicit Clips(const Band& band) : band_(band) {}

    void start(const Shape* shape) { shapes_.push_back(shape); }
    void end() {
        shapes_.pop_back();
        masks_.resize(std::min(masks_.size(), shapes_.size()));
    }

    /// Null if there is none. The stencil must be clear.
    const Layer<std::uint8_t>* mask(Stencil& stencil) {
        while (masks_.size() < shapes_.size()) {
            const Shape* shape = shapes_[masks_.size()];
            if (shape != nullptr) stencil.fill(*shape);
            Layer<std::uint8_t> inner = shape != nullptr ? stencil.take() : Layer<std::uint8_t>(band_.land);
            if (!masks_.empty()) {
                const std::span<const std::uint8_t> outer = masks_.back().values();
                std::transform(outer.begin(), outer.end(), inner.data(), inner.data(), share_of);
            }
            masks_.push_back(std::move(inner));
        }
        return masks_.empty() ? nullptr : &masks_.back();
    }

private:
    const Band& band_;
    std::vector<const Shape*> shapes_;
    std::vector<Layer<std::uint8_t>> masks_;
};

}  // namespace

Rasterizer::Rasterizer(const Artwork& artwork) : artwork_(artwork), band_rows_(usual_band_rows) {
    for (const Element& element : artwork.elements) {
        if (const auto* underlay = std::get_if<Underlay>(&element.content))
            band_rows_ = std::max(band_rows_, underlay->band_rows);
    }
    // In bands of one height, and an even number of them, so that two threads end together.
    const int height = artwork.page.size.height;
    if (height > band_rows_) band_rows_ = divide_up(height, 2 * divide_up(height, 2 * band_rows_));
    for (const Sign& sign : artwork.signs) {
        Band band{sign.box, Image(sign.box.size)};
        draw(sign.elements, band);
        signs_.push_back(std::move(band.image));
    }
}

int Rasterizer::band_count() const { return divide_up(artwork_.page.size.height, band_rows_); }

Band Rasterizer::draw_band(int index) const {
    const Box& page = artwork_.page;
    const Box box = shared_part(page, {page.corner + Point{0, index * band_rows_}, {page.size.width, band_rows_}});
    Band band{box, Image(box.size)};
    draw(artwork_.elements, band);
    return band;
}

void Rasterizer::draw(const std::vector<Element>& elements, Band& band) const {
    const Rect sight = rect_of(band.box);
    Stencil stencil(band.box);
    Clips clips(band);
    for (const auto& [content, bounds] : elements) {
        if (!bounds.overlaps(sight)) continue;
        if (const auto* imprint = std::get_if<Imprint>(&content)) {
            lay_sign(band, signs_[imprint->sign], imprint->at + artwork_.signs[imprint->sign].box.corner);
        } else if (const auto* coat = std::get_if<Coat>(&content)) {
            const Layer<std::uint8_t>* clip = clips.mask(stencil);
            for (const PenLine& line : coat->lines) trace_line(stencil, line, sight);
            for (const Shape& shape : coat->shapes) stencil.fill(shape);
            stencil.paint(band.image, coat->color, clip);
        } else if (const auto* inscription = std::get_if<Inscription>(&content)) {
            paint_letters(*inscription, sight, stencil, band.image);
        } else if (const auto* inset = std::get_if<Inset>(&content)) {
            lay_stretched(band, *inset->image, bounds);
        } else if (const auto* underlay = std::get_if<Underlay>(&content)) {
            band.land = Layer<std::uint8_t>(band.box.size);
            underlay->paint(band, shared_part(band.box, box_around(bounds)));
        } else if (const auto* clip = std::get_if<ClipStart>(&content)) {
            clips.start(clip->shape.get());
        } else if (std::holds_alternative<ClipEnd>(content)) {
            clips.end();
        }
    }
}

Image rasterize(const Artwork& artwork, const Workers& workers) {
    const Rasterizer rasterizer(artwork);
    Image image(artwork.page.size);
    workers.run(rasterizer.band_count(), [&](int index) {
        const Band band = rasterizer.draw_band(index);
        std::copy_n(band.image.data(), band.image.size(), &image[band.box.corner - artwork.page.corner]);
    });
    return image;
}

Underlay painted_once(const Underlay& underlay, Extent size, const Workers& workers) {
    constexpr int pieces = 4;
    const auto whole = std::make_shared<Band>(Band{{{}, size}, Image(size), Layer<std::uint8_t>(size)});
    workers.run(pieces, [&](int piece) {
        const int top = size.height * piece / pieces;
        underlay.paint(*whole, {{0, top}, {size.width, size.height * (piece + 1) / pieces - top}});
    });
    return {[whole](Band& band, Box part) {
        for (Point at = part.corner; at.y < part.corner.y + part.size.height; ++at.y) {
            std::copy_n(&whole->image[at], part.size.width, &band.image[at - band.box.corner]);
            std::copy_n(&whole->land[at], part.size.width, &band.land[at - band.box.corner]);
        }
    }};
}

Image rasterize_clear(const Artwork& artwork) {
    Image image = rasterize(artwork);
    for (Rgba& pixel : image.values()) {
        for (std::uint8_t* channel : {&pixel.red, &pixel.green, &pixel.blue})
            *channel = static_cast<std::uint8_t>(std::min(*channel * 255 / std::max<int>(pixel.alpha, 1), 255));
    }
    return image;
}

}  // namespace realmgen
