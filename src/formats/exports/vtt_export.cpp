// Battlefields as Universal VTT: a picture on a square grid, with walls and doors. Its lengths are in cells.
#include <cmath>

#include "art/field/field_look.hpp"
#include "formats/exports/export_job.hpp"
#include "formats/images/png.hpp"
#include "formats/json/json_writer.hpp"
#include "formats/text/base64.hpp"
#include "formats/vtt/sight_lines.hpp"

namespace realmgen {
namespace {

Result<int> pixels_per_grid(const Battlefield& field, const ExportJob& job) {
    // Foundry's own grid, which its importer leaves as it is, and the least that it takes.
    constexpr int usual = 100;
    constexpr int least = 20;
    // A longer picture is more than many graphics cards hold.
    constexpr int longest_side = 8192;
    const double scale =
        job.picture.scale.value_or(std::min(usual, longest_side / std::max(field.width, field.height)));
    const std::string_view name = job.host.wording.scale;
    if (scale < least || scale != std::floor(scale))
        return bad_input("a virtual tabletop needs a whole number of pixels a cell, ", least, " or more; use ", name,
                         " ", std::max(static_cast<int>(std::ceil(scale)), least), ", or leave it out");
    if (const Status fits = check_picture_size({field.width, field.height}, scale, picture_limits, name, ""); !fits)
        return fits.error();
    return static_cast<int>(scale);
}

void write_vtt_point(JsonWriter& json, Point halves) {
    const auto cells = [](int half_cells) { return concat(half_cells / 2, half_cells % 2 == 0 ? "" : ".5"); };
    json.literal(concat("{\"x\": ", cells(halves.x), ", \"y\": ", cells(halves.y), "}"));
}

void write_vtt_line(JsonWriter& json, const SightLine& line) {
    json.array(Layout::one_line, [&] {
        for (const Point point : line) write_vtt_point(json, point);
    });
}

/// It runs along the middle of the gate, from the outline on one side to that on the other.
void write_portal(JsonWriter& json, const Structure& gate) {
    const Point middle{2 * gate.corner.x + gate.width, 2 * gate.corner.y + gate.height};
    const Point half = gate.width >= gate.height ? Point{gate.width, 0} : Point{0, gate.height};
    json.object(Layout::one_line, [&] {
        write_vtt_point(json.key("position"), middle);
        write_vtt_line(json.key("bounds"), {middle - half, middle + half});
        json.key("rotation").literal(half.y == 0 ? "0" : "1.570796");
        // Importers take an open portal for a window.
        json.key("closed").value(true);
        json.key("freestanding").value(false);
    });
}

std::string quoted_picture(const Battlefield& field, int scale, const Workers& workers) {
    const std::string png = png_bytes(draw_field(field, {static_cast<double>(scale), false}), workers);
    return concat("\"", base64_of(png), "\"");
}

}  // namespace

Status export_field_vtt(std::ostream& out, const Battlefield& field, ExportJob& job) {
    if (job.picture.hex)
        return bad_input("Universal VTT has only a square grid; write ", job.name, " apart, with no hexes");
    const Result<int> scale = pixels_per_grid(field, job);
    if (!scale) return scale.error();
    JsonWriter json(out);
    json.object(Layout::item_a_line, [&] {
        json.key("format").literal("0.3");
        json.key("resolution").object(Layout::one_line, [&] {
            write_vtt_point(json.key("map_origin"), {});
            write_vtt_point(json.key("map_size"), {2 * field.width, 2 * field.height});
            json.key("pixels_per_grid").value(*scale);
        });
        json.key("line_of_sight").array(Layout::item_a_line, [&] {
            for (const SightLine& line : trace_sight_lines(field)) write_vtt_line(json, line);
        });
        json.key("objects_line_of_sight").literal("[]");
        json.key("portals").array(Layout::item_a_line, [&] {
            for (const Structure& built : field.structures) {
                if (built.kind == FieldTerrain::gate) write_portal(json, built);
            }
        });
        json.key("environment").literal(R"({"baked_lighting": true, "ambient_light": "ffffffff"})");
        json.key("lights").literal("[]");
        json.key("image").literal(quoted_picture(field, *scale, job.picture.workers));
    });
    return {};
}

}  // namespace realmgen
