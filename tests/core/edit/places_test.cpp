#include "core/edit/editing.hpp"

namespace realmgen::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(Editing, RenamingChangesOneNameAndNoTile) {
    const Result<EditReport> report = editor.apply({.action = Do::rename, .nation = 0, .name = "  Überwald "});
    EXPECT_EQ(now().nations[0].name, "Überwald");
    EXPECT_EQ(report->area.width, 0);
    EXPECT_EQ(make({.action = Do::rename, .nation = 0, .name = "ÜBERWALD"}), "Überwald is now called ÜBERWALD.\n");
}

TEST_F(Editing, ANameThatIsTakenOrNoLineOfTextIsRefused) {
    EXPECT_THAT(refusal({.action = Do::rename, .nation = 0, .name = "roccenza"}), HasSubstr("taken by a settlement"));
    EXPECT_THAT(refusal({.action = Do::rename, .river = 0, .name = now().rivers[1].name}),
                HasSubstr("taken by a river"));
    EXPECT_THAT(refusal({.action = Do::rename, .river = 0, .name = "a\nb"}), HasSubstr("one line"));
    EXPECT_THAT(refusal({.action = Do::rename, .river = 0, .name = "  "}), HasSubstr("blank"));
}

TEST_F(Editing, NoFieldIsIgnored) {
    EXPECT_EQ(refusal({.action = Do::raze, .settlement = 9, .radius = 3}), "raze does not take radius; leave it out");
    EXPECT_EQ(refusal({.action = Do::move, .settlement = 9}), "move needs at");
    EXPECT_THAT(refusal({.action = Do::rename, .settlement = 1, .nation = 1, .name = "A"}), HasSubstr("only one of"));
    EXPECT_THAT(refusal({.action = Do::raze, .settlement = 999}), HasSubstr("no settlement 999"));
    EXPECT_THAT(refusal({.action = Do::smooth, .at = Point{256, 0}}), HasSubstr("off the map"));
    EXPECT_THAT(refusal({.action = Do::smooth, .at = Point{}, .radius = 257}), HasSubstr("from 0 to 256"));
    EXPECT_THAT(refusal({.action = static_cast<Do>(99)}), HasSubstr("no such edit"));
}

TEST_F(Editing, PropertiesAreSortedReplacedAndRemoved) {
    make({.action = Do::set_properties, .region = 2, .properties = {{"quest", "a\nb"}, {"danger", "3"}, {"old", "x"}}});
    make({.action = Do::set_properties, .region = 2, .properties = {{"danger", "4"}, {"old", ""}}});
    EXPECT_THAT(load_world(save(editor.world()))->regions()[2].properties,
                ElementsAre(Property{"danger", "4"}, Property{"quest", "a\nb"}));
    EXPECT_THAT(refusal({.action = Do::set_properties, .region = 2, .properties = {{"a", "1"}, {"a", "2"}}}),
                HasSubstr("twice"));
}

TEST_F(Editing, RoadsFollowAMovedCastle) {
    const Point from = place("Astetis").at;
    const Point to = from + Point{-4, 4};
    EXPECT_THAT(make({.action = Do::move, .settlement = id_of("Astetis"), .at = to}), HasSubstr("The roads follow"));
    EXPECT_NE(now().road[to], 0);
    EXPECT_EQ(now().routes.size(), then().routes.size());
    EXPECT_EQ(editor.world().tile(to)->settlement, id_of("Astetis"));
    EXPECT_EQ(editor.world().tile(from)->settlement, std::nullopt);
}

TEST_F(Editing, ACastleThatMovesFarLeavesItsLandBehind) {
    const Point from = place("Isgard").at;
    const RegionId region = now().region[from];
    make({.action = Do::move, .settlement = id_of("Isgard"), .at = Point{78, 205}});
    EXPECT_NE(now().region[from], region);
    EXPECT_EQ((now().region[Point{80, 206}]), region);
}

TEST_F(Editing, NothingIsBuiltOnWaterOrOnAnotherPlace) {
    EXPECT_THAT(refusal({.action = Do::move, .settlement = 7, .at = Point{2, 2}}), HasSubstr("stand on the sea"));
    EXPECT_THAT(refusal({.action = Do::found, .kind = "lair", .at = place("Girora").at}), HasSubstr("Girora stands"));
}

TEST_F(Editing, ANewCastleGetsLandARoadAndAName) {
    make({.action = Do::found, .kind = "Castle", .at = Point{160, 126}});
    const Settlement& castle = now().settlements.back();
    EXPECT_EQ(castle.kind, SettlementKind::castle);
    EXPECT_EQ(castle.nation, fresh().owner(castle.at));
    EXPECT_NE(now().road[castle.at], 0);
    const auto tiles = editor.world().region_layer();
    EXPECT_GT(std::count(tiles.begin(), tiles.end(), then().regions.size()), 100);
    for_each_point(now().extent, [&](Point at) { ASSERT_EQ(editor.world().owner(at), fresh().owner(at)); });
}

