// An artwork as SVG, in the part of it that browsers, librsvg and drawing programs all read.
#pragma once

#include <iosfwd>

#include "base/workers.hpp"
#include "render/artwork/artwork.hpp"

namespace realmgen {

/// With the letters that it uses of each font that may be passed on.
void write_svg(std::ostream& out, const Artwork& artwork, const Workers& workers);

/// A group, for a page that declares the fonts itself. Names lead to their anchors. Only one in a page may have signs,
/// clips or images, since their ids would clash.
std::string svg_group_of(const Artwork& artwork, const Workers& workers = {});
/// Those that the artwork's letters are set in.
std::vector<const Typeface*> typefaces_in(const Artwork& artwork);

}  // namespace realmgen
