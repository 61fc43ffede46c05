#include "campaign/generated/fields.hpp"
#include "core/campaign/random_orders.hpp"
#include "edition_1.hpp"
#include "findings.hpp"
#include "realmgen/realmgen.hpp"

namespace realmgen {
namespace {

struct NamedCampaign {
    std::string name;
    Recipe recipe;
    int days = 0;
    bool with_orders = false;  ///< One at random each day.
    Values settings{};
};

std::vector<NamedCampaign> determinism_campaigns() {
    // So that a short run has wars, peaces, alliances and splits in it.
    const Values restless{{"diplomacy.war_threshold", "10"},  {"diplomacy.weariness", "12"},
                          {"diplomacy.truce_days", "60"},     {"diplomacy.overgrown", "110"},
                          {"diplomacy.overstretched", "120"}, {"diplomacy.unrest", "8"}};
    return {
        {"campaign-default", recipe("continent", "Hiwa", 256, 256), 1000},
        {"campaign-restless", recipe("highlands", "18", 128, 128, {{"settlements.castles", "24"}}), 900, false,
         restless},
        {"campaign-orders", recipe("classic", "19", 96, 96), 800, true},
        {"campaign-islands", recipe("archipelago", "20", 110, 90), 600, true, restless},
        {"campaign-nomads", recipe("steppe", "21", 80, 120, {{"settlements.capitals", "9"}}), 600, true, restless},
        // Long enough for successions, famines, new villages, roads and ruins.
        {"campaign-generations",
         recipe("continent", "3", 128, 128),
         30 * days_per_year,
         false,
         {{"building.rate", "400"}}},
    };
}

/// Covers what a host can read in the events, and the messages of refused orders.
std::uint64_t hash_told(std::uint64_t hash, const Result<std::vector<Event>>& events) {
    if (!events) return hash_combine(hash, hash_text(events.error().message));
    for (const Event& event : *events) {
        std::string told = concat(event.day, event.type, event.text, event.actor, ",", event.target, ",", event.army,
                                  ",", event.settlement, event.mission == Mission::none ? "" : name_of(event.mission),
                                  event.reason, event.outcome);
        for (const ScoreTerm& term : event.terms) told += concat(term.name, term.score);
        hash = hash_combine(hash, hash_text(told));
    }
    return hash;
}

/// The second half goes on from a save.
void find_campaign(const NamedCampaign& named, std::vector<Finding>& found) {
    Campaign campaign = *Campaign::start(*generate(named.recipe), named.settings);
    test::RandomOrders orders(1);
    std::uint64_t told = 0;
    for (const char* half : {"first-", "second-"}) {
        for (int day = 0; day < named.days / 2; ++day) {
            if (named.with_orders) told = hash_told(told, campaign.order(orders.next(campaign)));
            told = hash_told(told, campaign.step(hours_per_day));
        }
        const std::vector<std::uint8_t> bytes = save(campaign);
        found.push_back({named.name, concat(half, "state"), hash_to_text(campaign.hash())});
        found.push_back({named.name, concat(half, "events"), hash_to_text(told)});
        found.push_back({named.name, concat(half, "saved"), hash_of_save(bytes)});
        campaign = *load_campaign(bytes);
    }
}

}  // namespace

void find_campaigns(Findings& findings) {
    for (const NamedCampaign& named : determinism_campaigns()) find_campaign(named, findings.this_release);
}

}  // namespace realmgen
