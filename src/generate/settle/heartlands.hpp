// Shares the walkable land among the nations, on a lattice of a few thousand samples.
#pragma once

#include <span>
#include <vector>

#include "base/random.hpp"
#include "generate/draft.hpp"
#include "generate/settle/country.hpp"
#include "recipe/latitude.hpp"

namespace realmgen {

/// On a map with latitudes, a whole land can lie under snow. Nobody settles there while there is other room.
inline bool is_ice_sheet(const WorldDraft& draft, Point at) {
    return draft.settings.latitudes && (draft.world.terrain[at] == Terrain::snow || is_polar_row(draft.settings, at.y));
}

class Heartlands {
public:
    static constexpr int farms_per_cluster = 12;

    Heartlands(const WorldDraft& draft, const Country& country);

    /// The centres of `count` clusters of about the same area. None if there is hardly any land.
    std::vector<Point> centres(int count, Random& random) const;

    /// For each centre, samples from all over the land of its cluster that would feed people.
    std::vector<std::vector<Point>> farms_around(std::span<const Point> centres) const;
    /// How many of `places` lie across the sea from `at`, as the crow flies.
    int count_overseas(Point at, std::span<const Point> places) const;

    /// Which of the capitals has the most open country around it without cutting off the others.
    int best_for_nomads(std::span<const Point> capitals) const;

    std::span<const Point> samples() const { return samples_; }

private:
    /// Moves each centre to the middle of the samples nearest to it, and returns how many those are.
    std::vector<int> relax(std::vector<Point>& centres) const;
    /// The most samples that hang together when those of one owner are left out.
    int largest_without(std::span<const int> owners, int left_out) const;

    const WorldData& world_;
    int step_;
    std::vector<Point> samples_;  ///< Row by row.
};

}  // namespace realmgen
