#include "formats/json/json_lines.hpp"

#include <nlohmann/json.hpp>

#include "base/errors.hpp"
#include "base/lists.hpp"
#include "formats/json/field_reader.hpp"
#include "formats/json/json_tree.hpp"
#include "formats/text/text_input.hpp"
#include "unicode/unicode.hpp"

namespace realmgen {

Result<nlohmann::json> parse_json_line(std::string_view line, const LineKind& kind) {
    const std::string mend = concat("; write one object on each line, as in ", kind.example);
    if (line.size() > kind.longest) return bad_input("the line is longer than ", kind.longest, " bytes", mend);
    Result<nlohmann::json> object =
        parse_json_tree(line, {.before_cause = "this is not JSON (", .after_cause = concat(")", mend)});
    if (object && !object->is_object()) return bad_input(kind.noun, " cannot be ", shown(*object), mend);
    return object;
}

std::string_view take_json_line(std::string_view& text, int& number) {
    while (!text.empty()) {
        std::string_view line = take_line(text);
        ++number;
        // Files that were joined end to end keep their marks.
        if (line.starts_with(utf8_mark)) line.remove_prefix(utf8_mark.size());
        if (!trim(line).empty()) return line;
    }
    return {};
}

std::size_t count_json_lines(std::string_view text) {
    std::size_t count = 0;
    for (int number = 0; !take_json_line(text, number).empty();) ++count;
    return count;
}

std::optional<std::string> plain_line(std::string_view text) {
    std::string words = composed(trim_spaces(text));
    const std::u32string characters = characters_of(words);
    if (any_of(characters, is_control)) return std::nullopt;
    return words;
}

}  // namespace realmgen
