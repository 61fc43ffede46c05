// The line of text under a film's frame or a campaign's picture.
#pragma once

#include <string_view>

#include "render/artwork/brush.hpp"
#include "render/style/style.hpp"

namespace realmgen {

/// Below the page, a strip with a heading, a line of text, and a bar that is `progress` full, from 0 to 1.
void add_caption(Brush& brush, const Style& style, std::string_view heading, std::string_view text, float progress);

}  // namespace realmgen
