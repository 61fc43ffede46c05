#include "render/type/text.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "base/text.hpp"
#include "render/artwork/rasterizer.hpp"
#include "render/symbols/sketches.hpp"
#include "render/symbols/symbols.hpp"
#include "unicode/unicode.hpp"

namespace realmgen {
namespace {

constexpr TextStyle white{.size = 30, .color = {255, 255, 255}};

/// The pixels that `draw` changes on black, each with its red.
template <class Draw>
std::vector<std::array<int, 3>> marks_of(Draw draw) {
    Brush brush(Extent{200, 200});
    draw(brush);
    const Image image = rasterize(std::move(brush).finish());
    std::vector<std::array<int, 3>> marks;
    for_each_point(image.extent(), [&](Point at) {
        if (image[at].alpha > 0) marks.push_back({at.x, at.y, image[at].red});
    });
    return marks;
}

auto marks_of_text(std::string_view text) {
    return marks_of([&](Brush& brush) { brush.write(text, {20, 100}, white); });
}

Glyph glyph_of(Face face, char32_t character) {
    return set_text(text_of({&character, 1}), {.face = face}).letters.at(0).glyph;
}

bool holds(const Rect& rect, const std::array<int, 3>& mark) {
    const Vec2 middle{static_cast<float>(mark[0]) + 0.5F, static_cast<float>(mark[1]) + 0.5F};
    return rect.contains({middle, middle});
}

TEST(Lettering, KernsAndSpaces) {
    EXPECT_LT(measure_text("AV", white), measure_text("A", white) + measure_text("V", white) - 1);
    TextStyle spaced = white;
    spaced.spacing = 0.5F;
    EXPECT_NEAR(measure_text("HHH", spaced), 3 * measure_text("H", white) + white.size, 0.01);
    EXPECT_EQ(measure_text("", white), 0);
}

TEST(Lettering, DrawsAccentsAndBoxesForWhatNoFontHas) {
    // No character has been given this number.
    const std::string unassigned = "\U000ABCDE";
    EXPECT_EQ(set_text("Þórsmörk", white).letters.size(), 8);
    EXPECT_GT(marks_of_text("é").size(), marks_of_text("e").size());
    EXPECT_NE(marks_of_text("é"), marks_of_text(unassigned));
    EXPECT_THAT(marks_of_text(unassigned), testing::Not(testing::IsEmpty()));
    EXPECT_EQ(marks_of_text(unassigned), marks_of_text("\xFF"));
    EXPECT_EQ(marks_of_text(unassigned + unassigned), marks_of_text("\xE6\x97"));
    EXPECT_EQ(marks_of_text("a\nb"), marks_of_text("a b"));
}

TEST(Lettering, AnAccentWithNoComposedFormStaysOnItsLetterHoweverWideTheSpacing) {
    TextStyle spaced = white;
    spaced.spacing = 1;
    const std::vector<Letter> letters = set_text("Q\u0307X", spaced).letters;
    ASSERT_EQ(letters.size(), 3);
    const Rect base = bounds_of(letters[0], spaced);
    EXPECT_THAT(bounds_of(letters[1], spaced).centre().x,
                testing::AllOf(testing::Gt(base.low.x), testing::Lt(base.high.x)));
    EXPECT_NEAR(measure_text("Q\u0307X", spaced), measure_text("QX", spaced), 1);
}

TEST(Lettering, FindsOneFontOfTheSystemsForEachWordThatOursLacks) {
    for (const std::string_view word : {"Қазақ", "長安", "مملكة", "ממלכה"}) {
        const std::vector<Letter> letters = set_text(word, white).letters;
        for (const Letter& letter : letters) {
            EXPECT_NE(letter.glyph.index, 0) << word;
            EXPECT_EQ(letter.glyph.typeface, letters[0].glyph.typeface) << word;
        }
    }
    EXPECT_EQ(set_text("長安 Gate", white).letters.back().glyph.typeface, &built_in_typeface(Face::regular));
}

TEST(Lettering, JoinsArabicAndRunsItFromTheRight) {
    const auto glyphs = [](std::string_view text) {
        std::vector<int> indices;
        for (const Letter& letter : set_text(text, white).letters) indices.push_back(letter.glyph.index);
        return indices;
    };
    EXPECT_THAT(glyphs("ممم"), testing::Each(testing::Ne(glyphs("م")[0])));
    EXPECT_EQ(glyphs("אב"), (std::vector{glyphs("ב")[0], glyphs("א")[0]}));
    // A number keeps its own order, at the left end.
    EXPECT_THAT(std::vector(glyphs("אב 12")),
                testing::ElementsAre(glyphs("1")[0], glyphs("2")[0], testing::_, glyphs("ב")[0], glyphs("א")[0]));
    TextStyle spaced = white;
    spaced.spacing = 1;
    EXPECT_EQ(measure_text("مملكة", spaced), measure_text("مملكة", white));
}

TEST(Lettering, FiguresAreAsTallAsCapitals) {
    for (const Face face : {Face::regular, Face::italic}) {
        for (char32_t digit = U'0'; digit <= U'9'; ++digit)
            EXPECT_NEAR(glyph_of(face, digit).ink.low.y, -cap_height, 0.07);
    }
}

TEST(Lettering, RaisesLettersBeyondAscii) {
    EXPECT_EQ(in_capitals("Þórsmörk łódź ÿı ạ Москва ελλάς 日本 😀 7"), "ÞÓRSMÖRK ŁÓDŹ ŸI Ạ МОСКВА ΕΛΛΆΣ 日本 😀 7");
}

TEST(Lettering, ShortensBetweenCharacters) {
    EXPECT_EQ(shorten_text("Hiwa", white, 200), "Hiwa");
    for (int width = 40; width < 200; width += 7) {
        const std::string text = shorten_text("ééééééééééééééééééééééé", white, static_cast<float>(width));
        EXPECT_TRUE(is_utf8(text));
        EXPECT_THAT(text, testing::EndsWith("…"));
        EXPECT_THAT(measure_text(text, white), testing::AllOf(testing::Le(width), testing::Gt(width - 15)));
    }
}

TEST(Lettering, InkAndHaloStayWithinALettersBounds) {
    for (int k = 0; k < 120; ++k) {
        const auto step = static_cast<float>(k);
        const Face face = k % 2 == 0 ? Face::regular : Face::italic;
        const TextStyle style{
            .size = 11 + step / 2, .face = face, .halo = static_cast<float>(k % 7) / 2, .weight = 0.5F};
        const float angle = k % 3 == 0 ? 0 : step;
        const Letter letter{
            glyph_of(face, U"QfjÅW日g"[k % 7]), {100 + step / 7, 100 - step / 11}, {std::cos(angle), std::sin(angle)}};
        const auto marks = marks_of([&](Brush& brush) { brush.write({style, {letter}, {}}); });
        ASSERT_FALSE(marks.empty());
        for (const auto& mark : marks) ASSERT_TRUE(holds(bounds_of(letter, style), mark)) << k;
    }
}

TEST(Lettering, SymbolsDifferAndStayWithinTheirSquares) {
    for (const float size : {12.0F, 18.0F, 60.0F}) {
        std::set<std::vector<std::array<int, 3>>> drawings;
        for (int k = 0; k < 6; ++k) {
            const auto marks = marks_of([&](Brush& brush) {
                draw_symbol(brush, built_in_style(Look::atlas),
                            {{100, 100}, size, static_cast<SettlementKind>(k / 2), k % 2 == 1, {200, 0, 0}});
            });
            for (const auto& mark : marks) ASSERT_TRUE(holds(Rect::around({100, 100}, {size / 2, size / 2}), mark));
            drawings.insert(marks);
        }
        EXPECT_EQ(drawings.size(), 6);
    }
}

TEST(Lettering, EachKindOfSiteHasItsOwnSymbolWithinItsSquare) {
    for (const Look look : {Look::atlas, Look::ink}) {
        std::set<std::vector<std::array<int, 3>>> drawings;
        for (const SiteSketch& sketch : site_sketches()) {
            const auto marks = marks_of([&](Brush& brush) {
                draw_symbol(brush, built_in_style(look), site_symbol({100, 100}, 30, sketch.name()));
            });
            for (const auto& mark : marks)
                ASSERT_TRUE(holds(Rect::around({100, 100}, {15, 15}), mark)) << sketch.name();
            drawings.insert(marks);
        }
        EXPECT_EQ(drawings.size(), 18);
    }
    EXPECT_EQ(site_sketch_for("Dragon_Lair").name(), "lair");
    EXPECT_EQ(site_sketch_for("old mines").name(), "mine");
    EXPECT_EQ(site_sketch_for("monastery").name(), "temple");
    EXPECT_EQ(site_sketch_for("zeppelin").name(), "monument");
}

}  // namespace
}  // namespace realmgen
