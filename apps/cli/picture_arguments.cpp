// The flags that shape a picture.
#include <algorithm>
#include <array>

#include "arguments.hpp"
#include "base/errors.hpp"
#include "disk.hpp"
#include "formats/styles/choose_style.hpp"
#include "hex/hex_grid.hpp"
#include "world/fields.hpp"

namespace realmgen::cli {
namespace {

constexpr std::array overlay_switches{&Overlays::borders, &Overlays::labels, &Overlays::roads, &Overlays::rivers,
                                      &Overlays::legend,  &Overlays::grid,   &Overlays::sites};

Status switch_overlays(std::string_view flag, const std::vector<std::string>& lists, bool on, Overlays& overlays) {
    for (const std::string& list : lists) {
        for (const std::string_view word : split(list, ',')) {
            const Result<int> overlay = choose(flag, word, overlay_names);
            if (!overlay) return overlay.error();
            overlays.*overlay_switches[*overlay] = on;
        }
    }
    return {};
}

Result<double> parse_scale(std::string_view written) {
    const double scale = parse_decimal(written).value_or(0);
    if (scale >= smallest_scale && scale <= largest_scale) return scale;
    return bad_input("--scale ", written, ": give the pixels as a number from 0.05 to 128");
}

Result<Box> parse_crop(std::string_view written) {
    std::vector<std::string_view> parts = split(written, ',');
    if (parts.size() == 3) {
        const auto [width, height] = split_size(parts[2]);
        parts = {parts[0], parts[1], width, height};
    }
    std::vector<int> numbers;
    for (const std::string_view part : parts) {
        const std::optional<std::uint64_t> number = parse_digits(trim(part));
        if (number) numbers.push_back(static_cast<int>(std::min<std::uint64_t>(*number, INT32_MAX)));
    }
    if (parts.size() != 4 || numbers.size() != 4 || numbers[2] == 0 || numbers[3] == 0) {
        return bad_input("--crop ", written, ": give the north-west tile and the size as X,Y,WxH, as in 40,60,64x48");
    }
    return Box{{numbers[0], numbers[1]}, {numbers[2], numbers[3]}};
}

}  // namespace

Result<PictureOptions> choose_picture(const PictureArguments& arguments, std::vector<std::string>* files_read) {
    if (arguments.style && arguments.style->empty()) return bad_input("--style needs a file or a name");
    PictureOptions options;
    StyleRequest request{std::nullopt, arguments.style.value_or(""), arguments.fonts};
    Status status;
    const auto take = [&](const std::optional<std::string>& text, const auto& parse, const auto& store) {
        if (!text || !status) return;
        const auto parsed = parse(*text);
        parsed ? store(*parsed) : static_cast<void>(status = parsed.error());
    };
    take(
        arguments.look, [](auto word) { return choose("--look", word, look_names); },
        [&](int look) { request.look = static_cast<Look>(look); });
    take(
        arguments.layer, [](auto word) { return choose("--layer", word, raw_layer_names); },
        [&](int layer) { options.raw = static_cast<RawLayer>(layer); });
    take(arguments.scale, parse_scale, [&](double scale) { options.scale = scale; });
    take(arguments.crop, parse_crop, [&](Box crop) { options.crop = crop; });
    if (status) status = switch_overlays("--hide", arguments.hidden, false, options.overlays);
    if (status) status = switch_overlays("--show", arguments.shown, true, options.overlays);
    if (!status) return status.error();
    const Result<std::vector<std::string>> files = choose_style(options, request, disk());
    if (!files) return files.error();
    if (files_read != nullptr) *files_read = *files;
    return options;
}

Status choose_hexes(const OutputArguments& arguments, PictureOptions& picture) {
    std::optional<int> tiles;
    std::optional<HexTop> top;
    if (arguments.hex) {
        if (Status read = read_count("--hex", *arguments.hex, hexes::largest_span, tiles.emplace()); !read) return read;
    }
    if (arguments.hex_top) {
        const Result<int> chosen = choose("--hex-top", *arguments.hex_top, value_names(HexTop{}));
        if (!chosen) return chosen.error();
        top = static_cast<HexTop>(*chosen);
    }
    return choose_hexes(picture, tiles, top, "--hex", "--hex-top");
}

}  // namespace realmgen::cli
