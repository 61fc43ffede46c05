#include "realmgen/check.hpp"

#include "world/check/audit.hpp"

namespace realmgen {

std::vector<Fault> check_world(const World& world) {
    const Result<Settings> settings = resolve(world.recipe());
    if (!settings) return {{"recipe", settings.error().message, std::nullopt}};
    Audit audit(data_of(world), *settings);
    check_terrain(audit);
    check_own_terrain(audit);
    check_water(audit);
    check_outflows(audit);
    check_settlements(audit);
    check_story(audit);
    check_lieges(audit);
    check_roads(audit);
    check_reachability(audit);
    check_regions(audit);
    return audit.faults();
}

}  // namespace realmgen
