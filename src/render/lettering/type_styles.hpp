// How each kind of name is set.
#pragma once

#include "render/lettering/sheet.hpp"

namespace realmgen {

/// Nothing is set smaller, in pixels an em.
inline constexpr float smallest_type = 11;

/// `growth` multiplies the usual size.
TextStyle nation_style(const Sheet& sheet, Color color, float growth);
TextStyle feature_style(const Sheet& sheet, FeatureKind kind, float growth);
TextStyle settlement_style(const Sheet& sheet, SettlementKind kind, float growth);
TextStyle site_style(const Sheet& sheet, float growth);
TextStyle river_style(const Sheet& sheet);

}  // namespace realmgen
