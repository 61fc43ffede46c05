#include "algo/corridor_search.hpp"

#include <algorithm>
#include <climits>

#include "base/integer_math.hpp"

namespace realmgen {
namespace {

constexpr int block_side = CorridorSearch::block_side;
constexpr int block_area = block_side * block_side;
constexpr Point border{1, 1};
/// In place of a block's first cell: it is in the corridor, but not priced yet.
constexpr int allowed = -1;

constexpr int diagonal_cost(int two_steps) { return two_steps * 181 >> 8; }

/// With eight directions alone, straying from one of them costs so much that ways run along them for long stretches.
/// A rebate on each turn of 45 degrees prices a knight's move as a search over sixteen neighbours would.
constexpr int with_rebate(int cost) { return cost - (cost + 4) / 9; }

}  // namespace

CorridorSearch::CorridorSearch(Extent extent)
    : extent_(extent),
      first_cells_({divide_up(extent.width, block_side) + 2, divide_up(extent.height, block_side) + 2}, Use::sparse) {}

std::vector<Point> CorridorSearch::find(Point from, const IsGoal& is_goal, const PriceBlock& price,
                                        std::span<const Point> guide) {
    for (const Point block : used_blocks_) first_cells_[block + border] = 0;
    used_blocks_.clear();
    cells_.assign(block_area, {});
    price_ = &price;
    guided_ = !guide.empty();
    allow_around(guide);

    const int start = cell_at(from);
    cells_[start].cost = 1;
    open_.restart(1);
    open_.push(1, from);
    for (;;) {
        const Point at = open_.pop();
        if (cells_[cell_at(at)].cost != open_.cost()) continue;  // It was since reached more cheaply.
        if (is_goal(at)) return trace(from, at);
        expand(at);
    }
}

void CorridorSearch::allow_around(std::span<const Point> guide) {
    for (const Point middle : guide) {
        for_each_point({3, 3}, [&](Point offset) {
            int& first = first_cells_[middle + offset];
            if (first == 0) used_blocks_.push_back(middle + offset - border);
            first = allowed;
        });
    }
}

inline int CorridorSearch::cell_at(Point at) {
    const Point block{at.x >> block_bits, at.y >> block_bits};
    int first = first_cells_.data()[first_cells_.extent().index(block + border)];
    if (first == (guided_ ? allowed : 0)) first = add_block(block);
    return first + (at.y & (block_side - 1)) * block_side + (at.x & (block_side - 1));
}

int CorridorSearch::add_block(Point block) {
    const Point corner{block.x * block_side, block.y * block_side};
    if (!extent_.contains(corner)) return 0;
    const int first = count_of(cells_);
    const BlockCosts costs = (*price_)(corner);
    cells_.resize(cells_.size() + block_area);
    for (int cell = 0; cell < block_area; ++cell) {
        if (extent_.contains(corner + Point{cell % block_side, cell / block_side}))
            cells_[first + cell] = {INT_MAX, costs[cell]};
    }
    if (!guided_) used_blocks_.push_back(block);
    return first_cells_[block + border] = first;
}

void CorridorSearch::expand(Point at) {
    // All nine are looked up first, since a look-up can move the cells.
    std::array<int, 9> around{};
#pragma GCC unroll 9
    for (int index = 0; index < 9; ++index) around[index] = cell_at(at + Point{index % 3 - 1, index / 3 - 1});
    const auto cell = [&](Point offset) -> Cell& { return cells_[around[4 + 3 * offset.y + offset.x]]; };
    const auto step_cost = [&](Point offset, int side) -> int {
        const StepCosts steps = cell(side == 0 || side == 3 ? offset + side_steps[side] : offset).steps;
        return side % 2 == 0 ? steps.south : steps.east;
    };
    const int so_far = open_.cost();
    const int heading = side_bit(cell({}).first_side) | side_bit(cell({}).last_side);
    const auto reach = [&](Point offset, int full_cost, int first_side, int last_side) {
        const int change = heading ^ (side_bit(first_side) | side_bit(last_side));
        const int cost = change != 0 && (change & (change - 1)) == 0 ? with_rebate(full_cost) : full_cost;
        Cell& next = cell(offset);
        if (so_far + cost >= next.cost) return;
        next = {so_far + cost, next.steps, static_cast<std::uint8_t>(last_side), static_cast<std::uint8_t>(first_side)};
        open_.push(next.cost, at + offset);
    };
#pragma GCC unroll 4
    for (int side = 0; side < 4; ++side) {
        const int turn = (side + 1) % 4;
        const int side_first = step_cost({}, side) + step_cost(side_steps[side], turn);
        const int turn_first = step_cost({}, turn) + step_cost(side_steps[turn], side);
        const int first = side_first <= turn_first ? side : turn;
        reach(side_steps[side], step_cost({}, side), side, side);
        reach(side_steps[side] + side_steps[turn], diagonal_cost(std::min(side_first, turn_first)), first,
              side + turn - first);
    }
}

std::vector<Point> CorridorSearch::trace(Point from, Point goal) {
    std::vector<Point> path{goal};
    while (path.back() != from) {
        const int index = cell_at(path.back());
        const Cell& cell = cells_[index];
        path.push_back(path.back() - side_steps[cell.last_side]);
        if (cell.first_side != cell.last_side) path.push_back(path.back() - side_steps[cell.first_side]);
    }
    std::reverse(path.begin(), path.end());
    return path;
}

}  // namespace realmgen
