// Fields and tables that came after a record's layout was fixed. They are stored by name, and only where they differ
// from their defaults. So an older save reads as the defaults, and a new field changes no hash until it is used.
#pragma once

#include <algorithm>

#include "base/lists.hpp"
#include "world/field_codec.hpp"

namespace realmgen {

template <class T>
inline constexpr bool holds_records = Record<T>;
template <class T>
inline constexpr bool holds_records<std::vector<T>> = holds_records<T>;
template <class T>
inline constexpr bool holds_records<std::optional<T>> = holds_records<T>;

template <class T>
bool has_additions(const T& value) {
    if constexpr (!holds_records<T>) {
        return false;
    } else if constexpr (is_optional<T>) {
        return value && has_additions(*value);
    } else if constexpr (is_list<T>) {
        return any_of(value, [](const auto& item) { return has_additions(item); });
    } else {
        bool found = false;
        for_each_member(Of<T>{}, [&](const FieldInfo& field, auto member) {
            found = found || (field.added ? !has_default(value, member) : has_additions(value.*member));
        });
        return found;
    }
}

/// docs/save-format.md gives the bytes.
class AddedFieldWriter {
public:
    explicit AddedFieldWriter(Bytes& out) : out_(out), plain_(out) {}

    /// What FieldWriter leaves out of the value.
    template <class T>
    void write_additions(const T& value) {
        if constexpr (holds_records<T> && is_optional<T>) {
            if (value) write_additions(*value);
        } else if constexpr (holds_records<T> && is_list<T>) {
            for (std::size_t at = 0; at < value.size(); ++at) {
                if (!has_additions(value[at])) continue;
                put_unsigned(out_, at + 1);
                write_additions(value[at]);
            }
            put_unsigned(out_, 0);
        } else if constexpr (Record<T>) {
            write_members(value, false);
        }
    }

private:
    template <class T>
    void write_members(const T& record, bool all) {
        for_each_member(Of<T>{}, [&](const FieldInfo& field, auto member) {
            const bool whole = all || field.added;
            if (whole ? has_default(record, member) : !has_additions(record.*member)) return;
            this->write_name(field.name);
            whole ? this->write_whole(record.*member) : this->write_additions(record.*member);
        });
        put_unsigned(out_, 0);
    }

    template <class T>
    void write_whole(const T& value) {
        if constexpr (!holds_records<T>) {
            plain_.write(value);
        } else if constexpr (is_optional<T>) {
            plain_.write(value.has_value());
            if (value) write_whole(*value);
        } else if constexpr (is_list<T>) {
            put_unsigned(out_, value.size());
            for (const auto& item : value) write_whole(item);
        } else {
            write_members(value, true);
        }
    }

    /// Each is spelled out once, and goes by its number after that.
    void write_name(std::string_view name) {
        const std::size_t index = std::find(names_.begin(), names_.end(), name) - names_.begin();
        put_unsigned(out_, index + 1);
        if (index == names_.size()) plain_.write(names_.emplace_back(name));
    }

    Bytes& out_;
    FieldWriter plain_;
    std::vector<std::string_view> names_;
};

class AddedFieldReader {
public:
    explicit AddedFieldReader(FieldReader& plain) : plain_(plain), in_(plain.bytes()) {}

    /// Into a value whose fixed layout has been read.
    template <class T>
    void read_additions(T& value) {
        if constexpr (!holds_records<T>) {
            in_.fail();
        } else if constexpr (is_optional<T>) {
            value ? read_additions(*value) : in_.fail();
        } else if constexpr (is_list<T>) {
            while (const std::uint64_t number = in_.take_unsigned())
                number <= value.size() ? read_additions(value[static_cast<std::size_t>(number - 1)]) : in_.fail();
        } else {
            read_members(value, false);
        }
    }

private:
    template <class T>
    void read_members(T& record, bool all) {
        for (std::string name = take_name(); !name.empty(); name = take_name()) {
            bool known = false;
            for_each_field(record, [&](const FieldInfo& field, auto& value) {
                if (field.name != name) return;
                known = true;
                all || field.added ? this->read_whole(value) : this->read_additions(value);
            });
            // To go on without it would lose it at the next save.
            if (!known) plain_.refuse(concat("has a field '", name, "', which needs a newer realmgen"));
        }
    }

    template <class T>
    void read_whole(T& value) {
        if constexpr (!holds_records<T>) {
            plain_.read(value);
        } else if constexpr (is_optional<T>) {
            bool present = false;
            plain_.read(present);
            value.reset();
            if (present) read_whole(value.emplace());
        } else if constexpr (is_list<T>) {
            // A record of defaults is one byte, so the file's length is no bound on the memory that a list takes.
            constexpr int most = std::min(most_items(ListOf<typename T::value_type>{}), most_added_records);
            value.clear();
            for (std::uint64_t left = plain_.take_length(most, "a list", "items"); left > 0 && !in_.failed(); --left)
                read_whole(value.emplace_back());
        } else {
            read_members(value, true);
        }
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

/// Appends nothing if the records have no additions.
void write_added_fields(Bytes& out, const auto&... records) {
    AddedFieldWriter writer(out);
    if ((has_additions(records) || ...)) (writer.write_additions(records), ...);
}

/// Reads what that wrote, which must be all that is left.
void read_added_fields(FieldReader& in, auto&... records) {
    AddedFieldReader reader(in);
    if (in.bytes().remaining() > 0) (reader.read_additions(records), ...);
}

}  // namespace realmgen
