// What holds of a campaign's people, houses, goods and causes.
#include "base/errors.hpp"
#include "campaign/check/invariants.hpp"
#include "campaign/check/ranges.hpp"
#include "campaign/outlaws/outlaws.hpp"
#include "campaign/trade/trade.hpp"

namespace realmgen::war {
namespace {

constexpr int most_counted = 1'000'000'000;

class Census {
public:
    Census(const Theatre& theatre, const State& state) : world_(theatre.world), state_(state) {}

    Status run() const {
        if (!has_sound_tables()) return bad_input("its houses, its trade routes or its records are impossible");
        Status status = check_each(*this, "commander", state_.commanders, &Census::is_sound_person);
        if (status) status = check_each(*this, "settlement", state_.holdings, &Census::is_sound_town);
        if (status) status = check_each(*this, "army", state_.armies, &Census::has_sound_role);
        if (status) status = check_each(*this, "nation", state_.realms, &Census::is_sound_court);
        if (status) status = check_each(*this, "relation", state_.relations, &Census::is_sound_quarrel);
        return status ? check_ledger() : status;
    }

private:
    bool is_person_or_none(CommanderId id) const { return is_id_or_none(id, state_.commanders); }
    bool is_event_or_none(EventId id) const { return within(id, no_id, state_.next_event - 1); }
    static bool is_past_day(int day) { return within(day, -200 * days_per_year, 2 * last_day); }
    bool has_dynasties() const { return state_.beginning && state_.rules.dynasties != 0; }

    bool is_by_good(const std::vector<int>& numbers, int most) const {
        return numbers.size() == (state_.beginning ? state_.rules.goods.size() : 0) &&
               all(numbers, [most](int number) { return within(number, 0, most); });
    }

    bool has_sound_tables() const {
        const auto is_house = [](const House& house) {
            return is_utf8(house.name) && is_utf8(house.arms.blazon) && within(house.arms.charge_count, 0, 4);
        };
        const auto is_route = [&](const Traffic& route) {
            return state_.beginning && is_id_in(route.from, state_.holdings) && is_id_in(route.to, state_.holdings) &&
                   is_id_or_none(route.good, state_.rules.goods) && within(route.loads, 0, max_stock) &&
                   is_event_or_none(route.robbery);
        };
        const auto is_tally = [](const WarTally& tally) {
            return is_utf8(tally.name) && within(tally.count, 1, most_counted);
        };
        const std::optional<Beginning>& first = state_.beginning;
        const bool has_begun =
            !first || (within(first->villages, 0, max_settlements) && within(first->seats, 0, max_settlements) &&
                       within(first->spacing.village, 0, INT16_MAX) && within(first->spacing.castle, 0, INT16_MAX) &&
                       is_by_good(first->output_rates, 10'000'000));
        return has_begun && within(state_.next_event, 0, max_events) &&
               within(state_.oldest_living, 0, count_of(state_.commanders)) && all(state_.houses, is_house) &&
               all(state_.traffic, is_route) && all(state_.war_names, is_tally) &&
               is_id_or_none(state_.records.greatest_nation, state_.realms) &&
               is_id_or_none(state_.records.greatest_settlement, state_.holdings);
    }

    bool is_sound_person(const CommanderState& person, int id) const {
        const bool is_seated =
            person.seat == no_id || (is_id_in(person.seat, state_.holdings) &&
                                     state_.holdings[person.seat].lord == id && person.house != no_id);
        return is_seated && is_id_or_none(person.house, state_.houses) && is_past_day(person.born) &&
               is_person_or_none(person.parent) && is_person_or_none(person.spouse) && within(person.loyalty, 0, 100) &&
               is_event_or_none(person.fate) && (id >= state_.oldest_living || person.status == CommanderStatus::dead);
    }

    bool is_sound_town(const HoldingState& holding, int id) const {
        const Settlement& place = world_.settlements[id];
        const bool is_held = !has_dynasties() || !is_seat(place)
                                 ? holding.lord == no_id
                                 : is_id_in(holding.lord, state_.commanders) &&
                                       state_.commanders[holding.lord].seat == id &&
                                       state_.commanders[holding.lord].nation == holding.nation &&
                                       state_.commanders[holding.lord].status != CommanderStatus::dead;
        const bool is_peopled = state_.beginning && !is_ruin(place) ? within(holding.population, 1, max_population)
                                                                    : holding.population == 0;
        return is_held && is_peopled && within(holding.hunger, 0, 100) && within(holding.comfort, 0, 100) &&
               within(holding.people_served, 0, max_population) && is_by_good(holding.stocks, max_stock) &&
               is_by_good(holding.prices, max_stock) && is_by_good(holding.yields, most_points) &&
               is_id_or_none(holding.former, state_.realms) && is_id_or_none(holding.last_rising, state_.realms) &&
               is_event_or_none(holding.siege) && is_event_or_none(holding.blow) && is_person_or_none(holding.burner) &&
               within(holding.falls, 0, 100) && within(holding.months_cut_off, 0, 100) && is_day(holding.built);
    }

