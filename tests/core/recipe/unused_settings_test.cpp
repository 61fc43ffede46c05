// A setting is called unused only if the world is the same with any value of it.
#include <gmock/gmock.h>

#include "base/random.hpp"
#include "support/random_recipe.hpp"
#include "support/trials.hpp"
#include "support/worlds.hpp"

namespace realmgen::test {
namespace {

std::vector<std::string_view> unused_in(const Recipe& recipe) {
    std::vector<std::string_view> keys;
    for (const Setting& setting : settings()) {
        if (!recipe.why_unused(setting.key)->empty()) keys.push_back(setting.key);
    }
    return keys;
}

TEST(UnusedSettings, AreThoseThatThePresetsMethodsNeverRead) {
    EXPECT_THAT(unused_in({.preset = "classic"}),
                testing::UnorderedElementsAre("terrain.shape", "terrain.hill_percent", "terrain.lake_percent",
                                              "climate.temperature", "climate.rainfall", "climate.top_latitude",
                                              "climate.bottom_latitude", "rivers.catchment", "regions.balance_percent",
                                              "seeds.sites", "map.length_unit"));
    EXPECT_THAT(unused_in({}), testing::UnorderedElementsAre("terrain.noise_shift", "seeds.sites", "map.length_unit"));
    EXPECT_FALSE(Recipe{}.why_unused("map.depth"));
}

TEST(UnusedSettings, ChangeNoWorld) {
    int compared = 0;
    for (int seed = 0; seed < trials(120); ++seed) {
        const Recipe recipe = random_recipe(seed, Extent{56, 48});
        const Result<World> world = generate(recipe);
        if (!world) continue;
        Random random(seed, "other values");
        for (const Setting& setting : settings()) {
            if (recipe.why_unused(setting.key)->empty()) continue;
            Recipe other = recipe;
            other.settings[std::string(setting.key)] =
                setting.type == SettingType::choice ? std::string(random.pick(setting.choices))
                : setting.type == SettingType::seed ? "other"
                                                    : std::to_string(random.between(setting.minimum, setting.maximum));
            if (!validate(other)) continue;
            ++compared;
            EXPECT_EQ(generate(other)->hash(), world->hash()) << setting.key << " in " << command_for(other);
        }
    }
    EXPECT_GT(compared, trials(120));
}

}  // namespace
}  // namespace realmgen::test
