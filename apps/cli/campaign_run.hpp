// Runs a campaign's clock, and gives it a file's orders as they fall due.
#pragma once

#include <functional>

#include "agenda.hpp"

namespace realmgen::cli {

/// The type of the event that tells of an order which the campaign would not take.
inline constexpr std::string_view order_refused = "order_refused";
/// The types of the events that tell what an edit was asked to change, and what it then repaired.
inline constexpr std::string_view world_edited = "world_edited";
inline constexpr std::string_view world_repaired = "world_repaired";

class CampaignRun {
public:
    /// Hears each event, with the line of the order that caused it, or 0. The event's views last only for the call.
    using Listener = std::function<void(const Event& event, int line)>;

    CampaignRun(Campaign& campaign, Agenda& agenda, Listener listener)
        : campaign_(campaign), agenda_(agenda), listener_(std::move(listener)) {}

    /// Runs to the first hour of `day`, and gives the orders due then too. False if a pending battle holds the clock.
    bool run_until(int day);

private:
    void give_due_orders();
    void give(const WrittenOrder& written);
    void make(const WrittenEdit& written, int line);
    /// `what` is "order" or "edit".
    void tell_refusal(std::string_view what, std::string_view kind, int line, const Error& error);

    Campaign& campaign_;
    Agenda& agenda_;
    Listener listener_;
};

}  // namespace realmgen::cli
