// Whatever a host orders, on whatever world and settings, the campaign stays sound.
#include <gtest/gtest.h>

#include <set>

#include "campaign/generated/fields.hpp"
#include "random_orders.hpp"
#include "random_settings.hpp"
#include "save/world_save.hpp"
#include "scene.hpp"
#include "support/trials.hpp"

namespace realmgen::test {
namespace {

World odd_world(int seed) {
    const std::vector<std::pair<Extent, Values>> shapes{
        {{64, 64}, {}},
        {{16, 16}, {}},
        {{48, 48}, {{"settlements.capitals", "1"}, {"settlements.castles", "6"}}},
        {{96, 96}, {{"settlements.capitals", "64"}}},
        {{40, 57}, {{"settlements.castles", "0"}, {"settlements.villages", "0"}}},
        {{72, 48}, {{"settlements.capitals", "3"}, {"settlements.castles", "14"}}},
        {{16, 120}, {{"settlements.capitals", "2"}}},
    };
    const auto& [size, values] = shapes[seed % count_of(shapes)];
    const Preset& preset = presets()[seed / count_of(shapes) % count_of(presets())];
    return *generate(recipe_of(std::string(preset.name), seed, size, values));
}

void expect_a_saved_copy_to_keep_step(Campaign& campaign) {
    Campaign copy = reloaded(campaign);
    ASSERT_EQ(copy.hash(), campaign.hash());
    for (Campaign* each : {&campaign, &copy}) static_cast<void>(each->order({.kind = OrderKind::resolve_battle}));
    ASSERT_EQ(text_of(copy.step(200)), text_of(campaign.step(200)));
    ASSERT_EQ(copy.hash(), campaign.hash());
}

void give_order(Campaign& campaign, const Order& order, std::set<OrderKind>& obeyed) {
    const std::uint64_t before = campaign.hash();
    const Result<std::vector<Event>> events = campaign.order(order);
    if (events) {
        obeyed.insert(order.kind);
        ASSERT_EQ(broken_invariant(campaign), "") << name_of(order.kind) << '\n' << text_of(*events);
    } else {
        ASSERT_NE(events.error().message, "");
        ASSERT_EQ(campaign.hash(), before) << events.error().message;
    }
}

void play(Campaign& campaign, int seed, int turns, std::set<OrderKind>& obeyed) {
    Random random(seed, "turns");
    RandomOrders orders(seed);
    for (int turn = 0; turn < turns && !testing::Test::HasFailure(); ++turn) {
        give_order(campaign, orders.next(campaign), obeyed);
        const std::vector<Event> events =
            campaign.step_minutes(random.pick(std::array{0, 0, 1, 100, 420, 1440, 1440, 9000}));
        ASSERT_EQ(broken_invariant(campaign), "") << text_of(events);
        // An offer seldom stands for long enough to be met by chance.
        for (const Event& offer : events) {
            if (offer.type == "peace_offered" && random.chance(50))
                give_order(campaign,
                           {.kind = OrderKind::refuse_peace, .nation = offer.target, .target_nation = offer.actor},
                           obeyed);
        }
        if (turn % 100 == 99) expect_a_saved_copy_to_keep_step(campaign);
    }
}

TEST(AnyOrders, KeepTheInvariantsAndRefusalsChangeNothing) {
    std::set<OrderKind> obeyed;
    // It takes this many for every kind of order to be obeyed.
    for (int seed = 0; seed < std::max(trials(35), 35) && !HasFailure(); ++seed) {
        SCOPED_TRACE(concat("seed ", seed));
        Random random(seed, "settings");
        Campaign campaign = *Campaign::start(odd_world(seed), random_settings(random, true));
        ASSERT_EQ(broken_invariant(campaign), "");
        play(campaign, seed, 400, obeyed);
    }
    for (int kind = 0; kind < order_kind_count; ++kind)
        EXPECT_TRUE(obeyed.contains(static_cast<OrderKind>(kind))) << name_of(static_cast<OrderKind>(kind));
}

/// The campaign's chunk of a save from the thick of things.
Bytes busy_chunk(const World& world, int seed) {
    // The chunk is put back beside that very world.
    Campaign campaign = *Campaign::start(world, {{"building.enabled", "0"}});
    std::set<OrderKind> obeyed;
    play(campaign, seed, 250, obeyed);
    static_cast<void>(campaign.order({.kind = OrderKind::claim_battles}));
    if (seed % 2 == 0) campaign.step(days_per_year * hours_per_day);
    const World loaded = *load_world(save(campaign));
    const ByteView chunk = kept_chunk(loaded, campaign_tag);
    return {chunk.begin(), chunk.end()};
}

Result<Campaign> resume_from(const World& world, ByteView chunk) {
    return resume_campaign(*load_world(save_with(data_of(world), {}, chunk)));
}

World small_world() {
    return *generate(
        recipe_of("continent", 3, {40, 40}, {{"settlements.capitals", "3"}, {"settlements.castles", "4"}}));
}

TEST(DamagedCampaigns, AreRefusedWhenCutShort) {
    const World world = small_world();
    const Bytes chunk = busy_chunk(world, 0);
    ASSERT_EQ(resume_from(world, chunk).error().message, "");
    for (std::size_t size = 0; size < chunk.size(); size += 7)
        EXPECT_FALSE(resume_from(world, ByteView(chunk).first(size))) << size;
}

/// Changes a byte, or widens the number that it belongs to.
Bytes damaged(Bytes chunk, Random& random) {
    const int at = random.below(count_of(chunk));
    if (random.chance(25)) {
        chunk.insert(chunk.begin() + at, random.between(1, 4), 0xfe);
    } else {
        chunk[at] = static_cast<std::uint8_t>(random.chance(60) ? random.below(8) : random.below(256));
    }
    return chunk;
}

TEST(DamagedCampaigns, AreRefusedOrSafeToPlay) {
    const World world = small_world();
    int loaded = 0;
    int refused = 0;
    for (int seed = 0; seed < trials(2); ++seed) {
        const Bytes chunk = busy_chunk(world, seed);
        Random random(seed, "damage");
        for (int attempt = 0; attempt < 600; ++attempt) {
            Result<Campaign> campaign = resume_from(world, damaged(chunk, random));
            ++(campaign ? loaded : refused);
            RandomOrders orders(attempt);
            for (int turn = 0; campaign && turn < 4; ++turn) {
                static_cast<void>(campaign->order(orders.next(*campaign)));
                static_cast<void>(campaign->order({.kind = OrderKind::resolve_battle}));
                campaign->step(9 * hours_per_day);
                // Or its next save would not load.
                ASSERT_EQ(broken_invariant(*campaign), "") << "seed " << seed << ", attempt " << attempt;
            }
        }
    }
    EXPECT_GT(loaded, 50);
    EXPECT_GT(refused, 50);
}

}  // namespace
}  // namespace realmgen::test
