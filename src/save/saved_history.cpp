#include "save/saved_history.hpp"

#include <utility>

#include "campaign/event_words.hpp"
#include "world/limits.hpp"

namespace realmgen {
namespace {

/// An edited world's names can make a sentence too long to load. It is cut between two characters.
void fit_to_limit(std::string& text) {
    std::size_t length = std::min<std::size_t>(text.size(), max_text_bytes);
    while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) --length;
    text.resize(length);
}

}  // namespace

SavedHistory to_saved(History history) {
    SavedHistory saved{history.first_day, {}, std::move(history.power), std::move(history.transfers)};
    saved.events.reserve(history.events.size());
    for (Event& event : history.events) {
        SavedEvent& kept = saved.events.emplace_back();
        kept.type = std::exchange(event.type, {});
        kept.reason = std::exchange(event.reason, {});
        kept.outcome = std::exchange(event.outcome, {});
        for (const ScoreTerm& term : std::exchange(event.terms, {}))
            kept.terms.push_back({std::string(term.name), term.score});
        fit_to_limit(event.text);
        kept.plain = std::move(event);
    }
    return saved;
}

History from_saved(SavedHistory saved) {
    History history{saved.first_day, {}, std::move(saved.power), std::move(saved.transfers)};
    history.events.reserve(saved.events.size());
    for (SavedEvent& kept : saved.events) {
        Event& event = history.events.emplace_back(std::move(kept.plain));
        event.notable = true;
        event.type = war::lasting_word(kept.type);
        event.reason = war::lasting_word(kept.reason);
        event.outcome = war::lasting_word(kept.outcome);
        for (const SavedTerm& term : kept.terms) event.terms.push_back({war::lasting_word(term.name), term.score});
    }
    return history;
}

}  // namespace realmgen
