#include "formats/json/json_writer.hpp"

#include <fmt/format.h>

#include <ostream>
#include <utility>

namespace realmgen {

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
