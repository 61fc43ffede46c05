// What a panel would hide of the map.
#pragma once

#include "base/layer.hpp"
#include "render/lettering/page_draft.hpp"

namespace realmgen {

/// Sums over a coarse grid, so that any rectangle takes four look-ups.
class HiddenGround {
public:
    explicit HiddenGround(const PageDraft& draft);

    /// In hundredths of the picture that is hidden land. Water counts for little, and places for much.
    float cost_of(const Rect& rect) const;

private:
    struct Tally {
        int land = 0;    ///< In cells.
        int places = 0;  ///< Settlements, sites and the ends of ferries, by weight.
    };

    Point cell_at(Vec2 pixel) const;
    void add_places(const PageDraft& draft);

    float cell_pixels_;
    Extent cells_;
    /// Of the cells above and to the left of each corner.
    Layer<Tally> sums_;
};

}  // namespace realmgen
