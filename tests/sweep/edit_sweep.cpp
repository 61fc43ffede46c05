// Makes runs of random edits on random worlds, and on campaigns. Each edit is refused, or leaves the world sound and
// the rest of it alone.
#include <iostream>

#include "arguments.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "support/edit_trials.hpp"
#include "support/random_recipe.hpp"
#include "support/trials.hpp"

namespace realmgen::test {
namespace {

constexpr int edits_a_run = 200;

/// A preset as it is, or any recipe that is neither refused nor crowded.
World world_to_edit(Random& random, int number) {
    constexpr int most_settlements = 400;
    if (random.chance(50)) {
        const std::string side = concat(random.pick(std::array{48, 96, 128, 256}));
        return *generate({.edition = random.chance(15) ? 1 : latest_edition,
                          .preset = std::string(random.pick(presets()).name),
                          .seed = concat(number),
                          .settings = {{"map.width", side}, {"map.height", side}}});
    }
    for (;;) {
        const Result<World> world = generate(random_recipe(random.below(INT32_MAX), 140));
        if (world && count_of(world->settlements()) <= most_settlements) return *world;
    }
}

std::string run_edits(const World& world, int number, EditTally& tally) {
    if (number % 4 != 3) return try_random_edits(world, number, edits_a_run, tally);
    Campaign campaign = *Campaign::start(world, {{"diplomacy.war_threshold", "10"}});
    campaign.step(500 * hours_per_day);
    return try_random_edits(campaign, number, edits_a_run, tally);
}

int sweep(std::vector<std::string_view> words) {
    const std::optional<SweepArguments> arguments = read_arguments(std::move(words), trials(8));
    if (!arguments) {
        std::cerr
            << "usage: edit_sweep [--verbose] [COUNT] [FIRST]\n--verbose names each run first, to find a crash.\n";
        return 2;
    }

    EditTally tally;
    int failed = 0;
    for (int number = arguments->first; number < arguments->first + arguments->count; ++number) {
        Random random(number, "edited world");
        const World world = world_to_edit(random, number);
        if (arguments->verbose) std::cerr << number << ": " << command_for(world.recipe()) << '\n';
        const std::string problem = run_edits(world, number, tally);
        if (problem.empty()) continue;
        ++failed;
        std::cout << "run " << number << ": " << problem << "\n  " << command_for(world.recipe()) << '\n' << std::flush;
    }

    int made = 0;
    for (const auto& [action, count] : tally.made) std::cout << action << ": " << count << '\n', made += count;
    std::cout << made << " edits made, " << tally.refused << " refused, " << failed << " failures\n";
    // Refusing nearly everything would be no way to pass.
    return failed == 0 && made > tally.refused ? 0 : 1;
}

}  // namespace
}  // namespace realmgen::test

int main(int argc, char** argv) { return realmgen::test::sweep({argv + 1, argv + argc}); }
