// Any described record as JSON.
#pragma once

#include <string>

#include "campaign/generated/fields.hpp"
#include "formats/json/json_writer.hpp"

namespace realmgen {

/// Tables have an item a line, or all on one.
class JsonFieldWriter {
public:
    explicit JsonFieldWriter(JsonWriter& json, Layout tables = Layout::one_line) : json_(json), tables_(tables) {}

    /// The record's fields, as members of the open object.
    template <class T>
    void members(const T& record) {
        for_each_member(Of<T>{}, [&](const FieldInfo& field, auto pointer) {
            if (!field.sparse || !has_default(record, pointer)) this->member(field, record.*pointer);
        });
    }

    template <class T>
    void member(const FieldInfo& field, const T& value) {
        if constexpr (std::is_same_v<T, Point>) {
            if (field.spread) return json_.place(value);
        } else if constexpr (std::is_same_v<T, std::optional<Point>>) {
            if (field.spread) return value ? json_.place(*value) : void();
        }
        json_.key(field.name);
        write(value, field);
    }

    template <class T>
    void write(const T& value, const FieldInfo& field = {}) {
        if constexpr (is_optional<T>) {
            value ? write(*value, field) : json_.literal("null");
        } else if constexpr (is_list<T>) {
            write_list(value, field);
        } else if constexpr (Record<T>) {
            json_.object(Layout::one_line, [&] { members(value); });
        } else if constexpr (std::is_enum_v<T>) {
            json_.value(name_of(value));
        } else if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool>) {
            json_.literal(field.may_be_none && static_cast<std::int64_t>(value) == no_id ? "null"
                                                                                         : std::to_string(value));
        } else {
            json_.value(value);
        }
    }

    void write(Color color, const FieldInfo& /*field*/ = {}) { json_.value(color_text(color)); }

    void write(const CarvedTile& tile, const FieldInfo& /*field*/ = {}) {
        write(std::vector<int>{tile.at.x, tile.at.y, static_cast<int>(tile.former)});
    }

    void write(const std::vector<ScoreTerm>& terms, const FieldInfo& /*field*/ = {}) {
        json_.object(Layout::one_line, [&] {
            for (const ScoreTerm& term : terms) json_.key(term.name).value(term.score);
        });
    }

    void write(const std::vector<TroopCount>& roster, const FieldInfo& /*field*/ = {}) {
        json_.object(Layout::one_line, [&] {
            for (const TroopCount& men : roster) json_.key(men.name).value(men.count);
        });
    }

    void write(const std::vector<Property>& properties, const FieldInfo& /*field*/ = {}) {
        json_.object(Layout::one_line, [&] {
            for (const auto& [key, value] : by_key(properties)) json_.key(key).value(value);
        });
    }

private:
    template <class T>
    void write_list(const std::vector<T>& list, const FieldInfo& field) {
        json_.array(Record<T> ? tables_ : Layout::one_line, [&] {
            for (int id = 0; id < count_of(list); ++id)
                field.numbered ? write_numbered(list[id], id) : write(list[id], field);
        });
    }

    template <class T>
    void write_numbered(const T& record, int id) {
        json_.object(Layout::one_line, [&] {
            json_.key("id").value(id);
            if constexpr (Record<T>) members(record);
        });
    }

    JsonWriter& json_;
    Layout tables_;
};

}  // namespace realmgen
