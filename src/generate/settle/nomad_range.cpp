#include "generate/settle/nomad_range.hpp"

#include <algorithm>

#include "base/integer_math.hpp"
#include "base/lists.hpp"

namespace realmgen {
namespace {

/// Of a nation's fair share of the land, how much is in the disc.
constexpr int disc_percent = 60;

}  // namespace

NomadRange::NomadRange(const WorldData& world, const Heartlands& heartlands) {
    const std::span<const Point> samples = heartlands.samples();
    const auto nomads =
        std::find_if(world.nations.rbegin(), world.nations.rend(), [](const Nation& nation) { return nation.nomadic; });
    if (nomads == world.nations.rend() || samples.empty()) return;
    centre_ = world.settlements[nomads->capital].at;

    std::vector<int> distances;
    distances.reserve(samples.size());
    for (const Point at : samples) distances.push_back(distance_squared(at, centre_));
    const auto rim = distances.begin() + count_of(distances) * disc_percent / 100 / count_of(world.nations);
    std::nth_element(distances.begin(), rim, distances.end());
    radius_squared_ = *rim;

    for (const Nation& nation : world.nations) {
        if (nation.nomadic) continue;
        const Point capital = world.settlements[nation.capital].at;
        const int behind = square_root(distance_squared(capital, centre_)) - square_root(radius_squared_) / 4;
        rivals_.push_back({capital, behind * behind});
    }
    const auto inside = std::count_if(samples.begin(), samples.end(), [this](Point at) { return contains(at); });
    per_mille_ = scale(inside, 1000, count_of(samples));
}

bool NomadRange::contains(Point at) const {
    const int distance = distance_squared(at, centre_);
    if (distance < radius_squared_) return true;
    return distance / 3 < radius_squared_ && all_of(rivals_, [&](const Rival& rival) {
               return distance_squared(at, rival.capital) > std::max(rival.behind_squared, distance);
           });
}

int NomadRange::part_of(int amount) const { return scale(amount, per_mille_, 1000); }

}  // namespace realmgen
