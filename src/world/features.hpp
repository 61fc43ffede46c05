// The ground that each kind of named feature stands for.
#pragma once

#include "world/world_data.hpp"

namespace realmgen {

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

}  // namespace realmgen
