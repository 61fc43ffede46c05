// The fixed layout of any record: its fields by place, as they are saved and hashed. added_fields.hpp has the rest.
#pragma once

#include <string>

#include "base/bytes.hpp"
#include "base/status.hpp"
#include "world/any_value.hpp"
#include "world/fields.hpp"

namespace realmgen {

class FieldWriter {
public:
    explicit FieldWriter(Bytes& out) : out_(out) {}

    void write(AnyValue value);

private:
    void write_text(std::string_view text);
    void write_path(const std::vector<Point>& path);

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

    /// The bytes may well be sound, so failure() will not call them damaged.
    void refuse_unknown_field(std::string_view name);
    /// Why the bytes could not all be read. They are a `part` of a `file`, such as "its SIZE chunk" of "the save".
    Error failure(std::string_view file, std::string_view part) const;

    void read(AnySlot value);
    /// Empties a list or an optional, and gives the number of items that follow. A list may have `most` of them.
    std::uint64_t begin_items(AnySlot list, int most);

private:
    void read_number(AnySlot value);
    std::string_view take_text();
    Point take_point();
    std::uint64_t take_length(std::uint64_t most, std::string_view what, std::string_view unit);

    ByteReader& in_;
    FindWord find_word_;
    std::string problem_ = "cannot be read";
    std::string unknown_field_;
};

/// What begin_items() reads.
void put_item_count(Bytes& out, AnyValue list);

}  // namespace realmgen
