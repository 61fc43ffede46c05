// Plays random campaigns for 50 years. Each must keep its invariants throughout, and go on alike from a save.
#include <algorithm>
#include <array>
#include <chrono>
#include <iostream>
#include <optional>
#include <string>
#include <vector>

#include "arguments.hpp"
#include "campaign/campaign_access.hpp"
#include "campaign/check/invariants.hpp"
#include "core/campaign/observer.hpp"
#include "core/campaign/random_orders.hpp"
#include "core/campaign/random_settings.hpp"
#include "realmgen/realmgen.hpp"
#include "support/random_recipe.hpp"
#include "support/trials.hpp"

namespace realmgen::test {
namespace {

constexpr int hours_per_year = days_per_year * hours_per_day;
constexpr int last_hour = 50 * hours_per_year;

/// Small, but with seats enough to fight over.
Recipe warlike_recipe(Random& random, int number) {
    constexpr std::array<Extent, 8> shapes{
        {{16, 16}, {48, 48}, {64, 64}, {96, 64}, {24, 160}, {200, 20}, {128, 128}, {256, 256}}};
    const Extent map = random.pick(shapes);
    const int capitals = random.chance(12) ? random.pick(std::array{12, 24, 64}) : random.between(1, 7);
    const int castles = random.between(0, 16);
    Recipe recipe{.preset = std::string(random.pick(presets()).name), .seed = concat(number)};
    recipe.settings = {{"map.width", concat(map.width)},
                       {"map.height", concat(map.height)},
                       {"settlements.capitals", concat(capitals)},
                       {"settlements.castles", concat(castles)}};
    return recipe;
}

/// The first that is not refused, nor so crowded that it alone would take the time of a hundred others.
World draw_world(Random& random, int number) {
    constexpr int most_settlements = 300;
    const bool any_recipe = random.chance(40);
    for (;;) {
        const Result<World> world =
            generate(any_recipe ? random_recipe(random.below(INT32_MAX), 120) : warlike_recipe(random, number));
        if (world && count_of(world->settlements()) <= most_settlements) return *world;
    }
}

struct Case {
    World world;
    std::map<std::string, std::string> settings;
    bool with_orders = false;

    std::string commands() const {
        std::string simulate = concat("realmgen simulate world.realm --days ", last_hour / hours_per_day);
        for (const auto& [key, value] : settings) simulate += concat(" --set ", key, "=", value);
        return concat("  ", command_for(world.recipe()), "\n  ", simulate, with_orders ? " # with orders\n" : "\n");
    }
};

Case draw_case(int number) {
    Random random(number, "campaign");
    Case drawn{draw_world(random, number), {}};
    const bool only_extremes = random.chance(50);
    drawn.settings = random_settings(random, only_extremes);
    // Either of these can keep the peace, and leave all the others untried.
    if (random.chance(80)) {
        for (const char* key : {"diplomacy.war_threshold", "diplomacy.truce_days"}) {
            if (drawn.settings.contains(key) && drawn.settings[key] != "0") drawn.settings.erase(key);
        }
    }
    drawn.with_orders = random.chance(35);
    return drawn;
}

bool tell_the_same(const std::vector<Event>& one, const std::vector<Event>& other) {
    return std::equal(one.begin(), one.end(), other.begin(), other.end(),
                      [](const Event& a, const Event& b) { return a.day == b.day && a.text == b.text; });
}

class Play {
public:
    Play(Campaign campaign, int number, bool with_orders)
        : campaign_(std::move(campaign)), random_(number, "turns"), orders_(number), with_orders_(with_orders) {}

    void run() {
        play_until(random_.between(last_hour / 4, last_hour * 3 / 4));
        twin_ = reloaded();
        // Most twins are dropped early, since each doubles the work.
        play_until(random_.chance(10) ? last_hour : campaign_.elapsed_hours() + hours_per_year);
        if (twin_ && twin_->hash() != campaign_.hash()) fail("its save has gone on to another hash");
        twin_.reset();
        play_until(last_hour);
        reloaded();
    }

    const std::string& problem() const { return problem_; }
    const Observer& observer() const { return observer_; }
    /// Of its largest save, less the world's own.
    int saved_bytes() const { return saved_bytes_; }

private:
    void fail(std::string_view problem) {
        if (problem_.empty() && !problem.empty()) problem_ = concat("day ", campaign_.day(), ": ", problem);
    }

    std::optional<Campaign> reloaded() {
        const std::vector<std::uint8_t> bytes = save(campaign_);
        saved_bytes_ = std::max(saved_bytes_, count_of(bytes) - count_of(save(campaign_.world())));
        const Result<Campaign> loaded = load_campaign(bytes);
        if (loaded && loaded->hash() == campaign_.hash()) return *loaded;
        fail(loaded ? "its save holds another campaign" : "its save is refused: " + loaded.error().message);
        return std::nullopt;
    }

