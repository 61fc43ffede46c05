// Worlds and campaigns to files, in the format that each file's ending names.
#pragma once

#include <functional>
#include <iosfwd>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/tiled_outputs.hpp"
#include "realmgen/campaign.hpp"
#include "render/picture.hpp"

namespace realmgen {

class TimeLapse;

/// What the files are to hold.
struct Contents {
    World world;
    const Campaign* campaign = nullptr;     ///< On that world.
    const TimeLapse* time_lapse = nullptr;  ///< Of that campaign.
};

struct OutputJob;

struct OutputFormat {
    std::string_view ending;  ///< In lower case, with its dot.
    std::string_view help;
    std::string_view campaign_help;  ///< Empty if a campaign changes nothing that the format holds.
    /// Null for Tiled maps, which are two files each.
    Status (*write)(std::ostream& out, const OutputJob& job) = nullptr;
    /// For pictures.
    const SizeLimits* limits = nullptr;
};

std::span<const OutputFormat> output_formats();

/// Files that are known to be writable, so that a mistake in the last one is heard of before any work is done.
class Outputs {
public:
    static Result<Outputs> plan(std::span<const std::string> paths, const PictureOptions& picture, Extent map,
                                const std::optional<std::string>& tileset_path);

    /// Without this, heightmaps have the map's size.
    void resample_heightmaps(Extent size) { heightmap_size_ = size; }

    /// Replaces no file until all are complete, those that are `staged` already too. `on_start` hears each path as its
    /// turn comes.
    Status write(const Contents& contents, const std::function<void(const std::string&)>& on_start,
                 StagedFiles staged = {}) const;

    std::optional<std::string> tileset_image() const { return tiled_.own_image(); }
    bool has(std::string_view ending) const;
    /// Warnings about what the files do not show.
    std::vector<std::string> notes(const Contents& contents) const;

private:
    struct File {
        std::string path;
        const OutputFormat* format = nullptr;
    };

    Status stage(StagedFiles& staged, const File& file, const Contents& contents) const;

    std::vector<File> files_;
    PictureOptions picture_;
    TiledOutputs tiled_;
    Extent heightmap_size_;
};

}  // namespace realmgen
