// The files that -o names: checked before any work is done, and then written all or none.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/function_ref.hpp"
#include "formats/exports/format_table.hpp"
#include "staged_files.hpp"

namespace realmgen::cli {

/// The file that is written beside this one, if its format has one.
std::optional<std::string> companion_of(const std::string& path);

/// The files that were read to draw with.
struct PictureSources {
    std::vector<std::string> style_files{};
    std::optional<std::string> tileset_image{};
};

/// Files that are known to be writable, so that a mistake in the last one is heard of before any work is done.
class Outputs {
public:
    /// `world` is the size of the world to be written. Without it, the files are of a battlefield.
    static Result<Outputs> plan(std::span<const std::string> paths, const ExportChoices& choices,
                                std::optional<Extent> world, const std::optional<std::string>& tileset_path);

    /// Without this, heightmaps have the map's size.
    void resample_heightmaps(Extent size) { choices_.height_size = size; }
    void name_style_files(std::vector<std::string> paths) { style_files_ = std::move(paths); }

    /// For a players' copy: its leader's name or its army's id.
    void name_party(std::string party) { party_ = std::move(party); }

    /// Replaces no file until all are complete, those that are `staged` already too. `on_start` hears each path as its
    /// turn comes.
    Status write(const Contents& contents, FunctionRef<void(const std::string&)> on_start,
                 StagedFiles staged = {}) const;
    Status write_under_bar(const Contents& contents, StagedFiles staged = {}) const;
    Status write(const Battlefield& field) const;

    /// Refuses a key of the user's own tileset that names none of the world's own terrain types.
    Status check_tileset(const World& world) const;
    PictureSources sources() const;
    const PictureOptions& picture() const { return choices_.picture; }
    bool has_any(FunctionRef<bool(const ExportFormat&)> is_such) const;
    bool has(std::string_view ending) const;

private:
    struct File {
        std::string path;
        const ExportFormat* format = nullptr;
    };

    Status add_file(const std::string& path, MapKind kind, std::optional<Extent> world);
    Status use_tileset(const std::string& path, MapKind kind);
    Status stage(StagedFiles& staged, const auto& source, const ExportChoices& choices,
                 FunctionRef<void(const std::string&)> on_start) const;

    std::vector<File> files_;
    ExportChoices choices_;
    std::string party_;
    std::vector<std::string> style_files_;
    std::shared_ptr<const tiled::Mapping> tileset_;  ///< Which `choices_` points to.
};

}  // namespace realmgen::cli
