#include "render/type/fonts.hpp"

#include <algorithm>

namespace realmgen {
namespace {

/// Null if none has them all.
const Typeface* typeface_for(std::u32string_view characters, std::span<const Typeface* const> offered) {
    for (const Typeface* typeface : offered) {
        if (can_set(*typeface, characters)) return typeface;
    }
    // The mark of a stray byte, which a browser would be glad to set.
    if (characters.find(U'\uFFFF') != std::u32string_view::npos) return nullptr;
    const Typeface* found = system_typeface(characters);
    return found != nullptr && can_set(*found, characters) ? found : nullptr;
}

}  // namespace

std::vector<const Typeface*> typefaces_of(const Fonts* fonts, Face face) {
    std::vector<const Typeface*> typefaces;
    const auto add = [&](const Typeface* typeface) {
        if (typeface != nullptr && std::count(typefaces.begin(), typefaces.end(), typeface) == 0)
            typefaces.push_back(typeface);
    };
    if (fonts != nullptr) {
        add(fonts->chosen[static_cast<std::size_t>(face)].get());
        add(fonts->chosen.front().get());
    }
    add(&built_in_typeface(face));
    add(&built_in_typeface(Face::regular));
    for (std::size_t k = 0; fonts != nullptr && k < fonts->further.size(); ++k) add(fonts->further[k].get());
    return typefaces;
}

std::vector<const Typeface*> choose_typefaces(std::u32string_view line, std::span<const Typeface* const> offered) {
    std::vector<const Typeface*> chosen;
    while (chosen.size() < line.size()) {
        const std::u32string_view rest = line.substr(chosen.size());
        const std::u32string_view word = rest.substr(0, std::max<std::size_t>(rest.find(U' '), 1));
        // A space stays with the word before it, so that a phrase is shaped as one.
        const bool goes_on = word == U" " && !chosen.empty() && can_set(*chosen.back(), word);
        if (const Typeface* whole = goes_on ? chosen.back() : typeface_for(word, offered)) {
            chosen.insert(chosen.end(), word.size(), whole);
            continue;
        }
        for (std::size_t k = 0; k < word.size(); ++k) {
            const Typeface* one = typeface_for(word.substr(k, 1), offered);
            chosen.push_back(one != nullptr ? one : offered.front());
        }
    }
    return chosen;
}

}  // namespace realmgen
