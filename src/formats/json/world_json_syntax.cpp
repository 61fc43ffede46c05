#include "formats/json/world_json_syntax.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <istream>
#include <iterator>
#include <nlohmann/json.hpp>

#include "base/errors.hpp"
#include "formats/json/json_errors.hpp"
#include "formats/json/json_tree.hpp"
#include "world/limits.hpp"

namespace realmgen {
namespace {

using Json = nlohmann::json;

constexpr std::size_t deepest = 100;
constexpr double largest_exact = 1e15;

constexpr bool is_json_space(char letter) {
    return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
}

/// Text that is all there, or that comes from a stream in pieces.
class Text {
public:
    explicit Text(std::string_view whole) : in_hand(whole) {}
    explicit Text(std::istream& in) : in_(&in), buffer_(piece_size, '\0') {}

    /// Adds the next piece to what is in hand. False if there is none, or no room for it.
    bool read_more() {
        if (in_ == nullptr) return false;
        const std::size_t kept = in_hand.size();
        if (kept > 0) std::memmove(buffer_.data(), in_hand.data(), kept);
        in_->read(buffer_.data() + kept, static_cast<std::streamsize>(piece_size - kept));
        in_hand = {buffer_.data(), kept + static_cast<std::size_t>(in_->gcount())};
        ended_ = in_hand.empty();
        return in_hand.size() > kept;
    }

    /// Whether more was asked for after the last character.
    bool ended() const { return ended_; }

    /// Drops characters without the parser's knowing.
    void bypass(std::size_t length) {
        in_hand.remove_prefix(length);
        bypassed += length;
    }

    /// The parser keeps the blanks that it reads, and echoes each line end as eight bytes in an error. So those after
    /// a line end or a tab are bypassed, which is safe since no string may hold either.
    bool has_next() {
        do {
            while (among_blanks_ && !in_hand.empty() && is_json_space(in_hand.front())) bypass(1);
        } while (in_hand.empty() && read_more());
        return !in_hand.empty();
    }

    void advance() {
        among_blanks_ = static_cast<unsigned char>(in_hand.front()) < ' ';
        in_hand.remove_prefix(1);
    }

    std::string_view in_hand;  ///< Not yet parsed.
    std::size_t bypassed = 0;

private:
    static constexpr std::size_t piece_size = 1 << 16;

    std::istream* in_ = nullptr;
    std::string buffer_;
    bool ended_ = false;
    bool among_blanks_ = false;
};

/// Feeds the parser a character at a time. It keeps no place of its own, so others may take from the text in between.
struct TextIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;

    char operator*() const { return text->in_hand.front(); }
    TextIterator& operator++() {
        text->advance();
        return *this;
    }
    /// It is only ever compared with the end.
    bool operator==(const TextIterator& /*end*/) const { return !text->has_next(); }

    Text* text;
};

/// Reads the items at the start of `text` that are plainly a tile and a comma, and returns their length. The last of
/// them is left, so that the parser goes on from an item, as it expects to after an opening bracket.
template <class Add>
std::size_t read_plain_tiles(std::string_view text, bool may_be_none, Add add) {
    constexpr std::ptrdiff_t longest = sizeof("65535,");
    const char* const end = text.data() + text.size();
    const char* taken = text.data();
    std::optional<std::uint16_t> held;
    for (const char* next = taken;;) {
        const char* const start = next;
        while (next < end && is_json_space(*next)) ++next;
        if (end - next < longest) break;
        unsigned value = *next++ - '0';
        if (value > 9) {
            if (!may_be_none || next[-1] != '-' || *next++ != '1') break;
            value = no_region;
        } else if (value != 0) {
            for (int digits = 1; digits < 5 && is_digit(*next); ++digits) value = value * 10 + (*next++ - '0');
        }
        if (*next++ != ',' || value > UINT16_MAX) break;
        if (held) add(*held);
        held = static_cast<std::uint16_t>(value);
        taken = start;
    }
    return taken - text.data();
}

/// The events of nlohmann's SAX parser. Layers are nearly all of a file, so they go to plain arrays and not the tree.
class Builder {
public:
    Builder(Text& source, const ItemSink& sink) : source_(source), text_(source.in_hand), sink_(sink) {}

    Result<ParsedWorld> run() {
        if (!Json::sax_parse(TextIterator{&source_}, TextIterator{&source_}, this)) return error_;
        return std::move(world_);
    }

    bool met_bad_syntax() const { return met_bad_syntax_; }

