#include "formats/toml/recipe_toml.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/errors.hpp"
#include "formats/text/text_input.hpp"
#include "formats/toml/parse_toml.hpp"
#include "formats/toml/story_toml.hpp"

namespace realmgen {
namespace {

/// Every value under a table repeats the table's name.
constexpr std::size_t longest_key = 200;

struct Leaf {
    std::string key;
    const toml::node* node = nullptr;

    toml::source_index line() const { return node->source().begin.line; }
};

/// Every value with its dotted key, in the order of the file.
Result<std::vector<Leaf>> leaves_of(const toml::table& root, const std::string& path) {
    std::vector<Leaf> leaves;
    std::vector<std::pair<std::string, const toml::table*>> tables{{"", &root}};
    while (!tables.empty()) {
        const auto [prefix, table] = tables.back();
        tables.pop_back();
        for (const auto& [name, node] : *table) {
            const std::string key = concat(prefix, name.str());
            if (key.size() > longest_key)
                return bad_input(path, ":", node.source().begin.line, ": a key is longer than ", longest_key, " bytes");
            if (node.is_table()) {
                tables.emplace_back(key + ".", node.as_table());
            } else {
                leaves.push_back({key, &node});
            }
        }
    }
    std::stable_sort(leaves.begin(), leaves.end(), [](const Leaf& a, const Leaf& b) { return a.line() < b.line(); });
    return leaves;
}

std::optional<std::string> text_of(const Leaf& leaf) {
    if (const auto* text = leaf.node->as_string()) return text->get();
    if (const auto* number = leaf.node->as_integer()) return std::to_string(number->get());
    // A seed such as 1.10 would lose its spelling, and name another world than --seed 1.10 does.
    const auto* real = leaf.node->as_floating_point();
    if (real != nullptr && lower_case(leaf.key) != "seed") return fmt::format("{}", real->get());
    return std::nullopt;
}

Result<std::vector<RecipeEntry>> entries_of(const toml::table& root, const std::string& path) {
    const Result<std::vector<Leaf>> leaves = leaves_of(root, path);
    if (!leaves) return leaves.error();
    std::vector<RecipeEntry> entries;
    std::map<std::string, toml::source_index> lines;
    for (const Leaf& leaf : *leaves) {
        const std::string origin = concat(path, ":", leaf.line());
        if (lower_case(leaf.key).ends_with(".heightmap")) {
            return bad_input(origin, ": heightmap is for the whole recipe; move it above the first table");
        }
        const std::optional<std::string> text = text_of(leaf);
        if (!text) return bad_input(origin, ": give ", leaf.key, " as a whole number or as text in quotes");
        // TOML itself sees no clash between "map.width" in quotes and width under [map].
        const auto [first, is_new] = lines.emplace(lower_case(leaf.key), leaf.line());
        if (!is_new) return bad_input(origin, ": ", leaf.key, " is also set on line ", first->second, "; remove one");
        entries.push_back({leaf.key, *text, origin});
    }
    return entries;
}

Result<RecipeFile> recipe_in(toml::table root, const std::string& path, const Host& host) {
    RecipeFile file;
    if (const Status story = take_story(root, path, host, file); !story) return story.error();
    Result<std::vector<RecipeEntry>> entries = entries_of(root, path);
    if (!entries) return entries.error();
    file.entries = std::move(*entries);
    return file;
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

}  // namespace realmgen
