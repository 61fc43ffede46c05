// A tile is queued once, by the first neighbour to be reached. By then its other near neighbours are in the queue, so
// their times are known, and they tell the slant of the front. The ground's byte holds that time, as a negative code.
#include "algo/front_march.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace realmgen {
namespace {

constexpr int code_count = 128;
constexpr int bucket_count = 1024;
static_assert(MarchGround::most_cost < bucket_count);

/// Only the low bits are kept. That misjudges the slant beside a very dear tile, by a fraction of one step.
constexpr std::int8_t taken_at(int time) { return static_cast<std::int8_t>(time | -code_count); }

struct FrontTile {
    std::uint16_t x;
    std::uint16_t y;
    std::uint16_t owner;
    std::int16_t least_code;  ///< Of the tiles that it may go on to.
};

class March {
public:
    March(MarchGround ground, Layer<std::uint16_t>& owners, MarchTurns turns)
        : ground_(std::move(ground)), owners_(owners), turns_(turns), buckets_(bucket_count) {
        for (int code = 1; code < code_count; ++code) {
            // The exact saving is within 2% of (1 - 1 / sqrt 2) (cost - lag)^2 / cost.
            constexpr int diagonal_saving = 19195;
            // The dearest tiles are barriers, which cost the same at any slant.
            const int cost = ground_.cost_of(code);
            steps_[code] = {cost, cost <= MarchGround::exact_costs ? diagonal_saving / cost : 0};
        }
    }

    void run(const std::vector<MarchSeed>& seeds) {
        for (const MarchSeed& seed : seeds) ground_[seed.at] = MarchGround::wall;
        auto seed = seeds.begin();
        for (int time = 0; seed != seeds.end() || waiting_ > 0; ++time) {
            if (waiting_ == 0) time = seed->start;
            std::vector<FrontTile>& due = bucket(time);
            for (; seed != seeds.end() && seed->start == time; ++seed, ++waiting_) {
                due.push_back(front_tile(seed->at, seed->owner, 1));
            }
            advance(due, time);
            if (turns_.turn != nullptr) note_turns(due);
            waiting_ -= count_of(due);
            // Handing the storage on keeps it in the cache, and the idle buckets empty.
            due.clear();
            std::vector<FrontTile>& soon = bucket(time + reuse_distance);
            if (soon.capacity() < due.capacity()) {
                due.assign(soon.begin(), soon.end());
                due.swap(soon);
                due = {};
            }
        }
    }

private:
    static constexpr int reuse_distance = 64;

    struct Step {
        int cost;
        int saving;  ///< Q16, for each squared unit by which the tile alongside is early.
    };

    static FrontTile front_tile(Point at, std::uint16_t owner, int least_code) {
        return {static_cast<std::uint16_t>(at.x), static_cast<std::uint16_t>(at.y), owner,
                static_cast<std::int16_t>(least_code)};
    }

    std::vector<FrontTile>& bucket(int time) { return buckets_[time & (bucket_count - 1)]; }

    void advance(const std::vector<FrontTile>& due, int time) {
        const int stride = ground_.stride();
        const std::array<int, 4> offsets{-stride, 1, stride, -1};
        std::int8_t* const origin = &ground_[{0, 0}];
        std::uint16_t* const owners = owners_.data();
        const Extent extent = owners_.extent();
        const auto lag = [time](int code) { return code < 0 ? (code - time) & (code_count - 1) : bucket_count; };
        int queued = 0;
        for (const FrontTile tile : due) {
            const Point at{tile.x, tile.y};
            owners[extent.index(at)] = tile.owner;
            std::int8_t* const here = origin + at.y * stride + at.x;
            const auto opens = [&](int side) { return (here[offsets[side]] >= tile.least_code ? 1U : 0U) << side; };
            for (unsigned open = opens(0) | opens(1) | opens(2) | opens(3); open != 0; open &= open - 1) {
                const int side = std::countr_zero(open);
                std::int8_t* const next = here + offsets[side];
                const int across = offsets[side ^ 1];
                const int least_code = *next == MarchGround::sink ? MarchGround::sink : 1;
                const Step step = steps_[static_cast<std::uint8_t>(*next)];
                const int early = std::max(step.cost - std::min(lag(next[across]), lag(next[-across])), 0);
                const int arrival = time + step.cost - ((early * early * step.saving + (1 << 15)) >> 16);
                *next = taken_at(arrival);
                bucket(arrival).push_back(front_tile(at + side_steps[side], tile.owner, least_code));
                ++queued;
            }
        }
        waiting_ += queued;
    }

    void note_turns(const std::vector<FrontTile>& due) {
        const auto turn = static_cast<std::uint8_t>(taken_ / turns_.tiles_per_turn);
        for (const FrontTile tile : due) (*turns_.turn)[Point{tile.x, tile.y}] = turn;
        taken_ += count_of(due);
    }

    MarchGround ground_;
    Layer<std::uint16_t>& owners_;
    MarchTurns turns_;
    std::array<Step, code_count> steps_{};
    std::vector<std::vector<FrontTile>> buckets_;
    int waiting_ = 0;
    int taken_ = 0;
};

}  // namespace

void march_fronts(MarchGround ground, std::vector<MarchSeed> seeds, Layer<std::uint16_t>& owners, MarchTurns turns) {
    std::stable_sort(seeds.begin(), seeds.end(), [](const auto& a, const auto& b) { return a.start < b.start; });
    March(std::move(ground), owners, turns).run(seeds);
}

}  // namespace realmgen
