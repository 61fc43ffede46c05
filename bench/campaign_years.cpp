// Times the years of one campaign, in war and peace alike, and prints them as the stages of a run. A second line has
// the mean number of armies, with patrols, caravans and bandits.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "realmgen/realmgen.hpp"
#include "stage_timer.hpp"

namespace {

using namespace realmgen;

constexpr int years = 20;

int count_of(const World& world, SettlementKind kind) {
    return static_cast<int>(std::count_if(world.settlements().begin(), world.settlements().end(),
                                          [kind](const Settlement& settlement) { return settlement.kind == kind; }));
}

/// With `factor` times as many settlements as the seed's default world. A failure aborts with its message.
World make_world(const char* seed, const char* side, int factor, int capitals) {
    const World usual = *generate({.seed = seed});
    const int seats = count_of(usual, SettlementKind::capital) + count_of(usual, SettlementKind::castle);
    Recipe recipe{.seed = seed, .settings = {{"map.width", side}, {"map.height", side}}};
    if (factor == 1) return *generate(recipe);
    recipe.settings["settlements.capitals"] = std::to_string(capitals);
    recipe.settings["settlements.castles"] = std::to_string(factor * seats - capitals);
    recipe.settings["settlements.villages"] = std::to_string(factor * count_of(usual, SettlementKind::village));
    return *generate(recipe);
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 5) {
        std::fputs("usage: campaign_years SEED SIDE SETTLEMENT_FACTOR CAPITALS\n", stderr);
        return 2;
    }
    const World world = make_world(argv[1], argv[2], std::atoi(argv[3]), std::atoi(argv[4]));
    StageTimer timer;
    Campaign campaign = *Campaign::start(world);
    std::size_t armies = 0;
    for (int year = 0; year < years; ++year) {
        // By the day, as a game would.
        for (int day = 0; day < days_per_year; ++day) campaign.step(hours_per_day);
        armies += campaign.armies().size();
        timer.lap("year");
    }
    timer.print();
    std::printf("%.2f\n", static_cast<double>(armies) / years);
}
