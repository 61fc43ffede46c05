// Ferries to the settled landmasses that no road has reached, working outward from those that one has.
#include <algorithm>
#include <utility>

#include "algo/components.hpp"
#include "algo/nearest_index.hpp"
#include "generate/landmasses.hpp"
#include "generate/roads/road_builder.hpp"

namespace realmgen {
namespace {

/// With cheaper water a ferry sails from near one settlement to near the other, and needs little trail.
constexpr RoadStyle ferry_style{.water_cost = 36};
/// What the highways leave of this is shared among the ferries' trails.
constexpr int ferry_budget_per_thousand = 28;

class Ferries {
public:
    Ferries(const WorldData& world, RoadBuilder& builder, const Workers& workers)
        : world_(world),
          builder_(builder),
          landmasses_(find_landmasses(world, workers)),
          waiting_(landmasses_.count()),
          joined_(world.extent, count_of(world.settlements)) {
        for (int id = 0; id < count_of(world.settlements); ++id) waiting_[landmasses_.at(place_of(id))].push_back(id);
        islands_left_ = static_cast<int>(
            std::count_if(waiting_.begin(), waiting_.end(), [](const auto& islanders) { return !islanders.empty(); }));
        join(place_of(0));
        for (const Route& route : world.routes) join_along(route.path);
    }

    void run() {
        for (const auto& [distance, id] : nearest_first()) {
            const std::vector<SettlementId>& islanders = waiting_[landmasses_.at(place_of(id))];
            if (islanders.empty()) continue;
            const Link link = close_pair(id, islanders);
            const TilePath path = builder_.find_within(
                link, ferry_style, 2 * builder_.room_below(ferry_budget_per_thousand) / (islands_left_ + 1));
            join_along(builder_.lay(link, path, RoadKind::trail));
        }
    }

private:
    Point place_of(SettlementId id) const { return world_.settlements[id].at; }

    void join(Point at) {
        const std::vector<SettlementId> islanders = std::exchange(waiting_[landmasses_.at(at)], {});
        islands_left_ -= islanders.empty() ? 0 : 1;
        for (const SettlementId id : islanders) {
            joined_.insert(place_of(id), id);
            joined_ids_.push_back(id);
        }
    }

    /// A path that has set foot on a landmass has joined it.
    void join_along(const TilePath& path) {
        bool ashore = false;
        for (const Point at : path) {
            const bool was_ashore = std::exchange(ashore, !is_water(world_.terrain[at]));
            if (ashore && !was_ashore) join(at);
        }
    }

    /// The waiting settlements, by distance from the joined ones. A sample of those keeps far queries quick.
    std::vector<std::pair<int, SettlementId>> nearest_first() const {
        constexpr int most_samples = 1024;
        const int stride = 1 + count_of(joined_ids_) / most_samples;
        NearestIndex sample(world_.extent, count_of(joined_ids_) / stride);
        for (int index = 0; index < count_of(joined_ids_); index += stride)
            sample.insert(place_of(joined_ids_[index]), joined_ids_[index]);
        std::vector<std::pair<int, SettlementId>> order;
        for (const std::vector<SettlementId>& islanders : waiting_) {
            for (const SettlementId id : islanders)
                order.emplace_back(distance_squared(place_of(id), place_of(sample.nearest(place_of(id)))), id);
        }
        std::sort(order.begin(), order.end());
        return order;
    }

    /// An islander and a joined settlement, each nearest to the other.
    Link close_pair(SettlementId first_guess, const std::vector<SettlementId>& islanders) const {
        Link link{-1, -1};
        for (SettlementId best = first_guess; best != link.from;) {
            link = {best, joined_.nearest(place_of(best))};
            const Point goal = place_of(link.to);
            for (const SettlementId id : islanders) {
                if (distance_squared(place_of(id), goal) < distance_squared(place_of(best), goal)) best = id;
            }
        }
        return link;
    }

    const WorldData& world_;
    RoadBuilder& builder_;
    Components landmasses_;
    std::vector<std::vector<SettlementId>> waiting_;  ///< For each landmass; empty once it is joined.
    int islands_left_ = 0;
    NearestIndex joined_;
    std::vector<SettlementId> joined_ids_;
};

}  // namespace

void lay_ferries(const WorldDraft& draft, RoadBuilder& builder) { Ferries(draft.world, builder, draft.workers).run(); }

}  // namespace realmgen
