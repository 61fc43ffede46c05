#include "formats/json/json_writer.hpp"

#include <fmt/format.h>

#include <ostream>
#include <utility>

namespace realmgen {

std::string quote(std::string_view text) {
    std::string quoted = "\"";
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        // Terminals obey U+0080 to U+009F too, which are this byte and then their own number.
        const bool has_lead = letter == '\xC2' && at + 1 < text.size() && (text[at + 1] & 0xE0) == 0x80;
        const auto code = static_cast<std::uint8_t>(has_lead ? text[++at] : letter);
        if (has_lead || code < 0x20 || code == 0x7F) {
            quoted += fmt::format("\\u{:04x}", code);
            continue;
        }
        if (letter == '"' || letter == '\\') quoted += '\\';
        quoted += letter;
    }
    return quoted + '"';
}

std::string setting_literal(std::string_view value) {
    int number = 0;
    std::from_chars(value.data(), value.data() + value.size(), number);
    return std::to_string(number) == value ? std::string(value) : quote(value);
}

JsonWriter& JsonWriter::key(std::string_view name) {
    value(name);
    text_ += ": ";
    after_key_ = true;
    return *this;
}

void JsonWriter::value(double number) { literal(fmt::format("{:.3f}", number)); }

void JsonWriter::value(Point at) { literal(fmt::format("[{},{}]", at.x, at.y)); }

void JsonWriter::place(Point at) {
    key("x").value(at.x);
    key("y").value(at.y);
}

void JsonWriter::literal(std::string_view json) {
    start_item();
    text_ += json;
}

void JsonWriter::close(char bracket, Level outer) {
    if (level_.has_items && level_.layout == Layout::item_a_line) new_line(outer.depth);
    text_ += bracket;
    level_ = outer;
    if (outer.depth > 0) return;
    text_ += '\n';
    flush();
}

void JsonWriter::start_item() {
    constexpr std::size_t piece_size = 1 << 16;
    if (text_.size() >= piece_size) flush();
    if (std::exchange(after_key_, false)) return;
    const bool follows = std::exchange(level_.has_items, true);
    if (follows) text_ += ',';
    if (level_.layout == Layout::item_a_line) {
        new_line(level_.depth);
    } else if (follows) {
        text_ += ' ';
    }
}

void JsonWriter::new_line(int depth) {
    text_ += '\n';
    text_.append(2 * static_cast<std::size_t>(depth), ' ');
}

void JsonWriter::flush() {
    out_ << text_;
    text_.clear();
}

}  // namespace realmgen
