#include "realmgen/editor.hpp"

#include "edit/editor/carry_out.hpp"

namespace realmgen {

struct Editor::State {
    struct Step {
        editing::Patch patch;
        std::string text;  ///< Of its first change.
    };

    /// Moves the last step of `from` to `to`, and trades its patch with the world.
    EditReport travel(std::vector<Step>& from, std::vector<Step>& to, bool back) {
        Step& step = to.emplace_back(std::move(from.back()));
        from.pop_back();
        WorldData& data = WorldAccess::sole_data(world);
        back ? step.patch.undo(data) : step.patch.redo(data);
        WorldAccess::refresh(world, step.patch.moves_settlements);
        return {{{concat(back ? "Undone: " : "Redone: ", step.text)}}, step.patch.area};
    }

    World world;
    Result<Settings> settings = resolve(data_of(world).recipe);
    std::vector<Step> done{};
    std::vector<Step> undone{};
};

Editor::Editor(World world) : state_(std::make_unique<State>(State{std::move(world)})) {}
Editor::Editor(Editor&& other) noexcept = default;
Editor& Editor::operator=(Editor&& other) noexcept = default;
Editor::~Editor() = default;

Result<EditReport> Editor::apply(const Edit& edit) {
    if (!state_->settings) return state_->settings.error();
    editing::Patch patch;
    Result<EditReport> report = editing::carry_out(state_->world, *state_->settings, edit, {}, &patch);
    if (!report) return report;
    state_->done.push_back({std::move(patch), report->changes.front().text});
    state_->undone.clear();
    return report;
}

Result<EditReport> Editor::undo() {
    if (state_->done.empty()) return impossible("there is no edit to undo");
    return state_->travel(state_->done, state_->undone, true);
}

Result<EditReport> Editor::redo() {
    if (state_->undone.empty()) return impossible("there is no edit to redo");
    return state_->travel(state_->undone, state_->done, false);
}

int Editor::undo_steps() const { return count_of(state_->done); }
int Editor::redo_steps() const { return count_of(state_->undone); }
const World& Editor::world() const { return state_->world; }

}  // namespace realmgen
