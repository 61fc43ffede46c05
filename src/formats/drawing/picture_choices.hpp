// The options of a public function that draws, which may hold anything.
#pragma once

#include "formats/memory_host.hpp"
#include "render/picture.hpp"

namespace realmgen {

/// Puts `inputs` into `host`, from which it then reads the style and the fonts.
Result<PictureOptions> checked_picture(Extent map, const DrawOptions& options, std::span<const NamedFile> inputs,
                                       MemoryHost& host);

}  // namespace realmgen
