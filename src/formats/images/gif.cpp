// GIF89a. It is written here since no encoder that Debian ships builds for WebAssembly, and the format is small.
// A frame holds only the pixels that changed, with a palette of its own. That keeps the file small and the colours
// true.
#include "formats/images/gif.hpp"

#include <ostream>

#include "art/framing.hpp"
#include "formats/images/lzw.hpp"
#include "formats/images/palette.hpp"

namespace realmgen {
namespace {

constexpr int most_colors = 127;
static_assert(film_limits.longest_side <= UINT16_MAX, "a GIF holds each side in 16 bits");

/// A change that no eye would see is not worth its bytes.
bool differs(Rgba a, Rgba b) {
    constexpr int unseen = 3;
    return std::max({std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue),
                     std::abs(a.alpha - b.alpha)}) > unseen;
}

class GifWriter {
public:
    explicit GifWriter(std::ostream& out) : out_(out) {}

    void add(const Image& frame, int centiseconds) {
        const bool first = shown_.size() == 0;
        if (first) start(frame.extent());
        Palette palette;
        const Box window = find_changes(frame, palette);
        const std::vector<Rgba> colors = palette.reduce(most_colors);
        const auto unchanged = static_cast<std::uint8_t>(colors.size());
        std::vector<std::uint8_t> indices(window.size.area(), unchanged);
        for_each_point(window.size, [&](Point at) {
            const Point pixel = window.corner + at;
            if (!differs(frame[pixel], shown_[pixel])) return;
            indices[window.size.index(at)] = palette.index_of(frame[pixel]);
            shown_[pixel] = frame[pixel];
        });
        put_timing(centiseconds, !first, unchanged);
        put_pixels(window, colors, indices);
    }

    void finish() { out_.put(';'); }

private:
    void put_bytes(std::initializer_list<int> bytes) {
        for (const int byte : bytes) out_.put(static_cast<char>(byte));
    }
    void put_words(std::initializer_list<int> words) {
        for (const int word : words) put_bytes({word & 0xFF, word >> 8});
    }

    void start(Extent size) {
        shown_ = Image(size);
        out_ << "GIF89a";
        put_words({size.width, size.height});
        put_bytes({0, 0, 0});  // No palette for the whole film.
        // The extension that makes a film repeat for ever.
        out_ << "!\xFF\x0BNETSCAPE2.0";
        put_bytes({3, 1, 0, 0, 0});
    }

    /// Adds the changed pixels to `palette`, and gives the box round them. A frame needs a pixel even if none changed.
    Box find_changes(const Image& frame, Palette& palette) const {
        Point low{frame.extent().width, frame.extent().height};
        Point high{-1, -1};
        for_each_point(frame.extent(), [&](Point at) {
            if (!differs(frame[at], shown_[at])) return;
            palette.add(frame[at]);
            low = {std::min(low.x, at.x), std::min(low.y, at.y)};
            high = {std::max(high.x, at.x), at.y};
        });
        return high.x < 0 ? Box{{0, 0}, {1, 1}} : Box{low, {high.x - low.x + 1, high.y - low.y + 1}};
    }

    /// The graphic control extension.
    void put_timing(int centiseconds, bool has_clear_index, int clear_index) {
        constexpr int stays_under_the_next = 1 << 2;
        put_bytes({'!', 0xF9, 4, stays_under_the_next | (has_clear_index ? 1 : 0)});
        put_words({centiseconds});
        put_bytes({clear_index, 0});
    }

    /// The index after the last colour must fit in the palette too, since it marks the pixels that stay.
    void put_pixels(Box window, std::vector<Rgba> colors, std::span<const std::uint8_t> indices) {
        constexpr int has_own_palette = 0x80;
        constexpr std::size_t longest_block = 255;
        int bits = 2;
        while (1 << bits <= count_of(colors)) ++bits;
        out_.put(',');
        put_words({window.corner.x, window.corner.y, window.size.width, window.size.height});
        put_bytes({has_own_palette | (bits - 1)});
        colors.resize(std::size_t{1} << bits);
        for (const Rgba color : colors) put_bytes({color.red, color.green, color.blue});
        put_bytes({bits});
        const std::string codes = pack_lzw(indices, bits);
        for (std::size_t at = 0; at < codes.size(); at += longest_block) {
            const std::string_view block = std::string_view(codes).substr(at, longest_block);
            put_bytes({count_of(block)});
            out_ << block;
        }
        put_bytes({0});
    }

    std::ostream& out_;
    Image shown_;
};

}  // namespace

Status write_gif(std::ostream& out, const std::function<Status(const FrameSink&)>& play) {
    GifWriter writer(out);
    Status played = play([&](const Image& frame, int centiseconds) { writer.add(frame, centiseconds); });
    if (played) writer.finish();
    return played;
}

}  // namespace realmgen
