// Where a planet's land will be: continents of falling sizes that grow lobe by lobe, and chains of islands in the
// oceans between them.
#include <algorithm>
#include <array>
#include <climits>
#include <vector>

#include "base/angle.hpp"
#include "generate/land/plan.hpp"
#include "generate/land/seam.hpp"
#include "generate/landmasses.hpp"

namespace realmgen {
namespace {

/// Of the land. The islands have the rest.
constexpr int mainland_percent = 93;

struct Disc {
    Point centre;
    int radius = 0;
};

struct Continent {
    int area = 0;    ///< That it is to have.
    int radius = 0;  ///< Were it round.
    int grain = 0;   ///< The direction in which it is longest.
    int covered = 0;
    std::vector<Disc> lobes{};
};

std::vector<Continent> share_out_land(const Plan& plan, Random& random) {
    std::vector<Continent> continents(random.pick(std::array{2, 3, 3, 3, 4, 4, 4, 4, 5, 5}));
    std::vector<int> weights{1000};
    while (weights.size() < continents.size()) {
        // The more there are, the closer their sizes must be for the last to be more than an island.
        const int most = 58 + 4 * count_of(continents);
        weights.push_back(weights.back() * random.between(most - 16, most) / 100);
    }
    int whole = 0;
    for (const int weight : weights) whole += weight;
    const int land = scale(plan.extent.area(), plan.land_percent * mainland_percent, 100 * 100);
    for (int index = 0; index < count_of(continents); ++index) {
        Continent& continent = continents[index];
        continent.area = std::max(scale(land, weights[index], whole), 1);
        continent.radius = std::max(square_root(continent.area / 3), 2);
        continent.grain = random.below(full_turn);
    }
    return continents;
}

class PlanetLayout {
public:
    PlanetLayout(const Plan& plan, Random& random)
        : plan_(plan), random_(random), strait_(plan.span / 7), continents_(share_out_land(plan, random)) {
        for (int& phase : phases_) phase = random.below(full_turn);
        place_cores();
        // In turns, so that none is boxed in before it has grown.
        while (true) {
            const auto behind = std::min_element(continents_.begin(), continents_.end(), [](auto& a, auto& b) {
                return std::int64_t{a.covered} * b.area < std::int64_t{b.covered} * a.area;
            });
            if (behind->covered >= behind->area) break;
            grow(*behind);
        }
        for (int chains = random.between(5, 8); chains > 0; --chains) add_chain();
    }

    const std::vector<Continent>& continents() const { return continents_; }
    const std::vector<Disc>& islands() const { return islands_; }

private:
    static int gap_between(Disc a, Disc b) {
        return square_root(distance_squared(a.centre, b.centre)) - a.radius - b.radius;
    }

    static int gap_to(std::span<const Disc> others, Disc disc) {
        int gap = max_map_side;
        for (const Disc other : others) gap = std::min(gap, gap_between(disc, other));
        return gap;
    }

    /// To the seam's ocean, and to the poles'. Their shores swing to and fro, or a continent that grew up against one
    /// would have a straight side.
    int gap_to_margins(Disc disc) const {
        const auto [width, height] = plan_.extent;
        const auto [x, y] = disc.centre;
        const auto swing = [&](int along, int phase) {
            return plan_.span * (sine(scale(along, full_turn * 7 / 4, plan_.span) + phase) + 512) / 16'000;
        };
        const int across = seam_margin(plan_.extent) * 2 / 3;
        const int down = height / 14;
        return std::min({x - across - swing(y, phases_[0]), width - 1 - x - across - swing(y, phases_[1]),
                         y - down - swing(x, phases_[2]), height - 1 - y - down - swing(x, phases_[3])}) -
               disc.radius;
    }

    int gap_to_continents(Disc disc, const Continent* except = nullptr) const {
        int gap = max_map_side;
        for (const Continent& other : continents_)
            gap = &other == except ? gap : std::min(gap, gap_to(other.lobes, disc));
        return gap;
    }

    /// The best of several layouts of the continents as discs: the one whose tightest gap is widest.
    void place_cores() {
        std::vector<Disc> best;
        for (int layout = 0, most_room = INT_MIN; layout < 8; ++layout) {
            std::vector<Disc> discs;
            int room = INT_MAX;
            for (const Continent& continent : continents_) {
                Disc chosen;
                int its_room = INT_MIN;
                for (int attempt = 0; attempt < 24; ++attempt) {
                    const Disc disc{random_.point_in(plan_.extent), continent.radius};
                    const int gap =
                        std::min({gap_to(discs, disc) - strait_, gap_to_margins(disc) + disc.radius / 4, 0});
                    if (gap > its_room) chosen = disc, its_room = gap;
                }
                discs.push_back(chosen);
                room = std::min(room, its_room);
            }
            if (room > most_room) best = discs, most_room = room;
        }
        for (int index = 0; index < count_of(best); ++index) {
            const Disc core{best[index].centre, std::max(best[index].radius * 45 / 100, 2)};
            continents_[index].lobes.push_back(core);
            continents_[index].covered = 3 * core.radius * core.radius;
        }
    }

