// Each kind of named feature: the ground that it stands for, its least size and its names.
#pragma once

#include "names/namer.hpp"
#include "world/world_data.hpp"

namespace realmgen {

/// The features' areas add up to no more than this many maps. Finding a place for a large feature's name takes long, so
/// a picture of thousands would take minutes.
inline constexpr int most_feature_overlap = 16;

constexpr bool can_lie_on(FeatureKind kind, Terrain terrain) {
    switch (kind) {
        case FeatureKind::sea:
        case FeatureKind::bay: return terrain == Terrain::sea;
        case FeatureKind::lake: return terrain == Terrain::lake;
        case FeatureKind::range: return terrain == Terrain::mountain;
        case FeatureKind::island: return !is_water(terrain);
        case FeatureKind::forest: return terrain == Terrain::forest;
        case FeatureKind::desert: return terrain == Terrain::desert;
    }
    return false;
}

/// A larger map names smaller parts of itself, but not in proportion: its labels would drown it.
constexpr int least_named_area(FeatureKind kind, int side) {
    // On a map of 256 by 256:      sea  bay lake range island forest desert
    constexpr std::array<int, 7> areas{100, 90, 24, 100, 40, 280, 200};
    const int area = areas[static_cast<std::size_t>(kind)];
    return std::max(area * side / 256, area / 3);
}

inline std::string name_feature(Namer& namer, FeatureKind kind, Random& random, int culture) {
    // In the order of FeatureKind.
    constexpr std::array name_as{&Namer::sea,    &Namer::bay,    &Namer::lake,  &Namer::range,
                                 &Namer::island, &Namer::forest, &Namer::desert};
    return (namer.*name_as[static_cast<std::size_t>(kind)])(random, culture);
}

}  // namespace realmgen
