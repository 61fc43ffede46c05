// What gives a people's names their sound. Any change to these lists changes the names in every world.
#pragma once

#include <array>
#include <string_view>

namespace realmgen {

/// Words or patterns between single spaces. One that is listed twice comes up twice as often. In a pattern:
///   @ a root    $ a place's ending    * a stem    & a bare name    ~ an epithet    % the seat's name    _ a space
/// Only vowels carry accents, and only those of Latin-1.
using WordList = std::string_view;

inline constexpr int landmark_count = 8;

struct Culture {
    std::string_view name;
    WordList roots;           // a last vowel drops before another vowel
    WordList stems = roots;   // for bare names, where the roots would be too homely
    WordList links;           // lengthen a root once short names run out
    WordList endings;         // root + ending is a place
    WordList codas;           // stem + coda is a bare name, as of a river or a founder
    WordList qualifiers;      // tell namesakes apart, as "Upper" does
    std::string_view joiner;  // a pattern that places one name by another, when even those run out
    WordList nations;
    WordList capitals;
    WordList castles;
    WordList fiefs;  // regions named after their seat
    WordList ranges;
    WordList lakes;
    WordList islands;
    WordList forests;
    std::array<WordList, landmark_count> landmarks;  // ford, harbour, pass, wood, hill, lake, marsh, oasis
};

/// The steppe sound. It is the last culture: those before it are for settled nations.
inline constexpr int nomad_culture = 11;

constexpr int culture_count() { return nomad_culture + 1; }
std::string_view culture_name(int culture);
/// The first culture if none has that name.
int culture_named(std::string_view name);
/// Its place in the order from the coldest homeland to the hottest.
int culture_warmth(int culture);
const Culture& culture_words(int culture);

}  // namespace realmgen
