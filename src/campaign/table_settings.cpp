#include "campaign/table_settings.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "edit/tools/naming.hpp"
#include "recipe/setting_values.hpp"

namespace realmgen::war {

Result<int> TableEntry::number(int least, int most) const {
    return parse_number_or_switch({.key = key, .minimum = least, .maximum = most}, written);
}

std::vector<std::string> TableEntry::words() const {
    std::vector<std::string> all;
    for (const std::string_view word : split(written, ',')) {
        if (!trim(word).empty()) all.push_back(lower_case(trim(word)));
    }
    return all;
}

Result<TableEntry> table_entry(const SettingTable& table, std::string_view key, std::string_view written) {
    const std::string_view rest = key.substr(table.noun.size() + 1);
    const std::size_t dot = rest.rfind('.');
    if (dot == rest.npos) {
        return bad_input(key, ": a ", table.noun, "'s keys are written as in ", table.noun, ".", table.example,
                         ", or in a file under [[", table.noun, "]]");
    }
    Result<std::string> name = editing::tidy_name(rest.substr(0, dot), concat("name of a ", table.noun));
    if (!name) return name.error();
    const std::string_view field = rest.substr(dot + 1);
    if (std::find(table.fields.begin(), table.fields.end(), field) == table.fields.end())
        return bad_input(key, ": a ", table.noun, " has no ", field, "; it takes ", list_alternatives(table.fields));
    return TableEntry{key, *std::move(name), field, written};
}

std::string with_commas(const std::vector<std::string>& words) {
    std::string text;
    for (const std::string& word : words) text += concat(text.empty() ? "" : ",", word);
    return text;
}

}  // namespace realmgen::war
