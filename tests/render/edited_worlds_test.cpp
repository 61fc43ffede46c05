// Whatever random edits leave behind, every format can be written.
#include <gtest/gtest.h>

#include "realmgen/formats.hpp"
#include "support/random_edits.hpp"
#include "support/trials.hpp"
#include "support/worlds.hpp"

namespace realmgen {
namespace {

World small_world_with_own_type(int seed) {
    Recipe recipe = test::recipe_of(std::string(presets()[seed % presets().size()].name), seed, {56, 48});
    recipe.terrain_types = {{.name = "blight", .base = Terrain::swamp, .color = Color{120, 90, 140}, .percent = 8}};
    return *generate(recipe);
}

/// `source` is a world or a campaign.
void expect_every_format(const auto& source) {
    for (const char* name : {"w.tmx", "w.geojson", "w.png"}) {
        const Result<std::vector<NamedFile>> files = export_files(
            source, name, {.scale = std::string_view(name) == "w.png" ? std::optional(8.0) : std::nullopt});
        EXPECT_TRUE(files) << name << ": " << files.error().message;
    }
}

TEST(EditedWorlds, CanBeExportedAndFilmed) {
    for (int seed = 0; seed < test::trials(1); ++seed) {
        Editor editor(small_world_with_own_type(seed));
        test::RandomEdits edits(seed);
        for (int turn = 0; turn < 80; ++turn) static_cast<void>(editor.apply(edits.next(editor.world())));
        ASSERT_GT(editor.undo_steps(), 20);
        expect_every_format(editor.world());
        const Result<std::vector<NamedFile>> film = export_files(editor.world(), "w.gif", {.scale = 1});
        EXPECT_TRUE(film) << film.error().message;
    }
}

TEST(EditedWorlds, ACampaignCanBeExportedAndItsTimeLapseGoesOn) {
    for (int seed = 0; seed < test::trials(1); ++seed) {
        Campaign campaign = *Campaign::start(small_world_with_own_type(seed));
        TimeLapse lapse(campaign);
        test::RandomEdits edits(seed);
        for (int turn = 0; turn < 8; ++turn) {
            for (int count = 0; count < 10; ++count)
                static_cast<void>(campaign.edit(edits.next(campaign.world(), count_of(campaign.realms()))));
            campaign.step(40 * hours_per_day);
            lapse.watch(campaign);
        }
        ASSERT_GT(campaign.world().recipe().edits.size(), 20U);
        expect_every_format(campaign);
        const Result<std::vector<std::uint8_t>> film = lapse.film(campaign, {.scale = 1});
        EXPECT_TRUE(film) << film.error().message;
    }
}

}  // namespace
}  // namespace realmgen
