#include <gmock/gmock.h>

#include <algorithm>
#include <functional>

#include "base/random.hpp"
#include "base/text.hpp"
#include "save/chunks.hpp"
#include "support/worlds.hpp"
#include "world/field_codec.hpp"

namespace realmgen::test {
namespace {

using testing::HasSubstr;

World tiny_world() { return classic_world(1, {16, 17}); }

Bytes tiny_campaign_save() {
    Campaign campaign = *Campaign::start(tiny_world());
    campaign.step(200 * hours_per_day);
    return save(campaign, Bytes{1, 2, 3});
}

/// As if a program had written these bytes on purpose.
Bytes with_right_checksum(Bytes file) {
    file.resize(file.size() - sizeof(std::uint64_t));
    put_fixed(file, hash_bytes(std::as_bytes(ByteView(file))));
    return file;
}

Bytes with_chunks(const Bytes& file, const std::function<void(std::vector<Chunk>&)>& edit) {
    std::vector<Chunk> chunks = *read_chunks(file);
    edit(chunks);
    ChunkWriter writer;
    for (const Chunk& chunk : chunks) writer.add(chunk.tag, [&](Bytes& out) { put_bytes(out, chunk.bytes); });
    return std::move(writer).finish();
}

Bytes with_content(const Bytes& file, std::string_view tag, const Bytes& content) {
    return with_chunks(
        file, [&](std::vector<Chunk>& chunks) { chunks[find_chunk(chunks, tag) - chunks.begin()].bytes = content; });
}

std::string refusal_of(ByteView file) { return load_world(file).error().message; }

TEST(Save, LoadingGivesTheSameWorldAndTheSameBytes) {
    for (const Preset& preset : presets()) {
        Recipe recipe = recipe_of(std::string(preset.name), 0, {87, 57}, {{"roads.connect", "all"}});
        recipe.seed = "A \"B\" é";
        const World world = *generate(recipe);
        const Bytes file = save(world);
        const World loaded = *load_world(file);
        EXPECT_EQ(loaded.hash(), world.hash());
        EXPECT_EQ(loaded.recipe(), recipe);
        EXPECT_EQ(save(loaded), file);
    }
}

TEST(Save, RoughLayersSurvive) {
    const World rough = edited(tiny_world(), [](WorldData& data) {
        Random random(1, "rough");
        for (std::uint16_t& height : data.elevation.values())
            height = random.chance(50) ? 65535 : random.next32() & 255;
        for (Terrain& tile : data.terrain.values()) tile = static_cast<Terrain>(random.below(terrain_count));
    });
    EXPECT_EQ(load_world(save(rough))->hash(), rough.hash());
}

TEST(Save, EveryTruncationIsRefused) {
    for (const Bytes& file : {save(tiny_world()), tiny_campaign_save()}) {
        for (std::size_t size = 0; size < file.size(); ++size) {
            ASSERT_THAT(refusal_of(ByteView(file).first(size)), HasSubstr("cut short")) << size;
            ASSERT_THAT(load_campaign(ByteView(file).first(size)).error().message, HasSubstr("cut short")) << size;
        }
    }
}

TEST(Save, EveryFlippedBitAndByteIsRefused) {
    for (Bytes file : {save(tiny_world()), tiny_campaign_save()}) {
        for (std::size_t at = 0; at < file.size(); ++at) {
            for (const std::uint8_t flip : Bytes{1, 2, 4, 8, 16, 32, 64, 128, 255}) {
                file[at] ^= flip;
                ASSERT_THAT(refusal_of(file), HasSubstr(at < 8 ? "not a realmgen save" : "checksum")) << at;
                file[at] ^= flip;
            }
        }
    }
}

TEST(Save, EveryChunkThatIsCutShortOrMissingIsRefusedPastTheChecksum) {
    const Bytes file = tiny_campaign_save();
    const std::vector<Chunk> chunks = *read_chunks(file);
    for (const Chunk& chunk : chunks) {
        if (chunk.tag == "HOST") continue;
        const std::string_view named = chunk.tag == "CAMP" ? "campaign" : chunk.tag;
        for (auto end = chunk.bytes.begin(); end != chunk.bytes.end(); ++end) {
            const Bytes cut = with_content(file, chunk.tag, {chunk.bytes.begin(), end});
            ASSERT_THAT(load_campaign(cut).error().message, HasSubstr(named)) << end - chunk.bytes.begin();
        }
        const Bytes without = with_chunks(file, [&](auto& all) { all.erase(find_chunk(all, chunk.tag)); });
        EXPECT_THAT(load_campaign(without).error().message, HasSubstr(named));
    }
}

TEST(Save, ANewerFormatOrNewerRulesAreRefusedByName) {
    Bytes file = tiny_campaign_save();
    const Bytes newer_rules = with_content(file, "CAMP", {6});
    EXPECT_THAT(load_campaign(newer_rules).error().message, HasSubstr("rules version 3"));
    EXPECT_EQ(save(*load_world(newer_rules)), newer_rules);
    file[8] = 3;
    EXPECT_THAT(refusal_of(with_right_checksum(file)), HasSubstr("format version 3"));
    file[8] = 0;
    EXPECT_THAT(refusal_of(with_right_checksum(file)), HasSubstr("no format version"));
}

TEST(Save, AnIdOutOfRangeIsRefusedByName) {
    const World broken = edited(tiny_world(), [](WorldData& data) { data.settlements[2].nation = 9; });
    EXPECT_THAT(refusal_of(save(broken)), HasSubstr("settlements[2]"));
}

TEST(Save, ACountOverItsLimitIsRefusedBeforeAnyItemIsRead) {
    const Bytes file = save(tiny_world());
    for (const auto& [tag, most] : {std::pair{"NATS", 200},
                                    {"SETS", 1'065'535},
                                    {"SITE", 100'000},
                                    {"REGS", 65535},
                                    {"ROUT", 2'000'000},
                                    {"RIVS", 8192 * 8192},
                                    {"RCPE", 1'000'000}}) {
        Bytes count;
        put_unsigned(count, most + 1);
        EXPECT_THAT(refusal_of(with_content(file, tag, count)), HasSubstr(concat("where the limit is ", most))) << tag;
    }
}

TEST(Save, ATextOrAListAtItsLimitLoads) {
    const auto with = [](int nations, std::size_t name_bytes) {
        return save(edited(tiny_world(), [&](WorldData& data) {
            data.nations.resize(nations);
            data.nations[0].name.assign(name_bytes, 'a');
        }));
    };
    EXPECT_TRUE(load_world(with(200, 4096)));
    EXPECT_THAT(refusal_of(with(201, 4096)), HasSubstr("NATS chunk has a list of 201 items"));
    // By hand, since the library writes no such text: one nation, and its name.
    Bytes too_long{1};
    put_unsigned(too_long, 4097);
    too_long.resize(too_long.size() + 4097, 'a');
    EXPECT_THAT(refusal_of(with_content(with(200, 4096), "NATS", too_long)),
                HasSubstr("NATS chunk has a text of 4097 bytes"));
}

TEST(Save, ACampaignLoadsThoughLongNamesMakeItsTextsTooLong) {
    Campaign campaign = *Campaign::start(edited(classic_world(1, {48, 48}), [](WorldData& data) {
        for (Settlement& place : data.settlements) {
            while (place.name.size() < max_text_bytes - 1) place.name += "é";
        }
    }));
    ASSERT_TRUE(campaign.order({.kind = OrderKind::found_warband, .settlement = 0}));
    campaign.step(30 * hours_per_day);
    const std::vector<Contract> offers = campaign.contracts();
    ASSERT_TRUE(std::any_of(offers.begin(), offers.end(),
                            [](const Contract& offer) { return offer.text.size() > max_text_bytes; }));
    const Result<Campaign> loaded = load_campaign(save(campaign));
    ASSERT_TRUE(loaded) << loaded.error().message;
    EXPECT_EQ(loaded->hash(), campaign.hash());
}

TEST(Save, FeaturesMayCoverTheMapSixteenTimes) {
    const auto with = [](int count) {
        return save(edited(tiny_world(), [&](WorldData& data) {
            data.features.assign(count, {FeatureKind::sea, "Deep", {0, 0}, data.extent.area()});
        }));
    };
    EXPECT_TRUE(load_world(with(16)));
    EXPECT_THAT(refusal_of(with(17)), HasSubstr("16 times the map"));
}

TEST(Save, NoRecipeMakesAWorldThatIsOverALimit) {
    Recipe recipe;
    recipe.heightmap = Heightmap{.file = std::string(4097, 'a')};
    EXPECT_THAT(validate(recipe).error().message, HasSubstr("4096"));
    recipe.heightmap.reset();
    recipe.words.names.resize(max_words + 1);
    EXPECT_THAT(validate(recipe).error().message, HasSubstr("1000000"));
}

TEST(Save, ASizeThatTheLayersDoNotHaveIsRefused) {
    Bytes size;
    FieldWriter(size).write(Point{8192, 8192});
    EXPECT_THAT(refusal_of(with_content(save(tiny_world()), "SIZE", size)), HasSubstr("does not unpack to 8192x8192"));
}

TEST(Save, ARepeatedTagAndTooManyChunksAreRefused) {
    const Bytes file = save(tiny_world());
    EXPECT_THAT(refusal_of(with_chunks(file, [](auto& chunks) { chunks.push_back(chunks[0]); })), HasSubstr("one tag"));
    std::vector<std::string> tags;
    for (int number = 1000; number < 2000; ++number) tags.push_back(concat(number));
    const Bytes crowded = with_chunks(file, [&](std::vector<Chunk>& chunks) {
        for (const std::string& tag : tags) chunks.push_back({tag, {}});
    });
    EXPECT_THAT(refusal_of(crowded), HasSubstr("more than 1000 chunks"));
}

TEST(Save, HostDataAndUnknownChunksAreKeptThroughACampaign) {
    const Bytes answer{42};
    const Bytes original = with_chunks(save(tiny_world(), Bytes{1, 2, 3}), [&](std::vector<Chunk>& chunks) {
        chunks.insert(chunks.begin(), {"MODS", answer});
    });
    const Bytes again = save(*Campaign::start(*load_world(save(*load_world(original)))));
    const World world = *load_world(again);
    EXPECT_THAT(host_data(world), testing::ElementsAre(1, 2, 3));
    const std::vector<Chunk> chunks = *read_chunks(again);
    ASSERT_NE(find_chunk(chunks, "MODS"), chunks.end());
    EXPECT_THAT(find_chunk(chunks, "MODS")->bytes, testing::ElementsAre(42));
    EXPECT_TRUE(host_data(*load_world(save(world, {}))).empty());
}

TEST(Save, ACampaignStatesEverySettingSoThatNoDefaultMatters) {
    const Bytes file = tiny_campaign_save();
    const std::string text(file.begin(), file.end());
    for (const Setting& setting : campaign_settings()) EXPECT_THAT(text, HasSubstr(setting.key));
}

}  // namespace
}  // namespace realmgen::test
