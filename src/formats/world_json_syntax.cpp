#include "formats/world_json_syntax.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "base/errors.hpp"
#include "realmgen/world.hpp"
#include "recipe/settings.hpp"

namespace realmgen {
namespace {

using Json = nlohmann::json;

constexpr std::size_t deepest = 100;
constexpr std::size_t most_tree_values = 50'000'000;
constexpr std::size_t most_tiles = std::size_t{max_map_side} * max_map_side;
constexpr double largest_exact = 1e15;

/// The events of nlohmann's SAX parser. Layers are nearly all of a file, so they go to plain arrays and not the tree.
class Builder {
public:
    Builder(std::string_view text, ParsedWorld& world) : text_(text), world_(world) {}

    const Error& error() const { return error_; }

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
        if (open_.back()->contains(name)) return refuse("\"", name, "\" appears twice in one object; remove one");
        if (open_.size() == 1) in_layers_ = name == "layers";
        key_ = name;
        return true;
    }

    bool start_object(std::size_t /*size*/) { return open(Json::object()); }
    bool start_array(std::size_t /*size*/) {
        const bool is_layer = in_layers_ && open_.size() == 2 && open_.back()->is_object();
        if (!open(Json::array())) return false;
        if (is_layer) layer_ = &world_.layers[key_];
        return true;
    }
    bool end_object() { return end_array(); }
    bool end_array() {
        open_.pop_back();
        if (open_.size() <= 2) layer_ = nullptr;
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& problem) {
        constexpr std::size_t longest_cause = 160;
        const std::string_view before = text_.substr(0, std::max<std::size_t>(position, 1) - 1);
        // The parser's own words, without its error code and its echo of the input, which may be very long.
        std::string_view cause = problem.what();
        const std::size_t dash = cause.find(" - ");
        cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find("] ") + 2);
        return refuse("line ", std::count(before.begin(), before.end(), '\n') + 1, ", column ",
                      before.size() - before.rfind('\n'),
                      ": not valid JSON: ", cause.substr(0, std::min(cause.find("; last read"), longest_cause)));
    }

private:
    bool refuse(const auto&... parts) {
        error_ = bad_input(parts...);
        return false;
    }

    bool add_tile(std::uint64_t value) {
        if (++layer_->count <= most_tiles) layer_->values.push_back(static_cast<std::uint16_t>(value));
        return true;
    }

    bool add(Json value) {
        if (layer_ != nullptr) {
            if (!layer_->first_bad) layer_->first_bad = layer_->count;
            return add_tile(0);
        }
        if (++tree_values_ > most_tree_values) return refuse("more than ", most_tree_values, " values outside layers");
        if (open_.empty()) {
            newest_ = world_.tree.get();
        } else {
            newest_ = open_.back()->is_array() ? &open_.back()->emplace_back() : &(*open_.back())[key_];
        }
        *newest_ = std::move(value);
        return true;
    }

    bool open(Json container) {
        if (open_.size() == deepest) return refuse("arrays and objects are nested more than ", deepest, " deep");
        if (!add(std::move(container))) return false;
        open_.push_back(newest_);
        return true;
    }

    std::string_view text_;
    ParsedWorld& world_;
    std::vector<Json*> open_;
    Json* newest_ = nullptr;
    std::string key_;
    bool in_layers_ = false;
    ParsedLayer* layer_ = nullptr;
    std::size_t tree_values_ = 0;
    Error error_;
};

}  // namespace

Result<ParsedWorld> parse_world_json(std::string_view text) {
    ParsedWorld world{std::make_shared<Json>(), {}};
    Builder builder(text, world);
    if (!Json::sax_parse(text, &builder)) return builder.error();
    return world;
}

}  // namespace realmgen
