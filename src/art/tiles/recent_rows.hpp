// Something that is worked out for each tile, kept for three rows.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "base/grid.hpp"

namespace realmgen {

template <class T>
class RecentRows {
public:
    static constexpr int kept = 3;

    RecentRows(int first_column, int width) : first_column_(first_column) {
        for (Row& row : rows_) row.values.resize(width);
    }

    /// The rows from `top` down, each from the first column. Those that are not held are filled with value(point).
    template <class Value>
    std::array<const T*, kept> from(int top, Value value) {
        std::array<const T*, kept> found{};
        for (int y = top; y < top + kept; ++y) {
            Row& row = rows_[(y % kept + kept) % kept];
            if (row.y != y) {
                row.y = y;
                int x = first_column_;
                for (T& one : row.values) one = value(Point{x++, y});
            }
            found[y - top] = row.values.data();
        }
        return found;
    }

private:
    struct Row {
        std::optional<int> y;
        std::vector<T> values;
    };

    int first_column_;
    std::array<Row, kept> rows_;
};

}  // namespace realmgen
