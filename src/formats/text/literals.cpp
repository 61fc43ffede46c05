#include "formats/text/literals.hpp"

#include <fmt/format.h>

#include <charconv>

namespace realmgen {

std::string quote(std::string_view text) {
    std::string quoted = "\"";
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        // Terminals obey U+0080 to U+009F too, which are this byte and then their own number.
        const bool has_lead = letter == '\xC2' && at + 1 < text.size() && (text[at + 1] & 0xE0) == 0x80;
        const auto code = static_cast<std::uint8_t>(has_lead ? text[++at] : letter);
        if (has_lead || code < 0x20 || code == 0x7F) {
            quoted += fmt::format("\\u{:04x}", code);
            continue;
        }
        if (letter == '"' || letter == '\\') quoted += '\\';
        quoted += letter;
    }
    return quoted + '"';
}

std::string setting_literal(std::string_view value) {
    int number = 0;
    std::from_chars(value.data(), value.data() + value.size(), number);
    return std::to_string(number) == value ? std::string(value) : quote(value);
}

std::string color_text(Color color) { return fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue); }

std::map<std::string_view, std::string_view> by_key(const std::vector<Property>& properties) {
    std::map<std::string_view, std::string_view> values;
    for (const Property& property : properties) values[property.key] = property.value;
    return values;
}

}  // namespace realmgen
