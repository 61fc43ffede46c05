// The small things that are strewn over open ground and water.
#include "art/tiles/art.hpp"
#include "base/random.hpp"

namespace realmgen {
namespace {

struct Strewn {
    std::array<Sprite, 2> sprites;
    int most;  ///< On one tile.
};

/// By Detail, up to the boat.
constexpr std::array<Strewn, detail_tiles.kinds - 1> strewn{{
    {{"..o.. m.m.m .mmm.", "o..o m.om .mm."}, 3},
    {{".E. E*E .m.", ".@. @*@ .m."}, 3},
    {{".non.. nonnm. nnmml. .llk__", "..on.. .onnm. onnmml nmmmlk .lkkk_ ..g___"}, 1},
    {{".dc.. dccb. cbba_", "dc. ba_"}, 2},
    {{"..t.. t.q.t q.q.q .ppp.", "t..t q.tq .pp."}, 3},
    {{"..o... ..nl.n n.nlnl nnnl.. ..nl.. ..nl__", ".ih.. ihhg_"}, 1},
    {{"h...h g.h.g J.g.J J.J.I I.JI. .IJI. .FFF.", "..J.. J.J.J J.JI. .JJI. .FFF."}, 3},
    {{"...GGGG.... .GGFFFFGG.. GFF~~~~FFG. I~~~==~~~~G .II~~~~~II. ...IIIII...",
      "..GGGG.. .GFFFFG. GF~=~~~I I~~~~II. .IIII..."},
     1},
    {{"..EEE.. EECCCBB", ".EE.. DCCBB"}, 2},
    {{"..-=-.. --...--", ".-=.. -..--"}, 1},
}};

// clang-format off
constexpr Sprite boat =
    ".....g@@... "
    "....ee..... "
    "...eeed.... "
    "..eeeedd... "
    ".eeeeeddc.. "
    ".....g..... "
    "jiiiiiiiiih "
    ".hhhhhhhgg. "
    "..ggggggg..";
constexpr Sprite ruined_arch =
    "...eeed....... "
    "..eeddddc..... "
    "..edcbbcddc... "
    ".eed####cdb... "
    ".ed######cb... "
    ".dd######dcb.. "
    ".ec######ccb.. "
    ".ed##@#@#dcb.. "
    ".nd######cbb.. "
    "eem######dcbd. "
    "ednc#####cnbcb "
    "dcmb#####bmmba";
// clang-format on

}  // namespace

void paint_details(Image& sheet) {
    TileCanvas(sheet, site_tiles.id(0, 0)).stamp_outlined(ruined_arch, {tile_pixels / 2, tile_pixels - 3});
    paint_block<Detail>(sheet, detail_tiles, [](TileCanvas& canvas, Detail detail, int /*shape*/, int variant) {
        if (detail == Detail::boat) return canvas.stamp_outlined(boat, {8, 11 + variant % 2});
        const Strewn& kind = strewn[static_cast<int>(detail)];
        Random random(detail_tiles.id(detail, 0, variant), "detail");
        for (int left = random.between(1, kind.most); left > 0; --left)
            canvas.stamp(kind.sprites[variant % 2], Point{5, 6} + random.point_in({6, 10}));
    });
}

}  // namespace realmgen
