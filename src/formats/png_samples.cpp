#include "formats/png_samples.hpp"

#include <spng.h>

#include <algorithm>
#include <array>
#include <memory>
#include <new>

namespace realmgen {
namespace {

using Pixel = std::array<std::uint16_t, 4>;

/// libspng unpacks and keeps every text and colour profile, and has no limit of its own on them.
constexpr std::size_t most_metadata_bytes = 1 << 26;

Error png_error(int code) {
    if (code == SPNG_EMEM) throw std::bad_alloc();
    if (code == SPNG_ESIGNATURE) return not_a_png();
    if (code == SPNG_ECHUNK_LIMITS) return bad_input("the PNG has too much metadata; export it again without any");
    return broken_png(spng_strerror(code));
}

/// Returns libspng's code, which is SPNG_EOI if all went well.
int decode_rows(spng_ctx* decoder, Samples& samples) {
    std::vector<Pixel> pixels(samples.size.width);
    int code = spng_decode_image(decoder, nullptr, 0, SPNG_FMT_RGBA16, SPNG_DECODE_PROGRESSIVE | SPNG_DECODE_TRNS);
    spng_row_info place{};
    while (code == SPNG_OK && spng_get_row_info(decoder, &place) == SPNG_OK) {
        const std::size_t first = place.row_num * pixels.size();
        // A pass of an interlaced image writes only its own pixels, so the others must be there already.
        for (std::size_t x = 0; x < pixels.size(); ++x) {
            const std::uint16_t grey = samples.values[first + x];
            pixels[x] = {grey, grey, grey, UINT16_MAX};
        }
        code = spng_decode_row(decoder, pixels.data(), pixels.size() * sizeof(Pixel));
        for (std::size_t x = 0; x < pixels.size(); ++x)
            samples.set(first + x, luminance(pixels[x][0], pixels[x][1], pixels[x][2]), pixels[x][3]);
    }
    return code;
}

/// Returns libspng's code.
int read_sea_level(spng_ctx* decoder, Samples& samples) {
    std::uint32_t count = 0;
    int code = spng_get_text(decoder, nullptr, &count);
    if (code != SPNG_OK) return code == SPNG_ECHUNKAVAIL ? SPNG_OK : code;
    std::vector<spng_text> texts(count);
    code = spng_get_text(decoder, texts.data(), &count);
    const auto level = std::find_if(texts.begin(), texts.end(), [](const spng_text& text) {
        return text.type == SPNG_TEXT && text.keyword == sea_level_keyword && text.text != nullptr;
    });
    if (level != texts.end()) samples.recorded_sea_level = level->text;
    return code;
}

}  // namespace

Result<Samples> decode_png(std::span<const std::uint8_t> bytes) {
    const std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> decoder(spng_ctx_new(0), spng_ctx_free);
    if (decoder == nullptr) return png_error(SPNG_EMEM);
    spng_ihdr header{};
    int code = spng_set_chunk_limits(decoder.get(), most_metadata_bytes, most_metadata_bytes);
    // Dropping a damaged sea level or transparency would move the coast.
    if (code == SPNG_OK) code = spng_set_crc_action(decoder.get(), SPNG_CRC_ERROR, SPNG_CRC_ERROR);
    if (code == SPNG_OK) code = spng_set_png_buffer(decoder.get(), bytes.data(), bytes.size());
    if (code == SPNG_OK) code = spng_get_ihdr(decoder.get(), &header);
    if (code != SPNG_OK) return png_error(code);
    Result<Samples> samples = allocate_for_png(header.width, header.height, header.bit_depth, std::ssize(bytes));
    if (!samples) return samples;
    code = read_sea_level(decoder.get(), *samples);
    if (code == SPNG_OK) code = decode_rows(decoder.get(), *samples);
    if (code != SPNG_EOI) return png_error(code);
    return samples;
}

}  // namespace realmgen
