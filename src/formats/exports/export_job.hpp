// What the writer of a format is given.
#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "formats/host.hpp"
#include "formats/streamed_file.hpp"
#include "realmgen/battlefield.hpp"
#include "realmgen/campaign.hpp"
#include "render/picture.hpp"

namespace realmgen {

class CampaignFilm;

namespace tiled {
struct Mapping;
}

/// A world, or a campaign on it.
struct Contents {
    World world;
    const Campaign* campaign = nullptr;
    const CampaignFilm* film = nullptr;  ///< Of that campaign.
};

/// The caller's options, each of which is in range.
struct ExportChoices {
    PictureOptions picture{};
    bool deployment = true;  ///< Whether a battlefield shows its zones.
    std::optional<Extent> height_size{};
    const tiled::Mapping* tileset = nullptr;  ///< The user's own.
};

/// One file to write.
struct ExportJob : ExportChoices {
    Result<View> view(const World& world, SizeLimits limits) const {
        return frame_view(data_of(world).extent, picture, limits, host.wording.scale, host.wording.crop);
    }

    const Host& host;
    std::string path;  ///< The host's name for the file.
    std::string name;  ///< The same with no folder.
    /// A writer puts here any file that must lie beside its own.
    std::vector<StreamedFile> companions{};
};

using MapExporter = Status(std::ostream& out, const Contents& contents, ExportJob& job);
/// `field` is the one that the hexes were made of, or null.
using HexExporter = Status(std::ostream& out, const HexMap& hexes, const Battlefield* field, ExportJob& job);
using FieldExporter = Status(std::ostream& out, const Battlefield& field, ExportJob& job);

}  // namespace realmgen
