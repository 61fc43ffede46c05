// Any described record from JSON: a world's tables, a recipe, an order or an edit.
#pragma once

#include <climits>
#include <functional>
#include <nlohmann/json.hpp>
#include <string>

#include "base/errors.hpp"
#include "campaign/generated/fields.hpp"
#include "world/limits.hpp"

namespace realmgen {

/// Where a value is in the text. It is spelled out only for an error.
struct JsonPath {
    const JsonPath* parent = nullptr;
    std::string_view name{};  ///< Empty for an item of an array.
    int index = 0;

    std::string text() const;
};

/// Short enough for a message.
std::string shown(const nlohmann::json& value);

/// It keeps the first mistake, and gives harmless values after it.
class JsonFieldReader {
public:
    using Json = nlohmann::json;

    enum class Author : std::uint8_t {
        /// Every member of the first release must be there. One that is unknown is noted, and passed over.
        program,
        /// Members may be left out or null. One that is unknown is refused, since it is likely to be a slip.
        person,
    };

    explicit JsonFieldReader(Author author) : author_(author) {}

    /// If it is set, an id may be given as a name, which goes to this.
    std::function<void(const FieldInfo& field, std::string name)> on_name;
    /// If it is set, a tile may be given as a name, which goes to this, or as an object with x and y.
    std::function<void(const JsonPath& path, std::string name)> on_tile_name;
    /// If it is set, every text goes through this, which gives nothing for one that is not a line of plain text.
    std::function<std::optional<std::string>(std::string_view text)> tidy;

    const Status& status() const { return status_; }
    /// Whether the mistake is that the outermost object lacks this member.
    bool lacks(std::string_view name) const { return name == lacking_; }
    /// The first member that was passed over, or nothing.
    const std::string& unknown() const { return unknown_; }

    void refuse(const JsonPath& path, std::string_view cause);
    /// Null if the member is not there. One that is `required` is then refused.
    const Json* find(const Json& object, const JsonPath& path, bool required);
    void check_members(const Json& object, const JsonPath* path, std::span<const std::string_view> known);
    std::int64_t whole(const Json& json, const JsonPath& path, std::int64_t least, std::int64_t most);

    /// `known` has the members of the object that are not the record's.
    template <class T>
    void read_record(const Json& json, const JsonPath* path, T& record, std::vector<std::string_view> known = {}) {
        for_each_field(record, [&]<class Value>(const FieldInfo& field, Value& /*value*/) {
            constexpr bool is_place = std::is_same_v<Value, Point> || std::is_same_v<Value, std::optional<Point>>;
            if (is_place && (field.spread || author_ == Author::person)) known.insert(known.end(), {"x", "y"});
            if (!field.spread) known.push_back(field.name);
        });
        check_members(json, path, known);
        for_each_field(record, [&](const FieldInfo& field, auto& value) { this->member(json, path, field, value); });
    }

    template <class T>
    void member(const Json& object, const JsonPath* parent, const FieldInfo& field, T& value) {
        const bool required = field.required || (author_ == Author::program && !field.added && !field.omissible);
        if constexpr (std::is_same_v<T, Point> || std::is_same_v<T, std::optional<Point>>) {
            if (const std::optional<Point> at = read_place(object, parent, field, required)) value = *at;
        } else if (const JsonPath path{parent, field.name}; const Json* json = find(object, path, required)) {
            read(*json, path, value, field);
        }
    }

    template <class T>
    void append(const Json& json, const JsonPath& path, std::vector<T>& list, const FieldInfo& field) {
        constexpr int most = most_items(ListOf<T>{});
        if (count_of(list) == most) refuse(path, concat("has more than ", most, " items"));
        if (!status_) return;
        const JsonPath item{&path, "", count_of(list)};
        if (field.numbered) check_id(json, item);
        read(json, item, list.emplace_back(), field);
    }

    template <class T>
    void read(const Json& json, const JsonPath& path, T& value, const FieldInfo& field = {}) {
        if constexpr (is_optional<T>) {
            if (!json.is_null()) read(json, path, value.emplace(), field);
        } else if constexpr (is_list<T>) {
            if (!json.is_array()) return refuse(path, "must be an array");
            for (const Json& item : json) append(item, path, value, field);
        } else if constexpr (std::is_enum_v<T>) {
            value = static_cast<T>(choice(json, path, value_names(value)));
        } else if constexpr (std::is_integral_v<T>) {
            read_number(json, path, value, field);
        } else {
            read_object(json, path, value, field);
        }
    }

    void read(const Json& json, const JsonPath& path, bool& flag, const FieldInfo& field = {});
    void read(const Json& json, const JsonPath& path, std::string& text, const FieldInfo& field = {});
    void read(const Json& json, const JsonPath& path, Color& color, const FieldInfo& field = {});
    void read(const Json& json, const JsonPath& path, Point& at, const FieldInfo& field = {});
    void read(const Json& json, const JsonPath& path, CarvedTile& tile, const FieldInfo& field = {});
    /// An object of key to value. Both are the game's own, and are not tidied.
    void read(const Json& json, const JsonPath& path, std::vector<Property>& properties, const FieldInfo& field = {});
    /// An object of name to count.
    void read(const Json& json, const JsonPath& path, std::vector<TroopCount>& roster, const FieldInfo& field = {});
    /// One that has fallen in a campaign has no capital.
    void read(const Json& json, const JsonPath& path, Nation& nation, const FieldInfo& field = {});

private:
    template <class T>
    void read_object(const Json& json, const JsonPath& path, T& record, const FieldInfo& field) {
        if (json.is_object())
            return field.numbered ? read_record(json, &path, record, {"id"}) : read_record(json, &path, record);
        std::string form;
        for_each_field(record, [&](const FieldInfo& each, auto& /*value*/) {
            form += concat(form.empty() ? "{\"" : ", \"", each.spread ? "x\": ..., \"y" : each.name, "\": ...");
        });
        refuse(path, concat("must be an object, as in ", form, "}"));
    }

    template <class T>
    void read_number(const Json& json, const JsonPath& path, T& number, const FieldInfo& field) {
        // A double holds every whole number up to this.
        constexpr std::int64_t most = std::min<std::uint64_t>(std::numeric_limits<T>::max(), 1ULL << 53);
        if (field.may_be_none && json.is_null()) {
            number = static_cast<T>(no_id);
        } else if (on_name && field.id_of != IdOf::nothing && !json.is_number()) {
            read_name(json, path, field);
        } else {
            const bool is_natural = std::is_unsigned_v<T> || (on_name && field.id_of != IdOf::nothing);
            number = static_cast<T>(whole(json, path, is_natural ? 0 : -most, most));
        }
    }

    void read_name(const Json& json, const JsonPath& path, const FieldInfo& field);
    std::optional<Point> read_place(const Json& object, const JsonPath* parent, const FieldInfo& field, bool required);
    /// By name or by number.
    int choice(const Json& json, const JsonPath& path, std::span<const std::string_view> names);
    /// Removing an item would otherwise silently change what every later id refers to.
    void check_id(const Json& json, const JsonPath& item);

    Author author_;
    Status status_;
    std::string lacking_;
    std::string unknown_;
};

}  // namespace realmgen
