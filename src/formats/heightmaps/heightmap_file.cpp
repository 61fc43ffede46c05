#include "formats/heightmaps/heightmap_file.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "formats/heightmaps/image_samples.hpp"

namespace realmgen {
namespace {

constexpr std::uintmax_t largest_heightmap_file = 1 << 30;

/// Puts the clear pixels at 0, below all that is drawn.
void sink_clear_pixels(Samples& samples) {
    int clear = 0;
    int black = 0;
    std::uint16_t lowest = UINT16_MAX;
    std::uint16_t highest = 0;
    for (std::size_t at = 0; at < samples.values.size(); ++at) {
        const std::uint16_t value = samples.values[at];
        clear += samples.clear[at] ? 1 : 0;
        if (samples.clear[at]) continue;
        black += value == 0 ? 1 : 0;
        lowest = std::min(lowest, value);
        highest = std::max(highest, value);
    }
    // A shape in one colour is an outline, even if that is black. And where black outweighs the clear pixels, it is
    // the sea, and they are a margin with no data.
    const std::uint16_t least_land = lowest == highest ? UINT16_MAX : black > clear ? 0 : 1;
    for (std::size_t at = 0; at < samples.values.size(); ++at)
        samples.values[at] = samples.clear[at] ? 0 : std::max(samples.values[at], least_land);
}

std::optional<int> take_stated_sea(Samples& samples) {
    if (!samples.clear.empty()) {
        sink_clear_pixels(samples);
        return 1;
    }
    const std::optional<std::uint64_t> level = parse_digits(samples.recorded_sea_level);
    return level && *level <= UINT16_MAX ? std::optional(static_cast<int>(*level)) : std::nullopt;
}

Result<Samples> decode_image(std::span<const std::uint8_t> bytes, const Heightmap& named, Extent map,
                             const Edition& edition, const Wording& wording) {
    if (!is_raw_heightmap_name(named.file)) return is_jpeg(bytes) ? decode_jpeg(bytes) : decode_png(bytes);
    Result<Samples> samples = decode_raw(bytes, {named.width, named.height}, map, wording);
    if (!samples || !edition.heightmaps_keep_their_coast) return samples;
    const Status plausible = check_raw_layout(*samples, named.width != 0, wording);
    if (!plausible) return plausible.error();
    return samples;
}

}  // namespace

bool is_raw_heightmap_name(std::string_view path) {
    const std::string name = lower_case(path);
    return name.ends_with(".r16") || name.ends_with(".raw");
}

Result<Heightmap> read_heightmap(Heightmap named, Extent map, const Edition& edition, const Host& host) {
    const Result<FileBytes> file = host.read(named.file, largest_heightmap_file);
    if (!file) return file.error();
    if (file->view().empty()) return bad_input(named.file, ": the file is empty; export the heightmap again");
    Result<Samples> samples = decode_image(file->view(), named, map, edition, host.wording);
    if (!samples) return bad_input(named.file, ": ", samples.error().message);
    if (edition.heightmaps_keep_their_coast) named.sea_level = take_stated_sea(*samples);
    named.width = samples->size.width;
    named.height = samples->size.height;
    named.samples = std::make_shared<const std::vector<std::uint16_t>>(std::move(samples->values));
    return named;
}

}  // namespace realmgen
