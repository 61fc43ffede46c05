// What no generated name may contain. This file lists offensive words, so that no map shows them.
#pragma once

#include <string_view>

namespace realmgen {

/// Between single spaces; '_' is the edge of a word. An entry has 3 to 12 signs.
inline constexpr std::string_view screened_words =
    // Rude in English, as spelt or as said.
    "anal_ _anal anus arse _ass_ _asse assh bastard bitch bollo boner boob bugger _bum_ butt clit cock coit condom "
    "crap _cum cunt dick dildo dong_ dung_ fanny fart feck fuc fuk fuq hooker horny incest jizz kok kunt _kum_ "
    "molest nipple orgas orgy pedo penis phal piss poo_ poop porn prick pube puss rape rapis rectu scrot semen sex "
    "shag shat_ shit slut smeg sodom sperm spunk suck _tit_ tits titt turd twat urine vagin vulva wank whore "
    // Slurs and hate.
    "_abo_ aryan chink coon cripp dago darki darky dyke fag gimp golli gook gypo gyps hitler homo honky injun _jap_ "
    "_japs jew jihad kafir kaffir kanak kike klan_ kraut lesb moron nazi negr neger niga nigg niger nigr nigu "
    "paki polak retard sambo slave spaz spic squaw tard_ tranny _wog _wop _yid "
    // Rude in the languages that the cultures recall.
    "arsch baka_ blyad cazz chinko chinpo cojon culo_ fick figa_ fitta fotze _hora_ hure_ huora _hui _huy kaka kaca "
    "caca kuk_ kurv kurw kusi kuso kuss kyrpa malaka manko merd mierd mulk paska pene_ perse pillu pizd porra puta "
    "puto _suka sran teta_ unko vittu "
    // Real places that the lists could spell, and one name that is kept for the classic preset.
    "_hiwa_ ";

}  // namespace realmgen
