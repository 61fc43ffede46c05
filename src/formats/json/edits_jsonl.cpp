#include "formats/json/edits_jsonl.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/errors.hpp"
#include "formats/json/field_reader.hpp"
#include "formats/json/json_lines.hpp"
#include "formats/text/text_input.hpp"

namespace realmgen {
namespace {

constexpr std::uintmax_t largest_edits_file = 1 << 26;
constexpr LineKind edit_lines{"an edit", R"({"edit": "paint", "terrain": "lake", "at": [40, 25], "radius": 5})",
                              1 << 20};

/// Any other word is the kind of a site, so "Castle" would otherwise found one of those.
void respell_kind(std::string& kind) {
    const std::string word = lower_case(kind);
    const auto is_among = [&](const auto& words) { return std::find(words.begin(), words.end(), word) != words.end(); };
    if (is_among(value_names(SettlementKind{})) || is_among(value_names(RoadKind{}))) kind = word;
}

}  // namespace

Result<WrittenEdit> read_edit(const nlohmann::json& object, std::initializer_list<std::string_view> others) {
    WrittenEdit written;
    JsonFieldReader reader(JsonFieldReader::Author::person);
    reader.tidy = plain_line;
    reader.on_name = [&](const FieldInfo& field, std::string name) {
        written.mentions.push_back({field, std::move(name)});
    };
    reader.on_tile_name = [&](const JsonPath& path, std::string name) {
        written.tile_mentions.push_back(
            {path.name.empty() ? path.parent->name : path.name, path.index, std::move(name)});
    };
    reader.read_record(object, nullptr, written.edit, others);
    respell_kind(written.edit.kind);
    if (reader.status()) return written;
    const std::string& cause = reader.status().error().message;
    return bad_input(cause, reader.lacks("edit") ? concat("; write it as in ", edit_lines.example) : "");
}

Result<WrittenEdit> parse_edit(std::string_view json) {
    const Result<nlohmann::json> object = parse_json_line(json, edit_lines);
    if (!object) return object.error();
    if (object->contains("order")) return bad_input("this is an order, and not an edit; a campaign takes those");
    if (object->contains("day") || object->contains("hour")) {
        return bad_input("this edit is made at once; leave out 'day' and 'hour', or put it among the orders of ",
                         "simulate");
    }
    return read_edit(*object);
}

Result<std::vector<WrittenEdit>> read_edits(const std::string& path, const Host& host) {
    const Result<std::string> text = read_text_file(path, largest_edits_file, host);
    if (!text) return text.error();
    const std::size_t count = count_json_lines(*text);
    if (constexpr int most = most_items(ListOf<Edit>{}); count > most)
        return bad_input(path, ": more than ", most, " edits, which is all that a world keeps");
    std::vector<WrittenEdit> edits;
    std::string_view rest = *text;
    for (int number = 0; edits.size() < count;) {
        Result<WrittenEdit> written = parse_edit(take_json_line(rest, number));
        if (!written) return bad_input(path, ", line ", number, ": ", written.error().message);
        written->line = number;
        edits.push_back(std::move(*written));
    }
    return edits;
}

Result<EditReport> apply_written(const WrittenEdit& written, Editor& editor) {
    const Result<Edit> edit = look_up_names(written, editor.world());
    return edit ? editor.apply(*edit) : edit.error();
}

Result<EditReport> apply_written(const WrittenEdit& written, Campaign& campaign) {
    const Result<Edit> edit = look_up_names(written, campaign);
    return edit ? campaign.edit(*edit) : edit.error();
}

}  // namespace realmgen
