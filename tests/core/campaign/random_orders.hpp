// A host that gives orders of every kind at random, most of them sensible and some absurd.
// It needs only the core and draws once a statement, so that the determinism program can use it too.
#pragma once

#include <array>
#include <climits>
#include <optional>
#include <utility>
#include <vector>

#include "base/random.hpp"
#include "campaign/troops.hpp"
#include "realmgen/campaign.hpp"
#include "world/fields.hpp"

namespace realmgen::test {

inline constexpr int order_kind_count = static_cast<int>(value_names(OrderKind{}).size());

class RandomOrders {
public:
    explicit RandomOrders(int seed) : random_(seed, "orders") {}

    Order next(const Campaign& campaign) {
        if (follow_up_) return *std::exchange(follow_up_, std::nullopt);
        const std::vector<Army> armies = campaign.armies();
        const int nations = count_of(campaign.realms());
        Order order;
        order.kind = static_cast<OrderKind>(random_.below(order_kind_count + 1));
        if (campaign.pending_battle() && random_.chance(25)) order.kind = OrderKind::resolve_battle;
        if (campaign.pending_battle() && random_.chance(8))
            order.kind = random_.pick(std::array{OrderKind::flee, OrderKind::pay_off});
        order.nation = id_below(nations);
        order.target_nation = id_below(nations);
        order.settlement = id_below(count_of(campaign.world().settlements()));
        order.army = army_among(armies);
        order.target_army = army_among(armies);
        if (order.kind >= OrderKind::take_control && random_.chance(40)) order.army = no_id;
        if (random_.chance(50)) order.at = place(campaign);
        order.troops = troops(order.kind == OrderKind::grant ? -40 : 0);
        order.gold = amount(-200, 3000);
        order.name = random_.pick(std::array{"", "Ysolde", " ", "王", "Ulf\n\"the Red\"", "\xff"});
        if (const auto battle = campaign.pending_battle(); battle && random_.chance(70)) order.result = result(*battle);
        draw_party_fields(campaign, order);
        if (order.kind >= OrderKind::steer && order.kind < OrderKind{order_kind_count} && random_.chance(85))
            return aimed_for_a_party(campaign, order);
        if (random_.chance(70)) aim(campaign, order);
        if (random_.chance(85)) keep_from_conflict(order);
        return order;
    }

private:
    int amount(int least, int most) {
        constexpr std::array extremes{INT_MIN, -max_troops, -1, 0, 1, max_troops, max_troops, max_troops + 1, INT_MAX};
        return random_.chance(4) ? random_.pick(extremes) : random_.between(least, most);
    }

    int id_below(int count) { return random_.chance(10) ? no_id : amount(0, count - 1); }

    ArmyId army_among(const std::vector<Army>& armies) {
        return armies.empty() || random_.chance(5) ? amount(no_id, 50) : random_.pick(armies).id;
    }

    Point place(const Campaign& campaign) {
        const int x = amount(0, campaign.world().width() - 1);
        return {x, amount(0, campaign.world().height() - 1)};
    }

    Troops troops(int least) {
        const int most = random_.pick(std::array{0, 2, 60, 400, 3000});
        Troops drawn;
        for (const auto kind : troop_kinds) drawn.*kind = most == 0 ? 0 : amount(least, most);
        return drawn;
    }

    Troops losses_among(Troops all) {
        if (random_.chance(10)) return troops(-1);
        return part_of(all, random_.pick(std::array{0, 10, 50, 99, 100}), 100);
    }

    BattleResult result(const Battle& battle) {
        const bool won = random_.chance(50);
        const Troops attacker_losses = losses_among(battle.attackers.troops);
        BattleResult told{won, attacker_losses, losses_among(battle.defenders.troops)};
        if (random_.chance(15)) told.defender_losses = {}, told.defender_losses_by_type = battle.defenders.roster;
        if (random_.chance(20)) told.prisoners = amount(0, 3);
        if (random_.chance(20)) told.loot = amount(0, 500);
        told.withdrawal = random_.chance(15);
        for (const BattleSide* side : {&battle.attackers, &battle.defenders}) {
            for (const ArmyId army : side->armies) {
                if (random_.chance(25)) told.fates.push_back({army, static_cast<Fate>(random_.below(3))});
            }
        }
        return told;
    }

    void draw_party_fields(const Campaign& campaign, Order& order) {
        const std::vector<TroopType> types = campaign.troop_types();
        if (random_.chance(25)) order.roster.push_back({random_.pick(types).name, 0});
        for (TroopCount& men : order.roster) men.count = amount(order.kind == OrderKind::grant ? -5 : 0, 40);
        if (random_.chance(2)) order.roster.push_back({"dragons", 1});
        if (random_.chance(90)) order.side = static_cast<Side>(random_.below(5));
        order.contract = id_below(300);
        order.good = id_below(10);
        order.loads = amount(0, 6);
        order.days = amount(0, 20);
        order.text = random_.pick(std::array{"", "Find the crown.", "Find the crown.", "\xff"});
    }

