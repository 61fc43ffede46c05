#include "formats/json/field_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "formats/json/field_writer.hpp"

namespace realmgen {
namespace {

/// Some programs write every number with a point, so 3.0 gives "3".
std::string property_text(const nlohmann::json& value) {
    if (value.is_string()) return value.get<std::string>();
    if (value.is_number_float()) return fmt::format("{}", value.get<double>());
    return value.is_null() ? "" : value.dump();
}

bool is_place(const StoredType& type) {
    return (type.kind == StoredType::Kind::optional ? type.item->kind : type.kind) == StoredType::Kind::point;
}

/// A double holds every whole number up to 2^53.
std::int64_t most_in_json(const StoredType& number) {
    const std::size_t bits = 8 * number.size - (number.is_signed ? 1 : 0);
    return bits > 53 ? std::int64_t{1} << 53 : (std::int64_t{1} << bits) - 1;
}

}  // namespace

std::string JsonPath::text() const {
    std::string all;
    for (const JsonPath* step = this; step != nullptr; step = step->parent) {
        const std::string_view dot = step->parent != nullptr ? "." : "";
        all.insert(0, step->name.empty() ? concat("[", step->index, "]") : concat(dot, step->name));
    }
    return all;
}

std::string shown(const nlohmann::json& value) {
    constexpr std::size_t longest = 60;
    if (value.is_structured()) return value.is_array() ? "a list" : "an object";
    const std::string text = value.dump();
    return text.size() <= longest ? text : "a long text";
}

void JsonFieldReader::refuse(const JsonPath& path, std::string_view cause) {
    if (status_) status_ = bad_input(path.text(), " ", cause);
}

const nlohmann::json* JsonFieldReader::find(const Json& object, const JsonPath& path, bool required) {
    const auto found = object.find(path.name);
    if (found != object.end() && (author_ == Author::program || !found->is_null())) return &*found;
    if (required && status_ && path.parent == nullptr) lacking_ = path.name;
    if (required) refuse(path, "is missing");
    return nullptr;
}

void JsonFieldReader::check_members(const Json& object, const JsonPath* path, std::span<const std::string_view> known) {
    for (auto member = object.begin(); status_ && unknown_.empty() && member != object.end(); ++member) {
        if (std::find(known.begin(), known.end(), member.key()) != known.end()) continue;
        const std::string prefix = path != nullptr ? path->text() + "." : "";
        unknown_ = prefix + quote(member.key());
        if (author_ == Author::program) return;
        status_ = bad_input("there is no field '", prefix, member.key(), "'; did you mean '", prefix,
                            nearest_word(lower_case(member.key()), known), "'?");
    }
}

/// Some programs write every number with a point, so 30.0 will do.
std::int64_t JsonFieldReader::whole(const Json& json, const JsonPath& path, std::int64_t least, std::int64_t most) {
    const double number = json.is_number() ? json.get<double>() : std::nan("");
    const bool is_whole = number == std::floor(number);
    if (is_whole && number >= static_cast<double>(least) && number <= static_cast<double>(most))
        return static_cast<std::int64_t>(number);
    refuse(path, concat(is_whole ? "is out of range; it " : "", "must be a whole number from ", least, " to ", most,
                        json.is_string() ? ", unquoted" : ""));
    return 0;
}

void JsonFieldReader::read_record(const Json& json, const JsonPath* path, AnySlot record,
                                  std::initializer_list<std::string_view> known) {
    known_ = known;
    for (const StoredField& field : record.fields()) {
        if (is_place(*field.type) && (field.spread || author_ == Author::person))
            known_.insert(known_.end(), {"x", "y"});
        if (!field.spread) known_.push_back(field.name);
    }
    check_members(json, path, known_);
    for (const StoredField& field : record.fields()) member(json, path, field, record[field]);
}

void JsonFieldReader::member(const Json& object, const JsonPath* parent, const FieldInfo& field, AnySlot value) {
    const bool required = field.required || (author_ == Author::program && !field.added && !field.omissible);
    if (is_place(value.type())) {
        const std::optional<Point> at = read_place(object, parent, field, required);
        if (at && value.kind() == StoredType::Kind::point) value.as<Point>() = *at;
        if (at && value.kind() == StoredType::Kind::optional) value.as<std::optional<Point>>() = at;
    } else if (const JsonPath path{parent, field.name}; const Json* json = find(object, path, required)) {
        read(*json, path, value, field);
    }
}

void JsonFieldReader::append(const Json& json, const JsonPath& path, AnySlot list, const FieldInfo& field) {
    const JsonPath item{&path, "", static_cast<int>(list.count())};
    if (item.index == list.type().item->most_in_list) refuse(path, concat("has more than ", item.index, " items"));
    if (!status_) return;
    if (field.numbered) check_id(json, item);
    read(json, item, list.add(), field);
}

void JsonFieldReader::read(const Json& json, const JsonPath& path, AnySlot value, const FieldInfo& field) {
    using Kind = StoredType::Kind;
    switch (value.kind()) {
        case Kind::flag: return read_flag(json, path, value.as<bool>());
        case Kind::number: return read_number(json, path, value, field);
        case Kind::choice: return value.set_number(choice(json, path, value.type().choices));
        case Kind::text: return read_text(json, path, value.as<std::string>());
        case Kind::word: return refuse(path, "cannot be given");
        case Kind::point: return read_point(json, path, value.as<Point>());
        case Kind::color: return read_color(json, path, value.as<Color>());
        case Kind::list: return read_list(json, path, value, field);
        case Kind::optional:
            if (json.is_null()) return;
            value.clear();
            return read(json, path, value.add(), field);
        case Kind::record: break;
    }
    if (value.is<CarvedTile>()) return read_carved_tile(json, path, value.as<CarvedTile>());
    if (value.is<Nation>()) return read_nation(json, path, value.as<Nation>(), field);
    read_object(json, path, value, field);
}

void JsonFieldReader::read_list(const Json& json, const JsonPath& path, AnySlot list, const FieldInfo& field) {
    if (list.is_list_of<Property>()) return read_properties(json, path, list.as<std::vector<Property>>());
    if (list.is_list_of<TroopCount>()) return read_roster(json, path, list.as<std::vector<TroopCount>>());
    if (!json.is_array()) return refuse(path, "must be an array");
    for (const Json& item : json.get_ref<const Json::array_t&>()) append(item, path, list, field);
}

void JsonFieldReader::read_object(const Json& json, const JsonPath& path, AnySlot record, const FieldInfo& field) {
    if (json.is_object())
        return field.numbered ? read_record(json, &path, record, {"id"}) : read_record(json, &path, record);
    std::string form;
    for (const StoredField& each : record.fields())
        form += concat(form.empty() ? "{\"" : ", \"", each.spread ? "x\": ..., \"y" : each.name, "\": ...");
    refuse(path, concat("must be an object, as in ", form, "}"));
}

void JsonFieldReader::read_number(const Json& json, const JsonPath& path, AnySlot number, const FieldInfo& field) {
    const bool may_be_a_name = on_name && field.id_of != IdOf::nothing;
    if (field.may_be_none && json.is_null()) return number.set_number(no_id);
    if (may_be_a_name && !json.is_number()) return read_name(json, path, field);
    const std::int64_t most = most_in_json(number.type());
    number.set_number(whole(json, path, may_be_a_name || !number.type().is_signed ? 0 : -most, most));
}

void JsonFieldReader::read_flag(const Json& json, const JsonPath& path, bool& flag) {
    if (!json.is_boolean()) return refuse(path, "must be true or false");
    flag = json.get<bool>();
}

void JsonFieldReader::read_text(const Json& json, const JsonPath& path, std::string& text) {
    if (!json.is_string()) return refuse(path, "must be text in double quotes");
    const auto& written = json.get_ref<const std::string&>();
    if (written.size() > max_text_bytes) return refuse(path, concat("is longer than ", max_text_bytes, " bytes"));
    std::optional<std::string> tidied = tidy ? tidy(written) : written;
    if (!tidied) return refuse(path, "must be one line of plain text");
    text = *std::move(tidied);
}

void JsonFieldReader::read_color(const Json& json, const JsonPath& path, Color& color) {
    const std::string text = json.is_string() ? lower_case(json.get_ref<const std::string&>()) : "";
    unsigned bits = 0;
    if (!text.empty()) std::from_chars(text.data() + 1, text.data() + text.size(), bits, 16);
    color = {static_cast<std::uint8_t>(bits >> 16), static_cast<std::uint8_t>(bits >> 8),
             static_cast<std::uint8_t>(bits)};
    if (color_text(color) != text) refuse(path, "must be a colour such as \"#aa3322\"");
}

void JsonFieldReader::read_point(const Json& json, const JsonPath& path, Point& at) {
    if (on_tile_name && json.is_string()) {
        std::string name;
        read(json, path, name);
        return on_tile_name(path, std::move(name));
    }
    if (on_tile_name && json.is_object()) {
        at = read_place(json, &path, {.name = "at", .spread = true}, true).value_or(Point{});
        return;
    }
    if (!json.is_array() || json.size() != 2) {
        return refuse(path, concat("must be [x, y], which is one tile",
                                   on_tile_name ? ", or the name of a settlement or site" : ""));
    }
    read(json[0], {&path, "", 0}, at.x);
    read(json[1], {&path, "", 1}, at.y);
}

void JsonFieldReader::read_carved_tile(const Json& json, const JsonPath& path, CarvedTile& tile) {
    if (!json.is_array() || json.size() != 3) return refuse(path, "must be [x, y, former terrain]");
    read(json[0], {&path, "", 0}, tile.at.x);
    read(json[1], {&path, "", 1}, tile.at.y);
    read(json[2], {&path, "", 2}, tile.former);
}

void JsonFieldReader::read_properties(const Json& json, const JsonPath& path, std::vector<Property>& properties) {
    if (!json.is_object()) return refuse(path, R"(must be an object, as in {"quest": "Find the crown", "level": 3})");
    if (constexpr int most = most_items(ListOf<Property>{}); json.size() > most)
        return refuse(path, concat("has more than ", most, " members"));
    for (auto member = json.begin(); member != json.end(); ++member) {
        const std::string& key = member.key();
        if (key.size() > max_text_bytes)
            return refuse(path, concat("has a key longer than ", max_text_bytes, " bytes"));
        if (member->is_structured())
            return refuse(path,
                          concat("has ", shown(*member), " for ", shown(key), "; give text, a number, true or false"));
        std::string value = property_text(*member);
        if (value.size() > max_text_bytes)
            return refuse(path, concat("has more than ", max_text_bytes, " bytes for ", shown(key)));
        properties.push_back({key, std::move(value)});
    }
}

void JsonFieldReader::read_roster(const Json& json, const JsonPath& path, std::vector<TroopCount>& roster) {
    if (!json.is_object()) return refuse(path, R"(must be an object, as in {"knights": 4})");
    for (auto member = json.begin(); member != json.end(); ++member) {
        TroopCount& men = roster.emplace_back();
        read(Json(member.key()), path, men.name);
        if (!member->is_null()) read(*member, {&path, member.key()}, men.count);
    }
}

void JsonFieldReader::read_nation(const Json& json, const JsonPath& path, Nation& nation, const FieldInfo& field) {
    if (const auto alive = json.find("alive"); alive != json.end() && *alive == false) {
        nation.capital = no_id;
        return;
    }
    read_object(json, path, nation, field);
    if (nation.capital == no_id) refuse({&path, "capital"}, "is out of range");
}

void JsonFieldReader::read_name(const Json& json, const JsonPath& path, const FieldInfo& field) {
    if (!json.is_string()) return refuse(path, "must be an id or a name");
    std::string name;
    read(json, path, name);
    on_name(field, std::move(name));
}

/// A person may write a point either way.
std::optional<Point> JsonFieldReader::read_place(const Json& object, const JsonPath* parent, const FieldInfo& field,
                                                 bool required) {
    const JsonPath path{parent, field.name};
    const JsonPath x{parent, "x"};
    const JsonPath y{parent, "y"};
    const bool may_be_apart = field.spread || (author_ == Author::person && field.name == "at");
    const bool apart = may_be_apart && (find(object, x, false) != nullptr || find(object, y, false) != nullptr);
    const Json* pair = field.spread ? nullptr : find(object, path, required && !apart);
    Point at;
    if (pair != nullptr && !pair->is_null()) {
        apart ? refuse(path, R"(must be one tile, as "at": [x, y] or as "x" and "y")") : read(*pair, path, at);
        return at;
    }
    if (!apart && !(field.spread && required)) return std::nullopt;
    if (const Json* number = find(object, x, true)) read(*number, x, at.x);
    if (const Json* number = find(object, y, true)) read(*number, y, at.y);
    return at;
}

int JsonFieldReader::choice(const Json& json, const JsonPath& path, std::span<const std::string_view> names) {
    constexpr std::size_t most_listed = 12;
    std::string word = json.is_string() ? "" : shown(json);
    if (json.is_string()) read(json, path, word);
    word = lower_case(trim(word));
    for (int index = 0; index < count_of(names); ++index) {
        if (word == names[index] || word == concat(index)) return index;
    }
    refuse(path, names.size() <= most_listed
                     ? concat("must be ", list_alternatives(names))
                     : concat("cannot be ", shown(json), "; did you mean '", nearest_word(word, names), "'?"));
    return 0;
}

void JsonFieldReader::check_id(const Json& json, const JsonPath& item) {
    int id = item.index;
    if (const auto found = json.find("id"); found != json.end()) read(*found, {&item, "id"}, id);
    if (id == item.index) return;
    refuse(item, concat("has the id ", id, ", but an id is the place in its list; renumber the list and whatever ",
                        "refers to it"));
}

}  // namespace realmgen
