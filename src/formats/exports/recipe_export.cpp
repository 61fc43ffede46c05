// A world's recipe as TOML, unless that would not make the world again.
#include "formats/exports/export_job.hpp"
#include "formats/readers/recipe_assembly.hpp"
#include "formats/text/text_input.hpp"
#include "formats/text/written_text.hpp"
#include "realmgen/generate.hpp"

namespace realmgen {
namespace {

/// It cannot be told for a world whose heightmap is not at hand.
bool is_known_to_differ(const World& world, const Host& host) {
    if (!data_of(world).was_loaded) return false;
    const Result<Recipe> recipe = world.recipe().heightmap ? finish_recipe(world.recipe(), host) : world.recipe();
    if (!recipe) return false;
    const Result<World> again = generate(*recipe);
    if (!again) return true;
    return recipe->edits.empty() ? again->hash() != world.hash() : again->recipe().edited_hash != recipe->edited_hash;
}

}  // namespace

Status export_recipe(std::ostream& out, const Contents& contents, ExportJob& job) {
    const Result<World> world = contents.campaign != nullptr ? contents.campaign->world_on(-1) : contents.world;
    if (!world) return world.error();
    std::string text =
        text_written_by([&](std::ostream& toml) { write_recipe_toml(toml, *world, job.path, job.host); });
    // A caller of the library has no place for a note but the file.
    if (contents.campaign != nullptr) text += concat("\n", campaign_recipe_note, "\n");
    if (text.size() > largest_toml)
        return impossible("a recipe file can have at most ", largest_toml,
                          " bytes; keep this one in a .realm or .json");
    if (is_known_to_differ(*world, job.host)) {
        if (!world->recipe().edits.empty()) {
            return impossible("the recipe's edits would not make this world again, since they were made by another ",
                              "release, or beside changes to its JSON; keep it in a .realm or .json");
        }
        return impossible("this world was changed after it was generated, and a recipe would lose the change; keep it ",
                          "in a .realm or .json");
    }
    out << text;
    return {};
}

}  // namespace realmgen
