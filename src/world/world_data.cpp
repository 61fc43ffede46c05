#include "world/world_data.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "world/fields.hpp"
#include "world/movement.hpp"

namespace realmgen {

WorldData::WorldData() = default;
WorldData::WorldData(const WorldData& other) = default;
WorldData::WorldData(WorldData&& other) noexcept = default;
WorldData& WorldData::operator=(WorldData&& other) noexcept = default;
WorldData::~WorldData() = default;

WorldData::WorldData(Extent size)
    : extent(size), terrain_types(standard_terrain_types()), extra_costs(standard_extra_costs) {
    for_each_layer(*this, [size](auto /*name*/, auto /*tag*/, auto& layer) {
        layer = std::remove_reference_t<decltype(layer)>(size);
    });
}

bool WorldData::gave_way(std::string_view rule) const {
    return any_of(concessions, [rule](const Concession& concession) { return concession.rule == rule; });
}

}  // namespace realmgen
