#include "campaign/ai/council.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "campaign/ai/ai.hpp"
#include "campaign/outlaws/outlaws.hpp"
#include "campaign/phases/phases.hpp"
#include "campaign/tactics.hpp"

namespace realmgen::war {
namespace {

constexpr int fresh_news = 8 * hours_per_day;
constexpr int horizon = 90;  ///< Settlements that a commander thinks about.
constexpr int near_by = 12;
constexpr int side_by_side = 5;
constexpr int greatest_strength = 100 * max_troops;

int worth_in_a_fight(const Army& army) {
    return scale(army.troops.total() + army.troops.horse / 2, 40 + army.morale * 2 / 3, 100);
}

/// What `army` can bring to a fight elsewhere.
int strength_on_the_march(const Sim& sim, const ArmyState& army) {
    std::int64_t strength = worth_in_a_fight(army);
    for (const ArmyId id : companions_of(sim, army)) strength += worth_in_a_fight(*sim.army(id));
    return static_cast<int>(std::min<std::int64_t>(strength, greatest_strength));
}

class Council {
public:
    Council(Sim& sim, const ArmyState& army)
        : sim_(sim),
          army_(army),
          enemies_(known_enemies(sim, army)),
          strength_(strength_at_hand(sim, army)),
          marching_strength_(strength_on_the_march(sim, army)),
          random_(sim.random()) {}

    void answer_enemies() {
        for (const Sighting& enemy : enemies_) {
            const int days = manhattan_distance(army_.at, enemy.at) * 10 / sim_.rules.foot_pace;
            const SettlementId near = sim_.theatre.nearest(enemy.at);
            const bool invader = sim_.friends(army_.nation, sim_.owner(enemy.at));
            if (near == no_id || (!invader && days > 4) || days > 30) continue;
            if (is_seen_to(enemy)) continue;
            const bool besieging =
                sim_.holding(near).besieger == enemy.army && sim_.friends(army_.nation, sim_.holder(near));
            const bool walled = sim_.theatre.seat_on(enemy.at) != no_id && !invader;
            const bool can_win = beats(marching_strength_, enemies_near(enemy.at, side_by_side));
            if (besieging && can_win && !shuns(sim_, army_, near)) propose(190 - 2 * days, OrderKind::relieve, near);
            if (besieging && !can_win) gather_near(enemy.at, 110 - 2 * days);
            // One that flees cannot be caught, and one that was last seen where the army stands has left.
            const bool has_gone = sim_.is_routed(*sim_.army(enemy.army)) ||
                                  (days == 0 && sim_.state.hour - enemy.last_seen >= hours_per_day);
            if (!besieging && can_win && !walled && !has_gone && days <= 12 && !shuns(sim_, army_, no_id, enemy.army))
                propose(135 - 5 * days, OrderKind::attack, no_id, enemy.army);
            if (invader && !besieging && days <= 14) plan_ambush(enemy.at, enemy.troops, 110 - 2 * days);
        }
    }

    void seek_targets() {
        // A copy, since planning an ambush asks the router again.
        const std::span<const Router::Reach> around = sim_.router.around(army_.at, horizon);
        const std::vector<Router::Reach> near(around.begin(), around.end());
        for (const ArmyState& other : sim_.state.armies) {
            if (!sim_.friends(army_.nation, other.nation) || other.target_settlement == no_id) continue;
            if (manhattan_distance(other.at, army_.at) > support_range) comrades_.push_back(&other);
        }
        bool first_hostile_seat = true;
        for (const auto [id, cost] : near) {
            if (!sim_.hostile(army_, sim_.holder(id)) || shuns(sim_, army_, id)) continue;
            const int days = cost / sim_.rules.foot_pace;
            if (!is_seat(sim_.place(id))) {
                weigh_raid(id, days);
            } else {
                weigh_siege(id, days, first_hostile_seat);
                // The enemy is expected to come from its nearest seat.
                if (std::exchange(first_hostile_seat, false) && !sim_.is_winter())
                    plan_ambush(sim_.place(id).at, 0, 45);
            }
        }
        for (const ArmyState* at_hand : armies_near(sim_, army_.at, near_by)) {
            const ArmyState& other = *at_hand;
            const bool on_its_way = other.mission == Mission::besiege || other.mission == Mission::relieve;
            if (other.nation != army_.nation || other.id == army_.id || !on_its_way || other.path.empty()) continue;
            propose(85, OrderKind::escort, no_id, other.id);
        }
    }

    std::vector<Option> ranked() {
        std::stable_sort(options_.begin(), options_.end(),
                         [](const Option& a, const Option& b) { return a.score > b.score; });
        return std::move(options_);
    }

private:
    bool is_nomad() const { return sim_.realm(army_.nation).nomadic; }
    int bonus(Trait trait, int points) const { return sim_.has_trait(army_, trait) ? points : 0; }

    bool beats(int strength, int men) const {
        return std::int64_t{strength} * 100 >= std::int64_t{men} * odds_wanted(sim_, army_, sim_.rules.attack_odds);
    }

