// What the title, the legend and the compass hold. Each is made at (0, 0), with its sizes multiplied by `zoom`.
#pragma once

#include "base/function_ref.hpp"
#include "render/lettering/page_draft.hpp"

namespace realmgen {

/// The style's, or else one that suits the look and the world.
std::string title_of(const MapScene& scene);

/// With a scale bar.
Panel make_title(const PageDraft& draft, float zoom);
Panel make_compass(const Style& style, float zoom);
/// The same entries in columns of different heights.
std::vector<Panel> make_legends(const PageDraft& draft, float zoom, bool with_nations);

/// Those that a legend or a key has room for, the commonest first.
std::vector<std::string_view> listed_site_kinds(std::span<const Site> sites, FunctionRef<bool(Point)> is_shown);

/// `anchor` is on the baseline; `align` is 0 to start there and 0.5 to be centred on it.
void add_words(Panel& panel, std::string_view text, const TextStyle& style, Vec2 anchor, float align);
Figure filled(const Rect& rect, Rgba color);

}  // namespace realmgen
