// The one list of the fields of a recipe's story, under the keys that recipe files use.
#pragma once

#include "world/fields.hpp"

namespace realmgen {

void for_each_field(MaybeConst<WordLists> auto& words, auto&& visit) {
    visit("names", words.names);
    visit("prefixes", words.prefixes);
    visit("suffixes", words.suffixes);
}

void for_each_field(MaybeConst<NationRule> auto& rule, auto&& visit) {
    visit("name", rule.name);
    visit("capital", rule.capital);
    visit("nomadic", rule.nomadic);
    visit("color", rule.color);
    visit("at", rule.at);
    visit("culture", rule.culture);
    visit("words", rule.words);
}

void for_each_field(MaybeConst<SettlementRule> auto& rule, auto&& visit) {
    visit("kind", rule.kind);
    visit("name", rule.name);
    visit("nation", rule.nation);
    visit("at", rule.at);
}

void for_each_field(MaybeConst<SiteRule> auto& rule, auto&& visit) {
    visit("kind", rule.kind);
    visit("count", rule.count);
    visit("terrain", rule.terrain);
    visit("spacing", rule.spacing);
    visit("name", rule.name);
    visit("at", rule.at);
}

/// All but the samples.
void for_each_field(MaybeConst<Heightmap> auto& heightmap, auto&& visit) {
    visit("file", heightmap.file);
    visit("hash", heightmap.hash);
    visit("width", heightmap.width);
    visit("height", heightmap.height);
}

/// All but the edition, preset, seed and settings.
void for_each_field(MaybeConst<Recipe> auto& recipe, auto&& visit) {
    visit("nation", recipe.nations);
    visit("settlement", recipe.settlements);
    visit("site", recipe.sites);
    visit("words", recipe.words);
    visit("heightmap", recipe.heightmap);
}

}  // namespace realmgen
