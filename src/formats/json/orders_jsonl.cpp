#include "formats/json/orders_jsonl.hpp"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "base/errors.hpp"
#include "base/hash.hpp"
#include "campaign/generated/fields.hpp"
#include "campaign/orders/orders.hpp"
#include "formats/json/field_reader.hpp"
#include "formats/json/json_errors.hpp"
#include "formats/text/text_input.hpp"
#include "unicode/unicode.hpp"
#include "world/added_fields.hpp"

namespace realmgen {
namespace {

using Json = nlohmann::json;

constexpr std::uintmax_t largest_orders_file = 1 << 28;
constexpr std::size_t most_orders = 1'000'000;
/// This also bounds how deep a line can nest, and the parser does not recurse.
constexpr std::size_t longest_order_line = 1 << 14;
constexpr std::string_view example = R"({"day": 30, "order": "declare_war", "nation": 0, "target_nation": 1})";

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

std::optional<std::string> plain_line(std::string_view text) {
    std::string words = composed(trim_spaces(text));
    const std::u32string characters = characters_of(words);
    if (std::any_of(characters.begin(), characters.end(), is_control)) return std::nullopt;
    return words;
}

Result<WrittenOrder> read_order(const Json& object) {
    for (const char* kind : {"foot", "archers", "horse"}) {
        if (object.contains(kind)) return bad_input("write '", kind, R"(' as in "troops": {")", kind, R"(": 100})");
    }
    WrittenOrder written;
    JsonFieldReader reader(JsonFieldReader::Author::person);
    reader.tidy = plain_line;
    reader.on_name = [&](FieldInfo field, std::string name) { written.mentions.push_back({field, std::move(name)}); };
    reader.read_record(object, nullptr, written.order, {"day", "hour"});
    const auto read_time = [&](std::string_view key, bool required, int most) {
        const Json* number = reader.find(object, {nullptr, key}, required);
        return number == nullptr ? std::nullopt
                                 : std::optional(static_cast<int>(reader.whole(*number, {nullptr, key}, 0, most)));
    };
    const std::optional<int> day = read_time("day", true, war::last_day);
    const std::optional<int> hour = read_time("hour", false, hours_per_day - 1);
    written.hour = day.value_or(0) * hours_per_day + hour.value_or(0);
    written.any_hour = !hour;
    if (reader.status()) return written;
    const std::string& cause = reader.status().error().message;
    const bool lacks_a_head = cause == "day is missing" || cause == "order is missing";
    return bad_input(cause, lacks_a_head ? concat("; write it as in ", example) : "");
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

Result<Order> read_present_order(std::string_view json, const Campaign& campaign) {
    Result<Json> parsed = parse_object(json);
    if (!parsed) return parsed.error();
    Json& object = *parsed;
    if (object.contains("day") || object.contains("hour"))
        return bad_input("this order takes effect at once; leave out 'day' and 'hour'");
    object["day"] = campaign.day();
    const Result<WrittenOrder> written = read_order(object);
    return written ? look_up_names(*written, campaign) : written.error();
}

Result<OrdersFile> read_orders(const std::string& path, const Host& host) {
    const Result<std::string> text = read_text_file(path, largest_orders_file, host);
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
    Bytes bytes;
    FieldWriter writer(bytes);
    writer.write(written.hour);
    for_each_field(written.order, [&](FieldInfo field, const auto& value) {
        const auto is_of_field = [&](const Mention& mention) { return mention.field.name == field.name; };
        const auto mention = std::find_if(written.mentions.begin(), written.mentions.end(), is_of_field);
        const bool is_named = mention != written.mentions.end();
        if (field.added && is_named) writer.write(field.name);
        if (!field.added && field.id_of != IdOf::nothing) writer.write(is_named);
        if (is_named) return writer.write(mention->name);
        if (!field.added) writer.write(value);
    });
    write_added_fields(bytes, written.order);
    return hash_bytes(std::as_bytes(ByteView(bytes)));
}

}  // namespace realmgen
