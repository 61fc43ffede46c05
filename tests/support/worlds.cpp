#include "support/worlds.hpp"

#include <gtest/gtest.h>

#include <utility>

namespace realmgen::test {

Recipe recipe_of(const std::string& preset, int seed, Extent size, Values values) {
    values["map.width"] = std::to_string(size.width);
    values["map.height"] = std::to_string(size.height);
    return {.preset = preset, .seed = std::to_string(seed), .settings = std::move(values)};
}

World classic_world(int seed, Extent size, Values values) {
    return *generate(recipe_of("classic", seed, size, std::move(values)));
}

World edited(const World& world, const std::function<void(WorldData&)>& edit) {
    WorldData data = data_of(world);
    edit(data);
    return WorldAccess::seal(std::move(data));
}

void paint(WorldData& world, Point corner, Extent size, Terrain terrain) {
    for_each_point(size, [&](Point at) { world.terrain[corner + at] = terrain; });
}

std::string faults_of(const World& world) {
    std::string text;
    for (const Fault& fault : check_world(world)) text += fault.rule + ": " + fault.message + "\n";
    return text;
}

std::set<std::string> broken_rules(const World& world) {
    std::set<std::string> rules;
    for (const Fault& fault : check_world(world)) rules.insert(fault.rule);
    return rules;
}

Point find_tile(const WorldData& world, const std::function<bool(Point)>& matches) {
    for (int tile = 0; tile < world.extent.area(); ++tile) {
        if (matches(world.extent.point(tile))) return world.extent.point(tile);
    }
    ADD_FAILURE() << "no such tile";
    return {};
}

}  // namespace realmgen::test
