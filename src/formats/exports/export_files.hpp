// An export to memory, with the options of a public function.
#pragma once

#include "formats/exports/export_job.hpp"
#include "realmgen/formats.hpp"

namespace realmgen {

Result<std::vector<NamedFile>> export_contents(const Contents& contents, std::string_view name,
                                               const ExportOptions& options);

}  // namespace realmgen