    /// Whether enough of the nation's other armies are after that band already.
    bool is_seen_to(const Sighting& enemy) const {
        const ArmyState& band = *sim_.army(enemy.army);
        if (!is_irregular(band)) return false;
        std::int64_t strength = 0;
        for (const ArmyState& other : sim_.state.armies) {
            const bool relieves =
                other.mission == Mission::relieve && other.target_settlement == band.target_settlement;
            if (other.nation == army_.nation && other.id != army_.id && (relieves || other.target_army == band.id))
                strength += worth_in_a_fight(other);
        }
        return strength > 0 &&
               beats(static_cast<int>(std::min<std::int64_t>(strength, greatest_strength)), enemy.troops);
    }

    /// The men of friendly armies farther off that are already bent on this settlement.
    int comrades_on(SettlementId settlement) const {
        std::int64_t men = 0;
        for (const ArmyState* other : comrades_)
            men += other->target_settlement == settlement ? other->troops.total() : 0;
        return static_cast<int>(std::min<std::int64_t>(men, max_troops));
    }

    int enemies_near(Point at, int range = near_by) const { return weight_near(sim_, enemies_, at, range); }

    /// Armies that are too weak alone meet at the nearest seat, and go on from there together.
    void gather_near(Point at, int score) {
        const SettlementId seat = own_seat_near(at, 3);
        if (seat != no_id && seat != army_.target_settlement && army_.path.empty())
            propose(score, OrderKind::defend, seat);
    }

    SettlementId own_seat_near(Point at, int least_distance) {
        constexpr int searched = 20;
        for (const auto [id, cost] : sim_.router.around(at, searched)) {
            if (!sim_.spot(id).is_seat || sim_.holder(id) != army_.nation || sim_.holding(id).besieger != no_id)
                continue;
            if (manhattan_distance(sim_.place(id).at, at) >= least_distance) return id;
        }
        return no_id;
    }

    void propose(int score, OrderKind kind, SettlementId settlement, ArmyId other = no_id,
                 std::optional<Point> at = {}) {
        constexpr int whim = 25;
        options_.push_back(
            {score + random_.below(whim),
             {.kind = kind, .army = army_.id, .settlement = settlement, .target_army = other, .at = at}});
    }

    void weigh_raid(SettlementId village, int days) {
        const int prosperity = sim_.holding(village).prosperity;
        if (prosperity < 60 || comrades_on(village) > 0 || !beats(strength_, enemies_near(sim_.place(village).at)))
            return;
        const int taste = bonus(Trait::greedy, 35) + bonus(Trait::cruel, 20) + (is_nomad() ? 45 : 0);
        propose(prosperity / 2 + taste - 3 * days, OrderKind::raid, village);
    }

    void weigh_siege(SettlementId seat, int days, bool nearest) {
        const HoldingState& holding = sim_.holding(seat);
        if (!can_see_it_through(seat, days)) return;
        // From afar, a garrison is taken to be at full strength.
        const int inside = full_garrison(sim_, seat).total();
        const int help = holding.besieger != no_id ? comrades_on(seat) : 0;
        if (strength_ + help < 2 * inside || !beats(strength_ + help, enemies_near(sim_.place(seat).at) + inside))
            return;
        // Horses count for nothing against walls.
        if (army_.troops.total() + help < inside + enemies_near(sim_.place(seat).at, 0)) return;
        const RealmState& owner = sim_.realm(holding.nation);
        int score = 100 - 2 * days + bonus(Trait::engineer, 25) + (holding.rightful == army_.nation ? 30 : 0) +
                    (comrades_on(seat) > 0 ? 10 : 0);
        score += 60 * border_share(seat) / 100 - 15;
        if (sim_.relation(army_.nation, holding.nation).prize == seat) score += 35;
        // Tents are struck long before an army comes, so a horde's last camp cannot be taken.
        if (owner.nomadic && owner.seats == 1) return;
        if (owner.capital == seat) score -= owner.nomadic ? 70 : 25;
        // However far off the enemy is, a war is not spent at home.
        if (nearest && !owner.nomadic) score = std::max(score, 45);
        // Horsemen sit down before walls only under a leader with a taste for it.
        if (is_nomad() && !sim_.has_trait(army_, Trait::engineer)) return;
        propose(score, OrderKind::besiege, seat);
    }

    /// The siege must be well under way by winter, there must be food for it, and the seat must be one that can be
    /// held.
    bool can_see_it_through(SettlementId seat, int days_of_march) const {
        constexpr int days_to_dig_in = 30;
        constexpr int usual_length = 90;
        const bool is_under_way = sim_.holding(seat).besieger != no_id;
        if (sim_.days_to_winter() < days_of_march + (is_under_way ? 1 : days_to_dig_in)) return false;
        if (!is_under_way && expects_peace(sim_, army_.nation, sim_.holder(seat))) return false;
        const int food = food_needed(sim_, army_, seat, days_of_march + usual_length);
        if (army_.supplies < std::min(food, sim_.rules.supply_days * 9 / 10)) return false;
        return is_under_way || is_supplied(sim_, army_.nation, seat) || !shares_a_landmass(seat);
    }

