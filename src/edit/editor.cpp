#include "realmgen/editor.hpp"

#include "base/errors.hpp"

namespace realmgen {

struct Editor::State {
    World world;
};

Editor::Editor(World world) : state_(std::make_unique<State>(State{std::move(world)})) {}
Editor::Editor(Editor&& other) noexcept = default;
Editor& Editor::operator=(Editor&& other) noexcept = default;
Editor::~Editor() = default;

Result<EditReport> Editor::apply(const Edit& /*edit*/) { return impossible("a world cannot be edited yet"); }
Result<EditReport> Editor::undo() { return impossible("there is nothing to undo"); }
Result<EditReport> Editor::redo() { return impossible("there is nothing to redo"); }
int Editor::undo_steps() const { return 0; }
int Editor::redo_steps() const { return 0; }
const World& Editor::world() const { return state_->world; }

}  // namespace realmgen
