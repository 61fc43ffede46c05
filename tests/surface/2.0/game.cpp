// A game that uses what realmgen 2.0 added to the C++ API. Every later release must run it unedited.
#include <cstdio>
#include <cstdlib>
#include <realmgen/realmgen.hpp>

#define EXPECT(...) expect(static_cast<bool>(__VA_ARGS__), __LINE__, #__VA_ARGS__)

namespace {

using namespace realmgen;

void expect(bool holds, int line, const char* claim) {
    if (holds) return;
    std::fprintf(stderr, "line %d: %s\n", line, claim);
    std::exit(1);
}

void own_coast() {
    const World first =
        *generate({.edition = 2, .seed = "Hiwa", .settings = {{"map.width", "96"}, {"map.height", "96"}}});
    const std::span<const std::uint16_t> heights = first.elevation_layer();
    Recipe recipe = first.recipe();
    recipe.heightmap = {96, 96, std::make_shared<std::vector<std::uint16_t>>(heights.begin(), heights.end())};
    EXPECT(generate(recipe)->sea_level() == 0);
    recipe.heightmap->sea_level = first.sea_level();
    EXPECT(first.sea_level() > 0 && std::abs(generate(recipe)->sea_level() - first.sea_level()) < 100);
    EXPECT(!recipe.why_unused("terrain.shape")->empty() && recipe.why_unused("map.width")->empty());
}

}  // namespace

int main() { own_coast(); }
