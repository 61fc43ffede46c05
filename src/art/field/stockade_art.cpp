// The palisade, watchtowers and gates of a stronghold of nomads. All are timber.
#include "art/field/buildings.hpp"

namespace realmgen {
namespace {

using namespace palette;

constexpr int stake_width = 5;
constexpr int stake_height = 19;

/// A round log with a sharpened top. `foot` is the middle of its lowest row.
void draw_stake(TileCanvas& canvas, Point foot, int height) {
    constexpr std::array across{wood[0], wood[3], wood[2], wood[1], wood[0]};
    shade_box(canvas, {foot - Point{stake_width / 2, height}, {stake_width, height}}, [&](Point at) {
        const int below_point = at.y - 2 * std::abs(at.x - stake_width / 2);
        if (below_point < 1) return below_point < 0 ? clear : ink;
        if (at.y < 5) return wood[4];
        return at.y == height - 1 || at.y == height - 7 ? wood[0] : across[at.x];
    });
}

void draw_planks(TileCanvas& canvas, Box box, int step) {
    shade_box(canvas, box, [&](Point at) {
        if (box.size.on_edge(at)) return ink;
        return at.x % 4 == 0 ? wood[step - 1] : wood[step];
    });
}

}  // namespace

/// A row of stakes runs from the middle of the cell toward each neighbour that has more.
void draw_palisade(TileCanvas& canvas, Box ground, int open) {
    constexpr int gap = stake_width - 1;
    const auto stake = [&](Point offset) {
        const Point foot = centre_of(ground) + offset + Point{0, 3};
        canvas.ellipse(foot + Point{4, 1}, {3, 2}, shadow);
        draw_stake(canvas, foot, stake_height + static_cast<int>(2.5F * speckle(1, foot)));
    };
    // An end, at a tower, runs straight on.
    const auto reaches = [&](int side) {
        return (open & side_bit(side)) == 0 || open == 15 - side_bit(opposite_side(side));
    };
    const auto row = [&](int side) {
        const bool backwards = side == 0;
        for (int step = 1; step <= 2 && reaches(side); ++step) {
            const int length = gap * (backwards ? 3 - step : step);
            stake({side_steps[side].x * length, side_steps[side].y * length});
        }
    };
    row(0);
    row(3);
    stake({});
    row(1);
    row(2);
}

/// A railed platform on a base of logs, under an awning.
void draw_watchtower(TileCanvas& canvas, Box ground, bool low, Rgba livery) {
    const int height = low ? stake_height / 2 : stake_height + 8;
    const Box base = inset(ground, 3);
    for (int x = 2; x < base.size.width - 1; x += stake_width - 1)
        draw_stake(canvas, {base.corner.x + x, south_of(base)}, height + 5);
    const Box deck = raised(inset(ground, 1), height);
    draw_planks(canvas, deck, 2);
    draw_planks(canvas, inset(deck, 3), 3);
    if (!low) draw_roof(canvas, raised(inset(deck, 3), 7), ramp_of(livery));
}

void draw_timber_gate(TileCanvas& canvas, Box ground, bool leads_east, Rgba livery) {
    const Point middle = centre_of(ground);
    if (leads_east) {
        draw_planks(canvas, {{middle.x - 4, ground.corner.y - stake_height / 2}, {9, ground.size.height + 4}}, 2);
    } else {
        const Box doors{{ground.corner.x, middle.y + 4 - stake_height}, {ground.size.width, stake_height}};
        for (const int x : {0, doors.size.width / 2})
            draw_planks(canvas, {doors.corner + Point{x, 0}, {doors.size.width / 2, stake_height}}, 2);
        draw_planks(canvas, {doors.corner - Point{0, 4}, {doors.size.width, 5}}, 3);
    }
    draw_flag(canvas, {middle.x, ground.corner.y - stake_height + 6}, livery);
}

}  // namespace realmgen
