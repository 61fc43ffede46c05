// Places post the work that their plight calls for. Nothing here draws from the campaign's own random stream, so the
// offers can be shown without being posted.
#include <algorithm>
#include <set>

#include "campaign/outlaws/outlaws.hpp"
#include "campaign/party/party.hpp"
#include "campaign/people/people.hpp"
#include "campaign/trade/trade.hpp"
#include "campaign/words.hpp"

namespace realmgen::war {
namespace {

constexpr int days_between_postings = 5;
constexpr int days_on_offer = 30;
constexpr int days_a_caravan_waits = 14;
constexpr int famished = 10;
constexpr int trusted = 10;

bool needs_food(const HoldingState& holding) { return holding.besieger != no_id || holding.hunger >= famished; }

bool is_at_market(const Sim& sim, const ArmyState& caravan, SettlementId id) {
    return is_caravan(caravan) && caravan.mission == Mission::trade && caravan.path.empty() &&
           caravan.at == sim.place(id).at && is_seat(sim.place(id));
}

class Board {
public:
    explicit Board(const Sim& sim) : sim_(sim), kinds_(sim.state.holdings.size()), next_id_(sim.state.next_contract) {
        for (const Contract& offer : sim.state.offers) note(offer);
        for (const PartyState& party : sim.state.parties) {
            for (const Contract& taken : party.contracts) targets_.insert(taken.target_army);
        }
    }

    /// Each place offers one piece of work of a kind at a time, and each army is the subject of one. Several `rounds`
    /// make up for days on which nothing was posted.
    void look_at(SettlementId id, int rounds = 1) {
        if (is_ruin(sim_.place(id)) || sim_.holding(id).besieger != no_id) return;
        here_ = id;
        Random random(hash_combine(hash_combine(sim_.state.beginning->seed, id), sim_.day()), {});
        const bool is_a_seat = is_seat(sim_.place(id));
        if (lacks(ContractKind::supply) && is_a_seat) draft_supply();
        if (lacks(ContractKind::escort) && is_a_seat) draft_escort(random);
        if (lacks(ContractKind::serve) && is_a_seat && sim_.at_war(nation()) && random.chance(30 * rounds))
            draft_service();
        if (lacks(ContractKind::scout) && is_a_seat && random.chance((sim_.at_war(nation()) ? 30 : 20) * rounds))
            draft_scouting();
        if (lacks(ContractKind::deliver) && random.chance((is_a_seat ? 50 : 16) * rounds)) draft_delivery(random);
    }

    /// A band is wanted at one of the places around it, and for choice where a party will hear of it.
    void look_for_bands() {
        constexpr int searched = 7;
        for (const ArmyState& band : sim_.state.armies) {
            if (!band.bandits || band.gone || band.controlled || !band.lair || targets_.contains(band.id)) continue;
            std::pair<int, SettlementId> best{INT32_MAX, no_id};
            for (const auto [id, cost] : sim_.router.around(band.at, searched)) {
                here_ = id;
                if (sim_.holding(id).besieger == no_id && lacks(kind_for(band)))
                    best = std::min(best, {cost / 20 + tiles_to_a_party(), id});
            }
            here_ = best.second;
            if (here_ != no_id) draft_bounty(band);
        }
    }

    std::vector<Contract> drafts() { return std::move(drafts_); }

private:
    static unsigned bit_of(ContractKind kind) { return 1U << static_cast<unsigned>(kind); }
    static ContractKind kind_for(const ArmyState& band) {
        constexpr int enough_to_hold_a_lair = 10;
        return !band.is_gang || (band.troops.total() >= enough_to_hold_a_lair && band.id % 3 != 0)
                   ? ContractKind::clear_lair
                   : ContractKind::hunt;
    }

    void note(const Contract& offer) {
        kinds_[offer.settlement] |= bit_of(offer.kind);
        targets_.insert(offer.target_army);
    }

