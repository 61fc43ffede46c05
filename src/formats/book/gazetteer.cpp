#include "formats/book/gazetteer.hpp"

#include <algorithm>
#include <set>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "formats/text/markup.hpp"
#include "formats/wars.hpp"
#include "render/lettering/layout.hpp"
#include "world/fields.hpp"

namespace realmgen::book {
namespace {

std::string name_of_war(const Event& declaration, std::span<const Realm> realms) {
    if (const std::string_view told = war_name_in(declaration); !told.empty()) return std::string(told);
    // A save need not name the parties.
    if (declaration.actor == no_id || declaration.target == no_id) return "War";
    return concat("War of ", realms[declaration.actor].name, " and ", realms[declaration.target].name);
}

}  // namespace

Gazetteer::Gazetteer(const Shown& shown, const Campaign* played, const PictureOptions& options)
    : world(shown.world()),
      known(shown.known),
      campaign(played),
      is_for_players(!options.overlays.sites || options.explored_by) {
    if (played == nullptr) {
        if (Result<Campaign> begun = Campaign::start(shown.source)) campaign = &first_day.emplace(*std::move(begun));
    }
    if (campaign != nullptr) {
        realms = campaign->realms();
        holdings = campaign->holdings();
        people = campaign->commanders();
        houses = campaign->houses();
        if (played != nullptr) history = campaign->history();
    } else {
        for (const Nation& nation : world.nations)
            realms.push_back({nation.name, nation.color, nation.nomadic, true, false, nation.capital});
        for (const Settlement& place : world.settlements)
            holdings.push_back({place.nation, place.liege.value_or(no_id), {}});
    }
    recolor(realms, options.style());
    list_places(shown);
    list_nations();
    list_landmarks(shown);
    index_rivers();
    for (const std::vector<Entry>* entries : {&nations, &places, &sites, &landmarks, &secrets_}) {
        for (const Entry& entry : *entries) names_.add(entry.name, &entry);
    }
    list_wars();
    number_entries();
}

void Gazetteer::number_entries() {
    int number = 0;
    const auto count = [&](Entry& entry) { entry.number = entry.is_secret ? 0 : ++number; };
    for (const bool alive : {true, false}) {
        for (NationId id = 0; id < count_of(realms); ++id) {
            if (realms[id].alive == alive) count(nations[id]);
        }
    }
    for (const SettlementId id : order) count(places[id]);
    for (Entry& site : sites) count(site);
    for (War& war : wars) count(war.entry), names_.add(war.entry.name, &war.entry);
}

void Gazetteer::list_places(const Shown& shown) {
    for (SettlementId id = 0; id < count_of(world.settlements); ++id) {
        const Settlement& place = world.settlements[id];
        const bool is_secret = !knows(place.at);
        places.push_back(
            {place.name, anchor_of(Subject::settlement, id), std::string(name_of(place.kind)), place.at, is_secret});
        if (!is_secret) order.push_back(id);
    }
    const auto rank_of = [&](SettlementId id) {
        const Settlement& place = world.settlements[id];
        const SettlementId seat = is_seat(place) || holdings[id].liege == no_id ? id : holdings[id].liege;
        return std::tuple(is_ruin(place), place.nation, world.settlements[seat].kind, world.settlements[seat].name,
                          seat, place.kind, place.name);
    };
    sort_stably(order, [&](SettlementId a, SettlementId b) { return rank_of(a) < rank_of(b); });
    for (int id = 0; id < count_of(world.sites); ++id)
        sites.push_back({world.sites[id].name, anchor_of(Subject::site, id), world.sites[id].kind, world.sites[id].at});
    if (!is_for_players) return;
    std::set<int> told;
    for (const Site& site : world.sites) told.insert(world.extent.index(site.at));
    for (const Site& site : shown.source.sites()) {
        if (!told.contains(world.extent.index(site.at)))
            secrets_.push_back({.name = site.name, .anchor = "", .kind = "", .is_secret = true});
    }
}

void Gazetteer::list_nations() {
    const bool knows_all = order.size() == places.size();
    for (NationId id = 0; id < count_of(realms); ++id) {
        const Realm& realm = realms[id];
        nations.push_back({realm.name,
                           realm.alive ? anchor_of(Subject::nation, count_of(living)) : concat("fallen-", id),
                           realm.alive ? "nation" : "fallen nation", std::nullopt, !knows_all});
        if (realm.alive) living.push_back(id);
    }
    // The party knows of those who hold land that it has seen, or have held a place there.
    for_each_point(known.extent(), [&](Point tile) {
        if (const auto owner = owner_at(world, tile); owner && known[tile]) nations[living[*owner]].is_secret = false;
    });
    for (const SettlementId id : order) nations[holdings[id].nation].is_secret = false;
    for (const Transfer& transfer : history.transfers) {
        if (transfer.from != no_id && !places[transfer.settlement].is_secret) nations[transfer.from].is_secret = false;
    }
}

void Gazetteer::list_landmarks(const Shown& shown) {
    for (int id = 0; id < count_of(world.features); ++id) {
        const Feature& feature = world.features[id];
        landmarks.push_back({feature.name, "", std::string(name_of(feature.kind)), feature.at, is_gone(feature)});
        if (is_gone(shown.source.features()[id])) landmarks.pop_back();
    }
    for (const River& river : shown.source.rivers()) {
        const auto seen = std::find_if(river.path.rbegin(), river.path.rend(), [&](Point tile) { return knows(tile); });
        const bool is_secret = seen == river.path.rend();
        if (!is_gone(river)) landmarks.push_back({river.name, "", "river", is_secret ? Point{} : *seen, is_secret});
    }
}

void Gazetteer::index_rivers() {
    for (int id = 0; id < count_of(world.rivers); ++id) {
        if (world.rivers[id].name.empty()) continue;
        for (const Point tile : world.rivers[id].path) river_on_.emplace(world.extent.index(tile), id);
    }
}

std::string_view Gazetteer::river_by(Point tile) const {
    int first = count_of(world.rivers);
    for_each_point({3, 3}, [&](Point step) {
        const Point next = tile + step - Point{1, 1};
        if (!world.extent.contains(next)) return;
        if (const auto found = river_on_.find(world.extent.index(next)); found != river_on_.end())
            first = std::min(first, found->second);
    });
    return first < count_of(world.rivers) ? std::string_view(world.rivers[first].name) : "";
}

void Gazetteer::list_wars() {
    const std::vector<EventId> war_of = wars_of(history.events);
    std::map<EventId, std::size_t> listed;
    for (std::size_t index = 0; index < war_of.size(); ++index) {
        const Event& event = history.events[index];
        if (war_of[index] == event.id && event.id != no_id && !linked(event.text).empty()) {
            listed[event.id] = wars.size();
            wars.push_back({{name_of_war(event, realms), concat("war-", wars.size()), "war"}, {}});
        }
        if (const auto war = listed.find(war_of[index]); war != listed.end())
            wars[war->second].events.push_back(&event);
    }
}

std::string Gazetteer::link(const Entry& entry) {
    // A name that runs from right to left must not turn the sentence round it.
    const bool is_plain = all_of(entry.name, [](char byte) { return (byte & 0x80) == 0; });
    const std::string name = is_plain ? escaped(entry.name) : concat("<bdi>", escaped(entry.name), "</bdi>");
    return entry.anchor.empty() ? name : concat("<a href=\"#", entry.anchor, "\">", name, "</a>");
}

std::string Gazetteer::linked(std::string_view text, const Entry* own) const {
    std::string html;
    while (!text.empty()) {
        const auto [words, entry] = names_.take_from(text);
        if (entry != nullptr && entry->is_secret) return "";
        html += entry != nullptr && entry != own ? link(*entry) : escaped(words);
    }
    return html;
}

}  // namespace realmgen::book
