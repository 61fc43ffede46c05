// Sets the process up so that nothing around it can cost or spoil a file.
#pragma once

namespace realmgen::cli {

/// Call it before any file is opened, in a run that writes some.
void protect_files();

}  // namespace realmgen::cli
