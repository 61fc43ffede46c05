#include "formats/orders_jsonl.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "base/errors.hpp"
#include "base/hash.hpp"
#include "campaign/orders/order_fields.hpp"
#include "campaign/state_fields.hpp"
#include "campaign/words.hpp"
#include "formats/json_errors.hpp"
#include "formats/text_input.hpp"
#include "unicode/unicode.hpp"
#include "world/field_codec.hpp"

namespace realmgen {
namespace {

using Json = nlohmann::json;

constexpr std::uintmax_t largest_orders_file = 1 << 28;
constexpr std::size_t most_orders = 1'000'000;
/// This also bounds how deep a line can nest, and the parser does not recurse.
constexpr std::size_t longest_order_line = 1 << 14;
constexpr std::string_view example = R"({"day": 30, "order": "declare_war", "nation": 0, "target_nation": 1})";

/// Short enough for a message.
std::string shown(const Json& value) {
    constexpr std::size_t longest = 60;
    if (value.is_structured()) return value.is_array() ? "a list" : "an object";
    const std::string text = value.dump();
    return text.size() <= longest ? text : "a long text";
}

/// Reads the members of one object. It keeps the first mistake, and gives harmless values after it.
class Fields {
public:
    /// `prefix` goes before each key in a message.
    Fields(const Json& object, std::string prefix, Status& status)
        : object_(object), prefix_(std::move(prefix)), status_(status) {}

    void allow_only(std::initializer_list<std::string_view> keys) {
        for (const auto& member : object_.items()) {
            if (std::find(keys.begin(), keys.end(), member.key()) != keys.end()) continue;
            fail("there is no field '", prefix_, member.key(), "'; did you mean '", prefix_,
                 nearest_word(lower_case(member.key()), {keys.begin(), keys.size()}), "'?");
        }
    }

    /// A null is as good as no field.
    const Json* find(const char* key) const {
        const auto found = object_.find(key);
        return found == object_.end() || found->is_null() ? nullptr : &*found;
    }

    void require(const char* key, std::string_view as_in) {
        if (find(key) == nullptr) fail("'", prefix_, key, "' is missing; write it as in ", as_in);
    }

    int number(const char* key, int least = -INT32_MAX, int most = INT32_MAX) {
        const Json* value = find(key);
        return value == nullptr ? 0 : whole(*value, key, least, most);
    }

    std::string text(const char* key) {
        const Json* value = of_type(key, Json::value_t::string, "text in double quotes");
        if (value == nullptr) return "";
        std::string words = composed(trim_spaces(value->get_ref<const std::string&>()));
        const std::u32string characters = characters_of(words);
        if (std::any_of(characters.begin(), characters.end(), is_control))
            refuse(*value, key, "one line of plain text");
        return words;
    }

    bool flag(const char* key) {
        const Json* value = of_type(key, Json::value_t::boolean, "true or false");
        return value != nullptr && value->get<bool>();
    }

    Mention mention(const char* key) {
        const Json* value = find(key);
        if (value == nullptr) return no_id;
        if (value->is_string()) return text(key);
        if (!value->is_number()) refuse(*value, key, "an id or a name");
        return whole(*value, key, 0, INT32_MAX);
    }

    std::optional<Fields> object(const char* key, std::string_view form) {
        const Json* value = of_type(key, Json::value_t::object, form);
        if (value == nullptr) return std::nullopt;
        return Fields(*value, concat(prefix_, key, "."), status_);
    }

    std::optional<Point> tile() {
        const Json* at = of_type("at", Json::value_t::array, "[x, y]");
        const bool apart = find("x") != nullptr || find("y") != nullptr;
        if (at != nullptr && (apart || at->size() != 2)) fail(R"(give one tile, as "at": [x, y] or as "x" and "y")");
        if (!status_ || (at == nullptr && !apart)) return std::nullopt;
        if (at != nullptr) return Point{whole((*at)[0], "at", 0, INT32_MAX), whole((*at)[1], "at", 0, INT32_MAX)};
        for (const char* key : {"x", "y"}) require(key, R"("x": 40, "y": 60)");
        return Point{number("x", 0), number("y", 0)};
    }

    void fail(const auto&... parts) {
        if (status_) status_ = bad_input(parts...);
    }

private:
    void refuse(const Json& value, const char* key, std::string_view wanted) {
        fail("'", prefix_, key, "' cannot be ", shown(value), "; use ", wanted);
    }

