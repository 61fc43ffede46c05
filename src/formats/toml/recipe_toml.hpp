// Recipes as TOML.
#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "formats/host.hpp"
#include "formats/toml/written_entry.hpp"
#include "realmgen/world.hpp"

namespace realmgen {

inline constexpr std::string_view recipe_heading =
    "# To make this world: realmgen generate --config THIS_FILE -o world.png";
inline constexpr std::string_view campaign_recipe_note = "# This makes the world as it was before the campaign.";

struct RecipeFile {
    /// In the order of the file. The keys and values are left for Recipe::set() to judge.
    std::vector<WrittenEntry> entries;
    /// Has only rules, words, edits and a heightmap, which is not read yet. Its file has the host's name.
    Recipe story;
    /// File and line of each nation, then each settlement, site, terrain type and edit.
    std::vector<std::string> rule_origins;
    std::string heightmap_origin;
    /// Of a stage's seed that has lost its spelling. Whether it is an error waits for the edition, which a flag may
    /// set.
    std::optional<Error> respelt_seed;
};

Result<RecipeFile> read_recipe_toml(const std::string& path, const Host& host);
/// Other than the two that realmgen writes. Reading a recipe drops them.
bool recipe_has_comments(const std::string& path, const Host& host);

/// The recipe that makes this world again, if it is saved at `path`.
void write_recipe_toml(std::ostream& out, const World& world, const std::string& path, const Host& host);

}  // namespace realmgen
