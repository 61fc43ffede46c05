// What is said on standard error about the files of a call.
#pragma once

#include <string>
#include <vector>

#include "commands.hpp"
#include "outputs.hpp"

namespace realmgen::cli {

void print_written(const std::vector<std::string>& paths);

/// Names those that were given, for a call that draws nothing.
void print_idle_picture_options(const PictureArguments& picture);
/// Names the options that no file takes.
void print_idle_options(const OutputArguments& arguments, const Outputs& outputs);

/// Which files were written, and what they do not show. `unknown_member` is that of the input's Save.
void print_closing_notes(const OutputArguments& arguments, const Outputs& outputs, const Contents& contents,
                         const std::string& unknown_member = {});

}  // namespace realmgen::cli
