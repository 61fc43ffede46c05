// A campaign's history in the shape that a save has, where an event owns its words.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "campaign/words.hpp"

namespace realmgen {

struct SavedTerm {
    std::string name;
    int score = 0;
};

struct SavedEvent {
    Event plain;  ///< Its views and terms are empty.
    std::string type;
    std::string reason;
    std::string outcome;
    std::vector<SavedTerm> terms;
};

struct SavedHistory {
    int first_day = 0;
    std::vector<SavedEvent> events;
    std::vector<PowerSample> power;
    std::vector<Transfer> transfers;
};

SavedHistory to_saved(History history);
History from_saved(SavedHistory saved);

void for_each_field(MaybeConst<SavedTerm> auto& term, auto&& visit) {
    visit("name", term.name);
    visit("score", term.score);
}

void for_each_field(MaybeConst<SavedEvent> auto& event, auto&& visit) {
    visit("day", event.plain.day);
    visit("type", event.type);
    visit("text", event.plain.text);
    visit("actor", event.plain.actor);
    visit("target", event.plain.target);
    visit("commander", event.plain.commander);
    visit("army", event.plain.army);
    visit("settlement", event.plain.settlement);
    visit("at", event.plain.at);
    visit("mission", event.plain.mission);
    visit("reason", event.reason);
    visit("outcome", event.outcome);
    visit("terms", event.terms);
    visit("truce_until", event.plain.truce_until);
}

void for_each_field(MaybeConst<PowerSample> auto& sample, auto&& visit) {
    visit("day", sample.day);
    visit("nation", sample.nation);
    visit("settlements", sample.settlements);
    visit("troops", sample.troops);
    visit("treasury", sample.treasury);
}

void for_each_field(MaybeConst<Transfer> auto& transfer, auto&& visit) {
    visit("day", transfer.day);
    visit("settlement", transfer.settlement);
    visit("from", transfer.from);
    visit("to", transfer.to);
}

void for_each_field(MaybeConst<SavedHistory> auto& history, auto&& visit) {
    visit("first_day", history.first_day);
    visit("events", history.events);
    visit("power", history.power);
    visit("transfers", history.transfers);
}

}  // namespace realmgen
