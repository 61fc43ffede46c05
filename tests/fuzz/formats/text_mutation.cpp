#include "fuzz/formats/text_mutation.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "formats/json/json_writer.hpp"
#include "fuzz/core/field_mutator.hpp"
#include "fuzz/formats/given_file.hpp"

namespace realmgen::fuzz {
namespace {

/// The first string, number or bare word in a line from `at` on. Empty if there is none.
std::string_view token_from(std::string_view line, std::size_t at) {
    const auto is_bare = [](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_' || letter == '-' || letter == '.';
    };
    for (std::size_t start = 0, end = 0; start < line.size(); start = std::max(end, start + 1)) {
        end = line[start] == '"' ? std::min(line.find('"', start + 1), line.size() - 1) + 1
                                 : std::find_if_not(line.begin() + start, line.end(), is_bare) - line.begin();
        if (end > std::max(start, at)) return line.substr(start, end - start);
    }
    return line.substr(line.size());
}

std::string token_like(std::string_view old, std::span<const std::string> words, Random& random) {
    constexpr std::array oddities{"null",       "true",
                                  "false",      "[]",
                                  "{}",         "[[1]]",
                                  "[1, 2]",     "\"\"",
                                  "1e99",       "-1e99",
                                  "0.5",        "12.0",
                                  "nan",        "-0",
                                  "1979-05-27", "'''a'''",
                                  "0x10",       "\"7\"",
                                  "a.b.c",      "{a=1}",
                                  "\"auto\"",   "18446744073709551616"};
    if (old.empty() || random.chance(12)) return random.pick(oddities);
    if (old[0] == '"') {
        const std::string text = random.chance(60) ? random.pick(words) : awkward_text(random);
        return is_utf8(text) ? quote(text) : text;
    }
    const bool is_number = old[0] == '-' || std::isdigit(static_cast<unsigned char>(old[0])) != 0;
    return is_number ? concat(awkward_number(random)) : random.pick(words);
}

Bytes as_utf16(const std::string& text, bool big_endian) {
    Bytes bytes;
    for (const std::uint8_t letter : text)
        put_fixed(bytes, static_cast<std::uint16_t>(big_endian ? letter << 8 : letter));
    return bytes;
}

}  // namespace

Bytes mutate_text(const Bytes& file, std::span<const std::string> words, Random& random) {
    std::string text(file.begin(), file.end());
    if (random.chance(1)) return as_utf16(text, random.chance(50));
    std::erase(text, '\0');
    const std::vector<std::string_view> parts = split(text, '\n');
    std::vector<std::string> lines(parts.begin(), parts.end());
    const int at = random.below(count_of(lines));
    std::string& line = lines[at];
    switch (random.below(10)) {
        case 0: line.clear(); break;
        case 1: line += "\n" + random.pick(lines); break;
        case 2: std::swap(line, lines[random.below(count_of(lines))]); break;
        default: {
            const std::string_view old = token_from(line, random.below(count_of(line) + 1));
            line.replace(old.data() - line.data(), old.size(), token_like(old, words, random));
        }
    }
    text.clear();
    for (const std::string& each : lines) text += each.empty() ? "" : each + "\n";
    return bytes_of_text(text);
}

}  // namespace realmgen::fuzz
