// Writes the optional Recording. Nothing reads it back, so it cannot change a world.
#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "base/layer.hpp"
#include "base/runs.hpp"
#include "realmgen/recording.hpp"
#include "realmgen/world.hpp"

namespace realmgen {

class Recorder {
public:
    Recorder() = default;
    explicit Recorder(Recording* recording) : recording_(recording) {}

    /// Whether it is worth gathering runs.
    bool active() const { return recording_ != nullptr; }
    void begin_stage(std::string_view stage) { stage_ = stage; }

    void add(StepKind kind, int id = 0, std::vector<TileRun> runs = {}) {
        if (active()) recording_->push_back({stage_, kind, id, std::move(runs)});
    }

    /// One step with every tile of one terrain, if there is any.
    void add_terrain(const Layer<Terrain>& terrain, Terrain kind) {
        if (!active()) return;
        std::vector<TileRun> runs;
        for (int y = 0; y < terrain.extent().height; ++y) {
            for_each_run(terrain.row(y), [&](int begin, int end, Terrain value) {
                if (value == kind) runs.push_back({{begin, y}, end - begin, static_cast<int>(kind)});
            });
        }
        if (!runs.empty()) add(StepKind::terrain, 0, std::move(runs));
    }

    /// One step for each turn, where turn_of(tile) tells when a tile was taken.
    template <class TurnOf>
    void add_growth(const Layer<std::uint16_t>& region, TurnOf turn_of) {
        if (!active()) return;
        std::vector<std::vector<TileRun>> turns;
        for_each_point(region.extent(), [&](Point at) {
            if (region[at] == no_region) return;
            const int turn = turn_of(at);
            if (turn >= count_of(turns)) turns.resize(turn + 1);
            std::vector<TileRun>& runs = turns[turn];
            const bool continues = !runs.empty() && runs.back().value == region[at] &&
                                   runs.back().start + Point{runs.back().length, 0} == at;
            if (!continues) runs.push_back({at, 0, region[at]});
            ++runs.back().length;
        });
        for (int turn = 0; turn < count_of(turns); ++turn) add(StepKind::growth, turn, std::move(turns[turn]));
    }

private:
    Recording* recording_ = nullptr;
    std::string_view stage_;
};

}  // namespace realmgen
