#include "topic.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/grid.hpp"
#include "formats/wars.hpp"
#include "unicode/unicode.hpp"

namespace realmgen::cli {
namespace {

bool lists(const auto& items, const auto& item) { return std::find(items.begin(), items.end(), item) != items.end(); }

std::string without(std::string_view prefix, const std::string& key) {
    return key.starts_with(prefix) ? key.substr(prefix.size()) : key;
}

bool has_word(std::string_view text, std::string_view word) {
    const auto is_letter = [&](std::size_t at) { return at < text.size() && is_in_word(text[at]); };
    for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
        if ((at == 0 || !is_letter(at - 1)) && !is_letter(at + word.size())) return true;
    }
    return false;
}

/// A village near a battle, and a third party to a league, are only in the text.
bool is_about(const Event& event, const Topic& topic) {
    return lists(topic.nations, event.actor) || lists(topic.nations, event.target) ||
           lists(topic.settlements, event.settlement) || lists(topic.commanders, event.commander) ||
           lists(topic.commanders, event.other_commander) || lists(topic.wars, event.id) ||
           (!topic.name.empty() && has_word(event.text, topic.name));
}

}  // namespace

Result<Topic> find_topic(const Campaign& campaign, const std::vector<Event>& events, const std::string& typed) {
    const std::string wanted = name_key(typed);
    const std::vector<Realm> realms = campaign.realms();
    const std::vector<Commander> commanders = campaign.commanders();
    const std::vector<House> houses = campaign.houses();
    Topic topic;
    std::vector<std::string_view> names;
    const auto search = [&](const auto& table, const std::string& key, std::vector<int>& found) {
        for (int id = 0; id < count_of(table); ++id) {
            names.push_back(table[id].name);
            if (name_key(table[id].name) != key) continue;
            found.push_back(id);
            topic.name = table[id].name;
        }
    };
    search(realms, wanted, topic.nations);
    search(campaign.world().settlements(), wanted, topic.settlements);
    search(commanders, wanted, topic.commanders);
    for (const std::string_view title : {"KING ", "QUEEN ", "KHAN ", "KHATUN ", "LORD ", "LADY "}) {
        if (topic.name.empty() && wanted.starts_with(title))
            search(commanders, without(title, wanted), topic.commanders);
    }
    if (topic.name.empty()) search(houses, without("HOUSE ", wanted), topic.houses);
    for (CommanderId id = 0; id < count_of(commanders); ++id) {
        if (lists(topic.houses, commanders[id].house)) topic.commanders.push_back(id);
    }
    if (!topic.name.empty()) return topic;

    const std::string war = without("THE ", wanted);
    for (const Event& event : events) {
        if (event.type == "war_declared" && !war.empty() && name_key(war_name_in(event)) == war)
            topic.wars.push_back(event.id);
    }
    if (!topic.wars.empty()) return topic;
    return bad_input("--about: no nation, settlement, person, house or war is called '", typed, "'; did you mean '",
                     nearest_word(typed, names), "'?");
}

std::vector<Event> events_about(const Topic& topic, const std::vector<Event>& events) {
    const std::vector<EventId> wars = wars_of(events);
    std::vector<Event> about;
    for (std::size_t index = 0; index < events.size(); ++index) {
        if (lists(topic.wars, wars[index]) || is_about(events[index], topic)) about.push_back(events[index]);
    }
    return about;
}

}  // namespace realmgen::cli
