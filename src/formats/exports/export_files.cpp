#include "formats/exports/export_files.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "base/function_ref.hpp"
#include "battlefield/field_shape.hpp"
#include "formats/drawing/picture_choices.hpp"
#include "formats/exports/format_table.hpp"
#include "formats/guarded.hpp"
#include "formats/heightmaps/heightmap_file.hpp"
#include "formats/text/written_text.hpp"
#include "save/campaign_save.hpp"

namespace realmgen {
namespace {

using NamedFiles = std::vector<NamedFile>;

/// Appends what is written to `bytes`, which a std::ostringstream could give only as a copy.
class AppendingBuffer final : public std::streambuf {
public:
    explicit AppendingBuffer(Bytes& bytes) : bytes_(bytes) {}

protected:
    std::streamsize xsputn(const char* text, std::streamsize count) override {
        const auto* first = reinterpret_cast<const std::uint8_t*>(text);
        bytes_.insert(bytes_.end(), first, first + count);
        return count;
    }
    int_type overflow(int_type letter) override {
        if (letter != traits_type::eof()) bytes_.push_back(static_cast<std::uint8_t>(letter));
        return traits_type::not_eof(letter);
    }

private:
    Bytes& bytes_;
};

Status check_file_name(std::string_view name) {
    constexpr std::string_view forbidden("/\\\0", 3);
    if (!name.empty() && name != "." && name != ".." && name.find_first_of(forbidden) == std::string_view::npos)
        return {};
    return bad_input("\"", name, "\" is not a file's name; give one with no folder, such as world.png");
}

Result<ExportChoices> checked_choices(Extent map, const ExportOptions& options, MemoryHost& host) {
    const DrawOptions drawing{.look = options.look,
                              .scale = options.scale,
                              .crop = options.crop,
                              .show = options.show,
                              .hex = options.hex,
                              .hex_top = options.hex_top,
                              .style = options.style,
                              .fonts = options.fonts,
                              .explored_by = options.explored_by,
                              .threads = options.threads};
    const Result<PictureOptions> picture = checked_picture(map, drawing, options.inputs, host);
    if (!picture) return picture.error();
    ExportChoices choices{*picture};
    if (const std::optional<Dimensions> size = options.height_size) {
        if (std::min(size->width, size->height) < 2 || std::max(size->width, size->height) > longest_heightmap_side)
            return bad_input("height_size must have sides from 2 to ", longest_heightmap_side);
        choices.height_size = Extent{size->width, size->height};
    }
    return choices;
}

Status check_field_options(const ExportOptions& options) {
    const auto switches = [](const Overlays& show) {
        return std::tuple(show.borders, show.labels, show.roads, show.rivers, show.legend, show.grid, show.sites);
    };
    const char* unusable = nullptr;
    if (options.look != ExportOptions{}.look) unusable = "look";
    if (options.crop) unusable = "crop";
    if (switches(options.show) != switches({})) unusable = "show";
    if (options.before_campaign) unusable = "before_campaign";
    if (!options.style.empty()) unusable = "style";
    if (!options.fonts.empty()) unusable = "fonts";
    if (options.explored_by) unusable = "explored_by";
    if (unusable == nullptr) return {};
    return bad_input("a battlefield takes no ", unusable, "; use scale, height_size, tileset or hex");
}

/// The JavaScript of 1.0 passed over what a format has no use for, and a program written for it must still run.
bool was_possible_in_1_0(const ExportFormat& format, const ExportOptions& options) {
    // It had no .raw, but that is only another name for .r16.
    constexpr auto endings = std::to_array<std::string_view>(
        {".realm", ".json", ".toml", ".tmx", ".tmj", ".geojson", ".r16", ".raw", ".height.png", ".png", ".gif"});
    return std::find(endings.begin(), endings.end(), format.ending) != endings.end() && options.look <= Look::tiles &&
           options.show.sites && !options.before_campaign && options.tileset.empty() && !options.hex &&
           options.style.empty() && options.fonts.empty() && !options.explored_by;
}

Status check_sizes_are_used(const ExportFormat& format, const ExportOptions& options) {
    if (was_possible_in_1_0(format, options)) return {};
    const auto refuse = [&](std::string_view option, std::string_view use) {
        return bad_input(option, " is for ", use, ", and would do nothing to a ", format.ending, "; leave it out");
    };
    if (options.crop && format.drawn == Drawn::no) return refuse("crop", "pictures");
    if (options.scale && format.drawn == Drawn::no && !format.is_tabletop) return refuse("scale", "pictures");
    if (options.height_size && !format.is_heightmap) return refuse("height_size", "heightmaps");
    return {};
}

/// `source` is a Contents or a Battlefield.
Result<NamedFiles> export_to_memory(const auto& source, MapKind kind, Extent map, const std::string& name,
                                    const ExportOptions& options) {
    if (const Status named = check_file_name(name); !named) return named.error();
    const Result<const ExportFormat*> format = format_for(name, kind);
    if (!format) return format.error();
    MemoryHost host;
    Result<ExportChoices> choices = checked_choices(map, options, host);
    if (!choices) return choices.error();
    if (const Status used = check_picture_use({&*format, 1}, choices->picture, host.wording); !used)
        return used.error();
    std::optional<tiled::Mapping> tileset;
    if (!options.tileset.empty()) {
        if (!(*format)->takes_tileset) return bad_input("tileset is for Tiled maps; export a .tmx or a .tmj");
        Result<tiled::Mapping> mapping = read_tileset_toml(options.tileset, kind, host);
        if (!mapping) return mapping.error();
        choices->tileset = &tileset.emplace(*std::move(mapping));
    }

    if (const Status used = check_hex_use({&*format, 1}, *choices, "hex"); !used) return used.error();
    if (const Status used = check_sizes_are_used(**format, options); !used) return used.error();

    NamedFiles files;
    const auto keep = [&](const std::string& file_name, FunctionRef<Status(std::ostream&)> write) {
        files.push_back({file_name, {}});
        AppendingBuffer buffer(files.back().bytes);
        std::ostream out(&buffer);
        make_dependable(out);
        return write(out);
    };
    if (const Status written = write_export(**format, source, {*choices, host, name, name}, keep); !written)
        return written.error();
    return files;
}

}  // namespace

Result<NamedFiles> export_contents(const Contents& contents, std::string_view name, const ExportOptions& options) {
    return guarded([&]() -> Result<NamedFiles> {
        const Extent map = data_of(contents.world).extent;
        if (!options.before_campaign)
            return export_to_memory(contents, MapKind::world, map, std::string(name), options);
        const Result<World> first =
            contents.campaign != nullptr ? world_before(*contents.campaign) : world_before(contents.world);
        if (!first) return first.error();
        return export_to_memory(Contents{*first}, MapKind::world, map, std::string(name), options);
    });
}

std::span<const FileFormat> file_formats() {
    static const std::vector<FileFormat> formats = [] {
        std::vector<FileFormat> rows;
        for (const ExportFormat& format : export_formats()) {
            // Only a TimeLapse has watched the run, so export_files() films the making of a campaign's world.
            const bool as_its_world = format.campaign_help.empty() || format.drawn == Drawn::film;
            rows.push_back({format.ending, format.world_help, as_its_world ? format.world_help : format.campaign_help,
                            format.field_help});
        }
        return rows;
    }();
    return formats;
}

Result<NamedFiles> export_files(const World& world, std::string_view name, const ExportOptions& options) {
    return export_contents({world}, name, options);
}

Result<NamedFiles> export_files(const Campaign& campaign, std::string_view name, const ExportOptions& options) {
    return export_contents({campaign.world(), &campaign}, name, options);
}

Result<NamedFiles> export_files(const Battlefield& battlefield, std::string_view name, const ExportOptions& options) {
    return guarded([&]() -> Result<NamedFiles> {
        Status status = check_field_options(options);
        if (status) status = check_field_shape(battlefield);
        if (!status) return status.error();
        return export_to_memory(battlefield, MapKind::battlefield, {battlefield.width, battlefield.height},
                                std::string(name), options);
    });
}

}  // namespace realmgen
