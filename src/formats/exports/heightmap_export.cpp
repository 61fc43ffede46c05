// The elevation alone, for terrain engines.
#include "formats/exports/export_job.hpp"
#include "formats/heightmaps/heightmap_writer.hpp"

namespace realmgen {
namespace {

Heights heights_of(const World& world) { return {data_of(world).extent, world.elevation_layer(), world.sea_level()}; }
Heights heights_of(const Battlefield& field) { return {{field.width, field.height}, field.elevation}; }

Status write_heights(decltype(write_r16) write, std::ostream& out, const Heights& heights, const ExportJob& job) {
    write(out, heights, job.height_size.value_or(heights.extent));
    return {};
}

}  // namespace

Status export_raw_heights(std::ostream& out, const Contents& contents, ExportJob& job) {
    return write_heights(write_r16, out, heights_of(contents.world), job);
}

Status export_height_png(std::ostream& out, const Contents& contents, ExportJob& job) {
    return write_heights(write_height_png, out, heights_of(contents.world), job);
}

Status export_field_raw_heights(std::ostream& out, const Battlefield& field, ExportJob& job) {
    return write_heights(write_r16, out, heights_of(field), job);
}

Status export_field_height_png(std::ostream& out, const Battlefield& field, ExportJob& job) {
    return write_heights(write_height_png, out, heights_of(field), job);
}

}  // namespace realmgen