    bool lacks(ContractKind kind) const { return (kinds_[here_] & bit_of(kind)) == 0; }
    NationId nation() const { return sim_.holder(here_); }
    const std::string& name_of(SettlementId id) const { return sim_.place(id).name; }
    int days_for(int cost) const { return std::max(divide_up(cost, sim_.rules.foot_pace), 1); }

    int tiles_to_a_party() const {
        int tiles = 50;
        for (const PartyState& party : sim_.state.parties) {
            if (const ArmyState* army = sim_.army(party.army))
                tiles = std::min(tiles, manhattan_distance(army->at, sim_.place(here_).at));
        }
        return tiles;
    }

    std::string patron() const {
        const CommanderId lord = sim_.holding(here_).lord;
        return lord != no_id ? styled_name(sim_, lord)
                             : concat(is_seat(sim_.place(here_)) ? "The steward of " : "The reeve of ", name_of(here_));
    }

    /// `offer` has the usual pay.
    void add(Contract offer, int days_open = days_on_offer) {
        offer.id = next_id_++;
        offer.settlement = here_;
        offer.nation = nation();
        offer.pay = scale(std::min(offer.pay, max_troops), sim_.rules.contract_pay, 100);
        offer.expires = sim_.day() + days_open;
        offer.days = std::min(offer.days, days_per_year);
        if (offer.destination != no_id) offer.goal = sim_.place(offer.destination).at;
        note(offer);
        drafts_.push_back(std::move(offer));
    }

    void draft_delivery(Random& random) {
        constexpr int searched = 12;
        const std::span<const Router::Reach> near = sim_.router.around(sim_.place(here_).at, searched);
        // Most errands are short.
        const int farthest = random.below(count_of(near));
        const auto [there, cost] = near[std::min(1 + random.below(farthest + 1), count_of(near) - 1)];
        if (there == here_ || is_cut(sim_, here_, there)) return;
        const HoldingState& market = sim_.holding(here_);
        std::pair<int, GoodId> best{0, no_id};
        for (GoodId good = 0; good < count_of(market.stocks); ++good) {
            if (market.stocks[good] >= 4)
                best = std::max(best,
                                {scale(sim_.holding(there).prices[good], 100, std::max(market.prices[good], 1)), good});
        }
        const GoodId good = best.second;
        const int days = days_for(cost);
        const int loads = good == no_id ? 0 : std::min(market.stocks[good] / 2, random.between(6, 20));
        const std::string what =
            good == no_id ? "tools and seed" : concat(so_many(loads, "load"), " of ", sim_.rules.goods[good].name);
        add({.kind = ContractKind::deliver,
             .pay = 4 + 2 * days + random.below(4),
             .text = random.chance(50) ? concat(patron(), " wants ", what, " taken to ", name_of(there), ".")
                                       : concat(name_of(there), " has sent for ", what, ", and ", name_of(here_),
                                                " has nobody to carry them."),
             .days = 2 * days + 8,
             .destination = there,
             .good = good,
             .loads = loads});
    }

    void draft_supply() {
        constexpr int searched = 24;
        constexpr int loads = 30;
        const std::vector<Good>& goods = sim_.rules.goods;
        const std::vector<int>& stocks = sim_.holding(here_).stocks;
        GoodId food = no_id;
        for (GoodId good = 0; good < count_of(stocks); ++good) {
            if (goods[good].food && stocks[good] >= loads && (food == no_id || stocks[good] > stocks[food]))
                food = good;
        }
        for (const auto [there, cost] : sim_.router.around(sim_.place(here_).at, searched)) {
            const HoldingState& holding = sim_.holding(there);
            if (there == here_ || !needs_food(holding) || !sim_.friends(holding.nation, nation())) continue;
            const ArmyState* besieger = sim_.army(holding.besieger);
            if (besieger == nullptr && food == no_id) continue;
            const int days = days_for(cost);
            return add({.kind = ContractKind::supply,
                        .pay = (besieger != nullptr ? 45 : 14) + 3 * days,
                        .text = besieger != nullptr
                                    ? concat(name_of(there), " is besieged by ", sim_.title_of(*besieger),
                                             ", and has food for ", so_many(holding.stores, "day"), ". ", patron(),
                                             " wants more got in. Keep clear of the besiegers' camp.")
                                    : concat("The people of ", name_of(there), " are going hungry. ", patron(),
                                             " is sending ", goods[food].name, "."),
                        .days = 2 * days + 10,
                        .destination = there,
                        .good = food,
                        .loads = food == no_id ? 0 : loads});
        }
    }

