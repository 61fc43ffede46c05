#include "formats/text/text_input.hpp"

#include <utf8.h>

#include <algorithm>
#include <iterator>

#include "base/errors.hpp"

namespace realmgen {
namespace {

/// Stands for broken UTF-16, so that the one check of the UTF-8 finds it, on its line.
constexpr char never_in_utf8 = '\xFF';

std::string from_utf16(std::span<const std::uint8_t> bytes, bool big_endian) {
    const std::size_t high = big_endian ? 0 : 1;
    std::u16string units(bytes.size() / 2, 0);
    for (std::size_t at = 0; at < units.size(); ++at)
        units[at] = static_cast<char16_t>(bytes[2 * at + high] << 8 | bytes[2 * at + 1 - high]);
    std::string text;
    try {
        utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    } catch (const utf8::exception&) {
        return text + never_in_utf8;
    }
    return bytes.size() % 2 == 0 ? text : text + never_in_utf8;
}

std::string decode(std::span<const std::uint8_t> bytes) {
    const std::string_view raw(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    const bool big_endian = raw.starts_with("\xFE\xFF");
    return big_endian || raw.starts_with("\xFF\xFE") ? from_utf16(bytes, big_endian) : std::string(raw);
}

bool is_text(std::string_view text) { return text.find('\0') == std::string_view::npos && is_utf8(text); }

}  // namespace

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

Result<std::string> read_text_file(const std::string& path, std::uintmax_t most_bytes, const Host& host) {
    const Result<FileBytes> file = host.read(path, most_bytes);
    if (!file) return file.error();
    std::string text = decode(file->view());
    if (text.starts_with(utf8_mark)) text.erase(0, utf8_mark.size());
    if (is_text(text)) return text;
    std::size_t line = 1;
    for (std::string_view rest = text; is_text(take_line(rest));) ++line;
    return bad_input(
        path, ":", line,
        ": this is not UTF-8 text, or UTF-16 with a byte-order mark. If it is a text file, save it as UTF-8");
}

}  // namespace realmgen
