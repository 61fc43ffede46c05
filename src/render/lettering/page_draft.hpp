// A layout in the making: the ground beneath it, and the room that is left. What is placed first wins.
#pragma once

#include "render/lettering/layout.hpp"

namespace realmgen {

/// Letters centred on (0, 0), in one line or two.
struct Block : Inscription {
    Vec2 half{};  ///< Half the width, and half the height of the capitals.
};

Block set_block(std::string_view text, const TextStyle& style);
/// Broken at the space nearest its middle, if it has one.
std::optional<Block> set_two_lines(std::string_view text, const TextStyle& style);

/// Lays a block along a shallow parabola.
struct Pose {
    Vec2 centre;
    Vec2 axis{1, 0};
    float bend = 0;  ///< The baseline drops by bend * x * x.

    Vec2 at(Vec2 offset) const { return centre + turned({offset.x, offset.y + bend * offset.x * offset.x}, axis); }
};

struct LabelSpot {
    float merit = 0;
    const Block* block = nullptr;
    Pose pose;
    float slack = 0;  ///< How far it may slide up or down to find room, in ems.
};

enum class UnderForces : std::uint8_t { refused, allowed };

class PageDraft {
public:
    explicit PageDraft(const MapScene& shown);

    /// The tile under a pixel, or the nearest in view.
    Point tile_at(Vec2 pixel) const {
        const Vec2 at = pixel * tiles_per_pixel_;
        return view.area.corner + view.area.size.clamp({static_cast<int>(at.x), static_cast<int>(at.y)});
    }
    bool is_wet(Vec2 pixel) const { return is_water(world.terrain[tile_at(pixel)]); }
    /// From 0 to about 1: how much coast, border, road and river a block would cover.
    float clutter(const Block& block, const Pose& pose) const;

    /// Names that are kept as text, or whose letters join, must be straight.
    bool may_bend(const Block& block) const { return !scene.is_vector && !block.lines.front().is_joined; }

    bool is_free(const Rect& rect) const { return page.contains(rect) && !overlaps(taken_, rect); }
    bool is_under_forces(const Rect& rect) const { return overlaps(forces_, rect); }
    void take(const Rect& rect) { add(taken_, rect); }
    /// Unless it has no room.
    bool place_at(const LabelSpot& spot, Subject subject, int id, UnderForces under_forces);
    /// Adds the candidate of most merit that has room, if any has. One under an army is the last resort.
    bool place_best(std::vector<LabelSpot> candidates, Subject subject, int id);

    const MapScene& scene;
    const WorldData& world;
    const View& view;
    const Style& style;
    const float unit;       ///< Sizes are given for a picture of 2048x2048, and multiplied by this.
    const float closeness;  ///< From 1, by how much more the marks of places grow when tiles are large.
    Rect page;              ///< The picture, less its frame.
    const PlaceFit* fit = nullptr;
    PageLayout layout;

private:
    using Buckets = std::vector<std::vector<Rect>>;

    template <class Visit>
    void for_each_bucket(const Rect& rect, Visit visit) const;
    void add(Buckets& buckets, const Rect& rect) const;
    bool overlaps(const Buckets& buckets, const Rect& rect) const;
    bool place(const Block& block, const Pose& pose, Subject subject, int id, UnderForces under_forces);

    float tiles_per_pixel_;
    Extent grid_;
    Buckets taken_;
    Buckets forces_;
};

/// Calls visit(offset) at the middles of a grid's cells, which together reach `half` each way from (0, 0).
template <class Visit>
void for_each_sample(Vec2 half, Extent grid, Visit visit) {
    const Vec2 step{2 * half.x / static_cast<float>(grid.width), 2 * half.y / static_cast<float>(grid.height)};
    for_each_point(grid, [&](Point cell) {
        visit(Vec2{(static_cast<float>(cell.x) + 0.5F) * step.x, (static_cast<float>(cell.y) + 0.5F) * step.y} - half);
    });
}

/// The mean of value(offset) over those samples.
template <class Value>
float mean_over(Vec2 half, Extent grid, Value value) {
    float sum = 0;
    for_each_sample(half, grid, [&](Vec2 offset) { sum += static_cast<float>(value(offset)); });
    return sum / static_cast<float>(grid.area());
}

}  // namespace realmgen
