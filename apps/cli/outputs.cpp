#include "outputs.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "disk.hpp"
#include "formats/json/json_writer.hpp"
#include "formats/tiled/tiled.hpp"
#include "render/lettering/missing_letters.hpp"
#include "render/symbols/sketches.hpp"
#include "report.hpp"
#include "unicode/unicode.hpp"
#include "world/fields.hpp"

namespace realmgen::cli {
namespace {

std::string name_in_folder(const std::string& path) { return std::filesystem::path(path).filename().string(); }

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

/// A style may serve many worlds, so this is no fault. But it may be a slip of the pen.
std::optional<std::string> find_idle_symbol(const World& world, const Style& style) {
    std::set<std::string> kinds{name_key("site")};
    for (const std::string_view kind : value_names(SettlementKind{})) kinds.insert(name_key(kind));
    for (const SiteSketch& sketch : site_sketches()) kinds.insert(name_key(sketch.name()));
    for (const Site& site : world.sites()) kinds.insert(name_key(site.kind));
    for (const auto& [kind, choice] : style.symbols) {
        if (!kinds.contains(kind)) return lower_case(kind);
    }
    return std::nullopt;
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

void Outputs::resample_heightmaps(Extent size, bool was_asked) {
    choices_.height_size = size;
    if (was_asked && !has(".r16") && !has(".raw") && !has(".height.png"))
        print_note("--height-size has no effect, since no .r16, .raw or .height.png is written");
}

Status Outputs::stage(StagedFiles& staged, const auto& source, const ExportChoices& choices,
                      const std::function<void(const std::string&)>& on_start) const {
    for (const File& file : files_) {
        if (on_start) on_start(file.path);
        const auto add = [&](const std::string& name, const std::function<Status(std::ostream&)>& write_file) {
            return staged.add(std::filesystem::path(file.path).replace_filename(name).string(), write_file);
        };
        if (Status added =
                write_export(*file.format, source, {choices, disk(), file.path, name_in_folder(file.path)}, add);
            !added)
            return added;
    }
    return {};
}

Status Outputs::write(const Contents& contents, const std::function<void(const std::string&)>& on_start,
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

Status Outputs::write(const Battlefield& field) const {
    StagedFiles staged;
    const Status added = stage(staged, field, choices_, {});
    return added ? staged.commit() : added;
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
        if (const std::optional<std::string> name =
                find_undrawable_name(contents.world, contents.campaign, picture.style())) {
            notes.push_back(concat("no font here has all the letters of names such as ", quote(*name),
                                   ", so pictures show boxes; add one with --font"));
        }
    }
    if (const std::optional<std::string> kind = find_idle_symbol(contents.world, picture.style()))
        notes.push_back(
            concat("the style has a symbol for ", quote(*kind), ", but this world has no such kind of site"));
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
