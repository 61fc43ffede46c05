#include "formats/json/recipe_file_json.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "base/errors.hpp"
#include "formats/json/json_tree.hpp"
#include "formats/json/world_json_reader.hpp"
#include "formats/text/text_input.hpp"

namespace realmgen {
namespace {

constexpr std::uintmax_t largest_recipe_json = 1 << 26;

Status check_seed_is_exact(const nlohmann::json& tree) {
    // JavaScript and many tools round a larger number, which would then name another world than was meant.
    constexpr double least_inexact = 0x1p53;
    const auto seed = tree.find("seed");
    if (seed == tree.end() || seed->is_string()) return {};
    if (seed->is_number_integer() && std::abs(seed->get<double>()) < least_inexact) return {};
    return bad_input("seed must be a whole number below 2^53, or text");
}

}  // namespace

Result<Recipe> parse_recipe_json(std::string_view text) {
    const Result<nlohmann::json> tree = parse_json_tree(text, {.deepest = 16, .before_cause = "not valid JSON: "});
    if (!tree) return tree.error();
    if (const Status exact = check_seed_is_exact(*tree); !exact) return exact.error();
    return read_recipe_json(*tree);
}

Result<Recipe> read_recipe_file_json(const std::string& path, const Host& host) {
    const Result<std::string> text = read_text_file(path, largest_recipe_json, host);
    if (!text) return text.error();
    Result<Recipe> recipe = parse_recipe_json(*text);
    if (!recipe) return bad_input(path, ": ", recipe.error().message);
    return recipe;
}

}  // namespace realmgen
