#include <gtest/gtest.h>

#include <string>

#include "names/draft.hpp"
#include "names/screen.hpp"

namespace realmgen {
namespace {

std::string joined(std::string_view root, std::string_view ending) {
    Draft draft;
    draft.add_piece(root);
    draft.add_piece(ending);
    return std::string(draft.flows() ? draft.text() : "refused");
}

TEST(Draft, JoinsPiecesIntoACapitalisedWord) {
    EXPECT_EQ(joined("ash", "wick"), "Ashwick");
    EXPECT_EQ(joined("ås", "vik"), "Åsvik");
    EXPECT_EQ(joined("bella", "ino"), "Bellino");
    EXPECT_EQ(joined("leppä", "oja"), "Leppoja");
}

TEST(Draft, RefusesJoinsThatAreHardToSay) {
    EXPECT_EQ(joined("frost", "stad"), "refused");
    EXPECT_EQ(joined("hart", "ham"), "refused");
    EXPECT_EQ(joined("ash", "stead"), "refused");
    EXPECT_EQ(joined("cald", "bridge"), "refused");
    EXPECT_EQ(joined("khal", "sh"), "refused");
    EXPECT_EQ(joined("syys", "nka"), "refused");
    EXPECT_EQ(joined("kawa", "gawa"), "refused");
    EXPECT_EQ(joined("mari", "mar"), "refused");
    EXPECT_EQ(joined("thistle", "borough"), "refused");
}

TEST(Screen, SeesThroughCaseAccentsAndSpaces) {
    for (const char* name : {"Yoshita", "FUKUDA", "Tärsel", "Marsh Itton", "Al-Fagir", "Pen Isle", "Ass",
                             "Old Ass Hill", "Hiwa", "Lake hiwa", "Verona", "Bellley", "Tananui", "Karkarum"}) {
        EXPECT_FALSE(passes_screen(name)) << name;
    }
}

TEST(Screen, LetsHarmlessNamesThrough) {
    for (const char* name : {"Passo Lunara", "Herassos", "Ashwick", "Øvre Åsvik", "The Grey Teeth", "Shiwano"}) {
        EXPECT_TRUE(passes_screen(name)) << name;
    }
}

}  // namespace
}  // namespace realmgen
