// Tables that a game replaces through a campaign's settings, whose keys are as in good.NAME.price.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/status.hpp"

namespace realmgen::war {

struct SettingTable {
    std::string_view noun;     ///< Its keys begin with this and a dot.
    std::string_view example;  ///< The rest of a key.
    std::span<const std::string_view> fields;

    bool has_key(std::string_view key) const {
        return key.starts_with(noun) && key.substr(noun.size()).starts_with('.');
    }
};

/// One setting of such a table.
struct TableEntry {
    std::string_view key;
    std::string name;
    std::string_view field;
    std::string_view written;

    Result<int> number(int least, int most) const;
    /// In lower case, from a list with commas.
    std::vector<std::string> words() const;

    template <class Number>
    Status read(Number& into, int least, int most) const {
        const Result<int> value = number(least, most);
        if (!value) return value.error();
        into = static_cast<Number>(*value);
        return {};
    }
};

/// The key is the table's, and in lower case.
Result<TableEntry> table_entry(const SettingTable& table, std::string_view key, std::string_view written);

std::string with_commas(const std::vector<std::string>& words);

}  // namespace realmgen::war
