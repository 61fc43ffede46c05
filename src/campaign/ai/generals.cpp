// A commander's day: press on, give up, or choose a mission.
#include <algorithm>

#include "base/lists.hpp"
#include "campaign/ai/ai.hpp"
#include "campaign/ai/council.hpp"
#include "campaign/orders/orders.hpp"
#include "campaign/outlaws/outlaws.hpp"
#include "campaign/phases/phases.hpp"
#include "campaign/trade/trade.hpp"

namespace realmgen::war {
namespace {

constexpr int days_between_councils = 3;
constexpr int shaken_morale = 35;
constexpr int danger_range = 10;
constexpr int days_on_guard = 20;

bool try_order(Sim& sim, const ArmyState& army, OrderKind kind, SettlementId settlement = no_id) {
    return static_cast<bool>(obey(sim, {.kind = kind, .army = army.id, .settlement = settlement}));
}

bool try_options(Sim& sim, ArmyState& army, bool urgent_only, int least_score) {
    const std::vector<Option> options = war_options(sim, army, urgent_only);
    const auto chosen =
        find_if(options, [&](const Option& option) { return option.score >= least_score && obey(sim, option.order); });
    if (chosen == options.end()) return false;
    Order order = chosen->order;
    if (order.kind == OrderKind::defend) army.rest_days = days_on_guard;
    if (order.kind != OrderKind::attack && order.kind != OrderKind::relieve && order.kind != OrderKind::ambush)
        return true;
    const ArmyState* prey =
        sim.army(order.kind == OrderKind::relieve ? sim.holding(order.settlement).besieger : order.target_army);
    if (prey != nullptr && is_irregular(*prey) && army.troops.total() >= 2 * prey->troops.total()) return true;
    // The council counted on them.
    for (const ArmyId companion : companions_of(sim, army)) {
        order.army = companion;
        const ArmyState& other = *sim.army(companion);
        if (other.mission != Mission::attack && !shuns(sim, other, order.settlement, order.target_army))
            static_cast<void>(obey(sim, order));
    }
    return true;
}

void withdraw(Sim& sim, ArmyState& army, std::string_view reason, std::string_view why) {
    fail_mission(sim, army, reason, why);
    try_order(sim, army, OrderKind::regroup);
}

/// A commander who is within sight of the walls can count the men on them.
bool is_too_well_held(const Sim& sim, const ArmyState& army, const std::vector<Sighting>& enemies) {
    const Point walls = sim.place(army.target_settlement).at;
    if (manhattan_distance(army.at, walls) > danger_range) return false;
    std::int64_t inside = sim.holding(army.target_settlement).garrison.total();
    for (const Sighting& enemy : enemies) inside += enemy.at == walls ? enemy.troops : 0;
    std::int64_t outside = 0;
    sim.for_each_army_near(walls, danger_range, [&](const ArmyState& other) {
        if (other.id == army.id || sim.friends(other.nation, army.nation)) outside += other.troops.total();
    });
    // One who has dug in already stays for worse odds than one who is still free to turn back.
    if (sim.holding(army.target_settlement).besieger == army.id) outside = outside * 3 / 2;
    return outside < inside;
}

/// Gives up a mission in the field that has become hopeless. Returns true if it did.
bool give_up_if_hopeless(Sim& sim, ArmyState& army) {
    const int strength = strength_at_hand(sim, army);
    const bool seeks_battle = army.mission == Mission::attack || army.mission == Mission::relieve;
    const bool is_dug_in = army.mission == Mission::besiege && sim.holding(army.target_settlement).besieger == army.id;
    const int margin = army.hidden || is_dug_in ? 220 : seeks_battle ? 95 : 130;
    const int bearable = scale(strength, margin, odds_wanted(sim, army, 100));
    const std::vector<Sighting> enemies = known_enemies(sim, army);
    const auto danger = find_if(enemies, [&](const Sighting& enemy) {
        return manhattan_distance(enemy.at, army.at) <= danger_range &&
               weight_near(sim, enemies, enemy.at, seeks_battle ? support_range : 0) > bearable;
    });
    if (danger != enemies.end()) {
        withdraw(sim, army, "outnumbered", concat(sim.title_of(*sim.army(danger->army)), " is near in strength"));
    } else if (army.mission == Mission::besiege && is_too_well_held(sim, army, enemies)) {
        withdraw(sim, army, "outnumbered", "there are too many men inside");
    } else if (army.supplies == 0) {
        withdraw(sim, army, "starving", "the food has run out");
    } else if (army.morale < shaken_morale) {
        withdraw(sim, army, "shaken", "the men have lost heart");
    } else {
        return false;
    }
    return true;
}

void direct_siege(Sim& sim, ArmyState& army) {
    const HoldingState& seat = sim.holding(army.target_settlement);
    // About a month, but no two sieges are alike.
    const int days_to_dig_in = odds_wanted(sim, army, 22 + seat.siege_began % 17);
    const std::optional<Battle> assault = draw_up(sim, {BattleKind::assault, army.id, no_id, army.target_settlement});
    if (!assault) return;
    // Hunger will do the work if it is near, unless the besiegers' own food runs out first.
    const bool can_wait = sim.day() - seat.siege_began < days_to_dig_in || (seat.stores < 25 && army.supplies > 15);
    const int usual = army.supplies < 10 ? sim.rules.assault_odds * 2 / 3 : sim.rules.assault_odds;
    if (!can_wait && odds_of(sim, *assault) >= odds_wanted(sim, army, usual)) try_order(sim, army, OrderKind::assault);
}

/// Of the `count` nearest settlements, the nation's seats that are not under siege.
std::vector<SettlementId> free_seats_around(Sim& sim, NationId nation, Point at, int count) {
    std::vector<SettlementId> seats;
    for (const auto [id, cost] : sim.router.around(at, count)) {
        if (sim.holder(id) == nation && sim.spot(id).is_seat && sim.holding(id).besieger == no_id) seats.push_back(id);
    }
    return seats;
}

/// The nation's own seat that is nearest to the enemy's capital, or else any of those near the army.
SettlementId choose_post(Sim& sim, const ArmyState& army) {
    constexpr int searched = 30;
    const RealmState& realm = sim.realm(army.nation);
    const NationId planned = realm.plan && sim.realm(realm.plan->target).alive ? realm.plan->target : no_id;
    const NationId foe = realm.foes.empty() ? planned : realm.foes.back();
    std::vector<SettlementId> seats;
    if (foe == no_id) {
        seats = free_seats_around(sim, army.nation, army.at, searched);
    } else {
        constexpr std::size_t enough = 2;
        for (const int widening : {1, 3, 10}) {
            seats = free_seats_around(sim, army.nation, sim.place(sim.realm(foe).capital).at, widening * searched);
            if (seats.size() >= enough) break;
        }
        seats.resize(std::min(seats.size(), enough));
    }
    return seats.empty() ? refuge_for(sim, army) : sim.random().pick(seats);
}

void stand_guard(Sim& sim, ArmyState& army, bool at_war) {
    const bool armed = at_war || sim.realm(army.nation).plan.has_value();
    if (!armed && sim.realm(army.nation).nomadic && migrate(sim, army)) return;
    const OrderKind kind = !armed && !sim.is_winter() && sim.chance(30) ? OrderKind::patrol : OrderKind::defend;
    if (try_order(sim, army, kind, choose_post(sim, army)))
        army.rest_days = armed ? days_on_guard : sim.random().between(120, 300);
}

bool needs_rest(const Sim& sim, const ArmyState& army) {
    const bool thin = army.nation != no_id && army.troops.total() < sim.realm(army.nation).army_size / 2 &&
                      sim.realm(army.nation).levy > 100;
    return sim.shelter_of(army) == no_id &&
           (thin || army.morale < shaken_morale + 10 || army.supplies < sim.rules.supply_days / 4);
}

void choose_mission(Sim& sim, ArmyState& army, bool at_war) {
    if (army.nation == no_id) {
        army.bandits ? lead_band(sim, army) : static_cast<void>(try_order(sim, army, OrderKind::regroup));
        return;
    }
    if (needs_rest(sim, army) && try_order(sim, army, OrderKind::regroup)) return;
    if (sim.is_shut_in(army)) {
        if (try_order(sim, army, OrderKind::defend, sim.shelter_of(army))) army.rest_days = 1;
    } else if (!try_options(sim, army, !at_war, 20)) {
        stand_guard(sim, army, at_war);
    }
}

void stay_alert(Sim& sim, ArmyState& army, bool at_war) {
    // A long rest is for peacetime.
    const bool armed = at_war || (army.nation != no_id && sim.realm(army.nation).plan);
    if (armed && (army.rest_days > days_on_guard || army.mission != Mission::defend))
        return choose_mission(sim, army, at_war);
    if (!sim.is_shut_in(army) && !known_enemies(sim, army).empty()) try_options(sim, army, true, 60);
}

bool is_at_ease(const ArmyState& army) {
    return army.mission == Mission::defend || army.mission == Mission::patrol || army.mission == Mission::camp;
}

}  // namespace

void command(Sim& sim, ArmyState& army) {
    if (is_caravan(army) && army.mission == Mission::none) return lead_caravan(sim, army);
    if (is_caravan(army) || sim.is_routed(army)) return;
    if (army.role == Role::patrol) return lead_patrol(sim, army);
    if (army.bandits && !army.controlled && !sim.state.parties.empty()) stalk_parties(sim, army);
    if (sim.is_controlled(army) || (army.nation == no_id && army.mission != Mission::none)) return;
    const bool council_day = (sim.day() + army.id) % days_between_councils == 0;
    const bool at_ease = is_at_ease(army);
    if ((at_ease && !council_day) || army.mission == Mission::regroup) return;
    if (army.mission == Mission::none || at_ease) {
        const bool at_war = army.nation != no_id && sim.at_war(army.nation);
        return at_ease ? stay_alert(sim, army, at_war) : choose_mission(sim, army, at_war);
    }
    if (give_up_if_hopeless(sim, army)) return;
    if (army.mission == Mission::besiege && sim.holding(army.target_settlement).besieger == army.id)
        return direct_siege(sim, army);
    // One's own castles come before another's.
    const bool on_the_way = !army.path.empty() && (army.mission == Mission::raid || army.mission == Mission::besiege);
    if (on_the_way && council_day && !known_enemies(sim, army).empty()) try_options(sim, army, true, 135);
}

}  // namespace realmgen::war
