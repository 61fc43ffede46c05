#include "outputs.hpp"

#include "base/errors.hpp"
#include "base/lists.hpp"
#include "disk.hpp"
#include "formats/tiled/tiled.hpp"
#include "paths.hpp"
#include "progress_bar.hpp"
#include "unicode/unicode.hpp"

namespace realmgen::cli {
namespace {

std::string name_in_folder(const std::string& path) { return text_of_path(path_of(path).filename()); }

Result<ArmyId> find_party(const Campaign* campaign, const std::string& typed) {
    if (campaign == nullptr) return bad_input("--explored-by is for a campaign with a party, and this is a world");
    std::string parties;
    for (const Army& army : campaign->armies()) {
        if (!army.party) continue;
        const std::string leader = campaign->commander(army.commander)->name;
        if (trim(typed) == concat(army.id) || name_key(typed) == name_key(leader)) return army.id;
        parties += concat(parties.empty() ? "" : " or ", leader, " (army ", army.id, ")");
    }
    if (parties.empty()) return bad_input("--explored-by ", typed, ": this campaign has no party; see docs/party.md");
    return bad_input("--explored-by ", typed, ": there is no such party; use ", parties);
}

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
    if (const Status used = check_picture_use(formats, choices.picture, disk().wording); !used) return used.error();
    return outputs;
}

Status Outputs::add_file(const std::string& path, MapKind kind, std::optional<Extent> world) {
    if (Status writable = check_writable(path); !writable) return writable;
    const Result<const ExportFormat*> found = format_for(path, kind);
    if (!found) return found.error();
    const ExportFormat& format = **found;
    if (format.drawn != Drawn::no && world) {
        const Wording& flags = disk().wording;
        if (const Result<View> view = frame_view(*world, choices_.picture, format.limits(), flags.scale, flags.crop);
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
    if (none_of(files_, takes_it)) return bad_input("--tileset is for Tiled maps; add -o FILE.tmx or -o FILE.tmj");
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

Status Outputs::stage(StagedFiles& staged, const auto& source, const ExportChoices& choices,
                      FunctionRef<void(const std::string&)> on_start) const {
    for (const File& file : files_) {
        if (on_start) on_start(file.path);
        const auto add = [&](const std::string& name, FunctionRef<Status(std::ostream&)> write_file) {
            return staged.add(text_of_path(path_of(file.path).replace_filename(path_of(name))), write_file);
        };
        if (Status added =
                write_export(*file.format, source, {choices, disk(), file.path, name_in_folder(file.path)}, add);
            !added)
            return added;
    }
    return {};
}

Status Outputs::write(const Contents& contents, FunctionRef<void(const std::string&)> on_start,
                      StagedFiles staged) const {
    ExportChoices choices = choices_;
    if (choices.picture.explored_by) {
        const Result<ArmyId> party = find_party(contents.campaign, party_);
        if (!party) return party.error();
        choices.picture.explored_by = *party;
    }
    const Status added = stage(staged, contents, choices, on_start);
    return added ? staged.commit() : added;
}

Status Outputs::write_under_bar(const Contents& contents, StagedFiles staged) const {
    ProgressBar bar(count_of(files_));
    const auto on_start = [&](const std::string& path) { bar.start_step(path); };
    return write(contents, on_start, std::move(staged));
}

Status Outputs::write(const Battlefield& field) const {
    StagedFiles staged;
    const Status added = stage(staged, field, choices_, {});
    return added ? staged.commit() : added;
}

Status Outputs::check_tileset(const World& world) const {
    return tileset_ ? tileset_->check_own_keys(world.terrain_types()) : Status{};
}

PictureSources Outputs::sources() const {
    return {style_files_, tileset_ ? std::optional(tileset_->image) : std::nullopt};
}

bool Outputs::has(std::string_view ending) const {
    return has_any([&](const ExportFormat& format) { return format.ending == ending; });
}

bool Outputs::has_any(FunctionRef<bool(const ExportFormat&)> is_such) const {
    return any_of(files_, [&](const File& file) { return is_such(*file.format); });
}

}  // namespace realmgen::cli
