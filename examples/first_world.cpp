// A world from a recipe, some queries, a path, and generation behind a loading screen.
#include <iostream>
#include <realmgen/realmgen.hpp>

namespace {

int report(const realmgen::Error& error) {
    std::cerr << error.message << '\n';
    return 1;
}

// A game would run one step a frame. To cancel, it destroys the generator.
realmgen::Result<realmgen::World> generate_in_steps(const realmgen::Recipe& recipe) {
    auto generator = realmgen::Generator::start(recipe);
    if (!generator) return generator.error();
    while (!generator->done()) {
        const realmgen::Progress progress = generator->progress();
        std::cout << progress.stages_done + 1 << '/' << progress.stage_count << ' ' << progress.next_stage << '\n';
        if (const auto status = generator->step(); !status) return status.error();
    }
    return generator->finish();
}

}  // namespace

int main() {
    const realmgen::Recipe recipe{.seed = "Hiwa", .settings = {{"map.width", "192"}, {"map.height", "128"}}};
    const auto world = realmgen::generate(recipe);
    if (!world) return report(world.error());

    // Queries give nothing for a point that is off the map.
    const realmgen::Point camp{96, 64};
    if (const auto tile = world->tile(camp)) {
        std::cout << "The camp is on " << world->terrain_types()[static_cast<int>(tile->terrain)].name << ".\n";
    }
    if (const auto owner = world->owner(camp)) std::cout << "Its owner is " << world->nations()[*owner].name << ".\n";
    if (const auto nearest = world->nearest_settlement(camp)) {
        std::cout << "The nearest settlement is " << world->settlements()[*nearest].name << ".\n";
    }

    const realmgen::Settlement& from = world->settlements().front();
    const realmgen::Settlement& to = world->settlements().back();
    realmgen::Pathfinder pathfinder(*world);
    const auto path = pathfinder.find(from.at, to.at);
    if (!path) return report(path.error());
    std::cout << from.name << " to " << to.name << ": " << path->tiles.size() << " tiles, cost " << path->cost << ".\n";

    // The same recipe gives the same world, however it is made.
    const auto again = generate_in_steps(recipe);
    if (!again) return report(again.error());
    return again->hash() == world->hash() ? 0 : 1;
}
