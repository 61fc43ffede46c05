// Where the land will be: round lobes that bud from each other, or stand apart as islands.
#include <algorithm>
#include <climits>
#include <vector>

#include "base/angle.hpp"
#include "generate/land/plan.hpp"

namespace realmgen {
namespace {

constexpr int island_reach_percent = 200;
constexpr int strait_depth = 26000;

struct Lobe {
    Point centre;
    int radius;
    int island = 0;  ///< A bud's is its parent's.
};

struct Rivals {
    int first_island;  ///< The one that weighs most on a cell.
    int second;        ///< The most that any other weighs.
};

/// A long, thin map has thousands of lobes, so they are also kept in order along its length.
class Lobes {
public:
    explicit Lobes(const Plan& plan) : plan_(plan) {}

    const std::vector<Lobe>& all() const { return all_; }

    void add(Lobe lobe) {
        in_line_.insert(first_from(along(lobe)), count_of(all_));
        all_.push_back(lobe);
        largest_radius_ = std::max(largest_radius_, lobe.radius);
    }

    /// How much open room a lobe would have, from the other lobes and the map's edge, up to `enough`.
    int clearance(Lobe lobe, const Lobe* parent, int enough) const {
        int room = std::min(2 * (distance_to_edge(plan_.extent, lobe.centre) - lobe.radius) - plan_.span / 14, enough);
        const int reach = room + lobe.radius + largest_radius_;
        for (auto index = first_from(along(lobe) - reach); index != in_line_.end(); ++index) {
            const Lobe& other = all_[*index];
            if (along(other) > along(lobe) + reach) break;
            const int apart = distance_squared(lobe.centre, other.centre);
            const int clear = std::max(room + lobe.radius + other.radius, 0);
            if (apart < clear * clear && &other != parent) room = square_root(apart) - lobe.radius - other.radius;
        }
        return room;
    }

private:
    int along(Lobe lobe) const { return plan_.extent.width > plan_.extent.height ? lobe.centre.x : lobe.centre.y; }

    std::vector<int>::const_iterator first_from(int position) const {
        return std::partition_point(in_line_.begin(), in_line_.end(),
                                    [&](int index) { return along(all_[index]) < position; });
    }

    const Plan& plan_;
    std::vector<Lobe> all_;
    std::vector<int> in_line_;
    int largest_radius_ = 0;
};

/// Each lobe buds from an earlier one toward open water, which gives arms with gulfs between them.
Lobe bud(const Lobes& lobes, int radius, int tries, Random& random) {
    Lobe best{};
    for (int attempt = 0, most_room = INT_MIN; attempt < tries; ++attempt) {
        const Lobe& parent = random.pick(lobes.all());
        const Lobe lobe{parent.centre + polar(random.below(full_turn), (parent.radius + radius) * 3 / 4), radius,
                        parent.island};
        const int room = lobes.clearance(lobe, &parent, 0);
        if (room > most_room) best = lobe, most_room = room;
    }
    return best;
}

Lobe set_apart(const Plan& plan, const Lobes& lobes, int radius, Random& random) {
    Lobe best{};
    for (int attempt = 0, most_room = INT_MIN; attempt < 24; ++attempt) {
        const Lobe lobe{random.point_in(plan.extent), radius, count_of(lobes.all())};
        const int room = lobes.clearance(lobe, nullptr, plan.span / 12);
        if (room > most_room) best = lobe, most_room = room;
    }
    return best;
}

std::vector<Lobe> lay_out_lobes(const Plan& plan, Random& random) {
    const bool islands = plan.shape == LandShape::islands;
    const auto draw_radius = [&](int least, int most) {
        return std::max(plan.span * random.between(least, most) / 1000, 2);
    };
    Lobes lobes(plan);
    int area_left = scale(plan.extent.area(), plan.land_percent, 100);
    const auto add = [&](Lobe lobe) {
        lobes.add(lobe);
        area_left -= lobe.radius * lobe.radius * 3;
    };
    const int largest = islands ? random.between(80, 125) : random.between(115, 190);
    add(set_apart(plan, lobes, draw_radius(largest, largest), random));
    while (area_left > 0) {
        const int radius = draw_radius(largest * (islands ? 1 : 2) / 5, largest);
        add(islands && random.chance(80) ? set_apart(plan, lobes, radius, random)
                                         : bud(lobes, radius, islands ? 8 : 30, random));
    }
    for (int offshore = random.between(4, 9); offshore > 0; --offshore)
        add(set_apart(plan, lobes, draw_radius(14, 42), random));
    return lobes.all();
}

/// Each island is sunk by its neighbours, down to a trough where two are equally near. That leaves straits which
/// neither the ranges nor the fraying of the coasts can bridge.
void draw_islands(const std::vector<Lobe>& lobes, Workers::Band band, Field& land, Layer<Rivals>& rivals) {
    for (const Lobe lobe : lobes) {
        const int radius = lobe.radius * island_reach_percent / 100;
        const int top = std::max(lobe.centre.y - radius, band.top);
        const int bottom = std::min(lobe.centre.y + radius + 1, band.bottom);
        for_each_in_bump(land, lobe.centre, radius, top, bottom, [&](int& first, std::int16_t weight) {
            Rivals& cell = rivals[static_cast<int>(&first - land.data())];
            if (lobe.island != cell.first_island)
                cell.second = std::max<int>(cell.second, std::min<int>(first, weight));
            if (weight <= first) return;
            first = weight;
            cell.first_island = lobe.island;
        });
    }
    for (int cell = band.top * land.extent().width; cell < band.bottom * land.extent().width; ++cell) {
        const int first = land[cell];
        const int second = rivals[cell].second;
        const int closeness = second * 1024 / std::max(first, 1);
        land[cell] = (first * lobe_height - strait_depth * (closeness * closeness >> 10)) >> 10;
    }
}

}  // namespace

Field draw_lobes(const Plan& plan, Random& random, const Workers& workers) {
    Field land(plan.extent);
    if (plan.shape == LandShape::inland) {
        const Point tilt = polar(random.below(full_turn), lobe_height);
        for_each_point(plan.extent, [&](Point at) {
            land[at] = at.x * tilt.x / plan.extent.width + at.y * tilt.y / plan.extent.height;
        });
        return land;
    }
    const std::vector<Lobe> lobes = lay_out_lobes(plan, random);
    Layer<Rivals> rivals(plan.straits ? plan.extent : Extent{});
    workers.for_each_band(plan.extent, [&](Workers::Band band) {
        if (plan.straits) return draw_islands(lobes, band, land, rivals);
        for (const Lobe lobe : lobes) {
            for_each_in_bump(land, lobe.centre, lobe.radius * 7 / 4, band.top, band.bottom,
                             [](int& value, std::int16_t weight) {
                                 value += static_cast<std::int16_t>(lobe_height + 2000 - value) * weight >> 10;
                             });
        }
    });
    return land;
}

}  // namespace realmgen
