// realmgen generate
#include "realmgen/generate.hpp"

#include <chrono>
#include <iostream>
#include <random>

#include "arguments.hpp"
#include "base/errors.hpp"
#include "clashes.hpp"
#include "output_notes.hpp"
#include "progress_bar.hpp"
#include "recipe_notes.hpp"
#include "report.hpp"
#include "world/world_hash.hpp"

namespace realmgen::cli {
namespace {

struct StageTime {
    std::string_view name;
    std::chrono::duration<double, std::milli> time;
};

struct Generated {
    World world;
    std::uint64_t hash;
    std::vector<StageTime> stages;
};

/// Short enough to read out or type again.
std::string draw_seed() {
    std::random_device entropy;
    return std::to_string(std::uniform_int_distribution<int>(100000000, 999999999)(entropy));
}

Result<Generated> generate_and_write(const Recipe& recipe, const Outputs& outputs, int file_count, int threads) {
    const ParallelFor pool = use_threads(threads);
    Result<Generator> generator = Generator::start(recipe, {.parallel_for = pool});
    if (!generator) return generator.error();
    ProgressBar bar(generator->progress().stage_count + file_count);
    std::vector<StageTime> stages;
    while (!generator->done()) {
        const std::string_view stage = generator->progress().next_stage;
        bar.start_step(stage);
        const auto start = std::chrono::steady_clock::now();
        if (const Status stepped = generator->step(); !stepped) return stepped.error();
        stages.push_back({stage, std::chrono::steady_clock::now() - start});
    }
    const Result<World> world = generator->finish();
    if (!world) return world.error();
    const Status written = outputs.write({*world}, [&](const std::string& path) { bar.start_step(path); });
    if (!written) return written.error();
    return Generated{*world, hash_world(data_of(*world), Workers(pool)), stages};
}

void print_json(const Generated& generated) {
    JsonWriter json(std::cout);
    json.object(Layout::item_a_line, [&] {
        write_identity(json, generated.world, generated.hash);
        json.key("stages").array(Layout::item_a_line, [&] {
            for (const StageTime& stage : generated.stages) {
                json.object(Layout::one_line, [&] {
                    json.key("name").value(stage.name);
                    json.key("ms").value(stage.time.count());
                });
            }
        });
    });
}

}  // namespace

Status run_generate(const Arguments& arguments) {
    Result<ChosenRecipe> chosen = choose_recipe(arguments.recipe);
    if (!chosen) return chosen.error();
    const Result<int> threads = choose_threads(arguments);
    if (!threads) return threads.error();
    Recipe& recipe = chosen->recipe;
    const Result<Outputs> outputs = plan_outputs(arguments, map_size(recipe));
    if (!outputs) return outputs.error();
    if (Status apart = check_clashes(arguments, use_of(*outputs, &recipe)); !apart) return apart;
    if (!chosen->seed_given) {
        // Said at once, so that a run that fails or is stopped can be repeated too.
        recipe.seed = draw_seed();
        std::cerr << "no seed given; drew --seed " << recipe.seed << "\n";
    }
    print_unused_settings(recipe);
    if (chosen->edits_move) print_moved_edits(recipe);

    const Result<Generated> generated =
        generate_and_write(recipe, *outputs, count_of(arguments.output.paths), *threads);
    if (!generated) return generated.error();
    if (arguments.json) {
        print_json(*generated);
    } else {
        print_table(identity_rows(generated->world, generated->hash), "<<");
        if (arguments.output.paths.empty()) std::cerr << "no file written; add -o world.png or -o world.realm\n";
    }
    print_other_repairs(recipe, generated->world);
    print_sea_level(recipe, generated->world);
    print_closing_notes(arguments.output, *outputs, {generated->world});
    return {};
}

}  // namespace realmgen::cli
