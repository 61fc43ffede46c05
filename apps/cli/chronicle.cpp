// realmgen chronicle
#include <algorithm>

#include <iostream>
#include <map>

#include "base/errors.hpp"
#include "base/grid.hpp"
#include "base/lists.hpp"
#include "campaign_report.hpp"
#include "commands.hpp"
#include "formats/json/campaign_json.hpp"
#include "inputs.hpp"
#include "report.hpp"
#include "topic.hpp"

namespace realmgen::cli {
namespace {

void print_holders(const Campaign& campaign, const History& history, SettlementId place) {
    const std::vector<Realm> realms = campaign.realms();
    const auto founding = find_if(history.events, [&](const Event& event) {
        return event.settlement == place && event.type == "settlement_founded";
    });
    const bool is_new = place >= count_of(campaign.owners_on(-1)) && founding != history.events.end();
    const int first_day = is_new ? founding->day : history.first_day;
    const std::vector<NationId> first = campaign.owners_on(is_new ? first_day : first_day - 1);
    Table rows{{"from day", "held by"}};
    if (place < count_of(first)) rows.push_back({concat(first_day), realms[first[place]].name});
    for (const Transfer& transfer : history.transfers) {
        if (transfer.settlement == place) rows.push_back({concat(transfer.day), realms[transfer.to].name});
    }
    print_line("");
    print_line(concat("Who held ", campaign.world().settlements()[place].name));
    print_table(rows, "><");
}

void print_house(const Campaign& campaign, HouseId id) {
    const House house = campaign.houses()[id];
    print_line(concat("House ", house.name, " bears: ", house.arms.blazon, "."));
    print_line("");
}

/// The nearest cause first. A feud can run for generations, so only the last few are told.
void print_causes(const Event& event, const std::map<EventId, const Event*>& by_id) {
    constexpr int most = 5;
    auto cause = by_id.find(event.cause);
    for (int told = 0; told < most && cause != by_id.end(); ++told, cause = by_id.find(cause->second->cause))
        print_line(
            concat(std::string(12 + 2 * told, ' '), "because, on day ", cause->second->day, ": ", cause->second->text));
}

/// A row for each nation, and a column for each of a few days, from the first to the present.
void print_power(const Campaign& campaign, int first_day, const std::vector<NationId>& only) {
    constexpr int most_spans = 10;
    const int length = campaign.day() - first_day;
    const int spans = std::clamp(length / days_per_year, std::min(length, 1), most_spans);
    const std::vector<Realm> realms = campaign.realms();
    Table rows{{"day"}};
    for (const Realm& realm : realms) rows.push_back({realm.name});
    for (int column = 0; column <= spans; ++column) {
        const int day = first_day + length * column / std::max(spans, 1);
        std::vector<int> held(realms.size());
        const std::vector<NationId> holders = campaign.owners_on(day);
        const Result<World> then = campaign.world_on(day);
        for (SettlementId id = 0; then && id < std::min(count_of(holders), count_of(then->settlements())); ++id)
            held[holders[id]] += then->settlements()[id].kind == SettlementKind::ruin ? 0 : 1;
        rows[0].push_back(concat(day));
        for (NationId id = 0; id < count_of(realms); ++id)
            rows[1 + id].push_back(held[id] > 0 ? concat(held[id]) : "-");
    }
    for (NationId id = count_of(realms) - 1; id >= 0; --id) {
        const bool is_listed = std::find(only.begin(), only.end(), id) != only.end();
        // A rising that came and went between two columns has nothing to show.
        const bool is_blank = std::count(rows[1 + id].begin(), rows[1 + id].end(), "-") > spans;
        if (only.empty() ? is_blank : !is_listed) rows.erase(rows.begin() + 1 + id);
    }
    print_line("");
    print_line("Settlements held");
    print_table(rows, "<" + std::string(spans + 1, '>'));
}

}  // namespace

Status run_chronicle(const Arguments& arguments) {
    const Result<Save> save = read_save(arguments.input);
    if (!save) return save.error();
    if (!save->campaign) {
        return bad_input(arguments.input, " holds no campaign. To make one, run: realmgen simulate ", arguments.input,
                         " --days 3650 -o game.realm");
    }
    const Campaign& campaign = *save->campaign;
    if (arguments.why && arguments.json)
        return bad_input("--why is for reading; with --json, each event has its id and its cause");
    const History history = campaign.history();
    const Result<Topic> topic = arguments.about ? find_topic(campaign, history.events, *arguments.about) : Topic{};
    if (!topic) return topic.error();
    const std::vector<Event> events = arguments.about ? events_about(*topic, history.events) : history.events;
    if (history.first_day > 0)
        print_note(concat("the history begins on day ", history.first_day, ", since realmgen 1.0 kept none"));
    if (arguments.json) {
        EventWriter lines(std::cout, campaign);
        for (const Event& event : events) lines.write(event, 0);
        return {};
    }
    Chronicle chronicle(campaign, false);
    std::map<EventId, const Event*> by_id;
    for (const Event& event : history.events) {
        if (arguments.why && event.id != no_id) by_id[event.id] = &event;
    }
    for (const HouseId house : topic->houses) print_house(campaign, house);
    for (const Event& event : events) {
        chronicle.tell(event, false);
        print_causes(event, by_id);
    }
    if (events.empty()) print_line(concat("Nothing of note has happened since day ", history.first_day, "."));
    for (const SettlementId place : topic->settlements) print_holders(campaign, history, place);
    if (!arguments.about || !topic->nations.empty()) print_power(campaign, history.first_day, topic->nations);
    return {};
}

}  // namespace realmgen::cli
