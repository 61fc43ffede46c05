// Maps as PNG pictures.
#include "art/field/field_look.hpp"
#include "formats/exports/export_job.hpp"
#include "formats/images/png.hpp"
#include "render/politics/political_map.hpp"

namespace realmgen {

Status export_picture(std::ostream& out, const Contents& contents, ExportJob& job) {
    const Result<View> view = job.view(contents.world, picture_limits);
    if (!view) return view.error();
    write_png(out, contents.campaign != nullptr ? draw_political_map(*contents.campaign, job.picture, *view)
                                                : draw_picture(data_of(contents.world), job.picture, *view));
    return {};
}

Status export_field_picture(std::ostream& out, const Battlefield& field, ExportJob& job) {
    const double scale = job.picture.scale.value_or(tile_pixels);
    Status fits = check_picture_size({field.width, field.height}, scale, picture_limits, job.host.wording.scale, "");
    if (fits) write_png(out, draw_field(field, {scale, job.deployment}));
    return fits;
}

}  // namespace realmgen
