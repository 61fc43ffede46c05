#include <gtest/gtest.h>

#include <algorithm>

#include "support/worlds.hpp"

namespace realmgen::test {
namespace {

const World& named_world() {
    static const World world = *generate(recipe_of("continent", 1, {160, 128}));
    return world;
}

std::optional<MapLabel> label_of(const std::vector<MapLabel>& all, LabelKind kind, int id) {
    const auto found = std::find_if(all.begin(), all.end(),
                                    [&](const MapLabel& label) { return label.kind == kind && label.id == id; });
    return found == all.end() ? std::nullopt : std::optional(*found);
}

TEST(Labels, NameEverythingOnceWithTheHighestPriorityFirst) {
    const World& world = named_world();
    const std::vector<MapLabel> all = labels(world);
    const auto named_rivers = std::count_if(world.rivers().begin(), world.rivers().end(),
                                            [](const River& river) { return !river.name.empty(); });
    EXPECT_EQ(all.size(), world.nations().size() + world.settlements().size() + world.sites().size() +
                              world.features().size() + named_rivers);
    EXPECT_EQ(all.front().kind, LabelKind::capital);
    for (int index = 1; index < count_of(all); ++index) {
        EXPECT_EQ(all[index].priority == all[index - 1].priority, all[index].kind == all[index - 1].kind);
        EXPECT_LE(all[index].priority, all[index - 1].priority);
        EXPECT_TRUE(world.tile(all[index].at));
    }
}

TEST(Labels, HaveTheirAnchorsAndReach) {
    const World world = edited(named_world(), [](WorldData& data) {
        data.features = {{FeatureKind::desert, "Dry", {5, 6}, 150}, {FeatureKind::forest, "", {9, 9}, 50}};
        data.rivers = {{"", {{1, 1}}}, {"Wet", {{1, 1}, {2, 1}, {3, 1}, {3, 2}, {3, 3}}}};
        for (Settlement& settlement : data.settlements) settlement.nation = 1;
        // Three near the middle, one 30 away and a far colony.
        const std::array<Point, 5> places{{{50, 50}, {53, 50}, {50, 65}, {20, 50}, {150, 120}}};
        for (int id = 0; id < count_of(places); ++id) {
            data.settlements[id].at = places[id];
            data.settlements[id].nation = 0;
        }
    });
    const std::vector<MapLabel> all = labels(world);
    const auto expect_label = [&](LabelKind kind, int id, const std::string& text, Point at, int reach) {
        const MapLabel label = label_of(all, kind, id).value_or(MapLabel{});
        EXPECT_EQ(std::tuple(label.text, label.at.x, label.at.y, label.reach), std::tuple(text, at.x, at.y, reach));
    };
    expect_label(LabelKind::desert, 0, "Dry", {5, 6}, 12);
    expect_label(LabelKind::river, 1, "Wet", {3, 1}, 5);
    expect_label(LabelKind::capital, 1, world.settlements()[1].name, {53, 50}, 0);
    expect_label(LabelKind::nation, 0, world.nations()[0].name, {51, 55}, 30);
    EXPECT_FALSE(label_of(all, LabelKind::forest, 1));
    EXPECT_FALSE(label_of(all, LabelKind::river, 0));
    EXPECT_FALSE(label_of(all, LabelKind::nation, 2));
}

TEST(Labels, FollowACampaignAndKeepItsIds) {
    const World& world = named_world();
    Campaign campaign = *Campaign::start(world);
    EXPECT_EQ(labels(campaign).size(), labels(world).size());
    for (SettlementId id = 0; id < count_of(world.settlements()); ++id) {
        if (campaign.holdings()[id].nation != 0 || !is_seat(world.settlements()[id])) continue;
        ASSERT_TRUE(campaign.order({.kind = OrderKind::hand_over, .nation = 1, .settlement = id}));
    }
    ASSERT_FALSE(campaign.realms()[0].alive);
    const std::vector<MapLabel> all = labels(campaign);
    EXPECT_FALSE(label_of(all, LabelKind::nation, 0));
    EXPECT_FALSE(label_of(all, LabelKind::capital, 0));
    EXPECT_TRUE(label_of(all, LabelKind::castle, 0));
    EXPECT_EQ(label_of(all, LabelKind::nation, 2).value_or(MapLabel{}).text, world.nations()[2].name);
}

TEST(Labels, ARuinHasOneAndARemovedFeatureHasNone) {
    const World world = edited(classic_world(1), [](WorldData& data) {
        data.settlements.back().kind = SettlementKind::ruin;
        data.features = {{FeatureKind::lake, "Gone", {1, 1}, 0}, {FeatureKind::lake, "Here", {5, 5}, 9}};
    });
    const std::vector<MapLabel> all = labels(world);
    EXPECT_TRUE(label_of(all, LabelKind::ruin, count_of(world.settlements()) - 1));
    EXPECT_FALSE(label_of(all, LabelKind::lake, 0));
    EXPECT_TRUE(label_of(all, LabelKind::lake, 1));
}

}  // namespace
}  // namespace realmgen::test
