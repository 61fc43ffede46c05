#include "formats/toml/campaign_toml.hpp"

#include <set>

#include "base/errors.hpp"
#include "campaign/goods_table.hpp"
#include "campaign/troop_table.hpp"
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

/// A table of the settings, as a file has it.
struct ListedTable {
    const war::SettingTable& table;
    std::string_view needs;
    bool keeps_spelling = false;  ///< Of a row's name, which a key has in lower case.
    std::set<std::string> names{};
};

Status add_row(const toml::node& node, const std::string& path, ListedTable& listed,
               std::vector<WrittenEntry>& entries) {
    const std::string origin = concat(path, ":", node.source().begin.line);
    const std::string_view noun = listed.table.noun;
    const toml::table* row = node.as_table();
    if (row == nullptr)
        return bad_input(origin, ": write [[", noun, "]] on a line of its own, with key = value lines below it");
    std::string name;
    for (const auto& [key, value] : *row) {
        if (lower_case(key.str()) == "name") name = trim(value.value_or(std::string_view{}));
    }
    if (name.empty())
        return bad_input(origin, ": [[", noun, "]] needs a name, as in name = \"", split(listed.table.example, '.')[0],
                         "\"");
    if (!listed.names.insert(name_key(name)).second)
        return bad_input(origin, ": there are two ", noun, "s called ", name, "; rename or remove one");
    // With no keys of its own, it would go unnoticed.
    if (row->size() == 1) return bad_input(origin, ": the ", noun, " ", name, " needs ", listed.needs);
    for (const auto& [key, value] : *row) {
        if (lower_case(key.str()) == "name" && !listed.keeps_spelling) continue;
        const std::string line = concat(path, ":", value.source().begin.line);
        const std::optional<std::string> text = setting_text(value);
        if (!text)
            return bad_input(line, ": give ", key.str(), " as a number, as true or false, or as words in quotes");
        entries.push_back({concat(noun, ".", name, ".", key.str()), *text, line});
    }
    return {};
}

}  // namespace

Result<std::vector<WrittenEntry>> read_campaign_toml(const std::string& path, const Host& host) {
    const Result<std::string> text = read_text_file(path, largest_toml, host);
    if (!text) return text.error();
    if (trim(*text).empty()) return bad_input(path, ": the file is empty; ", host.wording.mend_empty_recipe);
    Result<toml::table> root = parse_toml(*text, path, "Write key = value, as in trade.enabled = false");
    if (!root) return root.error();

    std::vector<WrittenEntry> rows;
    for (ListedTable listed :
         {ListedTable{war::good_table, "a price and a terrain"}, ListedTable{war::troop_table, "a base", true}}) {
        for (auto entry = root->begin(); entry != root->end();) {
            const toml::array* list =
                lower_case(entry->first.str()) == listed.table.noun ? entry->second.as_array() : nullptr;
            for (std::size_t at = 0; list != nullptr && at < list->size(); ++at) {
                if (const Status added = add_row((*list)[at], path, listed, rows); !added) return added.error();
            }
            entry = list != nullptr ? root->erase(entry) : std::next(entry);
        }
    }
    Result<std::vector<WrittenEntry>> entries = entries_of(*root, path, setting_text);
    if (entries) entries->insert(entries->end(), rows.begin(), rows.end());
    return entries;
}

}  // namespace realmgen
