// A raw file says nothing of itself. Land is smooth, though, so a wrong reading of one shows as roughness.
#include <cmath>
#include <cstdlib>
#include <optional>

#include "base/hash.hpp"
#include "formats/heightmaps/image_samples.hpp"

namespace realmgen {
namespace {

constexpr int narrowest_row = 16;

/// The mean difference between samples that lie `lag` apart, in 16ths, from a few thousand pairs.
std::int64_t roughness(std::span<const std::uint16_t> values, std::size_t lag, bool swap_bytes = false) {
    const auto value = [&](std::size_t at) {
        return swap_bytes ? values[at] % 256 * 256 + values[at] / 256 : values[at];
    };
    constexpr std::uint64_t pairs = 16384;
    std::int64_t sum = 0;
    // The places are scattered, since even steps could keep to one column.
    for (std::uint64_t pair = 0; pair < pairs; ++pair) {
        const auto at = static_cast<std::size_t>(mix64(pair) % (values.size() - lag));
        sum += std::abs(value(at) - value(at + lag));
    }
    return sum * 16 / static_cast<std::int64_t>(pairs);
}

/// At the true width, a sample meets the one below it. A little more or less, and it meets one farther off.
std::optional<int> find_better_width(const Samples& samples) {
    constexpr int aside = 4;
    const int count = count_of(samples.values);
    std::int64_t least = roughness(samples.values, samples.size.width) * 3 / 4;
    std::optional<int> best;
    for (int width = narrowest_row; width <= std::min(count / narrowest_row, longest_heightmap_side); ++width) {
        if (count % width != 0) continue;
        const std::int64_t here = roughness(samples.values, width);
        const auto rises_at = [&](int lag) { return 3 * roughness(samples.values, lag) > 4 * here; };
        if (here >= least || !rises_at(width - aside) || !rises_at(width + aside)) continue;
        least = here;
        best = width;
    }
    return best;
}

}  // namespace

Result<Samples> decode_raw(std::span<const std::uint8_t> bytes, Extent stated, Extent map, const Wording& wording) {
    const auto fits = [&](Extent size) {
        return size.width > 0 && std::int64_t{2} * size.width * size.height == std::ssize(bytes);
    };
    const int side = static_cast<int>(std::sqrt(static_cast<double>(bytes.size()) / 2));
    const Extent guessed = fits(map) ? map : Extent{side, side};
    const bool is_stated = stated.width != 0 || stated.height != 0;
    const Extent size = is_stated ? stated : guessed;
    if (!fits(size)) {
        return bad_input(
            "its ", bytes.size(), " bytes are not ", is_stated ? concat(size.width, "x", size.height) : "a square of",
            " 16-bit samples; give its size as width and height under [heightmap], or ", wording.set_size, " WxH");
    }
    Result<Samples> samples = allocate_samples(size.width, size.height);
    if (!samples) return samples;
    for (std::size_t at = 0; std::uint16_t & value : samples->values) {
        value = static_cast<std::uint16_t>(bytes[at] | bytes[at + 1] << 8);
        at += 2;
    }
    return samples;
}

Status check_raw_layout(const Samples& samples, bool size_was_stated, const Wording& wording) {
    constexpr std::int64_t roughest_land = std::int64_t{16} * 2048;
    if (samples.size.height < 2) return {};
    if (const std::int64_t rough = roughness(samples.values, 1);
        rough > roughest_land && rough > 8 * roughness(samples.values, 1, true)) {
        return bad_input(
            "its samples look big-endian; export it again with the byte order little-endian, Windows or "
            "IBM PC");
    }
    const std::optional<int> width = size_was_stated ? std::nullopt : find_better_width(samples);
    if (!width) return {};
    const std::string size = concat(*width, "x", count_of(samples.values) / *width);
    return bad_input("a raw file does not store its size, and its rows do not line up at ", samples.size.width, "x",
                     samples.size.height, ". They do at ", size, ": ", wording.set_size, " ", size,
                     ", or give its width and height under [heightmap]");
}

}  // namespace realmgen
