// The slow part of each format is shared out, and its bytes stay the same.
#include <gtest/gtest.h>

#include <cstring>
#include <sstream>

#include "art/tiles/tile_look.hpp"
#include "formats/exports/format_table.hpp"
#include "formats/memory_host.hpp"
#include "support/worlds.hpp"

namespace realmgen::test {
namespace {

/// Runs the jobs backwards, and counts them.
Workers counting_workers(int& jobs) {
    return Workers([&jobs](int count, const std::function<void(int)>& job) {
        jobs += count;
        while (count > 0) job(--count);
    });
}

void expect_shared_out(const auto& source, MapKind kind, const std::string& name, PictureOptions picture) {
    const auto bytes = [&] {
        std::ostringstream out;
        const MemoryHost host;
        const auto keep = [&](const std::string& /*name*/, const auto& write) { return write(out); };
        EXPECT_TRUE(write_export(**format_for(name, kind), source, {{picture}, host, name, name}, keep)) << name;
        return out.str();
    };
    const std::string alone = bytes();
    int jobs = 0;
    picture.workers = counting_workers(jobs);
    EXPECT_TRUE(bytes() == alone) << name;
    EXPECT_GT(jobs, 1) << name;
}

TEST(Threads, AreUsedForSvgBooksAndTabletops) {
    const World world = classic_world(1, {64, 64});
    for (const char* name : {"a.svg", "a.html"})
        expect_shared_out(Contents{world}, MapKind::world, name, {.scale = 12});
    const Battlefield field = *make_battlefield(world, world.settlements()[0].at, {.size = 32});
    expect_shared_out(field, MapKind::battlefield, "a.uvtt", {.scale = 48});
    expect_shared_out(field, MapKind::battlefield, "a.png", {.scale = 48, .hex = HexOptions{1}});
}

TEST(Threads, TileArtHasNoSeamBetweenItsBands) {
    const World world = classic_world(1, {128, 136});
    int jobs = 0;
    const Image all = draw_tile_look(data_of(world), {{{}, {128, 136}}, 16}, counting_workers(jobs));
    EXPECT_EQ(jobs, 2);
    const Image middle = draw_tile_look(data_of(world), {{{0, 64}, {128, 8}}, 16});
    EXPECT_EQ(std::memcmp(middle.data(), &all[(Point{0, 64 * 16})], middle.size() * sizeof(Rgba)), 0);
}

}  // namespace
}  // namespace realmgen::test
