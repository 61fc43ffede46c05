// The yardstick for speed: the classic rules as a competent programmer would first write them.
// Scalar float noise, rejection placement, binary-heap A*, square rings. One thread, -O2.
// Access repair searches from each settlement to one capital; all pairs would be an unfair rival.
// Every published ratio rests on this program, so make it neither faster nor slower.
#include <algorithm>
#include <climits>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <random>
#include <vector>

#include "stage_timer.hpp"

namespace {

enum class Terrain : std::uint8_t { grass, forest, road, settlement, mountain, water };

struct Tile {
    float elevation = 0;
    int region = -1;
    Terrain terrain = Terrain::grass;
    std::uint8_t road_links = 0;
};

struct Settlement {
    int x, y, liege;
};

constexpr int capitals = 5;  // The last one is the nomads' and takes no castle.
constexpr int step_x[] = {0, 1, 0, -1};
constexpr int step_y[] = {-1, 0, 1, 0};

inline float gradient(std::uint32_t seed, int x, int y, float dx, float dy) {
    static constexpr float ring[] = {1, .7071F, 0, -.7071F, -1, -.7071F, 0, .7071F};
    std::uint32_t h = seed ^ (std::uint32_t(x) * 0x9E3779B1U) ^ (std::uint32_t(y) * 0x85EBCA77U);
    h = ((h ^ (h >> 15)) * 0x846CA68BU) >> 29;
    return ring[h] * dx + ring[(h + 6) % 8] * dy;
}

float perlin(std::uint32_t seed, float x, float y) {
    const auto fade = [](float t) { return t * t * t * (t * (t * 6 - 15) + 10); };
    const auto mix = [](float a, float b, float t) { return a + (b - a) * t; };
    const int cx = int(x) - (x < 0), cy = int(y) - (y < 0);
    const float dx = x - float(cx), dy = y - float(cy), u = fade(dx);
    return mix(mix(gradient(seed, cx, cy, dx, dy), gradient(seed, cx + 1, cy, dx - 1, dy), u),
               mix(gradient(seed, cx, cy + 1, dx, dy - 1), gradient(seed, cx + 1, cy + 1, dx - 1, dy - 1), u),
               fade(dy));
}

float fractal_noise(std::uint32_t seed, float x, float y) {
    float sum = 0, amplitude = .73F, frequency = 1.F / 64;
    for (std::uint32_t octave = 0; octave < 5; ++octave, amplitude /= 2, frequency *= 2) {
        sum += amplitude * perlin(seed + octave, x * frequency, y * frequency);
    }
    return sum;
}

class World {
public:
    World(int side, std::uint32_t seed) : side_(side), seed_(seed), rng_(seed), tiles_(std::size_t(side) * side) {}

    void make_terrain() {
        for (int y = 0; y < side_; ++y) {
            for (int x = 0; x < side_; ++x) {
                Tile& tile = at(x, y);
                const auto fx = float(x), fy = float(y);
                tile.elevation = fractal_noise(seed_, fx, fy);
                const float wet = fractal_noise(seed_, fx + 1000.5F, fy + 3000.5F);
                const float wooded = fractal_noise(seed_, fx - 2000.5F, fy + 500.5F);
                if (wet > .2F) {
                    tile.terrain = Terrain::water;
                } else if (tile.elevation > .2F) {
                    tile.terrain = Terrain::mountain;
                } else if (wooded > .1F) {
                    tile.terrain = Terrain::forest;
                }
            }
        }
    }

    void settle() {
        const int castles = side_ * side_ / 2000;
        seats_ = capitals + castles;
        place(capitals, side_ / 3., 0, 0);
        place(castles, 20, 0, capitals - 1);
        place(3 * castles, 5, capitals, seats_);
    }

    void build_roads() {
        for (int a = 0; a < capitals; ++a) {
            for (int b = 0; b < a; ++b) {
                for_path(settlements_[a], settlements_[b], [](Tile& tile) {
                    if (tile.terrain != Terrain::settlement) tile.terrain = Terrain::road;
                });
            }
        }
    }

    void link_roads() {
        for (int y = 0; y < side_; ++y) {
            for (int x = 0; x < side_; ++x) {
                if (at(x, y).terrain != Terrain::road) continue;
                for (int way = 0; way < 4; ++way) {
                    if (!inside(x + step_x[way], y + step_y[way])) continue;
                    const Terrain next = at(x + step_x[way], y + step_y[way]).terrain;
                    if (next == Terrain::road || next == Terrain::settlement)
                        at(x, y).road_links |= std::uint8_t(1 << way);
                }
            }
        }
    }

    void repair_access() {
        for (const Settlement& settlement : settlements_) {
            for_path(settlement, settlements_[0], [](Tile& tile) {
                if (tile.terrain >= Terrain::mountain) tile.terrain = Terrain::grass;
            });
        }
    }

