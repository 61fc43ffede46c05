// Generates random recipes. Each must give a sound world that survives a save, or a refusal that names its cause.
#include <algorithm>
#include <chrono>
#include <iostream>
#include <string>
#include <vector>

#include "arguments.hpp"
#include "base/random.hpp"
#include "realmgen/realmgen.hpp"
#include "recipe/settings.hpp"
#include "support/random_recipe.hpp"
#include "support/trials.hpp"

namespace realmgen::test {
namespace {

using Problems = std::vector<std::string>;

bool names_a_cause(const std::string& message) {
    const auto has = [&](std::string_view part) { return message.find(part) != std::string::npos; };
    const auto has_key = [&](const Setting& info) { return has(info.key); };
    return has("]] number ") || has("heightmap") || std::any_of(settings().begin(), settings().end(), has_key);
}

Problems problems_of(const Recipe& recipe, const Error& refusal) {
    if (is_plain(recipe)) return {"refused with a preset's own settings: " + refusal.message};
    if (!names_a_cause(refusal.message)) return {"refused without a cause: " + refusal.message};
    return {};
}

Problems problems_of(const World& world) {
    Problems problems;
    for (const Fault& fault : check_world(world)) problems.push_back(fault.rule + ": " + fault.message);
    const Result<World> loaded = load_world(save(world));
    if (!loaded) {
        problems.push_back("its save is refused: " + loaded.error().message);
    } else if (loaded->hash() != world.hash()) {
        problems.emplace_back("its save holds another world");
    }
    return problems;
}

/// Only reported: a sweep never fails on time.
struct Slowest {
    double seconds = 0;
    int number = 0;
};

class Sweep {
public:
    void run(int number, const Recipe& recipe) {
        const auto start = std::chrono::steady_clock::now();
        const Result<World> world = generate(recipe);
        const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        Slowest& slowest = world ? slowest_world_ : slowest_refusal_;
        if (seconds > slowest.seconds) slowest = {seconds, number};

        const Problems problems = world ? problems_of(*world) : problems_of(recipe, world.error());
        ++(!problems.empty() ? failed_ : world ? sound_ : refused_);
        if (problems.empty()) return;
        std::cout << "recipe " << number << ": " << command_for(recipe) << '\n';
        for (const std::string& problem : problems) std::cout << "  " << problem << '\n' << std::flush;
    }

    int report() const {
        std::cout << sound_ << " sound worlds, " << refused_ << " refusals, " << failed_ << " failures\n"
                  << "slowest world: recipe " << slowest_world_.number << ", " << slowest_world_.seconds << " s\n"
                  << "slowest refusal: recipe " << slowest_refusal_.number << ", " << slowest_refusal_.seconds
                  << " s\n";
        // Refusing nearly everything would be no way to pass.
        return failed_ == 0 && refused_ <= sound_ + 10 ? 0 : 1;
    }

private:
    int sound_ = 0;
    int refused_ = 0;
    int failed_ = 0;
    Slowest slowest_world_;
    Slowest slowest_refusal_;
};

/// Coarse grids, windows and the largest sums come into play only on such maps.
Recipe large_recipe(int number) {
    Random random(number, "large");
    const Point more = random.point_in({2400, 2400});
    return random_recipe(number,
                         number % 25 == 0 ? Extent{max_map_side, max_map_side} : Extent{800 + more.x, 800 + more.y});
}

int sweep(std::vector<std::string_view> words) {
    const bool large = std::erase(words, "--large") > 0;
    const std::optional<SweepArguments> arguments = read_arguments(std::move(words), trials(600));
    if (!arguments) {
        std::cerr << "usage: sweep [--large] [--verbose] [COUNT] [FIRST]\n--verbose names each recipe first, to find a "
                     "crash.\n";
        return 2;
    }
    Sweep sweep;
    for (int number = arguments->first; number < arguments->first + arguments->count; ++number) {
        const Recipe recipe = large ? large_recipe(number) : random_recipe(number, max_map_side);
        if (arguments->verbose) std::cerr << number << ": " << command_for(recipe) << '\n';
        sweep.run(number, recipe);
    }
    return sweep.report();
}

}  // namespace
}  // namespace realmgen::test

int main(int argc, char** argv) { return realmgen::test::sweep({argv + 1, argv + argc}); }
