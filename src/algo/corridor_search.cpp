#include "algo/corridor_search.hpp"

#include <algorithm>
#include <bit>
#include <climits>
#include <utility>

#include "base/integer_math.hpp"

namespace realmgen {
namespace {

constexpr int cells_across = CorridorSearch::block_side;
constexpr int block_area = cells_across * cells_across;
constexpr Point border{1, 1};
/// In place of a block's first cell: it is in the corridor, but not priced yet.
constexpr int allowed = -1;
constexpr unsigned all_nine = 0x1FF;

/// Clockwise from north.
constexpr std::array<Point, 8> moves{{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

constexpr int place_in_block(Point at) {
    return (at.y & (cells_across - 1)) * cells_across + (at.x & (cells_across - 1));
}

constexpr int place_around(Point offset) { return 4 + 3 * offset.y + offset.x; }

/// Where a cell's neighbour lies.
struct Whereabouts {
    std::uint8_t block = 0;  ///< Of the nine around.
    std::uint8_t place = 0;
};

/// By a cell's place in its block, and then by neighbour.
constexpr auto neighbour_table = [] {
    std::array<std::array<Whereabouts, 9>, block_area> table{};
    for (int place = 0; place < block_area; ++place) {
        for (int index = 0; index < 9; ++index) {
            const Point at{place % cells_across + index % 3 - 1, place / cells_across + index / 3 - 1};
            const Point block{at.x >> CorridorSearch::block_bits, at.y >> CorridorSearch::block_bits};
            table[place][index] = {static_cast<std::uint8_t>(place_around(block)),
                                   static_cast<std::uint8_t>(place_in_block(at))};
        }
    }
    return table;
}();

/// By a cell's place: a bit for each of the nine blocks that holds a neighbour.
constexpr auto blocks_beside = [] {
    std::array<unsigned, block_area> table{};
    for (int place = 0; place < block_area; ++place) {
        for (const Whereabouts neighbour : neighbour_table[place]) table[place] |= 1U << neighbour.block;
    }
    return table;
}();

/// The costs of the two ways to the diagonal neighbour clockwise of `side`: by that side first, and by the next.
template <class StepCost>
std::array<int, 2> ways_to_corner(int side, StepCost step_cost) {
    const int turn = (side + 1) % 4;
    return {step_cost(Point{}, side) + step_cost(side_steps[side], turn),
            step_cost(Point{}, turn) + step_cost(side_steps[turn], side)};
}

constexpr int diagonal_cost(int two_steps) { return two_steps * 181 >> 8; }

/// With eight directions alone, straying from one of them costs so much that ways run along them for long stretches.
/// A rebate on each turn of 45 degrees prices a knight's move as a search over sixteen neighbours would.
constexpr int with_rebate(int cost) { return cost - static_cast<int>(static_cast<unsigned>(cost + 4) / 9); }

}  // namespace

CorridorSearch::CorridorSearch(Extent largest)
    : first_cells_({divide_up(largest.width, block_side) + 2, divide_up(largest.height, block_side) + 2}),
      cells_(block_area) {}

std::vector<Point> CorridorSearch::find(Extent grid, Point from, Goal goal, const PriceBlock& price,
                                        std::span<const Point> guide) {
    for (const Point block : used_blocks_) first_cells_[block + border] = 0;
    used_blocks_.clear();
    blocks_.assign(1, {});
    extent_ = grid;
    price_ = &price;
    guided_ = !guide.empty();
    allow_around(guide);

    open_.restart(1);
    open_.add_items(block_area);
    const int start = cell_at(from);
    cells_[start].cost = 1;
    last_moves_[start] = 0;
    open_.push(1, start);
    for (;;) {
        const int cell = open_.pop();
        const int block = cell >> (2 * block_bits);
        const Point at = blocks_[block].corner + Point{cell & (block_side - 1), cell >> block_bits & (block_side - 1)};
        if (goal.is_met(at)) return trace(from, at);
        // A corridor is searched almost whole, but in the open many of the blocks around are never needed.
        const unsigned unmet = ~blocks_[block].met & (guided_ ? all_nine : blocks_beside[cell & (block_area - 1)]);
        if (unmet != 0) meet_neighbours(block, unmet);
        expand(cell);
    }
}

void CorridorSearch::allow_around(std::span<const Point> guide) {
    for (const Point middle : guide) {
        for (const Point block : {middle, middle + moves[0], middle + moves[2], middle + moves[4], middle + moves[6]}) {
            if (std::exchange(first_cells_[block + border], allowed) == 0) used_blocks_.push_back(block);
        }
    }
}

inline int CorridorSearch::first_cell_of(Point block) {
    const int first = first_cells_.data()[first_cells_.extent().index(block + border)];
    return first == (guided_ ? allowed : 0) ? add_block(block) : first;
}

inline int CorridorSearch::cell_at(Point at) {
    return first_cell_of({at.x >> block_bits, at.y >> block_bits}) + place_in_block(at);
}

int CorridorSearch::add_block(Point block) {
    const Point corner{block.x * block_side, block.y * block_side};
    if (!extent_.contains(corner)) return 0;
    const int first = count_of(blocks_) * block_area;
    blocks_.push_back({corner});
    open_.add_items(block_area);
    if (count_of(cells_) == first) {
        cells_.resize(2 * cells_.size());
        last_moves_.resize(cells_.size());
    }
    const BlockCosts costs = (*price_)(corner);
    Cell* const cells = &cells_[first];
    for (int cell = 0; cell < block_area; ++cell) cells[cell] = {INT_MAX, costs[cell]};
    if (!extent_.contains(corner + Point{block_side - 1, block_side - 1})) {
        for (int cell = 0; cell < block_area; ++cell) {
            if (!extent_.contains(corner + Point{cell % block_side, cell / block_side})) cells[cell] = {};
        }
    }
    if (!guided_) used_blocks_.push_back(block);
    return first_cells_[block + border] = first;
}

void CorridorSearch::meet_neighbours(int block, unsigned which) {
    const Point middle{blocks_[block].corner.x >> block_bits, blocks_[block].corner.y >> block_bits};
    blocks_[block].met |= which;
    for (; which != 0; which &= which - 1) {
        const int index = std::countr_zero(which);
        const int first = first_cell_of(middle + Point{index % 3 - 1, index / 3 - 1});  // This can move the blocks.
        blocks_[block].around[index] = first;
    }
}

inline CorridorSearch::Around CorridorSearch::cells_around(int cell) const {
    const std::array<int, 9>& firsts = blocks_[cell >> (2 * block_bits)].around;
    const std::array<Whereabouts, 9>& neighbours = neighbour_table[cell & (block_area - 1)];
    Around around;
#pragma GCC unroll 9
    for (int index = 0; index < 9; ++index)
        around[index] = index == place_around({}) ? cell : firsts[neighbours[index].block] + neighbours[index].place;
    return around;
}

inline int CorridorSearch::step_cost(const Around& around, Point offset, int side) const {
    const Cell& holder = cells_[around[place_around(side == 0 || side == 3 ? offset + side_steps[side] : offset)]];
    return side % 2 == 0 ? holder.steps.south : holder.steps.east;
}

inline void CorridorSearch::expand(int cell) {
    const Around around = cells_around(cell);
    std::array<int, 8> costs;
#pragma GCC unroll 4
    for (int side = 0; side < 4; ++side) {
        const std::array<int, 2> ways =
            ways_to_corner(side, [&](Point offset, int toward) { return step_cost(around, offset, toward); });
        costs[2 * side] = step_cost(around, {}, side);
        costs[2 * side + 1] = diagonal_cost(std::min(ways[0], ways[1]));
    }
    const unsigned last_move = last_moves_[cell];
    for (const unsigned slight_turn : {(last_move + 1) % 8, (last_move + 7) % 8})
        costs[slight_turn] = with_rebate(costs[slight_turn]);
    // All moves are priced before any is taken: few are gains, and a branch on each would be guessed badly.
    const int so_far = open_.cost();
    std::array<int, 8> targets;
    unsigned gains = 0;
#pragma GCC unroll 8
    for (int move = 7; move >= 0; --move) {
        targets[move] = around[place_around(moves[move])];
        gains = 2 * gains + (static_cast<unsigned>(so_far + costs[move] - cells_[targets[move]].cost) >> 31);
    }
    for (; gains != 0; gains &= gains - 1) {
        const int move = std::countr_zero(gains);
        const int next = targets[move];
        const int cost = so_far + costs[move];
        cells_[next].cost = cost;
        last_moves_[next] = static_cast<std::uint16_t>(move);
        open_.push(cost, next);
    }
}

std::vector<Point> CorridorSearch::trace(Point from, Point goal) {
    std::vector<Point> path{goal};
    while (path.back() != from) {
        const int move = last_moves_[cell_at(path.back())];
        const Point before = path.back() - moves[move];
        if (move % 2 != 0) {
            const Around around = cells_around(cell_at(before));
            const std::array<int, 2> ways =
                ways_to_corner(move / 2, [&](Point offset, int toward) { return step_cost(around, offset, toward); });
            path.push_back(before + side_steps[(move / 2 + (ways[1] < ways[0] ? 1 : 0)) % 4]);
        }
        path.push_back(before);
    }
    std::reverse(path.begin(), path.end());
    return path;
}

}  // namespace realmgen
