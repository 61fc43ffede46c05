// How each kind of name is set.
#pragma once

#include "render/lettering/page_draft.hpp"

namespace realmgen {

/// Nothing is set smaller, in pixels an em.
inline constexpr float smallest_type = 11;

/// `growth` multiplies the usual size.
TextStyle nation_style(const PageDraft& draft, Color color, float growth);
TextStyle feature_style(const PageDraft& draft, FeatureKind kind, float growth);
TextStyle settlement_style(const PageDraft& draft, SettlementKind kind, float growth);
TextStyle site_style(const PageDraft& draft, float growth);
TextStyle river_style(const PageDraft& draft);

}  // namespace realmgen
