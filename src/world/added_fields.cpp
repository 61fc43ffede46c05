#include "world/added_fields.hpp"

#include <algorithm>

#include "base/lists.hpp"

namespace realmgen {
namespace {

bool has_additions(AnyValue value);

bool has_additions_in(AnyValue record, const StoredField& field) {
    return field.added ? !record.has_default(field) : field.type->holds_records() && has_additions(record[field]);
}

bool has_additions(AnyValue value) {
    if (!value.type().holds_records()) return false;
    if (value.kind() == StoredType::Kind::record)
        return any_of(value.fields(), [&](const StoredField& field) { return has_additions_in(value, field); });
    for (std::size_t at = 0, count = value.count(); at < count; ++at) {
        if (has_additions(value.item(at))) return true;
    }
    return false;
}

class AddedFieldWriter {
public:
    explicit AddedFieldWriter(Bytes& out) : out_(out), plain_(out) {}

    /// Of a value that holds records.
    void write_additions(AnyValue value) {
        if (value.kind() == StoredType::Kind::record) return write_members(value, false);
        const bool is_numbered = value.kind() == StoredType::Kind::list;
        for (std::size_t at = 0, count = value.count(); at < count; ++at) {
            if (is_numbered && !has_additions(value.item(at))) continue;
            if (is_numbered) put_unsigned(out_, at + 1);
            write_additions(value.item(at));
        }
        if (is_numbered) put_unsigned(out_, 0);
    }

private:
    void write_members(AnyValue record, bool all) {
        for (const StoredField& field : record.fields()) {
            if (all ? record.has_default(field) : !has_additions_in(record, field)) continue;
            write_name(field.name);
            all || field.added ? write_whole(record[field]) : write_additions(record[field]);
        }
        put_unsigned(out_, 0);
    }

    void write_whole(AnyValue value) {
        if (!value.type().holds_records()) return plain_.write(value);
        if (value.kind() == StoredType::Kind::record) return write_members(value, true);
        put_item_count(out_, value);
        for (std::size_t at = 0, count = value.count(); at < count; ++at) write_whole(value.item(at));
    }

    /// Each is spelled out once, and goes by its number after that.
    void write_name(std::string_view name) {
        const std::size_t index = find_if(names_, [&](std::string_view each) { return each == name; }) - names_.begin();
        put_unsigned(out_, index + 1);
        if (index < names_.size()) return;
        names_.push_back(name);
        plain_.write(name);
    }

    Bytes& out_;
    FieldWriter plain_;
    std::vector<std::string_view> names_;
};

class AddedFieldReader {
public:
    explicit AddedFieldReader(FieldReader& plain) : plain_(plain), in_(plain.bytes()) {}

    void read_additions(AnySlot value) {
        if (!value.type().holds_records()) return in_.fail();
        if (value.kind() == StoredType::Kind::record) return read_members(value, false);
        if (value.kind() == StoredType::Kind::optional) return read_item(value, 0);
        while (const std::uint64_t number = in_.take_unsigned()) read_item(value, number - 1);
    }

private:
    void read_item(AnySlot list, std::uint64_t index) {
        index < list.count() ? read_additions(list.item(static_cast<std::size_t>(index))) : in_.fail();
    }

    void read_members(AnySlot record, bool all) {
        for (std::string name = take_name(); !name.empty(); name = take_name()) {
            const StoredField* field = record.field_named(name);
            // To go on without it would lose it at the next save.
            if (field == nullptr) return plain_.refuse_unknown_field(name);
            all || field->added ? read_whole(record[*field]) : read_additions(record[*field]);
        }
    }

    void read_whole(AnySlot value) {
        if (!value.type().holds_records()) return plain_.read(value);
        if (value.kind() == StoredType::Kind::record) return read_members(value, true);
        // A record of defaults is one byte, so the file's length is no bound on the memory that a list takes.
        const int most = std::min(value.type().item->most_in_list, most_added_records);
        for (std::uint64_t left = plain_.begin_items(value, most); left > 0 && !in_.failed(); --left)
            read_whole(value.add());
    }

    /// Empty at the end of a record.
    std::string take_name() {
        const std::uint64_t number = in_.take_unsigned();
        if (number == 0) return "";
        if (number == names_.size() + 1) plain_.read(names_.emplace_back());
        if (number <= names_.size() && is_word(names_[static_cast<std::size_t>(number - 1)]))
            return names_[static_cast<std::size_t>(number - 1)];
        in_.fail();
        return "";
    }

    static bool is_word(std::string_view name) {
        return !name.empty() && name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == name.npos;
    }

    FieldReader& plain_;
    ByteReader& in_;
    std::vector<std::string> names_;
};

}  // namespace

void write_added_fields(Bytes& out, std::initializer_list<AnyValue> records) {
    if (!any_of(records, has_additions)) return;
    AddedFieldWriter writer(out);
    for (const AnyValue record : records) writer.write_additions(record);
}

void read_added_fields(FieldReader& in, std::initializer_list<AnySlot> records) {
    if (in.bytes().remaining() == 0) return;
    AddedFieldReader reader(in);
    for (const AnySlot record : records) reader.read_additions(record);
}

}  // namespace realmgen
