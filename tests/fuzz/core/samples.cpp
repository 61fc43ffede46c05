#include "fuzz/core/samples.hpp"

#include <algorithm>
#include <functional>

#include "campaign/campaign_access.hpp"
#include "core/campaign/random_orders.hpp"
#include "fuzz/target.hpp"
#include "realmgen/generate.hpp"
#include "support/random_edits.hpp"

namespace realmgen::fuzz {
namespace {

Recipe tiny_recipe(const std::string& preset, int width, int height) {
    return {.preset = preset,
            .seed = "Hiwa",
            .settings = {{"map.width", concat(width)},
                         {"map.height", concat(height)},
                         {"settlements.capitals", "3"},
                         {"settlements.castles", "2"},
                         {"settlements.villages", "5"},
                         {"rivers.catchment", "20"},
                         {"roads.connect", "all"}}};
}

Recipe tiny_story() {
    Recipe recipe = tiny_recipe("continent", 24, 24);
    recipe.nations = {{.name = "Mark", .color = Color{1, 2, 3}, .at = Point{12, 12}, .culture = "fjord"}};
    recipe.settlements = {{.kind = SettlementKind::castle, .name = "Keep", .nation = 0},
                          {.name = "Mill", .nation = 1, .at = Point{13, 13}}};
    recipe.sites = {{.kind = "lair", .count = 2, .terrain = {Terrain::forest, Terrain::grassland}},
                    {.kind = "tomb", .name = "Tomb", .at = Point{8, 9}}};
    recipe.words = {{"Ash"}, {"Grim"}, {"fell"}};
    return recipe;
}

bool has_siege(const Campaign& campaign) {
    const std::vector<Holding> holdings = campaign.holdings();
    return std::any_of(holdings.begin(), holdings.end(), [](const Holding& held) { return held.besieger != no_id; });
}

bool has_battle(const Campaign& campaign) { return campaign.pending_battle().has_value(); }

Campaign played_until(Campaign campaign, bool (*is_there)(const Campaign&)) {
    test::RandomOrders orders(1);
    for (int turn = 0; !is_there(campaign); ++turn) {
        require(turn < 100'000, "random orders lead to a siege and a battle");
        static_cast<void>(campaign.order(orders.next(campaign)));
        campaign.step(12);
    }
    return campaign;
}

/// With ruins, terrain types and properties of its own.
World edited_at_random(const World& world) {
    test::RandomEdits edits(1);
    Editor editor(world);
    for (int turn = 0; turn < 60; ++turn) static_cast<void>(editor.apply(edits.next(editor.world())));
    return editor.world();
}

/// Years in, with maps of the past, troop types of its own and a party in the middle of a contract.
Campaign lived_in(const World& world) {
    Campaign campaign = *Campaign::start(world, {{"troop.knights.base", "horse"}, {"building.rate", "1000"}});
    test::RandomEdits edits(2);
    for (int turn = 0; turn < 12; ++turn) {
        campaign.step(70 * hours_per_day);
        static_cast<void>(campaign.edit(edits.next(campaign.world())));
    }
    const std::vector<Realm> realms = campaign.realms();
    const SettlementId home = std::find_if(realms.begin(), realms.end(), std::mem_fn(&Realm::alive))->capital;
    const ArmyId party =
        campaign.order({.kind = OrderKind::found_warband, .settlement = home, .roster = {{"knights", 5}}})
            ->front()
            .army;
    for (int day = 0; campaign.party(party)->contracts.empty(); ++day) {
        require(day < 100, "a party finds work");
        for (const Contract& offer : campaign.contracts())
            static_cast<void>(
                campaign.order({.kind = OrderKind::accept_contract, .army = party, .contract = offer.id}));
        campaign.step(hours_per_day);
    }
    require(!CampaignAccess::past_maps(campaign).changes.empty(), "edits leave maps of the past");
    return campaign;
}

}  // namespace

const std::vector<World>& sample_worlds() {
    static const std::vector<World> worlds{*generate(tiny_story()),
                                           *generate(tiny_recipe("classic", 16, 17)),
                                           *generate(tiny_recipe("archipelago", 24, 20)),
                                           *generate(tiny_recipe("highlands", 16, 24)),
                                           edited_at_random(*generate(tiny_story())),
                                           *generate(tiny_recipe("planet", 48, 24))};
    return worlds;
}

const std::vector<Campaign>& sample_campaigns() {
    static const std::vector<Campaign> campaigns = [] {
        std::vector<Campaign> all{*Campaign::start(sample_worlds()[0]), lived_in(sample_worlds()[0])};
        for (const World& world : sample_worlds()) {
            Campaign campaign = *Campaign::start(world, {{"diplomacy.war_threshold", "0"}});
            campaign.step(100 * hours_per_day);
            all.push_back(played_until(campaign, has_siege));
            all.push_back(played_until(all.back(), has_battle));
        }
        return all;
    }();
    return campaigns;
}

}  // namespace realmgen::fuzz
