#include "findings.hpp"
#include "names/culture.hpp"
#include "names/map_words.hpp"
#include "names/screened_words.hpp"
#include "realmgen/realmgen.hpp"
#include "support/every_name.hpp"

namespace realmgen {
namespace {

std::string hash_of_lists(const std::vector<std::string_view>& lists) {
    std::uint64_t hash = 0;
    for (const std::string_view list : lists) hash = hash_combine(hash, hash_text(list));
    return hash_to_text(hash);
}

void find_defaults(int edition, std::string_view prefix, std::vector<Finding>& frozen) {
    for (const Preset& preset : presets()) {
        const Recipe recipe{.edition = edition, .preset = std::string(preset.name)};
        for (const Setting& setting : settings())
            frozen.push_back({concat(prefix, preset.name), std::string(setting.key), *recipe.get(setting.key)});
    }
}

void find_words(std::vector<Finding>& frozen) {
    for (int id = 0; id < culture_count(); ++id) {
        const Culture& own = culture_words(id);
        std::vector<std::string_view> lists{own.roots,      own.stems,  own.links,   own.endings,  own.codas,
                                            own.qualifiers, own.joiner, own.nations, own.capitals, own.castles,
                                            own.fiefs,      own.ranges, own.lakes,   own.islands,  own.forests};
        lists.insert(lists.end(), own.landmarks.begin(), own.landmarks.end());
        frozen.push_back({concat("words-", own.name), "lists", hash_of_lists(lists)});
        frozen.push_back({concat("words-", own.name), "warmth", concat(culture_warmth(id))});
    }
    frozen.push_back(
        {"words-map", "lists",
         hash_of_lists({map_words::epithets, map_words::villages, map_words::camps, map_words::regions,
                        map_words::rivers, map_words::seas, map_words::bays, map_words::deserts, map_words::joiner})});
    frozen.push_back({"words-screened", "lists", hash_of_lists({screened_words})});
    frozen.push_back(
        {"2-words-screened", "lists", hash_of_lists({later_screened_words.begin(), later_screened_words.end()})});
    const Names names = every_kind(300);
    frozen.push_back({"words-drawn", "names", hash_of_lists({names.begin(), names.end()})});
}

}  // namespace

void find_edition_data(Findings& findings) {
    find_defaults(1, "preset-", findings.frozen);
    find_defaults(2, "2-preset-", findings.frozen);
    find_words(findings.frozen);
    int id = 0;
    for (const FieldTerrainType& type : field_terrain_types()) {
        findings.frozen.push_back({concat("field-terrain-", id++), std::string(type.name),
                                   concat(type.passable ? "passable," : "solid,", type.cost, ",", type.cover)});
    }
}

}  // namespace realmgen
