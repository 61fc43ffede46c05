// GIF89a. It is written here since no encoder that Debian ships builds for WebAssembly, and the format is small.
// A frame holds only the pixels that changed, with a palette of its own. That keeps the file small and the colours
// true.
#include "formats/images/gif.hpp"

#include <algorithm>
#include <cstring>
#include <ostream>

#include "art/framing.hpp"
#include "formats/images/lzw.hpp"
#include "formats/images/palette.hpp"
#include "render/artwork/rasterizer.hpp"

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

void put_bytes(std::string& out, std::initializer_list<int> bytes) {
    for (const int byte : bytes) out += static_cast<char>(byte);
}

void put_words(std::string& out, std::initializer_list<int> words) {
    for (const int word : words) put_bytes(out, {word & 0xFF, word >> 8});
}

std::string heading(Extent size) {
    std::string out = "GIF89a";
    put_words(out, {size.width, size.height});
    put_bytes(out, {0, 0, 0});  // No palette for the whole film.
    // The extension that makes a film repeat for ever.
    out += "!\xFF\x0BNETSCAPE2.0";
    put_bytes(out, {3, 1, 0, 0, 0});
    return out;
}

/// What sets a frame apart from the one before it.
struct Changes {
    struct Pixel {
        std::uint16_t x;
        std::uint16_t y;
        Rgba color;
    };

    /// Row by row.
    void for_each(auto visit) const {
        for (const std::vector<Pixel>& band : bands) std::for_each(band.begin(), band.end(), visit);
    }

    /// A frame needs a pixel even if none changed.
    Box window() const {
        Point low{UINT16_MAX, UINT16_MAX};
        Point high{-1, -1};
        for_each([&](Pixel pixel) {
            low = {std::min<int>(low.x, pixel.x), std::min<int>(low.y, pixel.y)};
            high = {std::max<int>(high.x, pixel.x), pixel.y};
        });
        return high.x < 0 ? Box{{0, 0}, {1, 1}} : Box{low, {high.x - low.x + 1, high.y - low.y + 1}};
    }

    int centiseconds = 0;
    bool is_first = false;
    std::vector<std::vector<Pixel>> bands{};
};

/// Brings the band's rows of `shown` up to date. `top` is the first of them.
std::vector<Changes::Pixel> take_changes(const Image& band, int top, Image& shown) {
    constexpr int run = 16;
    const Extent size = band.extent();
    std::vector<Changes::Pixel> pixels;
    for (int y = top; y < top + size.height; ++y) {
        const Rgba* const now = band.row(y - top).data();
        Rgba* const before = shown.row(y).data();
        for (int left = 0; left < size.width; left += run) {
            if (left + run <= size.width && std::memcmp(now + left, before + left, run * sizeof(Rgba)) == 0) continue;
            for (int x = left; x < std::min(left + run, size.width); ++x) {
                if (!differs(now[x], before[x])) continue;
                before[x] = now[x];
                pixels.push_back({static_cast<std::uint16_t>(x), static_cast<std::uint16_t>(y), now[x]});
            }
        }
    }
    return pixels;
}

std::string encode(const Changes& changes) {
    Palette palette;
    changes.for_each([&](Changes::Pixel pixel) { palette.add(pixel.color); });
    std::vector<Rgba> colors = palette.reduce(most_colors);
    // The index after the last colour marks the pixels that stay.
    const auto unchanged = static_cast<std::uint8_t>(colors.size());
    const Box window = changes.window();
    Layer<std::uint8_t> indices(window.size);
    indices.fill(unchanged);
    changes.for_each([&](Changes::Pixel pixel) {
        indices[Point{pixel.x, pixel.y} - window.corner] = palette.index_of(pixel.color);
    });

    std::string out;
    constexpr int stays_under_the_next = 1 << 2;
    put_bytes(out, {'!', 0xF9, 4, stays_under_the_next | (changes.is_first ? 0 : 1)});
    put_words(out, {changes.centiseconds});
    put_bytes(out, {unchanged, 0, ','});

    constexpr int has_own_palette = 0x80;
    int bits = 2;
    while (1 << bits <= unchanged) ++bits;
    put_words(out, {window.corner.x, window.corner.y, window.size.width, window.size.height});
    put_bytes(out, {has_own_palette | (bits - 1)});
    colors.resize(std::size_t{1} << bits);
    for (const Rgba color : colors) put_bytes(out, {color.red, color.green, color.blue});
    put_bytes(out, {bits});

    constexpr std::size_t longest_block = 255;
    const std::string codes = pack_lzw(indices.values(), bits);
    for (std::size_t at = 0; at < codes.size(); at += longest_block) {
        const std::string_view block = std::string_view(codes).substr(at, longest_block);
        put_bytes(out, {count_of(block)});
        out += block;
    }
    put_bytes(out, {0});
    return out;
}

/// Frames wait until there are enough to encode side by side.
class GifWriter {
public:
    GifWriter(std::ostream& out, const Workers& workers) : out_(out), workers_(workers) {}

    void add(const Artwork& frame, int centiseconds) {
        constexpr std::size_t most_pixels = 1 << 21;
        const bool is_first = shown_.size() == 0;
        if (is_first) {
            shown_ = Image(frame.page.size);
            out_ << heading(frame.page.size);
        }
        Changes& changes = waiting_.emplace_back(Changes{centiseconds, is_first});
        const Rasterizer rasterizer(frame);
        changes.bands.resize(rasterizer.band_count());
        workers_.run(rasterizer.band_count(), [&](int index) {
            const Band band = rasterizer.draw_band(index);
            changes.bands[index] = take_changes(band.image, band.box.corner.y - frame.page.corner.y, shown_);
        });
        for (const std::vector<Changes::Pixel>& band : changes.bands) waiting_pixels_ += band.size();
        if (waiting_pixels_ > most_pixels) flush();
    }

    void finish() {
        flush();
        out_.put(';');
    }

private:
    void flush() {
        std::vector<std::string> encoded(waiting_.size());
        workers_.run(count_of(waiting_), [&](int frame) { encoded[frame] = encode(waiting_[frame]); });
        for (const std::string& frame : encoded) out_ << frame;
        waiting_.clear();
        waiting_pixels_ = 0;
    }

    std::ostream& out_;
    const Workers& workers_;
    Image shown_;
    std::vector<Changes> waiting_;
    std::size_t waiting_pixels_ = 0;
};

}  // namespace

Status write_gif(std::ostream& out, FunctionRef<Status(FrameSink)> play, const Workers& workers) {
    GifWriter writer(out, workers);
    Status played = play([&](const Artwork& frame, int centiseconds) { writer.add(frame, centiseconds); });
    if (played) writer.finish();
    return played;
}

}  // namespace realmgen
