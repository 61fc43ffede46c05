// The word lists of the southern cultures. culture.hpp explains them.
#pragma once

#include "names/culture.hpp"

namespace realmgen::cultures {

/// Recalls Hellenic.
inline constexpr Culture marble{
    .name = "marble",
    .roots =
        "aga aithe akra alke amphi anthe argy ari arka aste chryso dama dio dori elai ele ere eury gala glauko hali "
        "heli hera hespe hiero ida ika kalli kasta kera kleo kory kyma kypa lampe leu lyko lysi mega mela meli metho "
        "myke myri neme nika olyn orei orthe pala pele phae phare philo poly pyrra rhodo sela styra tala tela thale "
        "theo thera thyre timo xantho zaky zephyro",
    .links = "ri li no ra me ko the ni do an",
    .endings = "os ia on is eia ene ssa ssos thos ion ara ithos ope andra nthos kos mnos ra dos nia lis tis nae ikon",
    .codas = "os is on ia eus ne as ra ion",
    .qualifiers = "ano kato nea palaia megalo mikro exo mesa akro hiera",
    .joiner = "_epi_@$",
    .nations = "@ia @nia @ika @onia @is League_of_& Archonate_of_& Hegemony_of_&",
    .capitals = "@polis @polis @ssos @andria @eia @nthos @kleia",
    .castles = "@kastro @pyrgos @teichos @skopi @phylax @$ @$ @$ Tower_of_&",
    .fiefs = "Plain_of_% Theme_of_% Vale_of_% %_March Province_of_%",
    .ranges = "&_Mountains &_Range Pillars_of_& Throne_of_& The_~_Pillars The_~_Titans",
    .lakes = "Lake_& Lake_& Lake_& Mirror_of_&",
    .islands = "@os @nisi @thos Isle_of_& &_Island",
    .forests = "&_Forest Groves_of_& &_Wood The_~_Laurels",
    .landmarks = {"@poros @gefyra", "@limani @ormos @gialos", "@pylai @stena", "@dasos @drys @alsos",
                  "@vouni @lofos @oros", "@limni @limna", "@valtos @elos", "@krini @vrysi @pigi"},
};

/// Recalls Arabic and Persian.
inline constexpr Culture dune{
    .name = "dune",
    .roots =
        "aba adha akha ama anba ara asha aza bada baha bakha bara basha daha dara fara faya ghala hada hama hara haza"
        " ida isha jaba jala jama jaza kasha khal khara maha mar masha mehra mira muza naba nadi naja nasi nura qada "
        "qama qara rafa raha rama rasha saba safa saha sama shaha shama sira suha sula taba tala tama tari uba wada "
        "yama yaza zaba zafa zaha zara zari zuma",
    .links = "ra la ma di za ha ri ba shi na",
    .endings = "dan ir un an ah im ad iya sh r m zar han dar kand mar nah rah bil din lah sar wan at abad",
    .codas = "r n ir an un im ad ah ar ish",
    .qualifiers = "al bir dar ras tell ain umm deir beit",
    .joiner = "_al-@$",
    .nations = "@stan @ristan @iyya Sultanate_of_& Emirate_of_& Shahdom_of_&",
    .capitals = "@kand @shahr @han @iyya Al-& @dan @abad",
    .castles = "Qasr_& Qalat_& Burj_& @kala @dezh @hisar @$ @$ @$ @$",
    .fiefs = "Emirate_of_% %_Marches Plain_of_% Wadi_% Satrapy_of_%",
    .ranges = "Jabal_& Jabal_& &_Mountains &_Heights The_~_Daggers The_~_Wall",
    .lakes = "Lake_& Bahr_& Lake_& Eye_of_&",
    .islands = "Jazirat_& Isle_of_& &_Island Pearl_of_&",
    .forests = "Cedars_of_& &_Forest Gardens_of_& The_~_Cedars",
    .landmarks = {"Jisr_& @rud @pul", "Mina_& Marsa_& @bandar", "Bab_& @darband @tang", "@bagh @ghaba",
                  "Tell_& @kuh @tepe", "@darya @birka", "@hawr @mardab", "Ain_& Bir_& @waha @ab"},
};

/// Recalls Polynesian.
inline constexpr Culture reef{
    .name = "reef",
    .roots =
        "ahu aka alo ana ao apa ara ata awa ele fale fanu fetu hale hana hau hina hoku hono huna ika ino kahu kai "
        "kala kapa kea keo kili koa kona kumu lae lani lau lehu lino loa lupe mahi maka malu mana manu mata mau mele "
        "miro moa moku motu nalu nani niu noe nuku ola oma ono pali papa pele pua puna rangi rapa raro rewa rongo "
        "tafa tai tama tane tapu tau tiare toa tonu tua ulu vai vana wai whetu",
    .links = "ka la ma na ta ri hu lo pa ni",
    .endings =
        "loa nui lani hua kea mea nalu tea roa lua moana hina pua lele vai rua koa maru tahi ngi fano niu hale kura "
        "noa lei",
    .codas = "a na hi ki lo u ra ni ka",
    .qualifiers = "te ko ana hale marae fale kai uta nui iti",
    .joiner = "_o_@$",
    .nations = "@nui @roa @iki @lani @tonga Kingdom_of_& Chiefdom_of_& Tribes_of_&",
    .capitals = "@nui @lani @ariki @roa @kura @moana @marae",
    .castles = "Pa_& @pa @toa @koro @tapu @kolo @$ @$ @$",
    .fiefs = "%_Reach Land_of_% %_Vale Chiefdom_of_% %_Gardens",
    .ranges = "&_Mountains &_Range Mauna_& Fires_of_& The_~_Ancestors The_~_Spears",
    .lakes = "Lake_& Lake_& Roto$ Loko_&",
    .islands = "Motu_& &_Island @nui @iti @motu",
    .forests = "&_Forest &_Wilds Groves_of_& The_~_Ferns",
    .landmarks = {"Wai$ @wai @kahe", "Hana$ Whanga$ @kai", "Ara$ @puka", "@nahele @vao @rakau", "@mauna Maunga$ @pali",
                  "Roto$ @loko @roto", "@repo @kele", "Puna$ @puna @vai"},
};

}  // namespace realmgen::cultures
