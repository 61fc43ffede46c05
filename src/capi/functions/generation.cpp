// From a recipe to a world, at once or stage by stage.
#include "capi/generated/mirrors.hpp"

namespace realmgen::capi {
namespace {

void update_progress(Generation& generation) {
    const ProgressView now{generation.generator.progress(), generation.generator.done()};
    if (generation.progress.done == 0) generation.progress = mirror(now, generation.loans);
}

Result<Generation> start_generation(const Recipe& recipe, std::shared_ptr<ParallelFor> chosen, bool record) {
    auto recording = record ? std::make_unique<Recording>() : nullptr;
    const auto call_chosen = [chosen](int count, const std::function<void(int)>& job) { (*chosen)(count, job); };
    Result<Generator> generator = Generator::start(recipe, {.recording = recording.get(), .parallel_for = call_chosen});
    if (!generator) return generator.error();
    Generation generation{recipe, std::move(chosen), std::move(recording), *std::move(generator)};
    update_progress(generation);
    return generation;
}

}  // namespace

Result<World> generate(const Recipe& recipe) { return realmgen::generate(recipe); }

/// To cancel, free it.
Result<Generation> generator_new(const Recipe& recipe) {
    return start_generation(recipe, std::make_shared<ParallelFor>(use_threads(1)), false);
}

/// The record is kept up to date, so one call will do.
const realmgen_progress* generator_get_progress(const Generation& generator) { return &generator.progress; }

/// Has the world keep what each stage did, as its recording. Call it before the first step.
Result<void> generator_record(Generation& generator) {
    if (generator.progress.stages_done > 0 || generator.progress.done != 0)
        return impossible("a recording must begin before the first step");
    Result<Generation> again = start_generation(generator.recipe, generator.parallel_for, true);
    if (!again) return again.error();
    generator.generator = std::move(again->generator);
    generator.recording = std::move(again->recording);
    return {};
}

/// Shares the later stages among 1 to 256 threads. Without this, all runs on the calling thread. The world is the same.
Result<void> generator_use_threads(Generation& generator, int threads) {
    constexpr int most = 256;
    if (threads < 1 || threads > most)
        return bad_input("threads cannot be ", threads, "; use a number from 1 to ", most);
    *generator.parallel_for = use_threads(threads);
    return {};
}

/// Passes the later stages' jobs to the game's own job system. The world is the same.
Result<void> generator_use_jobs(Generation& generator, realmgen_parallel_for parallel_for, void* host) {
    using Job = std::function<void(int)>;
    if (parallel_for == nullptr) return bad_input("parallel_for is null");
    *generator.parallel_for = [parallel_for, host](int count, Job job) {
        parallel_for(
            host, count, [](void* work, int32_t index) { (*static_cast<Job*>(work))(index); }, &job);
    };
    return {};
}

/// Runs the next stage, if there is one. After a stage has failed, every call returns that failure.
Result<void> generator_step(Generation& generator) {
    Status stepped = generator.generator.step();
    update_progress(generator);
    return stepped;
}

/// Runs the stages that are left.
Result<World> generator_finish(Generation& generator) {
    Result<World> world = generator.generator.finish();
    update_progress(generator);
    return world;
}

}  // namespace realmgen::capi