    /// Most of a party's orders need it to be somewhere, so it is put there first.
    Order aimed_for_a_party(const Campaign& campaign, Order order) {
        std::vector<Army> parties = campaign.armies();
        std::erase_if(parties, [](const Army& army) { return !army.party; });
        if (parties.empty()) return {.kind = OrderKind::found_warband, .settlement = 0, .troops = {130}, .gold = 500};
        const Army army = random_.pick(parties);
        const Party party = *campaign.party(order.army = army.id);
        if (order.kind == OrderKind::pay_off) order.target_army = no_id;
        if (!party.contracts.empty()) order.contract = random_.pick(party.contracts).id;
        const auto carried = std::find_if(party.cargo.begin(), party.cargo.end(), [](int loads) { return loads > 0; });
        if (order.kind == OrderKind::sell_goods && carried != party.cargo.end())
            order.good = static_cast<int>(carried - party.cargo.begin()), order.loads = 1;
        if (order.kind == OrderKind::recruit || order.kind == OrderKind::dismiss) order.troops = {random_.below(3)};
        if (order.kind == OrderKind::ask_for_fief)
            order.settlement = campaign.realms()[std::max(army.nation, 0)].capital;
        if (order.kind == OrderKind::found_nation) order.settlement = party.fief;
        if (const std::vector<Contract> all = campaign.contracts();
            order.kind == OrderKind::accept_contract && !all.empty()) {
            const Contract& offer = random_.pick(all);
            order.contract = offer.id;
            order.settlement = offer.settlement;
        }
        if (order.kind == OrderKind::place_army || order.kind == OrderKind::post_contract) order.at.reset();
        if (order.kind < OrderKind::recruit || order.kind == OrderKind::flee || order.kind == OrderKind::pay_off ||
            order.kind > OrderKind::found_nation)
            return order;
        follow_up_ = order;
        const std::optional<Army> other =
            order.kind == OrderKind::parley ? campaign.army(order.target_army) : std::nullopt;
        return {.kind = OrderKind::place_army,
                .army = army.id,
                .settlement = other ? no_id : order.settlement,
                .at = other ? std::optional(other->at) : std::nullopt};
    }

    /// Points the order at what is going on, where blind draws would seldom land.
    void aim(const Campaign& campaign, Order& order) {
        const std::vector<Holding> holdings = campaign.holdings();
        const bool about_sieges =
            order.kind == OrderKind::assault || order.kind == OrderKind::relieve || random_.chance(15);
        for (SettlementId id = 0; about_sieges && id < count_of(holdings); ++id) {
            if (holdings[id].besieger == no_id) continue;
            order.settlement = id;
            if (order.kind != OrderKind::relieve) order.army = holdings[id].besieger;
            for (const Army& army : order.kind == OrderKind::relieve ? campaign.armies() : std::vector<Army>{}) {
                if (army.nation == holdings[id].nation) order.army = army.id;
            }
        }
        if (const auto battle = campaign.pending_battle(); battle && random_.chance(50)) {
            order.nation = battle->attackers.nation;
            order.target_nation = battle->defenders.nation;
        }
        if (order.kind == OrderKind::raise_army) order.settlement = no_id;
        if (order.kind == OrderKind::grant && random_.chance(50)) {
            if (const auto army = campaign.army(order.army)) order.troops = Troops{} - losses_in(*army);
        }
    }

    /// Blind draws seldom agree on whom an order is for, or where.
    void keep_from_conflict(Order& order) {
        if (order.kind == OrderKind::found_warband && random_.chance(60)) order.nation = no_id;
        const bool takes_place = order.kind == OrderKind::march || order.kind == OrderKind::ambush ||
                                 order.kind == OrderKind::found_warband || order.kind == OrderKind::spawn_bandits;
        if (takes_place && order.at) order.settlement = no_id;
        if (takes_place || order.kind < OrderKind::take_control || order.kind == OrderKind::hand_over) return;
        if (order.army != no_id) order.settlement = no_id;
        if (order.army != no_id || (order.kind == OrderKind::grant && order.settlement != no_id)) order.nation = no_id;
    }

    Troops losses_in(const Army& army) { return part_of(army.troops, random_.chance(50) ? 100 : 99, 100); }

    Random random_;
    std::optional<Order> follow_up_;
};

}  // namespace realmgen::test
