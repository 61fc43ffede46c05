#include "formats/drawing/picture_choices.hpp"

#include "formats/styles/choose_style.hpp"

namespace realmgen {

Result<PictureOptions> checked_picture(Extent map, const DrawOptions& options, std::span<const NamedFile> inputs,
                                       MemoryHost& host) {
    if (options.look > Look::ink)
        return bad_input("look cannot be ", static_cast<int>(options.look), "; use ", list_alternatives(look_names));
    if (options.threads < 1 || options.threads > most_threads)
        return bad_input("threads must be from 1 to ", most_threads);
    for (const NamedFile& input : inputs) {
        if (!host.add(input.name, input.bytes)) return bad_input("two of the inputs are called ", input.name);
    }
    PictureOptions picture{.scale = options.scale,
                           .overlays = options.show,
                           .explored_by = options.explored_by,
                           .workers = workers_on(options.threads)};
    // The default look gives way to the style's.
    const std::optional<Look> look = options.look != Look::atlas ? std::optional(options.look) : std::nullopt;
    if (const auto read = choose_style(picture, {look, options.style, options.fonts}, host); !read) return read.error();
    Status status = options.scale ? check_scale(*options.scale) : Status{};
    if (status && options.crop) status = check_area(map, picture.crop.emplace(box_of(*options.crop)), "crop");
    if (status) status = choose_hexes(picture, options.hex, options.hex_top);
    if (!status) return status.error();
    return picture;
}

}  // namespace realmgen
