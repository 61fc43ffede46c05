#include "formats/text_input.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "formats/files.hpp"

namespace realmgen {
namespace {

constexpr char32_t first_high_surrogate = 0xD800;
constexpr char32_t first_low_surrogate = 0xDC00;
constexpr char32_t surrogate_count = 0x400;
/// Stands for broken UTF-16, so that the one check of the UTF-8 finds it, on its line.
constexpr char never_in_utf8 = '\xFF';

void append_utf8(std::string& text, char32_t code) {
    constexpr std::string_view lead_bits{"\x00\xC0\xE0\xF0", 4};
    const int followers = (code >= 0x80 ? 1 : 0) + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
    text += static_cast<char>(lead_bits[followers] | static_cast<int>(code >> (6 * followers)));
    for (int rest = followers - 1; rest >= 0; --rest) text += static_cast<char>(0x80 | ((code >> (6 * rest)) & 0x3F));
}

std::string from_utf16(std::span<const std::uint8_t> bytes, bool big_endian) {
    const std::size_t high = big_endian ? 0 : 1;
    const auto unit = [&](std::size_t at) -> char32_t {
        return at + 1 < bytes.size() ? bytes[at + high] << 8 | bytes[at + 1 - high] : 0;
    };
    std::string text;
    text.reserve(bytes.size() / 2);
    for (std::size_t at = 0; at < bytes.size(); at += 2) {
        char32_t code = unit(at);
        const char32_t upper = code - first_high_surrogate;
        if (upper < 2 * surrogate_count) {
            at += 2;
            const char32_t lower = unit(at) - first_low_surrogate;
            if (upper >= surrogate_count || lower >= surrogate_count) return text + never_in_utf8;
            code = 0x10000 + upper * surrogate_count + lower;
        }
        append_utf8(text, code);
    }
    return text;
}

/// Every format that we read starts with an ASCII character, so UTF-16 shows by its mark or by half of that character.
std::string decode(std::span<const std::uint8_t> bytes) {
    const std::string_view raw(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    if (raw.size() >= 2) {
        if (raw.starts_with("\xFE\xFF") || raw[0] == '\0') return from_utf16(bytes, true);
        if (raw.starts_with("\xFF\xFE") || raw[1] == '\0') return from_utf16(bytes, false);
    }
    return std::string(raw);
}

bool is_text(std::string_view text) { return text.find('\0') == std::string_view::npos && is_utf8(text); }

}  // namespace

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

Result<std::string> read_text_file(const std::string& path, std::uintmax_t most_bytes) {
    const Result<std::vector<std::uint8_t>> bytes = read_file(path, most_bytes);
    if (!bytes) return bytes.error();
    std::string text = decode(*bytes);
    if (text.starts_with(utf8_mark)) text.erase(0, utf8_mark.size());
    if (is_text(text)) return text;
    std::size_t line = 1;
    for (std::string_view rest = text; is_text(take_line(rest));) ++line;
    return bad_input(path, ":", line, ": this is not UTF-8 or UTF-16 text. If it is a text file, save it as UTF-8");
}

}  // namespace realmgen
