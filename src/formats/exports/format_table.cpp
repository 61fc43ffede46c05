// To add a format, write its exporter in a file of this folder, then declare it here and give it a row.
#include "formats/exports/format_table.hpp"

#include <array>

#include "base/lists.hpp"
#include "formats/tiled/tiled.hpp"

namespace realmgen {

MapExporter export_save, export_json, export_recipe, export_tiled, export_geojson, export_raw_heights,
    export_height_png, export_picture, export_svg, export_book, export_film;
FieldExporter export_field_json, export_field_tiled, export_field_raw_heights, export_field_height_png,
    export_field_picture;
FieldExporter export_field_vtt;
HexExporter export_hex_json, export_hex_tiled;

namespace {

/// The first ending that matches wins, so .height.png comes before .png.
constexpr auto format_rows = std::to_array<ExportFormat>({
    {.ending = ".realm",
     .write_map = export_save,
     .world_help = "the save file, which the library and the other commands read",
     .campaign_help = "the campaign, to go on from later"},
    {.ending = ".json",
     .write_map = export_json,
     .world_help = "the whole world, for any language",
     .campaign_help = "the whole world, with the present nations and owners",
     .write_field = export_field_json,
     .field_help = "the whole field, for any language",
     .write_hexes = export_hex_json},
    {.ending = ".toml", .write_map = export_recipe, .world_help = "the recipe, which makes the same world again"},
    {.ending = ".tmx",
     .write_map = export_tiled,
     .world_help = "a Tiled map, with its tileset beside it",
     .campaign_help = "a Tiled map with the present borders",
     .write_field = export_field_tiled,
     .field_help = "a Tiled map, with its tileset beside it",
     .companion_name = tileset_image_name,
     .takes_tileset = true,
     .write_hexes = export_hex_tiled},
    {.ending = ".tmj",
     .write_map = export_tiled,
     .world_help = "the same as JSON, for Phaser",
     .campaign_help = "the same as JSON, for Phaser",
     .write_field = export_field_tiled,
     .field_help = "the same as JSON, for Phaser",
     .companion_name = tileset_image_name,
     .takes_tileset = true,
     .write_hexes = export_hex_tiled},
    {.ending = ".geojson",
     .write_map = export_geojson,
     .world_help = "nations, regions, roads, rivers and places as shapes",
     .campaign_help = "the present borders and owners as shapes"},
    {.ending = ".r16",
     .write_map = export_raw_heights,
     .world_help = "the elevation, as raw 16-bit samples",
     .write_field = export_field_raw_heights,
     .field_help = "the elevation, as raw 16-bit samples",
     .is_heightmap = true},
    {.ending = ".raw",
     .write_map = export_raw_heights,
     .world_help = "the same, by the name that Unity looks for",
     .write_field = export_field_raw_heights,
     .field_help = "the same, by the name that Unity looks for",
     .is_heightmap = true},
    {.ending = ".height.png",
     .write_map = export_height_png,
     .world_help = "the elevation, as 16-bit grey",
     .write_field = export_field_height_png,
     .field_help = "the elevation, as 16-bit grey",
     .is_heightmap = true},
    {.ending = ".png",
     .write_map = export_picture,
     .world_help = "a picture",
     .campaign_help = "the political map, with armies and sieges",
     .write_field = export_field_picture,
     .field_help = "a picture",
     .drawn = Drawn::still},
    {.ending = ".svg",
     .write_map = export_svg,
     .world_help = "the picture as layers of paths and text, to print or touch up",
     .campaign_help = "the political map as layers of paths and text",
     .drawn = Drawn::still},
    {.ending = ".html",
     .write_map = export_book,
     .world_help = "a book: the map, the nations and every settlement",
     .campaign_help = "a book: the map, the nations, every settlement and the wars",
     .drawn = Drawn::still},
    {.ending = ".gif",
     .write_map = export_film,
     .world_help = "a film of the world being made",
     .campaign_help = "a time-lapse of the run",
     .drawn = Drawn::film},
    {.ending = ".uvtt",
     .write_field = export_field_vtt,
     .field_help = "a scene with walls and doors, as Universal VTT",
     .is_tabletop = true},
    {.ending = ".dd2vtt",
     .write_field = export_field_vtt,
     .field_help = "the same, by the name that Dungeondraft gives it",
     .is_tabletop = true},
});

Status write_with_companions(FunctionRef<Status(std::ostream&)> write, const ExportJob& job, FileSink sink) {
    Status status = sink(job.name, write);
    for (const StreamedFile& companion : job.companions) {
        if (!status) break;
        status = sink(companion.name, [&](std::ostream& out) {
            companion.write(out);
            return Status{};
        });
    }
    return status;
}

Status write_on_hexes(const ExportFormat& format, const Result<HexMap>& hexes, const Battlefield* field, ExportJob& job,
                      FileSink sink) {
    if (!hexes) return hexes.error();
    return write_with_companions([&](std::ostream& out) { return format.write_hexes(out, *hexes, field, job); }, job,
                                 sink);
}

}  // namespace

std::span<const ExportFormat> export_formats() { return format_rows; }

std::string list_endings(MapKind kind) {
    std::vector<std::string_view> endings;
    for (const ExportFormat& format : format_rows) {
        if (format.holds(kind)) endings.push_back(format.ending);
    }
    return list_alternatives(endings);
}

Result<const ExportFormat*> format_for(std::string_view name, MapKind kind) {
    const std::string lowered = lower_case(name);
    for (const ExportFormat& format : format_rows) {
        if (!lowered.ends_with(format.ending)) continue;
        if (format.holds(kind)) return &format;
        break;
    }
    return bad_input(name, ": the ending picks the format; ", kind == MapKind::battlefield ? "for a battlefield " : "",
                     "use ", list_endings(kind));
}

Status check_hex_use(std::span<const ExportFormat* const> formats, const ExportChoices& choices,
                     std::string_view name) {
    if (!choices.picture.hex) return {};
    const auto any = [&](auto holds) { return any_of(formats, holds); };
    if (any([](const ExportFormat* format) { return format->drawn == Drawn::film; }))
        return bad_input("a film cannot be on hexes; write the .gif apart");
    if (choices.tileset != nullptr)
        return bad_input("your own tileset has square tiles, so it cannot be used with ", name);
    if (any([](const ExportFormat* format) { return format->takes_hexes(); })) return {};
    return bad_input(name, " is for a .json, .tmx, .tmj, .png, .svg or .html");
}

Status check_picture_use(std::span<const ExportFormat* const> formats, const PictureOptions& picture,
                         const Wording& wording) {
    for (const ExportFormat* format : formats) {
        if (picture.explored_by && format->drawn != Drawn::still)
            return bad_input("a ", format->ending, " would show what the party has not explored; ", wording.explored_by,
                             " is for a .png, an .svg or an .html");
    }
    const auto is_drawn = [](const ExportFormat* format) { return format->drawn != Drawn::no; };
    if (!picture.own_style || any_of(formats, is_drawn)) return {};
    return bad_input("a style and fonts are for a .png, an .svg, an .html or a .gif");
}

Status write_export(const ExportFormat& format, const Contents& contents, ExportJob job, FileSink sink) {
    if (const std::optional<HexOptions> hex = job.picture.hex; hex && format.write_hexes != nullptr)
        return write_on_hexes(
            format,
            contents.campaign != nullptr ? make_hexes(*contents.campaign, *hex) : make_hexes(contents.world, *hex),
            nullptr, job, sink);
    return write_with_companions([&](std::ostream& out) { return format.write_map(out, contents, job); }, job, sink);
}

Status write_export(const ExportFormat& format, const Battlefield& field, ExportJob job, FileSink sink) {
    if (job.picture.hex && format.write_hexes != nullptr)
        return write_on_hexes(format, make_hexes(field, *job.picture.hex), &field, job, sink);
    return write_with_companions([&](std::ostream& out) { return format.write_field(out, field, job); }, job, sink);
}

}  // namespace realmgen
