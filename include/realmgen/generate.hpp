// From a recipe to a world, at once or stage by stage.
#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "realmgen/parallel.hpp"
#include "realmgen/recipe.hpp"
#include "realmgen/recording.hpp"
#include "realmgen/result.hpp"
#include "realmgen/world.hpp"

namespace realmgen {

struct Progress {
    std::string_view next_stage;  ///< Empty once all are done. Valid for the life of the program.
    int stages_done = 0;
    int stage_count = 0;
};

/// None of these changes the world that is made.
struct GenerateOptions {
    /// Called before each stage. Return false to cancel.
    std::function<bool(const Progress&)> on_progress{};
    /// If given, the steps are appended to it, and the world keeps them too, unless the recipe has edits. It must
    /// outlive the generation.
    Recording* recording = nullptr;
    /// Such as use_threads(4). Without it, all runs on the calling thread.
    ParallelFor parallel_for{};
};

Result<World> generate(const Recipe& recipe, const GenerateOptions& options = {});

/// Generation that the host drives, such as one stage a frame. To cancel, destroy it.
class Generator {
public:
    /// Fails if validate(recipe) does.
    static Result<Generator> start(const Recipe& recipe, const GenerateOptions& options = {});

    Generator(Generator&& other) noexcept;
    Generator& operator=(Generator&& other) noexcept;
    ~Generator();

    Progress progress() const;
    /// True once every stage has run, or one has failed.
    bool done() const;
    /// Runs the next stage, if there is one. After a failure, every call returns that failure.
    Result<void> step();
    /// Runs the stages that are left and returns the world.
    Result<World> finish();

private:
    struct State;
    explicit Generator(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace realmgen
