// realmgen export
#include "arguments.hpp"
#include "formats/inputs.hpp"
#include "progress_bar.hpp"
#include "report.hpp"

namespace realmgen::cli {

Status run_export(const Arguments& arguments) {
    const Result<World> world = read_world(arguments.input);
    if (!world) return world.error();
    const Result<Outputs> outputs = plan_outputs(arguments.output, {world->width(), world->height()});
    if (!outputs) return outputs.error();
    {
        ProgressBar bar(count_of(arguments.output.paths));
        Status written = outputs->write(*world, [&](const std::string& path) { bar.start_step(path); });
        if (!written) return written;
    }
    print_written(arguments.output.paths);
    return {};
}

}  // namespace realmgen::cli
