// Edits that change no tile: names, properties and colours.
#include "base/lists.hpp"
#include "edit/actions/actions.hpp"
#include "edit/tools/naming.hpp"
#include "world/limits.hpp"

namespace realmgen::editing {
namespace {

/// What all kinds of place have.
struct Labels {
    std::string& name;
    std::vector<Property>& properties;
};

Labels labels_to_change(Job& job, const Edit& edit) {
    const auto labels_of = [](auto& place) { return Labels{place.name, place.properties}; };
    if (edit.settlement) return labels_of(job.row(&WorldData::settlements, *edit.settlement));
    if (edit.nation) return labels_of(job.row(&WorldData::nations, *edit.nation));
    if (edit.region) return labels_of(job.row(&WorldData::regions, *edit.region));
    if (edit.river) return labels_of(job.row(&WorldData::rivers, *edit.river));
    if (edit.feature) return labels_of(job.row(&WorldData::features, *edit.feature));
    return labels_of(job.row(&WorldData::sites, *edit.site));
}

}  // namespace

Status rename_place(Job& job, const Edit& edit) {
    std::string& name = labels_to_change(job, edit).name;
    const Result<std::string> wanted = free_name(job.world, job.realm_names, edit.name, name);
    if (!wanted) return wanted.error();
    job.tell(name, " is now called ", *wanted);
    name = *wanted;
    return {};
}

Result<std::vector<Property>> with_properties(std::vector<Property> known, const std::vector<Property>& given) {
    constexpr int most = most_items(ListOf<Property>{});
    const auto too_many = [] { return bad_input("a place can have at most ", int{most}, " properties"); };
    if (count_of(given) > most) return too_many();

    std::vector<std::string> keys;
    for (const Property& property : given) {
        const Result<std::string> key = tidy_name(property.key, "key of a property");
        if (!key) return key.error();
        if (std::find(keys.begin(), keys.end(), *key) != keys.end())
            return bad_input("the property ", *key, " is given twice");
        if (!is_utf8(property.value) || property.value.size() > max_text_bytes ||
            property.value.find('\0') != std::string::npos)
            return bad_input("the value of ", *key, " must be UTF-8 text of at most ", max_text_bytes, " bytes");
        keys.push_back(*key);

        std::erase_if(known, [&](const Property& old) { return old.key == *key; });
        const auto later = find_if(known, [&](const Property& old) { return old.key > *key; });
        if (!property.value.empty()) known.insert(later, {*key, property.value});
    }
    if (count_of(known) > most) return too_many();
    return known;
}

Status set_place_properties(Job& job, const Edit& edit) {
    const Labels labels = labels_to_change(job, edit);
    Result<std::vector<Property>> merged = with_properties(labels.properties, edit.properties);
    if (!merged) return merged.error();
    labels.properties = *std::move(merged);
    job.tell(labels.name, " now has ", labels.properties.size(),
             labels.properties.size() == 1 ? " property" : " properties");
    return {};
}

Status recolor_nation(Job& job, const Edit& edit) {
    Nation& nation = job.row(&WorldData::nations, *edit.nation);
    nation.color = *edit.color;
    job.tell(nation.name, " flies a new colour");
    return {};
}

}  // namespace realmgen::editing
