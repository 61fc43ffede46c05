// The public face of the pipeline: stepping, progress and cancellation.
#include <algorithm>
#include <optional>
#include <utility>

#include "base/text.hpp"
#include "edit/editor/carry_out.hpp"
#include "generate/pipeline.hpp"
#include "realmgen/generate.hpp"

namespace realmgen {

struct Generator::State {
    WorldDraft draft;
    std::function<bool(const Progress&)> on_progress;
    const Recording* recording = nullptr;
    std::span<const Stage> stages;
    int earlier_steps = 0;  ///< Those that the recording had at the start.
    int stages_done = 0;
    Status status{};
    std::optional<World> world{};
};

Generator::Generator(std::unique_ptr<State> state) : state_(std::move(state)) {}
Generator::Generator(Generator&& other) noexcept = default;
Generator& Generator::operator=(Generator&& other) noexcept = default;
Generator::~Generator() = default;

Result<Generator> Generator::start(const Recipe& recipe, const GenerateOptions& options) {
    Result<WorldDraft> draft = start_draft(recipe, options.recording);
    if (!draft) return draft.error();
    draft->workers = Workers(options.parallel_for);
    const int earlier_steps = options.recording == nullptr ? 0 : count_of(*options.recording);
    return Generator(std::make_unique<State>(
        State{*std::move(draft), options.on_progress, options.recording, stages(recipe), earlier_steps}));
}

Progress Generator::progress() const {
    const int next = state_->stages_done;
    const std::span<const Stage> all = state_->stages;
    return {next < count_of(all) ? all[next].name : std::string_view{}, next, count_of(all)};
}

bool Generator::done() const { return !state_->status || state_->world.has_value(); }

Status Generator::step() {
    State& state = *state_;
    if (done()) return state.status;
    const Stage& stage = state.stages[state.stages_done];
    if (state.on_progress && !state.on_progress(progress())) {
        state.status = Error{ErrorKind::cancelled, concat("cancelled before the stage '", stage.name, "'")};
        return state.status;
    }
    state.draft.recorder.begin_stage(stage.name);
    state.status = stage.run(state.draft);
    if (!state.status || ++state.stages_done < count_of(state.stages)) return state.status;

    if (const Recording* steps = state.recording)
        state.draft.world.recording.assign(steps->begin() + std::min(state.earlier_steps, count_of(*steps)),
                                           steps->end());
    Result<World> world = editing::replay_edits(std::move(state.draft.world), state.draft.settings);
    if (world) state.world = *world;
    if (!world) state.status = world.error();
    state.draft = {};
    return state.status;
}

Result<World> Generator::finish() {
    while (!done()) static_cast<void>(step());
    const std::optional<World>& world = state_->world;
    if (!world) return state_->status.error();
    return *world;
}

Result<World> generate(const Recipe& recipe, const GenerateOptions& options) {
    Result<Generator> generator = Generator::start(recipe, options);
    if (!generator) return generator.error();
    return generator->finish();
}

}  // namespace realmgen