    void give(const Order& order) {
        const Result<std::vector<Event>> events = campaign_.order(order);
        if (events) observer_.hear(*events);
        if (twin_ && static_cast<bool>(twin_->order(order)) != static_cast<bool>(events))
            fail("its save takes other orders");
    }

    void step(int hours) {
        const std::vector<Event> events = campaign_.step(hours);
        observer_.hear(events);
        if (twin_ && !tell_the_same(twin_->step(hours), events)) fail("its save tells another history");
    }

    /// The host has its say, and then fights a few battles itself. It leaves the rest to the odds.
    void take_turn(int end) {
        constexpr int most_battles_at_once = 100'000;
        for (int left = with_orders_ ? random_.below(4) : 0; left > 0; --left) give(orders_.next(campaign_));
        int battles = 0;
        while (campaign_.elapsed_hours() < end && problem_.empty()) {
            if (campaign_.pending_battle()) give({.kind = OrderKind::resolve_battle});
            if (++battles > most_battles_at_once) fail("the clock has stopped");
            step(end - campaign_.elapsed_hours());
            if (campaign_.pending_battle() && random_.chance(10)) return;
        }
    }

    void play_until(int hour) {
        constexpr int longest_turn = 40 * hours_per_day;
        while (campaign_.elapsed_hours() < hour && problem_.empty()) {
            take_turn(std::min(campaign_.elapsed_hours() + random_.between(1, longest_turn), hour));
            const Status sound =
                war::check_invariants(CampaignAccess::theatre(campaign_), CampaignAccess::state(campaign_));
            if (!sound) return fail(sound.error().message);
            observer_.look_at(campaign_);
            fail(observer_.problem());
        }
    }

    Campaign campaign_;
    std::optional<Campaign> twin_;  ///< Loaded from a save, and given the same orders.
    Random random_;
    RandomOrders orders_;
    bool with_orders_;
    Observer observer_;
    std::string problem_;
    int saved_bytes_ = 0;
};

class Sweep {
public:
    void run(int number, bool verbose) {
        const Case drawn = draw_case(number);
        if (verbose) std::cerr << "campaign " << number << ":\n" << drawn.commands();
        const auto start = std::chrono::steady_clock::now();
        Play play(*Campaign::start(drawn.world, drawn.settings), number, drawn.with_orders);
        play.run();
        const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;

        slowest_ = std::max(slowest_, {time.count(), number});
        largest_ = std::max(largest_, {play.saved_bytes(), number});
        for (auto& [type, count] : events_) count += play.observer().heard(type);
        ordered_ += drawn.with_orders ? 1 : 0;
        ++(play.problem().empty() ? sound_ : failed_);
        if (play.problem().empty()) return;
        std::cout << "campaign_sweep 1 " << number << ": " << play.problem() << '\n' << drawn.commands() << std::flush;
    }

    int report() const {
        std::cout << sound_ << " sound campaigns, " << failed_ << " failures; " << ordered_ << " had a host's orders\n";
        for (const auto& [type, count] : events_) std::cout << type << ": " << count << '\n';
        // Only reported: a sweep never fails on time.
        std::cout << "slowest: campaign " << slowest_.second << ", " << slowest_.first << " s\n"
                  << "largest state: campaign " << largest_.second << ", " << largest_.first << " bytes\n";
        return failed_ == 0 ? 0 : 1;
    }

private:
    int sound_ = 0;
    int failed_ = 0;
    int ordered_ = 0;
    std::map<std::string_view, std::int64_t> events_{
        {"war_declared", 0}, {"battle", 0}, {"settlement_captured", 0}, {"nation_fell", 0}, {"nation_split", 0}};
    std::pair<double, int> slowest_;
    std::pair<int, int> largest_;
};

int sweep(std::vector<std::string_view> words) {
    const std::optional<SweepArguments> arguments = read_arguments(std::move(words), trials(8));
    if (!arguments) {
        std::cerr << "usage: campaign_sweep [--verbose] [COUNT] [FIRST]\n"
                     "--verbose names each campaign first, to find a crash.\n";
        return 2;
    }
    Sweep sweep;
    for (int index = 0; index < arguments->count; ++index) sweep.run(arguments->first + index, arguments->verbose);
    return sweep.report();
}

}  // namespace
}  // namespace realmgen::test

int main(int argc, char** argv) { return realmgen::test::sweep({argv + 1, argv + argc}); }
