// Which names matter most. The lettering of pictures and labels() both follow this one list.
#pragma once

#include <array>

#include "realmgen/art.hpp"

namespace realmgen {

/// From the highest priority to the lowest.
inline constexpr std::array label_order{LabelKind::capital, LabelKind::nation, LabelKind::castle,  LabelKind::sea,
                                        LabelKind::range,   LabelKind::site,   LabelKind::village, LabelKind::ruin,
                                        LabelKind::bay,     LabelKind::lake,   LabelKind::island,  LabelKind::desert,
                                        LabelKind::forest,  LabelKind::river};

constexpr LabelKind label_kind_of(FeatureKind kind) {
    constexpr std::array kinds{LabelKind::sea,    LabelKind::bay,    LabelKind::lake,  LabelKind::range,
                               LabelKind::island, LabelKind::forest, LabelKind::desert};
    return kinds[static_cast<std::size_t>(kind)];
}

constexpr LabelKind label_kind_of(SettlementKind kind) {
    constexpr std::array kinds{LabelKind::capital, LabelKind::castle, LabelKind::village, LabelKind::ruin};
    return kinds[static_cast<std::size_t>(kind)];
}

}  // namespace realmgen
