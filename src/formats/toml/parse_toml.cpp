#include "formats/toml/parse_toml.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/lists.hpp"
#include "unicode/unicode.hpp"

namespace realmgen {
namespace {

constexpr int deepest_toml = 16;
constexpr std::string_view backslash_advice =
    "Write a path with /, or put text that has a backslash in 'single quotes'";

/// Refuses what toml++ 3.3 is not safe with. It overflows the stack on a key of very many parts, and marks as
/// unreachable the code that meets some non-ASCII letters outside a string.
Status screen_toml(std::string_view text, const std::string& path, std::string_view mend) {
    int depth = 0;
    int parts = 1;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto refuse = [&](const auto&... cause) {
            return bad_input(path, ":", std::count(text.begin(), text.begin() + at, '\n') + 1, ": ", cause...);
        };
        switch (text[at]) {
            case '#': at = std::min(text.find('\n', at), text.size()) - 1; break;
            case '"':
            case '\'': at += toml_string_length(text.substr(at)) - 1; break;
            case '[':
            case '{': ++depth; break;
            case ']':
            case '}': --depth; break;
            case '.': ++parts; break;
            case '=':
            case ',':
            case '\n': parts = 1; break;
            default:
                if (static_cast<std::uint8_t>(text[at]) < 0x80) break;
                return refuse("not valid TOML (a character that is not ASCII stands outside quotes, such as a curly ",
                              "quote or a no-break space). ", mend);
        }
        if (std::max(depth, parts) > deepest_toml)
            return refuse("keys, arrays or tables are nested more than ", deepest_toml, " deep. ", mend);
    }
    return {};
}

}  // namespace

std::size_t toml_string_length(std::string_view text) {
    const char quote = text[0];
    const std::string closing(text.starts_with(std::string(3, quote)) ? 3 : 1, quote);
    const bool multi_line = closing.size() > 1;
    for (std::size_t at = closing.size(); at < text.size(); ++at) {
        if (text[at] == '\n' && !multi_line) return at;
        if (text.substr(at).starts_with(closing))
            return multi_line ? std::min(text.find_first_not_of(quote, at), text.size()) : at + 1;
        if (text[at] == '\\' && quote == '"') ++at;
    }
    return text.size();
}

Result<toml::table> parse_toml(const std::string& text, const std::string& path, std::string_view mend) {
    if (const Status safe = screen_toml(text, path, mend); !safe) return safe.error();
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        const std::string_view cause = error.description();
        if (cause.find("escape") != std::string_view::npos || cause.find("unicode") != std::string_view::npos)
            mend = backslash_advice;
        return bad_input(path, ":", error.source().begin.line, ": not valid TOML (", cause, "). ", mend);
    }
}

Result<std::string> file_beside(const std::string& path, std::string name, const Host& host) {
    if (const std::u32string characters = characters_of(name); any_of(characters, is_control)) {
        return bad_input("the file name \"", printable(name), "\" has a control character, which a backslash makes ",
                         "in double quotes. ", backslash_advice);
    }
    // A file from Windows works everywhere.
    std::replace(name.begin(), name.end(), '\\', '/');
    return host.resolve(path, name);
}

}  // namespace realmgen
