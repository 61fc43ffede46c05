// Which font each character is set in.
#pragma once

#include <array>

#include "render/type/typeface.hpp"

namespace realmgen {

/// The user's own.
struct Fonts {
    /// By Face, in place of the built-in ones. Either may be null. Without an italic, the regular serves for both.
    std::array<std::shared_ptr<const Typeface>, 2> chosen{};
    /// For what those and the built-in ones lack, before the system is asked.
    std::vector<std::shared_ptr<const Typeface>> further{};
};

/// In the order in which they are tried. `fonts` may be null.
std::vector<const Typeface*> typefaces_of(const Fonts* fonts, Face face);

/// One for each character. A word keeps to one font if any has all of it.
std::vector<const Typeface*> choose_typefaces(std::u32string_view line, std::span<const Typeface* const> offered);

}  // namespace realmgen
