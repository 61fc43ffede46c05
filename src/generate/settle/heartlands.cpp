// The clusters are those of k-means (Lloyd, "Least squares quantization in PCM", 1982).
#include "generate/settle/heartlands.hpp"

#include <algorithm>

#include "algo/nearest_index.hpp"
#include "base/integer_math.hpp"
#include "generate/settle/surroundings.hpp"
#include "world/movement.hpp"

namespace realmgen {
namespace {

constexpr int wanted_samples = 1500;
constexpr int most_lattice_points = 100'000;

/// How well herds would do: 100 at best.
int openness_of(Terrain terrain) {
    if (terrain == Terrain::steppe) return 100;
    if (terrain == Terrain::desert) return 70;
    if (terrain == Terrain::grassland) return 55;
    return terrain == Terrain::snow || terrain == Terrain::swamp ? -30 : 0;
}

}  // namespace

Heartlands::Heartlands(const WorldDraft& draft, const Country& country)
    : world_(draft.world),
      step_(std::max({square_root(country.passable_area() / wanted_samples),
                      square_root(world_.extent.area() / most_lattice_points), 1})) {
    for (int y = step_ / 2; y < world_.extent.height; y += step_) {
        for (int x = step_ / 2; x < world_.extent.width; x += step_) {
            if (is_passable(world_.terrain[Point{x, y}]) && !is_ice_sheet(draft, {x, y})) samples_.push_back({x, y});
        }
    }
}

std::vector<int> Heartlands::relax(std::vector<Point>& centres) const {
    std::vector<Point> sums(centres.size());
    std::vector<int> sizes(centres.size());
    for (const Point at : samples_) {
        const int cluster = nearest_of(centres, at);
        sums[cluster] = sums[cluster] + at;
        ++sizes[cluster];
    }
    for (int cluster = 0; cluster < count_of(centres); ++cluster) {
        const int size = sizes[cluster];
        if (size > 0) centres[cluster] = {sums[cluster].x / size, sums[cluster].y / size};
    }
    return sizes;
}

std::vector<Point> Heartlands::centres(int count, Random& random) const {
    constexpr int starts = 5;
    constexpr int rounds = 10;
    std::vector<Point> best;
    int best_evenness = -1;
    // The clusters depend on where they start, so the most even of several outcomes is kept.
    for (int start = 0; start < starts && !samples_.empty(); ++start) {
        std::vector<Point> centres(count);
        for (Point& centre : centres) centre = random.pick(samples_);
        for (int round = 1; round < rounds; ++round) relax(centres);
        const std::vector<int> sizes = relax(centres);
        const auto [smallest, largest] = std::minmax_element(sizes.begin(), sizes.end());
        if (const int evenness = scale(*smallest, 1000, *largest); evenness > best_evenness) {
            best_evenness = evenness;
            best = centres;
        }
    }
    return best;
}

std::vector<std::vector<Point>> Heartlands::farms_around(std::span<const Point> centres) const {
    constexpr int least_fertility = 30;
    std::vector<std::vector<Point>> farms(centres.size());
    for (const Point at : samples_) {
        if (fertility_at(world_, at) >= least_fertility) farms[nearest_of(centres, at)].push_back(at);
    }
    for (std::vector<Point>& cluster : farms) {
        const int count = count_of(cluster);
        if (count <= farms_per_cluster) continue;
        for (int kept = 0; kept < farms_per_cluster; ++kept)
            cluster[kept] = cluster[(2 * kept + 1) * count / (2 * farms_per_cluster)];
        cluster.resize(farms_per_cluster);
    }
    return farms;
}

int Heartlands::count_overseas(Point at, std::span<const Point> places) const {
    constexpr int parts = 8;
    return static_cast<int>(std::count_if(places.begin(), places.end(), [&](Point place) {
        const Point way = place - at;
        for (int part = 1; part < parts; ++part) {
            if (world_.terrain[at + Point{way.x * part / parts, way.y * part / parts}] == Terrain::sea) return true;
        }
        return false;
    }));
}

int Heartlands::largest_without(std::span<const int> owners, int left_out) const {
    const Extent lattice{divide_up(world_.extent.width, step_), divide_up(world_.extent.height, step_)};
    int next = 0;
    const Components pieces(lattice, [&](int y, std::span<std::uint8_t> classes) {
        std::fill(classes.begin(), classes.end(), std::uint8_t{0});
        for (; next < count_of(samples_) && samples_[next].y / step_ == y; ++next) {
            classes[samples_[next].x / step_] = owners[next] == left_out ? 0 : 1;
        }
    });
    int largest = 0;
    for (int piece = 0; piece < pieces.count(); ++piece) largest = std::max(largest, pieces.area(piece));
    return largest;
}

int Heartlands::best_for_nomads(std::span<const Point> capitals) const {
    std::vector<int> owners;
    std::vector<int> sizes(capitals.size());
    std::vector<int> openness(capitals.size());
    for (const Point at : samples_) {
        const int owner = owners.emplace_back(nearest_of(capitals, at));
        ++sizes[owner];
        openness[owner] += openness_of(world_.terrain[at]);
    }
    const int whole = largest_without(owners, -1);
    std::vector<int> merits;
    for (int capital = 0; capital < count_of(capitals); ++capital) {
        const int cut_off = std::max(whole - sizes[capital] - largest_without(owners, capital), 0);
        merits.push_back(openness[capital] / std::max(sizes[capital], 1) - scale(cut_off, 80, std::max(whole, 1)));
    }
    return static_cast<int>(std::max_element(merits.begin(), merits.end()) - merits.begin());
}

}  // namespace realmgen
