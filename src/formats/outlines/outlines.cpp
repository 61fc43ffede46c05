// Works on the runs of each row, so it stores nothing for each tile. A run has two upright edges: outlines go down the
// west one and up the east one. Along the line between two rows, the edges of one piece pair off from west to east.
#include "formats/outlines/outlines.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "algo/disjoint_sets.hpp"
#include "base/runs.hpp"

namespace realmgen {
namespace {

struct Run {
    int y = 0;
    int begin = 0;
    int end = 0;
    int label = 0;
};

/// Run n has the west edge 2n and the east edge 2n + 1.
constexpr bool is_east(int edge) { return edge % 2 == 1; }
constexpr int traced = -1;

class Tracer {
public:
    Tracer(Extent extent, int label_count, LabelRow label_row) {
        std::vector<std::uint16_t> labels(extent.width);
        for (int y = 0; y < extent.height; ++y) {
            label_row(y, labels);
            for_each_run<std::uint16_t>(labels, [&](int begin, int end, int label) {
                if (label >= label_count) return;
                runs_.push_back({y, begin, end, label});
                pieces_.add();
            });
            row_starts_.push_back(count_of(runs_));
            join_to_row_above(y);
        }
        row_starts_.push_back(count_of(runs_));
        next_.resize(2 * runs_.size());
        for (int line = 0; line <= extent.height; ++line) link_edges(line);
    }

    /// A piece's lowest edge is on its outside, so that ring comes before its holes.
    void collect(std::vector<std::vector<Polygon>>& outlines) {
        std::vector<int> polygon_of(runs_.size());
        for (int edge = 0; edge < count_of(next_); ++edge) {
            if (next_[edge] == traced) continue;
            const int piece = pieces_.root(edge / 2);
            std::vector<Polygon>& polygons = outlines[runs_[piece].label];
            if (edge == 2 * piece) {
                polygon_of[piece] = count_of(polygons);
                polygons.emplace_back();
            }
            polygons[polygon_of[piece]].push_back(follow(edge));
        }
    }

private:
    int row_start(int y) const { return row_starts_[y + 1]; }
    int x_of(int edge) const { return is_east(edge) ? runs_[edge / 2].end : runs_[edge / 2].begin; }
    /// The line between rows at which the outline leaves an edge.
    int end_line(int edge) const { return runs_[edge / 2].y + (is_east(edge) ? 0 : 1); }

    void join_to_row_above(int y) {
        int above = row_start(y - 1);
        for (int below = row_start(y); above < row_start(y) && below < row_start(y + 1);) {
            const Run& upper = runs_[above];
            const Run& lower = runs_[below];
            if (upper.label == lower.label && upper.begin < lower.end && lower.begin < upper.end)
                pieces_.join(above, below);
            ++(upper.end < lower.end ? above : below);
        }
    }

    /// Where a piece touches itself at a corner, putting the west edge first makes each ring keep to its own outside.
    /// The other pairing would make one ring pass that corner twice.
    void link_edges(int line) {
        std::vector<std::tuple<int, int, bool, int>> edges;
        for (int edge = 2 * row_start(line - 1); edge < 2 * row_start(line + 1); ++edge)
            edges.emplace_back(pieces_.root(edge / 2), x_of(edge), is_east(edge), edge);
        std::sort(edges.begin(), edges.end());
        for (std::size_t pair = 0; pair < edges.size(); pair += 2) {
            int from = std::get<3>(edges[pair]);
            int to = std::get<3>(edges[pair + 1]);
            if (end_line(from) != line) std::swap(from, to);
            next_[from] = to;
        }
    }

    Ring follow(int edge) {
        Ring ring;
        while (next_[edge] != traced) {
            const int next = std::exchange(next_[edge], traced);
            if (x_of(next) != x_of(edge)) {
                ring.push_back({x_of(edge), end_line(edge)});
                ring.push_back({x_of(next), end_line(edge)});
            }
            edge = next;
        }
        return ring;
    }

    std::vector<Run> runs_;
    /// With an empty row above the map and another below it.
    std::vector<int> row_starts_{0, 0};
    DisjointSets pieces_;
    std::vector<int> next_;
};

}  // namespace

std::vector<std::vector<Polygon>> trace_outlines(Extent extent, int label_count, LabelRow label_row) {
    std::vector<std::vector<Polygon>> outlines(label_count);
    Tracer(extent, label_count, label_row).collect(outlines);
    return outlines;
}

std::vector<std::vector<Polygon>> trace_outlines(const Layer<std::uint16_t>& labels, int label_count) {
    return trace_outlines(labels.extent(), label_count, [&](int y, std::span<std::uint16_t> row) {
        std::copy_n(labels.row(y).data(), row.size(), row.data());
    });
}

}  // namespace realmgen
