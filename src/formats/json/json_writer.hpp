// JSON written as it is made, so that a large world needs no second copy in memory.
#pragma once

#include <charconv>
#include <concepts>
#include <cstdint>
#include <iosfwd>
#include <span>
#include <string>
#include <string_view>

#include "formats/text/literals.hpp"
#include "realmgen/point.hpp"

namespace realmgen {

enum class Layout : std::uint8_t { one_line, item_a_line };

/// The text reaches the stream whenever the outermost object or array ends, and before that in pieces.
class JsonWriter {
public:
    explicit JsonWriter(std::ostream& out) : out_(out) {}

    /// `write_items` writes what goes inside.
    void object(Layout layout, auto&& write_items) { nest("{}", layout, write_items); }
    void array(Layout layout, auto&& write_items) { nest("[]", layout, write_items); }

    /// Names the next value.
    JsonWriter& key(std::string_view name);

    void value(std::string_view text) { literal(quote(text)); }
    void value(std::same_as<bool> auto flag) { literal(flag ? "true" : "false"); }
    void value(int number) { literal(std::to_string(number)); }
    /// With three decimals.
    void value(double number);
    /// As [x,y].
    void value(Point at);
    /// As the members x and y of the open object.
    void place(Point at);
    /// Text that is JSON already.
    void literal(std::string_view json);

    /// Writes number_of(item) for each of `items` into the open array, together on one line. There must be some.
    template <class T>
    void numbers(std::span<const T> items, auto number_of) {
        constexpr std::size_t longest = sizeof("-2147483648");
        start_item();
        const std::size_t start = text_.size();
        text_.resize(start + items.size() * longest);
        char* next = &text_[start];
        for (const T item : items) {
            next = std::to_chars(next, next + longest, int{number_of(item)}).ptr;
            *next++ = ',';
        }
        text_.resize(next - 1 - text_.data());
    }

private:
    struct Level {
        Layout layout = Layout::one_line;
        int depth = 0;
        bool has_items = false;
    };

    void nest(std::string_view brackets, Layout layout, auto& write_items) {
        literal(brackets.substr(0, 1));
        const Level outer = level_;
        level_ = {layout, outer.depth + 1};
        write_items();
        close(brackets[1], outer);
    }

    void close(char bracket, Level outer);
    void start_item();
    void new_line(int depth);
    void flush();

    std::ostream& out_;
    std::string text_;
    Level level_;
    bool after_key_ = false;
};

}  // namespace realmgen
