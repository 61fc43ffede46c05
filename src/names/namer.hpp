// Names for everything on a map. docs/worlds.md shows the cultures.
//
// Names grow longer only as short ones run out: Ashwick, Ashenwick, Upper Ashenwick, Ashwick by Elmstead. Each culture
// and kind of name moves up a step once about one draft in five is taken, which keeps the work for a name constant.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "names/culture.hpp"
#include "names/deck.hpp"
#include "names/name_set.hpp"

namespace realmgen {

class Draft;

/// What a settlement stands by. Some names say so, in their culture's own words.
enum class Landmark : std::uint8_t { none, ford, harbour, pass, wood, hill, lake, marsh, oasis };

/// Whether a region can be named after a seat of this name: one short word.
bool can_name_a_fief(std::string_view seat);

/// Gives whole map labels in UTF-8, no two alike regardless of case. A name depends on the calls before it.
class Namer {
public:
    /// `expected_names` only saves regrowing a table: it changes no name, and is no limit.
    explicit Namer(std::size_t expected_names, bool screens_later_words = true);

    /// Keeps a name from being given. False if it is taken already, regardless of case.
    bool reserve(std::string_view name);

    std::string nation(Random& random, int culture);
    std::string capital(Random& random, int culture, Landmark landmark);
    std::string castle(Random& random, int culture, Landmark landmark);
    std::string village(Random& random, int culture, Landmark landmark);
    std::string camp(Random& random, int culture);
    /// Mostly named after its seat, if that is one short word.
    std::string region(Random& random, int culture, std::string_view seat_name);
    std::string person(Random& random, int culture);
    /// Unlike the others, the whole name is not reserved, and may be taken.
    std::string site(Random& random, int culture, const std::string& kind);
    std::string river(Random& random, int culture);
    std::string range(Random& random, int culture);
    std::string lake(Random& random, int culture);
    /// Open ocean.
    std::string sea(Random& random, int culture);
    std::string bay(Random& random, int culture);
    std::string island(Random& random, int culture);
    std::string forest(Random& random, int culture);
    std::string desert(Random& random, int culture);

private:
    /// The patterns of one kind of name.
    struct Source {
        Deck patterns;
        int crowding = 0;  // rises when names turn out taken, falls when they are free
    };

    /// One culture's lists, as far as they have been dealt.
    struct Voice {
        const Culture* culture = nullptr;
        Deck roots, stems, links, endings, codas, qualifiers;
        Source people, nations, capitals, castles, villages, camps, fiefs, regions;
        Source rivers, ranges, lakes, seas, bays, islands, forests, deserts;
        std::array<Source, landmark_count> landmarks;

        void load(const Culture& words);
    };

    Voice& voice_of(int culture);
    void spell(Voice& voice, Draft& draft, Random& random, std::string_view pattern, bool long_root,
               std::string_view seat = {});
    void compose(Voice& voice, Draft& draft, Random& random, Source& source, int level, bool settlement);
    bool claim(const Draft& draft, Source& source);
    std::string invent(Random& random, Voice& voice, Source& source, bool settlement);
    std::string feature(Random& random, int culture, Source Voice::*kind);
    std::string settlement(Random& random, int culture, Source Voice::*kind, Landmark landmark, int landmark_percent);

    bool screens_later_words_;
    NameSet taken_;
    Deck epithets_;  // one for all cultures, so that no map has two Twilight places while another word is unused
    std::vector<Voice> voices_;
};

}  // namespace realmgen
