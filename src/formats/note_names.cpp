#include "formats/note_names.hpp"

#include <map>
#include <set>

#include "base/text.hpp"

namespace realmgen {
namespace {

std::string as_identifier(std::string_view key) {
    constexpr std::string_view hex_digits = "0123456789ABCDEF";
    std::string name;
    for (const char letter : key) {
        const auto byte = static_cast<std::uint8_t>(letter);
        if (is_digit(letter) || letter == '_' || is_ascii_letter(letter)) {
            name += letter;
        } else {
            name += {'_', 'x', hex_digits[byte / 16], hex_digits[byte % 16]};
        }
    }
    return name.empty() || is_digit(name.front()) ? concat("game_", name) : name;
}

}  // namespace

std::vector<std::string> note_names(std::span<const Property> notes, std::string_view reserved, NameRules rules) {
    if (notes.empty()) return {};
    std::set<std::string> taken;
    for (const std::string_view word : split(reserved, ' ')) taken.emplace(word);
    std::vector<std::string> names;
    // A key that needs no prefix keeps its name, even if it comes after one that would be given that name.
    std::vector<std::size_t> clashing;
    for (const Property& note : notes) {
        names.push_back(rules == NameRules::identifier ? as_identifier(note.key) : note.key);
        if (!taken.insert(lower_case(names.back())).second) clashing.push_back(names.size() - 1);
    }
    std::map<std::string, int> tries;
    for (const std::size_t index : clashing) {
        const std::string stem = concat("game_", names[index]);
        int& number = tries[lower_case(stem)];
        do {
            names[index] = ++number == 1 ? stem : concat(stem, "_", number);
        } while (!taken.insert(lower_case(names[index])).second);
    }
    return names;
}

}  // namespace realmgen