TEST_F(Editing, ARuinKeepsItsIdAndNameAndCanBeRebuilt) {
    const SettlementId id = id_of("Isgard");
    const RegionId region = now().region[place("Isgard").at];
    make({.action = Do::raze, .settlement = id});
    const auto tiles = [&] { return std::count(now().region.values().begin(), now().region.values().end(), region); };
    EXPECT_EQ(now().settlements[id].kind, SettlementKind::ruin);
    EXPECT_EQ(tiles(), 0);
    EXPECT_THAT(refusal({.action = Do::raze, .settlement = 0}), HasSubstr("move the capital first"));

    make({.action = Do::found, .settlement = id, .kind = "castle"});
    EXPECT_GT(tiles(), 100);
    EXPECT_EQ(now().regions.size(), then().regions.size());
}

TEST_F(Editing, VillagesGoWithTheirCastle) {
    const NationId buyer = place("Roccenza").nation;
    EXPECT_THAT(make({.action = Do::hand_over, .settlement = id_of("Isgard"), .nation = buyer}),
                HasSubstr("Austbø goes with its liege"));
    EXPECT_EQ(place("Austbø").nation, buyer);
    EXPECT_EQ(place("Isgard").liege, id_of("Roccenza"));
}

TEST_F(Editing, TheBorderTakesInANearVillageButNotAFarOne) {
    const NationId buyer = place("Roccenza").nation;
    make({.action = Do::hand_over, .settlement = id_of("Austbø"), .nation = buyer});
    EXPECT_EQ(editor.world().owner(place("Austbø").at), buyer);
    make({.action = Do::hand_over, .settlement = id_of("Culorran"), .nation = buyer});
    EXPECT_EQ(place("Culorran").nation, buyer);
    EXPECT_NE(editor.world().owner(place("Culorran").at), buyer);
}

TEST_F(Editing, ANewNationCanMoveItsCapital) {
    make({.action = Do::found_nation, .settlement = id_of("Aberdara"), .name = "Westmark"});
    const NationId nation = count_of(then().nations);
    make({.action = Do::hand_over, .settlement = id_of("Porthlyn"), .nation = nation});
    make({.action = Do::move_capital, .settlement = id_of("Porthlyn")});
    EXPECT_EQ(now().nations[nation].name, "Westmark");
    EXPECT_EQ(now().nations[nation].capital, id_of("Porthlyn"));
    EXPECT_EQ(place("Aberdara").kind, SettlementKind::castle);
    for (const Nation& other : then().nations) EXPECT_NE(other.color, now().nations[nation].color);
}

TEST_F(Editing, LiegesFollowAPaintedBorder) {
    const RegionId region = now().region[place("Girora").at];
    make({.action = Do::claim, .region = region, .path = {place("Girora").at, place("Austbø").at}, .radius = 3});
    EXPECT_EQ(place("Austbø").liege, id_of("Girora"));
    EXPECT_FALSE(now().gave_way("whole_regions"));
}

TEST_F(Editing, AClaimFarFromItsRegionStandsAsAConcession) {
    constexpr Point far{78, 205};
    const RegionId region = now().region[place("Girora").at];
    EXPECT_THAT(make({.action = Do::claim, .region = region, .at = far, .radius = 3}),
                HasSubstr("not joined to its seat"));
    make({.action = Do::paint, .terrain = "lake", .at = far + Point{4, 0}, .radius = 1});
    EXPECT_EQ(now().region[far], region);
    const World unlisted = edited(editor.world(), [](WorldData& world) {
        std::erase_if(world.concessions, [](const Concession& one) { return one.rule == "whole_regions"; });
    });
    EXPECT_THAT(broken_rules(unlisted), ElementsAre("whole_regions"));
}

TEST_F(Editing, WaterThatCutsARegionInTwoGivesNoVillageToAnotherNation) {
    make({.action = Do::paint, .terrain = "sea", .path = {{58, 186}, {85, 186}, {100, 220}}, .radius = 3});
    make({.action = Do::paint, .terrain = "sea", .path = {{80, 165}, {95, 158}, {100, 150}}, .radius = 10});
    EXPECT_TRUE(now().gave_way("whole_regions"));
    for (SettlementId id = 0; id < count_of(then().settlements); ++id)
        EXPECT_EQ(now().settlements[id].nation, then().settlements[id].nation);
}

}  // namespace
}  // namespace realmgen::test
