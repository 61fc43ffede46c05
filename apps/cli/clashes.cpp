#include "clashes.hpp"

#include "base/errors.hpp"
#include "formats/staged_files.hpp"
#include "formats/tiled/tiled.hpp"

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
    const std::string_view world_json = use.json_is_world ? ".json" : "";
    add(arguments.input, "the input", lower_case(arguments.input).ends_with(".json") ? world_json : ".realm");
    add(arguments.recipe.config, "the recipe", ".toml");
    add(arguments.campaign.orders, "the file of orders");
    add(arguments.output.tileset, "the file that --tileset names");
    add(use.tileset_image, "the image of your tileset");
    if (use.recipe != nullptr && use.recipe->heightmap) add(use.recipe->heightmap->file, "the heightmap");
    return files;
}

}  // namespace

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
        if (is_tiled_name(path)) claim(tileset_image_name(path), concat("where the tileset of ", path, " goes"), false);
    }
    if (arguments.campaign.events) claim(*arguments.campaign.events, "where the events go", false);
    return status;
}

}  // namespace realmgen::cli
