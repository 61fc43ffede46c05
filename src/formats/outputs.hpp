// Worlds to files, in the format that each file's ending names.
#pragma once

#include <functional>
#include <iosfwd>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "realmgen/world.hpp"
#include "render/picture.hpp"

namespace realmgen {

struct OutputFormat {
    std::string_view ending;  ///< In lower case, with its dot.
    std::string_view help;
    Status (*write)(std::ostream& out, const World& world, const PictureOptions& picture) = nullptr;
    /// For pictures.
    const SizeLimits* limits = nullptr;
};

std::span<const OutputFormat> output_formats();

/// Files that are known to be writable, so that a mistake in the last one is heard of before any work is done.
class Outputs {
public:
    static Result<Outputs> plan(std::span<const std::string> paths, const PictureOptions& picture, Extent map);

    /// Replaces no file until all are complete. `on_start` hears each path as its turn comes.
    Status write(const World& world, const std::function<void(const std::string&)>& on_start) const;

private:
    struct File {
        std::string path;
        const OutputFormat* format = nullptr;
    };

    std::vector<File> files_;
    PictureOptions picture_;
};

}  // namespace realmgen
