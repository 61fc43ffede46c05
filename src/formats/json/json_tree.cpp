#include "formats/json/json_tree.hpp"

#include <algorithm>
#include <iterator>

#include "formats/json/field_reader.hpp"

namespace realmgen {
namespace {

/// Each takes tens of bytes in a tree, however few it takes in the text.
constexpr std::size_t most_tree_values = 10'000'000;

/// Feeds the parser a character at a time. It keeps no place of its own, so others may take from the text in between.
struct TextIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;

    char operator*() const { return text->in_hand.front(); }
    TextIterator& operator++() {
        text->advance();
        return *this;
    }
    /// It is only ever compared with the end.
    bool operator==(const TextIterator& /*end*/) const { return !text->has_next(); }

    JsonText* text;
};

/// Without its code, its line number, and its echo of the input, which may be very long or broken UTF-8.
std::string_view cause_of(const std::exception& json_error) {
    constexpr std::size_t longest = 160;
    std::string_view cause = json_error.what();
    const std::size_t dash = cause.find(" - ");
    cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find("] ") + 2);
    return cause.substr(0, std::min(cause.find("; last read"), longest));
}

}  // namespace

Result<nlohmann::json> JsonTreeBuilder::build(JsonText& text) {
    if (!Json::sax_parse(TextIterator{&text}, TextIterator{&text}, this)) return error_;
    return std::move(tree_);
}

bool JsonTreeBuilder::key(std::string& name) {
    if (open_.back()->contains(name)) return refuse(shown(Json(name)), " is given twice; remove one");
    key_ = name;
    return true;
}

bool JsonTreeBuilder::end_array() {
    open_.pop_back();
    finish_value();
    return true;
}

bool JsonTreeBuilder::parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& problem) {
    return refuse(locate_bad_syntax(position), rules_.before_cause, cause_of(problem), rules_.after_cause);
}

bool JsonTreeBuilder::place(Json value) {
    if (++values_ > most_tree_values)
        return refuse("there are more than ", most_tree_values, " values", rules_.where_counted);
    if (open_.empty()) {
        newest_ = &tree_;
    } else {
        newest_ = open_.back()->is_array() ? &open_.back()->emplace_back() : &(*open_.back())[key_];
    }
    *newest_ = std::move(value);
    return true;
}

void JsonTreeBuilder::drop_items(std::size_t values_before) {
    open_.back()->clear();
    values_ = values_before;
}

bool JsonTreeBuilder::add(Json value) {
    if (!place(std::move(value))) return false;
    finish_value();
    return true;
}

bool JsonTreeBuilder::start(Json container) {
    if (open_.size() == rules_.deepest)
        return refuse("arrays and objects are nested more than ", rules_.deepest, " deep");
    if (!place(std::move(container))) return false;
    open_.push_back(newest_);
    return true;
}

Result<nlohmann::json> parse_json_tree(std::string_view text, const JsonTreeRules& rules) {
    JsonText whole(text);
    return JsonTreeBuilder(rules).build(whole);
}

}  // namespace realmgen
