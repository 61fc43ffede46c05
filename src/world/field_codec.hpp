// The fixed layout of any record: its fields by place, as they are saved and hashed. added_fields.hpp has the rest.
#pragma once

#include <algorithm>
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
            for_each_field(value, [this](const FieldInfo& field, const auto& part) {
                if (!field.added) this->write(part);
            });
        }
    }

    void write(const std::string& text) { write(std::string_view(text)); }

    /// A campaign makes texts out of names, which can come out too long to load. Those are cut between two characters.
    void write(std::string_view text) {
        std::size_t length = std::min(text.size(), max_text_bytes);
        while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) --length;
        put_unsigned(out_, length);
        out_.insert(out_.end(), text.data(), text.data() + length);
    }

    void write(Point at) {
        write(at.x);
        write(at.y);
    }

    /// Paths are most of a world's tables, so their bytes are not appended one by one.
    void write(const std::vector<Point>& path) {
        put_unsigned(out_, path.size());
        const std::size_t start = out_.size();
        out_.resize(start + 2 * longest_signed_int * path.size());
        std::uint8_t* end = out_.data() + start;
        for (const Point at : path) end = store_signed(store_signed(end, at.x), at.y);
        out_.resize(end - out_.data());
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
    /// Gives a word as a view that outlives the reading.
    using FindWord = std::string_view (*)(std::string_view word);

    /// `find_word` is needed only for records that hold views.
    explicit FieldReader(ByteReader& in, FindWord find_word = nullptr) : in_(in), find_word_(find_word) {}

    ByteReader& bytes() { return in_; }

    void refuse(std::string problem) {
        if (!in_.failed()) problem_ = std::move(problem);
        in_.fail();
    }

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
            for_each_field(value, [this](const FieldInfo& field, auto& part) {
                if (!field.added) this->read(part);
            });
        }
    }

    void read(std::string& text) {
        const ByteView bytes = in_.take_bytes(take_length(max_text_bytes, "a text", "bytes"));
        text.assign(bytes.begin(), bytes.end());
    }

    void read(std::string_view& word) {
        std::string text;
        read(text);
        word = find_word_(text);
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

    std::uint64_t take_length(std::uint64_t most, std::string_view what, std::string_view unit) {
        const std::uint64_t length = in_.take_unsigned();
        if (length <= most) return length;
        refuse(concat("has ", what, " of ", length, " ", unit, ", where the limit is ", most));
        return 0;
    }

private:
    ByteReader& in_;
    FindWord find_word_;
    std::string problem_ = "cannot be read";
};

}  // namespace realmgen