    const Json* of_type(const char* key, Json::value_t type, std::string_view wanted) {
        const Json* value = find(key);
        if (value == nullptr || value->type() == type) return value;
        refuse(*value, key, wanted);
        return nullptr;
    }

    /// Some programs write every number with a point, so 30.0 will do.
    int whole(const Json& value, const char* key, int least, int most) {
        const double number = value.is_number() ? value.get<double>() : std::nan("");
        if (number >= least && number <= most && number == std::floor(number)) return static_cast<int>(number);
        refuse(value, key, concat("a whole number from ", least, " to ", most, value.is_string() ? ", unquoted" : ""));
        return 0;
    }

    const Json& object_;
    std::string prefix_;
    Status& status_;
};

Troops read_troops(Fields& outer, const char* key) {
    std::optional<Fields> fields = outer.object(key, R"(the form {"foot": 300, "archers": 100, "horse": 50})");
    if (!fields) return {};
    fields->allow_only({"foot", "archers", "horse"});
    return {fields->number("foot"), fields->number("archers"), fields->number("horse")};
}

std::optional<BattleResult> read_result(Fields& outer) {
    constexpr std::string_view form = R"({"attackers_won": true, "defender_losses": {"foot": 80}})";
    std::optional<Fields> fields = outer.object("result", concat("the form ", form));
    if (!fields) return std::nullopt;
    fields->allow_only({"attackers_won", "attacker_losses", "defender_losses"});
    fields->require("attackers_won", form);
    return BattleResult{fields->flag("attackers_won"), read_troops(*fields, "attacker_losses"),
                        read_troops(*fields, "defender_losses")};
}

OrderKind read_kind(Fields& fields) {
    constexpr auto names = value_names(OrderKind{});
    const std::string written = fields.text("order");
    const std::string name = lower_case(written);
    const auto index = std::find(names.begin(), names.end(), name) - names.begin();
    if (index < std::ssize(names)) return static_cast<OrderKind>(index);
    fields.fail("there is no order '", written, "'; did you mean '", nearest_word(name, names), "'?");
    return {};
}

int read_hour(Fields& fields) {
    const int day = fields.number("day", 0, war::last_day);
    return day * hours_per_day + fields.number("hour", 0, hours_per_day - 1);
}

Result<Json> parse_object(std::string_view line) {
    std::vector<std::set<std::string>> open_objects;
    Status status;
    const auto note_keys = [&](int /*depth*/, Json::parse_event_t event, const Json& parsed) {
        if (event == Json::parse_event_t::object_start) open_objects.emplace_back();
        if (event == Json::parse_event_t::object_end) open_objects.pop_back();
        if (event == Json::parse_event_t::key && !open_objects.back().insert(parsed.get<std::string>()).second)
            status = bad_input(shown(parsed), " is given twice; remove one");
        return true;
    };
    const std::string mend = concat("; write one object on each line, as in ", example);
    if (line.size() > longest_order_line)
        return bad_input("the line is longer than ", longest_order_line, " bytes", mend);
    try {
        Json object = Json::parse(line, note_keys);
        if (!object.is_object()) return bad_input("an order cannot be ", shown(object), mend);
        if (!status) return status.error();
        return object;
    } catch (const Json::exception& error) {
        return bad_input("this is not JSON (", cause_of(error), ")", mend);
    }
}

Result<WrittenOrder> read_order(const Json& object) {
    Status status;
    Fields fields(object, "", status);
    for (const char* kind : {"foot", "archers", "horse"}) {
        if (fields.find(kind) != nullptr) fields.fail("write '", kind, R"(' as in "troops": {")", kind, R"(": 100})");
    }
    fields.allow_only({"day", "hour", "order", "nation", "army", "settlement", "target_nation", "target_army", "at",
                       "x", "y", "gold", "name", "result", "troops"});
    for (const char* key : {"day", "order"}) fields.require(key, example);
    const WrittenOrder written{.hour = read_hour(fields),
                               .any_hour = fields.find("hour") == nullptr,
                               .order = {.kind = read_kind(fields),
                                         .at = fields.tile(),
                                         .troops = read_troops(fields, "troops"),
                                         .gold = fields.number("gold"),
                                         .name = fields.text("name"),
                                         .result = read_result(fields)},
                               .nation = fields.mention("nation"),
                               .army = fields.mention("army"),
                               .settlement = fields.mention("settlement"),
                               .target_nation = fields.mention("target_nation"),
                               .target_army = fields.mention("target_army")};
    if (!status) return status.error();
    return written;
}

/// One note for each field and kind of order, since a program that writes the file repeats its slip on every line.
class UnusedFields {
public:
    void look_at(const Json& object, const WrittenOrder& written) {
        for (const auto& member : object.items()) {
            const std::string& key = member.key();
            if (key == "day" || key == "hour" || key == "order" || member.value().is_null()) continue;
            if (war::uses_field(written.order.kind, key == "x" || key == "y" ? "at" : key)) continue;
            const auto [entry, is_new] = places_.try_emplace({written.order.kind, key}, slips_.size());
            if (is_new) slips_.push_back({written.line, written.order.kind, key});
            ++slips_[entry->second].count;
        }
    }

