// Tiled maps on disk, each with its image beside it.
#pragma once

#include <optional>
#include <span>

#include "formats/staged_files.hpp"
#include "formats/tiled/tiled.hpp"
#include "formats/tileset_toml.hpp"

namespace realmgen {

class TiledOutputs {
public:
    /// `paths` are all the outputs of a call, of any format.
    static Result<TiledOutputs> plan(std::span<const std::string> paths, const std::optional<std::string>& mapping_path,
                                     MapKind kind);

    /// Of the user's own tileset.
    std::optional<std::string> own_image() const { return mapping_ ? std::optional(mapping_->image) : std::nullopt; }

    /// Adds the map at `path`, and its image. `make_files` calls one of tiled_files().
    Status stage(StagedFiles& files, const std::string& path,
                 const std::function<std::vector<NamedFile>(const TiledOptions&)>& make_files) const;

private:
    std::optional<tiled::Mapping> mapping_;
};

}  // namespace realmgen
