// Prints the mean time of a battlefield on the default world, over every settlement and a stretch of highway.
// Those are the dearest kinds of tile.
#include <chrono>
#include <cstdio>
#include <vector>

#include "realmgen/battlefield.hpp"
#include "realmgen/generate.hpp"

int main(int argc, char** argv) {
    if (argc != 2) {
        std::fputs("usage: battlefields SEED\n", stderr);
        return 2;
    }
    const realmgen::World world = *realmgen::generate({.seed = argv[1]});
    std::vector<realmgen::Point> tiles = world.routes().front().path;
    for (const realmgen::Settlement& settlement : world.settlements()) tiles.push_back(settlement.at);
    const auto start = std::chrono::steady_clock::now();
    for (const realmgen::Point tile : tiles) {
        if (!realmgen::make_battlefield(world, tile)) return 1;
    }
    const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - start;
    std::printf("{\"stages\": [{\"name\": \"field\", \"ms\": %.4f}]}\n",
                took.count() / static_cast<double>(tiles.size()));
}
