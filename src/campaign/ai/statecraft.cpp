// When nations go to war, ally and make peace. A war's score is gain, less distance, fear and weariness, as in Freeciv.
#include <algorithm>
#include <numeric>

#include "campaign/ai/ai.hpp"
#include "campaign/orders/orders.hpp"
#include "campaign/phases/phases.hpp"

namespace realmgen::war {
namespace {

constexpr int war_weary = 100;
constexpr int open_to_peace = 60;
constexpr int shortest_alliance = 2 * days_per_year;

/// What all the world can tell of a nation's strength: its lands, and how many wars it has on hand.
int renown_of(const Sim& sim, NationId nation, NationId apart_from) {
    const RealmState& realm = sim.realm(nation);
    int wars = 0;
    for (NationId other = 0; other < sim.realm_count(); ++other)
        wars += other != apart_from && sim.at_war(nation, other) ? 1 : 0;
    return (realm.settlements + 5) * (realm.nomadic ? 30 : 20) / (2 + wars);
}

int renown_with_allies(const Sim& sim, NationId nation, NationId foe) {
    int renown = renown_of(sim, nation, foe);
    for (NationId ally = 0; ally < sim.realm_count(); ++ally) {
        if (ally == foe || !sim.stands(nation, ally, Stance::alliance)) continue;
        if (sim.day() >= sim.relation(ally, foe).truce_until) renown += renown_of(sim, ally, foe) * 2 / 3;
    }
    return std::max(renown, 1);
}

/// How many ways lead from the nation's settlements to each other nation's.
std::vector<int> ways_out_of(const Sim& sim, NationId nation) {
    std::vector<int> ways(sim.realm_count());
    for (SettlementId id = 0; id < count_of(sim.state.holdings); ++id) {
        if (sim.holding(id).nation != nation) continue;
        for (const Theatre::Way way : sim.theatre.ways[id]) ++ways[sim.holding(way.to).nation];
    }
    ways[nation] = 0;
    return ways;
}

/// The same, but nations on either side of the nomads' pastures are neighbours too, if barely.
std::vector<int> frontiers_of(const Sim& sim, NationId nation) {
    const std::vector<int> direct = ways_out_of(sim, nation);
    std::vector<int> ways = direct;
    for (NationId nomads = 0; nomads < sim.realm_count(); ++nomads) {
        if (direct[nomads] == 0 || !sim.realm(nomads).nomadic) continue;
        const std::vector<int> beyond = ways_out_of(sim, nomads);
        for (NationId other = 0; other < sim.realm_count(); ++other) {
            if (beyond[other] > 0 && other != nation) ways[other] = std::max(ways[other], 1);
        }
    }
    return ways;
}

std::vector<int> weigh_war(const Sim& sim, NationId nation, NationId target, int frontier) {
    const RealmState& realm = sim.realm(nation);
    const RealmState& other = sim.realm(target);
    const int edge = scale(renown_with_allies(sim, nation, target), 100, renown_with_allies(sim, target, nation));
    int lost_seats = 0;
    for (const Region& region : sim.world.regions)
        lost_seats += sim.holding(region.seat).rightful == nation && sim.holding(region.seat).nation == target ? 1 : 0;
    const int years_at_peace_times_ten = (sim.day() - realm.last_war) * 10 / days_per_year;
    // Each pair of neighbours gets on better or worse for some years at a time.
    const int temper = static_cast<int>(
        hash_point(static_cast<std::uint32_t>(sim.theatre.world_hash) + sim.day() / (4 * days_per_year), nation,
                   target) %
        35);

    std::vector<int> scores(motive_count);
    const auto score = [&](Motive motive) -> int& { return scores[static_cast<std::size_t>(motive)]; };
    score(realm.nomadic ? Motive::plunder : Motive::ambition) =
        std::min(years_at_peace_times_ten, 30) + temper + (realm.nomadic ? 35 : 10);
    score(Motive::claims) = std::min(35 * lost_seats, 60);
    score(Motive::opportunity) = std::clamp((edge - 100) / 2, 0, other.seats <= 2 ? 10 : 50);
    score(Motive::threat) =
        size_of(sim, target) >= sim.rules.overgrown && size_of(sim, nation) < sim.rules.overgrown ? 45 : 0;
    score(Motive::revenge) = std::min(sim.party(nation, target).grudge, 120) / 2;
    score(Motive::fear) = -std::max(100 - edge, 0) / (realm.nomadic ? 3 : 2);
    score(Motive::weariness) = -realm.exhaustion - (sim.at_war(nation) ? 60 : 0);
    // There is little to win from tents.
    score(Motive::distance) =
        -(frontier == 0 ? 200 : std::max(15 - 3 * frontier, 0)) - (other.nomadic && other.seats == 1 ? 30 : 0);
    return scores;
}

bool may_attack(const Sim& sim, NationId nation, NationId target) {
    if (target == nation || !sim.realm(target).alive) return false;
    const Relation& relation = sim.relation(nation, target);
    return relation.stance == Stance::peace && sim.day() >= relation.truce_until;
}

void consider_war(Sim& sim, NationId nation, const std::vector<int>& frontiers) {
    std::optional<WarPlan> best;
    int best_score = sim.rules.war_threshold - 1;
    for (NationId target = 0; target < sim.realm_count(); ++target) {
        if (frontiers[target] == 0 || !may_attack(sim, nation, target)) continue;
        std::vector<int> scores = weigh_war(sim, nation, target, frontiers[target]);
        const int total = std::accumulate(scores.begin(), scores.end(), 0);
        if (total <= best_score) continue;
        best_score = total;
        best = WarPlan{target, sim.day() + sim.rules.muster_days, std::move(scores)};
    }
    if (!best || !sim.chance(35)) return;
    sim.tell("muster", sim.realm(nation).name, " musters its armies against ", sim.realm(best->target).name)
        .by(nation)
        .against(best->target);
    sim.realm(nation).plan = std::move(best);
    plan_forces(sim, nation);
}

void carry_out_plan(Sim& sim, NationId nation) {
    std::optional<WarPlan>& plan = sim.realm(nation).plan;
    // A war that began during the muster is enough.
    if (plan && sim.realm(nation).last_war > plan->day - sim.rules.muster_days) plan.reset();
    // No war is opened in winter.
    if (!plan || sim.day() < plan->day || sim.is_winter()) return;
    const NationId target = plan->target;
    if (may_attack(sim, nation, target))
        static_cast<void>(obey(sim, {.kind = OrderKind::declare_war, .nation = nation, .target_nation = target}));
    sim.realm(nation).plan.reset();
}

/// A side that is losing wants out, and so does one that has what it came for.
int longing_for_peace(const Sim& sim, NationId nation, NationId foe) {
    const Party& party = sim.party(nation, foe);
    return party.weariness + std::abs(party.gains - sim.party(foe, nation).gains) / 2;
}

void consider_peace(Sim& sim, NationId nation) {
    for (NationId foe = 0; foe < sim.realm_count(); ++foe) {
        if (!sim.at_war(nation, foe) || longing_for_peace(sim, nation, foe) < war_weary) continue;
        const bool worth_asking = sim.realm(foe).controlled ? sim.day() >= sim.party(nation, foe).offered_peace_until
                                                            : would_make_peace(sim, foe, nation);
        if (worth_asking)
            static_cast<void>(obey(sim, {.kind = OrderKind::offer_peace, .nation = nation, .target_nation = foe}));
    }
}

/// The neighbour that has grown too large, if there is one.
NationId menace_to(const Sim& sim, NationId nation, const std::vector<int>& frontiers) {
    if (size_of(sim, nation) >= sim.rules.overgrown) return no_id;
    for (NationId other = 0; other < sim.realm_count(); ++other) {
        if (frontiers[other] > 0 && size_of(sim, other) >= sim.rules.overgrown) return other;
    }
    return no_id;
}

/// A chronicle tells when a nation joins a league or leaves it, and not of each pair within it.
bool either_stands_alone(const Sim& sim, NationId one, NationId other) {
    const auto stands_alone = [&](NationId nation) {
        for (NationId ally = 0; ally < sim.realm_count(); ++ally) {
            if (sim.stands(nation, ally, Stance::alliance)) return false;
        }
        return true;
    };
    return stands_alone(one) || stands_alone(other);
}

void make_alliance(Sim& sim, NationId nation, NationId other, NationId menace) {
    sim.tell("alliance_made", sim.realm(nation).name, " and ", sim.realm(other).name, " ally against the might of ",
             sim.realm(menace).name)
        .by(nation)
        .against(other)
        .notable(either_stands_alone(sim, nation, other));
    change_stance(sim, nation, other, Stance::alliance);
}

void end_alliance(Sim& sim, NationId nation, NationId other, bool outgrown) {
    const std::string& name = sim.realm(nation).name;
    const std::string& ally = sim.realm(other).name;
    change_stance(sim, nation, other, Stance::peace);
    sim.tell("alliance_ended", outgrown ? concat(name, " breaks with its ally ", ally, ", which has grown too mighty")
                                        : concat("With the danger past, ", name, " and ", ally, " part ways"))
        .by(nation)
        .against(other)
        .notable(outgrown || either_stands_alone(sim, nation, other));
}

void consider_alliances(Sim& sim, NationId nation, const std::vector<int>& frontiers) {
    const NationId menace = menace_to(sim, nation, frontiers);
    for (NationId other = 0; other < sim.realm_count(); ++other) {
        if (other == nation || !sim.realm(other).alive || sim.realm(other).controlled) continue;
        const Relation& relation = sim.relation(nation, other);
        const bool needless = menace == no_id && sim.day() - relation.since > shortest_alliance;
        // Wounds must heal before foes become friends.
        const bool cordial =
            relation.stance == Stance::peace && sim.day() + sim.rules.truce_days * 2 / 3 >= relation.truce_until;
        if (relation.stance == Stance::alliance && (needless || menace == other) && !sim.at_war(nation)) {
            end_alliance(sim, nation, other, menace == other);
        } else if (cordial && menace != no_id && other != menace && sim.chance(15) &&
                   menace_to(sim, other, frontiers_of(sim, other)) == menace) {
            make_alliance(sim, nation, other, menace);
        }
    }
}

void consider_new_army(Sim& sim, NationId nation) {
    const RealmState& realm = sim.realm(nation);
    const std::vector<ArmyState>& armies = sim.state.armies;
    const auto count = std::count_if(armies.begin(), armies.end(),
                                     [nation](const ArmyState& army) { return army.nation == nation && !army.gone; });
    if (count >= wanted_armies(sim, nation)) return;
    const Troops troops = usual_troops(realm, std::max(realm.army_size / 4, 100));
    static_cast<void>(
        obey(sim, {.kind = OrderKind::raise_army, .nation = nation, .settlement = realm.capital, .troops = troops}));
}

}  // namespace

std::vector<int> weigh_war(const Sim& sim, NationId nation, NationId target) {
    return weigh_war(sim, nation, target, frontiers_of(sim, nation)[target]);
}

bool would_make_peace(const Sim& sim, NationId nation, NationId foe) {
    return longing_for_peace(sim, nation, foe) >= open_to_peace;
}

void govern(Sim& sim) {
    for (NationId nation = 0; nation < sim.realm_count(); ++nation) {
        if (!sim.realm(nation).alive || sim.realm(nation).controlled) continue;
        carry_out_plan(sim, nation);
        // Each nation holds council on its own day of the month, so that none always moves first.
        if (hash_point(static_cast<std::uint32_t>(sim.theatre.world_hash), nation, 0) % days_per_month !=
            static_cast<unsigned>(sim.day() % days_per_month))
            continue;
        const std::vector<int> frontiers = frontiers_of(sim, nation);
        consider_peace(sim, nation);
        consider_alliances(sim, nation, frontiers);
        if (!sim.realm(nation).plan) consider_war(sim, nation, frontiers);
        consider_new_army(sim, nation);
    }
}

}  // namespace realmgen::war
