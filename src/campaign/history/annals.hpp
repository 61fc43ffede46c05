// A campaign's history, as it is written down.
#pragma once

#include <algorithm>

#include <memory>
#include <span>
#include <vector>

#include "base/grid.hpp"
#include "base/status.hpp"
#include "campaign/map_change.hpp"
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

    void for_each(auto visit) const {
        for (const auto& page : full_) std::for_each(page->begin(), page->end(), visit);
        std::for_each(open_.begin(), open_.end(), visit);
    }

    std::vector<Item> all() const {
        std::vector<Item> items;
        items.reserve(full_.size() * page_size + open_.size());
        for_each([&](const Item& item) { items.push_back(item); });
        return items;
    }

    /// As many as there are, up to that.
    std::vector<Item> last(std::size_t count) const {
        std::vector<Item> items = open_;
        for (auto page = full_.rbegin(); page != full_.rend() && items.size() < count; ++page)
            items.insert(items.begin(), (*page)->begin(), (*page)->end());
        items.erase(items.begin(), items.end() - static_cast<std::ptrdiff_t>(std::min(count, items.size())));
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
    explicit Annals(History history, PastMaps maps = {});

    /// Keeps the notable ones among the events.
    void add(std::span<const Event> events, std::span<const Transfer> transfers);
    void add(MapChange change) { map_changes_.add(std::move(change)); }
    void sample_power(const State& state);

    History history() const { return {first_day_, events_.all(), power_.all(), transfers_.all()}; }
    std::vector<Event> last_events(std::size_t count) const { return events_.last(count); }
    PastMaps past_maps() const { return {map_changes_.all()}; }
    std::vector<NationId> owners_on(const State& now, int day) const;

private:
    int first_day_;
    SharedLog<Event> events_;
    SharedLog<PowerSample> power_;
    SharedLog<Transfer> transfers_;
    SharedLog<MapChange> map_changes_;
};

/// With their troops counted, and their rulers.
std::vector<Realm> realms_of(const State& state);

/// Refuses a history with a day, an id or a tile that the campaign does not have.
Status check_history(const History& history, const State& state, Extent map);

/// Sets the fields that no save holds, but for the attackers.
void refresh_working_memory(State& state);

/// Gives each war its attacker, which a save holds only in the history.
void recall_attackers(const History& history, State& state);

}  // namespace realmgen::war
