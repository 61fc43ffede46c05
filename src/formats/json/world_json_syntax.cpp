#include "formats/json/world_json_syntax.hpp"

#include <algorithm>
#include <cmath>

#include "base/errors.hpp"
#include "formats/json/json_tree.hpp"
#include "world/limits.hpp"

namespace realmgen {
namespace {

constexpr JsonTreeRules world_rules{.deepest = 100,
                                    .before_cause = "not valid JSON: ",
                                    .where_counted = " in one item of a table, or outside tables and layers"};
constexpr double largest_exact = 1e15;

/// Layers go to plain arrays, and not the tree.
class WorldTreeBuilder final : public JsonTreeBuilder {
public:
    WorldTreeBuilder(JsonText& source, const ItemSink& sink)
        : JsonTreeBuilder(world_rules), source_(source), text_(source.in_hand), sink_(sink) {}

    Result<ParsedWorld> run() {
        Result<Json> tree = build(source_);
        if (!tree) return tree.error();
        return ParsedWorld{std::make_shared<Json>(*std::move(tree)), std::move(layers_)};
    }

    bool met_bad_syntax() const { return met_bad_syntax_; }

    bool number_unsigned(std::uint64_t number) override {
        return layer_ != nullptr && number <= UINT16_MAX ? add_tile(number) : JsonTreeBuilder::number_unsigned(number);
    }
    bool number_integer(std::int64_t number) override {
        if (number >= 0) return number_unsigned(number);
        const bool is_no_region = layer_ != nullptr && number == -1 && last_key() == "region";
        return is_no_region ? add_tile(no_region) : JsonTreeBuilder::number_integer(number);
    }
    bool number_float(double number, const std::string& text) override {
        const bool whole = std::abs(number) < largest_exact && number == std::trunc(number);
        return whole ? number_integer(static_cast<std::int64_t>(number)) : JsonTreeBuilder::number_float(number, text);
    }

    bool key(std::string& name) override {
        if (layer_ != nullptr) return true;
        if (name.size() > max_text_bytes) return refuse("a member's name is longer than ", max_text_bytes, " bytes");
        if (open().size() == 1) member_ = name;
        return JsonTreeBuilder::key(name);
    }

    bool start_array(std::size_t size) override {
        const bool is_layer = member_ == "layers" && open().size() == 2 && open().back()->is_object();
        if (!JsonTreeBuilder::start_array(size)) return false;
        if (!is_layer) return true;
        layer_ = &layers_[last_key()];
        take_plain_tiles();
        return true;
    }

protected:
    bool place(Json value) override {
        if (layer_ != nullptr) {
            if (!layer_->first_bad) layer_->first_bad = layer_->count;
            return add_tile(0);
        }
        if (is_in_table()) values_before_item_ = value_count();
        return JsonTreeBuilder::place(std::move(value));
    }

    void finish_value() override {
        if (open().size() <= 2) layer_ = nullptr;
        if (!is_in_table()) return;
        sink_(member_, open().back()->back());
        drop_items(values_before_item_);
    }

    std::string locate_bad_syntax(std::size_t position) override {
        met_bad_syntax_ = true;
        const std::string_view before = text_.substr(0, std::max<std::size_t>(position + source_.bypassed, 1) - 1);
        return concat("line ", std::count(before.begin(), before.end(), '\n') + 1, ", column ",
                      before.size() - before.rfind('\n'), ": ");
    }

private:
    /// Many times faster than the parser, which is left with whatever is unusual.
    void take_plain_tiles() {
        do {
            source_.bypass(read_plain_tiles(source_.in_hand, last_key() == "region", *layer_));
        } while (source_.read_more());
    }

    bool add_tile(std::uint64_t value) {
        layer_->add(static_cast<std::uint16_t>(value));
        return true;
    }

    bool is_in_table() const { return open().size() == 2 && open()[0]->is_object() && open()[1]->is_array(); }

    JsonText& source_;
    std::string_view text_;  ///< Empty for a stream.
    const ItemSink& sink_;
    std::map<std::string, ParsedLayer, std::less<>> layers_;
    std::string member_;  ///< Of the outermost object.
    ParsedLayer* layer_ = nullptr;
    std::size_t values_before_item_ = 0;
    bool met_bad_syntax_ = false;
};

}  // namespace

Result<ParsedWorld> parse_world_json(std::string_view text, const ItemSink& sink) {
    JsonText whole(text);
    return WorldTreeBuilder(whole, sink).run();
}

std::optional<Result<ParsedWorld>> try_parse_world_json(std::istream& in, const ItemSink& sink) {
    JsonText pieces(in);
    WorldTreeBuilder builder(pieces, sink);
    Result<ParsedWorld> world = builder.run();
    // The parser also stops at a zero byte.
    if (builder.met_bad_syntax() || (world && !pieces.ended()) || in.bad()) return std::nullopt;
    return world;
}

}  // namespace realmgen
