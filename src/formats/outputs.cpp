#include "formats/outputs.hpp"

#include <array>
#include <list>

#include "base/errors.hpp"
#include "formats/files.hpp"
#include "formats/gif.hpp"
#include "formats/png.hpp"
#include "formats/recipe_toml.hpp"
#include "formats/world_json.hpp"
#include "realmgen/save.hpp"
#include "render/film/making.hpp"

namespace realmgen {
namespace {

void write_save(std::ostream& out, const World& world) {
    const std::vector<std::uint8_t> bytes = save(world);
    out.write(reinterpret_cast<const char*>(bytes.data()), static_cast<std::streamsize>(bytes.size()));
}

/// Outputs::plan() has made sure that the view can be had.
View view_of(const World& world, const PictureOptions& picture, SizeLimits limits) {
    return *frame_view(data_of(world).extent, picture, limits);
}

Status write_picture(std::ostream& out, const World& world, const PictureOptions& picture) {
    write_png(out, draw_picture(data_of(world), picture, view_of(world, picture, picture_limits)));
    return {};
}

Status write_film(std::ostream& out, const World& world, const PictureOptions& picture) {
    const View view = view_of(world, picture, film_limits);
    return write_gif(out, [&](const FrameSink& sink) { return film_making(world, view, sink); });
}

template <auto write>
Status without_options(std::ostream& out, const World& world, const PictureOptions& /*picture*/) {
    write(out, world);
    return {};
}

/// The first ending that matches wins.
constexpr std::array formats{
    OutputFormat{".realm", "the save file, which the library and the other commands read", without_options<write_save>},
    OutputFormat{".json", "the whole world, for any language", without_options<write_world_json>},
    OutputFormat{".toml", "the recipe, which makes the same world again", without_options<write_recipe_toml>},
    OutputFormat{".png", "a picture", write_picture, &picture_limits},
    OutputFormat{".gif", "a film of the world being made", write_film, &film_limits},
};

Result<const OutputFormat*> format_for(const std::string& path) {
    const std::string name = lower_case(path);
    std::vector<std::string_view> endings;
    for (const OutputFormat& format : formats) {
        if (name.ends_with(format.ending)) return &format;
        endings.push_back(format.ending);
    }
    return bad_input(path, ": the ending picks the format; use ", list_alternatives(endings));
}

}  // namespace

std::span<const OutputFormat> output_formats() { return formats; }

Result<Outputs> Outputs::plan(std::span<const std::string> paths, const PictureOptions& picture, Extent map) {
    Outputs outputs;
    outputs.picture_ = picture;
    for (const std::string& path : paths) {
        if (const Status writable = check_writable(path); !writable) return writable.error();
        const Result<const OutputFormat*> format = format_for(path);
        if (!format) return format.error();
        if (const SizeLimits* limits = (*format)->limits) {
            if (const Result<View> view = frame_view(map, picture, *limits); !view)
                return bad_input(path, ": ", view.error().message);
        }
        outputs.files_.push_back({path, *format});
    }
    return outputs;
}

Status Outputs::write(const World& world, const std::function<void(const std::string&)>& on_start) const {
    std::list<StagedFile> staged;
    for (const File& file : files_) {
        on_start(file.path);
        const Status written = file.format->write(staged.emplace_back(file.path).stream(), world, picture_);
        if (!written) return Error{written.error().kind, concat(file.path, ": ", written.error().message)};
        if (Status closed = staged.back().close(); !closed) return closed;
    }
    for (StagedFile& file : staged) {
        if (Status committed = file.commit(); !committed) return committed;
    }
    return {};
}

}  // namespace realmgen
