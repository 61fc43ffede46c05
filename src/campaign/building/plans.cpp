// What a prosperous realm builds, and where.
#include <algorithm>

#include "base/lists.hpp"
#include "campaign/building/building.hpp"
#include "campaign/people/people.hpp"
#include "campaign/phases/phases.hpp"
#include "campaign/trade/trade.hpp"
#include "campaign/words.hpp"

namespace realmgen::war {
namespace {

constexpr int village_cost = 250;
constexpr int castle_cost = 900;
constexpr int road_cost_per_tile = 10;
constexpr int years_a_ruin_is_shunned = 12;

class Planner {
public:
    Planner(Sim& sim, NationId nation, std::vector<Work>& works)
        : sim_(sim), nation_(nation), works_(works), random_(sim.random()) {
        for (SettlementId id = 0; id < count_of(sim.state.holdings); ++id) {
            if (sim.holder(id) == nation && !is_to_be_razed(id)) (is_ruin(sim.place(id)) ? ruins_ : own_).push_back(id);
            villages_ += sim.place(id).kind == SettlementKind::village ? 1 : 0;
        }
        for (const Work& work : works) {
            villages_ += work.edit.kind == "village" ? 1 : 0;
            seats_ += work.edit.kind == "castle" ? 1 : 0;
        }
        const CommanderId ruler = sim.realm(nation).reign.ruler;
        builder_ = ruler == no_id || !is_adult(sim, ruler) ? sim.realm(nation).name : full_style(sim, ruler);
    }

    void plan() {
        const bool is_settled = !sim_.realm(nation_).nomadic;
        const int walls = sim_.ruler_is(nation_, Trait::cautious) ? 50 : 25;
        if (is_settled && random_.chance(walls) && fortify()) return;
        if (is_settled && random_.chance(45) && lay_road()) return;
        if (has_room(villages_, sim_.state.beginning->villages) && !resettle() && random_.chance(50)) found_village();
    }

private:
    bool is_to_be_razed(SettlementId id) const {
        return any_of(works_,
                      [id](const Work& work) { return work.edit.action == EditAction::raze && work.settlement == id; });
    }

    bool has_room(int count, int first) const { return 100 * (count + 1) <= (100 + sim_.rules.max_growth) * first; }

    bool add(Work work) {
        std::int64_t cost = work.cost;
        for (const Work& other : works_) cost += other.nation == nation_ ? other.cost : 0;
        if (cost > sim_.realm(nation_).treasury / 2) return false;
        work.nation = nation_;
        works_.push_back(std::move(work));
        return true;
    }

    /// Nearer than that to no settlement for which counts(settlement) holds, nor to one that is planned.
    template <class Counts>
    bool is_clear(Point at, int distance, Counts counts) const {
        const auto is_near = [&](Point other) { return distance_squared(other, at) < distance * distance; };
        return none_of(sim_.world.settlements,
                       [&](const Settlement& other) { return counts(other) && is_near(other.at); }) &&
               none_of(works_, [&](const Work& work) {
                   return work.edit.action == EditAction::found &&
                          is_near(work.edit.at ? *work.edit.at : sim_.place(*work.edit.settlement).at);
               });
    }

    /// The most crowded of a few places. no_id if none has people to spare.
    SettlementId find_mother() {
        std::pair<int, SettlementId> best{85, no_id};
        for (int tries = 4; tries > 0; --tries) {
            const SettlementId id = random_.pick(own_);
            best =
                std::max(best, {scale(sim_.holding(id).population, 100, std::max(usual_population(sim_, id), 1)), id});
        }
        return best.second;
    }

