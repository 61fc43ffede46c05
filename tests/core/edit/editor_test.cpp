#include "base/hash.hpp"
#include "core/edit/editing.hpp"
#include "support/trials.hpp"

namespace realmgen::test {
namespace {

Edit pond_at(Point at) { return {.action = Do::paint, .terrain = "lake", .at = at, .radius = 3}; }

TEST_F(Editing, ACopyNeverChangesAndASoleWorldIsNotCopied) {
    const std::uint64_t hash = fresh().hash();
    ASSERT_TRUE(editor.apply(pond_at({78, 203})));
    EXPECT_EQ(fresh().hash(), hash);
    const std::uint16_t* layer = editor.world().elevation_layer().data();
    ASSERT_TRUE(editor.apply(pond_at({90, 205})));
    EXPECT_EQ(editor.world().elevation_layer().data(), layer);
}

TEST_F(Editing, ANewEditEndsWhatCouldBeRedone) {
    EXPECT_THAT(editor.undo(), IsRefusedWith("no edit to undo"));
    make(pond_at({78, 203}));
    EXPECT_GT(editor.undo()->area.width, 0);
    EXPECT_EQ(editor.world().recipe(), fresh().recipe());
    EXPECT_EQ(editor.redo_steps(), 1);
    make(pond_at({90, 205}));
    EXPECT_THAT(editor.redo(), IsRefusedWith("no edit to redo"));
    EXPECT_EQ(editor.undo_steps(), 1);
}

TEST_F(Editing, ARecipeCarriesItsEditsAndSaysIfTheyGiveAnotherWorld) {
    make(pond_at({78, 203}));
    Recipe recipe = editor.world().recipe();
    EXPECT_EQ(recipe.edited_hash, hash_to_text(editor.world().hash()));
    EXPECT_FALSE(data_of(*generate(recipe)).gave_way("edits"));
    recipe.edits.front().radius = 4;
    EXPECT_TRUE(data_of(*generate(recipe)).gave_way("edits"));
    recipe.edits.push_back({.action = Do::raze, .settlement = 0});
    EXPECT_THAT(generate(recipe), IsRefusedWith("edit number 2 cannot be made"));
}

TEST_F(Editing, AWorldIsPartedFromTheCampaignThatItWasSavedWith) {
    editor = Editor(*load_world(save(*Campaign::start(fresh()), std::vector<std::uint8_t>{1, 2})));
    EXPECT_THAT(make(pond_at({78, 203})), testing::HasSubstr("parted from the campaign"));
    EXPECT_FALSE(holds_campaign(*load_world(save(editor.world()))));
    EXPECT_EQ(host_data(editor.world()).size(), 2U);
    EXPECT_TRUE(editor.undo() && holds_campaign(editor.world()));
}

TEST_F(Editing, ASaveStatesTheLowestFormatThatHoldsIt) {
    constexpr int version_at = 8;
    make(pond_at({78, 203}));
    EXPECT_EQ(save(editor.world())[version_at], 1);
    for (const Edit& edit : {Edit{.action = Do::raze, .settlement = 9}, Edit{.action = Do::remove_river, .river = 0},
                             Edit{.action = Do::add_terrain_type, .name = "ice", .base = Terrain::lake}}) {
        make(edit);
        EXPECT_EQ(save(editor.world())[version_at], 2);
        EXPECT_TRUE(editor.undo());
    }
}

TEST_F(Editing, ALinkOnOnlyOneOfItsTilesIsABreakInARoute) {
    const Route route = fresh().routes()[0];
    const Point at = route.path[route.path.size() * 3 / 4];
    const Point next = route.path[route.path.size() * 3 / 4 + 1];
    editor = Editor(edited(fresh(), [&](WorldData& world) {
        world.road[at] &= static_cast<std::uint8_t>(~(1 << side_toward(at, next)));
    }));
    ASSERT_TRUE(editor.apply(pond_at(route.path[route.path.size() / 4])));
    const std::array step{at, next};
    for (const Route& left : editor.world().routes()) {
        if (left.from != route.from || left.to != route.to) continue;
        EXPECT_TRUE(std::search(left.path.begin(), left.path.end(), step.begin(), step.end()) == left.path.end());
    }
}

TEST_F(Editing, TheCheckerStillFindsBrokenStructure) {
    make({.action = Do::raze, .settlement = id_of("Isgard")});
    const auto rules_after = [&](const std::function<void(WorldData&)>& damage) {
        return broken_rules(edited(editor.world(), damage));
    };
    EXPECT_THAT(rules_after([&](WorldData& world) { world.settlements[id_of("Isgard")].liege = 0; }),
                testing::Contains("lieges"));
    EXPECT_THAT(rules_after([&](WorldData& world) {
                    world.region[Point{78, 203}] = then().region[place("Isgard").at];
                }),
                testing::Contains("seats"));
    EXPECT_THAT(rules_after([](WorldData& world) { world.rivers[0].path.pop_back(); }), testing::Contains("rivers"));
    EXPECT_THAT(rules_after([](WorldData& world) { world.settlements[40].at = world.settlements[41].at; }),
                testing::Contains("spacing"));
}

TEST(RandomEdits, KeepEveryPresetSoundAndChangeOnlyWhatIsNear) {
    EditTally tally;
    for (int seed = 1; seed <= trials(1); ++seed) {
        for (const Preset& preset : presets()) {
            const World world = *generate(recipe_of(std::string(preset.name), seed, {112, 96}));
            EXPECT_EQ(try_random_edits(world, seed, 200, tally), "") << preset.name << " " << seed;
        }
    }
    EXPECT_EQ(tally.made.size(), static_cast<std::size_t>(Do::cut_road) + 1);
}

TEST(RandomEdits, KeepACampaignSoundAndInStepWithItsSave) {
    EditTally tally;
    for (int seed = 1; seed <= trials(1); ++seed) {
        for (const Preset& preset : presets()) {
            const World world = *generate(recipe_of(std::string(preset.name), seed, {96, 80}));
            Campaign campaign = *Campaign::start(world, {{"diplomacy.war_threshold", "10"}});
            campaign.step(400 * hours_per_day);
            EXPECT_EQ(try_random_edits(campaign, seed, 200, tally), "") << preset.name << " " << seed;
        }
    }
    EXPECT_EQ(tally.made.size(), static_cast<std::size_t>(Do::cut_road) + 1);
}

}  // namespace
}  // namespace realmgen::test
