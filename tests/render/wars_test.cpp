#include "formats/wars.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "campaign/campaign_access.hpp"
#include "realmgen/formats.hpp"
#include "support/worlds.hpp"

namespace realmgen::test {
namespace {

TEST(Wars, EveryWayToDeclareOneGivesItsName) {
    Campaign campaign = *Campaign::start(classic_world(1));
    campaign.step(40 * days_per_year * hours_per_day);
    std::set<std::string> leads;
    for (const Event& event : campaign.history().events) {
        if (event.type != "war_declared" || event.reason == "alliance") continue;
        const std::string name(war_name_in(event));
        ASSERT_THAT(event.text, testing::EndsWith(" the " + name + "."));
        leads.insert(event.text.substr(event.text.size() - name.size() - 11, 5));
    }
    EXPECT_THAT(leads, testing::ElementsAre("alled", "egins", "opens"));
}

TEST(Wars, ABookNamesOneThatASaveGivesNoParties) {
    const Campaign begun = *Campaign::start(classic_world(1, {64, 64}));
    History history = begun.history();
    Event& declaration = history.events.emplace_back();
    declaration.id = 0;
    declaration.type = "war_declared";
    declaration.text = "Trouble.";
    war::State state = CampaignAccess::state(begun);
    state.next_event = std::max(state.next_event, 1);
    const Result<Campaign> odd = CampaignAccess::resume(begun.world(), state, history);
    ASSERT_TRUE(odd) << odd.error().message;
    const std::vector<std::uint8_t> book = export_files(*odd, "a.html", {.scale = 1})->front().bytes;
    EXPECT_THAT(std::string(book.begin(), book.end()), testing::HasSubstr("<a href=\"#war-0\">War</a>"));
}

}  // namespace
}  // namespace realmgen::test
