// Times the years of a campaign, in war and peace alike, and prints them as the stages of a run. Between the years of a
// larger one it plays as much of the default one, so that a busy spell of the machine hurts both. A second line has the
// mean numbers of armies, with patrols, caravans and bandits.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string>
#include <utility>

#include "realmgen/realmgen.hpp"
#include "stage_timer.hpp"

namespace {

using namespace realmgen;

constexpr int years = 20;

int count_of(const World& world, SettlementKind kind) {
    return static_cast<int>(std::count_if(world.settlements().begin(), world.settlements().end(),
                                          [kind](const Settlement& settlement) { return settlement.kind == kind; }));
}

/// With `factor` times as many settlements as the usual world. A failure aborts with its message.
World enlarge(const World& usual, const char* seed, const char* side, int factor, int capitals) {
    const int seats = count_of(usual, SettlementKind::capital) + count_of(usual, SettlementKind::castle);
    Recipe recipe{.seed = seed, .settings = {{"map.width", side}, {"map.height", side}}};
    recipe.settings["settlements.capitals"] = std::to_string(capitals);
    recipe.settings["settlements.castles"] = std::to_string(factor * seats - capitals);
    recipe.settings["settlements.villages"] = std::to_string(factor * count_of(usual, SettlementKind::village));
    return *generate(recipe);
}

/// Plays the first years of a world again and again, each time from the start.
class Player {
public:
    explicit Player(World world) : world_(std::move(world)) {}

    void play_a_year() {
        if (played_++ % years == 0) campaign_ = *Campaign::start(world_);
        // By the day, as a game would.
        for (int day = 0; day < days_per_year; ++day) campaign_->step(hours_per_day);
        armies_ += campaign_->armies().size();
    }

    double mean_armies() const { return static_cast<double>(armies_) / std::max(played_, 1); }

private:
    World world_;
    std::optional<Campaign> campaign_;
    int played_ = 0;
    std::size_t armies_ = 0;
};

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2 && argc != 5) {
        std::fputs("usage: campaign_years SEED [SIDE SETTLEMENT_FACTOR CAPITALS]\n", stderr);
        return 2;
    }
    const bool is_larger = argc == 5;
    const int factor = is_larger ? std::atoi(argv[3]) : 1;
    const World world = *generate({.seed = argv[1]});
    Player usual(world);
    Player larger(is_larger ? enlarge(world, argv[1], argv[2], factor, std::atoi(argv[4])) : world);
    StageTimer timer;
    for (int year = 0; year < years; ++year) {
        for (int turn = 0; turn < factor; ++turn) {
            usual.play_a_year();
            timer.lap("default");
        }
        if (!is_larger) continue;
        larger.play_a_year();
        timer.lap("larger");
    }
    timer.print();
    std::printf("{\"default armies\": %.2f, \"larger armies\": %.2f}\n", usual.mean_armies(), larger.mean_armies());
}
