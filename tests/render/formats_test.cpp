// realmgen/formats.hpp, held against the command line.
#include "realmgen/formats.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "base/bytes.hpp"
#include "base/text.hpp"
#include "support/refusals.hpp"
#include "support/worlds.hpp"

namespace realmgen::test {
namespace {

Bytes text_bytes(std::string_view text) { return {text.begin(), text.end()}; }

Bytes file_bytes(const std::filesystem::path& path) {
    std::ostringstream text;
    text << std::ifstream(path, std::ios::binary).rdbuf();
    return text_bytes(text.str());
}

class Formats : public testing::Test {
protected:
    void SetUp() override { std::filesystem::create_directory(folder); }
    void TearDown() override { std::filesystem::remove_all(folder); }

    void put(const std::string& name, const Bytes& bytes) const {
        std::ofstream(folder / name, std::ios::binary) << std::string(bytes.begin(), bytes.end());
    }

    void run(const std::string& arguments) const {
        const std::string command = concat("cd '", folder.string(), "' && '" PROGRAM "' ", arguments, " >log 2>&1");
        // NOLINTNEXTLINE(cert-env33-c,concurrency-mt-unsafe)
        const int status = std::system(command.c_str());
        const Bytes log = file_bytes(folder / "log");
        ASSERT_EQ(status, 0) << std::string(log.begin(), log.end());
    }

    void expect_same_files(const Result<std::vector<NamedFile>>& files, const std::string& command,
                           const std::string& name) const {
        ASSERT_TRUE(files) << files.error().message;
        run(concat(command, " -o ", name));
        ASSERT_EQ(files->size(), name.find(".tm") != std::string::npos ? 2U : 1U);
        EXPECT_EQ(files->front().name, name);
        for (const NamedFile& file : *files)
            EXPECT_TRUE(!file.bytes.empty() && file.bytes == file_bytes(folder / file.name))
                << command << " " << file.name;
    }

    Bytes exported(const std::string& name) const { return export_files(world, name)->front().bytes; }

