// Lords weigh their grievances, and the least loyal rise.
#include <algorithm>
#include <array>

#include "campaign/people/people.hpp"
#include "campaign/phases/phases.hpp"
#include "campaign/words.hpp"

namespace realmgen::war {
namespace {

constexpr int contented = 72;
constexpr int ready_to_rise = 30;
constexpr int ready_to_follow = 52;
constexpr int fewest_seats_to_rise = 4;

struct Grievance {
    int weight = 0;
    std::string_view reason;
    std::string_view words;  ///< $1 is the ruler, and $2 the capital.
    EventId cause = no_id;
};

/// The weariest of the nation's wars.
Grievance war_grievance(const Sim& sim, NationId nation) {
    Grievance worst{0, "weariness", "sick of the wars of $1"};
    for (const NationId foe : sim.realm(nation).foes) {
        const int weight = std::min(sim.part(nation, foe).weariness / 5, 20);
        if (weight > worst.weight) worst = {weight, worst.reason, worst.words, sim.relation(nation, foe).began};
    }
    return worst;
}

std::array<Grievance, 8> grievances_at(const Sim& sim, SettlementId seat, const Grievance& of_war) {
    const HoldingState& holding = sim.holding(seat);
    const RealmState& realm = sim.realm(holding.nation);
    const auto weight_if = [](bool holds, int weight) { return holds ? weight : 0; };
    const int distance = square_root(distance_squared(sim.place(seat).at, sim.place(realm.capital).at));
    const int remoteness = std::clamp(6 * distance / std::max(sim.state.beginning->spacing.castle, 8) - 8, 0, 18);
    const bool is_ambitious = sim.has_trait(holding.lord, Trait::bold) || sim.has_trait(holding.lord, Trait::cunning);
    const EventId crowning = realm.reign.crowning;
    return {{
        {weight_if(is_ambitious, 14), "ambition", "who would rather wear a crown than serve one"},
        {remoteness + realm.unrest / 6, "distance", "weary of orders from far-off $2"},
        {weight_if(sim.ruler_is(holding.nation, Trait::cruel), 20), "cruelty", "in fear of the dungeons of $1",
         crowning},
        {weight_if(sim.ruler_is(holding.nation, Trait::greedy), 17), "taxes", "bled white by the taxes of $1",
         crowning},
        {weight_if(!is_adult(sim, realm.reign.ruler), 19), "minority", "who will take no orders from the child $1",
         crowning},
        {std::min(3 * holding.hunger, 30), "hunger", "whose people starve while $2 feasts", realm.hardship},
        {weight_if(holding.rightful != holding.nation, 21), "conquest", "whose people never took $1 for their own",
         holding.blow},
        of_war,
    }};
}

bool is_free_to_rise(const Sim& sim, SettlementId seat) {
    const HoldingState& holding = sim.holding(seat);
    return seat != sim.realm(holding.nation).capital && sim.is_alive(holding.lord) && !is_ruler(sim, holding.lord) &&
           sim.person(holding.lord).nation == holding.nation &&
           sim.person(holding.lord).status != CommanderStatus::captive && !sim.leads_a_party(holding.lord);
}

void rebel(Sim& sim, SettlementId seat, int followers_loyalty) {
    const NationId nation = sim.holder(seat);
    const CommanderId leader = sim.holding(seat).lord;
    const CommanderId ruler = sim.realm(nation).reign.ruler;
    const auto all = grievances_at(sim, seat, war_grievance(sim, nation));
    const Grievance worst =
        *std::max_element(all.begin(), all.end(), [](const auto& a, const auto& b) { return a.weight < b.weight; });
    const std::string who =
        concat(full_style(sim, leader), ", ",
               sim.one_of({worst.words}, {styled_name(sim, ruler), sim.place(sim.realm(nation).capital).name}), ",");
    const std::vector<SettlementId> seats = gather_rebels(sim, seat, followers_loyalty);
    const NationId rebels = secede(sim, seats, leader);
    if (rebels == no_id) return;
    std::vector<std::string> followers;
    for (const SettlementId other : std::span(seats).subspan(1)) followers.push_back(sim.place(other).name);
    Telling telling = sim.tell(
        "nation_split",
        sim.one_of(
            {"$1 rises against $2 and proclaims $3", "$1 throws off the rule of $2, and is hailed as ruler of $3",
             "$1 turns the envoys of $2 from the gate, and raises the banner of $3"},
            {who, sim.realm(nation).name, sim.realm(rebels).name}),
        followers.empty() ? ". No other lord dares to follow"
                          : concat(". ", listed(followers), followers.size() == 1 ? " joins" : " join", " the rising"));
    telling.by(rebels).against(nation).naming(leader, ruler).about(seat).because(worst.cause).notable()->reason =
        worst.reason;
    const Aftermath aftermath(sim, telling.as_cause());
    open_civil_war(sim, nation, rebels, "rebellion", concat("Rising of ", sim.person(leader).name));
}

}  // namespace

void weigh_loyalties(Sim& sim) {
    constexpr int monthly_drift = 2;
    constexpr int charm = 15;
    if (sim.rules.dynasties == 0) return;
    fill_vacancies(sim);
    std::vector<Grievance> of_war(sim.realm_count());
    for (NationId nation = 0; nation < sim.realm_count(); ++nation) {
        if (sim.realm(nation).alive) of_war[nation] = war_grievance(sim, nation);
    }
    for (const SettlementId seat : sim.theatre.seats) {
        const NationId nation = sim.holder(seat);
        if (nation >= count_of(of_war) || !is_free_to_rise(sim, seat)) continue;
        int due = contented + (sim.ruler_is(nation, Trait::inspiring) ? charm : 0);
        for (const Grievance& grievance : grievances_at(sim, seat, of_war[nation])) due -= grievance.weight;
        int& loyalty = sim.person(sim.holding(seat).lord).loyalty;
        loyalty += std::clamp(std::max(due, 0) - loyalty, -monthly_drift, monthly_drift);

        const RealmState& realm = sim.realm(nation);
        const bool dares = realm.seats >= fewest_seats_to_rise && sim.day() >= realm.quiet_until && !realm.controlled &&
                           sim.holding(seat).besieger == no_id;
        if (dares && sim.random().below(90'000) < (ready_to_rise - loyalty) * sim.rules.rebellions)
            rebel(sim, seat, ready_to_follow);
    }
}

void force_rebellion(Sim& sim, NationId nation) {
    fill_vacancies(sim);
    if (const SettlementId seat = most_restless_seat(sim, nation); seat != no_id) rebel(sim, seat, contented - 8);
}

SettlementId most_restless_seat(const Sim& sim, NationId nation) {
    SettlementId worst = no_id;
    const auto loyalty_at = [&](SettlementId seat) { return sim.person(sim.holding(seat).lord).loyalty; };
    for (const SettlementId seat : sim.seats_held_by(nation)) {
        if (!is_free_to_rise(sim, seat)) continue;
        if (worst == no_id || loyalty_at(seat) < loyalty_at(worst)) worst = seat;
    }
    return worst;
}

std::vector<SettlementId> gather_rebels(const Sim& sim, SettlementId first, int loyalty) {
    const NationId nation = sim.holder(first);
    std::vector seats{first};
    for (std::size_t next = 0; next < seats.size(); ++next) {
        for (const SettlementId seat : sim.theatre.borders[seats[next]]) {
            const bool is_willing = sim.holder(seat) == nation && is_free_to_rise(sim, seat) &&
                                    sim.person(sim.holding(seat).lord).loyalty < loyalty;
            if (is_willing && count_of(seats) < sim.realm(nation).seats / 2 &&
                std::find(seats.begin(), seats.end(), seat) == seats.end())
                seats.push_back(seat);
        }
    }
    return seats;
}

}  // namespace realmgen::war