    std::vector<std::string> notes(const std::string& path) const {
        std::vector<std::string> notes;
        notes.reserve(slips_.size());
        for (const Slip& slip : slips_) {
            notes.push_back(concat(path, ", line ", slip.first_line,
                                   slip.count > 1 ? concat(" and ", slip.count - 1, " more") : "", ": ",
                                   name_of(slip.kind), " does not use '", slip.field, "'"));
        }
        return notes;
    }

private:
    struct Slip {
        int first_line = 0;
        OrderKind kind{};
        std::string field;
        int count = 0;
    };

    std::vector<Slip> slips_;
    std::map<std::pair<OrderKind, std::string>, std::size_t> places_;
};

/// Removes the lines up to the first that is not blank, and adds them to `number`. Empty at the end of the text.
std::string_view take_order_line(std::string_view& text, int& number) {
    while (!text.empty()) {
        std::string_view line = take_line(text);
        ++number;
        // Files that were joined end to end keep their marks.
        if (line.starts_with(utf8_mark)) line.remove_prefix(utf8_mark.size());
        if (!trim(line).empty()) return line;
    }
    return {};
}

std::size_t count_orders(std::string_view text) {
    std::size_t count = 0;
    for (int number = 0; !take_order_line(text, number).empty();) ++count;
    return count;
}

}  // namespace

Result<Order> read_present_order(Json object, const Campaign& campaign) {
    if (!object.is_object()) return bad_input("an order cannot be ", shown(object));
    if (object.contains("day") || object.contains("hour"))
        return bad_input("this order takes effect at once; leave out 'day' and 'hour'");
    object["day"] = campaign.day();
    const Result<WrittenOrder> written = read_order(object);
    return written ? look_up_names(*written, campaign) : written.error();
}

Result<OrdersFile> read_orders(const std::string& path) {
    const Result<std::string> text = read_text_file(path, largest_orders_file);
    if (!text) return text.error();
    // An order takes ten times the room of its line, so they are counted before any is kept.
    const std::size_t count = count_orders(*text);
    if (count > most_orders)
        return bad_input(path, ": more than ", most_orders, " orders; split the file, and go on from a save");
    OrdersFile file;
    UnusedFields unused;
    std::string_view rest = *text;
    for (int number = 0; file.orders.size() < count;) {
        const Result<Json> object = parse_object(take_order_line(rest, number));
        Result<WrittenOrder> order = object ? read_order(*object) : object.error();
        if (!order) return bad_input(path, ", line ", number, ": ", order.error().message);
        order->line = number;
        unused.look_at(*object, *order);
        file.orders.push_back(std::move(*order));
    }
    file.notes = unused.notes(path);
    return file;
}

std::uint64_t fingerprint_of(const WrittenOrder& written) {
    const Order& order = written.order;
    Bytes bytes;
    FieldWriter writer(bytes);
    const auto write = [&](const auto&... values) { (writer.write(values), ...); };
    write(written.hour, order.kind, order.at, order.troops, order.gold, order.name, order.result.has_value());
    if (order.result) write(order.result->attackers_won, order.result->attacker_losses, order.result->defender_losses);
    for (const Mention* mention :
         {&written.nation, &written.army, &written.settlement, &written.target_nation, &written.target_army}) {
        write(mention->index());
        std::visit(write, *mention);
    }
    return hash_bytes(std::as_bytes(ByteView(bytes)));
}

}  // namespace realmgen
