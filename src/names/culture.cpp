#include "names/culture.hpp"

#include <algorithm>
#include <cassert>

#include "names/eastern_cultures.hpp"
#include "names/northern_cultures.hpp"
#include "names/southern_cultures.hpp"
#include "names/western_cultures.hpp"

namespace realmgen {
namespace {

// Worlds store a culture as its place here.
constexpr std::array all_cultures{
    &cultures::shire, &cultures::fjord, &cultures::vineyard, &cultures::birch,   &cultures::glen, &cultures::marble,
    &cultures::dune,  &cultures::tarn,  &cultures::reef,     &cultures::lantern, &cultures::jade, &cultures::steppe,
};
static_assert(all_cultures.size() == culture_count() && all_cultures[nomad_culture]->name == "steppe");

constexpr std::array coldest_first{
    &cultures::tarn,    &cultures::fjord, &cultures::birch,    &cultures::glen,   &cultures::shire, &cultures::steppe,
    &cultures::lantern, &cultures::jade,  &cultures::vineyard, &cultures::marble, &cultures::reef,  &cultures::dune,
};
static_assert(coldest_first.size() == all_cultures.size());

}  // namespace

const Culture& culture_words(int culture) {
    assert(culture >= 0 && culture < culture_count());
    return *all_cultures[culture];
}

int culture_named(std::string_view name) {
    for (int culture = 0; culture < culture_count(); ++culture) {
        if (culture_name(culture) == name) return culture;
    }
    return 0;
}

int culture_warmth(int culture) {
    return static_cast<int>(std::find(coldest_first.begin(), coldest_first.end(), &culture_words(culture)) -
                            coldest_first.begin());
}

std::string_view culture_name(int culture) { return culture_words(culture).name; }

}  // namespace realmgen
