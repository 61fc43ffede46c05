// Generates many worlds of mixed sizes and shapes, and audits each. Seed N always gets the same size.
#include <charconv>
#include <iostream>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "realmgen/realmgen.hpp"

namespace realmgen {
namespace {

Extent extent_for(int seed) {
    Random random(seed, "sweep");
    const auto sides = [&](int least_width, int most_width, int least_height, int most_height) {
        const int width = random.between(least_width, most_width);
        return Extent{width, random.between(least_height, most_height)};
    };
    if (seed % 50 == 49) return sides(512, 1200, 512, 1200);
    switch (seed % 6) {
        case 0: return sides(16, 20, 16, 20);
        case 1: return sides(16, 64, 16, 64);
        case 2: return sides(16, 32, 200, 1000);
        case 3: return sides(200, 1000, 16, 32);
        case 4: return sides(64, 160, 64, 160);
        default: return sides(128, 400, 128, 400);
    }
}

/// Every size here must work with a preset's defaults, so a refusal is a failure too.
std::vector<std::string> problems_of(const Recipe& recipe) {
    const Result<World> world = generate(recipe);
    if (!world) return {"refused: " + world.error().message};
    std::vector<std::string> problems;
    for (const Fault& fault : check(*world)) problems.push_back(fault.rule + ": " + fault.message);
    return problems;
}

bool passes(Recipe recipe, int seed) {
    const Extent extent = extent_for(seed);
    recipe.seed = std::to_string(seed);
    recipe.settings = {{"map.width", std::to_string(extent.width)}, {"map.height", std::to_string(extent.height)}};
    const std::vector<std::string> problems = problems_of(recipe);
    if (problems.empty()) return true;
    std::cout << "realmgen generate --preset " << recipe.preset << " --seed " << seed << " --size " << extent.width
              << 'x' << extent.height << '\n';
    for (const std::string& problem : problems) std::cout << "  " << problem << '\n';
    return false;
}

int refuse(std::string_view reason) {
    std::cerr << reason << "\nusage: sweep [PRESET] [COUNT]\n";
    return 2;
}

int sweep(const std::vector<std::string_view>& arguments) {
    Recipe recipe;
    int count = 1000;
    for (const std::string_view argument : arguments) {
        const char* const end = argument.data() + argument.size();
        if (std::from_chars(argument.data(), end, count).ptr == end) continue;
        if (const Status status = recipe.set("preset", argument); !status) return refuse(status.error().message);
    }
    if (count < 1) return refuse("COUNT must be at least 1");

    int passed = 0;
    for (int seed = 0; seed < count; ++seed) passed += passes(recipe, seed) ? 1 : 0;
    std::cout << passed << " passed, " << count - passed << " failed\n";
    return passed == count ? 0 : 1;
}

}  // namespace
}  // namespace realmgen

int main(int argc, char** argv) { return realmgen::sweep({argv + 1, argv + argc}); }
