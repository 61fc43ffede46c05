// Where each name of a map belongs.
#include <algorithm>
#include <utility>

#include "art/label_order.hpp"
#include "base/grid.hpp"
#include "base/integer_math.hpp"
#include "base/lists.hpp"
#include "world/world_data.hpp"

namespace realmgen {
namespace {

int median_along(std::span<const Point> places, int Point::*axis) {
    std::vector<int> values;
    values.reserve(places.size());
    for (const Point place : places) values.push_back(place.*axis);
    const auto middle = values.begin() + count_of(values) / 2;
    std::nth_element(values.begin(), middle, values.end());
    return *middle;
}

/// The name goes among the settlements nearest the median one, so that a far colony cannot pull it out to sea.
MapLabel nation_label(NationId id, const std::string& name, std::vector<Point> places) {
    constexpr int most_core_places = 3;
    constexpr int least_radius = 10;
    const Point middle{median_along(places, &Point::x), median_along(places, &Point::y)};
    const auto remoteness = [middle](Point place) {
        const Point way = place - middle;
        return way.x * way.x + way.y * way.y;
    };
    sort_stably(places, [&](Point a, Point b) { return remoteness(a) < remoteness(b); });
    const int core = std::min(count_of(places), most_core_places);
    Point sum;
    for (int place = 0; place < core; ++place) sum = sum + places[place];
    const int radius = std::max(square_root(remoteness(places[places.size() / 2])), least_radius);
    return {LabelKind::nation, id, name, {(sum.x + core / 2) / core, (sum.y + core / 2) / core}, 2 * radius};
}

/// `settlements` have their present kinds and nations. A nation that has none gets no label.
std::vector<MapLabel> labels_of(const World& world, std::span<const Settlement> settlements,
                                std::span<const std::string> nation_names) {
    std::vector<MapLabel> all;
    std::vector<std::vector<Point>> places(nation_names.size());
    for (int id = 0; const Settlement& settlement : settlements) {
        all.push_back({label_kind_of(settlement.kind), id++, settlement.name, settlement.at});
        if (!is_ruin(settlement)) places[settlement.nation].push_back(settlement.at);
    }
    for (NationId id = 0; id < count_of(places); ++id) {
        if (!places[id].empty()) all.push_back(nation_label(id, nation_names[id], std::move(places[id])));
    }
    for (int id = 0; const Site& site : world.sites()) all.push_back({LabelKind::site, id++, site.name, site.at});
    for (int id = 0; id < count_of(world.features()); ++id) {
        const Feature& feature = world.features()[id];
        if (!is_gone(feature))
            all.push_back({label_kind_of(feature.kind), id, feature.name, feature.at, square_root(feature.area)});
    }
    for (int id = 0; id < count_of(world.rivers()); ++id) {
        const std::vector<Point>& path = world.rivers()[id].path;
        if (!path.empty())
            all.push_back({LabelKind::river, id, world.rivers()[id].name, path[path.size() / 2], count_of(path)});
    }

    std::vector<MapLabel> ranked;
    for (int priority = count_of(label_order); const LabelKind kind : label_order) {
        for (MapLabel& label : all) {
            if (label.kind != kind || label.text.empty()) continue;
            label.priority = priority;
            ranked.push_back(label);
        }
        --priority;
    }
    return ranked;
}

}  // namespace

std::vector<MapLabel> labels(const World& world) {
    std::vector<std::string> names;
    for (const Nation& nation : world.nations()) names.push_back(nation.name);
    return labels_of(world, world.settlements(), names);
}

std::vector<MapLabel> labels(const Campaign& campaign, std::optional<int> day) {
    const Result<World> then = day ? campaign.world_on(*day) : campaign.world();
    const World& world = then ? *then : campaign.world();
    std::vector<Settlement> settlements(world.settlements().begin(), world.settlements().end());
    std::vector<NationId> holders = campaign.owners_on(day.value_or(campaign.day()));
    holders.resize(settlements.size());
    for (SettlementId id = 0; const NationId holder : holders) {
        Settlement& settlement = settlements[id++];
        settlement.nation = holder;
        if (is_seat(settlement)) settlement.kind = SettlementKind::castle;
    }
    std::vector<std::string> names;
    for (const Realm& realm : campaign.realms()) {
        names.push_back(realm.name);
        if (realm.alive && realm.capital < count_of(settlements) && is_seat(settlements[realm.capital]))
            settlements[realm.capital].kind = SettlementKind::capital;
    }
    return labels_of(world, settlements, names);
}

}  // namespace realmgen
