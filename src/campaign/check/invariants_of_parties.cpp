// What holds of parties, contracts and troop types.
#include "campaign/check/invariants.hpp"
#include "campaign/check/ranges.hpp"
#include "campaign/party/party.hpp"
#include "campaign/phases/phases.hpp"
#include "campaign/trade/trade.hpp"

namespace realmgen::war {
namespace {

class Muster {
public:
    Muster(const Theatre& theatre, const State& state) : theatre_(theatre), state_(state) {}

    Status run() const {
        if (!has_sound_tables())
            return bad_input("its minute, its volunteers or what its nations have explored are impossible");
        Status status = check_each(*this, "party", state_.parties, &Muster::is_sound_party);
        if (status) status = check_each(*this, "army", state_.armies, &Muster::is_sound_company);
        if (status) status = check_each(*this, "contract", state_.offers, &Muster::is_sound_offer);
        return status;
    }

private:
    bool is_walkable(Point at) const { return theatre_.world.extent.contains(at) && theatre_.nearest(at) != no_id; }
    static bool is_standing(int points) { return within(points, -most_standing, most_standing); }

    bool fit_together(const Counts& counts, Troops troops) const {
        return counts.empty() || (counts.size() == state_.rules.troops.size() &&
                                  all(counts, [](int men) { return within(men, 0, 2 * max_troops); }) &&
                                  sum_by_kind(state_.rules, counts) == troops);
    }

    bool is_explored(const std::vector<Patch>& patches) const {
        const Extent map = theatre_.world.extent;
        int last = -1;
        return all(patches, [&](Patch patch) {
            return std::exchange(last, patch.square) < patch.square &&
                   patch.square < patches_across(map) * divide_up(map.height, patch_side);
        });
    }

    bool has_sound_tables() const {
        const auto is_hiring = [&](const Hiring& hiring) {
            return is_id_in(hiring.settlement, state_.holdings) && is_id_in(hiring.type, state_.rules.troops) &&
                   within(hiring.men, 1, most_points * 10) && is_day(hiring.day);
        };
        return within(state_.minute, 0, minutes_per_hour - 1) &&
               within(state_.next_contract, 0, max_contracts + 10 * max_settlements) &&
               all(state_.hirings, is_hiring) &&
               all(state_.holdings,
                   [&](const HoldingState& seat) { return fit_together(seat.counts, seat.garrison); }) &&
               all(state_.realms, [&](const RealmState& realm) { return is_explored(realm.explored); });
    }

    bool is_sound_contract(const Contract& contract) const {
        using enum ContractKind;
        const ContractKind kind = contract.kind;
        const bool has_destination = kind == deliver || kind == escort || kind == supply;
        const bool has_target = kind == escort || kind == clear_lair || kind == hunt || kind == scout;
        const ArmyState* target = find_army(state_, contract.target_army);
        return within(contract.id, 0, state_.next_contract - 1) && is_id_in(contract.settlement, state_.holdings) &&
               is_id_in(contract.nation, state_.realms) &&
               within(contract.pay, 0, kind == custom ? INT32_MAX : INT32_MAX / 2) && is_day(contract.expires) &&
               within(contract.days, kind == custom ? 0 : 1, last_day) && is_utf8(contract.text) &&
               (has_destination ? is_id_in(contract.destination, state_.holdings) : contract.destination == no_id) &&
               (kind == custom || has_target == (contract.target_army != no_id)) &&
               (kind != escort || target == nullptr || is_caravan(*target)) &&
               (contract.good == no_id ||
                (has_destination && is_id_in(contract.good, state_.holdings[contract.settlement].stocks))) &&
               within(contract.loads, 0, max_stock) && within(contract.foes, 0, 6 * max_troops) &&
               theatre_.world.extent.contains(contract.goal.value_or(Point{}));
    }

    bool is_sound_offer(const Contract& offer, int index) const {
        return is_sound_contract(offer) && offer.taken_by == no_id &&
               (index == 0 || state_.offers[index - 1].id < offer.id);
    }

    bool is_sound_party(const PartyState& party, int index) const {
        const auto is_lord = [&](LordStanding known) {
            return is_id_in(known.lord, state_.commanders) && is_standing(known.points);
        };
        const auto is_taken = [&](const Contract& contract) {
            return is_sound_contract(contract) && contract.taken_by == party.army;
        };
        const auto is_sighting = [&](const Sighting& seen) {
            return is_walkable(seen.at) && within(seen.last_seen, 0, state_.hour) &&
                   within(seen.troops, 0, 6 * max_troops);
        };
        const bool has_fief =
            party.fief == no_id || (is_id_in(party.fief, state_.holdings) && is_id_in(party.liege, state_.realms));
        return find_army(state_, party.army) != nullptr &&
               (index == 0 || state_.parties[index - 1].army < party.army) && has_fief &&
               within(party.renown, 0, most_renown) && within(party.prisoners, 0, max_troops) &&
               within(party.contracts_completed, 0, max_contracts) && party.cargo.size() == state_.rules.goods.size() &&
               all(party.cargo, [](int loads) { return within(loads, 0, 2 * max_stock); }) &&
               party.nation_standings.size() <= state_.realms.size() && all(party.nation_standings, is_standing) &&
               all(party.lord_standings, is_lord) && count_of(party.contracts) <= most_contracts_taken &&
               all(party.contracts, is_taken) && all(party.sightings, is_sighting) && is_explored(party.explored);
    }

    bool is_sound_company(const ArmyState& army, int /*index*/) const {
        const std::optional<Lean>& lean = army.lean;
        const bool stands = !lean || (is_walkable(lean->toward) && manhattan_distance(lean->toward, army.at) == 1 &&
                                      within(lean->effort, 1, step_effort(theatre_, lean->toward) - 1));
        const bool is_played =
            army.controlled && !army.bandits && army.troops.total() > 0 && find_party(state_, army.id) != nullptr;
        return stands && (!army.party || is_played) && fit_together(army.counts, army.troops);
    }

    const Theatre& theatre_;
    const State& state_;
};

}  // namespace

Status check_parties(const Theatre& theatre, const State& state) { return Muster(theatre, state).run(); }

}  // namespace realmgen::war
