// Any described record from JSON: a world's tables, a recipe, an order or an edit.
#pragma once

#include <functional>
#include <nlohmann/json.hpp>
#include <string>

#include "base/errors.hpp"
#include "campaign/generated/fields.hpp"
#include "world/any_value.hpp"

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
    void read_record(const Json& json, const JsonPath* path, AnySlot record,
                     std::initializer_list<std::string_view> known = {});
    void member(const Json& object, const JsonPath* parent, const FieldInfo& field, AnySlot value);
    void append(const Json& json, const JsonPath& path, AnySlot list, const FieldInfo& field);
    void read(const Json& json, const JsonPath& path, AnySlot value, const FieldInfo& field = {});

private:
    void read_list(const Json& json, const JsonPath& path, AnySlot list, const FieldInfo& field);
    void read_object(const Json& json, const JsonPath& path, AnySlot record, const FieldInfo& field);
    void read_number(const Json& json, const JsonPath& path, AnySlot number, const FieldInfo& field);
    void read_flag(const Json& json, const JsonPath& path, bool& flag);
    void read_text(const Json& json, const JsonPath& path, std::string& text);
    void read_color(const Json& json, const JsonPath& path, Color& color);
    void read_point(const Json& json, const JsonPath& path, Point& at);
    void read_carved_tile(const Json& json, const JsonPath& path, CarvedTile& tile);
    /// An object of key to value. Both are the game's own, and are not tidied.
    void read_properties(const Json& json, const JsonPath& path, std::vector<Property>& properties);
    /// An object of name to count.
    void read_roster(const Json& json, const JsonPath& path, std::vector<TroopCount>& roster);
    /// One that has fallen in a campaign has no capital.
    void read_nation(const Json& json, const JsonPath& path, Nation& nation, const FieldInfo& field);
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
    std::vector<std::string_view> known_;  ///< Kept for its room.
};

}  // namespace realmgen