    /// A lobe buds toward open water and along the grain, which gives arms with gulfs between them. Later lobes are
    /// smaller, so that the arms taper.
    void grow(Continent& continent) {
        const int largest = 48 - scale(24, continent.covered, continent.area);
        const int radius = std::max(continent.radius * random_.between(largest / 2, largest) / 100, 2);
        Disc best;
        for (int attempt = 0, best_merit = INT_MIN; attempt < 14; ++attempt) {
            const Disc parent = random_.pick(continent.lobes);
            const int angle = random_.below(full_turn);
            const Disc lobe{parent.centre + polar(angle, parent.radius + radius / 3), radius};
            const int crowding = std::min({gap_to_continents(lobe, &continent) - strait_, gap_to_margins(lobe), 0});
            const int along_grain = radius * std::abs(sine(angle - continent.grain)) / 2048;
            const int merit = 3 * crowding + gap_to(continent.lobes, lobe) + along_grain;
            if (merit > best_merit) best = lobe, best_merit = merit;
        }
        // About the part of it that is new land. Even a buried lobe counts a little, so that growing must end.
        const int showing = std::clamp(gap_to(continent.lobes, best) + 2 * radius, radius / 4 + 1, 2 * radius);
        continent.covered += radius * showing * 7 / 4;
        continent.lobes.push_back(best);
    }

    /// An arc of islands that dwindle toward its end, like those over a trench or a hot spot.
    void add_chain() {
        const int largest = std::max(plan_.span * random_.between(19, 34) / 1000, 2);
        std::vector<Disc> best;
        for (int attempt = 0; attempt < 16; ++attempt) {
            std::vector<Disc> chain = trace_chain(largest);
            if (chain.size() > best.size()) best = std::move(chain);
        }
        islands_.insert(islands_.end(), best.begin(), best.end());
    }

    std::vector<Disc> trace_chain(int largest) {
        const int count = random_.between(6, 12);
        const int bend = random_.between(-55, 55);
        int heading = random_.below(full_turn);
        std::vector<Disc> chain;
        for (Point at = random_.point_in(plan_.extent); count_of(chain) < count; heading += bend) {
            const int size = random_.between(60, 110) * (2 * count - count_of(chain)) / (2 * count);
            const Disc island{at, std::max(largest * size / 100, 2)};
            if (std::min(gap_to_continents(island), gap_to(islands_, island)) < strait_ / 2) break;
            if (gap_to_margins(island) < 0) break;
            chain.push_back(island);
            at = at + polar(heading, island.radius * random_.between(22, 28) / 10 + 2);
        }
        return chain;
    }

    const Plan& plan_;
    Random& random_;
    int strait_;  ///< The sea that is kept between continents.
    std::vector<Continent> continents_;
    std::vector<Disc> islands_;
    std::array<int, 4> phases_{};  ///< Of the swing of each margin.
};

void raise_discs(Field& land, std::span<const Disc> discs, int reach_percent, int height, Workers::Band band) {
    for (const Disc disc : discs) {
        for_each_in_bump(
            land, disc.centre, disc.radius * reach_percent / 100, band.top, band.bottom,
            [height](int& value, std::int16_t weight) { value += std::max(height - value, 0) * weight >> 10; });
    }
}

}  // namespace

Field draw_continents(const Plan& plan, Random& random, const Workers& workers) {
    constexpr int continent_height = lobe_height + 2000;
    constexpr int island_height = 30000;
    constexpr int ridge_height = 4000;
    const PlanetLayout layout(plan, random);
    Field land(plan.extent);
    Field rival(plan.extent);  // The second highest continent.
    Field own(plan.extent);
    workers.for_each_band(plan.extent, [&](Workers::Band band) {
        const int first = band.top * plan.extent.width;
        const int end = band.bottom * plan.extent.width;
        for (const Continent& continent : layout.continents()) {
            raise_discs(own, continent.lobes, 185, continent_height, band);
            for (int cell = first; cell < end; ++cell) {
                rival[cell] = std::max(rival[cell], std::min(land[cell], own[cell]));
                land[cell] = std::max(land[cell], own[cell]);
                own[cell] = 0;
            }
        }
        // Where two continents meet, each sinks the other, which leaves a strait.
        for (int cell = first; cell < end; ++cell) land[cell] -= 2 * rival[cell];
        raise_discs(land, layout.islands(), 450, ridge_height, band);
        raise_discs(land, layout.islands(), 150, island_height, band);
    });
    return land;
}

bool has_distinct_continents(const Field& land, const Workers& workers) {
    const auto classify = [&land](int y, std::span<std::uint8_t> row) {
        std::transform(land.row(y).begin(), land.row(y).end(), row.begin(), [](int value) { return value > 0; });
    };
    const Components landmasses(land.extent(), classify, workers);
    const int least = least_continent_area(landmasses);
    std::vector<int> areas;
    for (int mass = 0; mass < landmasses.count(); ++mass) {
        if (landmasses.area(mass) >= least) areas.push_back(landmasses.area(mass));
    }
    const auto [smallest, largest] = std::minmax_element(areas.begin(), areas.end());
    return areas.size() >= 2 && areas.size() <= 5 && 10 * *largest >= 14 * *smallest;
}

}  // namespace realmgen
