#include "render/lettering/missing_letters.hpp"

#include "base/lists.hpp"
#include "render/type/text.hpp"

namespace realmgen {
namespace {

bool is_drawable(std::string_view text, const Fonts& fonts) {
    if (all_of(text, [](char byte) { return (byte & 0x80) == 0; })) return true;
    const std::vector<Letter> letters = set_text(text, {.fonts = &fonts}).letters;
    return none_of(letters, [](const Letter& letter) { return letter.glyph.index == 0; });
}

}  // namespace

std::optional<std::string> find_undrawable_name(const World& world, const Campaign* campaign, const Style& style) {
    std::optional<std::string> found;
    const auto try_text = [&](const std::string& text) {
        if (!found && !is_drawable(text, style.fonts)) found = text;
    };
    const auto try_names = [&](const auto& table) {
        for (const auto& row : table) try_text(row.name);
    };
    try_names(world.nations());
    try_names(world.settlements());
    try_names(world.sites());
    try_names(world.features());
    try_names(world.rivers());
    try_names(world.terrain_types());
    if (campaign != nullptr) {
        try_names(campaign->realms());
        try_names(campaign->commanders());
    }
    for (const Site& site : world.sites()) try_text(site.kind);
    for (const std::string& text : {world.recipe().seed, style.title, style.subtitle}) try_text(text);
    return found;
}

}  // namespace realmgen
