// The lines of orders files that a save remembers.
#include <gtest/gtest.h>

#include "campaign/campaign_access.hpp"
#include "realmgen/realmgen.hpp"
#include "save/campaign_save.hpp"
#include "save/world_save.hpp"
#include "support/worlds.hpp"

namespace realmgen::test {
namespace {

Campaign campaign_given(std::vector<GivenOrder> given) {
    Campaign campaign = *Campaign::start(*generate(recipe_of("classic", 1, {32, 32})));
    CampaignAccess::set_given_orders(campaign, std::move(given));
    return campaign;
}

std::vector<std::uint64_t> fingerprints_in(const Bytes& file) {
    const Campaign campaign = *load_campaign(file);
    std::vector<std::uint64_t> found;
    for (const GivenOrder& given : CampaignAccess::given_orders(campaign)) found.push_back(given.fingerprint);
    return found;
}

TEST(GivenOrders, AreSavedUntilTheirLastDayIsOver) {
    Campaign campaign = campaign_given({{UINT64_MAX, 0}, {7, 1}});
    EXPECT_EQ(fingerprints_in(save(Campaign(campaign))), (std::vector<std::uint64_t>{UINT64_MAX, 7}));
    EXPECT_EQ(save(*load_world(save(campaign))), save(campaign));
    campaign = *load_campaign(save(campaign));
    campaign.step(hours_per_day);
    EXPECT_EQ(fingerprints_in(save(campaign)), std::vector<std::uint64_t>{7});
    campaign.step(hours_per_day);
    Campaign never_given = campaign_given({});
    never_given.step(2 * hours_per_day);
    EXPECT_EQ(save(campaign), save(never_given));
}

TEST(GivenOrders, DoNotPassToANewCampaignOnTheSameWorld) {
    const Campaign campaign = campaign_given({{7, 1}});
    const World loaded = *load_world(save(campaign));
    EXPECT_EQ(save(*Campaign::start(loaded)), save(campaign_given({})));
    EXPECT_EQ(save(*world_before(loaded)), save(campaign.world()));
}

TEST(GivenOrders, AreRefusedWhenCutShort) {
    const World world = *load_world(save(campaign_given({{UINT64_MAX / 3, 1}, {7, 1}})));
    const ByteView chunk = kept_chunk(world, given_orders_tag);
    ASSERT_GT(chunk.size(), 10);
    for (std::size_t size = 1; size < chunk.size(); ++size) {
        const Result<Campaign> cut =
            load_campaign(save_with(data_of(world), {}, kept_chunk(world, campaign_tag), chunk.first(size)));
        ASSERT_FALSE(cut) << size;
        EXPECT_EQ(cut.error().message, "the save is damaged: its GIVN chunk cannot be read");
    }
}

}  // namespace
}  // namespace realmgen::test
