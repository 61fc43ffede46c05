// A world's fields and layers, and the words of enums. Hashing, saving, loading and JSON all walk these lists.
#pragma once

#include "world/generated/fields.hpp"

namespace realmgen {

template <class Enum>
constexpr std::string_view name_of(Enum value) {
    return value_names(value)[static_cast<std::size_t>(value)];
}

/// Calls visit(name, chunk_tag, layer). The order is part of the hash.
void for_each_layer(MaybeConst<WorldData> auto& world, auto&& visit) {
    visit("elevation", "ELEV", world.elevation);
    visit("terrain", "TERR", world.typed_terrain());
    visit("road", "ROAD", world.road);
    visit("road_kind", "RKND", world.road_kind);
    visit("river", "RIVR", world.river);
    visit("river_width", "RWID", world.river_width);
    visit("moisture", "MOIS", world.moisture);
    visit("region", "REGN", world.region);
}

}  // namespace realmgen
