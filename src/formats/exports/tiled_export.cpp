// Tiled maps, each with its image beside it.
#include "base/function_ref.hpp"
#include "formats/exports/export_job.hpp"
#include "formats/tiled/mapping.hpp"
#include "formats/tiled/tiled.hpp"

namespace realmgen {
namespace {

/// `make_files` calls one of tiled_files().
Status write_tiled_map(std::ostream& out, ExportJob& job,
                       FunctionRef<std::vector<StreamedFile>(const TiledOptions&)> make_files) {
    if (Status nameable = check_nameable(job.name); !nameable) return nameable;
    std::optional<tiled::Mapping> mapping;
    if (job.tileset != nullptr) {
        mapping = *job.tileset;
        mapping->image = job.host.reference_to(job.path, mapping->image);
        if (Status nameable = check_nameable(mapping->image); !nameable) return nameable;
    }
    const std::vector<StreamedFile> files = make_files({job.name, mapping ? &*mapping : nullptr, job.picture.workers});
    files.front().write(out);
    job.companions.assign(files.begin() + 1, files.end());
    return {};
}

}  // namespace

Status export_tiled(std::ostream& out, const Contents& contents, ExportJob& job) {
    if (job.tileset != nullptr) {
        if (Status known = job.tileset->check_own_keys(contents.world.terrain_types()); !known) return known;
    }
    return write_tiled_map(out, job, [&](const TiledOptions& options) {
        return contents.campaign != nullptr ? tiled_files(*contents.campaign, options, job.picture.overlays)
                                            : tiled_files(contents.world, options, job.picture.overlays);
    });
}

Status export_field_tiled(std::ostream& out, const Battlefield& field, ExportJob& job) {
    return write_tiled_map(out, job, [&](const TiledOptions& options) {
        return tiled_files(field, options, {.deployment = job.deployment});
    });
}

}  // namespace realmgen