    void grow_regions() {
        std::size_t empty = tiles_.size();
        const auto claim = [&](int x, int y, int seat) {
            if (inside(x, y) && at(x, y).region < 0) at(x, y).region = seat, --empty;
        };
        const auto all_claimed = [&] { return empty == 0; };
        for (int turn = 0; !all_claimed(); ++turn) {
            for (int seat = 0; seat < seats_; ++seat) {
                const auto [x, y, liege] = settlements_[seat];
                for (int d = -turn; d <= turn; ++d) {
                    claim(x + d, y - turn, seat), claim(x + d, y + turn, seat);
                    claim(x - turn, y + d, seat), claim(x + turn, y + d, seat);
                }
            }
        }
    }

    // Reads every field, so that the compiler can drop no work.
    void print_summary() const {
        std::size_t blocked = 0;
        std::uint64_t sum = 0;
        for (const Tile& tile : tiles_) {
            blocked += tile.terrain >= Terrain::mountain;
            sum += std::uint64_t(tile.region) + tile.road_links + (tile.elevation > 0);
        }
        std::fprintf(stderr, "%zu settlements, %zu%% impassable, checksum %llu\n", settlements_.size(),
                     100 * blocked / tiles_.size(), static_cast<unsigned long long>(sum));
    }

private:
    bool inside(int x, int y) const { return x >= 0 && y >= 0 && x < side_ && y < side_; }
    Tile& at(int x, int y) { return tiles_[std::size_t(y) * side_ + x]; }

    // Each new settlement takes the nearest of settlements [first_liege, end_liege) as its liege.
    void place(int count, double spacing, int first_liege, int end_liege) {
        for (int failures = 0; count > 0;) {
            const int x = int(rng_() % side_), y = int(rng_() % side_);
            const auto distance2 = [&](const Settlement& s) { return (s.x - x) * (s.x - x) + (s.y - y) * (s.y - y); };
            const auto too_close = [&](const Settlement& s) { return distance2(s) < spacing * spacing; };
            if (++failures % 1000 == 0) spacing *= .9;
            if (at(x, y).terrain > Terrain::forest) continue;
            if (std::any_of(settlements_.begin(), settlements_.end(), too_close)) continue;
            int liege = -1;
            for (int id = first_liege, best = INT_MAX; id < end_liege; ++id) {
                if (const int d = distance2(settlements_[id]); d < best) best = d, liege = id;
            }
            settlements_.push_back({x, y, liege});
            at(x, y).terrain = Terrain::settlement;
            --count, failures = 0;
        }
    }

    // A* that ignores terrain; calls visit on each tile of the path.
    template <class Visit>
    void for_path(Settlement from, Settlement to, Visit visit) {
        struct Open {
            int total, remaining, tile;
            bool operator<(const Open& o) const { return total != o.total ? total > o.total : remaining > o.remaining; }
        };
        nodes_.resize(tiles_.size());
        ++search_;
        std::priority_queue<Open> open;
        const auto reach = [&](int x, int y, int cost, int parent) {
            Node& node = nodes_[std::size_t(y) * side_ + x];
            if (node.search == search_ && node.cost <= cost) return;
            node = {cost, parent, search_};
            const int remaining = std::abs(x - to.x) + std::abs(y - to.y);
            open.push({cost + remaining, remaining, y * side_ + x});
        };
        reach(from.x, from.y, 0, -1);
        while (open.top().remaining > 0) {
            const int tile = open.top().tile;
            open.pop();
            for (int way = 0; way < 4; ++way) {
                const int x = tile % side_ + step_x[way], y = tile / side_ + step_y[way];
                if (inside(x, y)) reach(x, y, nodes_[tile].cost + 1, tile);
            }
        }
        for (int tile = open.top().tile; tile >= 0; tile = nodes_[tile].parent) visit(tiles_[tile]);
    }

    struct Node {
        int cost = 0, parent = -1, search = 0;
    };

    int side_;
    std::uint32_t seed_;
    std::mt19937 rng_;
    std::vector<Tile> tiles_;
    std::vector<Settlement> settlements_;
    std::vector<Node> nodes_;
    int seats_ = 0, search_ = 0;
};

void time_once(int side, std::uint32_t seed) {
    StageTimer timer;
    World world(side, seed);
    timer.lap("start");
    const auto timed = [&](const char* name, void (World::*stage)()) {
        (world.*stage)();
        timer.lap(name);
    };
    timed("terrain", &World::make_terrain);
    timed("settlements", &World::settle);
    timed("roads", &World::build_roads);
    timed("links", &World::link_roads);
    timed("access", &World::repair_access);
    timed("regions", &World::grow_regions);
    timer.print();
    world.print_summary();
}

}  // namespace

int main(int argc, char** argv) {
    const int side = argc == 4 ? std::atoi(argv[1]) : 0;
    if (side < 64 || side > 8192) {
        std::fputs("usage: baseline SIDE(64-8192) SEED RUNS\n", stderr);
        return 2;
    }
    for (int runs = std::atoi(argv[3]); runs > 0; --runs) time_once(side, std::uint32_t(std::atoi(argv[2])));
}
