// realmgen export
#include "arguments.hpp"
#include "clashes.hpp"
#include "inputs.hpp"
#include "output_notes.hpp"
#include "save/campaign_save.hpp"

namespace realmgen::cli {

Status run_export(const Arguments& arguments) {
    Result<Save> save = read_save(arguments.input);
    if (!save) return save.error();
    std::string only_in_input = members_passed_over(*save);
    if (arguments.before_campaign && save->campaign) {
        const Result<World> first = world_before(*save->campaign);
        if (!first) return first.error();
        *save = {*first, std::nullopt};
        only_in_input = "campaign";
    }
    const Contents contents{save->world, save->campaign ? &*save->campaign : nullptr};
    const Result<Outputs> outputs = plan_outputs(arguments, {save->world.width(), save->world.height()});
    if (!outputs) return outputs.error();
    const FileUse use = use_of(*outputs, nullptr, only_in_input);
    if (Status apart = check_clashes(arguments, use); !apart) return apart;
    if (Status written = outputs->write_under_bar(contents); !written) return written;
    print_closing_notes(arguments.output, *outputs, contents, save->unknown_member);
    return {};
}

}  // namespace realmgen::cli
