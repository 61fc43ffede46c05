// What grows or rises on a hex.
#include "art/hexes/hex_canvas.hpp"

namespace realmgen {

void draw_hex_stand(HexCanvas& canvas, Stand stand, int shape, int variant) {
    const auto lay = [&](int side, int which, Point offset) {
        canvas.lay_square(stand_tiles.id(stand, first_part(side), which), side, stand_tiles.variants, offset);
    };
    const bool is_wood = stand <= Stand::palms;
    const int flip = variant % 2 == 0 ? 1 : -1;
    if (shape == open_stand || (!is_wood && stand < Stand::crags && variant == 0)) {
        int which = variant;
        for (const Point offset : {Point{2, -9}, Point{-8, -3}, Point{8, 1}, Point{-2, 7}})
            lay(1, is_wood ? lone_variants + which++ : which++, {offset.x * flip, offset.y});
    } else {
        lay(2, variant, {0, is_wood ? -1 : stand < Stand::crags ? -6 : -2});
        if (!is_wood && stand < Stand::crags) lay(1, variant, {4 * flip, 6});
    }
}

void draw_hex_details(HexCanvas& canvas, Detail detail, int variant) {
    if (detail == Detail::boat) return canvas.lay_square(detail_tiles.id(detail, 0, variant), 1, 1, {});
    const int flip = variant % 2 == 0 ? 1 : -1;
    const auto lay = [&](Detail kind, int which, Point offset) {
        canvas.lay_square(detail_tiles.id(kind, 0, variant + which), 1, 1, {offset.x * flip, offset.y});
    };
    const bool is_marsh = detail == Detail::reeds || detail == Detail::pool;
    lay(is_marsh ? Detail::pool : detail, 0, {-4, -7});
    if (is_marsh) lay(Detail::reeds, 2, {6, -5});
    if (is_marsh) lay(Detail::reeds, 3, {-6, 3});
    lay(detail, 5, {4, 3});
}

}  // namespace realmgen
