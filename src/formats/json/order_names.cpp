// From the names in an order to ids.
#include "base/errors.hpp"
#include "campaign/generated/fields.hpp"
#include "formats/json/orders_jsonl.hpp"
#include "unicode/unicode.hpp"

namespace realmgen {
namespace {

struct Named {
    int id = no_id;
    std::string name;
};

/// `kind` is what is sought, as in "there is no nation called".
Result<int> pick(const std::string& name, std::string_view kind, const std::vector<Named>& all) {
    std::vector<int> ids;
    std::vector<std::string_view> names;
    const std::string wanted = name_key(name);
    for (const Named& named : all) {
        if (name_key(named.name) == wanted) ids.push_back(named.id);
        names.push_back(named.name);
    }
    if (ids.size() == 1) return ids[0];
    if (!ids.empty())
        return bad_input("more than one ", kind, " is called '", name, "'; use an id, such as ", ids[0], " or ",
                         ids[1]);
    return bad_input("there is no ", kind, " called '", name, "'",
                     names.empty() ? "" : concat("; did you mean '", nearest_word(name, names), "'?"));
}

Result<int> find_nation(const std::string& name, const Campaign& campaign) {
    std::vector<Named> all;
    for (const Realm& realm : campaign.realms()) all.push_back({static_cast<int>(all.size()), realm.name});
    return pick(name, "nation", all);
}

Result<int> find_settlement(const std::string& name, const Campaign& campaign) {
    std::vector<Named> all;
    for (const Settlement& place : campaign.world().settlements())
        all.push_back({static_cast<int>(all.size()), place.name});
    return pick(name, "settlement", all);
}

Result<int> find_army(const std::string& name, const Campaign& campaign) {
    const std::vector<Commander> commanders = campaign.commanders();
    std::vector<Named> leading;
    for (const Army& army : campaign.armies()) leading.push_back({army.id, commanders[army.commander].name});
    const Commander* absent = nullptr;
    const std::string wanted = name_key(name);
    for (const Commander& commander : commanders) {
        if (name_key(commander.name) != wanted) continue;
        if (commander.status == CommanderStatus::leading) return pick(name, "commander", leading);
        absent = &commander;
    }
    if (absent == nullptr) return pick(name, "commander", leading);
    if (absent->status == CommanderStatus::waiting) return impossible(absent->name, " leads no army now");
    return impossible(absent->name, absent->status == CommanderStatus::dead ? " is dead" : " is a captive");
}

Result<int> find_named(const Mention& mention, const Campaign& campaign) {
    switch (mention.field.id_of) {
        case IdOf::nation: return find_nation(mention.name, campaign);
        case IdOf::settlement: return find_settlement(mention.name, campaign);
        case IdOf::army: return find_army(mention.name, campaign);
        default: return bad_input(mention.field.name, " must be an id");
    }
}

}  // namespace

Result<Order> look_up_names(const WrittenOrder& written, const Campaign& campaign) {
    Order order = written.order;
    for (const Mention& mention : written.mentions) {
        const Result<int> id = find_named(mention, campaign);
        if (!id) return id.error();
        for_each_field(order, [&]<class T>(FieldInfo field, T& value) {
            if constexpr (std::is_same_v<T, int>) value = field.name == mention.field.name ? *id : value;
        });
    }
    return order;
}

}  // namespace realmgen
