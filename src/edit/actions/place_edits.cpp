// Moving, founding and razing settlements and sites.
#include "algo/nearest_tile.hpp"
#include "edit/actions/actions.hpp"
#include "edit/tools/naming.hpp"
#include "edit/tools/roadworks.hpp"
#include "edit/tools/territory.hpp"
#include "world/fields.hpp"
#include "world/limits.hpp"
#include "world/movement.hpp"

namespace realmgen::editing {
namespace {

Status check_ground(const WorldData& world, Point at) {
    if (world.type_at(at).passable && !is_water(world.terrain[at])) return {};
    return impossible("nothing can stand on the ", world.type_at(at).name, " at ", at,
                      "; choose another tile, or paint land there first");
}

Landmark landmark_near(const WorldData& world, Point at) {
    bool sea = false;
    bool lake = false;
    for_each_within(world.extent, at, 2, [&](Point near, int /*distance*/) {
        sea = sea || world.terrain[near] == Terrain::sea;
        lake = lake || world.terrain[near] == Terrain::lake;
    });
    if (sea || lake) return sea ? Landmark::harbour : Landmark::lake;
    if (world.river[at] != 0) return Landmark::ford;
    switch (world.terrain[at]) {
        case Terrain::forest: return Landmark::wood;
        case Terrain::hills: return Landmark::hill;
        case Terrain::swamp: return Landmark::marsh;
        default: return Landmark::none;
    }
}

void lay_promised_road(Job& job, const Settlement& settlement, Point hub) {
    const WorldData& world = job.world;
    if (!is_promised_a_road(job.settings, settlement.kind)) return;
    // Once a road has been cut, any road will do. One to the hub's might go round the cut, and so undo it.
    if (world.gave_way(cut_road_concession)) {
        if (world.road[settlement.at] != 0) return;
        const auto has_road = [&](Point at) { return world.road[at] != 0; };
        hub =
            nearest_tile(world.extent, settlement.at, world.extent.width + world.extent.height, has_road).value_or(hub);
    }
    const RoadKind kind = settlement.kind == SettlementKind::capital ? RoadKind::highway : RoadKind::trail;
    if (join_network(job, settlement.at, hub, kind)) job.tell_repair("A new road leads to ", settlement.name);
}

Point hub_of(const WorldData& world) { return world.settlements[world.nations.front().capital].at; }

/// After a short move, every road that led to the place bends to it. After a long one, it gets a road of its own.
void bring_roads_along(Job& job, std::string_view name, Point from, Point to) {
    constexpr int longest_short_move = 12;
    WorldData& world = job.world;
    if (world.road[from] == 0) return;

    const Point next = world.extent.clamp(from + side_steps[std::countr_zero(world.road[from])]);
    const RoadKind kind = world.road_kind[next] == RoadKind::highway ? RoadKind::highway : RoadKind::trail;
    job.touch(from);
    // The straight roads of the classic rules give a settlement's tile no kind.
    if (world.road_kind[from] == RoadKind::none) world.road_kind[from] = kind;

    if (chessboard_distance(from, to) <= longest_short_move && !job.is_occupied(from)) {
        relay_roads(job, {from}, to);
    } else {
        join_network(job, to, from, kind);
        prune_stub(job, from);
    }
    job.tell_repair("The roads follow ", name);
}

void bring_region_along(Job& job, SettlementId seat) {
    const std::optional<RegionId> region = region_of(job.world, seat);
    const Point at = job.world.settlements[seat].at;
    if (!region || reach_out(job, at, [&](Point tile) { return job.world.region[tile] == *region; })) return;
    release_region(job, *region);
    grow_region(job, *region);
    job.tell_repair(job.world.regions[*region].name,
                    " is drawn anew around its seat, and its old land goes to the neighbours");
}

Status found_site(Job& job, const Edit& edit) {
    if (edit.nation || edit.settlement)
        return bad_input("a site needs at, and has no nation; for a settlement, make the kind village or castle");
    if (count_of(job.world.sites) >= max_sites) return impossible("a world can have at most ", max_sites, " sites");
    const Result<std::string> kind = tidy_name(edit.kind, "kind");
    if (!kind) return kind.error();
    const Result<std::string> name = given_or_new_name(
        job, edit.name, *edit.at,
        [&](Namer& namer, Random& random, int culture) { return namer.site(random, culture, *kind); });
    if (!name) return name.error();

    job.append(&WorldData::sites, Site{*kind, *name, *edit.at});
    job.mark_place(*edit.at);
    job.tell("The ", *kind, " ", *name, " is added at ", *edit.at);
    return {};
}

/// Makes a village of a ruin, or leaves a village as it is.
Result<SettlementId> rebuild(Job& job, const Edit& edit, SettlementKind kind) {
    const Settlement& old = job.world.settlements[*edit.settlement];
    if (old.kind <= kind) return impossible(old.name, " is a ", name_of(old.kind), " already");
    if (const Status firm = check_ground(job.world, old.at); !firm) return firm.error();
    const Result<std::string> name =
        edit.name.empty() ? old.name : free_name(job.world, job.realm_names, edit.name, old.name);
    if (!name) return name.error();

    Settlement& rebuilt = job.row(&WorldData::settlements, *edit.settlement);
    rebuilt.name = *name;
    if (std::exchange(rebuilt.kind, SettlementKind::village) == SettlementKind::ruin)
        swear_to_region(job, *edit.settlement);
    job.mark_place(old.at);
    return *edit.settlement;
}

}  // namespace

Status check_building_ground(const WorldData& world, Point at) {
    for (const Settlement& other : world.settlements) {
        if (other.at == at)
            return impossible("the ", name_of(other.kind), " ", other.name, " stands at ", at, " already");
    }
    for (const Site& other : world.sites) {
        if (other.at == at) return impossible(other.name, " stands at ", at, " already");
    }
    return check_ground(world, at);
}

Result<SettlementId> add_settlement(Job& job, SettlementKind kind, Point at, std::string_view name) {
    const WorldData& world = job.world;
    if (count_of(world.settlements) >= max_settlements)
        return impossible("a world can have at most ", max_settlements, " settlements");
    const Result<std::string> own = given_or_new_name(job, name, at, [&](Namer& namer, Random& random, int culture) {
        constexpr std::array name_as{&Namer::capital, &Namer::castle, &Namer::village};
        if (kind == SettlementKind::village && culture == nomad_culture) return namer.camp(random, culture);
        return (namer.*name_as[static_cast<std::size_t>(kind)])(random, culture, landmark_near(world, at));
    });
    if (!own) return own.error();

    const SettlementId id = job.append(&WorldData::settlements, Settlement{SettlementKind::village, *own, at, 0, {}});
    swear_to_region(job, id);
    job.mark_place(at);
    return id;
}

Status make_seat(Job& job, SettlementId id, SettlementKind kind, NationId nation, std::optional<RegionId> only_from) {
    const WorldData& world = job.world;
    const bool had_land = is_seat(world.settlements[id]);
    std::optional<RegionId> region = region_of(world, id);
    if (!region && count_of(world.regions) >= no_region)
        return impossible("a world can have at most ", no_region, " regions");

    const Point hub = hub_of(world);
    Settlement& seat = job.row(&WorldData::settlements, id);
    seat.kind = kind;
    seat.nation = nation;
    seat.liege = world.nations[nation].capital;
    if (kind == SettlementKind::capital) {
        seat.liege.reset();
        job.row(&WorldData::nations, nation).capital = id;
    }
    job.mark_place(seat.at);

    if (!region) {
        const std::string name = new_name(job, seat.at, [&](Namer& namer, Random& random, int culture) {
            return namer.region(random, culture, seat.name);
        });
        region = job.append(&WorldData::regions, Region{id, name});
    }
    if (!had_land) {
        grow_region(job, *region, only_from);
        job.tell_repair("The land around ", seat.name, " becomes the region ", world.regions[*region].name);
    }
    lay_promised_road(job, seat, hub);
    return {};
}

Status move_place(Job& job, const Edit& edit) {
    const WorldData& world = job.world;
    const Point to = *edit.at;
    if (Status free = check_building_ground(world, to); !free) return free;

    const auto put_down = [&](auto& place) { return std::pair(place.name, std::exchange(place.at, to)); };
    const auto [name, from] = edit.site ? put_down(job.row(&WorldData::sites, *edit.site))
                                        : put_down(job.row(&WorldData::settlements, *edit.settlement));
    job.mark_place(from);
    job.mark_place(to);
    job.tell(name, " moves from ", from, " to ", to);

    // A road that only passes a site or a ruin was never its own.
    const bool is_lived_in = edit.settlement && !is_ruin(world.settlements[*edit.settlement]);
    if (is_lived_in || link_count(world, from) == 1 || world.road_kind[from] == RoadKind::none)
        bring_roads_along(job, name, from, to);
    if (!is_lived_in) return {};

    const Settlement& moved = world.settlements[*edit.settlement];
    if (is_seat(moved)) {
        bring_region_along(job, *edit.settlement);
    } else if (world.region[to] != world.region[from] && seat_for(world, to) != moved.liege) {
        swear_to_region(job, *edit.settlement);
        job.tell_repair(name, " now belongs to ", world.settlements[*moved.liege].name);
    }
    return {};
}

Status found_place(Job& job, const Edit& edit) {
    const WorldData& world = job.world;
    const std::string word = lower_case(trim(edit.kind));
    if (word == name_of(SettlementKind::capital))
        return bad_input("a capital comes with its nation; use found_nation or move_capital");
    if (Status free = edit.at ? check_building_ground(world, *edit.at) : Status{}; !free) return free;
    const SettlementKind kind =
        word == name_of(SettlementKind::castle) ? SettlementKind::castle : SettlementKind::village;
    if (edit.region && kind != SettlementKind::castle)
        return bad_input("only a castle takes land from a region; leave region out");
    if (word != name_of(kind)) return found_site(job, edit);

    const Result<SettlementId> id = edit.at ? add_settlement(job, kind, *edit.at, edit.name) : rebuild(job, edit, kind);
    if (!id) return id.error();
    const Settlement& founded = world.settlements[*id];
    const NationId nation = edit.nation.value_or(founded.nation);
    job.tell("The ", word, " ", founded.name, " is built at ", founded.at);
    if (kind == SettlementKind::castle) return make_seat(job, *id, kind, nation, edit.region);

    if (nation != founded.nation) give_village(job, *id, nation);
    lay_promised_road(job, founded, hub_of(world));
    return {};
}

Status raze_settlement(Job& job, const Edit& edit) {
    const Settlement& doomed = job.world.settlements[*edit.settlement];
    if (is_ruin(doomed)) return impossible(doomed.name, " is a ruin already");
    if (doomed.kind == SettlementKind::capital)
        return impossible(doomed.name, " is the capital of ", job.world.nations[doomed.nation].name,
                          "; move the capital first");

    if (const std::optional<RegionId> region = region_of(job.world, *edit.settlement); region && is_seat(doomed)) {
        release_region(job, *region);
        job.tell_repair("The land of ", job.world.regions[*region].name, " goes to the neighbouring regions");
    }
    Settlement& ruin = job.row(&WorldData::settlements, *edit.settlement);
    ruin.kind = SettlementKind::ruin;
    ruin.liege.reset();
    job.mark_place(ruin.at);
    job.tell(ruin.name, " is razed");
    return {};
}

}  // namespace realmgen::editing
