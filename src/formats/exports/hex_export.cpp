// Worlds, campaigns and battlefields on hexes, as JSON and as Tiled maps.
#include "formats/exports/export_job.hpp"
#include "formats/json/hex_json.hpp"
#include "formats/tiled/tiled.hpp"

namespace realmgen {

Status export_hex_json(std::ostream& out, const HexMap& hexes, const Battlefield* /*field*/, ExportJob& /*job*/) {
    write_hex_json(out, hexes);
    return {};
}

Status export_hex_tiled(std::ostream& out, const HexMap& hexes, const Battlefield* field, ExportJob& job) {
    if (Status nameable = check_nameable(job.name); !nameable) return nameable;
    const std::vector<StreamedFile> files =
        tiled_files(hexes, field, {job.name, nullptr, job.picture.workers},
                    field != nullptr ? Overlays{.borders = job.deployment} : job.picture.overlays);
    files.front().write(out);
    job.companions.assign(files.begin() + 1, files.end());
    return {};
}

}  // namespace realmgen
