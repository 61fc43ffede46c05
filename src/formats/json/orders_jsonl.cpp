#include "formats/json/orders_jsonl.hpp"

#include <map>
#include <nlohmann/json.hpp>

#include "base/errors.hpp"
#include "base/hash.hpp"
#include "base/lists.hpp"
#include "campaign/generated/fields.hpp"
#include "campaign/orders/orders.hpp"
#include "formats/json/field_reader.hpp"
#include "formats/json/json_lines.hpp"
#include "formats/text/text_input.hpp"
#include "unicode/unicode.hpp"
#include "world/added_fields.hpp"

namespace realmgen {
namespace {

using Json = nlohmann::json;

constexpr std::uintmax_t largest_orders_file = 1 << 28;
constexpr std::size_t most_orders = 1'000'000;
constexpr LineKind order_lines{"an order", R"({"day": 30, "order": "declare_war", "nation": 0, "target_nation": 1})",
                               1 << 14};

/// Moves the troops that are named by their type from the member `by_kind` to the member `by_type`.
Status part_troop_types(Json& object, const char* by_kind, const char* by_type, const std::vector<TroopType>& types) {
    if (!object.is_object() || !object.contains(by_kind) || !object[by_kind].is_object()) return {};
    Json plain = Json::object();
    const Json written = object[by_kind];
    for (const auto& member : written.items()) {
        const auto is_named = [&](const TroopType& type) { return name_key(type.name) == name_key(member.key()); };
        const auto type = find_if(types, is_named);
        if (type == types.end()) {
            std::vector<std::string_view> names;
            names.reserve(types.size());
            for (const TroopType& known : types) names.push_back(known.name);
            return bad_input("there is no field '", by_kind, ".", member.key(), "'; did you mean '", by_kind, ".",
                             nearest_word(lower_case(member.key()), names), "'?");
        }
        Json& into = type - types.begin() < war::plain_types ? plain : object[by_type];
        if (!into.is_null() && (!into.is_object() || into.contains(type->name)))
            return bad_input("'", type->name, "' is given twice; give it once, in '", by_kind, "'");
        into[type->name] = member.value();
    }
    object[by_kind] = std::move(plain);
    return {};
}

Status part_troop_types(Json& object, const std::vector<TroopType>& types) {
    Status parted = part_troop_types(object, "troops", "roster", types);
    if (!object.contains("result")) return parted;
    if (parted) parted = part_troop_types(object["result"], "attacker_losses", "attacker_losses_by_type", types);
    return parted ? part_troop_types(object["result"], "defender_losses", "defender_losses_by_type", types) : parted;
}

Result<WrittenOrder> read_order(Json object, const std::vector<TroopType>& types) {
    if (const Status parted = part_troop_types(object, types); !parted) return parted.error();
    for (const char* kind : {"foot", "archers", "horse"}) {
        if (object.contains(kind)) return bad_input("write '", kind, R"(' as in "troops": {")", kind, R"(": 100})");
    }
    WrittenOrder written;
    JsonFieldReader reader(JsonFieldReader::Author::person);
    reader.tidy = plain_line;
    reader.on_name = [&](const FieldInfo& field, std::string name) {
        written.mentions.push_back({field, std::move(name)});
    };
    if (object.contains("edit")) {
        if (object.contains("order")) return bad_input("a line is an order or an edit; remove one");
        Result<WrittenEdit> edit = read_edit(object, {"day", "hour"});
        if (!edit) return edit.error();
        written.edit = std::make_shared<const WrittenEdit>(*std::move(edit));
    } else {
        reader.read_record(object, nullptr, written.order, {"day", "hour"});
    }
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
    const bool lacks_a_head = reader.lacks("day") || reader.lacks("order");
    return bad_input(cause, lacks_a_head ? concat("; write it as in ", order_lines.example) : "");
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

void write_edit_print(Bytes& bytes, const WrittenEdit& written) {
    FieldWriter writer(bytes);
    writer.write(std::string_view("edit"));
    for (const Mention& mention : written.mentions) writer.write(concat(mention.field.name, "=", mention.name));
    for (const TileMention& mention : written.tile_mentions)
        writer.write(concat(mention.field, mention.index, "=", mention.name));
    write_added_fields(bytes, {written.edit});
}

}  // namespace

Result<Order> read_present_order(std::string_view json, const Campaign& campaign) {
    Result<Json> parsed = parse_json_line(json, order_lines);
    if (!parsed) return parsed.error();
    Json& object = *parsed;
    if (object.contains("edit")) return bad_input("this is an edit, and not an order; give it as an edit");
    if (object.contains("day") || object.contains("hour"))
        return bad_input("this order takes effect at once; leave out 'day' and 'hour'");
    object["day"] = campaign.day();
    const Result<WrittenOrder> written = read_order(object, campaign.troop_types());
    return written ? look_up_names(*written, campaign) : written.error();
}

Result<OrdersFile> read_orders(const std::string& path, const std::vector<TroopType>& types, const Host& host) {
    const Result<std::string> text = read_text_file(path, largest_orders_file, host);
    if (!text) return text.error();
    // An order takes ten times the room of its line, so they are counted before any is kept.
    const std::size_t count = count_json_lines(*text);
    if (count > most_orders)
        return bad_input(path, ": more than ", most_orders, " orders; split the file, and go on from a save");
    OrdersFile file;
    UnusedFields unused;
    std::string_view rest = *text;
    for (int number = 0; file.orders.size() < count;) {
        const Result<Json> object = parse_json_line(take_json_line(rest, number), order_lines);
        Result<WrittenOrder> order = object ? read_order(*object, types) : object.error();
        if (!order) return bad_input(path, ", line ", number, ": ", order.error().message);
        order->line = number;
        if (!order->edit) unused.look_at(*object, *order);
        file.orders.push_back(std::move(*order));
    }
    file.notes = unused.notes(path);
    return file;
}

std::uint64_t fingerprint_of(const WrittenOrder& written) {
    Bytes bytes;
    FieldWriter writer(bytes);
    writer.write(written.hour);
    if (written.edit) {
        write_edit_print(bytes, *written.edit);
        return hash_bytes(std::as_bytes(ByteView(bytes)));
    }
    const AnyValue order = written.order;
    for (const StoredField& field : order.fields()) {
        const auto is_of_field = [&](const Mention& mention) { return mention.field.name == field.name; };
        const auto mention = find_if(written.mentions, is_of_field);
        const bool is_named = mention != written.mentions.end();
        if (field.added && is_named) writer.write(field.name);
        if (!field.added && field.id_of != IdOf::nothing) writer.write(is_named);
        if (is_named) writer.write(mention->name);
        if (!is_named && !field.added) writer.write(order[field]);
    }
    write_added_fields(bytes, {written.order});
    return hash_bytes(std::as_bytes(ByteView(bytes)));
}

}  // namespace realmgen
