#include "names/culture.hpp"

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

}  // namespace

const Culture& culture_words(int culture) {
    assert(culture >= 0 && culture < culture_count());
    return *all_cultures[culture];
}

std::string_view culture_name(int culture) { return culture_words(culture).name; }

}  // namespace realmgen
