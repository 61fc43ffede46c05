// realmgen chronicle
#include <algorithm>
#include <cctype>
#include <iostream>

#include "base/errors.hpp"
#include "campaign_report.hpp"
#include "commands.hpp"
#include "formats/json/campaign_json.hpp"
#include "inputs.hpp"
#include "report.hpp"
#include "unicode/unicode.hpp"

namespace realmgen::cli {
namespace {

/// The nations, settlements and commanders that have one name.
struct Topic {
    std::string name;
    std::vector<NationId> nations;
    std::vector<SettlementId> settlements;
    std::vector<CommanderId> commanders;
};

bool lists(const std::vector<int>& ids, int id) { return std::find(ids.begin(), ids.end(), id) != ids.end(); }

Result<Topic> find_topic(const Campaign& campaign, const std::string& typed) {
    const std::string wanted = name_key(typed);
    const std::vector<Realm> realms = campaign.realms();
    const std::vector<Commander> commanders = campaign.commanders();
    Topic topic;
    std::vector<std::string_view> names;
    const auto search = [&](const auto& table, std::vector<int>& found) {
        for (int id = 0; id < count_of(table); ++id) {
            names.push_back(table[id].name);
            if (name_key(table[id].name) != wanted) continue;
            found.push_back(id);
            topic.name = table[id].name;
        }
    };
    search(realms, topic.nations);
    search(campaign.world().settlements(), topic.settlements);
    search(commanders, topic.commanders);
    if (!topic.name.empty()) return topic;
    return bad_input("--about: no nation, settlement or commander is called '", typed, "'; did you mean '",
                     nearest_word(typed, names), "'?");
}

bool has_word(std::string_view text, std::string_view word) {
    const auto is_letter = [&](std::size_t at) {
        return at < text.size() && ((text[at] & 0x80) != 0 || std::isalnum(text[at]) != 0);
    };
    for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
        if ((at == 0 || !is_letter(at - 1)) && !is_letter(at + word.size())) return true;
    }
    return false;
}

/// The loser of a battle, and a village near it, are only in the text.
bool is_about(const Event& event, const Topic& topic) {
    return lists(topic.nations, event.actor) || lists(topic.nations, event.target) ||
           lists(topic.settlements, event.settlement) || lists(topic.commanders, event.commander) ||
           has_word(event.text, topic.name);
}

void print_holders(const Campaign& campaign, const History& history, SettlementId place) {
    const std::vector<Realm> realms = campaign.realms();
    Table rows{{"from day", "held by"},
               {concat(history.first_day), realms[campaign.holders(history.first_day - 1)[place]].name}};
    for (const Transfer& transfer : history.transfers) {
        if (transfer.settlement == place) rows.push_back({concat(transfer.day), realms[transfer.to].name});
    }
    print_line("");
    print_line(concat("Who held ", campaign.world().settlements()[place].name));
    print_table(rows, "><");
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
        for (const NationId nation : campaign.holders(day)) ++held[nation];
        rows[0].push_back(concat(day));
        for (NationId id = 0; id < count_of(realms); ++id)
            rows[1 + id].push_back(held[id] > 0 ? concat(held[id]) : "-");
    }
    for (NationId id = count_of(realms) - 1; id >= 0; --id) {
        if (!only.empty() && !lists(only, id)) rows.erase(rows.begin() + 1 + id);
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
    const Result<Topic> topic = arguments.about ? find_topic(campaign, *arguments.about) : Topic{};
    if (!topic) return topic.error();
    History history = campaign.history();
    if (arguments.about) std::erase_if(history.events, [&](const Event& event) { return !is_about(event, *topic); });
    if (history.first_day > 0)
        print_note(concat("the history begins on day ", history.first_day, ", since realmgen 1.0 kept none"));
    if (arguments.json) {
        EventWriter lines(std::cout, campaign);
        for (const Event& event : history.events) lines.write(event, 0);
        return {};
    }
    Chronicle chronicle(campaign, false);
    for (const Event& event : history.events) chronicle.tell(event, false);
    if (history.events.empty()) print_line(concat("Nothing of note has happened since day ", history.first_day, "."));
    for (const SettlementId place : topic->settlements) print_holders(campaign, history, place);
    if (!arguments.about || !topic->nations.empty()) print_power(campaign, history.first_day, topic->nations);
    return {};
}

}  // namespace realmgen::cli