    bool resettle() {
        if (ruins_.empty()) return false;
        const SettlementId ruin = random_.pick(ruins_);
        const HoldingState& holding = sim_.holding(ruin);
        const Point at = sim_.place(ruin).at;
        // A ruin that the game has made, or has a note on, may be a part of its story.
        if (holding.granted || !sim_.place(ruin).properties.empty() || holding.built == 0 ||
            sim_.theatre.nearest(at) == no_id || sim_.day() < holding.built + years_a_ruin_is_shunned * days_per_year)
            return false;
        const SettlementId mother = find_mother();
        if (mother == no_id || !is_clear(at, 1, [](const Settlement& other) { return !is_ruin(other); })) return false;
        const std::initializer_list<std::string> parts{sim_.place(mother).name, span_of(sim_.day() - holding.built)};
        return add({.edit = {.action = EditAction::found, .settlement = ruin, .kind = "village"},
                    .cost = village_cost,
                    .before = sim_.one_of(
                        {"After $2, smoke rises again from ", "Families from $1 clear the thorns of $2 from "}, parts),
                    .cause = holding.blow,
                    .mother = mother});
    }

    int merit_of_site(Point at) const {
        const Terrain ground = sim_.world.terrain[at];
        if (sim_.owner(at) != nation_ || sim_.theatre.nearest(at) == no_id || !sim_.world.type_at(at).passable ||
            is_water(ground) || ground == Terrain::snow)
            return 0;
        int merit = ground == Terrain::grassland ? 30 : ground == Terrain::desert || ground == Terrain::swamp ? 2 : 18;
        for_each_within(sim_.world.extent, at, 1, [&](Point near, int /*distance*/) {
            merit += (sim_.world.river[near] != 0 ? 8 : 0) + (sim_.world.road[near] != 0 ? 6 : 0) +
                     (is_water(sim_.world.terrain[near]) ? 5 : 0);
        });
        return merit;
    }

    void found_village() {
        const int spacing = std::clamp(sim_.state.beginning->spacing.village * 3 / 4, 4, 200);
        const int range = 3 * spacing;
        const SettlementId mother = find_mother();
        // Ruins keep their places, so old ones must be settled again before the land is all ruins.
        const int ever = count_of(sim_.state.holdings) - count_of(sim_.theatre.seats);
        if (mother == no_id || !has_room(ever * 9 / 10, sim_.state.beginning->villages)) return;
        std::pair<int, Point> best{0, {}};
        for (int tries = 60; tries > 0; --tries) {
            const Point at = sim_.world.extent.clamp(
                sim_.place(mother).at + random_.point_in({2 * range + 1, 2 * range + 1}) - Point{range, range});
            const int merit = merit_of_site(at);
            if (merit > best.first && is_clear(at, spacing, [](const Settlement& /*any*/) { return true; }))
                best = {merit, at};
        }
        if (best.first == 0) return;
        const Point at = best.second;
        const Terrain ground = sim_.world.terrain[at];
        const char* where = sim_.world.river[at] != 0   ? " by a ford"
                            : sim_.world.road[at] != 0  ? " by the road"
                            : ground == Terrain::forest ? " in a clearing"
                            : ground == Terrain::hills  ? " in the hills"
                                                        : "";
        add({.edit = {.action = EditAction::found, .kind = "village", .at = at},
             .cost = village_cost,
             .before = sim_.one_of({"Settlers from $1 found ", "$1 has grown crowded, and its younger children found ",
                                    "$2 grants a charter to the new village of "},
                                   {sim_.place(mother).name, builder_}),
             .after = where,
             .mother = mother});
    }

    /// The neighbour whose land is at hand, and that it has most cause to fear.
    std::pair<int, NationId> danger_at(SettlementId id) const {
        std::pair<int, NationId> worst{0, no_id};
        for (const Theatre::Way way : sim_.theatre.ways[id]) {
            const NationId other = sim_.holder(way.to);
            if (other == nation_ || sim_.friends(nation_, other)) continue;
            worst = std::max(worst, {sim_.part(nation_, other).grudge + sim_.part(other, nation_).grudge, other});
        }
        return worst;
    }

