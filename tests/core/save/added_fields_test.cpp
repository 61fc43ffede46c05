// A record grows from one release to the next. The old bytes must not change, and each release must know what to do
// with the other's.
#include "world/added_fields.hpp"

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "realmgen/save.hpp"
#include "save/world_save.hpp"
#include "support/worlds.hpp"

namespace realmgen::test {
namespace {

struct Altar {
    std::string god;
    int offerings = 3;
    std::optional<Point> at{};
};

constexpr StoredField altar_fields[] = {
    {{.name = "god", .added = true}, offsetof(Altar, god), &stored_type(Of<std::string>{})},
    {{.name = "offerings", .added = true}, offsetof(Altar, offerings), &stored_type(Of<int>{})},
    {{.name = "at", .added = true}, offsetof(Altar, at), &stored_type(Of<std::optional<Point>>{})},
};
constexpr StoredType altar_type = describe_record<Altar>(altar_fields);
constexpr const StoredType& stored_type(Of<Altar> /*record*/) { return altar_type; }

template <int release>
struct Camp {
    int men = 0;
    int fatigue = 50;
    std::vector<Altar> altars{};
};

constexpr StoredField camp_fields[] = {
    {{.name = "men"}, offsetof(Camp<2>, men), &stored_type(Of<int>{})},
    {{.name = "fatigue", .added = true}, offsetof(Camp<2>, fatigue), &stored_type(Of<int>{})},
    {{.name = "altars", .added = true}, offsetof(Camp<2>, altars), &stored_type(Of<std::vector<Altar>>{})},
};
constexpr StoredType first_camp_type = describe_record<Camp<1>>(std::span(camp_fields).first(1));
constexpr StoredType second_camp_type = describe_record<Camp<2>>(camp_fields);
constexpr const StoredType& stored_type(Of<Camp<1>> /*record*/) { return first_camp_type; }
constexpr const StoredType& stored_type(Of<Camp<2>> /*record*/) { return second_camp_type; }

template <int release>
using Camps = std::vector<std::optional<Camp<release>>>;

template <int release>
Bytes stored(const Camps<release>& camps) {
    Bytes bytes;
    FieldWriter(bytes).write(camps);
    write_added_fields(bytes, {camps});
    return bytes;
}

template <int release>
Result<Camps<release>> loaded(ByteView bytes) {
    Camps<release> camps;
    ByteReader in(bytes);
    FieldReader reader(in);
    reader.read(camps);
    read_added_fields(reader, {camps});
    if (!in.finished()) return reader.failure("the save", "it");
    return camps;
}

Camps<2> grown_camps() {
    return {Camp<2>{7, 0}, std::nullopt, Camp<2>{8}, Camp<2>{9, 51, {{"Ull", 0, Point{1, 2}}, {}, {"Sif"}}}};
}

TEST(AddedFields, ChangeNoByteWhileTheyHaveTheirDefaults) {
    const Bytes old = stored<1>({Camp<1>{7}, std::nullopt, Camp<1>{8}});
    EXPECT_EQ(stored<2>({Camp<2>{7}, std::nullopt, Camp<2>{8}}), old);
    EXPECT_TRUE(is_same_value(*loaded<2>(old), Camps<2>{Camp<2>{7, 50}, std::nullopt, Camp<2>{8, 50}}));
}

TEST(AddedFields, ComeBackAsTheyWere) {
    EXPECT_TRUE(is_same_value(*loaded<2>(stored(grown_camps())), grown_camps()));
    Camps<2> other = grown_camps();
    other[3].value().altars[1].offerings = 4;
    EXPECT_FALSE(is_same_value(other, grown_camps()));
    EXPECT_NE(stored(other), stored(grown_camps()));
}

TEST(AddedFields, ThatAreUnknownAreRefusedByName) {
    EXPECT_THAT(loaded<1>(stored(grown_camps())).error().message, testing::HasSubstr("'fatigue', which needs a newer"));
}

TEST(AddedFields, ThatAreDamagedAreRefusedOrReadAsOtherValues) {
    const Bytes whole = stored(grown_camps());
    for (std::size_t at = 0; at < whole.size(); ++at) {
        for (const std::uint8_t byte : Bytes{0, 1, 2, 9, 127, 255}) {
            Bytes changed = whole;
            changed[at] = byte;
            const Result<Camps<2>> camps = loaded<2>(changed);
            EXPECT_TRUE(camps ? is_same_value(*loaded<2>(stored(*camps)), *camps) : is_utf8(camps.error().message));
        }
    }
}

TEST(AddedFields, OfALaterReleasesWorldAreNotDroppedInSilence) {
    WorldData world = data_of(*generate(recipe_of("classic", 1, {64, 64})));
    keep_chunk(world, "MORE", Bytes{1, 3, 'z', 'o', 'o', 0, 0, 0});
    EXPECT_EQ(load_world(save_with(world, {}, {})).error().message,
              "the save has a field 'zoo', which needs a newer realmgen");
}

}  // namespace
}  // namespace realmgen::test
