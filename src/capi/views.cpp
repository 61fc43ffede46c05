#include "capi/views.hpp"

namespace realmgen::capi {

WorldInfo info_of(const World& world) {
    const auto [trail, ford] = world.extra_costs();
    const auto [capital, castle, village] = world.spacing();
    return {world.width(), world.height(),        trail,           ford, capital, castle,
            village,       holds_campaign(world), host_data(world)};
}

Status check_on_map(const World& world, Point at) {
    if (Extent{world.width(), world.height()}.contains(at)) return {};
    return bad_input(at, " is off the map, which is ", world.width(), "x", world.height(), " tiles");
}

}  // namespace realmgen::capi
