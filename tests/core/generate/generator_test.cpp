#include <gmock/gmock.h>

#include <algorithm>

#include "support/worlds.hpp"

namespace realmgen::test {
namespace {

Recipe small_recipe() { return recipe_of("classic", 4, {96, 80}); }

TEST(Generator, SteppingGivesTheSameWorld) {
    Generator generator = *Generator::start(small_recipe());
    EXPECT_EQ(generator.progress().next_stage, "elevation");
    int steps = 0;
    for (; !generator.done(); ++steps) {
        EXPECT_EQ(generator.progress().stages_done, steps);
        ASSERT_TRUE(generator.step());
    }
    EXPECT_EQ(steps, generator.progress().stage_count);
    EXPECT_EQ(generator.progress().next_stage, "");
    EXPECT_TRUE(generator.step());
    EXPECT_EQ(generator.finish()->hash(), generate(small_recipe())->hash());
    EXPECT_TRUE(generator.finish());
}

TEST(Generator, TheHostCanCancel) {
    std::string last_stage;
    const Result<World> world = generate(small_recipe(), {.on_progress = [&](const Progress& progress) {
                                             last_stage = progress.next_stage;
                                             return last_stage != "roads";
                                         }});
    EXPECT_EQ(world.error().kind, ErrorKind::cancelled);
    EXPECT_EQ(last_stage, "roads");
}

TEST(Generator, AFailureStays) {
    Generator generator = *Generator::start(recipe_of("classic", 1, {16, 16}, {{"settlements.castles", "300"}}));
    const std::string message = generator.finish().error().message;
    EXPECT_THAT(message, testing::HasSubstr("of 300 castles"));
    EXPECT_TRUE(generator.done());
    EXPECT_EQ(generator.step().error().message, message);
}

TEST(Recording, ReplaysToTheWorldAndChangesNothing) {
    for (const Preset& preset : presets()) {
        const Recipe recipe = recipe_of(std::string(preset.name), 4, {96, 80},
                                        {{"terrain.mountain_percent", "30"}, {"terrain.water_percent", "30"}});
        Recording recording;
        const World world = *generate(recipe, {.recording = &recording});
        EXPECT_EQ(world.hash(), generate(recipe)->hash());

        const Extent extent = data_of(world).extent;
        std::vector<Terrain> terrain(extent.area());
        std::vector<std::uint16_t> region(extent.area(), no_region);
        std::map<StepKind, std::size_t> counts;
        for (const RecordedStep& step : recording) {
            ++counts[step.kind];
            for (const TileRun& run : step.runs) {
                if (step.kind == StepKind::growth) {
                    std::fill_n(&region[extent.index(run.start)], run.length, run.value);
                } else {
                    std::fill_n(&terrain[extent.index(run.start)], run.length, static_cast<Terrain>(run.value));
                }
            }
        }
        EXPECT_THAT(terrain, testing::ElementsAreArray(world.terrain_layer()));
        EXPECT_THAT(region, testing::ElementsAreArray(world.region_layer()));
        EXPECT_EQ(counts[StepKind::settlement], world.settlements().size());
        EXPECT_EQ(counts[StepKind::route], world.routes().size());
        EXPECT_EQ(counts[StepKind::river], world.rivers().size());
        EXPECT_GT(counts[StepKind::growth], 5U);
    }
}

}  // namespace
}  // namespace realmgen::test
