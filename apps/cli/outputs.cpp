#include "outputs.hpp"

#include <algorithm>
#include <filesystem>

#include "disk.hpp"
#include "formats/json/json_writer.hpp"
#include "formats/tiled/tiled.hpp"
#include "render/lettering/missing_letters.hpp"

namespace realmgen::cli {
namespace {

std::string name_in_folder(const std::string& path) { return std::filesystem::path(path).filename().string(); }

}  // namespace

std::optional<std::string> companion_of(const std::string& path) {
    for (const MapKind kind : {MapKind::world, MapKind::battlefield}) {
        const Result<const ExportFormat*> format = format_for(path, kind);
        if (format && (*format)->companion_name != nullptr) return (*format)->companion_name(path);
    }
    return std::nullopt;
}

Result<Outputs> Outputs::plan(std::span<const std::string> paths, const ExportChoices& choices,
                              std::optional<Extent> world, const std::optional<std::string>& tileset_path) {
    const MapKind kind = world ? MapKind::world : MapKind::battlefield;
    Outputs outputs;
    outputs.choices_ = choices;
    for (const std::string& path : paths) {
        if (const Status added = outputs.add_file(path, kind, world); !added) return added.error();
    }
    if (const Status used = tileset_path ? outputs.use_tileset(*tileset_path, kind) : Status{}; !used)
        return used.error();
    std::vector<const ExportFormat*> formats;
    formats.reserve(paths.size());
    for (const File& file : outputs.files_) formats.push_back(file.format);
    if (const Status used = check_hex_use(formats, outputs.choices_, "--hex"); !used) return used.error();
    return outputs;
}

Status Outputs::add_file(const std::string& path, MapKind kind, std::optional<Extent> world) {
    if (Status writable = check_writable(path); !writable) return writable;
    const Result<const ExportFormat*> found = format_for(path, kind);
    if (!found) return found.error();
    const ExportFormat& format = **found;
    if (format.limits != nullptr && world) {
        const Wording& flags = disk().wording;
        if (const Result<View> view = frame_view(*world, choices_.picture, *format.limits, flags.scale, flags.crop);
            !view)
            return bad_input(path, ": ", view.error().message);
    }
    files_.push_back({path, &format});
    if (Status nameable = format.takes_tileset ? check_nameable(name_in_folder(path)) : Status{}; !nameable)
        return nameable;
    return format.companion_name != nullptr ? check_writable(format.companion_name(path)) : Status{};
}

Status Outputs::use_tileset(const std::string& path, MapKind kind) {
    const auto takes_it = [](const File& file) { return file.format->takes_tileset; };
    if (std::none_of(files_.begin(), files_.end(), takes_it))
        return bad_input("--tileset is for Tiled maps; add -o FILE.tmx or -o FILE.tmj");
    Result<tiled::Mapping> mapping = read_tileset_toml(path, kind, disk());
    if (!mapping) return mapping.error();
    for (const File& file : files_) {
        if (!takes_it(file)) continue;
        if (Status nameable = check_nameable(disk().reference_to(file.path, mapping->image)); !nameable)
            return nameable;
    }
    tileset_ = std::make_shared<const tiled::Mapping>(*std::move(mapping));
    choices_.tileset = tileset_.get();
    return {};
}

Status Outputs::stage(StagedFiles& staged, const File& file, const auto& source) const {
    const auto add = [&](const std::string& name, const std::function<Status(std::ostream&)>& write_file) {
        return staged.add(std::filesystem::path(file.path).replace_filename(name).string(), write_file);
    };
    return write_export(*file.format, source, {choices_, disk(), file.path, name_in_folder(file.path)}, add);
}

Status Outputs::write(const Contents& contents, const std::function<void(const std::string&)>& on_start,
                      StagedFiles staged) const {
    for (const File& file : files_) {
        on_start(file.path);
        if (Status added = stage(staged, file, contents); !added) return added;
    }
    return staged.commit();
}

Status Outputs::write(const Battlefield& field) const {
    StagedFiles staged;
    for (const File& file : files_) {
        if (Status added = stage(staged, file, field); !added) return added;
    }
    return staged.commit();
}

Status Outputs::check_tileset(const World& world) const {
    return tileset_ ? tileset_->check_own_keys(world.terrain_types()) : Status{};
}

std::optional<std::string> Outputs::tileset_image() const {
    return tileset_ ? std::optional(tileset_->image) : std::nullopt;
}

bool Outputs::has(std::string_view ending) const {
    return std::any_of(files_.begin(), files_.end(), [&](const File& file) { return file.format->ending == ending; });
}

std::vector<std::string> Outputs::notes(const Contents& contents) const {
    std::vector<std::string> notes;
    const PictureOptions& picture = choices_.picture;
    const bool lettered = picture.overlays.labels || picture.overlays.legend;
    if (has(".gif") || (has(".png") && lettered && !picture.raw)) {
        if (const std::optional<std::string> name = find_undrawable_name(contents.world, contents.campaign)) {
            notes.push_back(
                concat("pictures have only Latin, Greek and Cyrillic letters, so they show boxes in names such as ",
                       quote(*name)));
        }
    }
    if (contents.campaign == nullptr) return notes;
    for (const File& file : files_) {
        if (file.format->ending == ".toml") {
            notes.push_back(concat(file.path,
                                   " makes the world as it was before the campaign; for the present state, use .realm "
                                   "or .json"));
        } else if (file.format->ending == ".gif" && contents.film == nullptr) {
            notes.push_back(
                concat(file.path, " shows the world being made; for a time-lapse of a campaign, use simulate"));
        }
    }
    return notes;
}

}  // namespace realmgen::cli
