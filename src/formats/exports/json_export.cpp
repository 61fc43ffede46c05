// Worlds, campaigns and battlefields as JSON.
#include "formats/exports/export_job.hpp"
#include "formats/json/battlefield_json.hpp"
#include "formats/json/world_json.hpp"
#include "formats/standing.hpp"

namespace realmgen {

Status export_json(std::ostream& out, const Contents& contents, ExportJob& /*job*/) {
    contents.campaign != nullptr ? write_standing_json(out, Standing(*contents.campaign))
                                 : write_world_json(out, contents.world);
    return {};
}

Status export_field_json(std::ostream& out, const Battlefield& field, ExportJob& /*job*/) {
    write_battlefield_json(out, field);
    return {};
}

}  // namespace realmgen
