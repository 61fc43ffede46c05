// When nations go to war, ally and make peace. A war's score is gain, less distance, fear and weariness, as in Freeciv.
#include <algorithm>
#include <numeric>

#include "base/lists.hpp"
#include "base/prefetch.hpp"
#include "campaign/ai/ai.hpp"
#include "campaign/orders/orders.hpp"
#include "campaign/people/people.hpp"
#include "campaign/phases/phases.hpp"

namespace realmgen::war {
namespace {

constexpr int war_weary = 100;
constexpr int open_to_peace = 60;
/// On a crowded map, every quarrel would otherwise draw in a dozen nations.
constexpr std::size_t most_allies = 2;
constexpr int shortest_alliance = 8 * days_per_year;

/// A save of 1.0 has none until its clock runs, and may be given an order before that.
std::uint32_t seed_of(const Sim& sim) {
    return sim.state.beginning ? static_cast<std::uint32_t>(sim.state.beginning->seed) : 0;
}

/// What the ruler's temper adds to the case for a war, or takes from it.
void weigh_temper(const Sim& sim, NationId nation, std::vector<int>& scores) {
    const auto score = [&](Motive motive) -> int& { return scores[static_cast<std::size_t>(motive)]; };
    const CommanderId ruler = sim.realm(nation).reign.ruler;
    if (ruler == no_id) return;
    int& ambition = score(sim.realm(nation).nomadic ? Motive::plunder : Motive::ambition);
    // Only some rulers go to war for its own sake, and no regent does.
    if (!sim.has_trait(ruler, Trait::bold)) ambition = ambition * (is_adult(sim, ruler) ? 2 : 1) / 4;
    if (sim.has_trait(ruler, Trait::cautious)) score(Motive::fear) -= 20;
    if (sim.has_trait(ruler, Trait::cunning)) score(Motive::opportunity) += score(Motive::opportunity) / 2;
    if (sim.has_trait(ruler, Trait::cruel)) score(Motive::revenge) += score(Motive::revenge) / 2;
}

/// Years of peace make a court want a war, and it takes the best pretext that it has.
void add_restlessness(const Sim& sim, NationId nation, std::vector<int>& scores) {
    constexpr int most = 80;
    const int yearly = sim.ruler_is(nation, Trait::bold) ? 14 : sim.ruler_is(nation, Trait::cautious) ? 6 : 9;
    // The peace did not begin with the campaign.
    const int last_war = sim.realm(nation).last_war == 0 ? -4 * days_per_year : sim.realm(nation).last_war;
    *std::max_element(scores.begin(), scores.end()) += std::min((sim.day() - last_war) * yearly / days_per_year, most);
}

/// What all the world can tell of a nation's strength: its lands, and how many wars it has on hand.
int renown_of(const Sim& sim, NationId nation, NationId apart_from) {
    const RealmState& realm = sim.realm(nation);
    const int wars = count_of(realm.foes) - (sim.at_war(nation, apart_from) ? 1 : 0);
    return (realm.settlements + 5) * (realm.nomadic ? 60 : 40) / (4 + wars);
}

int renown_with_allies(const Sim& sim, NationId nation, NationId foe) {
    int renown = renown_of(sim, nation, foe);
    for (const NationId ally : sim.realm(nation).allies) {
        if (ally != foe && sim.day() >= sim.relation(ally, foe).truce_until)
            renown += renown_of(sim, ally, foe) * 2 / 3;
    }
    return std::max(renown, 1);
}

/// How many ways lead from the nation's settlements to each other nation's.
std::vector<int> ways_out_of(const Sim& sim, NationId nation) {
    std::vector<int> ways(sim.realm_count());
    for (const SettlementId id : sim.realm(nation).held) {
        for (const Theatre::Way way : sim.theatre.ways[id]) ++ways[sim.holder(way.to)];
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
    for (const SettlementId seat : sim.seats_held_by(target))
        lost_seats += sim.holding(seat).rightful == nation ? 1 : 0;

    // Each pair of neighbours gets on better or worse for some years at a time.
    const int temper =
        static_cast<int>(hash_point(seed_of(sim) + sim.day() / (4 * days_per_year), nation, target) % 35);

    // A small nation is left alone, unless it is one of those that have broken away.
    const bool is_spared = other.seats <= 2 && (target < count_of(sim.world.nations) || other.nomadic);

    std::vector<int> scores(motive_count);
    const auto score = [&](Motive motive) -> int& { return scores[static_cast<std::size_t>(motive)]; };
    score(realm.nomadic ? Motive::plunder : Motive::ambition) = temper + (realm.nomadic ? 25 : 10);
    score(Motive::claims) = std::min(22 * lost_seats, 40);
    score(Motive::opportunity) = std::clamp((edge - 100) / 3, 0, is_spared ? 5 : 30);
    const bool is_outgrown = size_of(sim, target) >= sim.rules.overgrown && size_of(sim, nation) < sim.rules.overgrown;
    score(Motive::threat) = is_outgrown && !realm.nomadic ? 33 : 0;
    score(Motive::revenge) = std::min(sim.part(nation, target).grudge, 120) / 3;
    score(Motive::fear) = -std::max(100 - edge, 0) / (realm.nomadic ? 3 : 2);
    // A realm that is hard to hold already has little stomach for more.
    score(Motive::weariness) = -realm.exhaustion - (sim.at_war(nation) ? 60 : 0) -
                               std::clamp(size_of(sim, nation) - sim.rules.overgrown, 0, 90);
    // There is little to win from tents.
    score(Motive::distance) =
        -(frontier == 0 ? 200 : std::max(15 - 3 * frontier, 0)) - (other.nomadic && other.seats == 1 ? 30 : 0);
    score(Motive::kinship) = is_bound_by_marriage(sim.state, sim.relation(nation, target)) ? -90 : 0;
    weigh_temper(sim, nation, scores);
    const Wrong& wrong = sim.part(nation, target).wrong;
    score(wrong.motive) += wrong.points;
    add_restlessness(sim, nation, scores);
    return scores;
}

bool may_attack(const Sim& sim, NationId nation, NationId target) {
    if (target == nation || !sim.realm(target).alive) return false;
    const Relation& relation = sim.relation(nation, target);
    return relation.stance == Stance::peace && sim.day() >= relation.truce_until && !sim.realm(nation).vassal;
}

int muster_days(const Sim& sim, NationId nation) {
    return sim.rules.muster_days / (sim.ruler_is(nation, Trait::swift) ? 2 : 1);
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
        best = WarPlan{target, sim.day() + muster_days(sim, nation), std::move(scores)};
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
    if (!plan) return;
    // A war that began during the muster is enough.
    if (sim.realm(nation).last_war > plan->day - muster_days(sim, nation)) return plan.reset();
    // No war is opened in winter.
    if (sim.day() < plan->day || sim.is_winter()) return;
    const NationId target = plan->target;
    if (may_attack(sim, nation, target))
        static_cast<void>(obey(sim, {.kind = OrderKind::declare_war, .nation = nation, .target_nation = target}));
    sim.realm(nation).plan.reset();
}

/// A side that is losing wants out, and so does one that has what it came for.
int longing_for_peace(const Sim& sim, NationId nation, NationId foe) {
    constexpr int contentment = 25;
    const RelationPart& part = sim.part(nation, foe);
    const RelationState& war = sim.relation(nation, foe);
    const bool is_settled = war.prize != no_id && sim.holding(war.prize).taken > war.since;
    return part.weariness + std::abs(part.gains - sim.part(foe, nation).gains) / 2 + (is_settled ? contentment : 0);
}

/// It will not lightly throw away a siege that it has begun.
int readiness_for_peace(const Sim& sim, NationId nation, NationId foe) {
    constexpr int hope_of_a_siege = 80;
    const std::vector<SettlementId> seats = sim.seats_held_by(foe);
    const bool is_besieging = any_of(seats, [&](SettlementId seat) {
        const ArmyState* besieger = sim.army(sim.holding(seat).besieger);
        return besieger != nullptr && besieger->nation == nation;
    });
    return longing_for_peace(sim, nation, foe) - (is_besieging ? hope_of_a_siege : 0);
}

void consider_peace(Sim& sim, NationId nation) {
    // A copy, since each peace shortens the list.
    for (const NationId foe : std::vector(sim.realm(nation).foes)) {
        if (!sim.at_war(nation, foe) || readiness_for_peace(sim, nation, foe) < war_weary) continue;
        const bool worth_asking = sim.realm(foe).controlled ? sim.day() >= sim.part(nation, foe).offered_peace_until
                                                            : would_make_peace(sim, foe, nation);
        if (worth_asking)
            static_cast<void>(obey(sim, {.kind = OrderKind::offer_peace, .nation = nation, .target_nation = foe}));
    }
}

/// The neighbour that has grown too large, if there is one.
NationId menace_to(const Sim& sim, NationId nation, const std::vector<int>& frontiers) {
    if (size_of(sim, nation) >= sim.rules.overgrown || sim.realm(nation).nomadic) return no_id;
    for (NationId other = 0; other < sim.realm_count(); ++other) {
        if (frontiers[other] > 0 && size_of(sim, other) >= sim.rules.overgrown) return other;
    }
    return no_id;
}

/// A chronicle tells when a nation joins a league or leaves it, and not of each pair within it.
bool either_stands_alone(const Sim& sim, NationId one, NationId other) {
    return sim.realm(one).allies.empty() || sim.realm(other).allies.empty();
}

void make_alliance(Sim& sim, NationId nation, NationId other, NationId menace) {
    sim.tell_one_of("alliance_made",
                    {"$1 and $2 ally against the might of $3", "In fear of $3, $1 and $2 swear to stand together",
                     "Envoys of $1 and $2 seal a league against $3"},
                    sim.realm(nation).name, sim.realm(other).name, sim.realm(menace).name)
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
    const std::vector<int> menaced = menace == no_id ? std::vector<int>(sim.realm_count()) : frontiers_of(sim, menace);
    std::vector<NationId> candidates = sim.realm(nation).allies;
    for (NationId other = 0; other < sim.realm_count(); ++other) {
        if (menaced[other] > 0 && !sim.friends(nation, other)) insert_in_order(candidates, other);
    }
    for (const NationId other : candidates) {
        if (!sim.realm(other).alive || sim.realm(other).controlled) continue;
        // A vassal's one ally is its overlord.
        const Relation& relation = sim.relation(nation, other);
        const bool is_homage = sim.realm(nation).overlord == other || sim.realm(other).overlord == nation;
        const bool has_vassal = sim.realm(nation).vassal || sim.realm(other).vassal;
        if (has_vassal && (is_homage || relation.stance != Stance::alliance)) continue;
        const bool needless = menace == no_id && sim.day() - relation.since > shortest_alliance;
        // Wounds must heal before foes become friends.
        const bool cordial =
            relation.stance == Stance::peace && sim.day() + sim.rules.truce_days * 2 / 3 >= relation.truce_until;
        if (relation.stance == Stance::alliance && (needless || menace == other) && !sim.at_war(nation)) {
            end_alliance(sim, nation, other, menace == other);
        } else if (cordial && menaced[other] > 0 && sim.chance(15) &&
                   std::max(sim.realm(nation).allies.size(), sim.realm(other).allies.size()) < most_allies &&
                   menace_to(sim, other, frontiers_of(sim, other)) == menace) {
            make_alliance(sim, nation, other, menace);
        }
    }
}

/// In the points by which a court weighs things: ten for each month of its income.
int worth_of_gold(const Sim& sim, NationId nation, int gold) {
    return static_cast<int>(
        std::clamp<std::int64_t>(std::int64_t{10} * gold / std::max(sim.realm(nation).income, 50), -10'000, 10'000));
}

void consider_new_army(Sim& sim, NationId nation) {
    const RealmState& realm = sim.realm(nation);
    const std::vector<ArmyState>& armies = sim.state.armies;
    const auto count = std::count_if(armies.begin(), armies.end(), [nation](const ArmyState& army) {
        return army.nation == nation && is_field_army(army) && !army.gone && !army.party;
    });
    if (count >= wanted_armies(sim, nation)) return;
    const Counts levy = levy_for(sim, nation, usual_troops(realm, std::max(realm.army_size / 4, 100)), {});
    static_cast<void>(obey(sim, {.kind = OrderKind::raise_army,
                                 .nation = nation,
                                 .settlement = realm.capital,
                                 .roster = roster_of(sim.rules, levy)}));
}

}  // namespace

std::vector<int> weigh_war(const Sim& sim, NationId nation, NationId target) {
    return weigh_war(sim, nation, target, frontiers_of(sim, nation)[target]);
}

bool would_make_peace(const Sim& sim, NationId nation, NationId foe) {
    return readiness_for_peace(sim, nation, foe) >= open_to_peace;
}

bool would_take_terms(const Sim& sim, NationId nation, NationId foe, Terms terms) {
    constexpr int worth_of_a_seat = 60;
    const int lag = sim.part(foe, nation).gains - sim.part(nation, foe).gains;
    const int seat = terms.seat == no_id ? 0 : sim.holder(terms.seat) == nation ? worth_of_a_seat : -worth_of_a_seat;
    return readiness_for_peace(sim, nation, foe) + lag - seat - worth_of_gold(sim, nation, terms.gold) >= open_to_peace;
}

std::string_view objection_to_alliance(const Sim& sim, NationId nation, NationId suitor, int gift) {
    constexpr int persuaded = 30;
    if (sim.realm(nation).vassal) return "a vassal has one ally";
    if (sim.realm(nation).allies.size() >= most_allies) return "it has allies enough";
    const NationId menace = menace_to(sim, nation, frontiers_of(sim, nation));
    if (menace == suitor) return "it fears so mighty a neighbour";
    const std::vector<NationId>& foes = sim.realm(nation).foes;
    const bool shares_a_foe = any_of(foes, [&](NationId foe) { return sim.at_war(suitor, foe); });
    const int grudge = sim.part(nation, suitor).grudge / 2 + sim.part(nation, suitor).wrong.points;
    const int weight =
        std::min(scale(renown_of(sim, suitor, no_id), 20, std::max(renown_of(sim, nation, no_id), 1)), 25);
    const int merit = weight + worth_of_gold(sim, nation, gift) +
                      (shares_a_foe         ? 50
                       : sim.at_war(suitor) ? -15
                                            : 0) +
                      (menace != no_id || sim.at_war(nation) ? 25 : 0) +
                      (is_bound_by_marriage(sim.state, sim.relation(nation, suitor)) ? 40 : 0);
    if (merit - grudge >= persuaded) return {};
    return merit >= persuaded ? "old wrongs are not forgotten"
                              : "it sees too little to gain, though a larger gift might sway it";
}

bool expects_peace(const Sim& sim, NationId nation, NationId foe) {
    constexpr int a_season_short = 15;
    return !sim.realm(foe).controlled && longing_for_peace(sim, nation, foe) >= open_to_peace &&
           std::max(longing_for_peace(sim, nation, foe), longing_for_peace(sim, foe, nation)) >=
               war_weary - a_season_short;
}

void govern(Sim& sim) {
    for (NationId nation = 0; nation < sim.realm_count(); ++nation) {
        if (!sim.realm(nation).alive || sim.realm(nation).controlled) continue;
        carry_out_plan(sim, nation);
        // Each nation holds council on its own day of the month, so that none always moves first.
        if (hash_point(seed_of(sim), nation, 0) % days_per_month != static_cast<unsigned>(sim.day() % days_per_month))
            continue;
        const std::vector<int> frontiers = frontiers_of(sim, nation);
        // Among many nations, these have left the cache since the last council.
        for (NationId other = 0; other < sim.realm_count(); ++other) {
            if (frontiers[other] > 0) prefetch_whole(sim.relation(nation, other));
        }
        consider_peace(sim, nation);
        // A peace can be the end of rebels.
        if (!sim.realm(nation).alive) continue;
        consider_alliances(sim, nation, frontiers);
        if (!sim.realm(nation).plan) consider_war(sim, nation, frontiers);
        consider_new_army(sim, nation);
    }
}

}  // namespace realmgen::war
