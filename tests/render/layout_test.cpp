#include "render/lettering/layout.hpp"

#include <gtest/gtest.h>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "render/lettering/panels.hpp"
#include "render/politics/banners.hpp"
#include "render/symbols/symbols.hpp"
#include "support/worlds.hpp"
#include "views.hpp"

namespace realmgen {
namespace {

using test::whole;

World world_of(const std::string& preset, int seed, Extent size, test::Values values = {}) {
    return *generate(test::recipe_of(preset, seed, size, std::move(values)));
}

const WorldData& continent() {
    static const World world = world_of("continent", 1, {256, 256});
    return data_of(world);
}

int count(const PageLayout& layout, Subject subject) {
    return static_cast<int>(std::count_if(layout.labels.begin(), layout.labels.end(),
                                          [&](const PlacedLabel& label) { return label.subject == subject; }));
}

/// Rectangles, each with the number of the thing that it is part of.
using Pieces = std::vector<std::pair<Rect, int>>;

Pieces pieces_of(std::span<const Symbol> symbols, const auto& labels) {
    Pieces pieces;
    for (const Symbol& symbol : symbols) pieces.emplace_back(symbol.bounds(), count_of(pieces));
    for (const Inscription& label : labels) {
        const int thing = count_of(pieces);
        for (const Letter& letter : label.letters) pieces.emplace_back(bounds_of(letter, label.style), thing);
    }
    return pieces;
}

void expect_apart_and_inside(Pieces pieces, Vec2 size) {
    std::sort(pieces.begin(), pieces.end(), [](const auto& a, const auto& b) { return a.first.low.x < b.first.low.x; });
    for (auto one = pieces.begin(); one != pieces.end(); ++one) {
        const Rect& rect = one->first;
        ASSERT_TRUE((Rect{{}, size}.contains(rect))) << rect.low.x << ", " << rect.low.y;
        for (auto other = one + 1; other != pieces.end() && other->first.low.x < rect.high.x; ++other)
            ASSERT_FALSE(one->second != other->second && rect.overlaps(other->first))
                << rect.low.x << ", " << rect.low.y;
    }
}

void expect_tidy(const WorldData& world, const View& view, Look look) {
    SCOPED_TRACE(concat(world.recipe.preset, " at ", view.size().width, "x", view.size().height));
    const PageLayout layout = test::layout_of(world, view, look);
    Pieces pieces = pieces_of(layout.symbols, layout.labels);
    for (const Panel& panel : layout.panels) {
        pieces.emplace_back(panel.bounds, count_of(pieces));
        expect_apart_and_inside(pieces_of(panel.symbols, panel.labels), panel.bounds.high - panel.bounds.low);
        for (const Nation& nation : world.nations) {
            const Vec2 capital = view.centre_of(world.settlements[nation.capital].at);
            EXPECT_FALSE(panel.bounds.contains({capital, capital}));
        }
    }
    expect_apart_and_inside(pieces, {static_cast<float>(view.size().width), static_cast<float>(view.size().height)});
}

/// The share of a label's letters that stand on tiles for which `holds` is true.
template <class Holds>
double share_on(const PlacedLabel& label, const View& view, Holds holds) {
    const auto on = std::count_if(label.letters.begin(), label.letters.end(), [&](const Letter& letter) {
        const Vec2 at = view.to_map(bounds_of(letter, label.style).centre());
        return holds(Point{static_cast<int>(at.x), static_cast<int>(at.y)});
    });
    return static_cast<double>(on) / count_of(label.letters);
}

TEST(PageLayout, NothingOverlapsOrLeavesThePicture) {
    int seed = 0;
    for (const Preset& preset : presets()) {
        for (const Extent size : {Extent{57, 87}, Extent{87, 57}, Extent{16, 900}, Extent{200, 200}}) {
            const World made = world_of(std::string(preset.name), ++seed, size);
            const WorldData& world = data_of(made);
            for (const float scale : {0.05F, 1.0F, 3.3F, 9.0F}) expect_tidy(world, whole(world, scale), Look::atlas);
            expect_tidy(world, whole(world, 8), Look::tiles);
            expect_tidy(world, whole(world, 7), Look::ink);
            expect_tidy(world, {{{3, 20}, {12, 30}}, 128}, Look::atlas);
            expect_tidy(world, {{world.settlements[0].at, {1, 1}}, 128}, Look::atlas);
        }
    }
}

TEST(PageLayout, NamesEveryNationAndNearlyEverySettlementOfAUsualPicture) {
    const WorldData& world = continent();
    const PageLayout layout = test::layout_of(world, whole(world, 8), Look::atlas);
    EXPECT_EQ(count(layout, Subject::nation), world.nations.size());
    EXPECT_GE(count(layout, Subject::settlement), world.settlements.size() * 95 / 100);
    EXPECT_GE(count(layout, Subject::feature), world.features.size() / 2);
    EXPECT_GE(count(layout, Subject::river), 3);
    EXPECT_GE(layout.panels.size(), 2);
}

int count_covered(const PageLayout& layout, std::span<const Rect> covers) {
    return static_cast<int>(std::count_if(layout.labels.begin(), layout.labels.end(), [&](const PlacedLabel& label) {
        return any_of(label.letters, [&](const Letter& letter) {
            return any_of(covers, [&](const Rect& cover) { return cover.overlaps(bounds_of(letter, label.style)); });
        });
    }));
}

TEST(PageLayout, NamesKeepClearOfArmies) {
    Campaign campaign = *Campaign::start(world_of("continent", 1, {256, 256}));
    int covered = 0;
    int covered_unawares = 0;
    for (int season = 0; season < 8; ++season) {
        campaign.step(150 * hours_per_day);
        const WorldData& world = data_of(campaign.world());
        MapScene scene{world, whole(world, 8), built_in_style(Look::atlas)};
        const std::vector<Rect> forces = room_of_forces(scene.view, Moment(campaign));
        const PageLayout unaware = lay_out(scene);
        covered_unawares += count_covered(unaware, forces);
        scene.forces = forces;
        const PageLayout layout = lay_out(scene);
        covered += count_covered(layout, forces);
        for (const Subject subject : {Subject::nation, Subject::settlement})
            EXPECT_GE(count(layout, subject), count(unaware, subject)) << season;
    }
    // A few have no other room.
    EXPECT_LT(covered * 10, covered_unawares);
}

TEST(PageLayout, ANameWithNoOtherRoomStaysUnderTheArmies) {
    MapScene scene{continent(), whole(continent(), 8), built_in_style(Look::atlas)};
    const PageLayout unaware = lay_out(scene);
    const std::array everywhere{Rect{{0, 0}, {2048, 2048}}};
    scene.forces = everywhere;
    const PageLayout layout = lay_out(scene);
    for (const Subject subject : {Subject::nation, Subject::settlement})
        EXPECT_GE(count(layout, subject), count(unaware, subject));
}

TEST(PageLayout, PanelsHideNoSettlementOrFerryWhereThereIsOpenSea) {
    for (int seed = 0; seed < 8; ++seed) {
        const World made = world_of(seed % 2 == 0 ? "continent" : "archipelago", seed, {256, 256});
        const WorldData& world = data_of(made);
        std::vector<Point> places;
        for (const Settlement& settlement : world.settlements) places.push_back(settlement.at);
        for (const Route& route : world.routes) {
            for (int step = 1; step < count_of(route.path); ++step) {
                const Point at = route.path[step];
                if (is_water(world.terrain[at]) != is_water(world.terrain[route.path[step - 1]])) places.push_back(at);
            }
        }
        for (const float scale : {4.0F, 8.0F}) {
            const View view = whole(world, scale, {.labels = false});
            const PageLayout layout = test::layout_of(world, view, Look::atlas);
            EXPECT_GE(layout.panels.size(), 2);
            for (const Panel& panel : layout.panels) {
                for (const Point at : places)
                    EXPECT_FALSE(panel.bounds.contains({view.centre_of(at), view.centre_of(at)}))
                        << seed << " at " << scale;
            }
        }
    }
}

TEST(PageLayout, TheScaleBarCountsInTheUnitOfATilesLength) {
    const auto expect_bar = [](test::Values values, const char* words, float pixels) {
        const World made = world_of("classic", 1, {64, 64}, std::move(values));
        const View view = whole(data_of(made), 8);
        const Panel title = make_title(PageDraft({data_of(made), view, built_in_style(Look::atlas)}), 1);
        const Inscription& label = title.labels.back();
        const std::vector<Letter> wanted = set_text(words, label.style).letters;
        EXPECT_TRUE(std::equal(label.letters.begin(), label.letters.end(), wanted.begin(), wanted.end(),
                               [](const Letter& a, const Letter& b) { return a.glyph.index == b.glyph.index; }))
            << words;
        const std::vector<Vec2>& corners = title.figures.front().points;
        EXPECT_EQ(corners[1].x - corners[0].x, pixels) << words;
    };
    expect_bar({}, "20 tiles", 160);
    expect_bar({{"map.tile_length", "2.5"}}, "50 miles", 160);
    expect_bar({{"map.tile_length", "0.04"}, {"map.length_unit", "kilometres"}}, "0.5 km", 100);
}

TEST(PageLayout, ASmallLegendShowsDrawingsAsTheMapDoes) {
    const World made = world_of("steppe", 1, {256, 256});
    const PageLayout layout = test::layout_of(data_of(made), whole(data_of(made), 5), Look::atlas);
    for (const Symbol& symbol : layout.panels.at(0).symbols) EXPECT_GE(symbol.size, smallest_drawing);
}

TEST(PageLayout, NamesLieOnWhatTheyName) {
    const WorldData& world = continent();
    const View view = whole(world, 8);
    for (const PlacedLabel& label : test::layout_of(world, view, Look::atlas).labels) {
        if (label.subject == Subject::nation) {
            EXPECT_GE(share_on(label, view, [&](Point at) { return owner_at(world, at) == label.id; }), 0.7);
        } else if (label.subject == Subject::feature && world.features[label.id].kind <= FeatureKind::bay) {
            EXPECT_GE(share_on(label, view, [&](Point at) { return world.terrain[at] == Terrain::sea; }), 0.9);
        } else if (label.subject == Subject::settlement) {
            const Point home = world.settlements[label.id].at;
            EXPECT_GT(share_on(label, view, [&](Point at) { return chessboard_distance(at, home) <= 6; }), 0);
        }
    }
}

TEST(PageLayout, ThinsOutAsTheScaleShrinks) {
    const WorldData& world = continent();
    std::size_t labels = SIZE_MAX;
    for (const float scale : {8.0F, 4.0F, 2.0F, 1.0F, 0.05F}) {
        const PageLayout layout = test::layout_of(world, whole(world, scale), Look::atlas);
        EXPECT_LT(layout.labels.size(), labels) << scale;
        labels = layout.labels.size();
        for (const PlacedLabel& label : layout.labels) {
            if (scale > 2 || label.subject != Subject::settlement) continue;
            EXPECT_TRUE(is_seat(world.settlements[label.id]));
        }
    }
    EXPECT_EQ(labels, 0);
}

TEST(PageLayout, ObeysTheOverlays) {
    const WorldData& world = continent();
    const PageLayout wordless = test::layout_of(world, whole(world, 8, {.labels = false}), Look::atlas);
    EXPECT_TRUE(wordless.labels.empty());
    EXPECT_FALSE(wordless.panels.empty());
    const PageLayout bare = test::layout_of(world, whole(world, 8, {.rivers = false, .legend = false}), Look::atlas);
    EXPECT_TRUE(bare.panels.empty());
    EXPECT_EQ(bare.frame, 0);
    EXPECT_EQ(bare.symbols.size(), world.settlements.size());
    EXPECT_EQ(count(bare, Subject::river), 0);
    EXPECT_TRUE(test::layout_of(world, whole(world, 8), Look::tiles).panels.empty());
}

TEST(PageLayout, TheLegendListsOnlyLinesThatAreDrawn) {
    const World made = world_of("continent", 1, {512, 512}, {{"roads.connect", "castles"}});
    const auto lines_at = [&](float scale, Overlays overlays) {
        const auto entries = [&](Overlays shown) {
            const View view = whole(data_of(made), scale, shown);
            return make_legends(PageDraft({data_of(made), view, built_in_style(Look::atlas)}), 1, true)
                .at(0)
                .labels.size();
        };
        return entries({}) - entries(overlays);
    };
    EXPECT_EQ(lines_at(1.5F, {.roads = false}), lines_at(1.4F, {.roads = false}) + 1);
    EXPECT_EQ(lines_at(3, {.borders = false}), lines_at(2.9F, {.borders = false}) + 1);
}

TEST(PageLayout, TheLegendListsSixtyFourNations) {
    const World made = world_of("continent", 2, {384, 384}, {{"settlements.capitals", "64"}});
    const View view = whole(data_of(made), 5);
    expect_tidy(data_of(made), view, Look::atlas);
    EXPECT_GT(test::layout_of(data_of(made), view, Look::atlas).panels.at(0).labels.size(), 64);
}

TEST(PageLayout, TakesAnyNamesAndSeed) {
    const World made = world_of("continent", 3, {128, 128});
    for (const std::string& text :
         {std::string(), std::string(" "), std::string(1000, 'W'), std::string("日本\n😀 Å")}) {
        const World odd = test::edited(made, [&](WorldData& world) {
            world.recipe.seed = text;
            for (Nation& nation : world.nations) nation.name = text;
            for (Settlement& settlement : world.settlements) settlement.name = text;
            for (Feature& feature : world.features) feature.name = text;
            for (River& river : world.rivers) river.name = text;
        });
        const View view = whole(data_of(odd), 12);
        expect_tidy(data_of(odd), view, Look::atlas);
        EXPECT_GE(test::layout_of(data_of(odd), view, Look::atlas).panels.size(), 2);
    }
}

}  // namespace
}  // namespace realmgen
