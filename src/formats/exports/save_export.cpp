// The save file.
#include "formats/exports/export_job.hpp"
#include "realmgen/save.hpp"

namespace realmgen {

Status export_save(std::ostream& out, const Contents& contents, ExportJob& /*job*/) {
    const Bytes bytes = contents.campaign != nullptr ? save(*contents.campaign) : save(contents.world);
    out.write(reinterpret_cast<const char*>(bytes.data()), static_cast<std::streamsize>(bytes.size()));
    return {};
}

}  // namespace realmgen