    void draft_escort(Random& random) {
        constexpr int searched = 30;
        for (const ArmyState* caravan : armies_near(sim_, sim_.place(here_).at, 0, Among::all)) {
            // One that has waited for an escort already leaves without.
            if (!is_at_market(sim_, *caravan, here_) || targets_.contains(caravan->id) ||
                sim_.day() - caravan->arrived >= days_between_postings)
                continue;
            std::vector<Contract> ventures;
            for (const auto [there, cost] : sim_.router.around(caravan->at, searched)) {
                const GoodId good = there == here_ ? no_id : best_good_between(sim_, *caravan, here_, there);
                if (good == no_id || count_of(ventures) == 3) continue;
                const int days = days_for(cost);
                ventures.push_back({.kind = ContractKind::escort,
                                    .pay = 12 + 3 * days,
                                    .text = concat(sim_.title_of(*caravan), " is taking ", sim_.rules.goods[good].name,
                                                   " to ", name_of(there), ", and wants guards for the road."),
                                    .days = 3 * days + 10,
                                    .destination = there,
                                    .target_army = caravan->id});
            }
            if (!ventures.empty()) return add(random.pick(ventures), days_a_caravan_waits);
        }
    }

    void draft_service() {
        constexpr int season = 90;
        NationId foe = 0;
        while (!sim_.at_war(nation(), foe)) ++foe;
        add({.kind = ContractKind::serve,
             .pay = 180,
             .text = concat(sim_.realm(nation()).name, " hires swords for a season against ", sim_.realm(foe).name,
                            ", and adds two gold pieces for each man."),
             .days = season,
             .min_standing = trusted});
    }

    /// An enemy's army before a mere neighbour's, and then the nearest that cannot be seen from the walls.
    void draft_scouting() {
        constexpr int range = 50;
        const Point here = sim_.place(here_).at;
        const auto rank = [&](const Army& army) {
            return std::pair(!sim_.at_war(army.nation, nation()), manhattan_distance(army.at, here));
        };
        const ArmyState* best = nullptr;
        for (const ArmyState* army : armies_near(sim_, here, range)) {
            const bool is_foreign = is_field_army(*army) && !army->party && !sim_.friends(army->nation, nation());
            if (!is_foreign || targets_.contains(army->id) || manhattan_distance(army->at, here) <= sim_.rules.sight)
                continue;
            if (best == nullptr || rank(*army) < rank(*best)) best = army;
        }
        if (best == nullptr) return;
        const bool is_enemy = sim_.at_war(best->nation, nation());
        const int days = days_for(10 * manhattan_distance(best->at, here));
        add({.kind = ContractKind::scout,
             .pay = (is_enemy ? 20 : 6) + 2 * days,
             .text = concat(patron(), is_enemy ? " must know" : " is uneasy, and would know", " how many men are with ",
                            sim_.title_of(*best), ". Get close enough to count them."),
             .days = 2 * days + 15,
             .min_standing = is_enemy ? trusted : 0,
             .goal = best->at,
             .target_army = best->id});
    }

