#include "fuzz/core/use.hpp"

#include "campaign/campaign_access.hpp"
#include "core/campaign/random_orders.hpp"
#include "fuzz/target.hpp"
#include "realmgen/check.hpp"
#include "realmgen/hexes.hpp"
#include "realmgen/pathfinder.hpp"
#include "realmgen/save.hpp"
#include "recipe/settings.hpp"
#include "support/random_edits.hpp"
#include "world/world_data.hpp"

namespace realmgen::fuzz {
namespace {

Point place_on(const World& world, Random& random) {
    return random.chance(50) ? random.pick(world.settlements()).at : random.point_in(data_of(world).extent);
}

void ask_about(const World& world, Random& random) {
    for (const Fault& fault : check_world(world)) require(is_utf8(fault.message), "a fault is told in UTF-8");
    Pathfinder pathfinder(world);
    for (int question = 0; question < 4; ++question) {
        const Point from = place_on(world, random);
        const Point to = place_on(world, random);
        require(world.tile(from)->owner == world.owner(from), "a tile has one owner");
        require(world.nearest_settlement(from).has_value(), "some settlement is nearest");
        const Result<Path> path = pathfinder.find(from, to);
        require(!path || (path->tiles.front() == from && path->tiles.back() == to), "a path joins its ends");
    }
}

void fight_on(const World& world, Random& random) {
    const Point tile = place_on(world, random);
    const Result<Battlefield> field =
        make_battlefield(world, tile, {.ambush = random.chance(25), .size = min_field_side});
    if (field) export_field(*field, random);
}

/// No play comes near these, but a forged state can, and may then pass what a save may hold.
bool is_near_a_ceiling(const war::State& state) {
    return state.next_army > INT32_MAX / 4 ||
           std::max(state.ledger.gold_earned, state.ledger.troops_raised) > 1LL << 49;
}

/// It may be unsound, so all that is asked is that its edits end, and leave a world that can be saved.
void edit_at_random(const World& world, Random& random) {
    if (world.regions().empty()) return;
    test::RandomEdits edits(random.below(1000));
    Editor editor(world);
    for (int turn = 0; turn < 4; ++turn) static_cast<void>(editor.apply(edits.next(editor.world())));
    const Result<World> again = load_world(save(editor.world()));
    require(again && again->hash() == editor.world().hash(), "an edited world's save gives it back", again.error());
}

void look_round_as_parties(const Campaign& campaign, Random& random) {
    for (const Army& army : campaign.armies()) {
        if (!army.party) continue;
        require(campaign.party(army.id).has_value() && campaign.party_sight(army.id), "a party can look round");
        static_cast<void>(campaign.services(army.id, random.below(count_of(campaign.holdings()))));
        static_cast<void>(campaign.encounter(army.id, random.pick(campaign.armies()).id));
        static_cast<void>(campaign.contracts_near(army.at));
    }
}

}  // namespace

void use_world(const World& world, Random& random) {
    ask_about(world, random);
    const Result<World> again = load_world(save(world));
    require(again && again->hash() == world.hash(), "a world's save gives it back", again.error());
    export_world(world, random);
    edit_at_random(world, random);
    if (random.chance(50)) fight_on(world, random);
    if (random.chance(25)) static_cast<void>(make_hexes(world, {random.between(1, 3), HexTop::flat}));
    if (const Result<Campaign> campaign = Campaign::start(world)) use_campaign(*campaign, random);
}

void use_campaign(Campaign campaign, Random& random) {
    if (campaign.pending_battle() && random.chance(25)) {
        if (const Result<Battlefield> field = make_battlefield(campaign, min_field_side)) export_field(*field, random);
    }
    look_round_as_parties(campaign, random);
    static_cast<void>(campaign.trade_routes());
    if (const Result<World> past = campaign.world_on(random.between(-1, campaign.day()))) ask_about(*past, random);
    if (random.chance(25))
        static_cast<void>(campaign.edit(test::RandomEdits(random.below(1000)).next(campaign.world())));
    campaign.step_minutes(random.below(90));
    test::RandomOrders orders(random.below(1000));
    std::vector<Event> events;
    for (int turn = 0; turn < 6; ++turn) {
        static_cast<void>(campaign.order(orders.next(campaign)));
        static_cast<void>(campaign.order({.kind = OrderKind::resolve_battle}));
        for (Event& event : campaign.step(random.pick(std::array{0, 1, 30, 200, 400})))
            events.push_back(std::move(event));
    }
    const Result<Campaign> again = load_campaign(save(campaign));
    require(again ? again->hash() == campaign.hash() : is_near_a_ceiling(CampaignAccess::state(campaign)),
            "a campaign's save gives it back", again.error());
    static_cast<void>(campaign.owners_on(random.below(campaign.day() + 1)));
    for (Event& event : campaign.history().events) events.push_back(std::move(event));
    export_campaign(campaign, events, random);
}

}  // namespace realmgen::fuzz
