// Generates one world again and again through the public API, and prints the stage times of each run.
#include <cstdio>
#include <cstdlib>

#include "realmgen/generate.hpp"
#include "stage_timer.hpp"

namespace {

/// A failure aborts with its message.
void time_once(const realmgen::Recipe& recipe) {
    StageTimer timer;
    auto generator = realmgen::Generator::start(recipe);
    timer.lap("start");
    while (!generator->done()) {
        const std::string_view stage = generator->progress().next_stage;
        if (generator->step()) timer.lap(stage);
    }
    const realmgen::World world = *generator->finish();
    timer.lap("finish");
    timer.print();
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 5) {
        std::fputs("usage: in_process PRESET SIDE SEED RUNS\n", stderr);
        return 2;
    }
    const realmgen::Recipe recipe{
        .preset = argv[1], .seed = argv[3], .settings = {{"map.width", argv[2]}, {"map.height", argv[2]}}};
    for (int runs = std::atoi(argv[4]); runs > 0; --runs) time_once(recipe);
}
