#include "hero.hpp"

#include <utility>

using realmgen::OrderKind;

Hero::Hero(realmgen::Campaign campaign)
    : campaign_(std::move(campaign)),
      id_(campaign_.order({.kind = OrderKind::found_warband, .settlement = 0, .troops = {12}, .gold = 40})
              ->at(0)
              .army) {
    // From now on the clock stops for this game to fight the party's battles.
    command({.kind = OrderKind::claim_battles});
}

bool Hero::command(realmgen::Order order) {
    order.army = id_;
    const auto events = campaign_.order(order);
    events ? hear(*events) : static_cast<void>(news_ = events.error().message);
    return static_cast<bool>(events);
}

void Hero::hear(const std::vector<realmgen::Event>& events) {
    army_ = campaign_.army(id_).value_or(army_);
    for (const realmgen::Event& event : events) {
        if (event.army == id_ && !event.type.starts_with("mission_")) news_ = event.text;
    }
}

void Hero::step(realmgen::Side side) { command({.kind = OrderKind::steer, .side = side}); }

void Hero::go_to(realmgen::Point tile) {
    const auto sight = campaign_.party_sight(id_, realmgen::Area{army_.at, 1, 1});
    if (!sight) return;
    for (const realmgen::Sighting& seen : sight->armies) {
        const bool is_prey = seen.at == tile && campaign_.army(seen.army).value_or(realmgen::Army{}).bandits;
        if (is_prey && command({.kind = OrderKind::attack, .target_army = seen.army})) return;
    }
    command({.kind = OrderKind::march, .at = tile});
}

void Hero::post_bounty() {
    for (int east = 8; east >= -8; --east) {
        const auto gathered = campaign_.order(
            {.kind = OrderKind::spawn_bandits, .at = realmgen::Point{tile().x + east, tile().y + 6}, .troops = {8}});
        if (!gathered) continue;
        const std::string text =
            "Bandits have come to the gates. Press Enter to take the work, and then click on them.";
        if (command({.kind = OrderKind::post_contract,
                     .settlement = 0,
                     .target_army = gathered->at(0).army,
                     .gold = 30,
                     .text = text}))
            news_ = text;
        return;
    }
}

void Hero::do_business() {
    command({.kind = OrderKind::buy_food});
    const auto work = campaign_.contracts_near(tile(), 0);
    if (work && !work->empty() && command({.kind = OrderKind::accept_contract, .contract = work->back().id}))
        news_ = work->back().text;
}

void Hero::report(const realmgen::BattleResult& result) {
    command({.kind = OrderKind::resolve_battle, .result = result});
}

void Hero::advance(int milliseconds) {
    // A minute a millisecond makes a tile of grassland a little over a quarter of a second.
    if (is_alive() && army_.mission != realmgen::Mission::none) hear(campaign_.step_minutes(milliseconds));
}
