// Measures whether campaigns are worth watching: plays default worlds, and prints a Markdown table of what happened.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <set>
#include <string>
#include <vector>

#include "realmgen/realmgen.hpp"

namespace {

using namespace realmgen;

constexpr int years = 20;
constexpr int late_years = 5;
constexpr int default_worlds = 200;

struct Story {
    std::set<std::string_view> types;
    bool late_war = false;
    int nations = 0;
    int seats = 0;
    int seats_changed = 0;
    /// The nations with the most seats at the end, but for those that began as nomads. A tie counts for each.
    std::vector<NationId> leaders;
};

void note_survivors(const Campaign& campaign, Story& story) {
    const std::vector<Realm> realms = campaign.realms();
    const std::span<const Nation> first = campaign.world().nations();
    int most = 0;
    for (const Realm& realm : realms) {
        story.nations += realm.alive ? 1 : 0;
        story.seats += realm.seats;
        most = std::max(most, realm.seats);
    }
    for (NationId id = 0; id < std::ssize(realms); ++id) {
        if (realms[id].seats == most && (id >= std::ssize(first) || !first[id].nomadic)) story.leaders.push_back(id);
    }
}

/// A failure aborts with its message.
Story play(int seed) {
    const World world = *generate({.seed = std::to_string(seed)});
    Campaign campaign = *Campaign::start(world);
    Story story;
    std::set<SettlementId> changed;
    while (campaign.day() < years * days_per_year) {
        for (const Event& event : campaign.step(hours_per_day)) {
            story.types.insert(event.type);
            if (event.type == "war_declared" && event.day >= (years - late_years) * days_per_year)
                story.late_war = true;
        }
        const std::vector<Holding> holdings = campaign.holdings();
        for (const Region& region : world.regions()) {
            if (holdings[region.seat].nation != world.settlements()[region.seat].nation) changed.insert(region.seat);
        }
    }
    story.seats_changed = static_cast<int>(changed.size());
    note_survivors(campaign, story);
    return story;
}

class Table {
public:
    explicit Table(const std::vector<Story>& stories) : stories_(stories) {
        std::printf("| of %zu worlds, in %d years | share | target | result |\n", stories.size(), years);
        std::puts("| --- | --- | --- | --- |");
    }

    template <class Holds>
    double percent(Holds holds) const {
        return 100.0 * static_cast<double>(std::count_if(stories_.begin(), stories_.end(), holds)) /
               static_cast<double>(stories_.size());
    }

    template <class Holds>
    void at_least(int target, const std::string& what, Holds holds) {
        const double share = percent(holds);
        row(what, share, "at least", target, share >= target);
    }

    void row(const std::string& what, double share, const char* bound, int target, bool passed) {
        std::printf("| %s | %.1f%% | %s %d%% | %s |\n", what.c_str(), share, bound, target, passed ? "pass" : "FAIL");
        all_passed_ = all_passed_ && passed;
    }

    bool all_passed() const { return all_passed_; }

private:
    const std::vector<Story>& stories_;
    bool all_passed_ = true;
};

void add_events(Table& table) {
    constexpr int target = 95;
    const std::vector<std::pair<std::string_view, std::string>> kinds{{"war_declared", "a war"},
                                                                      {"peace_made", "a peace"},
                                                                      {"siege_started", "a siege"},
                                                                      {"settlement_captured", "a capture"},
                                                                      {"ambush", "an ambush"}};
    for (const auto& kind : kinds)
        table.at_least(target, kind.second, [&](const Story& one) { return one.types.contains(kind.first); });
    table.at_least(target, "all five", [&](const Story& one) {
        return std::all_of(kinds.begin(), kinds.end(),
                           [&](const auto& kind) { return one.types.contains(kind.first); });
    });
}

void add_most_frequent_leader(Table& table, const std::vector<Story>& stories) {
    constexpr int target = 35;
    std::set<NationId> leaders;
    for (const Story& one : stories) leaders.insert(one.leaders.begin(), one.leaders.end());
    std::pair<double, NationId> top{0, no_id};
    for (const NationId id : leaders) {
        const auto leads = [id](const Story& one) {
            return std::find(one.leaders.begin(), one.leaders.end(), id) != one.leaders.end();
        };
        top = std::max(top, {table.percent(leads), id});
    }
    table.row("the settled nation that most often ends with the most seats (id " + std::to_string(top.second) + ")",
              top.first, "at most", target, top.first <= target);
}

}  // namespace

int main(int argc, char** argv) {
    const int worlds = argc == 2 ? std::atoi(argv[1]) : default_worlds;
    if (argc > 2 || worlds < 1) {
        std::fputs("usage: interest [WORLDS]\n", stderr);
        return 2;
    }
    std::vector<Story> stories;
    for (int seed = 1; seed <= worlds; ++seed) stories.push_back(play(seed));
    Table table(stories);
    add_events(table);
    table.at_least(90, "a war declared in the last five years", [](const Story& one) { return one.late_war; });
    table.at_least(80, "three or more nations at the end", [](const Story& one) { return one.nations >= 3; });
    table.at_least(80, "a fifth of the seats changed hands",
                   [](const Story& one) { return 5 * one.seats_changed >= one.seats; });
    add_most_frequent_leader(table, stories);
    return table.all_passed() ? 0 : 1;
}