    bool fortify() {
        constexpr int worth_walls = 15;
        if (!has_room(seats_, sim_.state.beginning->seats)) return false;
        std::pair<int, SettlementId> best{worth_walls, no_id};
        for (const SettlementId id : own_) {
            const Point at = sim_.place(id).at;
            if (is_seat(sim_.place(id)) || sim_.owner(at) != nation_) continue;
            const int danger = danger_at(id).first;
            if (danger > best.first && is_clear(at, std::max(sim_.state.beginning->spacing.castle * 2 / 3, 6), is_seat))
                best = {danger, id};
        }
        const SettlementId id = best.second;
        if (id == no_id) return false;
        const NationId foe = danger_at(id).second;
        // It takes land from its own region alone, which moves no border.
        return add(
            {.edit = {.action = EditAction::found,
                      .settlement = id,
                      .region = sim_.world.region[sim_.place(id).at],
                      .kind = "castle"},
             .cost = castle_cost,
             .before = sim_.one_of({"$1 raises a castle at ", "$1 throws walls around "}, {builder_}),
             .after = sim_.one_of({", to watch the border with $1", ", in the path of $1"}, {sim_.realm(foe).name}),
             .cause = sim_.relation(nation_, foe).began});
    }

    bool lay_road() {
        constexpr int least_gap = 12;
        Traffic* busiest = nullptr;
        for (Traffic& route : sim_.state.traffic) {
            const bool is_ours = sim_.holder(route.from) == nation_ || sim_.holder(route.to) == nation_;
            if (is_ours && !route.surveyed && route.good != no_id && !is_cut(sim_, route.from, route.to) &&
                route.loads > (busiest == nullptr ? sim_.rules.caravan_loads * 2 / 3 : busiest->loads))
                busiest = &route;
        }
        if (busiest == nullptr || is_to_be_razed(busiest->from) || is_to_be_razed(busiest->to)) return false;
        busiest->surveyed = true;
        const Settlement& from = sim_.place(busiest->from);
        const Settlement& to = sim_.place(busiest->to);
        const std::vector<Point> way = sim_.router.wagon_route(from.at, to.at);
        const auto gap = static_cast<int>(std::count_if(
            way.begin(), way.end(), [&](Point at) { return sim_.world.road_kind[at] < RoadKind::highway; }));
        // A road that the game has cut stays cut.
        if (gap < least_gap || sim_.world.gave_way(cut_road_concession)) return false;
        return add({.edit = {.action = EditAction::road, .from = from.at, .to = to.at},
                    .cost = road_cost_per_tile * gap,
                    .before = sim_.one_of({"$1 builds a highway from $2 to $3, for the trade in $4",
                                           "The trade in $4 wears out the way from $2 to $3, and $1 has it paved",
                                           "$1 opens a toll road for the $4 that merchants carry between $2 and $3"},
                                          {builder_, from.name, to.name, sim_.rules.goods[busiest->good].name}),
                    .settlement = sim_.holder(busiest->from) == nation_ ? busiest->from : busiest->to});
    }

    Sim& sim_;
    NationId nation_;
    std::vector<Work>& works_;
    Random random_;
    std::vector<SettlementId> own_;
    std::vector<SettlementId> ruins_;
    /// Of all nations, with those that are planned.
    int villages_ = 0;
    int seats_ = count_of(sim_.theatre.seats);
    std::string builder_;
};

}  // namespace

void plan_building(Sim& sim, NationId nation, std::vector<Work>& works) {
    const RealmState& realm = sim.realm(nation);
    if (!realm.alive || realm.controlled || realm.plan || sim.at_war(nation)) return;
    // In thousandths of a work a year.
    int zeal = (realm.seats + 2) * sim.rules.building_rate * 2 / 5 * (sim.ruler_is(nation, Trait::engineer) ? 2 : 1);
    for (; zeal > 0; zeal -= 1000) {
        if (sim.random().below(1000) < zeal) Planner(sim, nation, works).plan();
    }
}

}  // namespace realmgen::war