    bool shares_a_landmass(SettlementId seat) const {
        const std::vector<SettlementId> seats = sim_.seats_held_by(army_.nation);
        return any_of(seats,
                      [&](SettlementId own) { return sim_.theatre.landmass[own] == sim_.theatre.landmass[seat]; });
    }

    /// The percentage of the seats around it that are ours. Taking the most surrounded keeps realms compact.
    int border_share(SettlementId seat) const {
        const std::span<const SettlementId> around = sim_.theatre.borders[seat];
        const auto ours = std::count_if(around.begin(), around.end(),
                                        [&](SettlementId id) { return sim_.holder(id) == army_.nation; });
        return scale(ours, 100, std::max(count_of(around), 1));
    }

    /// In the best cover along the way from `origin` to the friendly settlement that an enemy there would make for.
    void plan_ambush(Point origin, int enemy_men, int score) {
        if (is_nomad() || !beats(marching_strength_, scale(enemy_men, 100, 100 + sim_.rules.surprise))) return;
        const SettlementId prize = own_seat_near(origin, 7);
        if (prize == no_id) return;
        const std::vector<Point> way = sim_.router.route(origin, sim_.place(prize).at);
        std::optional<Point> best;
        int best_cover = least_ambush_cover;
        for (const Point step : std::span(way).subspan(way.size() / 2)) {
            for_each_within(sim_.world.extent, step, 1, [&](Point at, int /*distance*/) {
                const int cover = cover_of(sim_.world.terrain[at]);
                if (cover < best_cover || sim_.theatre.movement.cost(at) == 0 || at == sim_.place(prize).at) return;
                best = at;
                best_cover = cover;
            });
        }
        // It is no use if the enemy gets there first.
        if (!best || (enemy_men > 0 && manhattan_distance(army_.at, *best) > manhattan_distance(origin, *best) + 10))
            return;
        propose(score + bonus(Trait::cunning, 45), OrderKind::ambush, no_id, no_id, best);
    }

    Sim& sim_;
    const ArmyState& army_;
    std::vector<Sighting> enemies_;
    int strength_;
    int marching_strength_;
    Random random_;
    std::vector<Option> options_;
    std::vector<const ArmyState*> comrades_;  ///< Friends farther off that are bent on some settlement.
};

}  // namespace

std::vector<Sighting> known_enemies(const Sim& sim, const ArmyState& army) {
    std::vector<Sighting> enemies;
    if (army.nation == no_id) return enemies;
    for (const Sighting& seen : sim.realm(army.nation).sightings) {
        if (sim.state.hour - seen.last_seen > fresh_news) continue;
        // Banners can be read, and word of an army's end gets round.
        const ArmyState* other = sim.army(seen.army);
        if (other == nullptr || !sim.hostile(army, *other)) continue;
        // A small band is a matter for a patrol, and a patrol is no matter at all.
        const bool is_slight =
            is_irregular(*other) && seen.troops < a_host_of_bandits && other->mission != Mission::besiege;
        if (other->role != Role::patrol && !is_slight) enemies.push_back(seen);
    }
    return enemies;
}

int weight_near(const Sim& sim, const std::vector<Sighting>& enemies, Point at, int range) {
    std::int64_t weight = 0;
    for (const Sighting& seen : enemies) {
        if (manhattan_distance(seen.at, at) > range) continue;
        // Nomads are known to be all horse.
        const NationId nation = sim.army(seen.army)->nation;
        weight += nation != no_id && sim.realm(nation).nomadic ? seen.troops / 2 * 3 : seen.troops;
    }
    return static_cast<int>(std::min<std::int64_t>(weight, greatest_strength));
}

std::vector<ArmyId> companions_of(const Sim& sim, const ArmyState& army) {
    std::vector<ArmyId> companions;
    for (const ArmyState* near : armies_near(sim, army.at, support_range)) {
        const ArmyState& other = *near;
        if (other.nation != army.nation || !is_field_army(other) || other.id == army.id) continue;
        const bool busy = other.mission == Mission::besiege || other.mission == Mission::relieve ||
                          other.mission == Mission::regroup || other.controlled;
        if (!busy && !sim.is_routed(other) && !sim.is_shut_in(other)) companions.push_back(other.id);
    }
    return companions;
}

int strength_at_hand(const Sim& sim, const ArmyState& army) {
    std::int64_t strength = 0;
    sim.for_each_army_near(army.at, support_range, [&](const ArmyState& other) {
        if (other.id == army.id || sim.friends(other.nation, army.nation)) strength += worth_in_a_fight(other);
    });
    return static_cast<int>(std::min<std::int64_t>(strength, greatest_strength));
}

int odds_wanted(const Sim& sim, const Army& army, int usual) {
    if (sim.has_trait(army, Trait::bold)) return usual * 3 / 4;
    return sim.has_trait(army, Trait::cautious) ? usual * 5 / 4 : usual;
}

std::vector<Option> war_options(Sim& sim, const ArmyState& army, bool urgent_only) {
    Council council(sim, army);
    council.answer_enemies();
    if (!urgent_only) council.seek_targets();
    return council.ranked();
}

}  // namespace realmgen::war
