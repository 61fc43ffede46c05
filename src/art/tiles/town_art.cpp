// Settlements, put together from a few buildings. Roofs and flags take the nation's colour.
#include <initializer_list>

#include "art/tiles/art.hpp"

namespace realmgen {
namespace {

// clang-format off
constexpr Sprite town_flag =
    "*3332222. "
    "j33222221 "
    "j3222221. "
    "j22222111 "
    "j21..111. "
    "j........";
constexpr Sprite spire =
    "...3... "
    "..321.. "
    "..321.. "
    ".33221. "
    ".32211. "
    "3322211 "
    ".ccbba. "
    ".eddcb. "
    ".ed#cb. "
    ".ed#cb. "
    ".eddcb. "
    ".edccb. "
    ".eddcb. "
    ".ddcbb.";
constexpr Sprite turret =
    "e.d.c "
    "eedcb "
    "ccbba "
    "eddcb "
    "ed#cb "
    "ed#cb "
    "eddcb "
    "edccb "
    "eddcb "
    "ddcbb";
constexpr Sprite keep =
    "ee.dd.d.cb "
    "eeddddddcb "
    "ccbbbbbbba "
    "edd2221dcb "
    "ed#2221#cb "
    "ed#2221#cb "
    "edd2dd1dcb "
    "edddddddcb "
    "edcdddcdcb "
    "edddddddcb "
    "edddcdddcb "
    "ddddddddcb";
constexpr Sprite palace =
    "......*...... "
    ".....321..... "
    "....33221.... "
    "...3332211... "
    "..333222211.. "
    ".33322222111. "
    "************* "
    ".ccccccbbbba. "
    ".eeedddddccb. "
    ".ee#dd#dd#cb. "
    ".ee#dd#dd#cb. "
    ".eeedddddccb. "
    ".eeddd*ddccb. "
    ".ee#d*#*d#cb. "
    ".ee#d*#*d#cb. "
    ".eeedddddccb. "
    ".eeedddddccb.";
constexpr Sprite wall =
    "e.e.d.d.d "
    "eeddddddd "
    "ccccccccb "
    "dcdddcddc "
    "dddcdddcc "
    "cccccccbb";
constexpr Sprite town_gate =
    "e.e.d.d.c "
    "eeddddddc "
    "cccbbbccb "
    "edc###cdc "
    "ed#ggf#dc "
    "ed#hgf#dc "
    "dc#hgf#cb";
constexpr Sprite house =
    ".33333332. "
    "3322222221 "
    "3222222221 "
    "3222222221 "
    "2111111111 "
    ".cddddddc. "
    ".e#eegeed. "
    ".eeeegeed.";
constexpr Sprite cottage =
    "....3.... "
    "...321... "
    "..32221.. "
    ".3222221. "
    "3222e2211 "
    "32eeeed11 "
    ".eeegedd. "
    ".eeegedd.";
constexpr Sprite farmland =
    "*t*t*t*t "
    "hhhhhhhh "
    "t*t*t*t* "
    "hhhhhhhh "
    "*t*t*t*t";
constexpr Sprite tent =
    "...g.g... "
    "....g.... "
    "...eej... "
    "...eji... "
    "..32211.. "
    "..eejji.. "
    ".eej#jii. "
    ".322#211. "
    "eej###jii";
constexpr Sprite yurt =
    "....ej.... "
    "..eeejji.. "
    ".eeeejjji. "
    "3322222211 "
    "eeejffjjii "
    "eeejffjjii "
    ".ejjffjii.";
constexpr Sprite pavilion =
    "........*........ "
    ".......3e1....... "
    ".....332e211..... "
    "...33ee2e2dd11... "
    ".333ee22e22dd111. "
    "333ee222e222dd111 "
    "***************** "
    ".eeejj2###1jjiii. "
    ".eeejj2###1jjiii. "
    ".32222#####22111. "
    "..eejj#####jjii..";
constexpr Sprite broken_keep =
    "ee.......... "
    "eed.d....... "
    "eeddd....... "
    "edddbc...... "
    "ed#daac..... "
    "ed#daaab...b "
    "edddbaaab.cb "
    "edcddcbaabcb "
    "nddddddcdccb "
    "emdcd##dddcb "
    "enmdd##dcmcb "
    "dmmdd##dmnmb";
constexpr Sprite broken_turret =
    "e.... "
    "ed..b "
    "edacb "
    "ed#cb "
    "eddcb "
    "ndccb "
    "mmcbb";
constexpr Sprite broken_wall =
    "e...... "
    "edd...c "
    "dcddmdc "
    "cnmccbb";
constexpr Sprite gable =
    "...e...... "
    "..edf..... "
    ".edd.f.... "
    "ed#db.f..c "
    "ed#daaafcb "
    "edddcaadcb "
    "ndcddvvdcb "
    "mmdddvvcmb";
constexpr Sprite burnt_house =
    ".f..f..f. "
    ".f.gf..f. "
    "efaafaadc "
    "edavvvadb "
    "eddvvdccb "
    "dndvvdcmb";
constexpr Sprite rubble = ".ed. dccb";
constexpr Sprite fire = ".*. @*@ fgf";
// clang-format on

/// 0 at the centre of an ellipse with a ragged edge, and 1 on that edge.
float way_out(Point at, Point centre, Extent radii) {
    const Vec2 offset = middle_of(at) - middle_of(centre);
    return length({offset.x / static_cast<float>(radii.width), offset.y / static_cast<float>(radii.height)}) +
           0.1F * ripple(1, middle_of(at) * 0.45F);
}

/// Trodden earth with a ragged edge, which parts a town from the woods or hills around it.
void draw_yard(TileCanvas& canvas, Point centre, Extent radii) {
    canvas.shade([&](Point at) {
        const float out = way_out(at, centre, radii);
        if (out > 1.14F) return palette::clear;
        if (out > 1) return palette::faded(palette::wood[1], 170);
        return palette::sand[speckle(1, at) > 0.6F ? 2 : 3];
    });
}

/// Ash and weeds, through which the ground shows.
void draw_ashes(TileCanvas& canvas, Point centre, Extent radii) {
    canvas.shade([&](Point at) {
        const float out = way_out(at, centre, radii) + 0.2F * speckle(2, at);
        if (out > 1.1F) return palette::clear;
        return palette::faded(palette::rock[speckle(1, at) > 0.3F ? 2 : 3], out > 0.85F ? 130 : 235);
    });
}

struct Building {
    Sprite sprite;
    Point foot;  ///< From the middle of the settlement's own tile.
};

constexpr Point town_middle{town_side * tile_pixels / 2, town_side* tile_pixels / 2};

/// The buildings go from back to front.
void build_town(TileCanvas& canvas, Rgba color, Extent yard, std::initializer_list<Building> buildings) {
    if (yard.width > 0) draw_yard(canvas, town_middle + Point{0, 5}, yard);
    for (const auto& [sprite, foot] : buildings) {
        if (sprite == farmland) {
            canvas.stamp(sprite, town_middle + foot);
        } else {
            canvas.stamp_outlined(sprite, town_middle + foot, color);
        }
    }
}

void draw_town(TileCanvas& canvas, Town town, Rgba color) {
    switch (town) {
        case Town::capital:
            return build_town(canvas, color, {20, 14},
                              {{wall, {-9, -2}},
                               {wall, {9, -2}},
                               {town_flag, {4, -16}},
                               {spire, {-10, -3}},
                               {spire, {10, -3}},
                               {turret, {-17, 1}},
                               {turret, {17, 1}},
                               {palace, {0, 1}},
                               {house, {-9, 7}},
                               {house, {10, 7}},
                               {wall, {-9, 12}},
                               {wall, {9, 12}},
                               {spire, {-16, 12}},
                               {spire, {16, 12}},
                               {town_gate, {0, 14}}});
        case Town::castle:
            return build_town(
                canvas, color, {14, 8},
                {{town_flag, {3, -11}}, {keep, {0, 2}}, {town_gate, {0, 9}}, {spire, {-9, 9}}, {spire, {9, 9}}});
        case Town::village:
            return build_town(
                canvas, color, {13, 8},
                {{farmland, {8, 12}}, {town_flag, {10, -5}}, {house, {-5, -1}}, {cottage, {7, 4}}, {house, {-5, 9}}});
        case Town::hamlet:
            return build_town(
                canvas, color, {13, 8},
                {{farmland, {-7, 12}}, {town_flag, {-3, -6}}, {cottage, {6, -1}}, {cottage, {-7, 3}}, {house, {5, 9}}});
        case Town::great_camp:
            return build_town(canvas, color, {20, 14},
                              {{town_flag, {4, -10}},
                               {town_flag, {-14, -8}},
                               {town_flag, {17, -8}},
                               {tent, {-12, 1}},
                               {tent, {12, 1}},
                               {pavilion, {0, 2}},
                               {yurt, {-14, 10}},
                               {yurt, {15, 10}},
                               {fire, {0, 8}},
                               {tent, {-6, 16}},
                               {yurt, {7, 16}}});
        case Town::camp:
            return build_town(
                canvas, color, {13, 8},
                {{town_flag, {9, -4}}, {tent, {-3, 0}}, {yurt, {7, 6}}, {tent, {-8, 9}}, {fire, {1, 11}}});
    }
}

}  // namespace

void paint_ruins(Image& sheet) {
    const auto build = [&](Ruin ruin, std::initializer_list<Building> remains) {
        TileCanvas canvas(sheet, ruin_tiles.id(ruin, 0), town_side);
        draw_ashes(canvas, town_middle + Point{0, 5}, {14, 9});
        for (const auto& [sprite, foot] : remains) canvas.stamp_outlined(sprite, town_middle + foot);
    };
    build(Ruin::castle, {{broken_keep, {0, 3}}, {broken_turret, {-10, 8}}, {broken_wall, {8, 9}}, {rubble, {-2, 10}}});
    build(Ruin::village, {{gable, {-5, 2}}, {burnt_house, {7, 6}}, {broken_wall, {-6, 10}}, {rubble, {3, 11}}});
}

void paint_towns(Image& sheet, TileBlock block, Rgba color) {
    for (int town = 0; town < block.kinds; ++town) {
        TileCanvas canvas(sheet, block.id(town, 0), town_side);
        draw_town(canvas, static_cast<Town>(town), color);
    }
}

void draw_small_town(TileCanvas& canvas, Town town, Rgba color) {
    if (town == Town::capital) {
        return build_town(canvas, color, {14, 9},
                          {{spire, {-11, 2}},
                           {spire, {11, 2}},
                           {palace, {0, 2}},
                           {wall, {-7, 11}},
                           {wall, {7, 11}},
                           {spire, {-11, 12}},
                           {spire, {11, 12}},
                           {town_gate, {0, 14}}});
    }
    if (town != Town::great_camp) return draw_town(canvas, town, color);
    build_town(canvas, color, {14, 9},
               {{town_flag, {4, -9}}, {pavilion, {0, 2}}, {yurt, {-9, 11}}, {tent, {9, 11}}, {fire, {0, 10}}});
}

void draw_field_building(TileCanvas& canvas, FieldTerrain terrain, Rgba color) {
    const auto build = [&](std::initializer_list<Building> buildings) { build_town(canvas, color, {}, buildings); };
    switch (terrain) {
        case FieldTerrain::tower: return build({{spire, {0, 6}}});
        case FieldTerrain::keep: return build({{town_flag, {3, -7}}, {keep, {0, 7}}});
        case FieldTerrain::gate: return build({{turret, {-8, 6}}, {turret, {8, 6}}, {town_gate, {0, 7}}});
        default: return;
    }
}

}  // namespace realmgen
