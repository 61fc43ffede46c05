#include "support/party_bot.hpp"

#include <algorithm>
#include <cstdlib>

namespace realmgen::test {
namespace {

int tiles_between(Point one, Point other) { return std::abs(one.x - other.x) + std::abs(one.y - other.y); }

bool is_a_fight(const Contract& contract) {
    return contract.kind == ContractKind::hunt || contract.kind == ContractKind::clear_lair;
}

}  // namespace

PartyBot::PartyBot(Campaign& campaign, SettlementId start, Temper temper) : campaign_(campaign), temper_(temper) {
    id_ =
        campaign.order({.kind = OrderKind::found_warband, .settlement = start, .troops = {12}, .gold = 30})->at(0).army;
    give({.kind = OrderKind::claim_battles});
}

bool PartyBot::give(Order order) {
    if (order.kind != OrderKind::resolve_battle) order.army = id_;
    const Result<std::vector<Event>> events = campaign_.order(order);
    if (events) hear(*events);
    return static_cast<bool>(events);
}

void PartyBot::hear(const std::vector<Event>& events) {
    if (listener) listener(events);
    for (const Event& event : events) {
        if (event.army != id_) continue;
        has_news_ = true;
        if (event.type == "contract_completed") ++completed[taken_[event.contract]];
    }
}

void PartyBot::face_battle(const Battle& battle) {
    constexpr int good_chance = 85;
    const std::vector<ArmyId>& attackers = battle.attackers.armies;
    const std::vector<ArmyId>& foes =
        std::count(attackers.begin(), attackers.end(), id_) > 0 ? battle.defenders.armies : attackers;
    if (temper_ == Temper::careful && !foes.empty()) {
        const Encounter met = *campaign_.encounter(id_, foes.front());
        const bool is_cheap = met.pay_off_gold && *met.pay_off_gold <= 4 * met.rearguard.value_or(0);
        if (met.chance < good_chance &&
            ((is_cheap && give({.kind = OrderKind::pay_off})) || give({.kind = OrderKind::flee})))
            return;
    }
    give({.kind = OrderKind::resolve_battle});
}

/// The dearest men first.
void PartyBot::hire(SettlementId place) {
    std::vector<Volunteers> offered = campaign_.services(id_, place)->volunteers;
    std::stable_sort(offered.begin(), offered.end(),
                     [](const Volunteers& a, const Volunteers& b) { return a.price > b.price; });
    for (const Volunteers& men : offered) {
        const Party party = *campaign_.party(id_);
        const std::int64_t spare = party.gold - (temper_ == Temper::careful ? 3 * party.wages + party.strength / 3 : 0);
        const std::int64_t room = party.max_men - campaign_.army(id_)->troops.total();
        const auto count = static_cast<int>(
            std::min<std::int64_t>({men.count, room, spare * pence_per_gold / std::max(men.price, 1)}));
        if (count > 0) give({.kind = OrderKind::recruit, .settlement = place, .roster = {{men.name, count}}});
    }
}

void PartyBot::do_business(SettlementId place) {
    constexpr int low_food = 25;
    const Services services = *campaign_.services(id_, place);
    if (services.in_reach) last_visits_[place] = campaign_.day();
    if (!services.in_reach || !services.refusal.empty()) return;
    if (services.ransom > 0) give({.kind = OrderKind::ransom_prisoners});
    hire(place);
    if (campaign_.army(id_)->supplies < low_food) give({.kind = OrderKind::buy_food});
    give({.kind = OrderKind::ask_for_fief});
    std::vector<Contract> offers = *campaign_.contracts_near(campaign_.world().settlements()[place].at, 0);
    std::stable_sort(offers.begin(), offers.end(),
                     [](const Contract& a, const Contract& b) { return a.pay * b.days > b.pay * a.days; });
    for (const Contract& offer : offers) {
        if (would_take(offer, *campaign_.party(id_)) &&
            give({.kind = OrderKind::accept_contract, .contract = offer.id}))
            taken_[offer.id] = offer.kind;
    }
}

bool PartyBot::would_take(const Contract& offer, const Party& party) const {
    const Services there = *campaign_.services(id_, offer.settlement);
    if (!there.refusal.empty() || (offer.min_standing != 0 && there.standing < offer.min_standing)) return false;
    if (temper_ == Temper::reckless) return true;
    if (offer.kind == ContractKind::serve) return party.strength >= 30 && party.rank == Rank::hired_sword;
    const auto is_an_errand = [](const Contract& taken) { return taken.kind != ContractKind::serve; };
    return std::none_of(party.contracts.begin(), party.contracts.end(), is_an_errand) &&
           offer.foes * 8 <= party.strength * 5;
}

std::vector<Contract> PartyBot::work_nearby() const {
    std::vector<Contract> offers = *campaign_.contracts_near(position());
    Party idle = *campaign_.party(id_);
    idle.contracts.clear();
    std::erase_if(offers, [&](const Contract& offer) { return !would_take(offer, idle); });
    return offers;
}

bool PartyBot::follow_contract(const Party& party) {
    const Contract* due = nullptr;
    for (const Contract& contract : party.contracts) {
        if (contract.goal && (due == nullptr || contract.expires < due->expires)) due = &contract;
    }
    if (due == nullptr) return false;
    const Army me = *campaign_.army(id_);
    if (is_a_fight(*due) && temper_ == Temper::careful && due->foes > party.strength)
        return !give({.kind = OrderKind::abandon_contract, .contract = due->id});
    if (is_a_fight(*due) || due->kind == ContractKind::escort) {
        const OrderKind kind = is_a_fight(*due) ? OrderKind::attack : OrderKind::escort;
        return me.target_army == due->target_army || give({.kind = kind, .target_army = due->target_army});
    }
    const std::vector<Point> way = campaign_.army_path(id_);
    return (!way.empty() && way.back() == due->goal) || give({.kind = OrderKind::march, .at = due->goal});
}

/// It goes to the capital of a nation that would grant one.
bool PartyBot::seek_fief(const Party& party) {
    const auto best =
        static_cast<NationId>(std::max_element(party.nation_standings.begin(), party.nation_standings.end()) -
                              party.nation_standings.begin());
    const bool is_worthy = party.fief == no_id && party.nation_standings[best] >= 50 && party.strength >= 40;
    const SettlementId capital = campaign_.realm(best)->capital;
    if (!is_worthy || capital == no_id ||
        (last_visits_.contains(capital) && campaign_.day() - last_visits_[capital] < 60))
        return false;
    return give({.kind = OrderKind::march, .settlement = capital});
}

/// The best pay for the way there, with a liking for nations that know it. With none, a place where it has not lately
/// been.
void PartyBot::seek_work() {
    const std::span<const Settlement> places = campaign_.world().settlements();
    const Party party = *campaign_.party(id_);
    std::pair<int, SettlementId> best{0, no_id};
    for (const Contract& offer : work_nearby()) {
        const int tiles = tiles_between(position(), places[offer.settlement].at);
        const int errand = offer.goal ? tiles_between(places[offer.settlement].at, *offer.goal) : 40;
        if (tiles > 1 && campaign_.day() + tiles / 4 < offer.expires)
            best =
                std::max(best, {offer.pay * (150 + party.nation_standings[offer.nation]) / (10 + tiles + errand) + 1000,
                                offer.settlement});
    }
    for (SettlementId id = 0; id < std::ssize(places); ++id) {
        const bool is_fresh = !last_visits_.contains(id) || campaign_.day() - last_visits_[id] > 30;
        if (is_fresh && places[id].kind != SettlementKind::ruin)
            best = std::max(best, {999 - tiles_between(position(), places[id].at), id});
    }
    if (!give({.kind = OrderKind::march, .settlement = best.second})) last_visits_[best.second] = campaign_.day();
}

void PartyBot::decide() {
    do_business(*campaign_.world().nearest_settlement(position()));
    const Party party = *campaign_.party(id_);
    if (!follow_contract(party) && campaign_.army(id_)->mission == Mission::none && !seek_fief(party)) seek_work();
    has_news_ = false;
}

void PartyBot::play_day(const std::function<std::vector<Event>()>& step) {
    has_news_ = true;
    for (const int today = campaign_.day(); campaign_.day() == today && is_alive();) {
        if (const std::optional<Battle> battle = campaign_.pending_battle()) {
            face_battle(*battle);
            continue;
        }
        if (has_news_) decide();
        hear(step());
    }
}

}  // namespace realmgen::test
