// What the process needs of its system before any command runs.
#pragma once

namespace realmgen::cli {

/// Sets up the allocator and the standard streams. Call it first.
void prepare_process();

/// Removes the temporary files, says why, and exits with status 1.
[[noreturn]] void end_out_of_memory();

}  // namespace realmgen::cli
