// Measures whether campaigns are worth watching: plays default worlds, and prints Markdown tables of what happened.
#include <algorithm>
#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <thread>

#include "story.hpp"

namespace {

constexpr int default_worlds = 200;

class Table {
public:
    Table(const std::vector<Story>& stories, int years) : stories_(stories) {
        std::printf("| of %zu worlds, in %d years | share | target | result |\n", stories.size(), years);
        std::puts("| --- | --- | --- | --- |");
    }

    /// Both are summed over all worlds.
    template <class Part, class Whole>
    double percent(Part part, Whole whole) const {
        double parts = 0;
        double wholes = 0;
        for (const Story& one : stories_) parts += part(one), wholes += whole(one);
        return 100 * parts / wholes;
    }

    template <class Holds>
    double percent(Holds holds) const {
        return percent(holds, [](const Story& /*one*/) { return 1; });
    }

    void at_least(int target, const std::string& what, double share) {
        row(what, share, "at least", target, share >= target);
    }
    void at_most(int target, const std::string& what, double share) {
        row(what, share, "at most", target, share <= target);
    }
    bool all_passed() const { return all_passed_; }

private:
    void row(const std::string& what, double share, const char* bound, int target, bool passed) {
        std::printf("| %s | %.1f%% | %s %d%% | %s |\n", what.c_str(), share, bound, target, passed ? "pass" : "FAIL");
        all_passed_ = all_passed_ && passed;
    }

    const std::vector<Story>& stories_;
    bool all_passed_ = true;
};

using Kinds = std::vector<std::pair<std::string_view, std::string>>;

/// A row for each, and one for all together.
template <class Has>
void add_events(Table& table, int target, const Kinds& kinds, Has has) {
    for (const auto& kind : kinds)
        table.at_least(target, kind.second, table.percent([&](const Story& one) { return has(one, kind.first); }));
    table.at_least(target, "all five", table.percent([&](const Story& one) {
        return std::all_of(kinds.begin(), kinds.end(), [&](const auto& kind) { return has(one, kind.first); });
    }));
}

void add_most_frequent_leader(Table& table, const std::vector<Story>& stories) {
    std::set<int> leaders;
    for (const Story& one : stories) leaders.insert(one.opening.leaders.begin(), one.opening.leaders.end());
    std::pair<double, int> top{0, realmgen::no_id};
    for (const int id : leaders) {
        const auto leads = [id](const Story& one) {
            return std::count(one.opening.leaders.begin(), one.opening.leaders.end(), id) > 0;
        };
        top = std::max(top, {table.percent(leads), id});
    }
    table.at_most(35,
                  "the settled nation that most often ends with the most seats (id " + std::to_string(top.second) + ")",
                  top.first);
}

bool judge_openings(const std::vector<Story>& stories) {
    Table table(stories, early_years);
    add_events(table, 95,
               {{"war_declared", "a war"},
                {"peace_made", "a peace"},
                {"siege_started", "a siege"},
                {"settlement_captured", "a capture"},
                {"ambush", "an ambush"}},
               [](const Story& one, std::string_view type) { return one.opening.types.contains(type); });
    table.at_least(90, "a war declared in the last five years",
                   table.percent([](const Story& one) { return one.opening.late_war; }));
    table.at_least(80, "three or more nations at the end",
                   table.percent([](const Story& one) { return one.opening.nations >= 3; }));
    table.at_least(80, "a fifth of the seats changed hands",
                   table.percent([](const Story& one) { return 5 * one.opening.seats_changed >= one.opening.seats; }));
    add_most_frequent_leader(table, stories);
    return table.all_passed();
}

int count_lines(const Story& story, bool only_fighting) {
    const std::set<std::string_view> fighting{
        "battle",        "ambush",      "bandits_crushed",     "army_destroyed",
        "siege_started", "siege_ended", "settlement_captured", "settlement_sacked"};
    int lines = 0;
    for (const auto& [type, count] : story.notable) lines += !only_fighting || fighting.contains(type) ? count : 0;
    return lines;
}

bool judge_centuries(const std::vector<Story>& stories) {
    Table table(stories, story_years);
    add_events(table, 90,
               {{"succession_war", "a succession war"},
                {"settlement_founded", "a founding"},
                {"settlement_razed", "a razing"},
                {"road_built", "a new road"},
                {"caravan_robbed", "a robbed caravan"}},
               [](const Story& one, std::string_view type) { return one.notable.contains(type); });
    table.at_least(70, "nomads at the end", table.percent([](const Story& one) { return one.has_nomads; }));
    table.at_most(55, "notable lines that are battles, ambushes, sieges and captures",
                  table.percent([](const Story& one) { return count_lines(one, true); },
                                [](const Story& one) { return count_lines(one, false); }));
    table.at_most(20, "sieges that are given up",
                  table.percent([](const Story& one) { return one.sieges_given_up; },
                                [](const Story& one) { return one.sieges; }));
    table.at_most(5, "an army that shuttles", table.percent([](const Story& one) { return one.shuttles; }));
    table.at_most(0, "a pursuit loop", table.percent([](const Story& one) { return one.pursuit_loop; }));
    table.at_most(25, "months in which a nation at peace is in pieces",
                  table.percent([](const Story& one) { return one.months_in_pieces; },
                                [](const Story& one) { return one.months_of_peace; }));
    return table.all_passed();
}

void print_lines_by_type(const std::vector<Story>& stories) {
    std::map<std::string_view, double> lines;
    for (const Story& one : stories) {
        for (const auto& [type, count] : one.notable) lines[type] += count;
    }
    std::printf("Notable lines in a century:");
    for (const auto& [type, count] : lines)
        std::printf(" %s %.1f", std::string(type).c_str(), count / static_cast<double>(stories.size()));
    std::puts("");
}

}  // namespace

int main(int argc, char** argv) {
    const int worlds = argc == 2 ? std::atoi(argv[1]) : default_worlds;
    if (argc > 2 || worlds < 1) {
        std::fputs("usage: interest [WORLDS]\n", stderr);
        return 2;
    }
    std::vector<Story> stories(worlds);
    std::atomic<int> next = 0;
    std::vector<std::thread> workers(std::max(std::thread::hardware_concurrency(), 1U));
    for (std::thread& worker : workers) {
        worker = std::thread([&] {
            for (int index = next++; index < worlds; index = next++) stories[index] = play(index + 1);
        });
    }
    for (std::thread& worker : workers) worker.join();

    const bool openings_pass = judge_openings(stories);
    std::puts("");
    const bool centuries_pass = judge_centuries(stories);
    std::puts("");
    print_lines_by_type(stories);
    return openings_pass && centuries_pass ? 0 : 1;
}
