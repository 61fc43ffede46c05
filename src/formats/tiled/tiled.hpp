// Worlds and battlefields as Tiled maps.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "art/field/field_look.hpp"
#include "art/view.hpp"
#include "base/workers.hpp"
#include "formats/streamed_file.hpp"
#include "realmgen/battlefield.hpp"
#include "realmgen/campaign.hpp"

namespace realmgen {

namespace tiled {
struct Mapping;
}

struct TiledOptions {
    /// The map's file name, with no folder. The ending .tmj gives JSON, and any other XML.
    std::string name;
    /// The user's own tileset. Without it, the map uses realmgen's art.
    const tiled::Mapping* mapping = nullptr;
    Workers workers{};
};

/// A map names its images, and XML can hold only text.
Status check_nameable(const std::string& name);
/// Each map has an image to itself, so writing one never spoils another, nor a picture such as world.png.
inline std::string tileset_image_name(const std::string& map_name) { return map_name + ".png"; }

/// @name The map, and then the image that must lie beside it
/// The source and the mapping must outlive the files. Overlays that are off become hidden layers.
/// @{
std::vector<StreamedFile> tiled_files(const World& world, const TiledOptions& options, Overlays overlays = {});
/// With the campaign's present owners and lieges.
std::vector<StreamedFile> tiled_files(const Campaign& campaign, const TiledOptions& options, Overlays overlays = {});
std::vector<StreamedFile> tiled_files(const Battlefield& field, const TiledOptions& options,
                                      const FieldLook& look = {});
/// `field` is the one that the hexes were made of, or null. The options must have no mapping.
std::vector<StreamedFile> tiled_files(const HexMap& hexes, const Battlefield* field, const TiledOptions& options,
                                      Overlays overlays);
/// @}

}  // namespace realmgen
