// Drawing and cutting roads.
#include "base/lists.hpp"
#include "edit/actions/actions.hpp"
#include "edit/tools/roadworks.hpp"
#include "world/fields.hpp"

namespace realmgen::editing {
namespace {

std::optional<SettlementId> settlement_at(const WorldData& world, Point at) {
    for (SettlementId id = 0; id < count_of(world.settlements); ++id) {
        if (world.settlements[id].at == at) return id;
    }
    return std::nullopt;
}

bool keeps_promised_roads(const Job& job) {
    const WorldData& world = job.world;
    const RoadNetwork network(world, world.settlements[world.nations.front().capital].at);
    return all_of(world.settlements, [&](const Settlement& settlement) {
        return !is_promised_a_road(job.settings, settlement.kind) || network.contains(settlement.at);
    });
}

/// A cut that has been paved over is forgotten, unless it is still the reason why a promised road is missing.
void forget_mended_cuts(Job& job) {
    const auto is_mended = [&](const Concession& cut) {
        return cut.rule == cut_road_concession && cut.at && job.world.road[*cut.at] != 0;
    };
    const std::vector<Concession>& all = job.world.concessions;
    if (any_of(all, is_mended) && keeps_promised_roads(job)) job.erase_where(&WorldData::concessions, is_mended);
}

}  // namespace

Status draw_road(Job& job, const Edit& edit) {
    const WorldData& world = job.world;
    const std::string word = edit.kind.empty() ? "highway" : lower_case(trim(edit.kind));
    const RoadKind kind = word == name_of(RoadKind::trail) ? RoadKind::trail : RoadKind::highway;
    if (word != name_of(kind))
        return bad_input("a road's kind is highway or trail, and not '", edit.kind, "'. Over water it is a ferry");
    for (const Point end : {*edit.from, *edit.to}) {
        if (is_water(world.terrain[end]) && world.road[end] == 0)
            return impossible("a road cannot end on the ", world.type_at(end).name, " at ", end);
    }

    std::vector<Point> stops = edit.via;
    stops.push_back(*edit.to);
    TilePath path{*edit.from};
    for (const Point stop : stops) {
        const TilePath leg = lay_road(job, find_road(job, {path.back(), stop, {}, true}), kind);
        path.insert(path.end(), leg.begin() + 1, leg.end());
    }
    if (path.size() < 2) return impossible("a road must lead somewhere, but it begins and ends at ", *edit.from);

    const std::optional<SettlementId> first = settlement_at(world, *edit.from);
    const std::optional<SettlementId> last = settlement_at(world, *edit.to);
    if (first && last && first != last)
        job.append(&WorldData::routes, Route{*first, *last, without_loops(world.extent, path)});
    const auto name_of_end = [&](std::optional<SettlementId> id, Point at) {
        return id ? world.settlements[*id].name : concat(at);
    };
    job.tell("A ", word, " of ", tiles_in_words(count_of(path)), " runs from ", name_of_end(first, *edit.from), " to ",
             name_of_end(last, *edit.to));
    forget_mended_cuts(job);
    return {};
}

Status cut_road(Job& job, const Edit& edit) {
    const WorldData& world = job.world;
    const Point at = *edit.at;
    if (world.road[at] == 0) return impossible("there is no road at ", at);
    if (job.is_occupied(at)) return impossible("a place stands at ", at, "; cut the road beside it");

    // A ferry cannot stop in open water, so the whole crossing goes, as far as any fork.
    const bool is_ferry = is_water(world.terrain[at]);
    const std::vector<Point> tiles = spread_over(world.extent, {at}, [&](Point from, Point to, int side) {
        return is_ferry && has_link(world.road, from, side) && is_water(world.terrain[to]) &&
               link_count(world, to) <= 2 && !job.is_occupied(to);
    });
    const std::string what = concat("The ", is_ferry ? "ferry" : world.river[at] != 0 ? "bridge" : "road", " at ", at);
    for (const Point tile : tiles) lift_road(job, tile);

    job.erase_where(&WorldData::concessions,
                    [&](const Concession& cut) { return cut.rule == cut_road_concession && cut.at == at; });
    job.concede(cut_road_concession,
                concat(what, " was cut on purpose, so some settlements may have no road between them."), at);
    job.tell(what, ", ", whereabouts(world, at), ", is cut");
    return {};
}

}  // namespace realmgen::editing
