// What is left of a razed castle or village: stumps of wall, roofless houses and rubble.
#include "battlefield/builder.hpp"

namespace realmgen::field {
namespace {

class Wrecker : Builder {
public:
    using Builder::Builder;

    void wreck(bool of_castle) {
        clear(of_castle ? 300 : 260, open_ground());
        clear(of_castle ? 150 : 70, F::yard);
        if (of_castle) {
            break_curtain();
            scatter(1, [&] { return try_shell(around(20, 130), 120, 120); });
        }
        scatter(of_castle ? 2 : random.between(6, 9), [&] {
            const int width = random.between(70, 120);
            const int height = random.between(65, 90);
            return try_shell(around(70, of_castle ? 170 : 300), width, height);
        });
        scatter(plot.part(of_castle ? 700 : 500), [&] {
            const Point cell = around(30, 300);
            return strew(cell, random.chance(55) ? F::rocks : F::scrub);
        });
    }

private:
    bool strew(Point cell, F kind) {
        const bool is_free = plot.terrain[cell] == F::yard || plot.terrain[cell] == open_ground();
        if (is_free) plot.terrain[cell] = kind;
        return is_free;
    }

    /// Straight stretches around the yard, with a breach after each.
    void break_curtain() {
        const int reach = plot.part(random.between(200, 240));
        for (int side = 0; side < 4; ++side) {
            const Point out = side_steps[side];
            for (int start = random.below(3) - reach; start < reach;) {
                const int length = std::min(plot.part(random.between(40, 170)), reach - start);
                const Point corner =
                    plot.centre + (out.x == 0 ? Point{start, out.y * reach} : Point{out.x * reach, start});
                const Structure stretch{F::wall, corner, out.x == 0 ? length : 1, out.x == 0 ? 1 : length};
                // Where a road or a river is in the way, the next try starts one cell on.
                const bool stands = has_room_for(stretch);
                if (stands) for_each_cell(plot, stretch, 0, [&](Point cell) { plot.terrain[cell] = F::wall; });
                start += stands ? length + 1 + plot.part(random.between(10, 60)) : 1;
            }
        }
    }

    /// The walls of a building, with a doorway and a part that has fallen. The sizes are in thousandths.
    bool try_shell(Point at, int width, int height) {
        const Structure shell = centred(F::wall, at, std::max(plot.part(width), 3), std::max(plot.part(height), 3));
        if (!has_room_for(shell)) return false;
        const Extent size{shell.width, shell.height};
        const Point doorway{size.width / 2, size.height - 1};
        const Point fallen = random.point_in(size);
        for_each_point(size, [&](Point part) {
            const bool is_down = manhattan_distance(part, fallen) <= size.width / 3;
            const bool is_wall = size.on_edge(part) && part != doorway;
            plot.terrain[shell.corner + part] = !is_wall ? F::yard : is_down ? F::rocks : F::wall;
        });
        return true;
    }
};

}  // namespace

void build_ruin(Plot& plot, bool of_castle) { Wrecker(plot).wreck(of_castle); }

}  // namespace realmgen::field
