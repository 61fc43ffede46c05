// Whatever the settings, the answer is a sound world or a refusal that names one.
#include <gmock/gmock.h>

#include "base/random.hpp"
#include "support/worlds.hpp"

namespace realmgen::test {
namespace {

Recipe draw_recipe(int seed) {
    Random random(seed, "recipe");
    const Point size = random.point_in({150, 150}) + Point{16, 16};
    Recipe recipe = recipe_of(std::string(random.pick(presets()).name), seed, {size.x, size.y});
    for (const SettingInfo& info : settings()) {
        if (info.key.starts_with("map.") || info.type == SettingType::seed || !random.chance(30)) continue;
        std::string& value = recipe.settings[std::string(info.key)];
        if (info.type == SettingType::choice) {
            value = random.pick(info.choices);
            continue;
        }
        // Most of a count's or a distance's range cannot fit on a small map.
        const int most = info.key.starts_with("settlements.") ? std::min(info.maximum, 40) : info.maximum;
        const int drawn = random.between(info.minimum, random.chance(50) ? most : (info.minimum + most) / 2);
        value = std::to_string(random.chance(10) ? info.minimum : drawn);
    }
    return recipe;
}

TEST(AnyRecipe, GivesASoundWorldOrANamedRefusal) {
    constexpr int recipes = 400;
    int made = 0;
    for (int seed = 0; seed < recipes; ++seed) {
        const Recipe recipe = draw_recipe(seed);
        SCOPED_TRACE(recipe.preset + " " + recipe.seed + " " + testing::PrintToString(recipe.settings));
        const Result<World> world = generate(recipe);
        if (world) {
            ++made;
            EXPECT_EQ(faults_of(*world), "");
        } else {
            EXPECT_THAT(world.error().message, testing::ContainsRegex("(terrain|settlements)\\.[a-z_]+"));
        }
    }
    EXPECT_GT(made, recipes / 2);
}

}  // namespace
}  // namespace realmgen::test
