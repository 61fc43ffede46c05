// Who holds what: handing over, new nations, capitals and borders.
#include <functional>

#include "edit/actions/actions.hpp"
#include "edit/tools/naming.hpp"
#include "edit/tools/stroke.hpp"
#include "edit/tools/territory.hpp"
#include "world/fields.hpp"
#include "world/limits.hpp"
#include "world/nation_colors.hpp"

namespace realmgen::editing {
namespace {

/// A nation cannot be left without a capital, and a ruin has no master.
Status check_can_change_hands(const WorldData& world, SettlementId id) {
    const Settlement& settlement = world.settlements[id];
    if (is_ruin(settlement)) return impossible(settlement.name, " is a ruin; found it again first");
    if (settlement.kind != SettlementKind::capital) return {};
    return impossible(settlement.name, " is the capital of ", world.nations[settlement.nation].name,
                      "; move the capital first");
}

Color unused_color(const WorldData& world, Point capital, Random random) {
    std::vector<FlownColor> flown;
    for (const Nation& nation : world.nations) flown.push_back({nation.color, world.settlements[nation.capital].at});
    return distinct_color(std::move(flown), capital, random);
}

}  // namespace

void give_village(Job& job, SettlementId village, NationId nation) {
    const WorldData& world = job.world;
    const Point at = world.settlements[village].at;
    if (reach_out(job, at,
                  [&](Point tile) { return !is_water(world.terrain[tile]) && owner_at(world, tile) == nation; })) {
        swear_to_region(job, village);
        if (job.before(at).region != world.region[at])
            job.tell_repair("The border moves to take in ", world.settlements[village].name);
        return;
    }

    SettlementId liege = world.nations[nation].capital;
    for (const Region& region : world.regions) {
        const Settlement& seat = world.settlements[region.seat];
        if (is_seat(seat) && seat.nation == nation &&
            distance_squared(seat.at, at) < distance_squared(world.settlements[liege].at, at))
            liege = region.seat;
    }
    Settlement& given = job.row(&WorldData::settlements, village);
    given.nation = nation;
    given.liege = liege;
    given.pinned = true;
    job.tell_repair(given.name, " belongs to ", world.settlements[liege].name, ", though the land around it does not");
}

Status hand_over_settlement(Job& job, const Edit& edit) {
    const WorldData& world = job.world;
    const Settlement& settlement = world.settlements[*edit.settlement];
    const std::string& master = world.nations[*edit.nation].name;
    if (Status free = check_can_change_hands(world, *edit.settlement); !free) return free;
    if (settlement.nation == edit.nation) return impossible(settlement.name, " belongs to ", master, " already");

    job.tell(settlement.name, " passes from ", world.nations[settlement.nation].name, " to ", master);
    if (is_seat(settlement)) return make_seat(job, *edit.settlement, SettlementKind::castle, *edit.nation);
    give_village(job, *edit.settlement, *edit.nation);
    return {};
}

Status found_nation(Job& job, const Edit& edit) {
    const WorldData& world = job.world;
    if (constexpr int most = most_items(ListOf<Nation>{}); count_of(world.nations) >= most)
        return impossible("a world can have at most ", most, " nations");
    if (Status free =
            edit.at ? check_building_ground(world, *edit.at) : check_can_change_hands(world, *edit.settlement);
        !free)
        return free;

    // The nation is named first, so that its capital cannot take the name that was given for it.
    const Point at = edit.at ? *edit.at : world.settlements[*edit.settlement].at;
    const Result<std::string> name = given_or_new_name(job, edit.name, at, std::mem_fn(&Namer::nation));
    if (!name) return name.error();
    const std::string culture = world.nations[world.settlements[seat_for(world, at)].nation].culture;
    const NationId nation =
        job.append(&WorldData::nations,
                   Nation{*name, 0, false, edit.color.value_or(unused_color(world, at, job.random("color"))), culture});

    const Result<SettlementId> capital =
        edit.at ? add_settlement(job, SettlementKind::capital, at, {}) : *edit.settlement;
    if (!capital) return capital.error();
    job.tell(*name, " is founded, and ruled from ", world.settlements[*capital].name);
    return make_seat(job, *capital, SettlementKind::capital, nation);
}

Status move_capital(Job& job, const Edit& edit) {
    const WorldData& world = job.world;
    const Settlement& castle = world.settlements[*edit.settlement];
    const Nation& nation = world.nations[castle.nation];
    if (castle.kind != SettlementKind::castle)
        return impossible(castle.name, " is a ", name_of(castle.kind), ", and only a castle can become a capital");
    if (edit.nation && edit.nation != castle.nation)
        return impossible(castle.name, " belongs to ", nation.name, "; hand it over first");

    job.tell(nation.name, " moves its capital from ", world.settlements[nation.capital].name, " to ", castle.name);
    job.row(&WorldData::settlements, nation.capital).kind = SettlementKind::castle;
    job.row(&WorldData::settlements, nation.capital).liege = edit.settlement;
    job.mark_place(world.settlements[nation.capital].at);
    return make_seat(job, *edit.settlement, SettlementKind::capital, castle.nation);
}

Status claim_land(Job& job, const Edit& edit) {
    const WorldData& world = job.world;
    const Region& region = world.regions[*edit.region];
    if (!is_seat(world.settlements[region.seat]))
        return impossible(region.name, " has no seat, as ", world.settlements[region.seat].name, " was razed");

    int gained = 0;
    for (const Dab& dab : stroke_of(job, edit)) {
        if (dab.depth > 0 && world.region[dab.at] != *edit.region && take_tile(job, *edit.region, dab.at)) ++gained;
    }
    job.tell(region.name, " gains ", tiles_in_words(gained));
    return {};
}

}  // namespace realmgen::editing
