#include "formats/toml/campaign_toml.hpp"

#include <set>

#include "base/errors.hpp"
#include "campaign/trade/goods.hpp"
#include "formats/text/text_input.hpp"
#include "formats/toml/toml_entries.hpp"
#include "unicode/unicode.hpp"

namespace realmgen {
namespace {

/// A list of words becomes one text, with commas.
std::optional<std::string> setting_text(const toml::node& node) {
    const toml::array* items = node.as_array();
    if (items == nullptr) return text_in(node);
    std::string text;
    for (const toml::node& item : *items) {
        if (!item.is_string()) return std::nullopt;
        text += concat(text.empty() ? "" : ",", item.value_or(std::string_view{}));
    }
    return text;
}

Status add_good(const toml::node& node, const std::string& path, std::set<std::string>& names,
                std::vector<RecipeEntry>& entries) {
    const std::string origin = concat(path, ":", node.source().begin.line);
    const toml::table* table = node.as_table();
    if (table == nullptr)
        return bad_input(origin, ": write [[good]] on a line of its own, with key = value lines below it");
    std::string name;
    for (const auto& [key, value] : *table) {
        if (lower_case(key.str()) == "name") name = trim(value.value_or(std::string_view{}));
    }
    if (name.empty()) return bad_input(origin, ": [[good]] needs a name, as in name = \"spice\"");
    if (!names.insert(name_key(name)).second)
        return bad_input(origin, ": there are two goods called ", name, "; rename or remove one");
    // With no keys of its own, it would go unnoticed.
    if (table->size() == 1) return bad_input(origin, ": the good ", name, " needs a price and a terrain");
    for (const auto& [key, value] : *table) {
        if (lower_case(key.str()) == "name") continue;
        const std::string line = concat(path, ":", value.source().begin.line);
        const std::optional<std::string> text = setting_text(value);
        if (!text)
            return bad_input(line, ": give ", key.str(), " as a number, as true or false, or as words in quotes");
        entries.push_back({concat(war::good_prefix, name, ".", key.str()), *text, line});
    }
    return {};
}

}  // namespace

Result<std::vector<RecipeEntry>> read_campaign_toml(const std::string& path, const Host& host) {
    const Result<std::string> text = read_text_file(path, largest_toml, host);
    if (!text) return text.error();
    if (trim(*text).empty()) return bad_input(path, ": the file is empty; ", host.wording.mend_empty_recipe);
    Result<toml::table> root = parse_toml(*text, path, "Write key = value, as in trade.enabled = false");
    if (!root) return root.error();

    std::vector<RecipeEntry> goods;
    std::set<std::string> names;
    for (auto entry = root->begin(); entry != root->end();) {
        const toml::array* list = lower_case(entry->first.str()) == "good" ? entry->second.as_array() : nullptr;
        for (std::size_t at = 0; list != nullptr && at < list->size(); ++at) {
            if (const Status added = add_good((*list)[at], path, names, goods); !added) return added.error();
        }
        entry = list != nullptr ? root->erase(entry) : std::next(entry);
    }
    Result<std::vector<RecipeEntry>> entries = entries_of(*root, path, setting_text);
    if (entries) entries->insert(entries->end(), goods.begin(), goods.end());
    return entries;
}

}  // namespace realmgen
