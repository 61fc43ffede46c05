// JSON as a tree, within limits.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "base/errors.hpp"
#include "formats/json/json_text.hpp"

namespace realmgen {

struct JsonTreeRules {
    std::size_t deepest = SIZE_MAX;
    /// The refusal of bad syntax has its cause between these.
    std::string_view before_cause{};
    std::string_view after_cause{};
    /// Ends the refusal of too many values.
    std::string_view where_counted{};
};

/// Takes the parser's events. The parser's own builder has no limits, silently keeps the last of a key that is given
/// twice, and with a callback takes quadratic time on a list of objects.
class JsonTreeBuilder : public nlohmann::json_sax<nlohmann::json> {
public:
    using Json = nlohmann::json;

    explicit JsonTreeBuilder(const JsonTreeRules& rules) : rules_(rules) {}

    Result<Json> build(JsonText& text);

    bool null() final { return add(nullptr); }
    bool boolean(bool flag) final { return add(flag); }
    bool string(std::string& text) final { return add(std::move(text)); }
    bool binary(Json::binary_t& /*bytes*/) final { return add(nullptr); }
    bool number_unsigned(std::uint64_t number) override { return add(number); }
    bool number_integer(std::int64_t number) override { return add(number); }
    bool number_float(double number, const std::string& /*text*/) override { return add(number); }
    bool key(std::string& name) override;
    bool start_object(std::size_t /*size*/) final { return start(Json::object()); }
    bool start_array(std::size_t /*size*/) override { return start(Json::array()); }
    bool end_object() final { return end_array(); }
    bool end_array() final;
    bool parse_error(std::size_t position, const std::string& token, const Json::exception& problem) final;

protected:
    /// Into the array or object that is open.
    virtual bool place(Json value);
    /// A value is complete, with all that it holds.
    virtual void finish_value() {}
    /// Begins the refusal of bad syntax, which was found after so many characters.
    virtual std::string locate_bad_syntax(std::size_t /*position*/) { return ""; }

    bool refuse(const auto&... parts) {
        error_ = bad_input(parts...);
        return false;
    }

    const std::vector<Json*>& open() const { return open_; }
    const std::string& last_key() const { return key_; }
    std::size_t value_count() const { return values_; }
    /// Drops what the innermost open array holds, before which there were so many values.
    void drop_items(std::size_t values_before);

private:
    bool add(Json value);
    bool start(Json container);

    JsonTreeRules rules_;
    Json tree_;
    std::vector<Json*> open_;
    Json* newest_ = nullptr;
    std::string key_;
    std::size_t values_ = 0;
    Error error_;
};

Result<nlohmann::json> parse_json_tree(std::string_view text, const JsonTreeRules& rules);

}  // namespace realmgen
