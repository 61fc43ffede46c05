// A campaign's history, as it is written down.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "base/grid.hpp"
#include "base/status.hpp"
#include "campaign/state.hpp"

namespace realmgen::war {

/// A list that only grows. Its copies share its full pages, so a long history does not make a campaign dear to copy.
template <class Item>
class SharedLog {
public:
    void add(Item item) {
        open_.push_back(std::move(item));
        if (open_.size() < page_size) return;
        full_.push_back(std::make_shared<const std::vector<Item>>(std::move(open_)));
        open_.clear();
    }

    std::vector<Item> all() const {
        std::vector<Item> items;
        items.reserve(full_.size() * page_size + open_.size());
        for (const auto& page : full_) items.insert(items.end(), page->begin(), page->end());
        items.insert(items.end(), open_.begin(), open_.end());
        return items;
    }

private:
    static constexpr std::size_t page_size = 64;

    std::vector<std::shared_ptr<const std::vector<Item>>> full_;
    std::vector<Item> open_;
};

class Annals {
public:
    /// They begin on the state's day.
    explicit Annals(const State& state);
    explicit Annals(History history);

    /// Keeps the notable ones among the events.
    void add(std::span<const Event> events, std::span<const Transfer> transfers);
    void sample_power(const State& state);

    History history() const { return {first_day_, events_.all(), power_.all(), transfers_.all()}; }
    std::vector<NationId> holders(const State& now, int day) const;

private:
    int first_day_;
    SharedLog<Event> events_;
    SharedLog<PowerSample> power_;
    SharedLog<Transfer> transfers_;
};

/// With their troops counted.
std::vector<Realm> realms_of(const State& state);

/// Refuses a history with a day, an id or a tile that the campaign does not have.
Status check_history(const History& history, const State& state, Extent map);

/// Gives each war its attacker, which a save holds only in the history.
void recall_attackers(const History& history, State& state);

}  // namespace realmgen::war
