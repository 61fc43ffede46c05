// Writes what recipe_toml.cpp and story_toml.cpp read.
#include <ostream>

#include "base/text.hpp"
#include "formats/text/literals.hpp"
#include "formats/text/typed_text.hpp"
#include "formats/toml/recipe_toml.hpp"
#include "formats/toml/story_keys.hpp"
#include "world/fields.hpp"

namespace realmgen {
namespace {

// Each literal() is empty for a field that is left to the generator.

std::string literal(const std::string& text) { return text.empty() ? "" : quote(text); }
std::string literal(int number) { return std::to_string(number); }
std::string literal(bool flag) { return flag ? "true" : "false"; }
std::string literal(Point at) { return concat("[", at.x, ", ", at.y, "]"); }
std::string literal(Color color) { return quote(color_text(color)); }

std::string literal(const std::vector<Property>& properties) {
    std::string text;
    for (const auto& [key, value] : by_key(properties))
        text += concat(text.empty() ? "{" : ", ", quote(key), " = ", quote(value));
    return text.empty() ? "" : text + "}";
}

template <class Enum>
requires std::is_enum_v<Enum> std::string literal(Enum value) { return quote(name_of(value)); }

template <class T>
std::string literal(const std::optional<T>& value) {
    return value ? literal(*value) : "";
}

template <class T>
std::string literal(const std::vector<T>& list) {
    std::string text;
    for (const T& item : list) {
        const std::string value = literal(item);
        text += concat(text.empty() ? "[" : ", ", value.empty() ? quote("") : value);
    }
    return text.empty() ? "" : text + "]";
}

template <class Rule>
void write_table(std::ostream& out, std::string_view name, const Rule& rule) {
    std::vector<std::string> defaults;
    const Rule fresh{};
    for_each_key(fresh, [&](const FieldInfo& /*key*/, const auto& field) { defaults.push_back(literal(field)); });
    out << "\n[" << name << "]\n";
    auto usual = defaults.begin();
    for_each_key(rule, [&](const FieldInfo& key, const auto& field) {
        const std::string value = literal(field);
        const bool is_set = value != *usual++ || key.required || !key.added;
        if (is_set && !value.empty()) out << key.name << " = " << value << "\n";
    });
}

template <class Rule>
void write_section(std::ostream& out, std::string_view name, const std::vector<Rule>& rules) {
    for (const Rule& rule : rules) write_table(out, concat("[", name, "]"), rule);
}

void write_section(std::ostream& out, std::string_view name, const WordLists& words) {
    if (words != WordLists{}) write_table(out, name, words);
}

void write_section(std::ostream& out, std::string_view name, const std::optional<Heightmap>& heightmap) {
    if (heightmap) write_table(out, name, *heightmap);
}

void write_settings(std::ostream& out, const Recipe& recipe) {
    std::string open_table;
    for (const auto& [key, value] : recipe.settings) {
        const std::size_t dot = key.find('.');
        const std::string table = key.substr(0, dot);
        if (table != open_table) out << "\n[" << table << "]\n";
        open_table = table;
        out << key.substr(dot + 1) << " = " << setting_literal(value) << "\n";
    }
}

}  // namespace

void write_recipe_toml(std::ostream& out, const World& world, const std::string& path, const Host& host) {
    Recipe recipe = world.recipe();
    recipe.settings["map.width"] = std::to_string(world.width());
    recipe.settings["map.height"] = std::to_string(world.height());
    recipe.seed = seed_to_type(recipe, recipe.seed);
    for (auto& [key, value] : recipe.settings) {
        if (key.starts_with("seeds.")) value = seed_to_type(recipe, value);
    }
    if (recipe.heightmap && !recipe.heightmap->file.empty()) {
        // TOML holds only UTF-8, which the name is, but the folders on the way need not be.
        const std::string reference = host.reference_to(path, recipe.heightmap->file);
        if (is_utf8(reference)) recipe.heightmap->file = reference;
    }
    out << recipe_heading << "\nedition = " << recipe.edition << "\npreset = " << quote(recipe.preset)
        << "\nseed = " << quote(recipe.seed) << "\n";
    if (!recipe.edited_hash.empty()) out << "edited_hash = " << quote(recipe.edited_hash) << "\n";
    write_settings(out, recipe);
    for_each_field(recipe, [&]<class T>(std::string_view name, const T& field) {
        // A text is no table, and so has gone above the first.
        if constexpr (!std::is_same_v<T, std::string>) write_section(out, name, field);
    });
}

}  // namespace realmgen
