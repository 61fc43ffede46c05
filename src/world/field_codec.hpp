// The bytes of any record that has a for_each_field. They are what is saved, and what is hashed.
#pragma once

#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "base/bytes.hpp"
#include "base/text.hpp"
#include "world/fields.hpp"
#include "world/limits.hpp"

namespace realmgen {

class FieldWriter {
public:
    explicit FieldWriter(Bytes& out) : out_(out) {}

    template <class T>
    void write(const T& value) {
        if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            put_signed(out_, static_cast<std::int64_t>(value));
        } else {
            for_each_field(value, [this](std::string_view /*name*/, const auto& field) { this->write(field); });
        }
    }

    void write(const std::string& text) {
        put_unsigned(out_, text.size());
        out_.insert(out_.end(), text.begin(), text.end());
    }

    void write(Point at) {
        write(at.x);
        write(at.y);
    }

    void write(Color color) { out_.insert(out_.end(), {color.red, color.green, color.blue}); }

    template <class T>
    void write(const std::optional<T>& value) {
        write(value.has_value());
        if (value) write(*value);
    }

    template <class T>
    void write(const std::vector<T>& items) {
        put_unsigned(out_, items.size());
        for (const T& item : items) write(item);
    }

private:
    Bytes& out_;
};

/// Fails the ByteReader on a value that its type cannot hold, and on a list or text that is over its limit.
class FieldReader {
public:
    explicit FieldReader(ByteReader& in) : in_(in) {}

    /// After a failure, the end of a sentence about what was being read.
    const std::string& problem() const { return problem_; }

    template <class T>
    void read(T& value) {
        if constexpr (std::is_enum_v<T>) {
            const std::int64_t number = in_.take_signed();
            if (number < 0 || number >= count_of(value_names(value))) return in_.fail();
            value = static_cast<T>(number);
        } else if constexpr (std::is_integral_v<T>) {
            const std::int64_t number = in_.take_signed();
            value = static_cast<T>(number);
            if (static_cast<std::int64_t>(value) != number) in_.fail();
        } else {
            for_each_field(value, [this](std::string_view /*name*/, auto& field) { this->read(field); });
        }
    }

    void read(std::string& text) {
        const ByteView bytes = in_.take_bytes(take_length(max_text_bytes, "a text", "bytes"));
        text.assign(bytes.begin(), bytes.end());
    }

    void read(Point& at) {
        read(at.x);
        read(at.y);
    }

    void read(Color& color) {
        for (std::uint8_t* channel : {&color.red, &color.green, &color.blue}) *channel = in_.take_fixed<std::uint8_t>();
    }

    template <class T>
    void read(std::optional<T>& value) {
        bool present = false;
        read(present);
        value.reset();
        if (present) read(value.emplace());
    }

    /// It grows item by item, so a false count runs out of bytes long before it runs out of memory.
    template <class T>
    void read(std::vector<T>& items) {
        items.clear();
        std::uint64_t left = take_length(most_items(ListOf<T>{}), "a list", "items");
        for (; left > 0 && !in_.failed(); --left) read(items.emplace_back());
    }

private:
    std::uint64_t take_length(std::uint64_t most, std::string_view what, std::string_view unit) {
        const std::uint64_t length = in_.take_unsigned();
        if (length <= most) return length;
        problem_ = concat("has ", what, " of ", length, " ", unit, ", where the limit is ", most);
        in_.fail();
        return 0;
    }

    ByteReader& in_;
    std::string problem_ = "cannot be read";
};

}  // namespace realmgen
