// Runs a campaign's clock, and gives it a file's orders as they fall due.
#pragma once

#include <deque>
#include <functional>
#include <vector>

#include "formats/orders_jsonl.hpp"

namespace realmgen::cli {

/// The type of the event that tells of an order which the campaign would not take.
inline constexpr std::string_view order_refused = "order_refused";

class CampaignRun {
public:
    /// Hears each event, with the line of the order that caused it, or 0. The event's views last only for the call.
    using Listener = std::function<void(const Event& event, int line)>;

    /// `orders` are in the order in which they fall due.
    CampaignRun(Campaign& campaign, std::vector<WrittenOrder> orders, Listener listener);

    /// Runs to the first hour of `day`, and gives the orders due then too. False if a pending battle holds the clock.
    bool run_until(int day);

    /// The lines of the orders that have not been given, in rising order.
    std::vector<int> lines_left() const;

private:
    void give_due_orders();
    void give_first(std::deque<WrittenOrder>& queue);

    Campaign& campaign_;
    std::deque<WrittenOrder> orders_;
    std::deque<WrittenOrder> verdicts_;  ///< Each resolve_battle waits here, from its day on, for a battle.
    Listener listener_;
};

}  // namespace realmgen::cli
