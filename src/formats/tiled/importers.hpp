// What the importers of two engines need from a map. The rules come from the source of YATI 2.2.7 for Godot, and of
// SuperTiled2Unity 2.4.0.
#pragma once

#include "formats/tiled/document.hpp"

namespace realmgen::tiled {

/// For both forms.
void prepare_for_godot(Document& map);
/// Only for TMX, since Unity reads no other form. The layers and objects that are there keep their ids.
void prepare_for_unity(Document& map);

}  // namespace realmgen::tiled
