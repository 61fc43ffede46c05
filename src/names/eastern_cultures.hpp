// The word lists of the eastern cultures. culture.hpp explains them.
#pragma once

#include "names/culture.hpp"

namespace realmgen::cultures {

/// Recalls Japanese.
inline constexpr Culture lantern{
    .name = "lantern",
    .roots =
        "aka aki ama ao ara asa aya chika fuji furu fuyu gin hagi hana haru haya higa hika hina hira hoshi ina ishi "
        "iwa izu kage kami kane kawa kaze kiku kin kiri kita koma kumo kuro maki maru matsu mina mitsu miya mizu momo"
        " mori mura naga nami natsu nishi nori oki oni sabi saka saku sasa shio shira sugi sumi suzu taka take taki "
        "tama tatsu tera toki tomi tora toyo tsuki tsuru ume uzu waka yae yana yoshi yuki yume",
    .links = "no ga mi ka ra shi to na ki yo",
    .endings =
        "mura ta da no hara saki gawa machi sato moto mi ya be se kura zono noki tani zawa hashi dera ne shiro gi "
        "saka kami",
    .codas = "mi ne ra ka to ri se ya no",
    .qualifiers = "kami shimo naka kita minami higashi nishi shin moto oku",
    .joiner = "_no_@$",
    .nations = "@kuni @koku @shu @to Empire_of_& Shogunate_of_& Dominion_of_&",
    .capitals = "@kyo @miya @kura @shiro @to @hara @dai",
    .castles = "@jo @shiro @mon @seki @date @toride @kabe @$ @$ &_Castle",
    .fiefs = "%_Province %_Domain %_Plain Vale_of_% %_Province",
    .ranges = "&_Mountains &_Range &_Peaks The_~_Dragons The_~_Blades Stairs_of_&",
    .lakes = "Lake_& Lake_& Lake_& Mirror_of_&",
    .islands = "@shima @jima &_Island Isle_of_&",
    .forests = "&_Forest @mori &_Wood The_~_Maples",
    .landmarks = {"@hashi @se @watari", "@minato @tsu @hama", "@seki @toge @saka", "@mori @bayashi @ki",
                  "@yama @dake @mine", "@mizu @buchi @gata", "@numa @sawa", "@shimizu @yu @taki"},
};

/// Recalls Chinese.
inline constexpr Culture jade{
    .name = "jade",
    .roots =
        "an bai bao bei bo chang chen cheng chun da dan ding fei feng fu gan gao gu guang gui hai han he heng hong "
        "hua huan huang ji jia jian jin jing jun kai kang lan lei li lian liang lin ling liu long lu luo mei ming mu "
        "nan ning pei ping qian qing qiu ren rong ru shan shao shen shou shu song su tai tan tao tian tong wan wei "
        "wen wu xi xia xian xin xuan xue yan yang yao yi yin ying yong yu yuan yue yun zhao zhen zhu zi",
    .links = "lan mei shi hua jin lu ming tai wu yu ling bai",
    .endings =
        "cun li yang ping ning xi tian yuan jia men tai hua ling ting zhen lan tang feng ming shui qiu ye bao du lou "
        "fang dao",
    .codas = "lan mei ling wei shu jin long yun hua lu ming xia",
    .qualifiers = "shang xia da xiao bei nan xi lao xin zhong",
    .joiner = "_@$",
    .nations = "Great_& @guo Empire_of_& &_Dynasty Kingdom_of_& &_Empire",
    .capitals = "@jing @zhou @du @cheng @yang @ning",
    .castles = "@guan @cheng @bao @wei @lei @zhai @men @ta @$",
    .fiefs = "%_Province %_Prefecture %_Plain %_Circuit Vale_of_%",
    .ranges = "&_Shan &_Mountains &_Peaks The_~_Steps The_~_Pinnacles",
    .lakes = "Lake_& Lake_& &_Lake &_Hu",
    .islands = "&_Island &_Dao Isle_of_&",
    .forests = "&_Forest &_Wood Groves_of_& The_~_Grove",
    .landmarks = {"@qiao @jin @jiang", "@gang @hai @wan", "@guan @kou @xia", "@lin @sen @song", "@shan @ling @feng",
                  "@hu @tan @chi", "@ze @tang", "@quan @jing"},
};

/// Recalls Mongolic and Turkic.
inline constexpr Culture steppe{
    .name = "steppe",
    .roots =
        "ak ala altan ara arslan ay bagha bal bars batu bay bayan bel berke bora boz bugu bulan burkan chaga chulu "
        "dalan dar delger erde esen gur ilge jar jebe kara kata kel khar khon kizil kor kul mangu mer naran nogo "
        "noyan olon orda orkho otu sain sar sary sayan selen shar sulde tal tam tarba temir tengri tog tolu tor tula "
        "tumen tur ula ulan ulu ur uzun yar yel yul zaya zun",
    .links = "a u ga la ta gu an ur du ba",
    .endings = "tai gan dai bek tash kent lik sai tur gol tal chin dar khan su bay mak gir tau ar un uk ai kum jin lag",
    .codas = "ai an un gar tai dai ur gan uk",
    .qualifiers = "ikh baga ak kara ulu kichi eski yeni kök sary",
    .joiner = "_@$",
    .nations = "&_Horde &_Horde &_Khanate Khanate_of_& &_Khaganate Riders_of_&",
    .capitals = "@ordu @balik @sarai @korum @kent &_Ordu",
    .castles = "@kurgan @kala @khot @tura @kerem @$ @$",
    .fiefs = "%_Steppe %_Pastures %_Range %_Plain %_Steppe",
    .ranges = "&_Mountains &_Range &_Tau @dag The_~_Saddle The_~_Stallions",
    .lakes = "&_Nur Lake_& @kul @nur",
    .islands = "&_Aral &_Island Isle_of_&",
    .forests = "&_Taiga &_Forest &_Wood The_~_Larches",
    .landmarks = {"@gol @kechu @su", "@dalai @liman", "@davan @kapu @bel", "@orman @agach @terek", "@tepe @tau @dag",
                  "@nur @kul", "@saz @namag", "@bulak @kuduk"},
};

}  // namespace realmgen::cultures
