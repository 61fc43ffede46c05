// A save's content is hashed field by field. So a release that loses or misreads a field is told which.
#include <fstream>
#include <iterator>
#include <map>

#include "campaign/campaign_access.hpp"
#include "campaign/generated/fields.hpp"
#include "findings.hpp"
#include "realmgen/realmgen.hpp"
#include "save/world_save.hpp"
#include "world/field_codec.hpp"
#include "world/fields.hpp"

namespace realmgen {
namespace {

/// All the values that each field has in a record, by a path such as "state.armies.troops.foot".
class FieldHashes {
public:
    explicit FieldHashes(ByteView save) : save_(save.begin(), save.end()) {}

    /// A setting or an added field that the save lacks takes today's default, which is no promise.
    bool is_stored(std::string_view name) const {
        return save_.find(static_cast<char>(name.size()) + std::string(name)) != std::string::npos;
    }

    template <class T>
    void add(const std::string& path, const T& value) {
        if constexpr (Record<T>) {
            for_each_field(value, [&](FieldInfo field, const auto& part) {
                if (!field.added || is_stored(field.name)) this->add(concat(path, ".", field.name), part);
            });
        } else {
            FieldWriter(values_[path]).write(value);
        }
    }

    template <class T>
    void add(const std::string& path, const std::optional<T>& value) {
        add(path, value.has_value());
        if (value) add(path, *value);
    }

    template <class T>
    void add(const std::string& path, const std::vector<T>& items) {
        add(path, count_of(items));
        for (const T& item : items) add(path, item);
    }

    void add(const std::string& path, const std::map<std::string, std::string>& settings) {
        for (const auto& [key, value] : settings) add(concat(path, ".", key), value);
    }

    void list(const std::string& subject, std::vector<Finding>& found) const {
        for (const auto& [path, bytes] : values_) found.push_back({subject, path, hash_of_save(bytes)});
    }

private:
    std::string save_;
    std::map<std::string, Bytes> values_;
};

void find_stored_campaign(const std::string& name, const World& world, Findings& findings) {
    Campaign campaign = *resume_campaign(world);
    FieldHashes fields(kept_chunk(world, campaign_tag));
    fields.add("state", CampaignAccess::state(campaign));
    std::map<std::string, std::string> rules = war::write_rules(CampaignAccess::state(campaign).rules);
    std::erase_if(rules, [&](const auto& rule) { return !fields.is_stored(rule.first); });
    fields.add("rules", rules);
    if (const History history = campaign.history(); history.first_day < campaign.day()) {
        fields.add("history", history);
        fields.add("given", CampaignAccess::given_orders(campaign));
        for (int day = history.first_day; day < campaign.day(); day += days_per_year)
            fields.add("past_maps", hash_to_text(campaign.world_on(day)->hash()));
    }
    fields.list(name, findings.frozen);

    for (int day = 0; day < 100; ++day) {
        while (campaign.pending_battle()) static_cast<void>(*campaign.order({.kind = OrderKind::resolve_battle}));
        campaign.step(hours_per_day);
    }
    findings.this_release.push_back({name, "goes-on", hash_to_text(campaign.hash())});
}

/// A save that does not load aborts with its message.
void find_stored_save(const std::string& folder, const std::string& name, Findings& findings) {
    std::ifstream file(concat(folder, "/", name), std::ios::binary);
    const Bytes bytes{std::istreambuf_iterator<char>(file), {}};
    const World world = *load_world(bytes);
    findings.frozen.push_back({name, "world", hash_to_text(world.hash())});
    findings.frozen.push_back({name, "faults", concat(check_world(world).size())});

    FieldHashes fields(bytes);
    const Recipe& recipe = world.recipe();
    fields.add("recipe", recipe);
    fields.add("recipe.edition", recipe.edition);
    fields.add("recipe.preset", recipe.preset);
    fields.add("recipe.seed", recipe.seed);
    fields.add("recipe.settings", recipe.settings);
    fields.add("host_data", Bytes(host_data(world).begin(), host_data(world).end()));
    fields.list(name, findings.frozen);
    if (holds_campaign(world)) find_stored_campaign(name, world, findings);
}

}  // namespace

void find_stored_saves(const std::string& folder, Findings& findings) {
    for (const char* name : {"1.0.0/world.realm", "1.0.0/siege.realm", "2.0.0/world.realm", "2.0.0/party.realm"})
        find_stored_save(folder, name, findings);
}

}  // namespace realmgen
