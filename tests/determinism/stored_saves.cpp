// A save's content is hashed field by field. So a release that loses or misreads a field is told which.
#include <fstream>
#include <iterator>
#include <map>

#include "campaign/campaign_access.hpp"
#include "campaign/generated/fields.hpp"
#include "findings.hpp"
#include "realmgen/realmgen.hpp"
#include "world/field_codec.hpp"
#include "world/fields.hpp"

namespace realmgen {
namespace {

/// All the values that each field has in a record, by a path such as "state.armies.troops.foot".
class FieldHashes {
public:
    template <class T>
    void add(const std::string& path, const T& value) {
        if constexpr (std::is_class_v<T> && !std::is_same_v<T, std::string> && !std::is_same_v<T, Point> &&
                      !std::is_same_v<T, Color>) {
            for_each_field(value, [&](FieldInfo field, const auto& part) {
                if (!field.added) this->add(concat(path, ".", field.name), part);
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
    std::map<std::string, Bytes> values_;
};

/// A save that does not load aborts with its message.
void find_stored_save(const std::string& folder, const std::string& name, Findings& findings) {
    std::ifstream file(concat(folder, "/", name), std::ios::binary);
    const Bytes bytes{std::istreambuf_iterator<char>(file), {}};
    const World world = *load_world(bytes);
    findings.frozen.push_back({name, "world", hash_to_text(world.hash())});
    findings.frozen.push_back({name, "faults", concat(check_world(world).size())});

    FieldHashes fields;
    const Recipe& recipe = world.recipe();
    fields.add("recipe", recipe);
    fields.add("recipe.edition", recipe.edition);
    fields.add("recipe.preset", recipe.preset);
    fields.add("recipe.seed", recipe.seed);
    fields.add("recipe.settings", recipe.settings);
    fields.add("host_data", Bytes(host_data(world).begin(), host_data(world).end()));
    if (holds_campaign(world)) {
        Campaign campaign = *load_campaign(bytes);
        fields.add("state", CampaignAccess::state(campaign));
        // A setting that the save lacks takes today's default, which is no promise.
        std::map<std::string, std::string> rules = war::write_rules(CampaignAccess::state(campaign).rules);
        const std::string text(bytes.begin(), bytes.end());
        std::erase_if(rules, [&](const auto& rule) { return text.find(rule.first) == std::string::npos; });
        fields.add("rules", rules);
        for (int day = 0; day < 100; ++day) {
            while (campaign.pending_battle()) static_cast<void>(*campaign.order({.kind = OrderKind::resolve_battle}));
            campaign.step(hours_per_day);
        }
        findings.this_release.push_back({name, "goes-on", hash_to_text(campaign.hash())});
    }
    fields.list(name, findings.frozen);
}

}  // namespace

void find_stored_saves(const std::string& folder, Findings& findings) {
    for (const char* name : {"1.0.0/world.realm", "1.0.0/siege.realm"}) find_stored_save(folder, name, findings);
}

}  // namespace realmgen
