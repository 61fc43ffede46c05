// Prints the time of generating a default world of the given size, and of deriving its hexes at three sizes.
#include <chrono>
#include <cstdio>

#include "realmgen/realmgen.hpp"

int main(int argc, char** argv) {
    using namespace realmgen;
    if (argc != 3) {
        std::fputs("usage: hexes SEED SIDE\n", stderr);
        return 2;
    }
    auto start = std::chrono::steady_clock::now();
    const auto lap = [&] {
        const auto before = std::exchange(start, std::chrono::steady_clock::now());
        return std::chrono::duration<double, std::milli>(start - before).count();
    };
    const World world = *generate({.seed = argv[1], .settings = {{"map.width", argv[2]}, {"map.height", argv[2]}}});
    std::printf(R"({"stages": [{"name": "generate", "ms": %.4f})", lap());
    for (const int tiles : {2, 3, 4}) {
        if (!make_hexes(world, {tiles})) return 1;
        std::printf(R"(, {"name": "%d tiles a hex", "ms": %.4f})", tiles, lap());
    }
    std::puts("]}");
}
