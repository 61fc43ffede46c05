// The word lists of the northern cultures. culture.hpp explains them.
#pragma once

#include "names/culture.hpp"

namespace realmgen::cultures {

/// Recalls Norse.
inline constexpr Culture fjord{
    .name = "fjord",
    .roots =
        "alv arn ask aust berg birke bjar bjørn bran brei dal drang eid eike einar eld elve fager falk frey frost "
        "gaut geir gran grim grå gull hal hamar hauk hav heid hel hjal holm horn hval is jarl jor kald kol kvit lang "
        "lunde lyse mork myr nord orm ran ravn rog run rød sand sel sig skar skjel snø sol stav stein stor sval svan "
        "sør tind tor trolle ul ulv val var vest vin ydre ås",
    .stems =
        "alv arn ask bjar bran drang eid ein eld falk frey gaut geir grim gunn hal hald hauk hjal jor kol orm ragn "
        "ran run sig skar sol stein sval tor tyr ulv val var vid vin yng",
    .links = "e a en ar er un ing el i",
    .endings =
        "heim stad by dal nes vik gard rud tun voll land set torp lund bø hus mark vang sund rike stein hov stø fors",
    .codas = "ar a en ir ald var mund rik dis unn ung vin",
    .qualifiers = "øvre nedre store lille gamle ny nord sør vest aust ytre indre",
    .joiner = "_ved_@$",
    .nations = "*mark *heim *gard *land *rike Jarldom_of_& Kingdom_of_&",
    .capitals = "@heim @borg @gard @hall @stad @hov @anger",
    .castles = "@borg @hus @gard @varde @hall @skans @stein @vakt @hamar @$ &_Hold",
    .fiefs = "%_Fells %_Dale %_Reach Jarldom_of_% %_March %_Heath",
    .ranges = "@fjell @tind &_Fells &_Mountains The_~_Horns The_~_Fangs Teeth_of_&",
    .lakes = "@vatn @vatn @tjern Lake_& Lake_&",
    .islands = "@øy @holm &_Isle Isle_of_& &_Skerry",
    .forests = "@skog @vid &_Forest &_Pines The_~_Pines",
    .landmarks = {"@vad @bru @foss", "@havn @vik @fjord @våg", "@skard @gap @dør", "@skog @lund @holt",
                  "@berg @haug @fell", "@vatn @tjern @sjø", "@myr @mose @kjerr", "@kilde @brunn"},
};

/// Recalls Slavic.
inline constexpr Culture birch{
    .name = "birch",
    .roots =
        "bela bere bisto bogu bori brani brezo buko cherno dobro doli drago dubo dubra gora gradi hrabo ivo jaro jasi"
        " javo jele kali kame kosti krasno kreme lesko lipo lubo luka malo medo milo miro moko mora novo olsha oreho "
        "ostro pere polo rado rako rosti ruda seli slavo smole sneji soko sosno staro sveto tiho topo trebi tvere "
        "vele verbo veso vishe vlado volo voro vrano zabo zeleno zlato zori zveni",
    .links = "mi ra li vo no ri len do lo",
    .endings = "ov ovo ava ica ets in ino any evo ovka nik ina ich no sk vets mir dol pol ansk enka itsa selo",
    .codas = "ava na ka ets mir in an ena ova ica",
    .qualifiers = "stary novy dolny horny veliky maly bely krasny verkhny nizhny",
    .joiner = "_nad_@$",
    .nations = "@via @nia @ovia @avia @mark Tsardom_of_& Principality_of_&",
    .capitals = "@grad @gorod @slav @mir @pol @var",
    .castles = "@grad @gorod @hrad @stena @vezha @bran @stan @$ @$ &_Tower",
    .fiefs = "%_March %_Land %_Krai %_Plain Duchy_of_% %_Vale",
    .ranges = "&_Mountains &_Ridge @gory &_Heights The_~_Wolves The_~_Ridge",
    .lakes = "Lake_& Lake_& Lake_@ino @voda",
    .islands = "&_Island Isle_of_& &_Ostrov",
    .forests = "&_Forest &_Wood @les @bor The_~_Birches",
    .landmarks = {"@brod @most", "@more @port @zaliv", "@vrata @klisa", "@les @bor @gaj", "@gora @holm @breg",
                  "@voda @pleso", "@blato @luh", "@vir @istok"},
};

/// Recalls Finnic.
inline constexpr Culture tarn{
    .name = "tarn",
    .roots =
        "aalto ahti aino alli anta haapa halla hanka harma heina helmi hiisi hirvi honka ilma ilve joutse kaira "
        "kaisla karhu kataja kauko kelo kieri kivi koivu korppi kotka kulta kuura kylmä lauha lehto leppä louhi lumi "
        "maa mesi metso musta niemi noki nurmi ohra orava otso paju palo pihla pilvi pohja puna rauta repo riihi "
        "ruska saara salo savi sini sula suvi syys talvi tammi terva tuli tuuli tähti ukko usva vaara valko vanha "
        "varpu vesa viima",
    .links = "la ri ne ka va li mi se to n",
    .endings =
        "la la nen kylä maa sto niemi ranta pelto vaara harju salmi kangas mo nka kka vesi aho oja ola inen talo "
        "saari lahti",
    .codas = "nen ri mo tar la nka va o ma",
    .qualifiers = "ylä ala iso pikku vanha uusi itä länsi pohjan etelä",
    .joiner = "-@$",
    .nations = "@la @maa @nmaa @via @valta Realm_of_& Kingdom_of_&",
    .capitals = "@linna @hovi @la @nkari @tori @nen",
    .castles = "@linna @torni @vartio @muuri @kallio @kivi @portti @$ @$",
    .fiefs = "%_Land %_Wilds %_March %_Heath %_Reach",
    .ranges = "&_Fells @selkä @vuori &_Mountains The_~_Antlers The_~_Fells",
    .lakes = "@järvi @järvi @vesi Lake_& Lake_&",
    .islands = "@saari @luoto &_Island Isle_of_&",
    .forests = "@metsä @korpi &_Forest &_Wilds The_~_Firs",
    .landmarks = {"@koski @silta @joki", "@satama @lahti @ranta", "@sola @kuru", "@metsä @korpi @salo",
                  "@mäki @vaara @harju", "@järvi @lampi @vesi", "@suo @neva @räme", "@lähde @kaivo"},
};

}  // namespace realmgen::cultures
