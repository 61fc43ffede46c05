#include <gtest/gtest.h>

#include <array>
#include <set>
#include <vector>

#include "base/function_ref.hpp"
#include "base/integer_math.hpp"
#include "base/layer.hpp"
#include "base/lists.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "base/woven_layer.hpp"

namespace realmgen {
namespace {

TEST(Random, StreamsDependOnSeedAndLabel) {
    EXPECT_EQ(Random(1, "a").next64(), Random(1, "a").next64());
    EXPECT_NE(Random(1, "a").next64(), Random(1, "b").next64());
    EXPECT_NE(Random(1, "a").next64(), Random(2, "a").next64());
}

TEST(Random, BoundedDrawsAreEven) {
    Random random(7, "even");
    std::array<int, 7> counts{};
    for (int draw = 0; draw < 70'000; ++draw) ++counts.at(random.below(7));
    for (const int count : counts) EXPECT_NEAR(count, 10'000, 400);
}

TEST(Hash, EveryBitAndEveryLengthCounts) {
    std::vector<std::byte> bytes(203);
    std::set<std::uint64_t> hashes;
    for (std::size_t length = 0; length <= bytes.size(); ++length) hashes.insert(hash_bytes({bytes.data(), length}));
    for (std::byte& byte : bytes) {
        for (int bit = 0; bit < 8; ++bit) {
            byte = std::byte{1} << bit;
            hashes.insert(hash_bytes(bytes));
        }
        byte = {};
    }
    EXPECT_EQ(hashes.size(), bytes.size() * 9 + 1);
}

TEST(IntegerMath, SquareRootRoundsDown) {
    for (const std::int64_t root : {1, 2, 3, 255, 256, 46'341, 2'000'000'000}) {
        EXPECT_EQ(square_root(root * root), root);
        EXPECT_EQ(square_root(root * root - 1), root - 1);
    }
}

TEST(Layer, StartsZeroedWhetherSmallOrHuge) {
    for (const int side : {3, 1500}) {
        const Layer<std::uint16_t> layer({side, side});
        EXPECT_EQ(std::count(layer.values().begin(), layer.values().end(), 0), side * side);
    }
}

TEST(Text, TellsUtf8FromOtherBytes) {
    for (const char* good : {"", "Hiwa", "Žluťoučký", "世界", "🏰"}) EXPECT_TRUE(is_utf8(good)) << good;
    for (const char* bad : {"caf\xE9", "\xC0\x80", "\xE0\x80\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE4\xB8"}) {
        EXPECT_FALSE(is_utf8(bad));
    }
}

TEST(Text, ParsesOnlyDigitsThatFit) {
    EXPECT_EQ(parse_digits("007"), 7U);
    EXPECT_EQ(parse_digits("18446744073709551615"), UINT64_MAX);
    for (const char* bad : {"", "-1", "+1", "1 ", "1e3", "18446744073709551616"})
        EXPECT_FALSE(parse_digits(bad)) << bad;
}

TEST(Lists, ASortKeepsEqualsInTheirOrder) {
    std::vector<std::string> words{"ford", "a", "tor", "keep", "I", "fen"};
    sort_stably(words, [](const std::string& one, const std::string& other) { return one.size() < other.size(); });
    EXPECT_EQ(words, (std::vector<std::string>{"a", "I", "tor", "fen", "ford", "keep"}));
}

TEST(Lists, TheFirstFailingItemIsFoundAtEveryPlaceOfEveryLength) {
    for (std::vector<int> list; list.size() < 40; list.push_back(count_of(list))) {
        for (int sought = 0; sought <= count_of(list); ++sought)
            EXPECT_EQ(first_failing(list, [sought](int item) { return item < sought; }) - list.begin(), sought);
    }
}

TEST(FunctionRef, ACopyCallsTheSameCallableAndNotTheOtherReference) {
    const auto append = [](std::string& text, const std::string& more) { return (text += more).size(); };
    const auto refuse = [](std::string& /*text*/, const std::string& /*more*/) { return 0U; };
    FunctionRef<std::size_t(std::string&, std::string)> first = append;
    const auto copy = first;
    first = refuse;
    std::string text = "ox";
    EXPECT_EQ(copy(text, "ford"), 6U);
    EXPECT_EQ(first(text, "shire"), 0U);
    EXPECT_EQ(text, "oxford");
    EXPECT_EQ(FunctionRef<std::string_view(std::string_view)>(trim)(" fen "), "fen");
    EXPECT_TRUE(copy);
    EXPECT_FALSE(FunctionRef<void()>{});
}

TEST(WovenLayer, EveryTileHasAPlaceOfItsOwn) {
    for (const Extent size : {Extent{1, 1}, Extent{5, 4}, Extent{3, 9}, Extent{16, 18}, Extent{7, 19}}) {
        WovenLayer<int> layer(size);
        for_each_point(size, [&](Point at) { layer[at] += size.index(at) + 1; });
        for_each_point(size, [&](Point at) { EXPECT_EQ(layer[at], size.index(at) + 1); });
    }
}

}  // namespace
}  // namespace realmgen
