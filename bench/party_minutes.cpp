// Prints the mean time of a minute's step and the whole map's sight, for a party that marches from capital to capital.
#include <chrono>
#include <cstdio>

#include "realmgen/realmgen.hpp"

int main(int argc, char** argv) {
    using namespace realmgen;
    if (argc != 2) {
        std::fputs("usage: party_minutes SEED\n", stderr);
        return 2;
    }
    constexpr int minutes = 30 * hours_per_day * minutes_per_hour;
    const World world = *generate({.seed = argv[1]});
    Campaign campaign = *Campaign::start(world);
    // Too strong to be stopped, and a year on the road first, so that it has explored much.
    const ArmyId party =
        campaign.order({.kind = OrderKind::found_warband, .settlement = 0, .troops = {400}, .gold = 9000})->at(0).army;
    int legs = 0;
    const auto march_on = [&] {
        if (!campaign.army_path(party).empty()) return;
        static_cast<void>(campaign.order({.kind = OrderKind::march,
                                          .army = party,
                                          .settlement = ++legs % static_cast<int>(world.nations().size())}));
    };
    for (; campaign.day() < days_per_year; campaign.step(hours_per_day)) march_on();

    std::size_t armies_seen = 0;
    const auto start = std::chrono::steady_clock::now();
    for (int minute = 0; minute < minutes; ++minute) {
        if (campaign.minute() == 0) march_on();
        campaign.step_minutes(1);
        armies_seen += campaign.party_sight(party)->armies.size();
    }
    const double ms = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    std::printf(R"({"stages": [{"name": "minute", "ms": %.6f}], "armies_seen": %zu})"
                "\n",
                ms / minutes, armies_seen);
}
