// What villages and strongholds are both built with. Lengths called thousandths are of the field's side.
#pragma once

#include "battlefield/plot.hpp"

namespace realmgen::field {

inline Structure centred(FieldTerrain kind, Point centre, int width, int height) {
    return {kind, centre - Point{width / 2, height / 2}, width, height};
}

/// Visits the cells of `box` and of a margin around it. One off the field counts as the nearest on it.
template <class Visit>
void for_each_cell(const Plot& plot, const Structure& box, int margin, Visit visit) {
    for_each_point({box.width + 2 * margin, box.height + 2 * margin}, [&](Point offset) {
        visit(plot.extent.clamp(box.corner + offset - Point{margin, margin}));
    });
}

template <class Holds>
bool any_cell(const Plot& plot, const Structure& box, int margin, Holds holds) {
    bool found = false;
    for_each_cell(plot, box, margin, [&](Point cell) { found = found || holds(cell); });
    return found;
}

/// Calls try_one() until it has succeeded `count` times, or room has run out. Returns how often it did.
template <class Try>
int scatter(int count, Try try_one) {
    int placed = 0;
    for (int attempt = 0; attempt < 60 * count && placed < count; ++attempt) placed += try_one() ? 1 : 0;
    return placed;
}

struct Builder {
    explicit Builder(Plot& on) : plot(on), random(on.random("buildings")) {}

    /// What is left of the tile's terrain once it is cleared.
    FieldTerrain open_ground() const;
    /// A random cell, between these thousandths from the middle.
    Point around(int least, int most);
    Structure house_at(Point at);
    Structure tent_at(Point at, int thousandths) const;

    /// Lays `ground` over a round patch in the middle. Beaches stay.
    void clear(int thousandths, FieldTerrain ground);
    /// It gives way to roads and gates.
    void place(const Structure& structure);
    /// Free ground with a walkable margin all round, so that no building can ever close a way.
    bool has_room_for(const Structure& structure) const;
    /// Only where there is room.
    bool try_place(const Structure& structure);

    Plot& plot;
    Random random;
};

}  // namespace realmgen::field