    void draft_bounty(const ArmyState& band) {
        const ContractKind kind = kind_for(band);
        const int foes = band.troops.total();
        const std::string record = band.deeds == 0 ? "" : concat(", after ", so_many(band.deeds, "outrage"));
        add({.kind = kind,
             .pay = (kind == ContractKind::hunt ? 10 : 8) + foes * 3 / 2 + 3 * std::min(band.deeds, 10),
             .text = kind == ContractKind::hunt
                         ? concat(patron(), " has put a price on the head of ", sim_.title_of(band), record, ".")
                         : concat(sim_.title_of(band), " has a lair ", describe_hideout(sim_, *band.lair), ". ",
                                  patron(), " wants it cleared", record, "."),
             .days = 30,
             .goal = band.at,
             .target_army = band.id,
             .foes = foes});
    }

    const Sim& sim_;
    std::vector<unsigned> kinds_;  ///< By SettlementId: a bit for each that is on offer.
    std::set<ArmyId> targets_;
    ContractId next_id_;
    SettlementId here_ = no_id;
    std::vector<Contract> drafts_;
};

bool can_post(const Sim& sim) {
    return sim.state.beginning && sim.rules.contract_pay > 0 && sim.state.next_contract < max_contracts;
}

}  // namespace

std::vector<Contract> draft_first_offers(const Sim& sim, bool with_villages) {
    constexpr int rounds = 4;
    if (!can_post(sim)) return {};
    Board board(sim);
    board.look_for_bands();
    for (const SettlementId seat : sim.theatre.seats) board.look_at(seat, rounds);
    for (SettlementId id = 0; id < count_of(sim.state.holdings) && with_villages; ++id) {
        if (!is_seat(sim.place(id))) board.look_at(id, rounds);
    }
    return board.drafts();
}

void post_offers(Sim& sim, std::vector<Contract> drafts) {
    for (Contract& offer : drafts) {
        ArmyState* caravan = offer.kind == ContractKind::escort ? sim.army(offer.target_army) : nullptr;
        if (caravan != nullptr) caravan->rest_days = offer.expires - caravan->arrived;
        sim.state.next_contract = offer.id + 1;
        sim.state.offers.push_back(std::move(offer));
    }
}

void post_bounties(Sim& sim) {
    if (!can_post(sim)) return;
    Board board(sim);
    board.look_for_bands();
    post_offers(sim, board.drafts());
}

std::string_view why_offer_is_void(const Sim& sim, const Contract& offer) {
    if (offer.kind == ContractKind::custom) return {};
    if (sim.day() >= offer.expires) return "it has lapsed";
    if (is_ruin(sim.place(offer.settlement)) || sim.holder(offer.settlement) != offer.nation)
        return "the one who offered it is gone";
    if (offer.destination != no_id && is_ruin(sim.place(offer.destination))) return "its goal lies in ruins";
    const ArmyState* target = sim.army(offer.target_army);
    if (offer.target_army != no_id && target == nullptr) return "that army is no more";
    if (offer.kind == ContractKind::escort && !is_at_market(sim, *target, offer.settlement))
        return "the caravan has left";
    if (offer.kind == ContractKind::serve && !sim.at_war(offer.nation)) return "there is peace";
    const bool is_fed =
        offer.kind == ContractKind::supply &&
        (!needs_food(sim.holding(offer.destination)) || !sim.friends(sim.holder(offer.destination), offer.nation));
    return is_fed ? "the food is no longer wanted" : "";
}

void keep_offers(Sim& sim) {
    State& state = sim.state;
    std::erase_if(state.hirings, [&](const Hiring& hiring) { return sim.day() >= hiring.day + days_per_month; });
    std::erase_if(state.offers, [&](const Contract& offer) { return !why_offer_is_void(sim, offer).empty(); });
    for (Contract& offer : state.offers) follow_quarry(sim, offer);
    if (state.parties.empty() || !can_post(sim)) return;
    Board board(sim);
    board.look_for_bands();
    for (SettlementId id = sim.day() % days_between_postings; id < count_of(state.holdings);
         id += days_between_postings)
        board.look_at(id);
    post_offers(sim, board.drafts());
}

}  // namespace realmgen::war
