// Finding, laying and lifting rivers.
#pragma once

#include "edit/job.hpp"

namespace realmgen::editing {

struct RiverStep {
    Point at;
    int width = 1;
};

using RiverCourse = std::vector<RiverStep>;

/// The rivers as a network. While one lives, every change to a river must go through it.
class Waterworks {
public:
    explicit Waterworks(Job& job);

    /// To a river, a causeway is still the water that it was built over.
    Terrain natural_terrain(Point at) const;
    bool is_wet(Point at) const { return is_water(natural_terrain(at)); }
    bool holds_water(Point at) const { return is_wet(at) || world_.river[at] != 0; }
    /// When the edit began.
    bool was_wet(Point at) const;
    /// The river that flows on from a tile of land.
    std::optional<RiverId> river_from(Point at) const;
    /// The rivers that have the tile in their paths.
    std::vector<RiverId> rivers_at(Point at) const;

    /// Takes the river out of the layers, and gives what it was. It is left with no path.
    RiverCourse lift(RiverId id);
    /// `id` has no path. The course meets water and other rivers only at its ends.
    void lay(RiverId id, const RiverCourse& course);
    /// With a new name, unless one is given.
    RiverId add(const RiverCourse& course, std::string name = {});

    struct Wish {
        std::vector<Point> starts;
        int level = 0;                  ///< It ends in the sea, or in other water that is no higher than this.
        std::optional<Point> toward{};  ///< Where it makes for. Otherwise it goes downhill.
        bool to_water = true;           ///< If not, it ends at `toward`.
        const TileSet* shunned = nullptr;
        int most_tiles = 30'000;
        std::optional<RiverId> river{};  ///< The one that is to run on, if it is not new.
    };

    /// The way that water would take from one of the starts, which is its first tile. Empty if it finds none.
    std::vector<Point> find_course(const Wish& wish) const;

private:
    bool ends_course(Point at, const Wish& wish) const;
    /// Whether the water at a tile comes to the wish's own river, or to a lake as high as the one that it leaves.
    bool flows_back(Point at, const Wish& wish) const;

    Job& job_;
    WorldData& world_;
    TileMap<Terrain> causeways_;
    std::vector<RiverId> spills_;  ///< Those of two tiles, which may have none in `flows_`.
    TileMap<RiverId> flows_;       ///< Every tile of a path but the last and a wet first. -1 once it has been lifted.
};

}  // namespace realmgen::editing
