// Has a bot lead a party for two years on each of some default worlds, with care and without, and prints how it fared.
// usage: party_sweep [--verbose] [COUNT] [FIRST], where --verbose tells each party's story.
#include <algorithm>
#include <cstdio>

#include "campaign/campaign_access.hpp"
#include "campaign/check/invariants.hpp"
#include "realmgen/realmgen.hpp"
#include "support/party_bot.hpp"
#include "sweep/arguments.hpp"

namespace {

using namespace realmgen;
using test::PartyBot;

constexpr int days_played = 2 * days_per_year;

struct Life {
    bool survived = false;
    bool won_fief = false;
    int contracts = 0;
    int kinds = 0;
    int growth = 0;  ///< Its last strength as a percentage of its first.
    int days = 0;
    int days_with_work = 0;
    std::string fault;
};

Life live(const World& world, int number, PartyBot::Temper temper, bool is_told) {
    Campaign campaign = *Campaign::start(world);
    PartyBot bot(campaign, number % static_cast<int>(world.settlements().size()), temper);
    const int first_strength = campaign.party(bot.id())->strength;
    Life life;
    bot.listener = [&](const std::vector<Event>& events) {
        for (const Event& event : events) {
            if (event.army != bot.id()) continue;
            life.won_fief = life.won_fief || event.type == "fief_granted";
            if (is_told && !event.type.starts_with("mission_")) std::printf("%4d  %s\n", event.day, event.text.c_str());
        }
    };
    for (; life.days < days_played && bot.is_alive() && life.fault.empty(); ++life.days) {
        life.days_with_work += bot.work_nearby().empty() ? 0 : 1;
        bot.play_day();
        if (life.days % 10 == 0)
            life.fault = war::check_invariants(CampaignAccess::theatre(campaign), CampaignAccess::state(campaign))
                             .error()
                             .message;
    }
    life.survived = bot.is_alive();
    life.growth = life.survived ? 100 * campaign.party(bot.id())->strength / first_strength : 0;
    life.kinds = static_cast<int>(bot.completed.size());
    for (const auto& [kind, count] : bot.completed) life.contracts += count;
    return life;
}

struct Lives : std::vector<Life> {
    double percent(bool Life::*holds) const {
        return 100.0 *
               static_cast<double>(std::count_if(begin(), end(), [&](const Life& life) { return life.*holds; })) /
               static_cast<double>(size());
    }

    double median(int Life::*figure) const {
        std::vector<int> figures;
        for (const Life& life : *this) figures.push_back(life.*figure);
        std::sort(figures.begin(), figures.end());
        return figures[figures.size() / 2];
    }

    double days_with_work() const {
        double with = 0;
        double all = 0;
        for (const Life& life : *this) with += life.days_with_work, all += life.days;
        return 100 * with / all;
    }
};

bool report(const char* measure, double careful, double reckless, double least) {
    std::printf("| %s | %.1f | %.1f | %g | %s |\n", measure, careful, reckless, least,
                careful >= least ? "pass" : "FAIL");
    return careful >= least;
}

}  // namespace

int main(int argc, char** argv) {
    const std::optional<test::SweepArguments> arguments = test::read_arguments({argv + 1, argv + argc}, 6);
    if (!arguments) return std::fputs("usage: party_sweep [--verbose] [COUNT] [FIRST]\n", stderr), 2;
    const auto [is_told, count, first] = *arguments;
    Lives careful;
    Lives reckless;
    for (int number = first; number < first + count; ++number) {
        const World world = *generate({.seed = std::to_string(number)});
        careful.push_back(live(world, number, PartyBot::Temper::careful, is_told));
        reckless.push_back(live(world, number, PartyBot::Temper::reckless, is_told));
        for (const Life* life : {&careful.back(), &reckless.back()}) {
            if (!life->fault.empty())
                return std::printf("world %d, day %d: %s\n", number, life->days, life->fault.c_str()), 1;
        }
    }
    std::printf(
        "| of %d worlds, in two years | careful | reckless | least for the careful | result |\n| --- | --- | --- | --- "
        "| --- |\n",
        count);
    const auto share = [&](const char* measure, bool Life::*holds, double least) {
        return report(measure, careful.percent(holds), reckless.percent(holds), least);
    };
    const auto median = [&](const char* measure, int Life::*figure, double least) {
        return report(measure, careful.median(figure), reckless.median(figure), least);
    };
    const std::array passes{
        share("% that survive", &Life::survived, 70),
        median("contracts finished, the median", &Life::contracts, 10),
        median("kinds of them, the median", &Life::kinds, 4),
        median("strength as a % of the first, the median", &Life::growth, 300),
        share("% that earn a fief", &Life::won_fief, 5),
        report("% of days with work within a week's march", careful.days_with_work(), reckless.days_with_work(), 95),
        report("times as strong as the reckless, at the median",
               careful.median(&Life::growth) / std::max(reckless.median(&Life::growth), 100.0), 1, 2),
    };
    return std::count(passes.begin(), passes.end(), false) == 0 ? 0 : 1;
}
