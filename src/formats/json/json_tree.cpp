#include "formats/json/json_tree.hpp"

#include <nlohmann/json.hpp>
#include <set>

#include "base/errors.hpp"
#include "formats/json/field_reader.hpp"
#include "formats/json/json_errors.hpp"

namespace realmgen {
namespace {

/// A pass of its own, before any tree is built. The parser's callback would take quadratic time on a list of objects.
class TreeScreen {
public:
    explicit TreeScreen(const JsonTreeRules& rules) : rules_(rules) {}

    bool null() { return count(); }
    bool boolean(bool /*flag*/) { return count(); }
    bool string(std::string& /*text*/) { return count(); }
    bool binary(nlohmann::json::binary_t& /*bytes*/) { return count(); }
    bool number_unsigned(std::uint64_t /*number*/) { return count(); }
    bool number_integer(std::int64_t /*number*/) { return count(); }
    bool number_float(double /*number*/, const std::string& /*text*/) { return count(); }

    bool start_array(std::size_t /*size*/) {
        if (++depth_ > rules_.deepest)
            return refuse("arrays and objects are nested more than ", rules_.deepest, " deep");
        return count();
    }
    bool end_array() {
        --depth_;
        return true;
    }
    bool start_object(std::size_t size) {
        keys_.emplace_back();
        return start_array(size);
    }
    bool end_object() {
        keys_.pop_back();
        return end_array();
    }
    bool key(std::string& name) {
        return keys_.back().insert(name).second || refuse(shown(nlohmann::json(name)), " is given twice; remove one");
    }
    bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const std::exception& problem) {
        return refuse(rules_.before_cause, cause_of(problem), rules_.after_cause);
    }

    Error error;

private:
    bool count() {
        return ++values_ <= most_tree_values || refuse("there are more than ", most_tree_values, " values");
    }

    bool refuse(const auto&... parts) {
        error = bad_input(parts...);
        return false;
    }

    const JsonTreeRules& rules_;
    std::vector<std::set<std::string>> keys_;  ///< Of each open object.
    std::size_t depth_ = 0;
    std::size_t values_ = 0;
};

}  // namespace

Result<nlohmann::json> parse_json_tree(std::string_view text, const JsonTreeRules& rules) {
    TreeScreen screen(rules);
    if (!nlohmann::json::sax_parse(text, &screen)) return screen.error;
    return nlohmann::json::parse(text);
}

}  // namespace realmgen
