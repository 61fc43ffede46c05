// A game loop: the player's warband hunts bandits while the nations go their own way, and the game fights the battle.
#include <iostream>
#include <realmgen/realmgen.hpp>

namespace {

using namespace realmgen;

void show(const std::vector<Event>& events) {
    for (const Event& event : events) {
        if (event.notable) std::cout << "Day " << event.day << ": " << event.text << '\n';
    }
}

// A refused order changes nothing, and its message is fit to show to the player.
std::vector<Event> command(Campaign& campaign, const Order& order) {
    const Result<std::vector<Event>> events = campaign.order(order);
    if (!events) {
        std::cout << "Refused: " << events.error().message << '\n';
        return {};
    }
    show(*events);
    return *events;
}

// Here a game would open its tactical map. In this one the larger side wins, and the other loses every man.
BattleResult fight(const Battle& battle) {
    const Troops attackers = battle.attackers.troops;
    const Troops defenders = battle.defenders.troops;
    const auto tenth = [](Troops troops) { return Troops{troops.foot / 10, troops.archers / 10, troops.horse / 10}; };
    if (attackers.total() > defenders.total()) return {true, tenth(attackers), defenders};
    return {false, attackers, tenth(defenders)};
}

// Here a game would read the player's input. An attack is refused for as long as its target is out of sight.
void steer(Campaign& campaign, const Army& player, const Army& bandits) {
    if (player.mission == Mission::attack) return;
    if (campaign.order({.kind = OrderKind::attack, .army = player.id, .target_army = bandits.id})) return;
    if (player.mission == Mission::none)
        command(campaign, {.kind = OrderKind::march, .army = player.id, .at = bandits.at});
}

// Returns true if the bandits are beaten in a battle that this game fought.
bool hunt(Campaign& campaign, ArmyId player_id, ArmyId bandits_id) {
    bool fought = false;
    while (campaign.day() < days_per_year) {
        const std::optional<Army> player = campaign.army(player_id);
        const std::optional<Army> bandits = campaign.army(bandits_id);
        if (!player || !bandits) return player && fought;
        steer(campaign, *player, *bandits);
        // A game would draw each army here, `progress` thousandths of the way from `at` to `next`.
        show(campaign.step());
        // The clock stands still until the result is in. The campaign can be saved meanwhile.
        while (const std::optional<Battle> battle = campaign.pending_battle()) {
            command(campaign, {.kind = OrderKind::resolve_battle, .result = fight(*battle)});
            fought = true;
        }
    }
    return false;
}

}  // namespace

int main() {
    // Taking the value of a failed result aborts with its message. Check it wherever the input is the player's.
    const World world = *generate({.seed = "Hiwa"});
    Campaign campaign = *Campaign::start(world);

    const SettlementId village = static_cast<SettlementId>(world.settlements().size()) - 1;
    const SettlementId castle = world.settlements()[village].liege.value_or(0);
    const Order found{.kind = OrderKind::found_warband,
                      .settlement = castle,
                      .troops = {.horse = 120},
                      .gold = 300,
                      .name = "Ysolde"};
    const ArmyId player = command(campaign, found).at(0).army;
    const ArmyId bandits =
        command(campaign, {.kind = OrderKind::spawn_bandits, .settlement = village, .troops = {.foot = 70}}).at(0).army;
    command(campaign, {.kind = OrderKind::claim_battles, .army = player});

    if (!hunt(campaign, player, bandits)) {
        std::cout << "The hunt has failed.\n";
        return 1;
    }
    command(campaign, {.kind = OrderKind::grant, .army = player, .gold = 200});
    command(campaign, {.kind = OrderKind::join_nation, .nation = campaign.holding(castle)->nation, .army = player});

    // A save holds the world, the campaign and, if you like, the game's own data.
    const std::vector<std::uint8_t> bytes = save(campaign);
    const Campaign resumed = *load_campaign(bytes);
    return resumed.hash() == campaign.hash() ? 0 : 1;
}
