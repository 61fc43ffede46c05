// The country that is left to the nomads.
#pragma once

#include <vector>

#include "generate/settle/heartlands.hpp"

namespace realmgen {

/// A disc around their capital, and what lies just behind it as the other capitals see it: a castle there could join
/// its nation only by a corridor through the disc. It is empty if there are no nomads.
class NomadRange {
public:
    NomadRange(const WorldData& world, const Heartlands& heartlands);

    bool contains(Point at) const;
    /// The part around the capital, which the nomads are sure to hold.
    bool in_heart(Point at) const { return distance_squared(at, centre_) < radius_squared_ / 2; }
    /// How much of `amount` falls inside, if it is spread evenly over the passable land.
    int part_of(int amount) const;

private:
    struct Rival {
        Point capital;
        int behind_squared;  ///< Land that is farther than this from it lies behind the nomads.
    };

    Point centre_;
    int radius_squared_ = 0;
    std::vector<Rival> rivals_;
    int per_mille_ = 0;
};

}  // namespace realmgen
