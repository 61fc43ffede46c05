// Derives hexes from the default world of each preset, at three sizes and with both tops in turn, and checks them.
// usage: hex_sweep [COUNT] [FIRST]
#include <cstdio>

#include "realmgen/realmgen.hpp"
#include "support/check_hexes.hpp"
#include "sweep/arguments.hpp"

namespace {

using namespace realmgen;

constexpr std::array sizes{2, 3, 4};

/// The number of faults. A refusal is one too.
int try_preset(const Preset& preset, const test::SweepArguments& arguments) {
    int faults = 0;
    for (int seed = arguments.first; seed < arguments.first + arguments.count; ++seed) {
        const World world = *generate({.preset = std::string(preset.name), .seed = std::to_string(seed)});
        for (const int size : sizes) {
            const Result<HexMap> map = make_hexes(world, {size, static_cast<HexTop>((seed + size) % 2)});
            const std::vector<Fault> found =
                map ? check_hexes(world, *map) : std::vector<Fault>{{"refused", map.error().message, {}}};
            if (found.empty()) continue;
            ++faults;
            std::printf("%s %d at %d: %s: %s\n", world.recipe().preset.c_str(), seed, size, found[0].rule.c_str(),
                        found[0].message.c_str());
        }
    }
    return faults;
}

}  // namespace

int main(int argc, char** argv) {
    const std::optional<test::SweepArguments> arguments = test::read_arguments({argv + 1, argv + argc}, 4);
    if (!arguments) return std::fputs("usage: hex_sweep [COUNT] [FIRST]\n", stderr), 2;
    int faults = 0;
    for (const Preset& preset : presets()) faults += try_preset(preset, *arguments);
    std::printf("%d seeds of each preset at %zu sizes: %d unsound or refused\n", arguments->count, sizes.size(),
                faults);
    return faults == 0 ? 0 : 1;
}
