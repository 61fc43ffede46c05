// From a recipe to a world, at once or stage by stage.
#include "capi/handles.hpp"
#include "realmgen/generate.hpp"

using namespace realmgen;
using namespace realmgen::capi;

struct realmgen_generator {  // NOLINT(readability-identifier-naming)
    explicit realmgen_generator(Generator generator) : value(std::move(generator)) { update(); }

    void update() {
        const Progress now = value.progress();
        progress = {loans.text(now.next_stage), now.stages_done, now.stage_count, value.done()};
    }

    Generator value;
    /// The generator calls through this, so that it can be chosen after the start.
    std::shared_ptr<ParallelFor> parallel_for;
    Loans loans;
    realmgen_progress progress{};
};

realmgen_status realmgen_generate(const realmgen_recipe* recipe, realmgen_world** world, realmgen_error* error) {
    Call call(error);
    if (!call.gives(world) || !call.has(recipe, "recipe")) return call.status();
    return call.hand_over(generate(recipe->value), world);
}

realmgen_status realmgen_generator_new(const realmgen_recipe* recipe, realmgen_generator** generator,
                                       realmgen_error* error) {
    Call call(error);
    if (!call.gives(generator) || !call.has(recipe, "recipe")) return call.status();
    const auto chosen = std::make_shared<ParallelFor>(use_threads(1));
    const auto call_chosen = [chosen](int count, const std::function<void(int)>& job) { (*chosen)(count, job); };
    call.hand_over(Generator::start(recipe->value, {.parallel_for = call_chosen}), generator);
    if (*generator != nullptr) (*generator)->parallel_for = chosen;
    return call.status();
}

void realmgen_generator_free(realmgen_generator* generator) { delete generator; }

realmgen_status realmgen_generator_get_progress(const realmgen_generator* generator, const realmgen_progress** progress,
                                                realmgen_error* error) {
    Call call(error);
    if (call.gives(progress) && call.has(generator, "generator")) *progress = &generator->progress;
    return call.status();
}

realmgen_status realmgen_generator_use_threads(realmgen_generator* generator, int32_t threads, realmgen_error* error) {
    constexpr int most = 256;
    Call call(error);
    if (call.has(generator, "generator") && call.between(threads, 1, most, "threads"))
        *generator->parallel_for = use_threads(threads);
    return call.status();
}

realmgen_status realmgen_generator_use_jobs(realmgen_generator* generator, realmgen_parallel_for parallel_for,
                                            void* host, realmgen_error* error) {
    using Job = std::function<void(int)>;
    Call call(error);
    if (!call.has(generator, "generator")) return call.status();
    if (!call.succeeded(parallel_for != nullptr ? Status{} : bad_input("parallel_for is null"))) return call.status();
    *generator->parallel_for = [parallel_for, host](int count, Job job) {
        parallel_for(
            host, count, [](void* work, int32_t index) { (*static_cast<Job*>(work))(index); }, &job);
    };
    return call.status();
}

realmgen_status realmgen_generator_step(realmgen_generator* generator, realmgen_error* error) {
    Call call(error);
    if (!call.has(generator, "generator")) return call.status();
    call.succeeded(generator->value.step());
    if (generator->progress.done == 0) generator->update();
    return call.status();
}

realmgen_status realmgen_generator_finish(realmgen_generator* generator, realmgen_world** world,
                                          realmgen_error* error) {
    Call call(error);
    if (!call.gives(world) || !call.has(generator, "generator")) return call.status();
    call.hand_over(generator->value.finish(), world);
    if (generator->progress.done == 0) generator->update();
    return call.status();
}
