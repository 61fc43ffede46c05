// The command line's own account of itself, from which the man page and the completions are written.
#pragma once

#include <string>
#include <vector>

namespace realmgen::cli {

struct OptionUsage {
    std::vector<std::string> flags;  ///< Such as "-o" and "--output". None for an argument that is given by its place.
    std::string value;               ///< Such as "FILE". Empty if it takes none.
    std::string help;
};

struct CommandUsage {
    std::string name;
    std::string help;
    std::vector<OptionUsage> options;
    std::vector<std::string> examples;  ///< Whole command lines.
};

std::vector<CommandUsage> describe_commands();

}  // namespace realmgen::cli
