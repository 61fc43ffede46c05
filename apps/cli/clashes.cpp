#include "clashes.hpp"

#include "base/errors.hpp"
#include "base/lists.hpp"
#include "disk.hpp"
#include "formats/toml/recipe_toml.hpp"
#include "staged_files.hpp"

namespace realmgen::cli {
namespace {

struct UsedFile {
    std::string path;
    std::string role;
    /// The ending of an -o that may replace it.
    std::string_view own_ending{};
};

std::vector<UsedFile> files_read(const Arguments& arguments, const FileUse& use) {
    std::vector<UsedFile> files;
    const auto add = [&](const std::optional<std::string>& path, const char* role, std::string_view own_ending = {}) {
        if (path && !path->empty()) files.push_back({*path, concat(role, ", which would be lost"), own_ending});
    };
    for (const std::string& path : use.pictures.style_files) add(path, "the style or one of its files");
    const std::string_view world_json = use.json_is_world ? ".json" : "";
    if (!use.only_in_input.empty())
        files.push_back({arguments.input, concat("the input, whose ", use.only_in_input, " would be lost")});
    add(arguments.input, "the input", lower_case(arguments.input).ends_with(".json") ? world_json : ".realm");
    const std::optional<std::string>& recipe = arguments.recipe.config;
    const auto is_recipe = [&](const std::string& path) { return recipe && is_same_file(path, *recipe); };
    const std::vector<std::string>& outputs = arguments.output.paths;
    if (any_of(outputs, is_recipe) && recipe_has_comments(*recipe, disk()))
        files.push_back({*recipe, "the recipe, whose comments would be lost"});
    if (recipe && arguments.recipe.without_edits) files.push_back({*recipe, "the recipe, whose edits would be lost"});
    add(recipe, "the recipe", ".toml");
    add(arguments.campaign.config, "the file of settings");
    // The shell may have put a file there.
    const auto piped = [](const std::string& path) { return path == "-" ? "/dev/stdin" : path; };
    add(piped(arguments.campaign.orders.value_or("")), "the file of orders");
    add(piped(arguments.edits), "the file of edits");
    add(arguments.output.tileset, "the file that --tileset names");
    add(use.pictures.tileset_image, "the image of your tileset");
    if (use.recipe != nullptr && use.recipe->heightmap) add(use.recipe->heightmap->file, "the heightmap");
    return files;
}

}  // namespace

FileUse use_of(const Outputs& outputs, const Recipe* recipe, std::string only_in_input) {
    return {recipe, outputs.sources(), !outputs.picture().hex, std::move(only_in_input)};
}

std::string members_passed_over(const Save& save) {
    return save.unknown_member.empty() ? "" : concat("own members, such as ", save.unknown_member, ",");
}

Status check_clashes(const Arguments& arguments, const FileUse& use) {
    std::vector<UsedFile> used = files_read(arguments, use);
    Status status;
    const auto claim = [&](const std::string& path, const std::string& role, bool may_renew) {
        for (const UsedFile& file : used) {
            const bool renews = may_renew && !file.own_ending.empty() && lower_case(path).ends_with(file.own_ending);
            if (status && !renews && is_same_file(path, file.path))
                status = bad_input(path, ": this is ", file.role, "; choose another name");
        }
        used.push_back({path, role});
    };
    for (const std::string& path : arguments.output.paths) {
        claim(path, concat("the same file as -o ", path), true);
        if (const auto beside = companion_of(path))
            claim(*beside, concat("where the tileset of ", path, " goes"), false);
    }
    if (arguments.campaign.events) claim(*arguments.campaign.events, "where the events go", false);
    return status;
}

}  // namespace realmgen::cli
