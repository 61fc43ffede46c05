// A world as it stood part of the way through its making, rebuilt from recorded steps.
#pragma once

#include "art/view.hpp"
#include "realmgen/recording.hpp"
#include "world/world_data.hpp"

namespace realmgen {

class Replay {
public:
    Replay(const WorldData& finished, const View& view);

    /// Returns how many tiles it changed.
    int apply(const RecordedStep& step);
    /// The step's own marks, such as lines to lieges, show only while `kind` is in progress.
    Image draw(StepKind kind);
    /// Its terrain, rivers and roads are those of the steps that were applied.
    const WorldData& so_far() const { return so_far_; }

private:
    int apply_runs(const RecordedStep& step);
    void add_road(const Route& route);
    void tint_regions(Image& image) const;
    void draw_settlements(Image& image, bool with_liege_lines) const;
    void draw_openings(Image& image) const;

    const WorldData& finished_;
    View view_;
    WorldData so_far_;
    Layer<bool> claimed_;
    int settlements_ = 0;
    std::vector<Point> opened_;
    Image ground_;  ///< Empty once it is out of date.
};

}  // namespace realmgen
