// realmgen export
#include "arguments.hpp"
#include "clashes.hpp"
#include "formats/inputs.hpp"
#include "progress_bar.hpp"
#include "report.hpp"
#include "save/campaign_save.hpp"

namespace realmgen::cli {

Status run_export(const Arguments& arguments) {
    Result<Save> save = read_save(arguments.input);
    if (!save) return save.error();
    if (arguments.before_campaign) *save = {without_campaign(save->world), std::nullopt};
    const Contents contents{save->world, save->campaign ? &*save->campaign : nullptr};
    const Result<Outputs> outputs = plan_outputs(arguments.output, {save->world.width(), save->world.height()});
    if (!outputs) return outputs.error();
    if (Status apart = check_clashes(arguments, {.tileset_image = outputs->tileset_image()}); !apart) return apart;
    {
        ProgressBar bar(count_of(arguments.output.paths));
        Status written = outputs->write(contents, [&](const std::string& path) { bar.start_step(path); });
        if (!written) return written;
    }
    print_written(arguments.output.paths);
    print_omissions(*outputs, contents);
    return {};
}

}  // namespace realmgen::cli
