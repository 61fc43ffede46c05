#include "fuzz/core/samples.hpp"

#include <algorithm>

#include "core/campaign/random_orders.hpp"
#include "fuzz/target.hpp"
#include "realmgen/generate.hpp"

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

}  // namespace

const std::vector<World>& sample_worlds() {
    static const std::vector<World> worlds{*generate(tiny_story()), *generate(tiny_recipe("classic", 16, 17)),
                                           *generate(tiny_recipe("archipelago", 24, 20)),
                                           *generate(tiny_recipe("highlands", 16, 24))};
    return worlds;
}

const std::vector<Campaign>& sample_campaigns() {
    static const std::vector<Campaign> campaigns = [] {
        std::vector<Campaign> all{*Campaign::start(sample_worlds()[0])};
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
