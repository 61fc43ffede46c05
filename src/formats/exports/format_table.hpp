// The one table of the formats that can be written. The command line and export_files() both go by it.
#pragma once

#include <span>

#include "base/function_ref.hpp"
#include "formats/exports/export_job.hpp"
#include "formats/toml/tileset_toml.hpp"

namespace realmgen {

enum class Drawn : std::uint8_t { no, still, film };

struct ExportFormat {
    bool holds(MapKind kind) const { return kind == MapKind::world ? write_map != nullptr : write_field != nullptr; }

    bool takes_hexes() const { return write_hexes != nullptr || drawn == Drawn::still; }
    /// For a drawn format, so that a picture that would be too large is refused before its world is made.
    SizeLimits limits() const { return drawn == Drawn::film ? film_limits : picture_limits; }

    std::string_view ending;  ///< In lower case, with its dot.

    MapExporter* write_map = nullptr;  ///< For worlds and campaigns.
    std::string_view world_help{};
    std::string_view campaign_help{};  ///< Empty if a campaign changes nothing that the format holds.

    FieldExporter* write_field = nullptr;
    std::string_view field_help{};

    Drawn drawn = Drawn::no;  ///< Whether a world is drawn, in a look and a style.
    bool is_heightmap = false;
    bool is_tabletop = false;  ///< It holds a picture, which takes a scale but no look.
    /// For a format of two files: the name of the second, from that of the first.
    std::string (*companion_name)(const std::string& name) = nullptr;
    bool takes_tileset = false;
    /// Takes the place of the other two when hexes are asked for. A picture sees to them itself.
    HexExporter* write_hexes = nullptr;
};

std::span<const ExportFormat> export_formats();

/// The endings of the formats that hold this kind of map, as "a, b or c".
std::string list_endings(MapKind kind);
/// The first format whose ending matches, in any letter case.
Result<const ExportFormat*> format_for(std::string_view name, MapKind kind);

/// Refuses hexes that none of the files would show, and what cannot be had together with them. `name` is the option's.
Status check_hex_use(std::span<const ExportFormat* const> formats, const ExportChoices& choices, std::string_view name);

/// Refuses a style that no file would show, and a players' copy in a format that holds the whole world.
Status check_picture_use(std::span<const ExportFormat* const> formats, const PictureOptions& picture,
                         const Wording& wording);

/// Takes a file's name, with no folder, and calls `write` with the stream that its bytes are to go to.
using FileSink = FunctionRef<Status(const std::string& name, FunctionRef<Status(std::ostream&)> write)>;

// Each gives `sink` the job's file, and then its companions.
Status write_export(const ExportFormat& format, const Contents& contents, ExportJob job, FileSink sink);
Status write_export(const ExportFormat& format, const Battlefield& field, ExportJob job, FileSink sink);

}  // namespace realmgen
