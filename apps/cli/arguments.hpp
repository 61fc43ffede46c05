// From what the user typed to what the library takes.
#pragma once

#include "commands.hpp"
#include "formats/toml/recipe_toml.hpp"
#include "outputs.hpp"
#include "realmgen/recipe.hpp"
#include "unicode/typed_values.hpp"

namespace realmgen::cli {

inline constexpr std::array<std::string_view, 4> raw_layer_names{"elevation", "moisture", "regions", "carved"};
inline constexpr std::array<std::string_view, 7> overlay_names{"borders", "labels", "roads", "rivers",
                                                               "legend",  "grid",   "sites"};

struct ChosenRecipe {
    Recipe recipe;
    bool seed_given = false;
    /// It has edits, and they will be made on another world than its file names.
    bool edits_move = false;
};

/// The recipe file, with the flags laid over it. It passes validate(). Edits that were recorded on one world are
/// refused for another, which a caller that tries many seeds always makes.
Result<ChosenRecipe> choose_recipe(const RecipeArguments& arguments, bool many_seeds = false);

/// Splits each KEY=VALUE.
Result<std::vector<WrittenEntry>> read_assignments(const std::vector<std::string>& assignments);

/// Worlds and campaigns have separate settings. `others` are those that only `command` takes.
Status refuse_keys_of(std::span<const Setting> others, std::string_view command,
                      const std::vector<WrittenEntry>& entries);

/// Sets `count` to a whole number from 1 to `most`.
Status read_count(std::string_view flag, const std::string& text, int most, int& count);
/// Without --threads, one for each core.
Result<int> choose_threads(const Arguments& arguments);

/// The recipe must be valid.
Extent map_size(const Recipe& recipe);

/// The two sides of "N" or "WxH", as text.
std::pair<std::string_view, std::string_view> split_size(std::string_view size);

/// The place of `word` among `names`.
Result<int> choose(std::string_view flag, std::string_view word, std::span<const std::string_view> names);

/// It reads the style and the fonts, and can tell which files those were.
Result<PictureOptions> choose_picture(const PictureArguments& arguments,
                                      std::vector<std::string>* files_read = nullptr);
/// Adds --hex and --hex-top to a picture's options.
Status choose_hexes(const OutputArguments& arguments, PictureOptions& picture);
Result<Extent> choose_heightmap_size(const OutputArguments& arguments, Extent map);
Result<Outputs> plan_outputs(const Arguments& all, Extent map);

}  // namespace realmgen::cli