    bool null() { return add(nullptr); }
    bool boolean(bool flag) { return add(flag); }
    bool string(std::string& text) { return add(std::move(text)); }
    bool binary(Json::binary_t& /*bytes*/) { return add(nullptr); }
    bool number_unsigned(std::uint64_t number) {
        return layer_ != nullptr && number <= UINT16_MAX ? add_tile(number) : add(number);
    }
    bool number_integer(std::int64_t number) {
        if (number >= 0) return number_unsigned(number);
        return layer_ != nullptr && number == -1 && key_ == "region" ? add_tile(no_region) : add(number);
    }
    bool number_float(double number, const std::string& /*text*/) {
        const bool whole = std::abs(number) < largest_exact && number == std::trunc(number);
        return whole ? number_integer(static_cast<std::int64_t>(number)) : add(number);
    }

    bool key(std::string& name) {
        if (layer_ != nullptr) return true;
        if (name.size() > max_text_bytes) return refuse("a member's name is longer than ", max_text_bytes, " bytes");
        if (open_.back()->contains(name)) return refuse("\"", name, "\" appears twice in one object; remove one");
        if (open_.size() == 1) member_ = name;
        key_ = name;
        return true;
    }

    bool start_object(std::size_t /*size*/) { return open(Json::object()); }
    bool start_array(std::size_t /*size*/) {
        const bool is_layer = member_ == "layers" && open_.size() == 2 && open_.back()->is_object();
        if (!open(Json::array())) return false;
        if (!is_layer) return true;
        layer_ = &world_.layers[key_];
        take_plain_tiles();
        return true;
    }
    bool end_object() { return end_array(); }
    bool end_array() {
        open_.pop_back();
        if (open_.size() <= 2) layer_ = nullptr;
        hand_over_item();
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& problem) {
        met_bad_syntax_ = true;
        const std::string_view before = text_.substr(0, std::max<std::size_t>(position + source_.bypassed, 1) - 1);
        return refuse("line ", std::count(before.begin(), before.end(), '\n') + 1, ", column ",
                      before.size() - before.rfind('\n'), ": not valid JSON: ", cause_of(problem));
    }

private:
    bool refuse(const auto&... parts) {
        error_ = bad_input(parts...);
        return false;
    }

    /// Many times faster than the parser, which is left with whatever is unusual.
    void take_plain_tiles() {
        do {
            const std::size_t length =
                read_plain_tiles(source_.in_hand, key_ == "region", [this](std::uint16_t tile) { add_tile(tile); });
            source_.bypass(length);
        } while (source_.read_more());
    }

    bool add_tile(std::uint64_t value) {
        if (++layer_->count <= max_tiles) layer_->values.push_back(static_cast<std::uint16_t>(value));
        return true;
    }

    bool is_in_table() const { return open_.size() == 2 && open_[0]->is_object() && open_[1]->is_array(); }

    /// Call it when a value is complete.
    void hand_over_item() {
        if (!is_in_table()) return;
        sink_(member_, open_[1]->back());
        open_[1]->clear();
        tree_values_ = values_before_item_;
    }

    bool place(Json value) {
        if (layer_ != nullptr) {
            if (!layer_->first_bad) layer_->first_bad = layer_->count;
            return add_tile(0);
        }
        if (is_in_table()) values_before_item_ = tree_values_;
        if (++tree_values_ > most_tree_values)
            return refuse("more than ", most_tree_values,
                          " values in one item of a table, or outside tables and layers");
        if (open_.empty()) {
            newest_ = world_.tree.get();
        } else {
            newest_ = open_.back()->is_array() ? &open_.back()->emplace_back() : &(*open_.back())[key_];
        }
        *newest_ = std::move(value);
        return true;
    }

    bool add(Json value) {
        if (!place(std::move(value))) return false;
        hand_over_item();
        return true;
    }

    bool open(Json container) {
        if (open_.size() == deepest) return refuse("arrays and objects are nested more than ", deepest, " deep");
        if (!place(std::move(container))) return false;
        open_.push_back(newest_);
        return true;
    }

    Text& source_;
    std::string_view text_;  ///< Empty for a stream.
    const ItemSink& sink_;
    ParsedWorld world_{std::make_shared<Json>(), {}};
    std::vector<Json*> open_;
    Json* newest_ = nullptr;
    std::string member_;  ///< Of the outermost object.
    std::string key_;
    ParsedLayer* layer_ = nullptr;
    std::size_t tree_values_ = 0;
    std::size_t values_before_item_ = 0;
    bool met_bad_syntax_ = false;
    Error error_;
};

}  // namespace

Result<ParsedWorld> parse_world_json(std::string_view text, const ItemSink& sink) {
    Text whole(text);
    return Builder(whole, sink).run();
}

std::optional<Result<ParsedWorld>> try_parse_world_json(std::istream& in, const ItemSink& sink) {
    Text pieces(in);
    Builder builder(pieces, sink);
    Result<ParsedWorld> world = builder.run();
    // The parser also stops at a zero byte.
    if (builder.met_bad_syntax() || (world && !pieces.ended()) || in.bad()) return std::nullopt;
    return world;
}

}  // namespace realmgen
