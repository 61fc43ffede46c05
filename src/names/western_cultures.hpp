// The word lists of the western cultures. culture.hpp explains them.
#pragma once

#include "names/culture.hpp"

namespace realmgen::cultures {

/// Recalls Old English compounds.
inline constexpr Culture shire{
    .name = "shire",
    .roots =
        "alder amber apple ash aspen barrow bell birch black bram briar broad buck cald candle chal clay cold cran "
        "crow dun eld elm ember fair fallow farn fern fox gar glad gold grey hal harrow hart haw hazel heron high "
        "hollin holly honey kel ketter lang lark lin mal maple marl mel mill mor nether nettle oak oster otter pen "
        "pether quen raven red rook rose rowan rush sal sedge sel sorrel stan stone swan tam tarn thistle thorn til "
        "wen wether whit willow win winter wil wren wyn yar yew",
    .stems =
        "ald ard ash aver bel bram bren cald carr col cor dar dorr dunn eld ell far gar hal har hath hel ith kel ken "
        "lath lod lor lyd mar med mor orr quen ren sel sev tam tav tess thal thor wal wend wey wil wyn yar",
    .links = "en ing er el an ley ing en wen den ber mer ring ling",
    .endings =
        "ton wick stead ham by bury cote croft dale den field garth hope ley low stow thorpe well worth combe mead "
        "fold leigh wold stoke bourne hall sett acre barn cross ington",
    .codas = "en in el wen wyn don ric mar ley an ern ith wick or",
    .qualifiers = "upper nether great little old new east west north south long high market king's queen's abbot's",
    .joiner = "_by_@$",
    .nations = "*mark *land *mere *reach *march Kingdom_of_& Realm_of_& Crown_of_&",
    .capitals = "@minster @bury *chester @court @crown @gate *borough @hall",
    .castles = "@keep @hold @gard @watch @wall @gate @ward @burgh @helm @crest @$ &_Keep &_Tower Castle_&",
    .fiefs = "%_March %_Vale %_Hundred %_Reach %_Riding %_Downs Earldom_of_% Barony_of_%",
    .ranges = "The_~_Teeth The_~_Peaks The_~_Crags &_Fells &_Mountains The_Spine_of_& &_Heights",
    .lakes = "Lake_& Lake_& @mere @water &_Water The_~_Mere",
    .islands = "Isle_of_& &_Isle @holm &_Island The_~_Isle",
    .forests = "@wood &_Forest &_Chase &_Weald Forest_of_& The_~_Wood",
    .landmarks = {"@ford @bridge @wade @ferry", "@haven @port @mouth @quay", "@gate @gap @stile",
                  "@wood @holt @hurst @grove", "@hill @down @tor @ridge", "@mere @pool @water", "@fen @marsh @moss",
                  "@well @spring @font"},
};

/// Recalls Celtic.
inline constexpr Culture glen{
    .name = "glen",
    .roots =
        "aber ach ard auch bal bally bar ben blair bryn cair cam car carn carra clach clon cor craig cul dal derry "
        "dol drum dun fern fin gal garv glas glen gort gwyn inch inver kel ken kil kin knock kyle lis llan mal mona "
        "mor mul nant pen rhos ros strath tal tar tir tor tre tully",
    .stems =
        "ail ann arr bran bre cadd cael cal carr cer conn corr dav don dunn eil eir el fal ferr finn garr glen gwen "
        "ior kell kerr lenn lor mael mair mer morr nev rhon tal tarr tav torr",
    .links = "na a an ma ly in en ar lo",
    .endings =
        "more dara lough nagh ross reen moyle garry varra lennan dovey gwyn mawr wen loch roe bane keel nure veagh "
        "derg owen arran allan ennis orran achan avon eira ithel brack tyre shane lyn madoc fallon gowan coran neth "
        "teer",
    .codas = "an ach en wen wyn och agh ith aig an ain yn",
    .qualifiers = "upper lower old new east west north south high far",
    .joiner = "_na_@$",
    .nations = "Tir_& Dal_& *avon *anor *iath *edd Kingdom_of_& Clans_of_&",
    .capitals = "Caer_& Dun_& @$ @$ @$",
    .castles = "Caer_& Dun_& Rath_& Dun$ Car$ Rath$ @$ @$ @$",
    .fiefs = "Glen_% Strath_% %_Moor %_Braes Vale_of_% %_March",
    .ranges = "&_Mountains The_Cairns_of_& Slieve_& &_Highlands The_~_Cairns The_~_Bens",
    .lakes = "Loch_& Loch_& Lough_& Llyn_&",
    .islands = "Inish_& Ynys_& Isle_of_& Inish$",
    .forests = "Coed_& &_Wood &_Forest Oaks_of_& The_~_Oaks",
    .landmarks = {"Ath$ Bel$ Pont$", "Aber$ Inver$ Porth$", "Bally$ Barna$ Maum$", "Derry$ Kil$ Coed$",
                  "Drum$ Ard$ Bryn$ Knock$", "Loch$ Lin$ Lough$", "Mona$ Curra$ Cors$", "Tober$ Tubber$"},
};

/// Recalls Romance.
inline constexpr Culture vineyard{
    .name = "vineyard",
    .roots =
        "alba alma alta amara ara arde aure bella bene bria cala campo cante cara casa casta cele cera chiara cora "
        "corva dora esme faro ferra fiora fonta gala gira lauda leo liva loren luce luna mala mare mira monta mora "
        "nava nove oli orsa palma pera piana prima quinta rava riva rocca rosa sabi sale santa selva sere sola tala "
        "tera tora vale valle vela vento vera verde vigna vista vita zafi",
    .links = "ri li na ra ve mi to se an el or",
    .endings =
        "ano ella ara ino ona ento etta osa ale era ina ello enza ora ezza iano essa ola anto ero ada illa verde luna"
        " dora vento mora rosa bella fiore",
    .codas = "ia io ano ina one era ento ara ello esa",
    .qualifiers = "san santa alta bassa villa casa borgo nova gran campo",
    .joiner = "_di_@$",
    .nations = "@onia @avia @enza @oria @esia Duchy_of_& Republic_of_& Crown_of_&",
    .capitals = "@enza @ona @essa @enna @antia @oria @ezia San_@ino",
    .castles = "Castel_& Rocca_& Torre_& @forte @torre @guardia @rocca @muro @$ @$ @$",
    .fiefs = "County_of_% Duchy_of_% %_March %_Campagna Vale_of_%",
    .ranges = "Sierra_& Monti_& &_Mountains &_Alps The_~_Spires The_~_Crowns",
    .lakes = "Lago_& Lago_di_& Lake_& Lake_&",
    .islands = "Isola_& Isla_& Santa_@ina Isle_of_&",
    .forests = "Selva_& Bosco_& &_Forest Groves_of_& The_~_Groves",
    .landmarks = {"@ponte @vado Ponte_&", "Porto_& @mare @porto Cala_&", "@passo @porta Passo_&", "@selva @bosco",
                  "@monte @colle Monte_&", "@lago @riva", "@palude @canna", "@fonte @pozzo Fonte_&"},
};

}  // namespace realmgen::cultures
