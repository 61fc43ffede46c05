#include "generate/roads/road_plan.hpp"

#include <tuple>

#include "algo/nearest_index.hpp"
#include "base/lists.hpp"

namespace realmgen {
namespace {

void sort_shortest_first(const WorldData& world, std::vector<Link>& links) {
    const auto rank = [&](Link link) {
        const int length = distance_squared(world.settlements[link.from].at, world.settlements[link.to].at);
        return std::tuple(length, link.from, link.to);
    };
    sort_stably(links, [&](Link a, Link b) { return rank(a) < rank(b); });
}

/// Links settlements `first` to `end` - 1, working outward from the ones before them.
void link_outward(const WorldData& world, int first, int end, std::vector<Link>& links) {
    NearestIndex earlier(world.extent, first);
    NearestIndex linked(world.extent, end);
    for (int id = 0; id < first; ++id) {
        earlier.insert(world.settlements[id].at, id);
        linked.insert(world.settlements[id].at, id);
    }
    std::vector<Link> order;
    for (int id = first; id < end; ++id) order.push_back({id, earlier.nearest(world.settlements[id].at)});
    sort_shortest_first(world, order);
    for (const Link link : order) {
        const Point at = world.settlements[link.from].at;
        links.push_back({link.from, linked.nearest(at)});
        linked.insert(at, link.from);
    }
}

}  // namespace

std::vector<Link> capital_pairs(const WorldDraft& draft) {
    std::vector<Link> links;
    for (int from = 0; from < draft.capital_count(); ++from) {
        for (int to = from + 1; to < draft.capital_count(); ++to) links.push_back({from, to});
    }
    sort_shortest_first(draft.world, links);
    return links;
}

std::vector<Link> trail_links(const WorldDraft& draft) {
    std::vector<Link> links;
    const Connect connect = draft.settings.connect;
    if (connect != Connect::capitals) link_outward(draft.world, draft.capital_count(), draft.seat_count(), links);
    if (connect == Connect::all)
        link_outward(draft.world, draft.seat_count(), count_of(draft.world.settlements), links);
    return links;
}

}  // namespace realmgen
