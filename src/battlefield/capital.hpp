// What a town and a great camp have in common: gates on several sides, an inner ward, bridges and a market.
#pragma once

#include "algo/components.hpp"
#include "base/function_ref.hpp"
#include "battlefield/mason.hpp"

namespace realmgen::field {

struct Capital : Mason {
    /// `rampart` is a wall or a palisade.
    Capital(Plot& on, FieldTerrain rampart);

    /// Of the four squares that `ward_in(corner)` gives, takes the clearest for the ruler's own ward.
    void choose_ward(FunctionRef<Bailey(int corner)> ward_in);
    /// Levels `baileys` and the ward, lays a street toward each side, and rings both with ramparts.
    void fortify(std::vector<Bailey> baileys);
    /// Stands a square `hall` in the middle of the ward.
    void raise_hall(FieldTerrain hall, int side);
    /// Joins all that rivers part within the ramparts.
    void build_bridges();
    /// Rows of stalls, on whatever of `market` is a yard and no thoroughfare.
    void set_up_stalls(const Structure& market);
    /// Has the defenders shun the ward and the foot of the ramparts, where they would be scattered.
    void mark_nooks();

    /// Lays `floor` on the unbuilt land of `box` and its margin, within the ramparts but not in the ward.
    void pave(const Structure& box, int margin, FieldTerrain floor = FieldTerrain::road);
    Point ward_middle() const;
    bool is_in_ward(Point cell) const;
    bool is_vacant(Point cell) const { return plot.terrain[cell] == ground && is_inside(cell) && !is_in_ward(cell); }
    bool is_thoroughfare(Point cell) const;

    const FieldTerrain wall;
    const FieldTerrain ground = open_ground();
    /// The depth of a house, in cells. It grows slowly, so a larger field has more houses and not only larger ones.
    const int unit = plot.span < 55 ? 2 : plot.span < 111 ? 3 : 4;
    const int avenue = std::clamp(plot.part(48), 2, 5);  ///< The width of the four main streets.
    std::array<int, 4> reach{};                          ///< From the middle of the field to the rampart on each side.
    Bailey ward;                                         ///< It has no cuts.
    Point to_ward;                                       ///< 1 or -1 on each axis.

private:
    struct Crossing {
        Structure bridge;
        int cost = 0;
    };

    std::optional<Crossing> crossing_from(Point cell, Point step, const Components& banks) const;
    std::optional<Crossing> best_crossing() const;
    void lay_avenues();
    void lay_way(Point from, Point step, int length, int width);
};

}  // namespace realmgen::field
