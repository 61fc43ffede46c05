// From the names in an edit to ids and tiles.
#include "base/errors.hpp"
#include "formats/json/edits_jsonl.hpp"
#include "names/name_set.hpp"
#include "unicode/unicode.hpp"
#include "world/fields.hpp"

namespace realmgen {
namespace {

/// A campaign has nations that its world lacks, so `nations` is given apart.
Result<int> find_mentioned(const Mention& mention, const World& world, std::span<const Named> nations) {
    const auto find_in = [&](const auto& table) {
        return find_one_named(mention.name, mention.field.name, names_in(table));
    };
    switch (mention.field.id_of) {
        case IdOf::nation: return find_one_named(mention.name, mention.field.name, nations);
        case IdOf::settlement: return find_in(world.settlements());
        case IdOf::region: return find_in(world.regions());
        case IdOf::river: return find_in(world.rivers());
        case IdOf::feature: return find_in(world.features());
        case IdOf::site: return find_in(world.sites());
        default: return bad_input(mention.field.name, " must be an id");
    }
}

Result<Point> find_tile_of(const std::string& name, const World& world) {
    const std::span<const Settlement> settlements = world.settlements();
    std::vector<Named> all = names_in(settlements);
    for (const Site& site : world.sites()) all.push_back({count_of(all), site.name});
    const Result<std::vector<int>> found = find_all_named(name, "settlement or site", all);
    if (!found) return found.error();
    if (found->size() > 1) return bad_input("more than one place is called '", name, "'; give its tile as [x, y]");
    const int index = found->front();
    return index < count_of(settlements) ? settlements[index].at : world.sites()[index - settlements.size()].at;
}

/// The core refuses a name that is taken, but it knows the letter cases of only a few scripts, and no Unicode forms.
Status check_name_is_free(const Edit& edit, const World& world, std::span<const Named> nations) {
    if (edit.name.empty() || edit.action == EditAction::add_terrain_type) return {};
    const std::string wanted = name_key(edit.name);
    const std::string* bearer = nullptr;
    bool is_own = false;
    const auto look_through = [&](const auto& table, std::optional<int> subject) {
        for (int id = 0; id < count_of(table); ++id) {
            if (name_key(table[id].name) != wanted) continue;
            is_own = is_own || (edit.action == EditAction::rename && subject == id);
            if (!is_same_name(table[id].name, edit.name)) bearer = &table[id].name;
        }
    };
    look_through(nations, edit.nation);
    look_through(world.settlements(), edit.settlement);
    look_through(world.regions(), edit.region);
    look_through(world.rivers(), edit.river);
    look_through(world.features(), edit.feature);
    look_through(world.sites(), edit.site);
    if (bearer == nullptr || is_own) return {};
    return impossible("the name ", edit.name, " is taken, as ", *bearer, "; choose another, or rename that first");
}

Result<Edit> with_names_found(const WrittenEdit& written, const World& world, std::span<const Named> nations) {
    Edit edit = written.edit;
    for (const Mention& mention : written.mentions) {
        const Result<int> id = find_mentioned(mention, world, nations);
        if (!id) return id.error();
        for_each_field(edit, [&]<class T>(const FieldInfo& field, T& value) {
            if constexpr (std::is_same_v<T, std::optional<int>>) {
                if (field.name == mention.field.name) value = *id;
            }
        });
    }
    for (const TileMention& mention : written.tile_mentions) {
        const Result<Point> at = find_tile_of(mention.name, world);
        if (!at) return at.error();
        for_each_field(edit, [&]<class T>(const FieldInfo& field, T& value) {
            if (field.name != mention.field) return;
            if constexpr (std::is_same_v<T, std::optional<Point>>) value = *at;
            if constexpr (std::is_same_v<T, std::vector<Point>>) value[mention.index] = *at;
        });
    }
    if (const Status free = check_name_is_free(edit, world, nations); !free) return free.error();
    // A name that fits no type is left for the edit to refuse, as it may not use `terrain` at all.
    const Result<int> type = find_one_named(edit.terrain, "terrain type", names_in(world.terrain_types()));
    if (type) edit.terrain = world.terrain_types()[*type].name;
    return edit;
}

}  // namespace

Result<Edit> look_up_names(const WrittenEdit& written, const World& world) {
    return with_names_found(written, world, names_in(world.nations()));
}

Result<Edit> look_up_names(const WrittenEdit& written, const Campaign& campaign) {
    return with_names_found(written, campaign.world(), names_in(campaign.realms()));
}

}  // namespace realmgen