    bool has_sound_role(const ArmyState& army, int /*index*/) const {
        const bool is_laden = is_id_in(army.good, state_.rules.goods) && within(army.loads, 1, max_stock) &&
                              is_id_in(army.departed, state_.holdings);
        const bool trades = state_.beginning && army.nation == no_id && !army.bandits && !army.controlled &&
                            is_id_in(army.home, state_.holdings) &&
                            (army.mission == Mission::none || army.mission >= Mission::camp) &&
                            (is_laden || (army.loads == 0 && army.good == no_id));
        const bool fights = army.loads == 0 && army.good == no_id && army.mission != Mission::trade &&
                            (army.role == Role::army || (army.role == Role::patrol && army.nation != no_id));
        return (is_caravan(army) ? trades : fights) && is_id_or_none(army.home, state_.holdings) &&
               world_.extent.contains(army.lair.value_or(Point{})) && is_event_or_none(army.origin) &&
               within(army.deeds, 0, most_points);
    }

    bool is_sound_court(const RealmState& realm, int id) const {
        const Reign& reign = realm.reign;
        const bool is_ruled =
            has_dynasties() && realm.alive ? state_.holdings[realm.capital].lord == reign.ruler : reign.ruler == no_id;
        const bool is_sworn =
            !realm.vassal || (realm.overlord != no_id && realm.overlord != id && state_.realms[realm.overlord].alive);
        const auto is_count = [](int count) { return within(count, 0, most_counted); };
        const auto is_kin = [&](CommanderId kin) {
            return is_id_in(kin, state_.commanders) && state_.commanders[kin].house != no_id;
        };
        return is_ruled && is_sworn && is_person_or_none(reign.heir) && is_past_day(reign.began) &&
               is_event_or_none(reign.crowning) && is_event_or_none(realm.hardship) &&
               all(std::array{reign.first_seats, realm.toll_box, realm.tolls, reign.wars, reign.victories,
                              reign.defeats, reign.works},
                   is_count) &&
               all(realm.kin, is_kin) && within(realm.outlaws, 0, most_outlaws);
    }

    bool is_sound_quarrel(const RelationState& relation, int index) const {
        const auto is_wrong = [&](const Wrong& wrong) {
            return within(wrong.points, 0, most_points) && is_event_or_none(wrong.cause) && is_utf8(wrong.words) &&
                   is_utf8(wrong.war_name);
        };
        bool has_rebels = relation.rebels == no_id;
        for (NationId other = 0;
             !has_rebels && is_id_in(relation.rebels, state_.realms) && other < count_of(state_.realms); ++other)
            has_rebels = other != relation.rebels && relation_index(other, relation.rebels) == index;
        return has_rebels && is_utf8(relation.war_name) && is_person_or_none(relation.marriage) &&
               is_event_or_none(relation.began) && is_id_or_none(relation.prize, state_.holdings) &&
               within(relation.battles, 0, most_counted) && within(relation.dead, 0, most_counted) &&
               is_wrong(relation.lower.wrong) && is_wrong(relation.higher.wrong);
    }

    Status check_ledger() const {
        std::int64_t goods = 0;
        std::int64_t people = 0;
        for (const Army& army : state_.armies) goods += army.loads;
        for (const PartyState& party : state_.parties) goods += total_of(party.cargo);
        for (const Holding& holding : state_.holdings) {
            people += holding.population;
            for (const int stock : holding.stocks) goods += stock;
        }
        const Ledger& ledger = state_.ledger;
        if (!adds_up(ledger.goods_made, ledger.goods_used, goods)) return bad_input("its goods do not add up");
        return adds_up(ledger.people_born, ledger.people_lost, people) ? Status{}
                                                                       : bad_input("its people do not add up");
    }

    const WorldData& world_;
    const State& state_;
};

}  // namespace

Status check_society(const Theatre& theatre, const State& state) { return Census(theatre, state).run(); }

}  // namespace realmgen::war
