// Realms gain and lose seats, fall, and are founded.
#include <algorithm>
#include <tuple>
#include <utility>

#include "base/lists.hpp"
#include "campaign/generated/fields.hpp"
#include "campaign/phases/phases.hpp"
#include "edit/tools/territory.hpp"
#include "names/namer.hpp"
#include "world/nation_colors.hpp"

namespace realmgen::war {
namespace {

void fall(Sim& sim, NationId nation, NationId victor, std::string_view how) {
    RealmState& realm = sim.realm(nation);
    const std::string war = sim.at_war(nation, victor) ? concat(". ", sum_up_war(sim, nation, victor)) : "";
    const Aftermath aftermath(sim, sim.tell("nation_fell", realm.name, " ", how, war)
                                       .by(nation)
                                       .against(victor)
                                       .naming(realm.reign.ruler)
                                       .notable()
                                       .as_cause());
    if (sim.at_war(nation, victor)) ++sim.realm(victor).reign.victories;
    realm.alive = realm.vassal = false;
    realm.reign = {};
    realm.kin.clear();
    realm.outlaws = realm.toll_box = 0;
    realm.capital = realm.overlord = no_id;
    realm.plan.reset();
    realm.sightings.clear();
    realm.levy = realm.unrest = realm.exhaustion = 0;
    pay(realm.treasury, sim.realm(victor).treasury, realm.treasury);
    for (ArmyState& army : sim.state.armies) {
        if (army.nation != nation || army.gone) continue;
        fail_mission(sim, army, "fallen", "its nation has fallen");
        // A player's army lives on as a free warband.
        army.controlled = army.controlled || realm.controlled;
        if (!army.controlled || army.role == Role::patrol) remove_army(sim, army);
        if (!army.gone) army.nation = sim.leader(army).nation = no_id;
    }
    realm.controlled = false;
    for (NationId other = 0; other < sim.realm_count(); ++other) {
        if (other == nation) continue;
        change_stance(sim, nation, other, Stance::peace);
        sim.relation(nation, other) = {};
        RealmState& tributary = sim.realm(other);
        if (tributary.overlord == nation) tributary.overlord = no_id, tributary.vassal = false;
    }
}

void move_capital(Sim& sim, NationId nation, NationId victor) {
    const std::vector<SettlementId> seats = seats_of(sim, nation, sim.place(sim.realm(nation).capital).at);
    if (seats.empty())
        return fall(sim, nation, victor, concat("falls, its last seat lost to ", sim.realm(victor).name));
    // Away from the front, but not to the far end.
    seat_the_court(sim, nation, seats[seats.size() / 2]);
}

void settle_nomads(Sim& sim, NationId nation) {
    RealmState& realm = sim.realm(nation);
    if (!realm.nomadic || realm.seats < sim.rules.nomad_realm) return;
    realm.nomadic = false;
    sim.tell("nomads_settled", realm.name, " has won a realm, and settles down to rule it").by(nation).notable();
}

/// Unlike any that flies now, or has lately flown.
Color unflown_color(const Sim& sim, Point capital, Random random) {
    constexpr int years_remembered = 20;
    std::vector<FlownColor> flown;
    for (const RealmState& realm : sim.state.realms) {
        if (realm.alive && realm.capital != no_id) {
            flown.push_back({realm.color, sim.place(realm.capital).at});
        } else if (sim.day() - realm.last_war < years_remembered * days_per_year) {
            // From farther off than any that lives.
            flown.push_back({realm.color, {-sim.world.extent.width, -sim.world.extent.height}});
        }
    }
    return distinct_color(std::move(flown), capital, random);
}

}  // namespace

void seat_the_court(Sim& sim, NationId nation, SettlementId capital) {
    sim.realm(nation).capital = capital;
    sim.tell("capital_moved", sim.realm(nation).name, " moves its capital to ", sim.place(capital).name)
        .by(nation)
        .about(capital, sim.place(capital).at)
        .notable();
}

void transfer_seat(Sim& sim, SettlementId seat, NationId to) {
    const NationId former = sim.holder(seat);
    change_owner(sim, seat, to);
    if (sim.realm(former).capital == seat) move_capital(sim, former, to);
    recount_holdings(sim);
    settle_nomads(sim, to);
}

void recount_holdings(Sim& sim) {
    sim.has_vacancies = true;
    for (RealmState& realm : sim.state.realms) realm.settlements = realm.seats = 0;
    for (SettlementId id = 0; id < count_of(sim.state.holdings); ++id) {
        HoldingState& holding = sim.holding(id);
        if (is_ruin(sim.place(id))) {
            holding.taken = 0;  // No war counts it as won.
            holding.liege = no_id;
            set_owner(sim, id, sim.holding(editing::seat_for(sim.world, sim.place(id).at)).nation);
            continue;
        }
        const bool seat = is_seat(sim.place(id));
        if (!seat) set_owner(sim, id, sim.holder(holding.liege));
        RealmState& realm = sim.realm(holding.nation);
        if (seat) holding.liege = realm.capital == id ? no_id : realm.capital;
        ++realm.settlements;
        realm.seats += seat ? 1 : 0;
    }
}

NationId found_nation(Sim& sim, SettlementId capital, bool nomadic) {
    const NationId id = sim.realm_count();
    if (id >= max_realms) return no_id;
    Namer namer(1);
    for (const Realm& other : sim.state.realms) namer.reserve(other.name);
    Random random = sim.random();
    RealmState realm;
    realm.nomadic = nomadic;
    realm.culture = nomadic ? nomad_culture : sim.realm(sim.place(capital).nation).culture;
    realm.name = namer.nation(random, realm.culture);
    realm.color = unflown_color(sim, sim.place(capital).at, random);
    realm.capital = capital;
    realm.last_war = sim.day();
    sim.state.realms.push_back(std::move(realm));
    sim.state.relations.resize(relation_index(0, id + 1));
    return id;
}

int size_of(const Sim& sim, NationId nation) {
    // Even where one nation began with everything, it can be too large.
    return scale(sim.realm(nation).seats, 100 * std::max(sim.theatre.settled_nations, 2),
                 std::max(count_of(sim.theatre.seats), 1));
}

std::vector<NationId> neighbours_of(const Sim& sim, NationId nation) {
    std::vector<NationId> others;
    for (const SettlementId seat : sim.seats_held_by(nation)) {
        for (const SettlementId other : sim.theatre.borders[seat]) others.push_back(sim.holder(other));
    }
    std::erase(others, nation);
    std::sort(others.begin(), others.end());
    others.erase(std::unique(others.begin(), others.end()), others.end());
    return others;
}

std::vector<SettlementId> seats_of(const Sim& sim, NationId nation, Point from) {
    std::vector<SettlementId> seats = sim.seats_held_by(nation);
    const auto rank = [&](SettlementId id) { return std::pair(distance_squared(sim.place(id).at, from), id); };
    sort_stably(seats, [&](SettlementId a, SettlementId b) { return rank(a) < rank(b); });
    return seats;
}

void add_holdings(Sim& sim) {
    sim.state.holdings.resize(sim.world.settlements.size());
    sim.state.holders.resize(sim.world.settlements.size(), no_id);
}

void set_owner(Sim& sim, SettlementId id, NationId to) {
    const NationId from = std::exchange(sim.holding(id).nation, to);
    if (from == to) return;
    sim.state.holders[id] = static_cast<std::int16_t>(to);
    insert_in_order(sim.realm(to).held, id);
    if (from == no_id) return;
    std::erase(sim.realm(from).held, id);
    sim.transfers.push_back({sim.day(), id, from, to});
}

void change_owner(Sim& sim, SettlementId seat, NationId to) {
    end_siege(sim, seat, "lifted", "ends, for it has a new master");
    sim.holding(seat).former = sim.holder(seat);
    sim.holding(seat).former_since = sim.holding(seat).taken;
    set_owner(sim, seat, to);
    sim.holding(seat).granted = false;
    sim.holding(seat).taken = sim.day();
}

void annex(Sim& sim, NationId nation, NationId heir, std::string_view how) {
    for (const SettlementId seat : seats_of(sim, nation, {})) {
        change_owner(sim, seat, heir);
        sim.holding(seat).rightful = heir;
    }
    fall(sim, nation, heir, how);
    recount_holdings(sim);
}

}  // namespace realmgen::war
