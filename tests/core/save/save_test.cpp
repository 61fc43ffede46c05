#include <gmock/gmock.h>

#include "base/random.hpp"
#include "save/chunks.hpp"
#include "support/worlds.hpp"

namespace realmgen::test {
namespace {

using testing::HasSubstr;

World tiny_world() { return classic_world(1, {16, 17}); }

/// As if a program had written these bytes on purpose.
Bytes with_right_checksum(Bytes file) {
    file.resize(file.size() - sizeof(std::uint64_t));
    put_fixed(file, hash_bytes(std::as_bytes(ByteView(file))));
    return file;
}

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

TEST(Save, EveryTruncationAndEveryFlippedByteIsRefused) {
    const Bytes file = save(tiny_world());
    for (std::size_t at = 0; at < file.size(); ++at) {
        const char* expected = at < 8 ? "not a realmgen save" : "damaged";
        EXPECT_THAT(load_world(ByteView(file).first(at)).error().message, HasSubstr(expected));
        Bytes flipped = file;
        flipped[at] ^= 0x10;
        EXPECT_THAT(load_world(flipped).error().message, HasSubstr(expected));
    }
}

TEST(Save, WhateverLoadsPastTheChecksumIsSafeToUse) {
    const Bytes file = save(tiny_world());
    Random random(1, "damage");
    int loaded = 0;
    for (int trial = 0; trial < 3000; ++trial) {
        Bytes changed = file;
        const int at = random.below(count_of(file));
        changed[at] = static_cast<std::uint8_t>(random.next32());
        const Result<World> world = load_world(with_right_checksum(changed));
        if (!world) continue;
        ++loaded;
        check_world(*world);
        EXPECT_EQ(load_world(save(*world))->hash(), world->hash());
    }
    EXPECT_GT(loaded, 100);
    EXPECT_LT(loaded, 2900);
}

TEST(Save, ANewerFormatIsRefusedByName) {
    Bytes file = save(tiny_world());
    file[8] = 2;
    EXPECT_THAT(load_world(with_right_checksum(file)).error().message, HasSubstr("format version 2"));
}

TEST(Save, AnIdOutOfRangeIsRefusedByName) {
    const World broken = edited(tiny_world(), [](WorldData& data) { data.settlements[2].nation = 9; });
    EXPECT_THAT(load_world(save(broken)).error().message, HasSubstr("settlements[2]"));
}

TEST(Save, HostDataAndUnknownChunksAreKept) {
    const Bytes original = save(tiny_world(), Bytes{1, 2, 3});
    ChunkWriter writer;
    const std::vector<Chunk> chunks = *read_chunks(original);
    for (const Chunk& chunk : chunks) writer.add(chunk.tag, [&](Bytes& out) { put_bytes(out, chunk.bytes); });
    writer.add("MODS", [](Bytes& out) { out.push_back(42); });

    const Bytes again = save(*load_world(std::move(writer).finish()));
    const World world = *load_world(again);
    EXPECT_THAT(host_data(world), testing::ElementsAre(1, 2, 3));
    EXPECT_THAT(*read_chunks(again),
                testing::Contains(testing::AllOf(testing::Field(&Chunk::tag, "MODS"),
                                                 testing::Field(&Chunk::bytes, testing::ElementsAre(42)))));
    EXPECT_TRUE(host_data(*load_world(save(world, {}))).empty());
}

}  // namespace
}  // namespace realmgen::test
