// Changes a finished world by hand, and keeps it sound. The same edits give the same world on every platform.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "realmgen/edit.hpp"
#include "realmgen/result.hpp"
#include "realmgen/world.hpp"

namespace realmgen {

struct Change {
    std::string text;     ///< A sentence.
    bool repair = false;  ///< It was not asked for, but had to follow.
};

struct EditReport {
    std::vector<Change> changes;  ///< What was asked for comes first.
    /// It holds every tile whose layers, settlement or site changed, and has no width if none did. A change of owner or
    /// colour alone is not counted.
    Area area;
};

/// A world, with the edits that can be undone. Use each from one thread at a time.
class Editor {
public:
    /// Any other copy of `world` stays as it is.
    explicit Editor(World world);
    Editor(Editor&& other) noexcept;
    Editor& operator=(Editor&& other) noexcept;
    ~Editor();

    /// Does what is asked, and repairs what that breaks. A refusal says why and changes nothing.
    Result<EditReport> apply(const Edit& edit);
    /// Takes back the last edit. Fails if there is none.
    Result<EditReport> undo();
    /// Brings back the edit that was last undone. Fails if there is none, or if another has been made since.
    Result<EditReport> redo();
    int undo_steps() const;
    int redo_steps() const;

    /// As it stands. A copy never changes, so while one is kept, the next edit first copies every layer.
    const World& world() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace realmgen
