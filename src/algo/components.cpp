#include "algo/components.hpp"

#include <algorithm>
#include <utility>

#include "algo/disjoint_sets.hpp"
#include "base/runs.hpp"

namespace realmgen {

Components::Components(Extent extent, const ClassifyRow& classify) : row_starts_{0} {
    std::vector<std::uint8_t> classes(extent.width);
    std::vector<std::uint8_t> classes_above(extent.width);
    DisjointSets sets;
    for (int y = 0; y < extent.height; ++y) {
        classify(y, classes);
        int above = row_starts_[std::max(y - 1, 0)];
        const int above_end = row_starts_[y];
        for_each_run<std::uint8_t>(classes, [&](int begin, int end, std::uint8_t kind) {
            if (kind == 0) return;
            const int run = sets.add();
            runs_.push_back({begin, end, 0});
            while (above < above_end && runs_[above].end <= begin) ++above;
            for (int other = above; other < above_end && runs_[other].begin < end; ++other) {
                if (classes_above[runs_[other].begin] == kind) sets.join(run, other);
            }
        });
        row_starts_.push_back(count_of(runs_));
        std::swap(classes, classes_above);
    }
    for (int index = 0; index < count_of(runs_); ++index) {
        Run& run = runs_[index];
        const int root = sets.root(index);
        if (root == index) areas_.push_back(0);
        run.component = root == index ? count() - 1 : runs_[root].component;
        areas_[run.component] += run.end - run.begin;
    }
}

int Components::at(Point tile) const {
    const std::span<const Run> row = runs(tile.y);
    const auto run = std::partition_point(row.begin(), row.end(), [tile](const Run& r) { return r.end <= tile.x; });
    return run != row.end() && run->begin <= tile.x ? run->component : -1;
}

}  // namespace realmgen
