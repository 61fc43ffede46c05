#include "world/field_codec.hpp"

#include <algorithm>

#include "base/errors.hpp"

namespace realmgen {

void put_item_count(Bytes& out, AnyValue list) {
    // An optional begins with a flag, and flags are signed.
    const std::size_t count = list.count();
    put_unsigned(out, list.kind() == StoredType::Kind::optional ? zigzag(static_cast<std::int64_t>(count)) : count);
}

void FieldWriter::write(AnyValue value) {
    using enum StoredType::Kind;
    switch (value.kind()) {
        case flag:
        case number:
        case choice: return put_signed(out_, value.number());
        case text:
        case word: return write_text(value.text());
        case point: put_signed(out_, value.as<Point>().x); return put_signed(out_, value.as<Point>().y);
        case color: {
            const Color& channels = value.as<Color>();
            return put_bytes(out_, std::array{channels.red, channels.green, channels.blue});
        }
        case record:
            for (const StoredField& field : value.fields()) {
                if (!field.added) write(value[field]);
            }
            return;
        case optional:
        case list: break;
    }
    put_item_count(out_, value);
    if (value.is_path()) return write_path(value.as<std::vector<Point>>());
    for (std::size_t at = 0, count = value.count(); at < count; ++at) write(value.item(at));
}

/// A campaign makes texts out of names, which can come out too long to load. Those are cut between two characters.
void FieldWriter::write_text(std::string_view text) {
    std::size_t length = std::min(text.size(), max_text_bytes);
    while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) --length;
    put_unsigned(out_, length);
    put_bytes(out_, bytes_of(std::span(text.data(), length)));
}

void FieldWriter::write_path(const std::vector<Point>& path) {
    const std::size_t start = out_.size();
    out_.resize(start + 2 * longest_signed_int * path.size());
    std::uint8_t* end = out_.data() + start;
    for (const Point at : path) end = store_signed(store_signed(end, at.x), at.y);
    out_.resize(end - out_.data());
}

void FieldReader::refuse_unknown_field(std::string_view name) {
    if (!in_.failed()) unknown_field_ = name;
    in_.fail();
}

Error FieldReader::failure(std::string_view file, std::string_view part) const {
    if (unknown_field_.empty()) return bad_input(file, " is damaged: ", part, " ", problem_);
    return bad_input(file, " has a field '", unknown_field_, "', which needs a newer realmgen");
}

void FieldReader::read(AnySlot value) {
    using enum StoredType::Kind;
    switch (value.kind()) {
        case flag:
        case number:
        case choice: return read_number(value);
        case text: value.as<std::string>() = take_text(); return;
        case word: value.as<std::string_view>() = find_word_(take_text()); return;
        case point: value.as<Point>() = take_point(); return;
        case color:
            value.as<Color>() = {in_.take_fixed<std::uint8_t>(), in_.take_fixed<std::uint8_t>(),
                                 in_.take_fixed<std::uint8_t>()};
            return;
        case record:
            for (const StoredField& field : value.fields()) {
                if (!field.added) read(value[field]);
            }
            return;
        case optional:
        case list: break;
    }
    // It grows item by item, so a false count runs out of bytes long before it runs out of memory.
    std::uint64_t left = begin_items(value, value.type().item->most_in_list);
    for (const bool is_path = value.is_path(); left > 0 && !in_.failed(); --left)
        is_path ? value.as<std::vector<Point>>().push_back(take_point()) : read(value.add());
}

std::uint64_t FieldReader::begin_items(AnySlot list, int most) {
    list.clear();
    if (list.kind() == StoredType::Kind::list) return take_length(most, "a list", "items");
    bool is_present = false;
    read_number(is_present);
    return is_present ? 1 : 0;
}

void FieldReader::read_number(AnySlot value) {
    const std::int64_t number = in_.take_signed();
    if (value.kind() == StoredType::Kind::choice && (number < 0 || number >= count_of(value.type().choices)))
        return in_.fail();
    value.set_number(number);
    if (value.number() != number) in_.fail();
}

std::string_view FieldReader::take_text() {
    const ByteView bytes = in_.take_bytes(take_length(max_text_bytes, "a text", "bytes"));
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

Point FieldReader::take_point() {
    const std::int64_t x = in_.take_signed();
    const std::int64_t y = in_.take_signed();
    const Point at{static_cast<int>(x), static_cast<int>(y)};
    if (at.x != x || at.y != y) in_.fail();
    return at;
}

std::uint64_t FieldReader::take_length(std::uint64_t most, std::string_view what, std::string_view unit) {
    const std::uint64_t length = in_.take_unsigned();
    if (length <= most) return length;
    if (!in_.failed()) problem_ = concat("has ", what, " of ", length, " ", unit, ", where the limit is ", most);
    in_.fail();
    return 0;
}

}  // namespace realmgen
