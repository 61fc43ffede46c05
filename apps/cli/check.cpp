// realmgen check
#include "realmgen/check.hpp"

#include "base/errors.hpp"
#include "base/grid.hpp"
#include "commands.hpp"
#include "inputs.hpp"
#include "report.hpp"

namespace realmgen::cli {

Status run_check(const Arguments& arguments) {
    const Result<Save> save = read_save(arguments.input);
    if (!save) return save.error();
    const std::vector<Fault> faults = check_world(save->world);
    for (const Fault& fault : faults) print_line(concat(fault.rule, ": ", fault.message));
    if (!faults.empty()) return impossible(arguments.input, ": ", counted(count_of(faults), "fault"), " listed");
    print_line(arguments.input + ": ok, no faults");
    return {};
}

}  // namespace realmgen::cli
