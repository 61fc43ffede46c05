// Refuses a call that would write one file twice, or over something that it reads.
#pragma once

#include "commands.hpp"
#include "inputs.hpp"
#include "outputs.hpp"
#include "realmgen/recipe.hpp"

namespace realmgen::cli {

/// What the arguments alone do not tell.
struct FileUse {
    const Recipe* recipe = nullptr;  ///< If worlds are to be made.
    PictureSources pictures{};
    /// Whether a .json of this call holds a world.
    bool json_is_world = true;
    /// What the input has that no output will, such as "campaign". It must then not be replaced.
    std::string only_in_input{};
};

/// Of a call that writes a world or a campaign.
FileUse use_of(const Outputs& outputs, const Recipe* recipe, std::string only_in_input = {});

/// For FileUse::only_in_input.
std::string members_passed_over(const Save& save);

/// An input may be replaced only by its own kind: a save by a save, a world's JSON or a recipe by another.
/// And then only if nothing of it is lost.
Status check_clashes(const Arguments& arguments, const FileUse& use);

}  // namespace realmgen::cli
