#include "formats/outputs.hpp"

#include <algorithm>
#include <array>
#include <sstream>

#include "base/errors.hpp"
#include "formats/geojson.hpp"
#include "formats/gif.hpp"
#include "formats/heightmap_writer.hpp"
#include "formats/json_writer.hpp"
#include "formats/png.hpp"
#include "formats/recipe_assembly.hpp"
#include "formats/recipe_toml.hpp"
#include "formats/standing.hpp"
#include "formats/text_input.hpp"
#include "formats/world_json.hpp"
#include "realmgen/generate.hpp"
#include "realmgen/save.hpp"
#include "render/film/making.hpp"
#include "render/lettering/missing_letters.hpp"
#include "render/politics/political_map.hpp"
#include "render/politics/time_lapse.hpp"

namespace realmgen {

/// One file to write.
struct OutputJob : Contents {
    const std::string& path;
    const PictureOptions& picture;
    Extent heightmap_size;

    /// Outputs::plan() has made sure that the view can be had.
    View view(SizeLimits limits) const { return *frame_view(data_of(world).extent, picture, limits); }
};

namespace {

Status write_save(std::ostream& out, const OutputJob& job) {
    const std::vector<std::uint8_t> bytes = job.campaign != nullptr ? save(*job.campaign) : save(job.world);
    out.write(reinterpret_cast<const char*>(bytes.data()), static_cast<std::streamsize>(bytes.size()));
    return {};
}

Status write_picture(std::ostream& out, const OutputJob& job) {
    const View view = job.view(picture_limits);
    write_png(out, job.campaign != nullptr ? draw_political_map(*job.campaign, job.picture, view)
                                           : draw_picture(data_of(job.world), job.picture, view));
    return {};
}

Status write_film(std::ostream& out, const OutputJob& job) {
    const View view = job.view(film_limits);
    return write_gif(out, [&](const FrameSink& sink) {
        if (job.time_lapse == nullptr) return film_making(job.world, view, sink);
        job.time_lapse->play(*job.campaign, job.picture, view, sink);
        return Status{};
    });
}

/// It cannot be told for a world whose heightmap is not at hand.
bool is_known_to_be_edited(const World& world) {
    if (!data_of(world).was_loaded) return false;
    const Result<Recipe> recipe = world.recipe().heightmap ? complete_recipe(world.recipe()) : world.recipe();
    if (!recipe) return false;
    const Result<World> again = generate(*recipe);
    return !again || again->hash() != world.hash();
}

Status write_recipe(std::ostream& out, const OutputJob& job) {
    std::ostringstream text;
    write_recipe_toml(text, job.world, job.path);
    // JavaScript has no place for a note but the file.
    if (job.campaign != nullptr) text << "\n" << campaign_recipe_note << "\n";
    if (static_cast<std::uintmax_t>(text.tellp()) > largest_toml)
        return impossible("a recipe file can have at most ", largest_toml,
                          " bytes; keep this one in a .realm or .json");
    if (is_known_to_be_edited(job.world)) {
        return impossible("this world was changed after it was generated, and a recipe would lose the change; keep it ",
                          "in a .realm or .json");
    }
    out << text.str();
    return {};
}

template <auto write_world, auto write_standing>
Status as_it_stands(std::ostream& out, const OutputJob& job) {
    job.campaign != nullptr ? write_standing(out, Standing(*job.campaign)) : write_world(out, job.world);
    return {};
}

template <auto write>
Status heights_alone(std::ostream& out, const OutputJob& job) {
    write(out, {data_of(job.world).extent, job.world.elevation_layer(), job.world.sea_level()}, job.heightmap_size);
    return {};
}

/// The first ending that matches wins.
constexpr std::array formats{
    OutputFormat{".realm", "the save file, which the library and the other commands read",
                 "the campaign, to go on from later", write_save},
    OutputFormat{".json", "the whole world, for any language", "the whole world, with the present nations and owners",
                 as_it_stands<write_world_json, write_standing_json>},
    OutputFormat{".toml", "the recipe, which makes the same world again", "", write_recipe},
    OutputFormat{".tmx", "a Tiled map, with its tileset beside it", "a Tiled map with the present borders"},
    OutputFormat{".tmj", "the same as JSON, for Phaser", "the same as JSON, for Phaser"},
    OutputFormat{".geojson", "nations, regions, roads, rivers and places as shapes",
                 "the present borders and owners as shapes", as_it_stands<write_geojson, write_standing_geojson>},
    OutputFormat{".r16", "the elevation, as raw 16-bit samples", "", heights_alone<write_r16>},
    OutputFormat{".raw", "the same, by the name that Unity looks for", "", heights_alone<write_r16>},
    OutputFormat{".height.png", "the elevation, as 16-bit grey", "", heights_alone<write_height_png>},
    OutputFormat{".png", "a picture", "the political map, with armies and sieges", write_picture, &picture_limits},
    OutputFormat{".gif", "a film of the world being made", "a time-lapse of the run", write_film, &film_limits},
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

Result<Outputs> Outputs::plan(std::span<const std::string> paths, const PictureOptions& picture, Extent map,
                              const std::optional<std::string>& tileset_path) {
    Outputs outputs;
    outputs.picture_ = picture;
    outputs.heightmap_size_ = map;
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
    Result<TiledOutputs> maps = TiledOutputs::plan(paths, tileset_path, MapKind::world);
    if (!maps) return maps.error();
    outputs.tiled_ = std::move(*maps);
    return outputs;
}

Status Outputs::write(const Contents& contents, const std::function<void(const std::string&)>& on_start,
                      StagedFiles staged) const {
    for (const File& file : files_) {
        on_start(file.path);
        if (Status added = stage(staged, file, contents); !added) return added;
    }
    return staged.commit();
}

Status Outputs::stage(StagedFiles& staged, const File& file, const Contents& contents) const {
    if (file.format->write == nullptr) {
        return tiled_.stage(staged, file.path, [&](const TiledOptions& options) {
            return contents.campaign != nullptr ? tiled_files(*contents.campaign, options, picture_.overlays)
                                                : tiled_files(contents.world, options, picture_.overlays);
        });
    }
    const OutputJob job{contents, file.path, picture_, heightmap_size_};
    return staged.add(file.path, [&](std::ostream& out) { return file.format->write(out, job); });
}

bool Outputs::has(std::string_view ending) const {
    return std::any_of(files_.begin(), files_.end(), [&](const File& file) { return file.format->ending == ending; });
}

std::vector<std::string> Outputs::notes(const Contents& contents) const {
    std::vector<std::string> notes;
    const bool lettered = picture_.overlays.labels || picture_.overlays.legend;
    if (has(".gif") || (has(".png") && lettered && !picture_.raw)) {
        if (const std::optional<std::string> name = find_undrawable_name(contents.world, contents.campaign)) {
            notes.push_back(
                concat("pictures have only Latin, Greek and Cyrillic letters, so they show boxes in names such as ",
                       quote(*name)));
        }
    }
    if (contents.campaign == nullptr) return notes;
    for (const File& file : files_) {
        if (file.format->write == write_recipe) {
            notes.push_back(concat(file.path,
                                   " makes the world as it was before the campaign; for the present state, use .realm "
                                   "or .json"));
        } else if (file.format->write == write_film && contents.time_lapse == nullptr) {
            notes.push_back(
                concat(file.path, " shows the world being made; for a time-lapse of a campaign, use simulate"));
        }
    }
    return notes;
}

}  // namespace realmgen
