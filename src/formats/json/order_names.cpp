// From the names in an order to ids.
#include "base/errors.hpp"
#include "campaign/generated/fields.hpp"
#include "formats/json/orders_jsonl.hpp"
#include "unicode/unicode.hpp"

namespace realmgen {
namespace {

Result<int> find_army(const std::string& name, const Campaign& campaign) {
    const std::vector<Commander> commanders = campaign.commanders();
    std::vector<Named> leading;
    for (const Army& army : campaign.armies()) leading.push_back({army.id, commanders[army.commander].name});
    const Commander* absent = nullptr;
    const std::string wanted = name_key(name);
    for (const Commander& commander : commanders) {
        if (name_key(commander.name) != wanted) continue;
        if (commander.status == CommanderStatus::leading) return find_one_named(name, "commander", leading);
        absent = &commander;
    }
    if (absent == nullptr) return find_one_named(name, "commander", leading);
    if (absent->status == CommanderStatus::waiting) return impossible(absent->name, " leads no army now");
    return impossible(absent->name, absent->status == CommanderStatus::dead ? " is dead" : " is a captive");
}

Result<int> find_named(const Mention& mention, const Campaign& campaign) {
    switch (mention.field.id_of) {
        case IdOf::nation: return find_one_named(mention.name, "nation", names_in(campaign.realms()));
        case IdOf::settlement:
            return find_one_named(mention.name, "settlement", names_in(campaign.world().settlements()));
        case IdOf::army: return find_army(mention.name, campaign);
        case IdOf::good: return find_one_named(mention.name, "good", names_in(campaign.goods()));
        default: return bad_input(mention.field.name, " must be an id");
    }
}

}  // namespace

Result<Order> look_up_names(const WrittenOrder& written, const Campaign& campaign) {
    Order order = written.order;
    for (const Mention& mention : written.mentions) {
        const Result<int> id = find_named(mention, campaign);
        if (!id) return id.error();
        for_each_field(order, [&]<class T>(const FieldInfo& field, T& value) {
            if constexpr (std::is_same_v<T, int>) value = field.name == mention.field.name ? *id : value;
        });
    }
    return order;
}

}  // namespace realmgen
