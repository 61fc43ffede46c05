// Cultures that recall northern Europe. culture.hpp explains the lists.
#pragma once

#include "names/culture.hpp"

namespace realmgen::cultures {

inline constexpr Culture shire{
    .name = "shire",
    .roots =
        "alder amber apple ash aspen barrow bell birch black bram briar broad buck cald candle chal clay cold "
        "cran crow dun eld elm ember fair fallow farn fern fox gar glad gold grey hal harrow hart haw hazel "
        "heron high hollin holly honey kel ketter lang lark lin mal maple marl mel mill mor nether nettle oak "
        "oster otter pen pether quen raven red rook rose rowan rush sal sedge sel sorrel stan stone swan tam "
        "tarn thistle thorn til wen wether whit willow win winter wil wren wyn yar yew",
    .links = "en ing er el an ley ing en wen den ber mer ring ling",
    .endings =
        "ton wick stead ham by bury cote croft dale den field garth hope ley low stow thorpe well worth combe "
        "mead fold leigh wold stoke bourne hall sett acre barn cross ington",
    .codas = "en in el ow et wen wyn don ric mar ley ith an ern",
    .qualifiers = "upper nether great little old new east west north south long high market king's queen's abbot's",
    .joiner = "_by_@$",
    .nations = "@mark @land @mere @reach @march Kingdom_of_@& Realm_of_@& Crown_of_@&",
    .capitals = "@minster @bury @chester @court @crown @gate @borough @hall",
    .castles = "@keep @hold @gard @watch @wall @gate @ward @burgh @helm @$ @&_Keep @&_Tower Castle_@&",
    .fiefs = "%_March %_Vale %_Hundred %_Reach %_Riding %_Shire Earldom_of_% Honour_of_%",
    .ranges = "The_~_Teeth The_~_Peaks The_~_Crags @&_Fells @&_Mountains The_@spine @&_Heights",
    .lakes = "Lake_@& Lake_@& @mere @water @&_Water The_~_Mere",
    .islands = "Isle_of_@& @&_Isle @holm @&_Island The_~_Isle",
    .forests = "@wood @&_Forest @&_Chase @&_Weald Forest_of_@& The_~_Wood",
    .landmarks = {"@ford @bridge @wade @ferry", "@haven @port @mouth @quay", "@gate @gap @stile",
                  "@wood @holt @hurst @grove", "@hill @down @tor @ridge", "@mere @pool @water", "@fen @marsh @moss",
                  "@well @spring @font"},
};

}  // namespace realmgen::cultures
