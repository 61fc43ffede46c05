#include "names/namer.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <unordered_set>
#include <vector>

#include "base/text.hpp"
#include "support/every_name.hpp"

namespace realmgen {
namespace {

Names villages(int culture, int count, std::uint64_t seed = 1) {
    Namer namer(count);
    Random random(seed, "names");
    Names names;
    for (int index = 0; index < count; ++index) names.push_back(namer.village(random, culture, nth_landmark(index)));
    return names;
}

/// In lower case and without accents; '?' for an accent that no culture should use.
std::string plain(const std::string& name) {
    static const std::map<std::string, char> accents{{"å", 'a'}, {"Å", 'a'}, {"ä", 'a'},
                                                     {"ö", 'o'}, {"ø", 'o'}, {"Ø", 'o'}};
    std::string letters;
    for (std::size_t at = 0; at < name.size(); ++at) {
        if (static_cast<unsigned char>(name[at]) < 0x80) {
            letters += name[at];
        } else {
            const auto found = accents.find(name.substr(at++, 2));
            letters += found == accents.end() ? '?' : found->second;
        }
    }
    return lower_case(letters);
}

void expect_unique(const Names& names) {
    std::unordered_set<std::string> seen;
    for (const std::string& name : names) ASSERT_TRUE(seen.insert(lower_case(name)).second) << name;
}

int longest_run(std::string_view text, std::string_view letters) {
    int longest = 0;
    int run = 0;
    for (const char letter : text) {
        run = letters.find(letter) == std::string_view::npos ? 0 : run + 1;
        longest = std::max(longest, run);
    }
    return longest;
}

TEST(Namer, OneCultureNamesAHugeWorldWithoutRepeats) {
    const Names names = villages(nomad_culture, 200'000);
    expect_unique(names);
    for (const std::string& name : names) ASSERT_LE(name.size(), 40U) << name;
}

TEST(Namer, NamesAreUniqueAcrossKindsAndCultures) { expect_unique(every_kind(900)); }

TEST(Namer, NamesAreCleanLabelsAndEasyToSay) {
    for (const std::string& name : every_kind(300)) {
        const std::string text = plain(name);
        ASSERT_EQ(text.find_first_not_of("abcdefghijklmnopqrstuvwxyz '-"), std::string::npos) << name;
        ASSERT_TRUE((name[0] >= 'A' && name[0] <= 'Z') || name.starts_with("Å") || name.starts_with("Ø")) << name;
        ASSERT_TRUE(name.size() >= 4 && name.back() != ' ' && name.find("  ") == std::string::npos) << name;
        ASSERT_LE(longest_run(text, "abcdefghijklmnopqrstuvwxyz"), 12) << name;
        ASSERT_LE(longest_run(text, "bcdfgjklmnpqrstvwxz"), 5) << name;
        ASSERT_LE(longest_run(text, "aeiou"), 4) << name;
        for (std::size_t at = 0; at < text.size(); ++at) {
            for (const std::size_t size : {2, 3})
                ASSERT_NE(text.find(text.substr(at, size), at + size), at + size) << name;
        }
    }
}

TEST(Namer, NoNameIsRude) {
    // Kept apart from the product's list, and strong on what the cultures' pieces can spell.
    const Names rude{"shit", "fuk",  "fuck", "cunt", "anal", "anus", "arse", "penis", "piss", "rape", "turd", "wank",
                     "niga", "nigg", "nazi", "kike", "paki", "dago", "coon", "homo",  "fag",  "puta", "kaka", "semen"};
    for (int culture = 0; culture < culture_count(); ++culture) {
        std::string all;
        for (const std::string& name : villages(culture, 10'000)) all += plain(name) + '\n';
        EXPECT_EQ(all.find("\nhiwa\n"), std::string::npos);
        std::erase_if(all, [](char sign) { return sign == ' ' || sign == '-' || sign == '\''; });
        for (const std::string& word : rude) EXPECT_EQ(all.find(word), std::string::npos) << word;
    }
}

TEST(Namer, ASmallWorldHasShortNamesWithVariedEndings) {
    for (int culture = 0; culture < culture_count(); ++culture) {
        std::map<std::string, int> endings;
        std::size_t letters = 0;
        for (const std::string& name : villages(culture, 30)) {
            letters += name.size();
            EXPECT_LE(++endings[name.substr(name.size() - 3)], 5) << name;
        }
        EXPECT_LE(letters, 30U * 11) << culture_name(culture);
    }
}

TEST(Namer, ACultureCanBeToldFromAFewOfItsNames) {
    const auto letter_triples = [](const Names& names) {
        std::set<std::string> triples;
        for (const std::string& name : names) {
            for (std::size_t at = 0; at + 3 <= name.size(); ++at) triples.insert(name.substr(at, 3));
        }
        return triples;
    };
    std::vector<std::set<std::string>> known(culture_count());
    for (int culture = 0; culture < culture_count(); ++culture) known[culture] = letter_triples(villages(culture, 100));
    for (int culture = 0; culture < culture_count(); ++culture) {
        std::vector<std::size_t> matches(culture_count());
        for (const std::string& triple : letter_triples(villages(culture, 20, 2))) {
            for (int other = 0; other < culture_count(); ++other) matches[other] += known[other].count(triple);
        }
        const std::size_t own = std::exchange(matches[culture], 0);
        EXPECT_GT(own, 2 * *std::max_element(matches.begin(), matches.end())) << culture_name(culture);
    }
}

TEST(Namer, SomeNamesFollowTheLand) {
    const auto crossings = [](Landmark landmark) {
        Namer namer(100);
        Random random(1, "names");
        int count = 0;
        for (int index = 0; index < 100; ++index) {
            const std::string name = namer.village(random, 0, landmark);
            count += name.ends_with("ford") || name.ends_with("bridge") ? 1 : 0;
        }
        return count;
    };
    EXPECT_GE(crossings(Landmark::ford), 10);
    EXPECT_EQ(crossings(Landmark::hill), 0);
}

TEST(Namer, RegionsTakeAfterShortSeatsAndSurviveAnyOther) {
    Namer namer(0);
    Random random(1, "names");
    Names names;
    for (int culture = 0; culture < culture_count(); ++culture) names.push_back(namer.region(random, culture, "d'Été"));
    EXPECT_THAT(names, testing::Contains(testing::HasSubstr("d'Été")));
    for (const std::string& seat : Names{"", std::string(500, 'x'), "Two Words", "@$&%_", "\xFF\xC3", "東京"}) {
        for (int index = 0; index < 20; ++index) names.push_back(namer.region(random, 0, seat));
    }
    expect_unique(names);
}

TEST(Namer, ReserveIgnoresCaseButNotAccents) {
    Namer namer(0);
    for (const char* name : {"Hiwa", "Åsvik", "Asvik", "Łódź", "Москва", "Δηλος", ""})
        EXPECT_TRUE(namer.reserve(name)) << name;
    for (const char* name : {"hIWA", "åSVIK", "łÓDŹ", "мОСКВА", "δΗΛΟΣ", ""}) EXPECT_FALSE(namer.reserve(name)) << name;
}

TEST(Namer, ReservedAndGivenNamesShareOneSet) {
    const std::string first = villages(0, 1)[0];
    Namer namer(0);
    Random random(1, "names");
    ASSERT_TRUE(namer.reserve(lower_case(first)));
    const std::string given = namer.village(random, 0, Landmark::none);
    EXPECT_NE(given, first);
    EXPECT_FALSE(namer.reserve(lower_case(given)));
}

TEST(Namer, NamesDependOnTheSeedAlone) {
    EXPECT_EQ(every_kind(5, 1, 0), every_kind(5, 1, 100'000));
    EXPECT_NE(every_kind(5, 1), every_kind(5, 2));
}

}  // namespace
}  // namespace realmgen
