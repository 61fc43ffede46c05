// Recipes: settings by key, the story, the heightmap and the edits.
#include "capi/generated/mirrors.hpp"

namespace realmgen::capi {

/// The newest edition, preset "continent", seed "0". A game that stores a seed must store the edition with it.
Recipe recipe_new() { return {}; }

Recipe recipe_copy(const Recipe& recipe) { return recipe; }

/// The value in force. It lasts until the next call of this function on the recipe.
Result<const char*> recipe_get(realmgen_recipe& recipe, std::string_view key) {
    Result<std::string> in_force = recipe.value.get(key);
    if (!in_force) return in_force.error();
    return *recipe.lent.hold(*std::move(in_force));
}

/// The first describes nation 0, and so on.
void recipe_add_nation(Recipe& recipe, const NationRule& rule) { recipe.nations.push_back(rule); }

Result<void> recipe_add_settlement(Recipe& recipe, const SettlementRule& rule) {
    if (rule.kind == SettlementKind::capital) return bad_input("kind must be a castle or a village");
    recipe.settlements.push_back(rule);
    return {};
}

Result<void> recipe_add_site(Recipe& recipe, const SiteRule& rule) {
    if (rule.kind.empty()) return bad_input("kind is null or empty; use any word, such as \"dungeon\"");
    recipe.sites.push_back(rule);
    return {};
}

/// One of the game's own terrain types. The first gets the index 10.
void recipe_add_terrain_type(Recipe& recipe, const TerrainTypeRule& rule) { recipe.terrain_types.push_back(rule); }

/// It is made once the world is generated, after those that are there. The recipe forgets the hash that those gave.
void recipe_add_edit(Recipe& recipe, const Edit& edit) {
    recipe.edits.push_back(edit);
    recipe.edited_hash.clear();
}

/// The recipe then gives the world as it was before any edit.
void recipe_clear_edits(Recipe& recipe) {
    recipe.edits.clear();
    recipe.edited_hash.clear();
}

/// The hash that its edits gave, as sixteen hex digits, or an empty text.
std::string recipe_edited_hash(const Recipe& recipe) { return recipe.edited_hash; }

/// A word for settlements' names: those of a nation that has a rule already or, with none, those of all.
Result<void> recipe_add_word(Recipe& recipe, std::optional<NationId> nation, WordList list, std::string_view word) {
    if (nation && !row(recipe.nations, *nation, "")) return no_such("rule for nation", *nation, recipe.nations.size());
    WordLists& words = nation ? recipe.nations[*nation].words : recipe.words;
    std::array{&words.names, &words.prefixes, &words.suffixes}[static_cast<int>(list)]->emplace_back(word);
    return {};
}

/// Your own land: width * height elevations, row by row. They are resampled to the map's size, which stays as it is.
Result<void> recipe_set_heightmap(Recipe& recipe, int width, int height, std::span<const std::uint16_t> samples) {
    if (width < 1 || height < 1 || samples.size() != static_cast<std::uint64_t>(width) * height)
        return bad_input("a heightmap of ", width, "x", height, " cannot have ", samples.size(), " samples");
    recipe.heightmap = {width, height,
                        std::make_shared<const std::vector<std::uint16_t>>(samples.begin(), samples.end())};
    return {};
}

/// The file that a recipe names as its heightmap, or an empty text.
std::string recipe_heightmap_file(const Recipe& recipe) { return recipe.heightmap ? recipe.heightmap->file : ""; }

}  // namespace realmgen::capi
