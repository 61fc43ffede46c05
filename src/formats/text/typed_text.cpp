#include "formats/text/typed_text.hpp"

#include <unordered_map>

#include "base/errors.hpp"
#include "base/hash.hpp"
#include "recipe/editions.hpp"
#include "unicode/unicode.hpp"
#include "world/fields.hpp"

namespace realmgen {
namespace {

bool is_tidied(const Recipe& recipe) { return edition_numbered(recipe.edition).typed_text_is_composed; }
std::string tidy_seed(std::string_view seed) { return composed(trim_spaces(seed)); }

/// Visits every text of a story but the heightmap's, since a file's name is the file system's to compare.
struct Composer {
    void operator()(std::string_view /*key*/, std::string& text) const { text = composed(text); }

    template <class T>
    void operator()(std::string_view key, std::vector<T>& list) const {
        for (T& item : list) (*this)(key, item);
    }

    template <class T>
    void operator()(std::string_view /*key*/, T& part) const {
        if constexpr (std::is_same_v<T, WordLists> || std::is_same_v<T, TerrainTypeRule> || requires { part.at; })
            for_each_field(part, *this);
    }
};

}  // namespace

Status tidy_typed_text(Recipe& recipe) {
    if (!is_tidied(recipe)) return {};
    for_each_field(recipe, Composer{});
    Status status = recipe.set("seed", tidy_seed(recipe.seed));
    for (const auto& [key, value] : recipe.settings) {
        if (status && key.starts_with("seeds.")) status = recipe.set(key, tidy_seed(value));
    }
    return status;
}

std::string seed_to_type(const Recipe& recipe, const std::string& seed) {
    return !is_tidied(recipe) || tidy_seed(seed) == seed ? seed : concat(hash_text(seed));
}

Status check_names_differ(const Recipe& recipe) {
    if (!is_tidied(recipe)) return {};
    std::unordered_map<std::string, const std::string*> seen;
    Status status;
    const auto claim = [&](std::string_view table, std::size_t index, const std::string& name) {
        if (name.empty() || !status) return;
        const auto [first, is_new] = seen.emplace(name_key(name), &name);
        if (is_new) return;
        status = bad_input("[[", table, "]] number ", index + 1, " (", name, ") repeats the name ", *first->second,
                           "; every name must differ, regardless of case");
    };
    for (std::size_t index = 0; index < recipe.nations.size(); ++index) {
        claim("nation", index, recipe.nations[index].name);
        claim("nation", index, recipe.nations[index].capital);
    }
    for (std::size_t index = 0; index < recipe.settlements.size(); ++index)
        claim("settlement", index, recipe.settlements[index].name);
    for (std::size_t index = 0; index < recipe.sites.size(); ++index) claim("site", index, recipe.sites[index].name);
    return status;
}

}  // namespace realmgen
