// Any described record as JSON.
#pragma once

#include "campaign/generated/fields.hpp"
#include "formats/json/json_writer.hpp"
#include "world/any_value.hpp"

namespace realmgen {

/// Tables have an item a line, or all on one.
class JsonFieldWriter {
public:
    explicit JsonFieldWriter(JsonWriter& json, Layout tables = Layout::one_line) : json_(json), tables_(tables) {}

    /// The record's fields, as members of the open object.
    void members(AnyValue record);
    /// One of them, unless it is sparse and has its default.
    void member_of(AnyValue record, const StoredField& field);
    void member(const FieldInfo& field, AnyValue value);
    void write(AnyValue value, const FieldInfo& field = {});

private:
    void write_number(AnyValue value, const FieldInfo& field);
    void write_list(AnyValue list, const FieldInfo& field);
    /// A record of a name and a value, as a member.
    void write_pair(AnyValue pair);

    JsonWriter& json_;
    Layout tables_;
};

}  // namespace realmgen
