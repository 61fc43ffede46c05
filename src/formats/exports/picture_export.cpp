// Maps as pictures.
#include "art/field/field_look.hpp"
#include "art/hexes/hex_art.hpp"
#include "formats/exports/export_job.hpp"
#include "formats/images/png.hpp"
#include "formats/images/svg.hpp"
#include "render/compose/map_picture.hpp"

namespace realmgen {

namespace {

Status export_artwork(std::ostream& out, const Contents& contents, const ExportJob& job, bool is_vector) {
    const Result<View> view = job.view(contents.world, picture_limits);
    if (!view) return view.error();
    const Result<Shown> shown = select_shown(contents.world, contents.campaign, job.picture);
    if (!shown) return shown.error();
    const Artwork artwork =
        compose_map(*shown, contents.campaign, job.picture, scene_of(*shown, job.picture, *view, is_vector));
    is_vector ? write_svg(out, artwork, job.picture.workers) : write_png(out, artwork, job.picture.workers);
    return {};
}

}  // namespace

Status export_picture(std::ostream& out, const Contents& contents, ExportJob& job) {
    return export_artwork(out, contents, job, false);
}
Status export_svg(std::ostream& out, const Contents& contents, ExportJob& job) {
    return export_artwork(out, contents, job, true);
}

Status export_field_picture(std::ostream& out, const Battlefield& field, ExportJob& job) {
    const std::optional<HexOptions> hex = job.picture.hex;
    const double scale = job.picture.scale.value_or(hex ? 1.0 * hex_pixels / hex->tiles : tile_pixels);
    const Extent cells{field.width, field.height};
    const int more = hex ? 2 * hex->tiles : 0;
    Status fits = check_picture_size({cells.width + more, cells.height + more}, scale, picture_limits,
                                     job.host.wording.scale, "");
    if (!fits) return fits;
    if (!hex) return write_png(out, draw_field(field, {scale, job.deployment}), job.picture.workers), fits;
    const Result<HexMap> hexes = make_hexes(field, *hex);
    if (!hexes) return hexes.error();
    const View view{{{}, cells}, static_cast<float>(scale), {.borders = job.deployment}};
    write_png(out, draw_hex_tiles(HexArt(data_of(*hexes), &field), {data_of(*hexes).grid, view, pixel_hex, true}),
              job.picture.workers);
    return {};
}

}  // namespace realmgen
