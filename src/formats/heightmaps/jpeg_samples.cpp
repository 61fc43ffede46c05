// JPEG decoders differ in their last bit, and a world must not. So every platform uses stb's, without its vector code.
#include <algorithm>
#include <climits>
#include <cstdlib>
#include <memory>
#include <numeric>

#include "base/bytes.hpp"
#include "formats/heightmaps/image_samples.hpp"
#include "recipe/image_coast.hpp"

// A damaged file can leave blocks unwritten, and those must not show leftover memory.
#define STBI_MALLOC(size) std::calloc(1, size)
#define STBI_REALLOC std::realloc
#define STBI_FREE std::free
#define STBI_ONLY_JPEG
#define STBI_NO_SIMD
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#include <stb_image.h>

namespace realmgen {
namespace {

constexpr int block_side = 8;
constexpr int grey_step = 257;
constexpr int strongest_ripple = 24 * grey_step;

Error broken_jpeg(std::string_view cause) {
    return bad_input("the JPEG is damaged, cut short or of a rare kind (", cause, "); export it again, best as PNG");
}

/// Debian 12's stb writes past its arrays for a table of over 256 codes.
bool has_sound_tables(ByteView tables) {
    constexpr std::size_t head = 17;
    while (tables.size() >= head) {
        const std::size_t codes = std::accumulate(tables.begin() + 1, tables.begin() + head, std::size_t{0});
        if (codes > 256 || head + codes > tables.size()) return false;
        tables = tables.subspan(head + codes);
    }
    return tables.empty();
}

/// Walks the segments, to refuse what stb would not: it also fills in a file that is cut short. Gives the Exif data.
Result<ByteView> verify_segments(ByteView file) {
    enum Marker : std::uint8_t {
        tables = 0xC4,
        first_restart = 0xD0,
        start = 0xD8,
        end = 0xD9,
        exif = 0xE1,
        lead = 0xFF
    };
    constexpr std::string_view exif_mark{"Exif\0\0", 6};
    ByteView found;
    for (std::size_t at = 0; at + 1 < file.size(); ++at) {
        const std::uint8_t marker = file[at + 1];
        // These are compressed data or padding, or have no content.
        if (file[at] != lead || marker == 0 || marker == lead || (marker >= first_restart && marker <= start)) continue;
        if (marker == end) return found;
        const std::size_t length = at + 3 < file.size() ? file[at + 2] * 256U + file[at + 3] : 0;
        if (length < 2 || length > file.size() - at - 2) break;
        const ByteView content = file.subspan(at + 4, length - 2);
        if (marker == tables && !has_sound_tables(content)) return broken_jpeg("bad Huffman table");
        const std::string_view text(reinterpret_cast<const char*>(content.data()), content.size());
        if (marker == exif && text.starts_with(exif_mark)) found = content.subspan(exif_mark.size());
        at += length + 1;
    }
    return broken_jpeg("it has no end");
}

/// Exif's number, from 1 to 8, for how the stored rows must be turned to stand upright. Photo viewers rotate by it.
int find_orientation(ByteView tiff) {
    constexpr std::size_t orientation_tag = 0x112;
    constexpr std::size_t entry_size = 12;
    const auto number = [&](std::uint64_t at, std::size_t length) {
        std::uint64_t value = 0;
        for (std::size_t k = 0; k < length && at + length <= tiff.size(); ++k)
            value = value << 8 | tiff[static_cast<std::size_t>(at) + (tiff[0] == 'M' ? k : length - 1 - k)];
        return value;
    };
    const std::uint64_t table = number(4, 4);
    for (std::uint64_t index = 0; index < number(table, 2); ++index) {
        const std::uint64_t entry = table + 2 + index * entry_size;
        if (number(entry, 2) == orientation_tag) return static_cast<int>(number(entry + 8, 2));
    }
    return 1;
}

Samples upright(Samples stored, int orientation) {
    if (orientation < 2 || orientation > 8) return stored;
    const Extent size = stored.size;
    const bool transposed = orientation > 4;
    const bool mirrored = orientation % 4 >= 2;
    const bool flipped = (orientation - 1) % 4 >= 2;
    Samples turned{transposed ? Extent{size.height, size.width} : size, stored.values};
    for_each_point(size, [&](Point from) {
        Point to = transposed ? Point{from.y, from.x} : from;
        if (mirrored) to.x = turned.size.width - 1 - to.x;
        if (flipped) to.y = turned.size.height - 1 - to.y;
        turned.values[turned.size.index(to)] = stored.values[size.index(from)];
    });
    return turned;
}

std::optional<int> find_rippled_floor(const Samples& samples) {
    const std::vector<int> counts = count_heights(samples.values);
    const int lowest = *std::min_element(samples.values.begin(), samples.values.end());
    const auto first = counts.begin() + lowest;
    const auto commonest = std::max_element(first, first + std::min(strongest_ripple, UINT16_MAX - lowest) + 1);
    const auto floor = static_cast<int>(commonest - counts.begin());
    if (std::accumulate(first, commonest, 0) > *commonest / 4 || !is_flat_floor(counts, floor)) return std::nullopt;
    return floor;
}

/// Ripples stay within a block, and grow with its contrast. So low ground is kept wherever the coast is gentle.
void smooth_floor(Samples& samples, int floor) {
    const Extent size = samples.size;
    for_each_point(
        {(size.width + block_side - 1) / block_side, (size.height + block_side - 1) / block_side}, [&](Point block) {
            const auto for_each_sample = [&](auto visit) {
                for_each_point({block_side, block_side}, [&](Point offset) {
                    const Point at = Point{block.x * block_side, block.y * block_side} + offset;
                    if (size.contains(at)) visit(samples.values[size.index(at)]);
                });
            };
            int lowest = INT_MAX;
            int highest = 0;
            for_each_sample([&](int value) { lowest = std::min(lowest, value), highest = std::max(highest, value); });
            if (lowest > floor) return;
            const int ripple = std::min(2 * grey_step + (highest - floor) / 5, strongest_ripple);
            for_each_sample([&](std::uint16_t& value) {
                if (value <= floor + ripple) value = static_cast<std::uint16_t>(floor);
            });
        });
}

}  // namespace

bool is_jpeg(std::span<const std::uint8_t> bytes) { return bytes.size() > 2 && bytes[0] == 0xFF && bytes[1] == 0xD8; }

Result<Samples> decode_jpeg(std::span<const std::uint8_t> bytes) {
    const Result<ByteView> exif = verify_segments(bytes);
    if (!exif) return exif.error();
    const auto length = static_cast<int>(bytes.size());
    Extent size;
    int channels = 0;
    if (stbi_info_from_memory(bytes.data(), length, &size.width, &size.height, &channels) == 0)
        return broken_jpeg(stbi_failure_reason());
    // A block takes at least a bit, so a false size costs no memory.
    if (std::int64_t{size.width} * size.height / (block_side * block_side) > std::int64_t{8} * length)
        return broken_jpeg(concat("too little data for ", size.width, "x", size.height));
    Result<Samples> samples = allocate_samples(size.width, size.height);
    if (!samples) return samples;
    const std::unique_ptr<stbi_uc, decltype(&std::free)> greys(
        stbi_load_from_memory(bytes.data(), length, &size.width, &size.height, &channels, 1), std::free);
    if (!greys) return broken_jpeg(stbi_failure_reason());
    std::transform(greys.get(), greys.get() + size.area(), samples->values.begin(),
                   [](stbi_uc grey) { return static_cast<std::uint16_t>(grey * grey_step); });
    if (const std::optional<int> floor = find_rippled_floor(*samples)) smooth_floor(*samples, *floor);
    return upright(*std::move(samples), find_orientation(*exif));
}

}  // namespace realmgen
