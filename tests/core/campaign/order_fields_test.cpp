// An order's fields: those that conflict, those that agree, and those that it does not use.
#include "campaign/orders/orders.hpp"

#include <gtest/gtest.h>

#include <set>

#include "campaign/generated/fields.hpp"
#include "random_orders.hpp"
#include "scene.hpp"

namespace realmgen::test {
namespace {

using enum OrderKind;

void expect_conflict(Scene& scene, const Order& order, std::string_view fields) {
    const std::string message = scene.refusal(order);
    EXPECT_TRUE(message.starts_with(concat(fields, " conflict: "))) << name_of(order.kind) << ": " << message;
}

void expect_same_effect(const Scene& scene, const Order& one, const Order& other) {
    Scene first = scene;
    Scene second = scene;
    first.order(one);
    second.order(other);
    EXPECT_EQ(first.campaign.hash(), second.campaign.hash()) << name_of(one.kind);
}

TEST(OrderFields, AnArmyMustServeTheNationBesideIt) {
    Scene scene;
    const ArmyId army = scene.field(west, midfield, {100});
    const ArmyId free = scene.field(no_id, midfield + Point{0, 9}, {100});
    for (const OrderKind kind : {grant, take_control, release_control, claim_battles, release_battles}) {
        expect_conflict(scene, {.kind = kind, .nation = east, .army = army, .gold = 5}, "'army' and 'nation'");
        expect_conflict(scene, {.kind = kind, .nation = west, .army = free, .gold = 5}, "'army' and 'nation'");
        EXPECT_NE(scene.refusal({.kind = kind, .nation = 77, .army = army}).find("no nation 77"), std::string::npos);
        expect_same_effect(scene, {.kind = kind, .nation = west, .army = army, .gold = 5},
                           {.kind = kind, .army = army, .gold = 5});
    }
}

TEST(OrderFields, AGrantHasOneReceiver) {
    Scene scene;
    const ArmyId army = scene.field(west, midfield, {100});
    expect_conflict(scene, {.kind = grant, .nation = east, .settlement = west_fort, .gold = 5},
                    "'settlement' and 'nation'");
    expect_conflict(scene, {.kind = grant, .army = army, .settlement = east_fort, .gold = 5},
                    "'army' and 'settlement'");
    expect_conflict(scene, {.kind = grant, .army = army, .settlement = west_fort, .troops = {5}},
                    "'army' and 'settlement'");
    expect_same_effect(scene, {.kind = grant, .nation = west, .settlement = west_fort, .troops = {5}},
                       {.kind = grant, .settlement = west_fort, .troops = {5}});
    expect_same_effect(scene, {.kind = grant, .nation = west, .army = army, .settlement = west_fort, .gold = 5},
                       {.kind = grant, .nation = west, .gold = 5});
}

TEST(OrderFields, ATileMustBeThatOfTheSettlementBesideIt) {
    Scene scene;
    const ArmyId army = scene.field(west, midfield, {100});
    for (const OrderKind kind : {march, ambush, found_warband, spawn_bandits}) {
        Order order{.kind = kind, .army = army, .settlement = west_village, .at = midfield, .troops = {50}};
        expect_conflict(scene, order, "'at' and 'settlement'");
        if (kind == ambush) continue;
        order.at = scene.place(west_village);
        expect_same_effect(scene, order, {.kind = kind, .army = army, .settlement = west_village, .troops = {50}});
    }
}

TEST(OrderFields, AWarbandIsFoundedInTheServiceOfItsNation) {
    Scene scene;
    Scene in_two_steps = scene;
    Order order{.kind = found_warband, .at = midfield, .troops = {400}, .gold = 70, .name = "Al"};
    const ArmyId id = in_two_steps.order(order).at(0).army;
    in_two_steps.order({.kind = join_nation, .nation = east, .army = id});
    order.nation = 77;
    EXPECT_NE(scene.refusal(order).find("no nation 77"), std::string::npos);
    order.nation = east;
    EXPECT_EQ(scene.order(order).at(0).army, id);
    EXPECT_EQ(scene.army(id).nation, east);
    EXPECT_EQ(scene.campaign.hash(), in_two_steps.campaign.hash());
}

TEST(OrderFields, ANamedArmyHasANewCommanderThoughOneIsWaiting) {
    Scene scene;
    Order order{.kind = raise_army, .nation = west, .troops = {30}};
    const ArmyId first = scene.order(order).at(0).army;
    const CommanderId veteran = scene.army(first).commander;
    const std::string veterans_name = scene.leader(first).name;
    scene.order({.kind = grant, .army = first, .troops = {-30}});
    order.name = "\xff";
    EXPECT_NE(scene.refusal(order).find("UTF-8"), std::string::npos);
    order.name = "Ysolde";
    const Event raised = scene.order(order).at(0);
    EXPECT_TRUE(raised.text.starts_with("Ysolde")) << raised.text;
    EXPECT_EQ(scene.leader(raised.army).nation, west);
    EXPECT_EQ(scene.campaign.commander(veteran)->name, veterans_name);
    order.name = " ";
    EXPECT_EQ(scene.army(scene.order(order).at(0).army).commander, veteran);
}

TEST(OrderFields, OneGrantMayBeAnyIntUpToTheTreasurysLimit) {
    Scene scene;
    const Order most{.kind = grant, .nation = west, .gold = INT32_MAX};
    while (scene.realm(west).treasury + INT32_MAX <= 1'000'000'000'000) scene.order(most);
    scene.order({.kind = grant, .nation = west, .gold = static_cast<int>(war::max_gold - scene.realm(west).treasury)});
    EXPECT_EQ(scene.realm(west).treasury, 1'000'000'000'000);
    EXPECT_NE(scene.refusal({.kind = grant, .nation = west, .gold = 1}).find("1000000000000"), std::string::npos);
    scene.order({.kind = grant, .nation = west, .gold = -INT32_MAX});
}

/// Calls visit(name, the order without that field).
void for_each_omission(const Order& order, const auto& visit) {
    const auto omit = [&](std::string_view name, auto field) {
        Order without = order;
        without.*field = Order{}.*field;
        visit(name, without);
    };
    omit("nation", &Order::nation);
    omit("army", &Order::army);
    omit("settlement", &Order::settlement);
    omit("target_nation", &Order::target_nation);
    omit("target_army", &Order::target_army);
    omit("at", &Order::at);
    omit("troops", &Order::troops);
    omit("gold", &Order::gold);
    omit("name", &Order::name);
    omit("result", &Order::result);
}

std::string outcome_of(Campaign campaign, const Order& order) {
    const Result<std::vector<Event>> events = campaign.order(order);
    return events ? concat(campaign.hash()) : events.error().message;
}

TEST(OrderFields, AreListedAsUsedJustWhereTheyMakeADifference) {
    std::set<std::string> listed;
    std::set<std::string> mattered;
    for (int seed = 0; seed < 6; ++seed) {
        Scene scene;
        scene.declare_war();
        scene.order({.kind = claim_battles});
        scene.field(west, midfield, {300});
        scene.field(east, midfield + Point{1, 0}, {300});
        RandomOrders orders(seed);
        for (int turn = 0; turn < 250; ++turn) {
            const Order order = orders.next(scene.campaign);
            if (order.kind > resolve_battle) continue;
            const std::string whole = outcome_of(scene.campaign, order);
            for_each_omission(order, [&](std::string_view field, const Order& without) {
                const std::string name = concat(name_of(order.kind), ".", field);
                if (war::uses_field(order.kind, field)) listed.insert(name);
                if (outcome_of(scene.campaign, without) != whole) mattered.insert(name);
            });
            static_cast<void>(scene.campaign.order(order));
            scene.campaign.step(6);
        }
    }
    EXPECT_EQ(mattered, listed);
}

}  // namespace
}  // namespace realmgen::test
