// Worlds and campaigns as GeoJSON.
#include "formats/exports/export_job.hpp"
#include "formats/geojson/geojson.hpp"
#include "formats/standing.hpp"

namespace realmgen {

Status export_geojson(std::ostream& out, const Contents& contents, ExportJob& /*job*/) {
    contents.campaign != nullptr ? write_standing_geojson(out, Standing(*contents.campaign))
                                 : write_geojson(out, contents.world);
    return {};
}

}  // namespace realmgen
