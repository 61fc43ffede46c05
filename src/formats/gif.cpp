// A frame holds only the pixels that changed, with a palette of its own. That keeps the file small and the colours
// true.
#include "formats/gif.hpp"

#include <cgif.h>

#include <memory>
#include <ostream>

#include "base/errors.hpp"
#include "formats/palette.hpp"
#include "render/picture.hpp"

namespace realmgen {
namespace {

constexpr int most_colors = 127;
static_assert(film_limits.longest_side <= UINT16_MAX, "a GIF holds each side in 16 bits");

int write_bytes(void* stream, const std::uint8_t* bytes, std::size_t count) {
    // The stream keeps any failure, for its owner to report with the file's name.
    static_cast<std::ostream*>(stream)->write(reinterpret_cast<const char*>(bytes),
                                              static_cast<std::streamsize>(count));
    return 0;
}

/// cgif 0.3 does not check its allocations. This throws if the most that it takes for a frame is not to be had.
void claim_room_for_frame(Extent size) {
    constexpr std::size_t bytes_a_pixel = 8;
    constexpr std::size_t tables = 1 << 21;
    void* volatile room = ::operator new(bytes_a_pixel* size.area() + tables);
    ::operator delete(room);
}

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
        for (int pixel = 0; pixel < frame.extent().area(); ++pixel) {
            if (differs(frame[pixel], shown_[pixel])) palette.add(frame[pixel]);
        }
        std::vector<std::uint8_t> table;
        for (const Rgba color : palette.reduce(most_colors))
            table.insert(table.end(), {color.red, color.green, color.blue});
        const auto unchanged = static_cast<std::uint8_t>(table.size() / 3);
        table.resize(table.size() + 3);
        std::vector<std::uint8_t> indices(frame.size(), unchanged);
        for (int pixel = 0; pixel < frame.extent().area(); ++pixel) {
            if (!differs(frame[pixel], shown_[pixel])) continue;
            indices[pixel] = palette.index_of(frame[pixel]);
            shown_[pixel] = frame[pixel];
        }

        CGIF_FrameConfig config{};
        config.pLocalPalette = table.data();
        config.numLocalPaletteEntries = static_cast<std::uint16_t>(unchanged + 1);
        config.pImageData = indices.data();
        config.attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE | (first ? 0 : CGIF_FRAME_ATTR_HAS_SET_TRANS);
        config.genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW;
        config.transIndex = unchanged;
        config.delay = static_cast<std::uint16_t>(centiseconds);
        claim_room_for_frame(frame.extent());
        failed_ = failed_ || gif_ == nullptr || cgif_addframe(gif_.get(), &config) != CGIF_OK;
    }

    Status finish() {
        if (gif_ != nullptr && cgif_close(gif_.release()) == CGIF_OK && !failed_) return {};
        return impossible("the film could not be encoded; try a smaller --scale");
    }

private:
    void start(Extent size) {
        shown_ = Image(size);
        CGIF_Config config{};
        config.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE;
        config.width = static_cast<std::uint16_t>(size.width);
        config.height = static_cast<std::uint16_t>(size.height);
        config.pWriteFn = write_bytes;
        config.pContext = &out_;
        gif_.reset(cgif_newgif(&config));
    }

    std::ostream& out_;
    std::unique_ptr<CGIF, decltype(&cgif_close)> gif_{nullptr, cgif_close};
    Image shown_;
    bool failed_ = false;
};

}  // namespace

Status write_gif(std::ostream& out, const std::function<Status(const FrameSink&)>& play) {
    GifWriter writer(out);
    const Status played = play([&](const Image& frame, int centiseconds) { writer.add(frame, centiseconds); });
    return played ? writer.finish() : played;
}

}  // namespace realmgen
