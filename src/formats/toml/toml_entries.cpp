#include "formats/toml/toml_entries.hpp"

#include <fmt/format.h>

#include <map>

#include "base/errors.hpp"
#include "base/lists.hpp"

namespace realmgen {
namespace {

/// Every value under a table repeats the table's name.
constexpr std::size_t longest_key = 200;

struct Leaf {
    std::string key;
    const toml::node* node = nullptr;

    toml::source_index line() const { return node->source().begin.line; }
};

/// Every value with its dotted key, in the order of the file.
Result<std::vector<Leaf>> leaves_of(const toml::table& root, const std::string& path) {
    std::vector<Leaf> leaves;
    std::vector<std::pair<std::string, const toml::table*>> tables{{"", &root}};
    while (!tables.empty()) {
        const auto [prefix, table] = tables.back();
        tables.pop_back();
        for (const auto& [name, node] : *table) {
            const std::string key = concat(prefix, name.str());
            if (key.size() > longest_key)
                return bad_input(path, ":", node.source().begin.line, ": a key is longer than ", longest_key, " bytes");
            if (node.is_table()) {
                tables.emplace_back(key + ".", node.as_table());
            } else {
                leaves.push_back({key, &node});
            }
        }
    }
    sort_stably(leaves, [](const Leaf& a, const Leaf& b) { return a.line() < b.line(); });
    return leaves;
}

}  // namespace

std::optional<std::string> text_in(const toml::node& node) {
    if (const auto* text = node.as_string()) return text->get();
    if (const auto* number = node.as_integer()) return std::to_string(number->get());
    if (const auto* real = node.as_floating_point()) return fmt::format("{}", real->get());
    if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
    return std::nullopt;
}

Error wrong_kind_of_value(std::string_view origin, std::string_view key) {
    return bad_input(origin, ": give ", key, " as a whole number or as text in quotes");
}

Result<std::vector<WrittenEntry>> entries_of(const toml::table& root, const std::string& path,
                                             std::optional<std::string> (*text_of)(const toml::node& node),
                                             EntryScreen screen) {
    const Result<std::vector<Leaf>> leaves = leaves_of(root, path);
    if (!leaves) return leaves.error();
    std::vector<WrittenEntry> entries;
    std::map<std::string, toml::source_index> lines;
    for (const Leaf& leaf : *leaves) {
        const std::string origin = concat(path, ":", leaf.line());
        if (const Status allowed = screen ? screen(leaf.key, *leaf.node, origin) : Status{}; !allowed)
            return allowed.error();
        const std::optional<std::string> text = text_of(*leaf.node);
        if (!text) return wrong_kind_of_value(origin, leaf.key);
        // TOML itself sees no clash between "map.width" in quotes and width under [map].
        const auto [first, is_new] = lines.emplace(lower_case(leaf.key), leaf.line());
        if (!is_new) return bad_input(origin, ": ", leaf.key, " is also set on line ", first->second, "; remove one");
        entries.push_back({leaf.key, *text, origin});
    }
    return entries;
}

}  // namespace realmgen
