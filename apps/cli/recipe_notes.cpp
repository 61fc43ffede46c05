#include "recipe_notes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "recipe/image_coast.hpp"
#include "recipe/settings.hpp"
#include "report.hpp"
#include "world/world_data.hpp"

namespace realmgen::cli {
namespace {

std::string level_text(int level) {
    return fmt::format("sea level {} ({:.1f}%, {}/255)", level, 100.0 * level / UINT16_MAX, (level + 128) / 257);
}

std::string source_of_sea(const Recipe& recipe, const World& world) {
    const Settings settings = *resolve(recipe);
    if (settings.water_goes_by_share())
        return concat(level_text(world.sea_level()), ", to give terrain.water_percent = ", settings.water_percent);
    const ImageCoast coast = settings.image_decides_coast ? find_coast(*recipe.heightmap) : ImageCoast{};
    const bool is_set = settings.sea_level != automatic;
    const std::string level = level_text(is_set ? settings.sea_level : coast.level);
    if (coast.sign == CoastSign::outline)
        return concat(level, "; the image has two colours, so it is an outline, and the relief is realmgen's");
    if (is_set) return concat(level, ", as set");
    if (coast.sign == CoastSign::floor) return concat(level, ", just above the image's flat floor");
    if (coast.sign == CoastSign::stated)
        return concat(level,
                      coast.level == 1 ? ", so that the image's clear pixels are sea" : ", as the image records");
    return concat(level, ", as the image shows no sea: no clear pixels and no flat floor");
}

}  // namespace

void print_unused_settings(const Recipe& recipe) {
    for (const auto& setting : recipe.settings) {
        const std::string reason = *recipe.why_unused(setting.first);
        if (!reason.empty()) print_note(concat(setting.first, " has no effect, since ", reason));
    }
}

void print_moved_edits(const Recipe& recipe) {
    print_note(concat("the recipe has ", counted(count_of(recipe.edits), "edit"),
                      ", whose ids and tiles mean other places with another seed or setting; --without-edits leaves "
                      "them out"));
}

void print_other_repairs(const Recipe& recipe, const World& world) {
    if (recipe.edited_hash.empty() || !data_of(world).gave_way(missed_hash_concession)) return;
    print_note(concat("warning: the recipe's edits gave the hash ", recipe.edited_hash,
                      " when it was written, and give another world now. Either the recipe was changed, or this "
                      "release repairs differently. A .realm file keeps an edited world exactly"));
}

void print_sea_level(const Recipe& recipe, const World& world) {
    if (!recipe.heightmap) return;
    const std::span<const Terrain> terrain = data_of(world).terrain.values();
    const auto water = static_cast<double>(std::count_if(terrain.begin(), terrain.end(), is_water));
    print_note(
        fmt::format("{}. {:.1f}% of the map is water", source_of_sea(recipe, world), 100 * water / count_of(terrain)));
    print_note("for another coast, add --set terrain.sea_level=20% (or =51/255), or --set terrain.water_percent=40");
}

}  // namespace realmgen::cli
