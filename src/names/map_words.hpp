// The mapmaker's own words, the same for every culture. culture.hpp explains the patterns.
#pragma once

#include "names/culture.hpp"

namespace realmgen::map_words {

/// Each must suit mountains, woods, waters and sands alike.
inline constexpr WordList epithets =
    "grey white black red pale amber ashen silver golden iron copper silent lonely sleeping whispering singing "
    "weeping shining shrouded restless bitter hungry endless forgotten elder wild sombre twilight starlit sunless "
    "haunted hallowed dreaming sighing veiled cruel sullen dappled glimmering nameless";

inline constexpr WordList villages = "@$";
inline constexpr WordList camps = "@$ @$ @$ @$ @$ @$ @$ @$ @$ &_Camp &_Wells &'s_Rest";
inline constexpr WordList regions = "& & & & & & Upper_& Old_& Greater_& &_March &_Reach Land_of_&";
inline constexpr WordList rivers = "River_& River_& &_River &_River The_&";
inline constexpr WordList seas = "Sea_of_& Sea_of_& &_Sea &_Ocean The_~_Sea The_~_Sea The_~_Ocean The_~_Deep";
inline constexpr WordList bays = "Bay_of_& Gulf_of_& Gulf_of_& &_Bay &_Bay &_Sound &_Bight ~_Bay";
inline constexpr WordList deserts = "&_Desert &_Desert &_Waste &_Barrens Sands_of_& Dunes_of_& The_~_Waste The_~_Sands";
inline constexpr std::string_view joiner = "_of_@$";

}  // namespace realmgen::map_words
