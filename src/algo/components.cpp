// Each band of rows finds its own areas, and those that meet across a seam are then united.
#include "algo/components.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "algo/disjoint_sets.hpp"
#include "base/flags.hpp"
#include "base/integer_math.hpp"

namespace realmgen {
namespace {

/// One row's classes, with zeros on both sides so that every run has two edges.
class ClassRow {
public:
    explicit ClassRow(int width) : width_(width), padded_(1 + divide_up(width + 1, stretch) * stretch) {}

    std::span<std::uint8_t> classes() { return std::span(padded_).subspan(1, width_); }
    std::uint8_t operator[](int x) const { return padded_[x + 1]; }

    /// Appends the runs of all classes but 0, with no component. `scratch` has room for one more than the width.
    void find_runs(std::vector<Components::Run>& scratch, std::vector<Components::Run>& runs) const {
        Components::Run* run = scratch.data();
        int begin = 0;
        for (int first = 0; first <= width_; first += stretch) {
            for (std::uint64_t edges = edges_from(first); edges != 0; edges &= edges - 1) {
                const int end = first + std::countr_zero(edges);
                *run = {begin, end, -1};
                run += (*this)[end - 1] != 0 ? 1 : 0;
                begin = end;
            }
        }
        runs.insert(runs.end(), scratch.data(), run);
    }

private:
    static constexpr int stretch = flags_per_mask;

    /// Bit n is set if tile first + n differs from the one before it.
    std::uint64_t edges_from(int first) const {
        const std::uint8_t* before = &padded_[first];
        std::array<std::uint8_t, stretch> differs;
        for (int x = 0; x < stretch; ++x) differs[x] = before[x] != before[x + 1] ? 1 : 0;
        return mask_of(differs.data());
    }

    int width_;
    std::vector<std::uint8_t> padded_;
};

/// Calls visit(run, run_above) for each pair of one class that share an edge.
template <class Visit>
void for_each_contact(std::span<Components::Run> row, const ClassRow& classes, std::span<const Components::Run> above,
                      const ClassRow& classes_above, Visit visit) {
    auto first = above.begin();
    for (Components::Run& run : row) {
        while (first != above.end() && first->end <= run.begin) ++first;
        for (auto other = first; other != above.end() && other->begin < run.end; ++other) {
            if (classes_above[other->begin] == classes[run.begin]) visit(run, *other);
            first = other;
        }
    }
}

}  // namespace

/// What a band knows of its areas before the seams are closed. Its runs hold labels, counted from 0 in each band.
struct Components::BandLabels {
    explicit BandLabels(int width) : top(width), bottom(width) {}

    int top_row = 0;
    ClassRow top;
    ClassRow bottom;
    DisjointSets sets;
    std::vector<int> areas;  ///< By label.
    int first_label = 0;     ///< Among those of all bands.
};

void Components::label_band(Workers::Band band, ClassifyRow classify, BandLabels& labels) {
    std::vector<Run> runs;
    ClassRow classes = labels.top;
    std::vector<Run> scratch(classes.classes().size() + 1);
    labels.top_row = band.top;
    int above = 0;
    for (int y = band.top; y < band.bottom; ++y) {
        classify(y, classes.classes());
        const int first = count_of(runs);
        classes.find_runs(scratch, runs);
        rows_[y] = {band.index, first, count_of(runs) - first};
        if (y == band.top) {
            labels.top = classes;
            runs.reserve(runs.size() * (band.bottom - band.top) * 3 / 2);
        }
        const std::span<Run> row = std::span(runs).subspan(first);
        for_each_contact(row, classes, std::span(runs).subspan(above, first - above), labels.bottom,
                         [&](Run& run, const Run& other) {
                             if (run.component < 0) run.component = other.component;
                             if (run.component != other.component) labels.sets.join(run.component, other.component);
                         });
        for (Run& run : row) {
            if (run.component < 0) {
                run.component = labels.sets.add();
                labels.areas.push_back(0);
            }
            labels.areas[run.component] += run.end - run.begin;
        }
        above = first;
        std::swap(classes, labels.bottom);
    }
    bands_[band.index] = std::move(runs);
}

std::vector<int> Components::unite_bands(std::vector<BandLabels>& bands) {
    DisjointSets sets;
    std::vector<int> label_areas;
    for (int index = 0; index < count_of(bands); ++index) {
        BandLabels& band = bands[index];
        band.first_label = count_of(label_areas);
        label_areas.insert(label_areas.end(), band.areas.begin(), band.areas.end());
        for (int label = 0; label < count_of(band.areas); ++label)
            sets.join(sets.add(), band.first_label + band.sets.root(label));
        if (index == 0) continue;
        const BandLabels& north = bands[index - 1];
        for_each_contact(std::span(bands_[index]).first(rows_[band.top_row].count), band.top, runs(band.top_row - 1),
                         north.bottom, [&](const Run& run, const Run& other) {
                             sets.join(band.first_label + run.component, north.first_label + other.component);
                         });
    }
    std::vector<int> components(label_areas.size());
    for (int label = 0; label < count_of(components); ++label) {
        const int root = sets.root(label);
        if (root == label) areas_.push_back(0);
        components[label] = root == label ? count() - 1 : components[root];
        areas_[components[label]] += label_areas[label];
    }
    return components;
}

Components::Components(Extent extent, ClassifyRow classify, const Workers& workers) : rows_(extent.height) {
    if (extent.area() == 0) {
        bands_.resize(1);
        return;
    }
    bands_.resize(Workers::band_count(extent));
    std::vector<BandLabels> labels(bands_.size(), BandLabels(extent.width));
    workers.for_each_band(extent, [&](Workers::Band band) { label_band(band, classify, labels[band.index]); });
    const std::vector<int> components = unite_bands(labels);
    workers.run(count_of(bands_), [&](int band) {
        const int first_label = labels[band].first_label;
        for (Run& run : bands_[band]) run.component = components[first_label + run.component];
    });
}

int Components::at(Point tile) const {
    const std::span<const Run> row = runs(tile.y);
    if (row.empty()) return -1;
    // A binary search whose steps are not branches, since tiles are asked for in no order.
    const Run* run = row.data();
    for (std::size_t count = row.size(); count > 1; count -= count / 2)
        run += run[count / 2].begin <= tile.x ? count / 2 : 0;
    return run->begin <= tile.x && tile.x < run->end ? run->component : -1;
}

}  // namespace realmgen
