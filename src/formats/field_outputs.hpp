// A battlefield to files, in the format that each file's ending names.
#pragma once

#include "formats/tiled_outputs.hpp"
#include "realmgen/campaign.hpp"
#include "render/field/field_look.hpp"

namespace realmgen {

/// The colour of whoever holds the tile now. `campaign` may be null.
Rgba livery_at(const World& world, const Campaign* campaign, Point tile);

/// Files that are known to be writable.
class FieldOutputs {
public:
    static Result<FieldOutputs> plan(std::span<const std::string> paths,
                                     const std::optional<std::string>& tileset_path);

    std::optional<std::string> tileset_image() const { return tiled_.own_image(); }

    /// Replaces no file until all are complete.
    Status write(const Battlefield& field, const FieldLook& look, Extent heightmap_size) const;

private:
    std::vector<std::string> paths_;
    TiledOutputs tiled_;
};

}  // namespace realmgen
