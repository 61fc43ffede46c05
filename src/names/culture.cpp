#include "names/culture.hpp"

#include "names/northern_cultures.hpp"

namespace realmgen {

const Culture& culture_words(int /*culture*/) { return cultures::shire; }

std::string_view culture_name(int culture) { return culture_words(culture).name; }

}  // namespace realmgen
