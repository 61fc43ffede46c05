// Prints the time of generating a continent and the mean time of each kind of stroke of radius 5 on its land. Then it
// prints the world's bytes, and those that a hundred strokes add to the heap while they can be undone.
#include <malloc.h>

#include <chrono>
#include <cstdio>
#include <string>

#include "realmgen/editor.hpp"
#include "realmgen/generate.hpp"

namespace {

using namespace realmgen;

double milliseconds_of(const auto& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

std::size_t heap_bytes() { return mallinfo2().uordblks + mallinfo2().hblkhd; }

/// Spread evenly over the land.
std::vector<Point> spots_on(const World& world, std::size_t count) {
    std::vector<Point> spots;
    for (std::uint32_t turn = 1; spots.size() < count; ++turn) {
        const auto along = [turn](std::uint32_t step, int side) {
            return static_cast<int>(std::uint64_t{turn * step} * side >> 32);
        };
        const Point at{along(0xC13FA9A9, world.width()), along(0x91E10DA5, world.height())};
        if (world.owner(at)) spots.push_back(at);
    }
    return spots;
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 3) {
        std::fputs("usage: strokes SIDE SEED\n", stderr);
        return 2;
    }
    const Recipe recipe{.seed = argv[2], .settings = {{"map.width", argv[1]}, {"map.height", argv[1]}}};
    static_cast<void>(generate(recipe));
    std::optional<Editor> editor;
    std::printf(R"({"stages": [{"name": "generate", "ms": %.4f})",
                milliseconds_of([&] { editor.emplace(*generate(recipe)); }));

    const std::vector<Point> spots = spots_on(editor->world(), 100);
    std::vector<Edit> strokes{{.action = EditAction::raise, .by = 4000}, {.action = EditAction::smooth}};
    for (const char* terrain : {"forest", "mountain", "lake", "sea"})
        strokes.push_back({.action = EditAction::paint, .terrain = terrain});
    const auto stroke_at = [&](Edit stroke, Point at) {
        stroke.at = at;
        stroke.radius = 5;
        return static_cast<bool>(editor->apply(stroke));
    };

    for (const Edit& stroke : strokes) {
        double sum = 0;
        for (const Point at : spots) {
            sum += milliseconds_of([&] { stroke_at(stroke, at); });
            static_cast<void>(editor->undo());
        }
        const std::string name = !stroke.terrain.empty() ? stroke.terrain : stroke.by != 0 ? "raise" : "smooth";
        std::printf(R"(, {"name": "%s", "ms": %.4f})", name.c_str(), sum / static_cast<double>(spots.size()));
    }

    const std::size_t before = heap_bytes();
    for (std::size_t turn = 0; turn < spots.size(); ++turn) stroke_at(strokes[turn % strokes.size()], spots[turn]);
    constexpr std::size_t layer_bytes_a_tile = 10;
    std::printf("]}\n{\"world\": %zu, \"undo\": %zu, \"steps\": %d}\n",
                layer_bytes_a_tile * editor->world().terrain_layer().size(), heap_bytes() - before,
                editor->undo_steps());
}
