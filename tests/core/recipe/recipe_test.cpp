#include <gmock/gmock.h>

#include "recipe/settings.hpp"
#include "recipe/tile_length.hpp"
#include "support/worlds.hpp"

namespace realmgen {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string refusal(std::string_view key, std::string_view value) {
    Recipe recipe;
    const Result<void> status = recipe.set(key, value);
    EXPECT_EQ(recipe, Recipe{});
    return status.error().message;
}

std::uint64_t seed_number(const char* seed) { return resolve({.seed = seed})->seed_of(Seed::land); }

TEST(Recipe, DigitsAreNumbersAndOtherSeedsAreText) {
    EXPECT_EQ(seed_number(" 007 "), 7U);
    EXPECT_EQ(seed_number("18446744073709551615"), UINT64_MAX);
    EXPECT_NE(seed_number("18446744073709551616"), 0U);
    EXPECT_EQ(seed_number(" Hiwa\n"), seed_number("Hiwa"));
    EXPECT_NE(seed_number("hiwa"), seed_number("Hiwa"));
    EXPECT_THAT(refusal("seed", "  "), HasSubstr("empty"));
    EXPECT_THAT(refusal("seed", "caf\xE9"), HasSubstr("UTF-8"));
}

TEST(Recipe, ValuesTakeTheirStandardSpelling) {
    const Recipe written{
        .preset = " Classic",
        .seed = "042",
        .settings = {{"Terrain.Water_Percent", "30 %"}, {"roads.connect", "ALL"}, {"settlements.castles", "Auto"}}};
    const Recipe standard{
        .preset = "classic",
        .seed = "42",
        .settings = {{"terrain.water_percent", "30"}, {"roads.connect", "all"}, {"settlements.castles", "auto"}}};
    EXPECT_EQ(*standard_form(written), standard);
}

TEST(Recipe, GetGivesTheValueInForce) {
    Recipe recipe;
    EXPECT_EQ(*recipe.get("map.width"), "256");
    ASSERT_TRUE(recipe.set("map.width", "64"));
    ASSERT_TRUE(recipe.set("edition", "latest"));
    EXPECT_EQ(*recipe.get("map.width"), "64");
    EXPECT_EQ(*recipe.get("edition"), "2");
    EXPECT_FALSE(recipe.get("map.depth"));
}

TEST(Recipe, DefaultsFollowTheEdition) {
    EXPECT_EQ(Recipe{}.edition, latest_edition);
    EXPECT_EQ(*Recipe{}.get("roads.connect"), "castles");
    EXPECT_EQ(*Recipe{.edition = 1}.get("roads.connect"), "capitals");
    EXPECT_EQ(*Recipe{.preset = "classic"}.get("roads.connect"), "capitals");
}

TEST(Recipe, ALevelMayBeAPartOfTheRange) {
    const auto level = [](const char* value) {
        return *Recipe{.settings = {{"terrain.sea_level", value}}}.get("terrain.sea_level");
    };
    for (const char* fifth : {"13107", "20%", "20.0 %", "51/255", " 1 / 5 "}) EXPECT_EQ(level(fifth), "13107") << fifth;
    EXPECT_EQ(level("0.5%"), "328");
    EXPECT_EQ(level("100%"), "65535");
    for (const char* value : {"101%", "256/255", "1/0", "-1%", "1/2/3", "%", "2.x%", "0.2"})
        EXPECT_THAT(refusal("terrain.sea_level", value), HasSubstr("20% or 51/255")) << value;
}

TEST(Recipe, ATileLengthMayHaveTwoDecimals) {
    const auto spelled = [](const char* value) {
        return *Recipe{.settings = {{"map.tile_length", value}}}.get("map.tile_length");
    };
    for (const char* value : {"1.5", " 01.500 "}) EXPECT_EQ(spelled(value), "1.5") << value;
    EXPECT_EQ(spelled(".05"), "0.05");
    EXPECT_EQ(spelled("1000.0"), "1000");
    for (const char* value : {"1.234", "1000.01", "-1", "1,5", ".", "", "1.2.3", "auto", "2 km"})
        EXPECT_THAT(refusal("map.tile_length", value), HasSubstr("at most two decimals")) << value;
}

TEST(Recipe, ATileLengthChangesNoWorld) {
    const Recipe plain = test::recipe_of("continent", 1, {32, 32});
    const Recipe measured =
        test::recipe_of("continent", 1, {32, 32}, {{"map.tile_length", "2.5"}, {"map.length_unit", "kilometres"}});
    EXPECT_FALSE(tile_length_of(plain));
    const TileLength length = tile_length_of(measured).value_or(TileLength{});
    EXPECT_EQ(length_text(length.hundredths, length.unit), "2.5 km");
    EXPECT_EQ(generate(measured)->hash(), generate(plain)->hash());
}

TEST(Recipe, ALatitudeMayBeNegativeOrNameItsHemisphere) {
    const auto spelled = [](const char* value) {
        return *Recipe{.settings = {{"climate.top_latitude", value}}}.get("climate.top_latitude");
    };
    for (const char* value : {"-1", "1S", " 1 s"}) EXPECT_EQ(spelled(value), "-1") << value;
    for (const char* value : {"90", "90N"}) EXPECT_EQ(spelled(value), "90") << value;
    EXPECT_EQ(spelled("Auto"), "auto");
    for (const char* value : {"91", "-91", "-5S", "-5N", "S", "", "4.5", "5E"})
        EXPECT_THAT(refusal("climate.top_latitude", value), HasSubstr("from -90 to 90")) << value;
}

TEST(Recipe, OneLatitudeImpliesTheOther) {
    const auto latitudes = [](const char* preset, test::Values values) {
        const Latitudes found =
            resolve({.preset = preset, .settings = std::move(values)})->latitudes.value_or(Latitudes{});
        return std::pair(found.top, found.bottom);
    };
    EXPECT_FALSE(resolve({})->latitudes);
    EXPECT_EQ(latitudes("steppe", {{"climate.top_latitude", "-1"}}), std::pair(-1, -51));
    EXPECT_EQ(latitudes("steppe", {{"climate.bottom_latitude", "60"}}), std::pair(90, 60));
    EXPECT_EQ(latitudes("continent", {{"terrain.shape", "planet"}}), std::pair(90, -90));
}

TEST(Recipe, RefusalsNameTheSettingAndTheMend) {
    for (const char* value : {"0", "-5", "9000", "abc", "", "64.5", "99999999999999999999999", "auto", "50%"}) {
        EXPECT_THAT(refusal("map.width", value), AllOf(HasSubstr("map.width"), HasSubstr("16 to 8192")));
    }
    EXPECT_THAT(refusal("roads.connect", "some"), HasSubstr("capitals, castles or all"));
    EXPECT_THAT(refusal("preset", "clasic"), HasSubstr("classic"));
    EXPECT_THAT(refusal("edition", "3"), HasSubstr("upgrade"));
}

TEST(Recipe, AnUnknownKeyGetsTheNearest) {
    EXPECT_THAT(refusal("terain.watr_percent", "1"), HasSubstr("'terrain.water_percent'?"));
    EXPECT_THAT(refusal("castles", "1"), HasSubstr("'settlements.castles'?"));
    EXPECT_THAT(refusal("map.water", "1"), HasSubstr("'terrain.water_percent'?"));
}

TEST(Recipe, SharesMustLeaveLand) {
    const auto problem = [](const char* water, const char* mountain, const char* forest) {
        return validate({.settings = {{"terrain.water_percent", water},
                                      {"terrain.mountain_percent", mountain},
                                      {"terrain.forest_percent", forest}}})
            .error()
            .message;
    };
    EXPECT_THAT(problem("100", "0", "0"), HasSubstr("terrain.water_percent is 100"));
    EXPECT_THAT(problem("50", "50", "0"), HasSubstr("no land"));
    EXPECT_THAT(problem("50", "30", "30"), HasSubstr("add up to 110"));
    EXPECT_EQ(problem("0", "0", "100"), "");
}

TEST(Recipe, EveryPresetIsValid) {
    for (const Preset& preset : presets()) EXPECT_TRUE(validate({.preset = std::string(preset.name)}));
}

}  // namespace
}  // namespace realmgen