    const std::filesystem::path folder = std::filesystem::temp_directory_path() / concat("realmgen-formats-", getpid());
    const World world = *generate(recipe_of("continent", 1, {64, 48}));
    const Battlefield field = *make_battlefield(world, world.settlements()[0].at, {.size = 32});
    const std::string battle = concat("battle in.realm --size 32 --at ", field.tile.x, ",", field.tile.y);
};

TEST_F(Formats, EveryExportHasTheCommandLinesBytes) {
    Campaign campaign = *Campaign::start(world);
    campaign.step(400 * hours_per_day);
    put("in.realm", save(world));
    put("war.realm", save(campaign));
    for (const FileFormat& format : file_formats()) {
        const std::string name = concat("out", format.ending);
        EXPECT_EQ(format.world_help.empty(), format.campaign_help.empty());
        if (format.world_help.empty()) {
            EXPECT_THAT(export_files(world, name), IsRefusedWith("the ending picks the format"));
            expect_same_files(export_files(field, name, {.scale = 20}), battle + " --scale 20", name);
            continue;
        }
        expect_same_files(export_files(world, name, {.scale = 3}), "export in.realm --scale 3", name);
        expect_same_files(export_files(campaign, name, {.scale = 3}), "export war.realm --scale 3", name);
        if (format.battlefield_help.empty()) {
            EXPECT_THAT(export_files(field, name), IsRefusedWith("for a battlefield use"));
        } else {
            expect_same_files(export_files(field, name), battle, name);
        }
    }
    expect_same_files(export_files(*load_world(save(campaign)), "first.realm", {.before_campaign = true}),
                      "export war.realm --before-campaign", "first.realm");
    EXPECT_FALSE(holds_campaign(*load_world(file_bytes(folder / "first.realm"))));
}

TEST_F(Formats, EveryOptionDoesWhatItsFlagDoes) {
    put("in.realm", save(world));
    expect_same_files(
        export_files(world, "A.PNG", {Look::tiles, 7.5, Area{{9, 8}, 30, 20}, {.roads = false, .grid = true}}),
        "export in.realm --look tiles --scale 7.5 --crop 9,8,30x20 --hide roads --show grid", "A.PNG");
    const ExportOptions resampled{.height_size = Dimensions{33, 17}};
    expect_same_files(export_files(world, "a.r16", resampled), "export in.realm --height-size 33x17", "a.r16");
    expect_same_files(export_files(field, "a.r16", resampled), battle + " --height-size 33x17", "a.r16");

    ExportOptions own_art{.tileset = "own_tiles.toml"};
    for (const char* name : {"own_tiles.toml", "own_tiles.png"}) {
        EXPECT_THAT(export_files(world, "a.tmx", own_art), IsRefusedWith(concat(name, ": no such file")));
        own_art.inputs.push_back({name, file_bytes(concat(EXAMPLES "/", name))});
        put(name, own_art.inputs.back().bytes);
    }
    expect_same_files(export_files(world, "a.tmx", own_art), "export in.realm --tileset own_tiles.toml", "a.tmx");
    expect_same_files(export_files(field, "a.tmj", own_art), battle + " --tileset own_tiles.toml", "a.tmj");
}

TEST_F(Formats, ATimeLapseIsTheCommandLinesFilm) {
    put("in.realm", save(world));
    run("simulate in.realm --days 700 --scale 4 -o war.gif");
    Campaign campaign = *Campaign::start(world);
    const Campaign start = campaign;
    TimeLapse lapse(campaign);
    while (campaign.day() < 700) {
        campaign.step(hours_per_day);
        lapse.watch(campaign);
    }
    ASSERT_FALSE(campaign.history().events.empty());
    EXPECT_TRUE(*lapse.film(*load_campaign(save(campaign)), {.scale = 4}) == file_bytes(folder / "war.gif"));

    EXPECT_THAT(lapse.film(start), IsRefusedWith("is on day 0"));
    EXPECT_THAT(lapse.film(*Campaign::start(classic_world(1))), IsRefusedWith("another world"));
    EXPECT_THAT(lapse.film(campaign, {.before_campaign = true}), IsRefusedWith("a film takes no"));
    EXPECT_THAT(lapse.film(campaign, {.scale = 128}), IsRefusedWith("too large"));
}

TEST_F(Formats, AnExportRefusesBadNamesAndOptions) {
    for (const char* name : {"", "..", "maps/a.png", "maps\\a.png"})
        EXPECT_THAT(export_files(world, name), IsRefusedWith("not a file's name"));
    EXPECT_THAT(export_files(world, "a.bmp"), IsRefusedWith("the ending picks"));
    EXPECT_THAT(export_files(world, "a\n.tmx"), IsRefusedWith("control characters"));
    EXPECT_THAT(export_files(world, "a.json", {.look = static_cast<Look>(9)}),
                IsRefusedWith("atlas, tiles, hexcrawl or ink"));
    EXPECT_THAT(export_files(world, "a.png", {.scale = std::nan("")}), IsRefusedWith("0.05 to 128"));
    EXPECT_THAT(export_files(world, "a.gif", {.scale = 128}), IsRefusedWith("use scale 72 or less, or crop"));
    EXPECT_THAT(export_files(world, "a.png", {.crop = Area{{60, 0}, 5, 5}}), IsRefusedWith("off the map"));
    EXPECT_THAT(export_files(world, "a.png", {.crop = Area{}}), IsRefusedWith("empty"));
    for (const Dimensions size : {Dimensions{1, 9}, Dimensions{9, 16386}})
        EXPECT_THAT(export_files(world, "a.r16", {.height_size = size}), IsRefusedWith("from 2 to 16385"));
    EXPECT_THAT(export_files(world, "a.png", {.tileset = "a.toml"}), IsRefusedWith("for Tiled maps"));
    EXPECT_THAT(export_files(world, "a.tmx", {.inputs = {{"a", {}}, {"a", {}}}}), IsRefusedWith("two of the inputs"));

    EXPECT_THAT(export_files(field, "a.png", {.look = Look::tiles}), IsRefusedWith("takes no look"));
    EXPECT_THAT(export_files(field, "a.png", {.crop = Area{{0, 0}, 5, 5}}), IsRefusedWith("takes no crop"));
    EXPECT_THAT(export_files(field, "a.png", {.show = {.grid = true}}), IsRefusedWith("takes no show"));
    EXPECT_THAT(export_files(field, "a.png", {.before_campaign = true}), IsRefusedWith("takes no before_campaign"));
    EXPECT_THAT(export_files(Battlefield{}, "a.json"), IsRefusedWith("sides"));
}

TEST_F(Formats, ASizeThatTheFormatWouldIgnoreIsRefused) {
    const Area corner{{0, 0}, 32, 32};
    EXPECT_THAT(export_files(world, "a.tmx", {.crop = corner, .hex = 2}),
                IsRefusedWith("crop is for pictures, and would do nothing to a .tmx"));
    EXPECT_THAT(export_files(world, "a.r16", {.crop = corner, .before_campaign = true}),
                IsRefusedWith("crop is for pictures"));
    EXPECT_THAT(export_files(world, "a.json", {.scale = 2, .hex = 2}), IsRefusedWith("scale is for pictures"));
    const ExportOptions resampled{.height_size = Dimensions{33, 17}};
    for (const char* name : {"a.svg", "a.html"})
        EXPECT_THAT(export_files(world, name, resampled), IsRefusedWith("height_size is for heightmaps"));
    EXPECT_THAT(export_files(field, "a.uvtt", resampled), IsRefusedWith("height_size is for heightmaps"));
    EXPECT_EQ(export_files(world, "a.raw", resampled)->front().bytes.size(), 2U * 33 * 17);
}

TEST_F(Formats, ACallThatRelease1CouldMakeStillIgnoresThem) {
    const ExportOptions sized{.scale = 2, .crop = Area{{0, 0}, 32, 32}, .height_size = Dimensions{64, 48}};
    for (const char* name : {"a.realm", "a.json", "a.toml", "a.tmx", "a.tmj", "a.geojson", "a.r16", "a.height.png"})
        EXPECT_TRUE(export_files(world, name, sized)->front().bytes == exported(name)) << name;
    for (const char* name : {"a.png", "a.gif"}) EXPECT_TRUE(export_files(world, name, sized)) << name;
}

TEST_F(Formats, ARecipesJsonMayNotGiveAKeyTwice) {
    const auto json = [](const std::string& text) { return read_recipe(text_bytes(text), "r.json"); };
    EXPECT_THAT(json(R"({"seed": "a", "seed": "b"})"), IsRefusedWith(R"(r.json: "seed" is given twice)"));
    EXPECT_THAT(json(R"({"settings": {"map.width": 64, "map.width": 32}})"), IsRefusedWith("given twice"));
    EXPECT_EQ(json(R"({"nation": [{"name": "Mark"}, {"name": "Vale"}]})")->nations.size(), 2U);
}

TEST_F(Formats, ARecipesJsonWithAVastListIsRefused) {
    const auto with_edits = [](int count, std::string_view item) {
        std::string text = R"({"edit": [)";
        while (count-- > 0) text += item;
        return read_recipe(text_bytes(text + "{}]}"), "r.json");
    };
    EXPECT_THAT(with_edits(100'000, R"({"edit": "smooth"},)"), IsRefusedWith("more than 100000 items"));
    EXPECT_THAT(with_edits(10'000'000, "0,"), IsRefusedWith("more than 10000000 values"));
}

TEST_F(Formats, ARecipesJsonKeepsItsTextByteForByte) {
    // As a world's own recipe has it, if a game gave the library that seed.
    EXPECT_EQ(read_recipe(text_bytes(R"({"edition": 2, "seed": "Cafe\u0301"})"), "r.json")->seed, "Cafe\xCC\x81");
}

TEST_F(Formats, WorldsAndRecipesAreReadBack) {
    for (const char* name : {"a.realm", "a.json"}) {
        Bytes bytes = exported(name);
        EXPECT_EQ(read_world(bytes, name)->hash(), world.hash());
        bytes.resize(bytes.size() / 2);
        EXPECT_THAT(read_world(bytes, name), IsRefusedWith(concat(name, ": ")));
        EXPECT_THAT(read_world({}, name), IsRefusedWith(concat(name, ": ")));
    }
    EXPECT_EQ(generate(*complete_recipe(*read_recipe(exported("a.toml"))))->hash(), world.hash());
    const Recipe recipe = *read_recipe(
        text_bytes(R"({"seed": 7, "settings": {"map.width": 64}, "nation": [{"name": "Mark"}]})"), "r.JSON");
    EXPECT_EQ(std::tuple(recipe.seed, *recipe.get("map.width"), recipe.nations.at(0).name),
              std::tuple("7", "64", "Mark"));
}

TEST_F(Formats, ABadRecipeIsRefusedByItsName) {
    const auto json = [](const std::string& text) { return read_recipe(text_bytes(text), "r.json"); };
    EXPECT_THAT(read_recipe(text_bytes("\nseed = "), "mine.toml"), IsRefusedWith("mine.toml:2: not valid TOML"));
    EXPECT_THAT(read_recipe(text_bytes("[map]\nwidht = 9")), IsRefusedWith("recipe.toml:2: "));
    EXPECT_THAT(read_recipe({}), IsRefusedWith("empty"));
    EXPECT_THAT(json("{"), IsRefusedWith("r.json: not valid JSON"));
    EXPECT_THAT(json("[]"), IsRefusedWith("an object"));
    EXPECT_THAT(json(R"({"size": 64})"), IsRefusedWith("no field 'size'"));
    EXPECT_THAT(json(R"({"seed": 1e30})"), IsRefusedWith("or text"));
    EXPECT_THAT(json(std::string(100000, '[') + std::string(100000, ']')), IsRefusedWith("deep"));
    EXPECT_THAT(complete_recipe({.nations = {{.name = "Straße"}, {.name = "STRASSE"}}}), IsRefusedWith("STRASSE"));
}

TEST_F(Formats, AHeightmapCompletesARecipeAsOnTheCommandLine) {
    const Bytes land = exported("land.height.png");
    put("land.png", land);
    run("generate --seed 3 --heightmap land.png -o own.realm");
    const Recipe named = *read_recipe(text_bytes("seed = 3\nheightmap = 'land.png'"));
    const Recipe whole = *complete_recipe(named, land);
    EXPECT_TRUE(save(*generate(whole)) == file_bytes(folder / "own.realm"));
    EXPECT_TRUE(save(*generate(*complete_recipe({.seed = "3"}, land, "land.png"))) == file_bytes(folder / "own.realm"));
    EXPECT_TRUE(*complete_recipe(whole) == whole);

    EXPECT_THAT(complete_recipe(named), IsRefusedWith("needs the heightmap land.png"));
    EXPECT_THAT(complete_recipe({}, {}, "land.png"), IsRefusedWith("empty"));
    EXPECT_THAT(complete_recipe({}, exported("a.r16"), "a.r16"), IsRefusedWith("set the map's size to WxH"));
    EXPECT_THAT(complete_recipe({.settings = {{"map.width", "wide"}}}, land), IsRefusedWith("map.width"));
    EXPECT_THAT(complete_recipe({.edition = 99}, land), IsRefusedWith("edition"));
    for (std::size_t at = 0; at < land.size(); at += 37) {
        Bytes damaged = land;
        damaged[at] ^= 1;
        EXPECT_THAT(complete_recipe(named, damaged), IsRefusedWith("PNG"));
        EXPECT_THAT(complete_recipe(named, ByteView(land).first(at + 1)), IsRefusedWith("PNG"));
    }
}

}  // namespace
}  // namespace realmgen::test
