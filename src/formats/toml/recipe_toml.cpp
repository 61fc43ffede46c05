#include "formats/toml/recipe_toml.hpp"

#include "base/errors.hpp"
#include "formats/text/text_input.hpp"
#include "formats/toml/parse_toml.hpp"
#include "formats/toml/story_toml.hpp"
#include "formats/toml/toml_entries.hpp"

namespace realmgen {
namespace {

Result<RecipeFile> recipe_in(toml::table root, const std::string& path, const Host& host) {
    RecipeFile file;
    if (const Status story = take_story(root, path, host, file); !story) return story.error();
    const auto screen = [&](const std::string& key, const toml::node& node, const std::string& origin) -> Status {
        const std::string lowered = lower_case(key);
        if (lowered.ends_with(".heightmap"))
            return bad_input(origin, ": heightmap is for the whole recipe; move it above the first table");
        if (!node.is_floating_point()) return {};
        // A seed such as 1.10 would lose its spelling, and name another world than --seed 1.10 does.
        if (lowered == "seed") return wrong_kind_of_value(origin, key);
        if (lowered.starts_with("seeds.") && !file.respelt_seed) file.respelt_seed = wrong_kind_of_value(origin, key);
        return {};
    };
    Result<std::vector<WrittenEntry>> entries = entries_of(
        root, path, [](const toml::node& node) { return node.is_boolean() ? std::nullopt : text_in(node); }, screen);
    if (!entries) return entries.error();
    file.entries = std::move(*entries);
    return file;
}

bool has_users_comment(std::string_view text) {
    for (std::size_t at = 0; (at = text.find_first_of("#\"'")) != std::string_view::npos;) {
        text.remove_prefix(at);
        if (text[0] != '#') {
            text.remove_prefix(toml_string_length(text));
            continue;
        }
        const std::string_view comment = trim(take_line(text));
        if (comment != recipe_heading && comment != campaign_recipe_note) return true;
    }
    return false;
}

}  // namespace

Result<RecipeFile> read_recipe_toml(const std::string& path, const Host& host) {
    const Result<std::string> text = read_text_file(path, largest_toml, host);
    if (!text) return text.error();
    if (trim(*text).empty()) return bad_input(path, ": the recipe is empty; ", host.wording.mend_empty_recipe);
    Result<toml::table> root =
        parse_toml(*text, path, "Write key = value, with text and seeds in straight quotes, as in seed = \"Hiwa\"");
    if (!root) return root.error();
    return recipe_in(*std::move(root), path, host);
}

bool recipe_has_comments(const std::string& path, const Host& host) {
    const Result<std::string> text = read_text_file(path, largest_toml, host);
    return text && has_users_comment(*text);
}

}  // namespace realmgen
