#include "formats/toml/story_toml.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <climits>
#include <cmath>
#include <set>

#include "base/errors.hpp"
#include "formats/toml/parse_toml.hpp"
#include "formats/toml/story_keys.hpp"
#include "unicode/typed_values.hpp"
#include "unicode/unicode.hpp"
#include "world/limits.hpp"

namespace realmgen {
namespace {

std::optional<int> whole_number(const toml::node& node) {
    // toml++ casts a float to an integer before it looks at its range.
    if (node.is_floating_point() && !(std::abs(node.as_floating_point()->get()) <= INT_MAX)) return std::nullopt;
    if (node.is_number()) return node.value<int>();
    const std::string_view text = trim(node.value_or(std::string_view{}));
    int number = 0;
    const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (problem != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return number;
}

/// In lower case, and empty if the node is not text.
std::string word_in(const toml::node& node) { return lower_case(trim(node.value_or(std::string_view{}))); }

std::string origin_of(const std::string& path, const toml::node& node) {
    return concat(path, ":", node.source().begin.line);
}

/// Keeps the first mistake, so that each read() can go on as if there were none.
class StoryReader {
public:
    StoryReader(const std::string& path, const Host& host, RecipeFile& file) : path_(path), host_(host), file_(file) {}

    const Status& status() const { return status_; }

    template <class Rule>
    void read_section(std::string_view key, const toml::node& node, std::vector<Rule>& rules) {
        const auto add = [&](const toml::node& item) {
            if (constexpr int most = most_items(ListOf<Rule>{}); count_of(rules) == most)
                return fail(item, concat("there can be at most ", most, " of [[", key, "]]; list fewer"));
            read_table(concat("[[", key, "]]"), item, rules.emplace_back());
            file_.rule_origins.push_back(origin_of(path_, item));
        };
        for_each_item(node, add);
    }

    void read_section(std::string_view key, const toml::node& node, WordLists& words) {
        read_table(concat("[", key, "]"), node, words);
    }

    void read_section(std::string_view key, const toml::node& node, std::optional<Heightmap>& heightmap) {
        Heightmap& named = heightmap.emplace();
        if (node.is_string()) {
            read(node, named.file);
        } else {
            read_table(concat("[", key, "]"), node, named);
        }
        if (named.file.empty()) fail(node, "name the heightmap's image, as in file = \"land.png\"");
        const Result<std::string> file = file_beside(path_, named.file, host_);
        if (!file) return fail(node, file.error().message);
        named.file = *file;
        file_.heightmap_origin = origin_of(path_, node);
    }

    void read_section(std::string_view key, const toml::node& node, std::string& text) {
        key_ = key;
        read(node, text);
    }

    void fail(const toml::node& node, std::string_view cause) {
        if (status_) status_ = bad_input(origin_of(path_, node), ": ", cause);
    }

private:
    /// A lone value counts as a list of one.
    void for_each_item(const toml::node& node, auto&& visit) const {
        if (const toml::array* items = node.as_array()) {
            for (auto item = items->begin(); item != items->end() && status_; ++item) visit(*item);
        } else {
            visit(node);
        }
    }

    void expect(const toml::node& node, std::string_view form) { fail(node, concat("give ", key_, " as ", form)); }

    void read_table(const std::string& header, const toml::node& node, auto& rule) {
        const toml::table* table = node.as_table();
        if (table == nullptr) {
            fail(node, concat("write ", header, " on a line of its own, with key = value lines below it"));
            return;
        }
        in_edit_ = MaybeConst<std::remove_reference_t<decltype(rule)>, Edit>;
        std::set<std::string> seen;
        for (const auto& entry : *table) {
            if (!status_) return;
            key_ = lower_case(entry.first.str());
            if (!seen.insert(key_).second) fail(entry.second, concat(key_, " is set twice; remove one"));
            std::vector<std::string_view> keys;
            for_each_key(rule, [&](std::string_view key, auto& field) {
                keys.push_back(key);
                if (key == key_) read_field(entry.second, field);
            });
            if (std::find(keys.begin(), keys.end(), key_) == keys.end()) refuse_key(header, entry.second, keys);
        }
        for_each_key(rule, [&](const FieldInfo& key, const auto& /*field*/) {
            // validate() tells of what a story's older rules lack.
            if (key.added && key.required && !seen.contains(std::string(key.name)))
                fail(node, concat(header, " needs the key ", key.name));
        });
    }

    void refuse_key(std::string_view header, const toml::node& node, std::span<const std::string_view> keys) {
        const bool is_top_level = (node.is_table() && !node.as_table()->is_inline()) || key_ == "heightmap" ||
                                  key_ == "edited_hash" || Recipe{}.get(key_);
        fail(node, concat(header, " has no key ", key_,
                          is_top_level ? "; if it is for the whole recipe, move it above the first table"
                                       : concat("; did you mean ", nearest_word(key_, keys), "? It takes ",
                                                list_alternatives(keys))));
    }

    void read_field(const toml::node& node, auto& field) { read(node, field); }

    /// A settlement may name its nation, and a site's spacing may be left to the generator.
    void read_field(const toml::node& node, std::optional<int>& field) {
        if (in_edit_) {
            if (node.is_string() && !whole_number(node) && key_ != "cost") return refuse_name(node, "its id");
            read(node, field);
        } else if (key_ == "nation" && node.is_string() && !whole_number(node)) {
            field = nation_named(node);
        } else if (word_in(node) != "auto") {
            read(node, field);
        }
    }

    /// Names are looked up in a world, and a recipe is read before there is one.
    void refuse_name(const toml::node& node, std::string_view form) {
        expect(node, concat(form, ". To use names, run: realmgen edit WORLD --edits FILE.jsonl -o RECIPE.toml"));
    }

    NationId nation_named(const toml::node& node) {
        const std::string_view name = node.value_or(std::string_view{});
        const std::vector<NationRule>& nations = file_.story.nations;
        while (nation_keys_.size() < nations.size())
            nation_keys_.push_back(name_key(nations[nation_keys_.size()].name));
        const std::string wanted = name_key(name);
        std::vector<std::string_view> names;
        // Edition 1 lets two nations have names with one key, and its recipes tell those apart by their spelling.
        std::optional<NationId> found;
        for (NationId id = 0; id < count_of(nations); ++id) {
            if (nations[id].name.empty()) continue;
            names.push_back(nations[id].name);
            if (nation_keys_[id] != wanted) continue;
            if (lower_case(trim(nations[id].name)) == word_in(node)) return id;
            found = found.value_or(id);
        }
        if (found) return *found;
        fail(node, concat("no [[nation]] is named \"", name, "\"; ",
                          names.empty() ? "give a number, from 0"
                                        : concat("did you mean \"", nearest_word(name, names), "\"?")));
        return 0;
    }

    void read(const toml::node& node, std::string& text) {
        if (!node.is_string()) expect(node, "text in quotes");
        text = node.value_or(std::string_view{});
    }

    void read(const toml::node& node, std::vector<Property>& properties) {
        const toml::table* table = node.as_table();
        if (table == nullptr) return expect(node, R"(a table, such as {quest = "Find the crown", level = 3})");
        for (const auto& [key, value] : *table) {
            std::string& text = properties.emplace_back(Property{.key = std::string(key.str())}).value;
            if (value.is_string()) {
                text = value.value_or(std::string_view{});
            } else if (value.is_boolean()) {
                text = value.value_or(false) ? "true" : "false";
            } else if (value.is_integer()) {
                text = std::to_string(value.as_integer()->get());
            } else if (value.is_floating_point()) {
                text = fmt::format("{}", value.as_floating_point()->get());
            } else {
                fail(value, concat("give the property ", key.str(), " as text, a number, true or false"));
            }
        }
    }

    void read(const toml::node& node, int& number) {
        const std::optional<int> value = whole_number(node);
        if (!value) expect(node, "a whole number");
        number = value.value_or(0);
    }

    void read(const toml::node& node, bool& flag) {
        const std::string word = word_in(node);
        if (!node.is_boolean() && word != "true" && word != "false") expect(node, "true or false");
        flag = node.value_or(word == "true");
    }

    void read(const toml::node& node, Point& at) {
        if (in_edit_ && node.is_string()) return refuse_name(node, "a tile's x and y, such as [40, 25]");
        const toml::array* pair = node.as_array();
        const bool is_pair = pair != nullptr && pair->size() == 2;
        const std::optional<int> x = is_pair ? whole_number(pair->front()) : std::nullopt;
        const std::optional<int> y = is_pair ? whole_number(pair->back()) : std::nullopt;
        if (!x || !y) expect(node, "a tile's x and y, such as [40, 25]");
        at = {x.value_or(0), y.value_or(0)};
    }

    void read(const toml::node& node, Color& color) {
        const std::optional<Color> parsed = parse_color(word_in(node));
        if (!parsed) expect(node, "six hex digits in quotes, such as \"#aa3322\"");
        color = parsed.value_or(color);
    }

    template <class Enum>
    requires std::is_enum_v<Enum>
    void read(const toml::node& node, Enum& value) {
        const auto names = value_names(value);
        const auto found = std::find(names.begin(), names.end(), word_in(node));
        if (found != names.end()) {
            value = static_cast<Enum>(found - names.begin());
            return;
        }
        // A capital belongs to its [[nation]], and only an edit makes a ruin, so neither is offered.
        constexpr bool is_kind = std::is_same_v<Enum, SettlementKind>;
        const std::span offered = std::span(names).subspan(is_kind ? 1 : 0, is_kind ? 2 : names.size());
        expect(node,
               concat(list_alternatives(offered), "; did you mean \"", nearest_word(word_in(node), offered), "\"?"));
    }

    template <class T>
    void read(const toml::node& node, std::optional<T>& value) {
        read(node, value.emplace());
    }

    template <class T>
    void read(const toml::node& node, std::vector<T>& list) {
        for_each_item(node, [&](const toml::node& item) { read(item, list.emplace_back()); });
    }

    const std::string& path_;
    const Host& host_;
    RecipeFile& file_;
    std::string key_;  ///< Of the value being read.
    bool in_edit_ = false;
    std::vector<std::string> nation_keys_;
    Status status_;
};

}  // namespace

Status take_story(toml::table& root, const std::string& path, const Host& host, RecipeFile& file) {
    StoryReader reader(path, host, file);
    std::vector<std::string_view> sections;
    for_each_field(file.story, [&](std::string_view section, auto& field) {
        sections.push_back(section);
        const toml::node* first = nullptr;
        for (const auto& [key, node] : root) {
            if (lower_case(key.str()) != section) continue;
            if (first != nullptr) reader.fail(node, concat("spell ", section, " in the same letter case throughout"));
            first = &node;
            reader.read_section(section, node, field);
        }
    });
    for (auto entry = root.begin(); entry != root.end();) {
        const std::string key = lower_case(entry->first.str());
        const std::string_view nearest = nearest_word(key, sections);
        if (key != nearest && entry->second.is_array_of_tables()) {
            reader.fail(entry->second, concat("there is no [[", key, "]]; did you mean [[", nearest, "]]?"));
        }
        entry = key == nearest ? root.erase(entry) : std::next(entry);
    }
    return reader.status();
}

}  // namespace realmgen
